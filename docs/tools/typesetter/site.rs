//! What only the whole site has. `site.js` gives it as JSON, in the variable `HANOI_SITE`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pulldown_cmark::Event;
use serde::Deserialize;

use crate::links::relative;
use crate::page::{Edit, Page};

/// For the book alone, it is empty.
#[derive(Default, Deserialize)]
pub struct Site {
    /// The Markdown for each line like `<!-- site: pdf -->`, which shows nothing anywhere else.
    texts: Option<HashMap<String, String>>,
    /// The files of the chapters that the lecturer leaves out.
    left_out: Vec<PathBuf>,
    /// The crates that rustdoc shows, each with the folder of its source.
    api: HashMap<String, PathBuf>,
}

impl Site {
    pub fn from_environment() -> Result<Self> {
        let Ok(json) = std::env::var("HANOI_SITE") else { return Ok(Self::default()) };
        let mut site: Self = serde_json::from_str(&json)?;
        for path in site.left_out.iter_mut().chain(site.api.values_mut()) {
            *path = path.canonicalize()?;
        }
        Ok(site)
    }

    pub fn left_out(&self) -> impl Iterator<Item = &PathBuf> {
        self.left_out.iter()
    }

    /// Where rustdoc shows a file. A `lib.rs` is read as its crate's front page.
    pub fn place_in_api(&self, file: &Path) -> Option<String> {
        let (name, folder) = self.api.iter().find(|(_, folder)| file.starts_with(folder))?;
        match relative(file, folder).as_str() {
            "lib.rs" => Some(format!("api/{name}/index.html")),
            path => path.ends_with(".rs").then(|| format!("api/src/{name}/{path}.html")),
        }
    }

    pub fn fill_in(&self, page: &Page) -> Result<Vec<Edit>> {
        let Some(texts) = &self.texts else { return Ok(Vec::new()) };
        let mut edits = Vec::new();
        for (event, range) in page.events() {
            if let Event::Html(line) = event
                && let Some(rest) = line.strip_prefix("<!-- site: ")
            {
                let name = rest.trim_end().trim_end_matches(" -->");
                let text = texts.get(name).with_context(|| format!("the site has no '{name}'"))?;
                edits.push((range.clone(), format!("{text}\n")));
            }
        }
        Ok(edits)
    }
}
