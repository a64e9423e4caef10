//! The exercises. Each has one source for each language, which is its solution, and one text.

use std::collections::BTreeSet;
use std::path::Path;

use hanoi_grade::submission::Files;
use hanoi_grade::{Language, Task};
use hanoi_mistakes::Method;
use regex::regex;

use crate::Error;

/// The languages in which the lab comes.
pub const LANGUAGES: [Language; 4] =
    [Language::Python, Language::Java, Language::C, Language::Rust];

/// What stands before each hint in an exercise's text.
const HINT: &str = "\n### Hint\n";

/// The words that stand in place of a solution.
pub const TODO: &str = "TODO: write";

/// One function for the student to write.
#[derive(Debug)]
pub struct Exercise {
    /// Its place in the lab, from 1.
    pub number: usize,
    /// What the program around the function reads and prints.
    pub task: Task,
    /// How the moves are to be made, in the task `moves`.
    pub(crate) method: Method,
    name: &'static str,
    function: &'static str,
    /// A heading, its part of the sheet, and the hints.
    text: &'static str,
    /// In Python, Java, C and Rust.
    sources: [&'static str; 4],
}

macro_rules! exercise {
    ($number:literal, $name:literal, $class:literal, $function:literal, $task:ident, $method:ident) => {
        Exercise {
            number: $number,
            task: Task::$task,
            method: Method::$method,
            name: $name,
            function: $function,
            text: include_str!(concat!("../exercises/text/ex", $number, "_", $name, ".md")),
            sources: [
                include_str!(concat!("../exercises/python/ex", $number, "_", $name, ".py")),
                include_str!(concat!("../exercises/java/Ex", $number, $class, ".java")),
                include_str!(concat!("../exercises/c/ex", $number, "_", $name, ".c")),
                include_str!(concat!("../exercises/rust/ex", $number, "_", $name, ".rs")),
            ],
        }
    };
}

impl Exercise {
    /// Every exercise, in order.
    pub const ALL: &[Self] = &[
        exercise!(1, "count", "Count", "count_moves", Count, Loop),
        exercise!(2, "recursion", "Recursion", "move_tower", Moves, Recursion),
        exercise!(3, "stack", "Stack", "move_tower", Moves, Stack),
        exercise!(4, "alternating", "Alternating", "move_tower", Moves, Loop),
        exercise!(5, "gray", "Gray", "gray_step", Gray, Loop),
        exercise!(6, "move", "Move", "move_at", Move, Loop),
        exercise!(7, "position", "Position", "position_after", Position, Loop),
        exercise!(8, "step", "Step", "step_of", Step, Loop),
    ];

    /// The name of its file.
    pub fn file_name(&self, language: Language) -> String {
        let stem = format!("ex{}_{}", self.number, self.name);
        match language {
            Language::Java => format!("E{}.java", &camel_case(&stem)[1..]),
            _ => format!("{stem}.{}", language.extensions()[0]),
        }
    }

    /// Whether a file is this exercise's. A browser or a course system may have added to its name.
    pub(super) fn is_in(&self, file: &Path, language: Language) -> bool {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let proper = self.file_name(language).to_lowercase();
        let (stem, extension) = proper.split_at(proper.find('.').unwrap_or_default());
        name.starts_with(stem) && name.trim_end_matches(".txt").ends_with(extension)
    }

    /// The language of a file, if it is some exercise's.
    pub(super) fn language_of(file: &Path) -> Option<Language> {
        LANGUAGES
            .into_iter()
            .find(|&language| Self::ALL.iter().any(|any| any.is_in(file, language)))
    }

    pub(super) fn forbids_recursion(&self) -> bool {
        self.task == Task::Moves && self.method != Method::Recursion
    }

    pub(super) fn solution(&self, language: Language) -> Result<String, Error> {
        let source = self.source(language)?;
        Ok(regex!(r"(?m)^.* (BEGIN|END) SOLUTION\r?\n").replace_all(source, "").into_owned())
    }

    /// The solution, with its marked lines replaced by one that compiles, and stops the program.
    pub(super) fn starter(&self, language: Language) -> Result<String, Error> {
        let todo = format!("{TODO} {}", self.function(language));
        let stop = match language {
            Language::Python => format!("raise NotImplementedError(\"{todo}\")"),
            Language::Java => format!("throw new Error(\"{todo}\");"),
            Language::C => format!("fputs(\"{todo}\\n\", stderr), exit(1);"),
            _ => format!("panic!(\"{todo}\");"),
        };
        let solution = regex!(r"(?s)( +)(\S+) BEGIN SOLUTION.*END SOLUTION");
        let gap = format!("${{1}}${{2}} Write your code in place of the next line.\n${{1}}{stop}");
        Ok(solution.replace_all(self.source(language)?, gap).into_owned())
    }

    pub(super) fn title(&self) -> &'static str {
        self.text.lines().next().unwrap_or_default().trim_start_matches(['#', ' '])
    }

    /// What to do, as the sheet says it.
    pub(super) fn instructions(&self, language: Language) -> String {
        let section = self.text.split(HINT).next().unwrap_or_default();
        let body = section.split_once('\n').unwrap_or_default().1.trim();
        body.replace("{file}", &self.file_name(language))
            .replace("{function}", &self.function(language))
    }

    /// From a nudge to nearly the answer.
    pub(super) fn hints(&self) -> Vec<&'static str> {
        self.text.split(HINT).skip(1).map(|hint| hint.trim_matches('\n')).collect()
    }

    pub(super) fn function(&self, language: Language) -> String {
        if language == Language::Java {
            camel_case(self.function)
        } else {
            self.function.to_owned()
        }
    }

    fn source(&self, language: Language) -> Result<&'static str, Error> {
        Ok(self.sources[place_of(language)?])
    }
}

/// The lab sheet: how to work, some notes on the language, and each exercise.
pub fn sheet(language: Language) -> Result<String, Error> {
    let notes = [
        include_str!("../exercises/python/notes.md"),
        include_str!("../exercises/java/notes.md"),
        include_str!("../exercises/c/notes.md"),
        include_str!("../exercises/rust/notes.md"),
    ];
    let opening = include_str!("../exercises/text/sheet.md");
    let mut sheet =
        opening.replace("{language}", language.name()) + "\n" + notes[place_of(language)?];
    for exercise in Exercise::ALL {
        let (number, title) = (exercise.number, exercise.title());
        sheet += &format!("\n## {number}. {title}\n\n{}\n", exercise.instructions(language));
    }
    Ok(sheet)
}

/// The language of the exercises in a lab folder, if there are any.
pub fn language_of(folder: &Files) -> Result<Option<Language>, Error> {
    let languages =
        BTreeSet::from_iter(folder.keys().filter_map(|file| Exercise::language_of(file)));
    match Vec::from_iter(languages)[..] {
        [one, other, ..] => Err(Error::TwoLanguages(one.name(), other.name())),
        ref languages => Ok(languages.first().copied()),
    }
}

fn place_of(language: Language) -> Result<usize, Error> {
    let place = LANGUAGES.iter().position(|&other| other == language);
    place.ok_or(Error::NoLabIn(language.name()))
}

fn camel_case(name: &str) -> String {
    regex!(r"_(\w)")
        .replace_all(name, |found: &regex::Captures| found[1].to_uppercase())
        .into_owned()
}
