//! The promises of [`Position`].

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::{Finding, Violation, after, ensure, listed, some_of, walk};
use crate::{Position, Rng};

/// Checks what every game must do.
///
/// # Errors
///
/// The first promise that is found to be broken.
pub fn check<P: Position>(rules: P::Rules) -> Result<(), Violation> {
    let mut rng = Rng::new(0);
    let mut by_hash = BTreeMap::new();
    // Moves that are legal elsewhere are the likeliest to be accepted wrongly.
    let mut seen_moves = Vec::new();
    let mut seen_numbers = BTreeMap::new();
    walk::<P>(rules, |position, moves| {
        start::<P>(rules)?;
        let is_over = position.outcome().is_some();
        ensure!(!is_over || moves.is_empty(), Ending, "a finished game has moves");
        ensure!(is_over || !moves.is_empty(), Ending, "a running game has no move");
        distinct_moves::<P>(moves)?;
        for &mv in moves {
            match seen_numbers.insert(mv.into(), mv) {
                Some(earlier) => {
                    ensure!(earlier == mv, DistinctMoves, "{mv} has the number of {earlier}")
                }
                None => seen_moves.push(mv),
            }
        }
        listing(position, moves)?;
        checking(position, moves, &seen_moves)?;
        randomness(position, moves, &mut rng)?;
        for mv in some_of(moves, 30) {
            let next = after(position, mv);
            ensure!(next.turn() != position.turn(), Turns, "the turn does not pass with {mv}");
            ensure!(next == after(position, mv), Equality, "{mv} does not always do the same");
            let read = position.parse_move(&mv.to_string());
            ensure!(read.is_ok_and(|read| read == mv), Notation, "{mv} does not read back");
            equality(&next, &mut by_hash)?;
        }
        Ok(())
    })
}

fn start<P: Position>(rules: P::Rules) -> Finding {
    let start = P::start(rules, 0);
    ensure!(start == P::start(rules, 0), Start, "one seed gives two starts");
    ensure!(
        P::IS_DEALT || start == P::start(rules, 1),
        Start,
        "the seed counts, but IS_DEALT is false"
    );
    Ok(())
}

fn distinct_moves<P: Position>(moves: &[P::Move]) -> Finding {
    let mut texts = BTreeSet::new();
    for mv in moves {
        ensure!(texts.insert(mv.to_string()), DistinctMoves, "two moves are written {mv}");
    }
    Ok(())
}

fn listing<P: Position>(position: &P, moves: &[P::Move]) -> Finding {
    let count = position.count_moves();
    ensure!(count == moves.len(), Listing, "count_moves gives {count} for {} moves", moves.len());
    ensure!(position.legal_moves() == moves, Listing, "legal_moves gives another list");
    let mut reused = moves.to_vec();
    position.legal_moves_into(&mut reused);
    ensure!(reused == moves, Listing, "legal_moves_into gives another list");
    for index in (0..=moves.len()).chain([usize::MAX]) {
        let is_right = position.nth_move(index) == moves.get(index).copied();
        ensure!(is_right, Listing, "nth_move({index}) is not the move at that place");
    }
    Ok(())
}

fn checking<P: Position>(position: &P, moves: &[P::Move], others: &[P::Move]) -> Finding {
    for mv in moves.iter().copied().chain(some_of(others, 300)) {
        let is_listed = moves.contains(&mv);
        let wrongly = if is_listed { "refuses the listed" } else { "accepts the unlisted" };
        ensure!(position.check(mv).is_ok() == is_listed, Checking, "check {wrongly} move {mv}");
        let mut played = *position;
        ensure!(played.play(mv).is_ok() == is_listed, Checking, "play {wrongly} move {mv}");
        let expected = if is_listed { after(position, mv) } else { *position };
        ensure!(played == expected, Checking, "play leaves the wrong position after {mv}");
    }
    Ok(())
}

fn randomness<P: Position>(position: &P, moves: &[P::Move], rng: &mut Rng) -> Finding {
    const DRAWS_EACH: usize = 40;
    let drawn = position.random_move(rng);
    let is_legal = drawn.map_or(moves.is_empty(), |mv| moves.contains(&mv));
    ensure!(is_legal, Randomness, "random_move gives {drawn:?}");
    if moves.len() > 30 {
        return Ok(());
    }
    let mut times = vec![0; moves.len()];
    for _ in 0..DRAWS_EACH * moves.len() {
        let drawn = position.random_move(rng);
        if let Some(index) = moves.iter().position(|&mv| Some(mv) == drawn) {
            times[index] += 1;
        }
    }
    // A fair draw falls outside this range less than once in ten billion times.
    for (mv, times) in moves.iter().zip(times) {
        ensure!(
            (5..=90).contains(&times),
            Randomness,
            "{mv} is drawn {times} times, not about {DRAWS_EACH}"
        );
    }
    Ok(())
}

fn equality<P: Position>(position: &P, by_hash: &mut BTreeMap<u64, P>) -> Finding {
    let Some(earlier) = by_hash.insert(position.stable_hash(), *position) else { return Ok(()) };
    ensure!(earlier == *position, Equality, "{earlier:?} has the same hash as {position:?}");
    let is_alike = listed(&earlier) == listed(position) && earlier.outcome() == position.outcome();
    ensure!(is_alike, Equality, "{earlier:?} equals {position:?}, but has another future");
    Ok(())
}
