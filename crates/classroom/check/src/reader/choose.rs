//! Which wordings are moves? The rules here give the usual reading of a sample, and its rivals.

use std::ops::Range;

use super::columns::{Style, Wording};
use super::pegs::Pegs;
use super::reading::{Placement, Reading};
use super::rivals::Rival;
use super::token::{Company, Kind, Line};
use super::words::{ASKING, LINKING, NEGATION, WHOLE_TOWER, is_in};
use super::{Sample, Unreadable};

/// The most wordings, and ways to read one's columns, that are tried as rivals.
const RIVAL_LIMIT: usize = 32;

/// The wordings of the moves, the commonest first, and then those of the other lines.
pub fn sort_out(wordings: &[Wording]) -> Option<(Vec<&Wording>, Vec<&Wording>)> {
    let candidates = || wordings.iter().filter(|wording| !is_title(wording));
    let commonest = candidates().max_by_key(|w| (w.lines.len(), w.style, w.names_a_disk))?;
    // Boards and traces between the moves may have more lines than the moves themselves.
    let leader = candidates()
        .filter(|wording| wording.lines.len() > 1 && is_among(wording, commonest))
        .max_by_key(|wording| (!is_remark(wording), wording.style, wording.lines.len()))
        .unwrap_or(commonest);
    let others = wordings.iter().filter(|other| other.start != leader.start);
    let (joined, left_out): (Vec<_>, _) = others.partition(|other| joins(other, leader));
    Some(([vec![leader], joined].concat(), left_out))
}

/// The usual reading of the moves, and its rivals.
pub fn readings(
    moves: &[&Wording],
    left_out: &[&Wording],
    sample: &Sample,
) -> Result<(Reading, Vec<Rival>), Unreadable> {
    let leader = moves[0];
    let (usual, mut rivals) = Rival::split(compile(moves, 0, sample)?, &leader.lines[0]);
    let mut offer = |wordings: &[&Wording], choice, parting: &Wording, is_as_likely| {
        let reading = compile(wordings, choice, sample).into_iter().flatten().next();
        let line = parting.lines[0].clone();
        rivals.extend(reading.map(|reading| Rival { reading, line, is_as_likely }));
    };
    // The columns may mean something else.
    for choice in 1..leader.roles.len().min(RIVAL_LIMIT) {
        offer(moves, choice, leader, false);
    }
    // One wording may echo the other. A base case's own wording makes every other move.
    for &other in moves[1..].iter().take(RIVAL_LIMIT) {
        if !take_turns(leader, other) {
            offer(&[leader], 0, other, false);
            offer(&[other], 0, other, false);
        }
    }
    // Lines that were left out may be moves too.
    let in_doubt = Vec::from_iter(left_out.iter().copied().filter(|other| may_join(other, moves)));
    for others in in_doubt.chunks(1).take(RIVAL_LIMIT).chain(in_doubt.chunks(usize::MAX)) {
        offer(&[moves, others].concat(), 0, others[0], false);
    }
    // Or they may be the moves, or a second list of them.
    for &other in left_out.iter().filter(|other| !is_title(other)).take(RIVAL_LIMIT) {
        let is_apart =
            other.lines.len() > 2 && other.style >= leader.style && !is_among(other, leader);
        if leader.lines.len() == 1 || other.lines.len() > 1 {
            offer(&[other], 0, other, !is_remark(other) && (leader.lines.len() == 1 || is_apart));
        }
    }
    Ok((usual, rivals))
}

/// Another wording holds moves too if it is regular among the commonest, or only adds a word such
/// as "finally". So a line at the edge with a wording of its own is no move.
fn joins(other: &Wording, leader: &Wording) -> bool {
    let (line, model) = (&other.lines[0], &leader.lines[0]);
    let is_of_a_kind =
        peg_kind(other) == peg_kind(leader) && other.style >= leader.style.max(Style::Worded);
    let is_regular = other.lines.len() > 1
        || leader.lines.len() == 2
        || line.shape().starts_with(&model.shape());
    let is_linked =
        line.says(LINKING) && line.shape_without(LINKING) == model.shape_without(LINKING);
    is_of_a_kind
        && is_remark(other) <= is_remark(leader)
        && (is_linked
            || line.company == Company::OtherMoves
            || is_regular && is_among(other, leader))
}

/// Whether a wording that is left out could hold moves after all.
fn may_join(other: &Wording, moves: &[&Wording]) -> bool {
    let (line, leader) = (&other.lines[0], moves[0]);
    let holds_a_move = moves.iter().map(|wording| wording.lines[0].shape()).any(|shape| {
        line.shape().starts_with(&shape)
            || other.start < leader.start && line.shape().ends_with(&shape)
    });
    let is_like_a_move = is_among(other, leader)
        || other.names_a_disk
        || line.says(LINKING)
        || line.shape_without("") == leader.lines[0].shape_without("");
    peg_kind(other) == peg_kind(leader) && (holds_a_move || is_like_a_move && !is_title(other))
}

/// The readings of some wordings together: one for each way to understand their labels.
fn compile(
    wordings: &[&Wording],
    choice: usize,
    sample: &Sample,
) -> Result<Vec<Reading>, Unreadable> {
    let (mut labels, mut patterns, mut placement) = (Vec::new(), Vec::new(), Placement::WholeLine);
    for wording in wordings {
        let roles = *wording.roles.get(choice).unwrap_or(&wording.roles[0]);
        patterns.push(wording.compile(roles, sample.text));
        for line in &wording.lines {
            labels.extend([roles.from, roles.to].map(|at| &line.tokens[at].word[..]));
            placement =
                if line.company == Company::OtherMoves { Placement::InARow } else { placement };
        }
    }
    let start = wordings.iter().map(|wording| wording.start).min().unwrap_or(0);
    let reading = |pegs| Reading::new(patterns.clone(), placement, pegs, start, sample.setting);
    Ok(Pegs::explaining(&labels, sample.setting)?.into_iter().map(reading).collect())
}

/// Whether a line of one wording stands between the first and the last line of the other.
fn is_among(one: &Wording, other: &Wording) -> bool {
    let extent: Range<_> = other.start..other.lines[other.lines.len() - 1].span().start;
    one.lines.iter().any(|line| extent.contains(&line.span().start))
}

/// Whether the lines of two wordings alternate, from one of the first to one of the first.
fn take_turns(one: &Wording, other: &Wording) -> bool {
    let is_between =
        |(two, line): (&[Line], &Line)| (two[0].number..two[1].number).contains(&line.number);
    one.lines.len() == other.lines.len() + 1
        && one.lines.windows(2).zip(&other.lines).all(is_between)
}

fn peg_kind(wording: &Wording) -> Kind {
    wording.lines[0].tokens[wording.roles[0].from].kind
}

fn is_title(wording: &Wording) -> bool {
    let (tokens, roles) = (&wording.lines[0].tokens, wording.roles[0]);
    let after = &tokens[roles.from.max(roles.to) + 1..];
    let ends_in_a_colon = after.last().is_some_and(|last| last.word == ":")
        && after.iter().filter(|t| t.is_value()).count() < 2;
    wording.lines.len() == 1 && (ends_in_a_colon || is_remark(wording))
}

/// Whether a wording, apart from a prompt, is about a whole tower or a move that was not made.
fn is_remark(wording: &Wording) -> bool {
    let (line, roles) = (&wording.lines[0], wording.roles[0]);
    let before_pegs = &line.tokens[..roles.from.min(roles.to)];
    let prompt = before_pegs.iter().rposition(|token| is_in(": ? >", &token.word));
    let said = &line.tokens[prompt.filter(|_| line.says(ASKING)).unwrap_or(0)..];
    said.iter().any(|token| is_in(WHOLE_TOWER, &token.word) || is_in(NEGATION, &token.word))
}
