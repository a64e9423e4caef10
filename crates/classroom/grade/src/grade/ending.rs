//! How a program ended, and what that usually means.

use std::process::ExitStatus;

use lazy_regex::{Lazy, Regex, regex, regex_is_match};

use crate::run::{Limit, Limits, PROCESS_LIMIT};

/// Words of a crash, and their usual cause.
static CAUSES: [(&Lazy<Regex>, &str); 7] = [
    (
        regex!(r"RecursionError|StackOverflow|stack overflow|call stack size"),
        "The recursion never reaches its base case.",
    ),
    (
        regex!(r"EOFError|sys\.argv\[|NoSuchElement.*\n.*Scanner|literal for int.*'\d+ \d+'"),
        "The whole input is one line on standard input: there are no arguments, and no second Enter.",
    ),
    (
        regex!(r"Permission ?[dD]enied|PermissionError|EACCES"),
        "It tries to reach something outside its folder, which is not allowed.",
    ),
    (regex!(r"subtract with overflow"), "A number goes below 0: is a base case missing?"),
    (regex!(r"with overflow"), "A number is too large for its type."),
    (regex!(r"MemoryError|allocation of \d+ bytes failed|bad_alloc"), "It runs out of memory."),
    (regex!(r"TODO: write"), "The function has not been written."),
];

pub fn cause_of_crash(errors: &str) -> Option<&'static str> {
    CAUSES.iter().find(|(words, _)| words.is_match(errors)).map(|&(_, cause)| cause)
}

/// The rest of a sentence that begins "It".
pub fn over(limit: Limit, limits: Limits) -> String {
    match limit {
        Limit::Time => format!("has not ended after {} s", limits.time.as_secs_f64()),
        Limit::Output => "prints far more than any answer needs".to_owned(),
        Limit::Memory => format!("takes more than {} MiB of memory", limits.memory >> 20),
        Limit::Processes => format!("starts more than {PROCESS_LIMIT} processes"),
    }
}

/// The rest of a sentence that begins "It".
pub fn failure(status: ExitStatus) -> String {
    let text = status.to_string().replace("signal:", "signal").replace(" (core dumped)", "");
    match status.code() {
        // Windows has one code for a bad address, and one for a full stack.
        _ if regex_is_match!(r"SIGSEGV|0xc0000005|0xc00000fd", &text) => {
            "crashes with a bad memory access, as from endless recursion, a bad index or a bad pointer"
                .to_owned()
        }
        Some(code) => format!("fails with exit status {code}"),
        None => format!("crashes with {text}"),
    }
}
