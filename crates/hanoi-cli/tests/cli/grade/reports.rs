//! The gradebook, and Gradescope's results.

use std::process::Command;

use serde_json::Value;

use super::guards::without_landlock;
use super::{Class, ONE_DISK_BY_SH, RECURSION, finish};
use crate::HANOI;

fn half_right() -> String {
    RECURSION.replace("tower(n, 1, 3, 2)", "tower(n > 5 ? 5 : n, 1, 3, 2)")
}

#[test]
fn the_gradebook_has_a_score_unless_a_person_has_to_look() {
    let class = Class::of(&[("a.c", RECURSION), ("b.c", &half_right()), ("c.pdf", "")]);
    let book = class.grade("moves class --format csv --points 15").stdout;
    let starts = [
        "submission,task,verdict,score,passed,cases,input,message,file",
        "class/a.c,moves,passed,15,10,10,,",
        "class/b.c,moves,wrong,7.5,5,10,6,",
        "class/c.pdf,moves,unreadable,,0,10,,",
    ];
    assert_eq!(book.lines().count(), starts.len());
    assert!(book.lines().zip(starts).all(|(row, start)| row.starts_with(start)), "{book}");
}

#[test]
fn a_roster_comes_back_with_scores_and_can_be_the_next_roster() {
    let class =
        Class::of(&[("ada.c", RECURSION), ("007/a.c", &half_right()), ("who.c", RECURSION)]);
    class.write("roster.csv", "id,username,room\n007,bo,x\n8,cy,y\n9,ada,z\n");
    let first = class.grade("moves class --format csv --roster roster.csv");
    assert_eq!(first.stdout, "id,username,room,moves\n007,bo,x,50\n8,cy,y,\n9,ada,z,100\n");
    assert!(first.status == 2 && first.stderr.contains("who.c"), "{first:?}");

    class.write("roster.csv", &first.stdout);
    let second = class.grade("moves class/ada.c --format csv --roster roster.csv --points 3");
    assert!(
        second.status == 0 && second.stdout.ends_with("x,50,\n8,cy,y,,\n9,ada,z,100,3\n"),
        "{second:?}"
    );
}

#[test]
fn what_a_student_writes_stays_text() {
    let class = Class::of(&[("\x1b]0;x\x07.sh", r"printf '\033[2J\a;=1+1\302\233' >&2; exit 1")]);
    for format in ["text", "json", "csv", "gradescope"] {
        let report = class.grade(&format!("{ONE_DISK_BY_SH} --format {format}")).stdout;
        assert!(report.contains("1+1"), "{report}");
        assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
        assert!(format != "csv" || report.contains(";'=1+1"), "{report}");
    }
}

#[test]
fn the_report_does_not_depend_on_the_threads() {
    let class =
        Class::of(&[("a.c", &half_right()), ("b.c", "int main() { x }"), ("c.c", RECURSION)]);
    let with = |threads| finish(class.command("moves class").env("RAYON_NUM_THREADS", threads));
    assert_eq!(with("1").stdout, with("8").stdout);
}

#[test]
fn gradescope_gets_a_score_and_a_status_for_each_case() {
    let class = Class::of(&[("hanoi.c", &half_right()), ("notes.txt", "")]);
    let run = class.grade("moves class --points 10 --format gradescope");
    let results: Value = serde_json::from_str(&run.stdout).unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!((results["score"].as_f64(), &results["output_format"]), (Some(5.0), &"text".into()));
    assert_eq!(
        (tests[0]["score"].as_f64(), tests[0]["max_score"].as_f64()),
        (Some(5.0), Some(10.0))
    );
    assert!(tests[0]["output"].as_str().unwrap().contains("For the input 6"));
    let statuses = Vec::from_iter(tests[1..].iter().map(|test| test["status"].as_str().unwrap()));
    assert_eq!(statuses, [["passed"; 5], ["failed"; 5]].concat());
}

#[test]
fn gradescope_gets_results_even_after_an_error() {
    let class = Class::of(&[("a.c", RECURSION)]);
    let run = finish(class.command("moves class --format gradescope").env("PATH", ""));
    assert!(run.status == 2 && run.stdout.contains("not final") && run.stdout.contains("PATH: cc"));
    assert!(class.grade("moves class class --format gradescope").stderr.contains("one submission"));
}

/// The results of the manual's script, in a folder that is laid out as Gradescope's is.
fn run_autograder(class: &Class, work: &str) -> Value {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/classroom/class.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let script = manual.split("```sh\n").find(|block| block.contains("results/results.json"));
    let script =
        script.unwrap().split("```").next().unwrap().replace("grade moves --points 10", work);

    class.write("results/results.json", "");
    let mut install = Command::new("install");
    assert_eq!(
        finish(install.args(["-D", HANOI, "source/hanoi"]).current_dir(class.path())).status,
        0
    );
    let mut bash = Command::new("bash");
    bash.args(["-c", &script])
        .current_dir(class.path())
        .env("PATH", "/usr/bin:/usr/sbin:/bin:/sbin");
    assert_eq!(finish(&mut bash).status, 0);
    serde_json::from_slice(&std::fs::read(class.path().join("results/results.json")).unwrap())
        .unwrap()
}

#[test]
#[ignore = "needs root and Landlock"]
fn the_manual_s_run_autograder_keeps_the_results_from_the_program() {
    let class = Class::of(&[]);
    // It is right only if it can open the results or the grader's memory.
    let program = RECURSION.replace("tower(n, 1, 3, 2)", &format!(
        r#"char out[64], memory[64];
        sprintf(out, "/proc/%d/fd/1", getppid()); sprintf(memory, "/proc/%d/mem", getppid());
        tower(n < 3 || fopen({:?}, "a") || fopen(out, "a") || fopen(memory, "a") ? n : 0, 1, 3, 2)"#,
        class.path().join("results/results.json")
    ));
    class.write("submission/hanoi.c", format!("#include <unistd.h>{program}"));
    let grade = || run_autograder(&class, "grade moves --points 10")["score"].as_f64();
    assert_eq!([grade(), without_landlock(grade)], [Some(2.0); 2]);
}

#[test]
#[ignore = "needs root"]
fn the_manual_s_run_autograder_grades_a_lab() {
    let class = Class::of(&[]);
    crate::stdout(&format!(
        "lab new '{}/submission' --language c --solved",
        class.path().display()
    ));
    assert_eq!(run_autograder(&class, "lab grade")["score"].as_f64(), Some(8.0));
}
