//! The yardstick: cozy-chess, used as fast as its interface allows.

use boardcore::Rng;
use cozy_chess::{Board, PieceMoves};

/// Perft with counted leaves, as ours is.
pub fn perft(board: &Board, depth: u32) -> u64 {
    let mut leaves = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            leaves += moves.len() as u64;
        } else {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                leaves += perft(&next, depth - 1);
            }
        }
        false
    });
    leaves
}

/// Plays random games to mate, stalemate or the fifty-move rule, and returns their plies.
///
/// Like ours, it counts the moves and picks the n-th without listing them.
pub fn random_games(games: u64) -> u64 {
    let (start, mut rng, mut plies) = (Board::default(), Rng::new(1), 0);
    let mut pieces: Vec<PieceMoves> = Vec::with_capacity(18);
    for _ in 0..games {
        let mut board = start.clone();
        while board.halfmove_clock() < 100 {
            pieces.clear();
            let mut count = 0;
            board.generate_moves(|moves| {
                count += moves.len();
                pieces.push(moves);
                false
            });
            let mut index = rng.below(count);
            let chosen = pieces.iter().find_map(|moves| {
                if index < moves.len() {
                    return moves.into_iter().nth(index);
                }
                index -= moves.len();
                None
            });
            let Some(mv) = chosen else { break };
            board.play_unchecked(mv);
            plies += 1;
        }
    }
    plies
}

/// The same games, but it lists every move, and plays one with a check.
pub fn list_and_play(games: u64) -> u64 {
    let (start, mut rng, mut moves, mut plies) = (Board::default(), Rng::new(1), Vec::new(), 0);
    for _ in 0..games {
        let mut board = start.clone();
        while board.halfmove_clock() < 100 {
            moves.clear();
            board.generate_moves(|piece| {
                moves.extend(piece);
                false
            });
            let Some(&mv) = moves.get(rng.below(moves.len())) else { break };
            board.try_play(mv).expect("a listed move");
            plies += 1;
        }
    }
    plies
}
