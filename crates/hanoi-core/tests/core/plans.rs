use std::ops::ControlFlow::Continue;

use hanoi_core::{Board, Move, Peg, Piece, Plan, Position, Rules, Solver, Tower, Window};

use crate::{Recursion, tower};

fn moves_in(plan: &(impl Plan + ?Sized), window: Window) -> Vec<Move> {
    let mut moves = Vec::new();
    let Continue(()) = plan.carry_out(window, &Recursion, &mut moves);
    moves
}

/// Four disks go to peg 2, disk 5 goes to peg 3, and two disks go on to peg 1.
fn pieces() -> [Piece; 3] {
    [
        Piece::Tower(Tower::new(4, Peg::A, Peg::B).unwrap()),
        Piece::Move(Move::new(5, Peg::A, Peg::C)),
        Piece::Tower(Tower::new(2, Peg::B, Peg::A).unwrap()),
    ]
}

#[test]
fn every_window_holds_its_part_of_the_moves() {
    let all = moves_in(&pieces()[..], Window::ALL);
    assert_eq!((all.len(), pieces().length()), (19, 19));
    assert_eq!(all[..16], Recursion.to_vec(tower(5))[..16]);
    for (skip, take) in (0..22).flat_map(|skip| (0..22).map(move |take| (skip, take))) {
        let window = Window { skip: skip as u128, take: take as u128 };
        let expected = Vec::from_iter(all.iter().copied().skip(skip).take(take));
        assert_eq!(moves_in(&pieces()[..], window), expected, "{window:?}");
    }
}

#[test]
fn advancing_leads_where_the_moves_do() {
    let start = Position::tower(3, 5, Peg::A).unwrap();
    let mut board = Board::new(&start, Rules::classic(3).unwrap()).unwrap();
    for (made, next) in (0..).zip(moves_in(&pieces()[..], Window::ALL)) {
        assert_eq!(start.after(&pieces()[..], made), board.position(), "after {made} moves");
        board.play(next).unwrap();
    }
    assert_eq!(start.after(&pieces()[..], u128::MAX), board.position());
    assert_eq!(start.after(&Move::new(1, Peg::A, Peg::B), 0), start);
}

/// Walking there would take centuries.
#[test]
fn a_plan_is_entered_far_from_its_start() {
    let window = Window { skip: (1 << 63) - 1, take: 1 };
    assert_eq!(moves_in(&tower(64), window), [Move::new(64, Peg::A, Peg::C)]);
    let start = Position::tower(3, 64, Peg::A).unwrap();
    assert_eq!(start.after(&tower(64), u64::MAX.into()).tower_peg(), Some(Peg::C));
}

#[test]
fn a_window_is_cut_at_the_multiples_of_a_power_of_two() {
    let parts = |window: Window, bits| {
        Vec::from_iter(window.parts(bits).take(9).map(|part| (part.skip, part.take)))
    };
    assert_eq!(parts(Window { skip: 5, take: 13 }, 2), [(5, 3), (8, 4), (12, 4), (16, 2)]);
    assert_eq!(parts(Window::ALL, 128), [(0, u128::MAX)]);
    assert_eq!(parts(Window::first(0), 2), []);
}
