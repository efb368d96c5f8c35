use crate::Position;
use crate::cpu::with_fast_bits;

/// Counts the move sequences of exactly `depth` plies.
///
/// It plays every inner move and counts the last ply's moves without listing them. House rules
/// do not apply. The recursion is `depth` deep, so bound a depth that comes from outside.
///
/// ```
/// # use sixmaking::{Position, Rules};
/// assert_eq!(boardcore::perft(&Position::new(Rules::STANDARD), 2), 25 * 24);
/// ```
pub fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        // Spelled out, so that playing and counting inline into the generator's loops.
        2 => with_fast_bits(
            #[inline(always)]
            || {
                sum_over_moves(
                    position,
                    #[inline(always)]
                    |next| next.count_moves() as u64,
                )
            },
        ),
        _ => sum_over_moves(position, |next| perft(next, depth - 1)),
    }
}

#[inline(always)]
fn sum_over_moves<P: Position>(position: &P, leaves_after: impl Fn(&P) -> u64) -> u64 {
    let mut leaves = 0;
    position.for_each_move(
        #[inline(always)]
        |mv| {
            let mut next = *position;
            next.play_unchecked(mv);
            leaves += leaves_after(&next);
        },
    );
    leaves
}
