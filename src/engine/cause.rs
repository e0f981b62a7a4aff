//! Why something moved in the ledger.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    #[default]
    Setup,
    Preparation,

    Purchase,
    Tariff,
    Export,
    Deal,
    Build,
    /// The State paying toward a Company that a Class builds.
    Subsidy,
    Sale,
    Wage,
    Output,
    Overflow,
    Bonus,
    StorageTile,
    Needs,
    Tax,

    Loan,
    Interest,
    Repayment,
    Imf,

    /// Using Health, Education or Luxury, and the step up the track that it earns.
    Prosperity,
    Healthcare,
    /// The Middle Class's Scoring bonus.
    ThrivingCompanies,
    TradeUnion,
    Strike,
    Demonstration,
    Wealth,

    Pressure,
    Lobby,
    Refill,
    ImmediateVote,
    Election,
    BillPassed,
    BillSupported,

    Welfare,
    Benefits,
    /// Old benefits pushed out by new ones.
    Replaced,
    Meeting,
    ExtraTax,
    Campaign,
    Legitimacy,
    LegitimacyToken,
    PoliticalAgenda,

    Card,
    Event,
    Penalty,
    Crisis,
    Bond,
    /// A kept Alternative Event.
    EventBenefit,
    HiddenAgenda,
    HistoricalEvent,
    Automa,
    Fix,

    FinalLoans,
    FinalPolicies,
    FinalStock,
    FinalMoney,
}

impl Cause {
    /// Whether it belongs to the scoring after round 5.
    pub fn is_final(self) -> bool {
        matches!(self, Self::FinalLoans | Self::FinalPolicies | Self::FinalStock | Self::FinalMoney)
    }
}
