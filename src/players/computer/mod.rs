//! The computer player: any role, by a person's rules, from that role's view alone.
//!
//! [`value`] says what a position is worth, [`lookahead`] plays a line of answers out to such a
//! position, [`tree`] picks the lines to try, [`turn`] pairs a Main with a Free Action,
//! [`foresight`] looks one turn further, and [`bidding`] guesses at the other bids.

mod bidding;
mod foresight;
mod level;
mod lookahead;
mod outlook;
mod style;
#[cfg(test)]
mod tests;
pub mod training;
mod tree;
mod turn;
mod value;
mod yardstick;

use enum_map::EnumMap;

use crate::engine::{Answer, Game, Phase, Question, Role, View};
use crate::script::{Run, Script};
pub use level::{Computer, Effort, Level};
use lookahead::{Line, Lookahead};
use style::Style;
use turn::Turn;
use value::{Judge, Network, Temper};
pub use yardstick::usual_score;

/// A figure for each role, most often VP.
type PerRole = EnumMap<Role, f32>;

/// One way to go on, and where the computer expects it to lead.
pub struct Suggestion {
    pub script: Script,
    /// The viewer's expected final score.
    pub final_score: f32,
}

/// The viewer's next answers, from its open decision on.
///
/// The plan stops where the turn ends, something is revealed or another seat must decide. It is
/// empty only if the viewer has nothing to decide.
pub fn plan(view: &View, seed: u64, computer: impl Into<Computer>) -> Script {
    let (Some(role), network) = (view.viewer(), Network::built_in()) else {
        return Script::default();
    };
    let style = computer.into().style().for_plan(view, role, network);
    decide(view, seed, style, network).unwrap_or_default().script
}

/// Up to `count` ways to go on, best first, no two with the same Main Action or card.
pub fn best_turns(view: &View, seed: u64, count: usize) -> Vec<Suggestion> {
    let Some(decision) = view.decision() else { return Vec::new() };
    let (network, game) = (Network::built_in(), view.imagine(seed));
    let style = Computer::from(Level::Normal).style().for_plan(view, decision.role, network);
    let mut lookahead = Lookahead::new(view, decision, seed, style, network);
    let lines = match decision.question {
        Question::Turn | Question::Discard => {
            Turn::search(&mut lookahead, &game).best().take(count).collect()
        }
        _ => Vec::from_iter(best_answers(&mut lookahead, &game)),
    };
    let suggestion = |line: Line| Suggestion {
        script: script_of(&game, decision.role, line.answers),
        final_score: line.scores[decision.role],
    };
    lines.into_iter().map(suggestion).collect()
}

/// Each role's expected final score, as far as this view can tell.
pub fn final_scores(view: &View) -> EnumMap<Role, f32> {
    let board = view.board();
    let expected = Judge::expects(view, Temper::Builders, Network::built_in());
    let is_settled = |role| board.phase == Phase::GameEnd || !board.plays(role);
    expected
        .map(|role, score| if is_settled(role) { board.scores.total(role).0 as f32 } else { score })
}

#[derive(Default)]
struct Choice {
    script: Script,
    /// What the best turn would have added to each final score, if a careless one was taken.
    forgone: PerRole,
}

fn decide(view: &View, seed: u64, style: Style, network: &Network) -> Option<Choice> {
    let (decision, game) = (view.decision()?, view.imagine(seed));
    let mut lookahead = Lookahead::new(view, decision, seed, style, network);
    let (line, forgone) = match decision.question {
        Question::Turn | Question::Discard => {
            let mut turn = Turn::search(&mut lookahead, &game);
            let (line, best) = turn.choose()?;
            let forgone = best.scores.map(|role, score| score - line.scores[role]);
            (line, forgone)
        }
        _ => (best_answers(&mut lookahead, &game)?, PerRole::default()),
    };
    Some(Choice { script: script_of(&game, decision.role, line.answers), forgone })
}

/// The best way through a question other than a turn's.
fn best_answers(lookahead: &mut Lookahead, game: &Game) -> Option<Line> {
    match lookahead.asked(game)?.question {
        Question::KeepAgenda => {
            let agenda = outlook::likeliest_agenda(lookahead.view)?;
            Some(lookahead.line_to(game, vec![Answer::Agenda(agenda)]))
        }
        Question::Bid(_) => bidding::best(lookahead),
        _ => Line::best(tree::search(lookahead, game, &[], lookahead.style.effort)),
    }
}

fn script_of(game: &Game, role: Role, answers: Vec<Answer>) -> Script {
    let mut run = Run::start(game, role);
    // An answer that misfits changes nothing, and the plan ends before it.
    run.answer(answers).ok();
    run.script
}
