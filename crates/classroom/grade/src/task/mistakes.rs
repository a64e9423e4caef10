//! Known mistakes in answers. One is named only if every case has just the answer that it would cause.

use hanoi_core::{Peg, Position, steps};

use super::question::{Answer, Question};

/// Fewer answers than this could fit a mistake by chance.
const EVIDENCE: usize = 8;

/// What a program with some mistake would answer, given the question and the right answer. Nothing
/// if the mistake does not apply, or could give any answer.
type Mistake = fn(&Question, Answer) -> Option<Answer>;

const MISTAKES: &[(Mistake, &str)] = &[
    (
        |question, _| count(question, |n| 1 << n),
        "Every answer is 1 too large: the count is 2^n − 1, and not 2^n.",
    ),
    (
        |question, _| count(question, |n| (2 << n) - 1),
        "Every answer is right for one disk more: no disks take no moves, so start from 0.",
    ),
    (
        |question, _| count(question, |n| ((1 << n) - 1) / 2),
        "Every answer is right for one disk fewer.",
    ),
    (
        |question, _| count(question, |n| (2 ^ n) - 1),
        "These are the values of (2 xor n) − 1: in this language, ^ is not a power.",
    ),
    (
        |question, _| count(question, |n| 2 ^ (n - 1)),
        "These are the values of 2 xor (n − 1): in this language, ^ is not a power.",
    ),
    (
        |question, _| count(question, |n| (((1_i128 << n) - 1) as u32).into()),
        "These are the values that an unsigned 32-bit integer gives.",
    ),
    (
        |question, _| count(question, |n| (((1_i128 << n) - 1) as i32).into()),
        "These are the values that a signed 32-bit integer gives.",
    ),
    (
        |question, _| count(question, |n| (((1_i128 << n) - 1) as i64).into()),
        "These are the values that a signed 64-bit integer gives.",
    ),
    (
        |question, _| count(question, |n| (1 << (n % 32)) - 1),
        "These are the values of a shift in 32 bits, where a shift by 32 is a shift by 0.",
    ),
    (
        |question, _| count(question, |n| (1 << (n % 64)) - 1),
        "These are the values of a shift in 64 bits, where a shift by 64 is a shift by 0.",
    ),
    (
        |question, _| count(question, |n| ((1_i128 << n) - 1) as f64 as i128),
        "These are the values that floating point gives, which keeps only 53 bits.",
    ),
    (
        |question, _| at_step(question, |k| k.checked_add(1)),
        "Every answer is right for k + 1: steps count from 1, and k = 0 is the start.",
    ),
    (
        |question, _| at_step(question, |k| k.checked_sub(1)),
        "Every answer is right for k − 1: steps count from 1, and step k is the k-th move.",
    ),
    (
        |_, right| {
            let gray = numbers(right.clone(), |[code, disk]| [code, disk - 1]);
            gray.or(numbers(right, |[disk, from, to]| [disk - 1, from, to]))
        },
        "Every disk is 1 too small: the lowest bit stands for disk 1.",
    ),
    (
        |_, right| {
            let gray = numbers(right.clone(), |[code, disk]| [code, 1 << (disk - 1)]);
            gray.or(numbers(right, |[disk, from, to]| [1 << (disk - 1), from, to]))
        },
        "The disk is the place of the bit (1, 2, 3, 4), and not its value (1, 2, 4, 8).",
    ),
    (
        |_, right| numbers(right, |[code, disk]| [disk, code]),
        "The values are right, but the code comes first, and then the disk.",
    ),
    (
        |_, right| numbers(right, |[disk, from, to]| [disk, from - 1, to - 1]),
        "Every peg is 1 too small: the pegs are 1, 2 and 3.",
    ),
    (
        |_, right| numbers(right, |[disk, from, to]| [from, to, disk]),
        "The values are right, but not their order, which is disk, from, to.",
    ),
    (
        |_, right| numbers(right, |[disk, from, to]| [disk, to, from]),
        "Every move is backwards: the peg that the disk leaves comes first.",
    ),
    (
        |_, right| {
            let other = |peg: i128| if peg == 1 { 1 } else { 5 - peg };
            let next = numbers(right.clone(), |[disk, from, to]| [disk, other(from), other(to)]);
            let other = |peg: &mut Peg| *peg = [Peg::A, Peg::C, Peg::B][peg.index()];
            next.or(pegs(right, |pegs| pegs.iter_mut().for_each(other)))
        },
        "Every answer is right for a tower that goes to peg 2: swap the goal and the spare.",
    ),
    (
        |question, right| match question {
            Question::Step(position) => {
                match pegs(Answer::Position(position.clone()), <[_]>::reverse)? {
                    Answer::Position(reversed) => Some(Question::Step(reversed).answer()),
                    Answer::Numbers(_) => None,
                }
            }
            _ => pegs(right, <[_]>::reverse),
        },
        "The disks are taken in the wrong order: the first letter is the peg of disk 1.",
    ),
    (
        |question, right| {
            let answer = numbers(right, |[step]| [if step < 0 { step } else { step + 1 }]);
            answer.filter(|_| matches!(question, Question::Step(_)))
        },
        "Every step is 1 too large: the start comes after 0 moves.",
    ),
];

/// The mistake that explains some answers, if one does.
pub fn find(answers: &[(&Question, Option<&Answer>)]) -> Option<&'static str> {
    let explains = |mistake: Mistake| {
        let mut wrong = 0;
        for &(question, got) in answers {
            let Some(mistaken) = mistake(question, question.answer()) else { continue };
            if got != Some(&mistaken) {
                return false;
            }
            wrong += usize::from(mistaken != question.answer());
        }
        wrong > 0 && answers.len() >= EVIDENCE
    };
    let known = MISTAKES.iter().find(|&&(mistake, _)| explains(mistake));
    known.map(|&(_, advice)| advice).or_else(|| misses_only_the_unreached(answers))
}

fn misses_only_the_unreached(answers: &[(&Question, Option<&Answer>)]) -> Option<&'static str> {
    let never = Answer::Numbers(vec![-1]);
    let mut wrong = answers.iter().filter(|(question, got)| *got != Some(&question.answer()));
    let is_the_pattern =
        wrong.clone().count() > 0 && wrong.all(|(question, _)| question.answer() == never);
    is_the_pattern.then_some(
        "It is wrong only for positions that never occur: if a disk is on its spare peg, the \
         answer is -1.",
    )
}

/// A count that is worked out from n.
fn count(question: &Question, formula: fn(i128) -> i128) -> Option<Answer> {
    let Question::Count { n } = *question else { return None };
    Some(Answer::Numbers(vec![formula(n.into())]))
}

/// An answer of `N` numbers, changed.
fn numbers<const N: usize>(
    right: Answer,
    change: impl Fn([i128; N]) -> [i128; N],
) -> Option<Answer> {
    let Answer::Numbers(numbers) = right else { return None };
    Some(Answer::Numbers(change(numbers.try_into().ok()?).into()))
}

/// A position, with the pegs of its disks changed.
fn pegs(right: Answer, change: impl Fn(&mut [Peg])) -> Option<Answer> {
    let Answer::Position(position) = right else { return None };
    let mut pegs = position.peg_of().to_vec();
    change(&mut pegs);
    Position::new(3, pegs).ok().map(Answer::Position)
}

/// The right answer for another step, if there is such a step.
fn at_step(question: &Question, other: fn(u64) -> Option<u64>) -> Option<Answer> {
    let among = |k, first, last| other(k).filter(|k| (first..=last).contains(k));
    let question = match *question {
        Question::Gray { k } => Question::Gray { k: among(k, 1, u64::MAX)? },
        Question::Move { n, k } => Question::Move { n, k: among(k, 1, steps(n))? },
        Question::Position { n, k } => Question::Position { n, k: among(k, 0, steps(n))? },
        _ => return None,
    };
    Some(question.answer())
}
