use std::fmt;

use boardcore::internal::heap_bytes;
use boardcore::{Game, MoveError, Position};

use crate::games::{Hosted, each_game};
use crate::{AnyMove, AnyRules, Error, ErrorKind, Outcome, Player, Result, Rng, Undone, memory};

/// A game of either kind. Match on it for a game's own views, such as towers and hands.
///
/// A refused call changes nothing. It displays as a text diagram.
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
    pub fn new(rules: AnyRules, seed: u64) -> Self {
        each_game!(AnyRules, rules, rules, as P => Game::<P>::from_seed(rules, seed).into())
    }

    /// A game that starts in the position written `text`.
    pub fn from_position(rules: AnyRules, text: &str) -> Result<Self> {
        each_game!(AnyRules, rules, rules, as P => Game::<P>::parse(rules, text)
            .map(Self::from)
            .map_err(|why| Error::new(ErrorKind::Position, why)))
    }

    /// As `clone`, but a want of memory is an error.
    pub fn try_clone(&self) -> Result<Self> {
        memory::ensure(self.heap_bytes()).map(|()| self.clone())
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        each_game!(Self, self, game => heap_bytes(game))
    }

    /// The rules, house rules included.
    pub fn rules(&self) -> AnyRules {
        each_game!(Self, self, game => game.rules().into())
    }

    /// The current position's notation.
    pub fn position(&self) -> String {
        each_game!(Self, self, game => game.position().to_string())
    }

    /// The notation of the position in which the game started.
    pub fn start(&self) -> String {
        each_game!(Self, self, game => game.start().to_string())
    }

    /// The notation of the position after `ply` moves, if that many were played.
    pub fn position_at(&self, ply: usize) -> Option<String> {
        each_game!(Self, self, game => game.position_at(ply).map(|position| position.to_string()))
    }

    /// The current position's hash, which is the same on every platform and in every release.
    pub fn stable_hash(&self) -> u64 {
        each_game!(Self, self, game => game.position().stable_hash())
    }

    /// Whose turn it is.
    #[inline]
    pub fn turn(&self) -> Player {
        each_game!(Self, self, game => game.turn())
    }

    /// Whose turn it was at the start.
    pub fn starter(&self) -> Player {
        each_game!(Self, self, game => game.start().turn())
    }

    /// How many moves were played.
    #[inline]
    pub fn ply(&self) -> usize {
        each_game!(Self, self, game => game.ply())
    }

    /// The moves played, oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = AnyMove> + ExactSizeIterator {
        (0..self.ply()).map(move |ply| each_game!(Self, self, game => game.moves()[ply].into()))
    }

    /// The move at the index `ply` of the history.
    pub fn move_at(&self, ply: usize) -> Option<AnyMove> {
        each_game!(Self, self, game => game.moves().get(ply).map(|&mv| mv.into()))
    }

    /// How the game ended, or `None` while it runs.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        each_game!(Self, self, game => game.outcome())
    }

    /// Calls `visit` with each legal move. A finished game has none.
    #[inline(always)]
    pub fn for_each_move(&self, mut visit: impl FnMut(AnyMove)) {
        each_game!(Self, self, game => game.for_each_move(#[inline(always)] |mv| visit(mv.into())));
    }

    /// The number of legal moves.
    #[inline]
    pub fn count_moves(&self) -> usize {
        each_game!(Self, self, game => game.count_moves())
    }

    /// The legal moves, in a new list.
    pub fn legal_moves(&self) -> Vec<AnyMove> {
        let mut moves = Vec::new();
        self.for_each_move(|mv| moves.push(mv));
        moves
    }

    /// A legal move, each as likely as any other.
    pub fn random_move(&self, rng: &mut Rng) -> Option<AnyMove> {
        each_game!(Self, self, game => game.random_move(rng).map(Into::into))
    }

    /// Says which rule `mv` breaks, if any.
    pub fn check(&self, mv: AnyMove) -> Result<()> {
        each_game!(Self, self, game, as P => check(game, own_move::<P>(mv)?))
    }

    /// Reads a legal move, as people type it.
    pub fn parse_move(&self, text: &str) -> Result<AnyMove> {
        each_game!(Self, self, game => {
            game.parse_move(text).map(Into::into).map_err(|why| Error::of_move(why, game.check_open()))
        })
    }

    /// Plays `mv`, or says which rule it breaks.
    #[inline]
    pub fn play(&mut self, mv: AnyMove) -> Result<()> {
        each_game!(Self, self, game, as P => play(game, own_move::<P>(mv)?))
    }

    /// Reads a move and plays it.
    #[inline]
    pub fn play_text(&mut self, text: &str) -> Result<AnyMove> {
        each_game!(Self, self, game => {
            make_room(game)?;
            game.play_text(text).map(Into::into).map_err(|why| Error::of_move(why, game.check_open()))
        })
    }

    /// Ends a running game by resignation, loss on time or agreement. `None` is a draw.
    pub fn declare(&mut self, winner: Option<Player>) -> Result<()> {
        Ok(each_game!(Self, self, game => game.declare(winner))?)
    }

    /// Takes back the declaration if there is one, and else the last move. `None` at the start.
    pub fn undo(&mut self) -> Option<Undone<AnyMove>> {
        each_game!(Self, self, game => Some(match game.undo()? {
            Undone::Move(mv) => Undone::Move(mv.into()),
            Undone::Declaration => Undone::Declaration,
        }))
    }
}

impl fmt::Display for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        each_game!(Self, self, game => f.write_str(&boardcore::diagram::Diagram::of_game(game).to_text()))
    }
}

#[inline]
pub(crate) fn own_move<P: Hosted>(mv: AnyMove) -> Result<P::Move> {
    P::own_move(mv).ok_or_else(|| {
        Error::new(ErrorKind::IllegalMove, format_args!("{mv} is a move of another game"))
    })
}

#[inline]
pub(crate) fn check<P: Position>(game: &Game<P>, mv: P::Move) -> Result<()> {
    game.check(mv).map_err(|why| Error::of_move(MoveError::illegal(mv, why), game.check_open()))
}

#[inline]
pub(crate) fn play<P: Position>(game: &mut Game<P>, mv: P::Move) -> Result<()> {
    make_room(game)?;
    game.play(mv).map_err(|why| Error::of_move(MoveError::illegal(mv, why), game.check_open()))
}

/// Now and then in a long game, asks for the memory that its history may grow by.
#[inline]
fn make_room<P: Position>(game: &Game<P>) -> Result<()> {
    const PLIES: usize = 1 << 12;
    if game.ply() % PLIES == PLIES - 1 { memory::probe(2 * heap_bytes(game)) } else { Ok(()) }
}
