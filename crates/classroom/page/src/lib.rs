//! One HTML file that explains the five algorithms and lets a student play. This is `hanoi page`.
//!
//! The page's sources are in `web/`, and `npm run bundle` in `docs/tools` joins them into
//! `hanoi.html`. That file is committed, so building this crate needs no Node.js.
//!
//! The page's script runs the algorithms itself, one line at a time. The tests in `browser/` check
//! that its moves, positions and states are the same as the command's.
//!
//! ```
//! use hanoi_core::Tower;
//! use hanoi_notation::Names;
//!
//! assert!(hanoi_page::html(Tower::classic(3)?, &Names::default())?.contains("move_tower"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use hanoi_core::{Peg, Tower};
use hanoi_notation::Names;
use serde_json::json;

/// The most disks on a page.
pub const LIMIT: usize = 8;

/// The setting that `hanoi.html` has, and that [`html`] replaces.
const DEFAULT_SETTING: &str = r#"{"disks":3,"from":0,"to":2,"names":["A","B","C"]}"#;

/// Why there is no page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(transparent)]
    Core(#[from] hanoi_core::Error),

    #[error("a page needs disks to show: choose from 1 to {LIMIT}")]
    NoDisks,
}

/// The page, set to open at this tower. The student can then choose any size.
///
/// # Errors
///
/// Unless the tower has 1 to [`LIMIT`] disks and uses only the first three pegs.
pub fn html(tower: Tower, names: &Names) -> Result<String, Error> {
    let route = tower.route();
    hanoi_core::Error::check_disks(tower.disks().into(), LIMIT)?;
    if tower.disks() == 0 {
        return Err(Error::NoDisks);
    }
    for peg in [route.from(), route.to(), route.spare()] {
        peg.among(3)?;
    }

    let setting = json!({
        "disks": tower.disks(),
        "from": route.from().index(),
        "to": route.to().index(),
        "names": Vec::from_iter(Peg::all().take(3).map(|peg| names.of(peg))),
    });
    // With `<` escaped, a name cannot close the script element that holds the setting.
    let setting = setting.to_string().replace('<', r"\u003c");
    Ok(include_str!("../hanoi.html").replacen(DEFAULT_SETTING, &setting, 1))
}
