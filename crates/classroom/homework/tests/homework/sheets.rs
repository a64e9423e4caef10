use std::path::{Component, PathBuf};

use hanoi_homework::{Key, Marks};

use crate::{SECRET, homework};

const TOPICS: &str =
    "illegal bug recurrence stack alternating gray move position step distance adjacent four-pegs";

fn sheets(roster: &str, secret: &str, topics: &str) -> Vec<(PathBuf, String)> {
    let files = homework(roster, secret, topics).files();
    let sheets = files.into_iter().filter(|file| file.path.starts_with("sheets"));
    sheets.map(|file| (file.path, file.text)).collect()
}

/// The questions of the last student's sheet.
fn questions(roster: &str, secret: &str) -> String {
    sheets(roster, secret, TOPICS).pop().unwrap().1.split_once('\n').unwrap().1.to_owned()
}

/// Lecturers write a lost key again from their secret, so `key-1.csv` must never change.
#[test]
fn a_secret_keeps_its_key() {
    let key = homework(include_str!("roster.csv"), SECRET, TOPICS).key();
    assert_eq!(key.csv(), include_str!("key-1.csv"));
}

#[test]
fn a_sheet_depends_on_the_secret_and_the_id_alone() {
    let ada = questions("id,name\n007,Ada", SECRET);
    assert_eq!(ada, questions("name,id\nAlan,1\nGrace,\nA. Lovelace,7", SECRET));
    assert_eq!(ada, questions("007", &format!(" {SECRET}\r\n")));
    assert_ne!(ada, questions("id,name\n008,Ada", SECRET));
    assert_ne!(ada, questions("id,name\n007,Ada", "another secret"));
}

#[test]
fn a_sheet_shows_neither_the_secret_nor_an_answer() {
    let (path, sheet) = sheets("id\n7", SECRET, TOPICS).remove(0);
    let shown = format!("{} {sheet}", path.display());
    assert!(!shown.contains("golden") && !shown.contains("**Answer") && !shown.contains("quiz"));
    assert_eq!(sheet.matches("## Question").count(), 12);
}

#[test]
fn the_key_gets_full_marks() {
    let roster: String = (100..160).map(|id| format!("{id}\n")).collect();
    let csv = homework(&roster, SECRET, TOPICS).key().csv();
    let marks = Marks::new(&Key::read(&csv).unwrap(), &csv, None).unwrap();
    assert_eq!(Vec::from_iter(marks.students.iter().map(|entry| entry.score())), [Some(12); 60]);
}

#[test]
fn odd_names_stay_text() {
    let long = "é".repeat(300);
    let roster =
        format!("name\n../../x\n..\\..\\x\nCON\n.x.\n=1+1\n<b>*x*</b>\n\u{1b}[2J\na;=b\n{long}\n");
    let files = homework(&roster, SECRET, "gray").files();
    let mut names = std::collections::HashSet::new();
    assert_eq!(files[2].text.matches("<article>").count(), 9);
    assert!(files[2].text.contains("&lt;b&gt;*x*&lt;/b&gt;"), "{}", files[2].text);
    for (path, text) in files[3..].iter().map(|file| (&file.path, &file.text)) {
        let [_, Component::Normal(name)] = Vec::from_iter(path.components())[..] else {
            panic!("{path:?}")
        };
        let stem = name.to_str().unwrap().strip_suffix(".md").unwrap();
        assert!(
            stem.len() < 200 && stem.chars().all(|c| c == '-' || c.is_alphanumeric()),
            "{stem}"
        );
        assert!(!text.contains("<b>") && !text.contains('\u{1b}'), "{text}");
        names.insert(stem.to_lowercase());
    }
    assert_eq!(names.len(), 9);

    let (key, blank) = (Key::read(&files[0].text).unwrap(), &files[1].text);
    let marks = Marks::new(&key, &blank.replace(",\n", ",=A1\n"), None).unwrap();
    assert_eq!(marks.students.iter().filter(|entry| entry.score() == Some(0)).count(), 9);
    for csv in [&files[0].text, blank, &marks.csv()] {
        assert!(!csv.split([',', ';', '\n', '"']).any(|cell| cell.starts_with('=')), "{csv}");
    }
    assert!(!marks.text().contains('\u{1b}'));
}

#[test]
fn a_line_break_in_a_name_stays_out_of_the_key() {
    let key = homework("id,name\n7,\"Ada\nLovelace\"", SECRET, "gray").key().csv();
    assert!(key.contains("{Ada\\nLovelace}"), "{key}");
}
