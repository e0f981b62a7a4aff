//! The AI cards, with their bonuses and Special Actions.

use serde::{Deserialize, Serialize};

use super::Report;
use super::occasions::Occasion;
use super::special::{Deed, Test};
use crate::engine::actions::export::ExtraSale;
use crate::engine::cards::{Amount, Effect};
use crate::engine::components::{catalog, read_cards};
use crate::engine::{
    Action, Board, Cause, Fact, Game, Industry, Money, Policy, Resource, Role, Stance,
};

/// What an icon or a priority card stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AiAction {
    AssignWorkers,
    Buy,
    ProposeBill,
    Strike,
    Demonstration,
    BuildCompany,
    SellCompany,
    Export,
    Lobby,
    Special,
    /// A Historical Event's Basic Action trigger, taken in place of the Special Action.
    Trigger,
}

impl AiAction {
    /// `None` for the Special Action.
    pub fn basic(self) -> Option<Action> {
        Some(match self {
            AiAction::AssignWorkers => Action::AssignWorkers,
            AiAction::Buy => Action::Buy,
            AiAction::ProposeBill => Action::ProposeBill,
            AiAction::Strike => Action::Strike,
            AiAction::Demonstration => Action::Demonstration,
            AiAction::BuildCompany => Action::BuildCompany,
            AiAction::SellCompany => Action::SellCompany,
            AiAction::Export => Action::Export,
            AiAction::Lobby => Action::Lobby,
            AiAction::Trigger => Action::TriggerBasic,
            AiAction::Special => return None,
        })
    }
}

catalog! {
    /// An AI card. Its id is `CLASS/NUMBER`.
    AiCard => AiCardFace = [
        include_str!("data/working.toml"),
        include_str!("data/middle.toml"),
        include_str!("data/capitalist.toml"),
    ]
    .into_iter()
    .flat_map(read_cards)
    .collect()
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AiCardFace {
    pub id: String,
    pub class: Role,
    pub number: u32,
    /// Actions to try in Simple Mode, and checks to run in Advanced Mode.
    pub icons: [AiAction; 4],
    pub policies: Vec<Policy>,
    pub bonus: Bonus,
    pub special: Special,
}

catalog!(Bonus => BonusFace = read_cards(include_str!("data/bonuses.toml")));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BonusFace {
    pub id: String,
    pub action: AiAction,
    /// Sections of one Policy, one of which must be in force.
    #[serde(default)]
    pub requires: Vec<Stance>,
    pub text: String,
    perk: Perk,
    /// What the State gains with the Automa's Class when the bonus is used.
    #[serde(default)]
    pub legitimacy: u32,
}

/// How a bonus alters its action. `data/bonuses.toml` has each in words.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Perk {
    SigningBonus { workers: u32, each: Money },
    AssignUnlimited,
    SkilledFirst,
    CooperativeFarm,

    HalfPrice(Resource),
    PublicShift(Industry),
    Support(Amount),
    SupportForPublicServices(Amount),
    LuxurySubsidy,
    EverySource,
    NoTariffs,

    StateBuilds,
    DiscountAndStorage(Money),
    SupplyWorker,
    TwoCompanies,
    Discount(Money),
    BuildSubsidy,
    DoubleSale,

    DealFirst,
    ExtraSale(ExtraSale),
    ExportPremium(Money),
    ExportSubsidy(Money),

    CubesFirst(u32),
    FreeVote,
    JumpToDesired,
    SecondBill(Money),

    Favours(Occasion),
}

catalog!(Special => SpecialFace = read_cards(include_str!("data/specials.toml")));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpecialFace {
    pub id: String,
    pub name: String,
    /// Sections of one Policy, one of which must be in force.
    #[serde(default)]
    pub requires: Vec<Stance>,
    pub text: String,
    pub(super) only_if: Option<Test>,
    /// Done before `does`. Where there is one, it decides whether the action is possible.
    pub(super) deed: Option<Deed>,
    #[serde(default)]
    pub(super) does: Vec<Effect>,
    /// Done after `does`, if it is possible by then.
    #[serde(default)]
    pub(super) then: Vec<Effect>,
}

pub(super) fn requirement_holds(board: &Board, requires: &[Stance]) -> bool {
    requires.is_empty() || board.policies.count_held(requires) > 0
}

impl AiCard {
    /// The odd-numbered cards bear the Influence symbol.
    pub fn has_symbol(self) -> bool {
        self.number % 2 == 1
    }

    /// The bonus, if it goes with this action and the Policies allow it.
    pub(super) fn perk(self, board: &Board, action: AiAction) -> Option<Perk> {
        let bonus = self.bonus;
        (bonus.action == action && requirement_holds(board, &bonus.requires)).then_some(bonus.perk)
    }

    /// Announces the bonus if it makes a difference, since only then does it earn Legitimacy.
    pub(super) fn use_bonus_if(self, game: &mut Game, it_matters: bool) {
        if it_matters {
            game.record(Fact::Automa(Report::Bonus(self)));
            game.raise_legitimacy(self.class, self.bonus.legitimacy, Cause::Automa);
        }
    }
}
