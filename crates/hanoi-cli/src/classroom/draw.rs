use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hanoi_core::{Move, Plan, Position, Route, Tower, Window};
use hanoi_lecture::draw::{self, Bits, Kind, Width};
use hanoi_notation::{Names, parse_number};
use hanoi_solvers::recursive::Recursive;
use hanoi_solvers::{BigUint, fill};
use hanoi_variants::{Puzzle, Solution};

use crate::args::{NameArgs, PuzzleArgs, admit_presumption_advising, steps};
use crate::{Status, limits, output};

const KINDS: [(&str, Kind); 6] = [
    ("position", Kind::Position),
    ("steps", Kind::Steps),
    ("blocks", Kind::Blocks),
    ("calls", Kind::Calls),
    ("ruler", Kind::Ruler),
    ("graph", Kind::Graph),
];

const BITS: [(&str, Bits); 2] = [("binary", Bits::Binary), ("gray", Bits::Gray)];

/// What proves that a solution is the shortest.
const PROOF: &str = "`hanoi count --solver search`";

/// Draw a figure in SVG, for slides and handouts
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi draw position 8 --step 216 -o position.svg    Up to 20 disks
  hanoi draw steps 3 -o steps.svg                     Up to 10 disks and 31 moves
  hanoi draw blocks 4 -o blocks.svg                   Up to 10 disks
  hanoi draw calls 4 -o calls.svg                     Up to 5 disks
  hanoi draw ruler 4 -o ruler.svg                     Up to 6 disks
  hanoi draw graph 4 --rule adjacent -o graph.svg     Up to 8 disks
  hanoi draw graph --from 3//2,1 --to 2,1//3 -o graph.svg
  hanoi draw steps 3 --width 330 -o phone.svg"
)]
pub struct Args {
    /// What to draw
    #[arg(value_parser = one_of(&KINDS), ignore_case = true)]
    kind: Kind,

    /// The number of disks [default: that of a position]
    #[arg(value_name = "N", value_parser = parse_number)]
    disks: Option<BigUint>,

    /// The file to write [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The most pixels across, from 320 to 4000. The figure wraps to fit [default: 1120]
    #[arg(long, value_name = "PIXELS")]
    width: Option<Width>,

    /// For a position or steps: start after K moves
    #[arg(long, visible_alias = "step", value_name = "K", value_parser = steps)]
    skip: Option<u128>,

    /// For steps: draw at most M moves
    #[arg(long, value_name = "M", value_parser = steps)]
    take: Option<u128>,

    /// For a ruler: show the steps in this code alone [default: in both]
    #[arg(long, value_name = "CODE", value_parser = one_of(&BITS), ignore_case = true)]
    bits: Option<Bits>,

    #[command(flatten)]
    names: NameArgs,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

/// Reads one of the names in a table, and gives its value.
fn one_of<T: Copy + Send + Sync>(table: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.iter().map(|&(name, _)| name)).try_map(|name| {
        let entry = table.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
        entry.map(|&(_, value)| value).ok_or("no such choice")
    })
}

impl Args {
    pub fn run(self) -> Result<Status> {
        if let Some(disks) = self.disks.clone().or(self.puzzle.disks()) {
            self.kind.admit(disks.try_into().unwrap_or(usize::MAX))?;
        }
        self.refuse_senseless_flags()?;
        let puzzle = self.puzzle.build(self.disks.as_ref(), limits::MOVES)?;
        let names = self.names.for_pegs(puzzle.rules().pegs())?.or_letters();
        let width = self.width.unwrap_or_default();
        let figure = match self.kind {
            Kind::Position => draw::position(&self.position(&puzzle)?, &names, width)?,
            Kind::Steps => self.steps(&puzzle, &names, width)?,
            Kind::Blocks => draw::blocks(classic_tower(&puzzle)?, &names, width)?,
            Kind::Calls => draw::calls(classic_tower(&puzzle)?, &names, width)?,
            Kind::Ruler => {
                let tables = self.bits.map_or(vec![Bits::Binary, Bits::Gray], |bits| vec![bits]);
                draw::ruler(classic_tower(&puzzle)?, &tables, width)?
            }
            Kind::Graph => return self.graph(&puzzle, &names, width),
        };
        self.write(figure)
    }

    fn write(&self, figure: String) -> Result<Status> {
        let status = output::result_to(self.output.as_deref(), figure)?;
        let extension = self.output.as_deref().and_then(Path::extension);
        if extension.is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
            output::remark("the figure is SVG, whatever its file is called");
        }
        Ok(status)
    }

    fn refuse_senseless_flags(&self) -> Result<()> {
        let has_boards = matches!(self.kind, Kind::Position | Kind::Steps);
        ensure!(
            self.skip.is_none() || has_boards,
            "only a position or steps can start later: leave out --skip"
        );
        ensure!(
            self.take.is_none() || self.kind == Kind::Steps,
            "only steps can end early: leave out --take"
        );
        ensure!(
            self.names.names.is_none() || self.kind != Kind::Ruler,
            "a ruler shows no pegs: leave out --names"
        );
        ensure!(
            self.bits.is_none() || self.kind == Kind::Ruler,
            "only a ruler shows bits: leave out --bits"
        );
        Ok(())
    }

    fn position(&self, puzzle: &Puzzle) -> Result<Position> {
        let Some(moves) = self.skip else { return Ok(puzzle.start()?) };
        let solution = solution_reaching(moves, puzzle)?;
        admit_presumption_advising(puzzle, PROOF);
        Ok(puzzle.start()?.after(&solution, moves))
    }

    fn steps(&self, puzzle: &Puzzle, names: &Names, width: Width) -> Result<String> {
        let window = Window { skip: self.skip.unwrap_or(0), take: self.take.unwrap_or(u128::MAX) };
        let solution = solution_reaching(window.skip, puzzle)?;
        let figure = draw::steps(&solution, window, &puzzle.start()?, names, width)?;
        admit_presumption_advising(puzzle, PROOF);
        Ok(figure)
    }

    /// The graph is drawn even if the goal cannot be reached, since it shows why.
    fn graph(&self, puzzle: &Puzzle, names: &Names, width: Width) -> Result<Status> {
        let rules = puzzle.rules();
        ensure!(rules.pegs() == 3, draw::Error::Pegs(rules.pegs()));
        let path = puzzle.solve().map(|solution| {
            let mut path = vec![Move::BLANK; solution.length() as usize];
            fill(&Recursive, &solution, 0, &mut path);
            path
        });
        if let Ok(_) | Err(hanoi_variants::Error::Unreachable) = path {
            let ends = [&puzzle.start()?, &puzzle.goal()?];
            self.write(draw::graph(rules, ends, path.as_deref().ok(), names, width)?)?;
        }
        Ok(path.map(|_| Status::Done)?)
    }
}

/// The solution, if it has such a step.
fn solution_reaching(step: u128, puzzle: &Puzzle) -> Result<Solution> {
    let solution = puzzle.solve_watched(&output::progress("Searching"))?;
    let last = solution.length();
    ensure!(step <= last, "that step is past the end: the last step is {last}");
    Ok(solution)
}

fn classic_tower(puzzle: &Puzzle) -> Result<Tower> {
    match (puzzle.start()?.tower_peg(), puzzle.goal()?.tower_peg(), puzzle.rules()) {
        (Some(from), Some(to), rules) if rules.pegs() == 3 && rules.is_classic() => {
            Ok(Tower::along(puzzle.disks(), Route::new(from, to)?)?)
        }
        _ => bail!(
            "this figure is of a classic tower: leave out --pegs, --rule, --forbid and positions"
        ),
    }
}
