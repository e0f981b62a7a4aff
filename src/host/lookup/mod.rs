//! Commands that look rules and cards up, the calculators and the forecast.
//!
//! Every answer is a [`Link`] to a page, which its buttons carry whole. Nothing is stored.

mod calculators;

use itertools::Itertools;

use super::{Command, Control, Host, Kind, Options, Outcome, Request, Response, flows, refuse};
use crate::engine::{Role, View};
pub use crate::present::lookup::PREFIX;
use crate::present::lookup::{self, Link, Page, Press};
use crate::present::screen::{Choice, Screen, mention};
use crate::reference::{self, Card};

const LONGEST_QUERY: usize = 200;
/// How many of the next best matches are offered beside the best.
const RUNNERS_UP: usize = 3;

pub fn commands() -> Vec<Command> {
    let rules = Command::new("rules", "Look a rule up", rules).required(
        "query",
        "A term, a question, or a Policy section like 2B",
        Kind::Suggested(LONGEST_QUERY, suggest_rules),
    );
    let card = Command::new("card", "Show a card or a Company, with its rulings", card).required(
        "name",
        "Its name, or words from its text",
        Kind::Suggested(LONGEST_QUERY, suggest_cards),
    );
    let forecast =
        Command::new("forecast", "What Production and Scoring would bring you now", forecast);
    [rules, card, forecast].into_iter().chain(calculators::commands()).collect()
}

/// Answers a button.
pub fn control(host: &Host, request: &Request, control: &Control) -> Outcome<Response> {
    match Press::parse(&control.id) {
        Some(Press::Open(link)) => answer(host, request, link, []).map(Response::Private),
        Some(Press::Turn(link)) => answer(host, request, link, []).map(Response::Panel),
        Some(Press::Share(link)) => share(host, request, &link),
        None => refuse("I do not know that button. Try `/rules` or `/card`."),
    }
}

fn rules(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let found = lookup::rules_about(options.text("query").unwrap_or_default());
    best_of(host, request, found, lookup::no_such_rule)
}

fn card(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let found = Card::find(options.text("name").unwrap_or_default(), seat(host, request));
    best_of(host, request, found.into_iter().map(Link::Card).collect(), lookup::no_such_card)
}

fn forecast(host: &Host, request: &Request, _: &Options) -> Outcome<Response> {
    let link = Link::Forecast(seat(host, request).unwrap_or(Role::Working));
    answer(host, request, link, []).map(Response::Private)
}

fn suggest_rules(_: &Host, _: &Request, typed: &str) -> Outcome<Vec<Choice>> {
    let titles = reference::suggest(typed).into_iter().map(|topic| &topic.article().title);
    Ok(titles.map(|title| Choice::new(title, title)).collect())
}

/// Before anything is typed, the asker's own hand comes first.
fn suggest_cards(host: &Host, request: &Request, typed: &str) -> Outcome<Vec<Choice>> {
    let view = own_view(host, request);
    let cards = if typed.trim().is_empty() {
        let hand = view.iter().flat_map(View::hand).copied().map(Card::Action);
        hand.chain(Card::all()).unique().collect()
    } else {
        Card::find(typed, view.and_then(|view| view.viewer()))
    };
    Ok(cards.into_iter().map(|card| Choice::new(card.id(), lookup::card_label(card))).collect())
}

fn best_of(
    host: &Host,
    request: &Request,
    found: Vec<Link>,
    nothing: fn() -> Page,
) -> Outcome<Response> {
    let mut found = found.into_iter();
    Ok(Response::Private(match found.next() {
        Some(best) => answer(host, request, best, found.take(RUNNERS_UP))?,
        None => nothing().screen(Press::Turn),
    }))
}

/// A page for the asker alone, with a button that shows it to the channel.
fn answer(
    host: &Host,
    request: &Request,
    link: Link,
    others: impl IntoIterator<Item = Link>,
) -> Outcome<Screen> {
    let page = page(host, &link, own_view(host, request).as_ref())?;
    let screen = page.offering(others).screen(Press::Turn);
    let in_server = request.place.guild.is_some();
    Ok(if in_server {
        screen.buttons([Press::Share(link).button("Show the channel")])
    } else {
        screen
    })
}

/// Draws the page anew from what everyone may know, since the asker's may tell of a draft.
fn share(host: &Host, request: &Request, link: &Link) -> Outcome<Response> {
    let view = flows::public_view_here(host, request).ok().flatten();
    let screen = page(host, link, view.as_ref())?.screen(Press::Open);
    Ok(Response::Public(Screen {
        text: format!("{} looked this up:", mention(request.user)),
        ..screen
    }))
}

fn page(host: &Host, link: &Link, view: Option<&View>) -> Outcome<Page> {
    Ok(match (link, view) {
        (Link::Rule(topic), _) => lookup::rule_page(*topic, view.map(View::board)),
        (Link::Card(card), _) => lookup::card_page(*card),
        (Link::Taxes(case), _) => lookup::taxes_page(case),
        (Link::Vote(vote), _) => lookup::vote_page(*vote),
        (Link::Forecast(role), Some(view)) if view.board().plays(*role) => {
            lookup::forecast_page(view, *role)
        }
        (Link::Forecast(_), _) => {
            return refuse(
                "A forecast needs a running game. Use `/forecast` in the game's channel.",
            );
        }
        (Link::Report(game, entries), _) => {
            let history = host.history(*game, entries.clone())?;
            if history.is_empty() {
                return refuse("That game's history is no longer kept.");
            }
            lookup::report_page(
                &history.iter().flat_map(|entry| entry.public_facts()).collect_vec(),
            )
        }
    })
}

/// The rules can be looked up even where the game cannot be read.
fn own_view(host: &Host, request: &Request) -> Option<View> {
    flows::view_here(host, request).ok().flatten()
}

fn seat(host: &Host, request: &Request) -> Option<Role> {
    own_view(host, request)?.viewer()
}
