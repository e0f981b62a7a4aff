//! Whole tables under random play, and the orders whose logic no quick game reaches.

use enum_map::{EnumMap, enum_map};
use jiff::Timestamp;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::engine::{
    Answer, Bill, Board, Decision, DecisionId, Election, Game, Money, Phase, Policy, Question,
    Resource, Section, Seller, Setup, Side,
};
use Role::{Capitalist, Middle, State, Working};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

pub fn people_in(game: Game) -> Table {
    let mut table = people_at(game.board().setup, 1);
    table.play = Some(Box::new(Play::new(game, 1, NOW)));
    table
}

pub fn people_at(setup: Setup, seed: u64) -> Table {
    Table::seated(setup, seed, |role| Holder::Person(local_user(role))).unwrap()
}

/// Plays a whole game at random, showing each decision to `watch` before it is answered.
pub fn play_out(table: &mut Table, seed: u64, mut watch: impl FnMut(&mut Table, Role)) {
    let mut chance = ChaCha8Rng::seed_from_u64(seed);
    let next = |table: &Table| table.awaited().next().map(|decision| decision.role);
    while let Some(role) = next(table) {
        watch(table, role);
        let Decision { id, answers, .. } = table.decision_of(role).unwrap().clone();
        table.answer(local_user(role), id, &[*answers.choose(&mut chance).unwrap()], NOW).unwrap();
    }
}

#[test]
fn back_returns_to_the_same_question_under_a_new_id() {
    let mut table = people_at(Setup::for_players(3), 1);
    let mut tried = 0;
    play_out(&mut table, 1, |table, role| {
        let mut trial = table.clone();
        let before = trial.decision_of(role).unwrap().clone();
        trial.answer(local_user(role), before.id, &before.answers[..1], NOW).unwrap();
        if trial.drafted(role).is_none() || trial.entries != table.entries {
            return;
        }
        assert_eq!(trial.game().unwrap().board(), table.game().unwrap().board());
        let stale = trial.decision_of(role).unwrap().id;
        trial.back(local_user(role), stale).unwrap();

        let after = trial.decision_of(role).unwrap().clone();
        assert!(after.id > stale);
        assert_eq!(Decision { id: before.id, ..after }, before);
        assert_eq!(trial.game_of(role).unwrap().board(), table.game_of(role).unwrap().board());
        assert_eq!(trial.drafted(role), table.drafted(role));
        tried += 1;
    });
    assert!(tried > 150, "{tried}");
}

#[test]
fn the_posts_tell_the_whole_history_once_and_call_everyone_awaited() {
    let mut table = people_at(Setup { quick_table: true, ..Setup::for_players(4) }, 2);
    let (mut told, mut called, mut last) = (0, Vec::new(), None);
    let mut read = |table: &mut Table, role: Option<Role>| {
        if let Some(ChannelNews::New { entries, called: now, .. }) = table.take_news().post {
            assert_eq!(entries.start, told);
            told = entries.end;
            called.extend(now);
        }
        called.extend(last);
        called.retain(|&it| table.awaited().any(|open| open.role == it));
        assert!(table.awaited().all(|open| called.contains(&open.role)));
        assert_eq!(table.check(table.entries as usize), Ok(()));
        last = role;
    };
    play_out(&mut table, 2, |table, role| read(table, Some(role)));
    read(&mut table, None);
    assert_eq!((told, table.stage()), (table.entries, Stage::Over(Ending::PlayedOut)));
}

fn opening_board() -> Board {
    people_at(Setup::for_players(4), 0).game().unwrap().board().clone()
}

fn ordered(lasts: Lasts, given: &[Order]) -> Orders {
    let mut table = people_at(Setup::for_players(4), 0);
    table.give_orders(local_user(Working), lasts, (&[], given), NOW).unwrap();
    table.seat(Working).unwrap().orders.clone()
}

fn asked(question: Question, answers: Vec<Answer>) -> Decision {
    Decision { id: DecisionId(1), role: Working, question, answers, barred: vec![], several: None }
}

#[test]
fn an_order_for_food_buys_where_told_but_never_with_a_loan() {
    // At setup the Capitalist Class asks 12, and imports cost 10 with a tariff of 5.
    let mut board = opening_board();
    let buy = |seller, units| Answer::Buy { seller, units };
    let offers = vec![
        buy(Seller::Capitalist, 1),
        buy(Seller::ForeignMarket, 1),
        buy(Seller::ForeignMarket, 3),
    ];
    let food = asked(Question::Food { needed: 3 }, offers);
    let cheapest = ordered(Lasts::Game, &[Order::Food(None)]);
    let imported = ordered(Lasts::Game, &[Order::Food(Some(Seller::ForeignMarket))]);

    board[Working].money = Money(45);
    assert_eq!(imported.answer(&board, &food), Some(vec![buy(Seller::ForeignMarket, 3)]));
    board[Working].money = Money(42);
    assert_eq!(imported.answer(&board, &food), None);
    assert_eq!(cheapest.answer(&board, &food), Some(vec![buy(Seller::Capitalist, 1)]));
    board[Working].money = Money(41);
    assert_eq!(cheapest.answer(&board, &food), None);
}

#[test]
fn an_order_for_the_round_lasts_through_the_next_preparation() {
    let (mut board, mut orders) = (opening_board(), ordered(Lasts::Round, &[Order::BidNothing]));
    (board.round, board.phase) = (2, Phase::Preparation);
    orders.expire(&board);
    assert_eq!(orders.given(Lasts::Round), [Order::BidNothing]);
    board.phase = Phase::Action;
    orders.expire(&board);
    assert_eq!(orders.given(Lasts::Round), []);
}

/// The Capitalist Class's Bill, with the Working Class Against and the others For.
fn voting(drawn: [u32; 4], influence: [u32; 4]) -> Board {
    let mut board = opening_board();
    let bill = Bill { stance: Policy::Taxation.at(Section::B), proposer: Capitalist };
    let sides = enum_map! { Working => Some(Side::Against), _ => Some(Side::For) };
    board.politics.election =
        Some(Election { bill, immediate: false, sides, pledged_by_state: None, treaty: None });
    board.politics.drawn = EnumMap::from_array(drawn);
    for (role, held) in Role::ALL.into_iter().zip(influence) {
        board[role].goods[Resource::Influence] = held;
    }
    board
}

#[test]
fn a_bid_matters_if_it_could_turn_the_vote_or_earn_the_point() {
    let matters = |drawn, influence, role| voting(drawn, influence).bid_could_matter(role);
    // For leads 4 to 1, and a tie passes, so it takes 4 to defeat the Bill.
    assert!(!matters([1, 2, 2, 0], [3, 1, 1, 1], Working));
    assert!(matters([1, 2, 2, 0], [4, 1, 1, 1], Working));
    assert!(!matters([1, 2, 2, 0], [3, 1, 1, 1], Middle));
    assert!(matters([1, 2, 2, 0], [4, 1, 1, 1], Middle));
    // The State has no cubes, so only a bid earns it the point. The proposer needs none.
    assert!(matters([1, 2, 2, 0], [3, 1, 1, 1], State));
    assert!(!matters([1, 4, 0, 0], [3, 1, 1, 1], Capitalist));
    // Against leads by 5, which 4 Influence in all cannot make up.
    assert!(!matters([5, 0, 0, 0], [1, 2, 1, 1], State));
    assert!(!matters([5, 0, 0, 0], [1, 2, 1, 1], Working));
    assert!(matters([5, 0, 0, 0], [1, 2, 2, 1], Working));
}

#[test]
fn a_bid_to_be_sure_is_the_least_that_wins_against_all_that_the_others_hold() {
    let bid = |drawn, influence, role, limit| voting(drawn, influence).bid_to_be_sure(role, limit);
    // For leads 3 to 2, and the Working Class can add 4. A tie passes.
    assert_eq!(bid([2, 1, 2, 0], [4, 0, 5, 0], Capitalist, 5), 3);
    assert_eq!(bid([2, 1, 2, 0], [4, 0, 5, 0], Capitalist, 2), 2);
    assert_eq!(bid([2, 1, 2, 0], [1, 0, 5, 0], Capitalist, 5), 0);
    // Against must pass 3 cubes and 2 Influence, and has 2 cubes.
    assert_eq!(bid([2, 1, 2, 0], [6, 1, 1, 0], Working, 9), 4);
    // One more vote would only tie, even if nobody else bid.
    assert_eq!(bid([2, 1, 2, 0], [6, 1, 1, 0], Working, 1), 0);
}

#[test]
fn a_forgotten_person_leaves_no_trace_and_their_seat_is_offered() {
    let mut table = people_at(Setup::for_players(2), 0);
    let user = UserId(987_654_321);
    table.offer_seat(local_user(Working), SeatOffer::To(user)).unwrap();
    table.take_over(user, Working, NOW).unwrap();

    table.forget(user, NOW);

    assert!(!serde_json::to_string(&table).unwrap().contains("987654321"));
    assert_eq!(table.computer_to_move(), Some(Working));
    assert_eq!(table.take_over(UserId(5), Working, NOW), Ok(()));
}
