//! `/calc taxes` and `/calc vote`.

use std::ops::RangeInclusive;

use super::{answer, own_view};
use crate::engine::{Resource, Role, View};
use crate::host::{Command, Host, Kind, Options, Outcome, Request, Response, refuse};
use crate::present::lookup::Link;
use crate::present::screen::Choice;
use crate::present::words;
use crate::reference::{Cubes, EMPLOYERS, POPULATION, REVENUE, TaxCase, TaxFigures, Vote};

const CUBES: RangeInclusive<u32> = 0..=75;

pub fn commands() -> [Command; 2] {
    let classes = Role::CLASSES.map(|class| Choice::new(class.id(), words::role(class)));
    let companies = 0..=Role::Capitalist.company_spaces();
    let influence = i64::from(Resource::Influence.units_in_game());
    [
        Command::new(
            "calc taxes",
            "Work out a Class's taxes; a game here fills in the rest",
            taxes,
        )
        .required("role", "Who pays", Kind::OneOf(classes.into()))
        .optional("policies", "The sections in force, like 2B,3A,4B,5C", Kind::Text(60))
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
                Kind::Integer(-influence..=influence),
            ),
    ]
}

fn number(range: RangeInclusive<u32>) -> Kind {
    Kind::Integer(i64::from(*range.start())..=i64::from(*range.end()))
}

fn taxes(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let named = options.text("role").and_then(Role::from_id);
    let Some(class) = named else { return refuse("Pick the Class that pays.") };
    let figures = TaxFigures {
        policies: options.text("policies").unwrap_or_default(),
        population: options.integer("population"),
        companies: options.integer("companies"),
        employers: options.integer("employers"),
        revenue: options.integer("revenue"),
    };
    match TaxCase::new(class, figures, own_view(host, request).as_ref().map(View::board)) {
        Ok(case) => answer(host, request, Link::Taxes(case), []).map(Response::Private),
        Err(bad) => refuse(bad.to_string()),
    }
}

fn vote(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let cubes = |name| options.integer(name).unwrap_or(0);
    let bag =
        Cubes { in_favor: cubes("for"), against: cubes("against"), neutral: cubes("neutral") };
    let vote = Vote { bag, lead: options.integer("lead").unwrap_or(0) };
    answer(host, request, Link::Vote(vote), []).map(Response::Private)
}
