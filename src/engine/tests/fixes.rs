//! Corrections that a table agrees on.

use super::harness::*;

fn fixed(players: usize, fixes: &[Fix]) -> Play {
    let mut play = Position::new(players).unemployed(Working, &[Unskilled; 2]).turn(Working);
    for &fix in fixes {
        let outcome = play.game.fix(fix).unwrap();
        assert!(outcome.publish && outcome.facts.contains(&Fact::Fixed(fix)));
    }
    play
}

fn why_not(players: usize, fix: Fix) -> Reason {
    match fixed(players, &[]).game.fix(fix) {
        Err(Refusal::Barred(reason)) => reason,
        other => panic!("{fix:?} gave {other:?}"),
    }
}

#[test]
fn each_kind_of_correction_moves_just_what_it_names() {
    let play = fixed(
        4,
        &[
            Fix::Money { purse: Purse::Of(Working), by: -30 },
            Fix::Money { purse: Purse::Capital, by: 25 },
            Fix::Resource { store: Store::Storage(Capitalist), resource: Food, by: 7 },
            Fix::Resource { store: Store::Goods(State), resource: Influence, by: -1 },
            Fix::Vp { role: Middle, by: -4 },
            Fix::Cubes { class: Capitalist, by: 17 },
            Fix::Legitimacy { class: Middle, by: 8 },
            Fix::Workers { class: Working, skill: Unskilled, by: -1 },
            Fix::Workers { class: Working, skill: Skill::Media, by: 1 },
        ],
    );

    assert_eq!((play.gains(), play.capital()), ([-30, 0, 25, 0], 25));
    assert_eq!((play.storage(Capitalist, Food), play.influence(State)), (8, 0));
    assert_eq!(
        (play.scores(), play.bag(), play.legitimacy()),
        ([0, -4, 0, 0], [8, 8, 25], [2, 10, 2])
    );
    assert_eq!(play.unemployed(Working), [Unskilled, Skill::Media]);
}

#[test]
fn a_correction_beyond_the_games_limits_says_what_would_fit() {
    let range = |lowest, highest| Reason::OutOfRange { lowest, highest };
    let store = Store::Storage(Capitalist);

    assert_eq!(why_not(4, Fix::Money { purse: Purse::Of(Working), by: -31 }), range(-30, 1000));
    assert_eq!(why_not(4, Fix::Resource { store, resource: Food, by: 8 }), range(-1, 7));
    assert_eq!(why_not(4, Fix::Cubes { class: Working, by: 18 }), range(-8, 17));
    assert_eq!(why_not(4, Fix::Legitimacy { class: Working, by: -2 }), range(-1, 8));
    assert_eq!(
        why_not(4, Fix::Workers { class: Working, skill: Unskilled, by: -3 }),
        range(-2, 17)
    );
}

#[test]
fn a_correction_needs_a_role_in_the_game_and_something_to_change() {
    assert_eq!(why_not(2, Fix::Vp { role: Middle, by: 1 }), Reason::NotInGame(Middle));
    assert_eq!(why_not(3, Fix::Legitimacy { class: Working, by: 1 }), Reason::NotInGame(State));
    assert_eq!(why_not(2, Fix::Vp { role: Working, by: 0 }), Reason::NoEffect);
    assert_eq!(why_not(2, Fix::Policy(stance("2B"))), Reason::NoEffect);
}

#[test]
fn the_turns_question_is_asked_anew_with_the_answers_that_now_apply() {
    let mut play = Position::new(2).turn(Working);
    let stale = play.decision().id;

    play.game.fix(Fix::Resource { store: Store::Goods(Working), resource: Luxury, by: 3 }).unwrap();

    let use_luxury = Answer::Action(Action::UseLuxury);
    assert!(play.offers(use_luxury));
    assert_eq!(play.game.choose(stale, use_luxury), Err(Refusal::NotOpen));
}

#[test]
fn a_corrected_policy_drops_its_bill_and_has_its_effects_before_the_turn_goes_on() {
    let mut play = Position::new(2).bill(Capitalist, "4C").turn(Working);

    play.game.fix(Fix::Policy(stance("4A"))).unwrap();

    assert_eq!(play.asked(), [(Capitalist, Question::Prices { after_policy: true })]);
    assert_eq!((play.board().politics.bills.len(), play.scores()), (0, [0; 4]));
    assert_eq!(play.skip().asked(), [(Working, Question::Turn)]);
}

#[test]
fn nothing_is_corrected_in_the_middle_of_an_action() {
    let mut play = Position::new(2).turn(Working);

    play.act(Action::ProposeBill);

    assert_eq!(play.game.fix(Fix::Vp { role: Working, by: 1 }), Err(Refusal::NotOpen));
}
