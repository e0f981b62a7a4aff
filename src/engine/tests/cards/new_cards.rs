//! The 20 Action cards of Crisis & Control.

use super::*;
use crate::engine::phases::Task;

const MOMENTUM: &str = "momentum-for-change";
const PROTECT: &str = "protect-the-status-quo";
const CHANGE: &str = "change-of-government-agenda";
const SCANDAL: &str = "reveal-political-scandal";

fn table(players: usize) -> Position {
    Position::with_modules(players, Modules { new_action_cards: true, ..Modules::default() })
}

fn protected(position: Position, role: Role) -> Position {
    position.edit(|board| board.politics.protected.push((Policy::Immigration, role)))
}

/// Each role with one of its opponents.
fn rivals() -> [(Role, Role); 4] {
    [(Working, Middle), (Middle, Capitalist), (Capitalist, State), (State, Working)]
}

#[test]
fn momentum_for_change_gains_influence_per_own_marker_and_then_proposes_without_a_vote() {
    for (role, rival) in rivals() {
        let position = protected(table(4), role).bill(role, "1B").bill(rival, "2A");
        let mut play = position.playing(role, MOMENTUM);
        assert!(!play.offers(Answer::Skip));

        play.answer(bill("3B")).assert_changes(&[(role, "+2 Influence")]);
        assert_eq!(play.bills_waiting(), "1B 2A 3B");
    }
}

#[test]
fn momentum_for_change_does_whichever_half_it_can() {
    for role in Role::ALL {
        table(4).playing(role, MOMENTUM).answer(bill("3B")).assert_changes(&[]);

        let all_out = table(4).bill(role, "1B").bill(role, "2A").bill(role, "3B");
        all_out.playing(role, MOMENTUM).assert_changes(&[(role, "+3 Influence")]);
    }
}

#[test]
fn protect_the_status_quo_ties_up_a_marker_to_close_a_policy_and_gains_1_influence() {
    for role in Role::ALL {
        let mut play = table(4).playing(role, PROTECT);

        play.answer(Answer::Policy(Policy::Taxation)).assert_changes(&[(role, "+1 Influence")]);
        assert_eq!(play.board().politics.markers_free(role), 2);

        play.answer(Answer::EndTurn).act(Action::ProposeBill);
        let closed = Reason::PolicyClosed(Policy::Taxation, Closure::Protected);
        assert_eq!(play.barred(bill("3B")), Some(closed));

        let all_out = table(4).bill(role, "1B").bill(role, "2A").bill(role, "3B");
        assert_eq!(all_out.obstacle(role, PROTECT), Some(Reason::NoBillMarker));
    }
}

#[test]
fn protect_the_status_quo_binds_its_own_player_and_bills_from_cards() {
    let obstacle = protected(table(4), Working).obstacle(Working, "immigration-reform");

    assert_eq!(obstacle, Some(Reason::PolicyClosed(Policy::Immigration, Closure::Protected)));
}

#[test]
fn protect_the_status_quo_leaves_a_bill_that_is_already_there() {
    let mut play = table(4).bill(Middle, "3B").playing(Working, PROTECT);

    play.answer(Answer::Policy(Policy::Taxation));

    assert_eq!(play.bills_waiting(), "3B");
}

#[test]
fn a_protecting_marker_causes_no_election_and_comes_back_when_the_round_ends() {
    let position = protected(table(4), Working);
    position.clone().phase(Phase::Elections).assert_changes(&[]);

    let mut play = position.run(Phase::Scoring, [Task::NextRound]);

    assert_eq!(play.play_on().board().politics.markers_free(Working), 3);
}

#[test]
fn the_imf_moves_a_protected_policy_and_neither_discards_nor_pays_for_the_marker() {
    let position = protected(table(4), Working).policies("7A").loans(State, 1).money(State, 0);
    let mut play = position.run(Phase::Production, [Task::CheckImf]);

    play.decline_all();

    assert_eq!((play.policies().as_str(), play.influence(Working)), ("1C 2C 3A 4B 5C 6B 7B", 1));
    assert_eq!(play.board().politics.closure(Policy::Immigration), Some(Closure::Protected));
}

#[test]
fn change_of_government_agenda_cancels_a_rivals_bill_and_lets_both_propose_another() {
    for (role, rival) in rivals() {
        let position = table(4).bill(role, "1B").bill(rival, "2A").bill(rival, "3B");
        let mut play = protected(position, State).playing(role, CHANGE);
        play.assert_offers(["2A", "3B"].map(bill));

        play.answer(bill("2A"));
        assert!(!play.offers(bill("2A")));
        play.clone().answer_as(role, Answer::Skip).answer_as(rival, bill("2C"));
        play.answer_as(role, bill("4A")).skip();
        assert!(!play.offers(bill("2A")));
        play.answer_as(rival, Answer::Skip).assert_changes(&[]);

        assert_eq!(play.bills_waiting(), "1B 3B 4A");
    }
}

#[test]
fn change_of_government_agenda_settles_each_proposers_own_vote_in_turn() {
    let mut play = table(4).bag([10, 0, 0]).bill(Middle, "2A").playing(Working, CHANGE);

    play.answer_as(Working, bill("3B")).vote_now(For);
    play.answer_as(Middle, bill("7A")).vote_now(For);

    play.assert_changes(&[
        (Working, "-1 Influence, +4 VP, -10 cubes"),
        (Middle, "-1 Influence, +3 VP"),
    ]);
}

#[test]
fn change_of_government_agenda_needs_a_rivals_bill_among_at_most_three() {
    for (role, rival) in rivals() {
        let own = protected(table(4), rival).bill(role, "1B").bill(role, "2A");
        assert_eq!(own.obstacle(role, CHANGE), Some(Reason::NoBillToCancel));

        let four = own.bill(rival, "3B").bill(rival, "4A");
        assert_eq!(four.obstacle(role, CHANGE), Some(Reason::Needs(Condition::BillsAtMost(3))));
    }
}

#[test]
fn reveal_political_scandal_takes_two_influence_or_the_one_a_rival_has() {
    for (role, rival) in rivals() {
        for (held, taken) in [(3, 2), (1, 1)] {
            let mut play = table(4).influence(rival, held).playing(role, SCANDAL);

            play.name(rival).assert_changes(&[
                (role, &format!("+{taken} Influence")),
                (rival, &format!("-{taken} Influence")),
            ]);
        }
    }
}

#[test]
fn reveal_political_scandal_cannot_pick_media_influence_or_an_empty_hand() {
    let play = table(4).influence(State, 0).playing(Working, SCANDAL);
    play.assert_offers([Middle, Capitalist].map(Answer::Role));

    assert!(table(2).influence(Capitalist, 0).obstacle(Working, SCANDAL).is_some());
}

const CASES: &str = "rising-covid-19-cases";

#[test]
fn rising_covid_19_cases_takes_half_the_population_in_health_and_it_is_no_purchase() {
    let mut play = table(4).workers(Working, 15).playing(Working, CASES);
    play.assert_offers([1, 2, 3].map(Answer::Amount).into_iter().chain([Answer::Skip]));

    play.amount(3).skip();

    play.assert_changes(&[(Working, "+3 Health, +1 Legitimacy"), (State, "-3 stored Health")]);
}

#[test]
fn rising_covid_19_cases_then_buys_from_all_three_sellers() {
    let position = table(4).money(Working, 40).storage(Capitalist, Health, 1);
    let mut play = position.playing(Working, CASES);

    play.amount(2).answer(buy(3, Seller::State));
    play.answers([buy(1, Seller::Middle), buy(1, Seller::Capitalist)]);

    play.assert_changes(&[
        (Working, "-31V, +7 Health, +1 Legitimacy"),
        (Middle, "+8V, -1 stored Health"),
        (Capitalist, "+8V, -1 stored Health"),
        (State, "+15V, -5 stored Health, +1 VP"),
    ]);
}

#[test]
fn rising_covid_19_cases_must_obtain_some_health() {
    assert!(!table(4).playing(Working, CASES).skip().offers(Answer::Skip));
    assert!(!table(4).money(Working, 0).playing(Working, CASES).offers(Answer::Skip));
    assert!(table(2).storage(State, Health, 0).obstacle(Working, CASES).is_some());
}

#[test]
fn covid_19_stimulus_package_pays_4_per_company_and_2_per_outside_worker() {
    let cases = [
        (table(4).vacant("doctors-office"), "+18V, +1 Legitimacy", "-18V"),
        (
            table(4).vacant("pharmacy").vacant("pr-agency").staffed("clinic", Middle),
            "+30V, +2 Legitimacy",
            "-30V",
        ),
        (table(4).vacant("shopping-mall"), "+14V", "-14V"),
    ];
    for (position, middle, state) in cases {
        let play = position.playing(Middle, "covid-19-stimulus-package");

        play.assert_changes(&[(Middle, middle), (State, state)]);
    }
}

#[test]
fn covid_19_vaccine_funding_pays_15_per_operational_healthcare_company() {
    let name = "covid-19-vaccine-r-and-d-funding";
    assert_eq!(table(4).obstacle(Capitalist, name), Some(Reason::NoEffect));

    let two = table(4).staffed("hospital", Working).on_strike("hospital");
    let play = two.staffed("medical-village", Middle).playing(Capitalist, name);

    play.assert_changes(&[(Capitalist, "+30V, +2 Legitimacy"), (State, "-30V")]);
}

const VACCINATION: &str = "covid-19-vaccination-program";

#[test]
fn covid_19_vaccination_program_imports_health_at_5_and_provides_one_per_population() {
    let position = table(4).policies("6A").workers(Middle, 18);
    let mut play = position.playing(State, VACCINATION);
    play.assert_offers((1..=6).map(Answer::Amount).chain([Answer::Skip]));

    play.clone().amount(4).name(Middle).assert_changes(&[
        (State, "-20V, -2 stored Health"),
        (Middle, "+6 Health waiting, +2 Legitimacy"),
    ]);
    play.skip().name(Working).answer(buy(3, Seller::State)).assert_changes(&[
        (State, "-3 stored Health"),
        (Working, "+3 Health waiting, +1 Legitimacy"),
    ]);
}

#[test]
fn covid_19_vaccination_program_must_import_enough_to_provide_in_full() {
    let position = table(4).storage(State, Health, 0).storage(Middle, Health, 0);

    let play = position.clone().money(State, 24).playing(State, VACCINATION);

    play.assert_offers([3, 4].map(Answer::Amount));
    assert_eq!(position.money(State, 14).obstacle(State, VACCINATION), Some(Reason::CannotFinish));
}
