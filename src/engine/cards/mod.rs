//! Action cards. Each is an entry in `data/`, made of the words in [`effect`].

mod amount;
mod choices;
pub mod companies;
mod condition;
mod effect;
mod items;
pub mod labor;
mod lookahead;
pub mod politics;
mod prospect;
mod scope;
pub mod trade;

pub use amount::Amount;
pub use choices::{Either, Pick};
pub use condition::Condition;
pub(super) use effect::{Effect, queue};
pub use items::Item;
pub(super) use lookahead::keep_viable;
pub(super) use prospect::{Prospect, prospect_of};
pub use scope::{Party, Scope};

use std::collections::BTreeMap;
use std::iter::repeat_n;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::actions::turn;
use super::components::{catalog, read_cards};
use super::decision::Offer;
use super::phases::Task;
use super::step::{Ask, Resolved, Step, Unexpected};
use super::{Answer, Cause, Event, Fact, Game, Modules, Policies, Question, Reason, Role, Stance};

catalog! {
    /// An Action card. Its id is `ROLE/NAME`, as one name can mean different things in two decks.
    ActionCard => ActionCardFace = [
        include_str!("data/working.toml"),
        include_str!("data/middle.toml"),
        include_str!("data/capitalist.toml"),
        include_str!("data/state.toml"),
    ]
    .into_iter()
    .flat_map(read_cards)
    .collect()
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionCardFace {
    pub id: String,
    pub role: Role,
    pub name: String,
    /// From Crisis & Control.
    #[serde(default)]
    pub expansion: bool,
    pub copies: usize,
    /// Sections of one Policy, one of which must be in force.
    #[serde(default)]
    pub requires: Vec<Stance>,
    /// Any other requirement, in words.
    pub requires_also: Option<String>,
    pub effect: String,
    does: Vec<Effect>,
    /// What the card's foot adds to each Legitimacy track.
    #[serde(default)]
    legitimacy: BTreeMap<Role, Amount>,
    /// Every change to Legitimacy, in words.
    pub legitimacy_note: Option<String>,
    #[serde(default)]
    pub rulings: Vec<String>,
    /// What we decided where the rules are silent.
    #[serde(default)]
    pub readings: Vec<String>,
}

impl ActionCard {
    /// Every card of a role's deck, copies included.
    pub fn deck(role: Role, modules: Modules) -> impl Iterator<Item = ActionCard> {
        let cards = Self::all().filter(move |it| it.role == role && it.is_dealt_with(modules));
        cards.flat_map(|card| repeat_n(card, card.copies))
    }

    /// Whether it requires a section of a Policy, and none that would do is in force.
    pub fn is_forbidden_by(self, policies: &Policies) -> bool {
        !self.requires.is_empty() && policies.count_held(&self.requires) == 0
    }

    pub fn is_dealt_with(self, modules: Modules) -> bool {
        !self.expansion || modules.new_action_cards
    }
}

/// What the card, Event or Crisis being resolved has done so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Resolving {
    pub card: Option<ActionCard>,
    pub event: Option<Event>,
    pub cause: Cause,
    /// Anything at all has happened.
    pub acted: bool,
    /// Units bought or sold.
    pub traded: u32,
    /// Vardis taken.
    pub collected: u32,
    /// Workers assigned to Capitalist Companies.
    #[serde(default)]
    pub placed: u32,
    pub picked: EnumMap<Role, bool>,
    /// The items or Vardis Provided to each Class, or the units bought from it.
    pub given: EnumMap<Role, u32>,
}

impl Game {
    /// Starts a fresh tally for effects with this cause, inside any card being played.
    pub(super) fn start_resolving(&mut self, cause: Cause) {
        self.board.resolving =
            Resolving { card: self.board.resolving.card, cause, ..Resolving::default() };
    }
}

/// Whether a card's text can be played: its requirement holds, and it would do something.
pub(super) fn playable(game: &Game, card: ActionCard) -> Result<(), Reason> {
    let policies = &game.board.policies;
    if let Some(&Stance { policy, .. }) = card.requires.first() {
        let allowed = EnumMap::from_fn(|section| card.requires.contains(&policy.at(section)));
        Reason::NeedsSection { policy, allowed, now: policies[policy] }
            .when(card.is_forbidden_by(policies))?;
    }
    prospect_of(&card.does, game, card.role.into()).acts()
}

/// An optional part of a card may be skipped unless the card would then do nothing.
pub(super) fn may_skip(game: &Game) -> bool {
    let will_act = |step: &Step| match step {
        Step::Effect(scope, effect) => effect.prospect(game, *scope) == Prospect::Acts,
        step => matches!(step, Step::Owed(..)),
    };
    let resolving = &game.board.resolving;
    resolving.card.is_none() || resolving.acted || game.steps.iter().any(will_act)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayCard;

impl Ask for PlayCard {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let cards =
            turn::distinct_cards(game, role).map(|it| (Answer::Card(it), playable(game, it)));
        Offer::new(Question::PlayCard).judged(cards).always_asked()
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Card(card) = answer else { return Err(Unexpected) };
        turn::use_card(game, card);
        game.record(Fact::CardPlayed(card));
        game.board.resolving.card = Some(card);
        game.start_resolving(Cause::Card);
        queue(game, role.into(), &card.does);
        game.then(Task::FinishCard(card));
        Ok(())
    }

    fn possible(&self, game: &Game, role: Role) -> Result<(), Reason> {
        // A chain has to be tried out, which takes far longer than any other test.
        let is_chain =
            |card: ActionCard| card.does.iter().any(|it| matches!(it, Effect::Chain { .. }));
        let any_playable = |chains: bool| {
            turn::distinct_cards(game, role)
                .any(|it| is_chain(it) == chains && playable(game, it).is_ok())
        };
        Reason::NoPlayableCard.unless(any_playable(false) || any_playable(true))
    }
}

/// Applies the Legitimacy along the card's foot.
pub(super) fn finish(game: &mut Game, card: ActionCard) {
    for (&class, amount) in &card.legitimacy {
        game.raise_legitimacy(class, amount.of(&game.board, card.role.into()), Cause::Card);
    }
    game.board.resolving = Resolving::default();
}
