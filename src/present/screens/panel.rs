//! The private panel in which a player makes their moves.

use itertools::Itertools;

use super::choices::Choices;
pub use super::choices::{Focus, Picked, Picker};
use super::post::{Awaited, waiting_for, when};
use super::{NumberedTable, block, bullets, log, orders, seats};
use crate::engine::{Answer, Decision, Question, Role, View};
use crate::present::controls::{
    ConsentControl, Key, LookControl, OrdersControl, RemindersControl, TurnControl,
};
use crate::present::parts::{BUTTONS_IN_ROW, Block, Button, Choice, ROWS, Screen, Style};
use crate::present::{lookup, words};
use crate::table::{Happening, Lasts, Stage};

/// The stripe beside the question, in the blue of the buttons that answer it.
const QUESTION_STRIPE: u32 = 0x0058_65f2;

/// What a panel says beyond the position and the question.
#[derive(Default)]
pub struct Extras {
    /// Why the last press changed nothing.
    pub objection: Option<String>,
    pub news: Option<Block>,
    pub focus: Focus,
}

/// The panel of the person who holds `role`, or of a spectator.
pub fn panel(table: NumberedTable, role: Option<Role>, extras: Extras) -> Screen {
    let objection = extras.objection.clone();
    let view = role.and_then(|role| Some(table.game_of(role)?.view(Some(role))));
    let away = role.and_then(|role| table.seat(role)?.away);
    let mut screen = match (table.stage(), view, away) {
        (Stage::Lobby, ..) => Screen::new("This game has not started yet."),
        (Stage::Over(_), ..) => Screen::new("This game is over. `/status` shows the scores."),
        (_, None, _) => {
            Screen::new(format!("You are not playing in this game.\n{}", waiting(table)))
        }
        _ if table.is_paused() => Screen::new("This game is paused.")
            .buttons([table.button(RemindersControl::Resume, "Resume").style(Style::Primary)]),
        (_, _, Some(away)) => seats::away(table, away),
        (_, Some(view), None) => match view.decision() {
            Some(decision) => deciding(table, &view, decision, extras),
            None => idle(table, &view, extras),
        },
    };
    if let Some(objection) = objection {
        screen.text = format!("⚠️ **{objection}**\n{}", screen.text);
    }
    screen
}

fn waiting(table: NumberedTable) -> String {
    waiting_for(&Awaited::at(&table))
}

fn heading(table: NumberedTable, view: &View) -> String {
    let role = view.viewer().map_or("Spectator", words::role);
    format!("**{role}** · {}\n-# {}", when(view.board()), table.title())
}

fn deciding(table: NumberedTable, view: &View, decision: &Decision, extras: Extras) -> Screen {
    let (role, choices) = (decision.role, Choices::new(table, view, decision));
    let mut screen = Screen::new(heading(table, view));
    screen.blocks.extend(extras.news);
    screen.blocks.push(Block::new("You have", words::holdings(view, role).join("\n")));
    if is_about_cards(view, decision) {
        screen.blocks.extend(secrets(view));
    }
    let drafted = table.drafted(role).map(|facts| [Happening::Played(facts.to_vec())]);
    screen.blocks.extend(drafted.and_then(|it| log::digest("So far, seen only by you", &it)));
    let question = [words::prompt(view, decision), choices.details()];
    let lines = question.into_iter().chain(advice(view, decision)).filter(|line| !line.is_empty());
    screen.blocks.push(Block::new("", lines.collect_vec().join("\n")).colour(QUESTION_STRIPE));

    let always = orders::always(table, view, decision);
    let buttons = choices.closers().into_iter().chain(tools(table, view, decision)).collect_vec();
    let room = ROWS - buttons.len().div_ceil(BUTTONS_IN_ROW) - usize::from(always.is_some());
    screen.rows = choices.rows(extras.focus, room);
    always.into_iter().fold(screen.buttons(buttons), Screen::select)
}

/// Whether the player needs to see their hand to decide.
pub fn is_about_cards(view: &View, decision: &Decision) -> bool {
    let before_main = view.board().turn.is_some_and(|turn| !turn.main_taken);
    let secret = |answer: &Answer| matches!(answer, Answer::Card(_) | Answer::Agenda(_));
    decision.answers.iter().any(secret) || (decision.question == Question::Turn && before_main)
}

/// The odds and warnings that bear on a decision.
pub fn advice(view: &View, decision: &Decision) -> Vec<String> {
    let role = decision.role;
    match decision.question {
        Question::Bill { proposer } => vec![lookup::bill_odds(view, proposer)],
        Question::ImmediateVote { .. } => vec![lookup::bill_odds(view, role)],
        Question::Side(_) => lookup::declaring_odds(view, role).into_iter().collect(),
        _ if decision.answers.contains(&Answer::EndTurn) => {
            lookup::end_turn_warnings(view, role).iter().map(|it| format!("⚠️ {it}")).collect()
        }
        _ => Vec::new(),
    }
}

fn tools(table: NumberedTable, view: &View, decision: &Decision) -> impl Iterator<Item = Button> {
    let (id, drafting) = (decision.id, table.drafted(decision.role).is_some());
    let why = if decision.barred.is_empty() {
        lookup::why_asked(view, &decision.question)
    } else {
        table.button(TurnControl::Barred(id), "Why?")
    };
    let buttons = [
        drafting.then(|| table.button(TurnControl::Back(id), "Back")),
        drafting.then(|| table.button(TurnControl::StartOver(id), "Start over")),
        (!drafting).then(|| table.button(LookControl::Board, "Board")),
        Some(why),
        table.options().hints.then(|| table.button(TurnControl::Hint(id), "Hint")),
    ];
    buttons.into_iter().flatten()
}

fn idle(table: NumberedTable, view: &View, extras: Extras) -> Screen {
    let call = "Nothing for you to decide now; I will call you when there is.";
    let mut screen = Screen::new(format!("{}\n{call}\n{}", heading(table, view), waiting(table)));
    screen.blocks.extend(extras.news);
    let screen = with_turn_lent_out(with_sealed_bid(screen, table, view), table, view);
    let own = table.rewinds().first().is_some_and(|last| Some(last.mover) == view.viewer());
    let buttons = [
        Some(table.button(TurnControl::Panel, "Check again").style(Style::Primary)),
        Some(table.button(OrdersControl::Ahead, "Answer ahead")),
        Some(table.button(OrdersControl::Orders(Lasts::Game), "Standing orders")),
        own.then(|| table.button(ConsentControl::Undo, "Undo")),
    ];
    screen.buttons(buttons.into_iter().flatten())
}

/// Adds the viewer's sealed bid, while it can still be changed.
fn with_sealed_bid(mut screen: Screen, table: NumberedTable, view: &View) -> Screen {
    let (Some(bid), Some(role), Some(election)) = (view.bid(), view.viewer(), election(view))
    else {
        return screen;
    };
    screen.text += &format!("\nYour sealed bid is **{bid}**. You can change it until all are in.");
    let amounts = (0..=view.board().influence(role))
        .map(|amount| Choice::new(amount.to_string(), format!("Bid {amount} Influence")));
    screen.select(table.select(TurnControl::Bid(election), "Change my bid…", amounts))
}

/// Adds what will become of the viewer's turn, if it is waiting for another seat's decision.
fn with_turn_lent_out(mut screen: Screen, table: NumberedTable, view: &View) -> Screen {
    let role = view.viewer().filter(|&role| table.turn_is_lent_out(role));
    let Some(seat) = role.and_then(|role| table.seat(role)) else { return screen };
    let ends = seat.orders.ends_turn();
    let (plan, other) = if ends {
        ("Your turn will then end by itself.", "Call me back instead")
    } else {
        ("Your turn will then come back, if there is more you can do.", "End my turn instead")
    };
    screen.text += &format!("\n{plan}");
    screen.buttons([table.button(TurnControl::EndTurnAhead(!ends), other).style(Style::Success)])
}

/// Tells the election being held from every other of the game.
pub fn election(view: &View) -> Option<Key> {
    let board = view.board();
    let turn = board.turn.map(|turn| (turn.role, turn.number));
    board.politics.election.map(|election| Key::of(&(election.bill, board.round, turn)))
}

/// The viewer's hand, Hidden Agenda and whatever they have peeked at.
pub fn secrets(view: &View) -> Vec<Block> {
    words::hand(view).into_iter().map(block).collect()
}

pub fn hand(table: NumberedTable, view: &View) -> Screen {
    Screen { blocks: secrets(view), ..Screen::new(heading(table, view)) }
}

/// What is not on offer and why, with the rules behind it.
pub fn barred(view: &View, decision: &Decision) -> Screen {
    let line = |&(answer, reason)| {
        let label = words::choice(view, decision, answer).label;
        format!("**{label}**: {}", words::reason(view, reason))
    };
    let lines = bullets(decision.barred.iter().map(line).unique());
    let rule = Button { label: "The rule".into(), ..lookup::why_asked(view, &decision.question) };
    let reasons = decision.barred.iter().map(|&(answer, reason)| Button {
        label: format!("Rule: {}", words::choice(view, decision, answer).label),
        ..lookup::why_barred(answer, reason)
    });
    let buttons = [rule].into_iter().chain(reasons).unique_by(|button| button.id.clone());
    Screen::default()
        .block(Block::new("Not on offer now", lines))
        .buttons(buttons.take(ROWS * BUTTONS_IN_ROW))
}

/// The steps of a hint, as in "Lobby: pay 30V".
pub fn hint_lines(plan: &[(View, Answer)]) -> Vec<String> {
    let line = |(view, answer): &(View, Answer)| {
        let decision = view.decision()?;
        let words::Caption { label, detail, .. } = words::choice(view, decision, *answer);
        Some(match decision.question {
            Question::Discard => format!("Discard **{label}**"),
            _ if detail.is_empty() => format!("**{label}**"),
            _ => format!("**{label}**: {detail}"),
        })
    };
    plan.iter().filter_map(line).collect()
}

pub fn hint(plan: &[(View, Answer)]) -> Screen {
    let steps = bullets(hint_lines(plan));
    Screen::new(format!("Knowing only what you know, the computer would choose:\n{steps}"))
}
