//! No hand-in changes another's row.

use std::fs;
use std::process::Command;

use hanoi_testkit::strategies::for_all;
use proptest::sample::subsequence;

use super::{Class, RECURSION, finish};
use crate::HANOI;

/// A student's name, and their files.
type HandIn<'a> = (&'a str, Vec<(&'a str, String)>);

fn class_of(hand_ins: &[HandIn]) -> Class {
    let class = Class::of(&[]);
    for (student, files) in hand_ins {
        files.iter().for_each(|(name, text)| class.write(&format!("class/{student}/{name}"), text));
    }
    class
}

/// `command` starts `hanoi`.
fn rows(class: &Class, mut command: Command, arguments: &str) -> Vec<String> {
    command.args(shlex::split(arguments).unwrap()).args(["--unconfined", "--format", "json"]);
    let run = finish(command.current_dir(class.path()));
    run.stdout.lines().map(str::to_owned).collect()
}

/// The rows of any class are those that each of its students gets alone.
fn assert_rows_are_independent(arguments: &str, hand_ins: &[HandIn]) {
    let grade = |hand_ins: &[HandIn]| rows(&class_of(hand_ins), Command::new(HANOI), arguments);
    let alone = Vec::from_iter(hand_ins.chunks(1).flat_map(grade));
    assert_eq!(alone.len(), hand_ins.len(), "{alone:#?}");
    let classes = subsequence(Vec::from_iter(0..hand_ins.len()), 2..=hand_ins.len());
    let verdict = for_all(6, classes, |members| {
        let together = grade(&Vec::from_iter(members.iter().map(|&at| hand_ins[at].clone())));
        let is_the_same = together.iter().eq(members.iter().map(|&at| &alone[at]));
        if is_the_same { Ok(()) } else { Err(format!("{members:?}: {together:#?}")) }
    });
    verdict.unwrap();
}

#[test]
fn a_program_gets_the_row_that_it_gets_alone() {
    let right = || ("a.c", RECURSION.to_owned());
    let hand_ins = [
        ("ada", vec![right()]),
        ("bo", vec![right(), ("stray.js", "console.log(1)".into())]),
        ("cy", vec![("a.sh", "echo 1 3".into())]),
        ("di", vec![("a.c", "int main() { x }".into())]),
        ("ed", vec![("essay.pdf", String::new())]),
    ];
    assert_rows_are_independent("grade moves class --disks 1", &hand_ins);
    assert_rows_are_independent("grade moves class --disks 1 --run 'sh {file}'", &hand_ins);
}

/// The solution of exercise 2 in C.
fn recursion() -> (&'static str, String) {
    let lab = tempfile::tempdir().unwrap();
    crate::stdout(&format!("lab new '{}' --language c --solved", lab.path().display()));
    ("ex2_recursion.c", fs::read_to_string(lab.path().join("ex2_recursion.c")).unwrap())
}

#[test]
fn a_lab_gets_the_row_that_it_gets_alone() {
    let list = |exercises, added| {
        ("lab.json", format!(r#"{{"exercises": {exercises}, "added": {added}}}"#))
    };
    let hand_ins = [
        ("ada", vec![recursion(), list("[1, 2]", "[]")]),
        ("bo", vec![recursion(), list("[2]", "[]")]),
        ("cy", vec![recursion()]),
        ("di", vec![recursion(), list("[2]", r#"[{"ex1_count.c": ""}]"#)]),
        ("ed", vec![recursion(), list("[99]", "[]")]),
        ("fay", vec![recursion(), list("oops", "")]),
    ];
    assert_rows_are_independent("lab grade class", &hand_ins);
}

#[test]
fn a_folder_with_one_zipped_lab_is_a_class_of_one() {
    let class = Class::of(&[]);
    let (name, text) = recursion();
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    class.write("class/1815.zip", zip.finish().unwrap().into_inner());
    class.write("roster.csv", "id,Lab (7)\n1815,0\n1842,8\n");
    let arguments = "lab grade class --unconfined --roster roster.csv --column lab --format csv";
    let run = finish(Command::new(HANOI).args(arguments.split(' ')).current_dir(class.path()));
    assert_eq!(run.stdout, "id,Lab (7)\n1815,1\n1842,8\n");
    assert!(run.stderr.contains("1815: 'Lab (7)' was 0, and is now 1"), "{run:?}");
}

#[test]
#[ignore = "needs root"]
fn a_program_that_fills_the_disk_spoils_only_its_own_row() {
    let log = r#"FILE *log = fopen("log", "w"); for (;;) fputs("on and on\n", log);"#;
    let (name, right) = recursion();
    let endless = right.replace("if (n > 0) {", &format!("{log} if (n > 0) {{"));
    let hand_ins = [("a", &endless), ("b", &right), ("c", &right), ("d", &right)];
    let class = class_of(&hand_ins.map(|(student, text)| (student, vec![(name, text.clone())])));
    for (arguments, pass) in
        [("grade moves class", "passed\","), ("lab grade class --exercises 2", "total\":1")]
    {
        let mut command = Command::new("unshare");
        let script = r#"mkdir -p small && mount -t tmpfs -o size=8m none small && TMPDIR=$PWD/small "$0" "$@""#;
        command.args(["--mount", "sh", "-c", script, HANOI]);
        let rows = rows(&class, command, arguments);
        assert!(rows.len() == 4 && rows[0].contains("filled the disk"), "{rows:#?}");
        assert!(rows[1..].iter().all(|row| row.contains(pass)), "{rows:#?}");
    }
}

#[test]
#[ignore = "needs root"]
fn a_folder_that_a_program_has_locked_is_removed() {
    let lock = r#"mkdir("a", 0700); mkdir("a/b", 777); chmod("a", 777); tower(n, 1, 3, 2)"#;
    let program = format!("#include <sys/stat.h>{}", RECURSION.replace("tower(n, 1, 3, 2)", lock));
    let class = Class::of(&[("a.c", &program)]);
    // Nothing is locked against root.
    let script = r#"install "$0" hanoi && chmod a+rx . && mkdir -m 777 tmp &&
        TMPDIR=$PWD/tmp runuser -u nobody -- ./hanoi "$@""#;
    let mut command = Command::new("sh");
    command.args(["-c", script, HANOI]);
    assert_eq!(rows(&class, command, "grade moves class").len(), 1);
    assert_eq!(class.path().join("tmp").read_dir().unwrap().count(), 0);
}
