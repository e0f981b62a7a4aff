//! Gradient descent on the network, by Adam with weight decay.

use ndarray::{Array, Array1, Array2, Axis, Dimension, Zip};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::Settings;
use super::episode::Episode;
use crate::engine::Role;
use crate::players::computer::PerRole;
use crate::players::computer::value::{Layer, Network};

const HIDDEN: [usize; 2] = [144, 48];
const BATCH: usize = 256;
/// How much of the average network each step replaces.
const AVERAGING: f32 = 0.0025;
/// An error of this many VP counts as 1.
const ERROR_UNIT: f32 = 10.0;

pub struct Learner {
    /// The running average of `latest`, which is steadier. It plays, and sets the targets.
    pub network: Network,
    latest: Network,
    /// The running means of each layer's gradient, and of its square.
    moments: [[Layer; 2]; 3],
    steps: i32,
}

/// A position of an episode, with its target.
type Sample<'a> = (&'a Episode, usize, PerRole);

/// A network that corrects nothing yet.
pub fn untrained(inputs: usize, chance: &mut ChaCha8Rng) -> Network {
    let mut layer = |inputs: usize, outputs: usize, gain: f32| {
        let most = gain * (3.0 / inputs as f32).sqrt();
        let weight = || most * chance.random_range(-1.0..1.0);
        Layer {
            weights: Array2::from_shape_simple_fn((inputs, outputs), weight),
            bias: Array1::zeros(outputs),
        }
    };
    let [first, second] = HIDDEN;
    let layers =
        [layer(inputs, first, 0.5), layer(first, second, 1.0), layer(second, Role::ALL.len(), 0.0)];
    Network { centre: Array1::zeros(inputs), layers }
}

impl Learner {
    pub fn new(network: Network) -> Learner {
        let zero = |layer: &Layer| Layer { weights: &layer.weights * 0.0, bias: &layer.bias * 0.0 };
        let moments = network.layers.each_ref().map(|layer| [zero(layer), zero(layer)]);
        Learner { latest: network.clone(), network, moments, steps: 0 }
    }

    /// The root mean square, in VP, by which the network misses its targets in these games.
    pub fn error(&self, episodes: &[&Episode], trace: f32) -> f32 {
        let (mut squares, mut count) = (0.0, 0.0_f32);
        for episode in episodes {
            let [.., outputs] = activations(&self.network, episode.inputs());
            let targets = episode.targets(&outputs, trace);
            for (index, (position, target)) in episode.positions.iter().zip(targets).enumerate() {
                for &role in episode.roles {
                    let judged =
                        position.projected[role] + position.scale * outputs[[index, role as usize]];
                    squares += (judged - target[role]).powi(2);
                    count += 1.0;
                }
            }
        }
        (squares / count.max(1.0)).sqrt()
    }

    /// Goes once through these games' positions, in any order.
    pub fn study(&mut self, episodes: &[&Episode], settings: &Settings, chance: &mut ChaCha8Rng) {
        let mut samples: Vec<Sample> = Vec::new();
        for &episode in episodes {
            let [.., outputs] = activations(&self.network, episode.inputs());
            let targets = episode.targets(&outputs, settings.trace).into_iter().enumerate();
            samples.extend(targets.map(|(index, target)| (episode, index, target)));
        }
        samples.shuffle(chance);
        samples.chunks_exact(BATCH).for_each(|batch| self.descend(batch, settings));
    }

    fn descend(&mut self, batch: &[Sample], settings: &Settings) {
        let mut inputs = Array2::zeros((batch.len(), self.latest.centre.len()));
        for (row, (episode, index, _)) in inputs.outer_iter_mut().zip(batch) {
            episode.copy_inputs(*index, row);
        }
        let [entering @ .., outputs] = activations(&self.latest, inputs);
        let mut slope = Array2::zeros(outputs.raw_dim());
        for (row, &(episode, index, target)) in batch.iter().enumerate() {
            let position = &episode.positions[index];
            for &role in episode.roles {
                let place = [row, role as usize];
                let error =
                    position.projected[role] + position.scale * outputs[place] - target[role];
                slope[place] = error * position.scale / (ERROR_UNIT.powi(2) * batch.len() as f32);
            }
        }
        self.steps = self.steps.saturating_add(1);
        let step = Step { rate: settings.rate, decay: settings.decay, number: self.steps };
        for (depth, input) in entering.iter().enumerate().rev() {
            let (layer, [mean, square]) =
                (&mut self.latest.layers[depth], &mut self.moments[depth]);
            let (of_weights, of_bias) = (input.t().dot(&slope), slope.sum_axis(Axis(0)));
            if depth > 0 {
                slope = slope.dot(&layer.weights.t());
                slope.zip_mut_with(input, |slope, &active| *slope *= f32::from(active > 0.0));
            }
            let average = &mut self.network.layers[depth];
            step.take(
                &of_weights,
                [&mut layer.weights, &mut mean.weights, &mut square.weights, &mut average.weights],
            );
            step.take(
                &of_bias,
                [&mut layer.bias, &mut mean.bias, &mut square.bias, &mut average.bias],
            );
        }
    }
}

/// What enters each layer, and then the outputs, with a row for each row of `inputs`.
pub fn activations(network: &Network, inputs: Array2<f32>) -> [Array2<f32>; 4] {
    let sums = |depth: usize, inputs: &Array2<f32>| {
        inputs.dot(&network.layers[depth].weights) + &network.layers[depth].bias
    };
    let centred = inputs - &network.centre;
    let first = sums(0, &centred).mapv_into(|sum| sum.max(0.0));
    let second = sums(1, &first).mapv_into(|sum| sum.max(0.0));
    let outputs = sums(2, &second);
    [centred, first, second, outputs]
}

struct Step {
    rate: f32,
    decay: f32,
    number: i32,
}

impl Step {
    fn take<D: Dimension>(
        &self,
        slope: &Array<f32, D>,
        [weights, mean, square, average]: [&mut Array<f32, D>; 4],
    ) {
        const MEAN_KEPT: f32 = 0.9;
        const SQUARE_KEPT: f32 = 0.999;
        let rate = self.rate * (1.0 - SQUARE_KEPT.powi(self.number)).sqrt()
            / (1.0 - MEAN_KEPT.powi(self.number));
        // Figures that decay toward 0 for ever become subnormal, and those are very slow.
        let flushed = |value: f32| if value.abs() < 1e-20 { 0.0 } else { value };
        Zip::from(slope).and(weights).and(mean).and(square).and(average).for_each(
            |&slope, weight, mean, square, average| {
                *mean = flushed(MEAN_KEPT * *mean + (1.0 - MEAN_KEPT) * slope);
                *square = flushed(SQUARE_KEPT * *square + (1.0 - SQUARE_KEPT) * slope * slope);
                *weight = flushed(
                    *weight * (1.0 - self.rate * self.decay)
                        - rate * *mean / (square.sqrt() + 1e-7),
                );
                *average = flushed(*average + AVERAGING * (*weight - *average));
            },
        );
    }
}
