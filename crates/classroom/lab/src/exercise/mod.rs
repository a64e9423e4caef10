//! An exercise, which is read from one folder of data. `docs/classroom/own-exercise.md` describes that folder.

mod cases;
mod settings;
mod source;

use std::collections::BTreeMap;
use std::path::Path;

use hanoi_grade::Language;
use hanoi_notation::safe;
use regex::regex;

pub use self::cases::Case;
pub use self::settings::Settings;
use self::source::Source;
pub use self::source::TODO;
use crate::Error;

/// The languages in which the lab comes.
pub const LANGUAGES: [Language; 4] =
    [Language::Python, Language::Java, Language::C, Language::Rust];

/// The files of an exercise, other than its solutions.
const DATA_FILES: [&str; 3] = ["exercise.md", "exercise.json", "cases.txt"];

/// The text of each file of an exercise, under its name.
pub type Data = BTreeMap<String, String>;

/// One function for the student to write.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// Its place in the lab, from 1.
    pub number: usize,
    pub(crate) title: String,
    /// From a nudge to nearly the answer.
    pub(crate) hints: Vec<String>,
    pub(crate) settings: Settings,
    pub(crate) cases: Vec<Case>,
    /// Whether it is a lecturer's own.
    pub(crate) is_added: bool,
    instructions: String,
    sources: BTreeMap<Language, Source>,
}

impl Exercise {
    /// Whether it moves disks, or its instructions speak of them.
    pub(crate) fn is_about_disks(&self) -> bool {
        self.settings.moves.is_some() || self.instructions.to_lowercase().contains("disk")
    }

    /// Makes an exercise of its files, or says what is wrong with them.
    pub(crate) fn read(data: &Data) -> Result<Self, String> {
        let [text, settings, cases] =
            DATA_FILES.map(|name| data.get(name).ok_or(format!("it has no file {name}")));
        let settings: Settings =
            serde_json::from_str(settings?).map_err(|cause| format!("exercise.json: {cause}"))?;
        let cases = cases::read(cases?, settings.moves.is_some())?;

        let printable = |line: &str| safe::for_terminal(&line.trim_end().replace('\t', "    "));
        let text = Vec::from_iter(text?.lines().map(printable)).join("\n");
        let mut parts = regex!(r"(?im)^#+ *hint\b.*").split(&text);
        let first_part = parts.next().unwrap_or_default().trim_start();
        let heading = first_part.split_once('\n').filter(|(line, _)| line.starts_with('#'));
        let (title, instructions) =
            heading.ok_or("exercise.md must start with `## A title`, and then the task")?;

        let sources = source::read_all(data)?;
        let number =
            sources.values().next().ok_or("it has no solution, such as ex13_name.py")?.number;
        for (&language, source @ Source { name, number: own_number, .. }) in &sources {
            let function = settings.function_in(language);
            if *own_number != number {
                return Err(format!("its solutions have two numbers, {number} and {own_number}"));
            } else if settings.calls.get(language).is_none() {
                return Err(format!("exercise.json has no call for {name}"));
            } else if !source.names(&function) {
                return Err(format!("exercise.json names `{function}`, which is not in {name}"));
            }
        }
        Ok(Self {
            number,
            title: title.trim_start_matches('#').trim().to_owned(),
            hints: parts.map(|hint| hint.trim_matches('\n').to_owned()).collect(),
            instructions: instructions.trim().to_owned(),
            settings,
            cases,
            is_added: false,
            sources,
        })
    }

    /// Whether a file of this name belongs in an exercise's folder.
    pub(crate) fn is_data(name: &str) -> bool {
        DATA_FILES.contains(&name) || source::number_and_language(name).is_some()
    }

    /// Whether a file is named as some exercise's is.
    pub(crate) fn is_named_like_one(file: &Path) -> bool {
        Self::number_of(file).is_some()
    }

    /// The number in a name such as `ex1_count.py`.
    pub(crate) fn number_of(file: &Path) -> Option<usize> {
        source::number_and_language(&plain_name(file)).map(|(number, _)| number)
    }

    /// The language of the lab that a file's extension stands for.
    pub(crate) fn language_by_extension(file: &Path) -> Option<Language> {
        let name = plain_name(file);
        let (_, extension) = name.rsplit_once('.')?;
        LANGUAGES.into_iter().find(|language| language.extensions()[0] == extension)
    }

    /// The files of an exercise, with the answers cut out of its solutions.
    pub(crate) fn without_answers(data: &Data) -> Data {
        data.iter().map(|(name, text)| (name.clone(), source::without_answer(text))).collect()
    }

    /// The exercise as a student of one language meets it.
    pub(crate) fn in_language(&self, language: Language) -> Result<Version<'_>, Error> {
        let missing = || Error::NotIn { exercise: self.number, language: language.name() };
        let source = self.sources.get(&language).ok_or_else(missing)?;
        let call = self.settings.calls.get(language).ok_or_else(missing)?;
        Ok(Version { exercise: self, language, call, source })
    }

    /// The language of a student's file, if it is this exercise's. A browser or a course system may
    /// have added to its name.
    pub(crate) fn language_of(&self, file: &Path) -> Option<Language> {
        let name = plain_name(file);
        let fits = |source: &Source| {
            let proper = source.name.to_lowercase();
            let (stem, extension) = proper.split_at(proper.rfind('.').unwrap_or_default());
            name.starts_with(stem) && name.ends_with(extension)
        };
        self.sources.iter().find(|(_, source)| fits(source)).map(|(&language, _)| language)
    }
}

/// An exercise in one of its languages.
#[derive(Clone, Copy)]
pub struct Version<'a> {
    pub exercise: &'a Exercise,
    pub language: Language,
    /// The code with which a driver calls the function.
    pub call: &'a str,
    source: &'a Source,
}

impl<'a> Version<'a> {
    pub fn file_name(self) -> &'a str {
        &self.source.name
    }

    pub fn heading(self) -> String {
        let Exercise { number, title, .. } = self.exercise;
        format!("Exercise {number}: {title} ({})", self.file_name())
    }

    pub fn function(self) -> String {
        self.exercise.settings.function_in(self.language)
    }

    /// What to do, as the sheet says it.
    pub fn instructions(self) -> String {
        let text = &self.exercise.instructions;
        text.replace("{file}", self.file_name()).replace("{function}", &self.function())
    }

    /// Whether the solution uses a name.
    pub fn has_the_name(self, name: &str) -> bool {
        self.source.names(name)
    }

    pub fn solution(self) -> String {
        self.source.solution()
    }

    pub fn starter(self) -> String {
        self.source.starter(self.language, &self.function())
    }
}

/// A file's name in lower case, without the `.txt` that some editors add.
fn plain_name(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.trim_end_matches(".txt").to_owned()
}
