use alloc::string::ToString;
use alloc::vec::Vec;

use crate::cpu::with_fast_bits;
use crate::history::History;
use crate::repetition::Repetitions;
use crate::{
    Closed, Declaration, MAX_PLIES, MoveError, Outcome, Player, Position, PositionError, Reason,
    Rng, Rules, RulesMismatch,
};

/// Rules, a start and the moves since: what undo, house rules and declared results need.
///
/// A refused call changes nothing.
#[derive(Clone, Debug)]
pub struct Game<P: Position> {
    rules: P::Rules,
    position: P,
    history: History<P>,
    /// Empty unless the repetition rule is on.
    repetitions: Repetitions,
    declared: Option<Declared>,
    /// The moves that were taken back, the next to redo last.
    undone: Vec<P::Move>,
    /// A declaration that was taken back. It is redone after those moves.
    undeclared: Option<Declared>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Declared {
    winner: Option<Player>,
    by: Option<Declaration>,
}

/// What [`Game::undo`] took back, or [`Game::redo`] restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone<M> {
    /// The last move.
    Move(M),
    /// A declared result, and no move.
    Declaration,
}

impl<P: Position> Game<P> {
    /// A game without chance, from its usual start.
    pub fn new(rules: P::Rules) -> Self
    where
        P: From<P::Rules>,
    {
        Self::starting(rules, P::from(rules))
    }

    /// A game from its usual start, with any dice dealt from `seed`.
    pub fn from_seed(rules: P::Rules, seed: u64) -> Self {
        Self::starting(rules, P::start(rules, seed))
    }

    /// A game that starts in `position`, which must have been made under the same rules.
    pub fn from_position(rules: P::Rules, position: P) -> Result<Self, RulesMismatch> {
        if position.rules() != rules.of_position() {
            let position = position.rules().to_string();
            return Err(RulesMismatch { position, game: rules.to_string() });
        }
        Ok(Self::starting(rules, position))
    }

    /// A game that starts in the position written `text`.
    pub fn parse(rules: P::Rules, text: &str) -> Result<Self, PositionError<P::InvalidPosition>> {
        Ok(Self::starting(rules, P::parse(rules, text)?))
    }

    fn starting(rules: P::Rules, position: P) -> Self {
        let mut game = Self {
            rules,
            position,
            history: History::new(),
            repetitions: Repetitions::default(),
            declared: None,
            undone: Vec::new(),
            undeclared: None,
        };
        game.count_position();
        game
    }

    /// Starts afresh, as [`from_seed`](Self::from_seed) does, and keeps the history's memory.
    pub fn restart(&mut self, seed: u64) {
        self.position = P::start(self.rules, seed);
        self.history.clear();
        self.repetitions = Repetitions::default();
        self.declared = None;
        self.forget_undone();
        self.count_position();
    }

    /// The rules, house rules included.
    pub fn rules(&self) -> P::Rules {
        self.rules
    }

    /// The current position.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The position in which the game started.
    pub fn start(&self) -> &P {
        self.history.start().unwrap_or(&self.position)
    }

    /// The position after `ply` moves, if that many were played.
    pub fn position_at(&self, ply: usize) -> Option<P> {
        self.history.before(ply).or((ply == self.ply()).then_some(self.position))
    }

    /// The moves played, oldest first.
    pub fn moves(&self) -> &[P::Move] {
        self.history.moves()
    }

    /// The move played last.
    pub fn last_move(&self) -> Option<P::Move> {
        self.moves().last().copied()
    }

    /// How many moves were played.
    pub fn ply(&self) -> usize {
        self.moves().len()
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Player {
        self.position.turn()
    }

    /// How often `position` has arisen in this game, the start included.
    ///
    /// This reads the whole history unless the repetition rule is on.
    pub fn occurrences(&self, position: &P) -> u32 {
        let is_current = *position == self.position;
        match self.repetitions.current() {
            0 => {
                self.history.positions().filter(|p| p == position).count() as u32
                    + is_current as u32
            }
            count if is_current => count,
            _ => self.repetitions.count(&self.history, position),
        }
    }

    /// How the game ended, or `None` while it runs.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let declared =
            self.declared.map(|it| Outcome { winner: it.winner, reason: Reason::Declared });
        declared.or_else(|| self.position.outcome()).or_else(|| self.house_draw())
    }

    #[inline]
    fn house_draw(&self) -> Option<Outcome> {
        let house = self.rules.house_rules();
        if house.repetitions().is_some_and(|times| self.repetitions.current() >= times) {
            Some(Outcome::draw(Reason::Repetition))
        } else if house.max_plies().is_some_and(|plies| self.ply() >= plies as usize) {
            Some(Outcome::draw(Reason::MoveLimit))
        } else {
            None
        }
    }

    /// The position, unless a declaration or a house rule has ended play in it.
    #[inline]
    fn in_play(&self) -> Option<&P> {
        (self.declared.is_none() && self.house_draw().is_none()).then_some(&self.position)
    }

    /// Calls `visit` with each legal move. A finished game has none.
    #[inline(always)]
    pub fn for_each_move(&self, visit: impl FnMut(P::Move)) {
        if let Some(position) = self.in_play() {
            position.for_each_move(visit);
        }
    }

    /// The legal moves, in a new list.
    pub fn legal_moves(&self) -> Vec<P::Move> {
        self.in_play().map_or_else(Vec::new, P::legal_moves)
    }

    /// The number of legal moves.
    #[inline]
    pub fn count_moves(&self) -> usize {
        self.in_play().map_or(0, P::count_moves)
    }

    /// A legal move, each as likely as any other.
    #[inline]
    pub fn random_move(&self, rng: &mut Rng) -> Option<P::Move> {
        with_fast_bits(
            #[inline(always)]
            || self.in_play()?.random_move(rng),
        )
    }

    /// Says why the game takes no move at all, if that is so.
    #[inline]
    pub fn check_open(&self) -> Result<(), Closed> {
        match self.outcome() {
            Some(outcome) => Err(Closed::Over(outcome)),
            None if self.ply() >= MAX_PLIES => Err(Closed::TooLong),
            None => Ok(()),
        }
    }

    /// Says which rule `mv` breaks, if any.
    #[inline]
    pub fn check(&self, mv: P::Move) -> Result<(), P::IllegalMove> {
        self.check_open()?;
        self.position.check(mv)
    }

    /// Reads a legal move, as people type it.
    pub fn parse_move(&self, text: &str) -> Result<P::Move, MoveError<P::IllegalMove>> {
        match (self.position.parse_move(text), self.check_open()) {
            (Ok(mv), Err(closed)) => Err(MoveError::illegal(mv, closed.into())),
            (Err(MoveError::Illegal { text, .. }), Err(closed)) => {
                Err(MoveError::Illegal { text, why: closed.into() })
            }
            (parsed, _) => parsed,
        }
    }

    /// Plays `mv`, or says which rule it breaks.
    #[inline]
    pub fn play(&mut self, mv: P::Move) -> Result<(), P::IllegalMove> {
        self.check(mv)?;
        self.push(mv);
        Ok(())
    }

    /// Reads a move and plays it.
    pub fn play_text(&mut self, text: &str) -> Result<P::Move, MoveError<P::IllegalMove>> {
        let mv = self.parse_move(text)?;
        self.push(mv);
        Ok(mv)
    }

    #[inline]
    fn push(&mut self, mv: P::Move) {
        self.forget_undone();
        self.advance(mv);
    }

    #[inline]
    fn forget_undone(&mut self) {
        self.undone.clear();
        self.undeclared = None;
    }

    #[inline]
    fn advance(&mut self, mv: P::Move) {
        self.history.push(&self.position, mv);
        self.position.play_unchecked(mv);
        self.count_position();
    }

    #[inline]
    fn count_position(&mut self) {
        if self.rules.house_rules().repetitions().is_some() {
            self.repetitions.push(&self.history, &self.position);
        }
    }

    /// Ends a running game without saying why. `None` is a draw.
    pub fn declare(&mut self, winner: Option<Player>) -> Result<(), Closed> {
        self.end(Declared { winner, by: None })
    }

    /// Ends a running game by resignation, on time or by agreement. `None` is a draw.
    pub fn declare_by(&mut self, winner: Option<Player>, by: Declaration) -> Result<(), Closed> {
        self.end(Declared { winner, by: Some(by) })
    }

    fn end(&mut self, declared: Declared) -> Result<(), Closed> {
        if let Some(outcome) = self.outcome() {
            return Err(Closed::Over(outcome));
        }
        self.forget_undone();
        self.declared = Some(declared);
        Ok(())
    }

    /// Why the result was declared, if it was and that was said.
    pub fn declared_by(&self) -> Option<Declaration> {
        self.declared?.by
    }

    /// Takes back the declaration if there is one, and else the last move. `None` at the start.
    pub fn undo(&mut self) -> Option<Undone<P::Move>> {
        if let Some(declared) = self.declared.take() {
            self.undeclared = Some(declared);
            return Some(Undone::Declaration);
        }
        let (previous, mv) = self.history.pop()?;
        self.repetitions.pop(&self.position);
        self.position = previous;
        self.undone.push(mv);
        Some(Undone::Move(mv))
    }

    /// Restores what was taken back last. `None` if nothing was, since the last new move or
    /// declaration.
    pub fn redo(&mut self) -> Option<Undone<P::Move>> {
        let Some(mv) = self.undone.pop() else {
            self.declared = Some(self.undeclared.take()?);
            return Some(Undone::Declaration);
        };
        self.advance(mv);
        Some(Undone::Move(mv))
    }

    /// Whether there is anything to [`undo`](Self::undo).
    pub fn can_undo(&self) -> bool {
        self.ply() > 0 || self.declared.is_some()
    }

    /// Whether there is anything to [`redo`](Self::redo).
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() || self.undeclared.is_some()
    }
}

/// Plays a move that [`Game::check`] has accepted in the game as it stands.
#[inline]
pub fn play_checked<P: Position>(game: &mut Game<P>, mv: P::Move) {
    debug_assert!(game.check(mv).is_ok());
    game.push(mv);
}

/// At most the bytes that a copy of `game` allocates.
pub fn heap_bytes<P: Position>(game: &Game<P>) -> usize {
    game.history.bytes() + game.repetitions.bytes() + size_of_val(&game.undone[..])
}

/// At most the bytes that the next move allocates.
#[inline]
pub fn growth<P: Position>(game: &Game<P>) -> usize {
    let counts = game.repetitions.current() > 0;
    if game.history.is_full() || counts { 2 * heap_bytes(game) + 5 * size_of::<P>() } else { 0 }
}

/// Games are equal when their rules, start, moves and declared result are. What could be redone
/// does not count, and is not stored.
impl<P: Position> PartialEq for Game<P> {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.start(), self.moves(), self.declared)
            == (other.rules, other.start(), other.moves(), other.declared)
    }
}

impl<P: Position> Eq for Game<P> {}
