//! How many an effect means: a fixed number, or one counted on the board.

use serde::{Deserialize, Serialize};

use super::{Party, Scope};
use crate::engine::board::count;
use crate::engine::{Board, Industry, Resource, Role};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Amount {
    Fixed(u32),
    Counted(Counted),
}

/// `each` for `every` whole so many of what is counted, `plus` a fixed number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counted {
    per: Count,
    /// Whose are counted; yours unless given.
    of: Option<Party>,
    each: Option<u32>,
    every: Option<u32>,
    #[serde(default)]
    plus: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    Population,
    /// Rounded up.
    HalfPopulation,
    Unemployed,
    Employed,
    /// In Capitalist and Public Companies.
    WorkersElsewhere,
    WorkersInPublicCompanies,
    /// The Capitalist and Public Companies that employ the Class.
    Employers,
    Employees,
    TradeUnions,
    Companies,
    CompaniesIn(Industry),
    OperationalCompanies,
    /// Rounded up.
    HalfOperationalCompanies,
    OperationalCompaniesIn(Industry),
    AgendaMatches,
    AgendaMisses,
    BillMarkersOut,
    BillMarkersFree,
    /// The units in Storage, counting no further than the number given.
    Stored(Resource, u32),
    /// The units by which Storage falls short of the number given.
    Lacking(Resource, u32),
    /// The units that this card has bought or sold.
    Traded,
    /// The Vardis that this card has taken.
    Collected,
    /// The Workers that this card has assigned to Capitalist Companies.
    Placed,
}

impl Amount {
    pub fn of(self, board: &Board, scope: Scope) -> u32 {
        match self {
            Amount::Fixed(amount) => amount,
            Amount::Counted(Counted { per, of, each, every, plus }) => {
                let role = of.and_then(|party| party.role(scope)).unwrap_or(scope.you);
                per.of(board, role) / every.unwrap_or(1).max(1) * each.unwrap_or(1) + plus
            }
        }
    }
}

impl Count {
    pub fn of(self, board: &Board, role: Role) -> u32 {
        let workers_with = |owner: Option<Role>| {
            let employers =
                board.employers_of(role).filter(|it| owner.is_none_or(|owner| it.owner == owner));
            count(employers.flat_map(|company| company.workers_of(role)))
        };
        match self {
            Count::Population => board.population(role),
            Count::HalfPopulation => board.population(role).div_ceil(2),
            Count::Unemployed => board.unemployed_count(role),
            Count::Employed => board.worker_count(role) - board.unemployed_count(role),
            Count::WorkersElsewhere => workers_with(None),
            Count::WorkersInPublicCompanies => workers_with(Some(Role::State)),
            Count::Employers => count(board.employers_of(role)),
            Count::Employees => {
                count(board.companies_of(role).filter_map(|company| company.employee))
            }
            Count::TradeUnions => board.union_count(),
            Count::Companies => board.company_count(role),
            Count::CompaniesIn(industry) => count(board.companies_in(role, industry)),
            Count::OperationalCompanies => board.operational_companies(role),
            Count::HalfOperationalCompanies => board.operational_companies(role).div_ceil(2),
            Count::OperationalCompaniesIn(industry) => {
                count(board.companies_in(role, industry).filter(|company| company.is_operational()))
            }
            Count::AgendaMatches => board.agenda_matches(),
            Count::AgendaMisses => 5 - board.agenda_matches(),
            Count::BillMarkersOut => board.politics.markers_out(role),
            Count::BillMarkersFree => board.politics.markers_free(role),
            Count::Stored(resource, most) => board[role].storage[resource].min(most),
            Count::Lacking(resource, wanted) => {
                wanted.saturating_sub(board[role].storage[resource])
            }
            Count::Traded => board.resolving.traded,
            Count::Collected => board.resolving.collected,
            Count::Placed => board.resolving.placed,
        }
    }
}
