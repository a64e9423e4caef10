//! Which exercises a lab has. A folder with other than the usual eight says so in `lab.json`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use hanoi_grade::Language;
use hanoi_grade::program::source_text;
use hanoi_roster::submission::Files;
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use crate::exercise::{Data, Version};
use crate::{Error, Exercise};

/// The file in which a lab folder lists its exercises.
pub const LIST: &str = "lab.json";

/// The usual lab has the exercises from 1 to this one. The others are *further* exercises.
const LAST_USUAL: usize = 8;

/// The most bytes in a file of a lecturer's exercise.
const FILE_LIMIT: u64 = 64 << 10;

/// The exercises in the folder `exercises`, by their numbers.
pub static BUILT_IN: LazyLock<BTreeMap<usize, Exercise>> = LazyLock::new(|| {
    static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises");
    let read = |folder: &Dir| {
        let files = folder.files().map(|file| (name_of(file.path()), text_of(file.contents())));
        Exercise::read(&files.collect())
            .unwrap_or_else(|cause| panic!("{}: {cause}", folder.path().display()))
    };
    FOLDERS.dirs().map(read).map(|exercise| (exercise.number, exercise)).collect()
});

/// What `lab.json` holds.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct List {
    /// The numbers of the built-in exercises.
    exercises: BTreeSet<usize>,
    /// The files of the lecturer's own, without their answers.
    added: Vec<Data>,
}

impl List {
    fn usual() -> Self {
        Self { exercises: (1..=LAST_USUAL).collect(), added: Vec::new() }
    }

    fn of_lab(folder: &Files) -> Result<Self, Error> {
        let Some(text) = folder.get(Path::new(LIST)) else { return Ok(Self::usual()) };
        serde_json::from_str(&text_of(text)).map_err(Error::BadList)
    }
}

/// The exercises of a lab.
#[derive(Clone)]
pub struct Syllabus {
    list: List,
    exercises: Vec<Exercise>,
}

impl Syllabus {
    /// The numbers of all the built-in exercises.
    pub fn all_numbers() -> BTreeSet<usize> {
        BUILT_IN.keys().copied().collect()
    }

    /// These built-in exercises, or else the usual ones, and the exercises in some folders. One
    /// that is added takes the place of a built-in one with the same number.
    ///
    /// # Errors
    /// If there is no such exercise, or a folder does not hold one.
    pub fn new(numbers: Option<BTreeSet<usize>>, folders: &[PathBuf]) -> Result<Self, Error> {
        let added = folders.iter().map(|folder| Ok((folder.as_path(), data_in(folder)?)));
        Self::of(numbers.unwrap_or(List::usual().exercises), added.collect::<Result<_, Error>>()?)
    }

    /// The built-in exercises that a lab folder was made with, and the added ones of this syllabus.
    /// Also returns the numbers of any others that the folder adds, whose cases a student can change.
    pub(crate) fn for_lab(&self, folder: &Files) -> Result<(Self, BTreeSet<usize>), Error> {
        let List { exercises, added } = List::of_lab(folder)?;
        let is_ours = |number| self.exercises.iter().any(|it| it.is_added && it.number == number);
        let names = added.iter().flat_map(Data::keys);
        let numbers = names.filter_map(|name| Exercise::number_of(name.as_ref()));
        let others = BTreeSet::from_iter(numbers.filter(|&number| !is_ours(number)));
        let ours = self.list.added.iter().map(|data| (Path::new(LIST), data.clone()));
        match Self::of(&exercises - &others, ours.collect()) {
            Err(Error::Empty) if !others.is_empty() => {
                Err(Error::NeedsOwnCopy(listed(others.into_iter())))
            }
            syllabus => Ok((syllabus?, others)),
        }
    }

    /// The exercises that a lab folder was made with.
    pub(crate) fn of_lab(folder: &Files) -> Result<Self, Error> {
        let list = List::of_lab(folder)?;
        Self::of(
            list.exercises,
            list.added.into_iter().map(|data| (Path::new(LIST), data)).collect(),
        )
    }

    fn of(mut numbers: BTreeSet<usize>, added: Vec<(&Path, Data)>) -> Result<Self, Error> {
        let (mut exercises, mut own) = (BTreeMap::new(), BTreeMap::new());
        for (place, data) in added {
            let bad = |cause| Error::BadExercise { place: place.into(), cause };
            let mut exercise = Exercise::read(&data).map_err(bad)?;
            exercise.is_added = true;
            let number = exercise.number;
            if exercises.insert(number, exercise).is_some() {
                return Err(bad(format!("another exercise that is added has the number {number}")));
            }
            own.insert(number, Exercise::without_answers(&data));
            numbers.remove(&number);
        }
        for &number in &numbers {
            let unknown = || Error::NoExercise { number, others: listed(BUILT_IN.keys().copied()) };
            exercises.insert(number, BUILT_IN.get(&number).ok_or_else(unknown)?.clone());
        }
        if exercises.is_empty() {
            return Err(Error::Empty);
        }
        let list = List { exercises: numbers, added: own.into_values().collect() };
        Ok(Self { list, exercises: exercises.into_values().collect() })
    }

    /// Its exercises, in order.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// The numbers of its exercises, as `--exercises` takes them.
    pub(crate) fn numbers(&self) -> String {
        listed(self.exercises.iter().map(|exercise| exercise.number))
    }

    /// The files in a lab folder that are named like exercises, but are not among these.
    pub(crate) fn unlisted_in(&self, folder: &Files) -> Vec<PathBuf> {
        let is_unlisted = |file: &&PathBuf| {
            let is_other = |number| self.exercises.iter().all(|any| any.number != number);
            Exercise::number_of(file).is_some_and(is_other)
        };
        folder.keys().filter(is_unlisted).cloned().collect()
    }

    /// Whether an exercise needs the puzzle's rules: a usual one, or an added one about disks.
    pub(crate) fn has_the_classic_puzzle(&self) -> bool {
        self.exercises.iter().any(|exercise| {
            if exercise.is_added {
                exercise.is_about_disks()
            } else {
                exercise.number <= LAST_USUAL
            }
        })
    }

    /// The further exercises that it leaves out.
    pub(crate) fn further(&self) -> impl Iterator<Item = &Exercise> {
        let is_left_out =
            |further: &&Exercise| self.exercises.iter().all(|own| own.number != further.number);
        BUILT_IN.range(LAST_USUAL + 1..).map(|(_, exercise)| exercise).filter(is_left_out)
    }

    pub(crate) fn in_language(&self, language: Language) -> Result<Vec<Version<'_>>, Error> {
        self.exercises.iter().map(|exercise| exercise.in_language(language)).collect()
    }

    /// The language of its exercises in a lab folder, if there are any.
    pub(crate) fn language_in(&self, folder: &Files) -> Result<Option<Language>, Error> {
        let of_file = |file: &PathBuf| self.exercises.iter().find_map(|any| any.language_of(file));
        match Vec::from_iter(BTreeSet::from_iter(folder.keys().filter_map(of_file)))[..] {
            [one, other, ..] => Err(Error::TwoLanguages(one.name(), other.name())),
            ref languages => Ok(languages.first().copied()),
        }
    }

    /// The text of `lab.json`, unless this is the usual lab.
    pub(crate) fn to_json(&self) -> Option<String> {
        let json = serde_json::to_string_pretty(&self.list).expect("a list is plain data");
        (*self != Self::default()).then_some(json + "\n")
    }
}

/// The usual lab.
impl Default for Syllabus {
    fn default() -> Self {
        Self::new(None, &[]).expect("the usual exercises are built in")
    }
}

impl PartialEq for Syllabus {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

/// Numbers with commas between them.
pub fn listed(numbers: impl Iterator<Item = usize>) -> String {
    Vec::from_iter(numbers.map(|number| number.to_string())).join(",")
}

/// The files of a lecturer's exercise.
fn data_in(folder: &Path) -> Result<Data, Error> {
    let bad = |cause: String| Error::BadExercise { place: folder.into(), cause };
    let mut data = Data::new();
    for entry in folder.read_dir().map_err(|cause| bad(cause.to_string()))? {
        let path = entry.map_err(|cause| bad(cause.to_string()))?.path();
        let name = name_of(&path);
        if Exercise::is_data(&name) {
            let unreadable = |cause| bad(format!("{name}: {cause}"));
            if path.metadata().map_err(unreadable)?.len() > FILE_LIMIT {
                return Err(bad(format!("{name} has more than {} KiB", FILE_LIMIT >> 10)));
            }
            let text = text_of(&fs::read(&path).map_err(unreadable)?);
            data.insert(name, text);
        }
    }
    Ok(data)
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Every line ends in `\n`, whatever system wrote it.
fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&source_text(bytes)).replace("\r\n", "\n").replace('\r', "\n")
}
