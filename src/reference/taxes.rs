//! The tax calculator: reads a case, and lets the engine work it out.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::engine::{Board, Money, Policies, Rates, Role, Stance, Tax, TaxBase};

pub const POPULATION: RangeInclusive<u32> = 3..=10;
/// Up to every Capitalist and Public Company.
pub const EMPLOYERS: RangeInclusive<u32> = 0..=21;
pub const REVENUE: RangeInclusive<u32> = 0..=1_000_000;

/// What somebody typed. Whatever is left out comes from the board, or from the start of a game.
#[derive(Clone, Copy, Debug, Default)]
pub struct TaxFigures<'a> {
    /// Sections such as "2B,3A" or "2b 3a".
    pub policies: &'a str,
    pub population: Option<u32>,
    pub companies: Option<u32>,
    pub employers: Option<u32>,
    pub revenue: Option<u32>,
}

/// Everything that one Class's taxes depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaxCase {
    pub class: Role,
    pub policies: Policies,
    pub base: TaxBase,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFigures {
    #[error("The State collects taxes and pays none. Pick working, middle or capitalist.")]
    State,
    #[error("Write each Policy as its number (1 to 7) and section (A to C), like 2B,3A,4B,5C.")]
    Policies,
    #[error("A Policy stands in one section, so {0} and {1} cannot both hold.")]
    Twice(Stance, Stance),
    #[error("{0} must be from {start} to {end}.", start = .1.start(), end = .1.end())]
    OutOfRange(&'static str, RangeInclusive<u32>),
}

impl TaxCase {
    pub fn new(class: Role, typed: TaxFigures, board: Option<&Board>) -> Result<Self, BadFigures> {
        if class == Role::State {
            return Err(BadFigures::State);
        }
        let mut policies = board.map_or(Policies::AT_SETUP, |board| board.policies);
        for stance in stances(typed.policies)? {
            policies[stance.policy] = stance.section;
        }
        let bare = TaxBase { population: *POPULATION.start(), ..TaxBase::default() };
        let known = board.map_or(bare, |board| board.tax_base(class));
        let spaces = 0..=class.company_spaces();
        let revenue = within("Revenue", typed.revenue, REVENUE)?;
        let base = TaxBase {
            population: within("Population", typed.population, POPULATION)?
                .unwrap_or(known.population),
            companies: within("Companies", typed.companies, spaces)?.unwrap_or(known.companies),
            employers: within("Employers", typed.employers, EMPLOYERS)?.unwrap_or(known.employers),
            revenue: revenue.map_or(known.revenue, |revenue| Money(1) * revenue),
        };
        Ok(TaxCase { class, policies, base })
    }

    pub fn rates(&self) -> Rates<'static> {
        Rates::of(self.policies)
    }

    pub fn taxes(&self) -> Vec<Tax> {
        self.rates().taxes(self.class, self.base)
    }

    pub fn total(&self) -> Money {
        self.taxes().iter().map(|tax| tax.amount).sum()
    }
}

fn within(
    name: &'static str,
    typed: Option<u32>,
    range: RangeInclusive<u32>,
) -> Result<Option<u32>, BadFigures> {
    match typed {
        Some(figure) if !range.contains(&figure) => Err(BadFigures::OutOfRange(name, range)),
        _ => Ok(typed),
    }
}

fn stances(text: &str) -> Result<Vec<Stance>, BadFigures> {
    let marks = text.chars().filter(|&c| !c.is_whitespace() && c != ',').collect_vec();
    let stances = marks.chunks(2).map(|pair| String::from_iter(pair).parse::<Stance>());
    let stances: Vec<Stance> = stances.try_collect().map_err(|_| BadFigures::Policies)?;
    let mut neighbors = stances.iter().sorted().dedup().tuple_windows();
    match neighbors.find(|(one, other)| one.policy == other.policy) {
        Some((&one, &other)) => Err(BadFigures::Twice(one, other)),
        None => Ok(stances),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Game, Setup};

    fn total(class: Role, typed: TaxFigures) -> Result<i32, BadFigures> {
        TaxCase::new(class, typed, None).map(|case| case.total().0)
    }

    fn under(policies: &str) -> TaxFigures<'_> {
        TaxFigures { policies, ..TaxFigures::default() }
    }

    #[test]
    fn each_class_pays_its_own_taxes() {
        let working = TaxFigures { population: Some(5), ..under("2A,3B") };
        assert_eq!(total(Role::Working, working), Ok(6 * 5));
        let middle = TaxFigures { companies: Some(3), employers: Some(2), ..under("2c 3a 4a 5a") };
        assert_eq!(total(Role::Middle, middle), Ok(2 + 11 * 3));
        // Employment Tax takes the Revenue from 110 down to the bracket that starts at 50.
        let capitalist = TaxFigures { companies: Some(4), revenue: Some(110), ..under("2B3A4B5C") };
        assert_eq!(total(Role::Capitalist, capitalist), Ok(5 * 4 + 24));
    }

    #[test]
    fn what_is_left_out_comes_from_the_board() {
        let (game, _) = Game::new(Setup::for_players(2), 1).unwrap();
        let case = TaxCase::new(Role::Capitalist, under("3C"), Some(game.board())).unwrap();
        // Two staffed Companies at 1 each, then 20 on a Revenue of 118.
        assert_eq!(case.total(), Money(22));
    }

    #[test]
    fn impossible_figures_are_refused() {
        assert_eq!(total(Role::State, under("")), Err(BadFigures::State));
        for policies in ["8A", "2D", "2", "B2", "税税"] {
            assert_eq!(total(Role::Working, under(policies)), Err(BadFigures::Policies));
        }
        assert!(matches!(total(Role::Working, under("2A,3A,2B")), Err(BadFigures::Twice(..))));
        let nine = TaxFigures { companies: Some(9), ..under("") };
        assert_eq!(total(Role::Middle, nine), Err(BadFigures::OutOfRange("Companies", 0..=8)));
    }
}
