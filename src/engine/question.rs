//! Everything a seat can be asked.

use serde::{Deserialize, Serialize};
use strum::EnumDiscriminants;

use super::{
    AlternativeId, Bill, CompanyId, Event, Item, Money, Move, Resource, Role, Sale, Stance, Worker,
};

/// A question, with whatever its wording needs that the board does not show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumDiscriminants)]
#[serde(rename_all = "kebab-case")]
#[strum_discriminants(name(QuestionKind), derive(Hash, Serialize, Deserialize))]
#[strum_discriminants(serde(rename_all = "kebab-case"))]
pub enum Question {
    // A turn.
    /// Which action next, or End turn.
    Turn,
    PlayCard,
    /// Which card pays for the Basic Action.
    Discard,

    // Politics.
    /// Which Bill; the proposer is another role when an Event lets a Class name it.
    Bill {
        proposer: Role,
    },
    ImmediateVote {
        bill: Bill,
        fee: u32,
    },
    Side(Bill),
    Bid(Bill),

    // Workers.
    Assign {
        plan: Vec<Move>,
        left: Option<u32>,
    },
    WorkerToMove {
        plan: Vec<Move>,
    },
    Destination {
        worker: Worker,
        plan: Vec<Move>,
    },
    /// The color of a new Worker for this Class.
    NewWorker(Role),
    WorkerToTrain,
    TrainAs(Worker),
    Swap,
    Strike {
        left: u32,
    },
    /// How many of the VP still to share out this role loses.
    DemonstrationLoss {
        target: Role,
        left: u32,
    },

    // Companies.
    Build {
        owner: Role,
    },
    /// Which Middle Class Worker takes a slot in its own Company.
    Founder {
        company: CompanyId,
        slot: usize,
    },
    OpeningWage(CompanyId),
    Hire,
    SellCompany,
    ExtraShift,
    Bonus,
    /// `commits` is false when a Policy change offers the chance.
    Wages {
        commits: bool,
    },
    OpenPublic {
        left: u32,
    },
    ClosePublic {
        left: u32,
    },
    /// Which Class gets the jobs in a new Public Company.
    StaffingClass,

    // Trade.
    ResourceToBuy,
    Seller(Resource),
    Export {
        sales: Vec<Sale>,
    },
    /// How many of the units exported come out of the Free Trade Zone.
    ExportFromZone {
        resource: Resource,
        units: u32,
    },
    Deal,
    /// How many of a Deal's units go into Storage, the rest going to the Free Trade Zone.
    DealToStorage {
        resource: Resource,
        units: u32,
    },
    /// `after_policy` is true when a Policy change or the IMF offers the chance.
    Prices {
        after_policy: bool,
    },
    StorageTile,
    Market,
    /// How much of the Middle Class's own Food comes out of Storage.
    OwnFood {
        needed: u32,
    },
    Food {
        needed: u32,
    },

    // The State.
    Event,
    /// Where the resources to Provide come from.
    Provide {
        class: Role,
        resource: Resource,
        needed: u32,
    },
    /// How many of `total` items are the first of two resources.
    Mix {
        class: Role,
        resources: [Resource; 2],
        total: u32,
    },
    /// How many of the items left this Class gets.
    Share {
        class: Role,
        item: Item,
        left: u32,
    },
    /// What the State buys for its own stock.
    Procure {
        resource: Resource,
        left: u32,
    },
    /// How much of a cost in either kind of Influence is paid in Media Influence.
    MediaShare {
        total: u32,
    },
    Meet,
    Campaign,
    LoseLegitimacy {
        left: u32,
    },

    // Cards.
    Alternative {
        labels: Vec<String>,
        #[serde(default)]
        ids: Vec<AlternativeId>,
    },
    PickRole {
        left: u32,
    },
    /// How many units change hands at this price each.
    Trade {
        resource: Resource,
        price: Money,
        way: Trade,
    },
    CubesToRemove {
        left: u32,
    },
    KeepExport,
    WorkersToRemove {
        left: u32,
    },
    AccidentIndustry(Role),
    Machinery,
    /// Which of one's Companies takes over a Public Company's crew, and then from which.
    Poach {
        into: Option<CompanyId>,
    },
    Nationalize {
        taking: Option<CompanyId>,
    },
    Privatize,
    ShiftPolicy,
    ProtectPolicy,
    CancelBill,
    PlaceEvent,

    // Crisis & Control.
    KeepAgenda,
    /// Keep an Alternative Event for its Benefit, or skip it for 1 VP.
    KeepEvent(Event),
    UseBenefit,
    CompanyToStaff,
    TemporaryWage,
    /// `short` is what the State still lacks to clear its Loans.
    Lend {
        short: Money,
    },
    RepayBond,

    // Historical Events.
    /// The Policies `picked` so far move together with those still to pick.
    MovePolicies {
        picked: Vec<Stance>,
        left: u32,
    },
    /// Which Company passes to the State, and then which Public Company makes way for it.
    HandOver {
        giving: Option<CompanyId>,
    },
    BuyPublic,
    GiveUpCompany,
    Rescue,
}

/// The ways a card trades a resource at a price of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trade {
    SellToState,
    SellAbroad,
    Import,
    TakeFromState,
    Donate,
}

impl Question {
    pub fn kind(&self) -> QuestionKind {
        self.into()
    }

    /// The label of one of the alternatives that this question lists.
    pub fn label_of(&self, id: AlternativeId) -> Option<&str> {
        let Question::Alternative { labels, ids } = self else { return None };
        labels.get(ids.iter().position(|&it| it == id)?).map(String::as_str)
    }
}
