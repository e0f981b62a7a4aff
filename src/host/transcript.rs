//! Every post and panel of one recorded game, so that a change of wording is reviewed as a diff.

use std::fmt::Write;

use itertools::Itertools;

use super::*;
use crate::engine::Role;
use crate::present::screen::{Row, Screen};
use crate::present::screens::{Key, Press};
use crate::simulate::recorded::{Recording, answers_named};
use crate::table::{GuildId, UserId, stand_in};

const GAME: GameId = GameId(1);
const PLACE: Place = Place { guild: Some(GuildId(1)), channel: ChannelId(10) };

struct Transcript {
    host: Host,
    text: String,
}

impl Transcript {
    fn ask(&mut self, user: UserId, action: &Action) {
        let missing = Vec::new();
        let request = Request { user, place: PLACE, in_thread: false, moderator: false, missing };
        if let Response::Private(screen) | Response::Panel(screen) =
            self.host.handle(&request, action)
        {
            self.note(&format!("panel of <@{user}>"), screen);
        }
        let people = Role::ALL.map(|role| Lane::Person(stand_in(role)));
        for lane in people.into_iter().chain([Lane::Channel(PLACE.channel)]) {
            for outgoing in self.host.store().letters(lane, u32::MAX).unwrap() {
                if let Some(screen) = self.host.render(&outgoing).unwrap() {
                    self.note(&format!("{lane:?}, {:?}", outgoing.letter.placement), screen);
                }
                self.host.store().discard(&outgoing).unwrap();
            }
        }
    }

    fn press(&mut self, role: Role, press: Press, values: Vec<String>) {
        let control = Control { id: press.id(GAME), values, ..Control::default() };
        self.ask(stand_in(role), &Action::Control(control));
    }

    fn note(&mut self, heading: &str, screen: Screen) {
        for page in screen.pages() {
            writeln!(self.text, "\n===== {heading}\n{}", page.text).unwrap();
            for section in &page.sections {
                writeln!(self.text, "--- {}\n{}", section.title, section.body).unwrap();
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
    let (recording, folder) = (Recording::read("four-modules"), tempfile::tempdir().unwrap());
    let store = Store::open(&folder.path().join("games.sqlite")).unwrap();
    let settings = Settings { fixed_seed: Some(recording.seed), ..Settings::default() };
    let host = Host::new(store, Offline, settings).unwrap();
    let mut transcript = Transcript { host, text: String::new() };
    let modules = ["crisis_response", "alternative_events", "hidden_agendas", "new_action_cards"];
    let options = Options(modules.map(|name| (name.into(), Value::Flag(true))).into());
    transcript.ask(stand_in(Role::Working), &Action::Command { name: "game new".into(), options });
    Role::ALL.into_iter().for_each(|role| transcript.press(role, Press::Seat(role), Vec::new()));
    transcript.press(Role::Working, Press::Start, Vec::new());

    let mut last = None;
    for (role, line) in recording.lines {
        if last.replace(role) != Some(role) {
            transcript.press(role, Press::Act, Vec::new());
        }
        let table = transcript.host.read(GAME).unwrap().table;
        let decision = table.decision_of(role).unwrap();
        let keys = answers_named(decision, &line).into_iter().map(|it| Key::of(&it).to_string());
        transcript.press(role, Press::Move(decision.id, None), keys.collect());
    }

    assert!(transcript.text.contains("Final scores"));
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!("four-modules", transcript.text));
}
