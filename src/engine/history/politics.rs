//! Historical Events that move Policies.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::decision::Offer;
use crate::engine::phases::elections;
use crate::engine::step::{Ask, Resolved, expect};
use crate::engine::{Answer, Bill, Game, Policy, Question, Role, Section, Stance, policies};

pub fn shift(game: &mut Game, toward_a: &[Policy], toward_c: &[Policy]) {
    use Section::{A, B, C};
    let now = game.board.policies;
    let left = toward_a.iter().map(|&policy| policy.at(now[policy].pick([A, A, B])));
    let right = toward_c.iter().map(|&policy| policy.at(now[policy].pick([B, C, C])));
    policies::force(game, &left.chain(right).collect_vec());
}

/// Whoever's turn it is proposes it. No vote is held on sections that are all in force.
pub fn vote_on_treaty(game: &mut Game, sections: [Stance; 2]) {
    let lacking = sections.into_iter().find(|&stance| !game.board.policies.holds(stance));
    if let Some((stance, turn)) = lacking.zip(game.board.turn) {
        elections::open_treaty(game, Bill { stance, proposer: turn.role }, sections);
    }
}

/// Picks Policies to move a section each. They move together, and none is picked twice for a card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MovePolicies {
    left: u32,
    may_stop: bool,
    moves: Vec<Stance>,
}

impl Ask for MovePolicies {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let board = &game.board;
        let open = board.policies.stances().filter(|now| !board.history.picked[now.policy]);
        let moves = open.flat_map(|now| {
            let near = Section::ALL.into_iter().filter(move |it| it.distance(now.section) == 1);
            near.map(move |section| Answer::Stance(now.policy.at(section)))
        });
        Offer::new(Question::MovePolicies { picked: self.moves.clone(), left: self.left })
            .with(moves)
            .done_if(self.may_stop && !self.moves.is_empty())
    }

    fn resolve(mut self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        if let Answer::Stance(stance) = answer {
            game.board.history.picked[stance.policy] = true;
            self.moves.push(stance);
            if self.left > 1 {
                game.ask(role, Self { left: self.left - 1, ..self });
                return Ok(());
            }
        } else {
            expect(answer, Answer::Done)?;
        }
        policies::force(game, &self.moves);
        Ok(())
    }
}
