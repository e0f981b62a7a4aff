//! Other players' cards, and the modules of the expansion.

use super::*;
use crate::engine::cards::Effect;
use crate::engine::expansion::benefits::event_answered;
use crate::engine::phases::{Moment, Task};
use crate::engine::step::Step;

fn with_events() -> Position {
    Position::with_modules(4, Modules { alternative_events: true, ..Modules::default() })
}

fn holding(position: Position, class: Role, id: &str) -> Position {
    position.edit(|board| board.expansion.kept.push((class, event(id)))).simple_automa(class, &[])
}

fn as_production_opens(position: Position) -> Play {
    position.run(Phase::Production, [Task::Reach(Moment::ProductionOpens)])
}

#[test]
fn it_scores_only_the_best_hidden_agenda_that_it_ever_met_and_only_at_the_end() {
    let agendas = || HiddenAgenda::of(Working);
    let (least, best) =
        (agendas().min_by_key(|it| it.vp).unwrap(), agendas().max_by_key(|it| it.vp).unwrap());
    let modules = Modules { hidden_agendas: true, ..Modules::default() };
    let position = Position::with_modules(2, modules).simple_automa(Working, &[]);

    let rich = position.clone().influence(Working, 20).at_rest();
    assert_eq!((rich.board.automas.completed.len(), rich.board.scores.total(Working)), (1, Vp(0)));

    let position = position.edit(|board| board.automas.completed = vec![best, least]);
    let play = position.run(Phase::GameEnd, [Task::Reach(Moment::GameEnds)]);
    assert_eq!(
        (play.vp(Working), &play.board().expansion.revealed_agendas),
        (best.vp.0, &vec![best])
    );
}

#[test]
fn it_lends_the_most_it_can_on_a_symbol_and_else_nothing() {
    let lent = |money, card| {
        let position = Position::new(2).loans(State, 2).money(State, 0).money(Capitalist, money);
        let position =
            position.edit(|it| it.expansion.crisis = Crisis::find("new-government-bond-program"));
        let play =
            position.simple_automa(Capitalist, &[card]).run(Phase::Production, [Task::CheckImf]);
        play.facts.iter().find_map(|fact| match fact {
            Fact::BondOffered { class: Capitalist, amount } => Some(amount.0),
            _ => None,
        })
    };
    assert_eq!([lent(50, 1), lent(49, 1), lent(50, 2)], [50, 30, 0].map(Some));
}

#[test]
fn in_a_crisis_the_unskilled_leave_first() {
    let position = Position::new(2)
        .loans(State, 1)
        .money(State, 0)
        .unemployed(Working, &[Media, Unskilled, Unskilled]);
    let position =
        position.edit(|it| it.expansion.crisis = Crisis::find("moderate-imf-intervention"));
    let position = position.simple_automa(Working, &[]).simple_automa(Capitalist, &[]);
    assert_eq!(position.run(Phase::Production, [Task::CheckImf]).unemployed(Working), [Media]);
}

#[test]
fn it_keeps_an_alternative_event_until_the_last_round() {
    let given = |round| {
        let mut game = with_events().round(round).simple_automa(Middle, &[]).at_rest();
        event_answered(&mut game, event("gerrymandering"), Middle);
        let play = Play::start(game);
        (play.board().expansion.kept.len(), play.vp(Middle))
    };
    assert_eq!([given(4), given(5)], [(1, 0), (0, 1)]);
}

#[test]
fn it_uses_every_benefit_for_the_most() {
    let position =
        holding(with_events().storage(Capitalist, Health, 5), Capitalist, "rising-flu-infections");
    let play =
        as_production_opens(holding(position, Capitalist, "demand-for-subsidies-by-dairy-farmers"));
    assert_eq!((play.gains(), play.storage(Capitalist, Health)), ([0, 0, 20 + 10, -20], 3));
}

#[test]
fn it_counts_on_the_subsidy_for_a_new_company() {
    let position =
        with_events().money(Capitalist, 15).market(Capitalist, &["automated-grain-farm"]);
    let position = holding(position, Capitalist, "demand-for-startup-support");
    assert_eq!(position.automa_does(Capitalist, AiAction::BuildCompany).gains(), [0, 0, -15, -10]);
}

#[test]
fn it_staffs_a_company_with_the_economic_stimulus() {
    let position = |class| {
        holding(
            with_events().unemployed(Working, &[Healthcare, Unskilled]),
            class,
            "demand-for-economic-stimulus",
        )
    };
    assert_eq!(
        as_production_opens(position(Capitalist)).crew("clinic", Working),
        [Healthcare, Unskilled]
    );
    assert_eq!(
        as_production_opens(position(Middle)).crew("convenience-store", Working),
        [Unskilled]
    );
}

#[test]
fn it_moves_the_wage_that_changes_most_and_only_in_its_own_favour() {
    let wages = |position, class| {
        let play = as_production_opens(holding(position, class, "demand-for-state-intervention"));
        ["supermarket", "college", "clinic"].map(|it| play.company(it).wage)
    };
    assert_eq!(wages(with_events(), Working), [L2, L3, L2]);
    assert_eq!(wages(with_events(), Capitalist), [L2, L1, L2]);
    assert_eq!(wages(with_events().policies("2A"), Working), [L3; 3]);
}

#[test]
fn it_presses_the_state_only_to_back_a_bill_that_it_wants_and_the_state_does_not() {
    let presses = |proposer, section| {
        let position = holding(
            with_events().policies("1B").bill(proposer, section),
            Working,
            "public-pressure",
        );
        position.run(Phase::Elections, [Task::NextElection]).board().expansion.kept.is_empty()
    };
    assert!(presses(Working, "2A"));
    assert!(presses(Middle, "6C"));
    assert!(!presses(Working, "1A"));
    assert!(!presses(Working, "5B"));
    assert!(!presses(Capitalist, "2C"));
}

#[test]
fn it_names_the_bill_for_the_state_to_propose() {
    let scope = crate::engine::cards::Scope::from(State).picking(Capitalist);
    let named = |position: Position| {
        let position = position.advanced_automa(Capitalist, &[]);
        position
            .run(Phase::Action, [Step::Effect(scope, Effect::ProposeTheirBill)])
            .board()
            .politics
            .bills
            .clone()
    };
    assert_eq!(named(Position::new(4)), [Bill { stance: stance("3B"), proposer: State }]);
    assert_eq!(named(Position::new(4).policies("2C 3C 4C 6A 7C")).len(), 1);
}

#[test]
fn a_company_that_it_is_made_to_buy_drops_to_the_minimum_wage() {
    let position = Position::new(4)
        .policies("1B")
        .wage("university-hospital", L3)
        .hand(State, &["privatization"]);
    let mut play = position.simple_automa(Capitalist, &[]).turn(State);
    play.play_card("privatization").answer(pick("university-hospital"));
    let company = play.company("university-hospital");
    assert_eq!((company.owner, company.wage), (Capitalist, L2));
}
