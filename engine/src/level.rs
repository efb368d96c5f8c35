use boardcore::{Game, hash_words};

use crate::budget::Budget;
use crate::finish::refine;
use crate::limits::Choice;
use crate::proof::Prover;
use crate::search::{MAX_ESTIMATE, Question};
use crate::searchable::Searchable;
use crate::table::Table;
use crate::{EngineError, Limits, Report, Score, Value};

/// A playing strength, from 1 for a beginner to 8.
///
/// Lower levels look at fewer positions, misjudge them more, and now and then overlook that a
/// position is decided, as a person overlooks a threat or misses a win. Only the choice of a move has these flaws.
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

/// How one level plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// The positions that it looks at.
    pub nodes: u64,
    /// The most that its judgement of a position is off by.
    pub error: u16,
    /// The percentage of the wins and losses in a [`Survey`](crate::Survey) that it overlooks.
    pub oversights: u8,
    /// The percentage of its own wins in one move that it misses, if the move's
    /// [length](crate::Searchable::length) is 1. Each further step adds half as much.
    pub misses: u8,
}

impl Strength {
    /// The levels of a game that does not space its own.
    pub const LEVELS: [Self; 8] = [
        Self::new(60, 900, 30, 30),
        Self::new(200, 500, 12, 10),
        Self::new(600, 300, 4, 0),
        Self::new(2_000, 160, 0, 0),
        Self::new(8_000, 80, 0, 0),
        Self::new(35_000, 30, 0, 0),
        Self::new(180_000, 8, 0, 0),
        Self::new(1_500_000, 2, 0, 0),
    ];

    /// Takes the fields in their order.
    pub const fn new(nodes: u64, error: u16, oversights: u8, misses: u8) -> Self {
        Self { nodes, error, oversights, misses }
    }
}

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
    let strength = P::LEVELS[usize::from(level.0 - 1)];
    if level == Level::MAX
        && let Some(report) = prove_first(question, table, strength.nodes, budget)
    {
        return report;
    }
    let flaws =
        Flaws { seed, error: strength.error.into(), oversights: strength.oversights.into() };
    let noticed =
        question.choice.is_none().then(|| noticed_moves(question.game, strength, seed)).flatten();
    let flawed = Question { flaws, choice: noticed.as_ref().or(question.choice), ..question };
    let mut report = budget.spend(strength.nodes, |part| {
        let report = flawed.search(table, 1, part, &mut |_| {});
        refine(flawed, report, table, 1, part)
    });
    // What is forced among some of the moves need not hold for the position.
    if noticed.is_some() && report.value != Value::Win {
        report.value = Value::Unknown;
    }
    let mut search = |question: Question<'_, P>, nodes| {
        budget.spend(nodes, |part| question.search(table, 1, part, &mut |_| {}))
    };

    // The flaws can hide a forced result, but never invent one.
    if report.value == Value::Unknown
        || report.lines.iter().any(|line| line.value == Value::Unknown)
    {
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
    let chance = report.score.chance::<P>();
    Report { chance, nodes: budget.nodes(), elapsed: budget.elapsed(), ..report }
}

/// In a game with margins, the solver finds a win far sooner than the search. If there is none, the
/// search chooses, since a move that is merely proven to lose sets the opponent no problems.
fn prove_first<P: Searchable>(
    question: Question<'_, P>,
    table: &mut Table,
    nodes: u64,
    budget: &Budget,
) -> Option<Report<P::Move>> {
    if P::MARGINS.is_none() || question.choice.is_some() {
        return None;
    }
    let limits = Limits::new().depth(question.depth).line_plies(question.line_plies).margin();
    let prove = |part: &Budget| Prover::new(question.game, &limits, table, 1, part).solve(None);
    let solution = budget.spend(nodes, prove);
    (solution.value == Value::Win).then(|| solution.with_best())?
}

/// The moves that a low level thinks of, unless those are all. It may miss a win, but it does not
/// harm itself while it has another move.
fn noticed_moves<P: Searchable>(
    game: &Game<P>,
    strength: Strength,
    seed: u64,
) -> Option<Choice<P::Move>> {
    if strength.misses == 0 {
        return None;
    }
    let position = game.position();
    let roll = hash_words([seed, position.key()]) % 100;
    let is_missed = |mv| {
        let percent = u64::from(strength.misses) * (1 + u64::from(position.length(mv))) / 2;
        roll < percent.min(90)
    };
    let is_noticed = |&mv: &P::Move| match position.scorer(mv) {
        Some(scorer) => scorer == position.turn() && !is_missed(mv),
        None => true,
    };
    let all = game.legal_moves();
    let moves: Vec<_> = all.iter().copied().filter(is_noticed).collect();
    (1..all.len()).contains(&moves.len()).then_some(Choice { moves, wanted: 1 })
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
