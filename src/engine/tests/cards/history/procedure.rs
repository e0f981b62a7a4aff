//! How the cards are drawn and triggered, and what they share.

use itertools::Itertools;

use super::*;

const INDIA: &str = "india-gains-independence";
const YELLOW_VESTS: &str = "first-phase-of-yellow-vest-protests";

#[test]
fn there_are_five_star_cards_and_nine_for_each_round() {
    let periods = HistoricalEvent::all().counts_by(|card| card.period);
    assert_eq!([0, 1, 2, 3, 4, 5].map(|it| periods[&it]), [5, 9, 9, 9, 9, 9]);
    let triggers = [
        Trigger::Setup,
        Trigger::Revealed,
        Trigger::ActionsEnd,
        Trigger::FreeAction,
        Trigger::BasicAction,
    ];
    let with = |trigger| HistoricalEvent::all().filter(|card| card.trigger == trigger).count();
    assert_eq!(triggers.map(with), [5, 13, 5, 21, 6]);
    assert!(
        HistoricalEvent::all().flat_map(|it| &it.face().lines).all(|line| line.who.is_sorted())
    );
}

#[test]
fn a_game_shows_one_card_of_each_period_in_order() {
    let mut setup = Setup::default();
    setup.modules.historical_events = true;
    Role::CLASSES
        .into_iter()
        .for_each(|it| setup.seats[it] = Some(SeatKind::Automa(AutomaMode::Simple)));
    let facts = Game::new(setup, 1).unwrap().1.facts;
    let shown = facts.iter().filter_map(|fact| match fact {
        Fact::HistoricalEventRevealed(card) => Some(card.period),
        _ => None,
    });
    itertools::assert_equal(shown, 0..=5);
}

#[test]
fn only_a_role_shown_can_trigger_a_card_and_only_once() {
    let play = four().in_the_time_of(INDIA).turn(Middle);
    assert!(
        !play.offers(Answer::Action(Action::TriggerFree))
            && play.why_not(Action::TriggerFree).is_none()
    );
    let mut play = four().triggering(Working, YELLOW_VESTS);
    play.act(Action::PoliticalPressure).answer(Answer::EndTurn);
    assert!(
        !play.offers(Answer::Action(Action::TriggerFree))
            && play.why_not(Action::TriggerFree).is_none()
    );
}

#[test]
fn a_trigger_is_the_turns_free_action_or_its_main_action_and_a_card() {
    let position = four().goods(Working, Luxury, 9).unemployed(Working, &[Unskilled; 7]);
    let position = position.policies("1B 3B 4A 5B");
    let offered = |play: &Play| {
        [Action::UseLuxury, Action::PoliticalPressure].map(|it| play.offers(Answer::Action(it)))
    };
    let hand = |play: &Play| play.game.view(Some(Working)).hand().len();
    let free = position.triggering(Working, INDIA);
    assert_eq!((offered(&free), hand(&free)), ([false, true], 7));
    let basic = position.triggering(Working, "era-of-keynesianism");
    assert_eq!((offered(&basic), hand(&basic)), ([true, false], 6));
}

#[test]
fn a_trigger_says_what_it_lacks() {
    let id = "russian-revolution";
    let why_not = |position: Position| {
        position.in_the_time_of(id).turn(Working).why_not(Action::TriggerBasic)
    };
    assert_eq!(why_not(four()), Some(Reason::NotReady(historical(id))));
    let short = Reason::NeedsResource {
        store: Store::Goods(Working),
        resource: Influence,
        needed: 2,
        has: 1,
    };
    assert_eq!(why_not(four().with_one_union()), Some(short));
}

#[test]
fn a_card_whose_requirement_fails_at_its_moment_does_nothing() {
    let play = four().revealing("great-depression", Working);
    play.assert_changes(&[]);
    assert_eq!(
        (play.board().history.status, play.board().policies),
        (CardStatus::Missed, Policies::AT_SETUP)
    );
}

#[test]
fn a_policy_that_moves_loses_its_bill_and_its_lock_and_one_that_stays_keeps_them() {
    let position = four().policies("1B 3B").unemployed(Working, &[Unskilled; 7]);
    let position = position.bill(Working, "3A").bill(Capitalist, "5B").bill(State, "7A");
    let position =
        position.edit(|it| it.politics.locks = vec![Policy::LaborMarket, Policy::Health]);
    let mut play = position.triggering(Working, "era-of-keynesianism");
    play.decline_all().assert_changes(&[(Capitalist, "+1 Influence")]);
    assert_eq!(play.bills_waiting(), "3A 7A");
    assert_eq!(play.board().politics.locks, [Policy::LaborMarket]);
}

#[test]
fn a_card_and_its_modifiers_leave_with_the_round() {
    let drought = four().revealing("indian-drought", Working).board().clone();
    let play = four()
        .edit(|board| *board = Board { turn: None, ..drought })
        .run(Phase::Scoring, [Task::NextRound]);
    assert_eq!((play.board().history.card, play.board().modifiers.len()), (None, 0));
}

#[test]
fn this_rounds_modifiers_do_not_bear_on_what_a_bill_would_do_next_round() {
    let view = four().revealing("indian-drought", Working).game.view(None);
    let harvest = |passing| {
        let facts = view.compare(&[stance("3B")], passing).with.facts;
        facts.into_iter().find_map(|fact| match fact {
            Fact::Produced { company: it, units, .. } if it == company("supermarket") => {
                Some(units)
            }
            _ => None,
        })
    };
    assert_eq!([Passing::AtOnce, Passing::InElections].map(harvest), [Some(3), Some(4)]);
}

#[test]
fn a_card_at_the_end_of_the_action_phase_comes_before_bonds_fall_due() {
    let bond = Bond { lender: Working, lent: Money(30), owed: Money(40) };
    let position =
        four().money(State, 10).policies("4A 5A").edit(|it| it.expansion.bonds.push(bond));
    position
        .ending_actions("chinese-economic-reform")
        .assert_changes(&[(State, "-10V"), (Working, "+40V")]);
}
