//! Tables that are not on Discord: in the terminal, in simulations and in tests.

use jiff::Timestamp;

use super::{Holder, Objection, Options, Table, UserId};
use crate::engine::{Role, Setup};

impl Table {
    /// Starts a game in which each seat is held by `holder(role)`.
    pub fn seated(
        setup: Setup,
        seed: u64,
        holder: impl Fn(Role) -> Holder,
    ) -> Result<Self, Objection> {
        let options = Options {
            modules: setup.modules,
            quick_table: setup.quick_table,
            hints: true,
            ..Options::default()
        };
        let roles: Vec<Role> =
            Role::ALL.into_iter().filter(|&it| setup.seats[it].is_some()).collect();
        let host = UserId(0);
        let mut table = Table::new(host, None, &roles, options)?;
        for role in roles {
            table.fill_somehow(host, role, holder(role))?;
        }
        table.start(host, seed, Timestamp::UNIX_EPOCH)?;
        Ok(table)
    }
}

/// The person in a role's chair, at a table that is not on Discord.
pub fn local_user(role: Role) -> UserId {
    UserId(role as u64 + 1)
}
