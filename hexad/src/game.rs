use std::fmt;

use boardcore::internal::heap_bytes;
use boardcore::{Game, MoveError, Position};

use crate::games::{Hosted, each_game, refuse_move, refuse_position};
use crate::{
    AnyMove, AnyRules, Cause, Declaration, Error, ErrorKind, Outcome, Player, Result, Rng, Undone,
    memory,
};

/// A game of either kind. Its cells go by number.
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
            .map_err(|why| refuse_position::<P>(rules, why)))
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
            game.parse_move(text).map(Into::into).map_err(|why| refuse_move(game, why, game.position().typed_cells(text)))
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
            game.play_text(text).map(Into::into).map_err(|why| refuse_move(game, why, game.position().typed_cells(text)))
        })
    }

    /// Ends a running game without saying why. `None` is a draw.
    pub fn declare(&mut self, winner: Option<Player>) -> Result<()> {
        Ok(each_game!(Self, self, game => game.declare(winner))?)
    }

    /// Ends a running game by resignation, on time or by agreement. `None` is a draw.
    pub fn declare_by(&mut self, winner: Option<Player>, by: Declaration) -> Result<()> {
        if (winner, by) == (None, Declaration::Resignation) {
            return Err(Error::new(ErrorKind::Argument, "a resignation needs a winner"));
        }
        Ok(each_game!(Self, self, game => game.declare_by(winner, by))?)
    }

    /// Why the result was declared, if it was and that was said.
    pub fn declared_by(&self) -> Option<Declaration> {
        each_game!(Self, self, game => game.declared_by())
    }

    /// Takes back the declaration if there is one, and else the last move. `None` at the start.
    pub fn undo(&mut self) -> Option<Undone<AnyMove>> {
        each_game!(Self, self, game => game.undo().map(of_either_game))
    }

    /// Restores what was taken back last. `None` if nothing was, since the last new move or
    /// declaration.
    pub fn redo(&mut self) -> Option<Undone<AnyMove>> {
        each_game!(Self, self, game => game.redo().map(of_either_game))
    }

    /// As [`undo`](Self::undo), but having nothing to undo is an error.
    pub fn try_undo(&mut self) -> Result<Undone<AnyMove>> {
        self.undo()
            .ok_or_else(|| Error::new(ErrorKind::NothingToUndo, "there is no move to take back"))
    }

    /// As [`redo`](Self::redo), but having nothing to redo is an error.
    pub fn try_redo(&mut self) -> Result<Undone<AnyMove>> {
        each_game!(Self, self, game => make_room(game))?;
        self.redo().ok_or_else(|| Error::new(ErrorKind::NothingToRedo, "there is no move to redo"))
    }

    /// Whether there is anything to undo.
    pub fn can_undo(&self) -> bool {
        each_game!(Self, self, game => game.can_undo())
    }

    /// Whether there is anything to redo.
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
    game.check(mv).map_err(|why| refuse_move(game, MoveError::illegal(mv, why), P::cells_of(mv)))
}

#[inline]
pub(crate) fn play<P: Hosted>(game: &mut Game<P>, mv: P::Move) -> Result<()> {
    make_room(game)?;
    game.play(mv).map_err(|why| refuse_move(game, MoveError::illegal(mv, why), P::cells_of(mv)))
}

/// Now and then in a long game, asks for the memory that its history may grow by.
#[inline]
fn make_room<P: Position>(game: &Game<P>) -> Result<()> {
    const PLIES: usize = 1 << 12;
    if game.ply() % PLIES == PLIES - 1 { memory::probe(2 * heap_bytes(game)) } else { Ok(()) }
}
