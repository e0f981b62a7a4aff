//! A table laid out for one test.

use enum_map::EnumMap;

use super::*;
use crate::engine::phases::Task;
use crate::engine::secrets::{Chance, Secrets, remove_one};
use crate::engine::step::Step;

/// The printed setup without its chance: nobody is unemployed, and no Event, Political Agenda or
/// Hidden Agenda is out. Hands, Markets, Deals and the Export card are dealt from a fixed seed.
#[derive(Clone)]
pub struct Position(Game);

impl Position {
    pub fn new(players: usize) -> Position {
        Position::of(Setup::for_players(players))
    }

    pub fn with_modules(players: usize, modules: Modules) -> Position {
        Position::of(Setup { modules, ..Setup::for_players(players) })
    }

    pub fn of(setup: Setup) -> Position {
        let (started, _) = Game::new(setup, 1).unwrap();
        let mut game = started.scratch();
        game.board.phase = Phase::Action;
        game.board.turn = None;
        game.board.political_agenda = None;
        game.secrets.events.discards.append(&mut game.board.events);
        game.secrets.agendas = EnumMap::default();
        for class in Role::WITH_WORKERS {
            game.board[class].unemployed = Pool::default();
        }
        Position(game)
    }

    /// Any change that has no method of its own.
    pub fn edit(mut self, change: impl FnOnce(&mut Board)) -> Position {
        change(&mut self.0.board);
        self
    }

    /// Stacks a deck, whose top card is the last of its pile, or deals an Agenda.
    pub(in crate::engine) fn secretly(mut self, change: impl FnOnce(&mut Secrets)) -> Position {
        change(&mut self.0.secrets);
        self
    }

    pub fn seed(self, seed: u64) -> Position {
        self.secretly(|secrets| secrets.chance = Chance::new(seed))
    }

    pub fn round(self, round: u32) -> Position {
        self.edit(|board| board.round = round)
    }

    /// Sections like `"2A 6C"`. Wages below the new minimum rise to it; nothing else follows.
    pub fn policies(self, sections: &str) -> Position {
        self.edit(|board| {
            for Stance { policy, section } in sections.split_whitespace().map(stance) {
                board.policies[policy] = section;
            }
            let minimum = board.policies.minimum_wage();
            board.companies.iter_mut().for_each(|it| it.wage = it.wage.max(minimum));
        })
    }

    /// Revenue for the Capitalist Class, and the Treasury for the State.
    pub fn money(self, role: Role, vardis: i32) -> Position {
        self.edit(|board| board[role].money = Money(vardis))
    }

    pub fn capital(self, vardis: i32) -> Position {
        self.edit(|board| board.capital = Money(vardis))
    }

    pub fn loans(self, role: Role, loans: u32) -> Position {
        self.edit(|board| board[role].loans = loans)
    }

    /// What a role holds for its own use.
    pub fn goods(self, role: Role, resource: Resource, units: u32) -> Position {
        self.edit(|board| board[role].goods[resource] = units)
    }

    pub fn influence(self, role: Role, units: u32) -> Position {
        self.goods(role, Influence, units)
    }

    /// What a role has on sale: for the State, Public Services.
    pub fn storage(self, role: Role, resource: Resource, units: u32) -> Position {
        self.edit(|board| board[role].storage[resource] = units)
    }

    pub fn zone(self, resource: Resource, units: u32) -> Position {
        self.edit(|board| board.free_trade_zone[resource] = units)
    }

    pub fn price(self, role: Role, resource: Resource, vardis: i32) -> Position {
        self.edit(|board| board[role].prices[resource] = Money(vardis))
    }

    /// The space on the track.
    pub fn prosperity(self, class: Role, space: u32) -> Position {
        self.edit(|board| board[class].prosperity = space)
    }

    /// With the Working, Middle and Capitalist Classes.
    pub fn legitimacy(self, tracks: [u32; 3]) -> Position {
        self.edit(|board| {
            Role::CLASSES.into_iter().zip(tracks).for_each(|(it, n)| board[it].legitimacy = n);
        })
    }

    /// Working, Middle and Capitalist Class cubes.
    pub fn bag(self, cubes: [u32; 3]) -> Position {
        self.edit(|board| {
            Role::CLASSES.into_iter().zip(cubes).for_each(|(it, n)| board.politics.bag[it] = n);
        })
    }

    pub fn bill(self, proposer: Role, section: &str) -> Position {
        self.edit(|board| {
            board.politics.bills.push(Bill { stance: stance(section), proposer });
            board.politics.bills.sort_by_key(|bill| bill.stance);
        })
    }

    /// Replaces a role's hand. Names are ids without the role.
    pub fn hand(self, role: Role, names: &[&str]) -> Position {
        self.secretly(|secrets| {
            let deck = &mut *secrets.actions[role];
            deck.pile.append(&mut deck.seen);
            deck.seen = names.iter().map(|name| card(role, name)).collect();
            deck.seen.sort_unstable();
            deck.seen.iter().for_each(|card| remove_one(&mut deck.pile, card));
        })
    }

    /// Replaces the face-up Events.
    pub fn events(mut self, ids: &[&str]) -> Position {
        let events: Vec<Event> = ids.iter().map(|id| event(id)).collect();
        let deck = &mut self.0.secrets.events;
        deck.pile.retain(|it| !events.contains(it));
        deck.discards.retain(|it| !events.contains(it));
        self.edit(|board| board.events = events)
    }

    pub fn export(self, id: &str) -> Position {
        self.edit(|board| board.export = Export::find(id).unwrap())
    }

    pub fn deals(self, ids: &[&str]) -> Position {
        self.edit(|board| board.deals = ids.iter().map(|id| Deal::find(id).unwrap()).collect())
    }

    pub fn market(mut self, class: Role, names: &[&str]) -> Position {
        let market: Vec<CompanyId> = names.iter().map(|name| company(name)).collect();
        let pile = &mut self.0.secrets.companies[class].pile;
        pile.append(&mut self.0.board[class].market);
        pile.retain(|id| !market.contains(id));
        self.edit(|board| board[class].market = market)
    }

    /// Adds to a Class's unemployed.
    pub fn unemployed(self, class: Role, skills: &[Skill]) -> Position {
        self.edit(|board| skills.iter().for_each(|&skill| board[class].unemployed[skill] += 1))
    }

    /// Adds unemployed Workers, unskilled while they last, until the Class has this many in all.
    pub fn workers(self, class: Role, total: u32) -> Position {
        self.edit(|board| {
            for _ in board.worker_count(class)..total {
                let mut supply = board.workers_in_supply(class).into_iter();
                let (skill, _) = supply.find(|&(_, left)| left > 0).unwrap();
                board[class].unemployed[skill] += 1;
            }
        })
    }

    pub fn union(self, industry: Industry) -> Position {
        self.edit(|board| board.unions[industry] = true)
    }

    /// Takes all of an owner's Companies off the board, Workers included.
    pub fn no_companies(self, owner: Role) -> Position {
        self.edit(|board| board.companies.retain(|company| company.owner != owner))
    }

    /// Changes a Company, first putting it in play, empty and at L2 or above, if it is not.
    pub fn company(mut self, name: &str, change: impl FnOnce(&mut Company)) -> Position {
        let (id, Game { board, secrets, .. }) = (company(name), &mut self.0);
        if board.company(id).is_none() {
            remove_one(&mut secrets.companies[id.deck].pile, &id);
            remove_one(&mut board[id.deck].market, &id);
            remove_one(&mut board.closed, &id);
            board.companies.push(Company::new(id, id.deck, L2.max(board.policies.minimum_wage())));
        }
        change(board.company_mut(id).unwrap());
        self
    }

    /// A Company in play with nobody in it.
    pub fn vacant(self, name: &str) -> Position {
        self.company(name, |it| (it.staff, it.employee) = (None, None))
    }

    /// Uncommitted Workers with exactly the skills asked for. In a Middle Class Company,
    /// `Working` is the employee.
    pub fn staffed(self, name: &str, class: Role) -> Position {
        self.crew(name, class, company(name).slots_for(class))
    }

    pub fn crew(self, name: &str, class: Role, skills: &[Skill]) -> Position {
        let crew = Crew::new(class, skills.iter().copied());
        self.company(name, |it| *it.place_of(class) = Some(Staff { crew, committed: false }))
    }

    pub fn committed(self, name: &str) -> Position {
        self.company(name, |it| it.set_commitment(true))
    }

    pub fn wage(self, name: &str, level: WageLevel) -> Position {
        self.company(name, |it| it.wage = level)
    }

    pub fn on_strike(self, name: &str) -> Position {
        self.company(name, |it| it.strike = true)
    }

    pub fn machinery(self, name: &str) -> Position {
        self.company(name, |it| it.machinery = true)
    }

    /// The game as it is laid out, with nothing to do.
    pub fn into_game(self) -> Game {
        self.0
    }

    /// Starts a role's first turn. The rest of the Action Phase follows.
    #[track_caller]
    pub fn turn(self, role: Role) -> Play {
        self.nth_turn(role, 1)
    }

    #[track_caller]
    pub fn nth_turn(self, role: Role, number: u32) -> Play {
        self.run(Phase::Action, [Task::BeginTurn { role, number }])
    }

    /// Takes the Event Action with this one Event on the board.
    #[track_caller]
    pub fn answering(&self, id: &str) -> Play {
        let mut play = self.clone().events(&[id]).turn(State);
        play.act(Action::EventAction);
        play
    }

    #[track_caller]
    pub fn can_answer(&self, id: &str) -> bool {
        self.clone().events(&[id]).turn(State).offers(Answer::Action(Action::EventAction))
    }

    /// Plays one phase and stops. Preparation moves on to the next round.
    #[track_caller]
    pub fn phase(self, phase: Phase) -> Play {
        self.run(phase, [Task::Begin(phase)])
    }

    /// Runs only these steps, such as `Task::CheckImf`, as part of a phase.
    #[track_caller]
    pub(in crate::engine) fn run(
        mut self,
        phase: Phase,
        steps: impl IntoIterator<Item = impl Into<Step>>,
    ) -> Play {
        self.0.board.phase = phase;
        steps.into_iter().for_each(|step| self.0.then(step));
        Play::start(self.0)
    }
}
