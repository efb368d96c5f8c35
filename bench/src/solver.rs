//! Hatszög's solver, through the program, so that any commit's build can stand beside ours.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use hexad_engine::{EvenStart, Limits};

use crate::outside::{ROOT, output_of};
use crate::table::{print_row, print_row_without_target, spread};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Nothing is tuned on the deals from here on.
const FIRST_SEED: u64 = 7_000;

/// Builds the program as it was at `commit`.
fn build(commit: &str) -> Result<PathBuf> {
    let folder = Path::new(ROOT).join("target/against");
    if !folder.exists() {
        output_of(Command::new("git").args(["clone", "-q", "--shared", ROOT]).arg(&folder))?;
    }
    let hash = output_of(Command::new("git").current_dir(ROOT).args(["rev-parse", commit]))?;
    output_of(Command::new("git").current_dir(&folder).args(["checkout", "-q", hash.trim()]))?;
    let arguments = ["build", "-q", "--release", "-p", "hexad-cli", "--target-dir", "target"];
    output_of(Command::new("cargo").current_dir(&folder).args(arguments))?;
    Ok(folder.join("target/release/hexad"))
}

/// The seconds that each command takes for each deal. They take turns, so noise slows all alike.
fn times(deals: u64, commands: &[(&Path, &str)]) -> Result<Vec<Vec<f64>>> {
    let mut times = vec![Vec::new(); commands.len()];
    for seed in FIRST_SEED..FIRST_SEED + deals {
        for ((program, words), times) in commands.iter().zip(&mut times) {
            let mut command = Command::new(program);
            command.args(["solve", "--json", "--seed", &seed.to_string()]).args(words.split(' '));
            let report: serde_json::Value = serde_json::from_str(&output_of(&mut command)?)?;
            times.push(report["seconds"].as_f64().ok_or("the report gives no seconds")?);
        }
    }
    Ok(times)
}

fn total(times: &[f64]) -> f64 {
    times.iter().sum()
}

fn summary(times: &[f64]) -> String {
    let [_, median, worst] = spread(times.iter().copied());
    format!("{:.1} s; median {median:.2}, worst {worst:.1}", total(times))
}

/// The ratio is that of the totals. It has no target, since the other commit can be any.
fn print_beside(work: &str, ours: &[f64], yardstick: Option<&Vec<f64>>) {
    let theirs = yardstick.map(|times| summary(times)).unwrap_or_default();
    let ratio = yardstick.map(|times| format!("{:.2}×", total(times) / total(ours)));
    print_row_without_target(work, &summary(ours), &theirs, &ratio.unwrap_or_default());
}

fn print_count(work: &str, times: &[f64], seconds: f64, target: usize) {
    let count = times.iter().filter(|&&time| time < seconds).count();
    print_row(work, &count.to_string(), "", "", &target.to_string(), count >= target);
}

pub fn deals(against: Option<&str>) -> Result<()> {
    let ours = Path::new(ROOT).join("target/release/hexad");
    let other = against.map(build).transpose()?;
    let both = |words| {
        let programs = [Some(&*ours), other.as_deref()].into_iter().flatten();
        programs.map(|program| (program, words)).collect::<Vec<_>>()
    };

    let margins = times(24, &both("hatszog --margin --seconds 20 --threads 1"))?;
    print_beside("margins of 24 deals, in at most 20 s each", &margins[0], margins.get(1));

    let mut commands = both("hatszog --seconds 20 --threads 1");
    commands.insert(0, (&ours, "hatszog --seconds 20 --threads 2"));
    let values = times(100, &commands)?;
    let two_threads = &values[0];
    let one_thread = &values[1];
    let other_commit = values.get(2);
    print_beside("values of 100 deals, in at most 20 s each", one_thread, other_commit);
    print_count("those within 1 s", one_thread, 1.0, 99);
    let gain = total(one_thread) / total(two_threads);
    let [two, one] = [two_threads, one_thread].map(|times| summary(times));
    let work = "the same, two threads against one";
    print_row(work, &two, &one, &format!("{gain:.2}×"), "1.7×", gain >= 1.7);

    let large = times(10, &[(&ours, "hatszog:side=6 --seconds 5 --threads 1")])?;
    print_count("values of 10 deals on side 6, within 5 s each", &large[0], 5.0, 6);
    Ok(())
}

pub fn even_starts() -> Result<()> {
    let (mut times, mut proven) = (Vec::new(), 0);
    for seed in FIRST_SEED..FIRST_SEED + 20 {
        let started = Instant::now();
        let start = EvenStart::<hatszog::Game>::draw(Default::default(), seed, &Limits::new())?;
        times.push(started.elapsed().as_secs_f64());
        proven += usize::from(start.is_proven);
    }
    let ours = format!("{proven} proven; {}", summary(&times));
    let is_met = proven == 20 && spread(times)[1] <= 0.4;
    print_row("20 even starts", &ours, "", "", "20; median 0.4", is_met);
    Ok(())
}
