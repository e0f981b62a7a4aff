//! Lobbies, turns, reminders, undo and seats, as players meet them.
