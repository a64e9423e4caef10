//! A verdict stands only if no other fair reading of the same text overturns it.

use hanoi_notation::human::counted;
use regex::bytes::regex as bytes_regex;

use super::choose::Rival;
use super::error::Unreadable;
use super::input::split_line;
use super::likeness::{Likeness, Resemblance};
use super::pattern::Pattern;
use super::pegs::Pegs;
use super::positions::Positions;
use super::reading::Reading;
use super::sample::Sample;
use super::setting::Setting;
use super::token::{Kind, Line};
use crate::replay::{ParsedMove, Replay};
use crate::report::Verdict;

/// The verdict on some moves, and how many of them are legal.
pub type Score = (Verdict, u64);

pub struct Comparison<'a> {
    pub sample: &'a Sample<'a>,
    pub fresh: &'a Replay<'a>,
    /// Reads the sample with other flags. It returns nothing if that is refused.
    pub try_flags: &'a dyn Fn(&Setting) -> Option<Score>,
}

impl Comparison<'_> {
    /// Refuses if a rival is as likely and disagrees, or is less likely but does better.
    pub fn refuse_if_in_doubt(
        &self,
        usual: &Reading,
        moves: &[ParsedMove],
        rivals: Vec<Rival>,
    ) -> Result<(), Unreadable> {
        let (verdict, legal) = self.score(moves);
        // A few stray lines are no better for being legal: a rival must get at least as far.
        let does_better = |other: Score| {
            other.0 < verdict && (other.0 < Verdict::Unfinished || other.1 >= legal.max(1))
        };
        let refuse = |line: &Line, other: String| {
            let both = format!("{}. {other}", self.explain(usual, moves));
            Err(Unreadable::TwoReadings(self.sample.quote(line), both))
        };
        for Rival { mut reading, line, is_as_likely } in rivals {
            if is_as_likely || verdict != Verdict::Optimal {
                let other = reading.learn_from(self.sample);
                let score = self.score(&other);
                if does_better(score) || is_as_likely && score.0 != verdict {
                    return refuse(&line, self.explain(&reading, &other));
                }
            }
        }
        if verdict.is_fault() && legal < 2 && self.may_be_a_drawing(usual, moves) {
            return Err(Unreadable::DrawnBoards);
        }
        // A failure may come only from leaving lines out. One such line may be a title, but not two.
        if verdict > Verdict::Longer
            && has_words(usual)
            && let [first, _, ..] = &self.unread_lookalikes(usual, moves, legal)[..]
        {
            return Err(Unreadable::BrokenMove(self.sample.quote(first)));
        }
        // The first or the last line may be no move.
        if let (&[first, second, ..], &[.., before, last]) = (moves, moves)
            && verdict != Verdict::Optimal
        {
            let lines = self.sample.lines();
            let edges = [(first, second, &moves[1..]), (last, before, &moves[..moves.len() - 1])];
            for (edge, next, rest) in edges {
                let score = self.score(rest);
                if let Some(line) = lines.iter().find(|line| line.number == edge.line)
                    && edge.line != next.line
                    && does_better(score)
                    && self.may_be_no_move(line, edge, usual)
                {
                    let other = format!("Without that line it is {}", score.0);
                    return refuse(line, other + ": to have that, remove it");
                }
            }
        }
        Ok(())
    }

    /// The lines that were not read as moves or as positions.
    fn unread(&self, moves: &[ParsedMove]) -> Vec<Line> {
        let mut lines = self.sample.lines();
        let mut known = Positions::learn(&lines, self.sample).rows;
        known.extend(moves.iter().map(|parsed| parsed.line));
        lines.retain(|line| !known.contains(&line.number));
        lines
    }

    /// Those of them that are worded like the moves, as far as the first illegal move.
    fn unread_lookalikes(&self, usual: &Reading, moves: &[ParsedMove], legal: u64) -> Vec<Line> {
        let end = moves.get(legal as usize).map_or(u64::MAX, |illegal| illegal.line);
        let resemblance = Resemblance::new(&usual.patterns, &usual.pegs);
        let mut lines = self.unread(moves);
        lines.retain(|line| {
            line.number < end && resemblance.of(&self.sample.text[line.span()]) > Likeness::None
        });
        lines
    }

    /// Some rows of a drawn board look like moves without words, though seldom like legal ones.
    fn may_be_a_drawing(&self, usual: &Reading, moves: &[ParsedMove]) -> bool {
        let is_another_row = |line: &&Line| {
            let is_wide = line.tokens.len() >= self.sample.setting.pegs;
            let text = split_line(&self.sample.text[line.span().start..]).0.trim_ascii_end();
            let shows_an_empty_peg = bytes_regex!(r"\w[\s:=|]+(->\s*)?[-_.]{1,3}$").is_match(text);
            is_wide && !line.has(Kind::Word) && !has_words(usual) || shows_an_empty_peg
        };
        2 * self.unread(moves).iter().filter(is_another_row).count() >= moves.len()
    }

    /// A first or last line such as `3 7` or `3 A C` can repeat the puzzle, and one with more text
    /// after its move can be a remark.
    fn may_be_no_move(&self, line: &Line, edge: ParsedMove, usual: &Reading) -> bool {
        let Setting { pegs, disks, .. } = *self.sample.setting;
        let gives_disks = line.values().next().is_some_and(|value| value.number() == Some(disks));
        let is_an_echo = gives_disks
            && !line.says("disk")
            && (line.span().start == usual.start || edge.seen.to as usize > pegs);
        let text = &self.sample.text[line.span()];
        is_an_echo || line.span().start > usual.start && usual.whole_line(text).is_none()
    }

    fn score(&self, moves: &[ParsedMove]) -> Score {
        let mut replay = self.fresh.clone();
        moves.iter().for_each(|&parsed| replay.on_move(parsed));
        (replay.verdict(), replay.moves)
    }

    /// A reading, its verdict, and flags that give just that reading, if any do.
    fn explain(&self, reading: &Reading, moves: &[ParsedMove]) -> String {
        let (count, how) =
            (counted(moves.len(), "move"), reading.describe(self.sample.setting.pegs));
        let flags = self.flags(reading, moves).map(|flags| format!(": to have that, add {flags}"));
        let verdict = self.score(moves).0;
        format!("Read as {count} ({how}), it is {verdict}{}", flags.unwrap_or_default())
    }

    /// Flags are offered only when they have been tried.
    fn flags(&self, reading: &Reading, moves: &[ParsedMove]) -> Option<String> {
        let setting = Some(self.sample.setting).filter(|setting| setting.offers_flags)?;
        let (template, names) =
            (reading.patterns[0].template(), reading.pegs.names(setting.pegs).join(","));
        let choices =
            [[None, Some(&names)], [Some(&template), None], [Some(&template), Some(&names)]];
        choices.into_iter().find_map(|[template, names]| {
            let mut setting = Setting { offers_flags: false, ..setting.clone() };
            let mut flags = Vec::new();
            if let Some(template) = template {
                setting.pattern = Some(Pattern::new(&template.parse().ok()?).ok()?);
                flags.extend(["--pattern", template]);
            }
            if let Some(names) = names {
                setting.given = Some(Pegs::given(&names.parse().ok()?));
                flags.extend(["--names", names]);
            }
            let works = (self.try_flags)(&setting) == Some(self.score(moves));
            shlex::try_join(flags).ok().filter(|_| works)
        })
    }
}

/// Whether the moves have words or arrows. Bare values resemble too much else.
fn has_words(reading: &Reading) -> bool {
    bytes_regex!(r"\pL{3}|to|->|<-").is_match(&reading.patterns[0].example())
}
