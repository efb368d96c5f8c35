//! Which arrangements of dice are the same group, worked out at compile time.

use crate::{Dice, Order};

const KEYS: usize = 0o10000;
/// Past the 1,554 arrangements, so that a mask replaces a bounds check.
const STARTS: usize = 2048;
/// The arrangements of four different dice.
pub(crate) const MOST_PER_GROUP: usize = 24;

struct Table {
    /// Every possible arrangement, with those of one group together.
    arrangements: [Dice; STARTS + 256],
    /// The same, each with its count of dice.
    counted: [CountedDice; STARTS + MOST_PER_GROUP],
    /// By any arrangement: its group, and where that group's arrangements are.
    entries: [Entry; KEYS],
}

#[derive(Clone, Copy)]
struct Entry {
    group: Dice,
    start: u16,
    count: u8,
    paired: u8,
    length: u8,
    /// Where this arrangement stands among its group's.
    index: u8,
}

/// A group's arrangements, with what the generators would otherwise work out each time.
#[derive(Clone, Copy)]
pub(crate) struct Arrangements {
    pub(crate) all: &'static [Dice],
    /// The same with their counts, padded to [`MOST_PER_GROUP`] by whatever follows in the table.
    /// A fixed length is quicker to copy.
    pub(crate) run: &'static [CountedDice],
    /// How many are no palindrome. These come first.
    #[cfg_attr(not(feature = "encoding"), allow(dead_code))]
    pub(crate) paired: usize,
    /// The dice in each.
    pub(crate) length: usize,
}

/// Dice, with their count less one in the top two bits.
#[derive(Clone, Copy)]
pub(crate) struct CountedDice(u16);

impl CountedDice {
    /// Fills the unused places of an array.
    pub(crate) const NONE: Self = Self(0);

    const fn new(dice: Dice) -> Self {
        Self((dice.count() as u16 - 1) << 14 | dice.0)
    }

    #[inline(always)]
    pub(crate) fn dice(self) -> Dice {
        Dice(self.0 & 0o7777)
    }

    #[inline(always)]
    pub(crate) fn count(self) -> usize {
        usize::from(self.0 >> 14) + 1
    }
}

static TABLES: [Table; 2] = [Table::new(Order::Free), Table::new(Order::Rolled)];

impl Order {
    /// The group of which `dice` is an arrangement, as a hand lists it: ascending, or with
    /// [`Order::Rolled`] in whichever direction gives the smaller number.
    #[inline(always)]
    pub fn group_of(self, dice: Dice) -> Dice {
        TABLES[self as usize].entries[usize::from(dice.0) % KEYS].group
    }

    /// The distinct orders in which to lay a group.
    ///
    /// First come those that read smaller than their reverse, ascending, each followed by its
    /// reverse. Then come the palindromes, ascending. Action numbers rest on this order.
    ///
    /// ```
    /// use hatszog::Order;
    ///
    /// let all = Order::Free.arrangements("112".parse()?);
    /// assert_eq!(format!("{all:?}"), "[112, 211, 121]");
    /// # Ok::<(), boardcore::SyntaxError>(())
    /// ```
    #[inline(always)]
    pub fn arrangements(self, group: Dice) -> &'static [Dice] {
        self.look_up(group).all
    }

    #[inline(always)]
    pub(crate) fn look_up(self, group: Dice) -> Arrangements {
        let table = &TABLES[self as usize];
        let entry = &table.entries[usize::from(group.0) % KEYS];
        let start = usize::from(entry.start) % STARTS;
        Arrangements {
            all: &table.arrangements[start..start + usize::from(entry.count)],
            run: &table.counted[start..start + MOST_PER_GROUP],
            paired: entry.paired.into(),
            length: entry.length.into(),
        }
    }

    /// Where `dice` stands among the arrangements of its group.
    #[cfg(feature = "encoding")]
    #[inline(always)]
    pub(crate) fn index_of(self, dice: Dice) -> usize {
        TABLES[self as usize].entries[usize::from(dice.0) % KEYS].index.into()
    }

    const fn normalise(self, dice: Dice) -> Dice {
        match self {
            Self::Rolled if dice.reversed().0 < dice.0 => dice.reversed(),
            Self::Rolled => dice,
            Self::Free => {
                let (mut sorted, mut step) = (0, 0);
                while step < 6 * Dice::MAX {
                    let face = step / Dice::MAX + 1;
                    if dice.digit(step % Dice::MAX) == face {
                        sorted = sorted << 3 | face as u16;
                    }
                    step += 1;
                }
                Dice(sorted)
            }
        }
    }
}

impl Table {
    /// A counting sort of all arrangements by their group.
    const fn new(order: Order) -> Self {
        let mut entries =
            [Entry { group: Dice(0), start: 0, count: 0, paired: 0, length: 0, index: 0 }; KEYS];
        let mut key = 0;
        while key < KEYS {
            if let Some(dice) = Dice::from_digits(key as u16) {
                entries[key].group = order.normalise(dice);
                let group = &mut entries[entries[key].group.0 as usize];
                group.count += 1;
                group.paired += !dice.is_palindrome() as u8;
                group.length = dice.count() as u8;
            }
            key += 1;
        }

        // A group is its own smallest arrangement, so its start is known before the others need it.
        let (mut next_free, mut used) = ([0; KEYS], 0);
        key = 0;
        while key < KEYS {
            (entries[key].start, next_free[key]) = (used, used);
            used += entries[key].count as u16;
            entries[key] = entries[entries[key].group.0 as usize];
            key += 1;
        }

        let mut arrangements = [Dice(0); STARTS + 256];
        let mut step = 0;
        while step < 2 * KEYS {
            let (dice, palindromes_are_due) = (Dice((step % KEYS) as u16), step >= KEYS);
            let group = entries[dice.0 as usize].group.0 as usize;
            let slot = next_free[group] as usize;
            if group != 0 && !palindromes_are_due && dice.0 < dice.reversed().0 {
                (arrangements[slot], arrangements[slot + 1]) = (dice, dice.reversed());
                next_free[group] += 2;
            } else if group != 0 && palindromes_are_due && dice.is_palindrome() {
                arrangements[slot] = dice;
                next_free[group] += 1;
            }
            step += 1;
        }
        let mut counted = [CountedDice::NONE; STARTS + MOST_PER_GROUP];
        while used > 0 {
            used -= 1;
            counted[used as usize] = CountedDice::new(arrangements[used as usize]);
            let entry = &mut entries[arrangements[used as usize].0 as usize];
            entry.index = (used - entry.start) as u8;
        }
        Self { arrangements, counted, entries }
    }
}
