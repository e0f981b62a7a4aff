//! A person's own list of games, settings and notes.

use super::Visit;
use crate::host::limits::NOTE_LENGTH;
use crate::host::{Control, Failure, Host, Kind, Listing, Options, Outcome, Request, Response};
use crate::host::{Stage, refuse};
use crate::present::screen::Choice;
use crate::present::screens::personal::{self, Listed, NOTES_INPUT, Standing};
use crate::table::{Contact, Preferences, QuietHours, time_zone_named, time_zones_matching};

const CONTACTS: [(&str, &str, Contact); 2] = [
    ("mention", "With a mention in the channel", Contact::Mention),
    ("dm", "With a direct message", Contact::Dm),
];

pub fn games(host: &Host, request: &Request, _: &Options) -> Outcome<Response> {
    let listed = |game: Listing| Listed {
        game: game.id,
        link: game.place.link(),
        standing: match game.stage {
            Stage::Lobby => Standing::Gathering,
            Stage::Playing if game.awaited => Standing::Awaited,
            Stage::Playing => Standing::Running,
            Stage::Over => Standing::Over,
        },
        changed: game.changed_at,
        name: Some(game.name).filter(|name| !name.is_empty()),
    };
    let games: Vec<Listed> = host.store().games_of(request.user)?.into_iter().map(listed).collect();
    Ok(Response::Private(personal::games(&games)))
}

pub fn contacts() -> Kind {
    Kind::OneOf(CONTACTS.map(|(value, label, _)| Choice::new(value, label)).into())
}

pub fn suggest_zones(_: &Host, _: &Request, typed: &str) -> Outcome<Vec<Choice>> {
    let zones = time_zones_matching(typed).into_iter().take(25);
    Ok(zones.map(|name| Choice::new(name.clone(), name)).collect())
}

pub fn settings(host: &Host, request: &Request, options: &Options) -> Outcome<Response> {
    let before: Preferences = host.store().preferences(request.user)?;
    let mut preferences = before.clone();
    if let Some(text) = options.text("time_zone") {
        let Some(zone) = time_zone_named(text) else {
            return refuse(
                "I do not know that time zone. Type a large city and pick a suggestion.",
            );
        };
        preferences.time_zone = Some(zone);
    }
    if let Some(text) = options.text("quiet_hours").map(str::trim) {
        let off = ["off", "none"].iter().any(|word| text.eq_ignore_ascii_case(word));
        let hours = (!off).then(|| text.parse::<QuietHours>()).transpose();
        preferences.quiet_hours = hours.map_err(|why| Failure::Refused(why.to_string()))?;
    }
    if let Some(contact) = CONTACTS.iter().find(|it| options.text("notify") == Some(it.0)) {
        preferences.contact = contact.2;
    }
    if preferences != before {
        host.store().set_preferences(request.user, &preferences)?;
    }
    Ok(Response::Private(personal::settings(&preferences)))
}

fn own_notes(visit: Visit) -> Outcome<String> {
    visit.role(&visit.read()?.table)?;
    Ok(visit.host.store().note(visit.game, visit.request.user)?)
}

pub fn notes(visit: Visit) -> Outcome<Response> {
    Ok(Response::Private(personal::notes(visit.game, &own_notes(visit)?)))
}

pub fn edit_notes(visit: Visit) -> Outcome<Response> {
    Ok(Response::Form(personal::notes_form(visit.game, &own_notes(visit)?, NOTE_LENGTH)))
}

pub fn save_notes(visit: Visit, form: &Control) -> Outcome<Response> {
    visit.role(&visit.read()?.table)?;
    let notes = form.inputs.get(NOTES_INPUT).map_or("", |text| text.trim());
    if notes.chars().count() > NOTE_LENGTH {
        return refuse(format!("Notes hold up to {NOTE_LENGTH} characters. Yours are unchanged."));
    }
    visit.host.store().set_note(visit.game, visit.request.user, notes.to_owned())?;
    Ok(Response::Panel(personal::notes(visit.game, notes)))
}
