//! Games that the computer plays to learn from.

use enum_map::EnumMap;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::engine::{AutomaMode, Game, Modules, Role, SeatKind, Setup};
use crate::players::computer::style::Style;
use crate::players::computer::value::{Network, Temper};
use crate::players::computer::{Effort, PerRole, decide};

/// A game in a few kilobytes, from which its positions can be read again.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub setup: Setup,
    pub temper: Temper,
    pub seed: u64,
    /// Each plan's answers by their places among those on offer, always to the first open decision.
    pub plans: Vec<Vec<usize>>,
    /// What careless plans gave up, by the plan's number.
    pub forgone: Vec<(usize, [f32; 4])>,
    pub scores: PerRole,
}

impl Record {
    /// The final score of each seat that is not an Automa's.
    pub fn computer_scores(&self) -> impl Iterator<Item = f32> {
        let seats = self
            .scores
            .iter()
            .filter(|&(role, _)| self.setup.seats[role] == Some(SeatKind::Player));
        seats.map(|(_, &score)| score)
    }
}

/// No game takes this many plans.
const MOST_PLANS: usize = 5_000;

/// `None` if the game could not be played to its end.
pub fn play(seed: u64, effort: Effort, network: &Network) -> Option<Record> {
    let mut chance = ChaCha8Rng::seed_from_u64(!seed);
    let setup = any_setup(&mut chance);
    let has_automa = Role::CLASSES.into_iter().any(|class| setup.automa(class).is_some());
    let temper = if chance.random_bool(if has_automa { 0.25 } else { 0.6 }) {
        Temper::Rivals
    } else {
        Temper::Builders
    };
    let styles = EnumMap::from_fn(|_: Role| any_style(&mut chance, temper, effort));
    let (mut game, _) = Game::new(setup, seed).ok()?;
    let (mut plans, mut forgone) = (Vec::new(), Vec::new());
    while let Some(role) = game.decisions().first().map(|decision| decision.role) {
        // Now and then a turn is far off, so that the network also meets what it thinks poor.
        let carelessness = if chance.random_bool(0.15) { 10.0 } else { 1.5 };
        let view = game.view(Some(role));
        let style = Style { carelessness, temper, ..styles[role].for_plan(&view, role, network) };
        let choice = decide(&view, chance.random(), style, network)?;
        let mut plan = Vec::new();
        for answer in choice.script.choices() {
            let Some(decision) = game.decisions().first().filter(|it| it.role == role) else {
                break;
            };
            let Some(place) = decision.answers.iter().position(|&it| it == answer) else { break };
            plan.push(place);
            game.choose(decision.id, answer).ok()?;
        }
        if plan.is_empty() || plans.len() == MOST_PLANS {
            return None;
        }
        if choice.forgone != PerRole::default() {
            forgone.push((plans.len(), choice.forgone.into_array()));
        }
        plans.push(plan);
    }
    let scores = EnumMap::from_fn(|role| game.board().scores.total(role).0 as f32);
    Some(Record { setup, temper, seed, plans, forgone, scores })
}

fn any_setup(chance: &mut ChaCha8Rng) -> Setup {
    let players = match chance.random_range(0..20) {
        0 => 3,
        1..=4 => 4,
        _ => 2,
    };
    let mut setup = Setup::for_players(players);
    if chance.random_bool(if players == 2 { 0.35 } else { 0.05 }) {
        let classes: Vec<Role> =
            Role::CLASSES.into_iter().filter(|&it| setup.seats[it].is_some()).collect();
        let class = classes[chance.random_range(0..classes.len())];
        setup.seats[class] = Some(SeatKind::Automa(AutomaMode::Advanced));
    }
    let mut sometimes = || chance.random_bool(0.2);
    setup.modules = Modules {
        crisis_response: sometimes(),
        alternative_events: sometimes() && players == 4,
        hidden_agendas: sometimes(),
        new_action_cards: sometimes(),
        historical_events: sometimes(),
    };
    setup
}

/// A seat keeps its leanings for a whole game, since an investment pays only if it is kept up.
fn any_style(chance: &mut ChaCha8Rng, temper: Temper, effort: Effort) -> Style {
    let (spite, ambition, enterprise) = match temper {
        Temper::Builders => (0.0..0.3, 0.0..0.2, 0.0..3.0),
        // Some sell their Companies to starve the Workers, who must learn to meet that.
        Temper::Rivals => (0.1..0.6, 0.0..0.8, -3.5..1.0),
    };
    Style {
        effort,
        temper,
        foresight: 0,
        spite: chance.random_range(spite),
        ambition: chance.random_range(ambition),
        enterprise: chance.random_range(enterprise),
        comfort: chance.random_range(-3.0..3.0_f32).max(0.0),
        carelessness: 0.0,
    }
}
