//! A game from the lobby to the final scores.
