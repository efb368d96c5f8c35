use std::io::{self, Write};

use boardcore::{Rng, hash_words};
use rayon::prelude::*;

/// Plays games on all cores, each thread with a player of its own, and prints what `play` gives.
pub fn print_games<T>(
    games: u64,
    seed: u64,
    new_player: impl Fn() -> T + Send + Sync,
    play: impl Fn(&mut T, &mut Rng) -> String + Send + Sync,
) -> io::Result<()> {
    (0..games).into_par_iter().try_for_each_init(new_player, |player, number| {
        let lines = play(player, &mut Rng::new(hash_words([seed, number])));
        io::stdout().lock().write_all(lines.as_bytes())
    })
}
