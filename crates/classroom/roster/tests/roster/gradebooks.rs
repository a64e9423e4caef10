use hanoi_roster::submission::Submission;
use hanoi_roster::{Gradebook, Roster, Scores, Student};

use crate::submissions::{empty, folder};

/// The gradebook in which every submission of a class has earned 9.
fn gradebook(roster: &str, heading: &str, files: &[(&str, &[u8])]) -> Gradebook {
    let scores = |submission: &Submission| Scores {
        label: submission.path.file_name().unwrap().display().to_string(),
        student: submission.student.clone(),
        cells: vec![Some("9".into())],
    };
    let submissions = Submission::all_in(folder(files).path(), |_| false).unwrap();
    let scores = Vec::from_iter(submissions.iter().map(scores));
    Roster::read(roster, None).unwrap().about(&["hanoi"]).gradebook(&[heading.into()], &scores)
}

const CLASS: &str = "id,first name,last name,username,email
1815,Ada,Lovelace,ada,al@example.edu
0125,Édouard,Lucas,e_lucas,
3,Wei,Li,lucas,
4,Wei,Li,,";

/// The id of the student who gets the score for these files, or the message.
fn owner(files: &[(&str, &[u8])]) -> String {
    let Gradebook { csv, unmatched, .. } = gradebook(CLASS, "moves", files);
    let scored = csv.lines().filter(|line| line.ends_with(",9"));
    scored.map(|line| line.split(',').next().unwrap().to_owned()).chain(unmatched).collect()
}

#[test]
fn a_submission_is_matched_by_a_whole_id_or_name() {
    for (name, id) in [
        ("1815.py", "1815"),
        ("ADA/main.py", "1815"),
        ("al@example.edu/main.py", "1815"),
        ("ada_lovelace.py", "1815"),
        ("Lovelace, Ada/main.py", "1815"),
        ("week_3_ada.lovelace.py", "1815"),
        ("1815-hanoi.c", "1815"),
        ("lovelaceada_125_459_main.py", "1815"),
        ("Ada Lovelace_125_assignsubmission_file/main.py", "1815"),
        ("week_10_1815_ada.py", "1815"),
        ("125.py", "0125"),
        ("EdouardLucas.java", "0125"),
        ("E\u{301}douard Lucas/main.py", "0125"),
        ("Week 3_e_lucas_attempt_2026-10-01-09-30-00_main.py", "0125"),
    ] {
        assert_eq!(owner(&empty(&[name])), id, "{name}");
    }
}

#[test]
fn a_course_systems_own_file_says_who_handed_in() {
    let receipt = "Week_3_e_lucas_attempt_2026-10-01-09-30-00.txt";
    assert_eq!(owner(&[(receipt, b"Name: Edouard Lucas (e_lucas)\r\nAssignment: (3)")]), "0125");

    let metadata = "---\nsubmission_1815:\n  :submitters:\n  - :name: Wei Li\n    :sid: '4'\n    \
                    :email: wl@example.edu\n  :score: 0.0\n";
    let export = |metadata: &str| {
        owner(&[("submission_1815/a.py", b""), ("submission_metadata.yml", metadata.as_bytes())])
    };
    assert_eq!(export(metadata), "4");
    assert!(export(&metadata.replace("  :score", "  - :name")).contains("fits no student"));
}

#[test]
fn a_doubtful_submission_is_named_and_gives_no_score() {
    for (names, message) in [
        (&["18150.py"][..], "18150.py fits no student"),
        (&["ada_byron.py"], "ada_byron.py fits no student"),
        (&["week_3.py"], "week_3.py fits no student"),
        (&["byronada_125_459_a.py"], "byronada_125_459_a.py fits no student"),
        (&["Al_1815_assignsubmission_file/a.py"], "Al_1815_assignsubmission_file fits no student"),
        (&["wei_li.py"], "wei_li.py fits more than one"),
        (&["1815_edouard_lucas.py"], "1815_edouard_lucas.py fits more than one"),
        (&["1815.py", "ada.py"], "1815.py is one of 2 submissions of Ada Lovelace"),
    ] {
        let result = owner(&empty(names));
        assert!(result.starts_with(message), "{result}");
    }
}

#[test]
fn canvas_gets_its_own_export_back() {
    let roster = "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n\
                  \"Li, Wei\",11,007,wl1,A\n\"Li, Wei\",12,008,wl2,A\n\"Student, Test\",99,,bc67,A\n";
    let files = empty(&["liwei_12_401_a.py", "liwei_13_402_a.py"]);
    let Gradebook { csv, unmatched, .. } = gradebook(roster, "moves", &files);
    assert_eq!(
        csv,
        "Student,ID,SIS User ID,SIS Login ID,Section,moves\n    Points Possible,,,,,\n\
         \"Li, Wei\",11,007,wl1,A,\n\"Li, Wei\",12,008,wl2,A,9\n\"Student, Test\",99,,bc67,A,\n"
    );
    assert_eq!(unmatched, ["liwei_13_402_a.py fits no student, so it gives no score"]);

    let by_hand = gradebook("id,name\n11,Wei Li\n12,Wei Li", "moves", &files);
    assert_eq!(by_hand.csv, "id,name,moves\n11,Wei Li,\n12,Wei Li,9\n");
}

#[test]
fn a_gradebook_is_the_next_roster() {
    let mut csv =
        "Spring\nid;essay;note\n=\"007\";10.0;=1+1\n8;-;\"two\nlines\"\n9;-2\n007;;\n".to_owned();
    for heading in ["moves", "Moves", "id", "q1"] {
        csv = gradebook(&csv, heading, &empty(&["7.py"])).csv;
    }
    assert_eq!(
        csv,
        "id,essay,note,moves,Moves 2,id score,q1 score\n\"'=\"\"007\"\"\",10.0,'=1+1,9,9,9,9\n\
         8,-,\"two\nlines\",,,,\n9,-2,,,,,\n007,,,9,9,9,9\n"
    );
}

#[test]
fn a_part_of_a_name_counts_only_if_the_rest_is_no_one_elses() {
    let roster = "id,name\n2026,Jan Novak\n1815,Ann Lee\n1842,Zoe Quinn\n";
    let names = ["zquinn_hanoi_2026.py", "jo_ann_lee_hanoi.py", "hanoi_quinn_1842.py"];
    let book = gradebook(roster, "lab", &names.map(|name| (name, &b""[..])));
    let has_score = Vec::from_iter(book.csv.lines().skip(1).map(|row| !row.ends_with(',')));
    assert_eq!((has_score, book.unmatched.len()), (vec![false, false, true], 2));
}

#[test]
fn a_name_is_found_as_it_is_typed_in_ascii() {
    let roster = "id,name\n1,Søren Łukasz\n2,Иван Петров\n3,李 伟\n4,李 薇\n";
    let book = gradebook(roster, "x", &empty(&["soren_lukasz.py", "petrov_ivan.py", "李薇.py"]));
    assert_eq!(book.csv, "id,name,x\n1,Søren Łukasz,9\n2,Иван Петров,9\n3,李 伟,\n4,李 薇,9\n");
}

const CANVAS: &str = "Student,ID,SIS Login ID,count (4711),Hanoi Lab (90021)
\"Lovelace, Ada\",10,ada,1,4.00
\"Li, Wei\",11,wei,2,9.00
\"Gray, Frank\",12,frank,3,
\"Lucas, Edouard\",13,lucas,4,7
";

#[test]
fn canvas_s_number_counts_only_beside_the_student_s_name() {
    let book = gradebook(CANVAS, "x", &empty(&["tower_10_1815_wei.py", "liwei_12_400_a.py"]));
    assert!(!book.csv.contains(",9\n") && book.unmatched.len() == 2, "{}", book.csv);
}

#[test]
fn a_new_heading_is_none_that_canvas_would_import_over_another() {
    let book = gradebook(CANVAS, "Count", &empty(&["ada.py"]));
    assert!(
        book.csv.starts_with("Student,ID,SIS Login ID,count (4711),Hanoi Lab (90021),Count 2\n")
    );
}

#[test]
fn a_chosen_column_gets_the_totals_and_keeps_its_other_cells() {
    let with_totals_under = |heading| {
        let scores = |(name, total): (&str, Option<&str>)| Scores {
            label: name.into(),
            student: Student { file_name: name.into(), ..Student::default() },
            cells: vec![Some("1".into()), total.map(Into::into)],
        };
        let totals =
            [("ada", Some("9")), ("wei", Some("9")), ("frank", Some("9")), ("lucas", None)];
        let roster = Roster::read(CANVAS, None).unwrap().with_totals_under(heading);
        roster.map(|roster| roster.gradebook(&["ex1".into(), "total".into()], &totals.map(scores)))
    };
    for heading in ["hanoi lab", "Hanoi Lab (90021)"] {
        let book = with_totals_under(heading).unwrap();
        assert_eq!(book.csv, CANVAS.replace("4.00", "9").replace("3,\n", "3,9\n"));
        assert_eq!(
            book.changes,
            ["Lovelace, Ada (10): 'Hanoi Lab (90021)' was 4.00, and is now 9"]
        );
    }
    let book = with_totals_under("Late").unwrap();
    assert!(book.csv.contains("(90021),Late\n\"Lovelace, Ada\",10,ada,1,4.00,9\n"), "{}", book.csv);
    assert_eq!(book.changes, ["the roster has no column 'Late', so it was added"]);
    assert!(with_totals_under("ID").is_err() && with_totals_under(" ").is_err());
    let twice = Roster::read("id,lab (1),lab (2)\n7,,", None).unwrap();
    assert!(twice.with_totals_under("lab").is_err());
}

#[test]
fn empty_columns_at_the_end_are_left_out() {
    let roster = "id,name,\n7,Ada,x\n8,Bo\n".replace('\n', &(",".repeat(16_000) + "\n"));
    assert_eq!(gradebook(&roster, "n", &empty(&["7.py"])).csv, "id,name,,n\n7,Ada,x,9\n8,Bo,,\n");
}
