//! Why something cannot be done, and what a correction would do.

use super::{counted, names, series};
use crate::engine::{Ban, Closure, Condition, Fix, Purse, Reason, Refusal, Store, View};

/// A clause in lower case, fit to follow a colon.
pub fn reason(view: &View, reason: Reason) -> String {
    match reason {
        Reason::NeedsMoney { cost, has } => format!("costs {cost}; you have {has}"),
        Reason::NeedsResource { store, resource, needed, has } => {
            let holder = match store.holder() {
                Some(role) if Some(role) == view.viewer() => "you have".into(),
                Some(role) => format!("the {} has", names::role(role)),
                None => "the supply has".into(),
            };
            format!("needs {needed} {}; {holder} {has}", names::resource_in(store, resource))
        }
        Reason::NeedsAnyInfluence { needed, has } => {
            format!("needs {needed} Influence of either kind; you have {has}")
        }
        Reason::NeedsSection { policy, allowed, now } => {
            let sections = allowed.into_iter().filter(|&(_, it)| it);
            let sections = series(sections.map(|(section, _)| policy.at(section)), "or");
            format!("needs {sections}; {} is at {}", names::policy(policy), policy.at(now))
        }
        Reason::Needs(needed) => format!("needs {}", condition(needed)),
        Reason::NotInGame(role) => format!("nobody plays the {} in this game", names::role(role)),
        Reason::PolicyClosed(policy, closure) => {
            let why = match closure {
                Closure::Bill => "already has a Bill",
                Closure::Lock => "is locked",
                Closure::Protected => "is protected for this round",
            };
            format!("{} {why}", names::policy(policy))
        }
        Reason::NoCubes(class) => format!("the supply has too few {} cubes", names::role(class)),
        Reason::TooFewUnemployed { needed, has } => {
            let slots = counted(view.board().vacant_slots(), "vacant slot");
            format!("with {slots}, it needs {needed} unemployed Workers; you have {has}")
        }
        Reason::NoSpace(role) => {
            format!("the {} has no space for another Company", names::role(role))
        }
        Reason::TooCheap(least) => format!("it must cost {least} or more"),
        Reason::NoRoom(store, what) => {
            format!("no room for {} in {}", names::resource(what), names::store(store))
        }
        Reason::OutOfRange { lowest, highest } => {
            format!("the change must be from {lowest} to {highest}")
        }

        Reason::Banned(Ban::Elections) => "there are no more elections this round".into(),
        Reason::Banned(Ban::ForeignMarket) => "the Foreign Market is closed this round".into(),
        Reason::Banned(Ban::Repricing(what)) => {
            format!("the price of {} is frozen this round", names::resource(what))
        }
        Reason::NotReady(card) => format!("needs {}", super::history::lacking(view.board(), card)),
        Reason::NoEffect => "it would do nothing now".into(),
        Reason::NoPlayableCard => "no card in your hand can be played for its text now".into(),
        Reason::CannotFinish => "the rest of the card could not be done afterwards".into(),
        Reason::NoBillMarker => "every Bill marker is in use".into(),
        Reason::NoOpenPolicy => "no Policy is open to it".into(),
        Reason::NoBillToCancel => "no opponent has a Bill waiting".into(),
        Reason::NoAssignment => {
            "no Company or Trade Union can be filled with the Workers you may move".into()
        }
        Reason::NoSwap => {
            "needs a skilled Worker in an unskilled slot, and a different one unemployed".into()
        }
        Reason::NoCrew => "no suitable Workers are available".into(),
        Reason::Committed => "its Workers are committed until Production".into(),
        Reason::OnStrike => "it is on Strike".into(),
        Reason::TopWage => "it already pays the top Wage".into(),
        Reason::NoStrikeTarget => {
            "needs a Company that pays your uncommitted Workers less than the top Wage".into()
        }
        Reason::AlreadyDemonstrating => "a Demonstration is already under way".into(),
        Reason::NoCompany => "no Company qualifies".into(),
        Reason::EmptyMarket => "your Market is empty until next round".into(),
        Reason::WrongIndustry => "it is in the wrong industry".into(),
        Reason::HasMachinery => "it is automated or has Machinery".into(),
        Reason::NotOperational => "it has no Workers".into(),
        Reason::NoEmployee => "it has no Working Class employee".into(),
        Reason::NoMachineryTokens => "too few Machinery tokens are left".into(),
        Reason::PricesFrozen => "all your prices are frozen this round".into(),
        Reason::NoWageChange => "no Wage can be changed now".into(),
        Reason::SoldOut => "none is on sale".into(),
        Reason::NothingAffordable => "nothing on sale that you can afford".into(),
        Reason::NothingToExport => {
            "you have too little in stock for any transaction on the Export card".into()
        }
        Reason::NoDeal => "no Business Deal is showing".into(),
        Reason::NoStorageTile => "no Storage tile is left for you".into(),
        Reason::NoBenefits => "nothing waits in your State Benefits".into(),
        Reason::NoLoan => "you have no Loan".into(),
        Reason::NoEvent => "no Event is showing that you can carry out in full".into(),
        Reason::CannotProvide => "you can neither find nor buy all that it asks for".into(),
        Reason::NoLegitimacyToLose => {
            "Legitimacy is already at 1 on a track that would have to fall".into()
        }
    }
}

fn condition(condition: Condition) -> String {
    match condition {
        Condition::InForce(stance) => names::stance(stance),
        Condition::BothInForce(both) => series(both, "and"),
        Condition::Picked(role) => format!("the {}", names::role(role)),
        Condition::Unemployed(least) => format!("{least} or more unemployed Workers"),
        Condition::BillsAtLeast(least) => format!("{least} or more Bills waiting"),
        Condition::BillsAtMost(most) => format!("no more than {} waiting", counted(most, "Bill")),
        Condition::HasLoan => "a Loan".into(),
        Condition::EventOnBoard => "an Event on the board".into(),
        Condition::RunsCompanyIn(industry) => {
            format!("an operational {} Company", names::industry(industry))
        }
        Condition::WorksInPublicSector => "Workers in a Public Company".into(),
        Condition::HasBillMarker => "an unused Bill marker".into(),
        Condition::BeforeLastRound => "a round before the last".into(),
        Condition::TradeUnions(least) => counted(least, "Trade Union"),
    }
}

/// A whole sentence.
pub fn refusal(view: &View, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotOpen => "That question is no longer open, so nothing changed.".into(),
        Refusal::NotOffered => "That is not on offer now, so nothing changed.".into(),
        Refusal::Unexpected => "Something went wrong on my side, so nothing changed.".into(),
        Refusal::Barred(why) => format!("Not possible now: {}.", reason(view, why)),
    }
}

/// "Working Class: +10V".
pub fn fix(fix: &Fix) -> String {
    match *fix {
        Fix::Money { purse: Purse::Of(role), by } => format!("{}: {by:+}V", names::role(role)),
        Fix::Money { by, .. } => format!("Capital: {by:+}V"),
        Fix::Resource { store: store @ Store::Goods(role), resource, by } => {
            format!("{}: {by:+} {}", names::role(role), names::resource_in(store, resource))
        }
        Fix::Resource { store, resource, by } => {
            format!("{by:+} {} in {}", names::resource_in(store, resource), names::store(store))
        }
        Fix::Vp { role, by } => format!("{}: {by:+} VP", names::role(role)),
        Fix::Cubes { class, by } => format!("{} cubes in the bag: {by:+}", names::role(class)),
        Fix::Legitimacy { class, by } => {
            format!("Legitimacy with the {}: {by:+}", names::role(class))
        }
        Fix::Policy(stance) => format!("{} moves to {stance}", names::policy(stance.policy)),
        Fix::Workers { class, skill, by } => {
            format!("{}: {by:+} unemployed {} Workers", names::role(class), names::skill(skill))
        }
    }
}
