//! Each Action card, Event and expansion card, played for exact figures.
