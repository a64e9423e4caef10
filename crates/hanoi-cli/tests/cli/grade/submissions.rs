//! What counts as a submission, and which of its files is run.

use super::{Class, ONE_DISK_BY_SH, RECURSION, assert_graded, text};

#[test]
fn each_file_and_subfolder_is_one_submission() {
    let (functions, main) = RECURSION.split_once("int main").unwrap();
    let main = format!("#include <stdio.h>\nvoid tower(int, int, int, int);\nint main{main}");
    let class = Class::of(&[
        ("-a b.C", &format!("\u{feff}{}", RECURSION.replace('\n', "\r\n"))),
        (".DS_Store", ""),
        ("__MACOSX/x.c", ""),
        ("bo/src/start.c", &main),
        ("bo/src/tower.c", functions),
        ("bo/README.md", "My work"),
        ("cy/one.c", RECURSION),
        ("cy/two.c", "int main(void) { return 1; }"),
        ("di.pdf", ""),
        ("ed.rb", ""),
    ]);
    let records = class.records("moves class");
    let names = Vec::from_iter(records.iter().map(|record| text(record, "submission")));
    assert_eq!(names, ["class/-a b.C", "class/bo", "class/cy", "class/di.pdf", "class/ed.rb"]);
    assert_graded(&records[0], "passed", "");
    assert_graded(&records[1], "passed", "");
    assert_graded(&records[2], "unreadable", "--main");
    assert_graded(&records[3], "unreadable", "no program");
    assert_graded(&records[4], "unreadable", "--run");
}

#[test]
fn a_project_is_built_if_it_can_be_and_otherwise_goes_to_a_person() {
    let class = Class::of(&[
        ("al/include/all.h", RECURSION.replace("main", "start").as_str()),
        ("al/src/a.c", "#include \"all.h\"\nint main(void) { return start(); }"),
        ("bo/Makefile", ""),
        ("bo/a.c", "#include \"generated.h\""),
        ("cy/Makefile", ""),
        ("cy/a.c", "int main(void) { oops }"),
    ]);
    assert_eq!(class.verdicts("moves class"), ["passed", "unreadable", "not-built"]);
}

#[test]
fn main_chooses_among_the_files_of_a_lab() {
    let class =
        Class::of(&[("al/ex2_recursion.c", RECURSION), ("al/ex3_stack.c", "int main() {}")]);
    assert_eq!(class.verdicts("moves class --main Ex2Recursion"), ["passed"]);
    assert_eq!(class.verdicts("moves class --main ex3_stack.py"), ["wrong"]);
    let alone = Class::of(&[("al/ex2_recursion (1).c", RECURSION)]);
    assert_eq!(alone.verdicts("moves class --main ex2_recursion"), ["passed"]);
    assert_eq!(alone.verdicts("moves class --main ex3_stack"), ["unreadable"]);
    assert_graded(
        &class.records("moves class --main ex9")[0],
        "unreadable",
        "no program named ex9",
    );
}

#[test]
fn own_commands_serve_other_languages_beside_the_known_ones() {
    let class = Class::of(&[("a.c", RECURSION), ("b.sh", "echo 1 3"), ("c/run.sh", "echo 1 3")]);
    assert_eq!(class.verdicts(ONE_DISK_BY_SH), ["passed"; 3]);
    assert!(class.grade(ONE_DISK_BY_SH).stderr.contains("a right program in C"));
}

#[test]
fn own_commands_replace_the_built_in_ones_where_they_work() {
    let class = Class::of(&[("a.c", &RECURSION.replace("1, 3, 2", "PEGS"))]);
    let build = "moves class --build 'cc -DPEGS=1,3,2 {file} -o mine'";
    assert_eq!(class.verdicts(&format!("{build} --run ./mine")), ["passed"]);
    assert_graded(&class.records(&format!("{build} --run ./typo"))[0], "unreadable", "typo");
}

#[test]
fn commands_that_name_no_file_serve_only_the_other_language_of_a_mixed_class() {
    let class = Class::of(&[("a.c", RECURSION), ("b/run.sh", "echo 1 3"), ("c.pdf", "")]);
    class.write("class/d/run.sh", "sh bin/one.sh");
    class.write("class/d/bin/one.sh", "echo 1 2");
    class.write("class/d/lib/two.sh", "");
    let verdicts = class.verdicts("moves class --disks 1 --run 'sh run.sh'");
    assert_eq!(verdicts, ["passed", "passed", "unreadable", "wrong"]);
}

#[test]
fn commands_that_name_no_file_need_no_one_main_file() {
    let class = Class::of(&[
        ("al/src/a.c", RECURSION),
        ("al/tests/a.c", "int main(void) { return 1; }"),
        ("bo/src/a.c", &RECURSION.replace("main", "START")),
    ]);
    let flags = "--disks 3 --build 'cc -DSTART=main src/a.c -o mine' --run ./mine";
    assert_eq!(class.verdicts(&format!("moves class {flags}")), ["passed"; 2]);
}

#[test]
#[ignore = "needs Python, Node.js and Perl"]
fn commands_for_one_script_language_are_not_taken_to_fit_another() {
    let class = Class::of(&[
        ("a.js", "console.log(1, 3)"),
        ("b.pl", "print '1 3';"),
        ("c.py", "print(1, 3)"),
    ]);
    assert_eq!(class.verdicts("moves class --disks 1 --run 'perl {file}'"), ["passed"; 3]);
}

#[test]
fn commands_that_end_well_on_any_text_do_not_take_over_a_known_language() {
    let class = Class::of(&[("a.c", RECURSION), ("b.moves", "1 3")]);
    assert_eq!(class.verdicts("moves class --disks 1 --run 'cat {file}'"), ["passed"; 2]);
}

#[test]
fn a_stray_file_does_not_switch_off_own_commands() {
    let program = RECURSION.replace("1, 3, 2", "PEGS");
    let class = Class::of(&[("a.c", &program), ("submission_metadata.yml", ""), ("x.unknown", "")]);
    let records =
        class.records("moves class --build 'cc -DPEGS=1,3,2 {file} -o mine' --run ./mine");
    assert_graded(&records[0], "passed", "");
}

#[test]
fn a_file_that_the_main_one_includes_is_not_built_twice() {
    let (functions, main) = RECURSION.split_once("int main").unwrap();
    let main = format!("#include \"tower.c\"\nint main{main}");
    let class = Class::of(&[("al/start.c", &main), ("al/tower.c", functions)]);
    assert_eq!(class.verdicts("moves class"), ["passed"]);
}

#[test]
fn void_main_is_blamed_only_for_a_bad_status() {
    let class = Class::of(&[
        ("a.c", "#include <stdlib.h>\nvoid main(void) { exit(3); }"),
        (
            "b.c",
            "#include <stdlib.h>\n#include <stdio.h>\nvoid main(void) { puts(\"exit status\"); exit(0); }",
        ),
    ]);
    let records = class.records("moves class --disks 1");
    let is_blamed = |row: usize| text(&records[row], "message").contains("`void main`");
    assert_eq!([0, 1].map(is_blamed), [true, false]);
}

#[test]
fn a_comment_ends_at_any_line_end() {
    let program = format!("// Mine{RECURSION}").replace('\n', "\r");
    assert_eq!(Class::of(&[("a.c", &program)]).verdicts("moves class --disks 1"), ["passed"]);
}

#[test]
fn a_file_name_is_one_argument_and_no_shell_sees_it() {
    let class = Class::of(&[("$(exit 1); 'a b' `x` {file}.sh", "echo 1 3")]);
    assert_eq!(class.verdicts(ONE_DISK_BY_SH), ["passed"]);
}

#[test]
fn links_in_a_submission_are_not_followed() {
    let class = Class::of(&[("al/main.sh", "cat copied")]);
    class.write("answer", "1 3\n");
    class.write("model.sh", "echo 1 3");
    for (target, link) in [("answer", "class/al/copied"), ("model.sh", "class/bo.sh")] {
        std::os::unix::fs::symlink(class.path().join(target), class.path().join(link)).unwrap();
    }
    assert_eq!(class.verdicts(ONE_DISK_BY_SH), ["crashed", "unreadable"]);
}

#[test]
fn the_report_is_no_submission_and_the_originals_stay_as_they_are() {
    let script = "echo 1 3; echo > $0; echo > new";
    let class = Class::of(&[("a.sh", script)]);
    let report = class.path().join("class/grades.csv");
    let mut command = class.command(&format!("{ONE_DISK_BY_SH} --format csv"));
    assert!(command.stdout(std::fs::File::create(&report).unwrap()).status().unwrap().success());
    assert_eq!(std::fs::read_to_string(report).unwrap().lines().count(), 2);
    assert_eq!(std::fs::read_to_string(class.path().join("class/a.sh")).unwrap(), script);
    assert_eq!(class.path().join("class").read_dir().unwrap().count(), 2);
}
