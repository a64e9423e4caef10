//! A grade rests on what was seen: no file is chosen by its name, and luck earns nothing.

use super::{Class, ONE_DISK_BY_SH, RECURSION, assert_graded, text};

const BY_SH: &str = "class --run 'sh {file}'";

#[test]
fn every_program_is_graded_whatever_its_name() {
    let (right, wrong) = ("echo 1 3", "echo 1 2");
    let class = Class::of(&[
        ("al/hanoi.sh", wrong),
        ("al/main.sh", right),
        ("bo/copy.sh", right),
        ("bo/moves.sh", right),
        ("cy/main.sh", "tower() { echo 1 3; }"),
        ("cy/test.sh", ". ./main.sh; tower"),
    ]);
    let records = class.records(ONE_DISK_BY_SH);
    assert_graded(&records[0], "unreadable", "hanoi.sh (wrong), main.sh (passed)");
    assert_graded(&records[1], "passed", "several programs");
    assert_graded(&records[2], "passed", "");
    assert!(records[0]["file"].is_null());
    assert_eq!([1, 2].map(|row| text(&records[row], "file")), ["copy.sh", "test.sh"]);
}

#[test]
fn main_may_leave_several_programs_or_name_one() {
    let class = Class::of(&[("al/hanoi.sh", "echo 1 2"), ("al/hanoi_final.sh", "echo 1 3")]);
    for (main, verdict) in [("hanoi", "unreadable"), ("hanoi.sh", "wrong"), ("FINAL", "passed")] {
        assert_eq!(class.verdicts(&format!("{ONE_DISK_BY_SH} --main {main}")), [verdict]);
    }
}

#[test]
fn a_class_in_one_more_folder_gets_no_verdict() {
    let class = Class::of(&[("week/al/main.c", RECURSION), ("week/bo/src/tower.c", RECURSION)]);
    for flags in ["", "--main main"] {
        let record = &class.records(&format!("moves class {flags}"))[0];
        assert_graded(record, "unreadable", "looks like a class");
        assert_eq!(record["passed"], 0);
    }
}

#[test]
fn an_answer_that_ignores_the_input_scores_nothing() {
    let steps = Class::of(&[
        ("a.sh", "echo -1"),
        ("b.sh", "read pegs; echo -1"),
        ("c.sh", "read pegs; echo $pegs; echo -1"),
        ("d.sh", "echo $(($$ % 2 - 1))"),
    ]);
    let three_disks = r"printf '1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n'";
    let moves = Class::of(&[
        ("a.sh", three_disks),
        ("b.sh", &format!("read n; echo Solving for $n disks; {three_disks}")),
    ]);
    let records =
        [steps.records(&format!("step {BY_SH}")), moves.records(&format!("moves {BY_SH}"))];
    for record in records.concat() {
        assert_graded(&record, "wrong", "input");
        assert_eq!(record["passed"], 0, "{record}");
        assert!(!text(&record, "message").contains("off-by-one"), "{record}");
    }
}

#[test]
fn facts_are_stated_where_no_bug_is_known() {
    let class = Class::of(&[
        ("a.sh", "read n"),
        ("b.sh", "read n; echo 1 3; read key"),
        ("c.sh", "read choice; read n && echo 1 3; true"),
        ("d.sh", "echo give n as an argument; exit 1"),
        ("e.sh", "read n; exit 1"),
        ("f.c", "// No main() yet.\nvoid tower(int n) {}"),
    ]);
    let records = class.records(ONE_DISK_BY_SH);
    assert_graded(&records[0], "wrong", "It printed nothing.");
    assert_graded(&records[1], "crashed", "second line");
    assert_graded(&records[2], "wrong", "second line");
    assert_graded(&records[3], "crashed", "give n as an argument");
    assert_graded(&records[5], "unreadable", "no main");
    assert!([0, 3, 4].iter().all(|&row| !text(&records[row], "message").contains("second line")));
}

#[test]
fn a_second_solution_beside_a_right_one_goes_to_a_person() {
    let program = RECURSION.replace("tower(n, 1, 3, 2);", "tower(3, 1, 3, 2); tower(n, 1, 3, 2);");
    assert_eq!(Class::of(&[("a.c", &program)]).verdicts("moves class"), ["unreadable"]);
}
