//! The channel's one post per wait.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{NumberedTable, board, holder_name, news, play_button, seats};
use crate::engine::{Board, Phase, Question, ROUNDS, Role, Side, TURNS_PER_ROUND, View};
use crate::present::controls::{LookControl, OrdersControl, RemindersControl};
use crate::present::parts::{Screen, Style, display_name};
use crate::present::picture::Marks;
use crate::present::words;
use crate::table::{DisplayName, Ending, Happening, Holder, Stage, Table, UserId};

/// All that a post shows, but for the history that it tells.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TurnPost {
    pub entries: Range<u32>,
    pub pings: Vec<UserId>,
    pub silent: bool,
    #[serde(default)]
    pub marks: Marks,
    pub(super) view: View,
    awaited: Vec<Awaited>,
    paused: bool,
    #[serde(default)]
    deserted: bool,
    pub ending: Option<Ending>,
}

/// Somebody whom the game waits for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Awaited {
    role: Role,
    holder: Holder,
    /// No name lies in the outbox, where it could not be forgotten.
    #[serde(skip)]
    name: Option<DisplayName>,
    task: String,
}

impl Awaited {
    pub fn at(table: &Table) -> Vec<Self> {
        let open = table.awaited().map(|decision| (decision.role, decision.question.clone()));
        let awaited = open.chain(table.called_early()).map(|(role, question)| {
            let person = table.seat(role).and_then(|seat| seat.present());
            let holder = person.map_or(Holder::Computer, Holder::Person);
            let name = person.and(table.name_of(role)).cloned();
            Self { role, holder, name, task: task(table, &question) }
        });
        awaited.collect()
    }
}

/// Finishes "Waiting for … ".
pub fn task(table: &Table, question: &Question) -> String {
    let turn = table.game().and_then(|game| game.board().turn);
    match question {
        Question::Turn if turn.is_some_and(|turn| turn.main_taken) => "to finish the turn".into(),
        _ => words::awaited(question),
    }
}

impl TurnPost {
    /// A post about the published game that tells nothing and notifies nobody yet.
    pub fn of(table: &Table) -> Option<Self> {
        Some(Self {
            entries: 0..0,
            pings: Vec::new(),
            silent: false,
            marks: Marks::of(table),
            view: table.public_view()?,
            awaited: Awaited::at(table),
            paused: table.is_paused(),
            deserted: table.is_deserted(),
            ending: if let Stage::Over(ending) = table.stage() { Some(ending) } else { None },
        })
    }
}

/// As in "Round 2 of 5, turn 3 of 5".
pub fn when(board: &Board) -> String {
    let within = match board.turn {
        Some(turn) => format!("turn {} of {TURNS_PER_ROUND}", turn.number),
        None => words::phase(board.phase).to_string(),
    };
    format!("Round {} of {ROUNDS}, {within}", board.round)
}

pub fn waiting_for(awaited: &[Awaited]) -> String {
    let tasks = awaited.iter().map(|it| &it.task).unique();
    let line = |task| {
        let those = awaited.iter().filter(|it| &it.task == task);
        let names = those.map(|it| {
            let name = it.name.as_ref().map_or_else(|| holder_name(it.holder), display_name);
            format!("{name} ({})", words::short_role(it.role))
        });
        format!("Waiting for {} {task}.", words::list(names))
    };
    tasks.map(line).join("\n")
}

/// As in "For: Working and State · Against: Middle", while an election is being held.
pub fn sides(board: &Board) -> Option<String> {
    let election = board.politics.election?;
    let camp = |it| {
        let roles = Role::ALL.into_iter().filter(|&role| election.sides[role] == Some(it));
        let roles = words::list(roles.map(words::short_role));
        (!roles.is_empty()).then(|| format!("{}: {roles}", words::side(it)))
    };
    Some([Side::For, Side::Against].into_iter().filter_map(camp).join(" · "))
}

pub fn turn(table: NumberedTable, mut post: TurnPost, history: &[Happening]) -> Screen {
    // A mention that does not ping can show as a bare number.
    for awaited in &mut post.awaited {
        let unpinged =
            matches!(awaited.holder, Holder::Person(user) if !post.pings.contains(&user));
        awaited.name = table.name_of(awaited.role).filter(|_| unpinged).cloned();
    }
    let board = post.view.board();
    let call = if post.paused {
        "The game is paused.".into()
    } else if post.deserted {
        seats::DESERTED.into()
    } else {
        waiting_for(&post.awaited)
    };
    // An edit changes the text alone, so that has to say who has declared since the story.
    let call = [call].into_iter().chain(sides(board).filter(|_| history.is_empty())).join("\n");
    let mut text = format!("{call}\n-# {} · {}", when(board), board::score_line(&post.view));
    if board.round == ROUNDS {
        text += &format!("\n-# At the end: {}", words::projected_scores(&post.view));
    }
    let voting = board.phase == Phase::Elections && !board.politics.bills.is_empty();
    let may_nudge = table.people().count() > 1 && !post.paused && !post.deserted;
    let buttons = [
        Some(if post.deserted { seats::back_button(table) } else { play_button(table.id) }),
        post.deserted.then(|| seats::finish_button(table)),
        post.paused.then(|| table.button(RemindersControl::Resume, "Resume").style(Style::Success)),
        Some(if voting {
            table.button(OrdersControl::Ballot, "Ballot")
        } else {
            table.button(LookControl::Hand, "Hand")
        }),
        Some(table.button(LookControl::Board, "Board")),
        news::details_button(table, &post.entries),
        may_nudge.then(|| table.button(RemindersControl::Nudge, "Nudge")),
    ];
    let mut screen = Screen::new(text)
        .buttons(buttons.into_iter().flatten())
        .ping(post.pings)
        .silent(post.silent);
    screen.blocks.extend(news::story(table, board, history, screen.height()));
    // With nothing to tell, the last picture still shows the board as it is.
    screen.picture = (history.is_empty() || !screen.blocks.is_empty())
        .then(|| board::overview(post.view, post.marks));
    screen
}
