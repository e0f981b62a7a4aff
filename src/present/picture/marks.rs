//! What a picture shows besides the board: who plays, and what has changed.

use std::sync::Arc;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use crate::engine::{Board, Role};
use crate::table::{Holder, Table};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    /// As the people typed them. An Automa is named by the board itself.
    pub(super) players: EnumMap<Role, String>,
    /// Whatever differs from this board is marked as changed.
    pub before: Option<Arc<Board>>,
}

impl Marks {
    /// Names the table's players, and marks no change.
    pub fn of(table: &Table) -> Self {
        let player = |role| match table.seat(role) {
            Some(seat) if seat.holder == Holder::Computer => "Computer".into(),
            _ => table.name_of(role).map(|name| name.as_str().to_owned()).unwrap_or_default(),
        };
        Self { players: EnumMap::from_fn(player), before: None }
    }
}
