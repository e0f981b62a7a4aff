use std::collections::HashSet;

use itertools::Itertools;
use jiff::Timestamp;

use super::asking::{self, Frame};
use super::entries::{Entries, Entry};
use super::purpose::Purpose;
use super::sheets::hand_button;
use super::{Extras, Focus, Picked, Picker, panel};
use crate::engine::tests::harness::*;
use crate::present::controls::{Control, Key, TurnControl};
use crate::present::parts::Row;
use crate::present::screens::NumberedTable;
use crate::script::{Run, Script};
use crate::table::tests::{people_at, play_out};
use crate::table::{GameId, Table, local_user};

/// The keys of all moves on a panel and behind its links, each view of which must be one message.
fn reachable(table: NumberedTable, role: Role) -> Vec<Key> {
    let (mut found, mut seen, mut open) = (Vec::new(), HashSet::new(), vec![Focus::default()]);
    while let Some(focus) = open.pop() {
        if !seen.insert(format!("{focus:?}")) {
            continue;
        }
        let pages = panel(table, Some(role), Extras { focus, ..Extras::default() }).pages();
        let [page] = &pages[..] else { panic!("a panel overflows: {pages:?}") };
        for row in &page.rows {
            match row {
                Row::Select(menu) => {
                    assert!(menu.choices.len() > 1, "a menu of one option: {menu:?}");
                    let moves = menu.choices.iter().filter(|_| menu.id.starts_with("move:"));
                    found.extend(moves.map(|choice| choice.value.parse::<Key>().unwrap()));
                }
                Row::Buttons(buttons) => {
                    for (_, press) in buttons.iter().filter_map(|it| Control::parse(&it.id)) {
                        match press {
                            Control::Turn(TurnControl::Move(_, key)) => found.extend(key),
                            Control::Turn(TurnControl::Page(_, part, page)) => {
                                open.push(Focus { part, page })
                            }
                            _ => {}
                        }
                    }
                }
            }
        }
    }
    found
}

fn script(picker: &Picker, keys: &[Key]) -> Script {
    let Picked::Script(script) = picker.picked(keys) else { panic!("no move has this key") };
    script
}

/// Whether some script stops right after `given`, or else every way on from there has its own.
fn covers(scripts: &[Vec<Answer>], run: &Run, given: &[Answer]) -> bool {
    let goes_on = |next: &Decision| {
        // The Free Actions that could follow a discard are on offer before it.
        let is_discard = matches!(given.last(), Some(Answer::Card(_)));
        let mut answers = next.answers.iter().filter(|&&it| !is_discard || it == Answer::EndTurn);
        answers.all(|&it| covers(scripts, &run.then(it).unwrap(), &[given, &[it]].concat()))
    };
    scripts.iter().any(|it| it == given)
        || (scripts.iter().any(|it| it.starts_with(given)) && run.decision().is_some_and(goes_on))
}

/// Every play from the open decision can be made through its panel.
#[track_caller]
fn assert_all_can_be_tapped(table: &Table, role: Role) {
    let (game, decision) = (table.game_of(role).unwrap(), table.decision_of(role).unwrap());
    let picker = Picker::new(&game.view(Some(role))).unwrap();
    let keys = reachable(NumberedTable { id: GameId(1), table }, role);
    let scripts = keys.iter().map(|&key| script(&picker, &[key])).collect_vec();
    // The terms on show, worked out from a view, are those of the real game.
    assert!(scripts.iter().all(|it| it.run(game, role).is_ok()), "{:?}", decision.question);
    let scripts = scripts.iter().map(|it| it.choices().collect_vec()).collect_vec();
    for &answer in &decision.answers {
        let run = Run::start(game, role).then(answer).unwrap();
        let can_be_ticked =
            decision.several.is_some() && scripts.contains(&vec![answer, Answer::Done]);
        assert!(
            can_be_ticked || covers(&scripts, &run, &[answer]),
            "{answer:?} at {:?}",
            decision.question
        );
        assert_eq!(script(&picker, &[Key::of(&answer)]).steps()[0].answer, answer);
    }
}

#[test]
fn every_answer_of_a_game_can_be_tapped_and_still_has_its_released_control() {
    let modules = Modules {
        crisis_response: true,
        alternative_events: true,
        hidden_agendas: true,
        new_action_cards: true,
        historical_events: true,
    };
    let mut table = people_at(Setup { modules, ..Setup::for_players(4) }, 5);
    play_out(&mut table, 5, |table, role| assert_all_can_be_tapped(table, role));
}

/// The buttons' labels, each with what is said about it.
fn captions(play: &Play) -> Vec<String> {
    entries(play)
        .all
        .iter()
        .map(|it| it.caption.note().unwrap_or_else(|| it.caption.on_button()))
        .collect()
}

#[track_caller]
fn assert_offers(play: &Play, words: &str) {
    let captions = captions(play);
    assert!(captions.iter().any(|it| it.contains(words)), "{captions:#?}");
}

#[test]
fn a_whole_move_has_its_price_and_result_on_the_button() {
    assert_offers(
        &Position::new(2).policies("4B").money(Working, 30).turn(Working),
        "Buy 3 Health, use: -15V, +3 VP",
    );
}

#[test]
fn a_build_that_nobody_can_staff_says_so() {
    let position = Position::new(2).unemployed(Working, &[]);
    assert_offers(position.turn(Capitalist).act(Action::BuildCompany), "nobody can staff it");
}

#[test]
fn a_build_that_takes_the_worker_from_another_company_says_so() {
    let position = Position::new(4).unemployed(Middle, &[]).market(Middle, &["pharmacy"]);
    assert_offers(position.turn(Middle).act(Action::BuildCompany), "stops your Doctor's Office");
}

#[test]
fn a_card_that_buys_from_the_state_lists_no_other_seller() {
    let mut play =
        Position::new(2).policies("4B").hand(Working, &["healthcare-benefits"]).turn(Working);
    play.act(Action::PlayCard).answer(Answer::Card(card(Working, "healthcare-benefits")));
    assert_offers(&play, "State");
    assert!(!captions(&play).iter().any(|it| it.contains("Capitalist")));
}

#[test]
fn a_price_once_changed_is_not_offered_again() {
    let mut play = Position::new(2).turn(Capitalist);
    assert_offers(play.act(Action::AdjustPrices), "Food 15V");
    play.answer(Answer::Price { resource: Food, price: Money(9) });
    assert!(!captions(&play).iter().any(|it| it.contains("Food")));
}

#[test]
fn a_historical_event_is_offered_by_name_with_what_it_does_at_this_table() {
    let play = Position::new(2).in_the_time_of("india-gains-independence").turn(Working);
    assert_offers(
        &play,
        "**India Gains Independence**: Free Action. Working: Add 4 cubes to the bag. \
         Capitalist: Add 1 cube to the bag.",
    );
}

fn entries(play: &Play) -> Entries {
    Entries::of(&play.game.view(Some(play.decision().role))).unwrap()
}

#[test]
fn an_export_can_come_from_storage_although_the_zone_has_the_goods() {
    let position = Position::new(2).export("export-01").storage(Capitalist, Food, 2).zone(Food, 2);
    let mut play = position.turn(Capitalist);
    play.act(Action::Export);

    let left_in_zone = entries(&play).all.into_iter().map(|it| {
        it.script.run(&play.game, Capitalist).unwrap().game.board().free_trade_zone[Food]
    });
    assert_eq!(left_in_zone.unique().sorted().collect_vec(), [0, 1, 2]);
    assert_offers(&play, "1 from the Zone, 1 from Storage");
}

#[test]
fn each_class_can_be_hired_in_the_same_tap_as_the_wage() {
    let position = Position::new(4).policies("2B").market(Capitalist, &["radio-station"]);
    let crew = [Skill::Unskilled; 2];
    let mut play = position.unemployed(Working, &crew).unemployed(Middle, &crew).turn(Capitalist);
    play.act(Action::BuildCompany);
    assert_offers(&play, "L2 (15V), hire Working");
    assert_offers(&play, "L3 (20V), hire Middle");
}

#[test]
fn the_last_answer_ends_the_turn_unless_there_is_something_to_warn_of() {
    let ends_turn = |position: Position, number| {
        let position = position.hand(Working, &["affordable-housing"]).goods(Working, Luxury, 3);
        let mut play = position.money(Working, 20).nth_turn(Working, number);
        play.play_card("affordable-housing");
        let using = |it: &Entry| it.answer == Some(Answer::Action(Action::UseLuxury));
        let entry = entries(&play).all.into_iter().find(using).unwrap();
        assert_eq!(entry.caption.on_button().starts_with('🏁'), entry.caption.ends_turn);
        entry.script.choices().any(|it| it == Answer::EndTurn)
    };
    // With no money and no Wages, Food will force a Loan.
    let jobless = || Position::new(2).no_companies(Capitalist).no_companies(State);
    assert!(ends_turn(jobless(), 4));
    assert!(!ends_turn(jobless(), 5));
}

#[test]
fn a_card_is_one_tap_but_one_that_draws_shows_its_text_first() {
    let hand = ["affordable-housing", "fake-news"];
    let game = Position::new(2).hand(Working, &hand).money(Working, 30).turn(Working).game;
    let table = people_at(Setup::for_players(2), 1);
    let (table, view) = (NumberedTable { id: GameId(1), table: &table }, game.view(Some(Working)));
    let shown = |focus| {
        let frame = Frame::new(Purpose::Play(DecisionId(1)), String::new());
        asking::panel(table, &view, Frame { tools: vec![hand_button(table)], ..frame }, focus)
    };
    let pressing = |label: &str| {
        let rows = shown(Focus::default()).rows.into_iter();
        let mut buttons = rows.flat_map(|row| if let Row::Buttons(it) = row { it } else { vec![] });
        Control::parse(&buttons.find(|it| it.label == label).unwrap().id).unwrap().1
    };
    let text_behind = |label| {
        let Control::Turn(TurnControl::Page(_, part, page)) = pressing(label) else { panic!() };
        shown(Focus { part, page }).blocks.iter().map(|it| &it.body).join("\n")
    };
    let [housing, fake_news] = hand.map(|name| card(Working, name).effect.clone());
    assert!(matches!(pressing("🃏Affordable Housing"), Control::Turn(TurnControl::Move(..))));
    assert!(text_behind("🃏Fake News").contains(&fake_news));
    assert!([housing, fake_news].iter().all(|it| text_behind("Read cards").contains(it)));
}

#[test]
fn politics_is_pictured_beside_the_choice_of_a_bill_and_not_on_the_first_screen() {
    let mut table = people_at(Setup::for_players(2), 1);
    let picture = |table: &Table| {
        panel(NumberedTable { id: GameId(1), table }, Some(Working), Extras::default()).picture
    };
    let answer = |table: &mut Table, answer| {
        let decision = table.decision_of(Working).unwrap().clone();
        let script = Script::answering(&decision, answer);
        table.follow(local_user(Working), decision.id, &script, Timestamp::UNIX_EPOCH).unwrap();
    };
    assert!(picture(&table).is_none());
    answer(&mut table, Answer::Action(Action::ProposeBill));
    assert!(picture(&table).is_some_and(|it| it.name == "politics.png" && it.is_aside));
}
