//! Landlock: which files a confined program can reach.

use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use crate::parts_of_installation;

/// The oldest version of Landlock that will do, and the newest that is used. Before version 3, it
/// lets any file be emptied, so seccomp forbids that.
const NEEDED: ABI = ABI::V1;
const WANTED: ABI = ABI::V6;

/// What runtimes read to learn about the machine. `/proc/self` is the program's own entry.
const SYSTEM_FILES: [&str; 13] = [
    "/usr/share",
    "/usr/local/share",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/self",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
    "/nix/store",
];

/// How the names of the settings of toolchains begin. The rest of `/etc` may hold secrets.
const SETTINGS: [&str; 9] =
    ["ld.so", "ld-musl", "localtime", "crypto-policies", "fpc", "java", "mono", "perl", "python"];

/// The system's programs and libraries, and what they need.
pub fn readable() -> Vec<PathBuf> {
    let software = ["/", "/usr", "/usr/local"].map(Path::new).map(parts_of_installation);
    let settings = Path::new("/etc").read_dir().into_iter().flatten().flatten().filter(|entry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    });
    let files = SYSTEM_FILES.map(PathBuf::from).into_iter();
    software.into_iter().flatten().chain(settings.map(|entry| entry.path())).chain(files).collect()
}

pub fn can_restrict() -> bool {
    forbid_everything().is_ok()
}

/// Leaves this process its folder to write in, and these paths to read.
pub fn restrict(readable: &[PathBuf]) -> Result<(), RulesetError> {
    let writable = AccessFs::from_all(WANTED) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    forbid_everything()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(WANTED)))?
        .add_rules(path_beneath_rules([".", "/dev/null"], writable))?
        .restrict_self()?;
    Ok(())
}

fn forbid_everything() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(NEEDED))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(WANTED))?
        .handle_access(AccessNet::from_all(WANTED))?
        .scope(Scope::from_all(WANTED))?
        .create()
}
