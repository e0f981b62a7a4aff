//! What a lookup button leads to. Its id holds all of that, so it works after any restart.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;

use super::card_label;
use crate::engine::Role;
use crate::present::screen::Button;
use crate::present::words;
use crate::reference::{Card, Cubes, TaxCase, TaxFigures, Topic, Vote};
use crate::table::GameId;

/// Every lookup control's id starts with this.
pub const PREFIX: &str = "lookup:";

/// The address of a page.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Rule(Topic),
    Card(Card),
    Taxes(TaxCase),
    Vote(Vote),
    Forecast(Role),
    /// The arithmetic behind these entries of a game's history.
    Report(GameId, Range<u32>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    /// Opens the page in a new private message, leaving a game's panel as it is.
    Open(Link),
    /// Turns the private page that the button is on.
    Turn(Link),
    /// Shows the page to the channel.
    Share(Link),
}

impl Press {
    pub fn button(&self, label: &str) -> Button {
        let (verb, link) = match self {
            Press::Open(link) => ("open", link),
            Press::Turn(link) => ("turn", link),
            Press::Share(link) => ("share", link),
        };
        Button::new(format!("{PREFIX}{verb}:{link}"), label)
    }

    pub fn parse(id: &str) -> Option<Press> {
        let (verb, link) = id.strip_prefix(PREFIX)?.split_once(':')?;
        let press = match verb {
            "open" => Press::Open,
            "turn" => Press::Turn,
            "share" => Press::Share,
            _ => return None,
        };
        Link::parse(link).map(press)
    }
}

impl Link {
    pub fn label(&self) -> String {
        match *self {
            Link::Rule(topic) => topic.article().title.clone(),
            Link::Card(card) => card_label(card),
            Link::Taxes(_) => "Taxes".into(),
            Link::Vote(_) => "Odds".into(),
            Link::Forecast(role) => words::role(role).into(),
            Link::Report(..) => "The arithmetic".into(),
        }
    }

    fn parse(text: &str) -> Option<Link> {
        let number = |text: &str| text.parse::<u32>().ok();
        let cubes = |text: &str| text.parse::<u8>().ok().map(u32::from);
        Some(match text.split(':').collect_vec()[..] {
            ["rule", id] => Link::Rule(Topic::from_id(id)?),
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
            Link::Rule(topic) => write!(f, "rule:{topic}"),
            Link::Card(card) => write!(f, "card:{}", card.id()),
            Link::Taxes(TaxCase { class, policies, base }) => {
                let counts = [base.population, base.companies, base.employers].iter().join(":");
                let policies = policies.stances().join("");
                write!(f, "taxes:{}:{policies}:{counts}:{}", class.id(), base.revenue.0)
            }
            Link::Vote(Vote { bag, lead }) => {
                write!(f, "vote:{}:{}:{}:{lead}", bag.in_favor, bag.against, bag.neutral)
            }
            Link::Forecast(role) => write!(f, "forecast:{}", role.id()),
            Link::Report(game, entries) => {
                write!(f, "report:{game}:{}:{}", entries.start, entries.end)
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
            Link::Report(GameId(u64::MAX), 7..u32::MAX),
        ];
        let rules = Article::all().map(|article| Link::Rule(article.topic));
        for link in rules.chain(Card::all().map(Link::Card)).chain(others) {
            for press in [Press::Open, Press::Turn, Press::Share].map(|press| press(link.clone())) {
                let id = press.button("").id;
                assert!(id.len() <= 90, "{id}");
                assert_eq!(Press::parse(&id), Some(press));
            }
        }
    }

    #[test]
    fn a_mangled_id_leads_nowhere() {
        for id in ["lookup:", "lookup:open:rule:", "lookup:eat:rule:strike", "lookup:open:vote:1:2"]
        {
            assert_eq!(Press::parse(id), None, "{id}");
        }
    }
}
