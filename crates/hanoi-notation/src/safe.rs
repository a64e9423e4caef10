//! Users' text stays text, wherever it is written.

/// Whether a terminal would obey a character rather than show it. The marks that reorder
/// right-to-left text count too.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with its control characters spelled out.
pub fn for_terminal(text: &str) -> String {
    let spell = |c: char| if is_control(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// The text, with an apostrophe in front if a spreadsheet would take it for a formula.
pub fn for_spreadsheet(text: &str) -> String {
    let text = for_terminal(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
