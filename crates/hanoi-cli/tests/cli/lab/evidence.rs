//! A zero needs evidence against the function.

use std::fs;

use serde_json::Value;

use super::{Labs, NO_CHANGE, assert_shows};

/// An exercise, what is replaced in its solution, and the score that it must get.
type Variant<'a> = (usize, &'a [(&'a str, &'a str)], Option<u64>);

fn assert_scores(language: &str, variants: &[Variant]) {
    let labs = Labs::with(language, "--exercises all");
    for &(exercise, changes, score) in variants {
        let mut text = fs::read_to_string(labs.file("solved", exercise)).unwrap();
        for (old, new) in changes {
            assert!(text.contains(old), "{old}");
            text = text.replace(old, new);
        }
        fs::write(labs.file("mine", exercise), text).unwrap();
        let flags = format!("--unconfined --format json --exercises {exercise}");
        let row: Value = serde_json::from_str(&labs.lab("grade", "mine", &flags).stdout).unwrap();
        assert_eq!(row["total"].as_u64(), score, "{changes:?}: {row}");
    }
}

#[test]
fn only_the_function_is_judged_in_c() {
    let (main, call) = ("int main(void) {", "    move_tower(n, 1, 3, 2);");
    let old_version =
        "#if 0\nvoid move_tower(int n, int a, int b, int c) {}\n#endif\nint main(void) {";
    let long_ints =
        [("// A TOWER", "#define int long long\n//"), ("int main", "signed main"), ("%d", "%lld")];
    let our_names = "int lab_start, lab_channel; void lab_move(void) {}\nint main(void) {";
    assert_scores(
        "c",
        &[
            (3, &[(main, old_version)], Some(1)),
            (3, &long_ints, Some(1)),
            (3, &[(main, our_names), ("spare", "lab_input")], Some(1)),
            (2, &[(call, "")], Some(1)),
            (2, &[(call, "abort();")], Some(1)),
            (2, &[(call, "abort();"), ("n > 0", "n > 1")], Some(0)),
            (2, &[("move_disk", "show")], None),
            (2, &[(main, "int start(void) {")], None),
            (1, &[("count_moves", "count")], None),
            (1, &[("return moves;", "return moves")], Some(0)),
        ],
    );
}

#[test]
fn only_the_function_is_judged_in_rust() {
    let noise = "for _ in 0..1 << 20 { println!(\"{:999}\", 0); }\nif n > 0 {";
    assert_scores(
        "rust",
        &[
            (2, &[("fn main() {", "mod lab_driver {}\nfn input() {}\nfn main() {")], Some(1)),
            (2, &[("fn main() {", "fn main() { if true { panic!() }")], Some(1)),
            (1, &[("fn main() {", "fn main() { if true { return }")], Some(1)),
            (
                2,
                &[("if n > 0 {", &noise.replace("0..1 << 20", "0..u32::from(n == 10) << 20"))],
                Some(1),
            ),
        ],
    );
}

#[test]
#[ignore = "needs Java"]
fn only_the_function_is_judged_in_java() {
    let own_classes = "class Math { }\nclass Long { }\nclass LabDriver { }\npublic class";
    assert_scores(
        "java",
        &[
            (3, &[("public class", own_classes), ("spare", "labInput")], Some(1)),
            (2, &[("args) {", "args) { if (true) { throw new Error(); }")], Some(1)),
            (2, &[("moveDisk", "show")], None),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn only_the_function_is_judged_in_python() {
    let main = "if __name__ == \"__main__\":\n";
    let stubborn = "while True:\n  try:\n    move_tower(int(input()), 1, 3, 2)\n    break\n  except:\n    pass\nif 0:\n";
    let slow_main = format!("{main}    sum(range(10**12))\n");
    assert_scores(
        "python",
        &[
            (1, &[(main, "exit(count_moves(3))\nif 0:\n")], Some(1)),
            (3, &[(main, stubborn)], Some(1)),
            (12, &[(main, &slow_main)], Some(1)),
            (12, &[(main, "sum(range(10**12))\nif 0:\n")], None),
            (
                9,
                &[("    while frames:\n", "    while frames:\n        print(f'{frames}')\n")],
                Some(1),
            ),
            (7, &[("return pegs", "return __import__('collections').deque(pegs)")], Some(1)),
            (7, &[("return pegs", "return set(pegs)")], Some(0)),
            (1, &[("return moves", "return __import__('fractions').Fraction(moves)")], Some(1)),
            (1, &[("def count_moves(n: int)", "def count_moves(n, m)")], None),
            (1, &[("def count", "import no_such_module\ndef count")], None),
            (1, &[("return moves", "return moves +")], Some(0)),
            (2, &[("move_disk", "show")], None),
        ],
    );
}

#[test]
fn a_renamed_file_that_passes_gets_no_zero() {
    let labs = Labs::with("c", "--exercises 1,2");
    labs.write(1, NO_CHANGE);
    fs::rename(labs.file("mine", 1), labs.0.path().join("mine/counting.c")).unwrap();
    let graded = labs.lab("grade", "mine", "--unconfined --format csv");
    assert_shows(&graded, 2, &["mine,,0,,", "ex1_count.c is missing, but counting.c passes"]);
    assert_shows(&labs.lab("run", "mine", ""), 1, &["but counting.c passes"]);
}

#[test]
fn a_late_mistake_is_shown_among_its_neighbours() {
    let run = Labs::new("c")
        .run_with(2, ("move_disk(n, start, goal);", "move_disk(n, start, n == 6 ? spare : goal);"));
    assert_shows(&run, 1, &["step 32", "around that step: 24. disk 4", "32. disk 6", "35. disk"]);
}

#[test]
#[ignore = "needs Python"]
fn a_pass_under_another_python_prevents_a_zero_and_earns_nothing() {
    let labs = Labs::with("python", "--exercises 1");
    labs.write(1, ("return moves", "return t'{moves'"));
    let code = fs::read_to_string(labs.file("mine", 1)).unwrap();
    for (recorded, row) in [(&*code, "mine,,,"), ("other code", "mine,0,0,")] {
        let record = serde_json::json!({ "ex1_count.py": { "python": "3.99", "code": recorded } });
        fs::write(labs.0.path().join("mine/passed.json"), record.to_string()).unwrap();
        let graded = labs.lab("grade", "mine", "--unconfined --format csv");
        assert!(graded.stdout.contains(row), "{graded:?}");
    }
}
