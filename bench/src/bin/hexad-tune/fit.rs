//! Stochastic gradient descent on the engine's network, in floats.

use std::array;
use std::error::Error;
use std::path::PathBuf;

use boardcore::Rng;
use hexad_engine::internal::Features;
use hexad_engine::internal::{ACTIVATION, HIDDEN, OUTPUT_SCALE};

type Row = [f32; HIDDEN];

const FIRST_RATE: f32 = 0.006;
/// Pulls rare features' weights towards nothing.
const DECAY: f32 = 2e-4;
/// Keeps a neuron's sum within 16 bits.
const MAX_WEIGHT: f32 = 2.0;

struct Sample {
    features: Box<[u16]>,
    label: f32,
}

struct Network {
    features: Vec<Row>,
    biases: Row,
    outputs: Row,
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Returns the contents of a weights file.
pub fn fit<P: Features>(files: &[PathBuf], epochs: u32) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut samples = Vec::new();
    for file in files {
        for line in std::fs::read_to_string(file)?.lines() {
            samples
                .push(read_sample::<P>(line).map_err(|why| format!("{}: {why}", file.display()))?);
        }
    }
    // Whole games are held out, since the positions of one game are alike.
    let held_out = samples.split_off(samples.len() - samples.len() / 40);

    let mut rng = Rng::new(0);
    let mut noise = |size: f32| array::from_fn(|_| size * (rng.below(2001) as f32 / 1000.0 - 1.0));
    let features = (0..P::FEATURES).map(|_| noise(0.02)).collect();
    let mut network = Network { features, biases: [0.4; HIDDEN], outputs: noise(0.5) };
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

fn read_sample<P: Features>(line: &str) -> Result<Sample, Box<dyn Error>> {
    let (label, position) = line.split_once(' ').ok_or("expected a label and a position")?;
    let position = P::parse(Default::default(), position)?;
    let mut features = Vec::new();
    position.for_each_feature(|feature| features.push(feature as u16));
    Ok(Sample { features: features.into(), label: label.parse()? })
}

impl Network {
    /// Takes one step down the cross-entropy, and returns the squared error before it.
    fn learn(&mut self, sample: &Sample, rate: f32) -> f32 {
        let mut sums = self.biases;
        for &feature in &sample.features {
            sums = array::from_fn(|n| sums[n] + self.features[usize::from(feature)][n]);
        }
        let active = sums.map(|sum| sum.clamp(0.0, 1.0));
        let error =
            sigmoid(active.iter().zip(&self.outputs).map(|(a, w)| a * w).sum()) - sample.label;

        let steps: Row =
            array::from_fn(
                |n| if sums[n] == active[n] { rate * error * self.outputs[n] } else { 0.0 },
            );
        for &feature in &sample.features {
            for (weight, step) in self.features[usize::from(feature)].iter_mut().zip(steps) {
                *weight = (*weight * (1.0 - rate * DECAY) - step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
        self.biases = array::from_fn(|n| self.biases[n] - steps[n]);
        self.outputs = array::from_fn(|n| self.outputs[n] - rate * error * active[n]);
        error * error
    }

    fn to_bytes(&self) -> Vec<u8> {
        let inner = self.features.iter().chain([&self.biases]).flatten();
        let scaled = inner
            .map(|weight| weight * f32::from(ACTIVATION))
            .chain(self.outputs.map(|weight| weight * OUTPUT_SCALE as f32));
        scaled.flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }
}
