//! The files of one submission, and which of them is the program.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use lazy_regex::regex_is_match;
use walkdir::{DirEntry, WalkDir};

use super::Language;
use crate::Task;

/// The most files in a submission, and the most bytes in them.
const FILE_LIMIT: usize = 1000;
const SIZE_LIMIT: u64 = 32 << 20;

/// The files of a submission.
pub struct Source {
    pub root: PathBuf,
    /// Their paths below the root.
    pub files: Vec<PathBuf>,
    is_a_folder: bool,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self, String> {
        let root = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        let walk = WalkDir::new(path).sort_by_file_name().into_iter();
        let (mut files, mut size) = (Vec::new(), 0);
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_clutter(entry)) {
            let entry = entry.map_err(|error| format!("It could not be read: {error}."))?;
            let is_file = entry.file_type().is_file() || entry.depth() == 0 && path.is_file();
            if is_file && (entry.depth() == 0 || !is_an_attachment(entry.path())) {
                size += entry.path().metadata().map_or(0, |metadata| metadata.len());
                files.extend(entry.path().strip_prefix(root).map(Path::to_owned));
            }
            if files.len() > FILE_LIMIT || size > SIZE_LIMIT {
                let size = SIZE_LIMIT >> 20;
                return Err(format!("It is past the limit of {FILE_LIMIT} files or {size} MiB."));
            }
        }
        Ok(Self { root: root.to_owned(), files, is_a_folder: path.is_dir() })
    }

    /// Whether it holds something that may be a program, and nothing in a known language.
    pub fn is_in_another_language(&self) -> bool {
        self.files.iter().all(|file| Language::of(file).is_none())
            && self.files.iter().any(|file| !is_a_document(file))
    }

    /// The file to build or run: the one that is asked for, or else the only one that makes sense.
    pub fn main_file(&self, wanted: Option<&str>, task: Task) -> Result<&Path, String> {
        let stem =
            |file: &Path| simplified(&file.file_stem().unwrap_or_default().to_string_lossy());
        let mut files = Vec::from_iter(self.files.iter().map(PathBuf::as_path));
        if let Some(wanted) = wanted.filter(|_| self.is_a_folder) {
            // A browser or a course system may have added to the name.
            files.retain(|file| stem(file).contains(&stem(wanted.as_ref())));
            if files.is_empty() {
                return Err(format!("It has no file named {wanted}."));
            }
        }
        let preferences: [&dyn Fn(&Path) -> bool; 8] = [
            &|file| !is_a_document(file),
            &|file| Language::of(file).is_some(),
            &|file| wanted.is_some_and(|wanted| stem(file) == stem(wanted.as_ref())),
            &|file| self.is_a_program(file),
            &|file| !self.is_a_helper(file),
            &|file| stem(file).ends_with(task.name()),
            &|file| stem(file) == "main",
            &|file| stem(file) == "hanoi",
        ];
        for is_preferred in preferences {
            if files.len() > 1 && files.iter().any(|file| is_preferred(file)) {
                files.retain(|file| is_preferred(file));
            }
        }
        match files[..] {
            [] => Err("It holds no program.".to_owned()),
            [file] => Ok(file),
            [first, second, ..] => Err(format!(
                "It holds several programs, such as {} and {}: choose one with --main.",
                first.display(),
                second.display()
            )),
        }
    }

    /// A source file's text. Only `javac` insists that comments are valid UTF-8.
    pub fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let is_java = Language::of(file) == Some(Language::Java);
        let mut text = Vec::new();
        DecodeReaderBytesBuilder::new()
            .encoding(is_java.then_some(encoding_rs::UTF_8))
            .bom_override(true)
            .strip_bom(true)
            .build(File::open(self.root.join(file))?)
            .read_to_end(&mut text)?;
        Ok(text)
    }

    fn text(&self, file: &Path) -> String {
        String::from_utf8_lossy(&self.read(file).unwrap_or_default()).into_owned()
    }

    pub fn is_a_program(&self, file: &Path) -> bool {
        Language::of(file).is_some_and(|language| language.is_a_program(&self.text(file)))
    }

    /// Whether another script loads this one. A test loads the program, and is no program itself.
    fn is_a_helper(&self, file: &Path) -> bool {
        let is_a_script =
            |file| matches!(Language::of(file), Some(Language::Python | Language::JavaScript));
        let name = file.file_stem().unwrap_or_default();
        let loads_it = |line: &str| {
            regex_is_match!(r"^\s*(import|from)\b|\brequire\(", line)
                && line.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| name == word)
        };
        let mut others = self.files.iter().filter(|&other| other != file && is_a_script(other));
        is_a_test(file)
            || others.any(|other| !is_a_test(other) && self.text(other).lines().any(loads_it))
    }
}

/// So that `ex1_count` and `Ex1Count` are the same.
fn simplified(name: &str) -> String {
    name.to_lowercase().replace(['_', '-', ' '], "")
}

/// What archivers, editors and build tools leave behind.
pub fn is_clutter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    regex_is_match!(
        r"^\.|~$|^(__MACOSX|__pycache__|node_modules|target|venv|Thumbs\.db|desktop\.ini)$",
        &name
    )
}

fn is_a_test(file: &Path) -> bool {
    regex_is_match!(
        r"(?i)^test|[_.]test\.",
        &file.file_name().unwrap_or_default().to_string_lossy()
    )
}

/// A file that no program needs, and that may be large.
fn is_an_attachment(file: &Path) -> bool {
    regex_is_match!(
        r"(?i)\.(pdf|docx?|odt|png|jpe?g|mp4|zip|rar|7z|t?gz)$",
        &file.to_string_lossy()
    )
}

fn is_a_document(file: &Path) -> bool {
    is_an_attachment(file)
        || regex_is_match!(
            r"(?i)\.(txt|md|csv|xlsx|json|html|ipynb)$|readme$",
            &file.to_string_lossy()
        )
}
