//! Commands that look rules and cards up, the calculators and the forecast.
//!
//! Every answer is a [`Link`] to a page, which its buttons carry whole. Nothing is stored.

use itertools::{Itertools, iproduct};

use super::command::{Command, ParameterKind};
use super::context::Context;
use crate::engine::{Passing, Policy, Role, Section, View};
use crate::host::failure::{Result, refuse};
use crate::host::request::{Arguments, Response};
use crate::present::controls::LookupControl;
use crate::present::words;

use crate::present::lookup::{self, Link, Page};
use crate::present::parts::{Choice, Screen, mention};
use crate::present::refusals::Denial;
use crate::reference::{self, Card};

const LONGEST_QUERY: usize = 200;
/// How many of the next best matches are offered beside the best.
const RUNNERS_UP: usize = 3;

pub fn commands() -> Vec<Command> {
    let rules = Command::new("rules", "Look a rule up", rules).required(
        "query",
        "A term, a question, or a Policy section like 2B",
        ParameterKind::Suggested(LONGEST_QUERY, suggest_rules),
    );
    let card = Command::new("card", "Show a card or a Company, with its rulings", card).required(
        "name",
        "Its name, or words from its text",
        ParameterKind::Suggested(LONGEST_QUERY, suggest_cards),
    );
    let forecast = Command::new(
        "forecast",
        "What the end of the round would bring, or who gains from a Bill",
        forecast,
    )
    .optional(
        "bill",
        "A section such as 3B, or several",
        ParameterKind::Suggested(LONGEST_QUERY, suggest_bills),
    );
    vec![rules, card, forecast]
}

pub fn press(context: Context, control: LookupControl) -> Result<Response> {
    match control {
        LookupControl::Open(link) => answer(context, link, []).map(Response::Private),
        LookupControl::TurnTo(link) => answer(context, link, []).map(Response::Panel),
        LookupControl::Share(link) => share(context, &link),
    }
}

fn rules(context: Context, arguments: &Arguments) -> Result<Response> {
    let found = lookup::rules_about(
        arguments.text("query").unwrap_or_default(),
        own_view(context).as_ref(),
    );
    if found.unsure {
        return Ok(Response::Private(
            lookup::which_rule(&found.links).screen(LookupControl::TurnTo),
        ));
    }
    best_of(context, found.links, lookup::no_such_rule)
}

fn card(context: Context, arguments: &Arguments) -> Result<Response> {
    let found = Card::find(arguments.text("name").unwrap_or_default(), seat(context));
    best_of(context, found.into_iter().map(Link::Card).collect(), lookup::no_such_card)
}

fn forecast(context: Context, arguments: &Arguments) -> Result<Response> {
    let bills = match reference::sections(arguments.text("bill").unwrap_or_default()) {
        Ok(bills) => bills,
        Err(bad) => return refuse(bad.to_string()),
    };
    let link = match own_view(context) {
        Some(view) if !bills.is_empty() => {
            let passing = Passing::likely(view.board(), &bills);
            Link::Gains(bills, passing)
        }
        view => Link::Forecast(view.and_then(|it| it.viewer()).unwrap_or(Role::Working)),
    };
    answer(context, link, []).map(Response::Private)
}

/// The Bills on the table first, and then every section not in force.
fn suggest_bills(context: Context, typed: &str) -> Result<Vec<Choice>> {
    let Some(view) = own_view(context) else { return Ok(Vec::new()) };
    let (board, typed) = (view.board(), typed.trim().to_lowercase());
    let proposed = board.politics.bills.iter().map(|bill| bill.stance);
    let others = iproduct!(Policy::ALL, Section::ALL).map(|(policy, section)| policy.at(section));
    let sections = proposed.chain(others).unique().filter(|&it| !board.policies.holds(it));
    let choices = sections.map(|it| Choice::new(it.to_string(), words::stance(it)));
    Ok(choices.filter(|it| it.label.to_lowercase().contains(&typed)).collect())
}

fn suggest_rules(_: Context, typed: &str) -> Result<Vec<Choice>> {
    let titles = reference::suggest(typed).into_iter().map(|topic| &topic.article().title);
    Ok(titles.map(|title| Choice::new(title, title)).collect())
}

/// Before anything is typed, the round's Historical Event and the asker's own hand come first.
fn suggest_cards(context: Context, typed: &str) -> Result<Vec<Choice>> {
    let view = own_view(context);
    let cards = if typed.trim().is_empty() {
        let hand = view.iter().flat_map(View::hand).copied().map(Card::Action);
        let history = view.iter().filter_map(|it| it.board().history.latest());
        history.map(Card::Historical).chain(hand).chain(Card::all()).unique().collect()
    } else {
        Card::find(typed, view.and_then(|view| view.viewer()))
    };
    Ok(cards.into_iter().map(|card| Choice::new(card.id(), lookup::card_label(card))).collect())
}

fn best_of(context: Context, found: Vec<Link>, nothing: fn() -> Page) -> Result<Response> {
    let mut found = found.into_iter();
    Ok(Response::Private(match found.next() {
        Some(best) => answer(context, best, found.take(RUNNERS_UP))?,
        None => nothing().screen(LookupControl::TurnTo),
    }))
}

/// A page for the asker alone, with a button that shows it to the channel.
pub fn answer(
    context: Context,
    link: Link,
    others: impl IntoIterator<Item = Link>,
) -> Result<Screen> {
    let page = page(context, &link, own_view(context).as_ref())?;
    let screen = page.offering(others).screen(LookupControl::TurnTo);
    let in_server = context.request.place.guild.is_some();
    Ok(if in_server {
        screen.buttons([LookupControl::Share(link).button("Show the channel")])
    } else {
        screen
    })
}

/// Draws the page anew from what everyone may know, since the asker's may tell of a draft.
fn share(context: Context, link: &Link) -> Result<Response> {
    let view = context.running_table().and_then(|table| table.public_view());
    let screen = page(context, link, view.as_ref())?.screen(LookupControl::Open);
    Ok(Response::Public(Screen {
        text: format!("{} looked this up:", mention(context.user())),
        ..screen
    }))
}

fn page(context: Context, link: &Link, view: Option<&View>) -> Result<Page> {
    Ok(match (link, view) {
        (Link::Rule(topic), _) => lookup::rule_page(*topic, view),
        (Link::WhyNot(topic), _) => lookup::why_not_page(*topic, view),
        (Link::Card(card), _) => lookup::card_page(*card),
        (Link::Taxes(case), _) => lookup::taxes_page(case),
        (Link::Vote(vote), _) => lookup::vote_page(*vote),
        (Link::Forecast(role), Some(view)) if view.board().plays(*role) => {
            lookup::forecast_page(view, *role)
        }
        (Link::Gains(bills, passing), Some(view)) => lookup::gains_page(view, bills, *passing),
        (Link::Forecast(_) | Link::Gains(..), _) => {
            return refuse(Denial::ForecastNeedsGame);
        }
        (Link::Report(game, entries), _) => {
            let history =
                context.games.history(context.games.read(*game)?.numbered(), entries.clone())?;
            if history.is_empty() {
                return refuse(Denial::HistoryGone);
            }
            lookup::report_page(
                &history.iter().flat_map(|entry| entry.public_facts()).collect_vec(),
            )
        }
    })
}

/// The rules can be looked up even where the game cannot be read.
pub fn own_view(context: Context) -> Option<View> {
    context.running_table()?.view_of(context.user())
}

fn seat(context: Context) -> Option<Role> {
    own_view(context)?.viewer()
}
