use hanoi_homework::Status::{self, Duplicate, Marked, Missing, Unknown, Unreadable};
use hanoi_homework::{Key, Marks, Roster};

const KEY: &str = "\
format,sheet,id,name,username,email,q1 distance,q2 position
hanoi-key-1,BBBBBBBB,{007},{Ada Lovelace},{ada},{ada@example.edu},{33},{3/2/1}
hanoi-key-1,CCCCCCCC,{12345678901234567890},{Frank Gray},,,{40},{1/2/3}";

fn results(key: &str, answers: &str) -> Vec<(Status, Option<usize>)> {
    let marks = Marks::new(&Key::read(key).unwrap(), answers, None).unwrap();
    marks.students.iter().map(|entry| (entry.status, entry.score())).collect()
}

#[test]
fn a_student_is_found_by_anything_that_the_key_holds() {
    for answers in [
        "id,q1,q2\n7,33,3/2/1",
        "Sheet code,Q2,Q1\nbbbbbbbb,3/2/1,33",
        "Name;1;2\nLOVELACE, Ada;33;3/2/1",
        "Timestamp,Email Address,Score,Question 1,Question 1 [Score],2. Your position\n\
         1/2/2026,Ada@example.edu,0 / 2,33,0,3/2/1",
        "Username,Question 1,Response 1,Question 2,Response 2\nada,See sheet,33,See sheet,3/2/1",
        "id,q1,q2\n7,33,3/2/1\n007,33,3/2/1\n7,,\n12345678901234567890,-,-",
    ] {
        assert_eq!(results(KEY, answers), [(Marked, Some(2)), (Missing, None)], "{answers}");
    }
    let rounded = "sheet,id,q1,q2\nCCCCCCCC,1.23457E+19,40,";
    assert_eq!(results(KEY, rounded), [(Missing, None), (Marked, Some(1))]);
}

#[test]
fn doubtful_rows_are_left_to_a_person() {
    assert_eq!(results(KEY, "id,q1,q2\n7,33,03/02/01")[0], (Unreadable, Some(1)));
    assert_eq!(results(KEY, "id,q1,q2\n7,33,3/2/1\n7,34,3/2/1")[0], (Duplicate, Some(1)));
    for who in [",8,", ",,", "DDDDDDDD,7,", "CCCCCCCC,7,", ",7,Frank Gray", ",8,Ada Lovelace"] {
        let answers = format!("sheet,id,name,q1,q2\n{who},33,3/2/1");
        assert_eq!(
            results(KEY, &answers),
            [(Missing, None), (Missing, None), (Unknown, None)],
            "{who}"
        );
    }
}

#[test]
fn a_stored_key_marks_as_it_did_before_a_spreadsheet_saved_it() {
    let key = include_str!("key-1.csv");
    for stored in [key, include_str!("key-1-from-libreoffice.csv")] {
        assert_eq!(results(stored, key), [(Marked, Some(12)); 3]);
    }
}

#[test]
fn the_wrong_file_is_refused_with_its_cause() {
    for (key, cause) in [
        ("id,q1\n7,33".to_owned(), "not a key"),
        (KEY.replace("key-1", "key-2"), "format is hanoi-key-2"),
        (KEY.replace("{1/2/3}", "01/02/03"), "line 3 is damaged"),
        (KEY.replace("12345678901234567890", "7"), "line 3 is damaged"),
    ] {
        let error = Key::read(&key).unwrap_err().to_string();
        assert!(error.contains(cause), "{key}: {error}");
    }
    for (answers, cause) in [
        ("7,33,3/2/1", "no heading"),
        ("id,q1\n7,33", "call it 'q2'"),
        ("id,q1,q2,q3\n", "question 3"),
        ("id,q1,q2,Q2\n", "two columns"),
        ("id,q1,q2\n7,33,3,2/1/", "line 2 has more cells"),
    ] {
        let error = Marks::new(&Key::read(KEY).unwrap(), answers, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{answers}: {error}");
    }
}

#[test]
fn the_largest_class_is_marked() {
    let rows = |row: fn(u32) -> String| String::from_iter((1..=10_000).map(row));
    let roster = format!("Algorithms\nid,name\n{}", rows(|id| format!("{id},Student {id}\n")));
    let key = crate::homework(&roster, crate::SECRET, "gray").key().csv();
    assert_eq!(results(&key, &key), [(Marked, Some(1)); 10_000]);
}

#[test]
fn a_gradebook_has_only_the_scores_that_stand() {
    let answers = "id,q1,q2\n7,33,1/2/3\n12345678901234567890,maybe,1/2/3\n9,33,3/2/1";
    let marks = Marks::new(&Key::read(KEY).unwrap(), answers, None).unwrap();
    let roster = Roster::read("Username,Name\nfg,Frank Gray\nada,A. Lovelace", None).unwrap();
    let gradebook = marks.gradebook(&roster);
    assert_eq!(gradebook.csv, "Username,Name,homework\nfg,Frank Gray,\nada,A. Lovelace,1\n");
    let [frank, stranger] = &gradebook.unmatched[..] else { panic!("{:?}", gradebook.unmatched) };
    assert!(frank.contains("cannot read 'maybe'") && stranger.contains("line 4 fits no student"));
}

#[test]
fn a_student_who_does_not_know_loses_only_that_question() {
    let result = |answer| results(KEY, &format!("id,q1,q2\n007,{answer},3/2/1"))[0];
    for answer in ["idk", "?", "???", "I don’t know", "No idea!", "not sure", "IDK sorry"] {
        assert_eq!(result(answer), (Marked, Some(1)), "{answer}");
    }
    for answer in ["seven", "33?", "not sure but 33"] {
        assert_eq!(result(answer).0, Unreadable, "{answer}");
    }
}
