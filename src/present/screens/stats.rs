//! `/stats`: one person's record, and a server's.

use itertools::Itertools;
use jiff::SignedDuration;

use crate::present::controls::{NO_GAME, StatsControl, button};
use crate::present::parts::{Button, Screen, mention};
use crate::present::words::{self, counted, short_role};
use crate::table::{Habits, RECENT_GAMES, Rating, Stats, Tally, UserId};

/// How many people a server's table lists.
const LISTED: usize = 8;
const WHAT_COUNTS: &str =
    "A game counts once it is played out, for whoever made most of a seat's moves.";

/// Whose record is asked for, by whom and where.
#[derive(Clone, Copy)]
pub struct Asked {
    pub about: UserId,
    pub by: UserId,
    pub on_server: bool,
}

/// `all` holds the server's results or, in a DM, the person's own from everywhere.
pub fn person(asked: Asked, all: &Stats, habits: &Habits) -> Screen {
    let (own, is_own) = (all.of(asked.about), asked.about == asked.by);
    let whose = if is_own { "Your".into() } else { format!("{}'s", mention(asked.about)) };
    let place = if asked.on_server { "on this server" } else { "in all your games" };
    let mut lines = vec![format!("**{whose} record** {place}")];
    if own.total().games == 0 {
        lines.push(format!("Nothing yet.\n-# {WHAT_COUNTS}"));
    } else {
        lines.push(wins(own.total()));
        lines.extend(own.by_role().into_iter().filter_map(|(role, tally)| {
            Some(format!("- {}: {}, best {}", short_role(role), wins(tally), tally.best?.vp))
        }));
        lines.push(rating(asked, all));
        lines.extend(habit_lines(&own, habits));
    }
    let server = asked.on_server.then(|| control(StatsControl::ServerStats, "This server"));
    let leave = is_own.then(|| control(StatsControl::CountMe(false), "Leave me out"));
    Screen::new(lines.join("\n")).buttons(server.into_iter().chain(leave))
}

pub fn server(stats: &Stats, habits: &Habits) -> Screen {
    let games = stats.games().count() as u32;
    if games == 0 {
        return Screen::new(format!("**This server's record**\nNothing yet.\n-# {WHAT_COUNTS}"));
    }
    let ratings = stats.ratings();
    let rating_of = |user| ratings.iter().find(|it| it.0 == user).map(|it| it.1.points());
    let people = stats.people().map(|user| (rating_of(user), stats.of(user).total(), user));
    let people = people.sorted_by_key(|&(rating, tally, _)| (rating, tally.wins)).rev();
    let people = people.take(LISTED).map(|(rating, tally, user)| {
        let rating = rating.map_or("unrated".into(), |points| format!("**{points}**"));
        format!("- {} {rating} · {}", mention(user), wins(tally))
    });
    let roles = stats.by_role().into_iter().filter_map(|(role, tally)| {
        let (best, record) = (tally.best?, format!("{} of {}", tally.wins, tally.games));
        Some(format!("- {}: {record} · {} {}", short_role(role), best.vp, mention(best.user)))
    });
    let lines = [format!("**This server's record**: {}", counted(games, "game"))]
        .into_iter()
        .chain(people)
        .chain(["**Wins and best score by role**".into()])
        .chain(roles)
        .chain(habit_lines(stats, habits));
    Screen::new(lines.collect_vec().join("\n"))
}

/// The same for the one who asked, who may show it to the others.
pub fn server_in_private(stats: &Stats, habits: &Habits) -> Screen {
    server(stats, habits).buttons([
        control(StatsControl::OwnStats, "My record"),
        control(StatsControl::ShareStats, "Show the channel"),
    ])
}

pub fn left_out() -> Screen {
    let text = "**You are left out of all statistics.** Nobody sees a record of yours, and you \
                count in nobody's rating. `/forget` removes your results for good.";
    Screen::new(text).buttons([control(StatsControl::CountMe(true), "Count me in")])
}

fn control(control: StatsControl, label: &str) -> Button {
    button(NO_GAME, control, label)
}

fn wins(tally: Tally) -> String {
    format!("{} in {}", counted(tally.wins, "win"), counted(tally.games, "game"))
}

fn rating(asked: Asked, all: &Stats) -> String {
    let ratings = all.ratings();
    match ratings.iter().find(|(user, _)| *user == asked.about) {
        _ if !asked.on_server => "-# Each server has its own ratings.".into(),
        None => "-# A rating takes a game against another person.".into(),
        Some(&(_, own)) => format!(
            "Rating **{}**, number {} of {}\n-# From {} between people. All start at {}.",
            own.points(),
            1 + ratings.iter().filter(|(_, other)| other.points() > own.points()).count(),
            ratings.len(),
            counted(own.games, "game"),
            Rating::default().points(),
        ),
    }
}

fn habit_lines(stats: &Stats, habits: &Habits) -> impl Iterator<Item = String> {
    let promises = words::deals::record(habits.promises).map(|it| format!("Promises: {it}"));
    let wait = habits.typical_wait().map(|it| format!("Typical time to move: {}", roughly(it)));
    let is_partial = stats.games().count() > RECENT_GAMES && (promises.is_some() || wait.is_some());
    let recent = is_partial.then(|| format!("-# In the latest {RECENT_GAMES} games."));
    [promises, wait, recent].into_iter().flatten()
}

/// In the largest unit of which there are at least two.
fn roughly(time: SignedDuration) -> String {
    let seconds = u32::try_from(time.as_secs()).unwrap_or_default();
    let units = [(24 * 60 * 60, "day"), (60 * 60, "hour"), (60, "minute")];
    let (length, unit) =
        units.into_iter().find(|&(length, _)| seconds / length >= 2).unwrap_or((1, "second"));
    counted(seconds.saturating_add(length / 2) / length, unit)
}
