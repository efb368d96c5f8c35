use crate::cpu::with_fast_bits;
use crate::{Game, MAX_PLIES, Outcome, Position, Rng, Rules};

/// How a random game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playout {
    /// `None` if the game reached [`MAX_PLIES`] without an end.
    pub outcome: Option<Outcome>,
    /// The random moves played.
    pub plies: usize,
}

/// Plays uniformly random moves from where `game` stands to its end, house rules included.
///
/// Without house rules it keeps no history and allocates nothing.
///
/// ```
/// # use boardcore::{Outcome, Reason, Rng};
/// # use sixmaking::Game;
/// let game = Game::new("sixmaking:max_plies=4".parse()?);
/// let playout = boardcore::playout(&game, &mut Rng::new(1));
/// assert_eq!((playout.plies, playout.outcome), (4, Some(Outcome::draw(Reason::MoveLimit))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn playout<P: Position>(game: &Game<P>, rng: &mut Rng) -> Playout {
    if game.rules().house_rules() != Default::default() || game.outcome().is_some() {
        let mut copy = game.clone();
        while copy.random_move(rng).is_some_and(|mv| copy.play(mv).is_ok()) {}
        return Playout { outcome: copy.outcome(), plies: copy.ply() - game.ply() };
    }
    with_fast_bits(
        #[inline(always)]
        || {
            let (mut position, mut plies) = (*game.position(), 0);
            let most = MAX_PLIES - game.ply();
            while plies < most
                && let Some(mv) = position.random_move(rng)
            {
                position.play_unchecked(mv);
                plies += 1;
            }
            Playout { outcome: position.outcome(), plies }
        },
    )
}
