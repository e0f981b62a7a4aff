//! Gathering a table: seats, rules everyone has agreed to, and the start.

use enum_map::EnumMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Alert, Ending, Holder, News, Objection, Pace, Play, Record, Seat, Stage, Table, UserId,
};
use crate::engine::{Fact, Game, Modules, Role, SeatKind, Setup};

/// What a table agrees on before it starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub modules: Modules,
    /// The house rule that asks everyone for sides, Food, Markets and repricing at once.
    pub quick_table: bool,
    /// Players may ask what the computer would do in their place.
    pub hints: bool,
    /// A deal may be kept from the rest of the table.
    #[serde(default)]
    pub private_deals: bool,
}

impl Table {
    /// Opens a lobby with an empty seat for each of `roles`.
    pub fn new(
        creator: UserId,
        name: Option<String>,
        roles: &[Role],
        options: Options,
    ) -> Result<Self, Objection> {
        let table = Self {
            name,
            creator: Some(creator),
            options,
            seats: EnumMap::from_fn(|role| roles.contains(&role).then(Seat::default)),
            play: None,
            ending: None,
            pace: Pace::default(),
            paused: false,
            motions: Vec::new(),
            motions_made: 0,
            entries: 0,
            record: Record::default(),
            deals: Default::default(),
            pitches: Vec::new(),
            news: News::default(),
        };
        table.setup().check()?;
        Ok(table)
    }

    /// Whoever opened this lobby, for as long as it is one.
    pub fn opener(&self) -> Option<UserId> {
        self.creator.filter(|_| self.stage() == Stage::Lobby)
    }

    pub fn free_roles(&self) -> impl Iterator<Item = Role> {
        self.seats().filter(|(_, seat)| seat.holder == Holder::Nobody).map(|(role, _)| role)
    }

    /// Seats `user`, who gives up any other seat at this table.
    pub fn sit(&mut self, user: UserId, role: Role) -> Result<(), Objection> {
        self.gathering()?;
        match self.seat_mut(role)?.holder {
            Holder::Nobody => {}
            Holder::Person(holder) if holder == user => return Err(Objection::AlreadySeated),
            _ => return Err(Objection::SeatTaken),
        }
        if let Some(earlier) = self.role_of(user) {
            self.seats[earlier] = Some(Seat::default());
        }
        self.seats[role] = Some(Seat::of(Holder::Person(user)));
        Ok(())
    }

    /// Seats `user` in the free role that `chance` picks.
    pub fn sit_anywhere(&mut self, user: UserId, chance: u64) -> Result<Role, Objection> {
        self.gathering()?;
        let free: Vec<Role> = self.free_roles().collect();
        let pick = chance.checked_rem(free.len() as u64).ok_or(Objection::Full)?;
        let role = free[pick as usize];
        self.sit(user, role).map(|()| role)
    }

    pub fn stand(&mut self, user: UserId) -> Result<(), Objection> {
        self.gathering()?;
        let role = self.role_of(user).ok_or(Objection::NotSeated)?;
        self.seats[role] = Some(Seat::default());
        Ok(())
    }

    /// Gives a seat that no person holds to an Automa or the computer, or frees it again. The
    /// opener may also free a person's.
    pub fn fill(&mut self, by: UserId, role: Role, holder: Holder) -> Result<(), Objection> {
        self.arranging(by)?;
        match (self.seat_mut(role)?.person(), holder) {
            (None, _) => {}
            (Some(_), Holder::Nobody) if self.opener() != Some(by) => {
                return Err(Objection::NotOpener);
            }
            (Some(user), Holder::Nobody) => self.news.alerts.push(Alert::Unseated(user)),
            (Some(_), _) => return Err(Objection::SeatTaken),
        }
        self.allows(role, holder)?;
        self.seats[role] = Some(Seat::of(holder));
        Ok(())
    }

    /// Like [`Table::fill`], but the computer stands in where a role has no Automa.
    pub fn fill_somehow(
        &mut self,
        by: UserId,
        role: Role,
        holder: Holder,
    ) -> Result<(), Objection> {
        self.fill(by, role, holder).or_else(|_| self.fill(by, role, Holder::Computer))
    }

    /// Whether the rules let `holder` play `role`.
    pub fn allows(&self, role: Role, holder: Holder) -> Result<(), Objection> {
        let mut setup = self.setup();
        setup.seats[role] = Some(seat_kind(holder));
        Ok(setup.check()?)
    }

    /// Changes the rules, to which everyone else already seated must then agree.
    pub fn set_options(&mut self, by: UserId, options: Options) -> Result<(), Objection> {
        self.arranging(by)?;
        Setup { modules: options.modules, ..self.setup() }.check()?;
        if options != self.options {
            self.options = options;
            for seat in self.seats.values_mut().flatten() {
                seat.must_confirm = seat.person().is_some_and(|user| user != by);
            }
        }
        Ok(())
    }

    pub fn confirm(&mut self, user: UserId) -> Result<(), Objection> {
        self.gathering()?;
        let role = self.role_of(user).ok_or(Objection::NotSeated)?;
        self.seat_mut(role)?.must_confirm = false;
        Ok(())
    }

    /// Whether the game could start now, and if not, why.
    pub fn readiness(&self) -> Result<(), Objection> {
        self.gathering()?;
        if self.free_roles().next().is_some() {
            Err(Objection::EmptySeats)
        } else if self.people().next().is_none() {
            Err(Objection::NobodyPlays)
        } else if self.seats().any(|(_, seat)| seat.must_confirm) {
            Err(Objection::Unconfirmed)
        } else {
            Ok(())
        }
    }

    pub fn start(&mut self, by: UserId, seed: u64, now: Timestamp) -> Result<(), Objection> {
        self.arranging(by)?;
        self.readiness()?;
        let (game, outcome) = Game::new(self.setup(), seed)?;
        // Someone who only opened the lobby is no part of the game, and is not kept with it.
        self.creator = self.creator.filter(|&user| self.role_of(user).is_some());
        self.play = Some(Box::new(Play::new(game, seed, now)));
        self.record_turns(outcome.automa_turns, &outcome.facts);
        let mut deal = outcome.facts;
        let first_turn = deal.iter().position(|fact| matches!(fact, Fact::TurnBegan { .. }));
        let turns = deal.split_off(first_turn.unwrap_or(deal.len()));
        self.record_facts(deal);
        self.seats.values_mut().flatten().for_each(|seat| seat.recap_from = self.entries);
        self.record_facts(turns);
        self.conclude(None, now);
        Ok(())
    }

    /// Closes a lobby that will not be played.
    pub fn disband(&mut self, by: UserId) -> Result<(), Objection> {
        self.arranging(by)?;
        self.close(Ending::Abandoned);
        Ok(())
    }

    /// A new lobby with the same rules and everyone moved on by one role, if they agree to it.
    pub fn rematch(&self, by: UserId) -> Result<Self, Objection> {
        if self.ending.is_none() || self.play.is_none() {
            return Err(Objection::NoRematch);
        }
        self.role_of(by).ok_or(Objection::NotSeated)?;
        let (roles, mut holders): (Vec<Role>, Vec<Holder>) =
            self.seats().map(|(role, seat)| (role, seat.holder)).unzip();
        holders.rotate_right(1);
        let mut next = Self::new(by, self.name.clone(), &roles, self.options)?;
        next.pace = self.pace;
        for (role, holder) in roles.into_iter().zip(holders) {
            next.fill_somehow(by, role, holder)?;
            let seat = next.seat_mut(role)?;
            seat.must_confirm = seat.person().is_some_and(|user| user != by);
        }
        for (role, user) in self.people() {
            self.name_of(role).into_iter().for_each(|name| next.note_name(user, name));
        }
        Ok(next)
    }

    fn gathering(&self) -> Result<(), Objection> {
        match self.stage() {
            Stage::Lobby => Ok(()),
            Stage::Playing => Err(Objection::Started),
            Stage::Over(_) => Err(Objection::Over),
        }
    }

    /// A lobby is arranged by whoever opened it and by those who sit in it.
    fn arranging(&self, user: UserId) -> Result<(), Objection> {
        self.gathering()?;
        let belongs = self.opener() == Some(user) || self.role_of(user).is_some();
        belongs.then_some(()).ok_or(Objection::NotSeated)
    }

    pub(super) fn setup(&self) -> Setup {
        Setup {
            seats: EnumMap::from_fn(|role| self.seat(role).map(|seat| seat_kind(seat.holder))),
            modules: self.options.modules,
            quick_table: self.options.quick_table,
        }
    }
}

fn seat_kind(holder: Holder) -> SeatKind {
    match holder {
        Holder::Automa(mode) => SeatKind::Automa(mode),
        _ => SeatKind::Player,
    }
}
