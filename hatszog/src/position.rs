use alloc::vec::Vec;
use core::fmt;
use core::mem::MaybeUninit;

use boardcore::geometry::Board;
use boardcore::internal::{InSlice, InVector, with_fast_bits};
use boardcore::{
    MoveError, NamedRules as _, Notation, OnBoard, PositionError, Rng, RulesMismatch, Symmetric,
    hash_words,
};

use crate::layout::{Layout, Place, WORDS};
use crate::room::Room;
use crate::{
    Deal, Die, Face, Hand, Hex, HexBoard, HexSet, HexSymmetry, IllegalMove, InvalidPosition, Move,
    Outcome, Player, Rules, Setup,
};

/// A valid position. It displays as `BOARD TURN WHITE BLACK PASSES`.
///
/// Moves, the turn and the outcome come from the [`boardcore::Position`] trait, which
/// [`prelude`](crate::prelude) brings into scope.
///
/// ```
/// use hatszog::prelude::*;
/// use hatszog::{Face, Position, Rules};
///
/// let position = Position::parse(Rules::STANDARD, "5/6/7/8/4,w6,4/8/7/6/5 b 1 16")?;
/// assert_eq!(position.cells_taking(Face::new(1).unwrap()).len(), 61 - 7);
/// assert_eq!(position.count_moves(), 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) room: Room,
    /// Four bits for each cell by its number: the face, plus 8 for Black's die.
    pub(crate) cells: [u8; 48],
    pub(crate) dice_laid: bool,
    pub(crate) hands: [Hand; 2],
    pub(crate) rules: Rules,
    pub(crate) turn: Player,
    pub(crate) passes: u8,
}

impl Position {
    pub(crate) fn empty(rules: Rules, hands: [Hand; 2], turn: Player) -> Self {
        let layout = Layout::of(rules.board());
        let room = Room::new(layout, rules.marker().and_then(|marker| layout.place(marker)));
        let rules = rules.of_position();
        Self { room, cells: [0; 48], dice_laid: false, hands, rules, turn, passes: 0 }
    }

    #[inline(always)]
    pub(crate) fn code(&self, cell_number: usize) -> u8 {
        self.cells[cell_number / 2] >> (cell_number % 2 * 4) & 0xf
    }

    /// The die on `cell`.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/6/7/8/4,w6,4/8/7/6/5 b 1 16")?;
    /// assert_eq!(position.die("e5".parse()?), Some("w6".parse()?));
    /// assert_eq!(position.die("a1".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn die(&self, cell: Hex) -> Option<Die> {
        let code = self.code(self.layout().place(cell)?.number.into());
        let owner = if code & 8 == 0 { Player::White } else { Player::Black };
        Some(Die { owner, face: Face::new(code & 7)? })
    }

    /// Every die on the board with its cell, in ascending order of cell.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/6/7/8/4,w6,4/8/7/6/5 b 1 16")?;
    /// let dice: Vec<_> = position.dice().collect();
    /// assert_eq!(dice, [("e5".parse()?, "w6".parse()?)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn dice(&self) -> impl Iterator<Item = (Hex, Die)> {
        self.rules.board().cells().filter_map(|cell| Some((cell, self.die(cell)?)))
    }

    /// The cells that hold a die.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{HexSet, Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/6/7/8/4,w6,4/8/7/6/5 b 1 16")?;
    /// assert_eq!(position.occupied(), HexSet::of("e5".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn occupied(&self) -> HexSet {
        self.dice().map(|(cell, _)| cell).collect()
    }

    /// The empty cells that take `face`: they touch no die, or only dice that show it.
    ///
    /// An empty cell that touches two numbers takes no die for the rest of the game.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Face, Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/6/7/8/4,w6,4/8/7/6/5 b 1 16")?;
    /// let beside_the_six = "f5".parse()?;
    /// assert!(position.cells_taking(Face::new(6).unwrap()).contains(beside_the_six));
    /// assert!(!position.cells_taking(Face::new(1).unwrap()).contains(beside_the_six));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells_taking(&self, face: Face) -> HexSet {
        let taking = self.room.taking::<WORDS>(face);
        let takes = |place: &Place| (0..WORDS).any(|word| place.own[word] & taking[word] != 0);
        self.rules
            .board()
            .cells()
            .filter(|&cell| self.layout().place(cell).is_some_and(takes))
            .collect()
    }

    /// The groups that `player` has not laid.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Player, Position, Rules};
    /// let position = Position::parse(Rules::STANDARD, "5/6/7/8/4,w6,4/8/7/6/5 b 1 16")?;
    /// assert_eq!(position.hand(Player::Black).to_string(), "16");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn hand(&self, player: Player) -> Hand {
        self.hands[player]
    }

    /// The sum of `player`'s hand with any komi. The lower total wins at the end.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Player, Position};
    /// let position = Position::parse("hatszog:komi=3".parse()?, "5/6/7/8/4,w6,4/8/7/6/5 b 1 16")?;
    /// assert_eq!(Player::BOTH.map(|player| position.hand_total(player)), [4, 7]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn hand_total(&self, player: Player) -> i32 {
        let komi = if player == Player::White { self.rules.komi() } else { 0 };
        self.hands[player].sum() as i32 + i32::from(komi)
    }

    /// The passes just made: 0, 1, or 2 when the game is over.
    ///
    /// ```
    /// # use hatszog::prelude::*;
    /// # use hatszog::{Move, Position, Rules};
    /// let mut position = Position::parse(Rules::STANDARD, "5/6/7/8/4,w6,4/8/7/6/5 w 1 16")?;
    /// position.play(Move::Pass)?;
    /// assert_eq!(position.passes(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn passes(&self) -> u8 {
        self.passes
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({}, {self})", self.rules)
    }
}

impl boardcore::Position for Position {
    type Rules = Rules;
    type Move = Move;
    type IllegalMove = IllegalMove;

    const IS_DEALT: bool = true;

    fn start(rules: Rules, seed: u64) -> Self {
        Deal::new(rules, seed).position()
    }

    fn check_rules(&self, rules: Rules) -> Result<(), RulesMismatch> {
        RulesMismatch::check(self.rules(), rules)
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError<IllegalMove>> {
        let mv = text.parse()?;
        self.check(mv).map(|()| mv).map_err(|why| MoveError::illegal(mv, why))
    }

    #[inline]
    fn turn(&self) -> Player {
        self.turn
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let totals = || Player::BOTH.map(|player| self.hand_total(player));
        self.is_over().then(|| crate::hand::judge(self.hands, totals()))
    }

    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Move)) {
        self.generate(visit);
    }

    #[inline]
    fn legal_moves_into(&self, moves: &mut Vec<Move>) {
        with_fast_bits(
            #[inline(always)]
            || self.list(|mv| mv, &mut InVector::new(moves)),
        );
    }

    #[inline(always)]
    fn write_move_values(&self, room: &mut [MaybeUninit<u32>]) -> usize {
        InSlice::fill(
            room,
            #[inline(always)]
            |runs| self.list(|mv| MaybeUninit::new(mv.into()), runs),
        )
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.count()
    }

    fn nth_move(&self, index: usize) -> Option<Move> {
        self.pick(|_| index)
    }

    #[inline(always)]
    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        self.pick(|count| rng.below(count))
    }

    #[inline(always)]
    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.allows(mv) { Ok(()) } else { Err(self.objection(mv)) }
    }

    #[inline]
    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        with_fast_bits(
            #[inline(always)]
            || {
                self.check(mv)?;
                self.apply(mv);
                Ok(())
            },
        )
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        self.apply(mv);
    }

    /// [`hash_words`] of eleven words. The first holds the bytes `2, side, mode, order, turn,
    /// passes, komi`, from the lowest up. Six hold the cells by number, four bits each from the lowest
    /// up: the face, plus 8 for Black. Two hold each hand, the low half first, White's first:
    /// 12 bits a group from the lowest up, its faces read as an octal number.
    fn stable_hash(&self) -> u64 {
        let (side, mode, order) =
            (self.rules.board().side(), self.rules.mode(), self.rules.order());
        let head = [
            2,
            side,
            mode as u8,
            order as u8,
            self.turn as u8,
            self.passes,
            self.rules.komi() as u8,
            0,
        ];
        let cells = self.cells.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        let hands = self.hands.into_iter().flat_map(|hand| [hand.0 as u64, (hand.0 >> 64) as u64]);
        hash_words([u64::from_le_bytes(head)].into_iter().chain(cells).chain(hands))
    }
}

impl Notation for Position {
    type InvalidPosition = InvalidPosition;

    fn parse(rules: Rules, text: &str) -> Result<Self, PositionError<InvalidPosition>> {
        Self::try_from(&Setup::parse(rules, text)?).map_err(PositionError::Invalid)
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }
}

impl OnBoard for Position {
    type Board = HexBoard;

    #[inline]
    fn board(&self) -> HexBoard {
        self.rules.board()
    }
}

impl Symmetric for Position {
    fn transformed(&self, symmetry: HexSymmetry) -> Self {
        let mut image =
            Self { passes: self.passes, ..Self::empty(self.rules, self.hands, self.turn) };
        for (cell, die) in self.dice() {
            image.put(self.rules.board().transform(cell, symmetry).unwrap_or(cell), die);
        }
        image
    }

    fn transform_move(&self, mv: Move, symmetry: HexSymmetry) -> Option<Move> {
        match mv {
            Move::Lay(line) => line.transformed(self.rules.board(), symmetry).map(Move::Lay),
            Move::Pass => Some(Move::Pass),
        }
    }
}
