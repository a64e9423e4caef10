use anyhow::Result;
use hanoi_notation::human::{counted, grouped};
use hanoi_notation::parse_number;
use hanoi_search::{Packing, Search, Survey};
use hanoi_solvers::BigUint;

use crate::args::{Format, PuzzleArgs};
use crate::{Status, limits, output};

/// Visit every position, and report the shape of their graph
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  hanoi explore 6 --pegs 4
  hanoi explore 5 --rule cyclic --format csv
  hanoi explore 15 --pegs 4        A billion positions, and Korf's surprise"
)]
pub struct Args {
    /// The number of disks; there may be up to 4^16 positions [default: that of a position]
    #[arg(value_name = "N", value_parser = parse_number)]
    disks: Option<BigUint>,

    /// The form of the report
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let puzzle = self.puzzle.build(self.disks.as_ref(), limits::COUNT)?;
        let all = Packing::new(puzzle.rules(), puzzle.disks())?.size();
        let (start, goal) = (puzzle.start()?, puzzle.goal()?);
        let search = Search::new(puzzle.rules(), &start, &goal)?;
        let survey = search.watched(&output::progress("Searching")).explore()?;
        output::result(match self.format {
            Format::Text => text(&survey, all),
            Format::Json => json(&survey),
            Format::Csv => csv(&survey),
        })
    }
}

fn text(survey: &Survey, all: u64) -> String {
    let mut positions = grouped(survey.positions());
    if survey.positions() < all {
        positions += &format!(" of {}; the others cannot be reached", grouped(all));
    }
    format!(
        "Positions:  {positions}\nShortest:   {}\nRadius:     {}, with {} in the last layer\n\
         Width:      {} in the widest layer\n\n{}",
        survey.shortest.map_or("the goal cannot be reached".into(), |d| counted(d, "move")),
        counted(survey.radius(), "move"),
        counted(survey.layers[survey.radius()], "position"),
        counted(survey.width(), "position"),
        hanoi_notation::histogram(&survey.layers),
    )
}

fn json(survey: &Survey) -> String {
    let report = serde_json::json!({
        "positions": survey.positions(),
        "shortest": survey.shortest,
        "radius": survey.radius(),
        "width": survey.width(),
        "layers": survey.layers,
    });
    format!("{report}\n")
}

fn csv(survey: &Survey) -> String {
    let rows = survey.layers.iter().enumerate().map(|(distance, n)| format!("{distance},{n}\n"));
    ["distance,positions\n".to_owned()].into_iter().chain(rows).collect()
}
