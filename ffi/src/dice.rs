//! Hatszög's own views.

use std::mem::MaybeUninit;

use hexad::hatszog::{Dice, Face};
use hexad::{AnyGame, AnyRules};
use libc::c_char;

use crate::constants::HEXAD_NO_PLAYER;
use crate::game::{Game, Move, read};
use crate::marshal::{self, Buffer, Items, Text, answer, create, narrow};
use crate::status::*;

/// The group could be laid on this board.
pub const HEXAD_GROUP_PLAYABLE: i32 = 1;
/// Some line of empty cells could take the group, but none of those may be used yet.
pub const HEXAD_GROUP_WAITING: i32 = 2;
/// No line of empty cells can take the group, whatever is laid later.
pub const HEXAD_GROUP_DEAD: i32 = 3;

/// What lies on a cell.
#[repr(C)]
#[derive(Debug)]
pub struct Die {
    /// Who laid it, or `HEXAD_NO_PLAYER` for an empty cell.
    pub owner: i32,
    /// 1 to 6, or 0 for an empty cell.
    pub face: i32,
}

/// A group of dice, or one arrangement of it.
#[repr(C)]
#[derive(Debug, Default)]
pub struct Group {
    /// 1 to 4.
    pub count: i32,
    /// The first `count` are 1 to 6.
    pub faces: [i32; 4],
}

/// One throw of the two initiative dice.
#[repr(C)]
#[derive(Debug)]
pub struct Roll {
    /// 1 to 6.
    pub white: i32,
    /// 1 to 6.
    pub black: i32,
}

impl From<Dice> for Group {
    fn from(dice: Dice) -> Self {
        let face = |index| dice.faces().nth(index).map_or(0, |face| face.get().into());
        Self { count: dice.count() as i32, faces: std::array::from_fn(face) }
    }
}

/// Hatszog: starts a game with `count` dice that were rolled elsewhere. White's come first, and
/// each player's longest group comes first. `starter` won the initiative, and may be
/// `HEXAD_NO_PLAYER` if the rules say who starts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_from_dice(
    rules: *const c_char,
    dice: *const i32,
    count: usize,
    starter: i32,
    out: Option<&mut MaybeUninit<Option<Box<Game>>>>,
) -> Status {
    // SAFETY: the caller vouches for the text and the dice.
    let (rules, dice) = unsafe { (Text::new(rules, "rules"), Items::new(dice, count, "dice")) };
    create(out, || {
        let starter = marshal::optional_player(starter)?;
        Ok(Game(AnyGame::from_dice(rules.get()?.parse()?, dice.get(1024)?, starter)?))
    })
}

/// Hatszog: gives the die on a cell.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_die(
    game: Option<&Game>,
    cell: i32,
    out: Option<&mut MaybeUninit<Die>>,
) -> Status {
    answer(out, || {
        Ok(match read(game)?.die(narrow(cell, "cell")?)? {
            Some(die) => Die { owner: die.owner as i32, face: die.face.get().into() },
            None => Die { owner: HEXAD_NO_PLAYER, face: 0 },
        })
    })
}

/// Hatszog: lists a player's groups, longest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_hand(
    game: Option<&Game>,
    player: i32,
    groups: *mut Group,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(groups, capacity, count) }
        .fill_from(|| Ok(read(game)?.hand(marshal::player(player)?)?.groups().map(Group::from)))
}

/// Hatszog: gives the sum of the dice in a player's hand.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_hand_sum(
    game: Option<&Game>,
    player: i32,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.hand(marshal::player(player)?)?.sum() as i32))
}

/// Hatszog: gives that sum with any komi. The lower total wins at the end.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_hand_total(
    game: Option<&Game>,
    player: i32,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.hand_total(marshal::player(player)?)?))
}

/// Hatszog: gives the cell that the marker blocks, or `HEXAD_NO_CELL`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_marker(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(marshal::cell(read(game)?.marker()?)))
}

/// Hatszog: gives the passes just made, 0 to 2.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_passes(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.passes()?.into()))
}

/// Hatszog: lists the orders in which the mover's group at an index of the hand may be laid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_arrangements(
    game: Option<&Game>,
    group: i32,
    arrangements: *mut Group,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(arrangements, capacity, count) }.fill_from(|| {
        Ok(read(game)?.arrangements(narrow(group, "group")?)?.iter().copied().map(Group::from))
    })
}

/// Hatszog: lists the legal moves that lay the mover's group at an index of the hand. The pass is
/// never among them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_moves_for_group(
    game: Option<&Game>,
    group: i32,
    moves: *mut Move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(moves, capacity, count) }.fill_from(|| {
        Ok(read(game)?.moves_for_group(narrow(group, "group")?)?.into_iter().map(u32::from))
    })
}

/// Hatszog: gives the index of the group that a move takes from the mover's hand. It is -1 for a
/// pass, or for dice that the hand lacks.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_group_of(
    game: Option<&Game>,
    r#move: Move,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(read(game)?.group_of(r#move.try_into()?)?.map_or(-1, |group| group as i32)))
}

/// Hatszog: lists the initiative rolls that a seed gives: any ties, and then the roll that decides.
/// There are none if the rules say who starts. Ties have no bound, so ask for the count first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_initiative_rolls(
    rules: *const c_char,
    seed: u64,
    rolls: *mut Roll,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the text.
    let rules = unsafe { Text::new(rules, "rules") };
    let convert =
        |[white, black]: [Face; 2]| Roll { white: white.get().into(), black: black.get().into() };
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(rolls, capacity, count) }.fill_from(|| {
        Ok(rules.get()?.parse::<AnyRules>()?.initiative_rolls(seed)?.into_iter().map(convert))
    })
}

/// Hatszog: lists a `HEXAD_GROUP_*` for each group in a player's hand, in the hand's order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_group_states(
    game: Option<&Game>,
    player: i32,
    states: *mut i32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(states, capacity, count) }.fill_from(|| {
        Ok(read(game)?
            .group_states(marshal::player(player)?)?
            .into_iter()
            .map(|state| state as i32))
    })
}
