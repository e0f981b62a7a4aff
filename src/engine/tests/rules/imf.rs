//! Check IMF, and the intervention.

use super::*;

fn check(position: Position) -> Play {
    position.run(Phase::Production, [Task::CheckImf])
}

fn bankrupt(players: usize) -> Position {
    Position::new(players).loans(State, 3).money(State, 0)
}

fn intervened(play: &Play) -> bool {
    play.facts.iter().any(|fact| matches!(fact, Fact::ImfIntervened { .. }))
}

#[test]
fn one_loan_brings_the_imf_under_1c_and_two_under_1a_or_1b() {
    let comes =
        |section, loans| intervened(&check(bankrupt(3).policies(section).loans(State, loans)));

    assert_eq!([0, 1].map(|loans| comes("1C", loans)), [false, true]);
    assert_eq!([1, 2].map(|loans| comes("1B", loans)), [false, true]);
    assert_eq!([1, 2].map(|loans| comes("1A", loans)), [false, true]);
}

#[test]
fn the_state_repays_just_enough_loans_at_fifty_five_to_keep_the_imf_away() {
    let after = |treasury| {
        let play = check(bankrupt(4).policies("1B").money(State, treasury));
        (intervened(&play), play.loans(State), play.money(State))
    };

    assert_eq!([500, 110, 109].map(after), [(false, 1, 390), (false, 1, 0), (true, 3, 109)]);
}

#[test]
fn the_imf_is_checked_before_taxes_and_at_no_other_time() {
    let mut production = bankrupt(2)
        .loans(State, 1)
        .money(State, 94)
        .goods(Working, Food, 3)
        .phase(Phase::Production);
    let mut preparation = bankrupt(4).phase(Phase::Preparation);

    assert!(intervened(production.play_out()));
    assert!(!intervened(preparation.play_out()));
}

#[test]
fn bills_are_discarded_for_influence_and_no_election_follows() {
    let position = bankrupt(4).bill(Working, "2A").bill(Working, "4A").bill(State, "3B");
    let position = position.edit(|it| it.politics.protected.push((Policy::Immigration, Middle)));

    let mut play = position.run(Phase::Production, [Task::CheckImf, Task::Begin(Phase::Elections)]);
    play.play_out();

    assert_eq!(Role::ALL.map(|role| play.influence(role)), [3, 1, 1, 2]);
    assert_eq!(Role::ALL.map(|role| play.board().politics.markers_free(role)), [3, 2, 3, 3]);
    assert_eq!((play.bag(), play.scores()), ([8; 3], [0; 4]));
}

#[test]
fn policies_are_reset_and_every_wage_falls_to_the_lowest_with_no_say() {
    let mut play = check(bankrupt(4).policies("2A 3C 4A 5A 6C 7A").committed("college"));

    assert_eq!(play.policies(), "1C 2C 3A 4B 5C 6B 7B");
    assert_eq!(play.board().rates().tax_multiplier(), 5);
    assert!(play.board().companies.iter().all(|company| company.wage == L1));
    assert_eq!(play.asked(), [(Middle, Question::Prices { after_policy: true })]);
    assert_eq!(play.skip().skip().asked(), []);
}

#[test]
fn the_middle_and_then_the_capitalist_class_may_reset_all_their_prices() {
    let mut play = check(bankrupt(3));

    play.answer_as(Middle, price(Food, 9)).done();
    play.answer_as(Capitalist, price(Education, 10))
        .answers([price(Luxury, 5), price(Health, 5)])
        .done();

    let prices = |class| Resource::STORED.map(|it| play.board()[class].prices[it].0);
    assert_eq!([prices(Middle), prices(Capitalist)], [[9, 8, 8, 8], [12, 5, 5, 10]]);
}

#[test]
fn the_state_picks_what_closes_and_the_refunds_go_toward_its_loans() {
    let mut play =
        check(bankrupt(4).policies("1B").opened(SECOND_ROW).loans(State, 2).money(State, 50));

    assert_eq!(play.asked(), [(State, Question::ClosePublic { left: 3 })]);
    play.answers(["university-hospital", "technical-university", "regional-tv-station"].map(pick));
    play.play_out();

    assert_eq!((play.loans(State), play.money(State)), (0, 50 + 30 + 30 + 20 - 110));
}

#[test]
fn a_treasury_that_falls_short_is_emptied_and_the_loans_are_cancelled() {
    let mut play = check(bankrupt(2).money(State, 73));

    play.play_out();

    assert_eq!((play.loans(State), play.money(State)), (0, 0));
}

#[test]
fn legitimacy_is_halved_rounding_up_and_tokens_add_nothing() {
    let position = bankrupt(4).legitimacy([7, 4, 1]).edit(|it| it[Middle].legitimacy_tokens = 2);

    assert_eq!(check(position).play_out().legitimacy(), [4, 2, 1]);
}

#[test]
fn income_tax_keeps_the_old_labor_market_but_takes_the_new_taxation_and_skips_closed_companies() {
    let position = bankrupt(3)
        .policies("1B")
        .opened(SECOND_ROW)
        .policies("2A 3C 4A 5A")
        .staffed("public-hospital", Middle);
    let mut play = position.phase(Phase::Production);

    let taxes = play.play_out().facts.iter().filter_map(|fact| match *fact {
        Fact::Taxed { role: role @ (Working | Middle), tax } => Some((role, tax.amount.0)),
        _ => None,
    });

    assert_eq!(Vec::from_iter(taxes), [(Middle, 7 * 2), (Middle, 5 * 2), (Working, 7 * 3)]);
}

#[test]
fn the_imf_may_intervene_more_than_once() {
    // The Treasury that one intervention empties gets no taxes before the next Wages are due.
    let steps = [Task::CheckImf, Task::Produce(State), Task::CheckImf];

    let mut play = bankrupt(2).run(Phase::Production, steps);

    let facts = play.play_out().facts.iter();
    assert_eq!(facts.filter(|fact| matches!(fact, Fact::ImfIntervened { .. })).count(), 2);
}
