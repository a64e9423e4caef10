/// Why a secret, a key or a file of answers cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(transparent)]
    Table(#[from] hanoi_roster::Error),

    #[error("this system gives no random numbers ({0}): give a secret of your own")]
    NoRandomness(getrandom::Error),

    #[error("the secret is empty")]
    EmptySecret,

    #[error("no column holds the answers to question {0}: call it 'q{0}'")]
    MissingQuestion(usize),

    #[error("two columns hold the answers to question {0}: remove or rename one")]
    RepeatedQuestion(usize),

    #[error(
        "it has a column for question {0}, and the key has none: are they of the same homework?"
    )]
    ExtraQuestion(usize),

    #[error("it is not a key: give the key.csv of `hanoi homework new`, and then the answers")]
    NotAKey,

    #[error("its format is {0}, which this version of hanoi cannot read")]
    UnknownFormat(String),

    #[error("line {0} is damaged: write the key again, from the same roster and secret")]
    DamagedKey(usize),
}
