//! What a Historical Event needs in order to happen.

use serde::Deserialize;

use crate::engine::board::count;
use crate::engine::{Board, Company, Industry, Role, SCORED_POLICIES, Section, Stance};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Requirement {
    pub of: Gauge,
    pub at_least: Option<Figure>,
    pub at_most: Option<Figure>,
    /// It is not tested with fewer players.
    #[serde(default)]
    pub from_players: usize,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged)]
pub enum Figure {
    Fixed(u32),
    /// With 2, 3 and 4 players.
    ByPlayers([u32; 3]),
}

/// What a requirement counts.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Gauge {
    InForce(Vec<Stance>),
    /// Among Policies 1 to 5.
    PoliciesIn(Section),
    /// Those in play, whoever owns them unless that is given.
    Companies {
        owner: Option<Role>,
        /// None means all.
        #[serde(default)]
        industries: Vec<Industry>,
        #[serde(default)]
        operational: bool,
        #[serde(default)]
        machinery: bool,
    },
    TradeUnions,
    /// Of both Classes.
    Unemployed,
    Prosperity(Role),
    Population(Role),
    Treasury,
    /// Of all the players, and so not those of a State that has none.
    Loans,
    StateLoans,
    InfluenceOfPlayers,
    InfluenceOfClasses,
    PersonalInfluence,
}

impl Requirement {
    pub fn holds(&self, board: &Board) -> bool {
        let (now, players) = (self.of.read(board), board.setup.players());
        self.at_least.is_none_or(|least| now >= least.with(players))
            && self.at_most.is_none_or(|most| now <= most.with(players))
    }
}

impl Figure {
    pub fn with(self, players: usize) -> u32 {
        match (self, players) {
            (Self::Fixed(figure), _)
            | (Self::ByPlayers([figure, _, _]), ..=2)
            | (Self::ByPlayers([_, figure, _]), 3)
            | (Self::ByPlayers([_, _, figure]), _) => figure,
        }
    }
}

impl Gauge {
    pub fn read(&self, board: &Board) -> u32 {
        let players = board.roles().iter().copied();
        match *self {
            Self::InForce(ref stances) => board.policies.count_held(stances),
            Self::PoliciesIn(section) => count(
                board.policies.stances().take(SCORED_POLICIES).filter(|it| it.section == section),
            ),
            Self::Companies { owner, ref industries, operational, machinery } => {
                let counts = |it: &&Company| {
                    owner.is_none_or(|owner| it.owner == owner)
                        && (industries.is_empty() || industries.contains(&it.id.industry))
                        && (!operational || it.is_operational())
                        && (!machinery || it.has_machinery())
                };
                count(board.companies.iter().filter(counts))
            }
            Self::TradeUnions => board.union_count(),
            Self::Unemployed => players.map(|role| board.unemployed_count(role)).sum(),
            Self::Prosperity(class) => board.prosperity(class),
            Self::Population(class) => board.population(class),
            Self::Treasury => board[Role::State].money.0.unsigned_abs(),
            Self::Loans => players.map(|role| board[role].loans).sum(),
            Self::StateLoans => board[Role::State].loans,
            Self::InfluenceOfPlayers => players.map(|role| board.influence(role)).sum(),
            Self::InfluenceOfClasses => Role::CLASSES.iter().map(|&it| board.influence(it)).sum(),
            Self::PersonalInfluence => board.influence(Role::State),
        }
    }
}
