//! The Preparation Phase.

use super::*;

fn prepare(position: Position) -> Play {
    let mut play = position.phase(Phase::Preparation);
    play.play_out();
    play
}

#[test]
fn the_round_advances_and_markets_come_before_the_new_worker() {
    let mut play = Position::new(4).phase(Phase::Preparation);

    assert_eq!(play.board().round, 2);
    assert_eq!(play.asked(), [(Middle, Question::Market)]);
    assert_eq!(play.skip().asked(), [(Capitalist, Question::Market)]);
    assert_eq!(play.skip().asked(), [(Middle, Question::NewWorker(Middle))]);
}

#[test]
fn interest_is_five_a_loan_and_the_capitalist_class_pays_from_capital() {
    let position = Position::new(4).loans(Working, 2).loans(Capitalist, 3).loans(State, 1);

    let play = prepare(position.capital(10));

    assert_eq!(play.gains(), [-10, 0, -15, -5]);
    assert_eq!((play.capital(), play.money(Capitalist)), (0, 115));
    assert_eq!(play.loans(State), 1);
}

#[test]
fn a_loan_taken_to_pay_interest_bears_none_this_round() {
    let play = prepare(Position::new(2).loans(Working, 1).money(Working, 4));

    assert_eq!((play.loans(Working), play.money(Working)), (2, 49));
}

#[test]
fn a_state_without_a_player_repays_loans_while_it_holds_more_than_fifty() {
    let after = |treasury| {
        let play = prepare(Position::new(3).loans(State, 3).money(State, treasury));
        (play.loans(State), play.money(State))
    };

    assert_eq!([65, 66, 115, 116].map(after), [(3, 50), (2, 1), (2, 50), (1, 1)]);
}

#[test]
fn prosperity_falls_by_one_space_and_by_two_at_no_cost_in_points() {
    let after = |space| {
        let play = prepare(Position::new(3).prosperity(Working, space).prosperity(Middle, space));
        assert_eq!(play.scores(), [0; 4]);
        [Working, Middle].map(|class| play.board()[class].prosperity)
    };

    assert_eq!([0, 1, 7].map(after), [[0, 0], [0, 0], [6, 5]]);
}

#[test]
fn two_events_and_a_political_agenda_are_revealed() {
    let play = prepare(Position::new(4));

    assert_eq!(play.board().events.len(), 2);
    assert!(play.board().political_agenda.is_some());
}

#[test]
fn hands_are_filled_to_seven_whatever_was_left() {
    let position =
        Position::new(2).hand(Working, &["migration", "fake-news"]).hand(Capitalist, &[]);

    let play = prepare(position);

    assert!(play.facts.contains(&Fact::HandFilled { role: Working, cards: 5 }));
    assert!(play.facts.contains(&Fact::HandFilled { role: Capitalist, cards: 7 }));
    assert!(play.game.view(Some(Working)).hand().contains(&card(Working, "migration")));
}

#[test]
fn a_market_is_refilled_once_after_any_discards() {
    let position = Position::new(3).market(Middle, &["pharmacy"]);
    let mut play = position.market(Capitalist, &["hotel", "stadium"]).phase(Phase::Preparation);

    play.skip().assert_offers([pick("hotel"), pick("stadium"), Answer::Skip]);
    play.answer(pick("hotel")).done();

    let (middle, capitalist) = (&play.board()[Middle].market, &play.board()[Capitalist].market);
    assert_eq!((middle.len(), capitalist.len()), (3, 4));
    assert!(middle.contains(&company("pharmacy")) && capitalist.contains(&company("stadium")));
    assert!(!capitalist.contains(&company("hotel")));
    assert_eq!(play.asked(), [(Middle, Question::NewWorker(Middle))]);
}

#[test]
fn foreign_trade_sets_the_number_of_new_deals_and_the_export_card_is_replaced() {
    for (section, deals) in [("6A", 0), ("6B", 1), ("6C", 2)] {
        let play = prepare(Position::new(2).policies(section));

        assert_eq!(play.board().deals.len(), deals);
        assert_eq!(play.game.secrets.deals.discards, play.before.deals);
        assert_ne!(play.board().export, play.before.export);
    }
}

#[test]
fn without_immigration_each_class_gains_two_workers() {
    let mut play = Position::new(3).policies("7A").phase(Phase::Preparation);

    play.skip().skip().assert_offers(Skill::SKILLED.map(Answer::Skill));
    play.answer(Answer::Skill(BLUE));

    assert_eq!(play.unemployed(Working), [GRAY, GRAY]);
    assert_eq!(play.unemployed(Middle), [GRAY, BLUE]);
}

#[test]
fn each_class_draws_its_own_immigration_cards_and_takes_only_its_own_worker() {
    let cards = ["middle-media", "working-healthcare", "middle-luxury", "working-agriculture"];
    let cards = cards.map(|id| Immigration::find(&format!("immigration-{id}")).unwrap());
    let arrivals = |section| {
        let position = Position::new(3).secretly(|secrets| secrets.immigration.pile.extend(cards));
        let mut play = position.policies(section).phase(Phase::Preparation);
        play.skip().skip().answer(Answer::Skill(ORANGE));
        [Working, Middle].map(|class| play.unemployed(class))
    };

    assert_eq!(arrivals("7B"), [[GRAY, GRAY, GREEN], [GRAY, BLUE, ORANGE]]);
    assert_eq!(arrivals("7C"), [[GRAY, GRAY, GRAY, GREEN], [GRAY, GRAY, ORANGE, PURPLE]]);
}
