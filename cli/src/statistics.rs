use std::fmt;

const Z: f64 = 1.959_964;

/// A share of some games, with its 95% interval.
#[derive(Clone, Copy)]
pub struct Share {
    pub value: f64,
    pub interval: [f64; 2],
}

impl Share {
    /// The share of independent games, with a Wilson interval.
    pub fn new(points: f64, games: u64) -> Self {
        if games == 0 {
            return Self { value: 0.0, interval: [0.0, 1.0] };
        }
        let (value, pull) = (points / games as f64, Z * Z / games as f64);
        let spread = (pull * value * (1.0 - value) + pull * pull / 4.0).sqrt();
        let end = |spread: f64| (value + pull / 2.0 + spread) / (1.0 + pull);
        let low = if value == 0.0 { 0.0 } else { end(-spread) };
        Self { value, interval: [low, if value == 1.0 { 1.0 } else { end(spread) }] }
    }

    /// A line of a table: a name, a count and its share.
    pub fn row(name: &str, count: u64, games: u64) -> String {
        format!("{name:<12}{count:>10}  {}", Self::new(count as f64, games))
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, low, high] =
            [self.value, self.interval[0], self.interval[1]].map(|x| 100.0 * x);
        write!(f, "{value:5.1}% (95% interval {low:.1} to {high:.1})")
    }
}

/// The scores of games that are played in pairs. Two games from one start are not independent.
#[derive(Clone, Copy, Default)]
pub struct Pairs {
    count: u64,
    sum: f64,
    squares: f64,
}

impl Pairs {
    /// Adds the mean score of two games.
    pub fn add(&mut self, score: f64) {
        self.count += 1;
        self.sum += score;
        self.squares += score * score;
    }

    /// A normal 95% interval. One won and one lost pair are added, so that it never has no width.
    pub fn interval(self) -> [f64; 2] {
        let count = self.count as f64 + 2.0;
        let mean = (self.sum + 1.0) / count;
        let spread = Z * (((self.squares + 1.0) / count - mean * mean) / count).sqrt();
        [(mean - spread).max(0.0), (mean + spread).min(1.0)]
    }
}

/// The rating difference that a score stands for. It is infinite for a score of 0 or 1.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_interval_matches_the_textbook() {
        let [low, high] = Share::new(81.0, 263).interval;
        assert_eq!(format!("{low:.4} {high:.4}"), "0.2553 0.3662");
    }

    #[test]
    fn pairs_that_split_narrow_the_interval_and_pairs_that_agree_widen_it() {
        let width = |[low, high]: [f64; 2]| high - low;
        let [split, agreeing] = [[0.5, 0.5], [0.0, 1.0]].map(|scores| {
            let mut pairs = Pairs::default();
            (0..50).for_each(|pair| pairs.add(scores[pair % 2]));
            width(pairs.interval())
        });
        let independent = width(Share::new(50.0, 100).interval);
        assert!(0.0 < split && split < independent / 3.0 && agreeing > 1.3 * independent);
    }

    #[test]
    fn ten_to_one_is_400_elo() {
        assert!((elo(10.0 / 11.0) - 400.0).abs() < 1e-9);
    }
}
