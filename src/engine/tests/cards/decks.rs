//! What the decks hold, and the rules that apply to every Action card.

use itertools::Itertools;

use super::*;

#[test]
fn each_role_has_40_action_cards_and_5_more_in_the_expansion() {
    let expanded = Modules { new_action_cards: true, ..Modules::default() };
    for role in Role::ALL {
        assert_eq!(ActionCard::deck(role, Modules::default()).count(), 40, "{role:?}");
        assert_eq!(ActionCard::deck(role, expanded).count(), 45, "{role:?}");
    }
}

#[test]
fn the_two_event_decks_have_25_cards_each_and_none_in_common() {
    let alternative = Modules { alternative_events: true, ..Modules::default() };
    assert_eq!(Event::deck(Modules::default()).count(), 25);
    assert_eq!(Event::deck(alternative).count(), 25);
    let both = Event::deck(Modules::default()).chain(Event::deck(alternative));
    assert!(both.map(|event| &event.face().id).all_unique());
}

#[test]
fn there_are_10_crisis_cards_and_5_hidden_agendas_for_each_role() {
    assert_eq!(Crisis::all().count(), 10);
    assert_eq!(Role::ALL.map(|role| HiddenAgenda::of(role).count()), [5; 4]);
}

#[test]
fn only_three_events_are_barred_from_round_1() {
    let barred = Event::all().filter(|it| it.not_in_round_1).map(|it| it.face().id.as_str());
    let expected = ["pandemic", "low-university-ratings", "outdated-public-sector-infrastructure"];
    itertools::assert_equal(barred, expected);
}

/// Every card that asks for a Policy, under the one section that rules it out.
const RULED_OUT: [(&str, &str); 10] = [
    (
        "1C",
        "working/boost-domestic-tourism middle/employment-subsidy middle/export-subsidy
         middle/small-business-grant capitalist/business-grants capitalist/industrialization
         state/business-grants state/foreign-students state/medical-tourism state/nationalization",
    ),
    ("1A", "state/privatization"),
    (
        "2A",
        "working/general-strike working/labor-market-deregulation working/signing-bonus
         working/supplemental-income-program middle/labor-market-deregulation
         middle/supplemental-income-program capitalist/competitive-wages
         state/supplemental-income-program",
    ),
    ("4A", "working/healthcare-benefits middle/healthcare-benefits"),
    (
        "4C",
        "working/unemployment-benefits middle/unemployment-initiative-program
         capitalist/unemployment-initiative-program state/healthcare-program
         state/unemployment-initiative-program",
    ),
    ("5A", "working/state-scholarship middle/state-scholarship"),
    ("5C", "state/literacy-program"),
    ("6A", "capitalist/foreign-partner"),
    ("6C", "middle/import-subsidy capitalist/trade-protectionism-lobby"),
    (
        "7A",
        "working/specialization middle/specialization middle/land-of-opportunity
         capitalist/foreign-recruitment",
    ),
];

#[test]
fn a_card_is_ruled_out_by_the_section_it_does_not_list_and_by_no_other() {
    let start = Position::new(4);
    for (policy, section) in Policy::ALL.into_iter().cartesian_product(Section::ALL) {
        let in_force = policy.at(section);
        let view = start.clone().policies(&in_force.to_string()).turn(Working).game.view(None);
        let ruled_out = ActionCard::all().filter(|&card| {
            matches!(view.playable(card), Err(Reason::NeedsSection { policy: it, .. }) if it == policy)
        });
        let expected = RULED_OUT.iter().filter(|(it, _)| stance(it) == in_force);
        itertools::assert_equal(
            ruled_out.map(|card| card.face().id.as_str()).sorted(),
            expected.flat_map(|(_, ids)| ids.split_whitespace()).sorted(),
        );
    }
}

#[test]
fn a_card_that_pays_for_a_basic_action_has_no_requirement_effect_or_legitimacy() {
    let mut play = Position::new(4).hand(Working, &["boost-domestic-tourism"]).turn(Working);

    play.act(Action::PoliticalPressure);

    play.assert_changes(&[(Working, "+3 cubes")]);
    assert_eq!(play.game.view(Some(Working)).hand(), []);
}
