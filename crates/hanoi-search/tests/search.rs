//! The tuned search against the plain one, and against Korf's table.

use hanoi_core::{Board, Peg, Position, Rules};
use hanoi_search::{Error, Search, Survey, plain};
use hanoi_testkit::strategies::{position, seeded};
use proptest::prelude::*;

/// Any pegs, any set of moves, and two positions of up to 2,500 in all.
fn puzzle() -> impl Strategy<Value = (Rules, Position, Position)> {
    prop_oneof![3..=5_usize, 3..=16_usize].prop_flat_map(|pegs| {
        let allowed = prop::collection::vec(prop::bool::weighted(0.7), pegs * pegs);
        let rules = allowed.prop_map(move |allowed| {
            Rules::new(pegs, |from, to| allowed[from.index() * pegs + to.index()]).unwrap()
        });
        (rules, 0..=2500_usize.ilog(pegs) as usize).prop_flat_map(move |(rules, disks)| {
            (Just(rules), position(pegs, disks), position(pegs, disks))
        })
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_tuned_search_equals_the_plain_one((rules, start, goal) in puzzle()) {
        let (mut board, end) = (Board::new(&start, rules)?, Board::new(&goal, rules)?);
        let layers = plain::layers(board.clone());
        let shortest = layers.iter().position(|layer| layer.contains(&end)).map(|d| d as u64);
        let layers = layers.iter().map(|layer| layer.len() as u64).collect();

        let search = Search::new(rules, &start, &goal)?;
        prop_assert_eq!(search.explore()?, Survey { layers, shortest });
        prop_assert_eq!(search.distance()?, shortest);

        let path = search.path()?;
        prop_assert_eq!(path.as_ref().map(|path| path.len() as u64), shortest);
        for &next in path.iter().flatten() {
            board.play(next)?;
        }
        prop_assert_eq!(board == end, path.is_some());
    }
}

fn across<T>(
    pegs: usize,
    disks: usize,
    ask: impl Fn(Search) -> Result<T, Error>,
) -> Result<T, Error> {
    let start = Position::tower(pegs, disks, Peg::A)?;
    let goal = Position::tower(pegs, disks, Peg::new(pegs)?)?;
    ask(Search::new(Rules::classic(pegs)?, &start, &goal)?)
}

#[test]
fn threads_change_nothing() {
    for (pegs, disks) in [(4, 9), (5, 7), (9, 5)] {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| across(pegs, disks, |s| Ok((s.explore()?, s.path()?))).unwrap())
        };
        let (survey, path) = on(1);
        assert_eq!(survey.positions(), pegs.pow(disks as u32) as u64);
        assert_eq!(on(5), (survey, path));
    }
}

fn korf(disks: usize, radius: usize, width: u64) -> Survey {
    let survey = across(4, disks, |search| search.explore()).unwrap();
    assert_eq!((survey.radius(), survey.width()), (radius, width), "{disks} disks");
    assert_eq!(survey.positions(), 4_u64.pow(disks as u32));
    survey
}

#[test]
fn korfs_table() {
    for (disks, radius, width) in
        [(3, 5, 30), (6, 17, 918), (8, 33, 9060), (10, 49, 109_890), (12, 81, 1_174_230)]
    {
        korf(disks, radius, width);
    }
}

#[test]
#[ignore = "visits 1.4 billion positions; run it with --release"]
fn korfs_table_to_15_disks() {
    korf(13, 97, 4_145_196);
    korf(14, 113, 14_368_482);
    let survey = korf(15, 130, 48_286_104);
    assert_eq!((survey.shortest, survey.layers[130]), (Some(129), 588));
}

#[test]
fn a_search_past_the_limit_is_refused() {
    assert_eq!(across(4, 16, |_| Ok(())), Ok(()));
    assert_eq!(across(4, 17, |_| Ok(())), Err(Error::TooLarge { pegs: 4, disks: 17 }));
    assert_eq!(across(16, 1000, |_| Ok(())), Err(Error::TooLarge { pegs: 16, disks: 1000 }));
}
