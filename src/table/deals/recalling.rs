//! Promises at the decisions they concern: which answer keeps one, and which would break it.

use jiff::Timestamp;

use super::{DealId, Move, Pledge, Promise, PromiseOutcome};
use crate::engine::{
    Action, Answer, Board, Decision, DecisionId, Fact, Question, QuestionKind, Role, Side, Stance,
};
use crate::script::{Script, ScriptStep};
use crate::table::{BidAhead, Lasts, Objection, Order, Table, UserId};

/// What an answer does to its giver's promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearing {
    Keeps,
    Breaks,
}

impl Promise {
    /// Whether a step keeps it, or is the action that leads there.
    fn is_served_by(&self, board: &Board, step: &ScriptStep) -> bool {
        let is_undone = self.needs_action(board);
        match (self.pledge, step.question, step.answer) {
            (_, _, Answer::Side(side)) => self.side_due(board) == Some(side),
            (Pledge::Bid { at_least, .. }, QuestionKind::Bid, Answer::Amount(bid)) => {
                self.side_due(board).is_some() && bid >= at_least
            }
            (Pledge::Propose(bill), QuestionKind::Bill, Answer::Stance(it)) => it == bill,
            (Pledge::Propose(_), _, Answer::Action(Action::ProposeBill))
            | (Pledge::Price { .. }, _, Answer::Action(Action::AdjustPrices))
            | (Pledge::Wage { .. }, _, Answer::Action(Action::AdjustWages)) => is_undone,
            (Pledge::Price { resource, at_most }, _, Answer::Price { resource: it, price }) => {
                is_undone && it == resource && price <= at_most
            }
            (Pledge::Wage { company: named, at_least }, _, Answer::Wage { company, level }) => {
                let is_low = board.company(company).is_some_and(|it| it.wage < at_least);
                named.is_none_or(|id| id == company) && is_low && level >= at_least
            }
            (Pledge::Pick { event, class }, QuestionKind::PickRole, Answer::Role(picked)) => {
                board.resolving.event == Some(event) && picked == class
            }
            _ => false,
        }
    }

    /// The side that it promises in the election being held.
    fn side_due(&self, board: &Board) -> Option<Side> {
        let (bill, side) = self.pledge.vote()?;
        (board.politics.election?.bill.stance == bill).then_some(side)
    }

    /// Whether its maker should be reminded of it at this question.
    pub fn bears_on(&self, board: &Board, question: &Question) -> bool {
        match (self.pledge, question) {
            (Pledge::Side { bill, .. } | Pledge::Bid { bill, .. }, Question::Side(it))
            | (Pledge::Bid { bill, .. }, Question::Bid(it)) => it.stance == bill,
            (Pledge::Pick { event, .. }, Question::PickRole { .. }) => {
                board.resolving.event == Some(event)
            }
            (Pledge::Propose(_) | Pledge::NotPropose(_), Question::Bill { .. })
            | (Pledge::Price { .. }, Question::Prices { .. })
            | (Pledge::Wage { .. }, Question::Wages { .. } | Question::OpeningWage(_))
            | (Pledge::NoStrike { .. }, Question::Strike { .. })
            | (Pledge::Pick { .. }, Question::Event) => true,
            (_, Question::Turn) => self.needs_action(board),
            _ => false,
        }
    }

    /// Whether a promised bid would fall short. Bids are sealed, so no fact can tell in time.
    fn is_underbid(&self, asked: &Decision, script: &Script, [now, then]: [&Board; 2]) -> bool {
        let Pledge::Bid { bill, at_least, .. } = self.pledge else { return false };
        let held = now.influence(self.by);
        let left = match (&asked.question, script.choices().next()) {
            (Question::Bid(it), Some(Answer::Amount(bid))) if it.stance == bill => {
                return bid < at_least.min(held);
            }
            (Question::Bid(_), Some(Answer::Amount(bid))) => held.saturating_sub(bid),
            _ => then.influence(self.by),
        };
        left < at_least.min(held)
    }
}

fn has_turn_left(board: &Board, role: Role) -> bool {
    board.turn.is_some_and(|it| it.role == role && (!it.main_taken || board.turn_could_go_on()))
}

impl Table {
    /// Whether a script, begun at `role`'s open decision, would go against a promise of theirs.
    pub fn would_break(&self, role: Role, script: &Script) -> bool {
        !self.promises_against(role, script).is_empty()
    }

    /// The same, or whether it would keep one. A side may be one that is asked for early.
    pub fn bearing(&self, role: Role, script: &Script) -> Option<Bearing> {
        let board = self.game_of(role)?.board();
        let last = script.steps().iter().rfind(|it| !it.forced && it.answer != Answer::Done)?;
        let changes_sides = |it: &Promise| matches!((last.answer, it.side_due(board)), (Answer::Side(side), Some(due)) if side != due);
        let promises = || self.promises_of(role).map(|(_, it)| it);
        if promises().any(changes_sides) || self.would_break(role, script) {
            return Some(Bearing::Breaks);
        }
        promises().any(|it| it.is_served_by(board, last)).then_some(Bearing::Keeps)
    }

    /// The promises that the move held for `role` would go against, each with to whom it was made.
    pub fn warnings(&self, role: Role) -> Vec<(Role, Promise)> {
        let open = self.decision_of(role).map(|decision| decision.id);
        let held = self.deals.held[role].as_ref().filter(|(id, _)| Some(*id) == open);
        held.map(|(_, script)| self.promises_against(role, script)).unwrap_or_default()
    }

    /// Makes the move that was held at the decision `id`, or drops it.
    pub fn answer_warning(
        &mut self,
        user: UserId,
        id: DecisionId,
        go_on: bool,
        now: Timestamp,
    ) -> Result<(), Objection> {
        let role = self.decider(user, id)?;
        let against = self.warnings(role);
        let held = self.deals.held[role].take().filter(|(at, _)| *at == id);
        if !go_on {
            return Ok(());
        }
        let (_, script) = held.ok_or(Objection::Stale)?;
        for promise in self.deals.list.iter_mut().flat_map(|deal| &mut deal.promises) {
            promise.warned |=
                against.iter().any(|(_, it)| (it.by, it.pledge) == (promise.by, promise.pledge));
        }
        self.make_move(role, &script, now)
    }

    /// The answers ahead that would keep `role`'s side of a deal, on the Bills that are on the table.
    pub fn early_answers(&self, role: Role, id: DealId) -> Vec<Order> {
        let (Some(deal), Ok(board)) = (self.deal(Some(role), id), self.open_board()) else {
            return Vec::new();
        };
        let is_to_come = |bill: Stance| board.politics.bills.iter().find(|it| it.stance == bill);
        let orders = |promise: &Promise| {
            let (bill, side) = promise.pledge.vote()?;
            let ballot = (is_to_come(bill)?.proposer != role)
                .then_some(Order::Ballot { bill, side: Some(side) });
            let bid = match promise.pledge {
                Pledge::Bid { at_least, .. } => {
                    Some(Order::Bid { bill, bid: Some(BidAhead::Fixed(at_least)) })
                }
                _ => None,
            };
            Some(ballot.into_iter().chain(bid))
        };
        deal.open_promises().filter(|it| it.by == role).filter_map(orders).flatten().collect()
    }

    pub fn keep_ahead(
        &mut self,
        user: UserId,
        id: DealId,
        now: Timestamp,
    ) -> Result<(), Objection> {
        let orders = self.early_answers(self.player(user)?, id);
        self.give_orders(user, Lasts::Round, (&[], &orders), now)
    }

    /// Holds a person's move back if it goes against a promise, and says whether it did.
    pub(in crate::table) fn hold(&mut self, role: Role, id: DecisionId, script: &Script) -> bool {
        self.deals.held[role] = self.would_break(role, script).then(|| (id, script.clone()));
        self.deals.held[role].is_some()
    }

    fn promises_against(&self, role: Role, script: &Script) -> Vec<(Role, Promise)> {
        let tried = || {
            self.promises_of(role).next()?;
            let (play, asked) = (self.running().ok()?, self.decision_of(role)?);
            // On a guess at the secrets, so that no warning can tell of them.
            let now = play.game_of(role);
            let run = script.run(&now.view(Some(role)).imagine(0), role).ok()?;
            let drafted = play.draft_of(role).map(|draft| draft.script()).unwrap_or_default();
            let earlier = self.drafted(role).unwrap_or_default();
            let before = play.published().board();
            let so_far = Move { mover: role, before, after: now, script: &drafted, facts: earlier };
            let steps: Script = drafted.steps().iter().chain(run.script.steps()).cloned().collect();
            let mut facts = [earlier, &run.facts].concat();
            if run.publish && has_turn_left(before, role) && !has_turn_left(run.game.board(), role)
            {
                // A turn with nothing left to do ends by itself when it comes back from other seats.
                facts.push(Fact::TurnEnded(role));
            }
            let whole = Move { after: &run.game, script: &steps, facts: &facts, ..so_far };
            let goes_against = |it: &Promise| match (it.outcome_of(&so_far), it.outcome_of(&whole))
            {
                // A draft that was begun before the deal was struck has had no warning yet.
                (Some(PromiseOutcome::Broken), _) => run.publish && !it.warned,
                (Some(_), _) => false,
                (None, Some(outcome)) if !matches!(asked.question, Question::Bid(_)) => {
                    outcome == PromiseOutcome::Broken
                }
                (None, _) => it.is_underbid(asked, script, [now.board(), run.game.board()]),
            };
            let against = self.promises_of(role).filter(|(_, it)| goes_against(it));
            Some(against.map(|(to, &promise)| (to, promise)).collect())
        };
        tried().unwrap_or_default()
    }
}
