//! How the computer answers an offer: by what each promise is worth to it, from public facts.
//!
//! What a Bill does comes from [`Gains`]. The weights that turn the rest into money are guesses.

use serde::{Deserialize, Serialize};

use super::pledge::paying;
use super::{PlayerDeal, Pledge, Promise, PromiseRecord};
use crate::engine::{
    BILL_PASSED, Money, Passing, ROUNDS, Role, STRIKE_LIMIT, Side, Stance, View, WageLevel,
};
use crate::reference::{Gains, Imf};
use crate::table::{Objection, Seat, Table};

// In Vardis.
const VP: i32 = 8;
const LOAN: i32 = 10;
const IMF: i32 = 40;
const INFLUENCE: i32 = 6;
const MAIN_ACTION: i32 = 16;
const FREE_ACTION: i32 = 3;
const STRIKE: i32 = 6;
const EVENT: i32 = 15;
/// Policies move again, so a Bill's money is counted for no more rounds than these.
const ROUNDS_AHEAD: u32 = 2;

// Chances, in percent, that a promise changes the fate of a Bill.
const BY_CHANGING_SIDES: i32 = 35;
const BY_STAYING_LOYAL: i32 = 10;
const BY_EACH_INFLUENCE: i32 = 8;
const BY_PROPOSING: i32 = 50;
const BY_HOLDING_BACK: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Judgment {
    Worthwhile {
        gets: Money,
        gives: Money,
    },
    TooLittle {
        gets: Money,
        gives: Money,
    },
    /// It would do, from someone who had not broken so many promises.
    Distrusted {
        broken: u32,
    },
    /// It could not be sure of keeping its own side, with what it has promised already.
    CannotKeep,
}

impl Judgment {
    pub fn accepts(self) -> bool {
        matches!(self, Judgment::Worthwhile { .. })
    }
}

/// One seat's valuation of promises.
struct Valuer<'a> {
    view: &'a View,
    me: Role,
}

impl Table {
    pub(super) fn judge(&self, offer: &PlayerDeal) -> Result<Judgment, Objection> {
        let (me, them) = (offer.to, offer.from);
        let view = self.running()?.published().view(Some(me));
        if !self.can_keep(&view, offer) {
            return Ok(Judgment::CannotKeep);
        }
        let valuer = Valuer { view: &view, me };
        let worth = |by| {
            // A promise that has been made already is not paid for twice.
            let known = self.deals(Some(me)).flat_map(PlayerDeal::open_promises);
            let known: Vec<&Promise> = known.filter(|it| it.by == by && by == them).collect();
            let is_new = |new: &&Promise| known.iter().all(|it| !it.pledge.rivals(new.pledge));
            let promises = offer.promises.iter().filter(|it| it.by == by).filter(is_new);
            promises.map(|it| valuer.worth(it)).sum::<i32>()
        };
        let (gets, gives) = (worth(them), (-worth(me)).max(0));
        let person = self.seat(them).and_then(Seat::person);
        let PromiseRecord { kept, broken } = self.record_known_to(Some(me), them, person);
        let expected = gets * (kept + 1).cast_signed() / (kept + 1 + 2 * broken).cast_signed();
        Ok(if gets <= gives {
            Judgment::TooLittle { gets: Money(gets), gives: Money(gives) }
        } else if expected <= gives {
            Judgment::Distrusted { broken }
        } else {
            Judgment::Worthwhile { gets: Money(expected), gives: Money(gives) }
        })
    }

    /// It takes on no more than one Main and one Free Action, and the Influence that it holds.
    fn can_keep(&self, view: &View, offer: &PlayerDeal) -> bool {
        let (me, board) = (offer.to, view.board());
        let asked = || offer.promises.iter().filter(move |it| it.by == me);
        let all: Vec<&Promise> = self.promises_of(me).map(|(_, it)| it).chain(asked()).collect();
        let count = |each: &dyn Fn(&Promise) -> u32| all.iter().map(|it| each(it)).sum::<u32>();
        let is_bill = |it: &Promise| matches!(it.pledge, Pledge::Propose(_));
        let bid =
            |it: &Promise| if let Pledge::Bid { at_least, .. } = it.pledge { at_least } else { 0 };
        let fits = |new: &Promise| match new.pledge {
            Pledge::Propose(_) => {
                count(&|it| is_bill(it).into()) <= board.politics.markers_free(me).min(1)
            }
            Pledge::Bid { .. } => view.bid().is_none() && count(&bid) <= board.influence(me),
            Pledge::Pick { event, .. } => {
                count(&|it| {
                    matches!(it.pledge, Pledge::Pick { event: same, .. } if same == event).into()
                }) == 1
            }
            _ => {
                !new.needs_action(board)
                    || count(&|it| (!is_bill(it) && it.needs_action(board)).into()) == 1
            }
        };
        let is_mid_turn = self.drafted(me).is_some();
        asked().all(|new| {
            !is_mid_turn && fits(new) && all.iter().all(|it| !it.pledge.contradicts(new.pledge))
        })
    }
}

impl Valuer<'_> {
    /// What it would change for this seat if the promise were kept, in Vardis.
    fn worth(&self, promise: &Promise) -> i32 {
        let (board, me, by) = (self.view.board(), self.me, promise.by);
        let own = |cost: i32| if by == me { cost } else { 0 };
        let rounds = (promise.through + 1).saturating_sub(board.round).cast_signed();
        let action = own(FREE_ACTION) * i32::from(promise.needs_action(board));
        match promise.pledge {
            Pledge::Side { bill, side } => self.vote(by, bill, side, 0),
            Pledge::Bid { bill, side, at_least } => {
                self.vote(by, bill, side, at_least) - own(INFLUENCE) * at_least.cast_signed()
            }
            Pledge::Propose(bill) => {
                (self.bill(me, bill) + own(BILL_PASSED.0 * VP)) * BY_PROPOSING / 100
                    - own(MAIN_ACTION)
            }
            Pledge::NotPropose(bill) if self.bill(by, bill) > 0 => {
                -(self.bill(me, bill) + own(BILL_PASSED.0 * VP)) * BY_HOLDING_BACK / 100
            }
            Pledge::NotPropose(_) => 0,
            Pledge::Price { resource, at_most } => {
                // A price that only stays as it is still saves a little.
                let cut = board[by].prices[resource].less(at_most).0.max(1);
                let buyers = board.playing(Role::WITH_WORKERS).filter(|&it| it != by);
                let units: u32 =
                    buyers.filter(|&it| me == by || me == it).map(|it| board.population(it)).sum();
                let sum =
                    cut * units.min(board[by].storage[resource].max(1) * 2).cast_signed() * rounds;
                if by == me { -sum - action } else { sum }
            }
            Pledge::Wage { company, at_least } => {
                let raises = paying(board, by, company).filter_map(|it| {
                    let earner = it.wage_earners()?.crew.class;
                    let raise = it.wage_at(at_least)?.less(it.wage_at(it.wage)?).0.max(1);
                    Some(if earner == me { raise } else { -own(raise) })
                });
                raises.sum::<i32>() * rounds - action
            }
            Pledge::NoStrike { owner } => {
                let exposed = paying(board, owner, None)
                    .filter(|it| it.wage < WageLevel::L3 && it.staff_of(Role::Working).is_some());
                let strikes = exposed.take(STRIKE_LIMIT as usize).map(|_| STRIKE).sum::<i32>();
                if by == me { -strikes * rounds } else { strikes * rounds }
            }
            Pledge::Pick { .. } if by == me => -EVENT / 3,
            Pledge::Pick { .. } => EVENT,
        }
    }

    fn vote(&self, by: Role, bill: Stance, side: Side, influence: u32) -> i32 {
        let toward = |role| self.bill(role, bill) * if side == Side::For { 1 } else { -1 };
        let sway = if toward(by) > 0 { BY_STAYING_LOYAL } else { BY_CHANGING_SIDES };
        let worth = toward(self.me) * (sway + BY_EACH_INFLUENCE * influence.cast_signed()) / 100;
        let is_proposed = self.view.board().politics.bills.iter().any(|it| it.stance == bill);
        // It gains nothing by promising what it could do anyway, and little by a vote that may
        // never be held. But whoever buys its vote can see to it that one is.
        match (by == self.me, is_proposed) {
            (true, _) => worth.min(0),
            (false, true) => worth,
            (false, false) => worth / 3,
        }
    }

    /// What a role would gain if the Bill passed.
    fn bill(&self, role: Role, bill: Stance) -> i32 {
        let board = self.view.board();
        let gains = Gains::new(self.view, &[bill], Passing::likely(board, &[bill]));
        let gain = &gains.roles[role];
        if let Some(vp) = gain.final_score {
            return vp.0 * VP;
        }
        let rounds = gains.round.map_or(0, |first| (ROUNDS + 1 - first).min(ROUNDS_AHEAD));
        let purchases: Money = gain.purchases.iter().map(|&(_, sum)| sum).sum();
        let is_own = board.politics.bills.iter().any(|it| (it.stance, it.proposer) == (bill, role));
        let points = gain.policy_bonus + gain.agenda + BILL_PASSED * u32::from(is_own);
        let imf = match gains.imf.filter(|_| role == Role::State) {
            Some(Imf::Brought) => -IMF,
            Some(Imf::Averted) => IMF,
            None => 0,
        };
        ((gain.balance() + purchases) * rounds).0 + points.0 * VP - gain.loans * LOAN + imf
    }
}
