//! Rows with no words: CSV, printed tuples, and the output for an online judge.

use super::columns::Columns;
use super::table::Table;
use crate::text::{Kind, Token, words};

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
        let width = self.head().len();
        let sum = |row: &[Token]| row.iter().map(|token| u64::from(token.value())).sum::<u64>();
        let changes =
            |[a, b]: &[&[Token]; 2]| a.iter().zip(*b).filter(|(a, b)| a.label != b.label).count();
        let are_heights = self.rows.iter().all(|row| sum(row) == self.setting.disks as u64);
        let are_positions =
            width == self.setting.disks && self.rows.array_windows().all(|pair| changes(pair) == 1);
        if self.rows.len() >= 4 && (are_heights || are_positions) {
            return Err(Refusal::Snapshots);
        }

        let could_be_peg = |i| self.in_range([i, i]) >= 0.5;
        let mut columns = Vec::from_iter(0..width);
        while columns.len() > 2 && columns.last().is_some_and(|&last| !could_be_peg(last)) {
            columns.pop();
        }
        let &[ref others @ .., from, to] = &columns[..] else { return Err(Refusal::Unclear) };
        let misfits = (1.0 - self.fit([from, to])) * self.rows.len() as f64;
        let is_poor = misfits > 1.5 && self.fit([from, to]) < 0.8;
        let ends_in_disks = self.setting.pegs == 3 && !others.is_empty() && self.alternates(to);
        if width > 5
            || is_poor
            || ends_in_disks
            || self.in_range([from, to]) < 0.5 && self.rows.len() > 1
        {
            return Err(Refusal::Unclear);
        }

        let is_extra = |i| {
            self.rises(i)
                || self.is_constant(i) && (others.len() > 1 || self.head()[i].value() > 64)
        };
        let disk = match others {
            [.., last] if self.rows.len() < 3 && others.len() == 2 => Some(*last),
            _ => match Vec::from_iter(others.iter().copied().filter(|&i| !is_extra(i)))[..] {
                [] => None,
                [disk] => Some(disk),
                _ => return Err(Refusal::Unclear),
            },
        };
        Ok(Columns { from, to, disk })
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
                Some((*at - field.len() - 1, field.to_lowercase()))
            });
            Vec::from_iter(starts.filter(|(_, field)| separator.is_some() || !field.is_empty()))
        };
        let (titles, cells) = (fields(header), fields(row));
        let column = |names: &str| {
            let is_name =
                |word: &str| word.chars().count() > 1 && names.split(' ').any(|name| name == word);
            let mut named = titles
                .iter()
                .zip(&cells)
                .filter(|((_, title), _)| title.split(|c: char| !c.is_alphabetic()).any(is_name));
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
