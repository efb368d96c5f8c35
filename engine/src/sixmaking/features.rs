//! What the network sees: each tower where it stands, and each pair that could ever meet.

use std::sync::LazyLock;

use boardcore::{OnBoard as _, Position as _};
use sixmaking::{Piece, Position, Square, SquareSet};

/// A tower's discs as bits, set for the mover's, under one more bit that marks its height.
const PATTERNS: usize = 64;
/// A pattern cut down to its height and its top disc.
const KINDS: usize = 10;
/// Squares that a symmetry swaps are one kind of place.
const PLACES: usize = 6;
/// Side by side, further along a rank or file, on a diagonal, or a knight's jump apart.
const RELATIONS: usize = 4;
/// Reserves above this are alike.
const PLENTY: usize = 7;

const TOWERS: usize = 0;
const PAIRS: usize = TOWERS + PATTERNS * PLACES;
const RESERVES: usize = PAIRS + PATTERNS * KINDS * RELATIONS;
pub(super) const COUNT: usize = RESERVES + 2 * (PLENTY + 1);

struct Tables {
    /// By board size less four, and square.
    places: [[u8; 32]; 2],
    relations: [[u8; 32]; 32],
    kinds: [u8; PATTERNS],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables =
        Tables { places: [[0; 32]; 2], relations: [[0; 32]; 32], kinds: [0; PATTERNS] };
    for square in SquareSet::ALL {
        for (places, last) in tables.places.iter_mut().zip([3_u8, 4]) {
            let [a, b] =
                [square.file(), square.rank()].map(|line| line.min(last.saturating_sub(line)));
            places[square.index()] = a.max(b) * (a.max(b) + 1) / 2 + a.min(b);
        }
        let pieces = [Piece::Pawn, Piece::Rook, Piece::Bishop, Piece::Knight];
        for other in SquareSet::ALL {
            let relation = pieces.iter().position(|piece| piece.reach(square).contains(other));
            tables.relations[square.index()][other.index()] = relation.unwrap_or(0) as u8;
        }
    }
    for (pattern, kind) in tables.kinds.iter_mut().enumerate().skip(2) {
        let below_top = pattern.ilog2() - 1;
        *kind = 2 * below_top as u8 + (pattern >> below_top & 1) as u8;
    }
    tables
});

#[inline(always)]
pub(super) fn for_each(position: &Position, mut visit: impl FnMut(usize)) {
    let (tables, mover) = (&*TABLES, position.turn());
    let places = &tables.places[usize::from(position.board().size() == 5)];
    let index = |square: Square| square.index() % 32;

    let (mut patterns, mut earlier) = ([0; 32], SquareSet::EMPTY);
    for (square, tower) in position.towers() {
        let pattern = (1 << tower.height() | tower.bits(mover) as usize) % PATTERNS;
        patterns[index(square)] = pattern as u8;
        visit(TOWERS + pattern * PLACES + usize::from(places[index(square)]));

        let related = square.first_in_sight(position.occupied()) | Piece::Knight.reach(square);
        for other in related & earlier {
            let its_pattern = usize::from(patterns[index(other)]);
            let (taller, shorter) = (pattern.max(its_pattern), pattern.min(its_pattern));
            let kind = usize::from(tables.kinds[shorter % PATTERNS]);
            let relation = usize::from(tables.relations[index(square)][index(other)]);
            visit(PAIRS + (taller * KINDS + kind) * RELATIONS + relation);
        }
        earlier = earlier.with(square);
    }
    for (side, player) in [mover, !mover].into_iter().enumerate() {
        visit(RESERVES + side * (PLENTY + 1) + usize::from(position.reserve(player)).min(PLENTY));
    }
}
