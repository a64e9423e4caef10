use anyhow::{Context, Result};
use hanoi_core::{NamedRule, Peg, Position, Rules};
use hanoi_notation::{parse_peg, parse_position};
use hanoi_solvers::BigUint;
use hanoi_variants::{Place, Puzzle};

use super::choices::{Choices, named};
use crate::limits::{self, Limit};
use crate::output;

/// The flags that say which puzzle is meant.
#[derive(clap::Args)]
#[command(next_help_heading = "The puzzle")]
pub struct PuzzleArgs {
    /// Where the disks start: a peg (1 or A) or a position (3,1/2/) [default: the first peg]
    #[arg(long, value_name = "PLACE", value_parser = place)]
    from: Option<Typed>,

    /// Where the disks end [default: the last peg]
    #[arg(long, value_name = "PLACE", value_parser = place)]
    to: Option<Typed>,

    /// The number of pegs, from 3 to 16 [default: 3, or those of a position]
    #[arg(long, value_name = "P", value_parser = pegs)]
    pegs: Option<usize>,

    /// Between which pegs a disk may move
    #[arg(long, default_value = "classic", value_parser = Choices::new(rule, Rules::NAMED.map(|rule| rule.name)))]
    rule: NamedRule,

    /// Single moves to take away from the rule, as in 1-3,2-1
    #[arg(long, value_name = "MOVES", value_delimiter = ',', value_parser = pair)]
    forbid: Vec<(Peg, Peg)>,
}

/// A peg or a position, as it was typed.
#[derive(Clone)]
enum Typed {
    Place(Place),
    /// A peg letter for each disk, which does not say how many pegs there are.
    Letters(Position),
}

impl Typed {
    fn position(&self) -> Option<&Position> {
        match self {
            Self::Place(Place::Position(position)) | Self::Letters(position) => Some(position),
            Self::Place(_) => None,
        }
    }

    fn on(&self, pegs: usize) -> Result<Place> {
        Ok(match self {
            Self::Place(place) => place.clone(),
            Self::Letters(position) => Position::new(pegs, position.peg_of().to_vec())?.into(),
        })
    }
}

fn place(text: &str) -> Result<Typed> {
    let position = || parse_position(text).map_err(limits::explain);
    Ok(if text.contains(['/', '[', ',']) {
        Typed::Place(position()?.into())
    } else if text.trim().len() > 1 && parse_position(text).is_ok() {
        Typed::Letters(position()?)
    } else {
        Typed::Place(parse_peg(text)?.into())
    })
}

fn pegs(text: &str) -> Result<usize> {
    let pegs = text.parse().ok().filter(|&pegs| Rules::classic(pegs).is_ok());
    pegs.context("give a whole number from 3 to 16")
}

fn rule(name: &str) -> Result<NamedRule> {
    named(name, Rules::NAMED, |rule| rule.name)
}

fn pair(text: &str) -> Result<(Peg, Peg)> {
    let (from, to) = text.split_once('-').context("give two pegs with a dash, as in 1-3")?;
    Ok((parse_peg(from)?, parse_peg(to.trim_start_matches('>'))?))
}

impl PuzzleArgs {
    /// Whether no flag sets the puzzle apart from the classic one.
    pub fn is_plain(&self) -> bool {
        let has_places = self.from.is_some() || self.to.is_some() || self.pegs.is_some();
        !has_places && self.rule.name == "classic" && self.forbid.is_empty()
    }

    /// The number of disks, if a position gives it.
    pub fn disks(&self) -> Option<BigUint> {
        self.positions().next().map(|position| position.disks().into())
    }

    pub fn build(&self, disks: Option<&BigUint>, limit: Limit) -> Result<Puzzle> {
        let disks = disks.cloned().or(self.disks());
        let disks = disks.context("how many disks? Give N, or a position with --from or --to")?;
        let pegs = self.pegs.or(self.positions().map(Position::pegs).max()).unwrap_or(3);

        let mut rules = (self.rule.on_pegs)(pegs)?;
        for &(from, to) in &self.forbid {
            rules = rules.forbid(from, to).context("--forbid")?;
        }
        let start = self.from.as_ref().map_or(Ok(Peg::A.into()), |from| from.on(pegs))?;
        let goal = self.to.as_ref().map_or(Ok(Peg::new(pegs)?.into()), |to| to.on(pegs))?;
        Ok(Puzzle::new(rules, limit.admit(&disks)?, start, goal)?)
    }

    fn positions(&self) -> impl Iterator<Item = &Position> {
        self.from.iter().chain(&self.to).filter_map(Typed::position)
    }
}

/// Says so if a puzzle's answer is not proved to be the shortest.
pub fn admit_presumption(puzzle: &Puzzle) {
    admit_presumption_advising(puzzle, "--solver search");
}

/// The same, for a command that has no `--solver` and must name another way to a proof.
pub fn admit_presumption_advising(puzzle: &Puzzle, proof: &str) {
    if puzzle.is_presumed() {
        output::remark(format_args!(
            "on five pegs or more, this is presumed optimal, not proved; {proof} proves a small case"
        ));
    }
}
