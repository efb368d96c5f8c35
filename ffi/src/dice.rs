//! Hatszög's own views.

use std::mem::MaybeUninit;

use hexad::hatszog::prelude::*;
use hexad::hatszog::{self, Deal, Dice, Face, Position};
use hexad::{AnyGame, AnyRules};
use libc::c_char;

use crate::constants::{HEXAD_NO_CELL, HEXAD_NO_PLAYER};
use crate::game::{Game, Move, read};
use crate::marshal::{self, Buffer, Text, answer, cell_of, choose, out_of_range};
use crate::status::*;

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

impl Group {
    pub(crate) fn to_dice(&self) -> Result<Dice> {
        let bad_count = || out_of_range("the count of dice", self.count);
        let used = usize::try_from(self.count).ok().and_then(|count| self.faces.get(..count));
        let faces = used.ok_or_else(bad_count)?.iter().map(|&face| {
            u8::try_from(face)
                .ok()
                .and_then(Face::new)
                .ok_or_else(|| out_of_range("a die's number", face))
        });
        Dice::new(faces.collect::<Result<Vec<_>>>()?).ok_or_else(bad_count)
    }
}

fn wrong_game(rules: AnyRules) -> Failure {
    fail(HEXAD_ERROR_WRONG_GAME, format_args!("this is for hatszog, not {}", rules.name()))
}

fn own(game: Option<&Game>) -> Result<&hatszog::Game> {
    match read(game)? {
        AnyGame::Hatszog(game) => Ok(game),
        other => Err(wrong_game(other.rules())),
    }
}

fn position(game: Option<&Game>) -> Result<&Position> {
    own(game).map(hatszog::Game::position)
}

fn movers_group(position: &Position, index: i32) -> Result<Dice> {
    choose(&position.hand(position.turn()).groups().collect::<Vec<_>>(), index, "group")
}

/// Hatszog: the die on a cell. `HEXAD_ERROR_WRONG_GAME`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_die(
    game: Option<&Game>,
    cell: i32,
    out: Option<&mut MaybeUninit<Die>>,
) -> Status {
    answer(out, || {
        let position = position(game)?;
        Ok(match position.die(cell_of(position.board(), cell)?) {
            Some(die) => Die { owner: die.owner as i32, face: die.face.get().into() },
            None => Die { owner: HEXAD_NO_PLAYER, face: 0 },
        })
    })
}

/// Hatszog: lists a player's groups, longest first. `HEXAD_ERROR_WRONG_GAME`.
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
        .fill_from(|| Ok(position(game)?.hand(marshal::player(player)?).groups().map(Group::from)))
}

/// Hatszog: the sum of the dice in a player's hand. `HEXAD_ERROR_WRONG_GAME`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_hand_sum(
    game: Option<&Game>,
    player: i32,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(position(game)?.hand(marshal::player(player)?).sum() as i32))
}

/// Hatszog: the cell that the marker blocks, or `HEXAD_NO_CELL`. `HEXAD_ERROR_WRONG_GAME`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_marker(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || {
        let rules = own(game)?.rules();
        let number = rules.marker().and_then(|cell| rules.board().number_of(cell));
        Ok(number.map_or(HEXAD_NO_CELL, |number| number as i32))
    })
}

/// Hatszog: the passes just made, 0 to 2. `HEXAD_ERROR_WRONG_GAME`.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_passes(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(position(game)?.passes().into()))
}

/// Hatszog: lists the orders in which the mover's group at an index of the hand may be laid.
/// `HEXAD_ERROR_WRONG_GAME`.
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
        let position = position(game)?;
        let ways = position.rules().order().arrangements(movers_group(position, group)?);
        Ok(ways.iter().copied().map(Group::from))
    })
}

/// Hatszog: lists the legal moves that lay the mover's group at an index of the hand.
/// `HEXAD_ERROR_WRONG_GAME`.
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
        let game = own(game)?;
        let (order, group) = (game.rules().order(), movers_group(game.position(), group)?);
        let lays_it = move |mv: &_| matches!(mv, hatszog::Move::Lay(line) if order.group_of(line.dice()) == group);
        Ok(game.legal_moves().into_iter().filter(lays_it).map(u32::from))
    })
}

/// Hatszog: lists the initiative rolls that a seed gives: any ties, then the roll that decides.
/// There are none if the rules say who starts. Ties have no bound, so ask for the count.
/// `HEXAD_ERROR_RULES`, `HEXAD_ERROR_WRONG_GAME`.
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
    unsafe { Buffer::new(rolls, capacity, count) }.fill_from(|| match rules.get()?.parse()? {
        AnyRules::Hatszog(rules) => Ok(Deal::new(rules, seed).initiative().map(convert)),
        other => Err(wrong_game(other)),
    })
}
