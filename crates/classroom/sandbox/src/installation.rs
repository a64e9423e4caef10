use std::path::{Path, PathBuf};

use regex::regex;

/// The parts of a folder such as `/usr` or `~/.local` that hold software, and not a user's files.
pub fn parts_of_installation(root: &Path) -> Vec<PathBuf> {
    let entries = root.read_dir().into_iter().flatten().flatten();
    let software = entries.filter(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        regex!(r"^(s?bin|lib(32|64|exec)?|include|pyvenv\.cfg|.+-linux-gnu)$").is_match(&name)
    });
    // The Node.js of conda does not start without these settings.
    software.map(|entry| entry.path()).chain([root.join("ssl/openssl.cnf")]).collect()
}
