//! The conformance checks find a fault of each kind in a game that is otherwise right.

use std::fmt;

use boardcore::conformance::{self, Promise, Violation};
use boardcore::{
    Encode, Game, MoveError, Notation, OnBoard, Outcome, Player, Position, PositionError, Rng,
    Symmetric,
};
use sixmaking::{IllegalMove, InvalidPosition, Move, Rules, Square, SquareBoard, SquareSymmetry};

/// Six MaKING, except that it breaks the promise with this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Faulty<const BROKEN: u8>(sixmaking::Position);

impl<const BROKEN: u8> Faulty<BROKEN> {
    fn breaks(promise: Promise) -> bool {
        promise as u8 == BROKEN
    }

    /// Most faults wait for a tower of three, so that the checks must play to find them.
    fn now_breaks(&self, promise: Promise) -> bool {
        Self::breaks(promise) && !self.0.at_least(3).is_empty()
    }
}

impl<const BROKEN: u8> Position for Faulty<BROKEN> {
    type Rules = Rules;
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn start(rules: Rules, seed: u64) -> Self {
        let is_secretly_dealt = Self::breaks(Promise::Start) && seed % 2 == 1;
        let first = if is_secretly_dealt { Player::Black } else { Player::White };
        Self(sixmaking::Position::new(rules.with_first(first)))
    }

    fn turn(&self) -> Player {
        if self.now_breaks(Promise::Turns) { Player::White } else { self.0.turn() }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome().filter(|_| !Self::breaks(Promise::Ending))
    }

    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        self.0.for_each_move(&mut visit);
        if self.now_breaks(Promise::DistinctMoves) {
            self.0.nth_move(0).into_iter().for_each(visit);
        }
    }

    fn play_unchecked(&mut self, mv: Move) {
        self.0.play_unchecked(mv);
    }

    fn count_moves(&self) -> usize {
        self.0.count_moves() + usize::from(self.now_breaks(Promise::Listing))
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match self.0.check(mv) {
            Err(IllegalMove::Blocked(_)) if Self::breaks(Promise::Checking) => Ok(()),
            verdict => verdict,
        }
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        let is_biased = self.now_breaks(Promise::Randomness) && rng.below(4) == 0;
        if is_biased { self.0.nth_move(0) } else { self.0.random_move(rng) }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError<IllegalMove>> {
        self.0.parse_move(text)
    }

    fn stable_hash(&self) -> u64 {
        match self.now_breaks(Promise::Equality) {
            true => self.0.occupied().bits().into(),
            false => self.0.stable_hash(),
        }
    }
}

impl<const BROKEN: u8> fmt::Display for Faulty<BROKEN> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.to_string();
        let (without_ko, _) = text.rsplit_once(' ').unwrap();
        f.write_str(if Self::breaks(Promise::Notation) { without_ko } else { &text })
    }
}

impl<const BROKEN: u8> Notation for Faulty<BROKEN> {
    type InvalidPosition = InvalidPosition;

    fn parse(rules: Rules, text: &str) -> Result<Self, PositionError<InvalidPosition>> {
        sixmaking::Position::parse(rules, text).map(Self)
    }

    fn rules(&self) -> Rules {
        self.0.rules()
    }
}

impl<const BROKEN: u8> OnBoard for Faulty<BROKEN> {
    type Board = SquareBoard;

    fn board(&self) -> SquareBoard {
        self.0.board()
    }
}

impl<const BROKEN: u8> Symmetric for Faulty<BROKEN> {
    fn transformed(&self, symmetry: SquareSymmetry) -> Self {
        Self(self.0.transformed(symmetry))
    }

    fn transform_move(&self, mv: Move, symmetry: SquareSymmetry) -> Option<Move> {
        let is_backwards = self.now_breaks(Promise::Symmetry);
        self.0.transform_move(mv, if is_backwards { symmetry.inverse() } else { symmetry })
    }
}

impl<const BROKEN: u8> Encode for Faulty<BROKEN> {
    fn action_count(rules: Rules) -> usize {
        sixmaking::Position::action_count(rules)
    }

    fn for_each_action(&self, visit: impl FnMut(usize)) {
        self.0.for_each_action(visit);
    }

    fn action_of(&self, mv: Move) -> Option<usize> {
        let is_lost = self.now_breaks(Promise::Encoding) && mv == Move::Place(Square::E5);
        self.0.action_of(mv).filter(|_| !is_lost)
    }

    fn move_of(&self, action: usize) -> Option<Move> {
        self.0.move_of(action)
    }

    fn action_map(rules: Rules, symmetry: SquareSymmetry) -> Vec<usize> {
        sixmaking::Position::action_map(rules, symmetry)
    }

    fn channels(_: Rules) -> usize {
        0
    }

    fn observe(_: &Game<Self>, _: &mut [u8]) {}
}

fn check_all<P: Encode<Rules = Rules>>() -> Result<(), Violation> {
    conformance::check::<P>(Rules::STANDARD)?;
    conformance::check_notation::<P>(Rules::STANDARD)?;
    conformance::check_symmetries::<P>(Rules::STANDARD)?;
    conformance::check_encoding::<P>(Rules::STANDARD)
}

#[test]
fn each_planted_fault_is_found_and_named() {
    macro_rules! assert_found {
        ($($promise:ident)*) => {$(
            let found = check_all::<Faulty<{ Promise::$promise as u8 }>>().map_err(|it| it.promise);
            assert_eq!(found, Err(Promise::$promise));
        )*};
    }
    assert_eq!(check_all::<Faulty<{ u8::MAX }>>(), Ok(()));
    assert_found!(Start Ending DistinctMoves Listing Checking Randomness Turns Equality);
    assert_found!(Notation Symmetry Encoding);
}
