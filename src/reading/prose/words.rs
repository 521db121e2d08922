//! A sentence as plain words, and the cues that are looked for in them.

/// Phrases that mean something other than their words do.
const PHRASES: [(&str, &str); 12] = [
    ("x-sum", "xsum"),
    ("little killer", "littlekiller"),
    ("little-killer", "littlekiller"),
    ("region sum", "regionsum"),
    ("region-sum", "regionsum"),
    ("double arrow", "doublearrow"),
    ("magic square", "magicsquare"),
    ("square number", "perfectsquare"),
    ("perfect square", "perfectsquare"),
    ("nonconsec", "not consec"),
    ("greater than sign", "inequality"),
    ("anti", "anti "),
];
/// Each word, and the others that stand for it.
const SYNONYMS: [(&str, &str); 10] = [
    ("not", "cannot cant dont doesnt mustnt never no non none neither nor without isnt arent wont"),
    ("sum", "sums summing summed total totals totalling totaling add adds adding added"),
    ("differ", "differs differing difference differences"),
    ("adjacent", "neighbour neighbor neighbours neighbors neighbouring neighboring successive"),
    ("same", "identical equal equals matching"),
    ("repeat", "repeats repeated repeating repetition repetitions duplicate duplicates duplicated"),
    ("grey", "gray"),
    ("gold", "golden"),
    ("colour", "color colors colours colored coloured"),
    ("digit", "digits number numbers"),
];
const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve";

/// Lower-case words, each with a space on either side, in which synonyms are one word and numbers are figures.
#[derive(Clone, Debug)]
pub struct Words(String);

impl Words {
    pub fn new(text: &str) -> Self {
        let mut text: String = text.chars().filter(|c| !matches!(c, '\'' | '’')).map(unstyled).collect();
        for (phrase, word) in PHRASES {
            text = text.replace(phrase, word);
        }
        let mut words = String::from(" ");
        for token in text.split(|c: char| !c.is_ascii_alphanumeric() && !":-,".contains(c)) {
            let trimmed = token.trim_matches([':', '-', ',']);
            let joins_numbers = |sign| trimmed.split(sign).all(|part| part.parse::<u32>().is_ok());
            match trimmed {
                _ if trimmed.contains(':') && joins_numbers(':') => {
                    words += &format!("ratio {} ", trimmed.replace(':', " "))
                }
                // A range is one word, so that its ends are not taken for a rule's numbers.
                _ if trimmed.contains('-') && joins_numbers('-') => words += &format!("{trimmed} "),
                _ => trimmed.split([':', '-', ',']).filter(|word| !word.is_empty()).for_each(|word| {
                    words += &standard(word);
                    words.push(' ');
                }),
            }
            if token.ends_with(',') {
                words += ", ";
            }
        }
        for low in ["0", "1"] {
            for link in ["to", "through"] {
                words = words.replace(&format!(" {low} {link} "), &format!(" {low}-"));
            }
        }
        Self(words)
    }

    pub fn joined(words: &[&str]) -> Self {
        Self(format!(" {} ", words.join(" ")))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.split_ascii_whitespace()
    }

    /// Where the first of these phrases starts. They stand between bars. Each matches the start of a word, unless it
    /// ends in a full stop, which matches the end of one: `low|sum to.` is in "lower" and not in "sum top".
    fn find(&self, phrases: &str) -> Option<usize> {
        let text = &self.0;
        let start = |phrase: &str| {
            let (stem, is_whole) = phrase.strip_suffix('.').map_or((phrase, false), |stem| (stem, true));
            text.match_indices(stem).map(|(at, _)| at).find(|&at| {
                text[..at].ends_with(' ') && (!is_whole || text[at + stem.len()..].starts_with(' '))
            })
        };
        phrases.split('|').filter_map(start).min()
    }

    /// Where a cue is met. A cue is alternatives between semicolons. Each is conditions joined by `&`, and a
    /// condition is phrases of which one must stand in the words or, after `!`, none may.
    ///
    /// ```text
    /// palindrome; same & backwards|reverse & !not same
    /// ```
    pub fn cue(&self, cue: &str) -> Option<usize> {
        cue.split("; ").filter(|alternative| !alternative.is_empty()).find_map(|alternative| {
            let mut conditions = alternative.split(" & ");
            let at = self.find(conditions.next()?)?;
            let holds = |condition: &str| match condition.strip_prefix('!') {
                Some(phrases) => self.find(phrases).is_none(),
                None => self.find(condition).is_some(),
            };
            conditions.all(holds).then_some(at)
        })
    }

    pub fn say(&self, cue: &str) -> bool {
        self.cue(cue).is_some()
    }

    /// The numbers from this place on, and then those before it, the nearest first.
    pub fn numbers_around(&self, at: usize) -> Vec<u32> {
        let (before, after) = self.0.split_at(at);
        let words = after.split(' ').chain(before.rsplit(' '));
        words.filter_map(|word| word.parse().ok()).collect()
    }

    /// The numbers that are listed within a few words after one of these phrases, as in "sum to 3, 4 or 5".
    pub fn list_after(&self, phrases: &str) -> Vec<u32> {
        const REACH: usize = 14;
        let words = self.find(phrases).map_or("", |at| &self.0[at..]).split_ascii_whitespace().skip(1);
        // "The two digits" is no part of a list.
        let is_a_count = |pair: &[&str]| matches!(pair, ["2", "digit" | "cells" | "adjacent" | "connected"]);
        let words: Vec<_> = words.chain([""]).collect();
        let start =
            words.windows(2).take(REACH).position(|pair| pair[0].parse::<u32>().is_ok() && !is_a_count(pair));
        let list = words[start.unwrap_or(words.len())..].iter().take(REACH);
        let list = list.take_while(|&&word| {
            word.parse::<u32>().is_ok() || matches!(word, "," | "or" | "and" | "not" | "to")
        });
        list.filter_map(|word| word.parse().ok()).collect()
    }

    /// Whether a "not" denies what is said, rather than that digits repeat or that every clue is given.
    pub fn is_negative(&self) -> bool {
        self.0.match_indices(" not ").any(|(at, _)| {
            let next: Vec<_> = self.0[at..].split_ascii_whitespace().take(4).collect();
            !Self::joined(&next).say("repeat|all.|every|necessar|negative|need|more than")
        })
    }
}

/// Setters make headings bold with the letters that Unicode has for mathematics.
fn unstyled(letter: char) -> char {
    match letter {
        '\u{1d400}'..='\u{1d6a3}' => char::from(b'a' + ((letter as u32 - 0x1d400) % 26) as u8),
        '×' => 'x',
        '–' => '-',
        _ => letter.to_ascii_lowercase(),
    }
}

fn standard(word: &str) -> String {
    let synonym = SYNONYMS.iter().find(|(_, others)| others.split(' ').any(|other| other == word));
    match NUMBERS.split(' ').position(|number| number == word) {
        Some(number) => number.to_string(),
        None => synonym.map_or(word, |entry| entry.0).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn synonyms_and_numbers_are_written_one_way() {
        let words = Words::new("𝗚𝗿𝗮𝘆 neighbours can't add to ten, or be 1:2 (of 1 to 9)");
        assert_eq!(words.0, " grey adjacent not sum to 10 , or be ratio 1 2 of 1-9 ");
        assert_eq!(words.numbers_around(words.cue("ratio").unwrap()), [1, 2, 10]);
    }

    #[test]
    fn a_cue_needs_each_condition_of_one_alternative() {
        let words = Words::new("Digits increase slowly");
        assert!(words.say("thermo; increas & slow|stay"));
        assert!(
            !words.say("increas & !slow") && !words.say("slow.") && !words.say("crease") && !words.say("")
        );
    }

    #[test]
    fn a_ban_on_repeats_denies_nothing_else() {
        assert!(Words::new("Neighbours may not sum to 5").is_negative());
        assert!(!Words::new("They do not repeat and sum to 5").is_negative());
    }
}
