//! The training that comes with Use Education.

use serde::{Deserialize, Serialize};

use super::workers::{distinct, exchange, in_unskilled_slots, skills_in_supply};
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Resolved, Unexpected};
use crate::engine::{Answer, Fact, Game, Question, Role, Skill, Worker};

/// Asks for the Worker, and then for its new color.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Train {
    pupil: Option<Worker>,
}

impl Ask for Train {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        let board = &game.board;
        let skills = skills_in_supply(board, class);
        let courses = |pupil: Worker| skills.clone().filter(move |&skill| skill != pupil.skill);
        if let Some(pupil) = self.pupil {
            return Offer::new(Question::TrainAs(pupil)).with(courses(pupil).map(Answer::Skill));
        }
        let eligible = |it: &Worker| class == Role::Working || it.skill == Skill::Unskilled;
        let employed = distinct(in_unskilled_slots(board, class).filter(eligible));
        let pupils = board.unemployed_kinds(class).chain(employed);
        Offer::new(Question::WorkerToTrain)
            .with(pupils.filter(|&pupil| courses(pupil).next().is_some()).map(Answer::Worker))
    }

    fn resolve(self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        match (self.pupil, answer) {
            (None, Answer::Worker(pupil)) => game.ask(class, Train { pupil: Some(pupil) }),
            (Some(worker), Answer::Skill(skill)) => train(game, class, worker, skill),
            _ => return Err(Unexpected),
        }
        Ok(())
    }
}

pub fn train(game: &mut Game, class: Role, worker: Worker, skill: Skill) {
    exchange(&mut game.board, class, worker, skill);
    game.record(Fact::Trained { class, worker, skill });
}
