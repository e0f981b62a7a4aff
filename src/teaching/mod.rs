//! Learning by playing: first-time tips, the coach of `/learn`, and Hints.
//!
//! All of it starts from one seat's view, and finds its moves by running the engine. The words are
//! in `present/teaching/`.

mod advice;
mod coach;
mod ideas;
mod tips;

pub use advice::{Advice, hints};
pub use coach::coached_move;
pub use ideas::Idea;
pub use tips::Tips;
