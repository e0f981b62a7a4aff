//! Work in progress, as data: a game can be saved between any two answers.

use derive_more::From;
use serde::{Deserialize, Serialize};

use super::actions::{
    assign, bill, build, buy, deal, export, hire, owners, prices, state, storage, strike, swap,
    train, turn, wages, workers,
};
use super::cards::{self, Effect, Scope};
use super::decision::Offer;
use super::phases::{Task, elections, needs, preparation, production};
use super::{Answer, Game, Policy, Reason, Role, automa, events, expansion, history, policies};

#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Step {
    Ask(Request),
    /// Steps whose questions are all open at the same time.
    #[from(skip)]
    Together(Vec<Step>),
    Task(Task),
    #[from(skip)]
    Effect(Scope, Effect),
    /// An effect that the answers given before it must leave possible.
    #[from(skip)]
    Owed(Scope, Effect),
    Expansion(expansion::ExpansionTask),
    History(history::HistoryTask),
    Automa(automa::AutomaTask),
}

impl Step {
    pub fn run(self, game: &mut Game) {
        // Paying for the action first saves coming back to the player for that alone.
        if let Some(turn) =
            game.board.turn.filter(|it| it.owes_card && self.asks_other_than(it.role))
        {
            game.ask(turn.role, turn::Discard);
            return game.then(self);
        }
        match self {
            Step::Ask(request) => game.open_request(request),
            Step::Together(steps) => steps.into_iter().for_each(|step| step.run(game)),
            Step::Task(task) => task.run(game),
            Step::Effect(scope, effect) => effect.apply(game, scope),
            Step::Owed(scope, effect) => {
                if effect.prospect(game, scope).is_possible() {
                    effect.apply(game, scope);
                }
            }
            Step::Expansion(step) => step.run(game),
            Step::History(step) => step.run(game),
            Step::Automa(step) => step.run(game),
        }
    }

    fn asks_other_than(&self, role: Role) -> bool {
        match self {
            Step::Ask(request) => request.role != role,
            Step::Together(steps) => steps.iter().any(|step| step.asks_other_than(role)),
            Step::Task(Task::Enact(Policy::Fiscal)) => role != Role::State,
            step => matches!(step, Step::Task(Task::OpenElection { .. })),
        }
    }
}

/// A prompt, and who is to answer it. One that has no answers when its time comes is dropped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Request {
    pub role: Role,
    pub prompt: Prompt,
    pub optional: bool,
}

impl Request {
    pub fn must(role: Role, prompt: impl Into<Prompt>) -> Request {
        Request { role, prompt: prompt.into(), optional: false }
    }

    pub fn may(role: Role, prompt: impl Into<Prompt>) -> Request {
        Request { role, prompt: prompt.into(), optional: true }
    }

    pub fn offer(&self, game: &Game) -> Offer {
        let mut offer = self.prompt.offer(game, self.role);
        if self.optional && !offer.answers.is_empty() && cards::may_skip(game) {
            offer.add(Answer::Skip);
        }
        offer
    }

    pub fn resolve(self, game: &mut Game, answer: Answer) -> Resolved {
        if self.optional && answer == Answer::Skip {
            return Ok(());
        }
        self.prompt.resolve(game, self.role, answer)
    }
}

/// A prompt was given an answer that it cannot carry out, so its offer and it disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unexpected;

pub(super) type Resolved = Result<(), Unexpected>;

/// For the last answer that a prompt knows, such as Done.
pub(super) fn expect(answer: Answer, known: Answer) -> Resolved {
    if answer == known { Ok(()) } else { Err(Unexpected) }
}

/// A question together with what its answers do.
pub(super) trait Ask {
    fn offer(&self, game: &Game, role: Role) -> Offer;

    /// Carries out an answer that `offer` gave.
    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved;

    /// Whether `offer` has any answer. Worth overriding only to save time.
    fn possible(&self, game: &Game, role: Role) -> Result<(), Reason> {
        if !self.has_answer(game, role) {
            return self.offer(game, role).verdict();
        }
        debug_assert!(self.offer(game, role).verdict().is_ok());
        Ok(())
    }

    /// A quick way to see that `offer` has an answer. `false` leaves that open.
    fn has_answer(&self, _: &Game, _: Role) -> bool {
        false
    }
}

macro_rules! prompts {
    ($($name:ident($prompt:ty),)*) => {
        /// Every question the engine can put. The names are those used in card data and saved games.
        #[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(super) enum Prompt {
            $($name($prompt),)*
        }

        impl Ask for Prompt {
            fn offer(&self, game: &Game, role: Role) -> Offer {
                match self { $(Self::$name(prompt) => prompt.offer(game, role),)* }
            }

            fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
                match self { $(Self::$name(prompt) => prompt.resolve(game, role, answer),)* }
            }

            fn possible(&self, game: &Game, role: Role) -> Result<(), Reason> {
                match self { $(Self::$name(prompt) => prompt.possible(game, role),)* }
            }
        }
    };
}

prompts! {
    // A turn.
    Menu(turn::Menu),
    Discard(turn::Discard),
    PlayCard(cards::PlayCard),

    // Basic and Free Actions.
    ProposeBill(bill::ProposeBill),
    CallVote(bill::CallVote),
    AssignWorkers(assign::AssignWorkers),
    NewWorker(workers::NewWorker),
    Train(train::Train),
    SwapWorkers(swap::SwapWorkers),
    Strike(strike::Strike),
    Buy(buy::Buy),
    Export(export::SellAbroad),
    ExportFromZone(export::FromZone),
    MakeDeal(deal::MakeDeal),
    StoreDeal(deal::StoreDeal),
    Build(build::Build),
    Founders(build::Founders),
    OpeningWage(build::OpeningWage),
    Hire(hire::Hire),
    SellCompany(owners::SellCompany),
    ExtraShift(owners::ExtraShift),
    GiveBonus(owners::GiveBonus),
    BuyStorage(storage::BuyStorage),
    AdjustPrices(prices::AdjustPrices),
    AdjustWages(wages::AdjustWages),
    Meet(state::Meet),
    Campaign(state::Campaign),
    LoseLegitimacy(state::LoseLegitimacy),

    // The other phases.
    Market(preparation::Market),
    ShareLosses(production::ShareLosses),
    OwnFood(needs::OwnFood),
    BuyFood(needs::BuyFood),
    Declare(elections::Declare),
    Bid(elections::Bid),
    ResizePublicSector(policies::Resize),
    StaffingClass(policies::StaffingClass),
    StaffPublicSector(policies::StaffNew),

    // Events.
    EventAction(events::EventAction),
    PlaceEvent(events::PlaceEvent),
    Provide(events::Provide),
    Mix(events::Mix),
    Share(events::Share),
    Procure(events::Procure),
    SpendInfluence(events::SpendInfluence),
    Sponsor(events::Sponsor),

    // Action cards.
    Either(cards::Either),
    Pick(cards::Pick),
    Trade(cards::trade::TradeAtPrice),
    KeepExport(cards::trade::KeepExport),
    FreeStorage(cards::trade::FreeStorage),
    RemoveCubes(cards::politics::RemoveCubes),
    ShiftPolicy(cards::politics::ShiftPolicy),
    ProtectPolicy(cards::politics::ProtectPolicy),
    CancelBill(cards::politics::CancelBill),
    RemoveWorkers(cards::labor::RemoveWorkers),
    FoundFarm(cards::labor::FoundFarm),
    Recruit(cards::labor::Recruit),
    Poach(cards::labor::Poach),
    Accident(cards::labor::Accident),
    Overtime(cards::companies::Overtime),
    Machinery(cards::companies::Machinery),
    Nationalize(cards::companies::Nationalize),
    Privatize(cards::companies::Privatize),

    // Crisis & Control.
    KeepAgenda(expansion::agendas::KeepAgenda),
    KeepEvent(expansion::benefits::KeepEvent),
    UseBenefits(expansion::benefits::UseBenefits),
    UseSubsidy(expansion::benefits::UseSubsidy),
    StaffCompany(expansion::boons::StaffCompany),
    MoveWage(expansion::boons::MoveWage),
    Lend(expansion::bonds::Lend),
    RepayBond(expansion::bonds::RepayBond),
    // Historical Events.
    MovePolicies(history::politics::MovePolicies),
    LoseWorkers(history::workers::LoseWorkers),
    HandOver(history::companies::HandOver),
    BuyPublic(history::companies::BuyPublic),
    GiveUp(history::companies::GiveUp),
    Rescue(history::companies::Rescue),
}
