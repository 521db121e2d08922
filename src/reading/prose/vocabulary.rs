//! What rule texts say that is no rule's own cue. These are cues as [`Words::cue`](super::Words::cue) takes them.

use crate::rules::{Family, RuleKind};
use std::sync::LazyLock;

/// What a clause is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Line,
    Thermometer,
    Arrow,
    Cage,
    /// Coloured cells.
    Area,
    Circle,
    Square,
    Diamond,
    Dot,
    X,
    V,
    Sign,
    Corner,
    Outside,
    Diagonal,
}

/// A line may also go by its rule's title alone.
pub static LINE_TITLES: LazyLock<String> = LazyLock::new(|| {
    let lines = RuleKind::ALL.iter().map(|kind| kind.definition()).filter(|it| it.family == Family::Lines);
    Vec::from_iter(lines.map(|it| it.title.replace(' ', "").to_ascii_lowercase())).join("|")
});

pub const NOUNS: [(Noun, &str); 15] = [
    (Noun::Line, "line.|lines.|loop|ring.|rings.|regionsum"),
    (Noun::Thermometer, "thermo|bulb"),
    (Noun::Arrow, "arrow"),
    (Noun::Cage, "cage|killer"),
    (Noun::Area, "shaded|highlighted|area|region.|regions.|fortress|clone|window|magicsquare"),
    (Noun::Circle, "circle|disc|spot|bubble"),
    (Noun::Square, "square"),
    (Noun::Diamond, "diamond"),
    (Noun::Dot, "dot.|dots.|kropki"),
    (Noun::X, "x.|xs.|xv"),
    (Noun::V, "v.|vs.|xv"),
    (Noun::Sign, "inequalit|sign.|signs.|chevron|symbol"),
    (Noun::Corner, "quad|intersection"),
    (Noun::Outside, "outside|outer|sandwich|skyscraper|xsum|littlekiller|margin|room"),
    (Noun::Diagonal, "diagonal.|diagonals."),
];

/// A sentence that illustrates a rule, and so may name any digit or cell.
pub const EXAMPLE: &str = "for example|for instance|eg.|example";

/// The rules of Sudoku, by name and in full.
pub const SUDOKU: [&str; 2] = [
    "normal|standard|classic|regular|usual|ordinary & sudoku|rule & !except|but.|however|not apply",
    "row & column & once|not repeat|1-|0- & box|region|place|fill & !except|determin|deduc|locat|discover|sum.",
];

/// Other sentences that add no rule: fog, and what is allowed.
pub const REMARKS: [&str; 3] = [
    "fog|guess|darkness|reveal|illuminat",
    "not all.|not every|not necessarily|not negative|may or may not|may be other",
    "may|can. & repeat|different & !not.; any order",
];

/// A sentence with none of these is taken for a greeting or a story.
pub const RULE_WORDS: &str = "digit|cell|sum.|value|clue|row|column|box|grid|rule|constraint|must";

/// A sentence that is not understood and has one of these may change what every other rule means.
pub const OVERRIDES: &str = "value|doubler|doubled|halve|negat|lie.|lies.|liar|lying|wrong|wrogn|false|incorrect|invalid|except|however|\
    count as|counts as|counted|not count|ignor|instead|modif|off by|cipher|letter|schr|not apply|only apply|broken|mistake|\
    toroid|wrap|each clue|all clue|every clue|constraint";

/// A text that says one of these has regions that the solver must find, or none.
pub const NO_BOXES: &str =
    "chaos|irregular|latin|deconstruct; region|box & determin|deduc|locat|discover|divide the grid|find";

/// A text that says this does not bar repeats in rows and columns.
pub const NO_HOUSES: &str = "sudoku rules & do not apply|rules not apply";

/// The words in which setters state the usual rules. A sentence with any other word may hold a twist.
pub const PLAIN: &str = ", a about above add additionally adjacent all along also alternate always an and another anti any anywhere apart \
    appear apply are around arranged as ascending at attached away backward be below best between big bold border both box by can \
    cell centre center chess circled classic clue column colour connect connected consecutive constraint contain corner corresponding \
    dashed denote differ different digit direction divide do does double dutch each edge either end entropic even every exactly \
    fill filled first for form forward from german give given greater grid group half has have high higher hold horizontally i ie \
    if in increase increasing indicate indicated inside into is it its join joined king knight large larger least left less \
    lie light located low lower main mark marked may medium middle minimum modular more move must necessarily negative next normal \
    not odd of on once or order orthogonal orthogonally other pair parity part pass place placed point position positive possible \
    ratio read regular relative repeat respective row rule same sandwiched section see seen segment separate separated sequence set \
    share show shown side single small smaller standard start starting strictly such sudoku sum surround surrounding than that \
    the their them there these they thick thin this those through time tip to top touching toward twice two up upper value \
    vertically way when where which will with within written allowed opaque solid pill individual visit enter cross boundary boundaries entire \
    directly immediately beside straight follow following occur present permit permitted otherwise whose \
    being reading reverse sequential consist comprise arrange just simply 2x2 3x3 6x6 9x9 4x4 8x8";
