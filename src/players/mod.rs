//! Programs that answer decisions from a view.
