//! The rulebook, the cards and the calculators: what a player may look up, with or without a game.

mod article;
mod cards;
mod forecast;
mod gains;
#[cfg(test)]
mod gains_tests;
mod odds;
mod opening;
mod search;
mod sections;
mod taxes;
mod topic;
mod why;

pub use article::Article;
pub use cards::{Card, Deck};
pub use forecast::{Flow, Forecast, Meal};
pub use gains::{Gain, Gains, Imf};
pub use odds::{Cubes, Odds, Vote};
pub use opening::{Suggestion, opening};
pub use search::{names_a_rule, search, suggest};
pub use sections::sections;
pub use taxes::{EMPLOYERS, POPULATION, REVENUE, TaxCase, TaxFigures};
pub use topic::Topic;
