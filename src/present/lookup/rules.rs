//! Articles as pages.

use itertools::Itertools;

use super::{Link, Page, live, own_position};
use crate::engine::View;
use crate::present::{teaching, words};
use crate::reference::{Card, Topic, names_a_rule, search};

const STARTING_POINTS: [Topic; 5] =
    [Topic::Overview, Topic::Winning, Topic::WhatNow, Topic::Policies, Topic::Glossary];
const CHOICES: usize = 4;

pub struct Matches {
    /// Best first.
    pub links: Vec<Link>,
    /// The first is no better than a guess, so the asker should pick.
    pub unsure: bool,
}

/// What answers `query`. A card comes first if it is clearly what is asked about.
pub fn rules_about(query: &str, view: Option<&View>) -> Matches {
    let found = search(query, view);
    let asks_why_not = found.negated && view.and_then(View::viewer).is_some();
    let link = |topic: Topic| {
        if asks_why_not && topic.action().is_some() {
            Link::WhyNot(topic)
        } else {
            Link::Rule(topic)
        }
    };
    let mut links: Vec<Link> = found.topics.into_iter().map(link).collect();
    let card = match Card::named(query) {
        Some(card) => Some((card, !names_a_rule(query))),
        // A one-word name, like Migration, may just be a word of the question.
        None => Card::mentioned_in(query)
            .map(|card| (card, card.name().contains(' ') && !names_a_rule(&card.name()))),
    };
    if let Some((card, clearly)) = card {
        links.insert(usize::from(!clearly).min(links.len()), Link::Card(card));
    }
    Matches { links, unsure: found.unsure && !card.is_some_and(|(_, clearly)| clearly) }
}

/// In a game, the page answers for the viewer's role and adds the figures as they stand.
pub fn rule_page(topic: Topic, view: Option<&View>) -> Page {
    page(Page::new(&topic.article().title), topic, view)
}

pub fn why_not_page(topic: Topic, view: Option<&View>) -> Page {
    let why = || Some(own_position::why_not(view?, view?.viewer()?, topic.action()?));
    page(Page::new(&topic.article().title).paragraph(why().unwrap_or_default()), topic, view)
}

fn page(page: Page, topic: Topic, view: Option<&View>) -> Page {
    let (article, board) = (topic.article(), view.map(View::board));
    let absent = board.is_some_and(|board| !article.applies_to(&board.setup));
    let own = view.and_then(View::viewer).and_then(|role| article.by_role.get(&role));
    let others = article
        .by_role
        .iter()
        .filter(|&(&role, _)| own.is_none() && board.is_none_or(|it| it.plays(role)));
    let others =
        others.map(|(&role, text)| format!("- **{}:** {text}", words::role(role))).join("\n");
    let figures = board.and_then(|board| live::figures(topic, board));
    let (heading, notes) =
        view.and_then(|view| own_position::notes(topic, view)).unwrap_or_default();
    let seat = board.zip(view.and_then(View::viewer)).filter(|_| topic == Topic::GoodScore);
    page.paragraph(if absent { "**This game does not use it.**" } else { "" })
        .paragraph(seat.map(|(board, role)| teaching::standing(board, role)).unwrap_or_default())
        .paragraph(own.map_or("", String::as_str))
        .paragraph(&article.text)
        .paragraph(others)
        .paragraph(figures.map(|now| format!("**In this game**\n{now}")).unwrap_or_default())
        .list(heading, notes)
        .readings(&article.readings)
        .links(article.related.iter().copied().map(Link::Rule))
}

pub fn which_rule(links: &[Link]) -> Page {
    let links = links.iter().take(CHOICES);
    Page::new("Which do you mean?")
        .paragraph("I am not sure what you are asking. Pick one, or ask again in fewer words.")
        .list("The nearest", links.clone().map(Link::label))
        .links(links.cloned().chain([Link::Rule(Topic::Glossary)]))
}

pub fn no_such_rule() -> Page {
    Page::new("No rule matches that")
        .paragraph(
            "Try a word from the game, such as **Strike**, **Loans** or **2B**, or a short \
             question. For a card or a Company, use `/card`.",
        )
        .links(STARTING_POINTS.map(Link::Rule))
}
