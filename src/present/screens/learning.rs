//! The screens of `/learn` and of Hints, and what tips and the coach add to a panel.

use itertools::Itertools;

use super::NumberedTable;
use crate::engine::{Decision, DecisionId, ROUNDS, Role, TURNS_PER_ROUND, View};
use crate::present::controls::{ConsentControl, Key, LearningControl, LookupControl, TurnControl};
use crate::present::lookup::{self, Link};
use crate::present::parts::{Block, Button, Screen, Style};
use crate::present::{teaching, words};
use crate::reference::Topic;
use crate::teaching::{Advice, Idea};

const TIP_STRIPE: u32 = 0x00f1_c40f;

/// The first screen of `/learn`. `elsewhere` links to the game, if that is not played here.
pub fn welcome(table: NumberedTable, role: Role, elsewhere: Option<&str>) -> Screen {
    let place = elsewhere.map(|link| format!("\nThe game is in {link}.")).unwrap_or_default();
    let text = format!(
        "**You lead the {}**, against the computer. {}\n\n\
         The most points (**VP**) after {ROUNDS} rounds of {TURNS_PER_ROUND} turns wins. **30V** is money: 30 Vardis.\n\n\
         In round 1 I explain one idea at a time and suggest each move. Take it, or try your own, \
         and pass over any word that has not come up yet.{place}",
        words::role(role),
        teaching::goal(role),
    );
    Screen::new(text).buttons([table.button(TurnControl::Act, "Begin").style(Style::Success)])
}

/// What someone reads who has just taken a seat.
pub fn guide(table: NumberedTable, role: Role) -> Screen {
    let view = table.game_of(role).map(|game| game.view(Some(role)));
    lookup::role_guide(role, view.as_ref())
        .buttons((!table.has_tips(role)).then(|| tips_button(table, true)))
}

/// For someone who asks to learn where they are playing already.
pub fn at_this_table(table: NumberedTable, role: Role, wanted: Role) -> Screen {
    let is_alone = table.people().count() == 1;
    let anew = if is_alone {
        "A coached game would have to end it. Another channel or a DM with me would keep it."
    } else {
        "For a coached game of your own, use `/learn` in a DM with me."
    };
    let text = format!(
        "You are playing **{}** here. Tips can explain each rule the first time that it matters. \
         They give no advice, and only you see them.\n{anew}",
        table.title()
    );
    let start = format!("End it, learn {}", words::short_role(wanted));
    let buttons = [
        Some(table.button(TurnControl::Act, "Play").style(Style::Primary)),
        Some(tips_button(table, !table.has_tips(role))),
        (table.game().is_some() && !table.options().hints).then(|| propose_hints(table)),
        is_alone.then(|| {
            table.button(LearningControl::LearnInstead(wanted), start).style(Style::Danger)
        }),
    ];
    Screen::new(text).buttons(buttons.into_iter().flatten())
}

fn tips_button(table: NumberedTable, on: bool) -> Button {
    table.button(
        LearningControl::Tips(on),
        if on { "Give me tips as I play" } else { "No more tips" },
    )
}

pub fn tips_switched(table: NumberedTable, on: bool) -> Screen {
    let text = match on {
        true => "Your panel will explain each rule the first time that it matters.",
        false => "Tips are off. `/learn` here brings them back.",
    };
    let play = table.game().map(|_| table.button(TurnControl::Panel, "Play").style(Style::Primary));
    Screen::new(text).buttons(play)
}

fn propose_hints(table: NumberedTable) -> Button {
    table.button(ConsentControl::ProposeHints, "Propose Hints")
}

pub fn no_hints(table: NumberedTable) -> Screen {
    Screen::new("This table plays without Hints, unless everyone agrees to them.")
        .buttons([propose_hints(table)])
}

/// A tip or the coach's move, for the top of a panel.
pub struct Lesson {
    pub block: Block,
    /// The same without the reasons, for a panel that is tall already.
    pub brief: Block,
    pub buttons: Vec<Button>,
}

pub fn lesson(
    table: NumberedTable,
    view: &View,
    decision: &Decision,
    suggested: Option<&Advice>,
) -> Option<Lesson> {
    let idea = table.idea_for(decision.role);
    let tip = idea.map(|idea| format!("💡 {}", teaching::tip(idea, view.board(), decision.role)));
    let standing =
        (idea == Some(Idea::OnYourOwn)).then(|| teaching::standing(view.board(), decision.role));

    let follow = suggested.map(|advice| {
        let control = LearningControl::FollowCoach(decision.id, key(advice));
        let warning = if advice.whole.revealed { " (no going back)" } else { "" };
        table.button(control, format!("👉 Do that{warning}")).style(Style::Success)
    });
    let more = idea.map(|idea| match idea {
        Idea::OnYourOwn => lookup::rule_button(idea.topic()),
        _ => LookupControl::Open(Link::Rule(idea.topic())).button("Tell me more"),
    });
    let off = (idea.is_some() && suggested.is_none()).then(|| tips_button(table, false));
    let buttons = [follow, more, off].into_iter().flatten().collect_vec();
    let with = |suggestion: Option<String>| {
        Block::new("", tip.iter().chain(&standing).chain(&suggestion).join("\n")).colour(TIP_STRIPE)
    };
    let [block, brief] = [explained, teaching::sentence]
        .map(|words| with(suggested.map(|advice| format!("👉 {}", words(advice)))));
    (!buttons.is_empty()).then_some(Lesson { block, brief, buttons })
}

/// Tells one suggested move from another, in a control.
pub fn key(advice: &Advice) -> Key {
    Key::of(&advice.whole.script.choices().collect_vec())
}

fn explained(advice: &Advice) -> String {
    match &teaching::reasons(advice)[..] {
        [] => teaching::sentence(advice),
        reasons => format!("{}\n-# Why: {}.", teaching::sentence(advice), reasons.join("; ")),
    }
}

/// The computer's moves for the decision `id`, best first.
pub fn hints(table: NumberedTable, id: DecisionId, hints: &[Advice]) -> Screen {
    let mut screen = Screen::new(match hints {
        [] => "The computer has no preference here.",
        _ => "Knowing only what you know, the computer would choose:",
    });
    let mut buttons = Vec::new();
    for (advice, number) in hints.iter().zip(1..) {
        let (title, which) = match (hints.len(), number) {
            (1, _) => (String::new(), "it".into()),
            (_, 1) => ("**1.** ".into(), "1".into()),
            _ => (format!("**Or {number}.** "), number.to_string()),
        };
        screen.blocks.push(Block::new("", title + &explained(advice)));
        let label =
            if advice.has_draft() { format!("Try {which}") } else { format!("⚠ Play {which}") };
        let style = if number == 1 { Style::Success } else { Style::Primary };
        buttons.push(table.button(LearningControl::TryHint(id, key(advice)), label).style(style));
    }
    if let Some(score) = hints.first().and_then(|best| best.final_score) {
        screen.text += &format!("\n-# It would expect to end near {score:.0} VP.");
    }
    if hints.iter().any(|it| !it.has_draft()) {
        screen.blocks.push(Block::new("", words::FINAL_LEGEND));
    }
    screen.buttons(buttons).buttons([
        table.button(TurnControl::Panel, "My own move"),
        lookup::rule_button(Topic::GoodScore),
    ])
}
