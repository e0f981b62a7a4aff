//! Preparation, Production and the effects of Policies.

use super::super::pile;
use super::*;
use crate::engine::phases::{Moment, Task};

#[test]
fn the_capitalist_replaces_its_market_and_the_middle_class_the_industries_it_has() {
    let position = Position::new(3).market(Middle, &["pharmacy", "game-store", "organic-farm"]);
    let play = position
        .simple_automa(Middle, &[])
        .simple_automa(Capitalist, &[])
        .phase(Phase::Preparation);
    let kept = |class: Role| {
        let market = &play.board()[class].market;
        (market.len(), market.iter().filter(|it| play.before[class].market.contains(it)).count())
    };
    assert_eq!([kept(Middle), kept(Capitalist)], [(3, 1), (4, 0)]);
    assert_eq!(play.board()[Middle].market[0], company("game-store"));
}

#[test]
fn preparation_puts_its_wages_back_to_the_minimum() {
    let position = Position::new(3).wage("supermarket", L3).wage("doctors-office", L3);
    let play = position.simple_automa(Capitalist, &[]).phase(Phase::Preparation);
    assert_eq!(["supermarket", "doctors-office"].map(|it| play.company(it).wage), [L2, L3]);
}

#[test]
fn wages_follow_the_labor_market_but_prices_wait_for_its_turn() {
    let position =
        Position::new(2).policies("2C 6A").committed("supermarket").simple_automa(Capitalist, &[]);
    let play =
        position.run(Phase::Action, [Policy::LaborMarket, Policy::ForeignTrade].map(Task::Enact));
    assert_eq!(
        ["supermarket", "shopping-mall", "clinic"].map(|it| play.company(it).wage),
        [L2, L1, L1]
    );
    assert_eq!((play.board()[Capitalist].prices[Food], play.asked()), (Money(12), vec![]));
}

#[test]
fn the_capitalist_draws_once_for_a_strike_and_twice_for_a_vital_company() {
    let wages = |cards| {
        let position = Position::new(2).staffed("hotel", Working).on_strike("supermarket");
        let position = position.on_strike("shopping-mall").simple_automa(Capitalist, cards);
        let play = position
            .run(Phase::Production, [Task::Reach(Moment::ProductionOpens), Task::ResolveStrikes]);
        (["supermarket", "shopping-mall"].map(|it| play.company(it).wage), play.influence(Working))
    };
    assert_eq!(wages(&[2, 1, 4, 3]), ([L3, L2], 2));
    assert_eq!(wages(&[2, 4, 1]), ([L2, L3], 2));
    assert_eq!(wages(&[1, 3]), ([L3, L3], 1));
}

#[test]
fn a_forecast_takes_it_that_a_strike_holds() {
    let game = Position::new(2).on_strike("supermarket").simple_automa(Capitalist, &[1]).at_rest();
    let held = Fact::StrikeResolved { company: company("supermarket"), held: true };
    assert!(game.view(Some(Working)).forecast().contains(&held));
}

#[test]
fn the_capitalist_buys_storage_only_for_what_the_zone_cannot_hold() {
    let produce = |zone, money| {
        let position =
            Position::new(2).vacant("shopping-mall").storage(Capitalist, Food, 8).zone(Food, zone);
        let position = position.money(Capitalist, money).simple_automa(Capitalist, &[]);
        let play = position.run(Phase::Production, [Task::Produce(Capitalist)]);
        (play.storage(Capitalist, Food), play.zone(Food), play.money(Capitalist))
    };
    assert_eq!(
        [produce(4, 40), produce(5, 40), produce(5, 39)],
        [(8, 8, 20), (9, 8, 0), (8, 8, 19)]
    );
}

#[test]
fn food_comes_from_the_cheapest_seller_with_each_class_s_own_order_for_ties() {
    let fed = |class, position: Position| {
        let play =
            position.simple_automa(class, &[]).run(Phase::Production, [Task::CoverNeeds(class)]);
        play.lots_bought()
            .into_iter()
            .map(|(seller, units, ..)| (seller, units))
            .collect::<Vec<_>>()
    };
    let position = || Position::new(4).storage(State, Food, 1);
    assert_eq!(
        fed(Working, position()),
        [(Seller::State, 1), (Seller::Capitalist, 1), (Seller::Middle, 1)]
    );
    assert_eq!(fed(Middle, position()), [(Seller::State, 1), (Seller::Capitalist, 1)]);
    let at_fifteen = || Position::new(4).price(Capitalist, Food, 15).price(Middle, Food, 9);
    assert_eq!(fed(Working, at_fifteen()), [(Seller::Middle, 1), (Seller::ForeignMarket, 2)]);
    assert_eq!(fed(Middle, at_fifteen()), [(Seller::ForeignMarket, 2)]);
}

#[test]
fn a_demonstration_hits_the_capitalist_then_the_middle_class_then_the_state() {
    let losses = |unemployed: u32| {
        let position =
            Position::new(4).workers(Working, 7 + unemployed).edit(|it| it.demonstration = true);
        position
            .simple_automa(Working, &[])
            .run(Phase::Production, [Task::ResolveDemonstration])
            .scores()
    };
    assert_eq!(
        [losses(7), losses(10), losses(16)],
        [[0, 0, -7, 0], [0, -2, -8, 0], [0, -6, -8, -2]]
    );
}

#[test]
fn the_middle_class_takes_new_public_jobs_for_itself() {
    let crew = [Healthcare, Unskilled];
    let position =
        Position::new(3).policies("1B").unemployed(Working, &crew).unemployed(Middle, &crew);
    let play =
        position.simple_automa(Middle, &[]).run(Phase::Action, [Task::Enact(Policy::Fiscal)]);
    assert_eq!(play.crew("public-hospital", Middle), crew);
}

#[test]
fn the_discards_go_under_the_pile_for_the_last_elections_or_when_it_runs_short() {
    let position = |round| {
        Position::new(2).round(round).simple_automa(Working, &[]).secretly(|secrets| {
            let cards = &mut secrets.automa_piles.0[Working];
            cards.discards = cards.pile.drain(..28).collect();
        })
    };
    let pile = |round| {
        let play = position(round).run(Phase::Elections, [Task::Reach(Moment::ElectionsOpen)]);
        let pile = &play.game.secrets.automa_piles.0[Working].pile;
        (pile.len(), pile.last().map(|card| card.number))
    };
    assert_eq!([pile(4), pile(5)], [(2, Some(1)), (30, Some(1))]);
    assert_eq!(pile::symbols(&mut position(4).at_rest(), Working, 30), 15);
}
