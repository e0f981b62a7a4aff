//! The positions of one game, and what each should have been judged to be worth.

use enum_map::EnumMap;
use half::f16;

use ndarray::{Array2, ArrayView1, ArrayViewMut1};

use super::self_play::Record;
use crate::engine::{Game, Phase, Question, Role};
use crate::players::computer::PerRole;
use crate::players::computer::value::Reading;

pub struct Episode {
    /// A row for each position, in half the memory that the network's own figures would take.
    features: Array2<f16>,
    pub positions: Vec<Position>,
    /// The roles whose scores count.
    pub roles: &'static [Role],
    scores: PerRole,
}

pub struct Position {
    pub projected: PerRole,
    pub scale: f32,
    /// A turn has just been taken, so the judgment of it is sound enough to learn from.
    ends_turn: bool,
    /// What careless play gave up since the position before.
    forgone: PerRole,
}

impl Episode {
    /// Plays a record again, and reads the positions at which a search would have stopped. `None`
    /// if the rules have changed so that it no longer comes to the same end.
    pub fn of(record: &Record) -> Option<Episode> {
        let (mut game, _) = Game::new(record.setup, record.seed).ok()?;
        let (mut features, mut positions) = (Vec::new(), Vec::new());
        let mut forgone = PerRole::default();
        for (number, plan) in record.plans.iter().enumerate() {
            if let Some(&(_, lost)) = record.forgone.iter().find(|&&(it, _)| it == number) {
                forgone = forgone.map(|role, sum| sum + PerRole::from_array(lost)[role]);
            }
            let mut halted = None;
            for (given, &place) in (1..).zip(plan) {
                let decision = game.decisions().first()?;
                let (id, answer) = (decision.id, *decision.answers.get(place)?);
                if given == plan.len() {
                    halted.insert(game.clone()).explore(id, answer).ok()?;
                }
                game.choose(id, answer).ok()?;
            }
            if let Some(halted) = halted.filter(is_judged) {
                let (board, hands) =
                    (halted.board(), EnumMap::from_fn(|role| halted.hand_of(role)));
                let reading = Reading::of(board, &hands, record.temper);
                let ends_turn = board.turn.is_some()
                    && board.politics.election.is_none()
                    && halted.decisions().is_empty();
                features.extend(reading.features.iter().copied().map(f16::from_f32));
                let (Reading { projected, scale, .. }, forgone) =
                    (reading, std::mem::take(&mut forgone));
                positions.push(Position { projected, scale, ends_turn, forgone });
            }
        }
        let (board, scores) = (game.board(), record.scores);
        let same_end = game.is_over()
            && scores.iter().all(|(role, &it)| board.scores.total(role).0 as f32 == it);
        let shape = (positions.len(), features.len().checked_div(positions.len())?);
        features.shrink_to_fit();
        let features = Array2::from_shape_vec(shape, features).ok()?;
        same_end.then_some(Episode { features, positions, roles: board.roles(), scores })
    }

    /// A row of inputs for each position.
    pub fn inputs(&self) -> Array2<f32> {
        self.features.mapv(f32::from)
    }

    pub fn copy_inputs(&self, position: usize, mut to: ArrayViewMut1<f32>) {
        to.zip_mut_with(&self.features.row(position), |input, &stored| *input = stored.into());
    }

    /// The λ-return of each position, given the network's outputs: a blend of how later positions
    /// were judged and how the game ended, as if no turn had been careless. `trace` is the share
    /// of it that reaches back through one turn of every seat.
    pub fn targets(&self, outputs: &Array2<f32>, trace: f32) -> Vec<PerRole> {
        let lambda = trace.powf(1.0 / self.roles.len() as f32);
        let mut ahead = self.scores;
        let backward = self.positions.iter().zip(outputs.outer_iter()).rev();
        let step = |(position, output): (&Position, ArrayView1<f32>)| {
            let target = ahead;
            let trust = if position.ends_turn { 1.0 - lambda } else { 0.0 };
            ahead = target.map(|role, later| {
                let judged = position.projected[role] + position.scale * output[role as usize];
                later + trust * (judged - later) + position.forgone[role]
            });
            target
        };
        let mut targets: Vec<PerRole> = backward.map(step).collect();
        targets.reverse();
        targets
    }
}

/// A search never stops halfway through an action or the bidding.
fn is_judged(game: &Game) -> bool {
    let at_rest = |question: &Question| matches!(question, Question::Turn | Question::Side(_));
    !matches!(game.board().phase, Phase::Action | Phase::Elections)
        || game.decisions().iter().all(|decision| at_rest(&decision.question))
}
