//! A verdict in words, and knowing those words again, so that a later review can replace them.

use std::fmt::Display;

use super::{Verdict, mark_for};

impl<M: Display> Verdict<M> {
    /// Says in English what was better, and what each of the two moves is worth.
    pub fn advice(&self) -> String {
        let best = self.worth(self.best_chance, self.best_margin);
        let played = self.worth(self.chance, self.margin);
        format!("Better was {}, for {best}. This leaves {played}.", self.best)
    }

    fn worth(&self, chance: f64, margin: Option<i32>) -> String {
        let value = match chance {
            1.0 => "win",
            0.0 => "loss",
            0.5 if self.is_proven || margin.is_some() => "draw",
            _ => return format!("a chance of about {:.0}%", (100.0 * chance).clamp(1.0, 99.0)),
        };
        match margin {
            Some(margin) => format!("a proven {value} with a margin of {margin:+}"),
            None => format!("a proven {value}"),
        }
    }
}

/// The marks that can go with `text`, if it is a verdict's advice. There may be two, since its
/// figures are rounded.
pub fn marks_behind(text: &str) -> Option<[Option<&'static str>; 2]> {
    let (_, worths) = text.strip_prefix("Better was ")?.strip_suffix('.')?.split_once(", for ")?;
    let (best, played) = worths.split_once(". This leaves ")?;
    let (best_chance, best_margin) = read_worth(best)?;
    let (chance, margin) = read_worth(played)?;
    let pips = best_margin.zip(margin).map_or(0, |(best, played)| best.saturating_sub(played));
    Some([-0.011, 0.011].map(|rounding| mark_for((best_chance - chance + rounding, pips))))
}

fn read_worth(text: &str) -> Option<(f64, Option<i32>)> {
    if let Some(percent) = text.strip_prefix("a chance of about ") {
        let percent: u8 = percent.strip_suffix('%')?.parse().ok()?;
        return Some((f64::from(percent) / 100.0, None));
    }
    let words: Vec<_> = text.strip_prefix("a proven ")?.split(' ').collect();
    let chance = match words[0] {
        "win" => 1.0,
        "draw" => 0.5,
        "loss" => 0.0,
        _ => return None,
    };
    match words[1..] {
        [] => Some((chance, None)),
        // The reviews of version 0.1 also gave the plies.
        ["in", plies] => plies.parse::<u32>().ok().map(|_| (chance, None)),
        ["with", "a", "margin", "of", margin] => Some((chance, Some(margin.parse().ok()?))),
        _ => None,
    }
}
