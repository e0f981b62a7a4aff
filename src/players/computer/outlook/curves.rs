//! The game's stepped tables as smooth curves, for sums that are only roughly known.
//!
//! Nothing here goes beyond arithmetic and square roots, which are the same on every machine.

use std::ops::RangeInclusive;

use super::weights;
use crate::engine::{
    LEGITIMACY_RANGE, Money, POPULATION_RANGE, Rates, Role, Vp, WEALTH_LEVELS,
    WORKERS_PER_POPULATION, halved_legitimacy, policy_bonus, prosperity_value, wealth_level,
};

pub fn vardis(money: Money) -> f32 {
    money.0 as f32
}

pub fn points(vp: Vp) -> f32 {
    vp.0 as f32
}

/// From `from` at a share of 0 to `to` at 1.
pub fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The chance that something expected at `mean`, give or take `spread`, turns out above 0.
pub fn chance_above_zero(mean: f32, spread: f32) -> f32 {
    // The sum of two even spreads: a triangle that reaches about 2.4 standard deviations each way.
    let z = (mean / (2.4 * spread.max(0.01))).clamp(-1.0, 1.0);
    0.5 + z - z * z.abs() / 2.0
}

/// Reads a table between its entries.
fn between(at: f32, table: impl Fn(u32) -> f32) -> f32 {
    let below = at.max(0.0) as u32;
    blend(table(below), table(below + 1), at.max(0.0) - below as f32)
}

fn within(value: f32, range: RangeInclusive<u32>) -> f32 {
    value.clamp(*range.start() as f32, *range.end() as f32)
}

/// A slope through the middle of each step of the Population track.
pub fn population(workers: f32) -> f32 {
    let step = WORKERS_PER_POPULATION as f32;
    within((workers - (step - 1.0) / 2.0) / step, POPULATION_RANGE)
}

/// A projected Legitimacy, as far as the track goes.
pub fn legitimacy(track: f32) -> f32 {
    within(track, LEGITIMACY_RANGE)
}

/// A slope through the steps of halving a Legitimacy track, which rounds every other time.
pub fn halved(track: f32) -> f32 {
    let [of_one, of_two] = [1, 2].map(|track| halved_legitimacy(track) as f32);
    let (slope, rounding) = (of_two / 2.0, of_one - of_two / 2.0);
    slope * track + rounding / 2.0
}

pub fn prosperity(class: Role, space: f32) -> f32 {
    between(space, |space| prosperity_value(class, space) as f32)
}

pub fn policies(class: Role, count: f32) -> f32 {
    between(count, |count| points(policy_bonus(class, count)))
}

/// With no `doubt` the Wealth level itself, and with a doubt of 1 a slope through its steps.
pub fn wealth(capital: f32, doubt: f32) -> f32 {
    let level = wealth_level(Money(capital as i32)) as usize;
    let from = level.checked_sub(1).map_or(0, |below| WEALTH_LEVELS[below]);
    // Past the last level, more Capital still makes that level surer.
    let past = capital - from as f32;
    let way = WEALTH_LEVELS
        .get(level)
        .map_or(past / (past + weights::WEALTH_MARGIN), |&to| past / (to - from) as f32);
    level as f32 + doubt * (way - 0.5)
}

/// With no `doubt` the Corporate Tax itself, and with a doubt of 1 a slope through its brackets.
pub fn tax_on(revenue: f32, rates: Rates, doubt: f32) -> f32 {
    /// The width of a step of the slope, which is that of the upper brackets.
    const BRACKET: f32 = 100.0;
    let exact = |revenue: f32| vardis(rates.corporate_tax(Money(revenue as i32)));
    let middle = |bracket: u32| exact((bracket as f32 - 0.5) * BRACKET);
    let smooth = if revenue < BRACKET / 2.0 {
        middle(1) * revenue.max(0.0) / (BRACKET / 2.0)
    } else {
        between(revenue / BRACKET + 0.5, middle)
    };
    blend(exact(revenue), smooth, doubt)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slopes_run_through_the_middle_of_the_printed_steps() {
        // 12 to 14 Workers make a Population of 4, and the track runs from 3 to 10.
        assert_eq!([5.0, 13.0, 14.5, 40.0].map(population), [3.0, 4.0, 4.5, 10.0]);
        // Legitimacy 5 and 6 both halve to 3.
        assert_eq!(halved(5.5), 3.0);
    }
}
