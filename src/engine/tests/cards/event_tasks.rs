//! The base Events in which the State spends, buys, proposes or builds.

use super::events::{LEGITIMACY, TOKEN, favouring, stocked};
use super::*;

#[test]
fn developing_countries_and_neighbors_at_war_score_1_for_each_of_up_to_six_spent() {
    let events = [("developing-countries-in-need", Education), ("neighbors-at-war", Health)];
    for (id, resource) in events {
        let mut play = stocked().storage(State, resource, 7).answering(id);
        play.assert_offers((1..=6).map(Answer::Amount));

        play.amount(5).assert_changes(&[(State, &format!("-5 stored {resource:?}, +5 VP"))]);
        assert!(!stocked().storage(State, resource, 0).can_answer(id));
    }
}

#[test]
fn fear_of_deflation_scores_2_for_each_15_spent() {
    for (sum, changes) in [("15V", "-15V, +2 VP"), ("30V", "-30V, +4 VP"), ("45V", "-45V, +6 VP")] {
        stocked().answering("fear-of-deflation").opt_for(sum).assert_changes(&[(State, changes)]);
    }
    assert!(!stocked().money(State, 14).can_answer("fear-of-deflation"));
}

/// Each Event in which the State buys, in a position with five Public Companies and full sellers.
fn procurements() -> [(&'static str, Resource, Position); 3] {
    let events = [
        ("pandemic", Health),
        ("low-university-ratings", Education),
        ("outdated-public-sector-infrastructure", Luxury),
    ];
    events.map(|(id, resource)| {
        let position = stocked().vacant("regional-tv-station").vacant("regional-tv-station#2");
        let position = position.storage(Middle, resource, 6).storage(Capitalist, resource, 6);
        (id, resource, position.storage(State, resource, 0).price(Middle, resource, 5))
    })
}

#[test]
fn the_buying_events_take_one_per_public_company_and_count_threes_seller_by_seller() {
    for (id, resource, position) in procurements() {
        for (middle, capitalist) in [(3, 2), (2, 3)] {
            let mut play = position.answering(id);

            play.answer(buy(middle, Seller::Middle));
            assert!(!play.offers(buy(capitalist + 1, Seller::Capitalist)));
            play.answer(buy(capitalist, Seller::Capitalist));

            play.assert_changes(&[
                (State, &format!("-{}V, +5 stored {resource:?}", 5 * middle + 8 * capitalist)),
                (Middle, &format!("+{}V, -{middle} stored {resource:?}", 5 * middle)),
                (Capitalist, &format!("+{}V, -{capitalist} stored {resource:?}", 8 * capitalist)),
                (if middle == 3 { Middle } else { Capitalist }, LEGITIMACY),
            ]);
        }
    }
}

#[test]
fn the_buying_events_are_capped_by_the_states_room() {
    for (id, resource, position) in procurements() {
        let limit = if resource == Luxury { 6 } else { 12 };

        let play = position.clone().storage(State, resource, limit - 1).answering(id);

        play.assert_offers([buy(1, Seller::Middle), buy(1, Seller::Capitalist)]);
        assert!(!position.storage(State, resource, limit).can_answer(id));
    }
}

#[test]
fn civil_unrest_lets_a_class_name_a_bill_that_is_the_states() {
    let classes = [Working, Capitalist];
    for class in classes {
        let mut play = favouring(&stocked(), "civil-unrest", &classes, class);
        assert!(!play.offers(Answer::Skip));

        play.answer_as(class, bill("3B")).answer_as(State, Answer::Skip);

        play.assert_changes(&[(class, "+2 Legitimacy")]);
        assert_eq!(play.board().politics.bills, [Bill { stance: stance("3B"), proposer: State }]);
    }
}

#[test]
fn civil_unrest_rewards_the_state_however_its_immediate_vote_goes() {
    let outcomes = [(For, "+3 VP", "+1 VP, -5 cubes"), (Against, "", "-5 cubes")];
    for (others, state, middle) in outcomes {
        let mut play = stocked().bag([0, 5, 0]).answering("civil-unrest");

        play.name(Working).answer(bill("3B")).vote_now(others);

        let fixed = [(State, "-1 Influence"), (Working, "+2 Legitimacy")];
        play.assert_changes(&[fixed[0], fixed[1], (State, state), (Middle, middle)]);
    }
}

#[test]
fn civil_unrest_needs_a_free_marker_of_the_states_own() {
    let out_of_markers = |role| stocked().bill(role, "1B").bill(role, "2A").bill(role, "3B");

    assert!(!out_of_markers(State).can_answer("civil-unrest"));
    assert!(out_of_markers(Working).answering("civil-unrest").offers(Answer::Role(Working)));
}

const INFANT_INDUSTRY: &str = "infant-industry-requires-help";

#[test]
fn infant_industry_builds_for_the_capitalist_class_which_then_runs_the_company() {
    let position = stocked().market(Middle, &[]);
    let position = position.market(Capitalist, &["hotel", "stadium", "publishing-house"]);
    let mut play = position.answering(INFANT_INDUSTRY);
    play.assert_offers(["hotel", "stadium"].map(pick));

    play.answer_as(State, pick("hotel"))
        .answer_as(Capitalist, wage("hotel", L3))
        .answer_as(Capitalist, staff("hotel", Middle));

    play.assert_changes(&[(State, "-15V"), (Capitalist, TOKEN)]);
    assert_eq!(play.company("hotel").owner, Capitalist);
}

#[test]
fn infant_industry_builds_for_the_middle_class_only_with_unemployed_workers() {
    let name = "electronics-store";
    let position = stocked().market(Capitalist, &[]).market(Middle, &[name, "game-store"]);
    assert!(!position.can_answer(INFANT_INDUSTRY));

    let position = position.unemployed(Middle, &[Skill::Luxury]);
    let mut play = position.unemployed(Working, &[Skill::Luxury]).answering(INFANT_INDUSTRY);
    play.answer_as(Middle, wage(name, L2)).answer_as(Middle, staff(name, Working));

    play.assert_changes(&[(State, "-20V"), (Middle, TOKEN)]);
    assert!(play.company(name).is_fully_operational());
}
