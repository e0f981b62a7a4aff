//! What the channel, the recap and the log say in the course of recorded games.

use itertools::Itertools;

use super::*;
use crate::present::controls::LookControl;
use crate::present::parts::{Row, lines_on_a_phone};

use crate::store::{Lane, Placement};

/// Plays a recorded game, looking at the room before each answer. Returns the channel's posts.
fn replay(name: &str, mut look: impl FnMut(&Room, Role)) -> (Room, Vec<Screen>) {
    let recording = Recording::read(name);
    let (room, mut posts) = (Room::dealt(&recording), Vec::new());
    for (role, line) in &recording.lines {
        look(&room, *role);
        room.give(*role, line);
        let is_post = |it: &Arrival| {
            matches!((it.lane, &it.placement), (Lane::Channel(_), Placement::Remembered(_)))
        };
        posts.extend(room.mail().into_iter().filter(is_post).map(|it| it.screen));
    }
    (room, posts)
}

#[test]
fn against_two_automas_posts_and_recaps_keep_to_a_phones_height() {
    let (_, posts) = replay("three-modules-automas", |room, role| {
        let panel = room.press(role, TurnControl::Act, Vec::new()).unwrap();
        let recap = panel.blocks.iter().find(|it| it.title.starts_with("Since you last moved"));
        let recap = recap.cloned().unwrap_or_default().body;
        assert!(panel.height() <= 25 || lines_on_a_phone(&recap) <= 2, "{}", text_of(&panel));
        assert!(lines_on_a_phone(&recap) <= 6 && !recap.contains("Capitalist"), "{recap}");
    });
    let heights = posts.iter().map(Screen::height).sorted().collect_vec();
    assert!(
        heights[heights.len() * 9 / 10] <= 16 && heights.iter().all(|&it| it <= 40),
        "{heights:?}"
    );
}

#[test]
fn the_ending_reveals_the_agenda_and_every_page_of_the_log_has_a_heading() {
    let mut held = Vec::new();
    let (room, posts) = replay("two-modules-automa", |room, role| {
        if let [agenda] = room.table().game().unwrap().view(Some(role)).hidden_agendas() {
            held = vec![agenda.name.clone()];
        }
    });
    let last = posts.last().unwrap();
    assert!(text_of(last).contains(&format!("Working: **{}**", held[0])));
    assert!(last.text.contains("**Capitalist**, the Advanced Automa"));

    let [Row::Buttons(buttons)] = &last.rows[..] else { panic!() };
    let details = &buttons.iter().find(|button| button.label == "Details").unwrap().id;
    let details = room.channel().press(local_user(Role::State), details, Vec::new());
    let Response::Private(details) = details else { panic!("{details:?}") };
    assert!(text_of(&details).contains("How the points were scored"));

    for start in 0..room.table().lengths().entries {
        let page = room.press(Role::Working, LookControl::LogFrom(start), Vec::new()).unwrap();
        let body = &page.blocks[0].body;
        assert!(body.starts_with('*') && !body.starts_with("**"), "{body}");
    }
}

#[test]
fn only_the_last_rounds_posts_say_who_would_win() {
    let (_, posts) = replay("two", |_, _| {});
    let last_round = posts.iter().map(|post| post.text.contains("Round 5 of 5")).collect_vec();
    let projecting = posts.iter().map(|post| post.text.contains("At the end: ")).collect_vec();
    assert!(last_round.contains(&true) && projecting == last_round);
}
