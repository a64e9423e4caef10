//! One HTML file that explains the five algorithms and lets a student play. This is `hanoi page`.
//!
//! The page's sources are in `web/`. Its script runs the algorithms itself, one line at a time, and
//! the tests in `browser/page` hold its moves, positions and states to those of the command.
//!
//! ```
//! use hanoi_notation::Names;
//! use hanoi_solvers::Tower;
//!
//! assert!(hanoi_page::html(Tower::classic(3)?, &Names::default())?.contains("move_tower"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod listing;
mod sources;

use hanoi_notation::Names;
use hanoi_solvers::{Peg, Tower};
use serde_json::json;

/// The most disks on a page.
pub const LIMIT: usize = 8;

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
/// Unless the tower has 1 to [`LIMIT`] disks and keeps to the first three pegs.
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
        "listings": listing::listings(),
    });
    // The names go in last and with no `<`, so they can close no tag and pass for no marker.
    Ok(include_str!("../web/page.html")
        .replace("/* the style sheets */", &sources::style_sheet())
        .replace("/* the scripts */", &sources::script())
        .replace(r#""the setting""#, &setting.to_string().replace('<', r"\u003c")))
}
