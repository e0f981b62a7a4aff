//! Every post and panel of one recorded game, so that a change of wording is reviewed as a diff.

use std::fmt::Write;

use itertools::Itertools;

use super::*;
use crate::present::controls::{Key, OrdersControl};
use crate::present::parts::Row;
use crate::present::screens::orders::OrderMenu;
use crate::table::{Lasts, Order};

struct Transcript {
    room: Room,
    text: String,
}

impl Transcript {
    fn note_answer(&mut self, role: Role, answer: Option<Screen>) {
        if let Some(screen) = answer {
            self.note(&format!("panel of <@{}>", local_user(role)), screen);
        }
        for Arrival { lane, placement, screen } in self.room.mail() {
            self.note(&format!("{lane:?}, {placement:?}"), screen);
        }
    }

    fn press(&mut self, role: Role, control: impl Into<Control>) {
        self.note_answer(role, self.room.press(role, control, Vec::new()));
    }

    fn note(&mut self, heading: &str, screen: Screen) {
        for page in screen.pages() {
            writeln!(self.text, "\n===== {heading}\n{}", page.text).unwrap();
            for block in &page.blocks {
                writeln!(self.text, "--- {}\n{}", block.title, block.body).unwrap();
            }
            for row in &page.rows {
                writeln!(self.text, "{}", controls(row)).unwrap();
            }
        }
    }
}

fn controls(row: &Row) -> String {
    match row {
        Row::Buttons(buttons) => buttons.iter().map(|it| format!("[{}]", it.label)).join(" "),
        Row::Select(menu) => {
            let choices =
                menu.choices.iter().map(|it| format!("\n  {} | {}", it.label, it.description));
            format!("<{}>{}", menu.placeholder, choices.format(""))
        }
    }
}

#[test]
fn a_whole_game_reads_as_it_did() {
    let recording = Recording::read("four-modules");
    let mut transcript = Transcript { room: Room::empty(recording.seed), text: String::new() };
    let modules = ["crisis_response", "alternative_events", "hidden_agendas", "new_action_cards"];
    let arguments = Arguments(modules.map(|name| (name.into(), Argument::Flag(true))).into());
    let opened = transcript.room.command(Role::Working, "game new", arguments);
    transcript.note_answer(Role::Working, Some(opened));
    Role::ALL.into_iter().for_each(|role| transcript.press(role, LobbyControl::Seat(role)));
    transcript.press(Role::Working, LobbyControl::Start);
    // The recorded players answered even the bids that could change nothing.
    for role in Role::ALL {
        let every_bid = vec![Key::of(&Order::AskEveryBid).to_string()];
        transcript.room.press(role, OrdersControl::Order(OrderMenu::Bids, Lasts::Game), every_bid);
    }

    let mut last = None;
    for (role, line) in recording.lines {
        if last.replace(role) != Some(role) {
            transcript.press(role, TurnControl::Act);
        }
        transcript.note_answer(role, transcript.room.give(role, &line));
    }

    assert!(transcript.text.contains("Final scores"));
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!("four-modules", transcript.text));
}
