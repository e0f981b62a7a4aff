//! Purses, Loans and room in storage.

use super::*;

#[test]
fn an_optional_cost_never_allows_a_loan() {
    let play = Position::new(2).money(Capitalist, 10).capital(19).turn(Capitalist);

    assert_eq!(play.why_not(Action::Lobby), needs_money(30, 29));
}

#[test]
fn a_payment_that_another_player_imposes_goes_through_on_a_loan() {
    let mut play = Position::new(4).money(Working, 9).money(Middle, 10).turn(State);

    play.act(Action::ExtraTax);

    assert_eq!((play.money(Working), play.loans(Working)), (49, 1));
    assert_eq!((play.money(Middle), play.loans(Middle)), (0, 0));
}

#[test]
fn a_forced_payment_takes_the_fewest_loans_and_the_capitalist_class_puts_them_in_capital() {
    let position = Position::new(2).staffed("university", Working).money(Capitalist, 15).capital(4);

    // The Wages are 20, 20 and 30.
    let play = position.produce();

    assert_eq!((play.loans(Capitalist), play.money(Capitalist), play.capital()), (2, 0, 49));
}

#[test]
fn loans_never_run_out() {
    let play = Position::new(2).loans(Working, 10).money(Working, 0).phase(Phase::Preparation);

    assert_eq!((play.loans(Working), play.money(Working)), (11, 0));
}

#[test]
fn paying_off_a_loan_costs_fifty_and_the_capitalist_class_uses_capital_first() {
    let mut play = Position::new(2).loans(Capitalist, 2).capital(30).turn(Capitalist);

    play.act(Action::PayOffLoan);

    assert_eq!((play.loans(Capitalist), play.capital(), play.money(Capitalist)), (1, 0, 100));
    let short = Position::new(2).loans(Working, 1).money(Working, 49).turn(Working);
    assert_eq!(short.why_not(Action::PayOffLoan), needs_money(50, 49));
}

#[test]
fn ordinary_payments_drain_revenue_before_capital() {
    let mut play = Position::new(2).money(Capitalist, 15).capital(30).turn(Capitalist);

    play.act(Action::BuyStorage).answer(Answer::Resource(Food));

    assert_eq!((play.money(Capitalist), play.capital()), (0, 25));
}

#[test]
fn each_store_has_its_printed_room_and_a_tile_adds_its_own() {
    let mut board = Position::new(4).turn(Working).before;
    let room = |board: &Board, store| Resource::STORED.map(|it| board.capacity(store, it).unwrap());

    assert_eq!(room(&board, Store::Storage(Capitalist)), [8, 12, 12, 12]);
    assert_eq!(room(&board, Store::Storage(Middle)), [8, 8, 8, 8]);
    assert_eq!(room(&board, Store::FreeTradeZone), [8, 12, 0, 0]);
    assert_eq!(board.capacity(Store::Goods(Working), Food), None);
    assert_eq!(board.capacity(Store::Goods(State), Influence), None);

    for (class, resource) in itertools::iproduct!(Role::IN_BUSINESS, [Food, Health]) {
        board[class].storage_tiles[resource] = true;
    }
    assert_eq!(room(&board, Store::Storage(Capitalist)), [16, 12, 24, 12]);
    assert_eq!(room(&board, Store::Storage(Middle)), [16, 8, 20, 8]);
}

#[test]
fn the_state_has_room_for_six_more_than_its_open_companies_print_staffed_or_not() {
    let room = |players| {
        let board = Position::new(players).turn(Working).before;
        Resource::ALL.map(|it| board.capacity(Store::PUBLIC_SERVICES, it).unwrap())
    };

    assert_eq!([2, 4].map(room), [[6, 6, 10, 10, 9], [6, 6, 12, 12, 10]]);
}

#[test]
fn capitalist_goods_overflow_into_the_free_trade_zone_and_all_else_is_lost() {
    let play = Position::new(4)
        .storage(Capitalist, Food, 7)
        .storage(Capitalist, Luxury, 12)
        .zone(Luxury, 10)
        .storage(Capitalist, Education, 10)
        .storage(Middle, Food, 7)
        .storage(State, Health, 11)
        .produce();

    assert_eq!(Resource::STORED.map(|it| play.storage(Capitalist, it)), [8, 12, 0, 12]);
    assert_eq!(Resource::STORED.map(|it| play.zone(it)), [3, 12, 0, 0]);
    assert_eq!((play.storage(Middle, Food), play.storage(State, Health)), (8, 12));
}

#[test]
fn stock_in_the_free_trade_zone_is_not_on_sale_and_never_moves_to_storage() {
    let position = Position::new(2).storage(Capitalist, Food, 0).zone(Food, 8);
    let mut play = position.clone().turn(Working);

    play.act(Action::Buy).answer(Answer::Resource(Food));

    play.assert_offers([1, 2].map(|units| buy(units, Seller::ForeignMarket)));
    let play = position.produce();
    assert_eq!((play.storage(Capitalist, Food), play.zone(Food)), (4, 8));
}
