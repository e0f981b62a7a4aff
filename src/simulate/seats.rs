//! Who sits where, written like `working=random,capitalist=automa`.

use std::str::FromStr;

use enum_map::EnumMap;

use crate::engine::{AutomaMode, Role, SeatKind};
use crate::players::computer::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Random,
    Computer(Level),
    Automa(AutomaMode),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(pub EnumMap<Role, Option<Seat>>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSeats {
    #[error("write each seat as ROLE=KIND, like working=random,capitalist=automa")]
    Form,
    #[error("{0:?} is not a role; use working, middle, capitalist or state")]
    Role(String),
    #[error(
        "{0:?} is not a kind of seat; use random, computer-easy, computer, computer-hard, automa or automa-simple"
    )]
    Kind(String),
    #[error("{0} is seated twice")]
    Twice(&'static str),
}

impl Seat {
    const ALL: [Seat; 6] = [
        Self::Random,
        Self::Computer(Level::Easy),
        Self::Computer(Level::Normal),
        Self::Computer(Level::Hard),
        Self::Automa(AutomaMode::Advanced),
        Self::Automa(AutomaMode::Simple),
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Computer(level) => level.id(),
            Self::Automa(AutomaMode::Advanced) => "automa",
            Self::Automa(AutomaMode::Simple) => "automa-simple",
        }
    }
}

impl Seats {
    pub fn taken(&self) -> impl Iterator<Item = (Role, Seat)> + use<> {
        self.0.into_iter().filter_map(|(role, seat)| Some((role, seat?)))
    }

    pub fn kinds(&self) -> EnumMap<Role, Option<SeatKind>> {
        self.0.map(|_, seat| match seat? {
            Seat::Random | Seat::Computer(_) => Some(SeatKind::Player),
            Seat::Automa(mode) => Some(SeatKind::Automa(mode)),
        })
    }
}

impl FromStr for Seats {
    type Err = BadSeats;

    fn from_str(text: &str) -> Result<Seats, BadSeats> {
        let mut seats = Seats::default();
        for entry in text.to_lowercase().split(',') {
            let (role, kind) = entry.split_once('=').ok_or(BadSeats::Form)?;
            let (role, kind) = (role.trim(), kind.trim());
            let role = Role::from_id(role).ok_or_else(|| BadSeats::Role(role.into()))?;
            let found = Seat::ALL.into_iter().find(|it| it.id() == kind);
            let seat = found.ok_or_else(|| BadSeats::Kind(kind.into()))?;
            if seats.0[role].replace(seat).is_some() {
                return Err(BadSeats::Twice(role.id()));
            }
        }
        Ok(seats)
    }
}
