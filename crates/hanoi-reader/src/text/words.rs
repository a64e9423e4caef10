//! Words that settle what the columns alone cannot. A sentence needs none of them: without
//! them, the first peg is the one that the disk leaves.

pub const RIGHT_ARROW: &str = ">";
pub const LEFT_ARROW: &str = "<";
pub const ARROWS: &str = "> <";

/// Before the peg that a disk leaves.
pub const FROM: &str = "< from off out leaves source src origin start von vom de del desde da dal dalla \
    depuis van från fra z ze od din dari từ από с со из от з із від من از 从 從 由 自 origen origem quelle";

/// Before "on" and the peg that a disk has left.
pub const FORMERLY: &str = "was previously formerly";

/// After the peg that a disk leaves.
pub const FROM_AFTER: &str = "pop popleft から 에서 से থেকে";

/// Before the peg on which it lands.
pub const TO: &str = "> to onto on into for target dest dst destination goal end nach auf zu zum a à al \
    alla hacia vers sur para naar till til na do la ke sang на в до к إلى به 到 至 向 destino ziel";

/// After the peg on which it lands.
pub const TO_AFTER: &str = "へ に まで 로 पर";

/// Before a third peg that only helps.
pub const VIA: &str = "via using with through spare aux auxiliary helper über usando через";

/// Before the number of a disk.
pub const DISK: &str = "disk disc ring plate piece disco disque scheibe schijf диск кольцо";

/// May stand between such a word and the number.
pub const NUMBER: &str = "no nr num number id n";

/// Before a number that is neither a peg nor a disk.
pub const OTHER_NUMBER: &str = "step size width diameter radius weight depth level height count \
    total remaining time line thread worker";

/// After a number of disks that go together.
pub const DISKS: &str = "disks discs rings plates pieces discos disques scheiben";

/// Signs that a line is about a whole tower.
pub const TOWER: &str = "tower hanoi height";

/// Signs of a title or a summary.
pub const TITLE: &str = "hanoi tower towers stack pile puzzle problem solving solved solution all \
    disks discs rings task goal done finished complete completed total";

/// Signs of a trace of the calls.
pub const CALL: &str = "hanoi call calling called enter entering debug trace solve solving \
    recursion recursive";

/// What a program prints in place of a value that it lacks.
pub const NO_VALUE: &str = "nan na inf infinity none null nil undefined";

/// What a spreadsheet prints there, after a `#`.
pub const CELL_ERRORS: &str = "div ref value num name";

/// What a word means as a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    First,
    Second,
    Third,
    Middle,
    Last,
    Start,
    Spare,
    Goal,
}

/// Every word in [`PEGS`].
pub fn for_pegs() -> impl Iterator<Item = &'static str> {
    PEGS.iter().flat_map(|(_, synonyms)| synonyms.split(' '))
}

/// The words for pegs. A label's value is its place here.
pub const PEGS: [(Meaning, &str); 8] = [
    (Meaning::First, "left leftmost first one"),
    (Meaning::Second, "second two"),
    (Meaning::Third, "third three"),
    (Meaning::Middle, "middle mid centre center central"),
    (Meaning::Last, "right rightmost last"),
    (Meaning::Start, "source src start starting origin orig initial init begin beginning beg home"),
    (
        Meaning::Spare,
        "spare auxiliary auxillary auxilary aux helper help helping temporary temp tmp buffer \
         intermediate intermediary inter extra other storage transit work via",
    ),
    (Meaning::Goal, "target tgt destination dest des dst goal end ending final finish sink"),
];
