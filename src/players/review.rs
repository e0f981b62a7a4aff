//! The computer's opinion of a turn that has been played, from what its player knew.

use itertools::Itertools;

use super::computer::{self, Effort};
use crate::engine::{Fact, Game, Role, View};
use crate::script::{Run, Script};

/// How many of the computer's own turns are weighed against the one that was played.
const RIVALS: usize = 3;
/// Each turn is weighed on the same guesses at the unseen cards and cubes, so luck cancels out.
const GUESSES: u64 = 4;
/// More decisions than any turn holds.
const LONGEST_TURN: usize = 40;

/// Figures are VP of the lead at the end over the other roles' mean score.
#[derive(Clone, Debug, PartialEq)]
pub struct Opinion {
    /// What the computer's best turn would have gained over the one played.
    pub cost: f32,
    /// What the turn that was played gained over the computer's second best.
    pub edge: f32,
    /// What the computer's best turn does, as far as that is certain.
    pub best: Vec<Fact>,
}

/// Weighs the scripts of one turn, given the view in which it began. `None` if the rules no
/// longer allow them, or if there was nothing else to do.
pub fn opinion(view: &View, played: &[Script]) -> Option<Opinion> {
    let (role, game) = (view.viewer()?, view.imagine(0));
    played.first()?.run(&game, role).ok()?;
    let worth = |scripts: &[Script]| {
        let leads = (0..GUESSES).map(|seed| lead(&after(view, role, scripts, seed), role));
        leads.sum::<f32>() / GUESSES as f32
    };
    let rivals = computer::best_turns(view, 0, RIVALS).into_iter();
    let rivals = rivals.map(|it| (worth(std::slice::from_ref(&it.script)), it.script));
    let ((first, best), (second, _)) = rivals.sorted_by(|a, b| b.0.total_cmp(&a.0)).next_tuple()?;
    let (own, best) = (worth(played), best.run(&game, role).ok()?.certain_facts().to_vec());
    Some(Opinion { cost: first - own, edge: own - second, best })
}

/// The game when the turn has ended. The computer answers whatever the scripts leave open.
fn after(view: &View, role: Role, scripts: &[Script], seed: u64) -> Game {
    let (mut game, mut scripts) = (view.imagine(seed), scripts.iter());
    for _ in 0..LONGEST_TURN {
        let Some(asked) = game.decisions().first().map(|it| it.role) else { break };
        let mut own = scripts.by_ref().take(if asked == role { usize::MAX } else { 0 });
        let run = own.find_map(|script| script.run(&game, role).ok()).or_else(|| {
            computer::plan(&game.view(Some(asked)), seed, Effort(0)).run(&game, asked).ok()
        });
        let Some(Run { game: next, facts, automa_turns, .. }) = run else { break };
        if facts.contains(&Fact::TurnEnded(role)) {
            // What an Automa goes on to do is no part of it.
            return automa_turns.into_iter().next().unwrap_or(next);
        }
        game = next;
    }
    game
}

fn lead(game: &Game, role: Role) -> f32 {
    let scores = computer::final_scores(&game.view(Some(role)));
    let others = game.board().opponents(role).map(|other| scores[other]).collect_vec();
    scores[role] - others.iter().sum::<f32>() / others.len() as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Action, Answer, Setup};

    fn opening() -> View {
        Game::new(Setup::for_players(2), 1).unwrap().0.view(Some(Role::Working))
    }

    #[test]
    fn an_idle_first_turn_costs_more_than_the_computers_own_turn() {
        let view = opening();
        let mut idle = Run::start(&view.imagine(0), Role::Working);
        idle.answer([Answer::Action(Action::PoliticalPressure)]).unwrap();
        idle.answer([idle.decision().unwrap().answers[0], Answer::EndTurn]).unwrap();
        let own = computer::best_turns(&view, 0, 1).remove(0).script;

        let [idle, own] = [idle.script, own].map(|it| opinion(&view, &[it]).unwrap());

        assert!(idle.cost > own.cost && own.cost >= 0.0, "{idle:?} {own:?}");
        assert_eq!(idle.best, own.best);
    }
}
