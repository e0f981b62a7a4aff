//! What must hold after every answer of any game, tested on seeded random ones.

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::harness::*;
use crate::engine::secrets::{Cards, Chance};
use crate::players::random;
use crate::script::Script;
use crate::simulate::Books;

/// Every player count, each module, a quick table and an Automa.
fn setups() -> [Setup; 6] {
    let modules = |alternative_events| Modules {
        crisis_response: true,
        alternative_events,
        hidden_agendas: true,
        new_action_cards: true,
        ..Modules::default()
    };
    let historical = Modules { historical_events: true, ..modules(false) };
    let mut with_automa = Setup { modules: modules(false), ..Setup::for_players(2) };
    with_automa.seats[Capitalist] = Some(SeatKind::Automa(AutomaMode::Advanced));
    [
        Setup::for_players(2),
        Setup { quick_table: true, ..Setup::for_players(3) },
        Setup::for_players(4),
        Setup { modules: modules(true), quick_table: true, ..Setup::for_players(4) },
        with_automa,
        Setup { modules: historical, ..Setup::for_players(4) },
    ]
}

/// A game in which any of the awaited seats gives any of its answers.
pub(super) struct Walk {
    pub game: Game,
    chance: ChaCha8Rng,
}

impl Walk {
    fn next_answer(&mut self) -> Option<(Decision, Answer)> {
        let decision = self.game.decisions().choose(&mut self.chance)?.clone();
        let answer = random::answer(&decision, &mut self.chance)?;
        Some((decision, answer))
    }

    pub fn step(&mut self) -> Option<Outcome> {
        let (decision, answer) = self.next_answer()?;
        Some(self.game.choose(decision.id, answer).unwrap())
    }

    pub fn any_viewer(&mut self) -> Option<Role> {
        let roles = self.game.board().roles();
        roles.get(self.chance.random_range(0..=roles.len())).copied()
    }
}

/// One game of each setup for each seed. A failure's output names the game it was in.
pub(super) fn walks(seeds: std::ops::Range<u64>) -> impl Iterator<Item = Walk> {
    seeds.cartesian_product(setups()).map(|(seed, setup)| {
        println!("seed {seed}, {setup:?}");
        Walk { game: Game::new(setup, seed).unwrap().0, chance: ChaCha8Rng::seed_from_u64(!seed) }
    })
}

#[test]
fn pieces_and_money_are_conserved_and_a_running_game_has_an_open_decision() {
    for mut walk in walks(0..4) {
        let mut books = Books::open(walk.game.board());
        while let Some(outcome) = walk.step() {
            assert_eq!(walk.game.check(), Ok(()));
            assert_eq!(books.reconcile(&outcome.facts, walk.game.board()), Ok(()));
        }
        assert!(walk.game.is_over());
    }
}

#[test]
fn each_offered_answer_is_accepted() {
    for mut walk in walks(10..11) {
        while walk.step().is_some() {
            for decision in walk.game.decisions() {
                for &answer in &decision.answers {
                    let mut game = walk.game.clone();
                    assert!(game.choose(decision.id, answer).is_ok(), "{answer:?}");
                    assert_eq!(game.check(), Ok(()), "{answer:?}");
                }
            }
        }
    }
}

#[test]
fn any_other_answer_is_refused_and_changes_nothing() {
    for mut walk in walks(20..21) {
        let mut strays =
            vec![Answer::Skip, Answer::Done, Answer::EndTurn, Answer::Amount(u32::MAX)];
        while let Some((decision, answer)) = walk.next_answer() {
            let Decision { id, answers, barred, .. } = decision.clone();
            let before = walk.game.clone();
            let tries = strays[..4].iter().chain(strays.sample(&mut walk.chance, 20));
            for stray in tries.chain(barred.iter().map(|(it, _)| it)) {
                assert!(before.accepts(&decision, *stray) || walk.game.choose(id, *stray).is_err());
            }
            assert_eq!((&walk.game, walk.game.decisions()), (&before, before.decisions()));

            walk.game.choose(id, answer).unwrap();
            assert_eq!(walk.game.choose(id, answer), Err(Refusal::NotOpen));
            strays.extend(answers);
        }
    }
}

#[test]
fn saving_and_reopening_changes_nothing() {
    for mut walk in walks(30..31) {
        while let Some((decision, answer)) = walk.next_answer() {
            let saved = serde_json::to_string(&walk.game).unwrap();
            let mut reopened: Game = serde_json::from_str(&saved).unwrap();

            assert_eq!(reopened.decisions(), walk.game.decisions());
            assert_eq!(reopened.choose(decision.id, answer), walk.game.choose(decision.id, answer));
            assert_eq!(reopened, walk.game);
        }
    }
}

/// Deals every secret that `viewer` does not hold afresh, by other means than the engine's own.
pub(super) fn with_other_secrets(game: &Game, viewer: Option<Role>, seed: u64) -> Game {
    fn redeal<T>(deck: &mut Cards<T>, seen_too: bool, chance: &mut Chance) {
        let hidden = if seen_too { deck.seen.len() } else { 0 };
        deck.pile.extend(deck.seen.drain(..hidden));
        chance.shuffle(&mut deck.pile);
        deck.seen.extend(deck.pile.drain(..hidden));
    }
    let (mut game, chance) = (game.clone(), &mut Chance::new(seed));
    let secrets = &mut game.secrets;
    for role in Role::ALL {
        redeal(&mut secrets.actions[role], Some(role) != viewer, chance);
        redeal(&mut secrets.companies[role], false, chance);
        if Some(role) != viewer {
            let held = &mut secrets.agendas[role];
            let mut agendas = HiddenAgenda::of(role).collect_vec();
            chance.shuffle(&mut agendas);
            (held.cards, held.met) = (agendas[..held.cards.len()].to_vec(), !held.met);
            secrets.bids[role] = secrets.bids[role].map(|bid| bid ^ 1);
        }
    }
    redeal(&mut secrets.events, viewer != Some(State), chance);
    redeal(&mut secrets.exports, false, chance);
    redeal(&mut secrets.deals, false, chance);
    redeal(&mut secrets.immigration, false, chance);
    redeal(&mut secrets.political_agendas, false, chance);
    redeal(&mut secrets.crises, false, chance);
    secrets.automa_piles.rearrange(&mut Some(chance));
    secrets.chance = Chance::new(!seed);
    game.refresh();
    game
}

#[test]
fn changing_another_roles_secrets_leaves_a_view_identical() {
    for mut walk in walks(40..41) {
        loop {
            for viewer in walk.game.board().roles().iter().copied().map(Some).chain([None]) {
                let other = with_other_secrets(&walk.game, viewer, walk.chance.random());
                let (view, other) = (walk.game.view(viewer), other.view(viewer));

                assert_eq!((&view, view.decision()), (&other, other.decision()));
                assert_eq!(view.awaited().collect_vec(), other.awaited().collect_vec());
            }
            if walk.step().is_none() {
                break;
            }
        }
    }
}

#[test]
fn a_game_imagined_from_a_view_is_legal_and_gives_that_view_again() {
    for mut walk in walks(50..51) {
        while walk.step().is_some() {
            let viewer = walk.any_viewer();
            let view = walk.game.view(viewer);
            // A hand guessed for someone who is about to play a card may hold none to play.
            if view.awaited().any(|(role, it)| Some(role) != viewer && *it == Question::PlayCard) {
                continue;
            }

            let imagined = view.imagine(walk.chance.random());

            assert_eq!((imagined.check(), imagined.view(viewer)), (Ok(()), view));
        }
    }
}

#[test]
fn a_forecast_can_be_made_at_any_point_and_reaches_scoring() {
    for mut walk in walks(70..71) {
        while walk.step().is_some() {
            let viewer = walk.any_viewer();

            let facts = walk.game.view(viewer).forecast();

            let scores = facts.iter().any(|fact| matches!(fact, Fact::WealthCounted { .. }));
            let crisis =
                |fact: &Fact| matches!(fact, Fact::ImfIntervened { .. } | Fact::BondOffered { .. });
            let in_crisis = facts.iter().any(crisis);
            assert!(scores || in_crisis || walk.game.board().phase >= Phase::Scoring);
        }
    }
}

#[test]
fn several_answers_at_once_keep_the_books_or_are_refused() {
    for mut walk in walks(80..82) {
        while let Some((decision, answer)) = walk.next_answer() {
            let count = walk.chance.random_range(1..=decision.several.unwrap_or(1));
            let picks = decision.answers.sample(&mut walk.chance, count.into()).copied();
            let run = |script: Script| script.run(&walk.game, decision.role);

            let run = run(Script::picking(&decision, &picks.collect_vec()))
                .or_else(|_| run(Script::answering(&decision, answer)))
                .unwrap();

            let mut books = Books::open(walk.game.board());
            assert_eq!(books.reconcile(&run.facts, run.game.board()), Ok(()));
            assert_eq!(run.script.run(&walk.game, decision.role).unwrap().game, run.game);
            assert_eq!(run.game.check(), Ok(()));
            walk.game = run.game;
        }
    }
}

#[test]
fn going_back_at_any_point_leaves_a_legal_game_with_unused_ids() {
    for mut walk in walks(90..91) {
        while !walk.game.is_over() {
            let checkpoint = walk.game.clone();
            walk.step();
            let newest = checkpoint.decisions().iter().chain(walk.game.decisions()).map(|it| it.id);
            let newest = newest.max().unwrap();

            walk.game.rewind_to(checkpoint.clone(), Some(walk.chance.random()));

            assert_eq!((walk.game.check(), walk.game.board()), (Ok(()), checkpoint.board()));
            assert!(walk.game.decisions().iter().all(|decision| decision.id > newest));
            // Going back clears the bids, so there must be time to give them all.
            (0..4).for_each(|_| drop(walk.step()));
        }
    }
}

fn any_fix(chance: &mut ChaCha8Rng) -> Fix {
    fn any<T: Copy>(options: &[T], chance: &mut ChaCha8Rng) -> T {
        *options.choose(chance).unwrap()
    }
    let (role, resource) = (any(&Role::ALL, chance), any(&Resource::ALL, chance));
    let by = any(&[i32::MIN, -40, -3, -1, 0, 1, 3, 40, i32::MAX], chance);
    let purse =
        any(&[Purse::Of(role), Purse::Capital, Purse::Benefits(role), Purse::Supply], chance);
    let store = any(&[Store::Goods(role), Store::Storage(role), Store::FreeTradeZone], chance);
    let fixes = [
        Fix::Money { purse, by },
        Fix::Resource { store, resource, by },
        Fix::Vp { role, by },
        Fix::Cubes { class: role, by },
        Fix::Legitimacy { class: role, by },
        Fix::Policy(any(&Policy::ALL, chance).at(any(&Section::ALL, chance))),
        Fix::Workers { class: role, skill: any(&[Unskilled, Skill::Media], chance), by },
    ];
    any(&fixes, chance)
}

#[test]
fn no_correction_takes_a_game_beyond_its_limits() {
    for mut walk in walks(100..102) {
        while walk.step().is_some() {
            let (fix, before) = (any_fix(&mut walk.chance), walk.game.clone());

            let facts = walk.game.fix(fix).map(|outcome| outcome.facts);

            assert!(facts.is_ok() || walk.game == before, "{fix:?}");
            let mut books = Books::open(before.board());
            assert_eq!(books.reconcile(&facts.unwrap_or_default(), walk.game.board()), Ok(()));
            assert_eq!(walk.game.check(), Ok(()), "{fix:?}");
        }
    }
}
