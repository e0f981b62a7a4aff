//! A small network of rectified layers, with one output for each role.

use std::sync::LazyLock;

use enum_map::{Enum, EnumMap};
use ndarray::{Array1, Array2};
use serde::{Deserialize, Serialize};

use crate::engine::Role;
use crate::players::computer::PerRole;

#[derive(Clone, Serialize, Deserialize)]
pub struct Network {
    /// The usual value of each input, which is taken off it.
    pub centre: Array1<f32>,
    pub layers: [Layer; 3],
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Layer {
    /// A row for each input.
    pub weights: Array2<f32>,
    pub bias: Array1<f32>,
}

impl Network {
    /// What `hegemony train` made.
    pub fn built_in() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            serde_json::from_str(include_str!("network.json")).expect("a test loads the network")
        });
        &NETWORK
    }

    /// Whether the layers lead from so many inputs to an output for each role.
    pub fn takes(&self, inputs: usize) -> bool {
        let outputs = self.layers.iter().try_fold(inputs, |width, Layer { weights, bias }| {
            (weights.dim() == (width, bias.len()) && !bias.is_empty()).then_some(bias.len())
        });
        self.centre.len() == inputs && outputs == Some(Role::ALL.len())
    }

    /// What the first layer adds up for these inputs.
    pub fn first_sums(&self, inputs: &[f32]) -> Vec<f32> {
        let centred = inputs.iter().zip(&self.centre).map(|(input, usual)| input - usual);
        self.layers[0].sums(centred)
    }

    /// The output for `inputs`, given the first sums of `known` ones that are mostly the same.
    pub fn output_near(&self, known: &[f32], sums: &[f32], inputs: &[f32]) -> PerRole {
        let [first, later @ ..] = &self.layers;
        let mut sums = sums.to_vec();
        first.add_to(&mut sums, inputs.iter().zip(known).map(|(input, known)| input - known));
        for layer in later {
            sums = layer.sums(sums.iter().map(|sum| sum.max(0.0)));
        }
        EnumMap::from_fn(|role: Role| sums[role.into_usize()])
    }
}

impl Layer {
    fn sums(&self, inputs: impl Iterator<Item = f32>) -> Vec<f32> {
        let mut sums = self.bias.to_vec();
        self.add_to(&mut sums, inputs);
        sums
    }

    /// Row by row, which skips the many zeros and, unlike a matrix product, rounds the same way on
    /// every processor.
    fn add_to(&self, sums: &mut [f32], inputs: impl Iterator<Item = f32>) {
        let rows = self.weights.as_slice().unwrap_or_default().chunks_exact(sums.len());
        for (input, row) in inputs.zip(rows).filter(|&(input, _)| input != 0.0) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += input * weight;
            }
        }
    }
}
