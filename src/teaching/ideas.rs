//! The ideas of the game, and when each first matters.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::engine::{Action, Answer, Board, Decision, Question, Role, TURNS_PER_ROUND};
use crate::reference::Topic;

/// Where several matter at once, the first comes first. Stored by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    /// The coach's last word.
    OnYourOwn,

    // As a turn begins.
    Production,
    Loans,
    NewRound,
    Building,
    Legitimacy,
    Events,
    Jobs,
    Prosperity,
    Capital,
    Selling,
    Bills,
    Campaign,
    Cards,
    Benefits,
    TradeUnions,

    // As it ends.
    Discard,
    Votes,
    FreeActions,
    Committed,
    PoliticalAgenda,

    // With the question that brings them up.
    Skills,
    Sections,
    ImmediateVote,
    Sides,
    Food,
    Wages,
    Strike,
    Prices,
    Market,
    Provide,
}

impl Idea {
    /// Those that bear on a decision, the most pressing first.
    pub fn at(board: &Board, decision: &Decision) -> impl Iterator<Item = Idea> {
        Self::VARIANTS.iter().copied().filter(|idea| idea.matters(board, decision))
    }

    fn matters(self, board: &Board, decision: &Decision) -> bool {
        use Question as Q;
        let (you, question) = (decision.role, &decision.question);
        let turn = board.turn.filter(|_| *question == Q::Turn);
        let begins = turn.is_some_and(|turn| !turn.main_taken);
        let ends = *question == Q::Discard || turn.is_some_and(|turn| turn.main_taken);
        let may = |action| begins && decision.answers.contains(&Answer::Action(action));
        let has_workers = Role::WITH_WORKERS.contains(&you);
        match self {
            Self::OnYourOwn => board.round > 1,
            Self::Production => begins && turn.is_some_and(|turn| turn.number == TURNS_PER_ROUND),
            Self::Loans => begins && board[you].loans > 0,
            Self::Building => may(Action::BuildCompany),
            Self::Legitimacy | Self::Events => begins && you == Role::State,
            Self::Jobs => {
                let hires = |company| !board.crews_for_hire(company, you).is_empty();
                // Where no job ever opens, Wages are still explained before they are paid.
                let is_late = turn.is_some_and(|turn| turn.number + 1 >= TURNS_PER_ROUND);
                begins && has_workers && (is_late || board.companies.iter().any(hires))
            }
            Self::Prosperity => begins && has_workers,
            Self::Capital => begins && you == Role::Capitalist,
            Self::Selling => {
                (begins && you == Role::Capitalist) || (may(Action::Export) && you == Role::Middle)
            }
            Self::Bills => may(Action::ProposeBill),
            Self::Campaign => may(Action::Campaign),
            Self::Cards => may(Action::PlayCard),
            Self::NewRound => begins && has_workers && board.round > 1,
            Self::Benefits => may(Action::ReceiveBenefits),
            Self::TradeUnions => begins && you == Role::Working,
            Self::Discard => *question == Q::Discard,
            Self::Votes => ends && board.politics.markers_out(you) > 0,
            Self::FreeActions => ends && decision.answers != [Answer::EndTurn],
            Self::Committed => ends && board.companies.iter().any(|it| it.has_committed_workers()),
            Self::PoliticalAgenda => {
                you == Role::State && (ends || matches!(question, Q::Bill { .. }))
            }
            Self::Skills => {
                matches!(question, Q::NewWorker(_) | Q::WorkerToTrain | Q::Assign { .. })
            }
            Self::Sections => matches!(question, Q::Bill { .. }),
            Self::ImmediateVote => matches!(question, Q::ImmediateVote { .. }),
            Self::Sides => matches!(question, Q::Side(_)),
            Self::Food => matches!(question, Q::Food { .. } | Q::OwnFood { .. }),
            Self::Wages => matches!(question, Q::OpeningWage(_) | Q::Wages { .. }),
            Self::Strike => matches!(question, Q::Strike { .. }),
            Self::Prices => matches!(question, Q::Prices { .. }),
            Self::Market => *question == Q::Market,
            Self::Provide => {
                you == Role::State && matches!(question, Q::Provide { .. } | Q::PickRole { .. })
            }
        }
    }

    /// The article that tells the rest.
    pub fn topic(self) -> Topic {
        match self {
            Self::OnYourOwn => Topic::GoodScore,
            Self::Production => Topic::Production,
            Self::Loans => Topic::Loans,
            Self::Building => Topic::BuildCompany,
            Self::Legitimacy => Topic::Legitimacy,
            Self::Events => Topic::Events,
            Self::Jobs => Topic::AssignWorkers,
            Self::Prosperity => Topic::Prosperity,
            Self::Capital => Topic::Wealth,
            Self::Selling => Topic::Export,
            Self::Bills | Self::Sections => Topic::Policies,
            Self::Campaign => Topic::StateInfluence,
            Self::Cards => Topic::ActionCards,
            Self::NewRound => Topic::Preparation,
            Self::Benefits => Topic::ReceiveBenefits,
            Self::TradeUnions => Topic::TradeUnions,
            Self::Discard => Topic::Turn,
            Self::Votes | Self::Sides => Topic::Elections,
            Self::FreeActions => Topic::FreeActions,
            Self::Committed => Topic::Committed,
            Self::PoliticalAgenda => Topic::PoliticalAgenda,
            Self::Skills => Topic::Workers,
            Self::ImmediateVote => Topic::ImmediateVote,
            Self::Food => Topic::CoverNeeds,
            Self::Wages => Topic::Wages,
            Self::Strike => Topic::Strike,
            Self::Prices => Topic::Prices,
            Self::Market => Topic::CompanyMarket,
            Self::Provide => Topic::Provide,
        }
    }
}
