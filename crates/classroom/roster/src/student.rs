/// Who a row or a submission belongs to. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    /// The code of the student's sheet.
    pub sheet: String,
    /// The student number, or else the username, the email address or the name.
    pub id: String,
    /// The full name.
    pub name: String,
    /// The name for logging in.
    pub username: String,
    /// The email address.
    pub email: String,
    /// Canvas's own number for the student, which is not the student number.
    pub canvas_id: String,
    /// The name of a file or a folder, which may hold an id, an address or a name.
    pub file_name: String,
}

impl Student {
    /// The name and the id: `Ada Lovelace (1815)`.
    pub fn label(&self) -> String {
        match (self.name.as_str(), self.id.as_str()) {
            (name, id) if name.is_empty() || name == id => id.to_owned(),
            (name, id) => format!("{name} ({id})"),
        }
    }

    /// The id, as it is compared and hashed.
    pub fn identity(&self) -> String {
        canonical(&self.id)
    }

    /// Whether the id is one of its own, and not a username, an address or a name that stands in.
    pub(crate) fn has_number(&self) -> bool {
        ![&self.username, &self.email, &self.name].contains(&&self.id)
    }

    /// Everything that the student may be known by, apart from the sheet's code.
    pub(crate) fn known_as(&self) -> Vec<String> {
        let parts = [&self.id, &self.username, &self.email, &self.name];
        parts.into_iter().filter(|part| !part.is_empty()).map(|part| canonical(part)).collect()
    }

    /// A file name that is safe on any system. The sheet's code keeps it apart from all others.
    pub fn file_stem(&self) -> String {
        let id: String = self.id.to_lowercase().chars().take(40).collect();
        let words = id.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Vec::from_iter(words.chain([self.sheet.as_str()])).join("-")
    }
}

/// One spelling for the ways in which an id or a name gets written: in either case, with the last
/// name first and a comma, or without the leading zeros that a spreadsheet drops.
pub fn canonical(text: &str) -> String {
    let text = text.to_lowercase();
    let parts = text.rsplit(',').flat_map(str::split_whitespace);
    let text = Vec::from_iter(parts).join(" ");
    text.parse::<u128>().map_or(text, |number| number.to_string())
}
