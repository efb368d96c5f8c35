//! The board laid out three times over, once for each axis, so that every line is a run of bits.
//!
//! The rows along each axis follow each other, and none straddles two words. A step along any
//! axis is then the same shift by one, and one pass over a few words serves all three axes.

use crate::{Axis, Dice, Face, Hex, HexBoard, Line};

/// The words that side 6 needs.
pub(crate) const WORDS: usize = 5;
/// The words worked on for sides 4 and 5: they need three, and four make one vector.
pub(crate) const SMALL_WORDS: usize = 4;
const BITS: usize = 64 * WORDS;
/// In place of a cell's number.
pub(crate) const OFF_BOARD: usize = 127;

/// How many of the `words` that are worked on hold any cell.
pub(crate) const fn used_words(words: usize) -> usize {
    if words == SMALL_WORDS { 3 } else { words }
}

/// Three bits for each cell.
pub(crate) type Bits = [u64; WORDS];

pub(crate) struct Layout {
    board: HexBoard,
    /// By cell index.
    places: [Place; 128],
    /// By length less one, and bit: the first cell of the line that ends there, and the axis that
    /// its row follows. The last bit is a spare.
    pub(crate) firsts: [[(Hex, Axis); BITS + 1]; Dice::MAX],
    /// By length less one: the bits at which a line can end. A single die counts on one axis.
    pub(crate) ends: [Bits; Dice::MAX],
    pub(crate) all: Bits,
    /// By length less one, and bit: how many lines end before it.
    lines_before: [[u16; BITS + 1]; Dice::MAX],
    /// By `rank * span + file`: the cell's number, or [`OFF_BOARD`].
    pub(crate) grid_numbers: [u8; 121],
}

/// Where one cell is.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) own: Bits,
    pub(crate) neighbours: Bits,
    /// By axis.
    pub(crate) bit: [u16; 3],
    /// As [`Board::number_of`](boardcore::geometry::Board::number_of) gives it.
    pub(crate) number: u8,
}

impl Layout {
    #[inline(always)]
    pub(crate) const fn of(board: HexBoard) -> &'static Self {
        static BY_SIDE: [Layout; 3] = [Layout::new(4), Layout::new(5), Layout::new(6)];
        &BY_SIDE[board.side() as usize - 4]
    }

    #[inline(always)]
    pub(crate) fn place(&self, cell: Hex) -> Option<&Place> {
        self.board.hexes().contains(cell).then(|| self.at_index(cell.index()))
    }

    /// The place of a cell known to be on the board.
    #[inline(always)]
    pub(crate) fn at_index(&self, index: usize) -> &Place {
        &self.places[index % 128]
    }

    #[inline(always)]
    const fn cell_of(&self, bit: usize) -> Hex {
        self.firsts[0][bit].0
    }

    /// Calls `visit` with each die of a line that is known to be on the board, and its place.
    #[inline(always)]
    pub(crate) fn for_each_die(&self, line: Line, mut visit: impl FnMut(&Place, Face)) {
        let (mut digits, stride) = (line.dice.0, line.axis.stride());
        let mut index = line.first.index() + stride * line.dice.count();
        while digits != 0 {
            index -= stride;
            visit(self.at_index(index), Face(digits as u8 & 7));
            digits >>= 3;
        }
    }

    /// Calls `visit` with each die of the line of `dice` that ends at `bit`, and its place.
    #[inline(always)]
    pub(crate) fn for_each_die_up_to(
        &self,
        mut bit: usize,
        dice: Dice,
        mut visit: impl FnMut(&Place, Face),
    ) {
        let mut digits = dice.0;
        while digits != 0 {
            visit(self.at_index(self.cell_of(bit).index()), Face(digits as u8 & 7));
            bit = bit.wrapping_sub(1);
            digits >>= 3;
        }
    }

    /// The number of the line of `length` that ends at `bit`.
    #[cfg(feature = "encoding")]
    #[inline(always)]
    pub(crate) const fn lines_before(&self, length: usize, bit: usize) -> usize {
        self.lines_before[(length - 1) % Dice::MAX][bit] as usize
    }

    #[cfg(feature = "encoding")]
    #[inline(always)]
    pub(crate) const fn line_count(&self, length: usize) -> usize {
        self.lines_before(length, BITS)
    }

    const fn new(side: u8) -> Self {
        let board = HexBoard::new(side).unwrap();
        let mut layout = Self {
            board,
            places: [Place { own: [0; WORDS], neighbours: [0; WORDS], bit: [0; 3], number: 0 };
                128],
            firsts: [[(board.middle(), Axis::Rank); BITS + 1]; Dice::MAX],
            ends: [[0; WORDS]; Dice::MAX],
            all: [0; WORDS],
            lines_before: [[0; BITS + 1]; Dice::MAX],
            grid_numbers: [OFF_BOARD as u8; 121],
        };
        let (mut step, mut next_bit) = (0, 0);
        while step < 3 * 128 {
            if let Some(cell) = Hex::from_index((step % 128) as u8) {
                next_bit = layout.add_row(cell, Axis::ALL[step / 128], next_bit);
            }
            step += 1;
        }
        assert!(side == 6 || next_bit <= 64 * used_words(SMALL_WORDS));

        let mut bit = 0;
        while bit < BITS {
            layout.tell_neighbours(bit);
            layout.count_lines_ending_at(bit);
            bit += 1;
        }
        layout
    }

    /// Lays out the row that starts at `first`, if one does, and returns the next unused bit.
    const fn add_row(&mut self, first: Hex, axis: Axis, mut bit: usize) -> usize {
        let (board, mut length) = (self.board, 0);
        while is_on(board, first.along(axis, length as i8)) {
            length += 1;
        }
        if is_on(board, first.along(axis, -1)) {
            return bit;
        }
        if bit % 64 + length > 64 {
            bit = bit.next_multiple_of(64);
        }
        let mut before = 0;
        while before < length {
            let cell = first.along(axis, before as i8).unwrap();
            let place = &mut self.places[cell.index()];
            place.number = board.hexes().count_before(cell) as u8;
            self.grid_numbers[(cell.rank() * (2 * board.side() - 1) + cell.file()) as usize] =
                place.number;
            place.bit[axis as usize] = bit as u16;
            set(&mut place.own, bit);
            self.firsts[0][bit] = (cell, axis);
            set(&mut self.all, bit);

            let mut others = if matches!(axis, Axis::Rank) { 0 } else { 1 };
            while others <= before && others < Dice::MAX {
                set(&mut self.ends[others], bit);
                self.firsts[others][bit] = self.firsts[0][bit - others];
                others += 1;
            }
            (before, bit) = (before + 1, bit + 1);
        }
        bit
    }

    const fn count_lines_ending_at(&mut self, bit: usize) {
        let mut others = 0;
        while others < Dice::MAX {
            let ends_here = is_set(&self.ends[others], bit) as u16;
            self.lines_before[others][bit + 1] = self.lines_before[others][bit] + ends_here;
            others += 1;
        }
    }

    const fn tell_neighbours(&mut self, bit: usize) {
        let mut way = 0;
        while way < 6 && is_set(&self.all, bit) {
            if let Some(next) = self.cell_of(bit).along(Axis::ALL[way / 2], [-1, 1][way % 2]) {
                set(&mut self.places[next.index()].neighbours, bit);
            }
            way += 1;
        }
    }
}

const fn is_on(board: HexBoard, cell: Option<Hex>) -> bool {
    matches!(cell, Some(cell) if board.hexes().contains(cell))
}

const fn is_set(bits: &Bits, bit: usize) -> bool {
    bits[bit / 64] >> (bit % 64) & 1 == 1
}

const fn set(bits: &mut Bits, bit: usize) {
    bits[bit / 64] |= 1 << (bit % 64);
}
