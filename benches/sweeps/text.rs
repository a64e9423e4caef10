//! Every move is written as a line of text, into a temporary file.

use std::cell::LazyCell;
use std::fs::File;
use std::hint::black_box;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::time::Instant;

use criterion::BenchmarkId;
use hanoi_notation::{Format, Names, Spelling, write_moves};
use hanoi_solvers::{Algorithm, Move, Solver, Tower, Window};

use crate::{Group, name_where_it_may_stop, tower};

const DISKS: usize = 18;

/// Writes one line as a program without this library would.
macro_rules! spell {
    ($write:ident!($($out:expr)?), $format:expr, $step:expr, $next:expr) => {{
        let (disk, from, to) = ($next.disk(), $next.from().number(), $next.to().number());
        match $format {
            Format::Pairs => $write!($($out,)? "{from} {to}"),
            Format::Csv => $write!($($out,)? "{},{disk},{from},{to}", $step),
            _ => $write!($($out,)? "Move disk {disk} from peg {from} to peg {to}"),
        }
    }};
}

pub fn sweep(group: &mut Group) {
    let tower = tower(group, DISKS);
    for name in ["pairs", "text", "csv"] {
        let format: Format = name.parse().unwrap();
        let mut expected = Vec::new();
        write_each(tower, &format, &mut expected);

        let mut bench = |writer: &str, expected: &[u8], write: &dyn Fn(&mut File)| {
            group.bench_function(BenchmarkId::new(writer, name), |bencher| {
                let (mut file, mut written) = (tempfile::tempfile().unwrap(), Vec::new());
                file.write_all(&vec![0; expected.len()]).unwrap(); // The pages exist from now on.
                bencher.iter(|| file.rewind().map(|()| write(&mut file)));
                file.rewind().and_then(|()| file.read_to_end(&mut written)).unwrap();
                assert!(written == expected);
            });
        };

        let spelling = Spelling::new(&format, &Names::default());
        for solver in Algorithm::untuned() {
            bench(&name_where_it_may_stop(solver), &expected, &|file| {
                write_moves(&solver, black_box(&tower), Window::ALL, &spelling, file).unwrap();
            });
        }
        bench("writeln! into a BufWriter", &expected, &|file| {
            write_each(tower, &format, BufWriter::new(file));
        });
        bench("println!", &expected, &|file| {
            with_stdout(file, || each(tower, |step, next| spell!(println!(), format, step, next)));
        });
        let blanks = vec![b' '; expected.len()];
        let block = LazyCell::new(|| fastest_block(&blanks));
        bench("floor: repeat one block", &blanks, &|file| repeat(&blanks, *block, file));
    }
}

/// Writes as many bytes as the text has, but only its first block, which stays in the cache.
fn repeat(text: &[u8], block: usize, file: &mut File) {
    text.chunks(block).for_each(|chunk| file.write_all(&text[..chunk.len()]).unwrap());
}

/// A small block costs more system calls, and a large one leaves the cache. Which size is fastest
/// depends on the machine, so try each from 16 KiB to 16 MiB.
fn fastest_block(text: &[u8]) -> usize {
    let mut file = tempfile::tempfile().unwrap();
    let mut time = |block| {
        file.rewind().unwrap();
        let start = Instant::now();
        repeat(text, block, &mut file);
        start.elapsed()
    };
    (14..=24).map(|bits| 1 << bits).min_by_key(|&block| (0..5).map(|_| time(block)).min()).unwrap()
}

fn each(tower: Tower, mut visit: impl FnMut(u64, Move)) {
    let mut step = 0;
    Algorithm::Recursive.for_each(tower, |next| {
        step += 1;
        visit(step, next);
    });
}

fn write_each(tower: Tower, format: &Format, mut out: impl Write) {
    each(tower, |step, next| spell!(writeln!(out), format, step, next).unwrap());
}

/// Points the real stdout at a file for a while.
fn with_stdout(file: &File, print: impl FnOnce()) {
    io::stdout().flush().unwrap();
    let original = rustix::io::dup(io::stdout()).unwrap();
    rustix::stdio::dup2_stdout(file).unwrap();
    print();
    rustix::stdio::dup2_stdout(original).unwrap();
}
