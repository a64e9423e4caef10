use hanoi_check::{Pattern, Verdict};
use hanoi_core::{Board, Window};
use hanoi_notation::{Format, Names, Spelling, write_moves};
use hanoi_testkit::strategies::{peg, position, route, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::*;

fn puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![3 => Just(3_usize), 2 => 4..=5_usize, 1 => 6..=16_usize].prop_flat_map(|pegs| {
        let rules = select(vec![Rules::classic(pegs), Rules::adjacent(pegs), Rules::cyclic(pegs)]);
        (rules, 0..=1000_usize.ilog(pegs) as usize).prop_flat_map(move |(rules, disks)| {
            let rules = rules.unwrap();
            let towers = route(pegs).prop_map(move |r| Puzzle::new(rules, disks, r.from(), r.to()));
            let any = (position(pegs, disks), position(pegs, disks))
                .prop_map(move |(a, b)| Puzzle::new(rules, disks, a, b));
            prop_oneof![towers, any].prop_map(Result::unwrap)
        })
    })
}

fn format() -> impl Strategy<Value = Format> {
    select(&Format::NAMES[..]).prop_map(|name| name.parse().unwrap())
}

/// The fields in any order, parted by text that cannot be taken for a part of one.
fn template() -> impl Strategy<Value = Format> {
    let fields = Just(vec!["{from}", "{to}", "{disk}", "{step}"]).prop_shuffle();
    let text = select(&[" ", "|", ", ", " -> ", ".", "-", " peg ", "\t", " (*) ", "ü", "}}{{"][..]);
    (fields, prop::array::uniform4(text)).prop_map(|(fields, texts)| {
        fields
            .iter()
            .zip(texts)
            .flat_map(|(field, text)| [*field, text])
            .collect::<String>()
            .parse()
            .unwrap()
    })
}

fn names(pegs: usize) -> impl Strategy<Value = Names> {
    let lists = [
        "rojo,verde,azul",
        "C,B,A",
        "3,1,2",
        "0,1,2",
        "=x,y y,\"z\"",
        "甲,乙,丙",
        "right,left,from",
    ];
    let fitting =
        select(lists.to_vec()).prop_map(move |list| list.parse::<Names>().unwrap().for_pegs(pegs));
    prop_oneof![Just(Names::default()), fitting.prop_map(Result::unwrap_or_default)]
}

fn written(moves: &[Move], format: &Format, names: &Names) -> Vec<u8> {
    let mut text = format.header().as_bytes().to_vec();
    write_moves(&Algorithm::Tiled, moves, Window::ALL, &Spelling::new(format, names), &mut text)
        .unwrap();
    text
}

/// A solution with one move changed, dropped or added.
fn damaged(disks: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = (Puzzle, Vec<Move>)> {
    (3..=4_usize, disks).prop_flat_map(|(pegs, disks)| {
        let other =
            (1..=disks as u8, peg(pegs), peg(pegs)).prop_map(|(d, f, t)| Move::new(d, f, t));
        (any::<Index>(), other, 0..3).prop_map(move |(place, other, how)| {
            let (puzzle, mut moves) = (tower(pegs, disks), solution(&tower(pegs, disks)));
            let place = place.index(moves.len());
            match how {
                0 => moves[place] = other,
                1 => _ = moves.remove(place),
                _ => moves.insert(place, other),
            }
            (puzzle, moves)
        })
    })
}

/// The verdict of a replay that shares nothing with the checker but the board.
fn is_optimal(puzzle: &Puzzle, moves: &[Move], names_disks: bool) -> bool {
    let mut board = Board::new(&puzzle.start().unwrap(), puzzle.rules()).unwrap();
    let is_legal = moves.iter().all(|&next| {
        let top = board.legal_move(next.from(), next.to());
        top.is_ok_and(|top| board.play(if names_disks { next } else { top }).is_ok())
    });
    is_legal
        && board.position() == puzzle.goal().unwrap()
        && puzzle.count() == Ok(moves.len().into())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_format_reads_back(
        (puzzle, names) in puzzle().prop_flat_map(|p| (Just(p.clone()), names(p.rules().pegs()))),
        format in format(),
    ) {
        let text = written(&solution(&puzzle), &format, &names);
        let report = checker(&puzzle).reading(names, None).check("test", Input::new(&text[..]));
        prop_assert_eq!(report.verdict, Verdict::Optimal, "{}", report.message);
    }

    #[test]
    fn every_template_reads_back_as_a_pattern(
        (puzzle, names) in puzzle().prop_flat_map(|p| (Just(p.clone()), names(p.rules().pegs()))),
        format in template(),
    ) {
        let text = written(&solution(&puzzle), &format, &names);
        let pattern = Pattern::new(&format.template())?;
        let report = checker(&puzzle).reading(names, Some(pattern)).check("test", Input::new(&text[..]));
        prop_assert_eq!(report.verdict, Verdict::Optimal, "{}", report.message);
    }

    #[test]
    fn damage_is_optimal_only_if_a_replay_agrees((puzzle, moves) in damaged(1..=5), format in format()) {
        let report = check(&puzzle, written(&moves, &format, &Names::default()));
        let expected = is_optimal(&puzzle, &moves, format != Format::Pairs);
        prop_assert_eq!(report.verdict == Verdict::Optimal, expected, "{}", report.message);
    }

    #[test]
    fn random_damage_gets_no_diagnosis((puzzle, moves) in damaged(3..=7), format in format()) {
        prop_assert_eq!(check(&puzzle, written(&moves, &format, &Names::default())).diagnoses, []);
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes: Vec<u8>, scraps in "(moves = \\[|[0-4A-Da\\[\\](),;:# \r\n>é柱-]|from |to |disk ){0,60}") {
        for input in [&bytes[..], scraps.as_bytes()] {
            let report = check(&tower(3, 5), input);
            prop_assert!(report.verdict != Verdict::Optimal && !report.text().contains('\x1b'));
        }
    }
}
