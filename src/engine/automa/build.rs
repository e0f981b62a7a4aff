//! Build Company and Sell Company.

use itertools::Itertools;

use super::cards::Perk;
use super::companies::{class_to_hire, operational_in, unlocks_union};
use super::shortlist::{Service, Shortlist};
use super::{AiAction, AiCard, AutomaTask};
use crate::engine::actions::build::{Build, Price};
use crate::engine::actions::owners::SellCompany;
use crate::engine::actions::storage;
use crate::engine::board::count;
use crate::engine::cards::Effect;
use crate::engine::{
    Answer, AutomaMode, Board, Company, CompanyId, Game, Industry, Money, Role, Skill, cards,
    crews_from,
};
use Industry::{Agriculture, Luxury, Media};
use Role::{Capitalist, Middle, Working};

/// The least for which an idle Company makes the Capitalist Automa think of selling.
pub const WORTH_SELLING: Money = Money(20);
/// The Middle Class Automa builds no more than this in one industry.
const MOST_PER_INDUSTRY: u32 = 2;

fn perk(board: &Board, card: AiCard) -> Option<Perk> {
    card.perk(board, AiAction::BuildCompany)
}

/// The terms on which the card lets it build this Company.
fn terms(board: &Board, card: AiCard, company: CompanyId) -> Build {
    let (perk, industry) = (perk(board, card), company.industry);
    let price = match perk {
        Some(Perk::StateBuilds) => Price::StatePays,
        Some(Perk::Discount(off)) => Price::Discount(off),
        Some(Perk::DiscountAndStorage(off)) if industry != Media => Price::Discount(off),
        Some(Perk::BuildSubsidy) if matches!(industry, Agriculture | Luxury) => {
            Price::SharedWithState
        }
        _ => Price::Printed,
    };
    let newcomer =
        perk == Some(Perk::SupplyWorker) && board.workers_in_supply(Middle)[industry.skill()] > 0;
    Build { price, newcomer, ..Build::default() }
}

/// The Market Companies that it can afford and, for the Middle Class, staff from its unemployed.
pub fn within_reach(board: &Board, card: AiCard) -> impl Iterator<Item = CompanyId> {
    let (owner, subsidy) = (card.class, board.rates().build_subsidy(card.class));
    board[owner].market.iter().copied().filter(move |&company| {
        let project = terms(board, card, company).project(company);
        let mut pool = board[owner].unemployed;
        pool[company.industry.skill()] += u32::from(project.newcomer);
        board.afford(owner, project.own_share.less(subsidy)).is_ok()
            && (owner != Middle || !crews_from(pool, owner, &company.slots).is_empty())
    })
}

pub fn has_room_in(board: &Board, industry: Industry) -> bool {
    count(board.companies_in(Middle, industry)) < MOST_PER_INDUSTRY
}

/// Whether a Middle Class Company has an employee slot that someone unemployed fits.
pub fn finds_employee(board: &Board, company: CompanyId) -> bool {
    !crews_from(board[Working].unemployed, Working, company.slots_for(Working)).is_empty()
}

/// Whether a Capitalist Company would be operational as soon as it was built.
pub fn is_ready(board: &Board, company: CompanyId) -> bool {
    company.is_automated() || class_to_hire(board, company).is_some()
}

fn candidates(board: &Board, card: AiCard) -> impl Iterator<Item = CompanyId> {
    let owner = card.class;
    // Only Advanced Mode builds a Company that will stand empty, and one to an industry at most.
    let patient = board.setup.automa(owner) == Some(AutomaMode::Advanced);
    let all_run = move |industry| board.companies_in(owner, industry).all(Company::is_operational);
    within_reach(board, card).filter(move |&company| {
        board.free_spaces(owner) > 0
            && match owner {
                Middle => has_room_in(board, company.industry),
                _ => is_ready(board, company) || (patient && all_run(company.industry)),
            }
    })
}

pub fn is_possible(board: &Board, card: AiCard) -> bool {
    candidates(board, card).next().is_some()
}

fn choose_for_middle(game: &mut Game, options: Vec<CompanyId>) -> Option<CompanyId> {
    let production = |board: &Board, company: CompanyId| {
        let employee = company.employee.as_ref().filter(|_| finds_employee(board, company));
        company.production + employee.map_or(0, |slot| slot.bonus)
    };
    Shortlist::of(options)
        .prefer(|&company| finds_employee(&game.board, company))
        .prefer(|company| company.employee.is_none())
        .least(|company| operational_in(&game.board, Middle, company.industry))
        .service(game, Service::Dearer)
        .industries(&[Agriculture, Luxury, Media])
        .most(|&company| production(&game.board, company))
        .pick(game)
}

fn choose_for_capitalist(game: &mut Game, options: Vec<CompanyId>) -> Option<CompanyId> {
    let board = &game.board;
    Shortlist::of(options)
        .prefer(|&company| class_to_hire(board, company).is_some())
        .prefer(|company| company.is_automated())
        .least(|company| operational_in(board, Capitalist, company.industry))
        .prefer(|&it| class_to_hire(board, it).is_none_or(|class| !unlocks_union(board, it, class)))
        .industries(&[Agriculture, Luxury, Media])
        .service(game, Service::Dearer)
        .most(|company| company.production)
        .pick(game)
}

pub fn build(game: &mut Game, card: AiCard) {
    let (owner, options) = (card.class, candidates(&game.board, card).collect_vec());
    let choose = if owner == Middle { choose_for_middle } else { choose_for_capitalist };
    let Some(company) = choose(game, options) else { return };
    let (board, resource) = (&game.board, company.resource());
    let (perk, terms) = (perk(board, card), terms(board, card, company));
    let tile = matches!(perk, Some(Perk::DiscountAndStorage(_)))
        && storage::without_tile(board, owner).contains(&resource)
        && board.storage_tiles_left() > 0;
    card.use_bonus_if(game, terms != Build::default());
    game.carry_out(terms, owner, Answer::Company(company));
    if tile {
        storage::add_storage_tile(game, owner, resource, Money::ZERO);
    }
    if perk == Some(Perk::TwoCompanies) {
        game.then(AutomaTask::SecondCompany(card));
    }
}

/// The Capitalist Automa builds on the terms of a card that lets it.
pub fn build_granted(game: &mut Game, owner: Role, terms: &Build) {
    let market = game.board[owner].market.iter().copied();
    let allowed = market.filter(|&it| terms.check(&game.board, owner, it).is_ok()).collect_vec();
    if let Some(company) = choose_for_capitalist(game, allowed) {
        game.carry_out(terms.clone(), owner, Answer::Company(company));
    }
}

/// Builds another Company and deals two into the Market. With none ready, the bonus is lost.
pub fn build_second(game: &mut Game, card: AiCard) {
    let board = &game.board;
    let ready = candidates(board, card).filter(|&company| is_ready(board, company)).collect_vec();
    let Some(company) = choose_for_capitalist(game, ready) else { return };
    card.use_bonus_if(game, true);
    game.carry_out(Build::default(), card.class, Answer::Company(company));
    cards::queue(game, card.class.into(), &[Effect::DealCompanies(2)]);
}

/// Its non-operational Companies, each with what it would sell for.
pub fn idle(board: &Board, card: AiCard) -> impl Iterator<Item = (Company, Money)> {
    let double = card.perk(board, AiAction::SellCompany) == Some(Perk::DoubleSale);
    let idle = board.companies_of(card.class).filter(|company| !company.is_operational());
    idle.map(move |it| (*it, it.id.cost * if double && !it.has_machinery() { 2 } else { 1 }))
}

/// The idle Companies that it is willing to sell.
pub fn for_sale(board: &Board, card: AiCard) -> impl Iterator<Item = (Company, Money)> {
    let any_price = board.setup.automa(card.class) == Some(AutomaMode::Advanced);
    idle(board, card).filter(move |&(_, price)| any_price || price >= WORTH_SELLING)
}

pub fn sell(game: &mut Game, card: AiCard) {
    let board = &game.board;
    let chosen = Shortlist::of(for_sale(board, card))
        .most(|(company, _)| company.id.cost)
        .prefer(|(company, _)| unlocks_union(board, company.id, Working))
        .least(|(it, _)| {
            Role::WITH_WORKERS.map(|class| matched(board, it.id, class)).into_iter().max()
        })
        .pick(game);
    if let Some((company, price)) = chosen {
        let double = price > company.id.cost;
        card.use_bonus_if(game, double);
        game.carry_out(SellCompany { double }, card.class, Answer::Company(company.id));
    }
}

/// How many of a Company's slots the unemployed of one Class could fill.
fn matched(board: &Board, company: CompanyId, class: Role) -> u32 {
    let lacking =
        |&&needs: &&Skill| needs != Skill::Unskilled && board[class].unemployed[needs] == 0;
    let suited = count(&company.slots) - count(company.slots.iter().filter(lacking));
    suited.min(board.unemployed_count(class))
}
