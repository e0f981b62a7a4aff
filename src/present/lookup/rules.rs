//! Articles as pages.

use super::{Link, Page, live};
use crate::engine::Board;
use crate::reference::{Card, Topic, names_a_rule, search};

const STARTING_POINTS: [Topic; 5] =
    [Topic::Overview, Topic::Turn, Topic::Policies, Topic::Elections, Topic::Taxes];

/// What answers `query`, best first. A card comes first if it is clearly what is asked about.
pub fn rules_about(query: &str) -> Vec<Link> {
    let mut links: Vec<Link> = search(query).into_iter().map(Link::Rule).collect();
    let card = match Card::named(query) {
        Some(card) => Some((card, !names_a_rule(query))),
        // A one-word name, like Migration, may just be a word of the question.
        None => Card::mentioned_in(query)
            .map(|card| (card, card.name().contains(' ') && !names_a_rule(&card.name()))),
    };
    if let Some((card, clearly)) = card {
        links.insert(usize::from(!clearly).min(links.len()), Link::Card(card));
    }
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
