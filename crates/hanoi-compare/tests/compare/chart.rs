//! What a chart shows, read back from its SVG.

use hanoi_compare::{ExternalRace, Report, Sweep, Width};
use hanoi_solvers::{Algorithm, Solver, Tower};
use svg::node::Attributes;
use svg::parser::Event;

fn report(disks: usize, times: &[(&str, f64)]) -> Report {
    let race =
        ExternalRace::new(Tower::classic(disks).unwrap(), "C", times.iter().map(|time| time.0));
    race.run(|_, _| {}, |solver| Ok::<_, ()>(times[solver].1)).unwrap()
}

/// The attributes of every element with this name.
fn elements(chart: &str, wanted: &str) -> Vec<Attributes> {
    let attributes = |event| match event {
        Event::Tag(name, _, attributes) if name == wanted => Some(attributes),
        Event::Error(error) => panic!("{error}"),
        _ => None,
    };
    svg::read(chart).unwrap().filter_map(attributes).filter(|found| !found.is_empty()).collect()
}

fn number(element: &Attributes, name: &str) -> f64 {
    element[name].parse().unwrap()
}

#[test]
fn bars_are_as_long_as_their_times_and_have_their_numbers() {
    let report = report(9, &[("recursive", 2.0), ("<b>&", 8.0)]);
    let chart = report.svg(Width::Wide);
    let [_paper, short, long] = &elements(&chart, "rect")[..] else { panic!("{chart}") };
    assert!((number(long, "width") / number(short, "width") - 4.0).abs() < 0.01);
    let machine = &report.machine.processor;
    for text in
        ["2.00 ns (1.00×)", "8.00 ns (0.25×)", "&lt;b&gt;&amp;", "Shorter is faster", machine]
    {
        assert!(chart.contains(text), "{text}: {chart}");
    }
}

#[test]
fn thirty_bars_fit_on_a_slide_and_more_make_the_chart_taller() {
    let names = Vec::from_iter((0..60).map(|index| format!("solver {index}")));
    let times = Vec::from_iter(names.iter().map(|name| (name.as_str(), 1.0)));
    let height =
        |bars| number(&elements(&report(9, &times[..bars]).svg(Width::Wide), "svg")[0], "height");
    assert_eq!(height(30), 720.0);
    assert!(height(60) > 900.0);
}

#[test]
fn a_sweep_has_a_dot_for_each_time_on_a_log_scale() {
    let reports =
        [(6, 100.0), (4, 1.0), (5, 10.0)].map(|(disks, time)| report(disks, &[("gray", time)]));
    let chart = Sweep::new(reports.to_vec()).unwrap().svg(Width::Wide);
    let [a, b, c] = &elements(&chart, "circle")[..] else { panic!("{chart}") };
    let steps = |axis| [number(b, axis) - number(a, axis), number(c, axis) - number(b, axis)];
    let (right, down) = (steps("cx"), steps("cy"));
    assert!(right[0] > 0.0 && (right[0] - right[1]).abs() < 0.5, "{right:?}");
    assert!(down[0] < 0.0 && (down[0] - down[1]).abs() < 0.5, "{down:?}");
}

#[test]
fn a_solver_keeps_its_colour_whichever_others_are_drawn() {
    let last_colour = |names: &[&str]| {
        let times = Vec::from_iter(names.iter().map(|&name| (name, 1.0)));
        elements(&report(9, &times).svg(Width::Wide), "rect").pop().unwrap()["fill"].to_string()
    };
    assert_eq!(last_colour(&["gray"]), last_colour(&["recursive", "mine", "gray:tables"]));
    assert_eq!(last_colour(&["mine"]), last_colour(&["gray", "mine"]));
    let colours = Algorithm::untuned().map(|solver| last_colour(&[solver.name()]));
    assert_eq!(std::collections::BTreeSet::from_iter(colours).len(), Algorithm::untuned().count());
}

#[test]
fn a_sweep_of_the_ladders_has_a_panel_for_each_algorithm_on_one_slide() {
    let times = Algorithm::ALL.map(|solver| (solver.name(), 1.0));
    let chart = Sweep::new(vec![report(4, &times), report(5, &times)]).unwrap().svg(Width::Wide);
    let axes = chart.lines().filter(|&line| line == "disks").count();
    assert_eq!(axes, Algorithm::untuned().count(), "{chart}");
    assert_eq!(elements(&chart, "circle").len(), 2 * Algorithm::ALL.len());
    assert_eq!(number(&elements(&chart, "svg")[0], "height"), 720.0);
}
