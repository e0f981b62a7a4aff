use ndarray::{Array2, Axis};

use super::*;
use crate::engine::{Role, Setup};
use crate::players::computer::PerRole;
use crate::players::computer::value::{Judge, hands};
use crate::players::random;

/// A game of random answers, which is far quicker to play than the computer's.
fn random_game(seed: u64) -> Record {
    let (setup, mut chance) = (Setup::for_players(2), ChaCha8Rng::seed_from_u64(seed));
    let (mut game, mut plans) = (Game::new(setup, seed).unwrap().0, Vec::new());
    while let Some(decision) = game.decisions().first() {
        let answer = random::answer(decision, &mut chance).unwrap();
        plans.push(Vec::from_iter(decision.answers.iter().position(|&it| it == answer)));
        game.choose(decision.id, answer).unwrap();
    }
    let scores = PerRole::from_fn(|role| game.board().scores.total(role).0 as f32);
    Record { setup, temper: Temper::Builders, seed, plans, forgone: Vec::new(), scores }
}

#[test]
fn studying_a_game_brings_the_judgment_nearer_to_its_result() {
    let settings = Settings { trace: 1.0, rate: 0.01, ..Settings::default() };
    let (mut training, games) = (Training::new(settings, None).unwrap(), [random_game(1)]);
    let before = training.remember(&games);
    training.study(1);
    let after = training.remember(&games);
    assert!(after < before, "from {before} to {after}");
}

#[test]
fn with_a_full_trace_the_target_is_the_result_and_what_carelessness_gave_up() {
    let mut record = random_game(2);
    record.forgone.push((100, [4.0, 0.0, -1.0, 0.0]));
    let episode = Episode::of(&record).unwrap();
    let targets = episode.targets(&Array2::zeros((episode.positions.len(), 4)), 1.0);
    let over_result =
        |target: &PerRole| target.map(|role, it| it - record.scores[role]).into_array();
    assert_eq!(targets.first().map(over_result), Some([4.0, 0.0, -1.0, 0.0]));
    assert_eq!(targets.last().map(over_result), Some([0.0; 4]));
}

#[test]
fn a_game_that_no_longer_comes_to_the_same_end_is_left_out() {
    let mut record = random_game(3);
    record.scores[Role::Working] += 1.0;
    assert!(Episode::of(&record).is_none());
}

#[test]
fn the_search_and_the_learner_get_the_same_from_the_built_in_network() {
    let network = Network::built_in();
    let [near, judged] = [1, 2].map(|seed| Game::new(Setup::for_players(2), seed).unwrap().0);
    let hands = hands::only(Role::Working, judged.hand_of(Role::Working));
    let reading = Reading::of(judged.board(), &hands, Temper::Rivals);
    assert!(network.takes(reading.features.len()));

    let inputs = Array1::from(reading.features.to_vec()).insert_axis(Axis(0));
    let [.., outputs] = learner::activations(network, inputs);
    let learned = reading.corrected(PerRole::from_fn(|role| outputs[[0, role as usize]]));
    for (role, score) in
        Judge::near(&near.view(None), Temper::Rivals, network).final_scores(judged.board(), &hands)
    {
        assert!((score - learned[role]).abs() < 0.01, "{score} and {}", learned[role]);
    }
}

#[test]
fn a_network_for_other_features_is_refused() {
    let network = learner::untrained(3, &mut ChaCha8Rng::seed_from_u64(1));
    let refusal = Training::new(Settings::default(), Some(network)).err();
    assert!(matches!(refusal, Some(CannotTrain::OtherFeatures)));
}
