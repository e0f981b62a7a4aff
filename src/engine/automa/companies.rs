//! The decision lists that pick a Company: to strike, staff, equip or work once more.

use itertools::Itertools;

use super::shortlist::{Service, Shortlist};
use crate::engine::actions::owners::shift_crew;
use crate::engine::actions::strike::{Strike, may_strike};
use crate::engine::board::count;
use crate::engine::cards::Amount;
use crate::engine::step::Request;
use crate::engine::{
    Board, Company, CompanyId, Crew, Game, Industry, Policy, Resource, Role, Section, Store,
    UNION_QUORUM, WageLevel, crews_from,
};
use Industry::{Agriculture, Education, Healthcare, Luxury, Media};
use Role::{Capitalist, Middle, State, Working};

pub fn operational_in(board: &Board, owner: Role, industry: Industry) -> u32 {
    count(board.companies_in(owner, industry).filter(|company| company.is_operational()))
}

/// What a Company yields when it works. A Strike token does not lower it.
fn production(company: &Company) -> u32 {
    Company { strike: false, ..*company }.output()
}

/// Whether filling a Company with this Class would bring its industry up to a union's quorum.
pub fn unlocks_union(board: &Board, company: CompanyId, class: Role) -> bool {
    let before = board.workers_in_industry(company.industry);
    let after = before + count(company.slots_for(class));
    class == Working && before < UNION_QUORUM && after >= UNION_QUORUM
}

/// Whether a Company is its owner's only operational one in its industry.
pub fn is_sole(board: &Board, company: &Company) -> bool {
    operational_in(board, company.owner, company.id.industry) == 1
}

/// It never strikes a Public Company whose service is free.
pub fn is_strike_target(board: &Board, company: &Company) -> bool {
    let free = board.policies.welfare(company.id.resource()) == Some(Section::A);
    may_strike(board, company) == Some(Ok(())) && !(company.owner == State && free)
}

pub fn strike_targets(board: &Board) -> impl Iterator<Item = &Company> {
    board.companies.iter().filter(|company| is_strike_target(board, company))
}

pub fn has_cause_to_strike(board: &Board) -> bool {
    board.policies[Policy::LaborMarket].pick([false, board.union_count() >= 2, true])
}

pub fn would_strike(board: &Board) -> bool {
    has_cause_to_strike(board)
        && board.strike_tokens_left() > 0
        && count(strike_targets(board)) >= 2
}

pub fn strike(game: &mut Game) {
    let up_to = Amount::Fixed(2 + game.board.union_count());
    game.then(Request::must(Working, Strike { up_to, ..Strike::default() }));
}

pub fn to_strike(game: &mut Game, options: Vec<Company>) -> Option<Company> {
    let wage_gap = |it: &Company| it.id.wages.map(|at| at[WageLevel::L3] - at[WageLevel::L2]);
    Shortlist::of(options)
        .prefer(Company::has_machinery)
        .prefer(|company| is_sole(&game.board, company))
        .most(wage_gap)
        .industries(&[Media, Healthcare, Education, Luxury, Agriculture])
        .most(production)
        .pick(game)
}

/// The Classes in the order that the Capitalist Automa prefers to hire them.
fn hiring_order(board: &Board) -> [Role; 2] {
    if board.demonstration { [Working, Middle] } else { [Middle, Working] }
}

/// The Class whose unemployed it would hire for a Company, if either can fill it.
pub fn class_to_hire(board: &Board, company: CompanyId) -> Option<Role> {
    let can_fill =
        |&class: &Role| !crews_from(board[class].unemployed, class, &company.slots).is_empty();
    hiring_order(board).into_iter().find(can_fill)
}

/// Which idle Company the Capitalist Automa staffs, and with whom.
pub fn to_staff(game: &mut Game, options: &[(CompanyId, Crew)]) -> Option<(CompanyId, Crew)> {
    let board = &game.board;
    let [favoured, _] = hiring_order(board);
    // A Company that either Class could fill is judged by the favored one's crew alone.
    let outranked = |&(company, crew): &(CompanyId, Crew)| {
        crew.class != favoured && options.iter().any(|it| it.0 == company && it.1.class == favoured)
    };
    let options = options.iter().copied().filter(|it| !outranked(it)).collect_vec();
    let company = Shortlist::of(options.iter().copied().unique_by(|it| it.0))
        .prefer(|(company, _)| operational_in(board, Capitalist, company.industry) == 0)
        .prefer(|&(company, crew)| !unlocks_union(board, company, crew.class))
        .industries(&[Media])
        .service(game, Service::Dearer)
        .industries(&[Agriculture, Luxury])
        .pick(game)?
        .0;
    any_crew(game, &options, company)
}

/// Which Company the Middle Class Automa hires for, and whom.
pub fn to_employ_in(game: &mut Game, options: &[(CompanyId, Crew)]) -> Option<(CompanyId, Crew)> {
    let board = &game.board;
    let below_limit = |company: &CompanyId| {
        let output: u32 = board.companies_in(Middle, company.industry).map(production).sum();
        let limit = board.capacity(Store::Storage(Middle), company.resource());
        company.industry == Media || limit.is_none_or(|limit| output < limit)
    };
    let company = Shortlist::of(options.iter().map(|it| it.0).unique())
        .prefer(below_limit)
        .prefer(|company| count(board.companies_in(Middle, company.industry)) == 1)
        .prefer(|&company| !unlocks_union(board, company, Working))
        .industries(&[Agriculture])
        .service(game, Service::Dearer)
        .industries(&[Luxury, Media])
        .pick(game)?;
    any_crew(game, options, company)
}

/// The crews on offer for one Company differ only in their skilled stand-ins.
fn any_crew(
    game: &mut Game,
    options: &[(CompanyId, Crew)],
    company: CompanyId,
) -> Option<(CompanyId, Crew)> {
    Shortlist::of(options.iter().copied().filter(|it| it.0 == company)).pick(game)
}

pub fn for_machinery(game: &mut Game, options: Vec<Company>) -> Option<Company> {
    let board = &game.board;
    Shortlist::of(options)
        .prefer(|it| !board.companies_in(it.owner, it.id.industry).any(Company::has_machinery))
        .industries(&[Agriculture, Luxury])
        .service(game, Service::Dearer)
        .most(|company| production(&Company { machinery: true, ..*company }))
        .pick(game)
}

/// Whether its owner would have a Company produce out of turn at all.
pub fn may_work_extra(board: &Board, company: &Company) -> bool {
    let resource = company.id.resource();
    if company.owner == Middle {
        return resource != Resource::Influence;
    }
    let stores = [Store::Storage(company.owner), Store::FreeTradeZone];
    let room: u32 = stores.into_iter().map(|store| board.room(store, resource)).sum();
    resource == Resource::Influence || board.rates().output(company) <= room
}

pub fn for_extra_shift(game: &mut Game, options: Vec<Company>) -> Option<Company> {
    let room = |company: &Company| game.board.room(Store::Storage(Middle), company.id.resource());
    Shortlist::of(options)
        .prefer(|company| game.board.rates().output(&shift_crew(company)) <= room(company))
        .prefer(|company| company.id.slots.len() == 2)
        .prefer(|company| company.employee.is_some_and(|employee| !employee.committed))
        .industries(&[Agriculture])
        .service(game, Service::Dearer)
        .industries(&[Luxury])
        .pick(game)
}

pub fn for_extra_production(game: &mut Game, options: Vec<Company>) -> Option<Company> {
    Shortlist::of(options)
        .prefer(Company::has_machinery)
        .industries(&[Agriculture, Luxury])
        .service(game, Service::Dearer)
        .pick(game)
}
