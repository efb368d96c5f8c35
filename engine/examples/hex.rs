//! The game of Hex, and a match between two levels of the engine.
//!
//! The players place stones in turn. White wins by joining the bottom edge to the top, and Black by
//! joining the left edge to the right.

use std::error::Error;

use boardcore::geometry::{Hex, HexBoard, HexDirection, HexSet, Rhombus};
use boardcore::{Game, IllegalMove, Outcome, Player, Position, Reason};
use hexad_engine::{Engine, Level, Limits, Searchable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct HexPosition {
    board: HexSet,
    stones: [HexSet; 2],
    turn: Player,
}

impl HexPosition {
    fn empty_cells(&self) -> HexSet {
        self.board - self.stones[Player::White] - self.stones[Player::Black]
    }

    /// The two edges that a player must join.
    fn edges(&self, player: Player) -> [HexSet; 2] {
        let across = [HexDirection::NorthWest, HexDirection::East][player];
        [across, across.opposite()].map(|direction| self.board - self.board.shifted(direction))
    }

    fn has_won(&self, player: Player) -> bool {
        let [near, far] = self.edges(player);
        !(self.stones[player].joined_to(near) & far).is_empty()
    }

    /// How many more stones a player needs if the other never gets in the way.
    fn stones_needed(&self, player: Player) -> i32 {
        let [near, far] = self.edges(player);
        let mut reached = self.stones[player].joined_to(near);
        let mut needed = 0;
        while (reached & far).is_empty() {
            reached |= (near | reached.with_neighbours()) & self.empty_cells();
            reached |= self.stones[player].joined_to(reached.with_neighbours());
            needed += 1;
        }
        needed
    }
}

impl Position for HexPosition {
    type Rules = HexBoard<Rhombus>;
    type Move = Hex;
    type IllegalMove = IllegalMove;

    fn start(board: Self::Rules, _seed: u64) -> Self {
        Self { board: board.hexes(), stones: [HexSet::EMPTY; 2], turn: Player::White }
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn for_each_move(&self, visit: impl FnMut(Hex)) {
        if self.outcome().is_none() {
            self.empty_cells().iter().for_each(visit);
        }
    }

    fn play_unchecked(&mut self, cell: Hex) {
        self.stones[self.turn] |= HexSet::of(cell);
        self.turn = !self.turn;
    }

    fn outcome(&self) -> Option<Outcome> {
        let last_mover = !self.turn;
        self.has_won(last_mover).then(|| Outcome::win(last_mover, Reason::rule("connection")))
    }
}

impl Searchable for HexPosition {
    type Survey = ();

    fn evaluate(&self) -> i32 {
        100 * (self.stones_needed(!self.turn) - self.stones_needed(self.turn))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let board = HexBoard::rhombus(7).ok_or("no such board")?;
    let levels = [Level::try_from(2)?, Level::try_from(6)?];
    let engine = Engine::new();
    let mut game = Game::<HexPosition>::new(board);
    let outcome = loop {
        if let Some(outcome) = game.outcome() {
            break outcome;
        }
        let limits = Limits::new().level(levels[game.turn()], 1);
        let cell = engine.search(&game, &limits)?.best;
        print!("{cell} ");
        game.play(cell)?;
    };
    println!("\nLevel 2 had White, and level 6 had Black. {outcome}");
    Ok(())
}

#[test]
fn it_conforms() {
    for side in [1, 5, 11] {
        boardcore::conformance::check::<HexPosition>(HexBoard::rhombus(side).unwrap()).unwrap();
    }
}

#[test]
fn on_four_by_four_exactly_the_short_diagonal_wins() {
    let game = Game::<HexPosition>::new(HexBoard::rhombus(4).unwrap());
    let solution = Engine::new().solve(&game, &Limits::new().lines(16).infinite()).unwrap();
    let worth = |value| solution.lines.iter().filter(move |line| line.value == value);
    let mut wins: Vec<_> = worth(hexad_engine::Value::Win).map(|line| line.moves[0]).collect();
    wins.sort();
    assert_eq!(format!("{wins:?}"), "[a1, b2, c3, d4]");
    assert_eq!(worth(hexad_engine::Value::Loss).count(), 12);
}
