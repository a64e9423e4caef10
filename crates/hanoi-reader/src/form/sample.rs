//! Learning the form of an input from its first lines.

use std::borrow::Cow;

use super::columns::Columns;
use super::cut::Cut;
use super::learn::{Lesson, Piece, learn};
use super::numbering::Numbering;
use super::sentence::{Said, Sentence};
use super::{Form, Pattern, clean, own_names};
use crate::error::quote;
use crate::text::snapshot::{self, Contents};
use crate::text::{Kind, Label, Token, Tokenizer, words};
use crate::{Setting, Unreadable, limits};

type Sample = [(u64, String)];

impl Form {
    /// The form of a sample, or none if it is rightly without moves.
    pub fn learn(sample: &Sample, setting: &Setting) -> Result<Option<Self>, Unreadable> {
        let (tokenizer, given) = tokenizer_for(setting);
        let is_guessed = setting.pattern.is_none();
        if is_guessed && count(sample, snapshot::is_picture) >= 2 {
            return Err(Unreadable::Snapshots);
        }
        let snapshots = count(sample, snapshot::shows_contents);
        let contents = Contents::of(&Vec::from_iter(sample.iter().map(|(_, line)| &line[..])))
            .filter(|_| is_guessed);
        let texts: Vec<_> = sample.iter().map(|(_, line)| clean(line, contents.as_ref())).collect();
        let split =
            sample.iter().zip(&texts).map(|((number, _), text)| tokenizer.split(*number, text));
        let lines = split.collect::<Result<Vec<_>, _>>()?;

        let (cut, lesson, moves) = if let Some(pattern) = &setting.pattern {
            let (lesson, moves) = by_pattern(pattern, &texts, &tokenizer)?;
            (Cut::Never, lesson, moves)
        } else {
            let is_all = sample.last().is_none_or(|(_, line)| line.len() < limits::LINE);
            let cut = Cut::choose(&lines, setting.pegs, is_all);
            let pieces = pieces(sample, &texts, &lines, cut);
            let lesson = learn(&pieces, setting);
            if let Some(names) = likely_own_names(&pieces, lesson.as_ref().ok(), setting) {
                return Self::with_own_names(&names, sample, setting);
            }
            let lesson = lesson?;
            refuse_second_list(sample, &texts)?;
            let moves = pieces.iter().filter_map(|piece| lesson.read(piece.tokens)).collect();
            (cut, lesson, moves)
        };

        // Among snapshots, a line that happens to have two small numbers is no move.
        let is_chance = !lesson.is_backed && lesson.recurring.is_empty() && cut == Cut::Never;
        if moves.is_empty() || is_chance && snapshots >= 2 && setting.disks > 1 {
            return without_moves(sample, &lines, setting).map(|()| None);
        }
        let numbering = Numbering::new(&moves, &given, setting)?;
        Ok(Some(Self { setting: setting.clone(), tokenizer, contents, cut, lesson, numbering }))
    }

    fn with_own_names(
        names: &[String],
        sample: &Sample,
        setting: &Setting,
    ) -> Result<Option<Self>, Unreadable> {
        let order =
            own_names::in_order(names, setting).filter(|_| setting.names.given().is_empty());
        match order.and_then(|names| names.join(",").parse().ok()) {
            Some(names) => Self::learn(sample, &Setting { names, ..setting.clone() }),
            None => Err(Unreadable::UnknownNames(quote(&names.join(", ")))),
        }
    }
}

fn count(sample: &Sample, holds: fn(&str) -> bool) -> usize {
    sample.iter().filter(|(_, line)| holds(line)).count()
}

fn pieces<'a>(
    sample: &Sample,
    texts: &'a [Cow<str>],
    lines: &'a [Vec<Token>],
    cut: Cut,
) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    for ((&(number, _), line), tokens) in sample.iter().zip(texts).zip(lines) {
        pieces.extend(cut.pieces(tokens, true).into_iter().map(|tokens| Piece {
            number,
            line,
            tokens,
        }));
    }
    pieces
}

/// Words that take turns as pegs would, unless the lesson has found better pegs.
fn likely_own_names(
    pieces: &[Piece],
    lesson: Option<&Lesson>,
    setting: &Setting,
) -> Option<Vec<String>> {
    let is_convincing = |lesson: &Lesson| {
        lesson.is_backed && (!lesson.recurring.is_empty() || lesson.sentences[0].kind != Kind::Word)
    };
    if lesson.is_some_and(is_convincing) {
        return None;
    }
    own_names::find(&Vec::from_iter(pieces.iter().map(|piece| piece.tokens)), setting.pegs)
}

/// Two printed lists may be a draft and an answer, or two halves of one.
fn refuse_second_list(sample: &Sample, texts: &[Cow<str>]) -> Result<(), Unreadable> {
    let is_list = |text: &str| text.contains("[[") && text.contains(char::is_numeric);
    let mut lists = sample.iter().zip(texts).filter(|(_, text)| is_list(text));
    lists.nth(1).map_or(Ok(()), |((number, _), _)| Err(Unreadable::SecondList(*number)))
}

/// A tokenizer, and the label of each given name. Names such as `0,1,2` or `x,y,z` keep their
/// kind, since the same tokens may be disks or words elsewhere in the line.
fn tokenizer_for(setting: &Setting) -> (Tokenizer, Vec<Label>) {
    let (plain, names) = (Tokenizer::new(setting, &[]), setting.names.given());
    let mut labels: Vec<Label> = Vec::new();
    for name in names {
        if let [Token { label: Some(label), text, .. }] =
            plain.split(0, name).unwrap_or_default()[..]
            && text == name
            && label.kind != Kind::Word
            && labels.iter().all(|other| other.kind == label.kind && *other != label)
        {
            labels.push(label);
        }
    }
    if labels.len() == names.len() {
        return (plain, labels);
    }
    let labels = (0..names.len() as u32).map(|value| Label { kind: Kind::Name, value });
    (Tokenizer::new(setting, names), labels.collect())
}

/// The moves that fit a pattern. The first serves as the sentence by which broken ones are known.
fn by_pattern(
    pattern: &Pattern,
    lines: &[impl AsRef<str>],
    tokenizer: &Tokenizer,
) -> Result<(Lesson, Vec<Said>), Unreadable> {
    let (mut lesson, mut moves) = (Lesson { is_backed: true, ..Lesson::default() }, Vec::new());
    for line in lines.iter().map(AsRef::as_ref) {
        for (said, place) in pattern.find_in(line, tokenizer) {
            let tokens = tokenizer.split(0, &line[place])?;
            if let Some(last) = tokens
                .iter()
                .rposition(|token| token.label.is_some())
                .filter(|_| lesson.sentences.is_empty())
            {
                let mut sentence =
                    Sentence::new(&tokens, Columns { from: last, to: last, disk: None });
                sentence.kind = said.from.kind;
                lesson.sentences.push(sentence);
            }
            moves.push(said);
        }
    }
    Ok((lesson, moves))
}

/// Accepts a sample with no moves only if it holds no more than prompts, a header and a count of 0.
fn without_moves(
    sample: &Sample,
    lines: &[Vec<Token>],
    setting: &Setting,
) -> Result<(), Unreadable> {
    let is_harmless = |((_, text), tokens): &(&(u64, String), &Vec<Token>)| {
        let mut numbers =
            tokens.iter().filter(|token| token.kind() == Some(Kind::Number)).peekable();
        let has = |words| tokens.iter().any(|token| token.is_in(words));
        match numbers.peek() {
            Some(_) => numbers.all(|number| number.value() == 0),
            None => {
                text.trim_end().ends_with([':', '?', ']'])
                    || has(words::DISK) && has(words::FROM) && has(words::TO) && tokens.len() <= 4
            }
        }
    };
    let others: Vec<_> = sample.iter().zip(lines).filter(|line| !is_harmless(line)).collect();
    if count(sample, |line| snapshot::shows_contents(line) && line.contains(char::is_numeric)) > 0 {
        return Err(Unreadable::Snapshots);
    }
    let Some(((number, text), _)) = others.last() else { return Ok(()) };
    if text.len() >= limits::LINE {
        return Err(Unreadable::LongLine(*number));
    }
    let is_full = sample.iter().map(|(_, line)| line.len()).sum::<usize>() >= limits::SAMPLE;
    let within =
        if is_full { format!(" in the first {} KiB", limits::SAMPLE >> 10) } else { String::new() };
    let example = format!("{within} (line {number} is \"{}\")", quote(text));
    Err(if setting.pattern.is_some() {
        Unreadable::NoMatch(example)
    } else {
        Unreadable::NoMoves(example)
    })
}
