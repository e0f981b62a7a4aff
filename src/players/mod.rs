//! Programs that answer decisions from a view.

pub mod computer;
pub mod random;
pub mod review;
