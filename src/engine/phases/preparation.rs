//! The Preparation Phase.

use serde::{Deserialize, Serialize};

use super::{Moment, Task};
use crate::engine::actions::{prosperity, simple, workers};
use crate::engine::decision::Offer;
use crate::engine::secrets::remove_one;
use crate::engine::step::{Ask, Request, Resolved, Step, expect};
use crate::engine::{
    Answer, Cause, Fact, Game, LOAN, Money, Purse, Question, Role, Skill, history,
};

pub const HAND_SIZE: usize = 7;
/// On each Loan, every round.
pub const INTEREST: Money = Money(5);

pub fn begin(game: &mut Game) {
    game.then_all([
        Task::Reach(Moment::PreparationOpens),
        Task::PayInterest,
        Task::LoseProsperity,
        Task::RevealEvents,
        Task::RefillHands,
    ]);
    renew_markets(game);
    game.then(Task::RenewTrade);
    bring_in_workers(game);
    game.then(Task::Reach(Moment::PreparationEnds));
    history::open_round(game);
}

pub fn pay_interest(game: &mut Game) {
    for role in Role::ALL {
        game.pay_from_capital(
            role,
            Purse::Supply,
            INTEREST * game.board[role].loans,
            Cause::Interest,
        );
    }
    let state = Role::State;
    while !game.board.plays(state) && game.board[state].loans > 0 && game.board[state].money > LOAN
    {
        simple::pay_off_loan(game, state);
    }
}

/// The spaces that a Class falls back on its Prosperity track each round.
pub fn prosperity_decline(class: Role) -> u32 {
    if class == Role::Middle { 2 } else { 1 }
}

pub fn lose_prosperity(game: &mut Game) {
    for class in Role::WITH_WORKERS {
        let spaces = -prosperity_decline(class).cast_signed();
        if game.board[class].prosperity > 0 {
            prosperity::move_marker(game, class, spaces, Cause::Preparation);
        }
    }
}

pub fn refill_hands(game: &mut Game) {
    for role in Role::ALL {
        let mut cards = 0;
        while game.secrets.actions[role].seen.len() < HAND_SIZE {
            let Some(card) = game.draw(|secrets| &mut secrets.actions[role]) else { break };
            game.secrets.actions[role].seen.push(card);
            cards += 1;
        }
        game.secrets.actions[role].seen.sort_unstable();
        if cards > 0 {
            game.record(Fact::HandFilled { role, cards });
        }
    }
}

fn renew_markets(game: &mut Game) {
    let discard = |class| Step::from(Request::may(class, Market::default()));
    let classes = || game.board.playing(Role::IN_BUSINESS);
    let steps: Vec<Step> = if game.board.setup.quick_table {
        let refills = classes().map(|class| Task::RefillMarket(class).into());
        [Step::Together(classes().map(discard).collect())].into_iter().chain(refills).collect()
    } else {
        classes().flat_map(|class| [discard(class), Task::RefillMarket(class).into()]).collect()
    };
    steps.into_iter().for_each(|step| game.then(step));
}

pub fn refill_market(game: &mut Game, class: Role) {
    let size: usize = if class == Role::Middle { 3 } else { 4 };
    deal_into_market(game, class, size.saturating_sub(game.board[class].market.len()));
}

pub fn deal_into_market(game: &mut Game, role: Role, cards: usize) {
    let companies: Vec<_> =
        (0..cards).map_while(|_| game.draw(|it| &mut it.companies[role])).collect();
    if !companies.is_empty() {
        game.board[role].market.extend(&companies);
        game.record(Fact::MarketDealt { role, companies });
    }
}

/// Discards from the Market before it is refilled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Market {
    begun: bool,
}

impl Ask for Market {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        let companies = game.board[class].market.iter().copied().map(Answer::Company);
        Offer::new(Question::Market).with(companies).several(u32::MAX).done_if(self.begun)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Company(company) = answer else { return expect(answer, Answer::Done) };
        remove_one(&mut game.board[role].market, &company);
        game.secrets.companies[role].discards.push(company);
        game.record(Fact::MarketDiscarded { role, company });
        game.ask(role, Market { begun: true });
        Ok(())
    }
}

pub fn renew_trade(game: &mut Game) {
    game.secrets.deals.discards.append(&mut game.board.deals);
    reveal_deals(game);
    if let Some(card) = game.draw(|secrets| &mut secrets.exports) {
        game.secrets.exports.discards.push(std::mem::replace(&mut game.board.export, card));
        game.record(Fact::ExportInForce(card));
    }
}

pub fn reveal_deals(game: &mut Game) {
    let count = game.board.policies.deals_per_round();
    game.board.deals = (0..count).map_while(|_| game.draw(|secrets| &mut secrets.deals)).collect();
    game.record(Fact::DealsRevealed(game.board.deals.clone()));
}

/// The Workers that a Class gains each round besides immigrants. `None` is a skill of its choice.
pub fn new_workers(class: Role) -> [Option<Skill>; 2] {
    let unskilled = Some(Skill::Unskilled);
    [unskilled, if class == Role::Middle { None } else { unskilled }]
}

pub fn bring_in_workers(game: &mut Game) {
    for class in game.board.playing(Role::WITH_WORKERS) {
        for skill in new_workers(class) {
            match skill {
                Some(skill) => game.then(Task::AddWorker(class, skill)),
                None => game.then(Request::must(class, workers::NewWorker::default())),
            }
        }
        game.then_all(
            (0..game.board.policies.immigrants_per_round()).map(|_| Task::Immigrate(class)),
        );
    }
}

/// A game draws at most 20 of the 25 cards, so the discards stand for the bottom of the deck.
pub fn immigrate(game: &mut Game, class: Role) {
    if let Some(card) = game.draw(|secrets| &mut secrets.immigration) {
        game.secrets.immigration.discards.push(card);
        workers::add(game, class, card.worker_for(class));
    }
}
