use std::fmt;

/// The chance that a margin covers the true median is at least this.
const CONFIDENCE: f64 = 0.9;

/// Repeated measurements of one thing, in the order of their rounds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Samples(pub Vec<f64>);

impl Samples {
    /// The fewest samples that give a [margin](Self::margin).
    pub const FEWEST: u64 = 5;

    /// A figure whose margin is wider than this is of no use.
    pub const WIDEST_MARGIN: f64 = 0.25;

    /// The middle sample.
    pub fn median(&self) -> f64 {
        self.quartile(2)
    }

    /// Half the range of the middle half of the samples, as a share of the median. A few
    /// disturbed samples do not move it.
    pub fn spread(&self) -> f64 {
        (self.quartile(3) - self.quartile(1)) / 2.0 / self.median()
    }

    /// How far the median of endless samples may lie from that of these, as a share of it.
    ///
    /// Each sample falls below the true median or above it, like the toss of a coin. So that median
    /// is unlikely to lie outside all the samples, or outside all but a few of many. This is the
    /// sign test's confidence interval, which assumes no shape for the noise.
    pub fn margin(&self) -> Option<f64> {
        let (sorted, median) = (self.sorted(), self.median());
        let outliers = outliers_among(sorted.len())?;
        let (low, high) = (sorted[outliers], sorted[sorted.len() - 1 - outliers]);
        Some((median - low).max(high - median) / median)
    }

    /// Whether there are enough samples to judge by, and their median is of some use.
    pub fn have_settled(&self) -> bool {
        self.margin().is_some_and(|margin| margin <= Self::WIDEST_MARGIN)
    }

    /// How many times as fast these times are as those of a reference.
    ///
    /// The ratio is taken within each round. A machine that slows down for a while slows both
    /// alike, and that leaves the ratio as it was.
    pub fn speed_against(&self, reference: &Self) -> Speed {
        Speed(Self(reference.0.iter().zip(&self.0).map(|(theirs, ours)| theirs / ours).collect()))
    }

    fn sorted(&self) -> Vec<f64> {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted
    }

    fn quartile(&self, quarters: usize) -> f64 {
        let sorted = self.sorted();
        let Some(last) = sorted.len().checked_sub(1) else { return f64::NAN };
        sorted[last * quarters / 4].midpoint(sorted[(last * quarters).div_ceil(4)])
    }
}

/// How many of the samples at each end the interval may leave out, if there is an interval at all.
fn outliers_among(samples: usize) -> Option<usize> {
    // The chance that exactly `below` samples lie below the true median, as its logarithm.
    let (mut exactly, mut at_most) = (samples as f64 * 0.5_f64.ln(), 0.0);
    let is_unlikely = |&below: &usize| {
        at_most += exactly.exp();
        exactly += ((samples - below) as f64 / (below + 1) as f64).ln();
        2.0 * at_most <= 1.0 - CONFIDENCE
    };
    (0..samples).take_while(is_unlikely).last()
}

/// How many times as fast one thing was as another, in each round. It is shown as `4.1× ±2%`.
#[derive(Clone, Debug, PartialEq)]
pub struct Speed(pub Samples);

impl Speed {
    /// The median of the rounds. Above 1 is faster.
    pub fn factor(&self) -> f64 {
        self.0.median()
    }

    /// Whether it is faster by more than its margin.
    pub fn is_surely_faster(&self) -> bool {
        self.0.margin().is_some_and(|margin| self.factor() * (1.0 - margin) > 1.0)
    }

    /// The factor alone, with at least two digits that matter: `0.13×`, `1.05×`, `35×`.
    pub fn without_margin(&self) -> String {
        let decimals = match self.factor() {
            ..0.0995 => 3,
            ..1.995 => 2,
            ..19.95 => 1,
            _ => 0,
        };
        format!("{:.decimals$}×", self.factor())
    }

    /// The margin alone, rounded up: `±2%`. The reference itself has none.
    pub fn margin_in_percent(&self) -> String {
        let margin = self.0.margin().filter(|&margin| margin > 0.0);
        margin.map_or(String::new(), |margin| format!("±{}%", (100.0 * margin - 1e-9).ceil()))
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(format!("{} {}", self.without_margin(), self.margin_in_percent()).trim_end())
    }
}

#[cfg(test)]
mod tests {
    use super::{Samples, outliers_among};

    #[test]
    fn one_disturbed_sample_among_eight_moves_nothing() {
        let samples = Samples(vec![100.0, 900.0, 102.0, 98.0, 97.0, 100.0, 101.0, 99.0]);
        assert_eq!((samples.median(), samples.margin()), (100.0, Some(0.02)));
        assert!(samples.have_settled() && samples.spread() < 0.02);
    }

    #[test]
    fn samples_that_disagree_or_are_few_have_not_settled() {
        assert!(!Samples(vec![100.0, 150.0, 100.0, 160.0, 120.0]).have_settled());
        assert!(!Samples(vec![100.0; 4]).have_settled());
    }

    /// Of the 256 ways to toss eight coins, 18 have at most one head or at most one tail: 7%.
    #[test]
    fn more_samples_leave_out_more() {
        let outliers = [0, 4, 5, 7, 8, 11, 21, 1000].map(outliers_among);
        assert_eq!(outliers, [None, None, Some(0), Some(0), Some(1), Some(2), Some(6), Some(473)]);
    }

    #[test]
    fn a_machine_that_drifts_leaves_a_speed_alone() {
        let reference = Samples(vec![4.0, 4.0, 8.0, 12.0, 6.0]);
        let speed = Samples(vec![1.0, 1.0, 2.0, 3.0, 1.6]).speed_against(&reference);
        assert_eq!(speed.to_string(), "4.0× ±7%");
        assert!(speed.is_surely_faster() && !reference.have_settled());
    }
}
