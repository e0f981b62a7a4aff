//! The bidding table, and Automas bidding as one.

use std::collections::BTreeSet;

use super::super::{Contest, Stake};
use super::*;
use crate::engine::phases::Task;

fn stake(leads: bool, gap: u32, held: u32, allies: u32, rivals: u32) -> Stake {
    Contest { leads, gap, held, allies, rivals, last: false }.stake()
}

fn spend(certain: u32, draw: u32) -> Stake {
    Stake::Spend { certain, draw }
}

#[test]
fn a_side_that_leads_draws_only_if_it_could_be_caught() {
    assert_eq!(stake(true, 3, 9, 0, 2), spend(0, 0));
    assert_eq!(stake(true, 3, 9, 0, 3), spend(0, 1));
    assert_eq!(stake(true, 3, 9, 4, 6), spend(0, 4));
    assert_eq!(stake(true, 3, 2, 0, 6), spend(0, 2));
}

#[test]
fn a_side_that_cannot_catch_up_spends_nothing() {
    assert_eq!(stake(false, 4, 2, 1, 0), spend(0, 0));
}

#[test]
fn an_automa_that_trails_alone() {
    assert_eq!(stake(false, 3, 5, 0, 0), spend(3, 0));
    assert_eq!(stake(false, 3, 3, 0, 1), Stake::AllOrNothing);
    assert_eq!(stake(false, 3, 9, 0, 2), spend(3, 2));
    assert_eq!(stake(false, 3, 4, 0, 2), spend(3, 1));
}

#[test]
fn an_automa_that_trails_with_allies() {
    assert_eq!(stake(false, 3, 2, 1, 0), spend(2, 0));
    assert_eq!(stake(false, 3, 4, 1, 0), spend(2, 1));
    assert_eq!(stake(false, 3, 2, 1, 2), spend(0, 0));
    assert_eq!(stake(false, 3, 9, 1, 2), spend(3, 2));
    assert_eq!(stake(false, 3, 1, 5, 2), spend(1, 0));
}

/// Holds the elections with these five cubes already drawn for the first.
fn vote(position: Position, cubes: [u32; 3]) -> Play {
    let drawn = |board: &mut Board| {
        Role::CLASSES.into_iter().zip(cubes).for_each(|(it, n)| board.politics.drawn[it] = n);
    };
    position.edit(drawn).run(Phase::Elections, [Task::NextElection])
}

fn bids(play: &Play) -> [u32; 3] {
    let bids = play.facts.iter().find_map(|fact| match fact {
        Fact::ElectionHeld { bids, .. } => Some(Role::CLASSES.map(|class| bids[class])),
        _ => None,
    });
    bids.unwrap()
}

#[test]
fn against_a_bill_it_needs_one_more_than_a_tie() {
    let position = || Position::new(2).influence(Working, 0).influence(Capitalist, 5);
    let against = vote(position().bill(Working, "2A").simple_automa(Capitalist, &[]), [3, 1, 1]);
    assert_eq!(bids(&against), [0, 0, 3]);

    let mut backing =
        vote(position().bill(Capitalist, "3B").simple_automa(Capitalist, &[]), [3, 1, 1]);
    assert_eq!(bids(backing.declare(&[(Working, Against)])), [0, 0, 2]);
}

#[test]
fn it_spends_one_per_symbol_whatever_was_bid_and_puts_the_cards_under_its_pile() {
    for bid in [0, 3] {
        let position =
            Position::new(2).influence(Working, 3).influence(Capitalist, 9).bill(Working, "2A");
        let mut play = vote(position.simple_automa(Capitalist, &[5, 2, 7, 9]), [2, 1, 2]);
        assert_eq!(bids(play.bid(&[(Working, bid)])), [bid, 0, 1 + 2]);
        let pile = &play.game.secrets.automa_piles.0[Capitalist].pile;
        assert_eq!([0, 1, 2, 29].map(|place| pile[place].number), [7, 2, 5, 9]);
    }
}

#[test]
fn with_just_enough_it_stakes_everything_on_one_card() {
    let with = |card| {
        let position = Position::new(2).influence(Capitalist, 3).bill(Working, "2A");
        bids(vote(position.simple_automa(Capitalist, &[card]), [3, 1, 1]).bid(&[(Working, 0)]))[2]
    };
    assert_eq!([with(1), with(2)], [3, 0]);
}

#[test]
fn automas_on_one_side_share_the_cost_and_the_richer_pays_the_odd_token() {
    let with = |middle, capitalist| {
        let position = Position::new(3).influence(Working, 0).bill(Working, "2A");
        let position = position.influence(Middle, middle).influence(Capitalist, capitalist);
        bids(&vote(position.simple_automa(Middle, &[]).advanced_automa(Capitalist, &[]), [4, 1, 0]))
    };
    assert_eq!([with(3, 3), with(1, 6)], [[0, 2, 2], [0, 1, 3]]);

    let position = Position::new(3).influence(Working, 1).bill(Working, "2A").influence(Middle, 4);
    let position = position
        .influence(Capitalist, 5)
        .simple_automa(Middle, &[1])
        .simple_automa(Capitalist, &[2]);
    // The card comes from either pile, and only the Middle Class's shows a symbol.
    let outcome = |seed| bids(vote(position.clone().seed(seed), [4, 1, 0]).bid(&[(Working, 0)]));
    assert_eq!(BTreeSet::from_iter((0..12).map(outcome)), [[0, 2, 2], [0, 2, 3]].into());
}

#[test]
fn book_example_what_a_trailing_side_needs() {
    let spent = |proposer, section| {
        let position = Position::new(2).influence(Working, 0).influence(Capitalist, 3);
        let mut play =
            vote(position.bill(proposer, section).simple_automa(Capitalist, &[]), [3, 0, 2]);
        if proposer == Capitalist {
            play.declare(&[(Working, Against)]);
        }
        bids(&play)[2]
    };

    assert_eq!([spent(Working, "2A"), spent(Capitalist, "3B")], [2, 1]);
}

#[test]
fn it_spends_everything_on_the_last_bill_of_the_game_alone() {
    let position = |round| {
        Position::new(2)
            .round(round)
            .influence(Working, 0)
            .influence(Capitalist, 7)
            .bill(Working, "1B")
    };
    let spent =
        |position: Position| bids(&vote(position.simple_automa(Capitalist, &[]), [0, 0, 5]))[2];
    assert_eq!(spent(position(5)), 7);
    assert_eq!(spent(position(4)), 0);
    assert_eq!(spent(position(5).bill(Working, "4A")), 0);
}
