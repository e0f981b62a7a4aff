//! What people at a table see: the lobby, posts and private panels.
