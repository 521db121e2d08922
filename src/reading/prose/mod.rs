//! A rule text, cut into sentences and those into clauses, each with the drawings that it speaks of.
//!
//! ```text
//! Black dots join digits in a 1:2 ratio, and white dots join consecutive digits. Not all are given.
//! '--------- black dot --------------'   '------------- white dot -----------'   '--- a remark --'
//! ```

mod vocabulary;
mod words;

pub use vocabulary::Noun;
pub use words::Words;

use super::colours;
use vocabulary::{
    EXAMPLE, LINE_TITLES, NO_BOXES, NO_HOUSES, NOUNS, OVERRIDES, PLAIN, REMARKS, RULE_WORDS, SUDOKU,
};

/// A text is read no further than this.
const MOST_SENTENCES: usize = 150;
/// Nor is a sentence, in characters.
const LONGEST_SENTENCE: usize = 500;

pub struct Prose {
    pub sentences: Vec<Sentence>,
    pub clauses: Vec<Clause>,
}

pub struct Sentence {
    /// As the setter wrote it.
    pub text: String,
    pub words: Words,
}

/// A part of a sentence that has one subject.
pub struct Clause {
    pub sentence: usize,
    pub words: Words,
    /// What it speaks of, in order.
    pub mentions: Vec<Mention>,
    /// It names nothing itself, and so has the mentions of the clause before it.
    pub is_sequel: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mention {
    pub noun: Noun,
    pub colours: Vec<&'static str>,
}

impl Prose {
    pub fn new(text: &str) -> Self {
        let sentence = |text: String| Sentence {
            words: Words::new(&String::from_iter(text.chars().take(LONGEST_SENTENCE))),
            text,
        };
        let sentences: Vec<_> = sentences(text).into_iter().take(MOST_SENTENCES).map(sentence).collect();
        let mut clauses: Vec<Clause> = Vec::new();
        for (index, sentence) in sentences.iter().enumerate() {
            for words in split_at_subjects(&sentence.without_example()) {
                let own = mentions(&words);
                let before = clauses.last().filter(|_| own.is_empty()).map(|last| last.mentions.clone());
                let is_sequel = own.is_empty();
                clauses.push(Clause { sentence: index, words, mentions: before.unwrap_or(own), is_sequel });
            }
        }
        Self { sentences, clauses }
    }

    pub fn sentence_of(&self, clause: usize) -> &Sentence {
        &self.sentences[self.clauses[clause].sentence]
    }

    pub fn says(&self, cue: &str) -> bool {
        self.sentences.iter().any(|sentence| sentence.words.say(cue))
    }

    /// Whether it says that the usual rules apply, boxes and all.
    pub fn keeps_boxes(&self) -> bool {
        self.says(SUDOKU[0]) && !self.says(NO_BOXES)
    }

    pub fn lifts_houses(&self) -> bool {
        self.says(NO_HOUSES)
    }

    /// The lowest and highest digit, if it gives them as in "place the digits 0-8".
    pub fn digits(&self) -> Option<[u8; 2]> {
        let range = |word: &str| {
            let (low, high) = word.split_once('-')?;
            Some([low.parse().ok()?, high.parse().ok()?]).filter(|ends| matches!(ends, [0 | 1, 3..=15]))
        };
        let mut placing =
            self.sentences.iter().take(3).filter(|it| it.words.say("row|grid & place|fill|contain|put"));
        placing.find_map(|sentence| sentence.words.iter().find_map(range))
    }
}

impl Clause {
    /// Whether it only names its subject, as "Killer cages" does.
    pub fn is_heading(&self) -> bool {
        self.words.iter().count() <= 3
    }
}

impl Sentence {
    fn without_example(&self) -> Vec<&str> {
        let words: Vec<_> = self.words.iter().collect();
        let names_a_cell = |word: &str| word.parse::<crate::grid::Cell>().is_ok();
        match words.iter().position(|&word| matches!(word, "eg" | "example" | "instance")) {
            Some(start) if start > 2 || words.iter().any(|word| names_a_cell(word)) => {
                words[..start].to_vec()
            }
            Some(_) => Vec::new(),
            None => words,
        }
    }

    /// Whether it seems to add no rule.
    pub fn is_remark(&self) -> bool {
        let words = Words::joined(&self.without_example());
        (SUDOKU.iter().any(|cue| words.say(cue)) && self.unusual_words() <= 1)
            || REMARKS.iter().any(|cue| words.say(cue))
            || (self.words.say(EXAMPLE) && words.iter().count() < 3)
            || (!words.say(RULE_WORDS) && mentions(&words).is_empty())
    }

    /// Whether it has only the words in which the usual rules are stated.
    pub fn is_plain(&self) -> bool {
        self.unusual_words() == 0
    }

    fn unusual_words(&self) -> usize {
        let is_listed = |word: &str| PLAIN.split_ascii_whitespace().any(|plain| plain == word);
        let is_usual = |word: &str| {
            is_listed(word)
                || ["s", "es"].iter().filter_map(|ending| word.strip_suffix(ending)).any(is_listed)
                || word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
                || colours::word(word).is_some()
                || nouns(word).next().is_some()
        };
        self.without_example().into_iter().filter(|word| !is_usual(word)).count()
    }

    /// Whether it could change the meaning of any rule, as doublers and lying clues do.
    pub fn may_override(&self) -> bool {
        self.words.say(OVERRIDES)
    }
}

/// A heading that ends in a colon stays with the sentence under it.
fn sentences(text: &str) -> Vec<String> {
    let text = ["e.g.", "E.g.", "Eg.", "eg."].iter().fold(text.to_owned(), |text, it| text.replace(it, "eg"));
    let text = text.replace("i.e.", "ie").replace("I.e.", "ie");
    let mut sentences: Vec<String> = Vec::new();
    for part in text.split(['.', '!', '\n', ';', '•']).map(str::trim) {
        match sentences.last_mut() {
            _ if !part.chars().any(char::is_alphanumeric) => {}
            Some(heading) if heading.ends_with(':') && !part.contains(": ") && !part.ends_with(':') => {
                *heading += &format!(" {part}")
            }
            _ => sentences.push(part.into()),
        }
    }
    sentences
}

fn nouns(word: &str) -> impl Iterator<Item = Noun> {
    let word = Words::joined(&[word]);
    let mut nouns: Vec<_> = NOUNS.iter().filter(|entry| word.say(entry.1)).map(|entry| entry.0).collect();
    nouns.extend((nouns.is_empty() && word.say(&LINE_TITLES)).then_some(Noun::Line));
    nouns.into_iter()
}

/// Each noun has the colours that stand before it, and the last has those after it too.
fn mentions(words: &Words) -> Vec<Mention> {
    let (mut mentions, mut colours) = (Vec::<Mention>::new(), Vec::new());
    let (mut previous, mut last) = ("", None);
    for word in words.iter() {
        colours.extend(colours::word(word));
        let is_coloured = previous == "colour" || colours::word(previous).is_some();
        let coloured_cell = (is_coloured && word.starts_with("cell")).then_some(Noun::Area);
        for noun in nouns(word).chain(coloured_cell) {
            let place = mentions.iter().position(|mention| mention.noun == noun).unwrap_or_else(|| {
                mentions.push(Mention { noun, colours: Vec::new() });
                mentions.len() - 1
            });
            mentions[place].colours.append(&mut colours);
            last = Some(place);
        }
        previous = word;
    }
    if let Some(last) = last {
        mentions[last].colours.append(&mut colours);
    }
    mentions
}

/// Cuts at a comma or a conjunction where what comes before is a whole statement, and what follows has another subject.
fn split_at_subjects(words: &[&str]) -> Vec<Words> {
    const FEWEST_WORDS: usize = 4;
    let mut clauses: Vec<Vec<&str>> = Vec::new();
    for part in words.chunk_by(|_, next| !matches!(*next, "," | "and" | "while" | "whereas" | "whilst")) {
        let subject = mentions(&Words::joined(part)).into_iter().next();
        let starts_anew = |clause: &[&str], subject: &Mention| {
            let earlier = mentions(&Words::joined(clause));
            let is_same = |it: &Mention| {
                it.noun == subject.noun && (subject.colours.is_empty() || it.colours == subject.colours)
            };
            let says_more = |word: &&&str| nouns(word).next().is_none() && colours::word(word).is_none();
            let predicate = clause.iter().skip_while(|word| nouns(word).next().is_none()).filter(says_more);
            part.len() >= FEWEST_WORDS && predicate.count() > 1 && !earlier.iter().any(is_same)
        };
        match (clauses.last_mut(), subject) {
            (Some(clause), Some(subject)) if !starts_anew(clause, &subject) => clause.extend(part),
            (Some(clause), None) => clause.extend(part),
            _ => clauses.push(part.to_vec()),
        }
    }
    clauses.iter().map(|clause| Words::joined(clause)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn subjects(text: &str) -> Vec<(Noun, Vec<&'static str>)> {
        let subject = |clause: &Clause| (clause.mentions[0].noun, clause.mentions[0].colours.clone());
        Prose::new(text).clauses.iter().map(subject).collect()
    }

    #[test]
    fn a_sentence_is_cut_where_its_subject_changes() {
        assert_eq!(
            subjects("Black dots join digits in a 1:2 ratio, and white dots join consecutive digits."),
            [(Noun::Dot, vec!["black"]), (Noun::Dot, vec!["white"])]
        );
        assert_eq!(subjects("Red and blue lines are palindromes."), [(Noun::Line, vec!["red", "blue"])]);
    }

    #[test]
    fn a_subject_carries_over_from_a_heading_or_the_sentence_before() {
        let green = (Noun::Line, vec!["green"]);
        assert_eq!(subjects("Green lines:\nDigits differ by 5. They may repeat."), [green.clone(), green]);
    }

    #[test]
    fn remarks_are_told_from_rules() {
        let prose =
            Prose::new("Normal rules apply. Have fun! E.g. r1c1 is a 4. Every 5 is above a prime digit.");
        let remarks: Vec<_> = prose.sentences.iter().map(Sentence::is_remark).collect();
        assert_eq!(remarks, [true, true, true, false]);
    }
}
