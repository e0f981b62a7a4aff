use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Effort, Level, final_scores, plan};
use crate::engine::tests::harness::*;
use crate::players::random;

const LIGHT: Effort = Effort(60);

fn with_every_module(players: usize, seed: u64) -> Game {
    let modules = Modules {
        crisis_response: true,
        alternative_events: players == 4,
        hidden_agendas: true,
        new_action_cards: true,
        ..Modules::default()
    };
    Game::new(Setup { modules, ..Setup::for_players(players) }, seed).unwrap().0
}

fn give(game: &mut Game, role: Role, answers: &[Answer]) {
    assert!(!answers.is_empty(), "{role:?} has no answer");
    for &answer in answers {
        let id = game.decisions().iter().find(|decision| decision.role == role).unwrap().id;
        game.choose(id, answer).unwrap();
    }
}

/// Plays to the end, at random wherever `seat` has no plan.
fn play_out(game: &mut Game, mut seat: impl FnMut(&Game, Role) -> Option<Vec<Answer>>) {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    while let Some(decision) = game.decisions().first().cloned() {
        let at_random = || vec![random::answer(&decision, &mut chance).unwrap()];
        let answers = seat(game, decision.role).unwrap_or_else(at_random);
        give(game, decision.role, &answers);
    }
}

#[test]
fn other_roles_secrets_and_the_deck_order_change_nothing() {
    let (mut decisions, mut hands_changed) = (0, 0);
    play_out(&mut with_every_module(4, 1), |game, role| {
        decisions += 1;
        if decisions % 17 == 0 {
            let view = game.view(Some(role));
            let redealt = view.imagine(decisions);
            let hand = |game: &Game, rival| game.view(Some(rival)).hand().to_vec();
            let mut rivals = game.board().opponents(role);
            hands_changed += u32::from(rivals.any(|it| hand(game, it) != hand(&redealt, it)));
            assert_eq!(plan(&view, 7, LIGHT), plan(&redealt.view(Some(role)), 7, LIGHT));
        }
        None
    });
    assert!(hands_changed > 20, "only {hands_changed} positions had other hands");
}

#[test]
fn it_beats_random_seats_in_every_role() {
    for (players, role) in
        [2, 4].into_iter().flat_map(|n| Role::at_table(n).iter().map(move |&it| (n, it)))
    {
        let mut game = with_every_module(players, 2);
        play_out(&mut game, |game, seat| {
            (seat == role).then(|| plan(&game.view(Some(role)), 0, LIGHT).choices().collect())
        });
        assert_eq!(game.standings()[0].role, role, "with {players} players");
    }
}

#[test]
fn a_role_with_nothing_to_decide_has_no_plan() {
    let (game, _) = Game::new(Setup::for_players(2), 1).unwrap();
    assert!(plan(&game.view(Some(Role::Capitalist)), 0, LIGHT).is_empty());
    assert!(plan(&game.view(None), 0, LIGHT).is_empty());
}

fn planned(play: &Play) -> Vec<Answer> {
    plan(&play.game.view(Some(play.decision().role)), 0, Effort(600)).choices().collect()
}

fn includes(plan: &[Answer], actions: &[Action]) -> bool {
    actions.iter().all(|&action| plan.contains(&Answer::Action(action)))
}

#[test]
fn it_buys_free_health_and_uses_it_in_one_turn() {
    let position =
        Position::new(2).round(5).policies("4A").prosperity(Working, 7).money(Working, 0);
    let plan = planned(&position.hand(Working, &["healthcare-benefits"]).turn(Working));
    assert!(includes(&plan, &[Action::Buy, Action::UseHealthcare]), "{plan:?}");
    assert_eq!(plan.last(), Some(&Answer::EndTurn));
}

#[test]
fn it_pays_with_the_card_that_the_law_forbids() {
    let position =
        Position::new(2).round(5).policies("4A").prosperity(Working, 7).money(Working, 0);
    let hand = ["affordable-housing", "healthcare-benefits"];
    let plan = planned(&position.hand(Working, &hand).turn(Working));
    assert!(includes(&plan, &[Action::Buy]), "{plan:?}");
    assert!(plan.contains(&Answer::Card(card(Working, "healthcare-benefits"))), "{plan:?}");
}

/// The game's last vote is on 2A, and its proposer holds no Influence.
fn last_vote(capitalist_influence: u32) -> Play {
    let position = Position::new(2).round(5).bag([20, 0, 0]).bill(Working, "2A");
    let position = position.influence(Working, 0).influence(Capitalist, capitalist_influence);
    let mut play = position.phase(Phase::Elections);
    play.answer(Answer::Side(Against));
    play
}

#[test]
fn it_bids_just_enough_to_defeat_a_harmful_bill() {
    let play = last_vote(8);
    let drawn = play.board().politics.drawn;
    assert_eq!(planned(&play), [Answer::Amount(drawn[Working] - drawn[Capitalist] + 1)]);
}

#[test]
fn it_wastes_no_influence_on_a_lost_vote() {
    assert_eq!(planned(&last_vote(1)), [Answer::Amount(0)]);
}

#[test]
fn it_does_not_gamble_on_a_rival_giving_up() {
    // Nothing but its own cubes can be drawn, so 2 Influence beat all 6 of the proposer's.
    let position = Position::new(2).round(5).bag([0, 0, 20]).bill(Working, "2A");
    let position = position.policies("1A 3A 4A").influence(Working, 6).influence(Capitalist, 4);
    let mut play = position.phase(Phase::Elections);
    play.answer(Answer::Side(Against));
    let drawn = play.board().politics.drawn;
    let sure = 6 + drawn[Working] + 1 - drawn[Capitalist];
    for seed in 0..10 {
        let bid = plan(&play.game.view(Some(Capitalist)), seed, Level::Normal).choices().next();
        assert!(matches!(bid, Some(Answer::Amount(bid)) if bid >= sure), "{bid:?}");
    }
}

#[test]
fn it_finishes_a_turn_that_a_person_began() {
    let mut play = Position::new(2).turn(Working);
    play.choose(Working, Answer::Action(Action::PoliticalPressure));
    let plan = planned(&play);
    assert!(matches!(plan[..], [Answer::Card(_), Answer::EndTurn]), "{plan:?}");
}

#[test]
fn no_level_prices_what_it_does_not_hold() {
    let mut play = Position::new(2).turn(Capitalist);
    play.choose(Capitalist, Answer::Action(Action::AdjustPrices));
    for level in Level::ALL {
        let plan = plan(&play.game.view(Some(Capitalist)), 0, level);
        // The Capitalist Class starts with no Health.
        let prices_health = |it| matches!(it, Answer::Price { resource: Resource::Health, .. });
        assert!(!plan.is_empty() && !plan.choices().any(prices_health), "{level:?}");
    }
}

#[test]
fn every_level_takes_a_free_wage_cut_while_wages_are_still_to_be_paid() {
    let cuts = |round, level| {
        let position = Position::new(2).round(round).influence(Working, 0).influence(Capitalist, 0);
        let mut play = position.bag([25, 0, 0]).bill(Working, "2C").phase(Phase::Elections);
        play.declare(&[(Capitalist, Side::For)]);
        assert_eq!(play.asked(), [(Capitalist, Question::Wages { commits: false })]);
        let plan = plan(&play.game.view(Some(Capitalist)), 0, level);
        plan.choices().any(|it| it == Answer::CutWages(WageLevel::L1))
    };
    for level in Level::ALL {
        assert_eq!([1, 2, 3, 4, 5].map(|it| cuts(it, level)), [true, true, true, true, false]);
    }
}

#[test]
fn the_expected_scores_of_a_finished_game_are_its_scores() {
    let (mut game, _) = Game::new(Setup::for_players(3), 1).unwrap();
    play_out(&mut game, |_, _| None);
    for (role, score) in final_scores(&game.view(None)) {
        assert_eq!(score, game.board().scores.total(role).0 as f32);
    }
}

#[test]
fn it_triggers_a_historical_event_that_pays_it() {
    let triggers = |position: Position, id, role| {
        let view = position.in_the_time_of(id).turn(role).game.view(Some(role));
        plan(&view, 1, Effort(600)).choices().any(|it| it == Answer::Action(Action::TriggerFree))
    };
    assert!(triggers(Position::new(2), "marshall-plan", Capitalist));
    let rivals = Position::new(4).vacant("car-manufacturer").vacant("electronics-manufacturer");
    assert!(triggers(rivals.policies("1B").money(State, 0), "eu-emissions-trading-system", State));
}

#[test]
fn it_can_take_over_at_the_discard_that_opens_an_immediate_vote() {
    let mut game = Game::new(Setup::for_players(2), 1).unwrap().0;
    let propose = Answer::Action(Action::ProposeBill);
    give(&mut game, Working, &[propose, bill("2A"), Answer::Vote { end_turn: true }]);
    assert_eq!(game.decisions()[0].question, Question::Discard);

    let answers: Vec<Answer> = plan(&game.view(Some(Working)), 1, LIGHT).choices().collect();
    give(&mut game, Working, &answers);
    assert!(matches!(game.decisions()[0].question, Question::Side(_)));
}
