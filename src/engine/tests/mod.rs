//! The engine's tests. `docs/testing.md` says how to add one.

mod brute_force;
mod cards;
mod fixes;
pub mod harness;
mod looking_ahead;
mod projecting;
mod properties;
mod rewinding;
mod rules;
