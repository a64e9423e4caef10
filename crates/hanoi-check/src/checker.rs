use hanoi_core::{Board, Position};
use hanoi_notation::Names;
use hanoi_reader::{Input, Outcome, Pattern, Setting, read};
use hanoi_search::Progress;
use hanoi_variants::Puzzle;

use crate::diagnosis::Evidence;
use crate::oracle::Oracle;
use crate::replay::{Replay, Stray};
use crate::{Report, Verdict, explain};

/// Grades lists of moves for one puzzle.
pub struct Checker {
    oracle: Oracle,
    board: Board,
    setting: Setting,
    allows_longer: bool,
}

impl Checker {
    /// Works out the puzzle's minimum, which may take a search.
    pub fn new(puzzle: Puzzle, progress: Progress) -> Result<Self, hanoi_variants::Error> {
        let (start, goal, rules) = (puzzle.start()?, puzzle.goal()?, puzzle.rules());
        let board = Board::new(&start, rules)?;
        let setting =
            Setting::new(rules.pegs(), puzzle.disks(), start.tower_peg(), goal.tower_peg());
        Ok(Self { oracle: Oracle::new(puzzle, progress)?, board, setting, allows_longer: false })
    }

    /// Gives the names of the pegs and the wording of a move, where only the user knows them.
    pub fn reading(mut self, names: Names, pattern: Option<Pattern>) -> Self {
        (self.setting.names, self.setting.pattern) = (names, pattern);
        self
    }

    /// Says that any solution will do. One whose minimum cannot be computed is then `longer`, in
    /// place of getting no verdict.
    pub fn allowing_longer(self, allows_longer: bool) -> Self {
        Self { allows_longer, ..self }
    }

    /// Grades one input.
    pub fn check(&self, file: &str, input: Input) -> Report {
        let new_replay = || Replay::new(&self.oracle, self.board.clone());
        let Outcome { listener: mut replay, reading, is_complete } =
            read(input, &self.setting, new_replay);
        let mut report =
            Report { moves: replay.moves, reading, ..self.unreadable(file, String::new()) };
        let position = replay.board.position();

        if let Some((claim, offence)) = replay.offence {
            report.verdict = Verdict::Illegal;
            (report.bad_move, report.line) = (Some(replay.moves + 1), Some(claim.line));
            report.message =
                explain::illegal(&self.oracle, &position, replay.moves, claim, offence);
            report.position = Some(position);
        } else if replay.is_endless() {
            report.message = explain::endless();
        } else if let Err(error) = &is_complete {
            (report.line, report.message) = (error.line(), explain::sentence(error));
        } else {
            report.verdict = self.verdict(&position, replay.moves);
            let stray = if report.verdict.is_fault() { replay.stray() } else { Stray::NoneSoFar };
            if let Stray::At { step, .. } = stray {
                report.first_wasted = Some(step);
            }
            report.message =
                explain::legal(&self.oracle, report.verdict, &position, replay.moves, stray);
            report.position = (position != self.oracle.goal).then_some(position);
        }

        if report.verdict.is_fault() {
            let (claims, heard) = (&replay.evidence[..], replay.heard);
            let evidence = Evidence { claims, heard, is_complete: is_complete == Ok(true) };
            report.diagnosis = evidence.diagnose(&self.oracle);
            report.message.extend(report.diagnosis.map(|diagnosis| format!(" {diagnosis}")));
        }
        report
    }

    /// The verdict on moves that are all legal.
    fn verdict(&self, position: &Position, made: u64) -> Verdict {
        let Oracle { start, goal, minimum, .. } = &self.oracle;
        let elsewhere = position.tower_peg().filter(|_| position != start);
        match minimum.moves() {
            _ if position != goal && elsewhere.is_some() => Verdict::WrongPeg,
            _ if position != goal => Verdict::Unfinished,
            Some(minimum) if u128::from(made) <= minimum => Verdict::Optimal,
            None if !self.allows_longer => Verdict::Unreadable,
            _ => Verdict::Longer,
        }
    }

    /// The report on an input that gave no moves.
    pub(crate) fn unreadable(&self, file: &str, message: String) -> Report {
        Report {
            file: file.to_owned(),
            verdict: Verdict::Unreadable,
            moves: 0,
            minimum: self.oracle.minimum.moves(),
            bad_move: None,
            line: None,
            first_wasted: None,
            reading: "nothing read".to_owned(),
            message,
            diagnosis: None,
            position: None,
        }
    }
}
