//! A game with people at it. Pure, like the engine.
