//! The Automas' rules, held by exact figures.

mod bidding;
mod bills;
mod bonuses;
mod buying;
mod checks;
mod companies;
mod history;
mod modules;
mod phases;
mod plans;
mod specials;
mod turns;
mod workers;

use super::{AiAction, AiCard, Priorities, Reasoning, Report, priorities};
use crate::engine::secrets::Cards;
use crate::engine::tests::harness::*;
use Skill::{Agriculture, Healthcare, Media};

fn deck(class: Role) -> impl Iterator<Item = AiCard> {
    AiCard::all().filter(move |card| card.class == class)
}

fn ai_card(class: Role, number: u32) -> AiCard {
    deck(class).find(|card| card.number == number).unwrap()
}

fn card_with_bonus(class: Role, id: &str) -> AiCard {
    deck(class).find(|card| card.bonus.id == id).unwrap()
}

/// A card whose bonus has nothing to do with this action.
fn plain_card(class: Role, action: AiAction) -> AiCard {
    let related = |card: &AiCard| card.bonus.action == action || card.icons[0] == action;
    deck(class).find(|card| !related(card)).unwrap()
}

/// These come last in laying out a position, since the ladders follow from its Policies.
impl Position {
    /// Seats an Automa, with these cards on top of its pile and the rest in order under them.
    fn with_automa(self, class: Role, mode: AutomaMode, top: &[u32]) -> Position {
        let rest = deck(class).filter(|card| !top.contains(&card.number));
        let mut pile: Vec<AiCard> = top.iter().map(|&it| ai_card(class, it)).chain(rest).collect();
        pile.reverse();
        self.secretly(|it| it.automa_piles.0[class] = Cards { pile, ..Cards::default() }.into())
            .edit(|board| {
                board.setup.seats[class] = Some(SeatKind::Automa(mode));
                if mode == AutomaMode::Advanced {
                    priorities::lay_out(board, class);
                }
            })
    }

    fn simple_automa(self, class: Role, top: &[u32]) -> Position {
        self.with_automa(class, AutomaMode::Simple, top)
    }

    fn advanced_automa(self, class: Role, top: &[u32]) -> Position {
        self.with_automa(class, AutomaMode::Advanced, top)
    }

    /// Plays an Advanced Automa's turn with one action out of the checks' reach at the top.
    #[track_caller]
    fn automa_tries(self, card: AiCard, action: AiAction) -> Play {
        let position = self.advanced_automa(card.class, &[card.number]).edit(|board| {
            board.automas.priorities[card.class].as_mut().unwrap().actions.put(action, 99);
        });
        position.turn(card.class)
    }

    #[track_caller]
    fn automa_performs(self, card: AiCard, action: AiAction) -> Play {
        let play = self.automa_tries(card, action);
        assert_eq!(play.reasoning().action, Some(action));
        play
    }

    #[track_caller]
    fn automa_does(self, class: Role, action: AiAction) -> Play {
        self.automa_performs(plain_card(class, action), action)
    }

    #[track_caller]
    fn automa_can(self, class: Role, action: AiAction) -> bool {
        self.automa_tries(plain_card(class, action), action).reasoning().action == Some(action)
    }

    /// The game as laid out, with nothing to do.
    fn at_rest(self) -> Game {
        self.run(Phase::Action, [] as [super::AutomaTask; 0]).game
    }
}

impl Play {
    fn automa_reports(&self) -> impl Iterator<Item = &Report> {
        self.facts.iter().filter_map(|it| if let Fact::Automa(it) = it { Some(it) } else { None })
    }

    #[track_caller]
    fn reasoning(&self) -> &Reasoning {
        let turn = self.automa_reports().find_map(|report| match report {
            Report::Turn(reasoning) => Some(reasoning),
            _ => None,
        });
        turn.expect("an Automa took a turn")
    }

    fn priorities(&self, class: Role) -> &Priorities {
        self.board().automas.priorities[class].as_ref().unwrap()
    }

    /// The Policy ladder by number, top row first: `"1 5 / 2 4 6"`.
    fn policy_ladder(&self, class: Role) -> String {
        let rows = self.priorities(class).policies.rows().into_iter();
        let rows = rows.map(|(_, row)| itertools::join(row.into_iter().map(Policy::number), " "));
        itertools::join(rows, " / ")
    }

    /// Each lot bought, with what it cost.
    fn lots_bought(&self) -> Vec<(Seller, u32, Resource, i32)> {
        let lot = |fact: &Fact| match *fact {
            Fact::Bought { seller, resource, units, cost, .. } => {
                Some((seller, units, resource, cost.0))
            }
            _ => None,
        };
        self.facts.iter().filter_map(lot).collect()
    }

    fn bills_proposed(&self) -> Vec<String> {
        let section = |fact: &Fact| match fact {
            Fact::BillProposed(bill) => Some(bill.stance.to_string()),
            _ => None,
        };
        self.facts.iter().filter_map(section).collect()
    }

    fn vote_was_called(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::ElectionOpened { immediate: true, .. }))
    }

    /// The ids of the Companies that the facts of one kind name, in order.
    fn companies_named(&self, named: impl Fn(&Fact) -> Option<CompanyId>) -> Vec<&'static str> {
        self.facts.iter().filter_map(named).map(|it| it.kind.face().id.as_str()).collect()
    }

    fn companies_built(&self) -> Vec<&'static str> {
        self.companies_named(|it| {
            if let Fact::Built { company, .. } = *it { Some(company) } else { None }
        })
    }

    fn companies_that_produced(&self) -> Vec<&'static str> {
        self.companies_named(|it| {
            if let Fact::Produced { company, .. } = *it { Some(company) } else { None }
        })
    }
}

#[test]
fn every_mix_of_automas_finishes_within_the_limits() {
    let kinds = [AutomaMode::Advanced, AutomaMode::Simple].map(SeatKind::Automa);
    let kinds = [kinds[0], kinds[1], SeatKind::Player];
    for seed in 0..54 {
        let (players, mix) = (2 + (seed / 27 + seed) % 3, seed % 27);
        let modules = Modules {
            crisis_response: true,
            alternative_events: players == 4,
            hidden_agendas: true,
            new_action_cards: true,
            historical_events: seed % 2 == 0,
        };
        let mut setup = Setup { modules, ..Setup::for_players(players) };
        for (class, digit) in Role::CLASSES.into_iter().zip([mix / 9, mix / 3 % 3, mix % 3]) {
            setup.seats[class] = setup.seats[class].and(Some(kinds[digit]));
        }
        let (mut game, _) = Game::new(setup, seed as u64).unwrap();
        let mut chance = crate::engine::secrets::Chance::new(seed as u64);
        while let Some(decision) = game.decisions().first() {
            assert_eq!(setup.automa(decision.role), None);
            let answer = decision.answers[chance.below(decision.answers.len() as u32) as usize];
            game.choose(decision.id, answer).unwrap();
            assert_eq!(game.check(), Ok(()), "seed {seed} after {answer:?}");
        }
        for class in super::automas(&game.board) {
            let cards = &game.secrets.automa_piles.0[class];
            assert_eq!(cards.pile.len() + cards.discards.len(), 30, "seed {seed}");
        }
    }
}
