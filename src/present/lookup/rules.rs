//! Articles as pages.

use super::{Link, Page, live};
use crate::engine::Board;
use crate::reference::{Card, Topic, search};

const STARTING_POINTS: [Topic; 5] =
    [Topic::Overview, Topic::Turn, Topic::Policies, Topic::Elections, Topic::Taxes];

/// What answers `query`, best first. A card that it names comes first, unless it names a rule.
pub fn rules_about(query: &str) -> Vec<Link> {
    let topics = search(query);
    let cards = Card::named(query).map(Link::Card);
    let rules_first = topics.first().is_some_and(|topic| topic.is_named_by(query));
    let mut links: Vec<Link> = topics.into_iter().map(Link::Rule).collect();
    let place = usize::from(rules_first);
    links.splice(place..place, cards);
    links
}

/// With a board, the page adds the figures as they stand there.
pub fn rule_page(topic: Topic, board: Option<&Board>) -> Page {
    let article = topic.article();
    let figures = board.and_then(|board| live::figures(topic, board));
    Page::new(&article.title)
        .paragraph(&article.text)
        .paragraph(figures.map(|now| format!("**In this game**\n{now}")).unwrap_or_default())
        .readings(&article.readings)
        .links(article.related.iter().copied().map(Link::Rule))
}

pub fn no_such_rule() -> Page {
    Page::new("No rule matches that")
        .paragraph(
            "Try a word from the game, such as **Strike**, **Loans** or **2B**, or a short \
             question. For a card or a Company, use `/card`.",
        )
        .links(STARTING_POINTS.map(Link::Rule))
}
