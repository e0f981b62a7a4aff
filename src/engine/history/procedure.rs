//! When the cards are drawn, triggered and carried out. All of this is our reading.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{CardLine, CardStatus, Consequence, HistoricalEvent, History, Trigger};
use crate::engine::board::count;
use crate::engine::{Board, Cause, Fact, Game, Reason, Resource, Role, Store};

const STAR_PERIOD: u32 = 0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HistoryTask {
    /// The star card's lines that follow the ordinary setup.
    Star(HistoricalEvent),
    Reveal,
    /// Part of a line, for the role marked on it.
    Do(Option<Role>, Consequence),
    Finish,
}

impl HistoryTask {
    pub fn run(self, game: &mut Game) {
        match self {
            Self::Star(card) => carry_out(game, card, None),
            Self::Reveal => reveal(game),
            Self::Do(marked, consequence) => consequence.apply(game, marked),
            Self::Finish => game.board.resolving = Default::default(),
        }
    }
}

/// One card of a period, at random.
fn draw(game: &mut Game, period: u32) -> Option<HistoricalEvent> {
    let mut cards = HistoricalEvent::all().filter(|card| card.period == period);
    let card = cards.nth(game.roll().below(count(cards.clone())) as usize)?;
    game.record(Fact::HistoricalEventRevealed(card));
    Some(card)
}

/// The star card is shown before anything is dealt.
pub fn draw_star(game: &mut Game) {
    if game.board.setup.modules.historical_events {
        game.board.history.star = draw(game, STAR_PERIOD);
    }
    let lines = game.board.history.star.into_iter().flat_map(|card| &card.face().lines);
    lines.flat_map(|line| &line.before_dealing).for_each(|opening| opening.apply(game));
}

/// The rest of the star card follows the setup, and round 1's card follows that.
pub fn begin_game(game: &mut Game) {
    if let Some(star) = game.board.history.star {
        game.then(HistoryTask::Star(star));
    }
    open_round(game);
}

/// The last step of Preparation reveals one card, of the period with the round's number.
pub fn open_round(game: &mut Game) {
    if game.board.setup.modules.historical_events {
        game.then(HistoryTask::Reveal);
    }
}

fn reveal(game: &mut Game) {
    game.board.history.card = draw(game, game.board.round);
    happens_by_itself(game, Trigger::Revealed);
}

/// A card leaves with its round, used or not.
pub fn end_round(game: &mut Game) {
    game.board.history = History { star: game.board.history.star, ..History::default() };
}

/// Says whether a card was due. It comes before Bonds are repaid.
pub fn happens_as_actions_end(game: &mut Game) -> bool {
    happens_by_itself(game, Trigger::ActionsEnd)
}

/// The requirement is tested once, and a card that fails it is not replaced.
fn happens_by_itself(game: &mut Game, now: Trigger) -> bool {
    let Some(card) = game.board.history.waiting().filter(|card| card.trigger == now) else {
        return false;
    };
    if card.is_ready(&game.board) {
        game.board.history.status = CardStatus::Happened;
        carry_out(game, card, None);
    } else {
        game.board.history.status = CardStatus::Missed;
        game.record(Fact::HistoricalEventMissed(card));
    }
    true
}

pub fn may_trigger(board: &Board, role: Role) -> Result<(), Reason> {
    let card = board.history.waiting().ok_or(Reason::NoEffect)?;
    Reason::NotReady(card).unless(card.is_ready(board))?;
    board.holds(Store::Goods(role), Resource::Influence, card.influence)
}

/// A card happens at most once, and in full, whoever spends the action.
pub fn trigger(game: &mut Game, role: Role) {
    if let Some(card) = game.board.history.waiting() {
        game.board.history.status = CardStatus::Happened;
        carry_out(game, card, Some(role));
        game.spend_influence(role, card.influence, Cause::HistoricalEvent);
    }
}

/// The lines go from top to bottom, and the roles on one line in turn order.
fn carry_out(game: &mut Game, card: HistoricalEvent, by: Option<Role>) {
    game.start_resolving(Cause::HistoricalEvent);
    game.record(Fact::HistoricalEventHappened { card, by });
    for line in &card.lines {
        for (marked, consequence) in
            line.parties(&game.board).into_iter().cartesian_product(&line.does)
        {
            game.then(HistoryTask::Do(marked, consequence.clone()));
        }
    }
    game.then(HistoryTask::Finish);
}

impl CardLine {
    /// For whom it is carried out: each marked role that has a seat or, as `None`, the whole table.
    pub fn parties(&self, board: &Board) -> Vec<Option<Role>> {
        let seated = self.who.iter().copied().filter(|&role| board.plays(role)).map(Some);
        seated.chain(self.who.is_empty().then_some(None)).collect()
    }
}
