//! Swap Workers.

use serde::{Deserialize, Serialize};

use super::workers::{distinct, exchange, in_unskilled_slots};
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, expect};
use crate::engine::{Answer, Fact, Game, Post, Question, Reason, Role, Skill, Worker};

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
}

impl Ask for SwapWorkers {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        let overqualified = in_unskilled_slots(&game.board, class)
            .filter(|it| it.skill != Skill::Unskilled && self.may_swap(it.post));
        let swaps = distinct(overqualified).flat_map(|worker| {
            let idle =
                game.board.unemployed_kinds(class).filter(move |it| it.skill != worker.skill);
            idle.map(move |idle| Answer::Swap { worker, with: idle.skill })
        });
        Offer::new(Question::Swap)
            .with(swaps)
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
}

pub fn swap(game: &mut Game, class: Role, worker: Worker, with: Skill) {
    exchange(&mut game.board, class, worker, with);
    exchange(&mut game.board, class, Worker::unemployed(with), worker.skill);
    game.record(Fact::Swapped { class, worker, with });
}
