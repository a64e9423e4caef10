//! Finds a compiler or an interpreter, and the files that it needs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use lazy_regex::{regex_captures, regex_is_match};

use crate::Error;

/// A program that the lecturer has installed.
#[derive(Clone, Debug)]
pub struct Tool {
    pub program: PathBuf,
    /// The files and folders that it needs to read.
    pub needs: Vec<PathBuf>,
}

impl Tool {
    /// The first of some names, parted by `|`, that leads to a program.
    pub fn find_any(names: &str) -> Result<Self, Error> {
        let tool = names.split('|').find_map(|name| Self::find(name).ok());
        tool.ok_or_else(|| Error::MissingTools(names.split('|').take(1).map(Into::into).collect()))
    }

    /// Finds a program by its name or its path.
    ///
    /// What rustup, pyenv and their like put on the PATH is a stand-in, which reads the user's
    /// settings to choose the real program. So a known tool is asked where it really is.
    pub fn find(name: &str) -> Result<Self, Error> {
        let missing = || Error::MissingTools(vec![name.to_owned()]);
        let found = which::which(name).ok().and_then(|path| std::path::absolute(path).ok());
        let found = found.ok_or_else(missing)?;
        let stem = found.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let tool = match stem.trim_end_matches(".exe") {
            name if regex_is_match!(r"^(python|pypy|py)[0-9.]*$", name) => Self::python(&found),
            "node" | "nodejs" => ask(&found, &["-p", "process.execPath"]).map(Self::installed_at),
            "rustc" => Self::rust(&found),
            name @ ("java" | "javac") => Self::java(&found, name),
            _ => Some(Self::installed_at(found)),
        };
        tool.ok_or_else(missing)
    }

    fn installed_at(program: impl Into<PathBuf>) -> Self {
        let program = program.into();
        let real = program.canonicalize().unwrap_or_else(|_| program.clone());
        let folder = real.parent().filter(|folder| folder.ends_with("bin"));
        let mut needs = folder.and_then(Path::parent).map_or_else(Vec::new, parts_of_installation);
        needs.push(real);
        Self { program, needs }
    }

    fn python(found: &Path) -> Option<Self> {
        let question = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
        let answer = ask(found, &["-I", "-X", "utf8", "-c", question])?;
        let mut paths = answer.lines().map(Path::new);
        let mut tool = Self::installed_at(paths.next()?);
        tool.needs.extend(paths.flat_map(parts_of_installation));
        Some(tool)
    }

    fn rust(found: &Path) -> Option<Self> {
        let root = PathBuf::from(ask(found, &["--print", "sysroot"])?);
        let mut tool = Self::installed_at(executable_in(&root, "rustc").unwrap_or(found.into()));
        // Rust links with the C compiler. If there is none, the sample program shows it.
        tool.needs.extend(Self::find("cc").into_iter().flat_map(|linker| linker.needs));
        Some(tool)
    }

    fn java(found: &Path, name: &str) -> Option<Self> {
        let show = if name == "javac" { "-J-XshowSettings" } else { "-XshowSettings" };
        let settings = ask(found, &[show, "-version"])?;
        let home = PathBuf::from(regex_captures!(r"java\.home = (.*\S)", &settings)?.1);
        let program = executable_in(&home, name).unwrap_or(found.into());
        Some(Self { program, needs: vec![home] })
    }
}

/// The parts of a folder such as `/usr` or `~/.local` that hold software, and not a user's files.
pub fn parts_of_installation(root: &Path) -> Vec<PathBuf> {
    let entries = root.read_dir().into_iter().flatten().flatten();
    let software = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        regex_is_match!(r"^(s?bin|lib(32|64|exec)?|include|pyvenv\.cfg|.+-linux-gnu)$", &name)
    });
    software.map(|entry| entry.path()).collect()
}

fn executable_in(root: &Path, name: &str) -> Option<PathBuf> {
    let path = root.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    path.is_file().then_some(path)
}

/// What a tool prints: on standard output, or for `-version` on both streams.
fn ask(tool: &Path, arguments: &[&str]) -> Option<String> {
    // In a student's folder, a file could tell a stand-in to start the student's own program.
    let root = tool.ancestors().last()?;
    let output = Command::new(tool).args(arguments).current_dir(root).stdin(Stdio::null()).output();
    let mut output = output.ok().filter(|output| output.status.success())?;
    if arguments.contains(&"-version") {
        output.stdout.extend(output.stderr);
    }
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
