//! One role's share of the engine's forecast. It adds facts up, and knows no rule.

use std::ops::AddAssign;

use crate::engine::{Cause, Fact, Money, Phase, Resource, Role, Stock, Store, Tax, View, Vp};

/// What Production and Scoring would bring a role if the round ended now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// Money in and out, in the order it would move.
    pub money: Vec<(Flow, Money)>,
    /// What its Companies make, and the Influence it gains.
    pub gained: Stock,
    /// What it would have no room for, or the supply has run out of.
    pub lost: Stock,
    pub meal: Option<Meal>,
    pub taxes: Vec<Tax>,
    /// Forced Loans, by the payment that forces them.
    pub loans: Vec<(Cause, u32)>,
    pub imf_intervenes: bool,
    /// False if it stops at a Crisis card that nobody has seen.
    pub reaches_scoring: bool,
    pub points: Vec<(Cause, Vp)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    In(Cause),
    Out(Cause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    pub needed: u32,
    pub own: u32,
}

impl Forecast {
    pub fn new(view: &View, role: Role) -> Forecast {
        Forecast::of(&view.forecast(), role)
    }

    pub(super) fn of(facts: &[Fact], role: Role) -> Forecast {
        let mut forecast = Forecast::default();
        for fact in facts {
            forecast.note(fact, role);
        }
        forecast
    }

    /// By how much the role's money would change.
    pub fn balance(&self) -> Money {
        self.money.iter().map(|&(_, amount)| amount).sum()
    }

    fn note(&mut self, fact: &Fact, me: Role) {
        match *fact {
            Fact::Paid { from, to, amount, cause } if from.holder() != to.holder() => {
                if to.holder() == Some(me) {
                    add(&mut self.money, Flow::In(cause), amount);
                } else if from.holder() == Some(me) {
                    add(&mut self.money, Flow::Out(cause), -amount);
                }
            }
            Fact::Produced { owner, company, units, .. } if owner == me => {
                self.gained[company.resource()] += units;
            }
            Fact::Moved { resource: Resource::Influence, units, to, cause, .. }
                if to == Store::Goods(me) && cause != Cause::Output =>
            {
                self.gained[Resource::Influence] += units;
            }
            Fact::Lost { role, resource, units, .. } if role == me => self.lost[resource] += units,
            Fact::Fed { class, needed, own } if class == me => {
                self.meal = Some(Meal { needed, own })
            }
            Fact::Taxed { role, tax } if role == me => self.taxes.push(tax),
            Fact::Borrowed { role, loans, cause } if role == me => {
                add(&mut self.loans, cause, loans)
            }
            Fact::PhaseBegan { phase: Phase::Scoring, .. } => self.reaches_scoring = true,
            Fact::ImfIntervened { .. } => self.imf_intervenes = true,
            Fact::Scored { role, vp, cause } if role == me => add(&mut self.points, cause, vp),
            _ => {}
        }
    }
}

pub(super) fn add<K: PartialEq, V: AddAssign>(sums: &mut Vec<(K, V)>, key: K, amount: V) {
    match sums.iter_mut().find(|(known, _)| *known == key) {
        Some((_, sum)) => *sum += amount,
        None => sums.push((key, amount)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Game, Setup};

    #[test]
    fn the_opening_position_for_two() {
        let (game, _) = Game::new(Setup::for_players(2), 1).unwrap();
        let forecast = |role| Forecast::new(&game.view(Some(role)), role);

        // Four Companies pay 20 each. Three Food come from the Capitalist Class at 12.
        let working = forecast(Role::Working);
        let flows = [
            (Flow::In(Cause::Wage), Money(80)),
            (Flow::Out(Cause::Needs), Money(-36)),
            (Flow::Out(Cause::Tax), Money(-12)),
        ];
        assert_eq!(working.money, flows);
        assert_eq!(working.meal, Some(Meal { needed: 3, own: 0 }));
        assert!(working.loans.is_empty() && !working.imf_intervenes);

        // Revenue 120 - 40 + 36 = 116 pays 10 and 40 in tax, and 66 Capital is Wealth level 3.
        let capitalist = forecast(Role::Capitalist);
        assert_eq!(capitalist.balance(), Money(66 - 120));
        assert_eq!(capitalist.points, [(Cause::Wealth, Vp(3 + 3 * 3))]);
    }
}
