//! How an Automa answers the questions that the engine would put to a person.

use itertools::Itertools;

use super::shortlist::Shortlist;
use super::{assign, bills, buy, companies, history, interest, pile, skills};
use crate::engine::actions::hire;
use crate::engine::cards::Effect;
use crate::engine::expansion::boons::{Boon, MoveWage};
use crate::engine::step::{Ask, Prompt};
use crate::engine::{
    Answer, Bill, Board, Company, Decision, Event, Game, Money, Policy, Post, Question, ROUNDS,
    Role, Side, Skill,
};

/// The answer to a question put to an Automa's seat; `None` for any other seat.
pub fn answer(game: &mut Game, decision: &Decision) -> Option<Answer> {
    game.board.setup.automa(decision.role)?;
    let offered = &decision.answers;
    let stop = || [Answer::Done, Answer::Skip].into_iter().find(|it| offered.contains(it));
    let answer = by_its_rules(game, decision).filter(|it| offered.contains(it)).or_else(stop);
    answer.or_else(|| interest::best(game, decision))
}

/// Whether its own rules allow an answer that a person could give.
pub fn would_give(board: &Board, question: &Question, answer: Answer) -> bool {
    let Answer::Company(id) = answer else { return true };
    board.company(id).is_none_or(|company| match question {
        Question::Strike { .. } => companies::is_strike_target(board, company),
        Question::ExtraShift => companies::may_work_extra(board, company),
        _ => true,
    })
}

/// `None` to decline or, where it cannot, to leave the answer to its best interest.
fn by_its_rules(game: &mut Game, decision: &Decision) -> Option<Answer> {
    let (board, class, offered) = (&game.board, decision.role, decision.answers.as_slice());
    let find = |test: &dyn Fn(Answer) -> bool| offered.iter().copied().find(|&it| test(it));
    let first = offered.first().copied();
    match decision.question {
        Question::Bill { proposer } => bills::name_bill(game, class, proposer, offered),
        // The engine offers the vote before Skip.
        Question::ImmediateVote { bill, .. } => {
            let ordered = game.open.iter().any(
                |it| matches!(&it.request.prompt, Prompt::CallVote(vote) if vote.is_granted()),
            );
            first.filter(|_| ordered || bills::pays_for_vote(board, bill))
        }
        Question::Side(bill) => Some(Answer::Side(if bills::backs(board, class, bill) {
            Side::For
        } else {
            Side::Against
        })),
        Question::CubesToRemove { .. } => {
            find(&|it| matches!(it, Answer::Cubes { class: owner, .. } if owner != class))
        }

        Question::NewWorker(owner) => skills::choose(game, owner).map(Answer::Skill),
        Question::Founder { .. } | Question::WorkersToRemove { .. } => worker(game, offered),
        Question::Hire => crew(game, class, offered),
        Question::CompanyToStaff => company_to_staff(game, class, offered),
        Question::StaffingClass => Some(Answer::Role(class)),
        Question::DemonstrationLoss { target: Role::Middle, left } => {
            let beyond_capitalist = left.saturating_sub(board.free_spaces(Role::Capitalist));
            Some(Answer::Amount(beyond_capitalist.min(board.free_spaces(Role::Middle))))
        }

        Question::Strike { .. } => company(game, decision, companies::to_strike),
        Question::Machinery => company(game, decision, companies::for_machinery),
        Question::ExtraShift if class == Role::Middle => {
            company(game, decision, companies::for_extra_shift)
        }
        Question::ExtraShift => company(game, decision, companies::for_extra_production),
        Question::GiveUpCompany | Question::HandOver { .. } => {
            company(game, decision, history::to_part_with)
        }
        Question::BuyPublic => company(game, decision, history::to_take_over),
        Question::MovePolicies { .. } => history::policy_to_move(game, class, offered),
        Question::OpeningWage(_) | Question::Wages { .. } => {
            let minimum = board.policies.minimum_wage();
            find(&|it| matches!(it, Answer::Wage { level, .. } if level == minimum))
        }
        Question::Market => find(&|it| {
            matches!(it, Answer::Company(company) if class == Role::Capitalist
                || board.companies_in(class, company.industry).next().is_some())
        }),

        // It sets prices only as its turn begins.
        Question::Prices { .. } => None,
        Question::Food { .. } => buy::food(board, class, offered),
        // The engine offers the most first or, of its own Food, the least from Storage.
        Question::DemonstrationLoss { .. }
        | Question::ExportFromZone { .. }
        | Question::Trade { .. }
        | Question::OwnFood { .. } => first,

        Question::KeepEvent(_) => (board.round < ROUNDS).then_some(Answer::Accept),
        Question::UseBenefit => {
            find(&|it| matches!(it, Answer::Event(event) if uses_benefit(game, class, event)))
        }
        Question::TemporaryWage => Shortlist::of(offered.iter().copied())
            .most(|&it| gain_from_wage(board, class, it))
            .pick(game),
        Question::Lend { .. } => first.filter(|_| pile::says_yes(game, class)),

        // A card says whether it takes up any other offer.
        _ if offered.contains(&Answer::Skip) && !pile::says_yes(game, class) => None,
        _ => interest::best(game, decision),
    }
}

/// Picks by a decision list, among the Companies that its own rules allow.
fn company(
    game: &mut Game,
    Decision { question, answers, .. }: &Decision,
    list: fn(&mut Game, Vec<Company>) -> Option<Company>,
) -> Option<Answer> {
    let board = &game.board;
    let allowed = answers.iter().copied().filter(|&it| would_give(board, question, it));
    let options = companies_in(board, allowed).copied().collect();
    list(game, options).map(|company| Answer::Company(company.id))
}

fn companies_in(
    board: &Board,
    answers: impl Iterator<Item = Answer>,
) -> impl Iterator<Item = &Company> {
    answers.filter_map(|it| if let Answer::Company(id) = it { board.company(id) } else { None })
}

/// A Worker from the supply if a bonus grants one, and never one who has a job. Unskilled first.
fn worker(game: &mut Game, offered: &[Answer]) -> Option<Answer> {
    let workers = offered.iter().filter_map(|&it| match it {
        Answer::Worker(worker) => Some(worker),
        _ => None,
    });
    Shortlist::of(workers)
        .prefer(|worker| worker.post == Post::Supply)
        .prefer(|worker| worker.post == Post::Unemployed)
        .prefer(|worker| worker.skill == Skill::Unskilled)
        .pick(game)
        .map(Answer::Worker)
}

/// The list depends on whose Workers they are: its own to place, or another Class's to hire.
fn crew(game: &mut Game, class: Role, offered: &[Answer]) -> Option<Answer> {
    let options = offered.iter().filter_map(|&it| match it {
        Answer::Staff { company, crew } => Some((company, crew)),
        _ => None,
    });
    let options = options.collect_vec();
    let (company, crew) = match class {
        _ if options.iter().all(|(_, crew)| crew.class == class) => {
            assign::place_crew(game, class, &options)
        }
        Role::Middle => companies::to_employ_in(game, &options),
        _ => companies::to_staff(game, &options),
    }?;
    Some(Answer::Staff { company, crew })
}

fn company_to_staff(game: &mut Game, class: Role, offered: &[Answer]) -> Option<Answer> {
    let board = &game.board;
    let crews = hire::options(board, companies_in(board, offered.iter().copied()), None);
    let Answer::Staff { company, .. } = crew(game, class, &crews)? else { return None };
    Some(Answer::Company(company))
}

/// It uses a Benefit at every chance, unless that would work against it.
fn uses_benefit(game: &Game, class: Role, event: Event) -> bool {
    let board = &game.board;
    match event.benefit.as_ref().map(|benefit| &benefit.gives) {
        Some(Boon::StateSupport(_)) => {
            board.politics.election.is_some_and(|it| wants_state_pressed(board, class, it.bill))
        }
        Some(Boon::Effects(effects))
            if matches!(effects[..], [Effect::Must(Prompt::MoveWage(_))]) =>
        {
            let moves = MoveWage {}.offer(game, class).answers;
            moves.into_iter().any(|it| gain_from_wage(board, class, it) > Money::ZERO)
        }
        _ => true,
    }
}

fn wants_state_pressed(board: &Board, class: Role, bill: Bill) -> bool {
    !matches!(bill.stance.policy, Policy::Fiscal | Policy::Immigration)
        && bills::backs(board, class, bill)
        && !bills::backs(board, Role::State, bill)
}

/// What a Class gains from a new Wage, as the Company's owner or as its Workers.
fn gain_from_wage(board: &Board, class: Role, answer: Answer) -> Money {
    let gain = || {
        let Answer::Wage { company, level } = answer else { return None };
        let company = board.company(company).filter(|it| it.wage_earners().is_some())?;
        let rise = company.wage_at(level)? - company.wage_at(company.wage)?;
        Some(if company.owner == class { -rise } else { rise })
    };
    gain().unwrap_or_default()
}
