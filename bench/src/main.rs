//! scratch
#![allow(unused)]
mod chess;
use boardcore::*;
fn t(n: &str, f: impl Fn() -> u64) {
    let mut b = 0f64;
    let mut c = 0;
    for _ in 0..3 {
        let s = std::time::Instant::now();
        c = f();
        b = b.max(c as f64 / s.elapsed().as_secs_f64());
    }
    println!("{n} {c} {:.1}M/s", b / 1e6)
}
fn mid<P: Position>(seed: u64, n: usize) -> P {
    let mut p = P::start(Default::default(), seed);
    let mut r = Rng::new(seed);
    for _ in 0..n {
        if let Some(m) = p.random_move(&mut r) {
            p.play_unchecked(m)
        }
    }
    p
}
fn games<P: Position>(n: u64) -> u64 {
    let mut r = Rng::new(1);
    (0..n).map(|s| playout(&Game::<P>::from_seed(Default::default(), s), &mut r).plies as u64).sum()
}
fn main() {
    t("cozy games", || chess::random_games(3000));

    t("six games", || games::<sixmaking::Position>(100000));
}
