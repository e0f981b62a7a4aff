//! The channel's last post: the scores, who played each seat, and every Hidden Agenda.

use itertools::Itertools;

use super::post::TurnPost;
use super::{NumberedTable, board, deals, news};
use crate::engine::{Role, Standing};
use crate::present::controls::{LobbyControl, LookControl, ReplayControl};
use crate::present::parts::{Block, Screen, mention};
use crate::present::words;
use crate::table::{Ending, Happening, PersonalResult, Stage};

pub fn post(
    table: NumberedTable,
    post: TurnPost,
    history: &[Happening],
    results: &[PersonalResult],
) -> Screen {
    let played_out = post.ending == Some(Ending::PlayedOut);
    let line = |&Standing { role, vp, winner }: &Standing| {
        let (name, wins) = (table.holder(role), if winner && played_out { " 🏆 wins" } else { "" });
        let others = stand_ins(table, role, results);
        format!("**{}**, {name}: **{vp}**{wins}{others}", words::short_role(role))
    };
    let title = if played_out { "## Final scores" } else { "## The game was ended early" };
    let text = format!("{title}\n{}", post.view.standings().iter().map(line).join("\n"));
    let text = [text].into_iter().chain(deals::records(&table)).join("\n");
    let buttons = [
        table.button(LobbyControl::Rematch, "Rematch"),
        table.button(LookControl::Board, "Board"),
        table.button(ReplayControl::LookBack, "Look back"),
        table.button(ReplayControl::Review, "My review"),
    ];
    let mut screen =
        Screen { blocks: hidden_agendas(table).into_iter().collect(), ..Screen::new(text) }
            .buttons(buttons.into_iter().chain(news::details_button(table, &post.entries)))
            .ping(post.pings)
            .silent(post.silent);
    screen.blocks.splice(..0, news::story(table, post.view.board(), history, screen.height()));
    screen.picture(board::charts(post.view, post.marks))
}

/// A line on whoever else made a seat's moves, if anyone did.
fn stand_ins(table: NumberedTable, role: Role, results: &[PersonalResult]) -> String {
    let people = results.iter().filter(|result| result.role == role).collect_vec();
    let Some(all) = people.first().map(|result| result.seat_moves) else { return String::new() };
    let holder = table.seat(role).and_then(|seat| seat.person());
    let earlier = people.iter().filter(|it| Some(it.user) != holder && it.own_moves > 0);
    let earlier = earlier.map(|it| format!("{} by {}", it.own_moves, mention(it.user)));
    // A person who has been forgotten cannot be told from the computer.
    let rest = all.saturating_sub(people.iter().map(|it| it.own_moves).sum());
    let rest = (rest > 0 && holder.is_some()).then(|| format!("{rest} by a stand-in"));
    match words::list(earlier.chain(rest)) {
        shares if shares.is_empty() => shares,
        shares => format!("\n-# Of {all} moves, {shares}."),
    }
}

fn hidden_agendas(table: NumberedTable) -> Option<Block> {
    // A game that was taken up again after its end has secrets again.
    let game = table.game().filter(|_| table.stage() != Stage::Playing)?;
    let line = |&role: &Role| {
        let board = game.board();
        let met = board.expansion.revealed_agendas.iter().filter(|agenda| agenda.role == role);
        let met = met.map(|agenda| format!("**{}**, met for {}", agenda.name, agenda.vp));
        let view = game.view(Some(role));
        let missed = view.hidden_agendas().iter().map(|it| format!("**{}**, not met", it.name));
        let agendas = met.chain(missed).join("; ");
        (!agendas.is_empty()).then(|| format!("{}: {agendas}", words::short_role(role)))
    };
    let lines = game.board().roles().iter().filter_map(line).join("\n");
    (!lines.is_empty()).then(|| Block::new("Hidden Agendas", lines))
}
