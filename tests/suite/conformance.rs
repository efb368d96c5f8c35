//! What every game must do under every option.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use boardcore::{Encode, Game, Notation, Player, Position, Rng, Undone, conformance};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::{seeded, walk};

trait Tested:
    Encode<Rules: Serialize + DeserializeOwned, Move: Serialize + DeserializeOwned>
    + Serialize
    + DeserializeOwned
{
    /// Every combination of the options that change play, with the others varied among them.
    fn variants() -> Vec<String>;

    /// A player's pieces on the board and off it, and how many exist.
    fn pieces(&self, player: Player) -> (usize, usize);

    /// Moves that are legal, or miss it by little.
    fn candidates(&self) -> Vec<Self::Move>;

    /// The same position, by way of its plain data and serde.
    fn through_setup(&self) -> Self;
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

impl Tested for sixmaking::Position {
    fn variants() -> Vec<String> {
        let options =
            ["points=1", "points=3,first=black", "repetitions=2", "points=6,max_plies=70"];
        [4, 5]
            .iter()
            .flat_map(|size| options.map(|more| format!("sixmaking:size={size},{more}")))
            .collect()
    }

    fn pieces(&self, player: Player) -> (usize, usize) {
        let on_board: u8 = self.towers().map(|(_, tower)| tower.count(player)).sum();
        ((on_board + self.reserve(player)).into(), self.rules().discs().into())
    }

    fn candidates(&self) -> Vec<Self::Move> {
        let squares = sixmaking::SquareSet::ALL;
        let pairs = squares.iter().flat_map(|from| squares.iter().map(move |to| (from, to)));
        let lifts = pairs
            .flat_map(|(from, to)| (0..=6).map(move |discs| Self::Move::Lift { from, to, discs }));
        lifts.chain(squares.iter().map(Self::Move::Place)).collect()
    }

    fn through_setup(&self) -> Self {
        Self::try_from(&through_json(&sixmaking::Setup::from(self))).unwrap()
    }
}

impl Tested for hatszog::Position {
    fn variants() -> Vec<String> {
        let options = [
            "order=free",
            "mode=advanced,first=white",
            "order=rolled,first=black,komi=-5",
            "mode=advanced,order=rolled",
        ];
        [4, 5, 6]
            .iter()
            .flat_map(|side| options.map(|more| format!("hatszog:side={side},{more}")))
            .collect()
    }

    fn pieces(&self, player: Player) -> (usize, usize) {
        let on_board = self.dice().filter(|(_, die)| die.owner == player).count();
        (
            on_board + self.hand(player).dice_count(),
            self.rules().mode().group_lengths().iter().sum(),
        )
    }

    /// Any order of the mover's groups, and the opponent's, anywhere on the largest board.
    fn candidates(&self) -> Vec<Self::Move> {
        use hatszog::{Axis, HexBoard, Line, Order};
        let own = self
            .hand(self.turn())
            .groups()
            .flat_map(|group| Order::Free.arrangements(group).iter().copied());
        let mut moves = vec![Self::Move::Pass];
        for dice in own.chain(self.hand(!self.turn()).groups()) {
            for (from, axis) in HexBoard::new(6)
                .unwrap()
                .hexes()
                .iter()
                .flat_map(|cell| Axis::ALL.map(|axis| (cell, axis)))
            {
                let to = from.along(axis, dice.count() as i8 - 1);
                moves.extend(to.and_then(|to| Line::new(from, to, dice).ok()).map(Self::Move::Lay));
            }
        }
        moves
    }

    fn through_setup(&self) -> Self {
        Self::try_from(&through_json(&hatszog::Setup::from(self))).unwrap()
    }
}

fn it_passes_the_public_checks<P: Tested>(rules: P::Rules, _seed: u64) {
    conformance::check::<P>(rules).unwrap();
    conformance::check_notation::<P>(rules).unwrap();
    conformance::check_symmetries::<P>(rules).unwrap();
    conformance::check_encoding::<P>(rules).unwrap();
}

fn listed_moves_are_distinct_and_exactly_those_accepted<P: Tested>(rules: P::Rules, seed: u64) {
    walk::<P>(rules, seed, |game| {
        let listed = game.legal_moves();
        let accepted: HashSet<_> =
            game.position().candidates().into_iter().filter(|&mv| game.check(mv).is_ok()).collect();
        assert_eq!(listed.len(), accepted.len(), "{game:?}");
        assert!(listed.iter().all(|mv| accepted.contains(mv)), "{game:?}");
        assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len());
        assert_eq!(listed.is_empty(), game.outcome().is_some());
    });
}

fn random_moves_are_uniform<P: Tested>(rules: P::Rules, seed: u64) {
    const EACH: usize = 40;
    let (mut rng, mut deviation, mut freedom) = (Rng::new(seed), 0.0, 0.0_f64);
    walk::<P>(rules, seed, |game| {
        let mut drawn: HashMap<_, _> =
            game.legal_moves().into_iter().take(101).map(|mv| (mv, 0.0_f64)).collect();
        if (2..=100).contains(&drawn.len()) {
            for _ in 0..EACH * drawn.len() {
                *drawn.get_mut(&game.random_move(&mut rng).unwrap()).unwrap() += 1.0;
            }
            assert!(drawn.values().all(|&times| times > 0.0));
            deviation += drawn
                .values()
                .map(|times| (times - EACH as f64).powi(2) / EACH as f64)
                .sum::<f64>();
            freedom += drawn.len() as f64 - 1.0;
        }
    });
    assert!(deviation <= freedom + 5.0 * (2.0 * freedom).sqrt(), "χ² {deviation} for {freedom}");
}

fn undo_restores_everything<P: Tested>(rules: P::Rules, seed: u64) {
    let mut snapshots = Vec::new();
    let mut game = walk::<P>(rules, seed, |game| snapshots.push(game.clone()));
    for (ply, snapshot) in snapshots.iter().enumerate() {
        assert_eq!(game.position_at(ply), Some(*snapshot.position()));
    }
    assert_eq!(game.position_at(game.ply() + 1), None);
    while let Some(snapshot) = snapshots.pop() {
        let state = |game: &Game<P>| {
            (
                *game.position(),
                game.outcome(),
                game.legal_moves(),
                game.occurrences(game.position()),
            )
        };
        assert_eq!((&game, state(&game)), (&snapshot, state(&snapshot)));
        if game.declare(None).is_ok() {
            assert!(game.legal_moves().is_empty());
            assert_eq!(game.undo(), Some(Undone::Declaration));
        }
        assert_eq!(game.undo(), snapshot.last_move().map(Undone::Move));
    }
}

fn text_and_serde_round_trip_and_equal_positions_hash_alike<P: Tested>(rules: P::Rules, seed: u64) {
    let (hasher, mut by_hash) = (RandomState::new(), HashMap::new());
    let mut game = walk::<P>(rules, seed, |game| {
        let position = game.position();
        let parsed = P::parse(rules, &position.to_string()).unwrap();
        for twin in [parsed, through_json(position), position.through_setup()] {
            assert_eq!(twin, *position);
            assert_eq!(
                (twin.stable_hash(), hasher.hash_one(twin)),
                (position.stable_hash(), hasher.hash_one(position))
            );
            assert_eq!(twin.legal_moves(), position.legal_moves());
        }
        assert_eq!(by_hash.entry(position.stable_hash()).or_insert(*position), position);
        for mv in position.legal_moves().into_iter().take(100) {
            assert_eq!(position.parse_move(&mv.to_string()).ok(), Some(mv));
            assert_eq!((P::Move::try_from(mv.into()), through_json(&mv)), (Ok(mv), mv));
        }
    });
    assert_eq!((through_json(&rules), rules.to_string().parse()), (rules, Ok(rules)));
    assert_eq!(through_json(&game), game);
    game.undo();
    game.declare(Some(Player::Black)).unwrap();
    assert_eq!(through_json(&game), game);
}

fn pieces_are_conserved<P: Tested>(rules: P::Rules, seed: u64) {
    walk::<P>(rules, seed, |game| {
        for player in Player::BOTH {
            let (found, exist) = game.position().pieces(player);
            assert_eq!(found, exist);
        }
    });
}

macro_rules! for_every_game {
    ($($property:ident: $cases:literal,)*) => {
        for_every_game!(@game towers, sixmaking::Position, $($property $cases)*);
        for_every_game!(@game dice, hatszog::Position, $($property $cases)*);
    };
    (@game $module:ident, $position:ty, $($property:ident $cases:literal)*) => {
        mod $module {
            use super::*;
            $(
                #[test]
                fn $property() {
                    proptest!(seeded($cases), |(seed: u64)| {
                        for rules in <$position>::variants() {
                            super::$property::<$position>(rules.parse().unwrap(), seed);
                        }
                    });
                }
            )*
        }
    };
}

for_every_game! {
    it_passes_the_public_checks: 1,
    listed_moves_are_distinct_and_exactly_those_accepted: 3,
    random_moves_are_uniform: 2,
    undo_restores_everything: 16,
    text_and_serde_round_trip_and_equal_positions_hash_alike: 6,
    pieces_are_conserved: 32,
}
