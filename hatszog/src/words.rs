//! Sets of bits that span a few words.

use core::array;

use boardcore::internal::nth_bit;

/// Evaluates `$body` with `$n` as the number of words that the position's board needs.
macro_rules! with_words {
    ($position:expr, $n:ident => $body:expr) => {
        if $position.rules.board().side() < 6 {
            const $n: usize = $crate::layout::SMALL_WORDS;
            $body
        } else {
            const $n: usize = $crate::layout::WORDS;
            $body
        }
    };
}
pub(crate) use with_words;

#[inline(always)]
pub(crate) fn and<const N: usize>(one: [u64; N], other: [u64; N]) -> [u64; N] {
    array::from_fn(|word| one[word] & other[word])
}

#[inline(always)]
pub(crate) fn or<const N: usize>(one: [u64; N], other: [u64; N]) -> [u64; N] {
    array::from_fn(|word| one[word] | other[word])
}

#[inline(always)]
pub(crate) fn count<const N: usize>(bits: [u64; N]) -> usize {
    bits.iter().map(|word| word.count_ones() as usize).sum()
}

#[inline(always)]
pub(crate) fn is_empty<const N: usize>(bits: [u64; N]) -> bool {
    bits.iter().fold(0, |any, word| any | word) == 0
}

/// Counts word by word, which stays in one vector until the caller sums it.
#[inline(always)]
pub(crate) fn add_counts<const N: usize>(counts: [u64; N], bits: [u64; N]) -> [u64; N] {
    array::from_fn(|word| counts[word] + u64::from(bits[word].count_ones()))
}

/// The set bit that has `n` set bits below it. There must be one.
#[inline(always)]
pub(crate) fn nth<const N: usize>(bits: [u64; N], n: usize) -> usize {
    let (mut word, mut skipped, mut seen) = (0, 0, 0);
    for bits in &bits[..N - 1] {
        seen += bits.count_ones() as usize;
        (word, skipped) = if seen <= n { (word + 1, seen) } else { (word, skipped) };
    }
    64 * word + nth_bit(bits[word], n - skipped)
}

#[inline(always)]
pub(crate) fn for_each_bit<const N: usize>(bits: [u64; N], mut visit: impl FnMut(usize)) {
    // Most words are empty; finding the others first spares a mispredicted branch for each.
    let mut words = (0..N).fold(0_u32, |words, word| words | u32::from(bits[word] != 0) << word);
    while words != 0 {
        let word = words.trailing_zeros() as usize;
        let mut rest = bits[word];
        while rest != 0 {
            visit(64 * word + rest.trailing_zeros() as usize);
            rest &= rest - 1;
        }
        words &= words - 1;
    }
}

/// Calls `visit` with four of the set bits at a time, and with how many of those are real; the
/// others are 64. Few words have more than four, so there is seldom a loop to guess the end of.
#[inline(always)]
pub(crate) fn four_at_a_time(mut word: u64, mut visit: impl FnMut([usize; 4], usize)) {
    loop {
        let (count, mut bits) = (word.count_ones() as usize, [0; 4]);
        for bit in &mut bits {
            (*bit, word) = (word.trailing_zeros() as usize, word & word.wrapping_sub(1));
        }
        visit(bits, count.min(4));
        if count <= 4 {
            return;
        }
    }
}
