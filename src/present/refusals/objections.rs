//! A table's objections in words.

use std::fmt;

use crate::present::parts::relative_time;
use crate::table::{MISSING_AFTER, Objection};

impl std::error::Error for Objection {}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
Self::NotStarted => "This game has not started yet.",
Self::Started => "This game has already started.",
Self::Over => "This game is over.",
Self::Paused => "This game is paused. Any player can go on with `/game resume`.",
Self::NotSeated => "Only the people playing this game can do that.",
Self::AlreadySeated => "One person holds one seat, and that person already has theirs.",
Self::SeatTaken => "That seat is not free.",
Self::Full => "Every seat is taken.",
Self::NoSuchSeat => "That role is not part of this game.",
Self::EmptySeats => "Every seat needs a player first.",
Self::NobodyPlays => "At least one seat needs a person in it.",
Self::Unconfirmed => "Not everyone seated has agreed to play by these rules yet.",
Self::Setup(why) => return write!(f, "That cannot be set up: {why}."),
Self::Stale => "That question is no longer open, so nothing changed.",
Self::NotYours => "That question is for another player, so nothing changed.",
Self::Refused(_) => "The rules do not allow that.",
Self::Conflict => "Those picks do not go together, so nothing changed. Pick one for each thing, within what you have.",
Self::Away => "The computer is playing your seat. Take it back first, with `/away for:back`.",
Self::NoPlan => "That plan has been played or dropped.",
Self::CannotPlan => "That turn cannot be planned now.",
Self::PlanOvertaken => "The game has moved on since that step of your plan, so nothing changed.",
Self::OutOfReach => "That move can no longer be taken back.",
Self::VoteClosed => "That vote is closed.",
Self::NoVote => "You have no say in this vote.",
Self::AlreadyProposed(_) => "The table is already voting on that.",
Self::AlreadySo => "The table already plays that way.",
            Self::NotAbsent(from) => {
                let when = from.map(|time| format!(", which is {}", relative_time(time))).unwrap_or_default();
                return write!(f, "The table can replace a player once the game has waited {MISSING_AFTER} for them{when}. A moderator need not wait.");
            }
            Self::ExpectedBack(time) => return write!(f, "They said that they would be back {}, and the computer plays for them until then.", relative_time(*time)),
            Self::AlreadyLent => "The computer is playing that seat already.",
            Self::OwnSeat => "That seat is yours. `/away` lends it to the computer, and `/game handover` gives it away.",
            Self::NotYourSeat => "Only that seat's player can do that.",
            Self::NotOpener => "Only whoever opened this lobby can free another person's seat.",
            Self::NotDeserted => "This game is not waiting for everyone to come back.",
            Self::NobodyToNudge => "The game is waiting for nobody else.",
            Self::NudgedLately(again) => return write!(f, "They have been nudged lately. You can nudge again {}.", relative_time(*again)),
            Self::NobodyThere => "No person holds that seat.",
Self::NotOffered => "That seat is not on offer to you.",
Self::BreaksPromise => "That goes against a promise, so I leave it to you.",
            Self::NoDealPartner => "A deal needs another seat, held by a person or the computer. An Automa makes none.",
            Self::NoOfferDraft => "You have no offer in the making. `/deal` starts one.",
            Self::EmptyOffer => "An offer needs at least one promise.",
            Self::CannotBeMet => "The game has moved on, and a promise in that offer can no longer be met.",
            Self::TooManyPromises(limit) => return write!(f, "A deal holds up to {limit} promises from each side. Take one out first."),
            Self::TooManyDeals(limit) => return write!(f, "This game has {limit} deals, which is the limit."),
            Self::OfferClosed => "That offer is no longer open.",
            Self::NotYourOffer => "That is for another player: one side answers an offer, and the other may withdraw it.",
            Self::NotYourBill => "You have no such Bill on the table.",
            Self::TooLong(limit) => return write!(f, "That is longer than {limit} characters, so nothing changed."),
            Self::NoRematch => "A rematch needs a game that was played and is over.",
        })
    }
}
