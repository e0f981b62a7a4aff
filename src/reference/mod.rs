//! The rulebook, the cards and the calculators: what a player may look up, with or without a game.

mod article;
mod search;
mod topic;

pub use article::{Article, CHAPTERS, Chapter};
pub use search::{search, suggest};
pub use topic::Topic;
