//! A game with people at it. Pure, like the engine.

mod ids;

pub use ids::*;

/// A game with people at it.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Table {}
