use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::engine::{
    Action, AutomaMode, Fact, Fix, Game, Modules, Money, Phase, Policy, Purse, Resource, SeatKind,
    Section, Setup, Side, Store,
};
use crate::players::random;
use crate::present::words;
use crate::reference::Article;

/// A game at the Working Class's first turn.
fn opening(players: usize) -> Game {
    let (mut game, _) = Game::new(Setup::for_players(players), 1).unwrap();
    while !game.is_between_actions() {
        let first = game.decisions()[0].answers[0];
        give(&mut game, first);
    }
    game
}

fn give(game: &mut Game, answer: Answer) -> Vec<Fact> {
    game.choose(game.decisions()[0].id, answer).unwrap().facts
}

/// Applies Political Pressure, which changes no sum, and stops short of End turn.
fn idle(game: &mut Game) {
    give(game, Answer::Action(Action::PoliticalPressure));
    let any_card = game.decisions()[0].answers[0];
    give(game, any_card);
}

fn idle_turns(game: &mut Game, turns: usize) {
    for _ in 0..turns {
        idle(game);
        give(game, Answer::EndTurn);
    }
}

fn warnings(game: &Game, role: Role) -> Vec<String> {
    end_turn_warnings(&game.view(Some(role)), role)
}

#[track_caller]
fn assert_says(page: &Page, words: &str) {
    assert!(page.plain_text().contains(words), "{}", page.plain_text());
}

#[track_caller]
fn assert_is_one_message(page: &Page) {
    assert_eq!(page.screen(LookupControl::TurnTo).pages().len(), 1, "{}", page.title);
    assert!(page.plain_text().chars().count() < 4000, "{}", page.plain_text());
}

#[test]
fn a_question_about_a_card_gets_the_card_but_a_rule_of_the_same_name_comes_first() {
    let first_two =
        |query| rules_about(query, None).links.iter().take(2).map(Link::label).collect_vec();
    assert_eq!(first_two("what does fake news do")[0], "Fake News (Working)");
    assert_eq!(first_two("bid riging")[0], "Bid Rigging (Capitalist)");
    assert_eq!(first_two("extra shift"), ["Extra Shift", "Extra Shift (Working)"]);
    assert_eq!(first_two("who pays for an extra shift")[0], "Extra Shift");
    for article in Article::all() {
        assert_eq!(rules_about(&article.title, None).links[0], Link::Rule(article.topic));
    }
}

#[test]
fn every_card_has_its_own_label_and_fits_one_message() {
    assert!(Card::all().map(card_label).all_unique());
    for card in Card::all() {
        assert_is_one_message(&card_page(card));
    }
}

#[test]
fn proposing_shows_the_odds_alone_and_with_each_ally() {
    // 8 cubes a Class: one against two wins 7896 draws of 42504, and two against one the rest.
    let odds = bill_odds(&opening(3).view(None), Role::Working);
    assert!(odds.ends_with("19% alone, 81% with Middle, 81% with Capitalist."));
}

#[test]
fn declaring_shows_the_odds_of_each_side_and_a_range_while_others_have_yet_to_declare() {
    let mut game = opening(3);
    give(&mut game, Answer::Action(Action::ProposeBill));
    give(&mut game, Answer::Stance(Policy::Education.at(Section::B)));
    while !matches!(game.decisions()[0].question, Question::Side(_)) {
        let answers = &game.decisions()[0].answers;
        let answer = *answers.iter().find(|it| **it != Answer::Skip).unwrap();
        give(&mut game, answer);
    }
    let odds = |game: &Game, role| declaring_odds(&game.view(Some(role)), role).unwrap();
    assert!(odds(&game, Role::Middle).contains("81% to 100% if For, 19% to 81% if not"));
    give(&mut game, Answer::Side(Side::Against));
    assert!(odds(&game, Role::Capitalist).contains("81% if For, 19% if not"));
}

#[test]
fn only_the_rounds_last_turn_warns_of_a_forced_loan_and_the_imf() {
    let mut game = opening(2);
    for purse in [Purse::TREASURY, Purse::Of(Role::Capitalist)] {
        game.fix(Fix::Money { purse, by: -120 }).unwrap();
    }
    idle_turns(&mut game, 7);
    assert_eq!(warnings(&game, Role::Capitalist), [""; 0]);
    idle_turns(&mut game, 2);
    // Each owes 40 in Wages and has nothing. The State cannot then repay 55.
    let expected = [
        "As things stand, Production will force you to take 1 Loan for Wages.",
        "As things stand, the IMF will intervene this round.",
    ];
    assert_eq!(warnings(&game, Role::Capitalist), expected);
}

#[test]
fn the_forecast_is_what_then_happens_and_the_report_shows_its_arithmetic() {
    let mut game = opening(2);
    idle_turns(&mut game, 9);
    idle(&mut game);
    assert_says(&forecast_page(&game.view(None), Role::Working), "30V now, 62V afterwards");

    let mut facts = give(&mut game, Answer::EndTurn);
    let food = game.decisions()[0].cheapest_food(game.board()).unwrap();
    facts.extend(give(&mut game, food));
    assert_eq!(game.board().funds(Role::Working), Money(62));

    let report = report_page(&facts.iter().collect_vec());
    assert_says(&report, "Wages, State to Working Class: 20 + 20 = 40V");
    assert_says(&report, "Income Tax: 4V × Population 3 = 12V");
    assert_says(&report, "Corporate Tax: Revenue under 5 pays nothing.");
}

#[test]
fn a_report_shows_how_an_automa_chose() {
    let mut setup = Setup::for_players(2);
    setup.seats[Role::Working] = Some(SeatKind::Automa(AutomaMode::Advanced));
    let (_, first_turn) = Game::new(setup, 1).unwrap();
    let report = report_page(&first_turn.facts.iter().collect_vec());
    assert_says(&report, "Working Class AI card");
    assert_says(&report, "Icons:");
}

#[test]
fn output_with_no_room_is_forecast_as_lost() {
    let mut game = opening(2);
    let store = Store::PUBLIC_SERVICES;
    let by = game.board().room(store, Resource::Health).cast_signed() - 1;
    game.fix(Fix::Resource { store, resource: Resource::Health, by }).unwrap();
    // The Public Hospital makes 4.
    assert_says(&forecast_page(&game.view(None), Role::State), "Loses 3 Health");
}

#[test]
fn a_forecast_says_when_it_runs_into_an_unseen_crisis_card() {
    let modules = Modules { crisis_response: true, ..Modules::default() };
    let deal = |seed| Game::new(Setup { modules, ..Setup::for_players(2) }, seed).unwrap().0;
    // The Revolution needs two Trade Unions, and there are none.
    let revolution =
        |game: &Game| game.board().expansion.crisis.unwrap().name.contains("Revolution");
    let mut game = (0..).map(deal).find(revolution).unwrap();
    game.fix(Fix::Money { purse: Purse::TREASURY, by: -120 }).unwrap();
    assert_says(&forecast_page(&game.view(None), Role::Working), "stops before taxes");
}

#[test]
fn every_page_fits_one_message_all_through_a_game() {
    let modules = Modules {
        crisis_response: true,
        alternative_events: true,
        hidden_agendas: true,
        new_action_cards: true,
        ..Modules::default()
    };
    let (mut game, _) = Game::new(Setup { modules, ..Setup::for_players(4) }, 5).unwrap();
    let mut chance = ChaCha8Rng::seed_from_u64(5);
    while let Some(decision) = game.decisions().first() {
        let (round, answer) = (game.board().round, random::answer(decision, &mut chance).unwrap());
        assert_is_one_message(&report_page(&give(&mut game, answer).iter().collect_vec()));
        if game.board().round > round || game.is_over() {
            let view = game.view(None);
            let rules = Article::all().map(|it| rule_page(it.topic, Some(&view)));
            let forecasts = Role::ALL.map(|role| forecast_page(&view, role));
            rules.chain(forecasts).for_each(|page| assert_is_one_message(&page));
        }
    }
}

/// The first page for a question asked from a seat, at the Working Class's first turn.
fn asked_by(role: Role, query: &str) -> String {
    let view = opening(2).view(Some(role));
    let page = match rules_about(query, Some(&view)).links[0] {
        Link::Rule(topic) => rule_page(topic, Some(&view)),
        Link::WhyNot(topic) => why_not_page(topic, Some(&view)),
        ref other => panic!("{other:?}"),
    };
    page.plain_text()
}

#[test]
fn an_answer_opens_with_what_it_means_for_the_askers_role() {
    let working = asked_by(Role::Working, "how do I raise wages");
    assert!(working.starts_with("Strike") && working.contains("Policy 2"), "{working}");
    assert!(
        asked_by(Role::Capitalist, "how do I raise wages")
            .starts_with("Take the Free Action Adjust Wages")
    );
    assert!(
        asked_by(Role::Working, "what is legitimacy").starts_with("This game does not use it.")
    );
}

#[test]
fn why_cant_i_gets_the_engines_own_reason() {
    for (role, query, opening) in [
        (Role::Working, "why can't I build", "Build Company is not an action of the Working Class"),
        (
            Role::Capitalist,
            "why can't I build",
            "You cannot take Build Company now: it is not your turn.",
        ),
        (
            Role::Working,
            "why cant i use luxury",
            "You cannot take Use Luxury now: needs 3 Luxury; you have 0.",
        ),
        (Role::Working, "why can't I propose a bill", "You can take Propose Bill now."),
    ] {
        let answer = asked_by(role, query);
        assert!(answer.starts_with(opening), "{answer}");
    }
}

#[test]
fn a_vague_question_gets_choices() {
    let found = rules_about("that thing where you lose something later", None);

    assert!(found.unsure, "{:?}", &found.links[..4]);
    assert_says(&which_rule(&found.links), &found.links[1].label());
}

#[test]
fn the_name_of_every_action_phase_and_resource_leads_straight_to_an_article() {
    let actions = Role::ALL.into_iter().flat_map(Action::of).map(|&action| words::action(action));
    let phases = [
        Phase::Setup,
        Phase::Preparation,
        Phase::Action,
        Phase::Production,
        Phase::Elections,
        Phase::Scoring,
    ];
    for name in actions.chain(phases.map(words::phase)).chain(Resource::ALL.map(words::resource)) {
        let found = rules_about(name, None);
        assert!(!found.unsure && !found.links.is_empty(), "{name}");
    }
}
