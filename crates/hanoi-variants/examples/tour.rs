//! A tour of the library: `docs/library.md` is the guide.

use std::ops::ControlFlow::{Break, Continue};

use hanoi_notation::{Format, Names, Spelling, parse_position, write_moves};
use hanoi_solvers::{Algorithm, Move, Peg, Rules, Solver, Tower, Window, fill, parallel};
use hanoi_variants::Puzzle;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tower = Tower::new(3, Peg::A, Peg::B)?;
    Algorithm::Recursive.for_each(tower, |next| println!("{next}"));

    // Break to stop early.
    let is_largest = |next: Move| if next.disk() == 3 { Break(next) } else { Continue(()) };
    let largest = Algorithm::Gray.solve(tower, is_largest);
    assert_eq!(largest, Break(Move::new(3, Peg::A, Peg::B)));

    let legend = Tower::classic(64)?;
    let mut moves = vec![Move::BLANK; 1 << 20];
    fill(&Algorithm::Tiled, &legend, 1_000_000_000, &mut moves);
    println!("After a billion moves comes {}", moves[0]);
    parallel::fill(&Algorithm::Iterative, &legend, 1 << 63, &mut moves);
    println!("After half of them comes {}", moves[0]);

    let start = parse_position("4,1/3/2/")?;
    let puzzle = Puzzle::new(Rules::classic(4)?, 4, start, Peg::new(4)?)?;
    assert_eq!(puzzle.count()?, 6_u8.into());

    let (solution, spelling) = (puzzle.solve()?, Spelling::new(&Format::Text, &Names::default()));
    write_moves(&Algorithm::Tiled, &solution, Window::ALL, &spelling, &mut std::io::stdout())?;
    Ok(())
}

#[test]
fn the_tour_runs() {
    main().unwrap();
}
