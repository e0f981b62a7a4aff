//! Historical Events: a card's face, and how the round's card stands.

use itertools::Itertools;

use super::{capitalized, list, names, series};
use crate::engine::{
    Board, CardLine, CardStatus, Figure, Gauge, HistoricalEvent, Requirement, Role, Trigger,
};

/// The whole face, for any table.
pub fn historical_text(card: HistoricalEvent) -> Vec<String> {
    let needs = card.requires.iter().map(|it| {
        let proviso = match it.from_players {
            ..=2 => "",
            3 => " (with 3 or 4 players)",
            _ => " (with 4 players)",
        };
        format!("{}{proviso}", requirement(it, figure_at_any_table))
    });
    let needs = (!card.requires.is_empty()).then(|| format!("Needs {}.", joined(card, needs)));
    let lines = card.lines.iter().map(|line| marked(&line.who, line));
    [when(card, &card.by)].into_iter().chain(needs).chain(lines).collect()
}

/// Its lines at this table, which are none for a role that nobody plays.
pub fn historical_effect(board: &Board, card: HistoricalEvent) -> Vec<String> {
    let told = |line: &CardLine| {
        let parties = line.parties(board);
        (!parties.is_empty()).then(|| marked(&parties.into_iter().flatten().collect_vec(), line))
    };
    card.lines.iter().filter_map(told).collect()
}

/// What the round's card still waits for, or that it waits no more.
pub fn historical_status(board: &Board, card: HistoricalEvent) -> String {
    match board.history.status {
        CardStatus::Happened => "It has happened.".into(),
        CardStatus::Missed => "It did not happen.".into(),
        CardStatus::Waiting => {
            let seated = card.by.iter().copied().filter(|&role| board.plays(role)).collect_vec();
            let needs = joined(card, card.requirements(board).map(|it| standing(board, it)));
            let needs = if needs.is_empty() { needs } else { format!(" Needs {needs}.") };
            format!("{}{needs}", when(card, &seated))
        }
    }
}

/// The round's card under its name, with how it stands.
pub fn round_card(board: &Board) -> Option<String> {
    let card = board.history.card?;
    let (status, effect) = (historical_status(board, card), historical_effect(board, card));
    Some(format!("Historical Event, **{}**: {status} {}", card.name, effect.join(" ")))
}

/// A word or two on how the round's card stands, for one role or for the table.
pub fn historical_state(board: &Board, card: HistoricalEvent, you: Option<Role>) -> &'static str {
    match board.history.status {
        CardStatus::Happened if board.modifiers.is_empty() => "done",
        CardStatus::Happened => "in force",
        CardStatus::Missed => "did not happen",
        CardStatus::Waiting if !card.is_ready(board) => "requirement unmet",
        CardStatus::Waiting if card.action().is_none() => "after the last turn",
        CardStatus::Waiting => match you {
            Some(you) if !card.by.contains(&you) => "others may trigger it",
            _ => "ready to trigger",
        },
    }
}

/// Finishes "needs …".
pub fn lacking(board: &Board, card: HistoricalEvent) -> String {
    let unmet = card.requirements(board).filter(|it| !it.holds(board));
    joined(card, unmet.map(|it| standing(board, it)))
}

/// What a card that is being carried out asks of one role.
pub fn own_lines(card: HistoricalEvent, role: Role) -> String {
    let own = card.lines.iter().filter(|line| line.who.contains(&role));
    let own = own.map(|line| &line.text).join(" ");
    if own.is_empty() { card.name.clone() } else { format!("{}: {own}", card.name) }
}

fn marked(who: &[Role], line: &CardLine) -> String {
    match who {
        [] => line.text.clone(),
        _ => format!("{}: {}", who.iter().map(|&it| names::short_role(it)).join(", "), line.text),
    }
}

fn when(card: HistoricalEvent, by: &[Role]) -> String {
    let kind = match card.trigger {
        Trigger::Setup => return "It changes the setup.".into(),
        Trigger::Revealed => return "It happens as it is revealed.".into(),
        Trigger::ActionsEnd => return "It happens as the Action Phase ends.".into(),
        Trigger::FreeAction => "a Free Action",
        Trigger::BasicAction => "a Basic Action",
    };
    let who = capitalized(&series(by.iter().map(|&it| names::short_role(it)), "or"));
    let fee = (card.influence > 0).then(|| format!(" and {} Influence", card.influence));
    format!("{who} may trigger it, for {kind}{}.", fee.unwrap_or_default())
}

fn joined(card: HistoricalEvent, mut parts: impl Iterator<Item = String>) -> String {
    parts.join(if card.any { ", or " } else { ", and " })
}

/// "2 or more Trade Unions (now 1)".
fn standing(board: &Board, it: &Requirement) -> String {
    let now = match &it.of {
        Gauge::InForce(stances) => {
            list(stances.iter().map(|it| it.policy.at(board.policies[it.policy])).unique())
        }
        gauge => gauge.read(board).to_string(),
    };
    let figure = |figure: Figure| figure.with(board.setup.players()).to_string();
    format!("{} (now {now})", requirement(it, figure))
}

fn figure_at_any_table(figure: Figure) -> String {
    match figure {
        Figure::Fixed(figure) => figure.to_string(),
        Figure::ByPlayers(figures) => format!("{} (with 2/3/4 players)", figures.iter().join("/")),
    }
}

fn requirement(it: &Requirement, figure: impl Fn(Figure) -> String) -> String {
    let what = match it.of {
        Gauge::InForce(ref stances) => return series(stances, "or"),
        Gauge::PoliciesIn(section) => format!("Policies 1 to 5 in section {section}"),
        Gauge::Companies { owner, ref industries, operational, machinery } => {
            let industries = list(industries.iter().map(|&it| names::industry(it)));
            let words = [
                if operational { "operational" } else { "" },
                owner.map_or("", names::short_role),
                &industries,
                "Companies",
                if machinery { "with Machinery" } else { "" },
            ];
            words.iter().filter(|word| !word.is_empty()).join(" ")
        }
        Gauge::TradeUnions => "Trade Unions".into(),
        Gauge::Unemployed => "unemployed Workers".into(),
        Gauge::Prosperity(class) => format!("{} Prosperity", names::short_role(class)),
        Gauge::Population(class) => format!("{} Population", names::short_role(class)),
        Gauge::Treasury => "Vardis in the Treasury".into(),
        Gauge::Loans => "Loans among the players".into(),
        Gauge::StateLoans => "State Loans".into(),
        Gauge::InfluenceOfPlayers => "Influence among the players".into(),
        Gauge::InfluenceOfClasses => "Influence among the Classes".into(),
        Gauge::PersonalInfluence => "Personal Influence".into(),
    };
    let bounds = [("at least", it.at_least), ("at most", it.at_most)];
    let mut bounds =
        bounds.into_iter().filter_map(|(way, it)| Some(format!("{way} {}", figure(it?))));
    format!("{what}: {}", bounds.join(" and "))
}
