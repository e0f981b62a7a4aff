//! Who is in the crowd, and what each of them might do next.

use std::fmt;

use super::*;
use crate::present::controls::{ConsentControl, NAMES, SeatsControl};
use crate::present::parts::{Row, Style};
use crate::table::Stage;

pub const MODERATOR: UserId = UserId(60);
/// The first player owns a second server, and moderates one channel of the first.
const OWNER: UserId = UserId(1);
pub const PEOPLE: [UserId; 6] = [OWNER, UserId(2), UserId(3), UserId(4), STRANGER, MODERATOR];

const SIDE_CHANNEL: Place = Place { channel: ChannelId(11), ..PLACE };
const OTHER_SERVER: Place = Place { guild: Some(GuildId(2)), channel: ChannelId(20) };

/// What people type, whatever is asked.
const TYPED: [&str; 14] = [
    "",
    "1",
    "1",
    "5m",
    "1h",
    "3 days",
    "until Monday",
    "back",
    "off",
    "22-8",
    "Berlin",
    "working vp",
    "2B",
    "@everyone **x**",
];

/// The arguments of controls that are pressed without having been shown. A control with a new kind
/// of argument needs a word here.
const WORDS: [&str; 14] = [
    "working",
    "capitalist",
    "1",
    "2",
    "true",
    "false",
    "game",
    "routine",
    "2B",
    "rule,strike",
    "first",
    "play_it",
    "board",
    "overview",
];

/// How many of the latest controls stay within reach.
const WITHIN_REACH: usize = 120;

pub fn places() -> impl Iterator<Item = Place> {
    [PLACE, SIDE_CHANNEL, OTHER_SERVER].into_iter().chain(PEOPLE.map(dm))
}

/// The name of every control, as its id spells it.
pub fn control_names() -> impl Iterator<Item = String> {
    let spell =
        |c: char| if c.is_uppercase() { format!("-{}", c.to_lowercase()) } else { c.into() };
    NAMES.concat().into_iter().map(move |name| name.chars().map(spell).join("").split_off(1))
}

pub struct Act {
    pub request: Request,
    pub input: Input,
}

impl Act {
    fn new(user: UserId, place: Place, input: Input) -> Self {
        let manages_server = (user, place.guild) == (MODERATOR, PLACE.guild)
            || (user, place) == (OWNER, OTHER_SERVER);
        let moderator = manages_server || (user, place) == (OWNER, SIDE_CHANNEL);
        // Pictures take long, and have tests of their own.
        let missing = vec![Permission::AttachFiles];
        Self {
            request: Request { moderator, manages_server, missing, ..Request::new(user, place) },
            input,
        }
    }

    /// The command with its slash, or the control without its arguments.
    pub fn name(&self) -> String {
        match &self.input {
            Input::Command { name, .. } => format!("/{name}"),
            Input::Suggest { .. } => "typing".into(),
            Input::Press(press) => press.id.split(':').next().unwrap().into(),
        }
    }

    pub fn control(&self) -> Option<Control> {
        let Input::Press(press) = &self.input else { return None };
        Control::parse(&press.id).map(|(_, control)| control)
    }

    /// Whether it opens the rules, which may name any card.
    pub fn looks_up(&self) -> bool {
        matches!(self.control(), Some(Control::Lookup(_)))
            || ["/rules", "/card"].contains(&&*self.name())
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} in {}: {:?}", self.request.user, self.request.place.channel, self.input)
    }
}

/// What it takes to start a game of this many.
pub fn opening(players: usize) -> Vec<Act> {
    let switches =
        ["hidden_agendas", "private_deals"].map(|name| (name.into(), Argument::Flag(true)));
    let mut options = Arguments(switches.into());
    options.0.insert("players".into(), Argument::Integer(players as i64));
    let seats = Role::at_table(players)
        .iter()
        .map(|&role| (local_user(role), press(LobbyControl::Seat(role))));
    let acts = [(OWNER, command("game new", options))].into_iter().chain(seats);
    let acts = acts.chain([(OWNER, press(LobbyControl::Start))]);
    acts.map(|(user, input)| Act::new(user, PLACE, input)).collect()
}

/// A control on somebody's screen.
#[derive(Clone)]
struct Seen {
    id: String,
    values: Vec<String>,
    inputs: Vec<String>,
    reader: Option<UserId>,
    place: Place,
}

pub struct Acts {
    seen: Vec<Seen>,
    /// How many of them the last step brought.
    fresh: usize,
    /// Every control that can be spelled with [`WORDS`], by name.
    spelled: Vec<(String, Vec<Control>)>,
    used: BTreeSet<String>,
}

impl Acts {
    pub fn new() -> Self {
        let arguments =
            (0..=3).flat_map(|count| std::iter::repeat_n(WORDS, count).multi_cartesian_product());
        let arguments = arguments.collect_vec();
        let spell = |name: String| {
            let by_length = arguments.iter().chunk_by(|words| words.len());
            let parse =
                |words: &Vec<&str>| Control::parse(&[&[&*name, "0"][..], words].concat().join(":"));
            let mut found = by_length
                .into_iter()
                .map(|(_, all)| all.filter_map(parse).map(|it| it.1).collect_vec());
            Some((name.clone(), found.find(|controls| !controls.is_empty())?))
        };
        let spelled = control_names().filter_map(spell).collect();
        Self { seen: Vec::new(), fresh: 0, spelled, used: BTreeSet::new() }
    }

    pub fn into_used(self) -> BTreeSet<String> {
        self.used
    }

    pub fn note(&mut self, act: &Act, response: &Response) {
        self.used.insert(act.name());
        self.fresh = 0;
        if let Response::Form(form) = response {
            let inputs = form.inputs.iter().map(|input| input.id.clone()).collect();
            let (reader, place) = (Some(act.request.user), act.request.place);
            self.add(Seen { id: form.id.clone(), values: Vec::new(), inputs, reader, place });
        }
    }

    pub fn see(&mut self, screen: &Screen, reader: Option<UserId>, place: Place) {
        let seen = |id: &String, values| Seen {
            id: id.clone(),
            values,
            inputs: Vec::new(),
            reader,
            place,
        };
        for row in &screen.rows {
            match row {
                Row::Buttons(buttons) => {
                    let buttons = buttons.iter().filter(|button| button.style != Style::Link);
                    buttons.for_each(|button| self.add(seen(&button.id, Vec::new())));
                }
                Row::Select(menu) if menu.of_people => {
                    self.add(seen(&menu.id, PEOPLE.map(|it| it.to_string()).into()))
                }
                Row::Select(menu) => self
                    .add(seen(&menu.id, menu.choices.iter().map(|it| it.value.clone()).collect())),
            }
        }
    }

    fn add(&mut self, seen: Seen) {
        self.seen.push(seen);
        self.fresh += 1;
    }

    fn unused_first<'a, T>(
        &self,
        all: &'a [T],
        name: fn(&T) -> String,
        chance: &mut ChaCha8Rng,
    ) -> &'a T {
        let unused = all.iter().filter(|it| !self.used.contains(&name(it))).collect_vec();
        unused.choose(chance).copied().or_else(|| all.choose(chance)).unwrap()
    }

    pub fn pick(
        &self,
        chance: &mut ChaCha8Rng,
        host: &Host,
        games: &BTreeMap<GameId, SavedGame>,
    ) -> Act {
        // Most of all they gather at the game with the most people.
        let unfinished = games.values().filter(|it| !matches!(it.table.stage(), Stage::Over(_)));
        let main = unfinished
            .rev()
            .max_by_key(|it| it.table.people().count())
            .filter(|_| chance.random_bool(0.85));
        let game = main.or_else(|| games.values().collect_vec().choose(chance).copied());
        let players = game
            .map(|it| it.table.people().map(|(_, user)| user).collect_vec())
            .unwrap_or_default();
        let anyone = *PEOPLE.choose(chance).unwrap();
        let user =
            players.choose(chance).copied().filter(|_| chance.random_bool(0.75)).unwrap_or(anyone);
        let anywhere = *[PLACE, SIDE_CHANNEL, OTHER_SERVER, dm(user)].choose(chance).unwrap();
        let place = game
            .map(|it| it.place)
            .filter(|it| it.guild.is_some() && chance.random_bool(0.85))
            .unwrap_or(anywhere);
        let id = game.map_or(GAME, |it| it.id);

        let latest = |count: usize| &self.seen[self.seen.len().saturating_sub(count)..];
        let moves = latest(self.fresh).iter().filter(|it| it.id.starts_with("move:")).collect_vec();
        if let Some(act) =
            game.filter(|_| chance.random_bool(0.15)).and_then(|it| intrigue(it, user, chance))
        {
            return act;
        }
        let seen = match chance.random_range(0..100) {
            0..75 if !moves.is_empty() => moves.choose(chance).copied(),
            0..15 => return Act::new(user, place, pressed(&TurnControl::Act.into(), id)),
            15..35 => latest(self.fresh).choose(chance),
            35..50 => latest(WITHIN_REACH).choose(chance),
            50..75 => {
                let (_, controls) = self.unused_first(&self.spelled, |it| it.0.clone(), chance);
                let control = controls.choose(chance).unwrap();
                return Act::new(user, place, pressed(control, id));
            }
            _ => None,
        };
        match seen {
            Some(seen) => seen.press(seen.reader.unwrap_or(user), chance),
            None => {
                let command =
                    self.unused_first(host.commands(), |it| format!("/{}", it.name), chance);
                let place = if command.name == "game move" { anywhere } else { place };
                Act::new(user, place, type_in(command, id, chance))
            }
        }
    }
}

/// Something that takes consent, which blind chance would seldom carry through.
fn intrigue(game: &SavedGame, user: UserId, chance: &mut ChaCha8Rng) -> Option<Act> {
    let (table, by) = (&game.table, |user, input| Some(Act::new(user, game.place, input)));
    let press = |control: Control| pressed(&control, game.id);
    if let Some(motion) = table.motions().choose(chance).filter(|_| chance.random_bool(0.6)) {
        let voter =
            table.undecided(motion).choose(chance).and_then(|&role| table.seat(role)?.person());
        return by(
            voter.unwrap_or(user),
            press(ConsentControl::Vote(motion.id, chance.random_bool(0.85)).into()),
        );
    }
    let awaited = table.awaited().next()?.role;
    let role = table.vacancies().choose(chance).copied().unwrap_or(awaited);
    match chance.random_range(0..8) {
        0 | 1 => by(user, press(SeatsControl::OpenSeat(awaited).into())),
        2 => by(user, press(SeatsControl::LendSeat(awaited).into())),
        3 | 4 => by(*PEOPLE.choose(chance)?, press(SeatsControl::TakeSeat(role).into())),
        5 => {
            let arguments = typed([("game", &game.id.to_string())]);
            Some(Act::new(
                user,
                *[PLACE, SIDE_CHANNEL, OTHER_SERVER].choose(chance)?,
                command("game move", arguments),
            ))
        }
        6 => by(user, command("away", typed([("for", ["1h", "3 days", "back"].choose(chance)?)]))),
        _ => {
            let values = vec![Key::of(&table.rewinds().choose(chance)?.checkpoint).to_string()];
            let id = Control::from(ConsentControl::Undo).id(game.id);
            by(user, Input::Press(Press { id, values, ..Press::default() }))
        }
    }
}

impl Seen {
    fn press(&self, user: UserId, chance: &mut ChaCha8Rng) -> Act {
        let count = *[1, 1, 1, 2].choose(chance).unwrap();
        let values = self.values.sample(chance, count).cloned().collect();
        let text = if self.id.starts_with("save-notes") {
            secrets::note_of(user)
        } else {
            (*TYPED.choose(chance).unwrap()).into()
        };
        let inputs = self.inputs.iter().map(|input| (input.clone(), text.clone())).collect();
        Act::new(user, self.place, Input::Press(Press { id: self.id.clone(), values, inputs }))
    }
}

fn pressed(control: &Control, game: GameId) -> Input {
    Input::Press(Press { id: control.id(game), ..Press::default() })
}

fn type_in(command: &Command, game: GameId, chance: &mut ChaCha8Rng) -> Input {
    let (name, mut arguments) = (command.name.to_owned(), Arguments::default());
    for parameter in &command.parameters {
        let typed = match parameter.name {
            "game" => game.to_string(),
            "what" => "working vp".into(),
            _ => (*TYPED.choose(chance).unwrap()).into(),
        };
        let argument = match &parameter.kind {
            ParameterKind::Suggested(..) if chance.random_bool(0.1) => {
                return Input::Suggest { name, parameter: parameter.name.into(), typed };
            }
            ParameterKind::Text(_) | ParameterKind::Suggested(..) => Argument::Text(typed),
            ParameterKind::OneOf(choices) => {
                Argument::Text(choices[chance.random_range(0..choices.len())].value.clone())
            }
            ParameterKind::Integer(range) => {
                Argument::Integer(chance.random_range(1..=4).clamp(*range.start(), *range.end()))
            }
            ParameterKind::Flag => Argument::Flag(chance.random()),
            ParameterKind::Person => {
                Argument::Person(Account { id: *PEOPLE.choose(chance).unwrap(), is_bot: false })
            }
        };
        if parameter.required || chance.random_bool(0.7) {
            arguments.0.insert(parameter.name.into(), argument);
        }
    }
    Input::Command { name, arguments }
}
