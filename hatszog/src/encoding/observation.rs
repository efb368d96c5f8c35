//! A position as an array.

use core::ops::Range;

use boardcore::geometry::Board;

use super::slots;
use crate::layout::OFF_BOARD;
use crate::{Dice, Face, Position};

const MOVERS_DIE: usize = 6;
const OPPONENTS_DIE: usize = 7;
const PLAYABLE: usize = 8;
/// From here on, the channels are the same everywhere.
const COLOUR: usize = 9;
const PASSES: usize = 10;
const HANDS: [usize; 2] = [11, 31];
/// By length less one: where a hand's first group of that length starts.
const GROUPS: [usize; Dice::MAX] = [16, 10, 4, 0];
pub(super) const CHANNELS: usize = 51;
pub(super) const SIDED_CHANNELS: &[(Range<usize>, usize)] =
    &[(MOVERS_DIE..OPPONENTS_DIE, OPPONENTS_DIE), (HANDS[0]..HANDS[1], HANDS[1])];

/// A cell's code that stands for no face.
const NO_CELL: u8 = 7;

/// By a cell's face, plus 8 if the die is the opponent's: its first channels, a byte each.
static CELL_CHANNELS: [u128; 16] = {
    let (mut table, mut code) = ([0; 16], 0);
    while code < 16 {
        let mut channels = [0; 16];
        channels[PLAYABLE] = (code as u8 % 8 != NO_CELL) as u8;
        if let Some(face) = Face::new(code as u8 % 8) {
            channels[face.0 as usize - 1] = 1;
            channels[if code < 8 { MOVERS_DIE } else { OPPONENTS_DIE }] = 1;
        }
        table[code] = u128::from_le_bytes(channels);
        code += 1;
    }
    table
};

impl Position {
    /// Writes each place once, without a branch on what it holds, which would be guessed wrong.
    #[inline(always)]
    pub(super) fn write_observation(&self, observation: &mut [u8]) {
        let board = self.rules.board();
        let span = usize::from(board.files());
        assert_eq!(observation.len(), span * span * CHANNELS, "wrong size of observation");
        let (grid, _) = observation.as_chunks_mut::<CHANNELS>();

        let mut codes = [NO_CELL; OFF_BOARD + 1];
        for (pair, byte) in codes.as_chunks_mut().0.iter_mut().zip(self.cells) {
            let byte = byte ^ (0x88 * self.turn as u8);
            *pair = [byte & 0xf, byte >> 4];
        }
        let shared = self.shared_channels();
        let (head, tail) = (u128::from_le_bytes(shared.as_chunks().0[0]), &shared[16..CHANNELS]);
        for (channels, &number) in grid.iter_mut().zip(&self.layout().grid_numbers) {
            let own = CELL_CHANNELS[usize::from(codes[usize::from(number) % codes.len()]) % 16];
            channels[..16].copy_from_slice(&(head | own).to_le_bytes());
            channels[16..].copy_from_slice(tail);
        }
        if let Some(marker) = self.rules.marker() {
            grid[board.grid_index(marker)][PLAYABLE] = 0;
        }
    }

    /// With room to spare, since a group is written as four bytes whatever its length.
    #[inline(always)]
    fn shared_channels(&self) -> [u8; CHANNELS + Dice::MAX] {
        let mut channels = [0; CHANNELS + Dice::MAX];
        (channels[COLOUR], channels[PASSES]) = (self.turn as u8, self.passes);
        for (hand, player) in HANDS.into_iter().zip([self.turn, !self.turn]) {
            for (slot, group) in slots(self.hands[player]) {
                let length = group.count();
                let padded = u32::from_le_bytes([3, 2, 1, 0].map(|place| group.digit(place) as u8));
                let faces = (padded >> (8 * (Dice::MAX - length))).to_le_bytes();
                let first = hand + GROUPS[length - 1] + slot * length;
                channels[first..first + Dice::MAX].copy_from_slice(&faces);
            }
        }
        channels
    }
}
