//! Marks for programs that are only functions from a question to an output.

use hanoi_core::{Move, Peg, Position, Tower};
use hanoi_solvers::prelude::*;

use hanoi_grade::Verdict::{self, Passed, Unreadable, Wrong};
use hanoi_grade::task::{Answer, Assignment, Marks, Question, Task};

fn marks(task: Task, program: impl Fn(&Question) -> String) -> Marks {
    let outputs = Vec::from_iter(Question::all(task).iter().map(program));
    Assignment::new(task).mark(&Vec::from_iter(outputs.iter().map(String::as_bytes).enumerate()))
}

/// The verdicts that occur, for a program that fills a template: `{in}` is its input, `{out}` the
/// right answer, and `{0}` to `{2}` the words of that.
fn verdicts(task: Task, template: &str) -> Vec<Verdict> {
    let marks = marks(task, |question| {
        let answer = question.answer().to_string();
        let text = template.replace("{in}", &question.case().input).replace("{out}", &answer);
        let words = answer.split(' ').enumerate();
        words.fold(text, |text, (index, word)| text.replace(&format!("{{{index}}}"), word))
    });
    let verdicts = marks.each.iter().map(|mark| mark.verdict);
    std::collections::BTreeSet::from_iter(verdicts).into_iter().collect()
}

#[test]
fn small_answers_agree_with_the_recursion() {
    for n in 1..=9 {
        let tower = Tower::classic(n.into()).unwrap();
        let mut position = Position::tower(3, n.into(), Peg::A).unwrap();
        for (k, next) in (1..).zip::<Vec<Move>>(Algorithm::Recursive.to_vec(tower)) {
            position.put(next.disk().into(), next.to());
            let [disk, from, to] = [next.disk().into(), next.from().number(), next.to().number()];
            assert_eq!(Question::Move { n, k }.answer().to_string(), format!("{disk} {from} {to}"));
            assert!(Question::Gray { k }.answer().to_string().ends_with(&format!(" {disk}")));
            assert_eq!(Question::Position { n, k }.answer(), Answer::Position(position.clone()));
            assert_eq!(Question::Step(position.clone()).answer().to_string(), k.to_string());
        }
    }
}

#[test]
fn the_cases_reach_the_edges_and_none_comes_twice() {
    let inputs = |task| Vec::from_iter(Assignment::new(task).cases().into_iter().map(|c| c.input));
    for task in Task::ALL {
        let distinct = std::collections::BTreeSet::from_iter(inputs(task));
        assert_eq!(distinct.len(), inputs(task).len(), "{task}");
    }
    assert_eq!(inputs(Task::Gray).last().unwrap(), "18446744073709551615");
    for edge in ["32 2147483648", "33 4294967296", "64 9223372036854775808"] {
        assert!(inputs(Task::Move).contains(&edge.into()), "{edge}");
    }
    let steps = Question::all(Task::Step);
    assert_eq!(steps.iter().filter(|each| each.answer() == Answer::Numbers(vec![-1])).count(), 9);
    assert_eq!(steps.last().unwrap().case().disks, Some(63));
}

#[test]
fn prompts_echoes_and_words_do_no_harm() {
    for (task, template) in [
        (Task::Count, "{out}"),
        (Task::Count, "Enter n (0-64): {out}\r\n\r\n"),
        (Task::Count, "debug 5\nMoves for {in} disks: {out}."),
        (Task::Count, "{out} moves for {in} disks"),
        (Task::Count, "It takes {out} seconds at one move a second"),
        (Task::Count, "\x1b[32m{out}n\x1b[0m"),
        (Task::Count, "{out}.0"),
        (Task::Count, "{out}.000000"),
        (Task::Gray, "gray({in}) = {0}, and at step {in} disk {1} moves"),
        (Task::Gray, "({0}, {1})"),
        (Task::Move, "Move disk {0} to peg {2} from peg {1}"),
        (Task::Move, "The move to make is {0} {1} {2}"),
        (Task::Move, "Scheibe {0} von {1} nach {2}"),
        (Task::Move, "n k? Move disk {0} from peg {1} to peg {2} (for {in})"),
        (Task::Move, "{0}: {1}-{2}"),
        (Task::Position, "Enter n and k (as in ABC): {out}\n"),
        (Task::Position, "After {in} the position is {out}."),
        (Task::Step, "Pegs (A, B or C for 1 to 63 disks): {in} -> {out}"),
    ] {
        assert_eq!(verdicts(task, template), [Passed], "{template}");
    }
}

#[test]
fn a_right_answer_that_is_not_plainly_last_is_no_pass_and_no_zero() {
    for (task, template) in [
        (Task::Count, "debug {out}\nAnswer: None"),
        (Task::Count, "{out}\nTook 100 ms"),
        (Task::Count, "{out}\n{out}1"),
        (Task::Count, "{out}.5"),
        (Task::Count, "debug {out} Answer: 5"),
        (Task::Count, "Answer: 5, expected: {out}"),
        (Task::Count, "2^{in} - 1 = {out}"),
        (Task::Gray, "{0}\n{1}"),
        (Task::Move, "Move disk {0} to peg {1} from peg {2}"),
        (Task::Move, "Scheibe {0} nach {2} von {1}"),
        (Task::Position, "{out}\nBye\n"),
        (Task::Position, "<{out}/>"),
    ] {
        assert_eq!(verdicts(task, template), [Unreadable], "{template}");
    }
}

#[test]
fn a_right_answer_in_an_unusual_spelling_is_never_wrong() {
    let spellings: [fn(i128) -> String; 6] = [
        |number| hanoi_notation::human::grouped(number).replace(',', " "),
        |number| hanoi_notation::human::grouped(number).replace(',', "."),
        |number| format!("{number:b}"),
        |number| format!("{number:#x}"),
        |number| if number < 0 { "never".into() } else { number.to_string() },
        |number| format!("{number:x}"),
    ];
    for (task, spell) in [Task::Count, Task::Gray]
        .into_iter()
        .flat_map(|task| spellings.map(|spell| (task, spell)))
        .chain([(Task::Step, spellings[4])])
    {
        let marks = marks(task, |question| match question.answer() {
            Answer::Numbers(numbers) => {
                Vec::from_iter(numbers.into_iter().map(spell)).join(", disk ")
            }
            Answer::Position(_) => unreachable!(),
        });
        assert!(marks.each.iter().all(|mark| mark.verdict != Wrong), "{task}: {}", spell(1023));
    }
}

#[test]
fn pegs_may_be_letters_and_digits_may_be_grouped() {
    let lettered = marks(Task::Move, |question| {
        let &Question::Move { n, k } = question else { unreachable!() };
        let next = Tower::classic(n.into()).unwrap().descend_to(k).unwrap();
        format!("A move: 円盤{}を{}から{}へ", next.disk(), next.from().letter(), next.to().letter())
    });
    let grouped = marks(Task::Count, |each| hanoi_notation::human::grouped(each.answer()));
    assert!(lettered.each.iter().chain(&grouped.each).all(|mark| mark.verdict == Passed));
}

#[test]
fn a_position_passes_in_the_usual_spellings_and_is_not_wrong_in_others() {
    let usual: [fn(&Position) -> String; 4] = [
        |position| position.to_string(),
        |position| format!("{:?}", position.stacks()),
        |position| position.stacks().iter().map(|stack| format!("{stack:?} ")).collect(),
        |position| position.peg_of().iter().map(|peg| format!("{} ", peg.letter())).collect(),
    ];
    let unusual: [fn(&Position) -> String; 3] = [
        |position| {
            position
                .stacks()
                .iter()
                .map(|x| format!("{:?}", Vec::from_iter(x.iter().rev())))
                .collect()
        },
        |position| position.stacks().iter().map(|stack| format!("Peg: {stack:?}\n")).collect(),
        |position| position.peg_of().iter().map(|peg| format!("{}\n", peg.letter())).collect(),
    ];
    let worst = |spell: fn(&Position) -> String| {
        let marks = marks(Task::Position, |question| match question.answer() {
            Answer::Position(position) => format!("n, k = {}", spell(&position)),
            Answer::Numbers(_) => unreachable!(),
        });
        marks.each.iter().map(|mark| mark.verdict).filter(|&verdict| verdict != Passed).min()
    };
    assert_eq!(usual.map(worst), [None; 4]);
    assert_eq!(unusual.map(worst), [Some(Unreadable); 3]);
}

#[test]
fn a_wrong_answer_is_surely_wrong_in_some_case_and_right_in_none() {
    for (task, template) in [
        (Task::Count, ""),
        (Task::Count, "Enter n: "),
        (Task::Count, "1{out}1"),
        (Task::Count, "Enter n (from 0): "),
        (Task::Count, "You entered {in}"),
        (Task::Move, "{0} {2} {1}"),
        (Task::Move, "{1} {2}"),
        (Task::Position, ""),
    ] {
        let verdicts = verdicts(task, template);
        assert!(
            verdicts.contains(&Wrong) && !verdicts.contains(&Passed),
            "{template}: {verdicts:?}"
        );
    }
}

#[test]
fn a_number_in_a_complaint_is_no_answer() {
    let marks = marks(Task::Count, |question| match question {
        Question::Count { n: 0 } => "n must be greater than 0".to_owned(),
        _ => question.answer().to_string(),
    });
    assert_eq!([marks.each[0].verdict, marks.each[1].verdict], [Unreadable, Passed]);
    assert_eq!(verdicts(Task::Count, "You must make at least {out} moves"), [Passed]);

    let marks =
        self::marks(Task::Step, |each| each.answer().to_string().replace('-', "Invalid: -"));
    assert!(marks.each.iter().all(|mark| mark.verdict == Passed));
}

#[test]
fn a_known_mistake_is_named() {
    let with_numbers = |task, change: fn(&[i128]) -> Vec<i128>| {
        let program = |question: &Question| match question.answer() {
            Answer::Numbers(numbers) => Answer::Numbers(change(&numbers)).to_string(),
            Answer::Position(_) => unreachable!(),
        };
        marks(task, program).bugs.concat()
    };
    assert!(with_numbers(Task::Count, |x| vec![x[0] + 1]).contains("and not 2^n"));
    assert!(with_numbers(Task::Count, |x| vec![2 * x[0] + 1]).contains("one disk more"));
    assert!(with_numbers(Task::Count, |x| vec![x[0] / 2]).contains("one disk fewer"));
    assert!(with_numbers(Task::Gray, |x| vec![x[0], x[1] - 1]).contains("stands for disk 1"));
    assert!(with_numbers(Task::Move, |x| vec![x[0], x[2], x[1]]).contains("backwards"));
    assert!(with_numbers(Task::Move, |x| vec![x[1], x[2], x[0]]).contains("their order"));
    assert!(with_numbers(Task::Move, |x| vec![x[0], x[1] - 1, x[2] - 1]).contains("1, 2 and 3"));
    assert!(with_numbers(Task::Step, |x| vec![x[0].max(0)]).contains("never occur"));
    assert_eq!(with_numbers(Task::Count, |x| vec![3 * x[0]]), "");
    assert_eq!(with_numbers(Task::Count, |x| vec![(x[0] + 1) % 1_000_000]), "");

    let reversed = |question: &Question| question.answer().to_string().chars().rev().collect();
    assert!(marks(Task::Position, reversed).bugs.concat().contains("wrong order"));
}

#[test]
fn only_the_words_beside_the_pegs_give_a_move_its_direction() {
    assert_eq!(verdicts(Task::Move, "The disk to move is {0}, from {1} to {2}"), [Passed]);
    assert_eq!(verdicts(Task::Move, "Disk {0} goes to {2} from {1}"), [Passed]);
    assert!(!verdicts(Task::Move, "The disk to move is {0}, from {2} to {1}").contains(&Passed));
    for unclear in
        ["Disk {0}, between {1} and {2}", "Disk {0}: {1} receives it from {2}", "{0}: {1} <-> {2}"]
    {
        assert_eq!(verdicts(Task::Move, unclear), [Unreadable], "{unclear}");
    }
}
