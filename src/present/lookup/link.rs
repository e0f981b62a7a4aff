//! What a lookup button leads to. Its id holds all of that, so it works after any restart.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::card_label;
use crate::engine::{Passing, Role, Stance};
use crate::present::controls::{self, Control, LookupControl, NO_GAME};
use crate::present::parts::{Button, Row, Screen};
use crate::present::words;
use crate::reference::{Card, Cubes, TaxCase, TaxFigures, Topic, Vote, sections};
use crate::table::GameId;

/// The address of a page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Link {
    Rule(Topic),
    /// An article on an action, under the reason why the reader cannot take it.
    WhyNot(Topic),
    Card(Card),
    Taxes(TaxCase),
    Vote(Vote),
    Forecast(Role),
    /// Who gains if Bills for these sections pass.
    Gains(Vec<Stance>, Passing),
    /// The arithmetic behind these entries of a game's history.
    Report(GameId, Range<u32>),
}

impl LookupControl {
    pub fn button(self, label: &str) -> Button {
        controls::button(NO_GAME, self, label)
    }
}

/// Makes a screen's links tell of `game`, since a DM or a thread's channel may have another.
pub fn keep_to_game(screen: &mut Screen, game: GameId) {
    for row in &mut screen.rows {
        let Row::Buttons(buttons) = row else { continue };
        for button in buttons {
            if let Some((NO_GAME, link @ Control::Lookup(_))) = Control::parse(&button.id) {
                button.id = link.id(game);
            }
        }
    }
}

impl TryFrom<String> for Link {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Link::parse(&text).ok_or("no page has that address")
    }
}

impl From<Link> for String {
    fn from(link: Link) -> Self {
        link.to_string()
    }
}

impl Link {
    pub fn label(&self) -> String {
        match *self {
            Link::Rule(topic) | Link::WhyNot(topic) => topic.article().title.clone(),
            Link::Card(card) => card_label(card),
            Link::Taxes(_) => "Taxes".into(),
            Link::Vote(_) => "Odds".into(),
            Link::Forecast(role) => words::role(role).into(),
            Link::Gains(_, Passing::AtOnce) => "If passed at once".into(),
            Link::Gains(_, Passing::InElections) => "If passed in the Elections".into(),
            Link::Report(..) => "The arithmetic".into(),
        }
    }

    fn parse(text: &str) -> Option<Link> {
        let number = |text: &str| text.parse::<u32>().ok();
        let cubes = |text: &str| text.parse::<u8>().ok().map(u32::from);
        Some(match text.split(',').collect_vec()[..] {
            ["rule", id] => Link::Rule(Topic::from_id(id)?),
            ["why-not", id] => Link::WhyNot(Topic::from_id(id)?),
            ["card", id] => Link::Card(Card::from_id(id)?),
            ["taxes", class, policies, population, companies, employers, revenue] => {
                let figures = TaxFigures {
                    policies,
                    population: Some(number(population)?),
                    companies: Some(number(companies)?),
                    employers: Some(number(employers)?),
                    revenue: Some(number(revenue)?),
                };
                Link::Taxes(TaxCase::new(Role::from_id(class)?, figures, None).ok()?)
            }
            ["vote", ayes, noes, neutral, lead] => Link::Vote(Vote {
                bag: Cubes {
                    in_favor: cubes(ayes)?,
                    against: cubes(noes)?,
                    neutral: cubes(neutral)?,
                },
                lead: lead.parse::<i8>().ok()?.into(),
            }),
            ["forecast", id] => Link::Forecast(Role::from_id(id)?),
            ["gains", passed, "now"] => Link::Gains(sections(passed).ok()?, Passing::AtOnce),
            ["gains", passed] => Link::Gains(sections(passed).ok()?, Passing::InElections),
            ["report", game, from, to] => {
                Link::Report(game.parse().ok()?, number(from)?..number(to)?)
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Link::Rule(topic) => write!(f, "rule,{topic}"),
            Link::WhyNot(topic) => write!(f, "why-not,{topic}"),
            Link::Card(card) => write!(f, "card,{}", card.id()),
            Link::Taxes(TaxCase { class, policies, base }) => {
                let counts = [base.population, base.companies, base.employers].iter().join(",");
                let policies = policies.stances().join("");
                write!(f, "taxes,{},{policies},{counts},{}", class.id(), base.revenue.0)
            }
            Link::Vote(Vote { bag, lead }) => {
                write!(f, "vote,{},{},{},{lead}", bag.in_favor, bag.against, bag.neutral)
            }
            Link::Forecast(role) => write!(f, "forecast,{}", role.id()),
            Link::Gains(passed, passing) => {
                let now = if *passing == Passing::AtOnce { ",now" } else { "" };
                write!(f, "gains,{}{now}", passed.iter().join(""))
            }
            Link::Report(game, entries) => {
                write!(f, "report,{game},{},{}", entries.start, entries.end)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::Article;

    #[test]
    fn every_link_survives_in_a_buttons_id() {
        let figures = TaxFigures { policies: "3C", revenue: Some(1_000_000), ..Default::default() };
        let others = [
            Link::Taxes(TaxCase::new(Role::Capitalist, figures, None).unwrap()),
            Link::Vote(Vote { bag: Cubes { in_favor: 75, against: 2, neutral: 3 }, lead: -35 }),
            Link::Forecast(Role::State),
            Link::Gains(sections("1A2A3C4A5A6A7A").unwrap(), Passing::AtOnce),
            Link::Gains(sections("3B").unwrap(), Passing::InElections),
            Link::Report(GameId(u64::MAX), 7..u32::MAX),
        ];
        let rules = Article::all().flat_map(|it| [Link::Rule(it.topic), Link::WhyNot(it.topic)]);
        for link in rules.chain(Card::all().map(Link::Card)).chain(others) {
            for press in [LookupControl::Open, LookupControl::TurnTo, LookupControl::Share]
                .map(|press| press(link.clone()))
            {
                let id = press.clone().button("").id;
                assert!(id.len() <= 90, "{id}");
                assert_eq!(Control::parse(&id), Some((NO_GAME, press.into())));
            }
        }
    }
}
