//! Every `rust` block follows a comment that names its source, and stands there word for word.

use super::{pages, root};

#[test]
fn every_listing_stands_in_its_source() {
    let mut listings = 0;
    for page in pages() {
        for block in page.blocks().into_iter().filter(|block| block.language == "rust") {
            let place = format!("{}:\n{}", page.path.display(), block.code);
            let source =
                block.lead.strip_prefix("<!-- source: ").and_then(|s| s.strip_suffix(" -->"));
            let source = source.unwrap_or_else(|| panic!("no source is named in {place}"));
            let source = std::fs::read_to_string(root().join(source)).unwrap();
            assert!(unindented(&source).contains(&unindented(&block.code)), "outdated in {place}");
            listings += 1;
        }
    }
    assert!(listings > 0);
}

fn unindented(code: &str) -> String {
    code.lines().map(|line| format!("\n{}", line.trim())).collect::<String>() + "\n"
}
