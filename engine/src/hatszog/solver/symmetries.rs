//! Moves that mirror each other in a symmetric position need only one proof.

use boardcore::Symmetric as _;
use hatszog::{HexSymmetry, Move, Position};

/// Symmetries that leave a position as it is, with a bit for each of [`HexSymmetry::all`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Symmetries(u16);

impl Symmetries {
    /// Only the identity, which comes first.
    pub(super) const NONE: Self = Self(1);

    pub(super) fn of(position: &Position) -> Self {
        Self(u16::MAX).filter(|by| position.transformed(by) == *position)
    }

    /// Those that are left after a move. A move seldom makes new ones, so none are looked for.
    pub(super) fn after(self, position: &Position, mv: Move) -> Self {
        self.filter(|by| position.transform_move(mv, by) == Some(mv))
    }

    /// Is true of exactly one move among those that mirror each other.
    pub(super) fn is_first_image(self, position: &Position, mv: Move) -> bool {
        let mut images = self.others().filter_map(|(_, by)| position.transform_move(mv, by));
        images.all(|image| u32::from(mv) <= u32::from(image))
    }

    /// With the identity.
    pub(super) fn count(self) -> u32 {
        self.0.count_ones()
    }

    fn filter(self, keeps: impl Fn(HexSymmetry) -> bool) -> Self {
        let kept = self.others().filter(|&(_, by)| keeps(by));
        Self(kept.fold(Self::NONE.0, |bits, (place, _)| bits | 1 << place))
    }

    /// All but the identity, each with the place of its bit.
    fn others(self) -> impl Iterator<Item = (usize, HexSymmetry)> {
        HexSymmetry::all().enumerate().skip(1).filter(move |(place, _)| self.0 >> place & 1 == 1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use boardcore::Position as _;

    use super::*;
    use crate::searchable::after;

    /// Also checks the positions after the moves that keep a symmetry, and counts them all.
    fn check(position: &Position, symmetries: Symmetries) -> usize {
        let own: Vec<_> = symmetries.others().map(|(_, by)| by).collect();
        assert!(own.iter().all(|&by| position.transformed(by) == *position), "{position:?}");

        let moves = position.legal_moves();
        let firsts: Vec<_> =
            moves.iter().copied().filter(|&mv| symmetries.is_first_image(position, mv)).collect();
        let mut reached = Vec::new();
        for &mv in &firsts {
            let images = own.iter().map(|&by| position.transform_move(mv, by).unwrap());
            reached.extend(images.chain([mv]).collect::<HashSet<_>>());
        }
        assert_eq!(reached.len(), moves.len(), "{position:?}");
        assert!(moves.iter().all(|mv| reached.contains(mv)), "{position:?}");

        let onward = firsts.into_iter().map(|mv| (mv, symmetries.after(position, mv)));
        let symmetric = onward.filter(|&(_, left)| left != Symmetries::NONE).take(4);
        1 + symmetric.map(|(mv, left)| check(&after(position, mv), left)).sum::<usize>()
    }

    #[test]
    fn the_first_images_stand_for_every_move_once() {
        let mut positions = 0;
        for rules in ["hatszog", "hatszog:mode=advanced", "hatszog:side=4,order=rolled"] {
            let start = Position::start(rules.parse().unwrap(), 1);
            assert_eq!(Symmetries::of(&start).count(), 12);
            positions += check(&start, Symmetries::of(&start));
        }
        assert!(positions > 30, "{positions}");
    }
}
