//! Which article lies behind a question, a refusal or something that happened.

use super::Topic;
use crate::engine::automa::Report;
use crate::engine::{
    Action, Cause, Closure, Fact, Policy, Question, Reason, Resource, Role, Store, TaxKind,
};

impl From<Role> for Topic {
    fn from(role: Role) -> Topic {
        match role {
            Role::Working => Topic::WorkingClass,
            Role::Middle => Topic::MiddleClass,
            Role::Capitalist => Topic::CapitalistClass,
            Role::State => Topic::State,
        }
    }
}

impl From<Policy> for Topic {
    fn from(policy: Policy) -> Topic {
        match policy {
            Policy::Fiscal => Topic::FiscalPolicy,
            Policy::LaborMarket => Topic::LaborMarket,
            Policy::Taxation => Topic::Taxation,
            Policy::Health => Topic::HealthPolicy,
            Policy::Education => Topic::EducationPolicy,
            Policy::ForeignTrade => Topic::ForeignTrade,
            Policy::Immigration => Topic::Immigration,
        }
    }
}

impl From<Action> for Topic {
    fn from(action: Action) -> Topic {
        match action {
            Action::PlayCard => Topic::ActionCards,
            Action::ProposeBill => Topic::ProposeBill,
            Action::AssignWorkers => Topic::AssignWorkers,
            Action::Buy => Topic::BuyGoods,
            Action::PoliticalPressure => Topic::PoliticalPressure,
            Action::Export => Topic::Export,
            Action::BuildCompany => Topic::BuildCompany,
            Action::SellCompany => Topic::SellCompany,
            Action::Strike => Topic::Strike,
            Action::Demonstration => Topic::Demonstration,
            Action::ExtraShift => Topic::ExtraShift,
            Action::BusinessDeal => Topic::BusinessDeals,
            Action::Lobby => Topic::Lobby,
            Action::EventAction => Topic::Events,
            Action::MeetMps => Topic::MeetWithMps,
            Action::ExtraTax => Topic::ExtraTax,
            Action::Campaign => Topic::StateInfluence,
            Action::UseHealthcare => Topic::UseHealthcare,
            Action::UseEducation => Topic::UseEducation,
            Action::UseLuxury => Topic::UseLuxury,
            Action::SwapWorkers => Topic::SwapWorkers,
            Action::AdjustPrices => Topic::Prices,
            Action::AdjustWages => Topic::AdjustWages,
            Action::GiveBonus => Topic::GiveBonus,
            Action::BuyStorage => Topic::Storage,
            Action::ReceiveBenefits => Topic::ReceiveBenefits,
            Action::PayOffLoan => Topic::Loans,
            Action::RepayBond => Topic::Bonds,
            Action::TriggerFree | Action::TriggerBasic => Topic::HistoricalEvents,
        }
    }
}

impl From<&Question> for Topic {
    fn from(question: &Question) -> Topic {
        use Question as Q;
        match question {
            Q::Turn => Topic::Turn,
            Q::Bill { .. } | Q::CancelBill => Topic::ProposeBill,
            Q::ImmediateVote { .. } => Topic::ImmediateVote,
            Q::Side(_) => Topic::Declaring,
            Q::Bid(_) => Topic::Bidding,
            Q::Assign { .. } | Q::WorkerToMove { .. } | Q::Destination { .. } => {
                Topic::AssignWorkers
            }
            Q::NewWorker(_) => Topic::Workers,
            Q::WorkerToTrain | Q::TrainAs(_) => Topic::UseEducation,
            Q::Swap => Topic::SwapWorkers,
            Q::Strike { .. } => Topic::Strike,
            Q::DemonstrationLoss { .. } => Topic::Demonstration,
            Q::Build { .. } | Q::Founder { .. } => Topic::BuildCompany,
            Q::OpeningWage(_) | Q::TemporaryWage => Topic::Wages,
            Q::Hire | Q::CompanyToStaff => Topic::Hiring,
            Q::SellCompany => Topic::SellCompany,
            Q::ExtraShift => Topic::ExtraShift,
            Q::Bonus => Topic::GiveBonus,
            Q::Wages { commits: true } => Topic::AdjustWages,
            Q::Wages { commits: false } => Topic::LaborMarket,
            Q::OpenPublic { .. } | Q::ClosePublic { .. } | Q::StaffingClass => Topic::FiscalPolicy,
            Q::ResourceToBuy | Q::Seller(_) => Topic::BuyGoods,
            Q::Export { .. } | Q::KeepExport => Topic::Export,
            Q::ExportFromZone { .. } => Topic::FreeTradeZone,
            Q::Deal | Q::DealToStorage { .. } => Topic::BusinessDeals,
            Q::Prices { .. } => Topic::Prices,
            Q::StorageTile => Topic::Storage,
            Q::Market => Topic::CompanyMarket,
            Q::OwnFood { .. } | Q::Food { .. } => Topic::CoverNeeds,
            Q::Event | Q::Procure { .. } | Q::PlaceEvent => Topic::Events,
            Q::Provide { .. } | Q::Mix { .. } | Q::Share { .. } => Topic::Provide,
            Q::MediaShare { .. } | Q::Campaign => Topic::StateInfluence,
            Q::Meet => Topic::MeetWithMps,
            Q::LoseLegitimacy { .. } => Topic::Legitimacy,
            Q::CubesToRemove { .. } => Topic::Bag,
            Q::Machinery => Topic::Machinery,
            Q::ShiftPolicy => Topic::Policies,
            Q::ProtectPolicy => Topic::Locks,
            Q::KeepAgenda => Topic::HiddenAgendas,
            Q::KeepEvent(_) => Topic::AlternativeEvents,
            Q::UseBenefit => Topic::EventBenefits,
            Q::Lend { .. } | Q::RepayBond => Topic::Bonds,
            Q::MovePolicies { .. }
            | Q::HandOver { .. }
            | Q::BuyPublic
            | Q::GiveUpCompany
            | Q::Rescue => Topic::HistoricalEffects,
            // The rest are asked by single cards.
            _ => Topic::ActionCards,
        }
    }
}

impl From<&Reason> for Topic {
    fn from(reason: &Reason) -> Topic {
        use Reason as R;
        match *reason {
            R::NoEffect => Topic::Turn,
            R::NeedsMoney { .. } | R::NoLoan => Topic::Loans,
            R::NeedsResource { store, resource, .. } => match (store, resource) {
                (Store::Goods(Role::State) | Store::Storage(_), Resource::Influence) => {
                    Topic::StateInfluence
                }
                (_, Resource::Influence) => Topic::Influence,
                (Store::Goods(Role::Middle), _) => Topic::MiddleStores,
                (Store::Goods(_), _) => Topic::Prosperity,
                (Store::Storage(Role::State), _) => Topic::PublicServices,
                _ => Topic::Storage,
            },
            R::NotInGame(Role::State) => Topic::UnplayedState,
            R::NotInGame(_) => Topic::TwoPlayers,
            R::PolicyClosed(_, Closure::Lock | Closure::Protected) => Topic::Locks,
            R::PolicyClosed(..) | R::NoBillMarker | R::NoOpenPolicy | R::NoBillToCancel => {
                Topic::ProposeBill
            }
            R::NeedsAnyInfluence { .. } => Topic::StateInfluence,
            R::NoEmployee => Topic::MiddleCompanies,
            R::NoCubes(_) | R::OutOfRange { .. } => Topic::Supply,
            R::NoAssignment => Topic::AssignWorkers,
            R::NoSwap => Topic::SwapWorkers,
            R::NoCrew => Topic::Hiring,
            R::Committed => Topic::Committed,
            R::OnStrike | R::TopWage | R::NoStrikeTarget => Topic::Strike,
            R::AlreadyDemonstrating | R::TooFewUnemployed { .. } => Topic::Demonstration,
            R::NoCompany | R::NoSpace(_) | R::NotOperational => Topic::Companies,
            R::EmptyMarket => Topic::CompanyMarket,
            R::HasMachinery | R::NoMachineryTokens => Topic::Machinery,
            R::NoWageChange => Topic::AdjustWages,
            R::SoldOut | R::NothingAffordable => Topic::BuyGoods,
            R::NothingToExport => Topic::Export,
            R::NoDeal => Topic::BusinessDeals,
            R::NoRoom(..) | R::NoStorageTile => Topic::Storage,
            R::NotReady(_) => Topic::HistoricalEvents,
            R::Banned(_) | R::PricesFrozen => Topic::HistoricalEffects,
            R::NoBenefits => Topic::ReceiveBenefits,
            R::NoEvent => Topic::Events,
            R::CannotProvide => Topic::Provide,
            R::NoLegitimacyToLose => Topic::ExtraTax,
            // The rest are a card's own conditions.
            _ => Topic::ActionCards,
        }
    }
}

impl From<TaxKind> for Topic {
    fn from(tax: TaxKind) -> Topic {
        match tax {
            TaxKind::Income { .. } => Topic::IncomeTax,
            TaxKind::Employment { .. } => Topic::EmploymentTax,
            TaxKind::Corporate { .. } => Topic::CorporateTax,
            TaxKind::Rebate => Topic::EventBenefits,
        }
    }
}

impl Topic {
    /// The action that the article is about, if any.
    pub fn action(self) -> Option<Action> {
        Role::ALL
            .into_iter()
            .flat_map(Action::of)
            .copied()
            .find(|&action| Topic::from(action) == self)
    }

    /// The rule that a fact came from; none for mere bookkeeping.
    pub fn behind(fact: &Fact) -> Option<Topic> {
        Some(match *fact {
            Fact::Acted { action, .. } => action.into(),
            Fact::Taxed { tax, .. } => tax.kind.into(),
            Fact::PolicyMoved { to, .. } => to.policy.into(),
            Fact::Borrowed { .. } | Fact::Paid { cause: Cause::Interest, .. } => Topic::Loans,
            Fact::Lost { no_room: true, .. } => Topic::Storage,
            Fact::Lost { .. } => Topic::Supply,
            Fact::ElectionOpened { immediate: true, .. } => Topic::ImmediateVote,
            Fact::ElectionOpened { .. } => Topic::Elections,
            Fact::ElectionHeld { .. } => Topic::ElectionResult,
            Fact::CubesDrawn(_) | Fact::Cubes { cause: Cause::Refill, .. } => Topic::Bag,
            Fact::UnionDissolved(_) => Topic::TradeUnions,
            Fact::Prosperity { .. } => Topic::Prosperity,
            Fact::StrikeCalled(_) | Fact::StrikeResolved { .. } => Topic::Strike,
            Fact::DemonstrationHeld { .. } | Fact::DemonstrationEnded => Topic::Demonstration,
            Fact::Produced { .. } => Topic::Production,
            Fact::Fed { .. } => Topic::CoverNeeds,
            Fact::ImfIntervened { .. } => Topic::ImfIntervention,
            Fact::EventAnswered(_) | Fact::EventNeglected(_) => Topic::Events,
            Fact::WealthCounted { .. } => Topic::Wealth,
            Fact::LegitimacyCounted(_) => Topic::Legitimacy,
            Fact::CrisisFollowed(_) | Fact::CrisisPassedOver(_) => Topic::CrisisResponse,
            Fact::Locked(_) => Topic::Locks,
            Fact::BondOffered { .. } | Fact::BondIssued(_) => Topic::Bonds,
            Fact::EventKept { .. } => Topic::AlternativeEvents,
            Fact::BenefitUsed { .. } => Topic::EventBenefits,
            Fact::HistoricalEventRevealed(_)
            | Fact::HistoricalEventHappened { .. }
            | Fact::HistoricalEventMissed(_) => Topic::HistoricalEvents,
            Fact::AgendaRevealed(_) => Topic::HiddenAgendas,
            Fact::Automa(Report::Bid { .. }) => Topic::AutomaVotes,
            Fact::Automa(Report::Strike { .. }) => Topic::CapitalistAutoma,
            Fact::Automa(_) => Topic::AutomaTurn,
            Fact::GameEnded(_) => Topic::FinalScoring,
            Fact::Scored { cause, .. } => match cause {
                Cause::TradeUnion => Topic::TradeUnions,
                Cause::ThrivingCompanies => Topic::Scoring,
                Cause::Welfare => Topic::WelfareRewards,
                Cause::PoliticalAgenda => Topic::PoliticalAgenda,
                Cause::FinalPolicies => Topic::PolicyBonus,
                _ => return None,
            },
            _ => return None,
        })
    }
}
