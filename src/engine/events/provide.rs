//! Providing: putting things in a Class's State Benefits area, buying them first if need be.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::engine::actions::buy::{Lot, Pricing};
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Request, Resolved, Unexpected};
use crate::engine::{
    Answer, Benefits, Board, Cause, CubePlace, Game, Item, Money, Purse, Question, Reason,
    Resource, Role, Seller, Store,
};
use Role::State;

/// What Providing to a Class would first send back to the supply.
fn replaced(board: &Board, class: Role) -> Benefits {
    let adds_up = board.turn.is_some_and(|turn| turn.provided[class]);
    if adds_up { Benefits::default() } else { board[class].benefits }
}

fn cubes_to_provide(board: &Board, class: Role) -> u32 {
    board.cubes_in_supply(class) + replaced(board, class).cubes
}

/// Whether the State can Provide this in full. Money is tested with the task's other payments.
pub fn can_provide(board: &Board, class: Role, item: Item, amount: u32) -> Result<(), Reason> {
    Reason::NoEffect.unless(amount > 0)?;
    match item.kept_by(Some(State)) {
        Some((Resource::Influence, store)) => board.holds(store, Resource::Influence, amount),
        Some((resource, _)) => {
            Provide::new(class, [(resource, amount)]).check(board, board.funds(State))
        }
        None if item == Item::Cubes => {
            Reason::NoCubes(class).unless(cubes_to_provide(board, class) >= amount)
        }
        None => Ok(()),
    }
}

pub fn provide(game: &mut Game, class: Role, item: Item, amount: u32) {
    let cause = game.board.resolving.cause;
    make_way(game, class, amount);
    match item.kept_by(Some(State)) {
        Some((Resource::Influence, store)) => {
            game.shift(Resource::Influence, amount, store, Store::Benefits(class), cause);
        }
        Some((resource, _)) => {
            game.then(Request::must(State, Provide::new(class, [(resource, amount)])))
        }
        None if item == Item::Cubes => {
            game.move_cubes(class, amount, CubePlace::Supply, CubePlace::Benefits, cause)
        }
        None => game.transfer(Purse::TREASURY, Purse::Benefits(class), Money(1) * amount, cause),
    }
}

/// Tallies what is about to be Provided, and throws out whatever an earlier turn left there.
fn make_way(game: &mut Game, class: Role, amount: u32) {
    game.board.resolving.given[class] += amount;
    let (old, cause) = (replaced(&game.board, class), Cause::Replaced);
    if let Some(turn) = &mut game.board.turn {
        turn.provided[class] = true;
    }
    game.transfer(Purse::Benefits(class), Purse::Supply, old.money, cause);
    for (resource, units) in old.goods {
        game.shift(resource, units, Store::Benefits(class), Store::Supply, cause);
    }
    game.move_cubes(class, old.cubes, CubePlace::Benefits, CubePlace::Supply, cause);
}

/// Finds the resources to Provide, in the State's own stock or from sellers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Provide {
    class: Role,
    needs: ArrayVec<(Resource, u32), 2>,
    /// The sources already used for the first of `needs`.
    used: Vec<Seller>,
}

fn lot(seller: Seller, resource: Resource, units: u32) -> Lot {
    Lot { buyer: State, seller, resource, units, pricing: Pricing::NoTariff }
}

impl Provide {
    fn new<const N: usize>(class: Role, needs: [(Resource, u32); N]) -> Provide {
        Provide { class, needs: needs.into_iter().collect(), used: Vec::new() }
    }

    fn sellers(&self, position: usize) -> impl Iterator<Item = Seller> {
        let open = move |it: &Seller| {
            it.role() != Some(self.class) && (position > 0 || !self.used.contains(it))
        };
        Seller::ALL.into_iter().filter(open)
    }

    /// Whether all that is still needed can be had for `budget`.
    fn check(&self, board: &Board, budget: Money) -> Result<(), Reason> {
        let mut cost = Money::ZERO;
        for (position, &(resource, mut needed)) in self.needs.iter().enumerate() {
            let priced = self.sellers(position).map(|it| (lot(it, resource, 1).cost(board), it));
            let mut sellers: ArrayVec<_, { Seller::ALL.len() }> = priced.collect();
            sellers.sort_unstable();
            for (price, seller) in sellers {
                if needed == 0 || !board.sells(seller, resource) {
                    continue;
                }
                let from_supply = seller.store() == Store::Supply;
                let returned =
                    if from_supply { replaced(board, self.class).goods[resource] } else { 0 };
                let units = needed.min(board.units(seller.store(), resource) + returned);
                cost += price * units;
                needed -= units;
            }
            Reason::CannotProvide.unless(needed == 0)?;
        }
        Reason::CannotProvide.unless(cost <= budget)
    }

    fn after(&self, seller: Seller, units: u32) -> Provide {
        let mut rest = self.clone();
        rest.needs[0].1 -= units;
        if rest.needs[0].1 == 0 {
            rest.needs.remove(0);
            rest.used.clear();
        } else {
            rest.used.push(seller);
        }
        rest
    }
}

impl Ask for Provide {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let board = &game.board;
        let (resource, needed) = self.needs.first().copied().unwrap_or((Resource::Food, 0));
        let lots = self.sellers(0).flat_map(|seller| {
            (1..=needed.min(board.on_sale(seller, resource)))
                .rev()
                .map(move |units| lot(seller, resource, units))
        });
        let leaves_enough = |it: &Lot| {
            self.after(it.seller, it.units)
                .check(board, board.funds(State) - it.cost(board))
                .is_ok()
        };
        Offer::new(Question::Provide { class: self.class, resource, needed }).with(
            lots.filter(leaves_enough)
                .map(|Lot { seller, units, .. }| Answer::Buy { seller, units }),
        )
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let (Answer::Buy { seller, units }, Some(&(resource, _))) = (answer, self.needs.first())
        else {
            return Err(Unexpected);
        };
        if seller != Seller::State {
            lot(seller, resource, units).pay(game, Cause::Purchase);
        }
        game.shift(
            resource,
            units,
            seller.store(),
            Store::Benefits(self.class),
            game.board.resolving.cause,
        );
        game.ask(role, self.after(seller, units));
        Ok(())
    }
}

/// Splits a number of items between two resources, at least one of each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mix {
    class: Role,
    resources: [Resource; 2],
    total: u32,
}

impl Mix {
    /// The printed minimum of one each outranks a total of 1.
    pub fn new(class: Role, resources: [Resource; 2], total: u32) -> Mix {
        Mix { class, resources, total: if total == 1 { 2 } else { total } }
    }

    /// How many of the items can be of the first resource.
    fn amounts(&self, board: &Board) -> impl Iterator<Item = u32> {
        (1..self.total).filter(|&first| self.split(first).check(board, board.funds(State)).is_ok())
    }

    fn split(&self, first: u32) -> Provide {
        Provide::new(
            self.class,
            [(self.resources[0], first), (self.resources[1], self.total - first)],
        )
    }
}

impl Ask for Mix {
    fn has_answer(&self, game: &Game, _: Role) -> bool {
        self.amounts(&game.board).next().is_some()
    }

    fn offer(&self, game: &Game, _: Role) -> Offer {
        let Mix { class, resources, total } = *self;

        Offer::new(Question::Mix { class, resources, total })
            .with(self.amounts(&game.board).map(Answer::Amount))
            .or_else(Reason::CannotProvide)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Amount(first) = answer else { return Err(Unexpected) };
        make_way(game, self.class, self.total);
        game.ask(role, self.split(first));
        Ok(())
    }
}

/// Shares Media Influence or Voting cubes out, one Class at a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Share {
    what: Item,
    among: Vec<Role>,
    at_least: u32,
    up_to: u32,
}

impl Ask for Share {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let available = |&class: &Role| match self.what.kept_by(Some(State)) {
            Some((resource, store)) => game.board.units(store, resource),
            None => cubes_to_provide(&game.board, class),
        };
        let (&class, later) = self.among.split_first().unwrap_or((&State, &[]));
        let least = self.at_least.saturating_sub(later.iter().map(available).sum());
        Offer::new(Question::Share { class, item: self.what, left: self.up_to })
            .amounts(least..=self.up_to.min(available(&class)))
            .or_else(Reason::CannotProvide)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let (Answer::Amount(amount), Some((&class, later))) = (answer, self.among.split_first())
        else {
            return Err(Unexpected);
        };
        if amount > 0 {
            provide(game, class, self.what, amount);
        }
        if !later.is_empty() {
            let (at_least, up_to) = (self.at_least.saturating_sub(amount), self.up_to - amount);
            game.ask(role, Share { among: later.to_vec(), at_least, up_to, ..self });
        }
        Ok(())
    }
}
