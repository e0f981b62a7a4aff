//! Changes to the rates, as cards print them.

use serde::{Deserialize, Serialize};

use crate::engine::{Action, Board, Cause, Game, Industry, Money, Purse, Resource, Role, Vp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Modifier {
    /// On each production of a Company: in one industry if given, and with Machinery if set.
    Output {
        by: i32,
        industry: Option<Industry>,
        #[serde(default)]
        machinery: bool,
    },
    /// The Foreign Market's price before the tariff.
    ImportPrice(Resource, Money),
    /// What is left to pay for opening Public Companies.
    OpeningCost(Share),
    /// The State pays this much toward each Company, and scores 1 VP.
    BuildSubsidy(Money),
    /// Each Public Company that pays your Workers adds this, and the State scores 1 VP.
    PublicWageBonus(Money),
    TaxRebate(Money),
    FreeVotes,
    Ban(Ban),
    /// Scored each time you take the action.
    VpFor(Action, Vp),
    /// Paid by the State each time you take the action.
    GrantFor(Action, Money),
    /// The State's Legitimacy rises by 1 with any Class that takes the action.
    LegitimacyFor(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Share {
    /// Rounded up.
    Half,
    Nothing,
}

/// Something that may not be done for now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ban {
    /// And so proposing Bills.
    Elections,
    /// Selling to it, and buying from it outside Cover Needs.
    ForeignMarket,
    Repricing(Resource),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InForce {
    pub modifier: Modifier,
    /// Whom it concerns; `None` for everyone.
    pub of: Option<Role>,
}

impl Share {
    pub fn of(self, sum: Money) -> Money {
        match self {
            Share::Half => sum.half_rounded_up(),
            Share::Nothing => Money::ZERO,
        }
    }
}

impl Board {
    /// Those that last for the round, and those of the kept Events that are in use.
    pub fn modifiers_in_force(&self) -> impl Iterator<Item = InForce> {
        self.modifiers.iter().copied().chain(self.expansion.modifiers())
    }
}

impl Game {
    /// Hands out whatever the modifiers give for an action that a Class has just taken.
    pub(in crate::engine) fn reward(&mut self, class: Role, taken: Action) {
        if class == Role::State {
            return;
        }
        let cause = Cause::HistoricalEvent;
        for InForce { modifier, of } in self.board.modifiers.clone() {
            let theirs = of.is_none_or(|role| role == class);
            match modifier {
                Modifier::VpFor(action, vp) if action == taken && theirs => {
                    self.score(class, vp, cause);
                }
                Modifier::GrantFor(action, sum) if action == taken && theirs => {
                    self.pay(Role::State, Purse::Of(class), sum, cause);
                }
                Modifier::LegitimacyFor(action) if action == taken => {
                    self.raise_legitimacy(class, 1, cause);
                }
                _ => {}
            }
        }
    }
}
