use std::collections::BTreeMap;

use hexad::{AnyGame, Player};

use super::{Place, name, write_board};
use crate::support::{random_game, sorted_text};

type Board = BTreeMap<Place, String>;

#[derive(Clone)]
struct Naive {
    size: i32,
    points: u32,
    board: Board,
    /// As it stood before the opponent's last move.
    previous: Option<Board>,
    turn: usize,
    scores: [u32; 2],
}

const COLOURS: [char; 2] = ['w', 'b'];

impl Naive {
    fn reaches(&self, from: Place, to: Place) -> bool {
        let (files, ranks) = (to.0 - from.0, to.1 - from.1);
        let steps = files.abs().max(ranks.abs());
        let is_clear = (1..steps).all(|step| {
            !self
                .board
                .contains_key(&(from.0 + step * files.signum(), from.1 + step * ranks.signum()))
        });
        let (straight, diagonal) = (files == 0 || ranks == 0, files.abs() == ranks.abs());
        match self.board[&from].len() {
            1 => straight && steps == 1,
            2 => straight && is_clear,
            3 => files * files + ranks * ranks == 5,
            4 => diagonal && is_clear,
            _ => (straight || diagonal) && is_clear,
        }
    }

    fn next(&self, board: Board) -> Self {
        Self { board, previous: Some(self.board.clone()), turn: 1 - self.turn, ..*self }
    }

    fn lift(&self, from: Place, to: Place, discs: usize) -> Self {
        let mut board = self.board.clone();
        let source = board.get_mut(&from).unwrap();
        let lifted = source.split_off(source.len() - discs);
        board.get_mut(&to).unwrap().push_str(&lifted);
        board.retain(|_, tower| !tower.is_empty());
        let mut next = self.next(board);
        if next.board[&to].len() >= 6 {
            let scorer = usize::from(lifted.ends_with('b'));
            next.scores[scorer] += 1;
            if next.scores[scorer] < self.points {
                next.board.remove(&to);
            }
        }
        next
    }

    /// Every move that is legal but for ko, with where it leads.
    fn moves(&self) -> Vec<(String, Self)> {
        let mut moves = Vec::new();
        if self.scores.contains(&self.points) {
            return moves;
        }
        let own = self
            .board
            .values()
            .map(|tower| tower.matches(COLOURS[self.turn]).count())
            .sum::<usize>();
        for place in (0..self.size).flat_map(|file| (0..self.size).map(move |rank| (file, rank))) {
            if !self.board.contains_key(&place) && own < if self.size == 5 { 16 } else { 12 } {
                let mut board = self.board.clone();
                board.insert(place, COLOURS[self.turn].into());
                moves.push((name(place), self.next(board)));
            }
        }
        for (&from, tower) in &self.board {
            for &to in self.board.keys().filter(|&&to| to != from && self.reaches(from, to)) {
                moves.extend((1..=tower.len()).map(|discs| {
                    (format!("{}-{}:{discs}", name(from), name(to)), self.lift(from, to, discs))
                }));
            }
        }
        moves
    }

    fn text(&self, ko: &str) -> String {
        let rank = |rank| {
            (0..self.size)
                .map(|file| self.board.get(&(file, rank)).cloned().unwrap_or_default())
                .collect()
        };
        let board = write_board((0..self.size).rev().map(rank));
        format!("{board} {} {}-{} {ko}", COLOURS[self.turn], self.scores[0], self.scores[1])
    }
}

/// Either player may move any tower, so the opponent would have the mover's lifts, and those that
/// ko forbids.
fn assert_same_threats(
    game: &AnyGame,
    naive: &Naive,
    legal: &[(String, Naive)],
    forbidden: &[(String, Naive)],
) {
    for (index, player) in Player::BOTH.into_iter().enumerate() {
        let moves = legal.iter().chain(forbidden.iter().filter(|_| index != naive.turn));
        let kings =
            moves.filter(|(_, next)| next.scores[index] > naive.scores[index] && !legal.is_empty());
        assert_eq!(
            sorted_text(game.king_moves(player).unwrap()),
            sorted_text(kings.map(|(mv, _)| mv))
        );
    }
    let cells = game.cells();
    for (number, cell) in cells.iter().enumerate() {
        let onto = format!("-{}:1", cell.name);
        let sources = legal.iter().chain(forbidden).filter_map(|(mv, _)| mv.strip_suffix(&onto));
        let attackers = game.attackers(number).unwrap().into_iter().map(|it| &cells[it].name);
        assert_eq!(sorted_text(attackers), sorted_text(sources));
    }
}

#[test]
fn agrees_with_the_library_over_random_games() {
    for seed in 0..2000 {
        let (size, points) = (4 + seed as i32 % 2, if seed % 10 < 8 { 1 } else { 3 });
        let rules = format!("sixmaking:size={size},points={points}");
        let mut game = random_game(&rules, 0, 0);
        let mut naive =
            Naive { size, points, board: Board::new(), previous: None, turn: 0, scores: [0; 2] };
        let mut script =
            random_game(&rules, seed, usize::MAX).history().collect::<Vec<_>>().into_iter();
        loop {
            // Ko forbids restoring the board by a lift, and a scoring lift restores nothing.
            let restores = |(mv, next): &(String, Naive)| {
                mv.len() > 2
                    && next.scores == naive.scores
                    && Some(&next.board) == naive.previous.as_ref()
            };
            let (forbidden, legal): (Vec<_>, Vec<_>) =
                naive.moves().into_iter().partition(restores);
            assert_eq!(game.position(), naive.text(forbidden.first().map_or("-", |(mv, _)| mv)));
            assert_eq!(
                sorted_text(game.legal_moves()),
                sorted_text(legal.iter().map(|(mv, _)| mv))
            );

            if seed % 10 == 0 || seed % 50 == 9 {
                assert_same_threats(&game, &naive, &legal, &forbidden);
            }

            let Some(mv) = script.next() else { break };
            naive = legal.into_iter().find(|(text, _)| *text == mv.to_string()).unwrap().1;
            game.play(mv).unwrap();
        }
        let winner =
            naive.scores.iter().position(|&score| score == points).unwrap_or(1 - naive.turn);
        assert_eq!(game.outcome().unwrap().winner.map(|player| player as usize), Some(winner));
    }
}
