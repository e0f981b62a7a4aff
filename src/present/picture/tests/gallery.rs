//! Every picture, early and late in recorded games.

use std::sync::Arc;

use super::*;
use crate::engine::Question;
use crate::script::Script;
use crate::simulate::recorded::{Recording, answers_named};

#[test]
#[ignore = "slow; run it after a change of design"]
fn nothing_overlaps_in_recorded_games() {
    for name in ["two", "four-modules"] {
        let Recording { setup, seed, lines, .. } = Recording::read(name);
        let mut game = Game::new(setup, seed).unwrap().0;
        let mut turns: Vec<Game> = Vec::new();
        for (role, line) in lines {
            let decision = game.decision_of(role).unwrap();
            if decision.question == Question::Turn
                && turns.last().is_none_or(|it| it.decision_of(role).is_none())
            {
                turns.push(game.clone());
            }
            game = Script::picking(decision, &answers_named(decision, &line))
                .run(&game, role)
                .unwrap()
                .game;
        }
        for (turn, subject) in [3, turns.len() * 4 / 5].into_iter().cartesian_product(Subject::ALL)
        {
            let marks =
                Marks { before: Some(Arc::new(turns[turn - 1].board().clone())), ..NAMES.clone() };
            let drawing = subject.draw(&Scene::new(&turns[turn].view(None), &marks));
            assert_legible(&format!("{name}-{turn}-{}", subject.id()), &drawing);
        }
    }
}
