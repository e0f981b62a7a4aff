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

    fn swaps(&self, board: &Board, class: Role) -> impl Iterator<Item = Answer> {
        let overqualified = in_unskilled_slots(board, class)
            .filter(|it| it.skill != Skill::Unskilled && self.may_swap(it.post));
        distinct(overqualified).flat_map(move |worker| {
            let idle = board.unemployed_kinds(class).filter(move |it| it.skill != worker.skill);
            idle.map(move |idle| Answer::Swap { worker, with: idle.skill })
        })
    }
}

impl Ask for SwapWorkers {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        Offer::new(Question::Swap)
            .with(self.swaps(&game.board, class))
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
        Reason::NoSwap
            .unless(!self.swapped.is_empty() || self.swaps(&game.board, class).next().is_some())
    }
}

pub fn swap(game: &mut Game, class: Role, worker: Worker, with: Skill) {
    exchange(&mut game.board, class, worker, with);
    exchange(&mut game.board, class, Worker::unemployed(with), worker.skill);
    game.record(Fact::Swapped { class, worker, with });
}
