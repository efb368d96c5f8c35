//! Drawing a legal move without listing any.

use boardcore::Rng;

use crate::piece::paths;
use crate::{Move, Position, Square};

impl Position {
    /// Each move gets a ticket, the ko move too, and a drawn ko move is drawn again.
    #[inline(always)]
    pub(crate) fn random(&self, rng: &mut Rng) -> Option<Move> {
        if self.winner.is_some() {
            return None;
        }
        let placements = self.placements();
        // For each tower, its first ticket above its square: the greatest one not past a ticket
        // is then that ticket's tower.
        let (mut holders, mut tickets) = ([0_i16; 32], placements.len());
        for from in self.occupied {
            let height = self.heights[from];
            holders[from.index() % 32] = (tickets << 5 | from.index()) as i16;
            let landings =
                paths(height, from).iter().filter(|&path| path & self.occupied.bits() != 0).count();
            tickets += landings * usize::from(height);
        }
        if tickets == usize::from(self.ko != 0) {
            return None;
        }
        loop {
            let ticket = rng.below(tickets);
            if ticket < placements.len() {
                return placements.nth(ticket).map(Move::Place);
            }
            let last = (ticket << 5 | 31) as i16;
            let holder =
                holders.iter().map(|&holder| if holder <= last { holder } else { 0 }).max()?
                    as usize;
            let from = Square::from_index(holder as u8 % 32)?;
            let (landing, below) = divide(ticket - (holder >> 5), self.heights[from]);
            let mv = Move::Lift { from, to: self.landings(from).nth(landing)?, discs: below + 1 };
            if u32::from(mv) != self.ko {
                return Some(mv);
            }
        }
    }
}

/// The quotient and remainder for one of a tower's 40 lifts at most, faster than a division.
#[inline(always)]
fn divide(number: usize, height: u8) -> (usize, u8) {
    const RECIPROCALS: [usize; 8] = [0, 256, 128, 86, 64, 52, 0, 0];
    let quotient = (number * RECIPROCALS[usize::from(height) % 8]) >> 8;
    (quotient, (number - quotient * usize::from(height)) as u8)
}
