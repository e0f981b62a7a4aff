//! Loads a game, applies a request, saves it and notifies the table.
