//! What an Automa did, with enough of its working to answer "Why?".

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{AiAction, AiCard, Contest, Ladder, Stake};
use crate::engine::{CompanyId, Money, Policy, Resource, Role, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Report {
    /// It has chosen its Main Action, whose facts follow.
    Turn(Box<Reasoning>),
    /// The bonus of this card makes a difference.
    Bonus(AiCard),
    /// The Automas on one side of a vote have settled their Influence. All other bids are in.
    Bid {
        side: Side,
        contest: Contest,
        stake: Stake,
        cards: u32,
        symbols: u32,
        spent: EnumMap<Role, Option<u32>>,
    },
    /// The Capitalist Automa drew cards to see whether it ends a Strike with the top Wage.
    Strike { company: CompanyId, cards: u32, raised: bool },
}

/// How an Automa came to its Main Action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reasoning {
    pub card: AiCard,
    /// What the checks moved, in order. Simple Mode has no checks.
    pub raises: Vec<Raise>,
    /// The actions once the checks were done, in Advanced Mode.
    pub ladder: Option<Ladder<AiAction>>,
    /// The actions whose conditions failed, in the order tried.
    pub passed_over: Vec<AiAction>,
    /// `None` for Apply Political Pressure.
    pub action: Option<AiAction>,
}

/// One line of a check: a priority card goes up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Raise {
    pub check: AiAction,
    pub card: Priority,
    pub rows: u32,
    pub ground: Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Priority {
    Action(AiAction),
    Policy(Policy),
}

/// What a check found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ground {
    /// Too little for the check's own action.
    LittleToGain,
    Jobs(u32),
    TradeUnions(u32),
    /// More unemployed Workers than open slots, by so many.
    Unplaceable(u32),
    /// What a Population's worth would cost, less any money from the bonus.
    Price(Resource, Money),
    /// Sections from where it wants the Policy.
    Distance(Policy, u32),
    /// Companies that it could strike and that pay the minimum.
    MinimumWages(u32),
    LaborMarketAtC,
    CouldBuild(CompanyId),
    /// Its Prosperity has caught up with its fully operational Companies.
    FewCompanies,
    Demonstration,
    /// An idle Company, and what it would sell for.
    Idle(CompanyId, Money),
    Transactions(u32),
    ShortOfMoney,
    /// The Influence that the others, and it, will have for the votes.
    Influence {
        rivals: u32,
        own: u32,
    },
    NoBill,
    /// The test printed as the card's bonus.
    Bonus,
}
