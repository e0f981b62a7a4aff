//! `/game fix`: a correction to the board, if everyone agrees.

use super::command::{Command, ParameterKind};
use super::consent;
use super::context::Context;
use crate::engine::{Fix, Policy, Purse, Resource, Role, Section, Skill, Store};
use crate::host::failure::{Result, refuse};
use crate::host::request::{Arguments, Response};
use crate::present::parts::Choice;
use crate::present::refusals::Denial;
use crate::present::words;
use crate::table::{Objection, Proposal, Table};

pub fn commands() -> Vec<Command> {
    let what = "Type a few words, such as “working money”, “state health” or “2B”";
    let by = "How much to add, or with a minus to take away (not for a Policy)";
    let fix = Command::new("game fix", "Correct the board, if all the players agree", fix)
        .required("what", what, ParameterKind::Suggested(100, suggest))
        .optional("by", by, ParameterKind::Integer(-1000..=1000));
    vec![fix]
}

/// Everything on this table's board that can be corrected, by name.
fn targets(table: &Table, by: i32) -> Vec<(String, Fix)> {
    let mut targets = Vec::new();
    for role in Role::ALL.into_iter().filter(|&it| it == Role::State || table.seat(it).is_some()) {
        let named = |(what, fix)| (format!("{}: {what}", words::role(role)), fix);
        targets.extend(holdings(role, by).into_iter().map(named));
    }
    let stances = itertools::iproduct!(Policy::ALL, Section::ALL).map(|(it, table)| it.at(table));
    targets.extend(stances.map(|it| (format!("Policy: {}", words::stance(it)), Fix::Policy(it))));
    targets
}

fn holdings(role: Role, by: i32) -> Vec<(String, Fix)> {
    let stock = |store, place: &str, resources: &[Resource]| -> Vec<(String, Fix)> {
        let name = |resource| format!("{}{place}", words::resource(resource));
        resources
            .iter()
            .map(|&resource| (name(resource), Fix::Resource { store, resource, by }))
            .collect()
    };
    let mut all = vec![
        ("money".into(), Fix::Money { purse: Purse::Of(role), by }),
        ("VP".into(), Fix::Vp { role, by }),
    ];
    all.extend(stock(Store::Goods(role), "", &[Resource::Influence]));
    match role {
        Role::Working => {}
        Role::Middle => all.extend(stock(Store::Storage(role), " in Storage", &Resource::STORED)),
        Role::Capitalist => {
            all.push(("money in Capital".into(), Fix::Money { purse: Purse::Capital, by }));
            all.extend(stock(Store::Storage(role), " in Storage", &Resource::STORED));
            all.extend(stock(Store::FreeTradeZone, " in the Free Trade Zone", &Resource::GOODS));
        }
        Role::State => all.extend(stock(Store::Storage(role), " on sale", &Resource::ALL)),
    }
    if Role::WITH_WORKERS.contains(&role) {
        all.extend(stock(Store::Goods(role), " to use", &Resource::STORED));
        all.extend([Skill::Unskilled].into_iter().chain(Skill::SKILLED).map(|skill| {
            let name = format!("unemployed Workers, {}", words::skill(skill));
            (name, Fix::Workers { class: role, skill, by })
        }));
    }
    if role != Role::State {
        all.push(("cubes in the bag".into(), Fix::Cubes { class: role, by }));
        all.push(("Legitimacy".into(), Fix::Legitimacy { class: role, by }));
    }
    all
}

/// The targets whose names hold every word typed. A name typed in full stands alone.
fn matching(table: &Table, typed: &str, by: i32) -> Vec<(String, Fix)> {
    let typed = typed.trim().to_lowercase();
    let mut found = targets(table, by);
    let exact = found.iter().any(|(name, _)| name.to_lowercase() == typed);
    found.retain(|(name, _)| {
        let name = name.to_lowercase();
        if exact { name == typed } else { typed.split_whitespace().all(|word| name.contains(word)) }
    });
    found
}

fn suggest(context: Context, typed: &str) -> Result<Vec<Choice>> {
    let found = matching(&context.likely_game()?.read()?.table, typed, 0);
    Ok(found.into_iter().take(25).map(|(name, _)| Choice::new(name.clone(), name)).collect())
}

fn fix(context: Context, arguments: &Arguments) -> Result<Response> {
    let context = context.only_game()?;
    let table = context.read()?.table;
    table.game().ok_or(Objection::NotStarted)?;
    let by = arguments.integer("by").unwrap_or(0);
    match matching(&table, arguments.text("what").unwrap_or_default(), by)[..] {
        [(_, fix)] if by != 0 || matches!(fix, Fix::Policy(_)) => {
            consent::propose(context, Proposal::Fix(fix))
        }
        [_] => refuse(Denial::FixByHowMuch),
        _ => refuse(Denial::FixWhat),
    }
}
