//! Previews of an answer, and the forecast of the round's end.

use super::harness::*;

fn preview(play: &Play, answer: Answer) -> Option<Preview> {
    let Decision { id, role, .. } = *play.decision();
    play.game.view(Some(role)).preview(id, answer)
}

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
fn a_preview_shows_the_price_of_an_answer_on_offer_to_the_viewer_alone() {
    let mut play = Position::new(4).turn(Working);
    play.act(Action::Buy).answer(Answer::Resource(Health));
    let answer = buy(3, Seller::State);

    let shown = preview(&play, answer).unwrap();

    assert_eq!(Role::ALL.map(|role| balance(&shown.facts, role)), [-15, 0, 0, 15]);
    assert!(!shown.publish && !shown.revealed);
    assert_eq!(preview(&play, buy(4, Seller::State)), None);
    assert_eq!(play.game.view(Some(State)).preview(play.decision().id, answer), None);
}

#[test]
fn a_preview_warns_of_a_draw_and_stops_short_of_it() {
    let fake_news = card(Working, "fake-news");
    let mut play = Position::new(2).hand(Working, &["fake-news"]).turn(Working);
    play.act(Action::PlayCard);

    let shown = preview(&play, Answer::Card(fake_news));

    let facts = vec![Fact::CardPlayed(fake_news)];
    assert_eq!(shown, Some(Preview { facts, publish: true, revealed: true }));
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
