//! What each empty cell still takes, and so where arrangements fit.

use core::array;
use core::hint::black_box;

use crate::layout::{Layout, Place, SMALL_WORDS, WORDS};
use crate::words::add_counts;
use crate::{Dice, Face};

/// Each face is a different pair of the four planes. A cell takes a face while it is in both
/// planes, and a die removes its neighbours from the other two. So a cell beside one number
/// takes just that number, and a cell beside two takes none.
const PLANES_OF_FACE: [[usize; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];

/// Four planes in the [`Layout`]. Methods work on the first `N` words of each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub(crate) struct Room {
    /// Kept apart from the last words, so that each plane is one aligned vector.
    planes: [[u64; SMALL_WORDS]; 4],
    last_words: [u64; 4],
}

impl Room {
    pub(crate) fn new(layout: &Layout, marker: Option<&Place>) -> Self {
        let open: [u64; WORDS] =
            array::from_fn(|word| layout.all[word] & !marker.map_or(0, |place| place.own[word]));
        Self { planes: [array::from_fn(|word| open[word]); 4], last_words: [open[WORDS - 1]; 4] }
    }

    #[inline(always)]
    fn word(&self, plane: usize, word: usize) -> u64 {
        *self.planes[plane].get(word).unwrap_or(&self.last_words[plane])
    }

    #[inline(always)]
    pub(crate) fn put<const N: usize>(&mut self, place: &Place, face: Face) {
        static LOSES_NEIGHBOURS: [[u64; 4]; 8] = {
            let mut table = [[u64::MAX; 4]; 8];
            let mut face = 1;
            while face <= 6 {
                let [first, second] = PLANES_OF_FACE[face - 1];
                (table[face][first], table[face][second]) = (0, 0);
                face += 1;
            }
            table
        };
        for (plane, loses) in LOSES_NEIGHBOURS[usize::from(face.0) % 8].iter().enumerate() {
            let kept = |word: usize| !(place.own[word] | place.neighbours[word] & loses);
            self.planes[plane] = array::from_fn(|word| self.planes[plane][word] & kept(word));
            if N == WORDS {
                self.last_words[plane] &= kept(WORDS - 1);
            }
        }
    }

    /// The cells that take `face`.
    #[inline(always)]
    pub(crate) fn taking<const N: usize>(&self, face: Face) -> [u64; N] {
        let [one, other] = PLANES_OF_FACE[usize::from(face.0 - 1)];
        // `array::from_fn` would stay a call in WebAssembly.
        let mut cells = [0; N];
        for (word, cells) in cells.iter_mut().enumerate() {
            *cells = self.word(one, word) & self.word(other, word);
        }
        cells
    }

    /// The planes, less the cells that take none of the `faces` (bit 1 for a one, and so on).
    #[inline(always)]
    pub(crate) fn as_used_by<const N: usize>(&self, faces: u8) -> [[u64; N]; 4] {
        let mut live = [0; N];
        for face in Face::ALL {
            let (taking, is_held) = (self.taking::<N>(face), u64::from(faces >> face.0 & 1));
            live = array::from_fn(|word| live[word] | taking[word] & is_held.wrapping_neg());
        }
        self.within(live)
    }

    /// The planes, less all but these `cells`.
    #[inline(always)]
    pub(crate) fn within<const N: usize>(&self, cells: [u64; N]) -> [[u64; N]; 4] {
        array::from_fn(|plane| array::from_fn(|word| self.word(plane, word) & cells[word]))
    }

    /// The cells that are filled or touch a die.
    #[inline(always)]
    pub(crate) fn touched<const N: usize>(&self) -> [u64; N] {
        let free = |word| (0..4).fold(u64::MAX, |free, plane| free & self.word(plane, word));
        array::from_fn(|word| !free(word))
    }
}

/// Padded, so that the compiler writes each row as one vector. Reading a vector that was written
/// in parts stalls the processor.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([u64; N]);

/// Finds every line that can show an arrangement, with a few ANDs over `N` words.
#[repr(C, align(32))]
pub(crate) struct Fits<const N: usize> {
    /// By face: the cells that do not take it. Face 0, which a short arrangement has in its unused
    /// places, is refused nowhere.
    refusing: [Row<N>; 8],
    /// By length less one: the ends of the lines that cover an anchor.
    anchored: [[u64; N]; Dice::MAX],
}

impl<const N: usize> Fits<N> {
    /// Only lines that cover one of `anchors` count.
    #[inline(always)]
    pub(crate) fn new(layout: &Layout, room: &Room, anchors: [u64; N]) -> Self {
        let mut fits = Self { refusing: [Row([0; N]); 8], anchored: [[0; N]; Dice::MAX] };
        for face in Face::ALL {
            let taking = room.taking::<N>(face);
            fits.refusing[usize::from(face.0)] = Row(array::from_fn(|word| !taking[word]));
        }
        let mut covering = [0; N];
        for place in 0..Dice::MAX {
            covering = array::from_fn(|word| covering[word] | anchors[word] << place);
            fits.anchored[place] = array::from_fn(|word| covering[word] & layout.ends[place][word]);
        }
        fits
    }

    /// The last bits of the anchored lines of `length`.
    #[inline(always)]
    pub(crate) fn anchored(&self, length: usize) -> [u64; N] {
        self.anchored[(length - 1) % Dice::MAX]
    }

    /// The last bits of the anchored lines that can show `dice`, of which there are `length`.
    #[inline(always)]
    pub(crate) fn ends(&self, dice: Dice, length: usize) -> [u64; N] {
        self.ends_among(dice, self.anchored(length))
    }

    /// Adds the anchored lines that can show each of `arrangements` to `counts`, word by word.
    #[inline(always)]
    pub(crate) fn add_lines<const LENGTH: usize>(
        &self,
        arrangements: &[Dice],
        mut counts: [u64; N],
    ) -> [u64; N] {
        for &dice in arrangements {
            // Keeps the compiler from putting four arrangements in one vector, which is far slower
            // than four words of one.
            black_box(());
            counts = add_counts(counts, self.narrow(dice, LENGTH, self.anchored(LENGTH)));
        }
        counts
    }

    /// Those of `ends` whose lines can show `dice`.
    #[inline(always)]
    pub(crate) fn ends_among(&self, dice: Dice, ends: [u64; N]) -> [u64; N] {
        self.narrow(dice, Dice::MAX, ends)
    }

    /// The same by the last `places` dice alone, which is faster if that is known to be all.
    #[inline(always)]
    fn narrow(&self, dice: Dice, places: usize, mut ends: [u64; N]) -> [u64; N] {
        for place in 0..places {
            let Row(refusing) = &self.refusing[dice.digit(place)];
            ends = array::from_fn(|word| ends[word] & !(refusing[word] << place));
        }
        ends
    }
}
