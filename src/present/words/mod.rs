//! The game in plain sentences.
