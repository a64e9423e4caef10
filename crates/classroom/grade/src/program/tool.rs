//! Finds a compiler or an interpreter, and the files that it needs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use hanoi_sandbox::parts_of_installation;
use regex::regex;

use crate::Error;

/// A program that the lecturer has installed.
#[derive(Clone, Debug)]
pub struct Tool {
    pub program: PathBuf,
    /// The files and folders that it needs to read.
    pub needs: Vec<PathBuf>,
    /// The version of Java, if it is one of Java's tools.
    pub java_version: Option<u32>,
    /// The version of Python, such as `3.11`, if it is that.
    pub python_version: Option<String>,
}

impl Tool {
    /// The first of some names, parted by `|`, that leads to a program.
    pub fn find_any(names: &str) -> Result<Self, Error> {
        let mut error = Error::MissingTool(names.split('|').take(1).collect());
        for name in names.split('|') {
            match Self::find(name) {
                Ok(tool) => return Ok(tool),
                Err(Error::MissingTool(_)) => {}
                Err(broken) => error = broken,
            }
        }
        Err(error)
    }

    /// Finds a program by its name or its path.
    ///
    /// What rustup, pyenv and their like put on the PATH is a *shim*, which reads the user's
    /// settings to choose the real program. So a known tool is asked where it really is.
    pub fn find(name: &str) -> Result<Self, Error> {
        let found = which::which(name).ok().and_then(|path| std::path::absolute(path).ok());
        let found = found.ok_or_else(|| Error::MissingTool(name.to_owned()))?;
        let stem = found.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        match stem.trim_end_matches(".exe") {
            name if regex!(r"^(python|pypy|py)[0-9.]*$").is_match(name) => Self::python(&found),
            "node" | "nodejs" => ask(&found, &["-p", "process.execPath"]).map(Self::installed_at),
            "rustc" => Self::rust(&found),
            name @ ("java" | "javac") => Self::java(&found, name),
            _ => Ok(Self::installed_at(found)),
        }
    }

    fn installed_at(program: impl Into<PathBuf>) -> Self {
        let program = program.into();
        let real = program.canonicalize().unwrap_or_else(|_| program.clone());
        let folder = real.parent().filter(|folder| folder.ends_with("bin"));
        let mut needs = folder.and_then(Path::parent).map_or_else(Vec::new, parts_of_installation);
        needs.push(real);
        Self { program, needs, java_version: None, python_version: None }
    }

    fn python(found: &Path) -> Result<Self, Error> {
        let question = "import sys; print('%d.%d' % sys.version_info[:2]); \
            print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
        let answer = ask(found, &["-I", "-X", "utf8", "-c", question])?;
        let mut paths = answer.lines().skip(1).map(Path::new);
        let mut tool = Self::installed_at(paths.next().unwrap_or(found));
        tool.python_version = answer.lines().next().map(str::to_owned);
        tool.needs.extend(paths.flat_map(parts_of_installation));
        Ok(tool)
    }

    fn rust(found: &Path) -> Result<Self, Error> {
        let root = PathBuf::from(ask(found, &["--print", "sysroot"])?);
        let mut tool = Self::installed_at(executable_in(&root, "rustc").unwrap_or(found.into()));
        // Rust links with the C compiler. If there is none, the sample program shows it.
        tool.needs.extend(Self::find("cc").into_iter().flat_map(|linker| linker.needs));
        Ok(tool)
    }

    fn java(found: &Path, name: &str) -> Result<Self, Error> {
        let show = if name == "javac" { "-J-XshowSettings" } else { "-XshowSettings" };
        let settings = ask(found, &[show, "-version"])?;
        let setting = |name| settings.lines().find_map(|line| line.trim().strip_prefix(name));
        let Some(home) = setting("java.home = ").map(PathBuf::from) else {
            return Ok(Self::installed_at(found));
        };
        // Java 8 calls itself 1.8.
        let version = setting("java.specification.version = ");
        let java_version = version.and_then(|text| text.trim_start_matches("1.").parse().ok());
        let program = executable_in(&home, name).unwrap_or(found.into());
        Ok(Self { program, needs: vec![home], java_version, python_version: None })
    }
}

fn executable_in(root: &Path, name: &str) -> Option<PathBuf> {
    let path = root.join("bin").join(name).with_extension(std::env::consts::EXE_EXTENSION);
    path.is_file().then_some(path)
}

/// What a tool prints: on standard output, or for `-version` on both streams.
fn ask(tool: &Path, arguments: &[&str]) -> Result<String, Error> {
    let broken = |cause| Error::BrokenTool { tool: tool.display().to_string(), cause };
    // In a student's folder, a file could tell a shim to start the student's own program.
    let root = tool.ancestors().last().unwrap_or(tool);
    let output = Command::new(tool).args(arguments).current_dir(root).stdin(Stdio::null()).output();
    let mut output = output.map_err(|cause| broken(cause.to_string()))?;
    if arguments.contains(&"-version") || !output.status.success() {
        output.stdout.extend(output.stderr);
    }
    let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    match output.status.success() {
        true => Ok(text),
        false => Err(broken(format!("{} ({})", text.replace('\n', " "), output.status))),
    }
}
