//! The exact odds that a Bill passes.

use enum_map::EnumMap;
use itertools::iproduct;

use crate::engine::{Board, CUBES_PER_ELECTION, Role, Side, bill_passes};

/// Voting cubes by the side they would vote for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cubes {
    pub in_favor: u32,
    pub against: u32,
    pub neutral: u32,
}

impl Cubes {
    fn by_side(cubes: &EnumMap<Role, u32>, sides: &EnumMap<Role, Option<Side>>) -> Cubes {
        let on = |side| {
            Role::CLASSES.into_iter().filter(|&it| sides[it] == side).map(|it| cubes[it]).sum()
        };
        Cubes { in_favor: on(Some(Side::For)), against: on(Some(Side::Against)), neutral: on(None) }
    }

    pub fn total(self) -> u32 {
        self.in_favor + self.against + self.neutral
    }
}

/// An election just before its cubes are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vote {
    pub bag: Cubes,
    /// The votes For that are already certain, less those Against.
    pub lead: i32,
}

/// In how many of all the equally likely draws the Bill passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub passing: u128,
    pub draws: u128,
}

impl Odds {
    pub fn probability(self) -> f64 {
        self.passing as f64 / self.draws as f64
    }

    /// The odds of a vote held on this board now, before any Influence is bid.
    ///
    /// Cubes that a card has already drawn are part of the draw.
    pub fn on(board: &Board, sides: &EnumMap<Role, Option<Side>>) -> Odds {
        let (drawn, bag) = (board.politics.drawn, board.politics.bag);
        let bag_is_enough = drawn.values().chain(bag.values()).sum::<u32>() >= CUBES_PER_ELECTION;
        let (certain, source) = if bag_is_enough {
            (drawn, bag)
        } else {
            // Every cube comes out, and the rest are drawn once the empty bag is refilled.
            let refill = |class| board.empty_bag_refill_size(class);
            (drawn.map(|class, cubes| cubes + bag[class]), EnumMap::from_fn(refill))
        };
        let certain = Cubes::by_side(&certain, sides);
        let lead = certain.in_favor.cast_signed() - certain.against.cast_signed();
        let vote = Vote { bag: Cubes::by_side(&source, sides), lead };
        vote.drawing(CUBES_PER_ELECTION.saturating_sub(certain.total()))
    }
}

impl Vote {
    /// A bag with too few cubes is drawn whole.
    pub fn odds(self) -> Odds {
        self.drawing(CUBES_PER_ELECTION)
    }

    fn drawing(self, cubes: u32) -> Odds {
        let Vote { bag, lead } = self;
        let cubes = cubes.min(bag.total());
        let (ahead, behind) = (lead.max(0).unsigned_abs(), lead.min(0).unsigned_abs());
        let passing = iproduct!(0..=cubes, 0..=cubes)
            .filter(|(ayes, noes)| ayes + noes <= cubes && bill_passes(ayes + ahead, noes + behind))
            .map(|(ayes, noes)| {
                choose(bag.in_favor, ayes)
                    * choose(bag.against, noes)
                    * choose(bag.neutral, cubes - ayes - noes)
            });
        Odds { passing: passing.sum(), draws: choose(bag.total(), cubes) }
    }
}

fn choose(from: u32, count: u32) -> u128 {
    (0..count).fold(1, |ways, n| ways * u128::from(from.saturating_sub(n)) / u128::from(n + 1))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::engine::{Game, Setup};

    fn odds(in_favor: u32, against: u32, neutral: u32, lead: i32) -> Odds {
        Vote { bag: Cubes { in_favor, against, neutral }, lead }.odds()
    }

    #[test]
    fn the_odds_agree_with_trying_every_draw() {
        for (ayes, noes, neutral, lead) in iproduct!(0..6, 0..6, 0..4, -6..=6) {
            let bag = [vec![1; ayes], vec![-1; noes], vec![0; neutral]].concat();
            let draws = bag.iter().combinations(bag.len().min(5)).collect_vec();
            let passing = draws.iter().filter(|it| it.iter().copied().sum::<i32>() + lead >= 0);
            let expected = Odds { passing: passing.count() as u128, draws: draws.len() as u128 };
            assert_eq!(odds(ayes as u32, noes as u32, neutral as u32, lead), expected);
        }
    }

    #[test]
    fn one_class_against_two_in_the_opening_bag() {
        // Three, four or five of its 8 cubes: 56 × 120 + 70 × 16 + 56.
        assert_eq!(odds(8, 16, 0, 0), Odds { passing: 7896, draws: 42504 });
    }

    #[test]
    fn cubes_drawn_by_a_poll_settle_the_draw() {
        let (game, _) = Game::new(Setup::for_players(2), 1).unwrap();
        let mut board = game.board().clone();
        let sides = EnumMap::from_array([Some(Side::For), None, Some(Side::Against), None]);
        for (drawn, passing) in [([2, 1, 2, 0], 1), ([2, 0, 3, 0], 0)] {
            board.politics.drawn = EnumMap::from_array(drawn);
            assert_eq!(Odds::on(&board, &sides), Odds { passing, draws: 1 });
        }
    }

    #[test]
    fn a_short_bag_is_emptied_and_the_rest_come_from_a_double_refill() {
        let (game, _) = Game::new(Setup::for_players(2), 1).unwrap();
        let mut board = game.board().clone();
        board.politics.bag = EnumMap::from_array([2, 0, 2, 0]);
        let sides = EnumMap::from_array([Some(Side::For), None, Some(Side::Against), None]);
        // The refills bring 4 Working, 10 Middle and 2 Capitalist cubes; only the last lose it.
        assert_eq!(Odds::on(&board, &sides), Odds { passing: 14, draws: 16 });
    }
}
