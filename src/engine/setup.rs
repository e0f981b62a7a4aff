//! Who plays, with which modules, and how the table is laid.

use std::iter::repeat_n;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::actions::workers::NewWorker;
use super::phases::{Task, preparation};
use super::secrets::{Chance, Deck, Secrets};
use super::step::Request;
use super::{
    ActionCard, Board, Cause, Company, CompanyId, CompanyKind, Crew, Deal, Event, Export, Fact,
    Game, Immigration, Money, Outcome, Phase, Policies, PoliticalAgenda, Refusal, Resource, Role,
    Skill, Staff, Store, WageLevel, automa, events, expansion, history,
};
use Role::{Capitalist, Middle, State, Working};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seats: EnumMap<Role, Option<SeatKind>>,
    pub modules: Modules,
    /// A house rule: sides, Food, Markets and repricing are asked of everyone at once.
    pub quick_table: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeatKind {
    /// A person or a program, playing by the ordinary rules.
    Player,
    Automa(AutomaMode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AutomaMode {
    Simple,
    Advanced,
}

/// The modules that are switched on: four from Crisis & Control, and Historical Events.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modules {
    pub crisis_response: bool,
    pub alternative_events: bool,
    pub hidden_agendas: bool,
    pub new_action_cards: bool,
    #[serde(default)]
    pub historical_events: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error(
        "two players are the Working and Capitalist Classes, a third is the Middle Class, and a \
         fourth is the State"
    )]
    Roles,
    #[error("the State has no Automa")]
    StateAutoma,
    #[error("Alternative Events need four players, because only the State answers Events")]
    AlternativeEvents,
    #[error(transparent)]
    Fault(#[from] Refusal),
}

impl Setup {
    /// The base game with an ordinary player in each seat.
    pub fn for_players(players: usize) -> Setup {
        let seat = |role| Role::at_table(players).contains(&role).then_some(SeatKind::Player);
        Setup { seats: EnumMap::from_fn(seat), ..Setup::default() }
    }

    pub fn players(&self) -> usize {
        self.seats.values().flatten().count()
    }

    pub fn automa(&self, role: Role) -> Option<AutomaMode> {
        match self.seats[role] {
            Some(SeatKind::Automa(mode)) => Some(mode),
            _ => None,
        }
    }

    pub fn check(&self) -> Result<(), SetupError> {
        let roles = Role::at_table(self.players());
        if roles.is_empty() || roles.iter().any(|&role| self.seats[role].is_none()) {
            Err(SetupError::Roles)
        } else if self.automa(State).is_some() {
            Err(SetupError::StateAutoma)
        } else if self.modules.alternative_events && self.seats[State].is_none() {
            Err(SetupError::AlternativeEvents)
        } else {
            Ok(())
        }
    }
}

impl Game {
    /// Lays the table and plays on to the first question.
    pub fn new(setup: Setup, seed: u64) -> Result<(Game, Outcome), SetupError> {
        setup.check()?;
        let mut secrets = shuffle_decks(&setup, seed);
        let export = secrets.exports.pile.pop().expect("the Export deck has 16 cards");
        let mut game = Game::idle(empty_board(setup, export), secrets);
        game.record(Fact::PhaseBegan { round: 1, phase: Phase::Setup });
        history::draw_star(&mut game);
        place_companies(&mut game);
        hand_out_holdings(&mut game);
        deal(&mut game);
        automa::set_up(&mut game);
        expansion::set_up(&mut game);
        bring_in_unemployed(&mut game);
        history::begin_game(&mut game);
        game.then(Task::PlayRound);
        game.tidy();
        let outcome = game.conclude(None)?;
        Ok((game, outcome))
    }
}

fn shuffle_decks(setup: &Setup, seed: u64) -> Secrets {
    let mut chance = Chance::new(seed);
    let shuffle = &mut chance;
    let with_state = |_: &_| setup.seats[State].is_some();
    let actions = |role| {
        let holds_cards = setup.seats[role] == Some(SeatKind::Player);
        ActionCard::deck(role, setup.modules).filter(move |_| holds_cards)
    };
    let companies = |role| {
        let dealt = Role::IN_BUSINESS.contains(&role) && setup.seats[role].is_some();
        CompanyId::deck_of(role).filter(move |_| dealt)
    };
    Secrets {
        actions: EnumMap::from_fn(|role| Deck::shuffled(actions(role), shuffle)),
        companies: EnumMap::from_fn(|role| Deck::shuffled(companies(role), shuffle)),
        exports: Deck::shuffled(Export::all(), shuffle),
        deals: Deck::shuffled(Deal::all().flat_map(|it| repeat_n(it, it.copies)), shuffle),
        immigration: Deck::shuffled(
            Immigration::all().flat_map(|it| repeat_n(it, it.copies)),
            shuffle,
        ),
        events: Deck::shuffled(
            Event::deck(setup.modules).filter(|_| setup.seats[State].is_some()),
            shuffle,
        ),
        political_agendas: Deck::shuffled(PoliticalAgenda::all().filter(with_state), shuffle),
        crises: Deck::default(),
        agendas: EnumMap::default(),
        bids: EnumMap::default(),
        automa_piles: Default::default(),
        chance,
    }
}

fn empty_board(setup: Setup, export: Export) -> Board {
    Board {
        setup,
        round: 1,
        phase: Phase::Setup,
        turn: None,
        scores: Default::default(),
        policies: Policies::AT_SETUP,
        politics: Default::default(),
        companies: Vec::new(),
        closed: Vec::new(),
        unions: EnumMap::default(),
        demonstration: false,
        holdings: EnumMap::default(),
        capital: Money::ZERO,
        free_trade_zone: EnumMap::default(),
        wealth: 0,
        export,
        deals: Vec::new(),
        events: Vec::new(),
        political_agenda: None,
        modifiers: Vec::new(),
        resolving: Default::default(),
        expansion: Default::default(),
        history: Default::default(),
        automas: Default::default(),
    }
}

/// The starting Companies, each with the Class that staffs it.
const TWO_PLAYER_START: &[(&str, Option<Role>)] = &[
    ("supermarket", Some(Working)),
    ("shopping-mall", Some(Working)),
    ("college", None),
    ("clinic", None),
    ("public-hospital", Some(Working)),
    ("public-university", Some(Working)),
    ("regional-tv-station", None),
];

const LARGER_START: &[(&str, Option<Role>)] = &[
    ("supermarket", Some(Working)),
    ("shopping-mall", Some(Middle)),
    ("college", Some(Working)),
    ("clinic", None),
    ("university-hospital", Some(Working)),
    ("technical-university", Some(Middle)),
    ("national-public-broadcasting", None),
    ("convenience-store", Some(Middle)),
    ("doctors-office", Some(Middle)),
];

const CLOSED_ROW: [&str; 3] = ["public-hospital", "public-university", "regional-tv-station"];

fn place_companies(game: &mut Game) {
    let card = |id, copy| CompanyKind::find(id).map(|kind| CompanyId { kind, copy });
    let two_players = !game.board.plays(Middle);
    for &(id, class) in if two_players { TWO_PLAYER_START } else { LARGER_START } {
        let Some(id) = card(id, 1) else { continue };
        game.secrets.companies[id.deck].pile.retain(|&other| other != id);
        let crew = class.map(|class| Crew::new(class, id.slots.iter().copied()));
        let staff = crew.map(|crew| Staff { crew, committed: false });
        game.board.companies.push(Company { staff, ..Company::new(id, id.deck, WageLevel::L2) });
    }
    for copy in if two_players { [2, 3] } else { [1, 2] } {
        game.board.closed.extend(CLOSED_ROW.into_iter().filter_map(|id| card(id, copy)));
    }
}

fn hand_out_holdings(game: &mut Game) {
    use Resource::{Education, Food, Health, Influence, Luxury};
    let extra = u32::from(game.board.plays(Middle));
    let holdings = [
        (Working, 30, vec![]),
        (Middle, 40, vec![(Food, 1), (Health, 1)]),
        (Capitalist, 120, vec![(Food, 1), (Luxury, 2), (Education, 2)]),
        (State, 120, vec![(Health, 5 + extra), (Education, 5 + extra), (Influence, 3 + extra)]),
    ];
    for (role, money, stock) in holdings {
        if role == State || game.board.plays(role) {
            game.earn(role, Money(money), Cause::Setup);
            for (resource, units) in stock {
                game.shift(resource, units, Store::Supply, Store::Storage(role), Cause::Setup);
            }
        }
    }
    for &role in game.board.roles() {
        game.gain_influence(role, 1, Cause::Setup);
    }
    for class in Role::CLASSES {
        game.add_cubes(class, 8, Cause::Setup);
        game.set_legitimacy(class, 2, Cause::Setup);
    }
    for class in game.board.playing(Role::IN_BUSINESS) {
        for resource in Resource::STORED {
            game.board[class].prices[resource] = resource.price_options()[1];
        }
    }
}

fn deal(game: &mut Game) {
    preparation::reveal_deals(game);
    game.record(Fact::ExportInForce(game.board.export));
    for class in game.board.playing(Role::IN_BUSINESS) {
        preparation::refill_market(game, class);
    }
    events::reveal_for_round(game);
    preparation::refill_hands(game);
}

fn bring_in_unemployed(game: &mut Game) {
    game.then(Task::AddWorker(Working, Skill::Unskilled));
    game.then(Task::Immigrate(Working));
    if game.board.plays(Middle) {
        game.then(Task::Immigrate(Working));
        game.then(Request::must(Middle, NewWorker::default()));
        game.then(Task::Immigrate(Middle));
        game.then(Task::Immigrate(Middle));
    }
}
