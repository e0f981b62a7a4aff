//! Buy Goods & Services.

use super::*;

fn shopping(position: Position, class: Role, resource: Resource) -> Play {
    let mut play = position.turn(class);
    play.act(Action::Buy).answer(Answer::Resource(resource));
    play
}

fn rich(players: usize) -> Position {
    Position::new(players).money(Working, 200)
}

#[test]
fn each_source_sells_up_to_population_as_far_as_its_stock_goes() {
    let play = shopping(rich(4).workers(Working, 12), Working, Education);

    let state = [1, 2, 3, 4].map(|units| buy(units, Seller::State));
    play.assert_offers(state.into_iter().chain([1, 2].map(|units| buy(units, Seller::Capitalist))));
}

#[test]
fn one_resource_comes_from_at_most_two_different_sources() {
    let position = rich(4).storage(Capitalist, Food, 8).price(Middle, Food, 9);
    let mut play = shopping(position, Working, Food);

    play.answer(buy(3, Seller::Capitalist));
    assert!(!play.offers(buy(1, Seller::Capitalist)) && play.offers(Answer::Done));
    play.answer(buy(1, Seller::Middle));

    assert_eq!(play.asked(), [(Working, Question::Turn)]);
    assert_eq!((play.gains(), play.money(Capitalist)), ([-45, 9, 36, 0], 156));
    assert_eq!((play.goods(Working, Food), play.storage(Capitalist, Food)), (4, 5));
}

#[test]
fn a_purchase_is_paid_in_full_from_money_in_hand() {
    let play = shopping(Position::new(2).money(Working, 14), Working, Health);

    play.assert_offers([1, 2].map(|units| buy(units, Seller::State)));
}

#[test]
fn imports_pay_the_supply_their_price_and_the_state_their_tariff() {
    let cases = [
        ("6A", Food, 60, 30),
        ("6B", Food, 45, 15),
        ("6C", Food, 30, 0),
        ("6A", Luxury, 36, 18),
        ("6B", Luxury, 27, 9),
        ("6C", Luxury, 18, 0),
    ];
    for (section, resource, cost, tariff) in cases {
        let mut play = shopping(rich(2).policies(section), Working, resource);

        play.answer(buy(3, Seller::ForeignMarket)).done();

        assert_eq!((play.gains(), play.goods(Working, resource)), ([-cost, 0, 0, tariff], 3));
    }
}

#[test]
fn the_state_sells_food_at_twelve_luxury_at_eight_and_media_influence_at_ten() {
    for (resource, cost) in [(Food, 24), (Luxury, 16), (Influence, 20)] {
        let position = rich(4).storage(State, resource, 2).influence(State, 5);
        let mut play = shopping(position, Working, resource);

        assert!(!play.offers(buy(3, Seller::State)));
        play.answer(buy(2, Seller::State));

        assert_eq!((play.gains(), play.scores()), ([-cost, 0, 0, cost], [0; 4]));
        assert_eq!((play.storage(State, resource), play.influence(State)), (0, 5));
    }
}

#[test]
fn the_middle_class_takes_its_own_stock_free_as_one_of_its_two_sources() {
    let position = Position::new(3).storage(Middle, Health, 8).storage(Capitalist, Health, 3);
    let mut play = shopping(position, Middle, Health);

    assert!(!play.offers(buy(4, Seller::Middle)));
    play.answers([buy(3, Seller::Middle), buy(1, Seller::State)]);

    assert_eq!(play.asked(), [(Middle, Question::Turn)]);
    assert_eq!((play.goods(Middle, Health), play.storage(Middle, Health)), (4, 5));
    assert_eq!(play.gains(), [0, -5, 0, 5]);
}

#[test]
fn welfare_sets_the_price_and_the_states_reward_for_each_purchase() {
    for (policy, resource) in [(4, Health), (5, Education)] {
        let after = |section, units| {
            let position = rich(4).workers(Working, 18).policies(&format!("{policy}{section}"));
            let mut play = shopping(position, Working, resource);
            play.answer(buy(units, Seller::State));
            (play.gains()[3], play.legitimacy(), play.vp(State))
        };

        assert_eq!(after('A', 2), (0, [2, 2, 2], 0));
        assert_eq!(after('A', 5), (0, [3, 2, 2], 0));
        assert_eq!(after('A', 6), (0, [4, 2, 2], 0));
        assert_eq!(after('B', 1), (5, [2, 2, 2], 1));
        assert_eq!(after('B', 6), (30, [2, 2, 2], 1));
        assert_eq!(after('C', 6), (60, [2, 2, 2], 0));
    }
}

#[test]
fn a_state_without_a_player_sells_but_earns_no_reward() {
    let mut play = shopping(Position::new(2), Working, Health);

    play.answer(buy(3, Seller::State));

    assert_eq!((play.gains(), play.scores()), ([-15, 0, 0, 15], [0; 4]));
}
