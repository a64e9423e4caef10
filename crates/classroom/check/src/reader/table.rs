//! The header of a table, which says what each column holds.

use std::ops::Range;

use super::text::enclosed;
use super::token::{Kind, Line};
use super::words::{Cue, cue_before, is_in};

/// What a line says about each of `columns` columns, if it has a cell for each.
pub fn header(line: &Line, columns: usize, sample: &[u8]) -> Option<Vec<Option<Cue>>> {
    let is_word =
        |at: &usize| matches!(line.tokens[*at].kind, Kind::Word | Kind::Name | Kind::Letter);
    let words = Vec::from_iter((0..line.tokens.len()).filter(is_word).map(|at| at..at + 1));
    // Blanks may part the cells, or the words of one cell: `Disk To Peg From Peg`.
    let mut telling = cell_cues(line, &words)?;
    telling.retain(|cue| cue.is_some() && words.len() <= 2 * columns && !line.has(Kind::Letter));
    let delimited = b",;|\t".iter().filter_map(|&delimiter| {
        let mut cells = cells(line, delimiter, sample);
        cells.retain(|cell| line.tokens[cell.clone()].iter().any(|token| !token.word.is_empty()));
        cell_cues(line, &cells)
    });
    let mut splits = delimited.chain(cell_cues(line, &words)).chain([telling.clone()]);
    splits.find(|cues| cues.len() == columns).or_else(|| {
        if telling.len() > columns && line.says(", ;") {
            return Some(vec![Some(Cue::Other); columns]); // A column is empty, but which?
        }
        let unnamed = columns.checked_sub(telling.len()).filter(|_| telling.len() >= 2)?;
        Some([vec![None; unnamed], telling].concat())
    })
}

/// The first cue in each cell, unless the line holds a number of its own and so is no header.
fn cell_cues(line: &Line, cells: &[Range<usize>]) -> Option<Vec<Option<Cue>>> {
    let is_part_of_a_name =
        |at: usize| at > 0 && is_in("peg rod tower pole p t", &line.tokens[at - 1].word);
    let is_header = (0..line.tokens.len())
        .all(|at| line.tokens[at].kind != Kind::Number || is_part_of_a_name(at));
    let cue = |cell: &Range<usize>| {
        let words =
            line.tokens[cell.clone()].iter().filter(|t| matches!(t.kind, Kind::Word | Kind::Name));
        words.filter(|token| token.word != "of").find_map(|token| cue_before(&token.word))
    };
    is_header.then(|| cells.iter().map(cue).collect())
}

/// Under a header that names the two pegs of a move, makes each cell with no part in it one token.
pub fn merge_other_cells(lines: &mut [Line], sample: &[u8]) -> Option<()> {
    let (index, delimiter, cues) = lines.iter().enumerate().find_map(|(index, line)| {
        b",;|\t".iter().find_map(|&delimiter| {
            let mut seen = Vec::new();
            for cue in cell_cues(line, &cells(line, delimiter, sample))? {
                seen.push(cue.filter(|_| !seen.contains(&cue)));
            }
            let is_header = [Cue::From, Cue::To].iter().all(|&cue| seen.contains(&Some(cue)));
            is_header.then_some((index, delimiter, seen))
        })
    })?;
    let last = cues.iter().rposition(Option::is_some)?;
    for line in &mut lines[index..] {
        let cells = cells(line, delimiter, sample);
        if (last + 1..=cues.len()).contains(&cells.len()) {
            if last + 1 < cues.len() {
                line.merge(cells[last].end..line.tokens.len(), Kind::Rest);
            }
            for column in (0..last).rev().filter(|&column| cues[column].is_none()) {
                line.merge(cells[column].clone(), Kind::Cell(delimiter));
            }
        }
    }
    Some(())
}

/// The tokens of each cell of a row. A delimiter in brackets or quotes does not count.
fn cells(line: &Line, delimiter: u8, sample: &[u8]) -> Vec<Range<usize>> {
    let (mut cells, mut at, mut start) = (Vec::new(), line.span().start, 0);
    while at <= line.span().end {
        at += enclosed(&sample[at..line.span().end], |_, next| next == delimiter) + 1;
        let end = line.tokens.partition_point(|token| token.span.end < at);
        cells.push(start.min(end)..end);
        start = line.tokens.partition_point(|token| token.span.start < at);
    }
    cells
}
