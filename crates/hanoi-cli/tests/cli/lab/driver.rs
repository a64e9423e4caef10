//! The lab sees what a function does, and not what it prints.

use std::fs;

use super::{Labs, assert_shows};

/// `print` is a statement that prints something like a move.
fn assert_only_the_calls_count(language: &str, print: &str) {
    let labs = Labs::new(language);
    let [recursion, stack] =
        [2, 3].map(|number| fs::read_to_string(labs.file("solved", number)).unwrap());
    for exercise in [3, 4] {
        let file = labs.file("mine", exercise);
        let class = file.file_stem().unwrap().to_str().unwrap();
        fs::write(&file, recursion.replace("Ex2Recursion", class)).unwrap();
        let run = labs.lab("run", "mine", &format!("--exercise {exercise}"));
        assert_shows(&run, 1, &["this is a recursion"]);
    }
    let last_push = stack.lines().find(|line| line.contains("In reverse")).unwrap();
    let indent = &last_push[..last_push.len() - last_push.trim_start().len()];
    let noisy =
        stack.replace(last_push, &format!("{indent}{print}")).replace("Move disk", "Schiebe");
    fs::write(labs.file("mine", 3), noisy).unwrap();
    assert_shows(&labs.lab("run", "mine", "--exercise 3"), 0, &["It passes"]);
}

#[test]
fn only_the_calls_count_in_c() {
    assert_only_the_calls_count("c", r#"printf("move 1 1 2\nreturn\n");"#);
}

#[test]
fn only_the_calls_count_in_rust() {
    assert_only_the_calls_count("rust", r#"print!("move 1 1 2 fn main() {{");"#);
}

#[test]
#[ignore = "needs Python"]
fn only_the_calls_count_in_python() {
    assert_only_the_calls_count("python", "print(tasks, end='')");
}

#[test]
#[ignore = "needs Java"]
fn only_the_calls_count_in_java() {
    assert_only_the_calls_count("java", "System.out.print(tasks);");
}

#[test]
fn a_recursion_counts_wherever_it_is_but_only_if_it_does_the_work() {
    let labs = Labs::new("c");
    let with = |helper: &str, old: &str, new: &str| {
        let solution = fs::read_to_string(labs.file("solved", 4)).unwrap();
        let text =
            solution.replace("// Moves disks", &format!("{helper}\n// Moves")).replace(old, new);
        fs::write(labs.file("mine", 4), text).unwrap();
        labs.lab("run", "mine", "--exercise 4")
    };
    let power = "int power(int n) { return n ? 2 * power(n - 1) : 1; }";
    assert_shows(&with(power, "UINT64_C(1) << n", "power(n)"), 0, &["It passes"]);

    let listing = "int list[1024][3], length;\nvoid plan(int n, int a, int b) { if (!n) return;\n\
        plan(n - 1, a, 6 - a - b); int *m = list[length++]; m[0] = n, m[1] = a, m[2] = b;\n\
        plan(n - 1, 6 - a - b, b); }";
    let replay = "plan(n, 1, 3);\n\
        for (int i = 0; i < length; i++) move_disk(list[i][0], list[i][1], list[i][2]);\n\
        return; int smallest = 0;";
    assert_shows(&with(listing, "int smallest = 0;", replay), 1, &["this is a recursion"]);
}

#[test]
fn main_may_set_up_what_the_function_needs() {
    let labs = Labs::new("c");
    labs.write_stack_that_main_sets_up();
    assert_shows(&labs.lab("run", "mine", "--exercise 3"), 0, &["It passes"]);
}

#[test]
fn a_method_of_the_same_name_is_not_the_starter_s_function() {
    let method = "struct Hand; impl Hand { fn move_disk(&self, d: u32, a: usize, b: usize) { move_disk(d, a, b) } }\n\
        Hand.move_disk(n, start, goal);";
    let run = Labs::new("rust").run_with(2, ("move_disk(n, start, goal);", method));
    assert_shows(&run, 0, &["It passes"]);
}

#[test]
fn no_disks_are_a_case() {
    let base_case_of_one = "if (n <= 1) move_disk(1, start, goal); else {";
    let run = Labs::new("c").run_with(2, ("if (n > 0) {", base_case_of_one));
    assert_shows(&run, 1, &["For the input 0", "should have stopped", "right for 1 to 10 disks"]);
}

#[test]
fn a_queue_is_named_and_no_recursive_calls() {
    let queue = "static int front; height--; return tasks[front++];";
    let labs = Labs::new("c");
    let solution = fs::read_to_string(labs.file("solved", 3)).unwrap();
    let text = solution
        .replace("return tasks[--height];", queue)
        .replace("tasks[height++] = task;", "static int back; height++; tasks[back++] = task;")
        .replace("ROOM = 200", "ROOM = 4000");
    fs::write(labs.file("mine", 3), text).unwrap();
    let run = labs.lab("run", "mine", "--exercise 3");
    assert_shows(&run, 1, &["queue"]);
    assert!(!run.stdout.contains("recursive"), "{run:?}");
}

#[test]
fn a_loop_that_never_ends_shows_its_first_moves() {
    let labs = Labs::new("c");
    let moving = labs.run_with(2, ("if (n > 0) {", "while (n > 0) {"));
    assert_shows(&moving, 1, &["Its first moves: 1. disk 1 from peg 1 to peg 3", "was stopped"]);
    let wait = if cfg!(windows) { "for (;;);" } else { "int pause(void); pause();" };
    let waiting = format!("move_disk(n, start, goal); {wait}");
    let stuck = labs.run_with(2, ("move_disk(n, start, goal);", &waiting));
    assert_shows(&stuck, 1, &["has not ended", "Its moves: 1. disk 1 from peg 1 to peg 3"]);
}

#[test]
fn the_driver_does_not_show_in_a_compiler_s_errors() {
    let labs = Labs::new("c");
    let broken = labs.run_with(3, ("int spare) {", "int spare) { oops"));
    assert_shows(&broken, 1, &["does not compile", "oops"]);
    assert!(!broken.stdout.contains("lab_"), "{broken:?}");

    let solution = fs::read_to_string(labs.file("solved", 1)).unwrap();
    fs::write(labs.file("mine", 1), solution.replace("count_moves", "count")).unwrap();
    assert_shows(&labs.lab("run", "mine", ""), 1, &["has no function `count_moves`"]);
}

#[test]
fn a_pass_that_an_older_release_remembered_is_checked_again() {
    let labs = Labs::new("c");
    let memory = labs.0.path().join("mine/.hanoi");
    fs::create_dir(&memory).unwrap();
    fs::copy(labs.file("solved", 2), memory.join("ex3_stack.c")).unwrap();
    fs::copy(labs.file("solved", 2), labs.file("mine", 3)).unwrap();
    assert_shows(&labs.lab("run", "mine", "--exercise 3"), 1, &["this is a recursion"]);
}

#[test]
#[ignore = "needs Python"]
fn python_s_limit_on_open_calls_cannot_be_raised() {
    let deep = "import sys; sys.setrecursionlimit(10**6); return recursive(n, x)\n    frames = [";
    let run = Labs::with("python", "--exercises 9").run_with(9, ("frames = [", deep));
    assert_shows(&run, 1, &["RecursionError"]);
}
