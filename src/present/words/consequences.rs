//! The price and result of the answers between two runs, read off the ledger.

use itertools::Itertools;

use super::{counted, names};
use crate::engine::{Cause, Company, CubePlace, Fact, Money, Purse, Question, Role, Store};
use crate::script::{Run, Terms};

fn facts<'a>(from: &Run, to: &'a Run) -> &'a [Fact] {
    to.certain_facts().get(from.facts.len()..).unwrap_or_default()
}

/// Whether a draft would end here.
pub fn is_final(from: &Run, to: &Run) -> bool {
    let board = from.game.board();
    let own_turn = board.turn.is_some_and(|turn| turn.role == from.role());
    to.publish && own_turn && board.politics.election.is_none()
}

/// "-15V, +3 VP".
pub fn gist(from: &Run, to: &Run) -> String {
    let Terms { money, vp, .. } = Terms::of(facts(from, to), from.role());
    let money = (money.0 != 0).then(|| format!("{:+}V", money.0));
    money.into_iter().chain((vp.0 != 0).then(|| format!("{:+} VP", vp.0))).join(", ")
}

/// "pay 30V, leaves 12V", "+6 Health".
pub fn changes(from: &Run, to: &Run) -> Vec<String> {
    let (facts, you) = (facts(from, to), from.role());
    let terms = Terms::of(facts, you);
    let borrowed = facts.iter().map(|fact| match *fact {
        Fact::Paid { to, amount, cause: Cause::Loan, .. } if to.holder() == Some(you) => amount,
        _ => Money::ZERO,
    });
    let left = from.game.board().funds(you) + terms.money + borrowed.sum();
    let money = match terms.money.0 {
        0 => None,
        1.. => Some(format!("+{}, making {left}", terms.money)),
        _ => Some(format!("pay {}, leaves {left}", -terms.money)),
    };
    let goods = terms.goods.iter().map(|(&what, by)| format!("{by:+} {}", names::resource(what)));
    let points = (terms.vp.0 != 0).then(|| format!("{:+} VP", terms.vp.0));
    let others = facts.iter().filter_map(|fact| standing(fact, you));
    money.into_iter().chain(goods).chain(points).chain(others).collect()
}

fn standing(fact: &Fact, you: Role) -> Option<String> {
    Some(match *fact {
        Fact::Cubes {
            class,
            count,
            from: CubePlace::Supply | CubePlace::Benefits,
            to: CubePlace::Bag,
            ..
        } if class == you => {
            format!("+{} in the bag", counted(count, "cube"))
        }
        Fact::Legitimacy { class, from, to, .. } if you == Role::State => {
            format!("{} Legitimacy {from} → {to}", names::short_role(class))
        }
        _ => return None,
    })
}

/// What a player would be sorry to have overlooked. Each finishes "This …".
pub fn surprises(from: &Run, to: &Run) -> Vec<String> {
    let told = facts(from, to).iter().filter_map(|fact| surprise(fact, from, to));
    told.chain(stopped(from, to)).unique().collect()
}

/// One's own Companies that are left without the Workers they ran on.
fn stopped(from: &Run, to: &Run) -> impl Iterator<Item = String> {
    let (before, after) = (from.game.board(), to.game.board());
    let stands_still = |it: &&Company| {
        it.is_operational() && after.company(it.id).is_some_and(|it| !it.is_operational())
    };
    let stopped =
        before.companies_of(from.role()).filter(stands_still).filter(|_| !to.publish).collect_vec();
    stopped.into_iter().map(|it| format!("stops your {}", names::company(it.id)))
}

fn surprise(fact: &Fact, from: &Run, to: &Run) -> Option<String> {
    let (you, before, after) = (from.role(), from.game.board(), to.game.board());
    let next = to.decision().map(|decision| &decision.question);
    let is_being_staffed =
        matches!(next, Some(Question::OpeningWage(_) | Question::Hire | Question::Founder { .. }));
    let is_building = facts(from, to).iter().any(|fact| matches!(fact, Fact::Built { .. }));
    Some(match *fact {
        Fact::Borrowed { role, loans, .. } if role == you => {
            format!("forces {}", counted(loans, "Loan"))
        }
        Fact::Borrowed { role, loans, .. } => {
            format!("forces {} on the {}", counted(loans, "Loan"), names::role(role))
        }
        Fact::Lost { role, resource, units, .. } if role == you => {
            format!("loses {}", names::units(units, resource))
        }
        Fact::LaidOff { company, class, workers, .. } => {
            format!(
                "lays off {workers} {} at {}",
                names::short_role(class),
                names::company(company)
            )
        }
        Fact::UnionDissolved(industry) => {
            format!("ends the {} Trade Union", names::industry(industry))
        }
        Fact::DemonstrationEnded => "ends the Demonstration".into(),
        Fact::ExportInForce(_) if matches!(next, Some(Question::Turn)) => {
            "leaves you nothing to export".into()
        }
        Fact::Assigned { class, .. }
            if !is_building && after.unemployed_count(class) >= before.unemployed_count(class) =>
        {
            "gains no job".into()
        }
        Fact::Built { owner, company, .. }
            if owner == you && !is_being_staffed && !after.company(company)?.is_operational() =>
        {
            "stays empty, as nobody can staff it".into()
        }
        Fact::Paid { from: Purse::Benefits(class), cause: Cause::Replaced, .. }
        | Fact::Moved { from: Store::Benefits(class), cause: Cause::Replaced, .. }
        | Fact::Cubes { class, cause: Cause::Replaced, .. } => {
            format!("wipes out the {}'s unclaimed Benefits", names::role(class))
        }
        _ => return None,
    })
}
