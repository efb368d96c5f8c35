use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};

/// A seeded generator whose numbers are the same on every platform and in every release.
///
/// It is SplitMix64. The sampling is ours, so that no dependency can change a deal.
///
/// ```
/// let mut rng = boardcore::Rng::new(0);
/// assert_eq!(rng.next_u64(), 0xe220_a839_7b1d_cdaf);
/// assert!(rng.below(6) < 6);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(SplitMix64);

impl Rng {
    /// The generator whose state is `seed`.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    /// The next 64 bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`: the high 64 bits of `next_u64() * bound`, so 0 if `bound` is 0.
    ///
    /// No value's chance is off by more than 2⁻⁶⁴.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }
}

/// Hashes words for good: from 0, each word turns the hash into `Rng::new(hash ^ word).next_u64()`.
///
/// It also derives the seeds of a series: `hash_words([seed, game_number])`.
#[inline]
pub fn hash_words(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0, |hash, word| Rng::new(hash ^ word).next_u64())
}
