//! The Elections Phase, and the one procedure that every vote follows.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::{Moment, Task, bag};
use crate::engine::decision::Offer;
use crate::engine::step::{Ask, Prompt, Request, Resolved, Unexpected};
use crate::engine::{
    Answer, Bill, Board, Cause, CubePlace, Election, Fact, Game, Question, Refusal, Role, Side,
    Stance, Vp, policies,
};

pub const CUBES_PER_ELECTION: u32 = 5;
pub const BILL_PASSED: Vp = Vp(3);

/// A tie passes, even at no votes each.
pub fn bill_passes(votes_for: u32, votes_against: u32) -> bool {
    votes_for >= votes_against
}

impl Board {
    /// The State has no cubes, so without Personal Influence it takes no side.
    pub fn sits_out(&self, role: Role) -> bool {
        role == Role::State && self.influence(role) == 0
    }

    /// Whether, for some bids of the others, a role's Influence could change the result of the
    /// election being held or earn the supporter's point. It gives no sealed bid away.
    pub fn bid_could_matter(&self, role: Role) -> bool {
        let Some(election) = self.politics.election else { return false };
        let (drawn, own) = (&self.politics.drawn, self.influence(role));
        let most = self.highest_bids(election, role);
        let cubes = |side| election.votes(side, drawn);
        let all_in = |side| cubes(side) + election.votes(side, &most);
        let can_pass = |extra| bill_passes(all_in(Side::For) + extra, cubes(Side::Against));
        let can_fail = |extra| !bill_passes(cubes(Side::For), all_in(Side::Against) + extra);
        let point_to_earn =
            election.treaty.is_none() && election.bill.proposer != role && drawn[role] == 0;
        match election.sides[role].filter(|_| own > 0) {
            Some(Side::For) => can_pass(own) && (can_fail(0) || point_to_earn),
            Some(Side::Against) => can_pass(0) && can_fail(own),
            None => false,
        }
    }

    /// The least that wins the election being held for `role`'s side, whatever the others bid. If
    /// that is more than `limit`, the limit; or nothing, if even that could not win.
    pub fn bid_to_be_sure(&self, role: Role, limit: u32) -> u32 {
        let Some(election) = self.politics.election else { return 0 };
        let Some(side) = election.sides[role] else { return 0 };
        let most = self.highest_bids(election, role);
        let pledged = election.pledged_by_state.unwrap_or(0);
        let least = EnumMap::from_fn(|other| if other == Role::State { pledged } else { 0 });
        let votes =
            |side, bids| election.votes(side, &self.politics.drawn) + election.votes(side, bids);
        let wins = |bid, allies, opponents| match side {
            Side::For => bill_passes(votes(side, allies) + bid, votes(Side::Against, opponents)),
            Side::Against => !bill_passes(votes(Side::For, opponents), votes(side, allies) + bid),
        };
        let limit = limit.min(self.influence(role));
        let sure = (0..=limit).find(|&bid| wins(bid, &least, &most));
        sure.unwrap_or(if wins(limit, &most, &least) { limit } else { 0 })
    }

    /// The most that each role other than `role` can put in.
    fn highest_bids(&self, election: Election, role: Role) -> EnumMap<Role, u32> {
        EnumMap::from_fn(|other| match (other, election.pledged_by_state) {
            (Role::State, Some(pledged)) => pledged,
            _ if other == role => 0,
            _ => self.influence(other),
        })
    }
}

pub fn next(game: &mut Game) {
    if let Some(&bill) = game.board.politics.bills.first() {
        game.then_all([Task::OpenElection { bill, immediate: false }, Task::NextElection]);
    }
}

pub fn open(game: &mut Game, bill: Bill, immediate: bool) {
    let sides = EnumMap::from_fn(|role| (role == bill.proposer).then_some(Side::For));
    game.board.politics.election =
        Some(Election { bill, immediate, sides, pledged_by_state: None, treaty: None });
    game.record(Fact::ElectionOpened { bill, immediate });
    game.then_all((!immediate).then_some(Task::Reach(Moment::BeforeElection)));
    game.then_all([
        Task::AskForSides,
        Task::DrawAndBid,
        Task::Reach(Moment::BidsSealed),
        Task::CountVotes,
    ]);
}

/// An Immediate Vote on two sections, with no Bill marker behind it.
pub fn open_treaty(game: &mut Game, bill: Bill, sections: [Stance; 2]) {
    open(game, bill, true);
    if let Some(election) = &mut game.board.politics.election {
        election.treaty = Some(sections);
    }
}

pub fn ask_for_sides(game: &mut Game) {
    let Some(election) = game.board.politics.election else { return };

    let undeclared = game.board.roles().iter().filter(|&&role| election.sides[role].is_none());
    let voters: Vec<_> = undeclared.filter(|&&role| !game.board.sits_out(role)).collect();
    game.then_each(
        voters.into_iter().map(|&role| Request::must(role, Declare(election.bill)).into()),
    );
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declare(Bill);

impl Ask for Declare {
    fn offer(&self, _: &Game, _: Role) -> Offer {
        Offer::new(Question::Side(self.0)).with([Side::For, Side::Against].map(Answer::Side))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Side(side) = answer else { return Err(Unexpected) };
        declare(game, role, side);
        Ok(())
    }
}

pub fn declare(game: &mut Game, role: Role, side: Side) {
    if let Some(election) = &mut game.board.politics.election {
        election.sides[role] = Some(side);
        game.record(Fact::Declared { role, side });
    }
}

pub fn draw_and_bid(game: &mut Game) {
    bag::draw_cubes(game, CUBES_PER_ELECTION);
    ask_for_bids(game);
}

/// Automas bid afterwards, by their own rules.
fn ask_for_bids(game: &mut Game) {
    let Some(election) = game.board.politics.election else { return };
    game.secrets.bids = EnumMap::default();
    for role in Role::ALL {
        let pledged = role == Role::State && election.pledged_by_state.is_some();
        let by_hand = game.board.setup.automa(role).is_none() && !pledged;
        if election.sides[role].is_some() && game.board.influence(role) > 0 && by_hand {
            game.ask(role, Bid(election.bill));
        }
    }
}

fn bids_are_open(game: &Game) -> bool {
    game.open.iter().any(|open| matches!(open.request.prompt, Prompt::Bid(_)))
}

/// Throws away the bids made so far, if bidding is under way, and asks everyone again.
pub fn reopen_bids(game: &mut Game) {
    if bids_are_open(game) {
        game.open.clear();
        ask_for_bids(game);
    }
}

/// A sealed bid. The Influence leaves the bidder only when all bids are shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bid(Bill);

impl Ask for Bid {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        Offer::new(Question::Bid(self.0)).with((0..=game.board.influence(role)).map(Answer::Amount))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Amount(bid) = answer else { return Err(Unexpected) };
        game.secrets.bids[role] = Some(bid);
        Ok(())
    }
}

impl Game {
    /// Replaces a sealed bid while somebody else has yet to bid.
    pub fn change_bid(&mut self, role: Role, bid: u32) -> Result<(), Refusal> {
        if !bids_are_open(self) || self.secrets.bids[role].is_none() {
            return Err(Refusal::NotOpen);
        }
        if bid > self.board.influence(role) {
            return Err(Refusal::NotOffered);
        }
        self.secrets.bids[role] = Some(bid);
        Ok(())
    }
}

pub fn count_votes(game: &mut Game) {
    let Some(election) = game.board.politics.election.take() else { return };
    game.reveal();
    let mut bids = std::mem::take(&mut game.secrets.bids).map(|_, bid| bid.unwrap_or(0));
    bids[Role::State] = election.pledged_by_state.unwrap_or(bids[Role::State]);
    let cubes = game.board.politics.drawn;
    let votes = |side| election.votes(side, &cubes) + election.votes(side, &bids);
    let passed = bill_passes(votes(Side::For), votes(Side::Against));
    let is_bill = election.treaty.is_none();
    game.board.politics.bills.retain(|&bill| !is_bill || bill != election.bill);
    game.record(Fact::ElectionHeld { election, cubes, bids, passed });

    let losers = Some(if passed { Side::Against } else { Side::For });
    for role in Role::ALL {
        let side = election.sides[role];
        if is_bill && passed && role == election.bill.proposer {
            reward_proposer(game, election.bill);
        } else if is_bill && passed && side == Some(Side::For) && cubes[role] + bids[role] > 0 {
            game.score(role, Vp(1), Cause::BillSupported);
        }
        game.spend_influence(role, bids[role], Cause::Election);
        let to = if side == losers { CubePlace::Bag } else { CubePlace::Supply };
        game.move_cubes(role, cubes[role], CubePlace::Drawn, to, Cause::Election);
    }
    match election.treaty {
        Some(sections) if passed => policies::force(game, &sections),
        None if passed => policies::change(game, election.bill.stance),
        _ => {}
    }
}

pub fn reward_proposer(game: &mut Game, bill: Bill) {
    game.score(bill.proposer, BILL_PASSED, Cause::BillPassed);
}
