//! Builds and runs the programs of one language.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use regex::regex;

use super::candidates::is_a_document;
use super::ending;
use super::{CommandLine, Excerpt, Language, Program, Toolchain, WorkingCopy, java, source_text};
use crate::{Error, Feedback, Verdict};
use hanoi_roster::submission::Files;
use hanoi_sandbox::Runner;
use hanoi_sandbox::{Ending, Job, Limits, Run};

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 2 << 30, output: 16 << 20 };

/// A toolchain, with the limits and the guards under which its programs run.
pub struct Workbench {
    runner: Runner,
    toolchain: Toolchain,
    readable: Vec<PathBuf>,
    pub(super) limits: Limits,
}

/// Why there is nothing to run.
pub struct NoProgram {
    /// `NotBuilt` if that is surely the student's fault, and otherwise `Unreadable`.
    pub verdict: Verdict,
    /// The reason.
    pub feedback: Feedback,
}

impl Workbench {
    /// `limits` are those of one run.
    pub fn new(
        runner: Runner,
        toolchain: Toolchain,
        also_readable: &[PathBuf],
        limits: Limits,
    ) -> Self {
        let needs = toolchain.tools.values().flat_map(|tool| &tool.needs);
        let readable = runner.readable(needs.chain(also_readable).cloned());
        Self { runner, toolchain, readable, limits }
    }

    /// The version of Python, such as `3.11`, if that is what it runs.
    pub fn python_version(&self) -> Option<&str> {
        self.toolchain.tools.values().find_map(|tool| tool.python_version.as_deref())
    }

    /// Makes sure that no submission can read this path, or the copies of the others.
    pub fn check_is_hidden(&self, path: &Path) -> Result<(), Error> {
        for path in [path, &std::env::temp_dir()] {
            let real = path.canonicalize().map_err(Error::at(path))?;
            let holds_it = |folder: &&PathBuf| {
                folder.canonicalize().is_ok_and(|folder| real.starts_with(folder))
            };
            if let Some(readable) = self.readable.iter().find(holds_it) {
                return Err(Error::Exposed { path: path.into(), readable: readable.clone() });
            }
        }
        Ok(())
    }

    /// Makes sure that the tools work, so that no student is blamed for them.
    pub fn try_tools(&self) -> Result<(), Error> {
        let runner = self.runner.unconfined();
        let unconfined = Self::new(runner, self.toolchain.clone(), &[], self.limits);
        let Some((tool, cause)) = self.failing_tool()? else { return Ok(()) };
        match (unconfined.failing_tool()?, self.toolchain.language) {
            (Some((same, _)), None) if same == tool => Ok(()), // It only has no `--version`.
            (Some(_), Some(_)) => Err(Error::BrokenTool { tool, cause }),
            _ => Err(Error::ConfinedTool { tool, cause }),
        }
    }

    /// The name of a tool that fails, and why.
    fn failing_tool(&self) -> Result<Option<(String, String)>, Error> {
        if let Some(language) = self.toolchain.language {
            let failure = match self.build_sample(language)? {
                Ok(program) => program.failure()?,
                Err(NoProgram { feedback, .. }) => Some(feedback.on_one_line()),
            };
            return Ok(failure.map(|cause| (language.name().into(), cause)));
        }
        // There is no sample for the lecturer's own tools, but most can say their version.
        for tool in self.toolchain.tools.values() {
            let command = vec![tool.program.clone().into(), "--version".into()];
            let copy = WorkingCopy::of(&Files::new(), Path::new(""));
            let copy = copy.map_err(Error::at(&std::env::temp_dir()))?;
            let program = Program { workbench: self, copy, command, warnings: None };
            if let Some(cause) = program.failure()? {
                return Ok(Some((tool.program.display().to_string(), cause)));
            }
        }
        Ok(None)
    }

    /// Whether the commands work on a right program in a language. The status alone does not show
    /// that: PHP ends well on any text.
    pub(crate) fn can_run(&self, language: Language) -> Result<bool, Error> {
        let Ok(program) = self.build_sample(language)? else { return Ok(false) };
        Ok(program.try_out()?.stdout.trim_ascii() == b"1")
    }

    fn build_sample(&self, language: Language) -> Result<Result<Program<'_>, NoProgram>, Error> {
        let name = Path::new("Sample").with_extension(language.extensions()[0]);
        self.build(&Files::from([(name.clone(), language.recipe().sample.into())]), &name)
    }

    /// Copies the files, and builds the program that starts in `main`.
    pub fn build(
        &self,
        files: &Files,
        main: &Path,
    ) -> Result<Result<Program<'_>, NoProgram>, Error> {
        let mut copy = match WorkingCopy::of(files, main) {
            Ok(copy) => copy,
            Err(cause) if cause.kind() == io::ErrorKind::StorageFull => {
                return Err(hanoi_sandbox::Error::DiskFull.into());
            }
            Err(cause) => return Ok(Err(unreadable(format!("It could not be copied: {cause}.")))),
        };
        let mut build = self.try_builds(&self.toolchain.builds, &copy)?;
        let has_failed = |build: &Run| build.ending != Ending::Finished;
        // Another file may be an old draft, or one that the main file includes.
        if build.as_ref().is_some_and(has_failed) && !std::mem::take(&mut copy.helpers).is_empty() {
            let alone = self.try_builds(&self.toolchain.builds, &copy)?;
            build = alone.filter(|alone| !has_failed(alone)).or(build);
        }

        let is_built = !build.as_ref().is_some_and(has_failed);
        if let (Some(version), Some(text)) = (self.toolchain.java_version(), files.get(main))
            && self.toolchain.language.is_some()
            && let needed = java::version_needed(&source_text(text))
            && version < needed
            && (!is_built || needed > java::JAVA_VERSION)
        {
            let mut failure =
                unreadable(format!("It may need Java {needed}, and the Java here is {version}."));
            failure.feedback.excerpts.extend(build.and_then(|run| Excerpt::of_errors(&run, &copy)));
            return Ok(Err(failure));
        }
        Ok(match build {
            Some(build) if !is_built => Err(not_built(&build, &copy, files)),
            _ => Ok(Program {
                workbench: self,
                command: self.toolchain.command(&self.toolchain.run, &copy, self.limits.memory),
                warnings: build.and_then(|build| Excerpt::of_warnings(&build, &copy)),
                copy,
            }),
        })
    }

    /// Tells whether a script that has crashed does not even compile.
    pub(crate) fn check_syntax(&self, program: &Program) -> Result<Option<NoProgram>, Error> {
        let check = self.try_builds(self.toolchain.syntax_check.as_slice(), &program.copy)?;
        let failed = check.filter(|check| check.ending != Ending::Finished);
        Ok(failed.map(|check| not_built(&check, &program.copy, &Files::new())))
    }

    /// The first of some commands that works, or else the first of all.
    fn try_builds(&self, lines: &[CommandLine], copy: &WorkingCopy) -> Result<Option<Run>, Error> {
        let mut first = None;
        for line in lines {
            let command = self.toolchain.command(line, copy, self.limits.memory);
            let run = self.run(&command, copy, "", &[], BUILD_LIMITS)?;
            copy.mark_files_executable();
            if !matches!(run.ending, Ending::Failed(_)) {
                return Ok(Some(run));
            }
            first.get_or_insert(run);
        }
        Ok(first)
    }

    pub(super) fn run(
        &self,
        command: &[OsString],
        copy: &WorkingCopy,
        input: &str,
        variables: &[(&str, &str)],
        limits: Limits,
    ) -> Result<Run, Error> {
        let (folder, readable) = (copy.folder(), &self.readable);
        Ok(self.runner.run(Job { command, folder, readable, input, variables, limits })?)
    }
}

fn unreadable(message: String) -> NoProgram {
    NoProgram { verdict: Verdict::Unreadable, feedback: message.into() }
}

fn not_built(build: &Run, copy: &WorkingCopy, files: &Files) -> NoProgram {
    let errors = Excerpt::of_errors(build, copy);
    let parts_do_not_fit = errors.as_ref().is_some_and(|errors| {
        regex!(r"No such file|unresolved (import|module)|does not exist|undefined reference|multiple definition").is_match(&errors.text())
    });
    let build_file = regex!(r"(?i)(cargo.toml|makefile|cmakelists.txt|pom.xml)$");
    let is_a_part =
        |file: &&PathBuf| !is_a_document(file) || build_file.is_match(&file.to_string_lossy());
    let is_a_project = files.keys().filter(is_a_part).count() > 1;
    let ending = format!("The build {}.", ending::in_words(&build.ending, BUILD_LIMITS));
    let (verdict, message) = match build.ending {
        Ending::NotStarted(_) => (Verdict::Unreadable, ending),
        Ending::Over(_) => (Verdict::NotBuilt, ending),
        _ if is_a_project && parts_do_not_fit => {
            (Verdict::Unreadable, "Its files may need a build of their own: try --build.".into())
        }
        _ => (Verdict::NotBuilt, "It does not compile.".into()),
    };
    NoProgram { verdict, feedback: Feedback { excerpts: Vec::from_iter(errors), ..message.into() } }
}
