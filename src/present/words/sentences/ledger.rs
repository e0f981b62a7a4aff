//! Sentences for the ledger's facts, where no other fact already tells the story.

use enum_map::EnumMap;

use crate::engine::{Cause, CubePlace, Fact, Money, Purse, Resource, Role, Store};
use crate::present::words::names::{self, role};

/// False where a richer fact, such as `Bought` or `Taxed`, tells of the same transfer.
pub fn is_told(fact: &Fact) -> bool {
    use Cause::*;
    match *fact {
        Fact::Paid { cause, .. } => !matches!(
            cause,
            Setup
                | Purchase
                | Tariff
                | Export
                | Deal
                | Build
                | Sale
                | Wage
                | Bonus
                | StorageTile
                | Needs
                | Tax
                | Loan
                | Repayment
                | Wealth
                | Fix
        ),
        Fact::Moved { cause, .. } => {
            !matches!(cause, Setup | Purchase | Export | Output | Overflow | Needs | Election | Fix)
        }
        Fact::Cubes { from: CubePlace::Drawn, to: CubePlace::Bag, .. } => false,
        Fact::Cubes { cause, .. } => !matches!(cause, Setup | Election | Fix),
        Fact::Scored { cause, .. } | Fact::Legitimacy { cause, .. } => {
            !matches!(cause, Setup | Fix)
        }
        _ => true,
    }
}

pub fn share_a_line(first: &Fact, second: &Fact) -> bool {
    match (first, second) {
        (
            Fact::Paid { from: a, to, cause, .. },
            Fact::Paid { from: b, to: also_to, cause: also, .. },
        ) => (a.holder(), to, cause) == (b.holder(), also_to, also),
        (
            Fact::Moved { from, to, cause, .. },
            Fact::Moved { from: also_from, to: also_to, cause: also, .. },
        ) => (from, to, cause) == (also_from, also_to, also),
        (
            Fact::Cubes { from, to, cause, .. },
            Fact::Cubes { from: also_from, to: also_to, cause: also, .. },
        ) => (from, to, cause) == (also_from, also_to, also) && *to != CubePlace::Benefits,
        (Fact::Legitimacy { cause, .. }, Fact::Legitimacy { cause: also, .. }) => cause == also,
        _ => false,
    }
}

pub fn paid(from: Purse, to: Purse, amount: Money, cause: Cause) -> String {
    let why = match cause {
        Cause::Interest => " in interest",
        Cause::Subsidy => " toward the Company",
        Cause::Bond => " for a Bond",
        _ => "",
    };
    match (from, from.holder(), to, to.holder()) {
        (_, Some(payer), Purse::Capital, Some(payee)) if payer == payee => {
            format!("{amount} of Revenue becomes Capital.")
        }
        (_, _, Purse::Benefits(class), _) => {
            format!("The State Provides {amount} to the {}.", role(class))
        }
        (Purse::Benefits(class), _, _, None) => {
            format!("The {}'s unclaimed {amount} is lost.", role(class))
        }
        (_, Some(payer), _, Some(payee)) => {
            format!("The {} pays the {} {amount}{why}.", role(payer), role(payee))
        }
        (_, Some(payer), _, None) => format!("The {} pays {amount}{why}.", role(payer)),
        (_, None, _, payee) => format!("The {} receives {amount}.", payee.map_or("supply", role)),
    }
}

/// Influence is Media or Personal only where it leaves the State, or arrives from the supply.
pub fn kind_of(resource: Resource, from: Store, to: Store) -> &'static str {
    names::resource_in(if from.holder() == Some(Role::State) { from } else { to }, resource)
}

pub fn moved(from: Store, to: Store, what: &str, cause: Cause) -> String {
    let why = match cause {
        Cause::Strike => " for the Strike",
        Cause::TradeUnion => " from its Trade Unions",
        Cause::ImmediateVote => " to call an Immediate Vote",
        Cause::Imf => " for the lost Bill",
        Cause::Refill => " for its Legitimacy",
        _ => "",
    };
    match (from, from.holder(), to, to.holder()) {
        (.., Some(_)) if cause == Cause::Campaign => format!("{what} becomes Personal Influence."),
        (.., Some(_)) if cause == Cause::Deal => format!("Into {}: {what}.", names::store(to)),
        (_, _, Store::Benefits(class), _) => {
            format!("The State Provides {what} to the {}.", role(class))
        }
        (Store::Benefits(class), _, _, None) => {
            format!("The {}'s unclaimed {what} is lost.", role(class))
        }
        (_, Some(giver), _, Some(taker)) => {
            format!("The {} gets {what} from the {}.", role(taker), role(giver))
        }
        (_, Some(user), _, None) if cause == Cause::Prosperity => {
            format!("The {} uses {what}.", role(user))
        }
        (_, Some(giver), _, None) => format!("The {} spends {what}{why}.", role(giver)),
        (_, None, _, taker) => format!("The {} gains {what}{why}.", taker.map_or("supply", role)),
    }
}

pub fn cubes(from: CubePlace, to: CubePlace, lots: impl Iterator<Item = (Role, u32)>) -> String {
    let mut counts = EnumMap::<Role, u32>::default();
    lots.for_each(|(class, count)| counts[class] += count);
    let noun = if counts.values().sum::<u32>() == 1 { "cube" } else { "cubes" };
    let what = format!("{} {noun}", names::cubes(counts));
    match (from, to) {
        (_, CubePlace::Benefits) => format!("The State Provides {what}."),
        (_, CubePlace::Bag) => format!("Into the bag: {what}."),
        (CubePlace::Benefits, _) => format!("Unclaimed and lost: {what}."),
        _ => format!("Removed from the bag: {what}."),
    }
}

pub fn legitimacy(cause: Cause) -> &'static str {
    match cause {
        Cause::Legitimacy | Cause::Imf => "Legitimacy is halved",
        Cause::LegitimacyToken => "Tokens raise Legitimacy",
        Cause::Welfare => "Free Public Services raise Legitimacy",
        _ => "Legitimacy",
    }
}

pub fn scored_for(cause: Cause) -> &'static str {
    match cause {
        Cause::Prosperity | Cause::ThrivingCompanies => " for its Prosperity",
        Cause::Healthcare => " more for using Healthcare",
        Cause::TradeUnion => " for its Trade Unions",
        Cause::Demonstration => " to the Demonstration",
        Cause::Export => " for exporting",
        Cause::Wealth => " for its Wealth",
        Cause::BillPassed => " for its Bill",
        Cause::BillSupported => " for backing it",
        Cause::Welfare => " for selling a Public Service",
        Cause::Benefits => " because its benefits were claimed",
        Cause::Legitimacy => " for Legitimacy",
        Cause::PoliticalAgenda => " for Policies that match its Political Agenda",
        Cause::FinalLoans => " for unpaid Loans",
        Cause::FinalPolicies => " for Policies in its own section",
        Cause::FinalStock => " for leftover stock",
        Cause::FinalMoney => " for leftover money",
        _ => "",
    }
}
