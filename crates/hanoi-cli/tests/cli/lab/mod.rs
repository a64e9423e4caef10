//! `hanoi lab`.

mod driver;
mod evidence;
mod grading;
mod race;
mod syllabus;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use hanoi_lab::Syllabus;
use tempfile::TempDir;

use crate::{HANOI, Run, run};

/// A lab of starters, and a solved one beside it.
struct Labs(TempDir);

impl Labs {
    fn new(language: &str) -> Self {
        Self::with(language, "")
    }

    fn with(language: &str, flags: &str) -> Self {
        let (labs, flags) =
            (Self(tempfile::tempdir().unwrap()), format!("--language {language} {flags}"));
        assert_shows(&labs.lab("new", "mine", &flags), 0, &[]);
        assert_shows(&labs.lab("new", "solved", &format!("{flags} --solved")), 0, &[]);
        labs
    }

    fn lab(&self, action: &str, folder: &str, flags: &str) -> Run {
        run(&format!("lab {action} '{}' {flags}", self.0.path().join(folder).display()), "")
    }

    fn file(&self, folder: &str, exercise: usize) -> PathBuf {
        let paths =
            self.0.path().join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
        let is_it = |path: &PathBuf| {
            let number = name(path).replace(|letter: char| !letter.is_ascii_digit(), " ");
            number.split_whitespace().next() == Some(&exercise.to_string())
        };
        paths.into_iter().find(is_it).unwrap()
    }

    /// Writes an exercise as its solution with a change, and checks it.
    fn run_with(&self, exercise: usize, change: (&str, &str)) -> Run {
        self.write(exercise, change);
        self.lab("run", "mine", &format!("--exercise {exercise}"))
    }

    /// Writes exercise 3 in C with a stack that `main` makes, and a call that is not the case's.
    fn write_stack_that_main_sets_up(&self) {
        let solution = fs::read_to_string(self.file("solved", 3)).unwrap();
        let text = solution.replace("Task tasks[ROOM];", "Task *tasks;").replace(
            "    move_tower(n, 1",
            "    tasks = calloc(2 * n + 3, sizeof(Task));\n    move_tower(3, 1",
        );
        fs::write(self.file("mine", 3), text).unwrap();
    }

    /// Writes an exercise as its solution, with one change.
    fn write(&self, exercise: usize, (old, new): (&str, &str)) {
        let solution = fs::read_to_string(self.file("solved", exercise)).unwrap();
        assert!(solution.contains(old));
        fs::write(self.file("mine", exercise), solution.replacen(old, new, 1)).unwrap();
    }
}

const C_COMPILER: &str = if cfg!(windows) { "gcc" } else { "cc" };
const NO_CHANGE: (&str, &str) = ("", "");

fn name(path: &Path) -> String {
    path.file_name().unwrap().to_string_lossy().into_owned()
}

#[track_caller]
fn assert_shows(run: &Run, status: i32, parts: &[&str]) {
    let text = Vec::from_iter(run.stdout.split_whitespace()).join(" ");
    assert!(run.status == status && parts.iter().all(|part| text.contains(part)), "{run:#?}");
}

fn assert_solutions_pass_and_race_and_starters_fail(language: &str) {
    let (labs, all) = (Labs::with(language, "--exercises all"), Syllabus::all_numbers().len());
    assert_shows(&labs.lab("run", "solved", ""), 0, &[&format!("{all} of {all}")]);
    race::assert_all_five_race(&labs, language);
    let first = name(&labs.file("mine", 1));
    assert_shows(&labs.lab("run", "mine", ""), 1, &["Not started", &first, "Input Output"]);
    for exercise in 1..=all {
        let file = labs.file("mine", exercise);
        let starter = fs::read_to_string(&file).unwrap();
        assert!(!starter.contains("SOLUTION"));
        // Once it is touched it is run, so it must compile.
        fs::write(&file, starter.replacen("Exercise", "My exercise", 1)).unwrap();
    }
    let path = labs.0.path().join("mine");
    let graded = run(&format!("lab grade '{}' --unconfined --format json", path.display()), "");
    assert_eq!(graded.stdout.matches("line with TODO is still there").count(), all, "{graded:?}");
    assert!(!graded.stdout.contains("compile"), "{graded:?}");
}

#[test]
fn the_lab_works_in_c() {
    assert_solutions_pass_and_race_and_starters_fail("c");
}

#[test]
fn the_lab_works_in_rust() {
    assert_solutions_pass_and_race_and_starters_fail("rust");
}

#[test]
#[ignore = "needs Python"]
fn the_lab_works_in_python() {
    assert_solutions_pass_and_race_and_starters_fail("python");
}

#[test]
#[ignore = "needs Java"]
fn the_lab_works_in_java() {
    assert_solutions_pass_and_race_and_starters_fail("java");
}

#[test]
fn the_examples_on_the_sheet_are_what_the_solutions_print() {
    let labs = Labs::with("c", "--exercises all");
    let sheet = fs::read_to_string(labs.0.path().join("mine/README.md")).unwrap();
    let tables = Vec::from_iter(sheet.split("    Input  Output\n").skip(1));
    assert_eq!(tables.len(), Syllabus::all_numbers().len());
    for (exercise, table) in (1..).zip(tables) {
        let program = labs.0.path().join("program");
        let built = Command::new(C_COMPILER)
            .arg(labs.file("solved", exercise))
            .arg("-o")
            .arg(&program)
            .status();
        assert!(built.unwrap().success());
        let rows = table.split("\n\n").next().unwrap().replace("\n           ", "|");
        for (input, output) in rows.lines().map(|row| row.split_at(11)) {
            let printed = assert_cmd::Command::new(&program).write_stdin(input).output().unwrap();
            let printed = String::from_utf8(printed.stdout).unwrap();
            assert_eq!(Vec::from_iter(printed.trim().lines()), Vec::from_iter(output.split('|')));
        }
    }
}

#[test]
fn only_the_first_failure_is_shown_with_its_board() {
    let labs = Labs::new("c");
    labs.write(1, NO_CHANGE);
    labs.write(2, ("spare, goal, start);", "spare, start, goal);"));
    let run = labs.lab("run", "mine", "");
    assert_shows(&run, 1, &["1 of 8", "Exercise 2", "For the input 2", "==2==", "wrong order"]);
    assert!(!run.stdout.contains("Exercise 3"));

    labs.write(2, ("if (n > 0) {", r#"printf("%d: %d to %d\n", n, start, goal); if (n > 0) {"#));
    assert_shows(&labs.lab("run", "mine", ""), 1, &["2 of 8", "Exercise 3"]);
    labs.write(1, ("2 * moves + 1", "moves + 1"));
    assert_shows(&labs.lab("run", "mine", ""), 1, &["0 of 8", "expected 3 and got 2"]);
    fs::remove_file(labs.file("mine", 1)).unwrap();
    assert_shows(&labs.lab("run", "mine", ""), 1, &["The file is missing"]);
}

#[test]
fn what_the_function_prints_is_shown_but_is_not_its_answer() {
    let labs = Labs::new("c");
    labs.write(1, ("return moves;", r#"printf("%" PRIu64 "\n", moves); return 0;"#));
    assert_shows(
        &labs.lab("run", "mine", ""),
        1,
        &["input 1, expected 1 and got 0", "It printed: 1"],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_python_function_that_returns_the_wrong_thing_is_told_so() {
    let labs = Labs::new("python");
    for (exercise, change, advice) in [
        (1, ("return moves", "print(moves)"), "Printing is not enough"),
        (5, ("return code, disk", "return code"), "expected 1 1 (code, disk) and got 1."),
        (5, ("code = k ^ (k >> 1)", "code = k ^ int(k / 2)"), "that was tried below 2^5"),
        (7, ("return pegs", "return 'A' * n"), "got \"'A'\""),
        (2, ("if n > 0:", "if n != 1:"), "line 7, in move_tower"),
    ] {
        assert_shows(&labs.run_with(exercise, change), 1, &[advice]);
    }
}

#[test]
fn hints_get_stronger_and_follow_the_first_failure() {
    let labs = Labs::new("c");
    let hint = || labs.lab("hint", "mine", "").stdout;
    let hints = [hint(), hint(), hint(), hint()];
    assert_eq!(hints.each_ref().map(|text| text.matches("\nHint ").count()), [1, 2, 3, 3]);
    labs.write(1, NO_CHANGE);
    assert_shows(&labs.lab("hint", "mine", ""), 0, &["Exercise 2", "Hint 1 of 3"]);
    assert_shows(&labs.lab("hint", "mine", "--exercise 8"), 0, &["Exercise 8"]);
    assert_shows(&labs.lab("hint", "solved", ""), 0, &["no hint"]);
}

#[test]
fn watching_checks_again_on_each_save() {
    let labs = Labs::new("c");
    let mut command = Command::new(HANOI);
    command.args(["lab", "run", "--watch"]).current_dir(labs.0.path().join("mine"));
    let mut watcher = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(watcher.stdout.take().unwrap()).lines().map_while(Result::ok);
    let (sender, shown) = std::sync::mpsc::channel();
    std::thread::spawn(move || lines.into_iter().try_for_each(|line| sender.send(line)));
    let shows = |words: &str| {
        let next = || shown.recv_timeout(std::time::Duration::from_secs(120)).ok();
        std::iter::from_fn(next).any(|line| line.contains(words))
    };
    let is_watching = shows("0 of 8")
        && (1..=2).all(|exercise| {
            labs.write(exercise, NO_CHANGE);
            shows(&format!("{exercise} of 8"))
        });
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert!(is_watching);
}

#[test]
fn no_file_is_overwritten() {
    let labs = Labs::new("c");
    let work = labs.file("mine", 5);
    fs::write(&work, "my work").unwrap();
    for flags in ["--language c", "--language c --solved", "--language python"] {
        let run = labs.lab("new", "mine", flags);
        assert!(run.status == 2 && run.stderr.contains("nothing was written"), "{run:?}");
    }
    assert_eq!(fs::read_to_string(work).unwrap(), "my work");
    assert_eq!(labs.0.path().join("mine").read_dir().unwrap().count(), 9);
    assert!(labs.lab("run", "elsewhere", "").stderr.contains("there is no lab"));
}

#[test]
fn no_task_or_hint_needs_the_command_since_the_browser_shows_them_too() {
    let lab: serde_json::Value = serde_json::from_str(&crate::stdout("lab export")).unwrap();
    for exercise in lab["exercises"].as_array().unwrap() {
        let text = format!("{} {}", exercise["instructions"], exercise["hints"]);
        assert!(!text.contains("`hanoi "), "{text}");
    }
}
