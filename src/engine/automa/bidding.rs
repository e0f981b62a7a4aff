//! The Influence that the Automas on each side of a vote spend, once every person has bid.

use std::cmp::{Ordering, Reverse};

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::shortlist::Shortlist;
use super::{Report, automas, pile};
use crate::engine::{Board, Election, Fact, Game, ROUNDS, Role, Side, bill_passes};

/// A vote as the Automas on one side see it: by cubes and holdings, never by what was bid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    /// Their side would win on the cubes alone.
    pub leads: bool,
    /// The votes that the trailing side needs.
    pub gap: u32,
    /// The Influence that they hold.
    pub held: u32,
    /// The Influence that the people on their side hold.
    pub allies: u32,
    pub rivals: u32,
    /// The last Bill of the game.
    pub last: bool,
}

/// A line of the bidding table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stake {
    /// So much for certain, and then 1 for each symbol on up to so many cards.
    Spend { certain: u32, draw: u32 },
    /// One card: everything on a symbol, and otherwise nothing.
    AllOrNothing,
}

impl Contest {
    fn of(board: &Board, election: &Election, side: Side, group: &[Role]) -> Contest {
        let [ayes, noes] =
            [Side::For, Side::Against].map(|it| election.votes(it, &board.politics.drawn));
        let passes = bill_passes(ayes, noes);
        let holdings = EnumMap::from_fn(|role| board.influence(role));
        let other = if side == Side::For { Side::Against } else { Side::For };
        let held = group.iter().map(|&class| holdings[class]).sum();
        Contest {
            leads: passes == (side == Side::For),
            gap: ayes.abs_diff(noes) + u32::from(passes),
            held,
            allies: election.votes(side, &holdings) - held,
            rivals: election.votes(other, &holdings),
            last: board.round == ROUNDS && !election.immediate && board.politics.bills.len() == 1,
        }
    }

    pub(super) fn stake(self) -> Stake {
        let Contest { leads, gap, held, allies, rivals, last } = self;
        let (alone, unopposed) = (allies == 0, rivals == 0);
        let (certain, draw) = match (held + allies).cmp(&gap) {
            _ if last => (held, 0),
            _ if leads => (0, (rivals + 1).saturating_sub(gap)),
            // Their side trails, and holds too little, just enough or more than enough.
            Ordering::Less => (0, 0),
            Ordering::Equal if unopposed => (held, 0),
            Ordering::Equal if alone => return Stake::AllOrNothing,
            Ordering::Equal => (0, 0),
            Ordering::Greater if unopposed && !alone => (gap - 1, 1),
            Ordering::Greater => (gap, rivals),
        };
        let certain = certain.min(held);
        Stake::Spend { certain, draw: draw.min(held - certain) }
    }
}

pub fn bid(game: &mut Game) {
    let Some(election) = game.board.politics.election else { return };
    for side in [Side::For, Side::Against] {
        let group: Vec<Role> =
            automas(&game.board).filter(|&class| election.sides[class] == Some(side)).collect();
        let contest = Contest::of(&game.board, &election, side, &group);
        if contest.held > 0 {
            bid_together(game, side, contest, &group);
        }
    }
}

fn bid_together(game: &mut Game, side: Side, contest: Contest, group: &[Role]) {
    let stake = contest.stake();
    let (certain, cards, per_symbol) = match stake {
        Stake::Spend { certain, draw } => (certain, draw, 1),
        Stake::AllOrNothing => (0, 1, contest.held),
    };
    let drawer = Shortlist::of(group.iter().copied().filter(|_| cards > 0)).pick(game);
    let symbols = drawer.map_or(0, |class| pile::symbols(game, class, cards));
    let spent = share(game, group.to_vec(), certain + symbols * per_symbol);
    for &class in group {
        game.secrets.bids[class] = spent[class];
    }
    game.record(Fact::Automa(Report::Bid { side, contest, stake, cards, symbols, spent }));
}

/// Takes one token from each in rotation, the richest first.
fn share(game: &mut Game, mut group: Vec<Role>, total: u32) -> EnumMap<Role, Option<u32>> {
    // The sort is stable, so the shuffle settles who goes first among equals.
    game.roll().shuffle(&mut group);
    let board = &game.board;
    group.sort_by_key(|&class| Reverse(board.influence(class)));
    let rotation =
        (0..total).flat_map(|paid| group.iter().filter(move |&&it| board.influence(it) > paid));
    let mut spent = EnumMap::from_fn(|role| group.contains(&role).then_some(0));
    for &class in rotation.take(total as usize) {
        *spent[class].get_or_insert(0) += 1;
    }
    spent
}
