//! What tips, the coach and Hints say.

mod moves;
mod reasons;
mod standing;
#[cfg(test)]
mod tests;
mod tips;

pub use moves::sentence;
pub use reasons::reasons;
pub use standing::standing;
pub use tips::{goal, tip};
