//! The forecast of the round's end.

use super::harness::*;

/// What a role would be paid, less what it would pay.
fn balance(facts: &[Fact], role: Role) -> i32 {
    let change = |fact: &Fact| match *fact {
        Fact::Paid { from, to, amount, .. } => {
            amount.0
                * (i32::from(to.holder() == Some(role)) - i32::from(from.holder() == Some(role)))
        }
        _ => 0,
    };
    facts.iter().map(change).sum()
}

#[test]
fn the_forecast_runs_production_and_scoring_with_the_cheapest_food_and_no_election() {
    let play = Position::new(4).bill(Working, "2A").turn(Middle);

    let facts = play.game.view(Some(Working)).forecast();

    let expected = [70 - 36 - 12, 50 - 18, -60 + 36 - 39, -60 + 69];
    assert_eq!(Role::ALL.map(|role| balance(&facts, role)), expected);
    assert!(facts.contains(&Fact::WealthCounted { capital: Money(57), level: 3, climbed: 3 }));
    assert!(!facts.iter().any(|fact| matches!(fact, Fact::ElectionOpened { .. })));
}

#[test]
fn a_class_buying_its_food_is_shown_the_taxes_still_to_come() {
    let play = Position::new(2).bill(Working, "2A").phase(Phase::Production);

    let facts = play.game.view(Some(Working)).forecast();

    // The Wages are in already. Three Food cost 12 each, and Income Tax is 4 per Population.
    assert_eq!(balance(&facts, Working), -36 - 12);
    assert!(facts.iter().any(|fact| matches!(fact, Fact::WealthCounted { .. })));
    assert!(!facts.iter().any(|fact| matches!(fact, Fact::ElectionOpened { .. })));
}

#[test]
fn the_forecast_foresees_lost_output_forced_loans_and_the_imf() {
    let play =
        Position::new(2).money(State, 39).storage(Capitalist, Food, 8).zone(Food, 7).turn(Working);

    let facts = play.game.view(None).forecast();

    assert!(facts.contains(&Fact::Lost {
        role: Capitalist,
        resource: Food,
        units: 3,
        no_room: true
    }));
    assert!(facts.contains(&Fact::Borrowed { role: State, loans: 1, cause: Cause::Wage }));
    assert!(facts.contains(&Fact::ImfIntervened { loans: 1, treasury: Money(49) }));
}
