//! What the Automas do outside their turns without being asked.

use super::{AutomaTask, Report, automas, bidding, companies, pile, priorities};
use crate::engine::actions::storage::BuyStorage;
use crate::engine::actions::wages;
use crate::engine::expansion::agendas;
use crate::engine::phases::Moment;
use crate::engine::step::Ask;
use crate::engine::{
    Answer, Cause, Company, CompanyId, Fact, Game, HiddenAgenda, Phase, ROUNDS, Resource, Role,
    WageLevel,
};
use Role::Capitalist;

pub fn at(game: &mut Game, moment: Moment) {
    if automas(&game.board).next().is_none() {
        return;
    }
    match moment {
        Moment::PreparationOpens => {
            priorities::prepare(&mut game.board);
            cut_wages(game, |_| true);
        }
        Moment::ProductionOpens => game.then(AutomaTask::AnswerStrikes),
        Moment::ElectionsOpen if game.board.round == ROUNDS => {
            automas(&game.board).for_each(|class| pile::recycle(game, class));
        }
        Moment::BidsSealed => bidding::bid(game),
        Moment::GameEnds => automas(&game.board).for_each(|class| score_agenda(game, class)),
        _ => {}
    }
}

/// Runs between any two steps.
pub fn after_step(game: &mut Game) {
    let board = &game.board;
    if automas(board).next().is_none() {
        return;
    }
    // Only a person's card or a Historical Event can hand it a Company that already has a Wage.
    let in_a_card =
        board.resolving.card.is_some() || board.resolving.cause == Cause::HistoricalEvent;
    if board.phase == Phase::Action && in_a_card {
        let minimum = board.policies.minimum_wage();
        cut_wages(game, |company| company.privatized && company.may_pay(minimum));
    }
    if game.board.setup.modules.hidden_agendas {
        for agenda in automas(&game.board).flat_map(HiddenAgenda::of) {
            if !game.board.automas.completed.contains(&agenda) && agenda.is_met(&game.board) {
                game.board.automas.completed.push(agenda);
            }
        }
    }
}

fn score_agenda(game: &mut Game, class: Role) {
    let completed = game.board.automas.completed.iter().filter(|agenda| agenda.role == class);
    if let Some(&best) = completed.max_by_key(|agenda| agenda.vp) {
        agendas::reveal(game, best);
    }
}

/// Puts the Wages of these of the Automas' Companies at the minimum.
fn cut_wages(game: &mut Game, concerned: impl Fn(&Company) -> bool) {
    let (setup, minimum) = (game.board.setup, game.board.policies.minimum_wage());
    let theirs = game.board.companies.iter().filter(|it| setup.automa(it.owner).is_some());
    for company in theirs.filter(|it| concerned(it)).map(|it| it.id).collect::<Vec<CompanyId>>() {
        wages::set_wage(game, company, minimum, false);
    }
}

/// The Capitalist Automa draws for each Strike, and on a symbol ends it with the top Wage.
pub fn answer_strikes(game: &mut Game) {
    let board = &game.board;
    let struck = board.companies_of(Capitalist).filter(|it| it.strike && it.wage < WageLevel::L3);
    let struck = struck.filter(|_| board.setup.automa(Capitalist).is_some());
    let vital = |company: &Company| company.has_machinery() || companies::is_sole(board, company);
    let struck: Vec<_> = struck.map(|it| (it.id, 1 + u32::from(vital(it)))).collect();
    for (company, most) in struck {
        let symbol_on = (1..=most).find(|_| pile::says_yes(game, Capitalist));
        let (cards, raised) = (symbol_on.unwrap_or(most), symbol_on.is_some());
        game.record(Fact::Automa(Report::Strike { company, cards, raised }));
        if raised {
            wages::set_wage(game, company, WageLevel::L3, false);
        }
    }
}

/// Lets a Capitalist Automa add Storage for goods that would be lost, and says whether it did.
pub fn make_room(game: &mut Game, resource: Resource) -> bool {
    let tile = Answer::Resource(resource);
    let buys = game.board.setup.automa(Capitalist).is_some()
        && BuyStorage.offer(game, Capitalist).answers.contains(&tile);
    if buys {
        game.carry_out(BuyStorage, Capitalist, tile);
    }
    buys
}
