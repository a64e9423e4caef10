//! `hanoi page`. What the page does in a browser is tested in `classroom/page/browser`.

use serde_json::{Value, json};

use crate::stdout;

/// The JSON that the page holds for its script.
fn data(page: &str, id: &str) -> Value {
    let (_, rest) = page.split_once(&format!(r#"id="{id}">"#)).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_ready_made_page_is_up_to_date() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/hanoi.html");
    let ready_made = std::fs::read_to_string(file).unwrap();
    assert!(ready_made == stdout("page"), "run `npm run bundle` in docs/tools");
}

#[test]
fn the_size_only_says_where_the_page_opens() {
    assert!(stdout("page 8").replace(r#""disks":8"#, r#""disks":3"#) == stdout("page"));
}

#[test]
fn the_flags_reach_the_script_and_names_stay_text() {
    let names = ["</script><x>", "<!--<script>", r#""quoted\""#];
    let page = stdout(&format!("page 5 --from B --to 1 --names '{}'", names.join(",")));
    let setting = data(&page, "setting");
    let found = ["disks", "from", "to", "names"].map(|key| setting[key].clone());
    assert_eq!(found, [json!(5), json!(1), json!(0), json!(names)]);
    assert!(!page.contains("<x>"));
}

#[test]
fn a_listing_is_the_algorithm_and_nothing_else() {
    let listings = data(&stdout("page"), "listings");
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
fn a_disk_has_the_same_colour_as_in_the_figures() {
    let page = String::from_iter(stdout("page").split_whitespace());
    for disk in 1..=hanoi_page::LIMIT {
        let colour = hanoi_lecture::draw::disk_colour(disk);
        let rule = format!("[data-disk=\"{disk}\"]{{--colour:{colour};}}");
        assert!(page.contains(&rule), "{rule}");
    }
}
