//! Rounds of measurements, and a line of the table for each.

use std::time::Instant;

/// Many and short, so that a noisy machine slows both sides of a round alike.
pub const ROUNDS: usize = 31;

pub fn print_heading() {
    println!(
        "| work | hexad | yardstick | ratio | target | met |\n| --- | --- | --- | --- | --- | --- |"
    );
}

pub fn print_row(work: &str, ours: &str, yardstick: &str, ratio: &str, target: &str, is_met: bool) {
    println!(
        "| {work} | {ours} | {yardstick} | {ratio} | {target} | {} |",
        if is_met { "yes" } else { "**no**" }
    );
}

pub fn print_row_without_target(work: &str, ours: &str, yardstick: &str, ratio: &str) {
    println!("| {work} | {ours} | {yardstick} | {ratio} | | |");
}

/// The least, the median and the greatest.
pub fn spread(values: impl IntoIterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    [values[0], values[values.len() / 2], values[values.len() - 1]]
}

/// How many of whatever `work` counts it does in a second.
pub fn rate(work: impl FnOnce() -> u64) -> f64 {
    let started = Instant::now();
    std::hint::black_box(work()) as f64 / started.elapsed().as_secs_f64()
}

/// Prints rounds of our rate and the yardstick's. The ratio is taken within each round. A target
/// of 0 is none.
pub fn print_rounds(work: &str, unit: &str, target: f64, rounds: &[[f64; 2]]) {
    let [ours, theirs] = [0, 1].map(|side| {
        let millions = spread(rounds.iter().map(|round| round[side]))[1] / 1e6;
        format!("{millions:.*} M {unit}/s", (2.0 - millions.log10().floor()).max(0.0) as usize)
    });
    let [low, median, high] = spread(rounds.iter().map(|[ours, theirs]| ours / theirs));
    let ratio = format!("{median:.2}× ({low:.2}–{high:.2})");
    if target > 0.0 {
        print_row(work, &ours, &theirs, &ratio, &format!("{target}×"), median >= target);
    } else {
        print_row_without_target(work, &ours, &theirs, &ratio);
    }
}

/// Measures ours and the yardstick in turn.
pub fn compare(
    work: &str,
    unit: &str,
    target: f64,
    mut ours: impl FnMut() -> u64,
    mut yardstick: impl FnMut() -> u64,
) {
    let rounds = [0; ROUNDS].map(|_| [rate(&mut ours), rate(&mut yardstick)]);
    print_rounds(work, unit, target, &rounds);
}
