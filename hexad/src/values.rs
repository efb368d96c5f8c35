//! Listing and playing moves as their 32-bit values, for other languages. Not part of the public
//! interface.

use std::mem::MaybeUninit;

use boardcore::internal::{play_checked, with_fast_bits, write_move_values};
use boardcore::{Game, Position};

use crate::games::each_game;
use crate::{AnyGame, Result};

#[doc(hidden)]
impl AnyGame {
    /// Writes the values of as many legal moves as fit in `room`, and counts them all.
    #[inline(always)]
    pub fn write_move_values(&self, room: &mut [MaybeUninit<u32>]) -> usize {
        each_game!(Self, self, game => write_move_values(game, room))
    }

    /// Plays the move with this value. That is faster than making an `AnyMove` of it first, because
    /// decoding a move and checking it share work.
    #[inline(always)]
    pub fn play_value(&mut self, value: u32) -> Result<()> {
        let is_played = each_game!(Self, self, game => play_if_legal(game, value));
        if is_played { Ok(()) } else { self.explain_refusal(value) }
    }

    #[cold]
    #[inline(never)]
    fn explain_refusal(&self, value: u32) -> Result<()> {
        self.check(value.try_into()?)
    }
}

#[inline(always)]
fn play_if_legal<P: Position<Move: TryFrom<u32>>>(game: &mut Game<P>, value: u32) -> bool {
    with_fast_bits(
        #[inline(always)]
        move || match value.try_into() {
            Ok(mv) if game.check(mv).is_ok() => {
                play_checked(game, mv);
                true
            }
            _ => false,
        },
    )
}
