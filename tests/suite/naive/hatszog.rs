use std::collections::{BTreeMap, BTreeSet};

use hexad::Player;

use super::{Place, name, write_board};
use crate::support::{random_game, sorted_text};

const STEPS: [Place; 6] = [(1, 0), (0, 1), (1, 1), (-1, 0), (0, -1), (-1, -1)];

#[derive(Clone)]
struct Naive {
    side: i32,
    is_advanced: bool,
    is_rolled: bool,
    /// The owner's letter and the digit.
    board: BTreeMap<Place, (char, char)>,
    hands: [Vec<String>; 2],
    turn: usize,
    passes: u32,
}

/// The group's index in the hand, and each cell with its digit.
type Laying = (usize, Vec<(Place, char)>);

fn permutations(dice: &str) -> BTreeSet<String> {
    if dice.len() == 1 {
        return [dice.into()].into();
    }
    let starting_with = |index: usize| {
        let rest = permutations(&format!("{}{}", &dice[..index], &dice[index + 1..]));
        rest.into_iter().map(move |rest| format!("{}{rest}", &dice[index..=index]))
    };
    (0..dice.len()).flat_map(starting_with).collect()
}

impl Naive {
    fn cells(&self) -> impl Iterator<Item = Place> {
        (0..11)
            .flat_map(|rank| (0..11).map(move |file| (file, rank)))
            .filter(|&cell| self.is_on_board(cell))
    }

    fn is_on_board(&self, (file, rank): Place) -> bool {
        file.min(rank) >= 0 && file.max(rank) < 2 * self.side - 1 && (file - rank).abs() < self.side
    }

    /// With `anywhere`, the line need not touch a die or cover the centre.
    fn is_legal(&self, line: &[(Place, char)], anywhere: bool) -> bool {
        let centre = (self.side - 1, self.side - 1);
        let mut touches = anywhere;
        for &(cell, digit) in line {
            if !self.is_on_board(cell)
                || self.board.contains_key(&cell)
                || self.is_advanced && cell == centre
            {
                return false;
            }
            for (_, other) in
                STEPS.iter().filter_map(|step| self.board.get(&(cell.0 + step.0, cell.1 + step.1)))
            {
                if *other != digit {
                    return false;
                }
                touches = true;
            }
        }
        touches
            || self.board.is_empty()
                && (self.is_advanced || line.iter().any(|&(cell, _)| cell == centre))
    }

    fn moves(&self, anywhere: bool) -> BTreeMap<String, Option<Laying>> {
        let (mut moves, mut line) = (BTreeMap::new(), Vec::new());
        for (index, group) in self.hands[self.turn].iter().enumerate() {
            let orders = if self.is_rolled {
                [group.clone(), group.chars().rev().collect()].into()
            } else {
                permutations(group)
            };
            for (first, step) in
                self.cells().flat_map(|cell| STEPS[..3].iter().map(move |step| (cell, step)))
            {
                for dice in &orders {
                    line.clear();
                    line.extend(
                        (0..)
                            .map(|n| (first.0 + n * step.0, first.1 + n * step.1))
                            .zip(dice.chars()),
                    );
                    if self.is_legal(&line, anywhere) {
                        let last = if line.len() > 1 {
                            format!("-{}", name(line[line.len() - 1].0))
                        } else {
                            String::new()
                        };
                        moves.insert(
                            format!("{}{last}:{dice}", name(first)),
                            Some((index, line.clone())),
                        );
                    }
                }
            }
        }
        if moves.is_empty() && self.passes < 2 {
            moves.insert("pass".into(), None);
        }
        moves
    }

    fn group_states(&self, player: usize) -> Vec<&'static str> {
        let state = |group: &String| {
            let alone = Self { hands: [vec![group.clone()], Vec::new()], turn: 0, ..self.clone() };
            let fits = |anywhere| alone.moves(anywhere).values().any(Option::is_some);
            if fits(false) {
                "playable"
            } else if fits(true) {
                "waiting"
            } else {
                "dead"
            }
        };
        self.hands[player].iter().map(state).collect()
    }

    fn play(&mut self, laying: Option<Laying>) {
        self.passes = if laying.is_some() { 0 } else { self.passes + 1 };
        if let Some((index, line)) = laying {
            self.hands[self.turn].remove(index);
            self.board.extend(
                line.into_iter().map(|(cell, digit)| (cell, (['w', 'b'][self.turn], digit))),
            );
        }
        self.turn = 1 - self.turn;
    }

    fn text(&self) -> String {
        let die = |cell| {
            self.board.get(&cell).map_or(String::new(), |(owner, digit)| format!("{owner}{digit}"))
        };
        let ranks = (0..2 * self.side - 1)
            .rev()
            .map(|rank| self.cells().filter(|cell| cell.1 == rank).map(die).collect());
        let [white, black] = self
            .hands
            .clone()
            .map(|hand| if hand.is_empty() { "-".into() } else { hand.join(",") });
        format!("{} {} {white} {black} {}", write_board(ranks), ['w', 'b'][self.turn], self.passes)
    }

    fn outcome(&self, komi: i32) -> String {
        let [white, black] = self.hands.clone().map(|hand| hand.concat());
        let measures = |own: &str, other: &str| {
            let unique = own.bytes().filter(|digit| !other.as_bytes().contains(digit)).min();
            [
                own.bytes().map(|digit| i32::from(digit - b'0')).sum(),
                own.len() as i32,
                unique.unwrap_or(u8::MAX).into(),
            ]
        };
        let (mut white, black) = (measures(&white, &black), measures(&black, &white));
        white[0] += komi;
        let first_difference = (0..3).find(|&index| white[index] != black[index]);
        first_difference.map_or("Draw (equal)".into(), |index| {
            format!(
                "{} wins ({})",
                if white[index] < black[index] { "White" } else { "Black" },
                ["sum", "dice", "unique"][index]
            )
        })
    }
}

#[test]
fn agrees_with_the_library_over_random_games() {
    let mut endings = BTreeSet::new();
    for seed in 0..2004 {
        let (side, is_advanced, is_rolled) = (4 + seed as i32 % 3, seed & 1 == 1, seed & 2 == 2);
        let (mode, order) = (
            ["standard", "advanced"][usize::from(is_advanced)],
            ["free", "rolled"][usize::from(is_rolled)],
        );
        let komi = [0, 0, 0, -4, 7][seed as usize % 5];
        let rules = format!("hatszog:side={side},mode={mode},order={order},komi={komi}");
        let mut game = random_game(&rules, seed, 0);
        let fields: Vec<String> = game.position().split(' ').map(Into::into).collect();
        let hands = [2, 3].map(|field| fields[field].split(',').map(Into::into).collect());
        let turn = usize::from(fields[1] == "b");
        let mut naive =
            Naive { side, is_advanced, is_rolled, board: BTreeMap::new(), hands, turn, passes: 0 };

        // A group that is dead must stay in its hand, and stay dead.
        let mut dead = [Vec::new(), Vec::new()];
        for mv in random_game(&rules, seed, usize::MAX).history() {
            let mut moves = naive.moves(false);
            assert_eq!(sorted_text(game.legal_moves()), sorted_text(moves.keys()), "{game}");
            naive.play(moves.remove(&mv.to_string()).unwrap());
            game.play(mv).unwrap();
            assert_eq!(game.position(), naive.text());
            for player in Player::BOTH {
                let states = game.group_states(player).unwrap();
                let groups = game.hand(player).unwrap().groups().zip(&states);
                let now: Vec<_> =
                    groups.filter(|it| it.1.name() == "dead").map(|it| it.0).collect();
                assert!(dead[player].iter().all(|group| now.contains(group)), "{game}");
                dead[player] = now;
                if seed % 17 == 0 {
                    let names: Vec<_> = states.iter().map(|state| state.name()).collect();
                    assert_eq!(names, naive.group_states(player as usize), "{game}");
                }
            }
        }
        assert!(naive.moves(false).is_empty());
        assert_eq!(game.outcome().unwrap().to_string(), naive.outcome(komi));
        endings.insert(game.outcome().unwrap().reason);
    }
    assert_eq!(endings.len(), 4, "every tie-break was met");
}
