//! Everything kept in SQLite. The only SQL.
