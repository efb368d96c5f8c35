//! Drawing a legal move without listing any.

use core::array;

use boardcore::Rng;
use boardcore::internal::nth_bit_of_byte;

use crate::piece::{KING, paths};
use crate::{Move, Position, Square, SquareSet};

/// A byte for each square. Loops over one compile to vector instructions.
type Lanes = [u8; 32];

/// By height less one: for each square, a bit for each path of such a tower that is occupied.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Hits([Lanes; KING as usize - 1]);

/// By rank, and the files occupied on it.
static HITS: [[Hits; 32]; 5] = {
    let mut table = [[Hits([[0; 32]; KING as usize - 1]); 32]; 5];
    let mut entry = 0;
    while entry < 5 * 25 * 8 {
        let (piece, square, path) = (entry / (25 * 8), entry / 8 % 25, entry % 8);
        let mut rest = paths(piece as u8 + 1, Square::from_index(square as u8).unwrap())[path];
        while rest != 0 {
            let target = rest.trailing_zeros() as usize;
            let (rank, file) = (&mut table[target / 5], 1 << (target % 5));
            let mut files = file;
            while files < 32 {
                rank[files].0[piece][square] |= 1 << path;
                files = (files + 1) | file;
            }
            rest &= rest - 1;
        }
        entry += 1;
    }
    table
};

impl Position {
    /// Each move gets a ticket, the ko move too, and a drawn ko move is drawn again.
    #[inline(always)]
    pub(crate) fn random(&self, rng: &mut Rng) -> Option<Move> {
        if self.winner.is_some() {
            return None;
        }
        let (placements, (hits, lifts)) = (self.placements(), self.hits_and_lifts());
        let lifts = RunningSums::of(lifts);
        let tickets = placements.len() + lifts.total();
        if tickets == usize::from(self.ko != 0) {
            return None;
        }
        loop {
            let ticket = rng.below(tickets);
            let Some(lift) = ticket.checked_sub(placements.len()) else {
                return placements.nth(ticket).map(Move::Place);
            };
            let (square, rest) = lifts.locate(lift);
            let from = Square::from_index(square as u8)?;
            let (landing, below) = divide(rest, self.heights[from]);
            let path = paths(self.heights[from], from)[nth_bit_of_byte(hits[square], landing)];
            let to = (self.landings(from) & SquareSet::from_bits(path)).first()?;
            let mv = Move::Lift { from, to, discs: below + 1 };
            if u32::from(mv) != self.ko {
                return Some(mv);
            }
        }
    }

    /// For each square, a bit for each path that has a landing, and the number of lifts.
    ///
    /// All squares go at once, since the end of a loop over the towers would be guessed wrong.
    #[inline(always)]
    fn hits_and_lifts(&self) -> (Lanes, Lanes) {
        let (heights, occupied) = (&self.heights.0, self.occupied.bits() as usize);
        let ranks: [&Hits; 5] = array::from_fn(|rank| &HITS[rank][(occupied >> (5 * rank)) % 32]);
        let (mut hits, mut lifts) = ([0; 32], [0; 32]);
        for square in 0..32 {
            let mut own = 0;
            for height in 1..KING {
                let piece = usize::from(height - 1);
                let its = ranks.iter().fold(0, |hits, rank| hits | rank.0[piece][square]);
                own |= its & u8::from(heights[square] == height).wrapping_neg();
            }
            (hits[square], lifts[square]) = (own, own.count_ones() as u8 * heights[square]);
        }
        (hits, lifts)
    }
}

/// The lifts of each square, summed eight squares at a time by a multiplication.
struct RunningSums {
    /// A byte for each of the eight: its lifts and those before it. They fit, since there are
    /// 32 discs and the outermost tower has fewer than eight landings.
    words: [u64; 4],
    /// The lifts before each word, and then all.
    before: [usize; 5],
}

impl RunningSums {
    #[inline(always)]
    fn of(lanes: Lanes) -> Self {
        let (mut words, mut before) = ([0; 4], [0; 5]);
        for (word, &bytes) in lanes.as_chunks().0.iter().enumerate() {
            words[word] = u64::from_le_bytes(bytes).wrapping_mul(u64::MAX / 0xff);
            before[word + 1] = before[word] + (words[word] >> 56) as usize;
        }
        Self { words, before }
    }

    #[inline(always)]
    fn total(&self) -> usize {
        self.before[4]
    }

    /// The square that has the lift with this `number`, and how many of its lifts follow that one.
    #[inline(always)]
    fn locate(&self, number: usize) -> (usize, usize) {
        const ONES: u64 = u64::MAX / 0xffff;
        let word = self.before[1..4].iter().filter(|&&before| before <= number).count();
        let (sums, number) = (self.words[word], number - self.before[word]);
        // Every other byte, so that each has a spare bit to borrow from.
        let not_past = |sums: u64| {
            ((ONES * (0x100 + number as u64) - (sums & (ONES * 0xff))) & (ONES << 8)).count_ones()
        };
        let byte = not_past(sums) + not_past(sums >> 8);
        (8 * word + byte as usize, usize::from((sums >> (8 * byte)) as u8) - 1 - number)
    }
}

/// The quotient and remainder for one of a tower's 40 lifts at most, faster than a division.
#[inline(always)]
fn divide(number: usize, height: u8) -> (usize, u8) {
    const RECIPROCALS: [usize; 8] = [0, 256, 128, 86, 64, 52, 0, 0];
    let quotient = (number * RECIPROCALS[usize::from(height) % 8]) >> 8;
    (quotient, (number - quotient * usize::from(height)) as u8)
}
