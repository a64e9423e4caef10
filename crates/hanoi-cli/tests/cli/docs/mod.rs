//! The README, the manual, the course and the slides say what is true.

mod console;
mod figures;
mod links;
mod listings;
mod measurements;

use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

/// A Markdown file of the project.
struct Document {
    path: PathBuf,
    text: String,
}

/// A fenced block of code.
struct Block {
    language: String,
    code: String,
    /// The last line of text before the fence.
    lead: String,
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

fn pages() -> Vec<Document> {
    let docs = walkdir::WalkDir::new(root().join("docs")).sort_by_file_name().into_iter();
    let docs = docs.filter_entry(|entry| !entry.path().ends_with("docs/tools"));
    let readmes = ["README.md", "crates/algorithms/README.md"].map(|path| root().join(path));
    let paths = docs.map(|entry| entry.unwrap().into_path()).chain(readmes);
    paths.filter(|path| path.extension() == Some("md".as_ref())).map(Document::read).collect()
}

impl Document {
    fn read(path: PathBuf) -> Self {
        Self { text: std::fs::read_to_string(&path).unwrap(), path }
    }

    fn events(&self) -> Parser<'_> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES | Options::ENABLE_MATH)
    }

    fn blocks(&self) -> Vec<Block> {
        let fenced = |(event, range): (_, std::ops::Range<usize>)| {
            let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event else {
                return None;
            };
            let lines: Vec<_> = self.text[range.clone()].lines().collect();
            let code = lines[1..lines.len() - 1].iter().map(|line| format!("{line}\n")).collect();
            let lead = self.text[..range.start].trim_end().lines().last().unwrap_or("").to_owned();
            Some(Block { language: language.to_string(), code, lead })
        };
        self.events().into_offset_iter().filter_map(fenced).collect()
    }
}
