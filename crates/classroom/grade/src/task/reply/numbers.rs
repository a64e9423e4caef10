//! An answer that is one or more numbers.

use std::collections::BTreeSet;

use lazy_regex::regex_is_match;

use super::Reply;
use super::value::{Role, Value, number, values};
use crate::task::question::{Answer, Question};

/// Reads outputs in which `wanted` values are the answer.
pub fn read(questions: &[&Question], texts: &[String], wanted: usize) -> Vec<Reply> {
    let roles: &[Role] = match questions[0] {
        Question::Gray { .. } => &[Role::Code, Role::Disk],
        Question::Move { .. } => &[Role::Disk, Role::From, Role::To],
        _ => &[],
    };
    let mut outputs =
        Vec::from_iter(texts.iter().map(|text| values(text, roles.contains(&Role::To))));
    let complaints_are_rare =
        2 * texts.iter().filter(|text| is_a_complaint(text)).count() < texts.len();
    for (values, text) in outputs.iter_mut().zip(texts) {
        let says_never = values.last().is_some_and(|value| value.number == Some(-1));
        if is_a_complaint(text) && complaints_are_rare && !says_never {
            values.clear();
        } else if values.iter().filter(|value| !value.is_an_aside).count() >= wanted {
            values.retain(|value| !value.is_an_aside);
        }
    }
    drop_prompts_and_echoes(questions, texts, &mut outputs, wanted);

    let doubt = doubt(questions, texts, &outputs, wanted);
    let reply = |(values, text): (&Vec<Value>, &String)| {
        let Some(last) = values.windows(wanted).last() else {
            return Reply { doubt, ..Reply::missing(text) };
        };
        let last = in_order(last, roles).unwrap_or(last.to_vec());
        let numbers = last.iter().map(|value| value.number).collect::<Option<_>>();
        let shown = Vec::from_iter(last.iter().map(|value| value.text)).join(" ");
        Reply { doubt, ..Reply::new(numbers.map(Answer::Numbers), &shown) }
    };
    outputs.iter().zip(texts).map(reply).collect()
}

/// Such as "n must be greater than 0", which does not answer 0.
fn is_a_complaint(text: &str) -> bool {
    regex_is_match!(r"(?i)\b(error|invalid|must|at least)\b", text)
}

/// The values in the order of their roles, if words give all of them, or all but one.
fn in_order<'a>(values: &[Value<'a>], roles: &[Role]) -> Option<Vec<Value<'a>>> {
    let mut unnamed =
        values.iter().filter(|value| value.role.is_none_or(|role| !roles.contains(&role)));
    let (mut only_unnamed, another) = (unnamed.next(), unnamed.next());
    let with = |&role: &Role| {
        values.iter().find(|value| value.role == Some(role)).or_else(|| only_unnamed.take())
    };
    let ordered: Vec<_> =
        roles.iter().map(with).map(|value| value.copied()).collect::<Option<_>>()?;
    (another.is_none() && !ordered.is_empty()).then_some(ordered)
}

/// A value that is the same for every input belongs to a prompt, and one that always repeats the
/// input is an echo. Only outputs with equally many values can be compared in this way.
fn drop_prompts_and_echoes(
    questions: &[&Question],
    texts: &[String],
    outputs: &mut [Vec<Value>],
    wanted: usize,
) {
    let lengths = Vec::from_iter(outputs.iter().map(Vec::len));
    let frequency = |length: &usize| lengths.iter().filter(|&other| other == length).count();
    let Some(usual) = lengths.iter().copied().max_by_key(frequency).filter(|x| frequency(x) > 2)
    else {
        return;
    };
    let alike = Vec::from_iter((0..outputs.len()).filter(|&case| lengths[case] == usual));

    let is_constant = |&column: &usize| {
        alike.iter().all(|&case| outputs[case][column].text == outputs[alike[0]][column].text)
    };
    let is_an_echo = |&column: &usize| {
        let typed =
            |case: usize, word| questions[case].case().input.split(' ').nth(word).and_then(number);
        let repeats =
            |case, word| typed(case, word).is_some_and(|x| Some(x) == outputs[case][column].number);
        (0..2).any(|word| alike.iter().all(|&case| repeats(case, word)))
    };
    let mut dropped =
        Vec::from_iter((0..usual).filter(|column| is_constant(column) || is_an_echo(column)));

    // A wrong answer may be constant too, so it is kept unless the output is plainly no answer.
    let text = texts[alike[0]].trim_end();
    let is_only_talk = dropped.len() == usual
        && text.contains(char::is_alphabetic)
        && (text.ends_with([':', '?', '>']) || dropped.iter().any(is_an_echo));
    if !is_only_talk {
        dropped.truncate(usual.saturating_sub(wanted));
    }
    for &column in dropped.iter().rev() {
        alike.iter().for_each(|&case| _ = outputs[case].remove(column));
    }
}

/// Why answers that seem wrong may be right.
fn doubt(
    questions: &[&Question],
    texts: &[String],
    outputs: &[Vec<Value>],
    wanted: usize,
) -> Option<&'static str> {
    let holds_the_answer = |(question, values): (&&Question, &Vec<Value>)| {
        let mut numbers = Vec::from_iter(values.iter().map(|value| value.number));
        let Answer::Numbers(right) = question.answer() else { return false };
        right.into_iter().all(|one| {
            let place = numbers.iter().position(|&number| number == Some(one));
            place.map(|place| numbers.remove(place)).is_some()
        })
    };
    // Bare values are in the order of the task, and English words give their own.
    let is_plain = |(values, text): (&Vec<Value>, &String)| {
        let has_words = regex_is_match!(r"[\pL--ABC]", text);
        values.len() == wanted && (!has_words || values.iter().any(|value| value.role.is_some()))
    };
    let wordings = BTreeSet::from_iter(
        texts.iter().map(|text| text.replace(|c: char| !c.is_alphabetic(), "")),
    );

    if questions.iter().zip(outputs).all(holds_the_answer)
        && !outputs.iter().zip(texts).all(is_plain)
    {
        Some("The right answer is in every output, but not last, or not in this order.")
    } else if outputs.iter().all(|values| values.len() < wanted) && wordings.len() > 3 {
        Some("Its words change with the input, but only numbers and A, B and C are read.")
    } else {
        None
    }
}
