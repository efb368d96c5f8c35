//! Which rows of dice are the same group, worked out at compile time.

use crate::{Dice, Order};

const ROWS: usize = 6 + 6 * 6 + 6 * 6 * 6 + 6 * 6 * 6 * 6;
const KEYS: usize = 0o10000;

struct Table {
    /// Every possible row, with those of one group together.
    rows: [Dice; ROWS],
    /// By any row: its group, and the range of that group's rows.
    entries: [Entry; KEYS],
}

#[derive(Clone, Copy)]
struct Entry {
    group: Dice,
    start: u16,
    end: u16,
}

static TABLES: [Table; 2] = [Table::new(Order::Free), Table::new(Order::Rolled)];

impl Order {
    /// The group of which `dice` is an arrangement, as a hand lists it: ascending, or with
    /// [`Order::Rolled`] in whichever direction gives the smaller number.
    #[inline(always)]
    pub fn group_of(self, dice: Dice) -> Dice {
        TABLES[self as usize].entries[usize::from(dice.0) % KEYS].group
    }

    /// The distinct ways to lay a group.
    ///
    /// First come those that read smaller than their reverse, ascending, each followed by its
    /// reverse. Then come the palindromes, ascending. Action numbers rest on this order.
    ///
    /// ```
    /// use hatszog::Order;
    ///
    /// let ways = Order::Free.arrangements("112".parse()?);
    /// assert_eq!(format!("{ways:?}"), "[112, 211, 121]");
    /// # Ok::<(), boardcore::SyntaxError>(())
    /// ```
    #[inline(always)]
    pub fn arrangements(self, group: Dice) -> &'static [Dice] {
        let table = &TABLES[self as usize];
        let entry = table.entries[usize::from(group.0) % KEYS];
        &table.rows[entry.start.into()..entry.end.into()]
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
    /// A counting sort of all rows by their group.
    const fn new(order: Order) -> Self {
        let mut entries = [Entry { group: Dice(0), start: 0, end: 0 }; KEYS];
        let mut sizes = [0; KEYS];
        let mut key = 0;
        while key < KEYS {
            if let Some(dice) = Dice::from_digits(key as u16) {
                entries[key].group = order.normalise(dice);
                sizes[entries[key].group.0 as usize] += 1;
            }
            key += 1;
        }

        // A group is its own smallest row, so its range is known before its other rows need it.
        let (mut next_free, mut used) = ([0; KEYS], 0);
        key = 0;
        while key < KEYS {
            (next_free[key], used) = (used, used + sizes[key]);
            let group = entries[key].group.0 as usize;
            entries[key].start = next_free[group];
            entries[key].end = next_free[group] + sizes[group];
            key += 1;
        }

        let mut rows = [Dice(0); ROWS];
        let mut step = 0;
        while step < 2 * KEYS {
            let (dice, palindromes_are_due) = (Dice((step % KEYS) as u16), step >= KEYS);
            let group = entries[dice.0 as usize].group.0 as usize;
            let slot = next_free[group] as usize;
            if group != 0 && !palindromes_are_due && dice.0 < dice.reversed().0 {
                (rows[slot], rows[slot + 1]) = (dice, dice.reversed());
                next_free[group] += 2;
            } else if group != 0 && palindromes_are_due && dice.is_palindrome() {
                rows[slot] = dice;
                next_free[group] += 1;
            }
            step += 1;
        }
        Self { rows, entries }
    }
}
