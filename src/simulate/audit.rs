//! Conservation: a second set of books, kept from the facts alone, must agree with the board.

use enum_map::{Enum, EnumMap};

use crate::engine::{Board, CubePlace, Fact, Purse, Resource, Role, Skill, Store};

/// A place outside the supply where something is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
enum Account {
    Money(Role),
    Capital,
    BenefitMoney(Role),
    Goods(Role, Resource),
    Storage(Role, Resource),
    BenefitGoods(Role, Resource),
    FreeTradeZone(Resource),
    CubesInBag(Role),
    CubesDrawn(Role),
    BenefitCubes(Role),
    Workers(Role, Skill),
    Loans(Role),
    Legitimacy(Role),
    Points(Role),
}

impl Account {
    fn of_purse(purse: Purse) -> Option<Account> {
        match purse {
            Purse::Supply => None,
            Purse::Of(role) => Some(Self::Money(role)),
            Purse::Capital => Some(Self::Capital),
            Purse::Benefits(class) => Some(Self::BenefitMoney(class)),
        }
    }

    fn of_store(store: Store, resource: Resource) -> Option<Account> {
        match store {
            Store::Supply => None,
            Store::Goods(role) => Some(Self::Goods(role, resource)),
            Store::Storage(role) => Some(Self::Storage(role, resource)),
            Store::FreeTradeZone => Some(Self::FreeTradeZone(resource)),
            Store::Benefits(class) => Some(Self::BenefitGoods(class, resource)),
        }
    }

    fn of_cubes(place: CubePlace, class: Role) -> Option<Account> {
        match place {
            CubePlace::Supply => None,
            CubePlace::Bag => Some(Self::CubesInBag(class)),
            CubePlace::Drawn => Some(Self::CubesDrawn(class)),
            CubePlace::Benefits => Some(Self::BenefitCubes(class)),
        }
    }
}

/// Something changed with no fact to say so, or a fact told of a change that was not made.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the facts put {account:?} at {booked}, but the board has {held}")]
pub struct Discrepancy {
    account: Account,
    booked: i64,
    held: i64,
}

pub struct Books(EnumMap<Account, i64>);

impl Books {
    /// Counts what lies on a board.
    pub fn open(board: &Board) -> Books {
        let workers = EnumMap::from_fn(|class| board.workers(class));
        Books(EnumMap::from_fn(|account| match account {
            Account::Money(role) => board[role].money.0.into(),
            Account::Capital => board.capital.0.into(),
            Account::BenefitMoney(class) => board[class].benefits.money.0.into(),
            Account::Goods(role, resource) => board[role].goods[resource].into(),
            Account::Storage(role, resource) => board[role].storage[resource].into(),
            Account::BenefitGoods(class, resource) => board[class].benefits.goods[resource].into(),
            Account::FreeTradeZone(resource) => board.free_trade_zone[resource].into(),
            Account::CubesInBag(class) => board.politics.bag[class].into(),
            Account::CubesDrawn(class) => board.politics.drawn[class].into(),
            Account::BenefitCubes(class) => board[class].benefits.cubes.into(),
            Account::Workers(class, skill) => workers[class][skill].into(),
            Account::Loans(role) => board[role].loans.into(),
            Account::Legitimacy(class) => board[class].legitimacy.into(),
            Account::Points(role) => board.scores.total(role).0.into(),
        }))
    }

    /// Enters the facts of one answer, and compares the books with the board that it left.
    pub fn reconcile(&mut self, facts: &[Fact], board: &Board) -> Result<(), Discrepancy> {
        facts.iter().for_each(|fact| self.enter(fact));
        let mut counted = Books::open(board).0.into_iter();
        match counted.find(|&(account, held)| self.0[account] != held) {
            Some((account, held)) => Err(Discrepancy { account, booked: self.0[account], held }),
            None => Ok(()),
        }
    }

    fn enter(&mut self, fact: &Fact) {
        use Account::{Legitimacy, Loans, Points, Workers};
        let (from, to, amount): (_, _, i64) = match *fact {
            Fact::Paid { from, to, amount, .. } => {
                (Account::of_purse(from), Account::of_purse(to), amount.0.into())
            }
            Fact::Moved { resource, units, from, to, .. } => {
                (Account::of_store(from, resource), Account::of_store(to, resource), units.into())
            }
            Fact::Cubes { class, count, from, to, .. } => {
                (Account::of_cubes(from, class), Account::of_cubes(to, class), count.into())
            }
            Fact::Scored { role, vp, .. } => (None, Some(Points(role)), vp.0.into()),
            Fact::Legitimacy { class, from, to, .. } => {
                (None, Some(Legitimacy(class)), i64::from(to) - i64::from(from))
            }
            Fact::Borrowed { role, loans, .. } => (None, Some(Loans(role)), loans.into()),
            Fact::LoansCleared { role, loans, .. } => (Some(Loans(role)), None, loans.into()),
            Fact::WorkerArrived { class, skill } => (None, Some(Workers(class, skill)), 1),
            Fact::WorkerLeft { class, skill } => (Some(Workers(class, skill)), None, 1),
            Fact::Trained { class, worker, skill } => {
                (Some(Workers(class, worker.skill)), Some(Workers(class, skill)), 1)
            }
            _ => return,
        };
        from.into_iter().for_each(|account| self.0[account] -= amount);
        to.into_iter().for_each(|account| self.0[account] += amount);
    }
}
