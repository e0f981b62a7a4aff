//! The Working and Middle Classes' cards that buy on special terms.

use super::*;

/// Each half-price card in each deck, with its resource and Policy.
fn half_price_cards() -> impl Iterator<Item = (Role, &'static str, Resource, u32)> {
    let cards = [("healthcare-benefits", Health, 4), ("state-scholarship", Education, 5)];
    let of = move |class| cards.map(|(name, resource, policy)| (class, name, resource, policy));
    Role::WITH_WORKERS.into_iter().flat_map(of)
}

/// Each Class's card that makes a Public Company work.
const OVERTIME: [(Role, &str); 2] = [(Working, "extra-shift"), (Middle, "public-sector-overtime")];

#[test]
fn healthcare_benefits_and_state_scholarship_buy_from_the_state_alone_at_half_price() {
    for (class, name, resource, policy) in half_price_cards() {
        let position = Position::new(4).policies(&format!("{policy}C"));
        let mut play = position.playing(class, name);
        play.assert_offers([1, 2, 3].map(|units| buy(units, Seller::State)));

        play.answer(buy(3, Seller::State)).assert_changes(&[
            (class, &format!("-15V, +3 {resource:?}, +1 Legitimacy")),
            (State, &format!("+15V, -3 stored {resource:?}")),
        ]);
        assert_eq!(position.money(class, 4).obstacle(class, name), needs_money(5, 4));
    }
}

#[test]
fn faq_half_price_halves_the_whole_bill_so_five_at_5_cost_13() {
    for (class, name, resource, _) in half_price_cards() {
        let mut play = Position::new(3).policies("4B 5B").workers(class, 15).playing(class, name);

        play.answer(buy(5, Seller::State)).assert_changes(&[
            (class, &format!("-13V, +5 {resource:?}")),
            (State, &format!("+13V, -5 stored {resource:?}")),
        ]);
    }
}

#[test]
fn faq_half_price_still_earns_the_state_its_welfare_point() {
    for (class, name, ..) in half_price_cards() {
        let mut play = Position::new(4).policies("4B 5B").playing(class, name);

        play.answer(buy(1, Seller::State));

        assert_eq!((play.scores(), play.board()[class].legitimacy), ([0, 0, 0, 1], 3));
    }
}

#[test]
fn highlight_social_issues_buys_three_media_influence_for_15() {
    for class in Role::WITH_WORKERS {
        Position::new(4).playing(class, "highlight-social-issues").assert_changes(&[
            (class, "-15V, +3 Influence, +1 Legitimacy"),
            (State, "+15V, -3 Media Influence"),
        ]);
    }
}

#[test]
fn highlight_social_issues_is_all_or_nothing() {
    let (name, store) = ("highlight-social-issues", Store::PUBLIC_SERVICES);
    for class in Role::WITH_WORKERS {
        let two_on_sale = Position::new(4).storage(State, Influence, 2).influence(State, 5);
        let short = Reason::NeedsResource { store, resource: Influence, needed: 3, has: 2 };

        assert_eq!(two_on_sale.obstacle(class, name), Some(short));
        assert_eq!(Position::new(4).money(class, 14).obstacle(class, name), needs_money(15, 14));
    }
}

#[test]
fn overtime_makes_the_state_pay_whoever_works_there_and_then_sells_at_the_usual_price() {
    for (class, name) in OVERTIME {
        let mut play = Position::new(4).policies("5B").playing(class, name);
        play.assert_offers(["university-hospital", "technical-university"].map(pick));

        play.answer(pick("technical-university"));
        assert_eq!((play.gains(), play.storage(State, Education)), ([0, 30, 0, -30], 12));
        assert!(!play.is_committed("technical-university"));

        play.answer(buy(3, Seller::State));
        assert_eq!((play.money(State), play.vp(State)), (120 - 30 + 15, 1));
        assert_eq!(play.goods(class, Education), 3);
    }
}

#[test]
fn overtime_makes_the_state_borrow_and_loses_what_it_cannot_store() {
    for (class, name) in OVERTIME {
        let position = Position::new(3).money(State, 10).storage(State, Health, 10);
        let mut play = position.committed("university-hospital").playing(class, name);

        play.answer(pick("university-hospital")).skip();

        play.assert_changes(&[(Working, "+30V"), (State, "+20V, +1 Loan, +2 stored Health")]);
        assert!(play.is_committed("university-hospital"));
    }
}

#[test]
fn overtime_cannot_use_a_company_on_strike() {
    let position = Position::new(4).on_strike("university-hospital").vacant("technical-university");
    for (role, name) in OVERTIME.into_iter().chain([(State, "public-sector-overtime")]) {
        assert_eq!(position.obstacle(role, name), Some(Reason::NoCompany));
    }
}

fn tourism(players: usize) -> Position {
    Position::new(players)
        .policies("1B")
        .storage(Capitalist, Luxury, 4)
        .price(Capitalist, Luxury, 5)
}

#[test]
fn boost_domestic_tourism_splits_the_bill_with_the_state() {
    let mut play = tourism(4).storage(Middle, Luxury, 1).playing(Working, "boost-domestic-tourism");
    let from_capitalist = [1, 2, 3].map(|units| buy(units, Seller::Capitalist));
    play.assert_offers(from_capitalist.into_iter().chain([buy(1, Seller::Middle)]));

    play.answer(buy(3, Seller::Capitalist)).assert_changes(&[
        (Working, "-8V, +3 Luxury, +1 Legitimacy"),
        (Capitalist, "+15V, -3 stored Luxury"),
        (State, "-7V"),
    ]);
}

#[test]
fn boost_domestic_tourism_makes_an_unplayed_state_borrow_its_share() {
    let mut play = tourism(2).money(State, 0).playing(Working, "boost-domestic-tourism");

    play.answer(buy(2, Seller::Capitalist)).assert_changes(&[
        (Working, "-5V, +2 Luxury"),
        (Capitalist, "+10V, -2 stored Luxury"),
        (State, "+45V, +1 Loan"),
    ]);
}

#[test]
fn boost_domestic_tourism_pays_a_selling_state_only_half() {
    let mut play = tourism(4).storage(State, Luxury, 2).playing(Working, "boost-domestic-tourism");

    play.answer(buy(2, Seller::State)).assert_changes(&[
        (Working, "-8V, +2 Luxury, +1 Legitimacy"),
        (State, "+8V, -2 stored Luxury"),
    ]);
}

#[test]
fn boost_domestic_tourism_cannot_buy_abroad_or_from_the_free_trade_zone() {
    let position = tourism(4).storage(Capitalist, Luxury, 0).zone(Luxury, 5);

    assert_eq!(position.obstacle(Working, "boost-domestic-tourism"), Some(Reason::SoldOut));
}

#[test]
fn import_subsidy_waives_the_tariff_and_gives_legitimacy_per_four_goods() {
    let position = Position::new(4).policies("6A").workers(Middle, 12);
    let cases = [(Food, 4, "-40V, +4 Food, +1 Legitimacy"), (Luxury, 3, "-18V, +3 Luxury")];
    for (resource, units, changes) in cases {
        let mut play = position.playing(Middle, "import-subsidy");
        play.assert_offers([Food, Luxury].map(Answer::Resource));

        play.answer(Answer::Resource(resource));
        play.assert_offers([1, 2, 3, 4].map(|units| buy(units, Seller::ForeignMarket)));

        play.answer(buy(units, Seller::ForeignMarket)).assert_changes(&[(Middle, changes)]);
    }
}

#[test]
fn personal_consumption_buys_from_every_seller() {
    let position = Position::new(4).money(Middle, 60).storage(State, Food, 1);
    let mut play = position.playing(Middle, "personal-consumption");

    play.opt_for("any number of sellers").answer(Answer::Resource(Food));
    assert!(!play.offers(buy(4, Seller::ForeignMarket)));
    play.answers(Seller::ALL.map(|seller| buy(1, seller)));

    play.assert_changes(&[
        (Middle, "-39V, +4 Food, -1 stored Food"),
        (Capitalist, "+12V, -1 stored Food"),
        (State, "+17V, -1 stored Food"),
    ]);
}

#[test]
fn personal_consumption_buys_twice_the_population_from_one_seller() {
    let mut play =
        Position::new(4).storage(Middle, Health, 8).playing(Middle, "personal-consumption");

    play.opt_for("one seller").answer(Answer::Resource(Health));
    assert!(!play.offers(buy(7, Seller::Middle)));

    play.answer(buy(6, Seller::Middle));
    play.assert_changes(&[(Middle, "+6 Health, -6 stored Health")]);
}
