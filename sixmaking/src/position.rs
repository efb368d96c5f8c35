use alloc::vec::Vec;
use core::fmt;
use core::hash::Hasher;
use core::mem::MaybeUninit;

use boardcore::geometry::Board;
use boardcore::internal::{InSlice, InVector, with_fast_bits};
use boardcore::{
    MoveError, Notation, OnBoard, PositionError, Rng, RulesMismatch, Symmetric, hash_words,
};

use crate::piece::KING;
use crate::run_tables;
use crate::{
    IllegalMove, InvalidPosition, Move, Outcome, Player, Reason, Rules, Setup, Square, SquareBoard,
    SquareSet, SquareSymmetry, Tower,
};

/// A valid position. It displays as `BOARD TURN SCORE KO`.
///
/// Moves, the turn and the outcome come from the [`boardcore::Position`] trait, which
/// [`prelude`](crate::prelude) brings into scope.
///
/// ```
/// use sixmaking::prelude::*;
/// use sixmaking::{Player, Position, Rules, Square};
///
/// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
/// assert_eq!(position.reserve(Player::White), 14);
/// assert_eq!(position.targets(Square::A3).first(), Some(Square::D3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) heights: BySquare,
    /// As in [`Tower`]. The king's discs may not fit, so they are in `king_colours` alone.
    pub(crate) colours: BySquare,
    pub(crate) occupied: SquareSet,
    pub(crate) empty: SquareSet,
    /// The towers of one disc. Reading them from `heights` would stall on the bytes that a move wrote.
    pub(crate) pawns: SquareSet,
    pub(crate) king_colours: u32,
    /// The forbidden move's value, or 0.
    pub(crate) ko: u32,
    pub(crate) reserves: [u8; 2],
    pub(crate) scores: [u8; 2],
    pub(crate) winner: Option<Player>,
    pub(crate) turn: Player,
    pub(crate) board: SquareBoard,
    pub(crate) points: u8,
}

/// A byte for each square, padded so that a mask replaces the bounds check.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySquare(pub(crate) [u8; 32]);

impl core::ops::Index<Square> for BySquare {
    type Output = u8;

    #[inline(always)]
    fn index(&self, square: Square) -> &u8 {
        &self.0[square.index() % 32]
    }
}

impl core::ops::IndexMut<Square> for BySquare {
    #[inline(always)]
    fn index_mut(&mut self, square: Square) -> &mut u8 {
        &mut self.0[square.index() % 32]
    }
}

impl Position {
    /// The empty board.
    ///
    /// ```
    /// # use sixmaking::{Position, Rules};
    /// assert_eq!(Position::new(Rules::STANDARD).to_string(), "5/5/5/5/5 w 0-0 -");
    /// ```
    pub fn new(rules: Rules) -> Self {
        Self {
            heights: BySquare::default(),
            colours: BySquare::default(),
            occupied: SquareSet::EMPTY,
            empty: rules.board.squares(),
            pawns: SquareSet::EMPTY,
            king_colours: 0,
            ko: 0,
            reserves: [rules.discs(); 2],
            scores: [0; 2],
            winner: None,
            turn: rules.first(),
            board: rules.board,
            points: rules.points,
        }
    }

    /// The tower on `square`.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, Square};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.tower(Square::A3), Some("ww".parse()?));
    /// assert_eq!(position.tower(Square::B3), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn tower(&self, square: Square) -> Option<Tower> {
        (self.heights[square] > 0).then(|| self.tower_on(square))
    }

    /// Every tower with its square, in ascending order of square.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, Square};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// let towers: Vec<_> = position.towers().collect();
    /// assert_eq!(towers, [(Square::A3, "ww".parse()?), (Square::D3, "b".parse()?)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn towers(&self) -> impl Iterator<Item = (Square, Tower)> {
        self.occupied.iter().map(|square| (square, self.tower_on(square)))
    }

    /// The number of discs on `square`.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, Square};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!((position.height(Square::A3), position.height(Square::B3)), (2, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn height(&self, square: Square) -> u8 {
        self.heights[square]
    }

    /// The squares that hold a tower.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, Square, SquareSet};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.occupied(), SquareSet::of(Square::A3).with(Square::D3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn occupied(&self) -> SquareSet {
        self.occupied
    }

    /// The squares that hold a tower of `height` or more.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules, Square, SquareSet};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!(position.at_least(2), SquareSet::of(Square::A3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn at_least(&self, height: u8) -> SquareSet {
        let mut bits = 0;
        for (index, &its_height) in self.heights.0.iter().enumerate() {
            bits |= u32::from(its_height >= height) << index;
        }
        SquareSet::from_bits(bits) & self.occupied
    }

    /// Feeds `state` what decides the rest of a running game, for a search's table.
    ///
    /// It writes only 64-bit words, the same on every platform, and is faster than
    /// [`stable_hash`](boardcore::Position::stable_hash). Not part of the public interface.
    #[doc(hidden)]
    #[inline]
    pub fn hash_future(&self, state: &mut impl Hasher) {
        let words =
            |bytes: &BySquare, index: usize| u64::from_le_bytes(bytes.0.as_chunks().0[index]);
        // Below a king, a height has three bits and the colours five.
        let towers = |index| words(&self.heights, index) << 5 | words(&self.colours, index);
        (0..3).for_each(|index| state.write_u64(towers(index)));
        let rest =
            u32::from_le_bytes([towers(3) as u8, self.turn as u8, self.scores[0], self.scores[1]]);
        state.write_u64(u64::from(self.ko) << 32 | u64::from(rest));
    }

    /// The discs that `player` can still place.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Player, Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// assert_eq!((position.reserve(Player::White), position.reserve(Player::Black)), (14, 15));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn reserve(&self, player: Player) -> u8 {
        self.reserves[player]
    }

    /// The kings that have scored for `player`.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Player, Position, Rules};
    /// let mut position = Position::parse(Rules::SIXTH_MAKING, "5/5/wwwwb,w,3/5/5 w")?;
    /// position.play("a3-b3:5".parse()?)?; // White moves, but Black's disc is on top.
    /// assert_eq!((position.score(Player::White), position.score(Player::Black)), (0, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn score(&self, player: Player) -> u8 {
        self.scores[player]
    }

    /// The one move that the ko rule forbids.
    ///
    /// ```
    /// # use sixmaking::prelude::*;
    /// # use sixmaking::{Position, Rules};
    /// let mut position = Position::parse(Rules::STANDARD, "5/5/ww,2,b,1/5/5 w")?;
    /// position.play("a3-d3:1".parse()?)?;
    /// assert_eq!(position.ko(), Some("d3-a3:1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn ko(&self) -> Option<Move> {
        Move::try_from(self.ko).ok()
    }

    #[inline(always)]
    fn tower_on(&self, square: Square) -> Tower {
        let height = self.heights[square];
        let colours = if height < KING { self.colours[square].into() } else { self.king_colours };
        Tower { height, colours }
    }

    /// Puts `tower` on an empty square.
    #[inline(always)]
    pub(crate) fn put(&mut self, square: Square, tower: Tower) {
        self.heights[square] = tower.height;
        if tower.height < KING {
            self.colours[square] = tower.colours as u8;
        } else {
            self.king_colours = tower.colours;
        }
        self.occupied |= SquareSet::of(square);
        self.empty -= SquareSet::of(square);
        self.pawns |= if tower.height == 1 { SquareSet::of(square) } else { SquareSet::EMPTY };
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({}, {self})", self.rules())
    }
}

impl boardcore::Position for Position {
    type Rules = Rules;
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn start(rules: Rules, _seed: u64) -> Self {
        Self::new(rules)
    }

    fn check_rules(&self, rules: Rules) -> Result<(), RulesMismatch> {
        RulesMismatch::check(self.rules(), rules)
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError<IllegalMove>> {
        self.read_move(text)
    }

    #[inline]
    fn turn(&self) -> Player {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        match self.winner {
            Some(winner) => Some(Outcome::win(winner, crate::KING)),
            None if self.can_move() => None,
            None => Some(Outcome::win(!self.turn, Reason::NoMove)),
        }
    }

    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Move)) {
        self.generate(visit);
    }

    #[inline]
    fn legal_moves_into(&self, moves: &mut Vec<Move>) {
        with_fast_bits(
            #[inline(always)]
            || self.list(&run_tables::MOVES, &mut InVector::new(moves)),
        );
    }

    #[inline(always)]
    fn write_move_values(&self, room: &mut [MaybeUninit<u32>]) -> usize {
        InSlice::fill(
            room,
            #[inline(always)]
            |runs| self.list(&run_tables::VALUES, runs),
        )
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.count()
    }

    fn nth_move(&self, index: usize) -> Option<Move> {
        self.nth(index)
    }

    #[inline(always)]
    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        self.random(rng)
    }

    #[inline(always)]
    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.allows(mv) { Ok(()) } else { Err(self.objection(mv)) }
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        self.apply(mv);
    }

    /// [`hash_words`] of: the bytes `1, size, points, turn, White's score, Black's score` from
    /// the lowest up; the ko move's value or 0; then for each tower in ascending order of square,
    /// `square | height << 8 | Black's bits << 16`.
    fn stable_hash(&self) -> u64 {
        let [white, black] = self.scores;
        let head = [1, self.board.size(), self.points, self.turn as u8, white, black, 0, 0];
        let towers = self.towers().map(|(square, tower)| {
            square.index() as u64 | u64::from(tower.height) << 8 | u64::from(tower.colours) << 16
        });
        hash_words([u64::from_le_bytes(head), self.ko.into()].into_iter().chain(towers))
    }
}

impl Notation for Position {
    type InvalidPosition = InvalidPosition;

    fn parse(rules: Rules, text: &str) -> Result<Self, PositionError<InvalidPosition>> {
        Self::try_from(&Setup::parse(rules, text)?).map_err(PositionError::Invalid)
    }

    #[inline]
    fn rules(&self) -> Rules {
        Rules::plain(self.board, self.points)
    }
}

impl OnBoard for Position {
    type Board = SquareBoard;

    #[inline]
    fn board(&self) -> SquareBoard {
        self.board
    }
}

impl Symmetric for Position {
    fn transformed(&self, symmetry: SquareSymmetry) -> Self {
        let ko = self.ko().and_then(|ko| self.transform_move(ko, symmetry));
        let mut image = Self {
            ko: ko.map_or(0, u32::from),
            reserves: self.reserves,
            scores: self.scores,
            winner: self.winner,
            turn: self.turn,
            ..Self::new(Rules::plain(self.board, self.points))
        };
        for (square, tower) in self.towers() {
            image.put(self.board.transform(square, symmetry).unwrap_or(square), tower);
        }
        image
    }

    fn transform_move(&self, mv: Move, symmetry: SquareSymmetry) -> Option<Move> {
        mv.transformed(self.board, symmetry)
    }
}
