//! Decision lists: each step keeps the options that fit it best, and chance settles the rest.

use std::cmp::Reverse;

use itertools::Itertools;

use super::companies::operational_in;
use crate::engine::board::count;
use crate::engine::{Company, CompanyId, Crew, Game, Industry, Role};
use Industry::{Education, Healthcare};

pub struct Shortlist<T>(Vec<T>);

/// An option that a step can judge by industry.
pub trait InIndustry {
    /// How much of the option lies in this industry.
    fn share(&self, industry: Industry) -> i32;
}

/// Which of Health and Education to prefer, by the State's price.
#[derive(Clone, Copy, PartialEq)]
pub enum Service {
    Dearer,
    Cheaper,
}

impl<T> Shortlist<T> {
    pub fn of(options: impl IntoIterator<Item = T>) -> Shortlist<T> {
        Shortlist(options.into_iter().collect())
    }

    pub fn any(&self, test: impl Fn(&T) -> bool) -> bool {
        self.0.iter().any(test)
    }

    pub fn most<K: Ord>(self, measure: impl Fn(&T) -> K) -> Shortlist<T> {
        if self.0.len() < 2 {
            return self;
        }
        Shortlist(self.0.into_iter().max_set_by_key(measure))
    }

    pub fn least<K: Ord>(self, measure: impl Fn(&T) -> K) -> Shortlist<T> {
        self.most(|option| Reverse(measure(option)))
    }

    /// Keeps the options that pass, unless none does.
    pub fn prefer(self, test: impl Fn(&T) -> bool) -> Shortlist<T> {
        self.most(test)
    }

    /// Chance is used only when there is a choice, since using it ends a person's draft.
    pub fn pick(mut self, game: &mut Game) -> Option<T> {
        match count(&self.0) {
            0 | 1 => self.0.pop(),
            options => Some(self.0.swap_remove(game.roll().below(options) as usize)),
        }
    }
}

impl<T: InIndustry> Shortlist<T> {
    /// One step for each industry, in order.
    pub fn industries(self, order: &[Industry]) -> Shortlist<T> {
        order.iter().fold(self, |list, &industry| list.most(|option| option.share(industry)))
    }

    /// Keeps Healthcare and Education, and then one of the two: the one that the State does not
    /// produce, or else the one `wanted`.
    pub fn service(self, game: &mut Game, wanted: Service) -> Shortlist<T> {
        let list = self.most(|option| option.share(Healthcare) + option.share(Education));
        let offers = |industry| list.any(|option| option.share(industry) > 0);
        if list.0.len() < 2 || !offers(Healthcare) || !offers(Education) {
            return list;
        }
        let board = &game.board;
        let price = |industry: &Industry| board.rates().state_price(industry.resource());
        let kind = Shortlist::of([Healthcare, Education])
            .prefer(|&industry| operational_in(board, Role::State, industry) == 0)
            .most(|it| if wanted == Service::Dearer { price(it) } else { -price(it) })
            .pick(game);
        list.industries(kind.as_slice())
    }
}

impl InIndustry for Industry {
    fn share(&self, industry: Industry) -> i32 {
        (*self == industry).into()
    }
}

impl InIndustry for CompanyId {
    fn share(&self, industry: Industry) -> i32 {
        self.industry.share(industry)
    }
}

impl InIndustry for Company {
    fn share(&self, industry: Industry) -> i32 {
        self.id.share(industry)
    }
}

impl InIndustry for (CompanyId, Crew) {
    fn share(&self, industry: Industry) -> i32 {
        self.0.share(industry)
    }
}
