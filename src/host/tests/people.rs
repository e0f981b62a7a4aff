//! People at a running game, who wait, leave and vote.

use jiff::SignedDuration;

use super::*;
use crate::engine::{Action, Answer};
use crate::present::controls::ConsentControl;
use crate::present::parts::Row;
use crate::store::Lane;
use crate::table::UserId;

/// Someone who holds no seat.
pub const STRANGER: UserId = UserId(50);

pub fn typed<const N: usize>(options: [(&str, &str); N]) -> Arguments {
    Arguments(options.map(|(name, text)| (name.into(), Argument::Text(text.into()))).into())
}

pub fn command(name: &str, arguments: Arguments) -> Input {
    Input::Command { name: name.into(), arguments }
}

pub fn press(control: impl Into<Control>) -> Input {
    Input::Press(Press { id: control.into().id(GAME), ..Press::default() })
}

/// From someone who may manage the messages of this one channel.
pub fn moderator(user: UserId, place: Place) -> Request {
    Request { moderator: true, ..Request::new(user, place) }
}

pub fn dm(user: UserId) -> Place {
    Place { guild: None, channel: ChannelId(1000 + user.0) }
}

pub fn labels(screen: &Screen) -> Vec<&str> {
    let buttons = screen.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => &buttons[..],
        _ => &[],
    });
    buttons.map(|button| button.label.as_str()).collect()
}

#[track_caller]
pub fn assert_says(screen: &Screen, words: &str) {
    assert!(text_of(screen).contains(words), "no {words:?} in {:?}", text_of(screen));
}

/// The letter that notifies `role`'s person and says these words.
pub fn call_to<'a>(mail: &'a [Arrival], role: Role, words: &str) -> Option<&'a Arrival> {
    let user = local_user(role);
    let reaches = |it: &Arrival| it.lane == Lane::Person(user) || it.screen.pings.contains(&user);
    mail.iter().find(|it| reaches(it) && text_of(&it.screen).contains(words))
}

impl Room {
    pub fn lobby(players: usize) -> Self {
        let room = Self::empty(1);
        let arguments = Arguments([("players".into(), Argument::Integer(players as i64))].into());
        room.command(Role::Working, "game new", arguments);
        for &role in Role::at_table(players) {
            room.press(role, LobbyControl::Seat(role), Vec::new());
        }
        room
    }

    /// A game that has just begun to wait for the Working Class's first turn.
    pub fn started(players: usize) -> Self {
        let room = Self::lobby(players);
        room.tap(Role::Working, LobbyControl::Start);
        if let Some(skill) = room.table().decision_of(Role::Middle) {
            room.give(Role::Middle, &serde_json::json!(skill.answers[0]));
        }
        room.mail();
        room
    }

    pub fn ask(&self, request: &Request, input: Input) -> Screen {
        shown(self.host.handle(request, &input)).unwrap_or_default()
    }

    pub fn tap(&self, role: Role, control: impl Into<Control>) -> Screen {
        self.press(role, control, Vec::new()).unwrap_or_default()
    }

    pub fn go_away(&self, role: Role, length: &str) -> Screen {
        self.command(role, "away", typed([("for", length)]))
    }

    /// Gives `role`'s person quiet hours from `from` to `until` hours from now.
    pub fn sleep(&self, role: Role, from: i64, until: i64) {
        let at = |hour| (self.host.now() + SignedDuration::from_hours(hour)).strftime("%H:%M");
        let hours = format!("{}-{}", at(from), at(until));
        let settings = typed([("time_zone", "UTC"), ("quiet_hours", &hours)]);
        assert_says(&self.command(role, "settings", settings), "Your settings");
    }

    pub fn agree(&self, role: Role) -> Screen {
        self.tap(role, ConsentControl::Vote(self.table().motions()[0].id, true))
    }

    /// The first step of a turn that reveals nothing.
    pub fn begin_turn(&self, role: Role) {
        self.give(role, &serde_json::json!(Answer::Action(Action::PoliticalPressure)));
    }

    /// That whole turn, and the last panel of it.
    pub fn take_turn(&self, role: Role) -> Screen {
        self.begin_turn(role);
        let mut panel = None;
        while let Some(decision) =
            self.table().decision_of(role).filter(|_| self.table().has_draft())
        {
            let ends = decision.answers.iter().find(|&&answer| answer == Answer::EndTurn);
            panel = self.give(role, &serde_json::json!(ends.unwrap_or(&decision.answers[0])));
        }
        panel.unwrap()
    }

    /// Does the work that is due, as the schedule would.
    pub fn catch_up(&self) {
        while let Some(game) = self.host.store().due_for_each_party(self.host.now()).unwrap().pop()
        {
            self.host.tend(game).unwrap();
        }
    }

    /// Goes on to this many hours after the start, and returns the letters that were sent.
    pub fn at_hour(&self, hour: i64) -> Vec<Arrival> {
        self.set_clock(hour);
        self.catch_up();
        self.mail()
    }
}
