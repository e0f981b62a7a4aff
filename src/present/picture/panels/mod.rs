//! The parts of the board, each drawn alone.

pub mod cards;
pub mod charts;
pub mod companies;
pub mod header;
pub mod legend;
pub mod policies;
pub mod politics;
pub mod roles;
pub mod summary;
pub mod trade;
pub mod workers;
