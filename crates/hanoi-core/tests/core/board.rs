use hanoi_core::{Board, Error, Illegal, Move, Peg, Position, Rules, Solver};

use crate::{Recursion, peg, position, tower};

const A: Peg = Peg::A;
const B: Peg = Peg::B;
const C: Peg = Peg::C;

fn pairs(rules: Rules) -> Vec<(usize, usize)> {
    rules.pairs().map(|(from, to)| (from.number(), to.number())).collect()
}

#[test]
fn each_rule_allows_its_own_pairs_of_pegs() {
    let [classic, adjacent, cyclic] = Rules::NAMED.map(|rule| (rule.on_pegs)(3).unwrap());
    assert_eq!(pairs(classic), [(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)]);
    assert_eq!(pairs(adjacent), [(1, 2), (2, 1), (2, 3), (3, 2)]);
    assert_eq!(pairs(cyclic), [(1, 2), (2, 3), (3, 1)]);
    assert_eq!(pairs(cyclic.reversed()), [(1, 3), (2, 1), (3, 2)]);
    assert_eq!(classic.reversed(), classic);
    assert!(Rules::classic(4).unwrap().is_classic() && !adjacent.is_classic());
}

#[test]
fn forbidding_a_move_leaves_the_way_back() {
    let classic = Rules::classic(3).unwrap();
    assert_eq!(pairs(classic.forbid(A, C).unwrap()), [(1, 2), (2, 1), (2, 3), (3, 1), (3, 2)]);
    assert_eq!(classic.forbid(A, A), Err(Error::SamePeg(A)));
    assert_eq!(classic.forbid(A, peg(4)), Err(Error::NoSuchPeg { number: 4, pegs: 3 }));
}

#[test]
fn a_solution_takes_the_tower_to_its_goal() {
    let start = Position::tower(3, 5, A).unwrap();
    let mut board = Board::new(&start, Rules::classic(3).unwrap()).unwrap();
    Recursion.for_each(tower(5), |next| board.play(next).unwrap());
    assert_eq!(board.position(), Position::tower(3, 5, C).unwrap());
    assert_eq!([A, B, C].map(|peg| board.top(peg)), [None, None, Some(1)]);
}

#[test]
fn an_illegal_move_is_refused_with_its_rule_and_changes_nothing() {
    let start = position([&[3, 1], &[2], &[], &[4]]);
    let (d, e) = (peg(4), peg(5));
    let rules = Rules::classic(4).and_then(|rules| rules.forbid(A, d)?.forbid(B, C)).unwrap();
    let mut board = Board::new(&start, rules).unwrap();
    for (disk, from, to, rule) in [
        (1, A, e, Illegal::NoSuchPeg(e)),
        (1, A, A, Illegal::SamePeg),
        (1, C, A, Illegal::EmptyPeg(C)),
        (3, A, C, Illegal::NotOnTop { peg: A, top: 1, named: 3 }),
        (2, B, A, Illegal::LargerOnSmaller { upper: 2, lower: 1 }),
        (1, A, d, Illegal::Forbidden { from: A, to: d }),
        (2, B, C, Illegal::Forbidden { from: B, to: C }),
    ] {
        assert_eq!(board.play(Move::new(disk, from, to)), Err(rule));
        assert_eq!(board.position(), start);
    }
}

#[test]
fn the_neighbours_are_one_legal_move_away() {
    let board = Board::new(&position([&[3, 1], &[2], &[]]), Rules::classic(3).unwrap()).unwrap();
    let moves = [Move::new(1, A, B), Move::new(1, A, C), Move::new(2, B, C)];
    assert_eq!(Vec::from_iter(board.legal_moves()), moves);
    let neighbours = Vec::from_iter(board.neighbours().map(|next| next.position().to_string()));
    assert_eq!(neighbours, ["3/2,1/", "3/2/1", "3,1//2"]);
}

#[test]
fn a_board_refuses_a_position_that_it_cannot_hold() {
    let board = |pegs, disks| Board::new(&Position::tower(pegs, disks, A)?, Rules::classic(3)?);
    assert_eq!(board(3, 65), Err(Error::TooManyDisks { disks: 65, limit: 64 }));
    assert_eq!(board(4, 1), Err(Error::PegMismatch { found: 4, expected: 3 }));
}
