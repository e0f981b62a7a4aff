//! Sell to the Foreign Market.

use super::*;

/// Food 2 for 20 or 6 for 55, Luxury 4 for 30 or 8 for 55, Health 3 for 25 or 5 for 40.
fn market() -> Position {
    Position::new(4).export("export-01")
}

fn sell(units: u32, resource: Resource, gain: i32) -> Answer {
    Answer::Sell(Sale { resource, units, gain: Money(gain), kind: SaleKind::Printed })
}

#[test]
fn the_middle_class_exports_from_storage_and_scores_each_transaction() {
    let position = market().storage(Middle, Food, 8).storage(Middle, Health, 4);
    let mut play = position.goods(Middle, Luxury, 8).turn(Middle);

    play.act(Action::Export);
    play.assert_offers([sell(2, Food, 20), sell(6, Food, 55), sell(3, Health, 25)]);
    play.answers([sell(2, Food, 20), sell(6, Food, 55)]).done();

    assert_eq!((play.gains(), play.scores()), ([0, 75, 0, 0], [0, 2, 0, 0]));
    assert_eq!((play.storage(Middle, Food), play.storage(Middle, Health)), (0, 4));
}

#[test]
fn a_transaction_is_made_once_an_action_and_is_there_again_for_the_next_player() {
    let position = market().storage(Middle, Food, 7).storage(Middle, Health, 3);
    let mut play = position.storage(Capitalist, Food, 6).turn(Middle);

    play.act(Action::Export).answer(sell(2, Food, 20));
    play.assert_offers([sell(3, Health, 25), Answer::Done]);

    play.done().answer(Answer::EndTurn).act(Action::Export);
    assert!(play.offers(sell(2, Food, 20)));
}

#[test]
fn the_capitalist_class_mixes_storage_and_zone_and_scores_nothing() {
    let mut play = market().storage(Capitalist, Food, 4).zone(Food, 3).turn(Capitalist);

    play.act(Action::Export).answer(sell(6, Food, 55));
    play.assert_offers([2, 3].map(Answer::Amount));
    play.amount(3);

    assert_eq!((play.storage(Capitalist, Food), play.zone(Food)), (1, 0));
    assert_eq!((play.money(Capitalist), play.scores()), (175, [0; 4]));
}

#[test]
fn the_state_exports_only_food_and_luxury() {
    assert_eq!(market().turn(State).why_not(Action::Export), Some(Reason::NothingToExport));
    let mut play = market().storage(State, Food, 2).storage(State, Luxury, 5).turn(State);

    play.act(Action::Export).assert_offers([sell(2, Food, 20), sell(4, Luxury, 30)]);
    play.answer(sell(4, Luxury, 30)).done();

    assert_eq!((play.gains(), play.scores()), ([0, 0, 0, 30], [0; 4]));
    assert_eq!(play.storage(State, Luxury), 1);
}
