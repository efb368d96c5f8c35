//! Six MaKING's own views.

use std::mem::MaybeUninit;

use crate::game::{Game, Move, read};
use crate::marshal::{self, Buffer, answer, narrow};
use crate::status::*;

/// Six MaKING: lists the owners of the discs on a cell, bottom first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_tower(
    game: Option<&Game>,
    cell: i32,
    discs: *mut i32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(discs, capacity, count) }.fill_from(|| {
        let tower = read(game)?.tower(narrow(cell, "cell")?)?;
        Ok(tower.into_iter().flat_map(|tower| tower.discs()).map(|disc| disc as i32))
    })
}

/// Six MaKING: gives the discs that a player can still place.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_reserve(
    game: Option<&Game>,
    player: i32,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.reserve(marshal::player(player)?)?.into()))
}

/// Six MaKING: gives the kings that have scored for a player.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_score(
    game: Option<&Game>,
    player: i32,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.score(marshal::player(player)?)?.into()))
}

/// Six MaKING: gives the kings needed to win.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_points_to_win(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.points_to_win()?.into()))
}

/// Six MaKING: gives the move that ko forbids, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_ko(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<Move>>,
) -> Status {
    answer(out, || Ok(read(game)?.ko()?.map_or(0, u32::from)))
}

/// Six MaKING: lists the legal moves of the tower on a cell, or the placement on an empty one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_moves_from(
    game: Option<&Game>,
    cell: i32,
    moves: *mut Move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(moves, capacity, count) }
        .fill_from(|| Ok(read(game)?.moves_from(narrow(cell, "cell")?)?.into_iter().map(u32::from)))
}

/// Six MaKING: lists the moves with which a player would build a king of their own colour, if it
/// were their turn. For the opponent, these are the threats. A finished game has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_king_moves(
    game: Option<&Game>,
    player: i32,
    moves: *mut Move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(moves, capacity, count) }.fill_from(|| {
        Ok(read(game)?.king_moves(marshal::player(player)?)?.into_iter().map(u32::from))
    })
}

/// Six MaKING: lists the cells whose towers can land on the tower on a cell, whatever ko says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_attackers(
    game: Option<&Game>,
    cell: i32,
    cells: *mut i32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(cells, capacity, count) }
        .fill_from(|| Ok(marshal::numbers(read(game)?.attackers(narrow(cell, "cell")?)?)))
}
