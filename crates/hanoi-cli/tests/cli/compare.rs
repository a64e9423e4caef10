use hanoi_solvers::{Algorithm, Solver};
use serde_json::{Value, json};

use crate::{assert_refused, run, stdout};

#[test]
fn every_solver_is_timed_with_one_checksum() {
    let report: Value =
        serde_json::from_str(&stdout("compare 10 --rounds 1 --format json")).unwrap();
    assert_eq!((&report["disks"], &report["moves"]), (&10.into(), &"1023".into()));

    let results = report["results"].as_array().unwrap();
    let serial = results.iter().filter(|result| result["threads"] == 1);
    let algorithms: Vec<_> = serial.map(|result| &result["algorithm"]).collect();
    let with_a_rung = |plain: Algorithm| vec![plain.name(); 1 + plain.steps().take(1).count()];
    assert_eq!(algorithms, Vec::from_iter(Algorithm::untuned().flat_map(with_a_rung)));
    for result in results {
        assert_eq!(result["checksum"].as_str().unwrap(), results[0]["checksum"]);
        assert!(result["ns_per_move"].as_f64().unwrap() > 0.0);
    }
}

#[test]
fn reports_hold_the_chosen_solvers() {
    let csv = stdout("compare 4 --rounds 1 --solvers gray,gray:tables --format csv");
    assert!(csv.starts_with("solver,threads,ns_per_move,checksum,") && csv.contains("\ngray,1,"));
    assert!(csv.contains("\ngray:tables,1,"));
    let markdown = stdout("compare 4 --rounds 1 --solvers gray,tiled --format markdown");
    assert!(markdown.contains("\n| tiled ") && !markdown.contains("recursive"));
}

#[test]
fn the_ladder_has_every_step_with_every_consumer() {
    for consumer in ["checksum", "buffer", "board"] {
        let flags = format!("--ladder --consumer {consumer} --rounds 1 --threads 3");
        let report: Value =
            serde_json::from_str(&stdout(&format!("compare 8 {flags} --format json"))).unwrap();
        let results = report["results"].as_array().unwrap();
        let rows = Vec::from_iter(
            results.iter().map(|row| json!([row["solver"], row["threads"], row["consumer"]])),
        );
        let on = |threads| Algorithm::ALL.map(|solver| json!([solver.name(), threads, consumer]));
        assert_eq!(rows, [on(1), on(3)].concat());
        let bulk = results.iter().filter(|row| row["bulk"] == true && row["threads"] == 1);
        let expected =
            ["recursive:bulk", "gray:bulk", "closed-form:lanes", "closed-form:vector", "tiled"];
        assert_eq!(Vec::from_iter(bulk.map(|row| &row["solver"])), expected);
    }
}

#[test]
fn the_tables_say_what_was_measured_and_what_cannot_be_trusted() {
    let race = stdout("compare 8 --rounds 1 --consumer board");
    assert!(race.contains("played on a board") && race.contains("Too few rounds"), "{race}");
    assert!(race.lines().count() <= 14 && race.lines().all(|line| line.chars().count() <= 100));
    let ladder = stdout("compare 8 --rounds 1 --ladder --solvers gray");
    assert!(Algorithm::Gray.steps().all(|rung| ladder.contains(rung.description())), "{ladder}");
    assert!(!ladder.contains("recursive"));
}

#[test]
fn bad_flags_are_refused() {
    assert_refused("compare --rounds 0", "1 to 1000");
    assert_refused("compare --threads 0", "1 to 256");
    assert_refused("compare --consumer printer", "checksum, buffer, board");
}

#[test]
fn only_a_debug_build_disowns_its_times() {
    let run = run("compare 4 --rounds 1 --solvers gray", "");
    assert_eq!(run.stderr.contains("times mean nothing"), cfg!(debug_assertions));
}
