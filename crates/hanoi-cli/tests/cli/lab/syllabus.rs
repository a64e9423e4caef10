//! `--exercises` and `--add`.

use std::fs;
use std::path::PathBuf;

use super::{Labs, assert_shows};

const SOLUTION: &str = "#include <stdio.h>\n#include <stdlib.h>\n\
    long twice(int n) {\n\t// BEGIN SOLUTION\n\treturn n + n;\n\t// END SOLUTION\n}\n\
    int main(void) { int n; scanf(\"%d\", &n); printf(\"%ld\", twice(n)); }\n";

const SETTINGS: &str =
    r#"{"function": "twice", "calls": {"c": "lab_signed(twice(lab_input[0]));"}}"#;

/// A lecturer's exercise as Windows saves it, with one file replaced.
fn own_exercise(labs: &Labs, change: (&str, &str)) -> PathBuf {
    let folder = labs.0.path().join("own");
    fs::create_dir_all(&folder).unwrap();
    for (name, text) in [
        ("exercise.md", "## Twice\n\nWrite `{function}` in `{file}`.\n\n### Hint\nAdd.\n"),
        ("exercise.json", SETTINGS),
        ("cases.txt", "# n\n\n2 -> 4\n21=>42\n"),
        ("ex20_twice.c", SOLUTION),
        change,
    ] {
        fs::write(folder.join(name), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    }
    folder
}

#[test]
fn a_lab_has_only_the_exercises_that_it_was_made_with() {
    let labs = Labs::with("c", "--exercises 5,2");
    assert_eq!(labs.0.path().join("mine").read_dir().unwrap().count(), 4);
    let sheet = fs::read_to_string(labs.0.path().join("mine/README.md")).unwrap();
    assert!(sheet.contains("## 5. ") && !sheet.contains("## 1. ") && !sheet.contains("ex1_"));
    assert_shows(&labs.lab("run", "mine", ""), 1, &["0 of 2", "Exercise 2"]);
    assert!(labs.lab("hint", "mine", "--exercise 99").stderr.contains("choose from 2,5"));
    assert!(labs.lab("run", "mine", "--exercise 9").stderr.contains("--language c --exercises 9"));
    let graded = labs.lab("grade", "", "--unconfined --format csv");
    assert_shows(&graded, 1, &["submission,ex2,ex5,total", "mine,0,0,0", "solved,1,1,2"]);

    // Labs that differ are named. Where nobody could see that they do, the students do not choose.
    labs.lab("new", "usual", "--language c");
    let graded = labs.lab("grade", "", "--unconfined --format csv");
    assert_shows(&graded, 2, &["solved,,1,,,1,,,,2"]);
    assert!(graded.stderr.contains("has the exercises 2,5, but"), "{graded:?}");
    let graded = labs.lab("grade", "", "--unconfined --exercises 2");
    assert_shows(&graded, 1, &["ex2 total"]);
    assert!(graded.stderr.contains("ex5_gray.c is not graded"), "{graded:?}");
    let alone = labs.lab("grade", "mine", "--unconfined --format gradescope");
    assert!(alone.stdout.contains("Exercise 8"), "{alone:?}");
}

#[test]
fn a_sheet_explains_the_puzzle_only_if_an_exercise_is_about_it() {
    let labs = Labs::new("c");
    for (exercises, is_explained) in [("9..14", false), ("8,9", true)] {
        labs.lab("new", exercises, &format!("--language c --exercises {exercises}"));
        let sheet = fs::read_to_string(labs.0.path().join(exercises).join("README.md")).unwrap();
        assert_eq!(sheet.contains("The puzzle has three pegs"), is_explained, "{exercises}");
    }
}

#[test]
fn a_lecturer_adds_an_exercise_and_students_do_not_get_its_solution() {
    let source = Labs::new("c");
    let add = format!("--add '{}'", own_exercise(&source, ("notes.txt", "")).display());
    let labs = Labs::with("c", &format!("--exercises 2 {add}"));
    for file in labs.0.path().join("mine").read_dir().unwrap() {
        assert!(!fs::read_to_string(file.unwrap().path()).unwrap().contains("n + n"));
    }
    let untouched = labs.lab("run", "mine", "--exercise 20");
    assert_shows(&untouched, 1, &["Not started", "Write `twice` in `ex20_twice.c`"]);
    assert_shows(&labs.lab("hint", "mine", "--exercise 20"), 0, &["Hint 1 of 1 Add."]);
    assert_shows(
        &labs.run_with(20, ("n + n", "n * n")),
        1,
        &["input 21, expected 42 and got 441."],
    );

    // A student who changes the cases passes at home, but not when graded.
    let list = labs.0.path().join("mine/lab.json");
    fs::write(&list, fs::read_to_string(&list).unwrap().replace("42", "441")).unwrap();
    assert_shows(&labs.lab("run", "mine", "--exercise 20"), 0, &["It passes"]);
    let graded = labs.lab("grade", "mine", "--unconfined --format csv");
    assert_shows(&graded, 2, &["submission,ex2,total", "mine,0,,", "give your copy with --add"]);
    let graded = labs.lab("grade", "", &format!("--unconfined --format csv {add}"));
    assert_shows(&graded, 1, &["submission,ex2,ex20,total", "mine,0,0,0", "solved,1,1,2"]);
}

#[test]
fn an_exercise_is_not_dropped_in_silence_when_its_list_is_lost() {
    let labs = Labs::with("c", "--exercises 1,9");
    let list = labs.0.path().join("mine/lab.json");
    fs::write(&list, "{oops").unwrap();
    assert_shows(&labs.lab("grade", "mine", "--unconfined"), 2, &["lab.json is not as"]);
    fs::remove_file(list).unwrap();
    assert_shows(&labs.lab("run", "mine", ""), 1, &[".c is not checked"]);
    assert_shows(
        &labs.lab("grade", "mine", "--unconfined"),
        2,
        &["no lab.json lists ex9_frames.c"],
    );
    fs::remove_file(labs.file("mine", 1)).unwrap();
    assert!(labs.lab("run", "mine", "").stderr.contains("copy lab.json"));
}

#[test]
fn a_wrong_call_is_not_blamed_on_the_student_alone() {
    let (source, settings) = (Labs::new("c"), SETTINGS.replace("lab_input", "no_such_name"));
    let own = own_exercise(&source, ("exercise.json", &settings));
    let labs = Labs::with("c", &format!("--add '{}'", own.display()));
    let run = labs.lab("run", "solved", "--exercise 20");
    assert_shows(&run, 1, &["in exercise.json", "no_such_name"]);
}

#[test]
fn a_fault_in_an_exercise_is_named_and_nothing_is_written() {
    let labs = Labs::new("c");
    for (change, cause) in [
        (("cases.txt", "2 -> 4\n3 6"), "cases.txt, line 2"),
        (("cases.txt", "1,000 -> 2,000"), "`1,000` is no whole number"),
        (("cases.txt", "# Nothing yet"), "no case"),
        (("exercise.md", "Write it."), "must start with"),
        (("exercise.json", r#"{"function": "twice", "call": {}}"#), "unknown field `call`"),
        (("exercise.json", r#"{"function": "twice", "calls": {}}"#), "no call for ex20_twice.c"),
        (("exercise.json", &SETTINGS.replacen("twice", "twic", 1)), "`twic`, which is not in"),
        (("ex20_twice.c", "int main(void) { }"), "BEGIN SOLUTION"),
        (("notes.txt", ""), "exercise 20 does not come in Rust"),
    ] {
        let flags = format!("--language rust --add '{}'", own_exercise(&labs, change).display());
        let run = labs.lab("new", "new", &flags);
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
    assert!(
        labs.lab("new", "new", "--language c --exercises 1,99").stderr.contains("no exercise 99")
    );
    assert!(!labs.0.path().join("new").exists());
}

#[test]
#[ignore = "needs Python"]
fn the_exercise_in_the_manual_works() {
    let (source, manual) =
        (Labs::new("c"), include_str!("../../../../../docs/classroom/own-exercise.md"));
    for part in manual.split("\n**`").skip(1) {
        let (name, block) = (part.split('`').next().unwrap(), part.split("```").nth(1).unwrap());
        fs::write(source.0.path().join(name), block.split_once('\n').unwrap().1).unwrap();
    }
    let labs = Labs::with("python", &format!("--add '{}'", source.0.path().display()));
    assert_shows(&labs.lab("run", "solved", "--exercise 20"), 0, &["It passes"]);
}
