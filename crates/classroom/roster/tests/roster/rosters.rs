use hanoi_roster::{Roster, Student, read_text};

fn labels(text: &str) -> Vec<String> {
    Roster::read(text, None).unwrap().students.iter().map(Student::label).collect()
}

#[test]
fn course_systems_and_spreadsheets_give_the_same_students() {
    for text in [
        // Moodle, Blackboard, Gradescope and Google Forms.
        "\"First name\",\"Last name\",\"ID number\",Institution,\"Email address\"\n\
         Ada,Lovelace,1815,,a@example.edu\nFrank,Gray,1887,,f@example.edu",
        "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"Last Access\"\n\
         \"Lovelace\"\t\"Ada\"\t\"ada\"\t\"1815\"\t\"\"\n\"Gray\"\t\"Frank\"\t\"fg\"\t\"1887\"\t\"\"",
        "Name,SID,Email,Role\nAda Lovelace,1815,a@example.edu,Student\nFrank Gray,1887,,Student",
        "Timestamp,What is your name?,Your student number\n1/2,Ada Lovelace,1815\n1/3,Frank Gray,1887",
        // Spreadsheets.
        "sep=;\r\nAlgorithms, spring;;\r\n;;\r\n;NAME ; Id\r\n;Ada Lovelace;1815\r\n\r\n;Frank Gray;1887\r\n;;",
        "id|name\r=\"1815\"|Ada Lovelace\rid|name\r'1887|Frank Gray|\r",
        "Name;Vorname;Matrikelnummer\nLovelace;Ada;1815\nGray;Frank;1887",
        "id,name,section\n1815,Ada Lovelace,1\n1887,Frank Gray,1\n1815,Ada Lovelace,2",
        "```\nStudent #,Name,2026\n1815.0,Ada Lovelace\n-----\n1887.0,Frank Gray\n```",
        "student,name\n1815,Ada Lovelace\n1887,Frank Gray",
        // No header.
        "1,Ada,Lovelace,1815\n2,Frank,Gray,1887",
        "1815;Ada Lovelace;a@example.edu\n1887;Frank Gray;f@example.edu",
    ] {
        assert_eq!(labels(text), ["Ada Lovelace (1815)", "Frank Gray (1887)"], "{text}");
    }
}

#[test]
fn canvas_has_rows_that_are_not_students() {
    let text = "Student,ID,SIS User ID,SIS Login ID,Section,Essay (101)\n,,,,,Manual Posting\n    \
                Points Possible,,,,,10.00\n\"Lovelace, Ada\",42,1815,ada,A,\n\"Student, Test\",99,,bc67,A,";
    assert_eq!(labels(text), ["Lovelace, Ada (1815)"]);
    assert_eq!(Roster::read(text, Some("sis login id")).unwrap().students[0].id, "ada");
}

#[test]
fn an_address_or_a_name_serves_as_an_id() {
    assert_eq!(labels("Surname,ID number,Email\nGray,,f@example.edu"), ["Gray (f@example.edu)"]);
    assert_eq!(labels("Name\nLovelace, Ada\nGray, Frank"), ["Lovelace, Ada", "Gray, Frank"]);
    assert_eq!(labels("Ada Lovelace\nFrank Gray"), ["Ada Lovelace", "Frank Gray"]);
    assert_eq!(labels("Ada,1815\nSid,1957"), ["Ada (1815)", "Sid (1957)"]);
}

#[test]
fn a_row_that_may_be_a_footer_is_pointed_out() {
    let roster = Roster::read("id,name\n7,Ada\nTotal: 1,", None).unwrap();
    assert!(roster.notes[1].starts_with("line 3 has only 'Total: 1'"), "{roster:?}");
}

#[test]
fn a_title_is_pointed_out() {
    let roster = Roster::read("Algorithms\nid,name\n7,Ada", None).unwrap();
    assert_eq!(roster.notes[1], "line 1 is taken for a title: Algorithms");
}

#[test]
fn an_unclear_roster_is_refused_with_its_cause() {
    let huge: String = (0..=10_000).map(|id| format!("{id}\n")).collect();
    for (text, cause) in [
        ("", "no students"),
        ("id,name\n,\n", "no students"),
        (&huge, "limit of 10000"),
        ("id,name\n7,Ada\n\n007,Frank", "lines 2 and 4 are both '007'"),
        ("name\nWei Li\nwei li", "lines 2 and 3"),
        ("id,name\n7,Lovelace, Ada", "line 2 has more cells"),
        ("id,name\n7,\"Ada\n8,Frank\n", "line 2 runs on"),
        ("id,name\n1.23457E+19,Ada", "rounded"),
        ("Numer;Osoba\n7;Ada\n8;Frank", "line 1 has neither"),
        ("Ada Lovelace\nSid\nFrank Gray", "line 2 is the header"),
        ("Sid\nAda Lovelace\nFrank Gray", "line 1 is the header"),
        ("Ada,ada\nSid,sid\nFrank,fg", "line 2 is the header"),
        ("Ada,Lovelace\nNom,Chey\nFrank,Gray", "line 2 is the header"),
        ("1815,Ada\nid,name\n1887,Frank", "line 2 is the header"),
    ] {
        let error = Roster::read(text, None).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn text_is_unicode() {
    let utf16 = Vec::from_iter("\u{feff}Édouard".encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(read_text(&utf16[..]).unwrap(), "Édouard");
    assert_eq!(read_text("\u{feff}Édouard".as_bytes()).unwrap(), "Édouard");
    assert!(read_text(&b"\xc9douard"[..]).unwrap_err().to_string().contains("CSV UTF-8"));
    assert!(read_text(std::io::repeat(b'a')).unwrap_err().to_string().contains("16 MiB"));
}
