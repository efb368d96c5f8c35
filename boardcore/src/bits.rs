//! Finding the n-th set bit. Nothing here branches: in a playout `n` is random, and the
//! processor's every guess would be wrong.

/// As [`nth_bit`], in one look-up.
#[inline(always)]
pub fn nth_bit_of_byte(byte: u8, n: usize) -> usize {
    static PLACES: [[u8; 8]; 256] = {
        let (mut table, mut entry) = ([[0; 8]; 256], 0);
        while entry < 256 * 8 {
            let (byte, place) = (entry / 8, entry % 8);
            if byte >> place & 1 == 1 {
                table[byte][(byte % (1_usize << place)).count_ones() as usize] = place as u8;
            }
            entry += 1;
        }
        table
    };
    PLACES[usize::from(byte)][n % 8].into()
}

/// The place of the set bit of `word` that has `n` set bits below it. There must be one.
#[inline(always)]
pub fn nth_bit(word: u64, n: usize) -> usize {
    const BYTES: u64 = u64::MAX / 0xff;
    let pairs = word - (word >> 1 & (BYTES * 0x55));
    let nibbles = (pairs & (BYTES * 0x33)) + (pairs >> 2 & (BYTES * 0x33));
    let running_counts = ((nibbles + (nibbles >> 4)) & (BYTES * 0x0f)).wrapping_mul(BYTES);
    let past_n = (running_counts + BYTES * (0x7f - n as u64)) & (BYTES * 0x80);
    let shift = past_n.trailing_zeros() & 56;
    let before = usize::from((running_counts << 8 >> shift) as u8);
    shift as usize + nth_bit_of_byte((word >> shift) as u8, n - before)
}
