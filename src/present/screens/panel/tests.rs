use std::collections::HashSet;

use itertools::Itertools;

use super::entries::Entries;
use super::{Extras, Focus, Picked, Picker, panel};
use crate::engine::tests::harness::*;
use crate::present::controls::{Control, Key, TurnControl};
use crate::present::parts::Row;
use crate::present::screens::NumberedTable;
use crate::script::Script;
use crate::table::GameId;
use crate::table::tests::{people_at, play_out};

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
    play_out(&mut table, 5, |table, role| {
        let (game, decision) = (table.game_of(role).unwrap(), table.decision_of(role).unwrap());
        let picker = Picker::new(&game.view(Some(role))).unwrap();
        let keys = reachable(NumberedTable { id: GameId(1), table }, role);
        let scripts = keys.iter().map(|&key| script(&picker, &[key])).collect_vec();
        // The terms on show, worked out from a view, are those of the real game.
        assert!(scripts.iter().all(|it| it.run(game, role).is_ok()), "{:?}", decision.question);
        for &answer in &decision.answers {
            assert!(
                scripts.iter().any(|it| it.steps()[0].answer == answer),
                "{answer:?} at {:?}",
                decision.question
            );
            assert_eq!(script(&picker, &[Key::of(&answer)]).steps()[0].answer, answer);
        }
    });
}

/// The buttons' labels, each with what is said about it.
fn captions(play: &Play) -> Vec<String> {
    let entries = Entries::of(&play.game.view(Some(play.decision().role))).unwrap().all;
    entries.iter().map(|it| it.caption.note().unwrap_or_else(|| it.caption.on_button())).collect()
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
