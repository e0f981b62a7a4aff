//! Runs many games and checks invariants.
