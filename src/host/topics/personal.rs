//! A person's own list of games, settings and notes.

use jiff::Timestamp;

use super::command::{Command, ParameterKind, SHORT_TEXT};
use super::context::{Context, GameContext};
use crate::host::failure::{Result, refuse};
use crate::host::limits::NOTE_LENGTH;
use crate::host::request::{Arguments, Press, Response};
use crate::present::controls::PersonalControl;
use crate::present::parts::Choice;
use crate::present::refusals::Denial;
use crate::present::screens::personal::{self, Listed, ListedAs, NOTES_INPUT, Vacant};
use crate::store::{ListedStage, Listing};
use crate::table::{Contact, Preferences, QuietHours, Zone};

/// How many of a server's latest games are searched for open seats, and how many are listed.
const SEARCHED_FOR_SEATS: u32 = 100;
const SHOWN_WITH_SEATS: usize = 8;

const CONTACTS: [(&str, &str, Contact); 2] = [
    ("mention", "With a mention in the channel", Contact::Mention),
    ("dm", "With a direct message", Contact::Dm),
];

pub fn commands() -> Vec<Command> {
    let hours = "Such as 22-8 or 11pm to 7am; or off";
    vec![
        Command::new("notes", "Keep private notes on this game", |context, _| {
            notes(context.only_game()?)
        }),
        Command::new("games", "List your games, those waiting for you first", games),
        Command::new("settings", "Your time zone, quiet hours and notices", settings)
            .optional(
                "time_zone",
                "A city near you, a name like PST, or an offset like UTC+2",
                ParameterKind::Suggested(SHORT_TEXT, suggest_zones),
            )
            .optional("quiet_hours", hours, ParameterKind::Text(SHORT_TEXT))
            .optional("notify", "Where I call you", contacts()),
    ]
}

pub fn press(context: GameContext, control: PersonalControl, press: &Press) -> Result<Response> {
    match control {
        PersonalControl::Notes => edit_notes(context),
        PersonalControl::SaveNotes => save_notes(context, press),
    }
}

fn games(context: Context, _: &Arguments) -> Result<Response> {
    let results = context.games.store.results_of(context.user())?;
    let listed = |game: Listing| Listed {
        game: game.id,
        link: game.place.link(),
        standing: match game.stage {
            ListedStage::Lobby => ListedAs::Gathering,
            ListedStage::Playing if game.awaited => ListedAs::Awaited,
            ListedStage::Playing => ListedAs::Running,
            ListedStage::Over => ListedAs::Over,
        },
        changed: game.changed_at,
        result: results.iter().rfind(|(id, _)| *id == game.id).map(|&(_, result)| result),
        name: Some(game.name).filter(|name| !name.is_empty()),
    };
    let games: Vec<Listed> =
        context.games.store.games_of(context.user())?.into_iter().map(listed).collect();
    let mut screen = personal::games(&games);
    screen.blocks.extend(personal::open_seats(&vacant_games(context, &games)?));
    Ok(Response::Private(screen))
}

/// The server's games that need a player, but for the person's `own`.
fn vacant_games(context: Context, own: &[Listed]) -> Result<Vec<Vacant>> {
    let Some(guild) = context.request.place.guild else { return Ok(Vec::new()) };
    let games = context.games.store.unfinished_on(guild, SEARCHED_FOR_SEATS)?.into_iter();
    let others = games.filter(|&game| own.iter().all(|own| own.game != game));
    let vacant = others.filter_map(|game| context.games.read(game).ok()).map(|saved| Vacant {
        link: saved.place.link(),
        roles: saved.table.vacancies(),
        has_begun: saved.table.game().is_some(),
    });
    Ok(vacant.filter(|game| !game.roles.is_empty()).take(SHOWN_WITH_SEATS).collect())
}

/// Leads from a panel with nothing left to decide to another game that waits for the person.
pub fn offer_next_game(context: GameContext, response: Response) -> Response {
    let Response::Panel(screen) = response else { return response };
    // The move is saved by now, so failing to find another game must not seem to undo it.
    let mut waiting = context.games.store.games_of(context.user()).unwrap_or_default();
    waiting.retain(|game| game.awaited);
    let is_done_here = waiting.iter().all(|game| game.id != context.game);
    Response::Panel(match waiting.last().filter(|_| is_done_here) {
        Some(next) => personal::with_next_game(screen, next.id, &next.name),
        None => screen,
    })
}

fn contacts() -> ParameterKind {
    ParameterKind::OneOf(CONTACTS.map(|(value, label, _)| Choice::new(value, label)).into())
}

fn suggest_zones(context: Context, typed: &str) -> Result<Vec<Choice>> {
    let (zones, now) = (Zone::suggested(typed).into_iter().take(25), context.games.now());
    Ok(zones
        .map(|zone| Choice::new(zone.to_string(), personal::zone_and_time(&zone, now)))
        .collect())
}

fn zone_named(text: &str, now: Timestamp) -> Result<Zone> {
    let shown = |zones: &[Zone]| zones.iter().map(|it| personal::zone_and_time(it, now)).collect();
    match &Zone::named(text)[..] {
        [zone] => Ok(zone.clone()),
        [] => refuse(Denial::UnknownZone),
        several => refuse(Denial::WhichZone(shown(several))),
    }
}

fn settings(context: Context, arguments: &Arguments) -> Result<Response> {
    let before: Preferences = context.games.store.preferences(context.user())?;
    let mut preferences = before.clone();
    if let Some(text) = arguments.text("time_zone") {
        preferences.time_zone = Some(zone_named(text, context.games.now())?);
    }
    if let Some(text) = arguments.text("quiet_hours").map(str::trim) {
        let off = ["off", "none", "no", "never"].iter().any(|word| text.eq_ignore_ascii_case(word));
        let hours = (!off).then(|| text.parse::<QuietHours>()).transpose();
        preferences.quiet_hours = hours.map_err(Denial::from)?;
    }
    if let Some(contact) = CONTACTS.iter().find(|it| arguments.text("notify") == Some(it.0)) {
        preferences.contact = contact.2;
    }
    if preferences != before {
        context.games.store.set_preferences(context.user(), &preferences)?;
    }
    Ok(Response::Private(personal::settings(&preferences, context.games.now())))
}

fn own_notes(context: GameContext) -> Result<String> {
    context.role(&context.read()?.table)?;
    Ok(context.games.store.note(context.game, context.user())?)
}

fn notes(context: GameContext) -> Result<Response> {
    Ok(Response::Private(personal::notes(context.game, &own_notes(context)?)))
}

fn edit_notes(context: GameContext) -> Result<Response> {
    Ok(Response::Form(personal::notes_form(context.game, &own_notes(context)?, NOTE_LENGTH)))
}

fn save_notes(context: GameContext, form: &Press) -> Result<Response> {
    context.role(&context.read()?.table)?;
    let notes = form.inputs.get(NOTES_INPUT).map_or("", |text| text.trim());
    if notes.chars().count() > NOTE_LENGTH {
        return refuse(Denial::NoteTooLong { limit: NOTE_LENGTH });
    }
    context.games.store.set_note(context.game, context.user(), notes.to_owned())?;
    Ok(Response::Panel(personal::notes(context.game, notes)))
}
