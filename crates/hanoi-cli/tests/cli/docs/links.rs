//! Every link within the project leads to a file that exists, and to a heading that it has.

use hanoi_solvers::{Algorithm, Form};
use pulldown_cmark::{Event, Tag};

use super::{Document, pages, root};

#[test]
fn every_link_leads_somewhere() {
    let (mut links, mut broken) = (0, Vec::new());
    for page in pages() {
        for event in page.events() {
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
                && !dest_url.starts_with("https://")
            {
                links += 1;
                if !leads_somewhere(&page, &dest_url) {
                    broken.push(format!("{}: {dest_url}", page.path.display()));
                }
            }
        }
    }
    assert!(links > 0 && broken.is_empty(), "broken links: {broken:#?}");
}

#[test]
fn the_table_of_algorithms_links_to_every_solver() {
    let table = std::fs::read_to_string(root().join("crates/algorithms/README.md")).unwrap();
    for solver in Algorithm::ALL {
        let link = match solver.form() {
            Form::Untuned => format!("({solver}/src/lib.rs)"),
            Form::Rung(rung) => format!("[`{rung}`]({}/src/tuned/", solver.family()),
        };
        assert!(table.contains(&link), "{solver} is not in the table");
    }
}

fn leads_somewhere(page: &Document, link: &str) -> bool {
    let (file, heading) = link.split_once('#').unwrap_or((link, ""));
    let path = if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
    // In any other kind of file, what follows the `#` is not a heading.
    let names_heading = !heading.is_empty() && path.extension() == Some("md".as_ref());
    path.exists() && (!names_heading || anchors(&Document::read(path)).any(|a| a == heading))
}

/// The names that GitHub and mdBook give to a page's headings.
fn anchors(page: &Document) -> impl Iterator<Item = String> {
    page.text.lines().filter(|line| line.starts_with('#')).map(|line| {
        let title = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        title.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    })
}
