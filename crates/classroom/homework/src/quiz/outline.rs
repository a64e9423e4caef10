use super::{Dice, Question, Topic};

/// The topic of each question on a sheet.
#[derive(Clone, Debug)]
pub struct Outline(Vec<Topic>);

/// Why there is no such sheet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error("the topics are {}", Topic::ALL.map(|topic| topic.name).join(", "))]
    UnknownTopic,

    #[error("a sheet has 1 to {} questions", Outline::LIMIT)]
    QuestionCount,

    #[error("{0} topics need at least {0} questions")]
    TooFewQuestions(usize),
}

impl Outline {
    /// The most questions on a sheet. Every topic has more different questions than this.
    pub const LIMIT: usize = 30;

    /// Takes the topics in turn until there are enough questions: by default, one on each. No
    /// topics means [`Topic::DEFAULT`].
    ///
    /// # Errors
    ///
    /// If there are no questions, too many, or too few for the chosen topics.
    pub fn new(chosen: &[Topic], questions: Option<usize>) -> Result<Self, Error> {
        let topics = if chosen.is_empty() { Topic::DEFAULT } else { chosen };
        let questions = questions.unwrap_or(topics.len());
        if !(1..=Self::LIMIT).contains(&questions) {
            Err(Error::QuestionCount)
        } else if questions < chosen.len() {
            Err(Error::TooFewQuestions(chosen.len()))
        } else {
            Ok(Self(topics.iter().copied().cycle().take(questions).collect()))
        }
    }

    /// The topic of each question, in order.
    pub fn topics(&self) -> &[Topic] {
        &self.0
    }

    /// Draws the questions. None comes twice.
    pub(crate) fn ask(&self, dice: &mut Dice) -> Vec<Question> {
        let mut questions = Vec::new();
        while let Some(topic) = self.0.get(questions.len()) {
            let question = topic.ask(dice);
            if !questions.contains(&question) {
                questions.push(question);
            }
        }
        questions
    }
}
