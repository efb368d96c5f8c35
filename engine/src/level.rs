use boardcore::hash_words;

use crate::budget::Budget;
use crate::limits::Choice;
use crate::search::{MAX_ESTIMATE, Question};
use crate::searchable::Searchable;
use crate::table::Table;
use crate::{EngineError, Report, Score, Value};

/// A playing strength, from 1 for a beginner to 8.
///
/// Lower levels look at fewer positions, misjudge them more, and now and then overlook that a
/// position is decided, as a person overlooks a threat. Only the choice of a move has these flaws.
/// The scores in a level's report come from a short search without them.
///
/// ```
/// # use hexad_engine::{Engine, Level, Limits};
/// # use sixmaking::{Game, Rules};
/// let mut game = Game::new(Rules::STANDARD);
/// let beginner = Limits::new().level(Level::new(1).unwrap(), 42);
/// game.play(Engine::new().search(&game, &beginner)?.best)?;
/// assert_eq!(game.ply(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// By level: nodes, the most that a judgement is off by, and the percentage of oversights.
const LEVELS: [(u64, i32, u64); 8] = [
    (60, 900, 30),
    (200, 500, 12),
    (600, 300, 4),
    (2_000, 160, 0),
    (8_000, 80, 0),
    (35_000, 30, 0),
    (180_000, 8, 0),
    (1_500_000, 2, 0),
];

/// The score of a position that is won, when the level's move is not known to win it.
const MISSED_WIN: Score = Score::Estimate(MAX_ESTIMATE);

impl Level {
    /// The strongest.
    pub const MAX: Self = Self(8);

    /// The level `number`, from 1 to 8.
    ///
    /// ```
    /// # use hexad_engine::Level;
    /// assert_eq!(Level::new(8), Some(Level::MAX));
    /// assert_eq!(Level::new(0), None);
    /// ```
    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// From 1 to 8.
    ///
    /// ```
    /// # use hexad_engine::Level;
    /// assert_eq!(Level::MAX.number(), 8);
    /// ```
    pub const fn number(self) -> u8 {
        self.0
    }

    fn nodes(self) -> u64 {
        LEVELS[usize::from(self.0 - 1)].0
    }

    fn flaws(self, seed: u64) -> Flaws {
        let (_, error, oversights) = LEVELS[usize::from(self.0 - 1)];
        Flaws { seed, error, oversights }
    }
}

impl TryFrom<i64> for Level {
    type Error = EngineError;

    fn try_from(number: i64) -> Result<Self, EngineError> {
        number.try_into().ok().and_then(Self::new).ok_or(EngineError::Level(number))
    }
}

/// Chooses a move with the level's flaws, and then scores the position and the lines without them.
pub(crate) fn play<P: Searchable>(
    level: Level,
    seed: u64,
    question: Question<'_, P>,
    table: &mut Table,
    budget: &Budget,
) -> Report<P::Move> {
    let mut search = |question: Question<'_, P>, nodes| {
        budget.spend(nodes, |part| question.search(table, 1, part, &mut |_| {}))
    };
    let mut report = search(Question { flaws: level.flaws(seed), ..question }, level.nodes());

    // The flaws can hide a forced result, but never invent one.
    if report.lines.iter().any(|line| line.value == Value::Unknown) {
        let nodes = report.nodes / 8 + 100;
        let mut sound = search(question, nodes);
        if report.value == Value::Unknown {
            report.score = sound.score;
            report.value = sound.value;
        }
        let moves: Vec<_> = report.lines.iter().map(|line| line.moves[0]).collect();
        if !moves.iter().all(|&mv| sound.lines.iter().any(|line| line.moves[0] == mv)) {
            let chosen = Choice { wanted: moves.len(), moves };
            sound = search(Question { choice: Some(&chosen), ..question }, nodes);
        }
        for line in report.lines.iter_mut().filter(|line| line.value == Value::Unknown) {
            if let Some(found) = sound.lines.iter().find(|found| found.moves[0] == line.moves[0]) {
                line.clone_from(found);
            }
        }
        report.line.clone_from(&report.lines[0].moves);
        // A win that is reported must be one that the chosen move achieves.
        if report.value == Value::Win && report.score != report.lines[0].score {
            let chosen = &report.lines[0];
            report.score = if chosen.value == Value::Win { chosen.score } else { MISSED_WIN };
            report.value = report.score.value();
        }
    }
    Report { nodes: budget.nodes(), elapsed: budget.elapsed(), ..report }
}

/// A level's mistakes. They depend on the position, so a search sees it the same way each time.
#[derive(Clone, Copy, Default)]
pub(crate) struct Flaws {
    seed: u64,
    error: i32,
    oversights: u64,
}

impl Flaws {
    #[inline]
    pub(crate) fn misjudgement(self, key: u64) -> i32 {
        match self.error {
            0 => 0,
            most => (hash_words([self.seed ^ key]) as u16 as i32) % (2 * most + 1) - most,
        }
    }

    #[inline]
    pub(crate) fn overlooks(self, key: u64) -> bool {
        self.oversights > 0 && (hash_words([self.seed ^ key]) >> 32) % 100 < self.oversights
    }
}
