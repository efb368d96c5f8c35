//! What the Hatszög solver takes for certain, over whole games, where minimax cannot check it.

use std::collections::HashMap;

use hatszog::boardcore::Rng;
use hatszog::future::{Future, GroupSet, Groups, Sight};
use hatszog::prelude::*;
use hatszog::{Move, Player, Position};

const VARIANTS: [&str; 6] = [
    "hatszog",
    "hatszog:mode=advanced",
    "hatszog:order=rolled",
    "hatszog:side=4",
    "hatszog:side=6",
    "hatszog:side=6,mode=advanced,order=rolled",
];

fn random_games(games: u64) -> impl Iterator<Item = Vec<Position>> {
    (0..games).map(|seed| {
        let start =
            Position::start(VARIANTS[seed as usize % VARIANTS.len()].parse().unwrap(), seed);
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

/// A position, seen as a solver sees it that has come there from the start of a game.
#[derive(Clone)]
struct Seen<'a> {
    groups: &'a Groups,
    position: Position,
    sight: Sight,
    future: Future,
}

impl<'a> Seen<'a> {
    fn at(groups: &'a Groups, position: Position) -> Self {
        let mut sight = Sight::default();
        let future = sight.look_at_root(groups, &position);
        Self { groups, position, sight, future }
    }

    fn onward(&self) -> Vec<(Move, Self)> {
        let mut onward = Vec::new();
        if self.position.outcome().is_none() {
            self.groups.for_each_step(&self.position, &self.future, |step| {
                let mut next = Self { position: after(&self.position, step.mv), ..self.clone() };
                next.future =
                    next.sight.look_after(self.groups, &self.position, &self.future, step);
                onward.push((step.mv, next));
            });
        }
        onward
    }

    fn onward_keys(&self) -> Vec<(Move, u64)> {
        self.onward().into_iter().map(|(mv, next)| (mv, next.sight.key())).collect()
    }
}

/// Calls `check` with each position of each game, and with that game's last.
fn follow_games(games: u64, mut check: impl FnMut(&Seen<'_>, &Position)) {
    for game in random_games(games) {
        let groups = Groups::new(&game[0]);
        let mut seen = Seen::at(&groups, game[0]);
        for next in &game[1..] {
            check(&seen, game.last().unwrap());
            let mut chosen = None;
            groups.for_each_step(&seen.position, &seen.future, |step| {
                chosen =
                    chosen.or(Some(step).filter(|step| after(&seen.position, step.mv) == *next));
            });
            seen.future =
                seen.sight.look_after(&groups, &seen.position, &seen.future, chosen.unwrap());
            seen.position = *next;
        }
    }
}

#[test]
fn the_solver_sees_the_moves_and_the_room_that_the_rules_give() {
    follow_games(200, |Seen { groups, position, sight, future }, _| {
        let mut moves = Vec::new();
        groups.for_each_step(position, future, |step| moves.push(step.mv));
        assert_eq!(moves, position.legal_moves(), "{position:?}");

        let mut numbers = future.held.numbers();
        position.survey_groups(|group| {
            let number = numbers.next().unwrap();
            let is_in = |set: GroupSet| set.numbers().any(|other| other == number);
            assert_eq!(is_in(future.playable), group.moves > 0, "{position:?}");
            if is_in(future.live) {
                let lines = sight.lines(number);
                assert_eq!(
                    (usize::from(groups.shape(number).length), lines.all),
                    (group.group.count(), group.spaces),
                    "{position:?}"
                );
            }
        });
    });
}

#[test]
fn dead_pips_are_never_laid() {
    let mut with_room = 0;
    follow_games(500, |Seen { groups, position, future, .. }, last| {
        let mut without_room = [0; 2];
        position.survey_groups(|it| {
            without_room[it.owner] += it.group.sum() * u32::from(it.spaces == 0)
        });
        for player in Player::BOTH {
            let dead = groups.pips(future.held - future.live, player) as u32;
            assert!(
                (without_room[player]..=last.hand(player).sum()).contains(&dead),
                "{position:?}"
            );
            with_room += usize::from(dead > without_room[player]);
        }
    });
    assert!(with_room > 250, "{with_room}");
}

#[test]
fn positions_with_one_key_go_on_alike() {
    let mut merged = 0;
    follow_games(80, |seen, _| {
        let mut first_with = HashMap::new();
        for (_, next) in seen.onward() {
            if let Some(first) = first_with.insert(next.sight.key(), next.clone()) {
                assert_eq!(next.position.legal_moves(), first.position.legal_moves());
                assert_eq!(next.onward_keys(), first.onward_keys(), "{:?}", seen.position);
                merged += 1;
            }
        }
    });
    assert!(merged > 250, "{merged}");
}
