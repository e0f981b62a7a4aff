//! Swap Workers.

use serde::{Deserialize, Serialize};

use super::workers::{distinct, exchange, in_unskilled_slots};
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, expect};
use crate::engine::{Answer, Board, Fact, Game, Post, Question, Reason, Role, Skill, Worker};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SwapWorkers {
    swapped: Vec<Post>,
}

impl SwapWorkers {
    /// Workers can go round a ring of slots only if the first is swapped again at the end. Nothing
    /// needs a third swap, or two in a row, and ruling those out makes sure that the action ends.
    fn may_swap(&self, post: Post) -> bool {
        let times = self.swapped.iter().filter(|&&it| it == post).count();
        times < 2 && self.swapped.last() != Some(&post)
    }

    fn overqualified(&self, board: &Board, class: Role) -> impl Iterator<Item = Worker> {
        in_unskilled_slots(board, class)
            .filter(|it| it.skill != Skill::Unskilled && self.may_swap(it.post))
    }
}

/// The swaps of one Worker with the unemployed.
fn swaps_of(board: &Board, class: Role, worker: Worker) -> impl Iterator<Item = Answer> {
    let idle = board.unemployed_kinds(class).filter(move |it| it.skill != worker.skill);
    idle.map(move |idle| Answer::Swap { worker, with: idle.skill })
}

impl Ask for SwapWorkers {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        let workers = distinct(self.overqualified(&game.board, class));
        Offer::new(Question::Swap)
            .with(workers.flat_map(|worker| swaps_of(&game.board, class, worker)))
            .done_if(!self.swapped.is_empty())
            .or_else(Reason::NoSwap)
    }

    fn resolve(mut self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        let Answer::Swap { worker, with } = answer else { return expect(answer, Answer::Done) };
        swap(game, class, worker, with);
        self.swapped.push(worker.post);
        game.ask(class, self);
        Ok(())
    }

    fn possible(&self, game: &Game, class: Role) -> Result<(), Reason> {
        let has_swap = |worker| swaps_of(&game.board, class, worker).next().is_some();
        let can_swap = self.overqualified(&game.board, class).any(has_swap);
        Reason::NoSwap.unless(can_swap || !self.swapped.is_empty())
    }
}

pub fn swap(game: &mut Game, class: Role, worker: Worker, with: Skill) {
    exchange(&mut game.board, class, worker, with);
    exchange(&mut game.board, class, Worker::unemployed(with), worker.skill);
    game.record(Fact::Swapped { class, worker, with });
}
