//! What belongs to one person rather than to a table: their games, settings and notes.

use jiff::Timestamp;

use super::{bullets, title};
use crate::engine::Role;
use crate::present::controls::{
    Control, NO_GAME, PersonalControl, ReplayControl, TurnControl, button,
};
use crate::present::parts::{
    Block, CHOICES, Choice, Input, Modal, ROWS, Screen, Select, Style, escape, relative_time,
    shorten,
};
use crate::present::words;
use crate::table::{Contact, GameId, PersonalResult, Preferences, Zone};

/// The input of the form for notes.
pub const NOTES_INPUT: &str = "notes";

/// Where a game stands for one of its players, in the order of the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListedAs {
    Awaited,
    Running,
    Gathering,
    Over,
}

pub struct Listed {
    pub game: GameId,
    pub name: Option<String>,
    pub link: String,
    pub standing: ListedAs,
    pub changed: Timestamp,
    pub result: Option<PersonalResult>,
}

pub fn games(games: &[Listed]) -> Screen {
    if games.is_empty() {
        return Screen::new(
            "You have no games yet. `/game new` opens one; `/game solo` starts one.",
        );
    }
    let groups = [
        (ListedAs::Awaited, "Waiting for you", usize::MAX),
        (ListedAs::Running, "Waiting for others", usize::MAX),
        (ListedAs::Gathering, "Not started", usize::MAX),
        (ListedAs::Over, "Latest finished", 5),
    ];
    let of = |standing| games.iter().filter(move |listed| listed.standing == standing);
    let line = |listed: &Listed| {
        let title = title(listed.game, listed.name.as_deref());
        let result = listed.result.map(|it| format!("\n  {}", outcome(it))).unwrap_or_default();
        format!("**{title}** {} · {}{result}", listed.link, relative_time(listed.changed))
    };
    let mut screen = Screen::new("**Your games**");
    for (standing, heading, limit) in groups.into_iter().filter(|group| of(group.0).count() > 0) {
        screen = screen.block(Block::new(heading, bullets(of(standing).take(limit).map(line))));
    }
    let played = games.iter().filter_map(|listed| {
        let choice =
            Choice::new(listed.game.to_string(), label(listed.game, listed.name.as_deref()));
        Some(choice.description(outcome(listed.result?)))
    });
    let look_back = Control::from(ReplayControl::LookBackAt).id(NO_GAME);
    screen.select(Select::new(look_back, "Look back at…", played.take(CHOICES))).buttons(
        of(ListedAs::Awaited).take(10).map(|listed| {
            button(
                listed.game,
                TurnControl::Act,
                format!("Play {}", label(listed.game, listed.name.as_deref())),
            )
            .style(Style::Primary)
        }),
    )
}

/// As in "Won with 107 VP as Working".
fn outcome(result: PersonalResult) -> String {
    let how = match result {
        PersonalResult { won: true, .. } => "🏆 Won with",
        PersonalResult { played_out: true, .. } => "Lost with",
        _ => "Ended early at",
    };
    format!("{how} {} as {}", result.vp, words::short_role(result.role))
}

/// A game's name for a button. The number tells apart names that begin alike.
fn label(game: GameId, name: Option<&str>) -> String {
    match name.filter(|name| !name.is_empty()) {
        Some(name) => format!("{} (game {game})", shorten(name, 18)),
        None => format!("game {game}"),
    }
}

/// As in "America/New York, now 14:05", by which a person can tell whether it is theirs.
pub fn zone_and_time(zone: &Zone, now: Timestamp) -> String {
    let time = zone.rules().to_datetime(now).strftime("%H:%M");
    format!("{}, now {time}", zone.to_string().replace('_', " "))
}

pub fn settings(preferences: &Preferences, now: Timestamp) -> Screen {
    let zone = match &preferences.time_zone {
        Some(zone) => zone_and_time(zone, now),
        None => format!("not set, so UTC, now {}", now.strftime("%H:%M")),
    };
    let quiet = preferences
        .quiet_hours
        .map_or("none".into(), |hours| format!("{hours}, when I make no sound and reminders wait"));
    let contact = match preferences.contact {
        Contact::Mention => "a mention in the game's channel",
        Contact::Dm => "a direct message, or a mention if your DMs are closed",
    };
    let lines = [
        format!("**Time zone:** {zone}"),
        format!("**Quiet hours:** {quiet}"),
        format!("**You are called by** {contact}"),
    ];
    let change = "Change them with the options of `/settings`.";
    Screen::new(format!("**Your settings**, for all your games\n{}\n{change}", bullets(lines)))
}

pub fn notes(game: GameId, notes: &str) -> Screen {
    let lines: Vec<String> = notes.lines().map(escape).collect();
    let body = if lines.is_empty() { "*Nothing yet.*".into() } else { lines.join("\n") };
    Screen::new("Only you can see these.").block(Block::new("Your notes", body)).buttons([button(
        game,
        PersonalControl::Notes,
        "Edit",
    )])
}

pub fn notes_form(game: GameId, notes: &str, limit: usize) -> Modal {
    let input = Input::new(NOTES_INPUT, "Only you can see these", notes).optional();
    Modal::new(
        Control::from(PersonalControl::SaveNotes).id(game),
        "Your notes",
        [input.max_length(limit)],
    )
}

/// A game with seats that anyone may take.
pub struct Vacant {
    pub link: String,
    pub roles: Vec<Role>,
    pub has_begun: bool,
}

/// It gives no game's name and no button, since the reader may be barred from its channel.
pub fn open_seats(games: &[Vacant]) -> Option<Block> {
    let line = |Vacant { link, roles, has_begun }: &Vacant| {
        let roles = words::list(roles.iter().map(|&role| words::short_role(role)));
        format!("{link} · {roles}{}", if *has_begun { " (under way)" } else { "" })
    };
    (!games.is_empty())
        .then(|| Block::new("Open seats on this server", bullets(games.iter().map(line))))
}

/// Adds a way on to another game that waits for the reader, if the screen has room.
pub fn with_next_game(screen: Screen, game: GameId, name: &str) -> Screen {
    if screen.rows.len() >= ROWS {
        return screen;
    }
    let label = format!("Next: {}", label(game, Some(name)));
    screen.buttons([button(game, TurnControl::Panel, label).style(Style::Success)])
}
