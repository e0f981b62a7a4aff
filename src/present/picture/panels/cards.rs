//! Face-up cards, from Events to the Historical Event, and those that a role has kept.

use itertools::Itertools;

use crate::engine::{Board, Event, Role, Stance};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::theme::*;
use crate::present::words;

const TEXT: Pen = NOTE.coloured(PAPER);

pub fn events(board: &Board, width: f32) -> Vec<Drawing> {
    board.events.iter().map(|&it| event(it, width)).collect()
}

fn event(event: Event, width: f32) -> Drawing {
    let inside = width - 2.0 * GAP;
    let losers = row(3.0, event.penalty.0.iter().map(|&class| badge(class, 22.0)));
    let penalty = if event.penalty.0.len() > 2 {
        "if ignored, −1 with two of"
    } else {
        "if ignored, −1 with"
    };
    let benefit =
        event.benefit.as_ref().map(|it| NOTE.wrap(&format!("Benefit: {}", it.text), inside));
    let lines = [
        STRONG.wrap(&event.name, inside),
        TEXT.wrap(&event.task, inside),
        NOTE.wrap(&event.reward, inside),
    ];
    panel(width, heading("Event"), labelled(penalty, losers), lines.into_iter().chain(benefit))
}

pub fn political_agenda(board: &Board, width: f32) -> Drawing {
    let Some(agenda) = board.political_agenda else { return Drawing::default() };
    let each = share(width - 2.0 * GAP, agenda.sections.len(), 4.0);
    let wish = |stance: Stance| {
        let (name, ground) = if board.policies.holds(stance) {
            (row(2.0, [STRONG.coloured(NIGHT).write(stance), Icon::Tick.draw(15.0, NIGHT)]), PAPER)
        } else {
            (STRONG.write(stance), NIGHT)
        };
        name.centred(each, 32.0).on(Paint::Fill(ground), 5.0)
    };
    let met = NOTE.write(format!("{} met", board.agenda_matches()));
    panel(width, heading("Political Agenda"), met, [row(4.0, agenda.sections.map(wish))])
}

pub fn crisis(board: &Board, width: f32) -> Drawing {
    let inside = width - 2.0 * GAP;
    let Some(card) = board.expansion.crisis else { return Drawing::default() };
    let sets = card.set_policies.iter().join(" ");
    let sets = (!sets.is_empty()).then(|| labelled("Sets", BODY.write(sets)));
    let text = card.text.iter().map(|text| NOTE.wrap(text, inside));
    let lines = [STRONG.wrap(&card.name, inside)].into_iter().chain(sets).chain(text);
    panel(width, heading("Crisis Response"), NOTE.write("if the IMF comes"), lines)
}

pub fn historical_event(board: &Board, width: f32) -> Drawing {
    let inside = width - 2.0 * GAP;
    let Some(card) = board.history.card else { return Drawing::default() };
    let title = [
        STRONG.wrap(&card.name, inside),
        NOTE.wrap(&words::historical_status(board, card), inside),
    ];
    let effect = words::historical_effect(board, card).into_iter().map(|it| TEXT.wrap(&it, inside));
    panel(
        width,
        heading("Historical Event"),
        NOTE.write(&card.years),
        title.into_iter().chain(effect),
    )
}

/// The round's card on one line, whose place is kept from the start of a game that has the module.
pub fn historical_headline(board: &Board, width: f32) -> Drawing {
    if !board.setup.modules.historical_events {
        return Drawing::default();
    }
    let inside = width - 2.0 * GAP;
    let line = board.history.card.map_or_else(Drawing::default, |card| {
        let state = NOTE.write(words::historical_state(board, card, None));
        apart(inside, BODY.name(&card.name, inside - state.width - GAP), state)
    });
    line.centred(width, 30.0).on(Paint::Fill(PANEL), RADIUS)
}

/// A role's revealed Hidden Agenda, kept Events and Bonds.
pub fn held(board: &Board, role: Role) -> Drawing {
    let expansion = &board.expansion;
    let line = |label, text: &str| labelled(label, TEXT.write(text)).within(INSIDE);
    let agendas = expansion.revealed_agendas.iter().filter(|agenda| agenda.role == role);
    let events = expansion.kept.iter().filter(|&&(class, _)| class == role);
    let bonds = expansion.bonds.iter().filter(|bond| bond.lender == role);
    let lines = agendas
        .map(|agenda| line("Agenda met:", &agenda.name))
        .chain(events.map(|(_, event)| line("Keeps:", &event.name)))
        .chain(bonds.map(|bond| line("Bond:", &format!("the State owes {}", bond.owed))));
    column(4.0, lines)
}
