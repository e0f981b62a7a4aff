//! The game's nouns.

mod amounts;
mod policy;
mod resource;
mod role;
mod worker;

pub use amounts::{Money, Vp};
pub use policy::{Policies, Policy, Section, Stance, WageLevel};
pub use resource::{Industry, Resource, Seller, Stock};
pub use role::Role;
pub use worker::{Crew, Pool, Post, Skill, Worker};
