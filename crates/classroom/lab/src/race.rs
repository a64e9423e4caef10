//! Times a student's own solvers against one another. This is `hanoi lab race`.

use std::num::NonZero;
use std::path::Path;
use std::time::Duration;

use hanoi_compare::{ExternalRace, Report};
use hanoi_core::Tower;
use hanoi_grade::program::{Program, Toolchain, Workbench};
use hanoi_grade::{Grader, Language};
use hanoi_roster::submission::Files;
use hanoi_sandbox::{Ending, Limit, Limits, Run};
use hanoi_solvers::Checksum;

use crate::channel::{Call, numbers};
use crate::exercise::{Case, Version};
use crate::folder::files_of_a_lab;
use crate::judge::Outcome;
use crate::{Error, Lab, driver};

/// A solver that prints would be timed with its printing, so there is room only for a greeting.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: Grader::MEMORY, output: 1 << 10 };

/// A small tower is solved again and again for this long, so that the clock is precise enough. One of
/// the usual size takes longer, so a solver that works only once in a program can still race.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(2);

/// How many disks more than usual a race may have. Each doubles its time.
const MORE_DISKS: usize = 6;

/// Enough disks for steady times, and few enough for a short wait.
fn usual_disks(language: Language) -> usize {
    match language {
        Language::Python => 16,
        Language::Java => 20,
        _ => 22,
    }
}

/// How long a solver runs before it is timed. Java compiles a method only after it has run for a while.
fn warm_up(language: Language) -> Duration {
    Duration::from_millis(if language == Language::Java { 500 } else { 0 })
}

impl Lab {
    /// Races the exercises that are solvers, and pass. `left_out` is told of each other solver, and
    /// why. `progress` is told how many rounds are done, and how many there are at least.
    ///
    /// # Errors
    /// If there are too many disks for the language, or no solver can race.
    pub fn race(
        &self,
        disks: Option<usize>,
        rounds: Option<NonZero<u64>>,
        left_out: &dyn Fn(String),
        progress: &dyn Fn(u64, u64),
    ) -> Result<Report, Error> {
        let language = self.judge.language;
        let (disks, most) =
            (disks.unwrap_or(usual_disks(language)), usual_disks(language) + MORE_DISKS);
        let tower = Tower::classic(disks).ok().filter(|_| (1..=most).contains(&disks));
        let tower = tower.ok_or(Error::RaceSize { language: language.name(), most })?;
        let toolchain = Toolchain::for_language(language)?.with_standard_library_only().optimised();
        let workbench = Workbench::new(self.runner.clone(), toolchain, &[], LIMITS);

        let (files, mut racers) = (files_of_a_lab(&self.folder), Vec::new());
        for version in self.syllabus.in_language(language)? {
            let Some(race) = &version.exercise.settings.race else { continue };
            let Some(call) = race.calls.get(language) else { continue };
            match self.racer(version, &race.name, call, &files, &workbench, tower) {
                Ok(racer) => racers.push(racer),
                Err(unfit @ Error::CannotRace { .. }) => left_out(unfit.to_string()),
                Err(error) => return Err(error),
            }
        }
        if racers.is_empty() {
            return Err(Error::NoRacer);
        }
        let race = ExternalRace::new(tower, language.name(), racers.iter().map(|racer| racer.name));
        let race = match rounds {
            Some(rounds) => race.rounds(rounds),
            None => race,
        };
        race.run(progress, |index| racers[index].sample())
    }

    /// Builds a solver, and tries it once.
    fn racer<'a>(
        &self,
        version: Version<'a>,
        name: &'a str,
        call: &str,
        files: &Files,
        workbench: &'a Workbench,
        tower: Tower,
    ) -> Result<Racer<'a>, Error> {
        let unfit = |cause: &str| cannot_race(version, cause);
        if !matches!(self.outcome(version, files)?, Outcome::Passed) {
            return Err(unfit("it does not pass yet"));
        }
        let text = files
            .get(Path::new(version.file_name()))
            .ok_or_else(|| unfit("its file has another name"))?;
        let joined = driver::for_race(version, call, text);
        let built = joined.map(|(files, main)| workbench.build(&files, &main)).transpose()?;
        let program = built.and_then(Result::ok).ok_or_else(|| {
            unfit("it does not compile for the race. Keep `main` and the printing of a move as the starter has them")
        })?;
        let racer = Racer { name, version, program, tower };
        racer.sample().map(|_| racer)
    }
}

/// A student's solver, built with the driver that times it.
struct Racer<'a> {
    name: &'a str,
    version: Version<'a>,
    program: Program<'a>,
    tower: Tower,
}

impl Racer<'_> {
    /// The nanoseconds per move of one run, if its moves are right.
    fn sample(&self) -> Result<f64, Error> {
        let (exercise, disks) = (self.version.exercise, self.tower.disks());
        let [warm_up, shortest] =
            [warm_up(self.version.language), SHORTEST_SAMPLE].map(|time| time.as_nanos() as u64);
        // The student's `main` may set up what a tower of this size needs.
        let input = match exercise.settings.moves {
            Some(_) => disks.to_string(),
            None => exercise.cases[0].input.clone(),
        };
        let case = Case { input, numbers: vec![disks.into(), warm_up, shortest], expected: None };
        let call = Call::make(&self.program, &case)?;

        let unfit = |cause| cannot_race(self.version, &format!("with {disks} disks, it {cause}"));
        let values = call.result.as_deref().and_then(numbers).unwrap_or_default();
        let [time, doublings @ 0..32, total, weighted] = values[..] else {
            return Err(unfit(self.why_it_stopped(&call.run)));
        };
        // The tower was solved 2^doublings times, into one checksum.
        let (mut expected, mut moves) = (Checksum::expected(self.tower), self.tower.steps());
        for _ in 0..doublings {
            (expected, moves) = (expected.then(expected, moves), 2 * moves);
        }
        if expected.to_string() != ((total as u128) << 64 | weighted as u128).to_string() {
            return Err(unfit(
                "makes wrong moves. Unlike `lab run`, the race uses a tall tower, may call your \
                 function many times, and replaces the function that prints a move. So check that \
                 yours has room for that tower, and resets its global variables, and that the other \
                 does nothing but print"
                    .to_owned(),
            ));
        }
        Ok(time as f64 / moves as f64)
    }

    /// The rest of a sentence that begins "It".
    fn why_it_stopped(&self, run: &Run) -> String {
        if run.ending == Ending::Over(Limit::Output) {
            return "prints as it works, which would be timed too: take out your own printing"
                .into();
        }
        let ending = self.program.ending_of(run);
        match self.program.last_words(run) {
            Some(lines) => {
                format!("{ending}: {}", Vec::from_iter(lines.text().split_whitespace()).join(" "))
            }
            None => ending,
        }
    }
}

fn cannot_race(version: Version, cause: &str) -> Error {
    Error::CannotRace { file: version.file_name().to_owned(), cause: cause.to_owned() }
}
