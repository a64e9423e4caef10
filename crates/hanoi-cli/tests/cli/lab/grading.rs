//! `hanoi lab grade`.

use std::fs;

use super::{Labs, NO_CHANGE, assert_shows};

/// A class in which `mine` has two exercises right and one wrong, and `solved` only the first.
fn class() -> Labs {
    let labs = Labs::new("c");
    labs.write(2, NO_CHANGE);
    labs.write(3, ("t.n > 0", "t.n > 1"));
    labs.write(4, NO_CHANGE);
    let renamed = labs.0.path().join("mine/ex4_alternating (1).c");
    fs::rename(labs.file("mine", 4), renamed).unwrap();
    (2..=8).for_each(|exercise| fs::remove_file(labs.file("solved", exercise)).unwrap());
    labs
}

#[test]
fn each_student_gets_a_row_and_a_note_that_agree_with_lab_run() {
    let (labs, outside) = (class(), tempfile::tempdir().unwrap());
    fs::write(labs.0.path().join("essay.pdf"), "").unwrap();
    let flags = format!("--unconfined --format csv --notes '{}'", outside.path().display());
    let run = labs.lab("grade", "", &flags);
    let rows = [
        "ex8,total,message",
        "essay.pdf,,,,,,,,,,",
        "mine,0,1,0,1,0,0,0,0,2,",
        "solved,1,0,0,0,0,0,0,0,1,",
    ];
    assert_shows(&run, 2, &rows);
    assert!(
        run.stderr.contains("ex1: 1 of 2 pass") && run.stderr.contains("1  Not started"),
        "{run:?}"
    );

    let note = fs::read_to_string(outside.path().join("mine.txt")).unwrap();
    assert!(note.starts_with("The lab of mine\n2 of 8"), "{note}");
    let shown = labs.lab("run", "mine", "--exercise 3").stdout;
    assert!(note.contains(shown.split("\nFor a hint").next().unwrap()), "{note}\n{shown}");
    assert_eq!(labs.lab("run", "mine", "--exercise 4").status, 0);

    fs::write(outside.path().join("mine.txt"), "edited").unwrap();
    let refused = labs.lab("grade", "mine", &flags);
    assert!(refused.stdout.is_empty() && refused.stderr.contains("exists already"), "{refused:?}");
    assert_eq!(fs::read_to_string(outside.path().join("mine.txt")).unwrap(), "edited");
}

#[test]
fn the_scores_go_into_a_roster() {
    let (labs, roster) = (class(), tempfile::NamedTempFile::new().unwrap());
    fs::write(&roster, "username,name\nsolved,Ada\nabsent,Bo\nmine,Cy\n").unwrap();
    let run = labs.lab(
        "grade",
        "",
        &format!("--unconfined --format csv --roster '{}'", roster.path().display()),
    );
    assert_shows(&run, 1, &["Ada,1,0,0,0,0,0,0,0,1 absent,Bo,,,,,,,,, mine,Cy,0,1,0,1,0,0,0,0,2"]);
}

#[test]
fn a_copy_that_passes_beside_a_file_that_fails_goes_to_a_person() {
    let (labs, roster) = (Labs::new("c"), tempfile::NamedTempFile::new().unwrap());
    fs::copy(labs.file("solved", 2), labs.0.path().join("mine/ex2_recursion_final.c")).unwrap();
    fs::write(&roster, "username,name\nmine,Cy\n").unwrap();
    let flags = format!("--unconfined --format csv --roster '{}'", roster.path().display());
    let run = labs.lab("grade", "mine", &flags);
    assert_shows(&run, 2, &["mine,Cy,0,,0,0,0,0,0,0,"]);
    assert!(run.stderr.contains("ex2_recursion_final.c"), "{run:?}");
}

#[test]
fn a_class_in_one_more_folder_gets_no_score() {
    let labs = Labs::new("c");
    fs::create_dir(labs.0.path().join("week")).unwrap();
    for student in ["mine", "solved"] {
        fs::rename(labs.0.path().join(student), labs.0.path().join("week").join(student)).unwrap();
    }
    assert_shows(&labs.lab("grade", "", "--unconfined"), 2, &["looks like a class"]);
}

#[test]
fn the_summary_names_the_commonest_failure_first() {
    let labs = Labs::with("c", "--exercises 2");
    labs.write(2, ("n > 0", "n > 1"));
    for name in ["ada", "bo"] {
        fs::create_dir(labs.0.path().join(name)).unwrap();
        fs::copy(labs.file("mine", 2), labs.0.path().join(name).join("ex2_recursion.c")).unwrap();
    }
    labs.write(2, ("n > 0", "n >"));
    let run = labs.lab("grade", "", "--unconfined --exercises 2");
    let summary = Vec::from_iter(run.stdout.lines().skip_while(|line| *line != "ex2: 1 of 4 pass"));
    assert!(
        summary[1].trim().starts_with("2  ") && summary[1].contains("disk 1 is missing"),
        "{run:?}"
    );
    assert_eq!(summary[2].trim(), "1  It does not compile.");
}
