//! Rows with no words: CSV, printed tuples, and the output for an online judge.

use std::sync::LazyLock;

use regex::Regex;

use super::columns::{Columns, ENOUGH_FIT};
use super::table::Table;
use crate::lazy_regex;
use crate::text::{Kind, Token, words};

/// A step, a disk, two pegs and one number more.
const MOST_COLUMNS: usize = 5;

/// Fewer rows may look like snapshots by chance.
const FEWEST_SNAPSHOTS: usize = 4;

/// The share of the rows that must be moves, where no word says that they are.
const GOOD_FIT: f64 = 0.8;

/// A greater number is no disk in any puzzle that can be checked.
const MOST_DISKS: u32 = 64;

/// A word in a title such as `from_peg`, `toPeg` or `DISK`.
static WORD: LazyLock<Regex> = lazy_regex!(r"\p{Lu}?\p{Ll}+|\p{Lu}+|\p{Lo}+");

/// Why bare numbers are not read.
pub enum Refusal {
    Snapshots,
    Unclear,
}

impl Table<'_> {
    /// Whether the rows are three numbers or more, and nothing else.
    pub fn is_bare(&self) -> bool {
        self.head().len() >= 3 && self.columns(Kind::Number).len() == self.head().len()
    }

    /// Bare numbers are read as `[step] [disk] from to`. If they plainly are not, nothing says what
    /// they are.
    pub fn by_custom(&self) -> Result<Columns, Refusal> {
        if self.are_snapshots() {
            return Err(Refusal::Snapshots);
        }
        let width = self.head().len();
        let could_be_peg = |&i: &usize| self.in_range([i, i]) >= ENOUGH_FIT;
        let to = (2..width).rfind(could_be_peg).unwrap_or(1);
        let from = to - 1;
        if width > MOST_COLUMNS || self.are_no_pegs(from, to) {
            return Err(Refusal::Unclear);
        }
        Ok(Columns { from, to, disk: self.disk_before(from)? })
    }

    /// Whether each row gives the height of every peg, or the peg of every disk.
    fn are_snapshots(&self) -> bool {
        let sum = |row: &[Token]| row.iter().map(|token| u64::from(token.value())).sum::<u64>();
        let changes =
            |[a, b]: &[&[Token]; 2]| a.iter().zip(*b).filter(|(a, b)| a.label != b.label).count();
        let are_heights = self.rows.iter().all(|row| sum(row) == self.setting.disks as u64);
        let are_positions = self.head().len() == self.setting.disks
            && self.rows.array_windows().all(|pair| changes(pair) == 1);
        self.rows.len() >= FEWEST_SNAPSHOTS
            && (are_heights || are_positions)
            && !self.stands_apart(0)
    }

    fn are_no_pegs(&self, from: usize, to: usize) -> bool {
        let (fit, rows) = (self.fit([from, to]), self.rows.len());
        // One bad row is the program's mistake, however few the rows are.
        let misfits = ((1.0 - fit) * rows as f64).round();
        let are_far_off = if rows > 1 {
            self.in_range([from, to]) < ENOUGH_FIT
        } else {
            self.in_range([from, from]) + self.in_range([to, to]) == 0.0
        };
        misfits > 1.0 && fit < GOOD_FIT || are_far_off || from > 0 && self.are_in_another_order(to)
    }

    /// Whether three columns that end here are rather `from to disk`, `from disk to` or
    /// `from to step`.
    fn are_in_another_order(&self, last: usize) -> bool {
        let [first, middle] = [last - 2, last - 1];
        let are_steps = self.rows.len() >= 3 && self.values(last).eq(1..=self.rows.len() as u32);
        let ends_in_no_peg = self.runs_like_disks(last) || are_steps;
        let has_other_pegs = ends_in_no_peg && self.fit([first, middle]) == 1.0
            || self.runs_like_disks(middle) && self.fit([first, last]) == 1.0;
        self.setting.start.is_some() && has_other_pegs && !self.runs_like_disks(first)
    }

    /// The disk, among the columns before the pegs.
    fn disk_before(&self, from: usize) -> Result<Option<usize>, Refusal> {
        // So few rows show no step, but two numbers are a step and a disk.
        if from == 2 && self.rows.len() < 3 {
            return Ok(Some(1));
        }
        let is_extra = |i: usize| {
            let is_no_disk =
                from > 1 || self.stands_apart(i) || self.head()[i].value() > MOST_DISKS;
            self.rises(i) || self.counts_down(i) || self.is_constant(i) && is_no_disk
        };
        match Vec::from_iter((0..from).filter(|&i| !is_extra(i)))[..] {
            [] => Ok(None),
            [disk] => Ok(Some(disk)),
            _ => Err(Refusal::Unclear),
        }
    }

    /// The columns as a header such as `From;To;Disk` names them. `row` is the first row's text.
    pub fn by_header(&self, header: &str, row: &str) -> Option<Columns> {
        let separator =
            [',', ';', '\t', '|'].into_iter().find(|&c| header.contains(c) && row.contains(c));
        let is_separator =
            |c: char| separator.map_or(c.is_whitespace(), |separator| c == separator);
        let fields = |line: &str| {
            let starts = line.split(is_separator).scan(0, |at, field| {
                *at += field.len() + 1;
                Some((*at - field.len() - 1, field.to_owned()))
            });
            Vec::from_iter(starts.filter(|(_, field)| separator.is_some() || !field.is_empty()))
        };
        let (titles, cells) = (fields(header), fields(row));
        let column = |names: &str| {
            let is_name = |word: &str| {
                word.chars().count() > 1 && names.split(' ').any(|name| name == word.to_lowercase())
            };
            let mut named = titles
                .iter()
                .zip(&cells)
                .filter(|((_, title), _)| WORD.find_iter(title).any(|word| is_name(word.as_str())));
            let (_, (start, cell)) = named.next().filter(|_| named.next().is_none())?;
            let is_inside =
                |t: &Token| t.label.is_some() && (*start..start + cell.len()).contains(&t.at);
            self.head().iter().rposition(is_inside)
        };
        let (from, to) = (column(words::FROM)?, column(words::TO)?);
        let disk = column(words::DISK).filter(|&i| self.head()[i].kind() == Some(Kind::Number));
        let is_sound = titles.len() == cells.len()
            && from != to
            && self.head()[from].kind() == self.head()[to].kind();
        is_sound.then_some(Columns { from, to, disk })
    }
}
