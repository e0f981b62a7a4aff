//! The five phases of a round, each a list of steps that reads like the player aid.

pub mod bag;
pub mod elections;
pub mod end;
pub mod forecast;
pub mod imf;
pub mod needs;
pub mod preparation;
pub mod production;
mod rehearsal;
pub mod scoring;
pub mod taxes;

use serde::{Deserialize, Serialize};

use super::actions::{turn, workers};
use super::{
    ActionCard, Bill, Event, Fact, Game, Phase, Policy, ROUNDS, Role, Section, Skill, automa,
    cards, events, expansion, history, policies,
};

/// A step of the rules that needs no answer, though it may go on to ask for one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    PlayRound,
    NextRound,
    Begin(Phase),
    /// Lets the modules and the Automas act.
    Reach(Moment),

    PayInterest,
    LoseProsperity,
    RevealEvents,
    RefillHands,
    RefillMarket(Role),
    RenewTrade,
    AddWorker(Role, Skill),
    Immigrate(Role),

    BeginTurn {
        role: Role,
        number: u32,
    },
    EndTurn,
    FinishCard(ActionCard),
    RewardEvent(Event),
    CloseEvent(Event),

    ResolveStrikes,
    ResolveDemonstration,
    Produce(Role),
    FinishProducing,
    CoverNeeds(Role),
    CheckImf,
    ImfResetsWagesAndPrices,
    ImfCollects,
    /// `wages_under` is the Labor Market section under which this round's Wages were paid.
    PayTaxes {
        role: Role,
        wages_under: Section,
    },

    RefillBag,
    NextElection,
    OpenElection {
        bill: Bill,
        immediate: bool,
    },
    AskForSides,
    DrawAndBid,
    CountVotes,
    /// The effects of a Policy that has just moved.
    Enact(Policy),

    ScoreClasses,
    PenalizeEvents,
    ScoreState,
    FinalScoring,
}

/// The named points in a round at which the modules and the Automas can step in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Moment {
    PreparationOpens,
    PreparationEnds,
    /// A Company is about to be paid for.
    Building,
    ActionPhaseEnds,
    ProductionOpens,
    Producing,
    CoveringNeeds,
    CheckingImf,
    PayingTaxes,
    ProductionEnds,
    ElectionsOpen,
    /// An election of the Elections Phase is open, and nobody has declared.
    BeforeElection,
    /// Every person has bid, and the bids are still sealed.
    BidsSealed,
    RoundEnds,
    GameEnds,
}

impl Task {
    pub(super) fn run(self, game: &mut Game) {
        match self {
            Task::PlayRound => play_round(game),
            Task::NextRound => next_round(game),
            Task::Begin(phase) => begin(game, phase),
            Task::Reach(moment) => reach(game, moment),
            Task::PayInterest => preparation::pay_interest(game),
            Task::LoseProsperity => preparation::lose_prosperity(game),
            Task::RevealEvents => events::reveal_for_round(game),
            Task::RefillHands => preparation::refill_hands(game),
            Task::RefillMarket(class) => preparation::refill_market(game, class),
            Task::RenewTrade => preparation::renew_trade(game),
            Task::AddWorker(class, skill) => workers::add(game, class, skill),
            Task::Immigrate(class) => preparation::immigrate(game, class),

            Task::BeginTurn { role, number } => turn::begin(game, role, number),
            Task::EndTurn => turn::end(game),
            Task::FinishCard(card) => cards::finish(game, card),
            Task::RewardEvent(event) => events::reward(game, event),
            Task::CloseEvent(event) => events::close(game, event),

            Task::ResolveStrikes => production::resolve_strikes(game),
            Task::ResolveDemonstration => production::resolve_demonstration(game),
            Task::Produce(owner) => production::produce_all(game, owner),
            Task::FinishProducing => production::finish(game),
            Task::CoverNeeds(class) => needs::cover(game, class),
            Task::CheckImf => imf::check(game),
            Task::ImfResetsWagesAndPrices => imf::reset_wages_and_prices(game),
            Task::ImfCollects => imf::collect(game),
            Task::PayTaxes { role, wages_under } => taxes::pay(game, role, wages_under),

            Task::RefillBag => bag::refill(game),
            Task::NextElection => elections::next(game),
            Task::OpenElection { bill, immediate } => elections::open(game, bill, immediate),
            Task::AskForSides => elections::ask_for_sides(game),
            Task::DrawAndBid => elections::draw_and_bid(game),
            Task::CountVotes => elections::count_votes(game),
            Task::Enact(policy) => policies::enact(game, policy),

            Task::ScoreClasses => scoring::score_classes(game),
            Task::PenalizeEvents => events::penalize_next(game),
            Task::ScoreState => scoring::score_state(game),
            Task::FinalScoring => end::score(game),
        }
    }
}

impl Game {
    pub(super) fn then_all(&mut self, tasks: impl IntoIterator<Item = Task>) {
        tasks.into_iter().for_each(|task| self.then(task));
    }
}

fn reach(game: &mut Game, moment: Moment) {
    if moment == Moment::ActionPhaseEnds && history::happens_as_actions_end(game) {
        // Whatever else is due waits until the card is done.
        return game.then(Task::Reach(moment));
    }
    expansion::at(game, moment);
    automa::at(game, moment);
}

fn play_round(game: &mut Game) {
    game.then_all(
        [Phase::Action, Phase::Production, Phase::Elections, Phase::Scoring].map(Task::Begin),
    );
    game.then_all([Task::Reach(Moment::RoundEnds), Task::NextRound]);
}

fn next_round(game: &mut Game) {
    game.board.politics.protected.clear();
    game.board.modifiers.clear();
    history::end_round(game);
    if game.board.round < ROUNDS {
        game.then_all([Task::Begin(Phase::Preparation), Task::PlayRound]);
    } else {
        game.then(Task::Begin(Phase::GameEnd));
    }
}

fn begin(game: &mut Game, phase: Phase) {
    if phase == Phase::Elections && game.board.politics.bills.is_empty() {
        return;
    }
    game.board.phase = phase;
    game.board.round += u32::from(phase == Phase::Preparation);
    game.journal.publish = true;
    game.record(Fact::PhaseBegan { round: game.board.round, phase });
    match phase {
        Phase::Setup => {}
        Phase::Preparation => preparation::begin(game),
        Phase::Action => game.then_all([
            Task::BeginTurn { role: Role::Working, number: 1 },
            Task::Reach(Moment::ActionPhaseEnds),
        ]),
        Phase::Production => production::begin(game),
        Phase::Elections => {
            game.then_all([Task::Reach(Moment::ElectionsOpen), Task::RefillBag, Task::NextElection])
        }
        Phase::Scoring => {
            game.then_all([Task::ScoreClasses, Task::PenalizeEvents, Task::ScoreState])
        }
        Phase::GameEnd => game.then_all([Task::Reach(Moment::GameEnds), Task::FinalScoring]),
    }
}
