/// Defines a set of cells in one integer. Not part of the public interface.
#[doc(hidden)]
#[macro_export]
macro_rules! cell_set {
    ($(#[$doc:meta])* $set:ident, $iter:ident, $cell:ident, $bits:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set(pub(crate) $bits);

        impl $set {
            /// No cell.
            pub const EMPTY: Self = Self(0);

            /// Every cell of the largest board.
            pub const ALL: Self = Self(<$bits>::MAX >> (<$bits>::BITS - ($cell::SPAN * $cell::SPAN) as u32));

            /// Just `cell`.
            #[inline(always)]
            pub const fn of(cell: $cell) -> Self {
                Self(1 << cell.index())
            }

            /// The cells whose indices are set in `bits`. Other bits are dropped.
            #[inline(always)]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// A bit for each cell, at the cell's index.
            #[inline(always)]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// This set with `cell` added.
            #[inline(always)]
            #[must_use]
            pub const fn with(self, cell: $cell) -> Self {
                Self(self.0 | Self::of(cell).0)
            }

            /// Each cell moved so many files and ranks, by at most one each way. Cells that leave
            /// the largest board go.
            #[inline(always)]
            const fn nudged(self, (files, ranks): (i8, i8)) -> Self {
                const FILE_A: $bits = $set::ALL.0 / ((1 << $cell::SPAN) - 1);
                let bits = match files {
                    1 => self.0 << 1 & !FILE_A,
                    -1 => (self.0 & !FILE_A) >> 1,
                    _ => self.0,
                };
                Self::from_bits(match ranks {
                    1 => bits << $cell::SPAN,
                    -1 => bits >> $cell::SPAN,
                    _ => bits,
                })
            }

            /// Whether `cell` is in the set.
            #[inline(always)]
            pub const fn contains(self, cell: $cell) -> bool {
                self.0 >> cell.index() & 1 != 0
            }

            /// The number of cells.
            #[inline(always)]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether the set has no cell.
            #[inline(always)]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The cell with the lowest index.
            #[inline(always)]
            pub const fn first(self) -> Option<$cell> {
                if self.is_empty() { None } else { Some($cell(self.0.trailing_zeros() as u8)) }
            }

            /// How many of the set's cells have a lower index than `cell`.
            #[inline(always)]
            pub const fn count_before(self, cell: $cell) -> usize {
                Self(self.0 & (Self::of(cell).0 - 1)).len()
            }

            /// The cells, in ascending order of index.
            #[inline(always)]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        #[doc = concat!("The cells of a [`", stringify!($set), "`], in ascending order of index.")]
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $cell;

            #[inline(always)]
            fn next(&mut self) -> Option<$cell> {
                let cell = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(cell)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}

        impl IntoIterator for $set {
            type Item = $cell;
            type IntoIter = $iter;

            #[inline(always)]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$cell> for $set {
            fn from_iter<I: IntoIterator<Item = $cell>>(cells: I) -> Self {
                cells.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl core::fmt::Debug for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        $crate::cell_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        $crate::cell_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        $crate::cell_set!(@operator $set, BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
        $crate::cell_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident $method:ident, $assign:ident $assign_method:ident,
     |$a:ident, $b:ident| $bits:expr) => {
        impl core::ops::$op for $set {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl core::ops::$assign for $set {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
    };
}
