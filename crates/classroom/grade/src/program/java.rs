//! Java ties the name of a file to the class in it, and course systems rename files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use regex::bytes::regex as bytes_regex;
use regex::regex;
use walkdir::WalkDir;

use super::code_of;

/// The folder into which classes are compiled.
pub const CLASSES: &str = ".classes";

/// The version of Java that students may count on. The lab needs it.
pub const JAVA_VERSION: u32 = 17;

/// The first version in which `main` may lack `public static` or its arguments.
const SHORT_MAIN_VERSION: u32 = 25;

/// The version of Java that must have tried a program before a failure is surely the student's.
pub fn version_needed(text: &[u8]) -> u32 {
    let is_the_long_form =
        bytes_regex!(r"(public\s+static|static\s+public)[\w\s]+main\s*\([\w\s.]*String")
            .is_match(&code_of(text));
    if is_the_long_form { JAVA_VERSION } else { SHORT_MAIN_VERSION }
}

/// The path that the compiler wants a source file to have: its package, and then its class.
pub fn proper_path(text: &str) -> PathBuf {
    let outermost = outside_braces(&String::from_utf8_lossy(&code_of(text.as_bytes())));
    let package = regex!(r"\bpackage\s+([\w.]+)").captures(&outermost);
    let package = package.as_ref().map_or("", |found| &found[1]);

    let declaration = regex!(r"(\bpublic\s[\w\s-]*?)?\b(?:class|record|enum|interface)\s+([\w$]+)");
    let public_or_first =
        declaration.captures_iter(&outermost).min_by_key(|found| found.get(1).is_none());
    let class = match &public_or_first {
        Some(found) if !regex!(r"\bmain\s*\(").is_match(&outermost) => &found[2],
        // Since Java 25, `main` needs no class around it.
        _ => "UnnamedProgram",
    };
    PathBuf::from_iter(package.split('.').chain([class])).with_extension("java")
}

fn outside_braces(code: &str) -> String {
    let mut depth = 0;
    let keep_or_blank = |character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        if depth == 0 { character } else { ' ' }
    };
    code.chars().map(keep_or_blank).collect()
}

/// The full name of the compiled class that has a `main`. The one named like the file comes first.
pub fn main_class(folder: &Path, file: &Path) -> OsString {
    let classes = folder.join(CLASSES);
    let has_main = |path: &PathBuf| {
        // A class file holds each name after its length.
        std::fs::read(path).is_ok_and(|bytes| bytes_regex!(r"\x00\x04main").is_match(&bytes))
    };
    let paths = WalkDir::new(&classes).sort_by_file_name().into_iter().flatten();
    let with_main = paths.map(walkdir::DirEntry::into_path).filter(has_main);
    let class = with_main.min_by_key(|path| path.file_stem() != file.file_stem());
    let class = class.as_deref().and_then(|path| path.strip_prefix(&classes).ok()).unwrap_or(file);
    Vec::from_iter(class.with_extension("").iter()).join(".".as_ref())
}
