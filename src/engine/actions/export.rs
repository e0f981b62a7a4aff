//! Sell to the Foreign Market.

use serde::{Deserialize, Serialize};

use crate::engine::board::count;
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Request, Resolved, Unexpected, expect};
use crate::engine::{
    Action, Answer, Ban, Board, Cause, Fact, Game, Money, Purse, Question, Reason, Resource, Role,
    Store, Vp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sale {
    pub resource: Resource,
    pub units: u32,
    pub gain: Money,
    pub kind: SaleKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SaleKind {
    /// A transaction on the Export card.
    Printed,
    /// The same transaction a second time.
    Repeated,
    /// Granted by an Action card.
    Extra,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SellAbroad {
    /// Only Food and Luxury, which is all the State may ever export.
    pub goods_only: bool,
    /// Each transaction may be made twice.
    pub twice: bool,
    /// A limit on the number of transactions.
    pub at_most: Option<u32>,
    pub extra: Option<ExtraSale>,
    /// What the State adds for each transaction.
    pub subsidy: Money,
    pub sales: Vec<Sale>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtraSale {
    pub resource: Resource,
    pub up_to: u32,
    pub price: Money,
}

/// The units a role can export.
pub fn exportable(board: &Board, role: Role, resource: Resource) -> u32 {
    let zone = if role == Role::Capitalist { board.free_trade_zone[resource] } else { 0 };
    board[role].storage[resource] + zone
}

fn units_of(sales: &[Sale], resource: Resource) -> u32 {
    sales.iter().filter(|sale| sale.resource == resource).map(|sale| sale.units).sum()
}

impl SellAbroad {
    fn sales_left(&self) -> u32 {
        self.at_most.map_or(u32::MAX, |most| most.saturating_sub(count(&self.sales)))
    }

    fn further_sales(&self, board: &Board, role: Role) -> impl Iterator<Item = Sale> {
        let goods_only = self.goods_only || role == Role::State;
        let resources: &[Resource] = if goods_only { &Resource::GOODS } else { &Resource::STORED };
        let kinds: &[SaleKind] = if self.twice {
            &[SaleKind::Printed, SaleKind::Repeated]
        } else {
            &[SaleKind::Printed]
        };
        let in_stock = resources.iter().filter(move |&&it| exportable(board, role, it) > 0);
        let printed = in_stock.flat_map(move |&resource| {
            board.export.transactions(resource).iter().flat_map(move |it| {
                kinds.iter().map(move |&kind| Sale {
                    resource,
                    units: it.sell,
                    gain: it.gain,
                    kind,
                })
            })
        });
        let extra =
            self.extra.filter(|_| self.sales.iter().all(|sale| sale.kind != SaleKind::Extra));
        let extra = extra.into_iter().flat_map(|ExtraSale { resource, up_to, price }| {
            (1..=up_to).rev().map(move |units| Sale {
                resource,
                units,
                gain: price * units,
                kind: SaleKind::Extra,
            })
        });
        printed.chain(extra).filter(move |sale| {
            units_of(&self.sales, sale.resource) + sale.units
                <= exportable(board, role, sale.resource)
                && !self.sales.contains(sale)
                && self.sales_left() > 0
        })
    }
}

impl Ask for SellAbroad {
    fn possible(&self, game: &Game, role: Role) -> Result<(), Reason> {
        game.board.rates().allows(role, Ban::ForeignMarket)?;
        Reason::NothingToExport
            .when(self.sales.is_empty() && self.further_sales(&game.board, role).next().is_none())
    }

    fn offer(&self, game: &Game, role: Role) -> Offer {
        let offer = Offer::new(Question::Export { sales: self.sales.clone() });
        if let Err(reason) = game.board.rates().allows(role, Ban::ForeignMarket) {
            return offer.or_else(reason);
        }
        offer
            .with(self.further_sales(&game.board, role).map(Answer::Sell))
            .several(self.sales_left())
            .done_if(!self.sales.is_empty())
            .or_else(Reason::NothingToExport)
    }

    fn resolve(mut self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        if let Answer::Sell(sale) = answer {
            self.sales.push(sale);
            game.ask(role, self);
        } else {
            expect(answer, Answer::Done)?;
            sell(game, role, &self.sales, self.subsidy);
        }
        Ok(())
    }
}

pub fn sell(game: &mut Game, role: Role, sales: &[Sale], subsidy: Money) {
    game.record(Fact::Exported { role, sales: sales.to_vec() });
    game.earn(role, sales.iter().map(|sale| sale.gain).sum(), Cause::Export);
    game.pay(Role::State, Purse::Of(role), subsidy * count(sales), game.board.resolving.cause);
    if role == Role::Middle {
        game.score(role, Vp(1) * count(sales), Cause::Export);
    }
    game.reward(role, Action::Export);
    for resource in Resource::STORED {
        let units = units_of(sales, resource);
        if units > 0 {
            game.then(Request::must(role, FromZone { resource, units }));
        }
    }
}

/// Hands the goods over, from Storage and the Free Trade Zone in any mix.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FromZone {
    resource: Resource,
    units: u32,
}

impl Ask for FromZone {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let FromZone { resource, units } = *self;
        let stored = game.board[role].storage[resource];
        let in_zone = exportable(&game.board, role, resource) - stored;
        Offer::new(Question::ExportFromZone { resource, units })
            .amounts(units.saturating_sub(stored)..=units.min(in_zone))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Amount(from_zone) = answer else { return Err(Unexpected) };
        for (store, units) in
            [(Store::FreeTradeZone, from_zone), (Store::Storage(role), self.units - from_zone)]
        {
            game.shift(self.resource, units, store, Store::Supply, Cause::Export);
        }
        Ok(())
    }
}
