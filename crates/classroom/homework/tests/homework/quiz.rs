//! Each question is read back from its text, and answered again by plain means.

use std::collections::{HashMap, HashSet};

use hanoi_homework::quiz::{Outline, Question, Quiz, Topic};
use hanoi_notation::{parse_peg, parse_position};
use hanoi_solvers::alternating;
use hanoi_solvers::{Board, Move, Peg, Position, Route, Rules, Tower, TowerMoves};
use hanoi_variants::Puzzle;
use regex::regex;

/// Questions on a topic, from the practice sheets of sixty seeds.
fn asked(topic: &str) -> Vec<Question> {
    let outline = Outline::new(&[topic.parse().unwrap()], None).unwrap();
    (0..60).flat_map(|seed| Quiz::practice(seed, &outline).questions).collect()
}

/// Those, and the question with this number on the standard sheets.
fn asked_with_standard(topic: &str, number: usize) -> Vec<Question> {
    asked(topic).into_iter().chain(standard(number)).collect()
}

fn standard(number: usize) -> impl Iterator<Item = Question> {
    (0..150).chain([u64::MAX]).map(move |seed| Quiz::new(seed).questions.remove(number - 1))
}

fn peg(letter: &str) -> Peg {
    parse_peg(letter).unwrap()
}

fn tower(question: &Question) -> Tower {
    let (_, [disks, from, to]) = regex!(r"(\d+) disks (?:must go )?from (\w) to (\w)")
        .captures(&question.text)
        .unwrap()
        .extract();
    Tower::new(disks.parse().unwrap(), peg(from), peg(to)).unwrap()
}

fn step(question: &Question) -> usize {
    regex!(r"(?i)(?:step|after) (\d+)").captures(&question.text).unwrap()[1].parse().unwrap()
}

fn position(question: &Question) -> Position {
    parse_position(question.text.split('`').nth(1).unwrap()).unwrap()
}

/// The position after each move of a tower.
fn positions(tower: Tower) -> Vec<Position> {
    let mut position = Position::tower(3, tower.disks().into(), tower.route().from()).unwrap();
    let after = |made: Move| {
        position.put(made.disk().into(), made.to());
        position.clone()
    };
    tower.moves().map(after).collect()
}

fn short(made: &Move) -> String {
    format!("{}:{}→{}", made.disk(), made.from().letter(), made.to().letter())
}

fn search(puzzle: Result<Puzzle, hanoi_solvers::Error>) -> String {
    puzzle.unwrap().by_search().count().unwrap().to_string()
}

fn rules(question: &Question) -> Rules {
    let rules = match &question.text {
        text if text.contains("neighbouring") => Rules::adjacent(3),
        text if text.contains("fourth") => Rules::classic(4),
        text if text.contains("from C to A") => Rules::cyclic(3),
        _ => Rules::classic(3),
    };
    rules.unwrap()
}

#[test]
fn moves_are_those_of_a_solver() {
    for q in asked_with_standard("move", 1) {
        let made = tower(&q).moves().nth(step(&q) - 1).unwrap();
        let (from, to) = (made.from().letter(), made.to().letter());
        assert_eq!(q.answer, format!("disk {} from {from} to {to}", made.disk()));
    }
}

#[test]
fn positions_are_those_of_a_replay() {
    for q in asked_with_standard("position", 2) {
        assert_eq!(q.answer, format!("`{}`", positions(tower(&q))[step(&q) - 1]));
    }
    for q in asked_with_standard("step", 3) {
        let index = positions(tower(&q)).iter().position(|p| *p == position(&q));
        assert_eq!(q.answer, index.map_or("no".into(), |i| format!("yes, after {} moves", i + 1)));
    }
}

#[test]
fn distances_and_counts_are_those_of_a_search() {
    for q in asked_with_standard("distance", 4).into_iter().chain(asked("adjacent")) {
        let (start, goal) = (position(&q), &regex!(r"tower on (\w)").captures(&q.text).unwrap()[1]);
        assert_eq!(q.answer, search(Puzzle::new(rules(&q), start.disks(), start, peg(goal))));
    }
    for q in standard(5) {
        let (_, [disks, goal]) =
            regex!(r"(\d) disks from A to (\w)").captures(&q.text).unwrap().extract();
        let puzzle = Puzzle::new(rules(&q), disks.parse().unwrap(), Peg::A, peg(goal));
        assert_eq!(q.answer, search(puzzle));
    }
    for q in asked("four-pegs") {
        let (_, [all, parked]) =
            regex!(r"(\d+) disks.*Park the (\d+)").captures(&q.text).unwrap().extract();
        let [all, parked] = [all, parked].map(|number| number.parse::<usize>().unwrap());
        let parking = search(Puzzle::new(rules(&q), parked, Peg::A, Peg::B));
        let crossing = Tower::classic(all - parked).unwrap().moves().count();
        assert_eq!(q.answer, (2 * parking.parse::<usize>().unwrap() + crossing).to_string());
    }
}

#[test]
fn the_first_illegal_move_is_the_first_that_a_board_refuses() {
    for q in asked_with_standard("illegal", 6) {
        let mut board = Board::new(&Position::tower(3, 4, Peg::A).unwrap(), rules(&q)).unwrap();
        let mut pairs = q.text.split([' ', ',', '\n']).filter_map(|word| word.split_once('→'));
        let first = pairs.position(|(from, to)| {
            board.legal_move(peg(from), peg(to)).and_then(|next| board.play(next)).is_err()
        });
        assert_eq!(q.answer, format!("move {}", first.unwrap() + 1));
    }
}

#[test]
fn the_next_moves_are_those_of_the_alternating_solver() {
    for q in asked("alternating") {
        let (tower, k, mut moves) = (tower(&q), step(&q), Vec::new());
        let [from, to, spare] = pegs(tower.route());
        alternating::plain::move_tower(tower.disks(), from, to, spare, &mut |m| {
            moves.push(short(&m))
        });
        assert_eq!(position(&q), positions(tower)[k - 1]);
        assert_eq!(q.answer, format!("`{}`", moves[k..k + 4].join(" ")));
    }
}

fn pegs(route: Route) -> [Peg; 3] {
    [route.from(), route.to(), route.spare()]
}

#[test]
fn the_stack_is_that_of_the_plain_form() {
    // The plain form keeps its stack to itself, so the loop below copies it. These are its pushes.
    let plain = std::fs::read_to_string("../../algorithms/iterative/src/plain.rs").unwrap();
    let pushes = regex!(r"tasks\.push\((.*)\);").captures_iter(&plain);
    assert_eq!(
        Vec::from_iter(pushes.map(|push| push[1].to_owned())),
        [
            "Task::Tower(n - 1, spare, to, from)",
            "Task::Disk(Move::new(n, from, to))",
            "Task::Tower(n - 1, from, spare, to)"
        ]
    );
    for q in asked("stack") {
        let mut tasks = vec![(false, tower(&q).disks(), pegs(tower(&q).route()))];
        let mut moves_left = step(&q);
        while moves_left > 0 {
            match tasks.pop().unwrap() {
                (true, ..) => moves_left -= 1,
                (false, 0, _) => {}
                (false, n, [from, to, spare]) => tasks.extend([
                    (false, n - 1, [spare, to, from]),
                    (true, n, [from, to, spare]),
                    (false, n - 1, [from, spare, to]),
                ]),
            }
        }
        let shown = tasks.iter().filter(|task| task.1 > 0).map(|&(is_disk, n, [from, to, _])| {
            let text = short(&Move::new(n, from, to));
            if is_disk { format!("({text})") } else { text }
        });
        assert_eq!(q.answer, format!("`{}`", Vec::from_iter(shown).join(" ")));
    }
}

#[test]
fn gray_words_are_those_of_the_reflected_code() {
    let mut code = vec![0_u32];
    for bit in 0..8 {
        code.extend(Vec::from_iter(code.iter().rev().map(|word| word | 1 << bit)));
    }
    let words = Vec::from_iter(code.iter().map(|word| format!("`{word:b}`")));
    for q in asked("gray") {
        let k = match regex!(r"it is (`\d+`)").captures(&q.text) {
            Some(given) => words.iter().position(|word| *word == given[1]).unwrap() + 1,
            None => step(&q),
        };
        assert_eq!(q.answer, words[k]);
    }
}

#[test]
fn every_line_of_a_recurrence_has_the_same_value() {
    for q in asked("recurrence") {
        let text = format!("{} = {}", q.text, q.answer);
        let lines = regex!(r"= (\d+) f\(n − (\d+)\) \+ (\d+)").captures_iter(&text);
        let lines =
            Vec::from_iter(lines.map(|line| line.extract().1.map(|n| n.parse::<usize>().unwrap())));
        let [calls, smaller, own] = lines[0];
        // With two starting values, a wrong factor and a wrong constant cannot cancel out.
        for start in [0, 1] {
            let mut f = vec![start; smaller];
            while f.len() <= 15 {
                f.push(calls * f[f.len() - smaller] + own);
            }
            for (number, &[factor, back, constant]) in (1..).zip(&lines) {
                assert_eq!((back, factor * f[15 - back] + constant), (number * smaller, f[15]));
            }
        }
    }
}

/// Runs three lines of the sheet's `move_tower`, given as text.
fn interpret(body: &[&str], n: u8, pegs: [Peg; 3]) -> Vec<String> {
    let run = |line: &&str| {
        let names = regex!("from|to\\b|spare").find_iter(line.split_once('(').unwrap().1);
        let value =
            |name: &str| pegs[["from", "to", "spare"].iter().position(|&p| p == name).unwrap()];
        match Vec::from_iter(names.map(|name| value(name.as_str())))[..] {
            [from, to] => vec![short(&Move::new(n, from, to))],
            [from, to, spare] => interpret(body, n - 1, [from, to, spare]),
            _ => panic!("{line}"),
        }
    };
    if n == 0 { Vec::new() } else { body.iter().flat_map(run).collect() }
}

#[test]
fn exactly_one_bug_prints_the_moves() {
    let outline = Outline::new(&["bug".parse().unwrap()], Some(30)).unwrap();
    for q in (0..10).flat_map(|seed| Quiz::practice(seed, &outline).questions) {
        let right = Vec::from_iter(q.text.lines().filter_map(|line| Some(line.split_once('#')?.0)));
        let (_, [a, b, c, printed]) =
            regex!(r"\(3, (\w), (\w), (\w)\)` prints `(.*)`").captures(&q.text).unwrap().extract();
        let prints = |body: &[&str]| interpret(body, 3, [a, b, c].map(peg)).join(" ");
        let solution = Tower::new(3, peg(a), peg(b)).unwrap().moves().map(|made| short(&made));
        assert_eq!(prints(&right), Vec::from_iter(solution).join(" "));

        let place = |label: &str| "XYZ".find(label).unwrap();
        let options = regex!(r"(\d+)\. Lines? (\w) (?:is `(.*)`|and (\w))").captures_iter(&q.text);
        let mut outputs = HashMap::from([(prints(&right), "none".to_owned())]);
        for option in options {
            let mut body = right.clone();
            match option.get(3) {
                Some(line) => body[place(&option[2])] = line.as_str(),
                None => body.swap(place(&option[2]), place(&option[4])),
            }
            outputs.insert(prints(&body), format!("bug {}", &option[1]));
        }
        assert_eq!((outputs.len(), &outputs[printed]), (13, &q.answer));
    }
}

#[test]
fn questions_vary_and_no_guess_pays() {
    for topic in Topic::ALL {
        let questions = asked(topic.name);
        let distinct = HashSet::<_>::from_iter(questions.iter().map(|q| &q.text)).len();
        let times =
            |q: &Question| questions.iter().filter(|other| other.answer == q.answer).count();
        let commonest = questions.iter().map(times).max().unwrap();
        assert!(distinct >= 30 && commonest <= 12, "{}: {distinct}, {commonest}", topic.name);

        let longest = Outline::new(&[topic], Some(Outline::LIMIT)).unwrap();
        let texts = HashSet::<_>::from_iter(
            Quiz::practice(1, &longest).questions.into_iter().map(|q| q.text),
        );
        assert_eq!(texts.len(), Outline::LIMIT);
    }
}

/// People keep seeds, so these hashes must never change.
#[test]
fn a_seed_keeps_its_sheet_and_its_key() {
    let standard = (0..400).chain([u64::MAX]).map(Quiz::new);
    let text: String = standard.map(|quiz| quiz.sheet() + &quiz.key()).collect();
    assert_eq!(&blake3::hash(text.as_bytes()).to_hex()[..16], "4e7b5bc0ab49fa89");

    let topics = "illegal bug recurrence stack alternating gray move position step distance adjacent four-pegs";
    let answers: String = topics.split(' ').flat_map(asked).map(|q| q.answer).collect();
    assert_eq!(&blake3::hash(answers.as_bytes()).to_hex()[..16], "800f80654d277922");
}
