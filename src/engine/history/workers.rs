//! Historical Events that cost Workers.

use serde::{Deserialize, Serialize};

use crate::engine::actions::workers;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, Unexpected};
use crate::engine::{Answer, Fact, Game, Post, Question, Role, Worker};

pub fn lose_all_unemployed(game: &mut Game, class: Role) {
    for (skill, unemployed) in game.board[class].unemployed {
        (0..unemployed).for_each(|_| workers::remove(game, class, skill));
    }
}

/// Returns Workers to the supply. Once nobody is unemployed, neither a job nor a union saves one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LoseWorkers {
    left: u32,
}

impl Ask for LoseWorkers {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        let board = &game.board;
        let offer = Offer::new(Question::WorkersToRemove { left: self.left });
        let unemployed = board.unemployed_count(class);
        if unemployed > 0 {
            let choices = if unemployed <= self.left { 1 } else { usize::MAX };
            return offer.with(board.unemployed_kinds(class).take(choices).map(Answer::Worker));
        }
        let at_work = workers::distinct(board.companies.iter().flat_map(|it| it.workers_of(class)));
        let unions = board.trade_unions().filter(|_| class == Role::Working);
        let in_unions = unions.map(|it| Worker { post: Post::Union(it), skill: it.skill() });
        offer.with(at_work.chain(in_unions).map(Answer::Worker))
    }

    fn resolve(self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        let Answer::Worker(Worker { post, skill }) = answer else { return Err(Unexpected) };
        match post {
            Post::Slot(company, _) => workers::lay_off(game, company, class),
            Post::Union(industry) => {
                game.board.unions[industry] = false;
                game.board[class].unemployed[skill] += 1;
                game.record(Fact::UnionDeserted(industry));
            }
            Post::Unemployed | Post::Supply => {}
        }
        workers::remove(game, class, skill);
        if self.left > 1 {
            game.ask(class, Self { left: self.left - 1 });
        }
        Ok(())
    }
}
