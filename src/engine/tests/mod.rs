//! The rules, held by exact figures.

mod buying;
mod cards;
pub mod harness;

use super::secrets::Chance;
use super::{Game, Modules, Setup};

#[test]
fn random_games_finish_within_the_limits() {
    for seed in 0..120 {
        let players = 2 + seed as usize % 3;
        let on = seed % 2 == 0;
        let modules = Modules {
            crisis_response: on,
            alternative_events: on && players == 4,
            hidden_agendas: on,
            new_action_cards: on,
        };
        let setup = Setup { modules, quick_table: seed % 5 == 0, ..Setup::for_players(players) };
        let (mut game, _) = Game::new(setup, seed).unwrap();
        let mut chance = Chance::new(seed);
        while let Some(decision) = game.decisions().first() {
            let answer = decision.answers[chance.below(decision.answers.len() as u32) as usize];
            game.choose(decision.id, answer).unwrap();
            assert_eq!(game.check(), Ok(()), "seed {seed} after {answer:?}");
        }
        let saved = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), game);
    }
}
