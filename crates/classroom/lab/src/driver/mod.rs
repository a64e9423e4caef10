//! Joins a student's file to a driver. `drivers/README.md` says what a driver does.

mod functions;

use std::path::PathBuf;

use hanoi_grade::Language;
use hanoi_grade::program::source_text;
use hanoi_roster::submission::Files;
use regex::{Captures, regex};

use self::functions::{Function, Functions};
use crate::exercise::Version;

/// The files of a program, and the main one among them.
pub type Joined = (Files, PathBuf);

/// A statement, and its place in the student's file.
type Hook = (usize, String);

/// How a driver gets to the student's function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// The program runs until it calls the function.
    ThroughMain,
    /// `main` is skipped, and nothing is printed.
    Alone,
}

/// A program that calls the student's function for one case, or the name of a function that the
/// file lacks.
pub fn for_check(version: Version, text: &[u8], route: Route) -> Result<Joined, String> {
    let (text, settings) = (source_text(text), &version.exercise.settings);
    if version.language == Language::Python {
        return Ok(beside(version, text, for_python(version, route)));
    }
    let hook = |name| hook(include_str!("../../drivers/hooks.txt"), version, name, version.call);
    let functions = Functions::of(version.language, &text).ok_or("main")?;

    let (entry, parameters, silence) = match route {
        Route::Alone => ("main".to_owned(), 0, hook("silence")),
        _ => (version.function(), if settings.moves.is_some() { 4 } else { 1 }, String::new()),
    };
    let call = hook("call").replace("{silence}", &silence);
    let entries = functions.of_the_starter(&entry, parameters);
    let mut hooks = Vec::from_iter(entries.iter().map(|entry| (entry.body, call.clone())));
    if hooks.is_empty() {
        return Err(entry);
    }
    for Function { parameters, body, .. } in functions.all() {
        if settings.forbids_recursion() {
            let count = parameters.len().to_string();
            hooks.push((*body, hook("depth").replace("{parameter count}", &count)));
        }
        if route == Route::Alone {
            hooks.push((*body, hook("silence every function")));
        }
    }
    hooks.extend(in_move_disk(version, &functions, &hook("move_disk"))?);

    let (name, driver) = match version.language {
        Language::Java => ("LabDriver.java", include_str!("../../drivers/LabDriver.java")),
        Language::C => ("lab_driver.c", include_str!("../../drivers/driver.c")),
        _ => return Ok(with_hooks(version, text, hooks, include_str!("../../drivers/driver.rs"))),
    };
    let (mut files, main) = with_hooks(version, text, hooks, "");
    files.insert(name.into(), kept_apart(driver, version).into());
    Ok((files, main))
}

/// A program that times `call`, which uses the student's function to move a tower. The function
/// itself gets no hook, which would slow it down.
pub fn for_race(version: Version, call: &str, text: &[u8]) -> Option<Joined> {
    let text = source_text(text);
    let driver = match version.language {
        Language::Python => {
            return Some(beside(version, text, for_a_race_in_python(version, call)));
        }
        Language::Java => include_str!("../../drivers/race/LabRace.java"),
        Language::C => include_str!("../../drivers/race/race.c"),
        _ => include_str!("../../drivers/race/race.rs"),
    };
    let hook = |name| hook(include_str!("../../drivers/race/hooks.txt"), version, name, call);
    let functions = Functions::of(version.language, &text)?;

    let mut hooks = vec![(functions.before_call_in_main(&version.function()), hook("main"))];
    hooks.extend(in_move_disk(version, &functions, &hook("move_disk")).ok()?);
    Some(with_hooks(version, text, hooks, &format!("{driver}{}\n", hook("end"))))
}

/// The driver that checks a function in Python. The lab in the browser runs it too.
pub fn for_python(version: Version, route: Route) -> String {
    let makes_moves = version.exercise.settings.moves.is_some();
    let driver = include_str!("../../drivers/driver.py")
        .replace("{watched}", if makes_moves { "move_disk" } else { "" })
        .replace("{route}", if route == Route::Alone { "alone" } else { "through main" });
    filled_in(&driver, version, version.call)
}

/// The driver that times a function in Python.
pub fn for_a_race_in_python(version: Version, call: &str) -> String {
    filled_in(include_str!("../../drivers/race/race.py"), version, call)
}

fn filled_in(python: &str, version: Version, call: &str) -> String {
    // A string in JSON is also one in Python.
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    python
        .replace("\"{file}\"", &quoted(version.file_name()))
        .replace("\"{function}\"", &quoted(&version.function()))
        .replace("\"{call}\"", &quoted(call))
}

/// A driver for Python is a program of its own, which loads the student's file.
fn beside(version: Version, text: Vec<u8>, driver: String) -> Joined {
    let main = PathBuf::from("lab_driver.py");
    (Files::from([(version.file_name().into(), text), (main.clone(), driver.into())]), main)
}

/// The student's file, with each hook at its place, and the driver at the end.
fn with_hooks(version: Version, mut text: Vec<u8>, mut hooks: Vec<Hook>, driver: &str) -> Joined {
    // From the end, so that the places of the others stay right. No line changes its number.
    hooks.sort_by_key(|&(place, _)| place);
    for (place, hook) in hooks.into_iter().rev() {
        text.splice(place..place, hook.into_bytes());
    }
    text.extend(format!("\n{}", kept_apart(driver, version)).bytes());
    (Files::from([(version.file_name().into(), text)]), version.file_name().into())
}

/// The hooks for `move_disk`, with the names of its three parameters, if the exercise makes moves.
/// If the file lacks that function, its name.
fn in_move_disk(version: Version, functions: &Functions, hook: &str) -> Result<Vec<Hook>, String> {
    if version.exercise.settings.moves.is_none() {
        return Ok(Vec::new());
    }
    let name = if version.language == Language::Java { "moveDisk" } else { "move_disk" };
    let with_names = |Function { parameters, body, .. }: &Function| {
        let hook = hook.replace("{1}", &parameters[0]).replace("{2}", &parameters[1]);
        (*body, hook.replace("{3}", &parameters[2]))
    };
    let hooks = Vec::from_iter(functions.of_the_starter(name, 3).into_iter().map(with_names));
    if hooks.is_empty() { Err(name.to_owned()) } else { Ok(hooks) }
}

/// A hook from a list of them. It is empty if the language needs none.
fn hook(hooks: &str, version: Version, name: &str, call: &str) -> String {
    let label = format!("{} {name}: ", version.language.name().to_lowercase());
    let hook = hooks.lines().find_map(|line| line.strip_prefix(&label)).unwrap_or_default();
    kept_apart(&hook.replace("{call}", call).replace("LabDriver.", "hanoilab.LabDriver."), version)
}

/// Our code, with a prefix on each of its names that a student might choose too. A name that the
/// exercise's solution has is the student's.
fn kept_apart(code: &str, version: Version) -> String {
    let rename = |name: &Captures| match version.has_the_name(&name[0]) {
        true => name[0].to_owned(),
        false => format!("hanoi__{}", &name[0]),
    };
    regex!(r"\b[Ll]ab[_A-Z]\w*").replace_all(code, rename).into_owned()
}
