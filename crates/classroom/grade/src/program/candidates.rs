//! Which files of a submission may be its program. No name makes one file likelier than another.

use std::path::{Path, PathBuf};

use regex::regex;

use super::{Language, source_text};
use hanoi_roster::submission::Files;

/// The most programs in one submission.
const PROGRAM_LIMIT: usize = 20;

/// The files that may be the program, or why a person has to look. `wanted` is the lecturer's
/// `--main`: the whole path of a file, or a part of its name.
pub fn candidates<'a>(files: &'a Files, wanted: Option<&str>) -> Result<Vec<&'a Path>, String> {
    if let Some((file, _)) = wanted.and_then(|wanted| files.get_key_value(Path::new(wanted))) {
        return Ok(vec![file]);
    }
    let paths = || files.keys().map(PathBuf::as_path);
    let is_a_program = |file: &&Path| {
        let text = source_text(&files[*file]);
        Language::of(file).is_some_and(|language| language.is_a_program(&text))
    };
    let mut programs = Vec::from_iter(paths().filter(is_a_program));
    if programs.is_empty() {
        if let Some(source) = paths().find(|file| Language::of(file).is_some()) {
            return Err(format!("{} has no main function, so it cannot be run.", source.display()));
        }
        // These may be in another language.
        programs.extend(paths().filter(|file| !is_a_document(file)));
    }
    if programs.is_empty() {
        return Err("It holds no program's source file.".to_owned());
    } else if let Some(message) = sibling_folders(&programs) {
        return Err(message);
    }
    if let Some(wanted) = wanted {
        // A browser or a course system may have added to the name.
        programs.retain(|file| simplified(file).contains(&simplified(wanted.as_ref())));
    }
    match programs.len() {
        0 => Err(format!("It has no program named {}.", wanted.unwrap_or_default())),
        1..=PROGRAM_LIMIT => Ok(programs),
        _ => Err(format!(
            "It has more than {PROGRAM_LIMIT} programs. If it is no class, choose one with --main."
        )),
    }
}

/// Says so if programs lie in folders side by side, since those may be different students'.
fn sibling_folders(programs: &[&Path]) -> Option<String> {
    let folders = Vec::from_iter(programs.iter().filter_map(|program| program.parent()));
    let mut pairs = folders.iter().flat_map(|one| folders.iter().map(move |other| (one, other)));
    let (one, other) =
        pairs.find(|(one, other)| !one.starts_with(other) && !other.starts_with(one))?;
    Some(format!(
        "It has programs in folders side by side, such as {} and {}, so it looks like a class. If it \
         is one, grade the folder that holds them. If not, give the path of one to --main.",
        one.display(),
        other.display()
    ))
}

/// So that `ex1_count.py` and `Ex1Count` are the same.
fn simplified(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    stem.to_lowercase().replace(['_', '-', ' '], "")
}

/// Whether a file is text, data or a picture, and so in no programming language.
pub fn is_a_document(file: &Path) -> bool {
    regex!(
        r"(?ix) (readme|license|makefile)$ | \.( txt|md|pdf|docx?|odt|html|ipynb | png|jpe?g|mp4
            | csv|xlsx|json|ya?ml|toml|xml|log|in|out | zip|rar|7z|t?gz )$"
    )
    .is_match(&file.to_string_lossy())
}
