//! What students are given: a folder to work in, or the data for the lab in a browser.

use std::path::{Path, PathBuf};

use hanoi_compare::colour_of_solver;
use hanoi_core::Tower;
use hanoi_grade::task::Answer;
use hanoi_grade::{Language, NewFile, write_new_files};
use serde_json::{Value, json};

use crate::driver::Route;
use crate::exercise::{Case, Version};
use crate::folder::files_of_a_lab;
use crate::syllabus::{BUILT_IN, LIST};
use crate::{Error, Exercise, Syllabus, driver, moves, progress};

/// Writes the sheet, and the starter files or else the solutions.
///
/// # Errors
/// If the folder holds a lab or one of its files already, in which case nothing is written.
pub fn create(
    folder: &Path,
    syllabus: &Syllabus,
    language: Language,
    is_solved: bool,
) -> Result<(), Error> {
    let mut files =
        Vec::from_iter(papers(syllabus, language)?.map(|(name, text)| NewFile::public(name, text)));
    for version in syllabus.in_language(language)? {
        let text = if is_solved { version.solution() } else { version.starter() };
        files.push(NewFile::public(version.file_name(), text));
    }
    let is_of_a_lab = |name: &PathBuf| {
        let mut exercises = BUILT_IN.values().chain(syllabus.exercises());
        name == Path::new(LIST) || exercises.any(|any| any.language_of(name).is_some())
    };
    if let Some(name) = files_of_a_lab(folder).into_keys().find(is_of_a_lab) {
        return Err(hanoi_grade::Error::WouldOverwrite(folder.join(name)).into());
    }
    Ok(write_new_files(folder, &files)?)
}

/// The lab in Python as one JSON object, with all that is needed to judge it in a browser. The
/// further exercises come last. Numbers are strings, since those of JavaScript have only 53 bits.
///
/// # Errors
/// If an exercise has no solution in Python.
pub fn export(syllabus: &Syllabus) -> Result<String, Error> {
    let own = syllabus.exercises().iter().map(|exercise| exported(exercise, false));
    let further = syllabus.further().map(|exercise| exported(exercise, true));
    let exercises = own.chain(further).collect::<Result<Vec<_>, _>>()?;
    let files = Value::from_iter(papers(syllabus, Language::Python)?);
    Ok(format!("{}\n", json!({ "files": files, "exercises": exercises })))
}

/// The files of a lab folder that are not the student's work.
fn papers(
    syllabus: &Syllabus,
    language: Language,
) -> Result<impl Iterator<Item = (&'static str, String)>, Error> {
    let list = syllabus.to_json().map(|list| (LIST, list));
    Ok([("README.md", sheet(syllabus, language)?)].into_iter().chain(list))
}

/// The lab sheet: how to work, some notes on the language, and each exercise.
fn sheet(syllabus: &Syllabus, language: Language) -> Result<String, Error> {
    let notes = match language {
        Language::Python => include_str!("../sheet/python.md"),
        Language::Java => include_str!("../sheet/java.md"),
        Language::C => include_str!("../sheet/c.md"),
        _ => include_str!("../sheet/rust.md"),
    };
    let versions = syllabus.in_language(language)?;
    let mut parts = vec![include_str!("../sheet/opening.md")];
    if syllabus.has_the_classic_puzzle() {
        parts.push(include_str!("../sheet/puzzle.md"));
    }
    parts.extend([include_str!("../sheet/work.md"), notes]);
    let mut sheet = parts
        .join("\n")
        .replace("{language}", language.name())
        .replace("{number}", &versions[0].exercise.number.to_string())
        .replace("{file}", versions[0].file_name());
    for version in versions {
        let Exercise { number, title, .. } = version.exercise;
        sheet += &format!("\n## {number}. {title}\n\n{}\n", version.instructions());
    }
    let next = progress::what_next(syllabus, language);
    if !next.is_empty() {
        sheet += &format!("\n## What next\n{next}");
    }
    Ok(sheet)
}

fn exported(exercise: &Exercise, is_further: bool) -> Result<Value, Error> {
    let version = exercise.in_language(Language::Python)?;
    Ok(json!({
        "number": exercise.number,
        "title": exercise.title,
        "file": version.file_name(),
        "function": version.function(),
        "instructions": version.instructions(),
        "hints": exercise.hints,
        "starter": version.starter(),
        "driver": driver::for_python(version, Route::ThroughMain),
        "race": exported_race(version),
        "is_further": is_further,
        "makes_moves": exercise.settings.moves.is_some(),
        "forbids_recursion": exercise.settings.forbids_recursion(),
        "inputs": exercise.settings.inputs,
        "outputs": exercise.settings.outputs,
        "cases": Vec::from_iter(exercise.cases.iter().map(exported_case)),
    }))
}

fn exported_race(version: Version) -> Option<Value> {
    let race = version.exercise.settings.race.as_ref()?;
    let driver = driver::for_a_race_in_python(version, race.calls.get(Language::Python)?);
    Some(json!({ "name": race.name, "colour": colour_of_solver(&race.name), "driver": driver }))
}

fn exported_case(case: &Case) -> Value {
    let expected: Vec<String> = match &case.expected {
        Some(Answer::Numbers(numbers)) => numbers.iter().map(i128::to_string).collect(),
        Some(Answer::Position(position)) => {
            position.peg_of().iter().map(|peg| peg.number().to_string()).collect()
        }
        None => lines_of_moves(moves::tower(case)),
    };
    json!({
        "input": case.input,
        "numbers": Vec::from_iter(case.numbers.iter().map(u64::to_string)),
        "expected": expected,
        "shown": case.expected.as_ref().map(Answer::to_string).unwrap_or_default(),
    })
}

/// The right moves, as a driver reports them.
fn lines_of_moves(tower: Tower) -> Vec<String> {
    let moves = (1..).map_while(|step| tower.descend_to(step));
    moves
        .map(|due| format!("{} {} {}", due.disk(), due.from().number(), due.to().number()))
        .collect()
}
