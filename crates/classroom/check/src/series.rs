//! The outputs of one program for several puzzles.

use std::ops::Range;

use bstr::ByteSlice;
use lazy_regex::bytes_regex;

use crate::reader::Style;
use crate::{Checker, Input, Report, Verdict};

/// Up to this many disks, the moves are too few to show how they are written.
const FEW_DISKS: usize = 2;

/// A right solution for this many disks shows all that a longer one would.
const MANY_DISKS: usize = 5;

/// The style of the output that is most surely read rightly.
struct Model {
    style: Style,
    disks: usize,
    /// A right solution was surely read rightly. A wrong one only probably was.
    is_right: bool,
}

/// Grades what one program printed for several puzzles, which are given from small to large.
///
/// `1 1 3` alone could be a move of disk 1, or a step and two pegs. A larger output settles how the
/// program writes its moves, and the smallest ones are read in the same way.
pub fn check_series(outputs: &[(&Checker, &[u8])]) -> Vec<Report> {
    let prompt = prompt(outputs);
    let without_prompt = |text: &[u8]| [&text[..prompt.start], &text[prompt.end..]].concat();
    let outputs =
        Vec::from_iter(outputs.iter().map(|&(checker, text)| (checker, without_prompt(text))));

    let mut model = None;
    let first_reading =
        outputs.iter().map(|(checker, text)| read_and_learn(checker, text, &mut model));
    let reports = Vec::from_iter(first_reading);
    let Some(model) = model else { return reports };
    let second_reading = |((checker, text), report): (&(&Checker, Vec<u8>), Report)| {
        read_again(checker, text, &report, &model).unwrap_or(report)
    };
    outputs.iter().zip(reports).map(second_reading).collect()
}

/// Grades an output, which becomes the model if it is a better one.
fn read_and_learn(checker: &Checker, text: &[u8], model: &mut Option<Model>) -> Report {
    // Working out a style takes most of the time, so one that is settled is tried first.
    if let Some(Model { style, disks: MANY_DISKS.., is_right: true }) = model {
        let (report, _) = checker.judge("", Input::new(text), Some(style));
        if report.verdict == Verdict::Optimal {
            return report;
        }
    }
    let (report, style) = checker.judge("", Input::new(text), None);
    let (disks, is_right) = (checker.disks(), report.verdict == Verdict::Optimal);
    let is_better = is_right || model.as_ref().is_none_or(|model| !model.is_right);
    if is_better && disks > FEW_DISKS && report.verdict != Verdict::Unreadable {
        *model = style.map(|style| Model { style, disks, is_right }).or(model.take());
    }
    report
}

/// The report on an output that is read as the model was, if that is more to be trusted.
fn read_again(checker: &Checker, text: &[u8], first: &Report, model: &Model) -> Option<Report> {
    let is_short = checker.disks() <= FEW_DISKS;
    let is_in_doubt = match first.verdict {
        Verdict::Unreadable => is_short || model.is_right,
        Verdict::Optimal => is_short && model.is_right,
        _ => is_short,
    };
    let (again, _) =
        is_in_doubt.then(|| checker.judge("", Input::new(text), Some(&model.style)))?;
    // If no move is found, a small case may have a wording of its own.
    let has_moves = again.moves > 0 || again.bad_move.is_some();
    let may_be_only_a_title = first.verdict == Verdict::Unreadable || model.style.has_a_title();
    (has_moves || checker.disks() == 0 && may_be_only_a_title).then_some(again)
}

/// The place of a prompt on the line of the first move: words that every output begins with, and
/// that are not said again.
fn prompt(outputs: &[(&Checker, &[u8])]) -> Range<usize> {
    let [(_, first), .., (largest, last)] = outputs else { return 0..0 };
    let is_shared = |&at: &usize| outputs.iter().all(|(_, text)| text.get(at) == first.get(at));
    let shared = &first[..(0..first.len()).take_while(is_shared).count()];
    let start = shared.rfind_byte(b'\n').map_or(0, |end| end + 1);

    let without_digits = |text: &[u8]| bytes_regex!(r"[0-9]").replace_all(text, b"").into_owned();
    let later = without_digits(&last[shared.len()..]);
    let is_a_prompt = |part: &&[u8]| {
        largest.disks() > FEW_DISKS
            && matches!(part.last(), Some(b'?' | b':'))
            && !later.contains_str(without_digits(part).trim())
    };
    let parts = shared[start..].split_inclusive(|byte| b"?:".contains(byte));
    start..start + parts.take_while(is_a_prompt).map(<[u8]>::len).sum::<usize>()
}
