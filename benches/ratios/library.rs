//! Ratios for the library.

use std::cell::RefCell;
use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::time::Duration;

use criterion::Criterion;
use hanoi_notation::{Format, Names, Spelling, write_moves};
use hanoi_solvers::Algorithm::{self, ClosedFormBytes, ClosedFormWeights, Recursive, Tiled};
use hanoi_solvers::{Checksum, Move, Solver, Tower, Window, checksum, fill};

use crate::FEWER_DISKS;
use crate::ratio::{Ratio, compare, time};

pub fn ratios(criterion: &mut Criterion<Ratio>) {
    // The library does not share out a small tower. To show why, this shares it out regardless.
    for disks in [8, 12, 16, 20] {
        let serial = summing(disks, |tower| checksum(&Recursive, &tower, Window::ALL));
        compare(
            criterion,
            ("always-split", &format!("{disks} disks")),
            summing(disks, split),
            serial,
        );
    }
    storing(criterion);
    filling(criterion);
    numbering(criterion);
}

fn split(tower: Tower) -> Checksum {
    let (aside, largest, back) = tower.split().unwrap();
    let half = |half: Tower| move || checksum(&Recursive, &half, Window::ALL);
    let (mut early, late) = rayon::join(half(aside), half(back));
    early.add(largest);
    early.then(late, back.steps())
}

/// Times a way to the checksum of a tower.
pub fn summing(disks: usize, job: impl Fn(Tower) -> Checksum) -> impl Fn() -> Duration {
    let tower = Tower::classic(disks).unwrap();
    let expected = Checksum::expected(tower);
    move || time(|| assert_eq!(job(black_box(tower)), expected))
}

/// Each plain form into a buffer, against the same into a checksum: what the buffer costs it.
fn storing(criterion: &mut Criterion<Ratio>) {
    let tower = Tower::classic(20 - FEWER_DISKS).unwrap();
    let buffer = Buffer::new(tower);
    for solver in Algorithm::untuned().filter(|&solver| solver != Tiled) {
        let sum = summing(tower.disks().into(), |tower| checksum(&solver, &tower, Window::ALL));
        compare(criterion, ("buffer", solver.name()), || buffer.time_solver(solver), sum);
    }
}

/// The fastest solvers against `slice::fill`, on one buffer of 2²⁴ moves.
fn filling(criterion: &mut Criterion<Ratio>) {
    let tower = Tower::classic(24 - FEWER_DISKS).unwrap();
    let buffer = Buffer::new(tower);
    let any = tower.descend_to(1).unwrap();
    let all_alike = Checksum::of(&vec![any; tower.steps() as usize]);
    for solver in [Tiled, ClosedFormWeights, ClosedFormBytes] {
        let floor = || buffer.time(|slots| slots.fill(black_box(any)), all_alike);
        compare(criterion, ("slice-fill", solver.name()), || buffer.time_solver(solver), floor);
    }
}

/// Room for the moves of a tower, which both sides of a ratio can use.
struct Buffer {
    tower: Tower,
    slots: RefCell<Vec<Move>>,
}

impl Buffer {
    fn new(tower: Tower) -> Self {
        Self { tower, slots: RefCell::new(vec![Move::BLANK; tower.steps() as usize]) }
    }

    fn time(&self, write: impl FnOnce(&mut [Move]), expected: Checksum) -> Duration {
        let elapsed = time(|| write(black_box(&mut self.slots.borrow_mut())));
        assert_eq!(Checksum::of(&self.slots.borrow()), expected);
        elapsed
    }

    fn time_solver(&self, solver: Algorithm) -> Duration {
        self.time(|slots| _ = fill(&solver, &self.tower, 0, slots), Checksum::expected(self.tower))
    }
}

/// The formats with a step number against `writeln!`, both into memory.
fn numbering(criterion: &mut Criterion<Ratio>) {
    let tower = Tower::classic(20 - FEWER_DISKS).unwrap();
    for (name, format) in [("csv", Format::Csv), ("jsonl", Format::Jsonl)] {
        let (mut expected, text) = (Vec::new(), RefCell::new(Vec::new()));
        write_each(tower, &format, &mut expected);
        let timed = |write: &dyn Fn(&mut Vec<u8>)| {
            text.borrow_mut().clear();
            let elapsed = time(|| write(&mut text.borrow_mut()));
            assert!(*text.borrow() == expected);
            elapsed
        };
        let copy = |out: &mut Vec<u8>| {
            let spelling = Spelling::new(&format, &Names::default());
            write_moves(&Tiled, &tower, Window::ALL, &spelling, out).unwrap();
        };
        let format_each = |out: &mut Vec<u8>| write_each(tower, &format, BufWriter::new(out));
        compare(criterion, ("writeln", name), || timed(&copy), || timed(&format_each));
    }
}

fn write_each(tower: Tower, format: &Format, mut out: impl Write) {
    let mut step = 0_u64;
    Tiled.for_each(tower, |next| {
        let (disk, from, to) = (next.disk(), next.from().number(), next.to().number());
        step += 1;
        match format {
            Format::Csv => writeln!(out, "{step},{disk},{from},{to}"),
            _ => writeln!(out, r#"{{"step":"{step}","disk":{disk},"from":{from},"to":{to}}}"#),
        }
        .unwrap();
    });
}
