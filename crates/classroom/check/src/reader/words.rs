//! The words that the reader knows. A sentence needs none of them: they settle what its columns
//! alone cannot.

/// What a word says about the value that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    From,
    To,
    Disk,
    /// A measure of the disk, which may or may not be its number.
    Size,
    /// A step, a time or a helping peg.
    Other,
}

const BEFORE: [(Cue, &str); 5] = [
    (
        Cue::From,
        "< from off out of leaves source src origin orig start von vom de del desde \
         da dal dalla depuis van från fra z ze od din dari từ από с со из от з із від من از 从 從 由 \
         origen origem quelle",
    ),
    (
        Cue::To,
        "> to onto on into for target dest dst destination goal end nach auf zu zum a à al alla \
         hacia vers sur para naar till til na ke на в до к إلى به 到 至 destino ziel",
    ),
    (Cue::Disk, "disk disc ring plate piece d disco disque scheibe schijf диск кольцо"),
    (Cue::Size, "size width diameter radius weight breite größe tamaño taille"),
    (
        Cue::Other,
        "step depth level height count total remaining time line thread worker via using through \
         spare aux auxiliary helper über usando через",
    ),
];

/// Words that follow their peg.
const AFTER: [(Cue, &str); 2] = [(Cue::From, "から 에서 से থেকে"), (Cue::To, "へ に まで 로 पर")];

/// With these words, the peg that is named first may be either one: "B gets A's disk".
pub const TURNING: &str = "was previously pop popleft push append gives loses gets receives takes";

/// These stand before two pegs, or between them, and give the move no direction.
pub const UNDIRECTED: &str = "between swap exchange entre zwischen tra между";
pub const JOINING: &str = "and with or und et и";

/// These may stand in a move without saying anything about it.
pub const FILLERS: &str = "step peg rod pole t to";

/// These join one move to the next in prose, and change nothing.
pub const LINKING: &str = "first then next now and finally lastly last";

/// The move that a line names was not made.
pub const NEGATION: &str = "not cannot never error illegal invalid failed fails wrong skip skipped";

/// A line is about a whole tower: it is a title, a summary or a trace of the calls.
pub const WHOLE_TOWER: &str = "hanoi disks discs rings discos disques scheiben height puzzle all \
    solve solving solved solution done finished complete completed successfully call calling debug";

/// A line states the task.
pub const TASK: &str = "hanoi tower towers torre torres goal task puzzle problem";

/// A line asks for input.
pub const ASKING: &str = "? ？ enter input how number n digite ingrese introduce entrez anzahl \
    введите 输入 入力 입력";

/// A list that follows is the answer.
pub const ANSWER: &str = "moves solution answer final result corrected steps sequence plan output";

/// A list that follows may not be.
pub const EXAMPLE: &str = "example instance format like such means";

/// What a program or a spreadsheet prints in place of a value that it lacks.
pub const NO_VALUE: &str = "nan na inf none null nil undefined div ref";

/// What a word means as a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegWord {
    Numbered(usize),
    Middle,
    Last,
    Start,
    Spare,
    Goal,
}

pub const PEG_WORDS: [(PegWord, &str); 8] = [
    (PegWord::Numbered(1), "left leftmost first one"),
    (PegWord::Numbered(2), "second two"),
    (PegWord::Numbered(3), "third three"),
    (PegWord::Middle, "middle mid centre center central"),
    (PegWord::Last, "right rightmost last"),
    (
        PegWord::Start,
        "source src start starting origin orig initial init begin beginning beg home origen origem",
    ),
    (
        PegWord::Spare,
        "spare auxiliary auxillary auxilary aux helper help helping temporary temp tmp buffer \
         intermediate intermediary inter extra other storage transit work via auxiliar",
    ),
    (
        PegWord::Goal,
        "target tgt destination dest des dst goal end ending final finish sink destino",
    ),
];

/// Labels whose order from left to right is beyond doubt, besides A B C.
pub const ALPHABETS: [&str; 12] = [
    "x y z",
    "w x y z",
    "p q r s",
    "l m r",
    "l c r",
    "i ii iii iv v vi",
    "а б в г",
    "а в с",
    "ａ ｂ ｃ ｄ",
    "甲 乙 丙 丁",
    "۱ ۲ ۳ ۴",
    "１ ２ ３ ４",
];

/// Initials of the start, the spare and the goal.
pub const INITIALS: [&str; 8] =
    ["s a d", "s h d", "s t d", "s i d", "s m d", "s a t", "s h t", "s a e"];

/// Whether a word in lower case is in a list. Chinese, Japanese and Korean words run together, so
/// it is enough if they are a part of it.
pub fn is_in(list: &str, word: &str) -> bool {
    if word.starts_with(|c| c >= '\u{2e80}') {
        return list.split(' ').any(|listed| !listed.is_ascii() && word.contains(listed));
    }
    let (list, word) = (list.as_bytes(), word.as_bytes());
    let stands_at = |at: usize| {
        let is_whole = |rest: &[u8]| matches!(rest, [] | [b' ', ..]);
        (at == 0 || list[at - 1] == b' ') && list[at..].strip_prefix(word).is_some_and(is_whole)
    };
    word.first().is_some_and(|&first| memchr::memchr_iter(first, list).any(stands_at))
}

pub fn look_up<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    table.iter().find(|(_, list)| is_in(list, word)).map(|&(meaning, _)| meaning)
}

pub fn cue_before(word: &str) -> Option<Cue> {
    look_up(&BEFORE, word)
}

pub fn cue_after(word: &str) -> Option<Cue> {
    look_up(&AFTER, word)
}
