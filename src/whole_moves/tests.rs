use super::{Aim, WholeMove, left_as_it_is, whole_moves};
use crate::engine::tests::harness::*;
use crate::script::{Run, Terms};

fn start(play: &Play) -> Run {
    Run::start(&play.game, play.decision().role)
}

#[track_caller]
fn aimed_at(play: &Play, aim: Aim) -> WholeMove {
    whole_moves(&start(play)).into_iter().find(|it| it.aim == aim).unwrap()
}

fn terms(whole: &WholeMove) -> (i32, i32) {
    let terms = Terms::of(whole.facts(), whole.run.role());
    (terms.money.0, terms.vp.0)
}

#[test]
fn healthcare_is_bought_and_used_in_one_move_that_leaves_only_the_discard() {
    let play = Position::new(2).policies("4B").money(Working, 30).turn(Working);

    let whole = aimed_at(&play, Aim::Prosper(Health));

    // 3 at 5V each; 1 VP for the first step of Prosperity and 2 for Healthcare.
    assert_eq!(terms(&whole), (-15, 3));
    assert_eq!(whole.run.decision().unwrap().question, Question::Discard);
}

#[test]
fn the_cheapest_three_luxury_are_two_from_the_capitalist_class_and_one_from_abroad() {
    // The Capitalist Class has 2 at 8V, and imports cost 6V with a tariff of 3V.
    let mut play = Position::new(2).policies("6B").money(Working, 30).turn(Working);
    play.act(Action::Buy).answer(Answer::Resource(Luxury));

    let whole = aimed_at(&play, Aim::Buy(Luxury));

    assert_eq!(terms(&whole), (-25, 0));
    assert!(whole.run.script.choices().any(|it| it == buy(2, Seller::Capitalist)));
}

#[test]
fn what_cannot_be_paid_for_is_not_offered() {
    let play = Position::new(2).policies("4B").money(Working, 14).turn(Working);

    assert!(whole_moves(&start(&play)).iter().all(|it| !matches!(it.aim, Aim::Prosper(_))));
}

#[test]
fn done_is_taken_for_granted_only_once_something_is_done() {
    let mut play = Position::new(4).turn(Working);
    play.act(Action::Strike);
    assert!(left_as_it_is(&start(&play)).is_none());

    let struck = start(&play).then(pick("college")).unwrap();

    assert_eq!(left_as_it_is(&struck).unwrap().decision().unwrap().question, Question::Discard);
}

#[test]
fn a_free_action_before_the_discard_leads_where_it_would_after_it() {
    let play = Position::new(2).policies("4B").money(Working, 30).turn(Working);
    let bought = aimed_at(&play, Aim::Prosper(Health)).run.script;
    let mut run = start(&play);
    run.answer(bought.choices().filter(|&it| it != Answer::Action(Action::UseHealthcare))).unwrap();
    let (discard, use_it) =
        (run.decision().unwrap().answers[0], Answer::Action(Action::UseHealthcare));

    let [before, after] = [[use_it, discard], [discard, use_it]]
        .map(|[first, second]| run.then(first).unwrap().then(second).unwrap().game);

    assert_eq!(before.board(), after.board());
    assert_eq!(before.decisions()[0].answers, [Answer::EndTurn]);
}

#[test]
fn after_a_first_lot_the_rest_comes_from_the_cheapest_seller_and_is_used() {
    // 1 at the Capitalist Class's 8V leaves 2 to come from abroad at 9V.
    let mut play = Position::new(2).policies("6B").money(Working, 40).turn(Working);
    play.act(Action::Buy).answer(Answer::Resource(Luxury)).answer(buy(1, Seller::Capitalist));

    assert_eq!(terms(&aimed_at(&play, Aim::Prosper(Luxury))), (-18, 1));
}

#[test]
fn one_resource_can_be_exported_and_the_others_kept() {
    let position = Position::new(2).export("export-01").storage(Capitalist, Food, 2);
    let mut play = position.storage(Capitalist, Luxury, 12).turn(Capitalist);
    play.act(Action::Export);

    let sold = aimed_at(&play, Aim::Export(Food)).run.then(Answer::Done).unwrap();

    let stock = sold.game.board()[Capitalist].storage;
    assert_eq!((stock[Food], stock[Luxury]), (0, 12));
}

#[test]
fn every_strike_is_answered_in_one_move() {
    let mut play = Position::new(4).turn(Working);
    play.act(Action::Strike).answer(pick("college")).answer(pick("supermarket"));
    let board = play.game.board().clone();
    let mut play =
        Position::new(4).edit(|it| it.companies.clone_from(&board.companies)).turn(Capitalist);
    play.act(Action::AdjustWages);

    let raised = aimed_at(&play, Aim::AnswerStrikes).run.game;

    let raised = raised.board().companies.iter().filter(|it| it.wage == WageLevel::L3);
    assert_eq!(Vec::from_iter(raised.map(|it| it.strike)), [true; 2]);
}
