//! The public record of what happened. No fact tells a secret.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::automa::Report;
use super::{
    Action, ActionCard, Bill, Board, Bond, Cause, CompanyId, Crew, Crisis, Deal, Election, Event,
    Export, Fix, HiddenAgenda, HistoricalEvent, Industry, Money, Move, Phase, Policy,
    PoliticalAgenda, Purse, Resource, Role, Sale, Section, Seller, Side, Skill, Stance, Standing,
    Store, Tax, Vp, WageLevel, Worker,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    // The ledger: these alone account for every change in money, resources, cubes and points.
    Paid {
        from: Purse,
        to: Purse,
        amount: Money,
        cause: Cause,
    },
    Moved {
        resource: Resource,
        units: u32,
        from: Store,
        to: Store,
        cause: Cause,
    },
    Cubes {
        class: Role,
        count: u32,
        from: CubePlace,
        to: CubePlace,
        cause: Cause,
    },
    Scored {
        role: Role,
        vp: Vp,
        cause: Cause,
    },
    Legitimacy {
        class: Role,
        from: u32,
        to: u32,
        cause: Cause,
    },
    Borrowed {
        role: Role,
        loans: u32,
        cause: Cause,
    },
    LoansCleared {
        role: Role,
        loans: u32,
        paid: Money,
        cause: Cause,
    },
    /// Units for which there was no room, or no pieces left in the supply.
    Lost {
        role: Role,
        resource: Resource,
        units: u32,
        no_room: bool,
    },

    // Time.
    PhaseBegan {
        round: u32,
        phase: Phase,
    },
    TurnBegan {
        role: Role,
        number: u32,
    },
    TurnEnded(Role),
    Acted {
        role: Role,
        action: Action,
    },
    CardPlayed(ActionCard),
    CardDiscarded(ActionCard),
    /// The cards themselves are only in that role's view.
    HandFilled {
        role: Role,
        cards: u32,
    },
    GameEnded(Vec<Standing>),

    // Politics.
    BillProposed(Bill),
    BillDiscarded(Bill),
    ElectionOpened {
        bill: Bill,
        immediate: bool,
    },
    Declared {
        role: Role,
        side: Side,
    },
    CubesDrawn(EnumMap<Role, u32>),
    ElectionHeld {
        election: Election,
        cubes: EnumMap<Role, u32>,
        bids: EnumMap<Role, u32>,
        passed: bool,
    },
    PolicyMoved {
        from: Section,
        to: Stance,
    },
    PolicyProtected {
        role: Role,
        policy: Policy,
    },

    // Workers.
    WorkerArrived {
        class: Role,
        skill: Skill,
    },
    WorkerLeft {
        class: Role,
        skill: Skill,
    },
    Assigned {
        class: Role,
        moves: Vec<Move>,
    },
    Staffed {
        company: CompanyId,
        crew: Crew,
    },
    LaidOff {
        company: CompanyId,
        class: Role,
        workers: u32,
    },
    Trained {
        class: Role,
        worker: Worker,
        skill: Skill,
    },
    Swapped {
        class: Role,
        worker: Worker,
        with: Skill,
    },
    UnionDissolved(Industry),
    Prosperity {
        class: Role,
        from: u32,
        to: u32,
        cause: Cause,
    },
    StrikeCalled(CompanyId),
    /// `held` is false where the top Wage ended it.
    StrikeResolved {
        company: CompanyId,
        held: bool,
    },
    DemonstrationCalled,
    DemonstrationHeld {
        unemployed: u32,
        unions: u32,
    },
    DemonstrationEnded,

    // Companies.
    Built {
        owner: Role,
        company: CompanyId,
        paid: Money,
    },
    /// Sold, lost to a Historical Event or, for the State, closed.
    Closed {
        owner: Role,
        company: CompanyId,
        refund: Money,
    },
    ChangedHands {
        company: CompanyId,
        from: Role,
        to: Role,
    },
    WageSet {
        owner: Role,
        company: CompanyId,
        level: WageLevel,
        committed: bool,
    },
    Produced {
        owner: Role,
        company: CompanyId,
        units: u32,
        wage: Option<(Role, Money)>,
    },
    BonusGiven {
        company: CompanyId,
        class: Role,
        amount: Money,
    },
    MachineryAdded(CompanyId),
    MarketDiscarded {
        role: Role,
        company: CompanyId,
    },
    MarketDealt {
        role: Role,
        companies: Vec<CompanyId>,
    },

    // Trade.
    Bought {
        buyer: Role,
        seller: Seller,
        resource: Resource,
        units: u32,
        cost: Money,
    },
    Exported {
        role: Role,
        sales: Vec<Sale>,
    },
    DealMade {
        deal: Deal,
        tariff: Option<Money>,
    },
    PriceSet {
        role: Role,
        resource: Resource,
        price: Money,
    },
    StorageTileAdded {
        role: Role,
        resource: Resource,
    },
    /// `own` of the `needed` Food was already held.
    Fed {
        class: Role,
        needed: u32,
        own: u32,
    },
    Taxed {
        role: Role,
        tax: Tax,
    },
    DealsRevealed(Vec<Deal>),
    ExportsRevealed(Vec<Export>),
    ExportInForce(Export),

    // The State.
    ImfIntervened {
        loans: u32,
        treasury: Money,
    },
    /// The IMF has put every Wage at L1.
    WagesCut,
    EventRevealed(Event),
    EventAnswered(Event),
    EventDiscarded(Event),
    EventNeglected(Event),
    EventsPeekedAt,
    PoliticalAgendaRevealed(PoliticalAgenda),
    LegitimacyToken(Role),
    /// The two lowest tracks, which the State scores.
    LegitimacyCounted([(u32, Role); 2]),
    WealthCounted {
        capital: Money,
        level: u32,
        climbed: u32,
    },

    // Crisis & Control.
    CrisisRevealed(Crisis),
    CrisisFollowed(Crisis),
    CrisisPassedOver(Crisis),
    Locked(Policy),
    LocksLifted,
    BondOffered {
        class: Role,
        amount: Money,
    },
    BondIssued(Bond),
    EventKept {
        class: Role,
        event: Event,
    },
    BenefitUsed {
        class: Role,
        event: Event,
    },
    WageBonus {
        class: Role,
        amount: Money,
    },
    AgendaRevealed(HiddenAgenda),
    Automa(Report),

    // Historical Events.
    HistoricalEventRevealed(HistoricalEvent),
    /// `by` spent an action on it.
    HistoricalEventHappened {
        card: HistoricalEvent,
        by: Option<Role>,
    },
    HistoricalEventMissed(HistoricalEvent),
    Unlocked(Policy),
    DealDiscarded(Deal),
    /// A Trade Union has lost its own Worker.
    UnionDeserted(Industry),
    /// It closes unless the State rescues it.
    AtRisk(CompanyId),
    Rescued(CompanyId),

    /// A correction that the table agreed on.
    Fixed(Fix),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CubePlace {
    Supply,
    Bag,
    Drawn,
    Benefits,
}

impl Fact {
    /// Whether it changed what a role holds, owes or has at work. `board` says who owns what.
    pub fn concerns(&self, who: Role, board: &Board) -> bool {
        let you = Some(who);
        let owns = |id: CompanyId| board.company(id).map_or(id.deck, |it| it.owner) == who;
        match *self {
            Fact::Paid { from, to, .. } => {
                from.holder() == you || to.holder() == you || to == Purse::Benefits(who)
            }
            Fact::Moved { from, to, .. } => {
                from.holder() == you || to.holder() == you || to == Store::Benefits(who)
            }
            Fact::Bought { buyer, seller, .. } => buyer == who || seller.role() == you,
            Fact::Produced { owner, wage, .. } => {
                owner == who || wage.is_some_and(|(to, _)| to == who)
            }
            Fact::Staffed { company, crew } => crew.class == who || owns(company),
            Fact::LaidOff { company, class, .. } => class == who || owns(company),
            Fact::StrikeCalled(company)
            | Fact::StrikeResolved { company, .. }
            | Fact::Rescued(company) => owns(company),
            Fact::ChangedHands { from, to, .. } => from == who || to == who,
            Fact::BillDiscarded(bill) => bill.proposer == who,
            Fact::ElectionHeld { election, .. } => election.bill.proposer == who,
            Fact::Legitimacy { .. } => who == Role::State,
            Fact::UnionDissolved(_) | Fact::UnionDeserted(_) => who == Role::Working,
            Fact::Scored { role, .. }
            | Fact::Borrowed { role, .. }
            | Fact::Lost { role, .. }
            | Fact::Taxed { role, .. }
            | Fact::Fed { class: role, .. }
            | Fact::Cubes { class: role, .. }
            | Fact::Prosperity { class: role, .. }
            | Fact::BonusGiven { class: role, .. }
            | Fact::WorkerArrived { class: role, .. }
            | Fact::WorkerLeft { class: role, .. } => role == who,
            _ => false,
        }
    }
}
