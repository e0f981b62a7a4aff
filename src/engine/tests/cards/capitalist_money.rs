//! The Capitalist Class's cards about money and trade, with the Middle Class's sales to the State.

use super::*;

/// Each card that sells a service to the State, with the most it can sell.
const FORCED_SALES: [(Role, &str, Resource, u32); 4] = [
    (Middle, "health-crisis", Health, 6),
    (Middle, "higher-education-program", Education, 6),
    (Capitalist, "health-crisis", Health, 9),
    (Capitalist, "higher-education-program", Education, 9),
];

#[test]
fn health_crisis_and_higher_education_program_sell_at_10_with_legitimacy_per_three() {
    for (class, name, resource, most) in FORCED_SALES {
        let position = Position::new(4).storage(class, resource, most + 1);
        let play = position.storage(State, resource, 0).playing(class, name);
        play.assert_offers((1..=most).map(Answer::Amount));

        for (units, sum, legitimacy) in [(5, 50, 1), (most, most * 10, most / 3)] {
            play.clone().amount(units).assert_changes(&[
                (class, &format!("+{sum}V, -{units} stored {resource:?}")),
                (class, &format!("+{legitimacy} Legitimacy")),
                (State, &format!("-{sum}V, +{units} stored {resource:?}")),
            ]);
        }
    }
}

#[test]
fn a_sale_to_the_state_is_capped_by_its_room_and_not_by_its_money() {
    for (class, name, resource, _) in FORCED_SALES {
        let position = Position::new(3).storage(class, resource, 8).money(State, 0);
        let mut play = position.clone().storage(State, resource, 10).playing(class, name);
        play.assert_offers([1, 2].map(Answer::Amount));

        play.amount(2);
        assert_eq!((play.money(State), play.loans(State)), (30, 1));

        let full = Reason::NoRoom(Store::PUBLIC_SERVICES, resource);
        assert_eq!(position.storage(State, resource, 12).obstacle(class, name), Some(full));
    }
}

#[test]
fn a_sale_to_the_state_comes_out_of_storage_alone() {
    let consumer = Position::new(4).goods(Middle, Education, 6);
    assert!(consumer.obstacle(Middle, "higher-education-program").is_some());

    let duty_free = Position::new(4).storage(Capitalist, Luxury, 0).zone(Luxury, 6);
    assert!(duty_free.obstacle(Capitalist, "bid-rigging").is_some());
}

fn rigging(players: usize) -> Position {
    Position::new(players).storage(Capitalist, Luxury, 8)
}

#[test]
fn bid_rigging_sells_up_to_six_luxury_at_10_and_gains_1_influence() {
    let mut play = rigging(4).playing(Capitalist, "bid-rigging");
    play.assert_offers((1..=6).map(Answer::Amount));

    play.amount(6).assert_changes(&[
        (Capitalist, "+60V, -6 stored Luxury, +1 Influence, +2 Legitimacy"),
        (State, "-60V, +6 stored Luxury"),
    ]);
}

#[test]
fn faq_bid_rigging_is_capped_by_the_states_room_and_makes_it_borrow() {
    let position = rigging(4).storage(State, Luxury, 4).money(State, 5);
    let mut play = position.playing(Capitalist, "bid-rigging");
    play.assert_offers([1, 2].map(Answer::Amount));

    play.amount(2).assert_changes(&[
        (Capitalist, "+20V, -2 stored Luxury, +1 Influence"),
        (State, "+30V, +1 Loan, +2 stored Luxury"),
    ]);
}

#[test]
fn faq_bid_rigging_returns_the_luxury_to_the_supply_without_a_state_player() {
    for players in [2, 3] {
        let mut play = rigging(players).playing(Capitalist, "bid-rigging");
        play.assert_offers((1..=6).map(Answer::Amount));

        play.amount(6);
        play.assert_changes(&[
            (Capitalist, "+60V, -6 stored Luxury, +1 Influence"),
            (State, "-60V"),
        ]);
    }
}

#[test]
fn business_grants_pays_5_for_every_company_with_legitimacy_per_three() {
    let five = Position::new(4).policies("1B").vacant("car-manufacturer");
    let play = five.playing(Capitalist, "business-grants");
    play.assert_changes(&[(Capitalist, "+25V, +1 Legitimacy"), (State, "-25V")]);

    let play = five.vacant("hotel").money(State, 0).playing(Capitalist, "business-grants");
    play.assert_changes(&[(Capitalist, "+30V, +2 Legitimacy"), (State, "+20V, +1 Loan")]);
}

#[test]
fn buy_private_island_pays_the_state_50_from_capital_first_for_7_points() {
    let name = "buy-private-island";
    for (capital, paid) in [(60, "-50 Capital"), (30, "-30 Capital, -20V")] {
        let play = Position::new(2).capital(capital).playing(Capitalist, name);

        play.assert_changes(&[(Capitalist, paid), (Capitalist, "+7 VP"), (State, "+50V")]);
    }
    let poor = Position::new(2).capital(30).money(Capitalist, 19);
    assert_eq!(poor.obstacle(Capitalist, name), needs_money(50, 49));
}

#[test]
fn offshore_companies_moves_half_of_revenue_rounded_down_into_capital() {
    let play = Position::new(4).money(Capitalist, 75).playing(Capitalist, "offshore-companies");

    play.assert_changes(&[(Capitalist, "-37V, +37 Capital")]);
}

#[test]
fn foreign_market_insight_keeps_one_of_three_export_cards_and_may_sell() {
    let position = Position::new(4).export("export-01").next_exports(&["export-02", "export-03"]);
    let cards = ["export-01", "export-02", "export-03"].map(|id| Export::find(id).unwrap());
    let mut play = position.playing(Capitalist, "foreign-market-insight");
    play.assert_offers(cards.map(Answer::Export));

    play.answer(Answer::Export(cards[2]));
    play.assert_offers([printed(2, Education, 15), Answer::Skip]);
    play.answer(printed(2, Education, 15));

    play.assert_changes(&[(Capitalist, "+15V, -2 stored Education")]);
    assert_eq!(play.board().export, cards[2]);
}

#[test]
fn foreign_partner_makes_a_deal_and_may_then_export_food_and_luxury_alone() {
    let position = Position::new(4).export("export-01").deals(&["deal-luxury-8"]);
    let mut play = position.storage(Capitalist, Health, 5).playing(Capitalist, "foreign-partner");

    play.answer(Answer::Deal { deal: Deal::find("deal-luxury-8").unwrap(), duty_free: true });
    play.assert_offers([printed(4, Luxury, 30), printed(8, Luxury, 55), Answer::Skip]);
    play.answer(printed(8, Luxury, 55)).amount(6);

    play.assert_changes(&[(Capitalist, "+25V, -2 stored Luxury, +2 Luxury in the Zone")]);
    assert_eq!(play.board().deals, []);
}

#[test]
fn foreign_partner_needs_a_deal() {
    let position = Position::new(4).deals(&[]).storage(Capitalist, Food, 8);

    assert_eq!(position.obstacle(Capitalist, "foreign-partner"), Some(Reason::NoDeal));
}

#[test]
fn global_branding_exports_up_to_six_more_luxury_at_10() {
    let position = Position::new(4).export("export-01").storage(Capitalist, Luxury, 11);
    let mut play = position.playing(Capitalist, "global-branding");
    assert!(!play.offers(export(7, Luxury, 70, SaleKind::Extra)));

    play.answers([export(6, Luxury, 60, SaleKind::Extra), printed(4, Luxury, 30)]);

    play.assert_changes(&[(Capitalist, "+90V, -10 stored Luxury")]);
}

#[test]
fn global_food_crisis_exports_up_to_four_more_food_at_15_from_either_store() {
    let position = Position::new(4).export("export-01").zone(Food, 5);
    let mut play = position.playing(Capitalist, "global-food-crisis");
    assert!(!play.offers(export(5, Food, 75, SaleKind::Extra)) && !play.offers(Answer::Done));

    play.answer(export(4, Food, 60, SaleKind::Extra)).done().amount(3);

    play.assert_changes(&[(Capitalist, "+60V, -1 stored Food, -3 Food in the Zone")]);
}
