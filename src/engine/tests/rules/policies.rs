//! What follows when Policies 2 to 7 move.

use super::*;
use crate::engine::actions::wages::AdjustWages;
use crate::engine::step::Request;

const WAGES: Question = Question::Wages { commits: false };
const PRICES: Question = Question::Prices { after_policy: true };

#[test]
fn a_higher_minimum_raises_every_wage_even_in_empty_companies_and_commits_nobody() {
    let play = Position::new(4).pass("2A");

    assert!(play.board().companies.iter().all(|it| it.wage == L3 && !it.has_committed_workers()));
    assert_eq!(play.asked(), []);
}

#[test]
fn a_lower_minimum_lets_each_owner_in_turn_cut_wages_without_committing_anyone() {
    let mut play = Position::new(4).committed("college").pass("2C");

    assert_eq!(play.asked(), [(Middle, WAGES)]);
    assert_eq!(play.skip().asked(), [(Capitalist, WAGES)]);
    assert!(!play.offers(wage("college", L1)));
    assert!(!play.offers(wage("supermarket", L3)));
    play.answer(wage("shopping-mall", L1)).done();
    assert_eq!(play.asked(), [(State, WAGES)]);
    play.answer(Answer::CutWages(L1));

    let names =
        ["doctors-office", "supermarket", "shopping-mall", "college", "university-hospital"];
    assert_eq!(names.map(|it| play.company(it).wage), [L2, L2, L1, L2, L1]);
}

#[test]
fn an_owner_with_no_wage_to_cut_is_not_asked() {
    let at_the_minimum = Position::new(4).policies("2C").wage("college", L3).pass("2B");

    assert_eq!(at_the_minimum.asked(), [(Capitalist, WAGES)]);
    at_the_minimum.assert_offers([wage("college", L2), Answer::Skip]);
}

#[test]
fn a_game_saved_where_an_owner_could_only_have_raised_wages_goes_on() {
    let mut saved = Position::new(2).into_game();
    saved.open_request(Request::may(Capitalist, AdjustWages::cuts()));

    let mut game: Game = serde_json::from_str(&serde_json::to_string(&saved).unwrap()).unwrap();

    let decision = game.decisions()[0].clone();
    assert_eq!(decision.answers, [Answer::Done, Answer::Skip]);
    assert!(game.choose(decision.id, Answer::Skip).is_ok());
}

#[test]
fn a_state_without_a_player_always_pays_the_minimum_even_to_committed_workers() {
    let mut play = Position::new(2).committed("public-hospital").pass("2C");

    assert!(play.board().companies_of(State).all(|company| company.wage == L1));
    assert_eq!(play.asked(), [(Capitalist, WAGES)]);
    assert_eq!(play.skip().asked(), []);
}

#[test]
fn taxation_and_welfare_change_the_multiplier_at_once() {
    let multiplier = |section| Position::new(2).pass(section).board().rates().tax_multiplier();

    assert_eq!(["3B", "4A", "4C", "5B"].map(multiplier), [3, 7, 3, 7]);
}

#[test]
fn a_welfare_change_lets_the_middle_and_then_the_capitalist_class_reprice_that_service() {
    for (section, resource, state_price) in [("4A", Health, 0), ("5B", Education, 5)] {
        let mut play = Position::new(4).pass(section);

        assert_eq!(play.board().price(Seller::State, resource), Some(Money(state_price)));
        play.assert_offers([price(resource, 5), price(resource, 10), Answer::Skip]);
        play.answer_as(Middle, price(resource, 5));
        assert_eq!(play.asked(), [(Capitalist, PRICES)]);
        play.skip();

        assert_eq!(Role::IN_BUSINESS.map(|it| play.board()[it].prices[resource].0), [5, 8]);
    }
}

#[test]
fn a_trade_change_applies_its_tariffs_reprices_goods_and_leaves_the_deals() {
    for (section, import) in [("6A", 20), ("6C", 10)] {
        let play = Position::new(2).pass(section);

        assert_eq!(play.board().price(Seller::ForeignMarket, Food), Some(Money(import)));
        let goods = [price(Food, 9), price(Food, 15), price(Luxury, 5), price(Luxury, 10)];
        play.assert_offers(goods.into_iter().chain([Answer::Skip]));
        assert_eq!(play.board().deals, play.before.deals);
    }
}

#[test]
fn immigration_does_nothing_until_the_next_preparation() {
    let play = Position::new(3).pass("7C");

    assert_eq!((play.unemployed(Working), play.unemployed(Middle)), (vec![], vec![]));
    assert_eq!(play.asked(), []);
}
