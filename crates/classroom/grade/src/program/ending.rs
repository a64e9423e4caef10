//! How a program ended, in words.

use regex::regex;

use crate::Verdict;
use hanoi_sandbox::{DISK_LIMIT, Ending, Limit, Limits, PROCESS_LIMIT};

/// The rest of a sentence that begins "It".
pub(super) fn in_words(ending: &Ending, limits: Limits) -> String {
    let (seconds, memory) = (limits.time.as_secs_f64(), limits.memory >> 20);
    match ending {
        Ending::Finished => "ends".to_owned(),
        Ending::NotStarted(cause) => format!("could not be started: {cause}"),
        Ending::Over(Limit::Time) => format!("has not ended after {seconds} s"),
        Ending::Over(Limit::Sleep) => {
            format!("has not ended after {seconds} s, and was asleep for most of that time")
        }
        Ending::Over(Limit::Output) => "prints far more than any answer needs".to_owned(),
        Ending::Over(Limit::Disk) => {
            format!("writes more than {} MiB of files", DISK_LIMIT >> 20)
        }
        Ending::Over(Limit::Memory) => format!("takes more than {memory} MiB of memory"),
        Ending::Over(Limit::Processes) => format!("starts more than {PROCESS_LIMIT} processes"),
        Ending::Failed(status) => {
            let text = status.to_string().replace(" (core dumped)", "").replace(':', "");
            match status.code() {
                // Windows has one code for a bad address, and one for a full stack.
                _ if regex!(r"SIGSEGV|0xc0000005|0xc00000fd").is_match(&text) => {
                    "crashes with a bad memory access (a full call stack, a bad index or a bad \
                         pointer)"
                        .to_owned()
                }
                Some(code) => format!("fails with exit status {code}"),
                None => format!("crashes with {text}"),
            }
        }
    }
}

/// The verdict on a case that ends so. Nothing if that depends on the output.
pub(crate) fn verdict(ending: &Ending) -> Option<Verdict> {
    match ending {
        Ending::Finished => None,
        Ending::NotStarted(_) => Some(Verdict::Unreadable),
        Ending::Over(Limit::Time | Limit::Sleep | Limit::Output) => Some(Verdict::TimedOut),
        Ending::Over(_) | Ending::Failed(_) => Some(Verdict::Crashed),
    }
}
