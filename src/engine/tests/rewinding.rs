//! What can be taken back, and going back to a checkpoint.

use super::harness::*;

const PRESSURE: Answer = Answer::Action(Action::PoliticalPressure);

/// An election in which the Capitalist Class has bid and the Working Class has not.
fn half_bid() -> Play {
    let mut play = Position::new(2).influence(Working, 2).turn(Working);
    play.act(Action::ProposeBill).answers([bill("7A"), Answer::Vote { end_turn: true }]);
    play.declare(&[(Capitalist, Against)]).bid(&[(Capitalist, 1)]);
    play
}

#[test]
fn a_turn_stays_a_draft_until_it_ends() {
    let mut play = Position::new(2).hand(Working, &["migration"]).turn(Working);

    let answers = [PRESSURE, Answer::Card(card(Working, "migration")), Answer::EndTurn];
    let outcomes = answers.map(|answer| play.choose(Working, answer));

    let flags = outcomes.map(|outcome| (outcome.publish, outcome.revealed));
    assert_eq!(flags, [(false, false), (false, false), (true, false)]);
}

#[test]
fn a_draw_ends_the_draft_and_counts_as_a_reveal() {
    let mut play = Position::new(2).hand(Working, &["fake-news"]).turn(Working);

    let outcome =
        play.act(Action::PlayCard).choose(Working, Answer::Card(card(Working, "fake-news")));

    assert!(outcome.publish && outcome.revealed);
}

#[test]
fn going_back_restores_everything_but_the_ids() {
    let mut play = Position::new(2).turn(Working);
    let checkpoint = play.game.clone();
    let latest = play.answer(PRESSURE).decision().id;

    play.game.rewind_to(checkpoint.clone(), None);

    assert!(play.board() == checkpoint.board() && play.game.secrets == checkpoint.secrets);
    assert!(play.decision().id > latest);
    assert_eq!(play.game.choose(checkpoint.decisions()[0].id, PRESSURE), Err(Refusal::NotOpen));
}

#[test]
fn going_back_past_a_reveal_reshuffles_the_decks_and_leaves_the_hands() {
    let mut game = Position::new(4).turn(Working).game;
    let before = game.clone();

    game.rewind_to(before.clone(), Some(99));

    for role in Role::ALL {
        assert_eq!(game.view(Some(role)).hand(), before.view(Some(role)).hand());
        assert_ne!(game.secrets.actions[role].pile, before.secrets.actions[role].pile);
    }
    assert_ne!(game.secrets.events.pile, before.secrets.events.pile);
    assert!(game.secrets.chance != before.secrets.chance);
}

#[test]
fn going_back_past_a_reveal_asks_for_every_bid_again() {
    let (mut kept, mut cleared) = (half_bid(), half_bid());

    kept.game.rewind_to(half_bid().game, None);
    cleared.game.rewind_to(half_bid().game, Some(99));

    let bidding = |play: &Play| (play.asked().len(), play.game.view(Some(Capitalist)).bid());
    assert_eq!([bidding(&kept), bidding(&cleared)], [(1, Some(1)), (2, None)]);
}
