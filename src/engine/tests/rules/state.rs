//! The State as a player: Influence, Legitimacy and its Basic Actions.

use super::*;

fn extra_tax(tracks: [u32; 3]) -> Play {
    let mut play = Position::new(4).legitimacy(tracks).turn(State);
    play.act(Action::ExtraTax);
    play
}

#[test]
fn public_companies_make_media_influence_and_not_personal() {
    let play = Position::new(4).staffed("national-public-broadcasting", Working).produce();

    assert_eq!((play.storage(State, Influence), play.influence(State)), (4 + 4, 1));
}

#[test]
fn a_meeting_hands_a_class_two_personal_influence_for_one_legitimacy() {
    let mut play = Position::new(4).influence(State, 2).turn(State);

    play.act(Action::MeetMps).assert_offers(Role::CLASSES.map(Answer::Role));
    play.answer(Answer::Role(Capitalist));

    assert_eq!(Role::ALL.map(|role| play.influence(role)), [1, 1, 3, 0]);
    assert_eq!((play.legitimacy(), play.storage(State, Influence)), ([2, 2, 3], 4));
}

#[test]
fn media_influence_does_not_pay_for_a_meeting() {
    let why = Position::new(4).turn(State).why_not(Action::MeetMps);

    assert!(matches!(why, Some(Reason::NeedsResource { needed: 2, has: 1, .. })));
}

#[test]
fn legitimacy_stops_at_ten_and_at_one() {
    let position = Position::new(4).legitimacy([10, 1, 1]).influence(State, 2);
    let mut raised = position.clone().turn(State);

    raised.act(Action::MeetMps).answer(Answer::Role(Working));
    let lowered = position.events(&["drought"]).run(Phase::Scoring, [Task::PenalizeEvents]);

    assert_eq!([raised.legitimacy(), lowered.legitimacy()], [[10, 1, 1], [9, 1, 1]]);
}

#[test]
fn a_legitimacy_token_raises_its_track_at_once_and_there_are_six_for_each_class() {
    let after = |held| {
        let position = Position::new(4).edit(|board| board[Middle].legitimacy_tokens = held);
        let mut play = position.hand(State, &["allowances-and-subsidies"]).turn(State);
        play.play_card("allowances-and-subsidies").answer(Answer::Role(Middle));
        (play.board()[Middle].legitimacy_tokens, play.legitimacy())
    };

    assert_eq!([0, 6].map(after), [(1, [2, 3, 2]), (6, [2, 2, 2])]);
}

#[test]
fn extra_tax_takes_ten_from_each_class_and_lowers_the_two_lowest_tracks() {
    let play = extra_tax([5, 2, 4]);

    assert_eq!((play.gains(), play.legitimacy()), ([-10, -10, -10, 30], [5, 1, 3]));
    assert_eq!(extra_tax([3, 3, 4]).legitimacy(), [2, 2, 4]);
}

#[test]
fn the_state_settles_ties_for_the_lowest_tracks() {
    let mut play = extra_tax([4, 2, 4]);
    play.assert_offers([Working, Capitalist].map(Answer::Role));
    assert_eq!(play.answer(Answer::Role(Capitalist)).legitimacy(), [4, 1, 3]);

    let mut play = extra_tax([3, 3, 3]);
    play.answer(Answer::Role(Middle)).assert_offers([Working, Capitalist].map(Answer::Role));
    assert_eq!(play.answer(Answer::Role(Working)).legitimacy(), [2, 2, 3]);
}

#[test]
fn extra_tax_is_barred_by_any_track_at_one() {
    let play = Position::new(4).legitimacy([5, 5, 1]).turn(State);

    assert_eq!(play.why_not(Action::ExtraTax), Some(Reason::NoLegitimacyToLose));
}

#[test]
fn a_campaign_turns_up_to_three_media_influence_personal_for_free() {
    let mut play = Position::new(4).turn(State);

    play.act(Action::Campaign).assert_offers((0..=3).map(Answer::Amount));
    play.amount(3);

    assert_eq!((play.storage(State, Influence), play.influence(State)), (1, 4));
    assert_eq!(play.gains(), [0; 4]);
}

#[test]
fn a_campaign_is_legal_without_media_influence() {
    let mut play = Position::new(4).storage(State, Influence, 0).turn(State);

    assert!(play.act(Action::Campaign).offers(Answer::EndTurn));
}

#[test]
fn a_policy_moved_without_an_election_takes_effect_and_scores_nothing() {
    let position = Position::new(4).bill(Working, "1B").bill(Working, "3B").bill(Middle, "7A");
    let mut play = position.hand(State, &["emergency-state"]).turn(State);

    play.play_card("emergency-state").answer(bill("2A"));

    assert_eq!((play.company("clinic").wage, play.scores()), (L3, [0; 4]));
}
