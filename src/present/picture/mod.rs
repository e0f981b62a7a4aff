//! The board and the final charts as pictures.
