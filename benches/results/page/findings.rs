//! Claims about speed, each tried on every machine's file. A claim is general only if all show it.

use hanoi_compare::{Measurement, Speed};
use hanoi_solvers::Algorithm::{self, *};

use super::cells::table;
use crate::race::Race;

/// The result that is claimed to be faster and the one claimed to be slower, if a race has both.
type Pair<'a> = Option<(&'a Measurement, &'a Measurement)>;

struct Claim {
    words: &'static str,
    pair: fn(&Race) -> Pair,
}

const CLAIMS: [Claim; 7] = [
    Claim {
        words: "The recursion is faster than the textbook's stack of tasks",
        pair: |race| both(race, Recursive, Iterative),
    },
    Claim {
        words: "`iterative:tail`, a stack with one push per move, is faster than the recursion",
        pair: |race| both(race, IterativeTail, Recursive),
    },
    Claim {
        words: "The recursion is faster than the alternating rule",
        pair: |race| both(race, Recursive, Alternating),
    },
    Claim {
        words: "The Gray code is faster than the recursion",
        pair: |race| both(race, Gray, Recursive),
    },
    Claim {
        words: "The formula is faster than the recursion",
        pair: |race| both(race, ClosedForm, Recursive),
    },
    Claim {
        words: "Each algorithm's fastest rung is faster than every plain form",
        pair: tuned_and_plain,
    },
    Claim {
        words: "`tiled` is faster than every other solver",
        pair: |race| {
            let others = Algorithm::ALL.into_iter().filter(|&solver| solver != Tiled);
            race.result(Tiled).ok().zip(race.fastest(others))
        },
    },
];

fn both(race: &Race, faster: Algorithm, slower: Algorithm) -> Pair<'_> {
    race.result(faster).ok().zip(race.result(slower).ok())
}

/// The slowest of the algorithms' fastest rungs, and the fastest plain form.
fn tuned_and_plain(race: &Race) -> Pair<'_> {
    let plain_forms = Algorithm::untuned().filter(|&solver| solver != Tiled);
    let fastest_rungs = plain_forms.clone().map(|plain| race.fastest(plain.family().rungs()));
    let fastest_rungs: Vec<_> = fastest_rungs.collect::<Option<_>>()?;
    let slowest = fastest_rungs.into_iter().max_by(|a, b| a.ns_per_move.total_cmp(&b.ns_per_move));
    slowest.zip(race.fastest(plain_forms))
}

/// A claim, with its speed in each file that can test it, from the least to the most.
struct Evidence {
    words: &'static str,
    speeds: Vec<Speed>,
}

impl Evidence {
    fn of_all_claims(races: &[Race]) -> impl Iterator<Item = Self> {
        CLAIMS.iter().filter_map(|claim| {
            let pairs = races.iter().filter_map(claim.pair);
            let mut speeds =
                Vec::from_iter(pairs.map(|(fast, slow)| fast.samples.speed_against(&slow.samples)));
            speeds.sort_by(|a, b| a.factor().total_cmp(&b.factor()));
            (!speeds.is_empty()).then_some(Self { words: claim.words, speeds })
        })
    }

    fn files_that_show_it(&self) -> usize {
        self.speeds.iter().filter(|speed| speed.is_surely_faster()).count()
    }

    fn is_general(&self) -> bool {
        self.files_that_show_it() == self.speeds.len()
    }

    fn range(&self) -> String {
        let (least, most) = (&self.speeds[0], &self.speeds[self.speeds.len() - 1]);
        format!("{} to {}", least.without_margin(), most.without_margin())
    }
}

pub fn general(races: &[Race]) -> String {
    let lines = Evidence::of_all_claims(races).filter(Evidence::is_general).map(|claim| {
        let (range, files) = (claim.range(), claim.speeds.len());
        format!("- **{}:** {range} as fast, in {files} files.", claim.words)
    });
    let lines = Vec::from_iter(lines);
    if lines.is_empty() { "- There is none.".to_owned() } else { lines.join("\n") }
}

pub fn others(races: &[Race]) -> String {
    let rows = Evidence::of_all_claims(races).filter(|claim| !claim.is_general()).map(|claim| {
        let files = format!("{} of {}", claim.files_that_show_it(), claim.speeds.len());
        vec![claim.words.to_owned(), files, claim.range()]
    });
    table(["Claim", "Files that show it", "Speed"], rows)
}

#[cfg(test)]
mod tests {
    use hanoi_compare::ExternalRace;
    use hanoi_solvers::Tower;

    use super::*;

    /// A race in which the recursion takes 10 ns, and the stack these times in its five rounds.
    fn race(stack: [f64; 5]) -> Race {
        let mut times = stack.into_iter().flat_map(|time| [10.0, time]);
        let race = ExternalRace::new(Tower::classic(9).unwrap(), "C", ["recursive", "iterative"]);
        let report = race.rounds(5.try_into().unwrap()).run(|_, _| {}, |_| times.next().ok_or(()));
        Race::parse("a-machine", &report.unwrap().json()).unwrap()
    }

    #[test]
    fn one_file_that_does_not_show_a_claim_keeps_it_from_being_general() {
        let shown = || [race([20.0; 5]), race([30.0; 5])];
        assert!(general(&shown()).ends_with("stack of tasks:** 2.0× to 3.0× as fast, in 2 files."));
        // The second is slower in most rounds, but not by more than its margin.
        for stack in [[9.0; 5], [11.0, 11.0, 9.0, 11.0, 11.0]] {
            let races = Vec::from_iter(shown().into_iter().chain([race(stack)]));
            assert!(!general(&races).contains("stack") && others(&races).contains("2 of 3"));
        }
    }
}
