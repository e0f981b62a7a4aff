//! Seats that change hands, and people who are away.

use super::{NumberedTable, bullets, title};
use crate::engine::Role;
use crate::present::controls::{
    ConsentControl, Control, LobbyControl, NO_GAME, SeatsControl, button,
};
use crate::present::parts::{Button, Screen, Select, Style, date_and_time, display_name, mention};
use crate::present::words;
use crate::table::{Away, GameId, SeatOffer, Stage, UserId};

pub(super) const DESERTED: &str = "Everyone is away, so the game waits until someone is back.";

/// Whose seat it is, also while the computer plays it.
pub(super) fn owner(table: NumberedTable, role: Role) -> String {
    let mentioned = || table.seat(role)?.person().map(mention);
    table.name_of(role).map(display_name).or_else(mentioned).unwrap_or_else(|| table.holder(role))
}

/// As in "Ada (Working Class)".
pub(super) fn owner_and_role(table: NumberedTable, role: Role) -> String {
    format!("{} ({})", owner(table, role), words::role(role))
}

/// The public offer of a seat, or what became of it.
pub fn offer(table: NumberedTable, role: Role) -> Screen {
    let (name, holder) = (words::role(role), owner(table, role));
    let Some(offer) = table.seat(role).and_then(|seat| seat.offer) else {
        return Screen::new(format!("The **{name}** is played by {holder}."));
    };
    let wanted = format!(
        "The **{name}** needs a player. Anyone who is not in this game can take over from {holder}"
    );
    let screen = match offer {
        SeatOffer::To(user) => Screen::new(format!(
            "{}, {holder} offers you the **{name}**. If you accept, I send you its hand.",
            mention(user)
        ))
        .ping([user]),
        SeatOffer::Anyone => Screen::new(format!("{wanted}.")),
        SeatOffer::WhileMissing => Screen::new(format!("{wanted}, unless they turn up first.")),
    };
    let is_held = table.seat(role).is_some_and(|seat| seat.person().is_some());
    let take = table.button(SeatsControl::TakeSeat(role), "Take seat").style(Style::Primary);
    let invite = offer.is_open().then(|| invite_button(table));
    screen
        .buttons([take].into_iter().chain(invite).chain(is_held.then(|| keep_button(table, role))))
}

pub(super) fn keep_button(table: NumberedTable, role: Role) -> Button {
    table.button(SeatsControl::KeepSeat(role), "I'm keeping my seat")
}

pub fn offered() -> Screen {
    Screen::new("Your seat is on offer. It stays yours until someone takes it.")
}

pub fn kept() -> Screen {
    Screen::new("Your seat stays yours.")
}

/// Calls on one person to take a seat that needs a player, unless none does any longer.
pub(super) fn invitation(table: NumberedTable, guest: UserId) -> Option<Screen> {
    let take = |role| {
        let label = format!("Play the {}", words::role(role));
        match table.stage() {
            Stage::Lobby => table.button(LobbyControl::Seat(role), label),
            _ => table.button(SeatsControl::TakeSeat(role), label),
        }
    };
    let text = format!("{}, you are invited to play in **{}**.", mention(guest), table.title());
    let vacancies = table.vacancies();
    (!vacancies.is_empty())
        .then(|| Screen::new(text).ping([guest]).buttons(vacancies.into_iter().map(take)))
}

pub(super) fn invite_button(table: NumberedTable) -> Button {
    table.button(SeatsControl::Invite, "Invite")
}

pub fn invite_whom(game: GameId) -> Screen {
    let id = Control::from(SeatsControl::Invite).id(game);
    Screen::new("I will mention them in the game's channel.")
        .select(Select::of_people(id, "Invite…"))
}

pub fn invited(guest: UserId) -> Screen {
    Screen::new(format!("I have invited {}, in the game's channel.", mention(guest)))
}

pub(super) fn unseated(table: NumberedTable, user: UserId) -> Screen {
    let (who, game) = (mention(user), table.title());
    Screen::new(format!("{who}, your seat in the lobby of **{game}** was freed by its opener."))
        .ping([user])
}

/// Asks what is to be done about someone who has gone missing.
pub fn replace_menu(table: NumberedTable, role: Role, moderator: bool) -> Screen {
    let who = if moderator { "As a moderator you decide alone." } else { "The table will vote." };
    let lend =
        table.button(SeatsControl::LendSeat(role), "Let the computer play until they are back");
    let is_present = table.seat(role).is_some_and(|seat| seat.present().is_some());
    let open = table.button(SeatsControl::OpenSeat(role), "Offer the seat to anyone");
    Screen::new(format!("How should the game go on without {}? {who}", owner_and_role(table, role)))
        .buttons([open].into_iter().chain(is_present.then_some(lend)))
}

pub fn opened() -> Screen {
    Screen::new("The seat is on offer.")
}

pub fn lent() -> Screen {
    Screen::new("The computer is playing that seat until its player is back.")
}

pub fn away(table: NumberedTable, away: Away) -> Screen {
    let (game, until) = (table.title(), until(away));
    if table.is_deserted() {
        let text = format!("Everyone is away, so **{game}** waits. Your absence ends {until}.");
        return Screen::new(text).buttons([back_button(table), finish_button(table)]);
    }
    Screen::new(format!(
        "The computer is playing your seat in **{game}**. It is yours again {until}."
    ))
    .buttons([back_button(table)])
}

/// The same for all of a person's games. `None` for an absence that they have just ended.
pub fn away_everywhere(games: &[(GameId, Option<String>)], away: Option<Away>) -> Screen {
    let games = bullets(games.iter().map(|(game, name)| title(*game, name.as_deref())));
    let Some(away) = away else { return Screen::new(format!("You are back in:\n{games}")) };
    Screen::new(format!(
        "The computer plays for you in:\n{games}\nA game with nobody left in it waits. Your seats \
         are yours again {}.",
        until(away)
    ))
    .buttons([button(NO_GAME, SeatsControl::ComeBackEverywhere, "I'm back").style(Style::Primary)])
}

fn until(away: Away) -> String {
    match away {
        Away::Until(time) => format!("on {}", date_and_time(time)),
        Away::UntilBack | Away::Missing(_) => "when you say so".into(),
    }
}

pub(super) fn back_button(table: NumberedTable) -> Button {
    table.button(SeatsControl::ComeBack, "I'm back").style(Style::Primary)
}

pub(super) fn finish_button(table: NumberedTable) -> Button {
    table.button(ConsentControl::ProposeFinish, "Let the computer finish").style(Style::Danger)
}
