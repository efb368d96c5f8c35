//! The promises of the traits that a game may leave out.

use alloc::string::ToString;

use super::{Violation, after, ensure, listed, some_of, walk};
use crate::geometry::Board;
use crate::{NamedRules, Notation, Symmetric};

/// Checks that rules, positions and the numbers of moves read back as they are written.
///
/// # Errors
///
/// The first that does not.
pub fn check_notation<P: Notation>(rules: P::Rules) -> Result<(), Violation> {
    walk::<P>(rules, |position, moves| {
        ensure!(rules.to_string().parse() == Ok(rules), Notation, "{rules} does not read back");
        let own = position.rules();
        ensure!(own == rules.of_position(), Notation, "a position of {rules} has the rules {own}");
        let read = P::parse(rules, &position.to_string()).ok().filter(|read| read == position);
        let Some(read) = read else {
            return Err((
                super::Promise::Notation,
                alloc::format!("{position} does not read back"),
            ));
        };
        let is_alike = read.stable_hash() == position.stable_hash() && listed(&read) == moves;
        ensure!(is_alike, Equality, "{position} has another hash or other moves when it is read");
        for &mv in moves {
            let read = P::Move::try_from(mv.into());
            ensure!(read == Ok(mv), Notation, "{mv} does not come back from its number");
        }
        Ok(())
    })
}

/// Checks that each symmetry of the board takes a position's moves to those of its image.
///
/// # Errors
///
/// The first move for which it does not.
pub fn check_symmetries<P: Symmetric>(rules: P::Rules) -> Result<(), Violation> {
    walk::<P>(rules, |position, moves| {
        for symmetry in position.board().symmetries() {
            let image = position.transformed(symmetry);
            let is_alike =
                image.count_moves() == moves.len() && image.outcome() == position.outcome();
            ensure!(is_alike, Symmetry, "{symmetry:?} changes the outcome or the number of moves");
            for mv in some_of(moves, 20) {
                let moved =
                    position.transform_move(mv, symmetry).filter(|&it| image.check(it).is_ok());
                let reached = moved.map(|moved| after(&image, moved));
                let commutes = reached == Some(after(position, mv).transformed(symmetry));
                ensure!(commutes, Symmetry, "{symmetry:?} does not take {mv} to the same move");
            }
        }
        Ok(())
    })
}

/// Checks that every legal move is exactly one action, in the list, the mask and the symmetries.
///
/// # Errors
///
/// The first move for which that fails.
#[cfg(feature = "encoding")]
pub fn check_encoding<P: crate::Encode>(rules: P::Rules) -> Result<(), Violation> {
    use alloc::vec::Vec;

    let count = P::action_count(rules);
    let symmetries = P::start(rules, 0).board().symmetries();
    let maps: Vec<_> = symmetries.map(|it| (it, P::action_map(rules, it))).collect();
    walk::<P>(rules, |position, moves| {
        let mut actions = Vec::new();
        position.for_each_action(|action| actions.push(action));
        let is_legal =
            |&action: &usize| position.move_of(action).is_some_and(|mv| position.check(mv).is_ok());
        let is_exact = (0..count + 2).filter(is_legal).eq(actions.iter().copied());
        ensure!(
            is_exact && actions.len() == moves.len(),
            Encoding,
            "the listed actions are not the legal ones"
        );

        let mut mask = alloc::vec![7; count];
        position.write_mask(&mut mask);
        for (&mv, &action) in moves.iter().zip(&actions) {
            let is_paired =
                position.move_of(action) == Some(mv) && position.action_of(mv) == Some(action);
            ensure!(is_paired, Encoding, "{mv} is not the action {action}");
            ensure!(mask.get(action) == Some(&1), Encoding, "the mask lacks {mv}");
            mask[action] = 0;
        }
        ensure!(mask.iter().all(|&byte| byte == 0), Encoding, "the mask has an illegal action");

        for (symmetry, map) in &maps {
            let image = position.transformed(*symmetry);
            for (&mv, &action) in moves.iter().zip(&actions) {
                let moved =
                    position.transform_move(mv, *symmetry).and_then(|it| image.action_of(it));
                ensure!(
                    moved == Some(map[action]),
                    Encoding,
                    "the map of {symmetry:?} misplaces {mv}"
                );
            }
        }
        Ok(())
    })
}
