//! The New Government Bond Program: the Classes may lend the State what it owes.

use serde::{Deserialize, Serialize};

use super::crisis;
use crate::engine::decision::Offer;
use crate::engine::phases::imf;
use crate::engine::step::{Ask, Resolved, Unexpected};
use crate::engine::{
    Answer, Board, Cause, Fact, Game, LATE_REPAYMENT, Money, Purse, Question, Role,
};

/// What may be lent, and what comes back for it.
const TERMS: [(Money, Money); 2] = [(Money(50), Money(70)), (Money(30), Money(40))];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bond {
    pub lender: Role,
    pub lent: Money,
    pub owed: Money,
}

pub fn offer(game: &mut Game) {
    game.ask(Role::Capitalist, Lend { pledged: Vec::new() });
}

/// Pledges stay in the lenders' purses until it is known whether they are enough.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lend {
    pledged: Vec<Bond>,
}

impl Lend {
    fn shortfall(&self, board: &Board) -> Money {
        let raised: Money = self.pledged.iter().map(|bond| bond.lent).sum();
        (LATE_REPAYMENT * board[Role::State].loans).less(board[Role::State].money + raised)
    }
}

impl Ask for Lend {
    fn offer(&self, game: &Game, lender: Role) -> Offer {
        let bonds = TERMS.map(|(lent, owed)| {
            (Answer::Lend(Bond { lender, lent, owed }), game.board.afford(lender, lent))
        });
        Offer::new(Question::Lend { short: self.shortfall(&game.board) })
            .judged(bonds)
            .with([Answer::Skip])
    }

    fn resolve(mut self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        let bond = match answer {
            Answer::Lend(bond) => Some(bond),
            Answer::Skip => None,
            _ => return Err(Unexpected),
        };
        self.pledged.extend(bond);
        game.record(Fact::BondOffered {
            class,
            amount: bond.map_or(Money::ZERO, |bond| bond.lent),
        });
        if let Some(next) = game.board.playing(Role::CLASSES).rfind(|&other| other < class) {
            game.ask(next, self);
        } else if self.shortfall(&game.board) > Money::ZERO {
            crisis::pass_over(game);
        } else {
            issue(game, self.pledged);
        }
        Ok(())
    }
}

fn issue(game: &mut Game, bonds: Vec<Bond>) {
    for bond in bonds {
        game.pay(bond.lender, Purse::TREASURY, bond.lent, Cause::Bond);
        game.board.expansion.bonds.push(bond);
        game.record(Fact::BondIssued(bond));
    }
    imf::settle_loans(game);
    crisis::reveal_next(game);
}

/// Repays a Bond early, at no cost in actions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RepayBond;

impl Ask for RepayBond {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let bonds = game.board.expansion.bonds.iter();
        Offer::new(Question::RepayBond)
            .judged(bonds.map(|it| (Answer::Role(it.lender), game.board.afford(role, it.owed))))
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Role(lender) = answer else { return Err(Unexpected) };
        repay(game, |bond| bond.lender == lender);
        Ok(())
    }
}

pub fn repay_all(game: &mut Game) {
    repay(game, |_| true);
}

fn repay(game: &mut Game, due: impl Fn(&Bond) -> bool) {
    let (repaid, kept): (Vec<Bond>, _) =
        game.board.expansion.bonds.iter().partition(|bond| due(bond));
    game.board.expansion.bonds = kept;
    for bond in repaid {
        game.pay(Role::State, Purse::Of(bond.lender), bond.owed, Cause::Bond);
    }
}
