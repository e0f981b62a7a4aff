//! The words that Historical Events add to the vocabulary of cards.

use serde::{Deserialize, Serialize};

use super::{companies, politics, workers};
use crate::engine::actions::prices;
use crate::engine::board::count;
use crate::engine::cards::Effect;
use crate::engine::phases::Task;
use crate::engine::secrets::remove_one;
use crate::engine::{
    ActionCard, Ban, Cause, CubePlace, Deal, Fact, Game, InForce, Modifier, Policy, Resource, Role,
    Skill, Stance, automa, policies,
};

/// What a star card changes before the table is laid.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Opening {
    Policies(Vec<Stance>),
    /// The rest of the hand is dealt as usual.
    Hand {
        card: ActionCard,
        copies: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Consequence {
    SetPolicies(Vec<Stance>),
    /// By one section each, where there is one.
    ShiftPolicies {
        #[serde(default)]
        toward_a: Vec<Policy>,
        #[serde(default)]
        toward_c: Vec<Policy>,
    },
    NoElections,
    /// One vote on two sections, for no VP.
    Treaty([Stance; 2]),
    LoseCubes(u32),
    ThisRound(Modifier),
    /// At their highest, for the round.
    FreezePrices(Vec<Resource>),
    /// Unskilled.
    NewWorkers(u8),
    Immigrant,
    LoseAllUnemployed,
    OpenFarm,
    AddDeal,
    DiscardDeals,
    DiscardRandomDeal,
    #[serde(untagged)]
    Common(Effect),
}

impl Opening {
    pub fn apply(&self, game: &mut Game) {
        match *self {
            Self::Policies(ref stances) => {
                stances.iter().for_each(|it| game.board.policies[it.policy] = it.section);
            }
            Self::Hand { card, copies } => {
                let deck = &mut *game.secrets.actions[card.role];
                // An Automa has no deck.
                for _ in 0..copies.min(deck.pile.len()) {
                    remove_one(&mut deck.pile, &card);
                    deck.seen.push(card);
                }
            }
        }
    }
}

impl Consequence {
    /// On an unmarked line, what is gained or lost is the State's.
    pub fn apply(self, game: &mut Game, marked: Option<Role>) {
        let you = marked.unwrap_or(Role::State);
        match self {
            Self::SetPolicies(stances) => policies::force(game, &stances),
            Self::ShiftPolicies { toward_a, toward_c } => {
                politics::shift(game, &toward_a, &toward_c)
            }
            Self::NoElections => {
                policies::impose(game, &Policy::ALL, &[], Cause::HistoricalEvent);
                for_the_round(game, Modifier::Ban(Ban::Elections), None);
            }
            Self::Treaty(sections) => politics::vote_on_treaty(game, sections),
            Self::LoseCubes(cubes) => {
                game.move_cubes(
                    you,
                    cubes,
                    CubePlace::Bag,
                    CubePlace::Supply,
                    Cause::HistoricalEvent,
                );
            }
            Self::ThisRound(modifier) => for_the_round(game, modifier, marked),
            Self::FreezePrices(resources) => {
                resources.into_iter().for_each(|it| freeze(game, you, it))
            }
            Self::NewWorkers(workers) => {
                game.then_all((0..workers).map(|_| Task::AddWorker(you, Skill::Unskilled)));
            }
            Self::Immigrant => game.then(Task::Immigrate(you)),
            Self::LoseAllUnemployed => workers::lose_all_unemployed(game, you),
            Self::OpenFarm => companies::open_farm(game, you),
            Self::AddDeal => {
                let deal = game.draw(|secrets| &mut secrets.deals);
                game.board.deals.extend(deal);
                game.record(Fact::DealsRevealed(game.board.deals.clone()));
            }
            Self::DiscardDeals => {
                game.board.deals.clone().into_iter().for_each(|it| discard(game, it))
            }
            Self::DiscardRandomDeal => {
                let deals = game.board.deals.clone();
                if let Some(&deal) = deals.get(game.roll().below(count(&deals)) as usize) {
                    discard(game, deal);
                }
            }
            Self::Common(effect) => {
                if !automa::take_granted(game, you, &effect) {
                    effect.apply(game, you.into());
                }
            }
        }
    }
}

fn for_the_round(game: &mut Game, modifier: Modifier, of: Option<Role>) {
    game.board.modifiers.push(InForce { modifier, of });
}

fn freeze(game: &mut Game, class: Role, resource: Resource) {
    if let Some(&highest) = resource.price_options().last() {
        prices::set_price(game, class, resource, highest);
    }
    for_the_round(game, Modifier::Ban(Ban::Repricing(resource)), Some(class));
}

fn discard(game: &mut Game, deal: Deal) {
    remove_one(&mut game.board.deals, &deal);
    game.secrets.deals.discards.push(deal);
    game.record(Fact::DealDiscarded(deal));
}
