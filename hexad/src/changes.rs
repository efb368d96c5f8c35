use hatszog::Face;

use crate::Player;

/// One step of what a move did, in the order to animate it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Change {
    /// A disc came from `player`'s reserve.
    DiscPlaced { player: Player, cell: usize },
    /// `player` moved the top of a tower.
    DiscsMoved { player: Player, from: usize, to: usize, discs: u8 },
    /// A king of so many `discs` scored for `player`.
    KingScored { player: Player, cell: usize, discs: u8 },
    /// That king left the board.
    KingRemoved { player: Player, cell: usize, discs: u8 },
    /// Some of its discs went back to `player`'s reserve.
    DiscsReturned { player: Player, cell: usize, discs: u8 },
    /// `player` laid one die of a group.
    DieLaid { player: Player, cell: usize, face: Face },
    /// `player` could lay nothing.
    Passed { player: Player },
}

boardcore::numbered_enum! {
    /// Which kind of [`Change`] something is.
    #[allow(missing_docs, reason = "the changes describe them")]
    pub enum ChangeKind {
        DiscPlaced = 1 "disc-placed",
        DiscsMoved = 2 "discs-moved",
        KingScored = 3 "king-scored",
        KingRemoved = 4 "king-removed",
        DiscsReturned = 5 "discs-returned",
        DieLaid = 6 "die-laid",
        Passed = 7 "passed",
    }
}

impl Change {
    /// The parts that every kind shares: the kind, the player, the cells from and to which
    /// something goes, and a count of discs, a die's number or 0.
    pub fn parts(self) -> (ChangeKind, Player, Option<usize>, Option<usize>, u8) {
        use ChangeKind as Kind;
        match self {
            Self::DiscPlaced { player, cell } => (Kind::DiscPlaced, player, None, Some(cell), 0),
            Self::DiscsMoved { player, from, to, discs } => {
                (Kind::DiscsMoved, player, Some(from), Some(to), discs)
            }
            Self::KingScored { player, cell, discs } => {
                (Kind::KingScored, player, None, Some(cell), discs)
            }
            Self::KingRemoved { player, cell, discs } => {
                (Kind::KingRemoved, player, Some(cell), None, discs)
            }
            Self::DiscsReturned { player, cell, discs } => {
                (Kind::DiscsReturned, player, Some(cell), None, discs)
            }
            Self::DieLaid { player, cell, face } => {
                (Kind::DieLaid, player, None, Some(cell), face.get())
            }
            Self::Passed { player } => (Kind::Passed, player, None, None, 0),
        }
    }
}
