//! Learning the form of an input from its first lines.

use super::columns::Columns;
use super::cut::Cut;
use super::learn::{Lesson, Piece, learn};
use super::numbering::Numbering;
use super::sentence::{Said, Sentence};
use super::{Form, Pattern, clean, own_names};
use crate::error::quote;
use crate::text::{Kind, Label, Token, Tokenizer, snapshot, words};
use crate::{Setting, Unreadable, limits};

type Sample = [(u64, String)];

impl Form {
    /// The form of a sample, or none if it is rightly without moves.
    pub fn learn(sample: &Sample, setting: &Setting) -> Result<Option<Self>, Unreadable> {
        let (tokenizer, given) = tokenizer_for(setting);
        let count = |is: fn(&str) -> bool| sample.iter().filter(|(_, line)| is(line)).count();
        let shows_contents = setting.pattern.is_none() && count(snapshot::shows_contents) > 0;
        if setting.pattern.is_none() && count(snapshot::is_picture) >= 2 {
            return Err(Unreadable::Snapshots);
        }

        let texts: Vec<_> = sample.iter().map(|(_, line)| clean(line, shows_contents)).collect();
        let split = |((number, _), text)| tokenizer.split(number, text);
        let numbered = sample
            .iter()
            .map(|(number, line)| (*number, line))
            .zip(texts.iter().map(|text| &**text));
        let lines = numbered.map(split).collect::<Result<Vec<_>, _>>()?;
        let is_all = sample.last().is_none_or(|(_, line)| line.len() < limits::LINE);

        let (cut, lesson, moves) = if let Some(pattern) = &setting.pattern {
            let (lesson, moves) = by_pattern(pattern, &texts, &tokenizer)?;
            (Cut::Never, lesson, moves)
        } else {
            let cut = Cut::choose(&lines, setting.pegs, is_all);
            let mut pieces = Vec::new();
            for (((number, _), line), tokens) in sample.iter().zip(&texts).zip(&lines) {
                pieces.extend(cut.pieces(tokens, true).into_iter().map(|tokens| Piece {
                    number: *number,
                    line,
                    tokens,
                }));
            }
            let lesson = learn(&pieces, setting);
            let tokens: Vec<_> = pieces.iter().map(|piece| piece.tokens).collect();
            if !lesson.as_ref().is_ok_and(|lesson| lesson.is_backed && !lesson.recurring.is_empty())
                && let Some(names) = own_names::find(&tokens, setting.pegs)
                && !lesson
                    .as_ref()
                    .is_ok_and(|lesson| lesson.is_backed && lesson.sentences[0].kind != Kind::Word)
            {
                return Self::with_own_names(&names, sample, setting);
            }
            let lesson = lesson?;
            let read = |tokens: &&[Token]| {
                lesson.sentences.iter().find_map(|sentence| sentence.read(tokens))
            };
            let moves = tokens.iter().filter_map(read).collect();
            (cut, lesson, moves)
        };

        let mut lists = sample
            .iter()
            .zip(&texts)
            .filter(|(_, text)| text.contains("[[") && text.contains(char::is_numeric));
        if let Some(((second, _), _)) = lists.nth(1).filter(|_| setting.pattern.is_none()) {
            return Err(Unreadable::SecondList(*second));
        }
        if moves.is_empty()
            || count(snapshot::shows_contents) >= 2
                && !lesson.is_backed
                && lesson.recurring.is_empty()
                && cut == Cut::Never
                && setting.disks > 1
        {
            return without_moves(sample, &lines, setting).map(|()| None);
        }
        let numbering = Numbering::new(&moves, &given, setting)?;
        Ok(Some(Self {
            setting: setting.clone(),
            tokenizer,
            shows_contents,
            cut,
            lesson,
            numbering,
        }))
    }

    fn with_own_names(
        names: &[String],
        sample: &Sample,
        setting: &Setting,
    ) -> Result<Option<Self>, Unreadable> {
        let is_lettered =
            setting.names.given().is_empty() && own_names::are_lettered(names, setting.pegs);
        match names.join(",").parse() {
            Ok(names) if is_lettered => Self::learn(sample, &Setting { names, ..setting.clone() }),
            _ => Err(Unreadable::UnknownNames(quote(&names.join(", ")))),
        }
    }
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
    if sample
        .iter()
        .filter(|(_, line)| snapshot::shows_contents(line) && line.contains(char::is_numeric))
        .count()
        >= 2
    {
        return Err(Unreadable::Snapshots);
    }
    let Some(((number, text), _)) = others.last() else { return Ok(()) };
    let example = format!(" (line {number} is \"{}\")", quote(text));
    Err(if setting.pattern.is_some() {
        Unreadable::NoMatch(example)
    } else {
        Unreadable::NoMoves(example)
    })
}
