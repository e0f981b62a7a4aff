//! Each of the 50 Historical Events, for exact figures, and the procedure that they share.

mod period_1;
mod period_2;
mod period_3;
mod period_4;
mod period_5;
mod procedure;
mod stars;

use super::support::{printed, stack};
use crate::engine::history::HistoryTask;
use crate::engine::phases::{Moment, Task};
use crate::engine::step::Step;
use crate::engine::tests::harness::*;

const PUBLIC_ROW: [&str; 3] = ["public-hospital", "public-university", "regional-tv-station"];
const BROADCASTER: &str = "national-public-broadcasting";

fn historical(id: &str) -> HistoricalEvent {
    HistoricalEvent::find(id).unwrap_or_else(|| panic!("no Historical Event is called {id}"))
}

fn four() -> Position {
    Position::new(4)
}

fn deal(id: &str, duty_free: bool) -> Answer {
    Answer::Deal { deal: Deal::find(id).unwrap(), duty_free }
}

impl Position {
    /// This is the round's card, and has yet to happen.
    pub fn in_the_time_of(&self, id: &str) -> Position {
        let card = historical(id);
        self.clone().round(card.period).edit(|board| board.history.card = Some(card))
    }

    /// Starts a role's turn, and spends an action on the card.
    #[track_caller]
    pub fn triggering(&self, role: Role, id: &str) -> Play {
        let mut play = self.in_the_time_of(id).turn(role);
        play.act(historical(id).action().unwrap());
        play
    }

    /// Reveals the card, by trying seeds until it is the one drawn. A turn of `next` follows.
    pub fn revealing(&self, id: &str, next: Role) -> Play {
        let card = historical(id);
        let steps =
            [Step::from(HistoryTask::Reveal), Task::BeginTurn { role: next, number: 1 }.into()];
        let attempt =
            |seed| self.clone().round(card.period).seed(seed).run(Phase::Action, steps.clone());
        (0..200).map(attempt).find(|play| play.board().history.card == Some(card)).unwrap()
    }

    fn ending_actions(&self, id: &str) -> Play {
        self.in_the_time_of(id).run(Phase::Action, [Task::Reach(Moment::ActionPhaseEnds)])
    }

    fn meets(&self, id: &str) -> bool {
        historical(id).is_ready(self.clone().into_game().board())
    }

    fn with_empty(self, names: &[&str]) -> Position {
        names.iter().fold(self, |position, name| position.vacant(name))
    }

    fn with_one_union(self) -> Position {
        self.staffed("clinic", Working).union(Industry::Healthcare)
    }

    fn with_two_unions(self) -> Position {
        self.with_one_union().staffed("vegetable-farm", Working).union(Industry::Agriculture)
    }

    fn next_deal(self, id: &str) -> Position {
        self.secretly(|secrets| stack(&mut secrets.deals.pile, Deal::find(id).into_iter()))
    }
}

impl Play {
    /// What these Companies would make in this round's Production.
    fn outputs<const N: usize>(&self, names: [&str; N]) -> [u32; N] {
        let facts = self.game.view(None).forecast();
        names.map(|name| {
            let made = facts.iter().find_map(|fact| match *fact {
                Fact::Produced { company: it, units, .. } if it == company(name) => Some(units),
                _ => None,
            });
            made.unwrap_or(0)
        })
    }

    /// For Food, Luxury, Health and Education.
    fn prices(&self, class: Role) -> [i32; 4] {
        Resource::STORED.map(|resource| self.board()[class].prices[resource].0)
    }

    fn is_in_play(&self, name: &str) -> bool {
        self.board().company(company(name)).is_some()
    }

    fn holds_no_elections(&self) -> bool {
        self.board().politics.bills.is_empty() && self.board().rates().bans(Ban::Elections)
    }
}
