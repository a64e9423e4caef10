//! Every known language, confined.

use super::{Class, assert_graded};

/// For each language: a file name, a right program for one disk, and one that does not compile.
const PROGRAMS: [(&str, &str, &str); 7] = [
    ("py", "n = int(input('Disks? '))\nprint(n, '→', 3)", "def f(:"),
    (
        "cpp",
        "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n << \" 3\"; }",
        "int main() { f( }",
    ),
    ("js", "console.log(+require('fs').readFileSync('/dev/stdin', 'utf8'), 3)", "function ("),
    ("mjs", "import fs from 'fs'; console.log(+fs.readFileSync(0, 'utf8'), 3)", "import {"),
    (
        "rs",
        "fn main() { println!(\"{} 3\", std::io::stdin().lines().next().unwrap().unwrap()); }",
        "fn main() { f( }",
    ),
    ("pas", "var n: integer; begin readln(n); writeln(n, ' 3') end.", "begin writeln(f) end."),
    (
        "java",
        "package edu.lab;\npublic class Hanoi { static class Helper { }\n\
         public static void main(String[] a) {\n\
         System.out.println(new java.util.Scanner(System.in).nextInt() + \" → 3\"); } }",
        "class A { public static void main(String[] a }",
    ),
];

#[test]
#[ignore = "needs Python, C++, Node.js, Free Pascal and Java"]
fn each_language_is_built_and_run_under_any_file_name() {
    let class = Class::of(&[]);
    for (extension, right, broken) in PROGRAMS {
        class.write(&format!("class/right/07 Ünal.{extension}"), right);
        class.write(&format!("class/broken/08.{extension}"), broken);
    }
    let verdicts = |folder| class.verdicts(&format!("moves class/{folder} --disks 1"));
    assert_eq!(verdicts("right"), ["passed"; PROGRAMS.len()]);
    assert_eq!(verdicts("broken"), ["not-built"; PROGRAMS.len()]);
}

#[test]
#[ignore = "needs Python and Java"]
fn a_submission_may_have_several_files_in_any_encoding() {
    let class = Class::of(&[
        ("al/run.py", "from solver import solve\nsolve()"),
        ("al/solver.py", "def solve(): print(1, 3)"),
        ("al/test_solver.py", "import run"),
        (
            "bo/src/lab/App.java",
            "package lab; public class App { public static void main(String[] a) { Solver.solve(); } }",
        ),
    ]);
    let latin_1 = b"package lab; // \xe9\nclass Solver { static void solve() { System.out.println(\"1 3\"); } }";
    class.write("class/bo/src/lab/Solver.java", latin_1);
    let utf_16 = "\u{feff}print(1, 3)".encode_utf16().flat_map(u16::to_le_bytes);
    class.write("class/cy.py", Vec::from_iter(utf_16));
    assert_eq!(class.verdicts("moves class --disks 1"), ["passed"; 3]);
    assert_eq!(class.verdicts("moves class/cy.py --disks 1 --run 'python3 -O {file}'"), ["passed"]);
}

#[test]
#[ignore = "needs Free Pascal and Java"]
fn dialects_and_renamed_java_files_are_built() {
    let main = r#"public static void main(String[] a) { System.out.println("1 3"); }"#;
    let class = Class::of(&[
        ("a 1.java", &format!("public record Hanoi(int n) {{ {main} }}")),
        (
            "b 1.java",
            &format!("import java.util.*; /* public class Old */ public class B {{ {main} }}"),
        ),
        ("c 1.java", &format!("class C {{ public enum Peg {{ A }} {main} }}")),
        (
            "d/1.java",
            "package p; public class App { public static void main(String[] a) { Solver.main(a); } }",
        ),
        ("d/2.java", &format!("package p; public class Solver {{ {main} }}")),
        ("e.pas", "function f: integer; begin Result := 3 end; begin writeln(1, ' ', f) end."),
        (
            "f.pas",
            "function f: integer; var result: byte; begin f := 3 end; begin writeln(1, ' ', f) end.",
        ),
        ("g.rs", r#"fn main() { if let Some(n) = Some(1) && n > 0 { println!("1 3") } }"#),
        ("h.rs", r#"fn main() { let gen = 1; println!("{gen} 3") }"#),
    ]);
    assert_eq!(class.verdicts("moves class --disks 1"), ["passed"; 8]);
}

#[test]
#[ignore = "needs Java"]
fn a_short_java_main_passes_or_the_jdk_is_blamed() {
    let class = Class::of(&[("07 Ünal.java", r#"void main() { System.out.println("1 3"); }"#)]);
    let record = &class.records("moves class --disks 1")[0];
    if record["verdict"] != "passed" {
        assert_graded(record, "unreadable", "may need Java 25");
    }
}

#[test]
#[ignore = "needs Python, Node.js and Java"]
fn endless_recursion_shows_in_the_error_output() {
    let class = Class::of(&[
        ("a.py", "def f(): f()\nf()"),
        ("b.js", "function f() { f(); }\nf();"),
        ("c.java", "class C { public static void main(String[] a) { main(a); } }"),
        ("d.rs", "fn main() { main(); }"),
    ]);
    let errors = ["RecursionError", "call stack size", "StackOverflowError", "stack overflow"];
    for (record, error) in class.records("moves class --disks 1").iter().zip(errors) {
        assert_graded(record, "crashed", error);
        assert!(!record.to_string().contains("hanoi-"), "it names its folder: {record}");
    }
}
