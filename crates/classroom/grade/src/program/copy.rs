//! The temporary folder in which a submission is built and run.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use lazy_regex::regex_is_match;
use tempfile::TempDir;

use super::{Language, Source, java};

/// A temporary folder that holds a submission.
pub struct WorkingCopy {
    folder: TempDir,
    pub main: PathBuf,
    /// The main file as it was. Once a program has run, nothing in its folder is safe to open.
    pub main_text: String,
    /// The other source files in the main file's language that are no programs themselves.
    pub helpers: Vec<PathBuf>,
    /// The folders that hold headers for C or C++.
    pub header_folders: BTreeSet<PathBuf>,
    /// The student's own instructions for a build tool, if there are any.
    pub build_file: Option<PathBuf>,
}

impl WorkingCopy {
    /// Copies the files. Source files lose their byte-order marks, which some compilers refuse.
    pub fn of(source: &Source, main: &Path) -> io::Result<Self> {
        let mut copy = Self::empty(main)?;
        for file in &source.files {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            if regex_is_match!(r"(?i)\.h(h|pp)?$", &name) {
                copy.header_folders.extend(file.parent().map(Path::to_owned));
            } else if regex_is_match!(
                r"^(Cargo.toml|[Mm]akefile|CMakeLists.txt|pom.xml|build.gradle)",
                &name
            ) {
                copy.build_file = Some(file.clone());
            }
            let (language, target) = (Language::of(file), copy.folder().join(file));
            fs::create_dir_all(target.parent().unwrap_or(copy.folder()))?;
            if language.is_none() {
                fs::copy(source.root.join(file), target)?;
                continue;
            }
            let text = source.read(file)?;
            let name = match language {
                Some(Language::Java) => java::proper_name(file, &String::from_utf8_lossy(&text)),
                _ => file.clone(),
            };
            let target = copy.folder().join(&name);
            // An old draft may hold a class of the same name.
            if file == main || !target.exists() {
                fs::write(&target, &text)?;
            }
            if file == main {
                (copy.main, copy.main_text) = (name, String::from_utf8_lossy(&text).into_owned());
            } else if language == Language::of(main) && !source.is_a_program(file) {
                copy.helpers.push(name);
            }
        }
        copy.mark_files_executable();
        Ok(copy)
    }

    /// A confined linker cannot do this for its output, and a script may have lost the mark on its
    /// way here. Links are not followed.
    pub fn mark_files_executable(&self) {
        #[cfg(unix)]
        for entry in walkdir::WalkDir::new(self.folder()).into_iter().flatten() {
            if entry.file_type().is_file() {
                let executable = std::os::unix::fs::PermissionsExt::from_mode(0o700);
                let _ = fs::set_permissions(entry.path(), executable);
            }
        }
    }

    fn empty(main: &Path) -> io::Result<Self> {
        Ok(Self {
            folder: TempDir::with_prefix("hanoi-")?,
            main: main.into(),
            main_text: String::new(),
            helpers: Vec::new(),
            header_folders: BTreeSet::new(),
            build_file: None,
        })
    }

    /// A folder that holds a language's sample program.
    pub fn of_sample(language: Option<Language>) -> io::Result<Self> {
        let extension = language.map_or("txt", |language| language.extensions()[0]);
        let copy = Self::empty(&Path::new("Sample").with_extension(extension))?;
        let text = language.map_or("", |language| language.recipe().sample);
        fs::write(copy.folder().join(&copy.main), text)?;
        Ok(copy)
    }

    /// A message without the path of this folder, which differs from run to run.
    pub fn without_its_path(&self, text: &str) -> String {
        let real = self.folder().canonicalize().unwrap_or_else(|_| self.folder().to_owned());
        let starts = [&real, self.folder()].map(|folder| [folder.join("./"), folder.join("")]);
        let without = |text: String, start: &PathBuf| text.replace(&*start.to_string_lossy(), "");
        starts.as_flattened().iter().fold(text.to_owned(), without)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }
}
