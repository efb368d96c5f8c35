//! What the Hatszög solver takes for certain, over whole games, where minimax cannot check it.

use std::collections::HashMap;

use hatszog::boardcore::Rng;
use hatszog::prelude::*;
use hatszog::{Move, Player, Position};
use hexad_tests::claims::VARIANTS;

fn random_games(games: u64) -> impl Iterator<Item = Vec<Position>> {
    (0..games).map(|seed| {
        let start = Position::start(VARIANTS[3 + seed as usize % 4].parse().unwrap(), seed);
        let mut rng = Rng::new(seed);
        std::iter::successors(Some(start), |now| Some(after(now, now.random_move(&mut rng)?)))
            .collect()
    })
}

fn after(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.play(mv).unwrap();
    next
}

/// Each move, with the key that it leads to.
fn onward(position: &Position) -> Vec<(Move, u64)> {
    let key = |mv| after(position, mv).future(|_| {}).key;
    position.legal_moves().into_iter().map(|mv| (mv, key(mv))).collect()
}

#[test]
fn dead_pips_are_never_laid() {
    let mut with_room = 0;
    for game in random_games(2_000) {
        for position in &game {
            let mut without_room = [0; 2];
            let future = position
                .future(|it| without_room[it.owner] += it.group.sum() * u32::from(it.spaces == 0));
            for player in Player::BOTH {
                assert!(
                    future.dead[player] <= game.last().unwrap().hand(player).sum(),
                    "{position:?}"
                );
                with_room += usize::from(future.dead[player] > without_room[player]);
            }
        }
    }
    assert!(with_room > 1_000, "{with_room}");
}

#[test]
fn positions_with_one_key_go_on_alike() {
    let mut merged = 0;
    for position in random_games(80).flatten() {
        let mut first_with = HashMap::new();
        for (mv, key) in onward(&position) {
            let first = *first_with.entry(key).or_insert(mv);
            if first != mv {
                assert_eq!(
                    onward(&after(&position, mv)),
                    onward(&after(&position, first)),
                    "{position:?}"
                );
                merged += 1;
            }
        }
    }
    assert!(merged > 250, "{merged}");
}
