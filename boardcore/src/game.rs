use alloc::vec::Vec;
use core::mem::MaybeUninit;

use crate::cpu::with_fast_bits;
use crate::history::History;
use crate::repetition::Repetitions;
use crate::{
    Closed, Declaration, MAX_PLIES, MoveError, Notation, Outcome, Player, Position, PositionError,
    Reason, Rng, Rules, RulesMismatch,
};

/// Rules, a start and the moves since: what undo, house rules and declared results need.
///
/// A refused call changes nothing. The examples play Six MaKING, with the `sixmaking` crate.
///
/// ```
/// use sixmaking::{Position, Rules};
///
/// let mut game = boardcore::Game::<Position>::new(Rules::STANDARD);
/// game.play_text("c3")?;
/// assert!(game.play_text("c3").is_err());
/// assert_eq!(game.ply(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::new(Rules::STANDARD);
    /// assert_eq!(game.position().to_string(), "5/5/5/5/5 w 0-0 -");
    /// ```
    pub fn new(rules: P::Rules) -> Self {
        const { assert!(!P::IS_DEALT, "this game is dealt, so start it with Game::from_seed") };
        Self::from_seed(rules, 0)
    }

    /// A game from its usual start, with any dice dealt from `seed`.
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// // Six MaKING has no dice, so every seed gives the same start.
    /// assert_eq!(Game::from_seed(Rules::STANDARD, 7), Game::new(Rules::STANDARD));
    /// ```
    pub fn from_seed(rules: P::Rules, seed: u64) -> Self {
        Self::starting(rules, P::start(rules, seed))
    }

    /// A game that starts in `position`, which must have been made under the same rules.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Game, Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/2,w,2/5/5 b")?;
    /// assert_eq!(Game::from_position(Rules::STANDARD, position)?.start(), &position);
    /// assert!(Game::from_position(Rules::SIXTH_MAKING, position).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(rules: P::Rules, position: P) -> Result<Self, RulesMismatch> {
        position.check_rules(rules)?;
        Ok(Self::starting(rules, position))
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
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play_text("c3")?;
    /// game.restart(0);
    /// assert_eq!(game, Game::new(Rules::STANDARD));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn restart(&mut self, seed: u64) {
        self.position = P::start(self.rules, seed);
        self.history.clear();
        self.repetitions = Repetitions::default();
        self.declared = None;
        self.forget_undone();
        self.count_position();
    }

    /// The rules, house rules included.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::Game;
    /// let game = Game::new("sixmaking:repetitions=3".parse()?);
    /// assert_eq!(game.rules().house_rules().repetitions(), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rules(&self) -> P::Rules {
        self.rules
    }

    /// The current position.
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play_text("c3")?;
    /// assert_eq!(game.position().to_string(), "5/5/2,w,2/5/5 b 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The position in which the game started.
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play_text("c3")?;
    /// assert_eq!(game.start().to_string(), "5/5/5/5/5 w 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self) -> &P {
        self.history.start().unwrap_or(&self.position)
    }

    /// The position after `ply` moves, if that many were played.
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play_text("c3")?;
    /// assert_eq!(game.position_at(0), Some(*game.start()));
    /// assert_eq!(game.position_at(1), Some(*game.position()));
    /// assert_eq!(game.position_at(2), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position_at(&self, ply: usize) -> Option<P> {
        self.history.before(ply).or((ply == self.ply()).then_some(self.position))
    }

    /// The moves played, oldest first.
    ///
    /// ```
    /// # use sixmaking::{Game, Move, Rules, Square};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play_text("c3")?;
    /// game.play_text("c4")?;
    /// assert_eq!(game.moves(), [Move::Place(Square::C3), Move::Place(Square::C4)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> &[P::Move] {
        self.history.moves()
    }

    /// The move played last.
    ///
    /// ```
    /// # use sixmaking::{Game, Move, Rules, Square};
    /// let mut game = Game::new(Rules::STANDARD);
    /// assert_eq!(game.last_move(), None);
    /// game.play_text("c3")?;
    /// assert_eq!(game.last_move(), Some(Move::Place(Square::C3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_move(&self) -> Option<P::Move> {
        self.moves().last().copied()
    }

    /// How many moves were played.
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play_text("c3")?;
    /// game.play_text("c4")?;
    /// assert_eq!(game.ply(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ply(&self) -> usize {
        self.moves().len()
    }

    /// Whose turn it is.
    ///
    /// ```
    /// # use boardcore::Player;
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play_text("c3")?;
    /// assert_eq!(game.turn(), Player::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turn(&self) -> Player {
        self.position.turn()
    }

    /// How often `position` has arisen in this game, the start included.
    ///
    /// This reads the whole history unless the repetition rule is on.
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::parse(Rules::STANDARD, "5/5/5/w,w,3/ww,w,3 w")?;
    /// for text in ["a1-b1:1", "b1-b2:1", "b2-a2:1", "a2-a1:1", "a1-b1:1"] {
    ///     game.play_text(text)?; // One disc goes round four towers.
    /// }
    /// assert_eq!(game.occurrences(game.position()), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use boardcore::{Outcome, Player};
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::parse(Rules::STANDARD, "5/5/wwbbw,b,3/5/5 w")?;
    /// assert_eq!(game.outcome(), None);
    /// game.play_text("a3-b3:5")?;
    /// assert_eq!(game.outcome(), Some(Outcome::win(Player::White, sixmaking::KING)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use sixmaking::{Game, Move, Rules};
    /// let game = Game::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// let mut lifts = 0;
    /// game.for_each_move(|mv| lifts += u32::from(matches!(mv, Move::Lift { .. })));
    /// assert_eq!(lifts, 2); // One disc or both, from a3 to d3.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn for_each_move(&self, visit: impl FnMut(P::Move)) {
        if let Some(position) = self.in_play() {
            position.for_each_move(visit);
        }
    }

    /// Replaces the contents of `moves` with the legal moves. Reuse it to allocate nothing.
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let (mut game, mut moves) = (Game::new(Rules::STANDARD), Vec::new());
    /// game.legal_moves_into(&mut moves);
    /// assert_eq!(moves.len(), 25);
    /// game.declare(None)?;
    /// game.legal_moves_into(&mut moves);
    /// assert!(moves.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn legal_moves_into(&self, moves: &mut Vec<P::Move>) {
        match self.in_play() {
            Some(position) => position.legal_moves_into(moves),
            None => moves.clear(),
        }
    }

    /// The legal moves, in a new list.
    ///
    /// ```
    /// # use sixmaking::{Game, Move, Rules, Square};
    /// let mut game = Game::new(Rules::STANDARD);
    /// assert!(game.legal_moves().contains(&Move::Place(Square::C3)));
    /// game.declare(None)?;
    /// assert!(game.legal_moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<P::Move> {
        self.in_play().map_or_else(Vec::new, P::legal_moves)
    }

    /// The number of legal moves.
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// assert_eq!(Game::new(Rules::STANDARD).count_moves(), 25);
    /// ```
    #[inline]
    pub fn count_moves(&self) -> usize {
        self.in_play().map_or(0, P::count_moves)
    }

    /// A legal move, each as likely as any other.
    ///
    /// ```
    /// # use boardcore::Rng;
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// let mut rng = Rng::new(1);
    /// while let Some(mv) = game.random_move(&mut rng) {
    ///     game.play(mv)?;
    /// }
    /// assert!(game.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn random_move(&self, rng: &mut Rng) -> Option<P::Move> {
        with_fast_bits(
            #[inline(always)]
            || self.in_play()?.random_move(rng),
        )
    }

    /// Says why the game takes no move at all, if that is so.
    ///
    /// ```
    /// # use boardcore::{Closed, Outcome, Reason};
    /// # use sixmaking::Game;
    /// let mut game = Game::new("sixmaking:max_plies=1".parse()?);
    /// assert_eq!(game.check_open(), Ok(()));
    /// game.play_text("c3")?;
    /// assert_eq!(game.check_open(), Err(Closed::Over(Outcome::draw(Reason::MoveLimit))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn check_open(&self) -> Result<(), Closed> {
        match self.outcome() {
            Some(outcome) => Err(Closed::Over(outcome)),
            None if self.ply() >= MAX_PLIES => Err(Closed::TooLong),
            None => Ok(()),
        }
    }

    /// Says which rule `mv` breaks, if any.
    ///
    /// ```
    /// # use sixmaking::{Game, IllegalMove, Move, Rules, Square};
    /// let game = Game::parse(Rules::STANDARD, "5/5/2,w,2/5/5 b")?;
    /// assert_eq!(game.check(Move::Place(Square::C4)), Ok(()));
    /// assert_eq!(game.check(Move::Place(Square::C3)), Err(IllegalMove::Occupied(Square::C3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn check(&self, mv: P::Move) -> Result<(), P::IllegalMove> {
        // A legal move shows that the position is not over, which can be slow to find out.
        let verdict = self.position.check(mv);
        if verdict.is_err() || self.in_play().is_none() || self.ply() >= MAX_PLIES {
            self.check_open()?;
        }
        verdict
    }

    /// Reads a legal move, as people type it.
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(game.parse_move("A3-D3")?.to_string(), "a3-d3:2");
    /// assert!(game.parse_move("a3-b3").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use sixmaking::{Game, IllegalMove, Move, Rules, Square};
    /// let mut game = Game::new(Rules::STANDARD);
    /// let centre = Move::Place(Square::C3);
    /// game.play(centre)?;
    /// assert_eq!(game.play(centre), Err(IllegalMove::Occupied(Square::C3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn play(&mut self, mv: P::Move) -> Result<(), P::IllegalMove> {
        with_fast_bits(
            #[inline(always)]
            || {
                self.check(mv)?;
                self.push(mv);
                Ok(())
            },
        )
    }

    /// Reads a move and plays it.
    ///
    /// ```
    /// # use sixmaking::{Game, Move, Rules, Square};
    /// let mut game = Game::new(Rules::STANDARD);
    /// assert_eq!(game.play_text("c3")?, Move::Place(Square::C3));
    /// let refusal = game.play_text("c3").unwrap_err();
    /// assert_eq!(refusal.to_string(), "c3: c3 is taken: a disc is placed on an empty square");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_text(&mut self, text: &str) -> Result<P::Move, MoveError<P::IllegalMove>> {
        let mv = self.parse_move(text)?;
        self.push(mv);
        Ok(mv)
    }

    #[inline(always)]
    fn push(&mut self, mv: P::Move) {
        self.forget_undone();
        self.advance(mv);
    }

    #[inline]
    fn forget_undone(&mut self) {
        self.undone.clear();
        self.undeclared = None;
    }

    #[inline(always)]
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
    ///
    /// ```
    /// # use boardcore::{Outcome, Player, Reason};
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.declare(None)?;
    /// assert_eq!(game.outcome(), Some(Outcome::draw(Reason::Declared)));
    /// assert!(game.declare(Some(Player::White)).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn declare(&mut self, winner: Option<Player>) -> Result<(), Closed> {
        self.end(Declared { winner, by: None })
    }

    /// Ends a running game by resignation, on time or by agreement. `None` is a draw.
    ///
    /// ```
    /// # use boardcore::{Declaration, Outcome, Player, Reason};
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.declare_by(Some(Player::Black), Declaration::Resignation)?;
    /// assert_eq!(game.outcome(), Some(Outcome::win(Player::Black, Reason::Declared)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use boardcore::Declaration;
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.declare_by(None, Declaration::Agreement)?;
    /// assert_eq!(game.declared_by(), Some(Declaration::Agreement));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn declared_by(&self) -> Option<Declaration> {
        self.declared?.by
    }

    /// Takes back the declaration if there is one, and else the last move. `None` at the start.
    ///
    /// ```
    /// # use boardcore::Undone;
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// let mv = game.play_text("c3")?;
    /// game.declare(None)?;
    /// assert_eq!(game.undo(), Some(Undone::Declaration));
    /// assert_eq!(game.undo(), Some(Undone::Move(mv)));
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use boardcore::Undone;
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// let mv = game.play_text("c3")?;
    /// game.undo();
    /// assert_eq!(game.redo(), Some(Undone::Move(mv)));
    /// assert_eq!(game.redo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> Option<Undone<P::Move>> {
        let Some(mv) = self.undone.pop() else {
            self.declared = Some(self.undeclared.take()?);
            return Some(Undone::Declaration);
        };
        self.advance(mv);
        Some(Undone::Move(mv))
    }

    /// Whether there is anything to [`undo`](Self::undo).
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// assert!(!game.can_undo());
    /// game.play_text("c3")?;
    /// assert!(game.can_undo());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_undo(&self) -> bool {
        self.ply() > 0 || self.declared.is_some()
    }

    /// Whether there is anything to [`redo`](Self::redo).
    ///
    /// ```
    /// # use sixmaking::{Game, Rules};
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play_text("c3")?;
    /// game.undo();
    /// assert!(game.can_redo());
    /// game.play_text("a1")?;
    /// assert!(!game.can_redo());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() || self.undeclared.is_some()
    }
}

impl<P: Notation> Game<P> {
    /// A game that starts in the position written `text`.
    ///
    /// ```
    /// # use boardcore::Player;
    /// # use sixmaking::{Game, Rules};
    /// let game = Game::parse(Rules::STANDARD, "5/5/2,w,2/5/5 b")?;
    /// assert_eq!((game.turn(), game.ply()), (Player::Black, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(rules: P::Rules, text: &str) -> Result<Self, PositionError<P::InvalidPosition>> {
        Ok(Self::starting(rules, P::parse(rules, text)?))
    }
}

/// Writes the values of as many legal moves as fit in `room`, and counts them all.
#[inline(always)]
pub fn write_move_values<P: Position>(game: &Game<P>, room: &mut [MaybeUninit<u32>]) -> usize {
    game.in_play().map_or(0, |position| position.write_move_values(room))
}

/// Plays a move that [`Game::check`] has accepted in the game as it stands.
#[inline(always)]
pub fn play_checked<P: Position>(game: &mut Game<P>, mv: P::Move) {
    debug_assert!(game.check(mv).is_ok());
    game.push(mv);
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
