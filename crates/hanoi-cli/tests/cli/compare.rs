use hanoi_solvers::{Algorithm, Family, Solver};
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
    let with_a_rung =
        |plain: Algorithm| vec![plain.name(); 1 + plain.family().rungs().take(1).count()];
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
fn the_ladder_has_every_rung_with_every_consumer() {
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
        let expected = [
            "recursive:bulk",
            "gray:bulk",
            "closed-form:bulk",
            "closed-form:offsets",
            "closed-form:lanes",
            "closed-form:vector",
            "closed-form:weights",
            "closed-form:bytes",
            "alternating:bulk",
            "tiled",
        ];
        assert_eq!(Vec::from_iter(bulk.map(|row| &row["solver"])), expected);
    }
}

#[test]
fn the_tables_say_what_was_measured_and_what_cannot_be_trusted() {
    let race = stdout("compare 8 --rounds 1 --consumer board");
    assert!(race.contains("played on a board") && race.contains("Too few rounds"), "{race}");
    // The times of a debug build make the table wider than a user's.
    assert!(race.lines().count() <= 14 && race.lines().all(|line| line.chars().count() <= 110));
    let ladder = stdout("compare 8 --rounds 1 --ladder --solvers gray");
    assert!(Family::Gray.rungs().all(|rung| ladder.contains(rung.description())), "{ladder}");
    assert!(!ladder.contains("recursive"));
}

#[test]
fn a_range_races_every_size_with_both_ends() {
    let sweep = |format| {
        stdout(&format!(
            "compare 3..5 --solvers gray --threads 1 --rounds 2 --consumer buffer --format {format}"
        ))
    };
    let json: Value = serde_json::from_str(&sweep("json")).unwrap();
    let results = json["results"].as_array().unwrap();
    assert_eq!(Vec::from_iter(results.iter().map(|result| &result["disks"])), [3, 4, 5]);
    assert!(json["machine"]["processor"].is_string());
    for result in results {
        assert_eq!(
            (&result["language"], result["samples"].as_array().unwrap().len()),
            (&json!("rust"), 2)
        );
        assert!(result["floor_ns_per_move"].as_f64().unwrap() > 0.0);
    }
    let csv = sweep("csv");
    assert!(
        csv.lines().count() == 4 && csv.contains(",disks,language,") && csv.contains(",5,rust,")
    );
    assert!(
        sweep("text")
            .lines()
            .any(|line| line.split_whitespace().eq("number of disks 3 4 5".split(' ')))
    );
    assert!(sweep("svg").contains("lower is faster"));
}

#[test]
fn a_chart_has_threads_only_on_request() {
    let chart =
        |flags| stdout(&format!("compare 4 --rounds 1 --solvers gray --format svg {flags}"));
    assert!(chart("").starts_with("<svg") && !chart("").contains("threads"));
    assert!(chart("--threads 3").contains("3 threads"));
}

#[test]
fn bad_flags_are_refused() {
    assert_refused("compare 24..10", "as in 10..24");
    assert_refused("compare 10..", "or a range");
    assert_refused("compare 0..3", "from 1 to 32");
    assert_refused("compare 30..33", "limit of 32");
    assert_refused("compare --rounds 0", "1 to 1000");
    assert_refused("compare --threads 0", "1 to 256");
    assert_refused("compare --consumer printer", "checksum, buffer, board");
}

#[test]
fn only_a_debug_build_disowns_its_times() {
    let run = run("compare 4 --rounds 1 --solvers gray", "");
    assert_eq!(run.stderr.contains("times mean nothing"), cfg!(debug_assertions));
}
