//! What a report says about memory and about noise.

use hanoi_compare::{Consumer, ExternalRace, Machine, Measurement, Memory, Report, Samples};
use hanoi_solvers::prelude::*;

#[test]
#[cfg(feature = "count-heap")]
fn memory_is_that_of_the_whole_run() {
    fn hoard(n: u8, from: Peg, to: Peg, spare: Peg, move_disk: &mut impl FnMut(Move)) {
        let mut moves = Vec::with_capacity(steps(n) as usize);
        hanoi_solvers::gray::plain::move_tower(n, from, to, spare, &mut |next| moves.push(next));
        moves.into_iter().for_each(move_disk);
    }
    plain_solver!(Hoard, "hoard", hoard);
    let heap = Memory::of(&Hoard, Tower::classic(20).unwrap()).heap;
    assert!(heap >= Some(2 * steps(20)), "{heap:?}");
}

/// A report on one solver, from its rounds on one thread and on two.
fn report(disks: usize, rounds: [[f64; 5]; 2]) -> Report {
    let memory = Some(Memory { stack: 1600, heap: Some(8 << 20), is_bulk: false });
    let measurement = |(threads, rounds): (usize, [f64; 5])| {
        let samples = Samples(rounds.to_vec());
        Measurement {
            solver: "mine".into(),
            threads,
            ns_per_move: samples.median(),
            samples,
            memory,
        }
    };
    Report {
        tower: Tower::classic(disks).unwrap(),
        language: "Rust".into(),
        machine: Machine::current(),
        is_debug_build: false,
        consumer: Consumer::Checksum,
        rounds: 5,
        results: (1..).zip(rounds).map(measurement).collect(),
        floor: None,
    }
}

#[test]
fn scattered_or_impossible_figures_are_marked() {
    let steady = report(3, [[4.0; 5], [2.0; 5]]);
    assert!(steady.has_settled() && !steady.text().contains('?'));
    for rounds in [[[4.0, 3.0, 6.0, 3.0, 5.0], [2.0; 5]], [[5.0; 5], [2.0; 5]]] {
        let doubtful = report(3, rounds);
        assert!(!doubtful.has_settled() && doubtful.text().contains("? Did not settle"));
    }
}

#[test]
fn a_speed_is_taken_within_each_round_and_has_its_margin() {
    let drifting = report(22, [[4.0, 4.4, 3.6, 4.8, 4.0], [2.0, 2.2, 1.8, 2.5, 2.0]]);
    let text = drifting.text();
    assert!(text.contains("2.0× ±4%") && !text.contains('?'), "{text}");
    let json: serde_json::Value = serde_json::from_str(&drifting.json()).unwrap();
    let shared = &json["results"][1];
    assert!(shared["speed"] == 2.0 && shared["speed_margin"] == 0.04, "{shared}");
    assert_eq!(json["version"], env!("CARGO_PKG_VERSION"));
}

#[test]
fn a_gain_from_smaller_towers_is_explained_and_not_blamed_on_the_machine() {
    let text = report(22, [[11.0; 5], [2.0; 5]]).text();
    assert!(text.contains("Threads solve smaller towers") && !text.contains('?'), "{text}");
    assert!(!report(22, [[4.0; 5], [2.0; 5]]).text().contains("smaller towers"));
}

#[test]
fn the_stack_alone_is_not_called_memory() {
    let header = |report: &Report| report.text().lines().nth(2).unwrap().to_owned();
    let mut report = report(22, [[4.0; 5], [2.0; 5]]);
    assert!(header(&report).contains("memory") && report.text().contains("8.0 MiB"));
    report.results.iter_mut().flat_map(|result| &mut result.memory).for_each(|m| m.heap = None);
    assert!(header(&report).contains("stack") && !report.text().contains("memory"));
}

#[test]
fn solvers_in_other_processes_take_turns_and_have_no_memory() {
    let mut turns = Vec::new();
    let race = ExternalRace::new(Tower::classic(9).unwrap(), "Python", ["gray", "recursive"]);
    let sample = |solver: usize| {
        turns.push(solver);
        Ok::<_, ()>([400.0, 100.0][solver])
    };
    let report = race.run(|_, _| {}, sample).unwrap();
    assert_eq!(turns, [0, 1].repeat(5));
    assert!(report.text().contains("400.00 ns  0.25×") && !report.text().contains("memory"));
    let json: serde_json::Value = serde_json::from_str(&report.json()).unwrap();
    let gray = &json["results"][0];
    assert!(gray["memory_bytes"].is_null() && gray["language"] == "python" && gray["disks"] == 9);
    assert_eq!(gray["samples"], serde_json::json!(vec![400.0; 5]));
}
