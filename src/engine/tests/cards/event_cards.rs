//! The State's Action cards that look at, place or repeat Events.

use super::*;

const PRIORITY: &str = "a-matter-of-high-priority";
const PEEKS: [&str; 2] = [PRIORITY, "shift-focus"];

const DEFLATION: &str = "fear-of-deflation";
const PORT: &str = "strike-at-the-port";
const WAR: &str = "neighbors-at-war";
const DROUGHT: &str = "drought";

/// These Events on the board, with Neighbors at War and then Drought on top of the deck.
fn showing(ids: &[&str]) -> Position {
    Position::new(4).next_events(&[WAR, DROUGHT]).events(ids)
}

fn peeked(play: &Play) -> Vec<Event> {
    play.game.view(Some(State)).peeked_events().to_vec()
}

/// What the next round's Preparation turns up.
fn next_events(play: &Play) -> Vec<Event> {
    let mut game = play.game.scratch();
    game.board.events.clear();
    game.board.round += 1;
    crate::engine::events::reveal_for_round(&mut game);
    game.board.events
}

#[test]
fn a_matter_of_high_priority_must_fill_a_free_space_and_then_answer_an_event() {
    let mut play = showing(&[DEFLATION]).playing(State, PRIORITY);
    play.assert_offers([WAR, DROUGHT].map(take));

    play.answer(take(WAR));
    assert!(!play.offers(Answer::Skip));
    play.answer(take(WAR)).amount(2);

    play.assert_changes(&[(State, "-2 stored Health, +2 VP")]);
    assert_eq!(play.board().events, [event(DEFLATION)]);
}

#[test]
fn faq_a_matter_of_high_priority_may_answer_any_event_on_the_board() {
    let mut play = showing(&[DEFLATION]).playing(State, PRIORITY);

    play.answers([take(WAR), take(DEFLATION)]).opt_for("15V");

    play.assert_changes(&[(State, "-15V, +2 VP")]);
    assert_eq!(play.board().events, [event(WAR)]);
}

#[test]
fn faq_a_matter_of_high_priority_puts_what_it_does_not_place_back_on_top() {
    let mut one_placed = showing(&[DEFLATION]).playing(State, PRIORITY);
    one_placed.answer(take(WAR));
    assert_eq!(next_events(&one_placed)[0], event(DROUGHT));

    let board_full = showing(&[DEFLATION, PORT]).playing(State, PRIORITY);
    board_full.assert_offers([DEFLATION, PORT].map(take));
    assert_eq!(next_events(&board_full), [WAR, DROUGHT].map(event));
}

#[test]
fn faq_a_peek_in_round_1_shuffles_a_later_event_back_and_draws_another() {
    let position = Position::new(4).next_events(&[WAR, "pandemic"]).events(&[DEFLATION, PORT]);
    for name in PEEKS {
        let play = position.playing(State, name);
        let seen = peeked(&play);
        assert_eq!((seen.len(), seen[0], seen[1].not_in_round_1), (2, event(WAR), false));
        assert!(play.game.secrets.events.pile.contains(&event("pandemic")));

        let later = position.clone().round(2).playing(State, name);
        assert_eq!(peeked(&later), [WAR, "pandemic"].map(event));
    }
}

#[test]
fn a_peek_is_seen_by_the_state_alone() {
    for name in PEEKS {
        let [one, other] = [[WAR, DROUGHT], ["earthquake", "civil-unrest"]].map(|top| {
            let play = Position::new(4).next_events(&top).events(&[DEFLATION]).playing(State, name);
            assert_eq!(peeked(&play), top.map(event));
            play
        });

        assert_eq!(one.facts, other.facts);
        for viewer in [None, Some(Working), Some(Middle), Some(Capitalist)] {
            assert_eq!(one.game.view(viewer), other.game.view(viewer));
            assert_eq!(one.game.view(viewer).peeked_events(), []);
        }
    }
}

#[test]
fn a_peek_cannot_be_taken_back_and_stays_in_view_after_the_turn() {
    for name in PEEKS {
        let mut play = showing(&[DEFLATION, PORT]).hand(State, &[name]).turn(State);
        play.act(Action::PlayCard);

        let outcome = play.choose(State, Answer::Card(card(State, name)));
        assert!(outcome.revealed && outcome.publish);

        if name != PRIORITY {
            play.skip();
        }
        play.answer(take(DEFLATION)).opt_for("15V").answer(Answer::EndTurn);
        assert_eq!(peeked(&play), [WAR, DROUGHT].map(event));
    }
}

#[test]
fn a_matter_of_high_priority_skips_the_event_action_when_no_task_can_be_done() {
    let position = showing(&[DEFLATION, PORT]).money(State, 0).storage(State, Influence, 0);

    position.playing(State, PRIORITY).assert_changes(&[]);
}

#[test]
fn shift_focus_swaps_an_event_out_without_reward_or_penalty_and_then_answers_one() {
    let swap = |id| Answer::SwapEvent { incoming: event(id), outgoing: event(DEFLATION) };
    let mut play = showing(&[DEFLATION]).playing(State, "shift-focus");
    play.assert_offers([swap(WAR), swap(DROUGHT), Answer::Skip]);

    play.answer(swap(WAR)).amount(1).assert_changes(&[(State, "-1 stored Health, +1 VP")]);

    assert_eq!(play.board().events, []);
    assert_eq!(play.board().expansion.records.events_answered, 1);
}

#[test]
fn faq_shift_focus_puts_what_it_does_not_place_back_on_top() {
    let mut play = showing(&[DEFLATION]).playing(State, "shift-focus");

    play.skip().opt_for("15V");

    assert_eq!(next_events(&play), [WAR, DROUGHT].map(event));
}

#[test]
fn shift_focus_and_immediate_response_need_an_event_on_the_board() {
    let none = Reason::Needs(Condition::EventOnBoard);

    assert_eq!(showing(&[]).obstacle(State, "shift-focus"), Some(none));
    assert_eq!(showing(&[]).obstacle(State, "immediate-response"), Some(Reason::NoEvent));
}

#[test]
fn immediate_response_answers_one_event_twice_with_fresh_choices() {
    let mut play = showing(&[PORT]).playing(State, "immediate-response");

    play.name(Working);
    assert_eq!(play.board().events, [event(PORT)]);
    play.name(Capitalist);

    let gain = "+2 Influence waiting, +1 Legitimacy, +1 token";
    play.assert_changes(&[(State, "-4 Media Influence"), (Working, gain), (Capitalist, gain)]);
    assert_eq!(play.board().events, []);
}

#[test]
fn faq_immediate_response_adds_its_two_lots_together_and_pushes_out_an_older_one() {
    let position = showing(&[PORT]).edit(|board| board[Working].benefits.money = Money(20));
    let mut play = position.playing(State, "immediate-response");

    play.name(Working).name(Working).assert_changes(&[
        (State, "-4 Media Influence"),
        (Working, "-20V waiting, +4 Influence waiting, +2 Legitimacy, +2 tokens"),
    ]);

    play.answer(Answer::EndTurn).act(Action::ReceiveBenefits);
    assert_eq!((play.influence(Working), play.vp(State)), (1 + 4, 1));
}

#[test]
fn immediate_response_must_leave_enough_for_the_second_time() {
    let name = "immediate-response";
    let short = showing(&[PORT]).storage(State, Influence, 3);
    assert_eq!(short.obstacle(State, name), Some(Reason::NoEvent));

    let mut play = showing(&[WAR]).playing(State, name);
    play.assert_offers((1..=5).map(Answer::Amount));
    play.amount(5).assert_changes(&[(State, "-6 stored Health, +6 VP")]);
}
