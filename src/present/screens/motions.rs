//! Votes of the table, and the screens that lead to them: undo and ending a game.

use serde::{Deserialize, Serialize};

use super::seats::{owner, owner_and_role};
use super::{NumberedTable, board, log, table_rules};
use crate::engine::Role;
use crate::present::controls::{ConsentControl, Key};
use crate::present::parts::{Screen, Style, relative_time};
use crate::present::words;
use crate::table::{Motion, Proposal, Reveal, Rewind, Verdict};

/// A vote of the table as it stood when its post was written.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MotionPost {
    pub motion: Motion,
    pub verdict: Verdict,
}

pub fn ballot(table: NumberedTable, MotionPost { motion, verdict }: &MotionPost) -> Screen {
    let names = |roles: &[Role]| words::list(roles.iter().map(|&role| owner(table, role)));
    let undecided = table.undecided(motion);
    let mut lines =
        vec![format!("{} {}", owner_and_role(table, motion.by), request(table, &motion.proposal))];
    lines.push(format!("In favor: {}.", names(&motion.ayes)));
    if !motion.noes.is_empty() {
        lines.push(format!("Against: {}.", names(&motion.noes)));
    }
    lines.push(match verdict {
        Verdict::Open if undecided.is_empty() => terms(table, motion),
        Verdict::Open => format!("Yet to answer: {}. {}", names(&undecided), terms(table, motion)),
        Verdict::Carried => "**Agreed.**".into(),
        Verdict::Defeated => "**Declined.** Nothing changes.".into(),
        Verdict::Lapsed => "**This request has lapsed.** Nothing changes.".into(),
    });
    lines.push(format!("-# {}", table.title()));
    let screen = Screen::new(lines.join("\n"));
    if *verdict != Verdict::Open {
        return screen;
    }
    screen.buttons([
        table.button(ConsentControl::Vote(motion.id, true), "Agree").style(Style::Success),
        table.button(ConsentControl::Vote(motion.id, false), "Decline").style(Style::Danger),
    ])
}

/// The ballot for one person, unless they have voted or the vote is closed.
pub fn question(table: NumberedTable, id: u32, role: Role) -> Option<Screen> {
    let motion = table.motion(id).filter(|motion| table.undecided(motion).contains(&role))?.clone();
    Some(
        ballot(table, &MotionPost { motion, verdict: Verdict::Open })
            .ping(table.seat(role)?.person()),
    )
}

fn request(table: NumberedTable, proposal: &Proposal) -> String {
    match proposal {
        Proposal::End => "asks to **end the game** now, with the scores as they stand.".into(),
        Proposal::Undo(rewind) => {
            let to = log::moment(rewind.mover, &rewind.moment);
            format!("asks to **go back** to {to}.\n{}", disclosure(&rewind.revealed))
        }
        Proposal::Fix(fix) => format!("asks to **fix the board**: {}.", words::fix(fix)),
        Proposal::Finish => {
            "asks to **let the computer finish** the game, as everyone is away.".into()
        }
        Proposal::Move(to) => {
            format!("asks to **move the game** to <#{}>, on another server.", to.channel)
        }
        Proposal::Hints => {
            "asks to switch **Hints** on: anyone may ask what the computer would do.".into()
        }
        Proposal::Deadline(None) => "asks to play **without a deadline**.".into(),
        Proposal::Deadline(Some(time)) => {
            format!("asks for a **deadline**: {}", table_rules::deadline_terms(*time))
        }
        Proposal::OpenSeat(role) => {
            format!(
                "asks to **offer the seat** of {} to someone else.",
                owner_and_role(table, *role)
            )
        }
        Proposal::LendSeat(role) => {
            format!(
                "asks to **let the computer play** until {} is back.",
                owner_and_role(table, *role)
            )
        }
    }
}

fn terms(table: NumberedTable, motion: &Motion) -> String {
    let closes = relative_time(motion.closes);
    match motion.proposal {
        Proposal::End => format!("It takes a majority, and lapses {closes}."),
        Proposal::Undo(_) => format!("All must agree. It lapses with the next move, or {closes}."),
        Proposal::Fix(_) | Proposal::Move(_) | Proposal::Hints | Proposal::Deadline(_) => {
            format!("All must agree. Play goes on, and it lapses {closes}.")
        }
        Proposal::Finish => format!("All must agree. It lapses when anyone is back, or {closes}."),
        _ if table.needs_long_notice(&motion.proposal) => format!(
            "They said that they would be away, so it is decided only {closes}, unless they object."
        ),
        Proposal::OpenSeat(_) | Proposal::LendSeat(_) => {
            format!("Those who have answered decide {closes}, unless the player moves first.")
        }
    }
}

fn disclosure(revealed: &[Reveal]) -> String {
    if revealed.is_empty() {
        return "Nothing was revealed since.".into();
    }
    let things = revealed.iter().map(|reveal| match *reveal {
        Reveal::Cubes => "cubes from the bag".into(),
        Reveal::Bids => "Influence bids".into(),
        Reveal::Cards(role) => format!("cards that only the {} saw", words::role(role)),
        Reveal::BoardCards => "new cards on the board".into(),
        Reveal::Agenda => "a Hidden Agenda".into(),
    });
    format!("Revealed since: {}. Whatever is unseen will be shuffled again.", words::list(things))
}

/// Lets a player pick how far to go back.
pub fn undo_menu(table: NumberedTable, role: Role) -> Screen {
    let rewinds = table.rewinds();
    if rewinds.is_empty() {
        return Screen::new("There is no finished move to take back.");
    }
    let alone = table.people().count() == 1;
    let choice = |rewind: &Rewind| {
        let needs = match (alone || rewind.is_free_for(role), rewind.revealed.is_empty()) {
            (true, _) => "Takes effect at once",
            (false, true) => "Needs everyone's consent",
            (false, false) => "Needs everyone's consent: something was revealed since",
        };
        let label = log::moment(rewind.mover, &rewind.moment);
        Key::choice(&rewind.checkpoint, format!("Back to {label}")).description(needs)
    };
    let text = "**Undo**\nYou can take back your own move while no other person has moved and \
                nothing was revealed. For anything more I ask the table. Every undo is announced.";
    Screen::new(text).select(table.select(
        ConsentControl::Undo,
        "Go back to…",
        rewinds.iter().map(choice),
    ))
}

/// Asks whether a running game should really end.
pub fn end_menu(table: NumberedTable, seated: bool, moderator: bool) -> Screen {
    let alone = table.people().count() == 1;
    let ask = if alone { "End the game" } else { "Ask the table to end the game" };
    let buttons = [
        seated.then(|| table.button(ConsentControl::ProposeEnd, ask)),
        moderator.then(|| table.button(ConsentControl::EndNow, "End it now, as a moderator")),
    ];
    let text = "**End this game for good?** To take a break instead, use `/game pause`; if someone \
                has gone missing, `/game replace`.";
    let mut screen = Screen::new(text);
    screen.blocks.extend(table.public_view().map(|view| board::standings(&view, "Scores so far")));
    screen.buttons(buttons.into_iter().flatten().map(|button| button.style(Style::Danger)))
}

/// What someone is told who has asked the table, or has voted.
pub fn receipt(verdict: Verdict, is_vote: bool) -> Screen {
    Screen::new(match verdict {
        Verdict::Carried if is_vote => "With your vote, that is agreed.",
        Verdict::Carried => "Done.",
        Verdict::Open if is_vote => "Your vote is counted.",
        Verdict::Open => "I have asked the table.",
        Verdict::Defeated | Verdict::Lapsed => "That is declined, so nothing changes.",
    })
}
