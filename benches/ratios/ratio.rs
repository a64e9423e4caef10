//! A criterion measurement whose unit is the time of the reference, which is shown as `of ref`.
//!
//! On a shared machine, speed can change twofold from one second to the next. Timing one thing
//! for a while and then the other would measure that. Here the two take turns, run by run.

use std::time::{Duration, Instant};

use criterion::measurement::{Measurement, ValueFormatter};
use criterion::{Criterion, SamplingMode, Throughput};

pub struct Ratio;

pub fn criterion() -> Criterion<Ratio> {
    Criterion::default()
        .with_measurement(Ratio)
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_secs(1))
        .nresamples(2000)
        .noise_threshold(0.05)
        .configure_from_args()
}

/// Measures the time of `ours` over the time of `reference`. Each checks its answer, and returns
/// the time that its work took.
pub fn compare(
    criterion: &mut Criterion<Ratio>,
    (group, case): (&str, &str),
    mut ours: impl FnMut() -> Duration,
    mut reference: impl FnMut() -> Duration,
) {
    let mut ours_first = false;
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).bench_function(case, |bencher| {
        bencher.iter_custom(|pairs| {
            let (mut our_time, mut their_time) = (Duration::ZERO, Duration::ZERO);
            for _ in 0..pairs {
                ours_first = !ours_first;
                for is_ours in [ours_first, !ours_first] {
                    if is_ours { our_time += ours() } else { their_time += reference() }
                }
            }
            // Criterion will divide by the number of pairs.
            our_time.div_duration_f64(their_time) * pairs as f64
        });
    });
    group.finish();
}

/// How long some work takes.
pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

impl Measurement for Ratio {
    type Intermediate = ();
    type Value = f64;

    fn start(&self) {}

    fn end(&self, (): ()) -> f64 {
        unreachable!("only `iter_custom` can measure a ratio")
    }

    fn add(&self, a: &f64, b: &f64) -> f64 {
        a + b
    }

    fn zero(&self) -> f64 {
        0.0
    }

    fn to_f64(&self, value: &f64) -> f64 {
        *value
    }

    fn formatter(&self) -> &dyn ValueFormatter {
        self
    }
}

impl ValueFormatter for Ratio {
    fn scale_values(&self, _: f64, _: &mut [f64]) -> &'static str {
        "of ref"
    }

    fn scale_throughputs(&self, _: f64, _: &Throughput, _: &mut [f64]) -> &'static str {
        "of ref"
    }

    fn scale_for_machines(&self, _: &mut [f64]) -> &'static str {
        "of ref"
    }
}
