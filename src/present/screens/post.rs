//! The channel's one post per wait, and its last.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{board, bullets, holder_name, log, play_button};
use crate::engine::{Board, Fact, Phase, Question, ROUNDS, Role, Standing, TURNS_PER_ROUND, View};
use crate::present::controls::{
    LobbyControl, LookControl, OrdersControl, RemindersControl, button,
};
use crate::present::parts::{Block, Screen, Style};
use crate::present::picture::Marks;
use crate::present::{lookup, words};
use crate::table::{Ending, GameId, Happening, Holder, Stage, Table, UserId};

/// All that a post shows, but for the history that it tells.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TurnPost {
    pub entries: Range<u32>,
    pub pings: Vec<UserId>,
    pub silent: bool,
    #[serde(default)]
    pub marks: Marks,
    view: View,
    awaited: Vec<Awaited>,
    paused: bool,
    ending: Option<Ending>,
    holders: Vec<(Role, Holder)>,
}

/// Somebody whom the game waits for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Awaited {
    role: Role,
    holder: Holder,
    task: String,
}

impl Awaited {
    pub fn at(table: &Table) -> Vec<Self> {
        let awaited = table.awaited().map(|decision| {
            let person = table.seat(decision.role).and_then(|seat| seat.present());
            let holder = person.map_or(Holder::Computer, Holder::Person);
            Self { role: decision.role, holder, task: task(table, &decision.question) }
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
            ending: if let Stage::Over(ending) = table.stage() { Some(ending) } else { None },
            holders: table.seats().map(|(role, seat)| (role, seat.holder)).collect(),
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
        let names =
            those.map(|it| format!("{} ({})", holder_name(it.holder), words::role(it.role)));
        format!("Waiting for {} {task}.", words::list(names))
    };
    tasks.map(line).join("\n")
}

pub fn turn(game: GameId, post: TurnPost, earlier: &[Happening], history: &[Happening]) -> Screen {
    let screen = Screen { blocks: log::blocks(earlier, history), ..Screen::default() };
    let why = (!history.is_empty()).then(|| lookup::why_report(game, post.entries.clone()));
    if let Some(ending) = post.ending {
        let buttons = [
            button(game, LobbyControl::Rematch, "Rematch"),
            button(game, LookControl::Board, "Board"),
        ];
        return ended(screen, post, ending).buttons(buttons.into_iter().chain(why));
    }
    let board = post.view.board();
    let call = if post.paused { "The game is paused.".into() } else { waiting_for(&post.awaited) };
    let text = format!("{call}\n-# {} · {}", when(board), board::score_line(&post.view));
    let mut screen = Screen { text, ..screen }.ping(post.pings).silent(post.silent);
    let voting = board.phase == Phase::Elections && !board.politics.bills.is_empty();
    let mut facts = history.iter().flat_map(Happening::public_facts);
    if voting && facts.any(|fact| matches!(fact, Fact::ElectionOpened { .. })) {
        let bills = board.politics.bills.iter().map(|&bill| words::bill(bill));
        screen = screen.block(Block::new("Bills to be voted on", bullets(bills)));
    }
    let buttons = [
        Some(play_button(game)),
        post.paused.then(|| button(game, RemindersControl::Resume, "Resume").style(Style::Success)),
        voting.then(|| button(game, OrdersControl::Ballot, "Ballot")),
        Some(button(game, LookControl::Hand, "Hand")),
        Some(button(game, LookControl::Board, "Board")),
        why,
    ];
    // With nothing to tell, the last picture still shows the board as it is.
    screen.picture = (history.is_empty() || !screen.blocks.is_empty())
        .then(|| board::overview(post.view, post.marks));
    screen.buttons(buttons.into_iter().flatten())
}

fn ended(screen: Screen, post: TurnPost, ending: Ending) -> Screen {
    let (text, title) = match ending {
        Ending::PlayedOut => ("## Final scores", "How the points were scored"),
        Ending::Abandoned => ("## The game was ended early", "The scores as they stood"),
    };
    let holder = |role| post.holders.iter().find(|it| it.0 == role).map(|it| it.1);
    let line = |standing: &Standing| {
        let name = holder_name(holder(standing.role).unwrap_or_default());
        let role = words::role(standing.role);
        let wins = if standing.winner && ending == Ending::PlayedOut { " 🏆 wins" } else { "" };
        format!("- **{role}**, {name}: **{}**{wins}", standing.vp)
    };
    let text = format!("{text}\n{}", post.view.standings().iter().map(line).join("\n"));
    let screen =
        Screen { text, ..screen }.block(board::standings(&post.view, title)).ping(post.pings);
    screen.silent(post.silent).picture(board::charts(post.view, post.marks))
}
