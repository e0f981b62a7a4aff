//! Ratings, by the Weng-Lin method, which suits games of more than two.

use std::collections::BTreeMap;

use itertools::Itertools;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::Stats;
use crate::table::{PersonalResult, UserId};

/// Turns the method's starting skill of 25 into 1,000 points.
const POINTS_PER_SKILL: f64 = 40.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rating {
    skill: WengLinRating,
    pub games: u32,
}

impl Rating {
    pub fn points(self) -> i32 {
        (self.skill.rating * POINTS_PER_SKILL).round() as i32
    }
}

impl Stats {
    /// Everyone who has finished a game against another person, the best first.
    pub fn ratings(&self) -> Vec<(UserId, Rating)> {
        let mut ratings = BTreeMap::<UserId, Rating>::new();
        for (_, results) in self.games().filter(|(_, results)| results.len() > 1) {
            let alone = |it: &PersonalResult| [ratings.entry(it.user).or_default().skill];
            let teams = results.iter().map(alone).collect_vec();
            let places = results.iter().map(|own| {
                let ahead = results.iter().filter(|it| (it.won, it.vp) > (own.won, own.vp));
                MultiTeamOutcome::new(ahead.count())
            });
            let ranked = teams.iter().map(|team| &team[..]).zip(places).collect_vec();
            let skills = weng_lin_multi_team(&ranked, &WengLinConfig::new()).into_iter().flatten();
            for (result, skill) in results.iter().zip(skills) {
                let rating = ratings.entry(result.user).or_default();
                *rating = Rating { skill, games: rating.games + 1 };
            }
        }
        ratings.into_iter().sorted_by_key(|(_, rating)| -rating.points()).collect()
    }
}
