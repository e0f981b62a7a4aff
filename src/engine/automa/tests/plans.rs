//! The planner skips most legal moves. Trying them all must find nothing better.

use itertools::Itertools;

use super::super::plans::{Plan, Planner};
use super::*;
use crate::engine::actions::assign::{Movers, is_legal};
use crate::engine::secrets::Chance;

const COMPANIES: [&str; 7] = [
    "supermarket",
    "fast-food-chain",
    "clinic",
    "university-hospital",
    "doctors-office",
    "convenience-store",
    "cooperative-farm",
];

fn random_board(seed: u64) -> Board {
    let mut chance = Chance::new(seed);
    let mut below = |limit| chance.below(limit) as usize;
    let skills = [Unskilled, Agriculture, Healthcare, Media];
    let mut board = Position::new(3).vacant("college").at_rest().board;
    for id in COMPANIES.map(company) {
        if board.company(id).is_none() {
            board.companies.push(Company::new(id, id.deck, L2));
        }
        let worker = |&needs: &Skill| if needs == Unskilled { skills[below(4)] } else { needs };
        let crew = Crew::new(Working, id.slots_for(Working).iter().map(worker));
        let company = board.company_mut(id).unwrap();
        company.wage = WageLevel::ALL[below(3)];
        *company.place_of(Working) =
            (below(3) > 0).then(|| Staff { crew, committed: below(3) == 0 });
    }
    (0..below(4)).for_each(|_| board[Working].unemployed[skills[below(4)]] += 1);
    board
}

fn every_legal_action(board: &Board) -> Vec<Vec<Move>> {
    let idle = board[Working].unemployed.into_iter();
    let idle = idle.flat_map(|(skill, count)| (0..count).map(move |_| Worker::unemployed(skill)));
    let free = board.companies.iter().filter(|it| it.lets_go(Working));
    let workers = idle.chain(free.flat_map(|it| it.workers_of(Working))).collect_vec();
    let vacant = board.companies.iter().flat_map(|company| {
        (0..).zip(company.vacancies(Working)).map(|(slot, _)| Post::Slot(company.id, slot))
    });
    let open = vacant.chain(Industry::ALL.map(Post::Union)).collect_vec();
    let fits = |&Move { worker, to }: &Move| match to {
        Post::Slot(id, slot) => worker.skill.fits(id.slots_for(Working)[usize::from(slot)]),
        Post::Union(industry) => worker.skill == industry.skill(),
        _ => false,
    };
    let mut actions = Vec::new();
    for movers in (1..=3).flat_map(|size| workers.iter().copied().combinations(size)) {
        let posts = open.iter().copied().chain(movers.iter().map(|it| it.post)).collect_vec();
        let moves = |&worker| posts.iter().map(move |&to| Move { worker, to }).filter(fits);
        let all = movers.iter().map(moves).multi_cartesian_product();
        actions.extend(all.filter(|it| is_legal(board, Working, Movers::Anyone, it)));
    }
    actions
}

/// How far the best plan gets down the decision list.
fn best(plans: impl Iterator<Item = Plan>) -> Option<impl PartialEq + std::fmt::Debug> {
    let rank = |it: Plan| {
        let owners = (it.by_owner[State], it.by_owner[Capitalist]);
        (it.unions, it.relief(), it.unlocks, it.wages, owners)
    };
    plans.filter(|it| it.unions > 0 || it.jobs() >= 2).map(rank).max()
}

#[test]
fn no_legal_action_beats_the_best_plan() {
    let mut with_a_plan = 0;
    for seed in 0..5 {
        let board = random_board(seed);
        let planner = Planner::new(&board, Working, 3).moving_from(&Role::ALL);
        let (plans, actions) = (planner.plans(), every_legal_action(&board));
        assert!(plans.iter().all(|it| is_legal(&board, Working, Movers::Anyone, &it.moves)));
        let all = actions.iter().filter_map(|moves| planner.judge(moves)).collect_vec();
        let (found, exhaustive) = (best(plans.into_iter()), best(all.into_iter()));
        assert_eq!(found, exhaustive, "seed {seed}");
        with_a_plan += u32::from(found.is_some());
    }
    assert!(with_a_plan > 0);
}
