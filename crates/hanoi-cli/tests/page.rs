//! `hanoi page`, and the copies that have to stay in step with it. What the page does in a browser
//! is tested in `classroom/page/browser/page`.

use serde_json::{Value, json};

fn page(arguments: &[&str]) -> String {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_hanoi"));
    let run = command.arg("page").args(arguments).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// What the command tells the script.
fn setting(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="setting">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

fn project_file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_ready_made_page_is_up_to_date() {
    assert!(project_file("docs/hanoi.html") == page(&[]), "run `hanoi page -o docs/hanoi.html`");
}

#[test]
fn the_size_only_says_where_the_page_opens() {
    assert!(page(&["8"]).replace(r#""disks":8"#, r#""disks":3"#) == page(&[]));
}

#[test]
fn the_flags_reach_the_script_and_names_stay_text() {
    let names = ["</script><x>", "/* the scripts */", r#""the setting""#];
    let page = page(&["5", "--from", "B", "--to", "1", "--names", &names.join(",")]);
    let setting = setting(&page);
    let found = ["disks", "from", "to", "names"].map(|key| setting[key].clone());
    assert_eq!(found, [json!(5), json!(1), json!(0), json!(names)]);
    assert!(!page.contains("<x>"));
}

#[test]
fn a_listing_is_the_algorithm_and_nothing_else() {
    let listings = &setting(&page(&[]))["listings"];
    for (language, first, last) in [
        ("python", "def move_tower(", "move_tower(n - 1, spare, goal, start)"),
        ("rust", "/// Moves the smallest", "}"),
    ] {
        let lines = listings["recursive"][language].as_array().unwrap();
        assert!(lines[0].as_str().unwrap().starts_with(first), "{language}");
        assert_eq!(lines.last().unwrap().as_str().unwrap().trim(), last);
    }
}

#[test]
fn the_python_listings_are_the_solutions_of_the_lab() {
    for (listing, exercise) in [
        ("recursive", "ex2_recursion"),
        ("iterative", "ex3_stack"),
        ("alternating", "ex4_alternating"),
    ] {
        let listing = project_file(&format!("crates/classroom/page/web/python/{listing}.py"));
        let solved = project_file(&format!("crates/classroom/lab/exercises/python/{exercise}.py"));
        let solved = solved.lines().filter(|line| !line.ends_with(" SOLUTION"));
        assert_eq!(Vec::from_iter(listing.lines()), Vec::from_iter(solved), "{exercise}");
    }
}
