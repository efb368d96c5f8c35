//! The games and their options, as a lobby shows them.

use std::mem::MaybeUninit;

use hexad::{AnyRules, OptionInfo, Scalar};
use libc::c_char;

use crate::constants::HEXAD_NO_NUMBER;
use crate::game::{Game, read};
use crate::last_error::number_of;
use crate::marshal::{Buffer, Text, answer, out_of_range};
use crate::status::*;

/// An option's name in a rules string.
pub const HEXAD_OPTION_KEY: i32 = -1;
/// An option's value in this game.
pub const HEXAD_OPTION_VALUE: i32 = -2;
/// An option's value unless one is given.
pub const HEXAD_OPTION_DEFAULT: i32 = -3;
/// The least number that an option takes besides its choices.
pub const HEXAD_OPTION_LEAST: i32 = -4;
/// The greatest number that an option takes besides its choices.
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

/// Writes the name of the game at an index, which is also its usual rules string. The name is empty
/// past the last game.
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

/// Writes a rules string with one option changed. Returns `HEXAD_ERROR_RULES` for an invalid rules
/// string, key or setting.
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

/// Gives how many options the game has.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_option_count(
    game: Option<&Game>,
    out: Option<&mut MaybeUninit<usize>>,
) -> Status {
    answer(out, || Ok(read(game)?.rules().options().len()))
}

/// Writes one part of the option at an index, as text. `part` is a `HEXAD_OPTION_*`, or the index
/// of one of the option's choices. Choice 0 is the default. The text is empty if the option has no
/// such part.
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

/// Gives one part of the option at an index, as a number. It is `HEXAD_NO_NUMBER` if that part is
/// missing or is no number.
#[unsafe(no_mangle)]
pub extern "C" fn hexad_game_option_number(
    game: Option<&Game>,
    index: usize,
    part: i32,
    out: Option<&mut MaybeUninit<i32>>,
) -> Status {
    answer(out, || Ok(part_of(game, index, part)?.as_ref().map_or(HEXAD_NO_NUMBER, number_of)))
}
