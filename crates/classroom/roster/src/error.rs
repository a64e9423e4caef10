use crate::roster::STUDENT_LIMIT;
use crate::table::{ROW_LIMIT, SIZE_LIMIT};

/// Why a roster, or another table of students, cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(transparent)]
    Io(#[from] std::io::Error),

    #[error("it is not UTF-8 text: save it again, in a spreadsheet as \"CSV UTF-8\"")]
    NotText,

    #[error("it is larger than the limit of {} MiB", SIZE_LIMIT >> 20)]
    TooLarge,

    #[error("it lists no students")]
    NoStudents,

    #[error("it lists more than the limit of {STUDENT_LIMIT} students")]
    TooManyStudents,

    #[error("it has more than the limit of {ROW_LIMIT} rows")]
    TooManyRows,

    #[error("no column has the heading '{0}'")]
    NoSuchColumn(String),

    #[error("the column '{0}' says who the students are, so it cannot take scores")]
    NotForScores(String),

    #[error("both '{0}' and '{1}' fit that heading: give the whole of one, or rename the other")]
    TwoColumns(String, String),

    #[error("a heading needs a letter or a digit")]
    EmptyHeading,

    #[error("no heading says who the students are: call a column 'id', 'email' or 'name'")]
    NoHeader,

    #[error(
        "line {0} has neither an id nor a known heading: remove it, or call a column 'id', 'email' or 'name'"
    )]
    UnknownHeader(usize),

    #[error(
        "it is not clear that line {0} is the header: start the file with a header such as 'id,name'"
    )]
    DoubtfulHeader(usize),

    #[error(
        "line {0} has more cells than the header: put quotes round a cell that holds a separator"
    )]
    ExtraCells(usize),

    #[error(
        "a cell on line {0} runs on into the next rows: close its quote, or remove its line break"
    )]
    OpenQuote(usize),

    #[error(
        "line {line} has the id {id}, which a spreadsheet has rounded: export the ids again, as text"
    )]
    RoundedId { line: usize, id: String },

    #[error(
        "lines {first} and {second} are both '{id}': remove one, or give each student an id of their own"
    )]
    SameId { first: usize, second: usize, id: String },
}
