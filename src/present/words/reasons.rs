//! Why something cannot be done, and what a correction would do.

use super::{counted, names, series};
use crate::engine::{Closure, Condition, Fix, Purse, Reason, Refusal, Store, View};

/// A clause in lower case, fit to follow a colon.
pub fn reason(view: &View, reason: Reason) -> String {
    let text = match reason {
        Reason::NeedsMoney { cost, has } => return format!("costs {cost}; you have {has}"),
        Reason::NeedsResource { store, resource, needed, has } => {
            let what = names::resource_in(store, resource);
            return match store.holder() {
                Some(role) if Some(role) == view.viewer() => {
                    format!("needs {needed} {what}; you have {has}")
                }
                Some(role) => format!("needs {needed} {what}; the {} has {has}", names::role(role)),
                None => format!("needs {needed} {what}; the supply has {has}"),
            };
        }
        Reason::NeedsAnyInfluence { needed, has } => {
            return format!("needs {needed} Influence of either kind; you have {has}");
        }
        Reason::NeedsSection { policy, allowed, now } => {
            let sections =
                allowed.into_iter().filter(|&(_, it)| it).map(|(section, _)| policy.at(section));
            return format!(
                "needs {}; {} is at {}",
                series(sections, "or"),
                names::policy(policy),
                policy.at(now)
            );
        }
        Reason::Needs(needed) => return format!("needs {}", condition(needed)),
        Reason::NotInGame(role) => {
            return format!("nobody plays the {} in this game", names::role(role));
        }
        Reason::PolicyClosed(policy, closure) => {
            let why = match closure {
                Closure::Bill => "already has a Bill",
                Closure::Lock => "is locked",
                Closure::Protected => "is protected for this round",
            };
            return format!("{} {why}", names::policy(policy));
        }
        Reason::NoCubes(class) => {
            return format!("the supply has too few {} cubes", names::role(class));
        }
        Reason::TooFewUnemployed { needed, has } => {
            return format!(
                "needs {needed} unemployed Workers (2 more than the vacant slots); you have {has}"
            );
        }
        Reason::NoSpace(role) => {
            return format!("the {} has no space for another Company", names::role(role));
        }
        Reason::TooCheap(least) => return format!("it must cost {least} or more"),
        Reason::NoRoom(store, what) => {
            return format!("no room for {} in {}", names::resource(what), names::store(store));
        }
        Reason::OutOfRange { lowest, highest } => {
            return format!("the change must be from {lowest} to {highest}");
        }

        Reason::NoEffect => "it would do nothing now",
        Reason::NoPlayableCard => "no card in your hand can be played for its text now",
        Reason::CannotFinish => "the rest of the card could not be done afterwards",
        Reason::NoBillMarker => "all 3 Bill markers are in use",
        Reason::NoOpenPolicy => "no Policy is open to it",
        Reason::NoBillToCancel => "no opponent has a Bill waiting",
        Reason::NoAssignment => {
            "no Company or Trade Union can be filled with the Workers you may move"
        }
        Reason::NoSwap => {
            "needs a skilled Worker in an unskilled slot, and a different one unemployed"
        }
        Reason::NoCrew => "no suitable Workers are available",
        Reason::Committed => "its Workers are committed until Production",
        Reason::OnStrike => "it is on Strike",
        Reason::TopWage => "it already pays the top Wage",
        Reason::NoStrikeTarget => "needs a Company that pays your uncommitted Workers less than L3",
        Reason::AlreadyDemonstrating => "a Demonstration is already under way",
        Reason::NoCompany => "no Company qualifies",
        Reason::EmptyMarket => "your Market is empty until next round",
        Reason::WrongIndustry => "it is in the wrong industry",
        Reason::HasMachinery => "it is automated or has Machinery",
        Reason::NotOperational => "it has no Workers",
        Reason::NoEmployee => "it has no Working Class employee",
        Reason::NoMachineryTokens => "too few Machinery tokens are left",
        Reason::NoWageChange => "no Wage can be changed now",
        Reason::SoldOut => "none is on sale",
        Reason::NothingAffordable => "nothing on sale that you can afford",
        Reason::NothingToExport => {
            "you have too little in stock for any transaction on the Export card"
        }
        Reason::NoDeal => "no Business Deal is showing",
        Reason::NoStorageTile => "no Storage tile is left for you",
        Reason::NoBenefits => "nothing waits in your State Benefits",
        Reason::NoLoan => "you have no Loan",
        Reason::NoEvent => "no Event is showing that you can carry out in full",
        Reason::CannotProvide => "you can neither find nor buy all that it asks for",
        Reason::NoLegitimacyToLose => {
            "Legitimacy is already at 1 on a track that would have to fall"
        }
    };
    text.to_owned()
}

fn condition(condition: Condition) -> String {
    match condition {
        Condition::InForce(stance) => names::stance(stance),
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
        Refusal::Conflict => {
            "Those picks do not go together, so nothing changed. Pick one for each thing, within what you have.".into()
        }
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
