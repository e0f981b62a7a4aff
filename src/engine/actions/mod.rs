//! Basic and Free Actions. Each is written once, and takes terms so that cards can alter it.

pub mod assign;
pub mod bill;
pub mod build;
pub mod buy;
pub mod deal;
pub mod export;
pub mod hire;
pub mod owners;
pub mod prices;
pub mod prosperity;
pub mod simple;
pub mod state;
pub mod storage;
pub mod strike;
pub mod swap;
pub mod train;
pub mod turn;
pub mod wages;
pub mod workers;

use serde::{Deserialize, Serialize};

use super::cards::PlayCard;
use super::events::EventAction;
use super::expansion::bonds::RepayBond;
use super::step::{Ask, Prompt, Request};
use super::{Board, Game, Reason, Resource, Role, history};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "Event Action is the game's own name for it")]
pub enum Action {
    PlayCard,

    ProposeBill,
    AssignWorkers,
    Buy,
    PoliticalPressure,
    Export,
    BuildCompany,
    SellCompany,
    Strike,
    Demonstration,
    ExtraShift,
    BusinessDeal,
    Lobby,
    EventAction,
    MeetMps,
    ExtraTax,
    Campaign,

    UseHealthcare,
    UseEducation,
    UseLuxury,
    SwapWorkers,
    AdjustPrices,
    AdjustWages,
    GiveBonus,
    BuyStorage,
    ReceiveBenefits,
    PayOffLoan,

    RepayBond,
    /// The round's Historical Event, as a Free or as a Basic Action.
    TriggerFree,
    TriggerBasic,
}

/// What an action costs of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    /// The Main Action, using a card's text.
    Card,
    /// The Main Action, paid for with any card.
    Basic,
    Free,
    /// Neither the Main nor the Free Action.
    Extra,
}

/// An action either puts a question or happens at once.
enum Way {
    Ask { check: fn(&Game, Role) -> Result<(), Reason>, prompt: fn() -> Prompt },
    Do { check: fn(&Board, Role) -> Result<(), Reason>, take: fn(&mut Game, Role) },
}

impl Action {
    /// The actions on a role's player aid.
    #[rustfmt::skip]
    pub fn of(role: Role) -> &'static [Action] {
        use Action::*;
        match role {
            Role::Working => &[
                PlayCard, AssignWorkers, Buy, ProposeBill, Strike, Demonstration, PoliticalPressure,
                UseHealthcare, UseEducation, UseLuxury, SwapWorkers, ReceiveBenefits, PayOffLoan,
            ],
            Role::Middle => &[
                PlayCard, AssignWorkers, Buy, BuildCompany, SellCompany, Export, ExtraShift,
                ProposeBill, PoliticalPressure,
                UseHealthcare, UseEducation, UseLuxury, SwapWorkers, AdjustPrices, AdjustWages,
                ReceiveBenefits, PayOffLoan,
            ],
            Role::Capitalist => &[
                PlayCard, BuildCompany, SellCompany, Export, BusinessDeal, ProposeBill, Lobby,
                PoliticalPressure,
                AdjustPrices, AdjustWages, GiveBonus, BuyStorage, ReceiveBenefits, PayOffLoan,
            ],
            Role::State => &[
                PlayCard, EventAction, ProposeBill, Export, MeetMps, ExtraTax, Campaign,
                AdjustWages, PayOffLoan, RepayBond,
            ],
        }
    }

    pub fn kind(self) -> ActionKind {
        use Action::*;
        match self {
            PlayCard => ActionKind::Card,
            UseHealthcare | UseEducation | UseLuxury | SwapWorkers | AdjustPrices | AdjustWages
            | GiveBonus | BuyStorage | ReceiveBenefits | PayOffLoan | TriggerFree => {
                ActionKind::Free
            }
            RepayBond => ActionKind::Extra,
            _ => ActionKind::Basic,
        }
    }

    /// Whether the action has any place in this game at all.
    fn exists(self, board: &Board) -> bool {
        match self {
            Action::ReceiveBenefits => board.plays(Role::State),
            Action::RepayBond => !board.expansion.bonds.is_empty(),
            _ => true,
        }
    }

    pub(super) fn check(self, game: &Game, role: Role) -> Result<(), Reason> {
        match self.way() {
            Way::Ask { check, .. } => check(game, role),
            Way::Do { check, .. } => check(&game.board, role),
        }
    }

    /// Carries the action out, whatever it costs of the turn.
    pub(super) fn take(self, game: &mut Game, role: Role) {
        match self.way() {
            Way::Ask { prompt, .. } => game.then(Request::must(role, prompt())),
            Way::Do { take, .. } => take(game, role),
        }
    }

    fn way(self) -> Way {
        fn ask<P: Ask + Default + Into<Prompt>>() -> Way {
            Way::Ask {
                check: |game, role| P::default().possible(game, role),
                prompt: || P::default().into(),
            }
        }
        match self {
            Action::PlayCard => ask::<PlayCard>(),
            Action::ProposeBill => ask::<bill::ProposeBill>(),
            Action::AssignWorkers => ask::<assign::AssignWorkers>(),
            Action::Buy => ask::<buy::Buy>(),
            Action::Export => ask::<export::SellAbroad>(),
            Action::BuildCompany => ask::<build::Build>(),
            Action::SellCompany => ask::<owners::SellCompany>(),
            Action::Strike => ask::<strike::Strike>(),
            Action::ExtraShift => ask::<owners::ExtraShift>(),
            Action::BusinessDeal => ask::<deal::MakeDeal>(),
            Action::EventAction => ask::<EventAction>(),
            Action::MeetMps => ask::<state::Meet>(),
            Action::SwapWorkers => ask::<swap::SwapWorkers>(),
            Action::AdjustPrices => ask::<prices::AdjustPrices>(),
            Action::AdjustWages => ask::<wages::AdjustWages>(),
            Action::GiveBonus => ask::<owners::GiveBonus>(),
            Action::BuyStorage => ask::<storage::BuyStorage>(),
            Action::RepayBond => ask::<RepayBond>(),
            // These two are legal even when they achieve nothing, so a turn can always be taken.
            Action::PoliticalPressure => {
                Way::Do { check: |_, _| Ok(()), take: simple::apply_pressure }
            }
            Action::Campaign => Way::Do { check: |_, _| Ok(()), take: state::campaign },
            Action::Demonstration => {
                Way::Do { check: strike::may_demonstrate, take: strike::demonstrate }
            }
            Action::Lobby => Way::Do { check: simple::may_lobby, take: simple::lobby },
            Action::ExtraTax => {
                Way::Do { check: state::may_levy_extra_tax, take: state::levy_extra_tax }
            }
            Action::UseHealthcare => Way::Do {
                check: |board, class| prosperity::may_use(board, class, Resource::Health),
                take: |game, class| prosperity::use_up(game, class, Resource::Health),
            },
            Action::UseEducation => Way::Do {
                check: |board, class| prosperity::may_use(board, class, Resource::Education),
                take: |game, class| prosperity::use_up(game, class, Resource::Education),
            },
            Action::UseLuxury => Way::Do {
                check: |board, class| prosperity::may_use(board, class, Resource::Luxury),
                take: |game, class| prosperity::use_up(game, class, Resource::Luxury),
            },
            Action::TriggerFree | Action::TriggerBasic => {
                Way::Do { check: history::may_trigger, take: history::trigger }
            }
            Action::ReceiveBenefits => {
                Way::Do { check: simple::has_benefits, take: simple::receive_benefits }
            }
            Action::PayOffLoan => {
                Way::Do { check: simple::may_pay_off_loan, take: simple::pay_off_loan }
            }
        }
    }
}
