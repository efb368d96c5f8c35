//! The games and their options, as a lobby shows them.

use std::mem::MaybeUninit;

use hexad::{AnyRules, OptionInfo, Scalar};
use libc::c_char;

use crate::game::{Game, read};
use crate::last_error::{HEXAD_NO_NUMBER, number_of};
use crate::marshal::{Buffer, Text, answer, out_of_range};
use crate::status::*;

/// A part of an option: its name in a rules string. A part from 0 up is one of the values to choose
/// from, the default first.
pub const HEXAD_OPTION_KEY: i32 = -1;
/// What it is in this game.
pub const HEXAD_OPTION_VALUE: i32 = -2;
/// What it is unless it is given.
pub const HEXAD_OPTION_DEFAULT: i32 = -3;
/// The least number that it takes besides its choices.
pub const HEXAD_OPTION_LEAST: i32 = -4;
/// The greatest.
pub const HEXAD_OPTION_MOST: i32 = -5;

fn part_of(game: Option<&Game>, index: usize, part: i32) -> Result<Option<Scalar>> {
    let option = read(game)?.rules().options().into_iter().nth(index);
    let OptionInfo { key, value, default, choices, range, .. } =
        option.ok_or_else(|| out_of_range("index", index))?;
    Ok(match part {
        HEXAD_OPTION_KEY => Some(Scalar::text(key)),
        HEXAD_OPTION_VALUE => Some(value),
        HEXAD_OPTION_DEFAULT => Some(default),
        HEXAD_OPTION_LEAST => range.map(|range| Scalar::Number(*range.start())),
        HEXAD_OPTION_MOST => range.map(|range| Scalar::Number(*range.end())),
        choice => choices.into_iter().nth(choice as usize),
    })
}

/// The name of the game at an index, which is also its usual rules string. Empty past the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_rules_name(
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }
        .fill_text(|| Ok(AnyRules::GAMES.get(index).map_or("", |rules| rules.name())))
}

/// A rules string with one option changed. `HEXAD_ERROR_RULES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_rules_with_option(
    rules: *const c_char,
    key: *const c_char,
    setting: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the texts.
    let [rules, key, setting] = unsafe {
        [Text::new(rules, "rules"), Text::new(key, "key"), Text::new(setting, "setting")]
    };
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }.fill_text(|| {
        Ok(rules.get()?.parse::<AnyRules>()?.with_option(key.get()?, setting.get()?)?.to_string())
    })
}

/// How many options the game has.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_option_count(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(read(game)?.rules().options().len()))
}

/// A `HEXAD_OPTION_*` or a choice of the option at an index, as text. Empty if it has no such part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hexad_game_option_text(
    game: Option<&Game>,
    index: usize,
    part: i32,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> Status {
    // SAFETY: the caller vouches for the buffer.
    unsafe { Buffer::new(buffer, capacity, length) }
        .fill_text(|| Ok(part_of(game, index, part)?.map_or_else(String::new, |it| it.to_string())))
}

/// The same as a number, or `HEXAD_NO_NUMBER` if it is none.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_option_number(
    game: Option<&Game>,
    index: usize,
    part: i32,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(part_of(game, index, part)?.as_ref().map_or(HEXAD_NO_NUMBER, number_of)))
}
