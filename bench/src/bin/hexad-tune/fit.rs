//! Stochastic gradient descent on the engine's network, in floats.

use std::error::Error;
use std::path::PathBuf;
use std::{array, iter};

use boardcore::Rng;
use hexad_engine::internal::{ACTIVATION, HIDDEN, OUTPUT_SCALE};

type Row = [f32; HIDDEN];

const FIRST_RATE: f32 = 0.006;
/// Pulls rare features' weights towards nothing.
const DECAY: f32 = 2e-4;
/// Keeps a neuron's sum within 16 bits.
const MAX_WEIGHT: f32 = 2.0;
/// How much the nodes count beside the chance.
const NODES_WEIGHT: f32 = 0.3;

pub struct Sample {
    pub features: Box<[u16]>,
    /// That the mover succeeds.
    pub chance: f32,
    /// Of a proof. A network learns their binary logarithm as its second output.
    pub nodes: Option<f32>,
}

pub type ReadSample = fn(&str) -> Result<Sample, Box<dyn Error>>;

struct Network {
    features: Vec<Row>,
    biases: Row,
    outputs: Vec<Row>,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// This error averages 0 when the guess is the mean of the nodes. The solver adds guesses up, so it
/// needs their mean.
fn error_in_nodes(logarithm: f32, nodes: f32) -> f32 {
    NODES_WEIGHT * (1.0 - nodes / logarithm.exp2()).max(-4.0)
}

/// Returns the contents of a weights file.
pub fn fit(
    features: usize,
    read_sample: ReadSample,
    files: &[PathBuf],
    epochs: u32,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut samples = Vec::new();
    for file in files {
        for line in std::fs::read_to_string(file)?.lines() {
            samples.push(read_sample(line).map_err(|why| format!("{}: {why}", file.display()))?);
        }
    }
    // Whole games are held out, since the positions of one game are alike.
    let held_out = samples.split_off(samples.len() - samples.len() / 40);

    let mut rng = Rng::new(0);
    let mut noise = |size: f32| array::from_fn(|_| size * (rng.below(2001) as f32 / 1000.0 - 1.0));
    let mut outputs: Vec<Row> = vec![noise(0.5)];
    if samples.iter().any(|sample| sample.nodes.is_some()) {
        outputs.push(noise(1.0).map(|weight| weight + 0.5));
    }
    // Features that never occur stay at 0, which keeps a package small.
    let mut network =
        Network { features: vec![[0.0; HIDDEN]; features], biases: [0.4; HIDDEN], outputs };
    for epoch in 0..epochs {
        for index in (1..samples.len()).rev() {
            samples.swap(index, rng.below(index + 1));
        }
        let rate = FIRST_RATE * 0.03_f32.powf(epoch as f32 / (epochs.max(2) - 1) as f32);
        let loss = samples.iter().map(|sample| f64::from(network.learn(sample, rate))).sum::<f64>();
        let unseen =
            held_out.iter().map(|sample| f64::from(network.learn(sample, 0.0))).sum::<f64>();
        let (loss, unseen) = (loss / samples.len() as f64, unseen / held_out.len() as f64);
        eprintln!("epoch {epoch}: squared error {loss:.5}, held out {unseen:.5}");
    }
    Ok(network.to_bytes())
}

impl Network {
    /// Takes one step down the loss, and returns the chance's squared error before it.
    fn learn(&mut self, sample: &Sample, rate: f32) -> f32 {
        let mut sums = self.biases;
        for &feature in &sample.features {
            sums = array::from_fn(|n| sums[n] + self.features[usize::from(feature)][n]);
        }
        let active = sums.map(|sum| sum.clamp(0.0, 1.0));
        let output =
            |index: usize| active.iter().zip(&self.outputs[index]).map(|(a, w)| a * w).sum();
        let chance_error = sigmoid(output(0)) - sample.chance;
        let nodes_error = sample.nodes.map(|nodes| error_in_nodes(output(1), nodes));

        let mut steps = [0.0; HIDDEN];
        for (weights, error) in
            self.outputs.iter_mut().zip(iter::once(chance_error).chain(nodes_error))
        {
            for n in 0..HIDDEN {
                steps[n] += if sums[n] == active[n] { rate * error * weights[n] } else { 0.0 };
                weights[n] -= rate * error * active[n];
            }
        }
        for &feature in &sample.features {
            for (weight, step) in self.features[usize::from(feature)].iter_mut().zip(steps) {
                *weight = (*weight * (1.0 - rate * DECAY) - step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
        self.biases = array::from_fn(|n| self.biases[n] - steps[n]);
        chance_error * chance_error
    }

    fn to_bytes(&self) -> Vec<u8> {
        let inner = self.features.iter().chain([&self.biases]).flatten();
        let scaled = inner
            .map(|weight| weight * f32::from(ACTIVATION))
            .chain(self.outputs.iter().flatten().map(|weight| weight * OUTPUT_SCALE as f32));
        scaled.flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }
}
