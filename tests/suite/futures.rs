//! What the Hatszög solver takes for certain, over whole games, where minimax cannot check it.

use std::cmp::Reverse;
use std::collections::HashMap;

use hatszog::boardcore::Rng;
use hatszog::future::{Future, Groups, Sight};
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
                let mv = self.groups.move_of(&self.position, step);
                let mut next = Self { position: after(&self.position, mv), ..self.clone() };
                next.future =
                    next.sight.look_after(self.groups, &self.position, &self.future, step);
                onward.push((mv, next));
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
                if after(&seen.position, groups.move_of(&seen.position, step)) == *next {
                    chosen = Some(step);
                }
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
        groups.for_each_step(position, future, |step| moves.push(groups.move_of(position, step)));
        let mut legal = position.legal_moves();
        for moves in [&mut moves, &mut legal] {
            moves.sort_by_key(|&mv| u32::from(mv));
        }
        assert_eq!(moves, legal, "{position:?}");

        let mut surveyed = Vec::new();
        position.survey_groups(|group| surveyed.push(group));
        // In the order of the solver's numbers.
        surveyed.sort_by_key(|it| (it.owner as u8, Reverse((it.group.count(), it.group.sum()))));
        let by_number: HashMap<_, _> = future.held.numbers().zip(surveyed).collect();
        for (number, group) in &by_number {
            let is_playable = future.playable.numbers().any(|other| other == *number);
            assert_eq!(is_playable, group.moves > 0, "{position:?}");
        }
        sight.for_each_group(future.live, |number, lines| {
            let group = &by_number[&number];
            assert_eq!(usize::from(groups.shape(number).length), group.group.count());
            assert_eq!(lines.all, group.spaces, "{position:?}");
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
