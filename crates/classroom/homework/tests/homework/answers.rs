use hanoi_homework::{Key, Mark, Marks};

/// Asserts which answers are right, which are wrong, and which are left to a person.
#[track_caller]
fn assert_marks(topic: &str, expected: &str, [right, wrong, unreadable]: [&[&str]; 3]) {
    let key = Key::read(&format!("format,id,q1 {topic}\nhanoi-key-1,7,\"{expected}\"")).unwrap();
    for (answers, mark) in
        [(right, Mark::Right), (wrong, Mark::Wrong), (unreadable, Mark::Unreadable)]
    {
        for given in answers {
            let marks = Marks::new(&key, &format!("id,q1\n7,\"{given}\""), None).unwrap();
            assert_eq!(marks.students[0].answers[0].mark, mark, "{given}");
        }
    }
}

#[test]
fn numbers() {
    let right =
        ["1023", " 1,023 ", "1.023", "1 023", "１０２３", "1023.0", "1023 moves.", "Answer: 1023"];
    let unreadable =
        ["1023 or 1024", "2^10 - 1", "10,23", "-1023", "1023.5", "99999999999999999999999"];
    assert_marks("distance", "1023", [&right, &["1024", "0"], &unreadable]);
    assert_marks(
        "illegal",
        "move 5",
        [&["5", "Move (5)", "the 5th", "#5"], &["15"], &["5, 6", "A->C"]],
    );
    assert_marks("bug", "bug 3", [&["3", "3.", "option 3"], &["4"], &["c", "not 3"]]);
}

#[test]
fn steps() {
    assert_marks(
        "step",
        "no",
        [&["No", "NO.", "never", "-1"], &["12", "yes, 12", "no idea"], &["yes"]],
    );
    assert_marks(
        "step",
        "yes, after 12 moves",
        [&["12", "Yes: 12", "step 12"], &["no"], &["no, 12"]],
    );
}

#[test]
fn gray_words() {
    let right = ["110100", "0011 0100", "0b110100", "110,100", "110.100"];
    assert_marks("gray", "110100", [&right, &["001011"], &["52", "1.1E+05"]]);
}

#[test]
fn moves() {
    let right = [
        "1:A->C",
        "A->C",
        "a → c",
        "disk 1 from a to c",
        "Move disk 1 from peg A to peg C.",
        "1 A C",
        "1,A,C",
        "AC",
        "A-C (disk 1)",
        "(1, A, C)",
    ];
    let unreadable =
        ["C<-A", "to C from A", "disk 1", "A->C or A->B", "1 1 3", "move 45: A->C", "A->D"];
    assert_marks(
        "move",
        "disk 1 from A to C",
        [&right, &["2:A->C", "C->A", "A->C, C->B"], &unreadable],
    );

    let right = [
        "A->C, A->B",
        "disk 1 from A to C, then disk 2 from A to B",
        "1:A→C\n2:A→B",
        "A->C, disk 2 A->B",
    ];
    let unreadable = ["1) A->C 2) A->B", "A->C->B"];
    assert_marks("alternating", "1:A->C 2:A->B", [&right, &["A->B A->C", "A->C"], &unreadable]);
}

#[test]
fn stacks() {
    let right = ["2:B→C (3:A→C)", "[2:b>c, (3: a -> c)]", "2:B->C(3:A->C) 0:A->B"];
    let wrong = ["(3:A->C) 2:B->C", "2:B->C 3:A->C", "2:B->C"];
    let unreadable = ["B->C (A->C)", "2:B->C (3:A->C", "2:B->C, disk 3 A->C"];
    assert_marks("stack", "2:B->C (3:A->C)", [&right, &wrong, &unreadable]);
}

#[test]
fn positions() {
    let right = [
        "3,1//2",
        "3 1 / / 2",
        "31|-|2",
        "[3, 1] [] [2]",
        "ACA",
        "A: 3,1; B: empty; C: 2",
        "`3,1//2`.",
    ];
    let unreadable = ["1,3//2", "3,1/2", "3/2/2001", "02-Mar", "no"];
    assert_marks("position", "3,1//2", [&right, &["3,1/2/", "3/2/1"], &unreadable]);
}

#[test]
fn recurrences() {
    let right = ["8f(n-3)+7", "f(n) = 8 * F(n − 3) + 7", "= 2^3 f(n-3) + 4 + 2 + 1"];
    let unreadable = ["4 (2 f(n-3) + 1) + 3", "8 f(n-3) + 8 - 1", "#NAME?", "99^99 f(n-3) + 7"];
    assert_marks(
        "recurrence",
        "8 f(n - 3) + 7",
        [&right, &["8 f(n-2) + 7", "8 f(n-3) + 4"], &unreadable],
    );
}
