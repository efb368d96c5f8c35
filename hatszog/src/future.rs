//! What can still happen in a position, for a solver. Not part of the public interface.
//!
//! A solver numbers the groups of its first position once, as [`Groups`]. A group that is laid or
//! dead stays so, and a later position's [`Sight`] looks only at the others.

mod group_set;
mod groups;
mod sight;
mod spaces;
mod steps;

pub use self::group_set::GroupSet;
pub use self::groups::{Groups, Shape};
pub use self::sight::{Lines, Sight};
pub use self::steps::Step;

/// What is certain about the rest of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Future {
    /// The groups in the hands.
    pub held: GroupSet,
    /// Those that may yet be laid. The others are dead.
    pub live: GroupSet,
    /// Those that could be laid now, were it their owner's turn.
    pub playable: GroupSet,
    /// The sum of the held groups' keys.
    hands_key: u64,
}
