//! Each verdict, and what its message says.

use super::{Class, ONE_DISK_BY_SH, RECURSION, assert_graded, finish, text};

/// The one record for a C program whose `main` has read `n`, and `k` if there is one.
fn grade(task: &str, body: &str) -> serde_json::Value {
    let program = format!(
        "#include <stdio.h>\nint main(void) {{ int n; unsigned long long k;\n\
         scanf(\"%d %llu\", &n, &k); {body} }}"
    );
    Class::of(&[("a.c", &program)]).records(&format!("{task} class")).remove(0)
}

#[test]
fn a_right_program_passes_with_status_0() {
    let run = Class::of(&[("07.c", RECURSION)]).grade("moves class --format json");
    let record = r#"{"submission":"class/07.c","task":"moves","verdict":"passed","passed":10,"cases":10,"input":null,"#;
    assert!(run.status == 0 && run.stdout.starts_with(record), "{run:?}");
}

#[test]
fn a_parity_bug_is_found_from_all_the_cases() {
    let body = r#"for (k = 1; k < 1 << n; k++)
        printf("%llu %llu\n", (k & k - 1) % 3 + 1, ((k | k - 1) + 1) % 3 + 1);"#;
    let record = grade("moves", body);
    assert_graded(&record, "wrong", "right for odd n, and wrong for even n");
    assert_eq!((&record["passed"], &*text(&record, "input")), (&5.into(), "2"));
}

#[test]
fn an_overflow_is_named_only_if_it_gives_every_answer() {
    let floating = r#"double x = 1; while (n--) x *= 2; printf("%.0f", x - 1);"#;
    assert_graded(&grade("count", floating), "wrong", "floating point");
    let narrow = r#"unsigned x = 0; while (n--) x = 2 * x + 1; printf("%u", x);"#;
    let record = grade("count", narrow);
    assert_graded(&record, "wrong", "input 33, expected 8589934591 and got 4294967295");
    assert_graded(&record, "wrong", "32-bit");

    let narrow_step = r#"unsigned j = k; int pegs[] = {1, 3 - n % 2, 2 + n % 2};
        printf("%d %d %d", __builtin_ffs(j), pegs[(j & j - 1) % 3], pegs[((j | j - 1) % 3 + 1) % 3]);"#;
    assert_graded(&grade("move", narrow_step), "wrong", "that was tried below 2^32.");
    let by_chance = grade("count", r#"printf("%llu", n < 54 ? (1ULL << n) - 1 : 5);"#);
    assert!(!text(&by_chance, "message").contains("floating"), "{by_chance}");
}

#[test]
fn a_crash_after_the_right_answer_is_a_crash() {
    let class = Class::of(&[
        ("a.sh", "echo 1 3; seq 100 >&2; echo the last words >&2; exit 3"),
        ("b.sh", "echo 1 3; kill -SEGV $$"),
    ]);
    let records = class.records(ONE_DISK_BY_SH);
    assert_graded(&records[0], "crashed", "right answer, but then fails with exit status 3");
    assert!(text(&records[0], "message").ends_with("100\nthe last words"));
    assert_graded(&records[1], "crashed", "bad memory access");
    assert_eq!(class.grade(ONE_DISK_BY_SH).status, 1);
}

#[test]
fn what_does_not_compile_fails_even_with_no_disks() {
    let record =
        &Class::of(&[("a.c", "int main(void) { oops }")]).records("moves class --disks 0")[0];
    assert_graded(record, "not-built", "oops");
    assert_eq!((&record["passed"], &record["cases"]), (&0.into(), &1.into()));
}

#[test]
fn a_compiler_s_warning_comes_with_a_failure() {
    assert_graded(
        &grade("count", r#"int moves; printf("%d", moves * n);"#),
        "wrong",
        "uninitialized",
    );
    let broken = grade("moves", "printf(\"%s\", n);\noops;");
    assert!(text(&broken, "message").lines().nth(2).unwrap().contains("error"), "{broken}");
}

#[test]
fn void_main_is_named() {
    let program =
        RECURSION.replace("int main", "void main").replace("return 0;", "__builtin_exit(9);");
    assert_graded(
        &Class::of(&[("a.c", &program)]).records("moves class")[0],
        "crashed",
        "write `int main`",
    );
}

#[test]
fn moves_that_cannot_be_read_go_to_a_person() {
    let class = Class::of(&[("a.c", &RECURSION.replace(r#""%d %d\n", a, b"#, r#""hop %d\n", n"#))]);
    assert_graded(&class.records("moves class")[0], "unreadable", "--pattern");
    assert_eq!(class.grade("moves class").status, 2);
}

#[test]
fn the_flags_of_the_puzzle_set_other_cases() {
    let class = Class::of(&[("a.c", RECURSION)]);
    assert_eq!(class.records("moves class --disks 0..12")[0]["passed"], 13);
    assert_eq!(class.records("moves class --disks 3,5-6")[0]["cases"], 3);
    assert_graded(&class.records("moves class --to 2")[0], "wrong", "solution for peg 3");
    assert_eq!(class.records("moves class --from 3,2,1//")[0]["cases"], 1);
    assert_eq!(class.verdicts("moves class --pegs 4 --to 3"), ["wrong"]);
    assert_eq!(class.verdicts("moves class --pegs 4 --to 3 --allow-longer"), ["passed"]);
}

#[test]
fn a_missing_or_broken_compiler_leaves_the_score_empty() {
    let class = Class::of(&[("a.c", RECURSION), ("b.c", RECURSION), ("c.pas", "")]);
    let with_tools = || {
        let mut command = class.command("moves class --format csv");
        finish(command.env("PATH", class.path().join("bin")))
    };
    let missing = with_tools();
    assert_eq!((missing.status, missing.stdout.matches("unreadable,,").count()), (2, 3));
    assert!(missing.stdout.contains("PATH: cc") && missing.stdout.contains("PATH: fpc"));

    std::fs::remove_file(class.path().join("class/c.pas")).unwrap();
    class.write_script("bin/cc", "echo no licence >&2; exit 1");
    let broken = with_tools();
    assert_eq!(broken.stdout.matches("known to be right: no licence").count(), 2, "{broken:?}");

    std::fs::rename(class.path().join("class/a.c"), class.path().join("class/a.java")).unwrap();
    std::fs::remove_file(class.path().join("class/b.c")).unwrap();
    class.write_script("bin/javac", "echo could not reserve enough space; exit 1");
    assert!(with_tools().stdout.contains("could not reserve enough space"));
}

#[test]
fn c_is_built_as_on_an_online_judge_and_without_a_library_for_mathematics() {
    let class = Class::of(&[("a.c", &format!("#ifdef ONLINE_JUDGE\n{RECURSION}\n#endif"))]);
    let path = std::env::var("PATH").unwrap();
    class.write_script(
        "bin/cc",
        &format!("case $* in *-lm) exit 1;; esac; PATH='{path}' exec cc \"$@\""),
    );
    let mut command = class.command("moves class --unconfined");
    assert_eq!(finish(command.env("PATH", class.path().join("bin"))).status, 0);
}

#[test]
fn bad_arguments_are_refused() {
    let class = Class::of(&[("a.c", RECURSION)]);
    std::fs::create_dir(class.path().join("empty")).unwrap();
    for (arguments, cause) in [
        ("moves class nowhere", "nowhere"),
        ("moves empty", "holds no submissions"),
        ("moves class --disks 5..3", "smaller number first"),
        ("moves class --disks 30", "past the limit"),
        ("moves class --forbid 1-3,2-3", "no moves lead to the goal"),
        ("moves class --timeout 0", "from 0.1"),
        ("moves class --run 'no-such-tool {file}'", "PATH: no-such-tool"),
        ("moves class --run \"sh '\"", "quotation mark"),
        ("count class --pegs 4", "for the task moves"),
        ("moves class --roster class/a.c", "--format csv"),
    ] {
        let run = class.grade(arguments);
        assert!(run.status == 2 && run.stdout.is_empty(), "{arguments}: {run:?}");
        assert!(run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}
