//! Propose Bill, and the Immediate Vote that may follow.

use serde::{Deserialize, Serialize};

use crate::engine::decision::Offer;
use crate::engine::phases::{Task, bag};
use crate::engine::step::{Ask, Request, Resolved, Unexpected, expect};
use crate::engine::{
    Answer, Ban, Bill, Board, CUBES_PER_ELECTION, Cause, Fact, Game, Policy, Question, Reason,
    Role, Section, Stance,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ProposeBill {
    /// The one Policy allowed.
    pub on: Option<Policy>,
    pub not_on: Option<Policy>,
    /// A Bill that may not be repeated.
    pub except: Option<Stance>,
    /// The Bill may skip a section.
    pub radical: bool,
    /// The proposer's cubes that enter the bag before any vote.
    pub cubes: u32,
    pub vote: Vote,
    /// A second Bill follows, on another Policy, if there can be one.
    pub twice: bool,
    /// Whose Bill it is, when that is not whoever names it.
    pub proposer: Option<Role>,
}

/// The terms of the Immediate Vote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Vote {
    #[default]
    Paid,
    Free,
    /// Free, and called after seeing the cubes.
    Polled,
    Never,
}

impl ProposeBill {
    /// A Bill that whoever is asked names, and `proposer` proposes.
    pub fn on_behalf_of(proposer: Role) -> ProposeBill {
        ProposeBill { proposer: Some(proposer), ..ProposeBill::default() }
    }

    /// Every section a Bill could name, with whether its Policy is open.
    pub fn candidates<'a>(
        &'a self,
        board: &'a Board,
    ) -> impl Iterator<Item = (Stance, Result<(), Reason>)> + 'a {
        let allowed = move |stance: &Stance| {
            let distance = stance.section.distance(board.policies[stance.policy]);
            (distance == 1 || (distance == 2 && self.radical))
                && self.on.is_none_or(|only| only == stance.policy)
                && self.not_on != Some(stance.policy)
                && self.except != Some(*stance)
        };
        let stances =
            Policy::ALL.into_iter().flat_map(|it| Section::ALL.map(|section| it.at(section)));
        stances.filter(allowed).map(|stance| {
            let closure = board.politics.closure(stance.policy);
            (stance, closure.map_or(Ok(()), |why| Err(Reason::PolicyClosed(stance.policy, why))))
        })
    }
}

impl Ask for ProposeBill {
    fn has_answer(&self, game: &Game, role: Role) -> bool {
        let proposer = self.proposer.unwrap_or(role);
        game.board.rates().allows(proposer, Ban::Elections).is_ok()
            && game.board.politics.markers_free(proposer) > 0
            && self.candidates(&game.board).any(|(_, open)| open.is_ok())
    }

    fn offer(&self, game: &Game, role: Role) -> Offer {
        let proposer = self.proposer.unwrap_or(role);
        let offer = Offer::new(Question::Bill { proposer });
        if let Err(reason) = game.board.rates().allows(proposer, Ban::Elections) {
            return offer.or_else(reason);
        }
        if game.board.politics.markers_free(proposer) == 0 {
            return offer.or_else(Reason::NoBillMarker);
        }
        let offer =
            offer.judged(self.candidates(&game.board).map(|(it, open)| (Answer::Stance(it), open)));
        if self.on.is_some() { offer } else { offer.or_else(Reason::NoOpenPolicy) }
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Stance(stance) = answer else { return Err(Unexpected) };
        let bill = Bill { stance, proposer: self.proposer.unwrap_or(role) };
        place(game, bill);
        game.add_cubes(bill.proposer, self.cubes, game.board.resolving.cause);
        if self.vote == Vote::Polled {
            bag::draw_cubes(game, CUBES_PER_ELECTION);
        }
        if self.vote != Vote::Never {
            let fee = u32::from(self.vote == Vote::Paid);
            game.then(Request::must(
                bill.proposer,
                CallVote { bill, fee, more_to_come: self.twice },
            ));
        }
        if self.twice {
            let second = ProposeBill { not_on: Some(stance.policy), twice: false, ..self };
            game.then(Request::must(role, second));
        }
        Ok(())
    }
}

pub fn place(game: &mut Game, bill: Bill) {
    let bills = &mut game.board.politics.bills;
    bills.insert(bills.partition_point(|other| other.stance < bill.stance), bill);
    game.record(Fact::BillProposed(bill));
}

/// Takes the Bill off a Policy without a vote.
pub fn discard(game: &mut Game, policy: Policy) -> Option<Bill> {
    let bill = game.board.politics.bill_on(policy)?;
    game.board.politics.bills.retain(|&other| other != bill);
    game.record(Fact::BillDiscarded(bill));
    Some(bill)
}

/// Offers an Immediate Vote, and with it to end the turn, which spares the table a later wait.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CallVote {
    bill: Bill,
    /// Before any modifier.
    fee: u32,
    /// A second Bill follows, so the turn cannot end here.
    more_to_come: bool,
}

impl CallVote {
    /// Whether the card that gave the Bill gives its vote too.
    pub fn is_granted(&self) -> bool {
        self.fee == 0
    }

    fn fee(&self, board: &Board) -> u32 {
        self.fee.min(board.rates().vote_fee())
    }
}

impl Ask for CallVote {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let fee = self.fee(&game.board);
        let offer = Offer::new(Question::ImmediateVote { bill: self.bill, fee });
        let own_turn = game.board.turn.filter(|turn| turn.role == role && !self.more_to_come);
        let endings: &[bool] = match own_turn {
            _ if game.board.influence(role) < fee => &[],
            None => &[false],
            Some(_) if game.board.turn_could_go_on() => &[true, false],
            Some(_) => &[true],
        };
        offer.with(endings.iter().map(|&end_turn| Answer::Vote { end_turn })).with([Answer::Skip])
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Vote { end_turn } = answer else {
            bag::return_drawn_cubes(game, game.board.resolving.cause);
            return expect(answer, Answer::Skip);
        };
        if let Some(turn) = &mut game.board.turn {
            turn.ending |= end_turn;
        }
        game.spend_influence(role, self.fee(&game.board), Cause::ImmediateVote);
        game.then(Task::OpenElection { bill: self.bill, immediate: true });
        Ok(())
    }
}
