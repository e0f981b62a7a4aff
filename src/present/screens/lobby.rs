//! The public lobby.

use itertools::Itertools;
use serde::Serialize;

use super::{NumberedTable, bullets, holder_name, seats};
use crate::engine::{AutomaMode, Role};
use crate::players::computer::Level;
use crate::present::controls::{Key, LobbyControl};
use crate::present::parts::{Block, Button, Screen, Select, Style, mention};
use crate::present::words;
use crate::table::{Holder, Objection, Options, Stage, Table};

/// One thing that a table can switch on.
#[derive(Clone, Copy, Serialize)]
pub struct Switch {
    /// The name of its option in a command.
    pub name: &'static str,
    #[serde(skip)]
    label: &'static str,
    #[serde(skip)]
    pub description: &'static str,
    #[serde(skip)]
    pub flag: fn(&mut Options) -> &mut bool,
}

pub const SWITCHES: [Switch; 8] = [
    Switch {
        name: "crisis_response",
        label: "Crisis Response",
        description: "Cards decide what the IMF does when it steps in",
        flag: |options| &mut options.modules.crisis_response,
    },
    Switch {
        name: "alternative_events",
        label: "Alternative Events",
        description: "Events leave a Class a lasting Benefit (4 players only)",
        flag: |options| &mut options.modules.alternative_events,
    },
    Switch {
        name: "hidden_agendas",
        label: "Hidden Agendas",
        description: "Everyone has a secret goal",
        flag: |options| &mut options.modules.hidden_agendas,
    },
    Switch {
        name: "new_action_cards",
        label: "New Action cards",
        description: "Five more cards each, some of which hit opponents directly",
        flag: |options| &mut options.modules.new_action_cards,
    },
    Switch {
        name: "historical_events",
        label: "Historical Events",
        description: "A card from history each round. We lack its rule sheet, so the procedure is our reading",
        flag: |options| &mut options.modules.historical_events,
    },
    Switch {
        name: "quick_table",
        label: "Quick table (house rule)",
        description: "Everyone picks sides, Food, Markets and new prices at once, not in turn",
        flag: |options| &mut options.quick_table,
    },
    Switch {
        name: "hints",
        label: "Hints",
        description: "Players may ask what the computer would do in their place",
        flag: |options| &mut options.hints,
    },
    Switch {
        name: "private_deals",
        label: "Private deals",
        description: "Two players may keep a deal from the others",
        flag: |options| &mut options.private_deals,
    },
];

impl Switch {
    fn is_on(&self, mut options: Options) -> bool {
        *(self.flag)(&mut options)
    }
}

/// The labels of all that is switched on.
pub fn switched_on(options: Options) -> impl Iterator<Item = String> {
    SWITCHES.into_iter().filter(move |switch| switch.is_on(options)).map(|it| it.label.to_owned())
}

/// What could be done with each seat but the opener's. A person's can only be freed.
pub fn fillings(table: &Table) -> Vec<(Role, Holder)> {
    let automas = [AutomaMode::Simple, AutomaMode::Advanced].map(Holder::Automa);
    let holders =
        Level::ALL.map(Holder::computer).into_iter().chain(automas).chain([Holder::Nobody]);
    let seats = table
        .seats()
        .filter(|(_, seat)| seat.person().is_none_or(|user| table.opener() != Some(user)))
        .collect_vec();
    (seats.into_iter().cartesian_product(holders))
        .filter(|&((role, seat), holder)| {
            let may_change = seat.person().is_none() || holder == Holder::Nobody;
            may_change && seat.holder != holder && table.allows(role, holder).is_ok()
        })
        .map(|((role, _), holder)| (role, holder))
        .collect()
}

pub fn lobby(table: NumberedTable, seed_is_fixed: bool) -> Screen {
    let state = match table.stage() {
        Stage::Lobby => what_is_missing(table),
        Stage::Over(_) if table.game().is_none() => "This lobby is closed.".into(),
        Stage::Playing | Stage::Over(_) => "The game has begun.".into(),
    };
    let mut screen = Screen::new(format!("## {}\n{state}", table.title()))
        .block(Block::new("Seats", bullets(table.seats().map(|(role, _)| seat(table, role)))))
        .block(Block::new("Rules", rules(table.options(), seed_is_fixed)));
    if table.stage() != Stage::Lobby {
        return screen;
    }
    let take =
        |role| table.button(LobbyControl::Seat(role), words::role(role)).style(Style::Primary);
    screen = screen.buttons(table.free_roles().map(take)).buttons(lobby_buttons(table));
    screen.select(rules_menu(table)).select(fill_menu(table))
}

/// The roles of those who have yet to agree.
pub fn unconfirmed(table: &Table) -> Vec<Role> {
    table.seats().filter(|(_, seat)| seat.must_confirm).map(|(role, _)| role).collect()
}

/// Asks someone to a rematch that they have neither agreed to nor left.
pub fn rematch_call(table: NumberedTable, role: Role, link: &str) -> Option<Screen> {
    let user = table
        .seat(role)
        .filter(|seat| seat.must_confirm && table.stage() == Stage::Lobby)?
        .person()?;
    let text = format!(
        "{}, will you play **{}** again, as the {}? Press **I agree** or **Leave** in its lobby.",
        mention(user),
        table.title(),
        words::role(role)
    );
    Some(Screen::new(text).ping([user]).buttons([super::notices::link_button(link)]))
}

fn what_is_missing(table: NumberedTable) -> String {
    match table.readiness() {
        Ok(()) => "Everyone is seated. Any player can press **Start**.".into(),
        Err(Objection::EmptySeats) => {
            "Take a role to join. The computer or an Automa can fill any that are left.".into()
        }
        Err(Objection::Unconfirmed) => {
            let people =
                words::list(unconfirmed(&table).into_iter().map(|role| table.holder(role)));
            format!("{people}: press **I agree** to play with these seats and rules.")
        }
        Err(objection) => objection.to_string(),
    }
}

fn seat(table: NumberedTable, role: Role) -> String {
    let holder = match table.seat(role) {
        Some(seat) if seat.holder == Holder::Nobody => "*free*".into(),
        Some(seat) if seat.must_confirm => format!("{} (has yet to agree)", table.holder(role)),
        _ => table.holder(role),
    };
    format!("**{}**: {holder}", words::role(role))
}

fn rules(options: Options, seed_is_fixed: bool) -> String {
    let on = SWITCHES.iter().filter(|switch| switch.is_on(options));
    let on = bullets(on.map(|switch| format!("**{}**: {}.", switch.label, switch.description)));
    let rules = if on.is_empty() { "The base game, with no modules.".into() } else { on };
    let warning = "\n**Test mode:** this bot's seed is fixed, so every deal can be foreseen.";
    rules + if seed_is_fixed { warning } else { "" }
}

fn lobby_buttons(table: NumberedTable) -> Vec<Button> {
    let full = table.free_roles().next().is_none();
    let must_agree = !unconfirmed(&table).is_empty();
    let start = table.button(LobbyControl::Start, "Start").style(Style::Success);
    let buttons = [
        (!full).then(|| table.button(LobbyControl::RandomSeat, "Random role")),
        (!full).then(|| seats::invite_button(table)),
        must_agree.then(|| table.button(LobbyControl::Confirm, "I agree").style(Style::Primary)),
        Some(table.button(LobbyControl::Leave, "Leave")),
        Some(start.disabled(table.readiness().is_err())),
    ];
    buttons.into_iter().flatten().collect()
}

fn rules_menu(table: NumberedTable) -> Select {
    let choices = SWITCHES.map(|switch| {
        let choice = Key::choice(&switch, switch.label).description(switch.description);
        choice.selected(switch.is_on(table.options()))
    });
    table.select(LobbyControl::Rules, "Modules and house rules…", choices).picks(0, SWITCHES.len())
}

fn fill_menu(table: NumberedTable) -> Select {
    let choices = fillings(&table).into_iter().map(|filling @ (role, holder)| {
        if table.seat(role).is_some_and(|seat| seat.person().is_some()) {
            let label = format!("{}: remove its player", words::role(role));
            return Key::choice(&filling, label).description("For whoever opened this lobby");
        }
        let label = format!("{}: {}", words::role(role), holder_name(holder));
        Key::choice(&filling, label).description(what_to_expect(holder))
    });
    table.select(LobbyControl::Fill, "Fill a seat with the computer, or free one…", choices)
}

/// A line on an opponent, for whoever is choosing one.
pub fn what_to_expect(holder: Holder) -> &'static str {
    match holder {
        Holder::EasyComputer => "Makes a beginner's mistakes",
        Holder::Computer => "Builds its own score, fights over Policies",
        Holder::HardComputer => "Plays to win, and will hold you back",
        Holder::Automa(AutomaMode::Simple) => "The expansion's cards, with few checks",
        Holder::Automa(AutomaMode::Advanced) => "The expansion's cards, with priorities",
        Holder::Nobody | Holder::Person(_) => "Frees the seat for a person",
    }
}
