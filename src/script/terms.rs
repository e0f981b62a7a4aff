//! What an answer costs and brings the one who gives it, read off the ledger.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::{Cause, Fact, Money, Resource, Role, Vp};

/// Each figure is a net change: what is received, less what is paid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// Borrowed money is not received.
    #[serde(skip_serializing_if = "is_default")]
    pub money: Money,
    #[serde(skip_serializing_if = "is_default")]
    pub goods: BTreeMap<Resource, i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub vp: Vp,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Terms {
    pub fn of(facts: &[Fact], you: Role) -> Self {
        let sign = |from, to| i32::from(to == Some(you)) - i32::from(from == Some(you));
        let mut terms = Self::default();
        for fact in facts {
            match *fact {
                Fact::Paid { from, to, amount, cause } if cause != Cause::Loan => {
                    terms.money += Money(amount.0 * sign(from.holder(), to.holder()));
                }
                Fact::Moved { resource, units, from, to, .. } => {
                    let change = i64::from(units) * i64::from(sign(from.holder(), to.holder()));
                    *terms.goods.entry(resource).or_default() += change;
                }
                // An Agenda is scored whenever it is met, and is no part of a bargain.
                Fact::Scored { role, vp, cause } if role == you && cause != Cause::HiddenAgenda => {
                    terms.vp += vp;
                }
                _ => {}
            }
        }
        terms.goods.retain(|_, change| *change != 0);
        terms
    }

    pub fn units(&self, resource: Resource) -> i64 {
        self.goods.get(&resource).copied().unwrap_or(0)
    }

    /// Whether no figure is below the same figure of `worst`.
    pub fn are_as_good_as(&self, worst: &Self) -> bool {
        self.money >= worst.money
            && self.vp >= worst.vp
            && Resource::ALL.into_iter().all(|it| self.units(it) >= worst.units(it))
    }

    pub(super) fn gains_nothing(&self) -> bool {
        Self::default().are_as_good_as(self)
    }
}
