//! Each Action card, Event and expansion card, played for exact figures.
//!
//! Unless a test says otherwise it starts from the printed setup with nobody unemployed. With three
//! or four players each Class then has 7 Workers and Population 3.

mod agenda_timing;
mod agendas;
mod alternative_events;
mod bag;
mod benefits;
mod bills;
mod bonds;
mod capitalist_companies;
mod capitalist_money;
mod changes;
mod crises;
mod decks;
mod event_cards;
mod event_tasks;
mod events;
mod history;
mod jobs;
mod middle;
mod new_cards;
mod penalties;
mod purchases;
mod state;
mod support;
mod working;

use super::harness::*;
use support::*;
