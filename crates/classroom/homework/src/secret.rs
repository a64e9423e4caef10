use super::{Error, Student};
use crate::quiz::{Dice, Outline};

/// What the lecturer knows and the students do not.
pub struct Secret {
    key: [u8; 32],
    is_short: bool,
}

impl Secret {
    /// Blanks at either end do not count, and nor does the kind of line end.
    ///
    /// # Errors
    ///
    /// If there is nothing else.
    pub fn new(text: &str) -> Result<Self, Error> {
        let text = Vec::from_iter(text.trim().lines()).join("\n");
        if text.is_empty() {
            return Err(Error::EmptySecret);
        }
        let key = blake3::derive_key("hanoi homework sheets 1", text.as_bytes());
        Ok(Self { key, is_short: text.chars().count() < 16 })
    }

    /// The text of a new secret: 128 random bits, from the operating system.
    ///
    /// # Errors
    ///
    /// If the system gives none.
    pub fn random_text() -> Result<String, Error> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(Error::NoRandomness)?;
        Ok(format!("{:032x}\n", u128::from_le_bytes(bytes)))
    }

    /// Whether a student might find it, by trying secrets until their own sheet comes out.
    pub fn is_short(&self) -> bool {
        self.is_short
    }

    /// The code that names a student's sheet, and the dice for its questions. Both are parts of
    /// one keyed hash, so neither tells anything of the other, or of the secret.
    pub(super) fn code_and_dice(&self, student: &Student, outline: &Outline) -> (String, Dice) {
        let topics = Vec::from_iter(outline.topics().iter().map(|topic| topic.name)).join(",");
        let message = format!("{topics}\n{}", student.identity());
        let mut hash =
            blake3::Hasher::new_keyed(&self.key).update(message.as_bytes()).finalize_xof();
        let (mut seed, mut code) = ([0; 32], [0; 8]);
        hash.fill(&mut seed);
        hash.fill(&mut code);

        // Consonants spell no word, and nothing that a spreadsheet takes for a number or a date.
        let letters = code.map(|byte| char::from(b"BCDFGHJKLMNPRSTZ"[usize::from(byte % 16)]));
        (String::from_iter(letters), Dice::from_key(seed))
    }
}
