//! The Hatszög solver beside that of the first release, which comes from this repository's history.

use std::error::Error;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::Command;

use crate::outside::{ROOT, output_of};
use crate::table::{print_row, spread};

const COMMIT: &str = "e95d600";
/// The solver's constants were chosen on seeds 1001 to 1120.
const SEEDS: RangeInclusive<u64> = 5001..=5060;

/// Builds the release's library, and gives the folder of its sources.
fn build() -> Result<String, Box<dyn Error>> {
    let folder = format!("{ROOT}/target/{COMMIT}");
    let archive = format!("{folder}.tar");
    std::fs::create_dir_all(&folder)?;
    output_of(Command::new("git").current_dir(ROOT).args(["archive", "-o", &archive, COMMIT]))?;
    output_of(Command::new("tar").current_dir(&folder).args(["xf", &archive]))?;
    let cargo =
        ["build", "-q", "--release", "--locked", "-p", "hexad-ffi", "--target-dir", "target"];
    output_of(Command::new("cargo").current_dir(&folder).args(cargo))?;
    Ok(folder)
}

pub fn solving_deals(python: &Path) -> Result<(), Box<dyn Error>> {
    let solve = |sources: &str, seed: u64| -> Result<(String, f64), Box<dyn Error>> {
        let mut command = Command::new(python);
        command.arg(format!("{ROOT}/bench/python/deal.py")).arg(seed.to_string());
        let printed = output_of(command.env("PYTHONPATH", format!("{sources}/ffi/python")))?;
        let (value, seconds) = printed.trim().split_once(' ').ok_or("no value and time")?;
        Ok((value.into(), seconds.parse()?))
    };
    let (release, mut times) = (build()?, Vec::new());
    for seed in SEEDS {
        let ((value, ours), (its_value, theirs)) = (solve(ROOT, seed)?, solve(&release, seed)?);
        if value != its_value && its_value != "unknown" {
            return Err(format!("seed {seed} is a {value} now, and was a {its_value}").into());
        }
        times.push([ours, theirs]);
    }
    let [ours, theirs] = [0, 1].map(|side| times.iter().map(|time| time[side]).sum::<f64>());
    let [low, median, high] = spread(times.iter().map(|[ours, theirs]| theirs / ours));
    print_row(
        &format!("solving {} Hatszög deals, against the first release", times.len()),
        &format!("{ours:.1} s"),
        &format!("{theirs:.1} s"),
        &format!("{:.1}×; by deal {median:.1}× ({low:.1}–{high:.0})", theirs / ours),
        "5×",
        theirs / ours >= 5.0,
    );
    Ok(())
}
