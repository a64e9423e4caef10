use crate::{assert_refused, run, stdout};

#[test]
fn counts_of_every_kind_of_puzzle() {
    for (flags, count) in [
        ("--from 3//2,1 --to 2,1//3", "5"),
        ("--from '[[3],[],[2,1]]' --to 2,1//3 --solver search", "5"),
        ("3 --from 2 --to b", "0"),
        ("12 --rule adjacent", "531440"),
        ("64 --rule adjacent", "3433683820292512484657849089280"),
        ("8 --rule cyclic --to 2", "2447"),
        ("7 --forbid 1-3", "629"),
        ("7 --forbid a-c,C-A", "2186"),
        ("64 --pegs 4", "18433"),
        ("7 --pegs 4 --rule adjacent", "123"),
        ("--from 4,1/3/2/", "6"),
    ] {
        assert_eq!(stdout(&format!("count {flags}")).trim(), count, "{flags}");
    }
}

#[test]
fn every_format_and_window_serves_every_puzzle() {
    for puzzle in ["--from 3//2,1 --to 2,1//3", "3 --rule cyclic", "5 --pegs 4", "--from 4,1/3/2/"]
    {
        let count: usize = stdout(&format!("count {puzzle}")).trim().parse().unwrap();
        for format in ["text", "pairs", "triples", "jsonl", "{step}"] {
            let solve = format!("solve {puzzle} --format {format}");
            let whole = stdout(&solve);
            assert_eq!(whole.lines().count(), count, "{solve}");
            let window = stdout(&format!("{solve} --skip 2 --take 2 --threads 2"));
            assert!(window.lines().eq(whole.lines().skip(2).take(2)), "{solve}");
        }
        let last_board = stdout(&format!("solve {puzzle} --format board --skip {count}"));
        let boards = stdout(&format!("solve {puzzle} --format board"));
        assert!(boards.ends_with(last_board.split_once('\n').unwrap().1), "{puzzle}");
    }
}

#[test]
fn a_skip_passes_over_more_steps_than_fit_in_64_bits() {
    let solve = "solve 64 --rule adjacent --format csv --skip 3433683820292512484657849089279";
    assert_eq!(stdout(solve), "step,disk,from,to\n3433683820292512484657849089280,1,2,3\n");
}

#[test]
fn a_presumed_answer_says_so() {
    for command in ["count", "solve"] {
        assert!(run(&format!("{command} 6 --pegs 5"), "").stderr.contains("presumed"));
        assert_eq!(run(&format!("{command} 6 --pegs 5 --solver search"), "").stderr, "");
        assert_eq!(run(&format!("{command} 6 --pegs 4"), "").stderr, "");
    }
}

#[test]
fn an_unreachable_goal_is_a_no() {
    for command in ["count 3", "solve 3 --count-first", "count 500"] {
        let run = run(&format!("{command} --forbid 1-3,2-3"), "");
        assert_eq!((run.status, &*run.stdout), (1, ""));
        assert!(run.stderr.contains("cannot be reached"));
    }
}

#[test]
fn explore_reports_the_layers() {
    assert_eq!(
        stdout("explore 3 --pegs 4 --format json"),
        "{\"positions\":64,\"shortest\":5,\"radius\":5,\"width\":30,\"layers\":[1,3,6,12,30,12]}\n"
    );
    assert_eq!(stdout("explore 1 --format csv"), "distance,positions\n0,1\n1,2\n");
    assert!(stdout("explore 2 --forbid 1-3,2-3").contains("the goal cannot be reached"));
}

#[test]
fn senseless_puzzles_are_refused() {
    for (arguments, cause) in [
        ("solve", "how many disks"),
        ("solve 4 --from 3,1/2/", "3 disks and the puzzle has 4"),
        ("count --from 1// --to 2,1//", "2 disks and the puzzle has 1"),
        ("count --from 1// --pegs 4", "3 pegs and the puzzle has 4"),
        ("count 3 --pegs 17", "3 to 16"),
        ("count 3 --forbid 1-4", "no peg 4"),
        ("count 3 --forbid 2-2", "different pegs"),
        ("count 3 --forbid 13", "1-3"),
        ("count 3 --solver gray", "search"),
        ("solve 3 --rule cyclic --solver gray", "leave out --solver"),
        ("solve 3 --pegs 4 --names a,b,c", "4 pegs"),
        ("state 3 1 --pegs 4", "--pegs"),
        ("explore 17 --pegs 4", "17179869184"),
        ("solve 21 --solver search", "3^21"),
        ("count 40 --pegs 4 --rule cyclic", "4^40"),
        ("count 100001 --rule cyclic", "100000"),
    ] {
        assert_refused(arguments, cause);
    }
}
