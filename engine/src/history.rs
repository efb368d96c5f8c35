use boardcore::{Game, Position, Rules};

/// What the house rules make of the moves before the search.
#[derive(Clone, Copy)]
pub(crate) struct History<'a, P: Position> {
    game: &'a Game<P>,
    repetitions: Option<u32>,
    /// The plies until the move limit.
    pub(crate) plies_left: usize,
}

impl<'a, P: Position> History<'a, P> {
    pub(crate) fn new(game: &'a Game<P>) -> Self {
        let house = game.rules().house_rules();
        let plies_left = house.max_plies().map_or(usize::MAX, |most| most as usize - game.ply());
        Self { game, repetitions: house.repetitions(), plies_left }
    }

    /// Whether reaching `position` once more draws by repetition.
    #[inline]
    pub(crate) fn is_drawn_on_reaching(&self, position: &P) -> bool {
        self.repetitions.is_some_and(|times| self.game.occurrences(position) + 1 >= times)
    }

    /// Whether a move at `ply` could end the game in a draw, which then meets any threat.
    #[inline]
    pub(crate) fn may_draw_after(&self, ply: usize) -> bool {
        ply + 1 >= self.plies_left || self.repetitions.is_some()
    }
}
