use std::fs;

use tempfile::TempDir;

use crate::{HANOI, assert_refused, run, stdout};

const SECRET: &str = "sixty-four golden disks";

/// A folder with a roster in it, and the start of a command that writes homework to `out` there.
fn class() -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("roster.csv"), "id,name\n1815,Ada Lovelace\n1887,Frank Gray\n")
        .unwrap();
    let new = format!("homework new '{0}/roster.csv' '{0}/out'", folder.path().display());
    (folder, new)
}

fn key(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("out/key.csv")).unwrap()
}

#[test]
fn homework_is_written_and_marked() {
    let (folder, new) = class();
    assert!(
        stdout(&format!("{new} --secret '{SECRET}'")).starts_with("Wrote 2 sheets of 8 questions")
    );
    assert_eq!(fs::read_dir(folder.path().join("out/sheets")).unwrap().count(), 2);

    let mark = format!("homework mark '{}/out/key.csv' -", folder.path().display());
    let full_marks = run(&format!("{mark} --format csv"), key(&folder));
    assert_eq!(full_marks.status, 0);
    assert!(full_marks.stdout.contains("\n1887,Frank Gray,,,marked,8,8,,right,"), "{full_marks:?}");

    let blank = fs::read_to_string(folder.path().join("out/answers.csv")).unwrap();
    assert!(run(&mark, blank.clone()).stdout.ends_with("2 missing\n"));

    let doubtful =
        run(&format!("{mark} --format json"), blank.replace("Lovelace,", "Lovelace,maybe 4"));
    let ada: serde_json::Value =
        serde_json::from_str(doubtful.stdout.lines().next().unwrap()).unwrap();
    assert_eq!(
        (doubtful.status, &ada["status"], &ada["score"]),
        (2, &"unreadable".into(), &0.into())
    );
    assert_eq!(ada["answers"][0]["given"], "maybe 4");
}

#[test]
fn the_secret_comes_from_a_flag_a_file_or_the_environment() {
    let [(flag, with_flag), (file, with_file), (variable, with_variable)] =
        [(); 3].map(|()| class());
    stdout(&format!("{with_flag} --secret '{SECRET}'"));

    let path = file.path().join("secret.txt");
    fs::write(&path, format!("\u{feff}{SECRET}\r\n")).unwrap();
    stdout(&format!("{with_file} --secret-file '{}'", path.display()));

    let mut command = assert_cmd::Command::new(HANOI);
    command.args(shlex::split(&with_variable).unwrap());
    command.env("HANOI_SECRET", SECRET).assert().success();

    assert_eq!([key(&file), key(&variable)], [key(&flag), key(&flag)]);
}

#[test]
fn without_a_secret_a_new_one_is_saved() {
    let [(first, with_first), (second, with_second), (again, with_again)] =
        [(); 3].map(|()| class());
    for new in [with_first, with_second] {
        let mut command = assert_cmd::Command::new(HANOI);
        command.args(shlex::split(&new).unwrap()).env_remove("HANOI_SECRET");
        let output = command.assert().success().get_output().stdout.clone();
        assert!(String::from_utf8(output).unwrap().contains("secret.txt"));
        command.assert().code(2);
    }
    let secret = first.path().join("out/secret.txt");
    stdout(&format!("{with_again} --secret-file '{}'", secret.display()));
    assert_eq!(key(&first), key(&again));
    assert_ne!(key(&first), key(&second));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&secret.metadata().unwrap()) & 0o777, 0o600);
}

#[test]
fn a_roster_comes_back_with_the_scores() {
    let (folder, new) = class();
    stdout(&format!("{new} --secret '{SECRET}'"));
    let mark = format!(
        "homework mark '{0}/out/key.csv' '{0}/out/key.csv' --roster -",
        folder.path().display()
    );
    assert_refused(&mark, "add --format csv");

    let mark = format!("{mark} --format csv");
    let all = run(&mark, "id,group\n1887,A\n1900,A\n01815,B\n");
    assert_eq!(
        (all.status, &*all.stdout),
        (0, "id,group,homework\n1887,A,8\n1900,A,\n01815,B,8\n")
    );
    let one = run(&mark, "id\n1887\n");
    assert_eq!((one.status, &*one.stdout), (2, "id,homework\n1887,8\n"));
    assert!(one.stderr.contains("Ada Lovelace (1815) fits no student"), "{one:?}");
    assert!(run(&mark, "1887\n1815\n").stderr.contains("call a column 'id'"));
}

#[test]
fn a_short_secret_gets_a_remark() {
    let (_folder, new) = class();
    assert!(run(&format!("{new} --secret hanoi"), "").stderr.contains("could guess"));
}

#[test]
fn nothing_is_written_if_a_file_is_in_the_way() {
    let (folder, new) = class();
    let out = folder.path().join("out");
    fs::create_dir(&out).unwrap();
    fs::write(out.join("answers.csv"), "an evening's typing").unwrap();
    assert_refused(&format!("{new} --secret '{SECRET}'"), "answers.csv exists already");
    assert_eq!(fs::read_to_string(out.join("answers.csv")).unwrap(), "an evening's typing");
    assert_eq!(fs::read_dir(out).unwrap().count(), 1);
}

#[test]
fn a_practice_sheet_takes_topics_and_a_number_of_questions() {
    let sheet = stdout("quiz --seed 1 --topics Stack,gray --questions 5");
    assert_eq!(
        (sheet.matches("explicit stack").count(), sheet.matches("in binary").count()),
        (3, 2)
    );
}

#[test]
fn bad_options_are_refused() {
    let (_folder, new) = class();
    for (options, cause) in [
        ("--secret ' '", "the secret is empty"),
        ("--secret-file no-such-file", "could not use the secret no-such-file"),
        ("--secret s --topics grey", "the topics are illegal, bug,"),
        ("--secret s --questions 0", "1 to 30"),
        ("--secret s --questions 99999999999999999999999", "1 to 30"),
        ("--secret s --topics gray,bug --questions 1", "2 topics need"),
        ("--secret s --id-column number", "no column has the heading 'number'"),
    ] {
        assert_refused(&format!("{new} {options}"), cause);
    }
}

#[test]
fn nothing_is_left_after_a_failure() {
    let (folder, new) = class();
    let out = folder.path().join("out");
    fs::create_dir(&out).unwrap();
    fs::write(out.join("working"), "not a folder").unwrap();
    assert_refused(&new, "working");
    assert_eq!(out.read_dir().unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn the_answers_are_as_private_as_the_secret() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, new) = class();
    stdout(&format!("{new} --secret '{SECRET}'"));
    let out = folder.path().join("out");
    let working = walkdir::WalkDir::new(out.join("working")).into_iter();
    for path in working.map(|entry| entry.unwrap().into_path()).chain([out.join("key.csv")]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}
