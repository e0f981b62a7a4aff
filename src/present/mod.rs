//! Views, facts, decisions and lobbies as words and pictures.
//!
//! `words` and `picture` say what the game holds. `screens` arranges that into a game's messages,
//! and `lookup` into pages of reference. Both are built from `parts`, and name
//! their buttons and menus by `controls`.

pub mod controls;
pub mod lookup;
pub mod parts;
pub mod picture;

pub mod refusals;
pub mod screens;
mod teaching;
pub mod words;
