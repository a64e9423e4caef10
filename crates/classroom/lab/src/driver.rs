//! Joins a student's file to a driver. `drivers/README.md` says what a driver does.

use std::path::PathBuf;

use hanoi_grade::program::{code_of, source_text};
use hanoi_grade::submission::Files;
use hanoi_grade::{Language, Task};
use lazy_regex::{bytes_regex, regex, regex_is_match};

use crate::Exercise;

/// The files of a program that calls the student's function, and the main one among them.
pub fn join(exercise: &Exercise, language: Language, text: &[u8]) -> (Files, PathBuf) {
    let (name, text) = (exercise.file_name(language), source_text(text));
    let call = hook(language, exercise.task.name());
    let driver = match language {
        Language::Python => {
            let driver = include_str!("../drivers/driver.py").replace("{file}", &name);
            let (main, driver) = (PathBuf::from("lab_driver.py"), driver.replace("{call}", call));
            return (Files::from([(name.into(), text), (main.clone(), driver.into())]), main);
        }
        Language::Java => include_str!("../drivers/LabDriver.java"),
        Language::C => include_str!("../drivers/driver.c"),
        _ => include_str!("../drivers/driver.rs"),
    };

    let mut joined = [&text[..], b"\n", driver.as_bytes()].concat();
    // From the end, so that the places of the others stay right. No line changes its number.
    for Function { name, parameters, body } in functions(language, &text).into_iter().rev() {
        let mut hooks = String::new();
        if name == "main" {
            hooks += &hook(language, "main").replace("{call}", call);
        } else if exercise.forbids_recursion() {
            hooks += hook(language, "every function");
        }
        if exercise.task == Task::Moves && ["move_disk", "moveDisk"].contains(&&*name) {
            let first_three = &parameters[..parameters.len().min(3)];
            hooks += &hook(language, "move_disk").replace("{parameters}", &first_three.join(", "));
        }
        joined.splice(body..body, hooks.into_bytes());
    }
    (Files::from([(name.clone().into(), joined)]), name.into())
}

fn hook(language: Language, name: &str) -> &'static str {
    let label = format!("{} {name}: ", language.name().to_lowercase());
    let mut lines = include_str!("../drivers/hooks.txt").lines();
    lines.find_map(|line| line.strip_prefix(&label)).expect("hooks.txt has every hook")
}

/// A function that a file defines.
struct Function {
    name: String,
    parameters: Vec<String>,
    /// The place just after its opening brace.
    body: usize,
}

fn functions(language: Language, text: &[u8]) -> Vec<Function> {
    // The word before the name is a type, or `fn`.
    let heading = match language {
        Language::Rust => bytes_regex!(
            r"(?x-u) (?<before> (?:const\s+)? \bfn ) \s+ (?<name>\w+) [^({;]*
              \( (?<parameters> (?:\[[^\]]*\]|[^{;])*? ) \{"
        ),
        _ => bytes_regex!(
            r"(?x-u) (?<before>\w+|[>\]]) [\s*]+ (?<name>\w+) \s*
              \( (?<parameters>[^(){};]*) \) \s* (?:throws[^{;]*)? \{"
        ),
    };
    let parameter = match language {
        Language::Rust => regex!(r"(\w+)\s*:[^:]"),
        _ => regex!(r"(\w+)\s*(?:,|$)"),
    };
    let function = |found: lazy_regex::regex::bytes::Captures| {
        let part = |name: &str| String::from_utf8_lossy(&found[name]).into_owned();
        let (name, list) = (part("name"), part("parameters"));
        // Statements, constructors, records and constant functions look alike, and can take no hook.
        let is_something_else = ["if", "for", "while", "switch", "catch", "synchronized"]
            .contains(&&*name)
            || regex_is_match!(
                r"^(?:new|record|public|protected|private|const\s+fn)$",
                &part("before")
            );
        let parameters = parameter.captures_iter(&list).map(|found| found[1].to_owned()).collect();
        (!is_something_else).then_some(Function { name, parameters, body: found.get(0)?.end() })
    };
    heading.captures_iter(&code_of(text)).filter_map(function).collect()
}
