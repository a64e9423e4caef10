//! The files of `web/`, joined into one style sheet and one script.

macro_rules! web_files {
    ($($path:literal),* $(,)?) => { &[$(include_str!(concat!("../web/", $path))),*] };
}

const STYLE_SHEETS: &[&str] = web_files![
    "style/base.css",
    "style/board.css",
    "style/pictures.css",
    "style/code.css",
    "style/layout.css",
];

/// Each module comes after those that it imports.
const MODULES: &[&str] = web_files![
    "puzzle/rules.js",
    "puzzle/game.js",
    "puzzle/timeline.js",
    "algorithms/recursive.js",
    "algorithms/iterative.js",
    "algorithms/alternating.js",
    "algorithms/gray.js",
    "algorithms/closed-form.js",
    "parts/html.js",
    "state/setting.js",
    "parts/words.js",
    "parts/bits.js",
    "parts/circle.js",
    "parts/graph.js",
    "parts/listing.js",
    "lessons/shared.js",
    "lessons/recursive.js",
    "lessons/iterative.js",
    "lessons/alternating.js",
    "lessons/gray.js",
    "lessons/closed-form.js",
    "lessons/index.js",
    "write/starter.js",
    "write/worker.js",
    "write/faults.js",
    "write/trials.js",
    "views/stepping.js",
    "views/learn.js",
    "views/guess.js",
    "views/play.js",
    "views/write.js",
    "views/all.js",
    "views/index.js",
    "state/address.js",
    "state/storage.js",
    "state/actions.js",
    "state/store.js",
    "screen/board.js",
    "screen/draw.js",
    "input/controls.js",
    "input/gestures.js",
    "input/keys.js",
    "main.js",
];

pub fn style_sheet() -> String {
    STYLE_SHEETS.join("\n")
}

/// The modules as one. They then share a scope and need no imports, so each import has to be one
/// line, and no two modules may declare the same name.
pub fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines().chain([""]));
    Vec::from_iter(lines.filter(|line| !line.starts_with("import "))).join("\n")
}
