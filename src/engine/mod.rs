//! The rules of the game. No I/O, clock or async.
