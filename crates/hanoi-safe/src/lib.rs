//! Escapes a user's text, so that a terminal, a browser or a spreadsheet shows it and does not run it.

/// Whether a terminal would obey a character rather than show it. The marks that reorder
/// right-to-left text count too.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// The text on one line, with its control characters spelled out.
pub fn for_terminal(text: &str) -> String {
    let spell = |c: char| if is_control(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// The same, cut off after `limit` characters.
pub fn shortened(text: &str, limit: usize) -> String {
    let kept: String = text.chars().take(limit).collect();
    for_terminal(&kept) + if kept.len() < text.len() { "…" } else { "" }
}

/// Whether a character lies in a block of Unicode that is written from right to left, as Hebrew
/// and Arabic are.
pub fn is_right_to_left(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{200f}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

/// The text, such that it keeps its place in a line that reads from left to right.
///
/// Two Hebrew names with an arrow between them would swap places, and the arrow would not turn.
/// An invisible left-to-right mark on each side of a name prevents that.
pub fn for_left_to_right(text: &str) -> String {
    if text.contains(is_right_to_left) { format!("\u{200e}{text}\u{200e}") } else { text.into() }
}

/// The text, with an apostrophe wherever a spreadsheet would see a formula begin. That includes
/// after a semicolon, which separates the cells in many countries.
pub fn for_spreadsheet(text: &str) -> String {
    let defuse = |cell: &str| {
        let is_formula = cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    for_terminal(text).split(';').map(defuse).collect::<Vec<_>>().join(";")
}

/// The text as a cell of a Markdown table that shows just that text.
pub fn for_markdown(text: &str) -> String {
    let escape = |c: char| if "\\`*_[]<>|&~$".contains(c) { format!("\\{c}") } else { c.into() };
    for_terminal(text).chars().map(escape).collect()
}

/// A record as one line of JSON, which has no character that a terminal would obey.
pub fn json_line(record: &impl serde::Serialize) -> String {
    let escape =
        |c: char| if is_control(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    serde_json::json!(record).to_string().chars().map(escape).collect::<String>() + "\n"
}

/// Rows as CSV. Rows that are structs get a header of their fields' names.
pub fn csv(records: impl IntoIterator<Item: serde::Serialize>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in records {
        writer.serialize(record).expect("a flat record can be written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
