//! The evaluation: a game lists a position's features, and a small network weighs them.
//!
//! It works in integers, so that it judges alike on any machine. `hexad-tune` writes the weights.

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
pub(crate) struct Network<const FEATURES: usize> {
    features: [Row; FEATURES],
    biases: Row,
    outputs: Row,
}

impl<const FEATURES: usize> Network<FEATURES> {
    /// Reads little-endian rows: one for each feature, then the biases, then the outputs.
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
        assert!(file.len() == (FEATURES + 2) * size_of::<Row>(), "the features have changed");
        let (mut features, mut index) = ([[0; HIDDEN]; FEATURES], 0);
        while index < FEATURES {
            features[index] = row(file, index);
            index += 1;
        }
        Self { features, biases: row(file, FEATURES), outputs: row(file, FEATURES + 1) }
    }

    #[inline(always)]
    pub(crate) fn begin(&self) -> Sum<'_, FEATURES> {
        Sum { network: self, neurons: self.biases }
    }
}

pub(crate) struct Sum<'a, const FEATURES: usize> {
    network: &'a Network<FEATURES>,
    neurons: Row,
}

impl<const FEATURES: usize> Sum<'_, FEATURES> {
    #[inline(always)]
    pub(crate) fn add(&mut self, feature: usize) {
        for (neuron, &weight) in self.neurons.iter_mut().zip(&self.network.features[feature]) {
            *neuron = neuron.wrapping_add(weight);
        }
    }

    #[inline(always)]
    pub(crate) fn score(self) -> i32 {
        let weighted = self.neurons.iter().zip(&self.network.outputs);
        let total: i32 = weighted
            .map(|(&neuron, &weight)| i32::from(neuron.clamp(0, ACTIVATION)) * i32::from(weight))
            .sum();
        total / i32::from(ACTIVATION) * SCORE_PER_LOGIT / OUTPUT_SCALE
    }
}

/// What a game's network sees.
pub trait Features: crate::Searchable + boardcore::Notation {
    /// How many features there are.
    const FEATURES: usize;

    /// Calls `visit` with each feature, as the mover sees it.
    fn for_each_feature(&self, visit: impl FnMut(usize));
}
