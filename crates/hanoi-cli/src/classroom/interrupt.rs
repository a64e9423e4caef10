//! Ctrl-C, for the commands that must end other programs and remove their folders first.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A flag that Ctrl-C, `kill` or a closed terminal will set, in place of ending this process.
pub fn flag() -> Result<Arc<AtomicBool>> {
    ctrlc::set_handler(|| FLAG.store(true, Ordering::Relaxed))
        .context("could not prepare for Ctrl-C")?;
    Ok(FLAG.clone())
}

/// Whether the flag is set, so that an error only says that the work was stopped.
pub fn has_come() -> bool {
    FLAG.load(Ordering::Relaxed)
}
