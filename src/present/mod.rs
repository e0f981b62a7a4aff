//! Views, facts, decisions and lobbies as words and pictures.

pub mod lookup;
pub mod picture;
pub mod screen;
pub mod screens;
pub mod words;
