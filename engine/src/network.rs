//! The evaluation: a game lists a position's features, and a small network weighs them.
//!
//! It works in integers, so that it judges alike on any machine. `hexad-tune` writes the weights.

use std::hint::black_box;

/// The neurons of the one hidden layer.
pub const HIDDEN: usize = 32;
/// A neuron's full output, and the unit of the weights that lead to it.
pub const ACTIVATION: i16 = 256;
/// The unit of the weights that lead from the neurons to the result.
pub const OUTPUT_SCALE: i32 = 256;
/// The score of one unit of log odds.
pub const SCORE_PER_LOGIT: i32 = 200;

type Row = [i16; HIDDEN];

#[repr(align(64))]
pub(crate) struct Network<const FEATURES: usize, const OUTPUTS: usize = 1> {
    features: [Row; FEATURES],
    biases: Row,
    outputs: [Row; OUTPUTS],
}

impl<const FEATURES: usize, const OUTPUTS: usize> Network<FEATURES, OUTPUTS> {
    /// Reads little-endian rows: one for each feature, then the biases, then one for each output.
    pub(crate) const fn new(file: &[u8]) -> Self {
        const fn row(file: &[u8], index: usize) -> Row {
            let (mut row, mut neuron) = ([0; HIDDEN], 0);
            while neuron < HIDDEN {
                let at = 2 * (index * HIDDEN + neuron);
                row[neuron] = i16::from_le_bytes([file[at], file[at + 1]]);
                neuron += 1;
            }
            row
        }
        const fn rows<const COUNT: usize>(file: &[u8], first: usize) -> [Row; COUNT] {
            let (mut rows, mut index) = ([[0; HIDDEN]; COUNT], 0);
            while index < COUNT {
                rows[index] = row(file, first + index);
                index += 1;
            }
            rows
        }
        let size = (FEATURES + 1 + OUTPUTS) * size_of::<Row>();
        assert!(file.len() == size, "the features have changed");
        Self {
            features: rows(file, 0),
            biases: row(file, FEATURES),
            outputs: rows(file, FEATURES + 1),
        }
    }

    #[inline(always)]
    pub(crate) fn begin(&self) -> Sum<'_, FEATURES, OUTPUTS> {
        Sum { network: self, neurons: self.biases }
    }
}

pub(crate) struct Sum<'a, const FEATURES: usize, const OUTPUTS: usize = 1> {
    network: &'a Network<FEATURES, OUTPUTS>,
    neurons: Row,
}

impl<const FEATURES: usize, const OUTPUTS: usize> Sum<'_, FEATURES, OUTPUTS> {
    #[inline(always)]
    pub(crate) fn add(&mut self, feature: usize) {
        for (neuron, &weight) in self.neurons.iter_mut().zip(&self.network.features[feature]) {
            *neuron = neuron.wrapping_add(weight);
        }
    }

    /// In units of [`OUTPUT_SCALE`].
    #[inline(always)]
    pub(crate) fn outputs(self) -> [i32; OUTPUTS] {
        // This makes the compiler store the neurons in order. Otherwise it scatters them over its
        // vectors, and then has to shuffle every row that it adds.
        let neurons = black_box(self.neurons);
        let mut outputs = [0; OUTPUTS];
        for (output, weights) in outputs.iter_mut().zip(&self.network.outputs) {
            for (&neuron, &weight) in neurons.iter().zip(weights) {
                *output += i32::from(neuron.clamp(0, ACTIVATION)) * i32::from(weight);
            }
            *output /= i32::from(ACTIVATION);
        }
        outputs
    }

    /// The first output is the log odds that the mover succeeds.
    #[inline(always)]
    pub(crate) fn score(self) -> i32 {
        self.outputs()[0] * SCORE_PER_LOGIT / OUTPUT_SCALE
    }
}

/// What a game's network sees.
pub trait Features: crate::Searchable + boardcore::Notation {
    /// How many features there are.
    const FEATURES: usize;

    /// Calls `visit` with each feature, as the mover sees it.
    fn for_each_feature(&self, visit: impl FnMut(usize));
}
