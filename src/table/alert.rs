//! What a table has to tell one person, apart from calling them to decide.

use serde::{Deserialize, Serialize};

use crate::engine::Role;
use crate::table::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alert {
    AbsenceEnded(Role),
    /// Others have lent the seat or put it on offer, or are voting to.
    SeatAtStake(Role),
    OfferClosed(Role),
    Nudged(Role),
    DeadlineNear(Role),
    DeadlinePassed(Role),
    Invited(UserId),
    /// The lobby's opener has freed this person's seat.
    Unseated(UserId),
}
