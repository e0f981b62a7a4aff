//! Whether a move kept or broke a promise, read off what it made public.

use itertools::Itertools;

use super::PromiseOutcome::{self, Broken, Kept, Void};
use super::{DealNews, DealState, Pledge, Promise};
use crate::engine::{Answer, Board, Fact, Game, QuestionKind, Role, Side, Stance};
use crate::script::Script;
use crate::table::Table;

/// One seat's answers, and all that followed from them.
pub(in crate::table) struct Move<'a> {
    pub mover: Role,
    pub before: &'a Board,
    pub after: &'a Game,
    pub script: &'a Script,
    pub facts: &'a [Fact],
}

fn kept_if(kept: bool) -> Option<PromiseOutcome> {
    Some(if kept { Kept } else { Broken })
}

impl Promise {
    /// `None` if the move leaves it open.
    pub(super) fn outcome_of(&self, made: &Move) -> Option<PromiseOutcome> {
        let mut voting = made.before.politics.election.map(|it| it.bill.stance);
        let settle = |fact: &Fact| {
            if let Fact::ElectionOpened { bill, .. } = fact {
                voting = Some(bill.stance);
            }
            self.outcome_in_time(fact, made).or_else(|| match self.pledge.vote() {
                Some(vote) => self.outcome_of_vote(fact, vote, voting),
                None => self.outcome_of_action(fact, made),
            })
        };
        self.outcome_of_pick(made).or_else(|| made.facts.iter().find_map(settle))
    }

    /// What a deadline or its end makes of it.
    fn outcome_in_time(&self, fact: &Fact, made: &Move) -> Option<PromiseOutcome> {
        use Pledge::{NoStrike, NotPropose, Price, Wage};
        match *fact {
            Fact::PhaseBegan { round, phase } if self.is_over_in(round, phase) => {
                let kept_by_lasting = matches!(
                    self.pledge,
                    NotPropose(_) | NoStrike { .. } | Price { .. } | Wage { .. }
                );
                Some(if kept_by_lasting { Kept } else { Void })
            }
            Fact::TurnEnded(role) if role == self.by => {
                let turn = (made.before.round, made.before.turn?.number);
                let is_undone = match self.pledge {
                    // What others did after the turn had ended is not its maker's fault.
                    Pledge::Propose(_) => self.needs_action(made.before),
                    Wage { .. } if made.facts.contains(&Fact::WagesCut) => false,
                    _ => self.needs_action(made.after.board()),
                };
                (turn >= self.due? && is_undone).then_some(Broken)
            }
            _ => None,
        }
    }

    fn outcome_of_vote(
        &self,
        fact: &Fact,
        (bill, side): (Stance, Side),
        voting: Option<Stance>,
    ) -> Option<PromiseOutcome> {
        let declared = match *fact {
            Fact::Declared { role, side } if role == self.by && voting == Some(bill) => side,
            Fact::BillProposed(it) if (it.proposer, it.stance) == (self.by, bill) => Side::For,
            Fact::ElectionHeld { election, bids, .. } if election.bill.stance == bill => {
                return match self.pledge {
                    Pledge::Bid { at_least, .. } => kept_if(bids[self.by] >= at_least),
                    // Without Influence, the State is not asked.
                    _ => Some(Void),
                };
            }
            _ => return None,
        };
        let awaits_bid = declared == side && matches!(self.pledge, Pledge::Bid { .. });
        kept_if(declared == side).filter(|_| !awaits_bid)
    }

    fn outcome_of_action(&self, fact: &Fact, made: &Move) -> Option<PromiseOutcome> {
        let spoilt = if made.mover == self.by { Broken } else { Void };
        match (self.pledge, fact) {
            (Pledge::Propose(bill), Fact::BillProposed(it)) if it.stance == bill => {
                Some(if it.proposer == self.by { Kept } else { Void })
            }
            (Pledge::NotPropose(bill), Fact::BillProposed(it)) => {
                ((it.proposer, it.stance) == (self.by, bill)).then_some(spoilt)
            }
            (
                Pledge::Price { resource, at_most },
                &Fact::PriceSet { role, resource: it, price },
            ) => {
                let raised = price > at_most.max(made.before[role].prices[it]);
                ((role, it) == (self.by, resource) && raised).then_some(spoilt)
            }
            (
                Pledge::Wage { company: named, at_least },
                &Fact::WageSet { owner, company, level, .. },
            ) => {
                let cut = level < at_least.min(made.before.company(company)?.wage);
                (owner == self.by && named.is_none_or(|id| id == company) && cut).then_some(spoilt)
            }
            (Pledge::Wage { .. }, Fact::WagesCut) => Some(Void),
            (Pledge::NoStrike { owner }, &Fact::StrikeCalled(company)) => {
                let struck = made.before.company(company)?.owner;
                (struck == owner && made.mover == self.by).then_some(Broken)
            }
            _ => None,
        }
    }

    /// No fact says which Class was picked, so this reads the answers.
    fn outcome_of_pick(&self, made: &Move) -> Option<PromiseOutcome> {
        let Pledge::Pick { event, class } = self.pledge else { return None };
        let answering = made.before.resolving.event == Some(event)
            || made.facts.contains(&Fact::EventAnswered(event));
        let steps = made.script.steps().iter().filter(|it| it.question == QuestionKind::PickRole);
        let picks = steps.map(|step| step.answer).collect_vec();
        let next = made.after.decision_of(self.by).map(|it| it.question.kind());
        let kept = picks.contains(&Answer::Role(class));
        let is_decided = kept || (!picks.is_empty() && next != Some(QuestionKind::PickRole));
        kept_if(kept).filter(|_| answering && made.mover == self.by && is_decided)
    }
}

impl Table {
    /// Notes what the move that is being published did to promises, and to offers.
    pub(in crate::table) fn settle_promises(&mut self, made: &Move) {
        let number = self.lengths().moves;
        self.deals.held[made.mover] = None;
        for deal in self.deals.list.iter_mut().filter(|it| it.state == DealState::Accepted) {
            let mut news = Vec::new();
            for promise in deal.promises.iter_mut().filter(|it| it.settled.is_none()) {
                promise.settled = promise.outcome_of(made).map(|outcome| (outcome, number));
                news.extend(promise.outcome().map(|outcome| match outcome {
                    Broken => DealNews::BrokenBy(promise.by),
                    Kept | Void => DealNews::Changed,
                }));
            }
            self.news.deals.extend(news.into_iter().dedup().map(|it| (deal.clone(), it)));
        }
        // A price or Wage that has moved can move back. Anything else has been and gone.
        let is_overtaken = |it: &Promise| {
            !matches!(it.pledge, Pledge::Price { .. } | Pledge::Wage { .. })
                && it.outcome_of(made).is_some()
        };
        self.lapse_offers(|offer| offer.promises.iter().any(is_overtaken));
    }

    /// Opens the promises again that this move or a later one had settled. Deals themselves stand.
    pub(in crate::table) fn reopen_promises(&mut self, first_cancelled: u32) {
        for deal in &mut self.deals.list {
            let mut reopened = false;
            for promise in &mut deal.promises {
                reopened |= promise.settled.take_if(|(_, at)| *at >= first_cancelled).is_some();
                promise.warned = false;
            }
            self.news.deals.extend(reopened.then(|| (deal.clone(), DealNews::Changed)));
        }
    }
}
