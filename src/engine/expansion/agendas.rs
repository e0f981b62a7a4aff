//! Hidden Agendas: one secret goal each, revealed and scored the first time it is met.

use serde::{Deserialize, Serialize};

use crate::engine::board::count;
use crate::engine::components::{catalog, read_cards};
use crate::engine::decision::Offer;
use crate::engine::secrets::HeldAgendas;
use crate::engine::step::{Ask, Resolved, Unexpected};
use crate::engine::{
    Answer, Board, Cause, Fact, Game, Industry, Money, Phase, Question, Resource, Role, SeatKind,
    Stance, Vp,
};

catalog!(HiddenAgenda => HiddenAgendaCard = read_cards(include_str!("data/hidden-agendas.toml")));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HiddenAgendaCard {
    pub id: String,
    pub name: String,
    pub role: Role,
    pub task: String,
    needs: Vec<Need>,
    pub timing: Timing,
    pub vp: Vp,
    #[serde(default)]
    pub rulings: Vec<String>,
    /// What we decided where the rules are silent.
    #[serde(default)]
    pub readings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Timing {
    Anytime,
    /// The first and last round in which it can be met.
    Rounds(u32, u32),
    /// That phase of any round, or the end of the game.
    In(Phase),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Need {
    of: Measure,
    at_least: Option<u32>,
    at_most: Option<u32>,
}

/// Something of its holder's that an Agenda counts.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Influence,
    Money,
    Capital,
    Stored(Resource),
    Population,
    Unemployed,
    TradeUnions,
    Employers,
    Companies,
    CompaniesIn(Industry),
    OperationalCompanies,
    FullyOperationalCompanies,
    InForce(Vec<Stance>),
    PoliticalAgendaMatches,
    BillsPassedThisPhase,
    WagesThisPhase,
    BestExport,
    EventsAnswered,
    LoansTaken,
}

/// How one part of a task stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub measure: &'static Measure,
    pub now: u32,
    pub at_least: Option<u32>,
    pub at_most: Option<u32>,
}

impl Progress {
    pub fn is_met(self) -> bool {
        (self.at_least.unwrap_or(0)..=self.at_most.unwrap_or(u32::MAX)).contains(&self.now)
    }
}

impl Measure {
    fn of(&self, board: &Board, role: Role) -> u32 {
        let (records, vardis) = (&board.expansion.records, |sum: Money| sum.0.unsigned_abs());
        match self {
            Measure::Influence => board.influence(role),
            Measure::Money => vardis(board[role].money),
            Measure::Capital => vardis(board.capital),
            Measure::Stored(resource) => board[role].storage[*resource],
            Measure::Population => board.population(role),
            Measure::Unemployed => board.unemployed_count(role),
            Measure::TradeUnions => board.union_count(),
            Measure::Employers => count(board.employers_of(role)),
            Measure::Companies => board.company_count(role),
            Measure::CompaniesIn(industry) => count(board.companies_in(role, *industry)),
            Measure::OperationalCompanies => board.operational_companies(role),
            Measure::FullyOperationalCompanies => board.fully_operational_companies(role),
            Measure::InForce(stances) => board.policies.count_held(stances),
            Measure::PoliticalAgendaMatches => board.agenda_matches(),
            Measure::BillsPassedThisPhase => records.bills_passed_this_phase[role],
            Measure::WagesThisPhase => vardis(records.wages_this_phase),
            Measure::BestExport => vardis(records.best_export),
            Measure::EventsAnswered => records.events_answered,
            Measure::LoansTaken => records.state_loans_taken,
        }
    }
}

impl HiddenAgenda {
    /// A role's five cards.
    pub fn of(role: Role) -> impl Iterator<Item = HiddenAgenda> {
        Self::all().filter(move |agenda| agenda.role == role)
    }

    pub fn progress(self, board: &Board) -> impl Iterator<Item = Progress> {
        self.face().needs.iter().map(move |Need { of, at_least, at_most }| Progress {
            measure: of,
            now: of.of(board, self.role),
            at_least: *at_least,
            at_most: *at_most,
        })
    }

    /// Whether its task and timing are both met at this moment.
    pub fn is_met(self, board: &Board) -> bool {
        let in_time = match self.timing {
            Timing::Anytime => true,
            Timing::Rounds(first, last) => (first..=last).contains(&board.round),
            Timing::In(phase) => board.phase == phase,
        };
        // A position that exists only between two votes earns nothing.
        let waits_for_votes =
            || self.needs.iter().any(|need| matches!(need.of, Measure::InForce(_)));
        in_time
            && !(board.phase == Phase::Elections && waits_for_votes())
            && self.progress(board).all(Progress::is_met)
    }
}

/// Automas play with all five of their Agendas, in the open.
fn holds_one(board: &Board, role: Role) -> bool {
    board.setup.modules.hidden_agendas && board.setup.seats[role] == Some(SeatKind::Player)
}

fn draw(game: &mut Game, role: Role, cards: usize) {
    let mut deck: Vec<HiddenAgenda> = HiddenAgenda::of(role).collect();
    game.secrets.chance.shuffle(&mut deck);
    deck.truncate(cards);
    game.secrets.agendas[role] = HeldAgendas { cards: deck, met: false };
}

pub fn deal(game: &mut Game) {
    for role in Role::ALL {
        if holds_one(&game.board, role) {
            draw(game, role, 2);
            game.ask(role, KeepAgenda);
        }
    }
}

/// Gives a role whose Agenda is unknown one that it could be holding.
pub fn guess(game: &mut Game, role: Role) {
    let revealed = game.board.expansion.revealed_agendas.iter().any(|agenda| agenda.role == role);
    if holds_one(&game.board, role) && !revealed {
        draw(game, role, 1 + usize::from(game.secrets.agendas[role].is_choosing()));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeepAgenda;

impl Ask for KeepAgenda {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        Offer::new(Question::KeepAgenda)
            .with(game.secrets.agendas[role].cards.iter().copied().map(Answer::Agenda))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Agenda(kept) = answer else { return Err(Unexpected) };
        game.secrets.agendas[role].cards.retain(|&agenda| agenda == kept);
        Ok(())
    }
}

/// Notes each Agenda that is met, and reveals it once nothing that met it can be taken back.
pub fn after_step(game: &mut Game) {
    for role in Role::ALL {
        let held = &mut game.secrets.agendas[role];
        let &[agenda] = held.cards.as_slice() else { continue };
        held.met = held.met || agenda.is_met(&game.board);
        if held.met && game.journal.publish {
            *held = HeldAgendas::default();
            reveal(game, agenda);
        }
    }
}

pub fn reveal(game: &mut Game, agenda: HiddenAgenda) {
    game.reveal();
    game.board.expansion.revealed_agendas.push(agenda);
    game.record(Fact::AgendaRevealed(agenda));
    game.score(agenda.role, agenda.vp, Cause::HiddenAgenda);
}
