use std::fmt;

use boardcore::{Game, MoveError, Position};

use crate::games::{Hosted, each_game, refuse_move, refuse_position};
use crate::{
    AnyMove, AnyRules, Cause, Declaration, Error, ErrorKind, Outcome, Player, Result, Rng, Undone,
};

/// A game of either kind. Its cells go by number.
///
/// A refused call changes nothing. It displays as a text diagram.
///
/// ```
/// # use hexad::{AnyGame, AnyRules};
/// for &rules in AnyRules::GAMES {
///     let mut game = AnyGame::new(rules, 7);
///     game.play(game.legal_moves()[0])?;
///     assert_eq!(game.turn(), !game.starter());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a box would cost every move a pointer chase")]
pub enum AnyGame {
    /// Six MaKING.
    SixMaking(sixmaking::Game),
    /// Hatszög.
    Hatszog(hatszog::Game),
}

impl From<sixmaking::Game> for AnyGame {
    fn from(game: sixmaking::Game) -> Self {
        Self::SixMaking(game)
    }
}

impl From<hatszog::Game> for AnyGame {
    fn from(game: hatszog::Game) -> Self {
        Self::Hatszog(game)
    }
}

impl AnyGame {
    /// A game from its usual start, with any dice dealt from `seed`.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let rules = "hatszog".parse()?;
    /// assert_eq!(AnyGame::new(rules, 7), AnyGame::new(rules, 7));
    /// assert_ne!(AnyGame::new(rules, 7), AnyGame::new(rules, 8));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: AnyRules, seed: u64) -> Self {
        each_game!(AnyRules, rules, rules, as P => Game::<P>::from_seed(rules, seed).into())
    }

    /// A game that starts in the position written `text`.
    ///
    /// ```
    /// # use hexad::{AnyGame, ErrorKind, Player};
    /// let rules = "sixmaking".parse()?;
    /// assert_eq!(AnyGame::from_position(rules, "5/5/2,w,2/5/5 b")?.turn(), Player::Black);
    /// assert_eq!(AnyGame::from_position(rules, "5/5 b").unwrap_err().kind(), ErrorKind::Position);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(rules: AnyRules, text: &str) -> Result<Self> {
        each_game!(AnyRules, rules, rules, as P => Game::<P>::parse(rules, text)
            .map(Self::from)
            .map_err(|why| refuse_position::<P>(rules, why)))
    }

    /// The rules, house rules included.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::new("Hatszög: side=4".parse()?, 7);
    /// assert_eq!(game.rules().to_string(), "hatszog:side=4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rules(&self) -> AnyRules {
        each_game!(Self, self, game => game.rules().into())
    }

    /// The current position's notation.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// assert_eq!(game.position(), "5/5/2,w,2/5/5 b 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> String {
        each_game!(Self, self, game => game.position().to_string())
    }

    /// The notation of the position in which the game started.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// assert_eq!(game.start(), "5/5/5/5/5 w 0-0 -");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self) -> String {
        each_game!(Self, self, game => game.start().to_string())
    }

    /// The notation of the position after `ply` moves, if that many were played.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// assert_eq!(game.position_at(0), Some(game.start()));
    /// assert_eq!(game.position_at(1), Some(game.position()));
    /// assert_eq!(game.position_at(2), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position_at(&self, ply: usize) -> Option<String> {
        each_game!(Self, self, game => game.position_at(ply).map(|position| position.to_string()))
    }

    /// The current position's hash, which is the same on every platform and in every release.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// let composed = AnyGame::from_position(game.rules(), "5/5/2,w,2/5/5 b")?;
    /// assert_eq!(game.stable_hash(), composed.stable_hash());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stable_hash(&self) -> u64 {
        each_game!(Self, self, game => game.position().stable_hash())
    }

    /// Whose turn it is.
    ///
    /// ```
    /// # use hexad::{AnyGame, Player};
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// assert_eq!(game.turn(), Player::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn turn(&self) -> Player {
        each_game!(Self, self, game => game.turn())
    }

    /// Whose turn it was at the start.
    ///
    /// ```
    /// # use hexad::{AnyGame, Player};
    /// let mut game = AnyGame::new("sixmaking:first=black".parse()?, 0);
    /// game.play_text("c3")?;
    /// assert_eq!(game.starter(), Player::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn starter(&self) -> Player {
        each_game!(Self, self, game => game.start().turn())
    }

    /// How many moves were played.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// game.play_text("c4")?;
    /// assert_eq!(game.ply(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn ply(&self) -> usize {
        each_game!(Self, self, game => game.ply())
    }

    /// The moves played, oldest first.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// game.play_text("c4")?;
    /// assert!(game.history().map(|mv| mv.to_string()).eq(["c3", "c4"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn history(&self) -> impl DoubleEndedIterator<Item = AnyMove> + ExactSizeIterator {
        (0..self.ply()).map(move |ply| each_game!(Self, self, game => game.moves()[ply].into()))
    }

    /// The move at the index `ply` of the history.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// let mv = game.play_text("c3")?;
    /// assert_eq!((game.move_at(0), game.move_at(1)), (Some(mv), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn move_at(&self, ply: usize) -> Option<AnyMove> {
        each_game!(Self, self, game => game.moves().get(ply).map(|&mv| mv.into()))
    }

    /// The move played last.
    ///
    /// ```
    /// let mut game = hexad::AnyGame::new("sixmaking".parse()?, 0);
    /// let played = game.play_text("c3")?;
    /// assert_eq!(game.last_move(), Some(played));
    /// # Ok::<(), hexad::Error>(())
    /// ```
    pub fn last_move(&self) -> Option<AnyMove> {
        self.history().next_back()
    }

    /// How the game ended, or `None` while it runs.
    ///
    /// ```
    /// # use hexad::{AnyGame, Outcome, Player, Reason};
    /// let mut game = AnyGame::from_position("sixmaking".parse()?, "5/5/wwbbw,b,3/5/5 w")?;
    /// assert_eq!(game.outcome(), None);
    /// game.play_text("a3-b3:5")?;
    /// assert_eq!(game.outcome(), Some(Outcome::win(Player::White, sixmaking::KING)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        each_game!(Self, self, game => game.outcome())
    }

    /// Calls `visit` with each legal move. A finished game has none.
    ///
    /// ```
    /// # use hexad::{AnyGame, MoveFields};
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/ww,2,b,1/5/5 w")?;
    /// let mut lifts = 0;
    /// game.for_each_move(|mv| lifts += u32::from(matches!(mv.fields(), MoveFields::Lift { .. })));
    /// assert_eq!(lifts, 2); // One disc or both, from a3 to d3.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn for_each_move(&self, mut visit: impl FnMut(AnyMove)) {
        each_game!(Self, self, game => game.for_each_move(#[inline(always)] |mv| visit(mv.into())));
    }

    /// No position of this game has more legal moves. Not part of the public interface.
    #[doc(hidden)]
    #[inline]
    pub fn max_moves(&self) -> usize {
        each_game!(Self, self, _game, as P => P::MAX_MOVES)
    }

    /// The number of legal moves.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// assert_eq!(AnyGame::new("sixmaking:size=4".parse()?, 0).count_moves(), 16);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn count_moves(&self) -> usize {
        each_game!(Self, self, game => game.count_moves())
    }

    /// The legal moves, in a new list.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 3,5 4")?;
    /// assert!(game.legal_moves().iter().map(|mv| mv.to_string()).eq(["e5:3", "e5:5"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<AnyMove> {
        each_game!(Self, self, game => game.legal_moves().into_iter().map(Into::into).collect())
    }

    /// A legal move, each as likely as any other.
    ///
    /// ```
    /// # use hexad::{AnyGame, Rng};
    /// let (mut game, mut rng) = (AnyGame::new("hatszog".parse()?, 7), Rng::new(1));
    /// while let Some(mv) = game.random_move(&mut rng) {
    ///     game.play(mv)?;
    /// }
    /// assert!(game.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_move(&self, rng: &mut Rng) -> Option<AnyMove> {
        each_game!(Self, self, game => game.random_move(rng).map(Into::into))
    }

    /// Says which rule `mv` breaks, if any.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// let mv = game.play_text("c3")?;
    /// assert_eq!(game.check(mv).unwrap_err().refusal().unwrap().rule, "occupied");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, mv: AnyMove) -> Result<()> {
        each_game!(Self, self, game, as P => check(game, own_move::<P>(mv)?))
    }

    /// Reads a legal move, as people type it.
    ///
    /// ```
    /// # use hexad::{AnyGame, ErrorKind};
    /// let game = AnyGame::from_position("sixmaking".parse()?, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(game.parse_move("A3-D3")?.to_string(), "a3-d3:2");
    /// assert_eq!(game.parse_move("a3-b3").unwrap_err().kind(), ErrorKind::IllegalMove);
    /// assert_eq!(game.parse_move("hello").unwrap_err().kind(), ErrorKind::MalformedMove);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_move(&self, text: &str) -> Result<AnyMove> {
        each_game!(Self, self, game => {
            game.parse_move(text).map(Into::into).map_err(|why| refuse_move(game, why))
        })
    }

    /// Plays `mv`, or says which rule it breaks.
    ///
    /// ```
    /// # use hexad::{AnyGame, ErrorKind};
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// let mv = game.parse_move("c3")?;
    /// game.play(mv)?;
    /// assert_eq!(game.play(mv).unwrap_err().kind(), ErrorKind::IllegalMove);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn play(&mut self, mv: AnyMove) -> Result<()> {
        each_game!(Self, self, game, as P => play(game, own_move::<P>(mv)?))
    }

    /// Reads a move and plays it.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::from_position("hatszog".parse()?, "5/6/7/8/9/8/7/6/5 w 125,3 26")?;
    /// assert_eq!(game.play_text("G5-E5:215")?.to_string(), "e5-g5:512");
    /// assert_eq!(game.ply(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn play_text(&mut self, text: &str) -> Result<AnyMove> {
        each_game!(Self, self, game => {
            game.play_text(text).map(Into::into).map_err(|why| refuse_move(game, why))
        })
    }

    /// Passes, if the mover can do nothing else.
    pub(crate) fn pass_if_forced(&mut self) -> bool {
        each_game!(Self, self, game, as P => P::PASS.is_some_and(|pass| game.play(pass).is_ok()))
    }

    /// How many positions two games have in common before they part, counting the start. A note
    /// on one game holds for the other if its ply is below this number.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// let mut other = game.clone();
    /// game.play_sheet("c3 c4")?;
    /// other.play_sheet("c3 a1")?;
    /// assert_eq!(game.shared_positions(&other), 2);
    /// # Ok::<(), hexad::Error>(())
    /// ```
    pub fn shared_positions(&self, other: &Self) -> usize {
        if self.start() != other.start() {
            return 0;
        }
        1 + self.history().zip(other.history()).take_while(|(one, other)| one == other).count()
    }

    /// Ends a running game without saying why. `None` is a draw.
    ///
    /// ```
    /// # use hexad::{AnyGame, Outcome, Reason};
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.declare(None)?;
    /// assert_eq!(game.outcome(), Some(Outcome::draw(Reason::Declared)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn declare(&mut self, winner: Option<Player>) -> Result<()> {
        Ok(each_game!(Self, self, game => game.declare(winner))?)
    }

    /// Ends a running game by resignation, on time or by agreement. `None` is a draw, which a
    /// resignation cannot be.
    ///
    /// ```
    /// # use hexad::{AnyGame, Declaration, Outcome, Player, Reason};
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// assert!(game.declare_by(None, Declaration::Resignation).is_err());
    /// game.declare_by(Some(Player::Black), Declaration::Resignation)?;
    /// assert_eq!(game.outcome(), Some(Outcome::win(Player::Black, Reason::Declared)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn declare_by(&mut self, winner: Option<Player>, by: Declaration) -> Result<()> {
        if (winner, by) == (None, Declaration::Resignation) {
            return Err(Error::new(ErrorKind::Argument, "a resignation needs a winner"));
        }
        Ok(each_game!(Self, self, game => game.declare_by(winner, by))?)
    }

    /// Why the result was declared, if it was and that was said.
    ///
    /// ```
    /// # use hexad::{AnyGame, Declaration};
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.declare_by(None, Declaration::Agreement)?;
    /// assert_eq!(game.declared_by(), Some(Declaration::Agreement));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn declared_by(&self) -> Option<Declaration> {
        each_game!(Self, self, game => game.declared_by())
    }

    /// Takes back the declaration if there is one, and else the last move. `None` at the start.
    ///
    /// ```
    /// # use hexad::{AnyGame, Undone};
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// let mv = game.play_text("c3")?;
    /// game.declare(None)?;
    /// assert_eq!(game.undo(), Some(Undone::Declaration));
    /// assert_eq!(game.undo(), Some(Undone::Move(mv)));
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Undone<AnyMove>> {
        each_game!(Self, self, game => game.undo().map(of_either_game))
    }

    /// Restores what was taken back last. `None` if nothing was, since the last new move or
    /// declaration.
    ///
    /// ```
    /// # use hexad::{AnyGame, Undone};
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// let mv = game.play_text("c3")?;
    /// game.undo();
    /// assert_eq!(game.redo(), Some(Undone::Move(mv)));
    /// assert_eq!(game.redo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> Option<Undone<AnyMove>> {
        each_game!(Self, self, game => game.redo().map(of_either_game))
    }

    /// Whether there is anything to undo.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// assert!(!game.can_undo());
    /// game.play_text("c3")?;
    /// assert!(game.can_undo());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_undo(&self) -> bool {
        each_game!(Self, self, game => game.can_undo())
    }

    /// Whether there is anything to redo.
    ///
    /// ```
    /// # use hexad::AnyGame;
    /// let mut game = AnyGame::new("sixmaking".parse()?, 0);
    /// game.play_text("c3")?;
    /// game.undo();
    /// assert!(game.can_redo());
    /// game.play_text("a1")?;
    /// assert!(!game.can_redo());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_redo(&self) -> bool {
        each_game!(Self, self, game => game.can_redo())
    }
}

fn of_either_game(undone: Undone<impl Into<AnyMove>>) -> Undone<AnyMove> {
    match undone {
        Undone::Move(mv) => Undone::Move(mv.into()),
        Undone::Declaration => Undone::Declaration,
    }
}

impl fmt::Display for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each_game!(Self, self, game => f.write_str(&boardcore::diagram::Diagram::of_game(game).to_text()))
    }
}

#[inline]
pub(crate) fn own_move<P: Hosted>(mv: AnyMove) -> Result<P::Move> {
    P::own_move(mv)
        .ok_or_else(|| Error::of(ErrorKind::IllegalMove, Cause::OtherGamesMove(mv)).not_a_move())
}

#[inline]
pub(crate) fn check<P: Hosted>(game: &Game<P>, mv: P::Move) -> Result<()> {
    game.check(mv).map_err(|why| refuse_move(game, MoveError::illegal(mv, why)))
}

#[inline(always)]
pub(crate) fn play<P: Hosted>(game: &mut Game<P>, mv: P::Move) -> Result<()> {
    game.play(mv).map_err(|why| refuse_move(game, MoveError::illegal(mv, why)))
}
