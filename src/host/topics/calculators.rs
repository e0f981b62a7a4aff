//! `/calc taxes` and `/calc vote`.

use std::ops::RangeInclusive;

use super::command::{Command, ParameterKind};
use super::context::Context;
use super::lookup::{answer, own_view};
use crate::engine::{Resource, Role, View};
use crate::host::failure::{Result, refuse};
use crate::host::request::{Arguments, Response};
use crate::present::lookup::Link;
use crate::present::parts::Choice;
use crate::present::refusals::Denial;
use crate::present::words;
use crate::reference::{Cubes, EMPLOYERS, POPULATION, REVENUE, TaxCase, TaxFigures, Vote};

const CUBES: RangeInclusive<u32> = 0..=75;

pub fn commands() -> Vec<Command> {
    let classes = Role::CLASSES.map(|class| Choice::new(class.id(), words::role(class)));
    let companies = 0..=Role::Capitalist.company_spaces();
    let influence = i64::from(Resource::Influence.units_in_game());
    vec![
        Command::new(
            "calc taxes",
            "Work out a Class's taxes; a game here fills in the rest",
            taxes,
        )
        .required("role", "Who pays", ParameterKind::OneOf(classes.into()))
        .optional("policies", "The sections in force, like 2B,3A,4B,5C", ParameterKind::Text(60))
        .optional("population", "The Working Class's Population", number(POPULATION))
        .optional("companies", "Its own operational Companies", number(companies))
        .optional("employers", "Others' Companies with Middle Class Workers", number(EMPLOYERS))
        .optional(
            "revenue",
            "The Capitalist Class's Revenue before any tax",
            number(REVENUE),
        ),
        Command::new("calc vote", "Work out the exact odds that a Bill passes", vote)
            .required("for", "Cubes in the bag that are For", number(CUBES))
            .required("against", "Cubes in the bag that are Against", number(CUBES))
            .optional("neutral", "Cubes on neither side, as with 2 players", number(CUBES))
            .optional(
                "lead",
                "Influence For, less Influence Against",
                ParameterKind::Integer(-influence..=influence),
            ),
    ]
}

fn number(range: RangeInclusive<u32>) -> ParameterKind {
    ParameterKind::Integer(i64::from(*range.start())..=i64::from(*range.end()))
}

fn taxes(context: Context, arguments: &Arguments) -> Result<Response> {
    let named = arguments.text("role").and_then(Role::from_id);
    let Some(class) = named else { return refuse(Denial::WhoPays) };
    let figures = TaxFigures {
        policies: arguments.text("policies").unwrap_or_default(),
        population: arguments.integer("population"),
        companies: arguments.integer("companies"),
        employers: arguments.integer("employers"),
        revenue: arguments.integer("revenue"),
    };
    match TaxCase::new(class, figures, own_view(context).as_ref().map(View::board)) {
        Ok(case) => answer(context, Link::Taxes(case), []).map(Response::Private),
        Err(bad) => refuse(bad.to_string()),
    }
}

fn vote(context: Context, arguments: &Arguments) -> Result<Response> {
    let cubes = |name| arguments.integer(name).unwrap_or(0);
    let bag =
        Cubes { in_favor: cubes("for"), against: cubes("against"), neutral: cubes("neutral") };
    let vote = Vote { bag, lead: arguments.integer("lead").unwrap_or(0) };
    answer(context, Link::Vote(vote), []).map(Response::Private)
}
