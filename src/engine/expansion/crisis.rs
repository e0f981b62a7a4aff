//! Crisis Response: a face-up card takes the place of the IMF's intervention.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{ExpansionTask, bonds};
use crate::engine::cards::{self, Effect};
use crate::engine::components::{catalog, read_cards};
use crate::engine::phases::{Task, imf};
use crate::engine::secrets::Deck;
use crate::engine::{
    Cause, Condition, Fact, Game, LATE_REPAYMENT, Money, Policy, Purse, Role, Stance, policies,
};

catalog!(Crisis => CrisisCard = read_cards(include_str!("data/crisis-response.toml")));

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CrisisCard {
    pub id: String,
    pub name: String,
    /// Unless this holds, the next card is used in its place.
    pub only_if: Option<Condition>,
    pub discard_bills: Vec<Policy>,
    pub set_policies: Vec<Stance>,
    pub locks: Vec<Policy>,
    /// Everything else the card does, in words.
    pub text: Vec<String>,
    free_public_companies: bool,
    does: Vec<Effect>,
    /// What each Class pays, again and again, until the State can clear its Loans.
    levy: Option<Money>,
    bonds: bool,
    pub halve_legitimacy: Vec<Role>,
    pub lose_legitimacy: BTreeMap<Role, u32>,
    pub rulings: Vec<String>,
    /// What we decided where the rules are silent.
    pub readings: Vec<String>,
}

pub fn set_up(game: &mut Game) {
    game.secrets.crises = Deck::shuffled(Crisis::all(), &mut game.secrets.chance);
    reveal_next(game);
}

/// Used cards leave play for good.
pub fn reveal_next(game: &mut Game) {
    game.board.expansion.crisis = game.draw(|secrets| &mut secrets.crises);
    if let Some(card) = game.board.expansion.crisis {
        game.record(Fact::CrisisRevealed(card));
    }
}

/// Carries out the face-up card, and says whether there was one.
pub fn respond_to_crisis(game: &mut Game) -> bool {
    let Some(card) = game.board.expansion.crisis else { return false };
    if card.only_if.is_some_and(|condition| !condition.holds(&game.board, Role::State.into())) {
        return pass_over(game);
    }
    game.start_resolving(Cause::Crisis);
    game.record(Fact::CrisisFollowed(card));
    if card.bonds {
        bonds::offer(game);
    } else {
        follow(game, card);
    }
    true
}

/// Uses the next card in place of the face-up one.
pub fn pass_over(game: &mut Game) -> bool {
    if let Some(card) = game.board.expansion.crisis {
        game.record(Fact::CrisisPassedOver(card));
    }
    reveal_next(game);
    respond_to_crisis(game)
}

fn follow(game: &mut Game, card: Crisis) {
    for policy in policies::impose(game, &card.discard_bills, &card.set_policies, Cause::Imf) {
        match policy {
            Policy::Fiscal if card.free_public_companies => game.then(ExpansionTask::ResizeForFree),
            _ => game.then(Task::Enact(policy)),
        }
    }
    for &policy in &card.locks {
        game.board.politics.locks.push(policy);
        game.record(Fact::Locked(policy));
    }
    cards::queue(game, Role::State.into(), &card.does);
    if let Some(amount) = card.levy {
        game.then(ExpansionTask::Levy(amount));
    }
    game.then(ExpansionTask::EndCrisis(card));
}

/// Every Class pays the same, at least once, and its Legitimacy falls a step each time.
pub fn levy(game: &mut Game, amount: Money) {
    let state = &game.board[Role::State];
    let short = (LATE_REPAYMENT * state.loans).less(state.money);
    let each_time: Money = game.board.playing(Role::CLASSES).map(|_| amount).sum();
    let times = 1 + short.less(Money(1)).covers(each_time);
    for class in game.board.playing(Role::CLASSES) {
        game.pay(class, Purse::TREASURY, amount * times, Cause::Crisis);
        game.lower_legitimacy(class, times, Cause::Crisis);
    }
}

pub fn end(game: &mut Game, card: Crisis) {
    imf::settle_loans(game);
    for &class in &card.halve_legitimacy {
        game.halve_legitimacy(class, Cause::Crisis);
    }
    for (&class, &steps) in &card.lose_legitimacy {
        game.lower_legitimacy(class, steps, Cause::Crisis);
    }
    reveal_next(game);
}

pub fn lift_locks(game: &mut Game) {
    if !std::mem::take(&mut game.board.politics.locks).is_empty() {
        game.record(Fact::LocksLifted);
    }
}
