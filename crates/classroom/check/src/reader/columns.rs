//! Set above each other, the lines of a wording form columns. Which column is what?

use hanoi_notation::Field;

use super::direction;
use super::pattern::{Item, Pattern};
use super::sample::Sample;
use super::setting::Setting;
use super::table::header;
use super::token::{Kind, Line, Token};
use super::words::{Cue, TURNING, cue_after, cue_before, is_in};

/// The columns that hold the parts of a move, each as the index of its token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roles {
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
}

/// How surely a wording describes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clarity {
    /// Only values and punctuation: `1 3`.
    Bare,
    /// Words that the reader does not know.
    Worded,
    /// A word, an arrow or a header gives the direction.
    Directed,
}

/// Lines that are worded alike, and that may be moves.
pub struct Wording {
    pub lines: Vec<Line>,
    pub clarity: Clarity,
    /// Every way to read its columns, the usual one first.
    pub roles: Vec<Roles>,
    /// Whether a word calls one of its numbers a disk.
    pub names_a_disk: bool,
    /// Whether the peg that it names first may be the one on which the disk lands.
    pub may_be_turned: bool,
    /// Where its first line begins, or where its header ends.
    pub start: usize,
}

struct Column<'a> {
    index: usize,
    cue: Option<Cue>,
    values: Vec<&'a Token>,
}

impl Column<'_> {
    fn kind(&self) -> Kind {
        self.values[0].kind
    }

    fn is_constant(&self) -> bool {
        self.values.iter().all(|value| value.word == self.values[0].word)
    }

    /// Whether it goes up or down in most lines, as steps do.
    fn counts(&self) -> bool {
        let numbers = Vec::from_iter(self.values.iter().filter_map(|value| value.number()));
        let mostly = |is_next: fn(&[usize]) -> bool| {
            5 * numbers.windows(2).filter(|pair| is_next(pair)).count() >= 4 * (numbers.len() - 1)
        };
        numbers.len() > 2 && (mostly(|pair| pair[0] < pair[1]) || mostly(|pair| pair[0] > pair[1]))
    }

    fn count_up_to(&self, most: usize) -> usize {
        let is_padded = |value: &Token| value.word.len() > 1 && value.word.starts_with('0');
        let is_small = |value: &Token| value.number().is_some_and(|number| number <= most);
        self.values.iter().filter(|value| is_small(value) && !is_padded(value)).count()
    }
}

impl Wording {
    /// Returns nothing if the lines name no two pegs. `above` is the nearest line of words.
    pub fn new(lines: Vec<Line>, above: Option<&Line>, sample: &Sample) -> Option<Self> {
        let (first, setting) = (&lines[0], sample.setting);
        let column = |index| {
            let values = lines.iter().map(|line| &line.tokens[index]).collect();
            Column { index, cue: cue(&lines, index), values }
        };
        let indexes = (0..first.tokens.len()).filter(|&index| first.tokens[index].is_value());
        let mut columns = Vec::from_iter(indexes.take(32).map(column));
        let has_words = first.has(Kind::Word);
        let above = above.filter(|_| !has_words && !first.says("< >"));
        let header = above.and_then(|above| header(above, columns.len(), sample.text));
        for (column, &cue) in columns.iter_mut().zip(header.iter().flatten()) {
            column.cue = cue;
        }

        let is_bare = !has_words && columns.iter().all(|column| column.cue.is_none());
        let pairs = peg_pairs(&columns, first, is_bare, setting);
        let &(from, to) = pairs.first()?;
        let cues = [from.cue == Some(Cue::From), to.cue == Some(Cue::To)];
        let clarity = match cues {
            [true, _] | [_, true] => Clarity::Directed,
            _ if is_bare => Clarity::Bare,
            _ => Clarity::Worded,
        };
        // An unknown word may turn the direction round, and so may one that has two meanings.
        let is_settled = match cues {
            [true, true] => true,
            [false, false] => is_bare && header.is_none(),
            _ => from.index < to.index || first.says("<"),
        };
        let mut roles = Vec::new();
        for (from, to) in pairs.iter().copied().chain((!is_settled).then_some((to, from))) {
            let is_other_number = |column: &&Column| {
                column.kind() == Kind::Number && ![from.index, to.index].contains(&column.index)
            };
            let numbers = Vec::from_iter(columns.iter().filter(is_other_number));
            for disk in disk_choices(&numbers, first, setting) {
                roles.push(Roles { from: from.index, to: to.index, disk });
            }
        }
        let names_a_disk =
            columns.iter().any(|c| c.cue == Some(Cue::Disk) && c.kind() == Kind::Number);
        let header = above.filter(|_| header.is_some() && clarity == Clarity::Directed);
        let start = header.map_or(first.span().start, |header| header.span().end);
        let [one, other] =
            [from.index.min(to.index), from.index.max(to.index)].map(|at| &first.tokens[at].span);
        let [before, between] = [first.span().start..one.start, one.end..other.start]
            .map(|span| String::from_utf8_lossy(&sample.text[span]));
        let may_be_turned = from.cue != Some(Cue::From)
            && (first.says(TURNING) || direction::has_none(&before, &between));
        Some(Self { clarity, roles, names_a_disk, may_be_turned, start, lines })
    }

    pub fn is_repeated(&self) -> bool {
        self.lines.len() > 1
    }

    /// The pattern that reads the lines with these roles.
    pub fn compile(&self, roles: Roles, sample: &[u8]) -> Pattern {
        let first = &self.lines[0];
        let (mut items, mut at) = (Vec::new(), first.span().start);
        for (index, token) in first.tokens.iter().enumerate() {
            let varies = self.lines.iter().any(|line| line.tokens[index].word != token.word);
            let item = match token.kind {
                _ if index == roles.from => Item::Field(Field::From),
                _ if index == roles.to => Item::Field(Field::To),
                _ if Some(index) == roles.disk => Item::Field(Field::Disk),
                Kind::Number => Item::Value,
                Kind::Letter | Kind::Name | Kind::Word if varies => Item::Value,
                Kind::List => Item::List,
                Kind::Cell(delimiter) => Item::Cell(delimiter),
                Kind::Rest => Item::Rest,
                _ => continue,
            };
            items.extend([Item::Text(sample[at..token.span.start].to_vec()), item]);
            at = token.span.end;
        }
        items.push(Item::Text(sample[at..first.span().end].to_vec()));
        items.retain(|item| *item != Item::Text(Vec::new()));
        Pattern(items)
    }
}

/// What the words round a column say about it. The nearest word wins.
fn cue(lines: &[Line], index: usize) -> Option<Cue> {
    let tokens = &lines[0].tokens;
    let is_fixed = |at: usize| lines.iter().all(|line| line.tokens[at].word == tokens[at].word);
    let next_word = tokens[index + 1..].iter().take(2).find(|token| token.kind != Kind::Mark);
    if let Some(cue) = next_word.and_then(|token| cue_after(&token.word)) {
        return Some(cue);
    }
    for (at, token) in tokens[..index].iter().enumerate().rev() {
        // "Source" is a peg in `source target`, and a word in `source A`.
        let is_word = is_fixed(at) && (lines.len() > 3 || token.kind != tokens[index].kind);
        let is_total = at > 0 && is_fixed(index) && !is_fixed(at - 1);
        match cue_before(&token.word) {
            _ if token.is_value() && !is_word => return None,
            _ if is_total && is_in("of /", &token.word) => return Some(Cue::Other), // 4 of 7
            Some(Cue::Disk | Cue::Size) if tokens[index].kind != Kind::Number => return None,
            None if !token.is_value() || token.kind == Kind::Letter => {}
            cue => return cue,
        }
    }
    None
}

/// Every pair of columns that could be the two pegs, the likeliest first.
fn peg_pairs<'a>(
    columns: &'a [Column<'a>],
    first: &Line,
    is_bare: bool,
    setting: &Setting,
) -> Vec<(&'a Column<'a>, &'a Column<'a>)> {
    let is_peg = |column: &&Column| match column.cue {
        Some(Cue::From | Cue::To) => true,
        Some(Cue::Disk) => {
            let has_arrow = first.tokens.get(column.index + 1).is_some_and(|next| next.word == ">");
            has_arrow && column.values.len() > 2 && !alternates_like_disks(&column.values)
        }
        Some(_) => false,
        None => {
            column.kind() != Kind::Number
                || 3 * column.count_up_to(setting.pegs) >= 2 * column.values.len()
        }
    };
    let pegs = Vec::from_iter(columns.iter().filter(is_peg));
    let mut pairs = Vec::new();
    for (place, &left) in pegs.iter().enumerate() {
        for &right in pegs[place + 1..].iter().filter(|right| right.kind() == left.kind()) {
            let are_opposed = left.cue == Some(Cue::To) || right.cue == Some(Cue::From);
            let has_left_arrow = first.tokens[left.index + 1].word == "<" && !first.says(">");
            let is_turned = has_left_arrow || are_opposed && left.cue != right.cue;
            pairs.push(if is_turned { (right, left) } else { (left, right) });
        }
    }
    pairs.sort_by_key(|&(from, to)| {
        let count =
            |holds: &dyn Fn(&Column) -> bool| [from, to].into_iter().filter(|c| holds(c)).count();
        let fixed = count(&|column| column.is_constant());
        let uncued =
            usize::from(from.cue != Some(Cue::From)) + usize::from(to.cue != Some(Cue::To));
        let like_disks = count(&|column| !is_bare && alternates_like_disks(&column.values));
        let between = |column: &&Column| {
            (from.index.min(to.index)..from.index.max(to.index)).contains(&column.index)
        };
        let order = (from.index > to.index, columns.iter().filter(between).count());
        // Numbers come after the step and the disk, and letters before a helping peg.
        let place = match (from.kind(), (from.index + to.index) as isize) {
            (Kind::Letter, place) => (0, order, place),
            (Kind::Number, place) => (2, order, -place),
            (_, place) => (1 + fixed, order, place),
        };
        let fixed = if is_bare && from.kind() == Kind::Number { 0 } else { fixed };
        (fixed == 2, uncued, fixed, like_disks, place)
    });
    pairs
}

/// Which of the other numbers may be the disk, the likeliest first. With none, the top disk moves.
fn disk_choices(numbers: &[&Column], first: &Line, setting: &Setting) -> Vec<Option<usize>> {
    let next = |column: &Column| first.tokens.get(column.index + 1);
    // "Move 1 from A to B" on every line may say how many disks move.
    let is_always_one =
        |column: &Column| column.is_constant() && column.values[0].number() == Some(1);
    let is_sure = |column: &Column| {
        let is_leaving = next(column).is_some_and(|next| cue_before(&next.word) == Some(Cue::From));
        let is_in_a_triple =
            first.tokens.len() == 3 && !column.is_constant() && column.values.len() > 2;
        is_leaving && column.cue.is_none() && !is_always_one(column)
            || is_in_a_triple
            || alternates_like_disks(&column.values)
    };
    let is_a_noun = |token: &Token| {
        let is_direction = matches!(cue_before(&token.word), Some(Cue::From | Cue::To));
        token.kind == Kind::Word && token.word.len() > 2 && token.word.is_ascii() && !is_direction
    };
    let is_possible = |column: &Column| {
        let is_quantity = is_always_one(column)
            && next(column).is_some_and(|next| is_a_noun(next) || next.word == "]");
        let is_depth = alternates(&column.values, |leaf, other| other < leaf);
        let is_small = column.count_up_to(setting.disks + 1) == column.values.len();
        (is_small || first.tokens.len() == 3) && !is_quantity && !is_depth
    };
    let numbers =
        || numbers.iter().filter(|column| column.cue != Some(Cue::Other) && !column.counts());
    let named = numbers().find(|column| column.cue == Some(Cue::Disk));
    let possible = Vec::from_iter(numbers().filter(|column| is_possible(column)));
    match (named.or_else(|| numbers().rfind(|column| is_sure(column))), &possible[..]) {
        (Some(disk), _) => vec![Some(disk.index)],
        (None, [only]) => vec![Some(only.index), None],
        (None, _) => vec![None],
    }
}

/// Whether the smallest disk would make every other move.
pub fn alternates_like_disks(values: &[&Token]) -> bool {
    values.first().is_some_and(|first| matches!(first.number(), Some(0 | 1)))
        && alternates(values, |smallest, other| other > smallest)
}

/// Whether the first number comes back every other line, give or take a mistake.
fn alternates(values: &[&Token], fits_between: fn(Option<usize>, Option<usize>) -> bool) -> bool {
    let fits = |&(index, value): &(usize, &&Token)| match index % 2 {
        0 => value.number() == values[0].number(),
        _ => fits_between(values[0].number(), value.number()),
    };
    values.len() > 2 && 5 * values.iter().enumerate().filter(fits).count() >= 4 * values.len()
}
