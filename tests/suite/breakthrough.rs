//! A game on squares that is written from the public items alone, and has no evaluation.

use std::fmt;

use boardcore::geometry::{Board, Direction, Square, SquareBoard, SquareSet};
use boardcore::{Game, HouseRules, IllegalMove, Outcome, Player, Position, Reason, Rng};
use hexad_engine::{Engine, Level, Limits, Searchable, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Breakthrough {
    board: SquareBoard,
    pawns: [SquareSet; 2],
    turn: Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Step {
    from: Square,
    to: Square,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl From<Step> for u32 {
    fn from(step: Step) -> Self {
        Self::from(step.from) << 8 | Self::from(step.to)
    }
}

impl Position for Breakthrough {
    type Rules = (SquareBoard, HouseRules);
    type Move = Step;
    type IllegalMove = IllegalMove;

    fn start((board, _): Self::Rules, _seed: u64) -> Self {
        let two_ranks = |first| board.rank(first).chain(board.rank(first + 1)).collect();
        Self { board, pawns: [two_ranks(0), two_ranks(board.ranks() - 2)], turn: Player::Black }
    }

    fn turn(&self) -> Player {
        self.turn
    }

    fn for_each_move(&self, mut visit: impl FnMut(Step)) {
        use Direction::*;
        if self.outcome().is_some() {
            return;
        }
        let own = self.pawns[self.turn];
        for way in [[NorthWest, North, NorthEast], [SouthWest, South, SouthEast]][self.turn] {
            let blocked = if way.is_diagonal() { own } else { own | self.pawns[!self.turn] };
            for to in (own.shifted(way) & self.board.squares()) - blocked {
                visit(Step { from: to.step(way.opposite()).unwrap(), to });
            }
        }
    }

    fn play_unchecked(&mut self, Step { from, to }: Step) {
        self.pawns[self.turn] ^= SquareSet::of(from).with(to);
        self.turn = !self.turn;
        self.pawns[self.turn] -= SquareSet::of(to);
    }

    fn outcome(&self) -> Option<Outcome> {
        let mover = !self.turn;
        let goal = [self.board.ranks() - 1, 0][mover];
        if self.pawns[mover].iter().any(|pawn| pawn.rank() == goal) {
            return Some(Outcome::win(mover, Reason::rule("breakthrough")));
        }
        self.pawns[self.turn].is_empty().then_some(Outcome::win(mover, Reason::NoMove))
    }
}

impl Searchable for Breakthrough {
    type Survey = ();
}

fn rules(files: u8, ranks: u8, max_plies: Option<u32>) -> (SquareBoard, HouseRules) {
    let house = HouseRules::NONE.with_max_plies(max_plies).unwrap();
    (SquareBoard::rectangle(files, ranks).unwrap(), house)
}

#[test]
fn its_move_counts_are_openspiels() {
    let vectors: serde_json::Value =
        serde_json::from_str(include_str!("../vectors/breakthrough.json")).unwrap();
    let start = Game::<Breakthrough>::new(rules(6, 6, None));
    let perft: Vec<_> = (1..=5).map(|depth| boardcore::perft(start.position(), depth)).collect();
    assert_eq!(serde_json::json!(perft), vectors["perft"]);
    for case in vectors["games"].as_array().unwrap() {
        let mut game = start.clone();
        let mut counts = Vec::new();
        for text in case["moves"].as_str().unwrap().split(' ') {
            counts.push(game.count_moves());
            game.play_text(text).unwrap();
        }
        assert_eq!(serde_json::json!(counts), case["legal"]);
        assert_eq!(game.outcome().unwrap().result_name(), case["result"]);
    }
}

#[test]
fn it_conforms_and_gets_undo_house_rules_and_playouts() {
    boardcore::conformance::check::<Breakthrough>(rules(8, 8, None)).unwrap();
    let mut game = Game::<Breakthrough>::new(rules(6, 6, Some(2)));
    game.play_text("A5a4").unwrap();
    let playout = boardcore::playout(&game, &mut Rng::new(1));
    assert_eq!((playout.plies, playout.outcome), (1, Some(Outcome::draw(Reason::MoveLimit))));
    game.undo();
    assert_eq!(game, Game::new(game.rules()));
    assert!(game.play_text("a5a3").unwrap_err().to_string().contains("not among the legal"));
}

/// 1, 0 or −1 for the mover.
fn minimax(game: &mut Game<Breakthrough>) -> i32 {
    if let Some(outcome) = game.outcome() {
        return outcome.winner.map_or(0, |winner| if winner == game.turn() { 1 } else { -1 });
    }
    let mut best = -1;
    for mv in game.legal_moves() {
        if best < 1 {
            game.play(mv).unwrap();
            best = best.max(-minimax(game));
            game.undo();
        }
    }
    best
}

#[test]
fn the_solver_and_the_search_agree_with_minimax() {
    let engine = Engine::with(1, 1).unwrap();
    let mut found = Vec::new();
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let mut game = Game::<Breakthrough>::new(rules(2, 5, (seed % 2 == 0).then_some(9)));
        while game.ply() < 4 {
            game.play(game.random_move(&mut rng).unwrap()).unwrap();
        }
        let expected = [Value::Loss, Value::Draw, Value::Win][(minimax(&mut game) + 1) as usize];
        assert_eq!(engine.solve(&game, &Limits::new()).unwrap().value, expected, "{game:?}");
        let searched = engine.search(&game, &Limits::new().nodes(3000)).unwrap().value;
        assert!([Value::Unknown, expected].contains(&searched), "{game:?}");
        found.push(expected);
    }
    assert!([Value::Loss, Value::Draw, Value::Win].iter().all(|value| found.contains(value)));
}

#[test]
fn a_higher_level_wins_even_without_an_evaluation() {
    let engine = Engine::with(1, 1).unwrap();
    let is_won_by_higher = |&seed: &u64| {
        let higher = Player::BOTH[seed as usize % 2];
        let mut game = Game::<Breakthrough>::new(rules(6, 6, None));
        while game.outcome().is_none() {
            let level = Level::new(if game.turn() == higher { 5 } else { 1 }).unwrap();
            let best = engine.search(&game, &Limits::new().level(level, seed)).unwrap().best;
            game.play(best).unwrap();
        }
        game.outcome().unwrap().winner == Some(higher)
    };
    assert!((0..10).filter(is_won_by_higher).count() >= 8);
}
