//! The exercises. Each has one source for each language, which is its solution, and one text.

use lazy_regex::regex_replace_all;

use hanoi_grade::{Error, Language, Task};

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
    name: &'static str,
    function: &'static str,
    /// A heading, its part of the sheet, and the hints.
    text: &'static str,
    /// In Python, Java, C and Rust.
    sources: [&'static str; 4],
}

macro_rules! exercise {
    ($number:literal, $name:literal, $class:literal, $function:literal, $task:ident) => {
        Exercise {
            number: $number,
            task: Task::$task,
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
        exercise!(1, "count", "Count", "count_moves", Count),
        exercise!(2, "recursion", "Recursion", "move_tower", Moves),
        exercise!(3, "stack", "Stack", "move_tower", Moves),
        exercise!(4, "alternating", "Alternating", "move_tower", Moves),
        exercise!(5, "gray", "Gray", "gray_step", Gray),
        exercise!(6, "move", "Move", "move_at", Move),
        exercise!(7, "position", "Position", "position_after", Position),
        exercise!(8, "step", "Step", "step_of", Step),
    ];

    /// The name of its file.
    pub fn file_name(&self, language: Language) -> String {
        let stem = format!("ex{}_{}", self.number, self.name);
        match language {
            Language::Java => format!("E{}.java", &camel_case(&stem)[1..]),
            _ => format!("{stem}.{}", language.extensions()[0]),
        }
    }

    pub(super) fn solution(&self, language: Language) -> Result<String, Error> {
        let source = self.source(language)?;
        Ok(regex_replace_all!(r"(?m)^.* (BEGIN|END) SOLUTION\r?\n", source, "").into_owned())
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
        let starter = regex_replace_all!(
            r"(?s)( +)(\S+) BEGIN SOLUTION.*END SOLUTION",
            self.source(language)?,
            |_, indent: &str, comment: &str| {
                format!(
                    "{indent}{comment} Write your code in place of the next line.\n{indent}{stop}"
                )
            }
        );
        Ok(starter.into_owned())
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

    fn function(&self, language: Language) -> String {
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

fn place_of(language: Language) -> Result<usize, Error> {
    let place = super::Lab::LANGUAGES.iter().position(|&other| other == language);
    place.ok_or(Error::NoLabIn(language.name()))
}

fn camel_case(name: &str) -> String {
    regex_replace_all!(r"_(\w)", name, |_, letter: &str| letter.to_uppercase()).into_owned()
}
