//! Outages, refusals, crashes and a failing disk. None may lose a move or repeat a post.
