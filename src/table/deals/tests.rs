//! Promises kept, broken and recalled, mostly at a table for two: Working, then Capitalist.

use std::collections::HashSet;
use std::mem::discriminant;

use itertools::Itertools;
use jiff::Timestamp;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::PromiseOutcome::{Broken, Kept, Void};
use super::*;
use crate::engine::tests::harness::*;
use crate::table::tests::people_at;
use crate::table::{Away, Holder, Lasts, Objection, Order, local_user};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;
const CHEAP_FOOD: Pledge = Pledge::Price { resource: Food, at_most: Money(9) };
const NO_STRIKE: Pledge = Pledge::NoStrike { owner: Capitalist };
const PRESSURE: Answer = Answer::Action(Action::PoliticalPressure);
const PROPOSE: Answer = Answer::Action(Action::ProposeBill);

fn two() -> Table {
    people_at(Setup::for_players(2), 1)
}

fn against_the_computer() -> Table {
    let holder =
        |role| if role == Working { Holder::Person(local_user(role)) } else { Holder::Computer };
    Table::seated(Setup::for_players(2), 1, holder).unwrap()
}

fn awaited(table: &Table) -> Option<Role> {
    table.awaited().next().map(|decision| decision.role)
}

fn vote(side: Side, section: &str) -> Pledge {
    Pledge::Side { bill: stance(section), side }
}

#[track_caller]
fn offer(table: &mut Table, from: Role, to: Role, pledges: &[(Role, Pledge)]) -> DealId {
    table.begin_offer(local_user(from), to).unwrap();
    for &(by, pledge) in pledges {
        table.edit_offer(local_user(from), OfferEdit::Add(by, pledge)).unwrap();
    }
    table.send_offer(local_user(from)).unwrap()
}

#[track_caller]
fn strike(table: &mut Table, pledges: &[(Role, Pledge)]) -> DealId {
    let id = offer(table, Working, Capitalist, pledges);
    table.answer_offer(local_user(Capitalist), id, true).unwrap();
    id
}

/// Gives answers, paying for a Basic Action with any card.
#[track_caller]
fn say(table: &mut Table, role: Role, answers: &[Answer]) {
    for &answer in answers {
        table
            .answer(local_user(role), table.decision_of(role).unwrap().id, &[answer], NOW)
            .unwrap();
        if let Some(discard) = table.decision_of(role).filter(|it| it.question == Question::Discard)
        {
            table.answer(local_user(role), discard.id, &[discard.answers[0]], NOW).unwrap();
        }
    }
}

#[track_caller]
fn insist(table: &mut Table, role: Role) {
    assert!(!table.warnings(role).is_empty());
    table.answer_warning(local_user(role), table.decision_of(role).unwrap().id, true, NOW).unwrap();
}

/// Plays the rest of round 1 as plainly as can be, and heeds no warning.
fn finish_round(table: &mut Table) {
    while table.open_board().unwrap().round == 1 {
        if table.computer_to_move().is_some() {
            table.play_computer(NOW).unwrap();
            continue;
        }
        let role = awaited(table).unwrap();
        let decision = table.decision_of(role).unwrap();
        let usual =
            [PRESSURE, Answer::EndTurn].into_iter().find(|it| decision.answers.contains(it));
        let answer = usual.unwrap_or_else(|| decision.plainest_answer(table.open_board().unwrap()));
        say(table, role, &[answer]);
        if !table.warnings(role).is_empty() {
            insist(table, role);
        }
    }
}

fn outcomes(table: &Table, id: DealId) -> Vec<Option<PromiseOutcome>> {
    table.deal(None, id).unwrap().promises.iter().map(Promise::outcome).collect()
}

fn bearings<const N: usize>(
    table: &Table,
    role: Role,
    answers: [Answer; N],
) -> [Option<Bearing>; N] {
    answers.map(|answer| {
        table.bearing(role, &Script::answering(table.decision_of(role).unwrap(), answer))
    })
}

fn call_vote_on_2a(table: &mut Table) {
    say(table, Working, &[PROPOSE, bill("2A"), Answer::Vote { end_turn: true }]);
}

#[test]
fn a_side_is_marked_and_is_broken_only_after_a_warning() {
    let mut table = two();
    let id = strike(&mut table, &[(Capitalist, vote(For, "2A"))]);
    call_vote_on_2a(&mut table);
    let marks = bearings(&table, Capitalist, [For, Against].map(Answer::Side));
    assert_eq!(marks, [Some(Bearing::Keeps), Some(Bearing::Breaks)]);

    say(&mut table, Capitalist, &[Answer::Side(Against)]);
    assert_eq!(outcomes(&table, id), [None]);
    let mut faithful = table.clone();
    say(&mut faithful, Capitalist, &[Answer::Side(For)]);
    insist(&mut table, Capitalist);

    assert_eq!([&faithful, &table].map(|it| outcomes(it, id)[0]), [Some(Kept), Some(Broken)]);
    let record = table.promise_record(Capitalist, Some(local_user(Capitalist)));
    assert_eq!(record, PromiseRecord { kept: 0, broken: 1 });
}

#[test]
fn a_bid_is_judged_only_once_the_bids_are_shown() {
    let mut table = two();
    let bid = Pledge::Bid { bill: stance("2A"), side: For, at_least: 1 };
    let id = strike(&mut table, &[(Working, bid), (Capitalist, bid)]);
    say(&mut table, Working, &[PROPOSE, bill("2A"), Answer::Skip, Answer::EndTurn]);
    while !matches!(table.awaited().next().unwrap().question, Question::Side(_)) {
        let decision = table.decision_of(awaited(&table).unwrap()).unwrap().clone();
        let usual =
            [PRESSURE, Answer::EndTurn].into_iter().find(|it| decision.answers.contains(it));
        say(&mut table, decision.role, &[usual.unwrap_or(decision.answers[0])]);
    }
    say(&mut table, Capitalist, &[Answer::Side(For), Answer::Amount(0)]);
    insist(&mut table, Capitalist);
    assert_eq!(outcomes(&table, id), [None, None]);

    say(&mut table, Working, &[Answer::Amount(1)]);

    assert_eq!(outcomes(&table, id), [Some(Kept), Some(Broken)]);
}

#[test]
fn a_price_is_due_in_the_next_turn_and_kept_when_production_is_over() {
    let mut table = two();
    let id = strike(&mut table, &[(Capitalist, CHEAP_FOOD)]);
    say(&mut table, Working, &[PRESSURE, Answer::EndTurn]);
    say(&mut table, Capitalist, &[PRESSURE]);
    let adjust = Answer::Action(Action::AdjustPrices);
    let marks = bearings(&table, Capitalist, [adjust, Answer::EndTurn]);
    assert_eq!(marks, [Some(Bearing::Keeps), Some(Bearing::Breaks)]);
    let price = |vardis| Answer::Price { resource: Food, price: Money(vardis) };

    say(&mut table, Capitalist, &[adjust, price(9), Answer::EndTurn]);
    say(&mut table, Working, &[PRESSURE, Answer::EndTurn]);

    let mut raising = table.clone();
    say(&mut raising, Capitalist, &[adjust, price(12)]);
    insist(&mut raising, Capitalist);
    assert_eq!(outcomes(&raising, id), [None], "a draft is not public");
    [&mut table, &mut raising].into_iter().for_each(finish_round);
    assert_eq!([&table, &raising].map(|it| outcomes(it, id)[0]), [Some(Kept), Some(Broken)]);
}

#[test]
fn doing_nothing_keeps_some_promises_breaks_others_and_voids_a_vote() {
    let mut table = two();
    let wage = Pledge::Wage { company: None, at_least: L3 };
    let (propose, refrain) = (Pledge::Propose(stance("3B")), Pledge::NotPropose(stance("2C")));
    let workers = [NO_STRIKE, propose, vote(For, "6C")].map(|it| (Working, it));
    let id =
        strike(&mut table, &[&workers[..], &[(Capitalist, refrain), (Capitalist, wage)]].concat());

    finish_round(&mut table);

    assert_eq!(outcomes(&table, id), [Kept, Broken, Void, Kept, Broken].map(Some));
}

#[test]
fn a_strike_at_the_partners_company_is_marked() {
    let mut table = two();
    strike(&mut table, &[(Working, NO_STRIKE)]);

    say(&mut table, Working, &[Answer::Action(Action::Strike)]);

    assert_eq!(bearings(&table, Working, [pick("supermarket")]), [Some(Bearing::Breaks)]);
}

#[test]
fn a_draft_begun_before_the_deal_is_warned_when_it_would_be_published() {
    let mut table = two();
    say(&mut table, Working, &[PROPOSE, bill("2A"), Answer::Skip]);
    let id = strike(&mut table, &[(Working, Pledge::NotPropose(stance("2A")))]);

    say(&mut table, Working, &[Answer::EndTurn]);
    insist(&mut table, Working);

    assert_eq!(outcomes(&table, id), [Some(Broken)]);
}

#[test]
fn an_order_keeps_a_promise_and_leaves_breaking_it_to_its_owner() {
    for (side, outcome) in [(For, Some(Kept)), (Against, None)] {
        let mut table = two();
        let id = strike(&mut table, &[(Capitalist, vote(For, "2A"))]);
        let order = Order::Side { policy: Policy::LaborMarket, toward: Section::A, side };
        table.give_orders(local_user(Capitalist), Lasts::Game, (&[], &[order]), NOW).unwrap();

        call_vote_on_2a(&mut table);

        assert_eq!(outcomes(&table, id), [outcome]);
    }
}

#[test]
fn a_stand_in_keeps_every_kind_of_promise_and_makes_none() {
    let wage = Pledge::Wage { company: Some(company("supermarket")), at_least: L3 };
    let bid = Pledge::Bid { bill: stance("2A"), side: For, at_least: 1 };
    let refrain = Pledge::NotPropose(stance("3B"));
    for pledges in
        [[CHEAP_FOOD, bid, refrain], [wage, vote(For, "2A"), Pledge::Propose(stance("5B"))]]
    {
        let mut table = two();
        let id = strike(&mut table, &pledges.map(|it| (Capitalist, it)));
        table.go_away(local_user(Capitalist), Away::UntilBack, NOW).unwrap();
        let unanswered = offer(&mut table, Working, Capitalist, &[(Working, NO_STRIKE)]);
        assert_eq!(table.offers_made_to(Capitalist).next().unwrap().id, unanswered);

        call_vote_on_2a(&mut table);
        finish_round(&mut table);

        assert_eq!(outcomes(&table, id), [Some(Kept); 3]);
    }
}

#[test]
fn the_computer_takes_a_good_offer_refuses_a_bad_one_and_remembers_a_breach() {
    let mut table = against_the_computer();
    let judged = |table: &mut Table, pledges: &[(Role, Pledge)]| {
        let id = offer(table, Working, Capitalist, pledges);
        table.deal(None, id).unwrap().judgment.unwrap()
    };

    let one_sided = judged(&mut table, &[(Capitalist, vote(For, "2A"))]);
    assert!(matches!(one_sided, Judgment::TooLittle { gets: Money(0), .. }));
    let wage = Pledge::Wage { company: None, at_least: L3 };
    let two_free_actions = [(Capitalist, CHEAP_FOOD), (Capitalist, wage)];
    assert_eq!(judged(&mut table, &two_free_actions), Judgment::CannotKeep);

    let fair = [(Working, Pledge::Propose(stance("2C"))), (Capitalist, CHEAP_FOOD)];
    assert!(judged(&mut table.clone(), &fair).accepts());
    for section in ["2A", "4A", "6A"] {
        let favour = [(Working, Pledge::NotPropose(stance(section))), (Working, NO_STRIKE)];
        let id = offer(&mut table, Working, Capitalist, &favour);
        let deal = table.deals.list.iter_mut().find(|it| it.id == id).unwrap();
        (deal.promises[0].settled, deal.promises[0].person) =
            (Some((Broken, 0)), Some(local_user(Working)));
    }
    assert_eq!(judged(&mut table, &fair), Judgment::Distrusted { broken: 3 });
}

#[test]
fn an_offer_lapses_with_its_vote_and_a_counter_replaces_it() {
    let mut table = two();
    let state = |table: &Table, id| table.deal(None, id).unwrap().state;
    let first = offer(&mut table, Working, Capitalist, &[(Capitalist, vote(For, "2A"))]);
    assert_eq!(table.answer_offer(local_user(Working), first, true), Err(Objection::NotYourOffer));
    table.begin_counter(local_user(Capitalist), first).unwrap();
    let second = offer(&mut table, Capitalist, Working, &[(Working, NO_STRIKE)]);
    assert_eq!((state(&table, first), outcomes(&table, second).len()), (DealState::Countered, 2));

    call_vote_on_2a(&mut table);
    say(&mut table, Capitalist, &[Answer::Side(Against)]);

    assert_eq!(state(&table, second), DealState::Lapsed);
    assert_eq!(table.answer_offer(local_user(Working), second, true), Err(Objection::OfferClosed));
}

#[test]
fn a_forgotten_person_leaves_neither_their_id_nor_their_words() {
    let (mut table, user) = (two(), UserId(987_654_321));
    table.open_seat(Working).unwrap();
    table.take_over(user, Working, NOW).unwrap();
    table.begin_offer(user, Capitalist).unwrap();
    table.edit_offer(user, OfferEdit::Add(Working, NO_STRIKE)).unwrap();
    let too_long = OfferEdit::Remark("é".repeat(REMARK_LENGTH + 1));
    assert_eq!(table.edit_offer(user, too_long), Err(Objection::TooLong(REMARK_LENGTH)));
    table.edit_offer(user, OfferEdit::Remark("my own words".into())).unwrap();
    let id = table.send_offer(user).unwrap();
    table.answer_offer(local_user(Capitalist), id, true).unwrap();

    table.forget(user, NOW);

    let saved = serde_json::to_string(&table).unwrap();
    assert!(!saved.contains("987654321") && !saved.contains("my own words"));
}

#[test]
fn in_random_games_every_kind_is_settled_and_none_is_broken_unwarned() {
    let mut seen = HashSet::new();
    for seed in 0..3 {
        let mut table = people_at(Setup::for_players(4), seed);
        let chance = &mut ChaCha8Rng::seed_from_u64(seed);
        while let Some(role) = awaited(&table) {
            let board = table.open_board().unwrap();
            let to = table.deal_partners(role).choose(chance).unwrap();
            if !table.has_draft()
                && table.promises_of(role).count() < 2
                && table.deals.made < 24 * board.round
            {
                let all = Pledge::all(board, role, to);
                let kinds =
                    all.iter().unique_by(|it| discriminant(*it)).map(discriminant).collect_vec();
                let kind = kinds.choose(chance).copied();
                let pledges = all.iter().filter(|&it| Some(discriminant(it)) == kind);
                if let Some(&pledge) = pledges.choose(chance) {
                    let id = offer(&mut table, role, to, &[(role, pledge)]);
                    table.answer_offer(local_user(to), id, true).unwrap();
                }
            }
            let Decision { id, answers, .. } = table.decision_of(role).unwrap().clone();
            table.answer(local_user(role), id, &[*answers.choose(chance).unwrap()], NOW).unwrap();
            if !table.warnings(role).is_empty() {
                insist(&mut table, role);
            }
        }
        for promise in table.deals(None).flat_map(|deal| &deal.promises) {
            let outcome = promise.outcome().unwrap();
            assert!(outcome != Broken || promise.warned, "{:?}", promise.pledge);
            seen.extend((outcome != Void).then(|| discriminant(&promise.pledge)));
        }
        assert_eq!(table.check(table.lengths().entries as usize), Ok(()));
    }
    assert_eq!(seen.len(), 8);
}
