//! Assign Workers reaches exactly the outcomes that a second, naive reading of the rules allows.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::harness::*;
use crate::engine::secrets::Chance;

/// All that an assignment can change. The order of Workers within a crew is of no account.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Workforce {
    /// Each crew's sorted skills, and whether it is committed.
    crews: BTreeMap<(CompanyId, Role), (Vec<Skill>, bool)>,
    unemployed: Vec<(Role, Skill)>,
    unions: BTreeSet<Industry>,
    strikes: BTreeSet<CompanyId>,
}

impl Workforce {
    fn of(board: &Board) -> Workforce {
        let mut all = Workforce { unions: board.trade_unions().collect(), ..Workforce::default() };
        for company in &board.companies {
            for Staff { crew, committed } in company.everyone() {
                let skills = crew.skills().sorted().collect();
                all.crews.insert((company.id, crew.class), (skills, committed));
            }
            all.strikes.extend(company.strike.then_some(company.id));
        }
        for class in Role::WITH_WORKERS {
            for (skill, count) in board[class].unemployed {
                all.unemployed.extend((0..count).map(|_| (class, skill)));
            }
        }
        all
    }

    fn workers_in(&self, industry: Industry) -> usize {
        let crews = self.crews.iter();
        let crews = crews.filter(|((id, class), _)| id.industry == industry && *class == Working);
        crews.map(|(_, (skills, _))| skills.len()).sum()
    }

    fn lay_off(&mut self, company: CompanyId, class: Role) {
        let (skills, _) = self.crews.remove(&(company, class)).unwrap_or_default();
        self.unemployed.extend(skills.into_iter().map(|skill| (class, skill)));
    }
}

/// Every Worker who may move, each unemployed one separately.
fn movers(board: &Board, class: Role) -> Vec<Worker> {
    let idle = Workforce::of(board).unemployed.into_iter().filter(|&(it, _)| it == class);
    let free = board.companies.iter().filter(|company| {
        let mut holding = company.staff_of(class).into_iter().chain(company.employee);
        holding.all(|staff| !staff.committed)
    });
    let employed = free.flat_map(|company| company.workers_of(class));
    idle.map(|(_, skill)| Worker::unemployed(skill)).chain(employed).collect()
}

/// Every place where a Worker may be put, whether or not anybody is there now.
fn places(board: &Board, class: Role, worker: Worker) -> Vec<Post> {
    let open = board.companies.iter().filter(|company| match (company.owner, company.staff) {
        _ if worker.company() == Some(company.id) => false,
        (Middle, employer) => class == Middle || employer.is_some(),
        (_, staff) => staff.is_none_or(|staff| staff.crew.class == class),
    });
    let slots = open.flat_map(|company| {
        let slots = (0..).zip(company.id.slots_for(class));
        let fitting = slots.filter(|&(_, &needs)| needs == Unskilled || needs == worker.skill);
        fitting.map(|(index, _)| Post::Slot(company.id, index))
    });
    let unions = Industry::ALL
        .into_iter()
        .filter(|&it| class == Working && it.skill() == worker.skill && !board.unions[it]);
    slots.chain(unions.map(Post::Union)).collect()
}

/// What these moves come to, if they are legal together.
fn judge(board: &Board, class: Role, moves: &[(Worker, Post)]) -> Option<Workforce> {
    let mut after = Workforce::of(board);
    let before = board.companies.iter().flat_map(|it| it.workers_of(class)).collect_vec();
    let stayed = before.iter().copied().filter(|it| moves.iter().all(|(moved, _)| moved != it));
    let arrived = moves.iter().map(|&(worker, post)| Worker { post, ..worker }).collect_vec();
    let placed = stayed.chain(arrived.iter().copied()).collect_vec();
    placed.iter().map(|worker| worker.post).all_unique().then_some(())?;

    for (worker, _) in moves.iter().filter(|(worker, _)| worker.post == Post::Unemployed) {
        let index = after.unemployed.iter().position(|&it| it == (class, worker.skill))?;
        after.unemployed.remove(index);
    }
    let touched = moves.iter().map(|(worker, _)| worker).chain(&arrived);
    for id in touched.filter_map(|worker| worker.company()).unique() {
        let here = |worker: &&Worker| worker.company() == Some(id);
        let skills = placed.iter().filter(here).map(|worker| worker.skill).sorted().collect_vec();
        let whole = skills.len() == id.slots_for(class).len();
        (whole || !arrived.iter().any(|it| here(&it))).then_some(())?;
        after.crews.insert((id, class), (skills, !before.iter().any(|it| here(&it))));
        if !whole {
            after.lay_off(id, class);
            after.lay_off(id, Working);
            after.strikes.remove(&id);
        }
    }
    for industry in Industry::ALL {
        let quorate = after.workers_in(industry) >= 4;
        if arrived.iter().any(|worker| worker.post == Post::Union(industry)) {
            quorate.then(|| after.unions.insert(industry))?;
        } else if !quorate && after.unions.remove(&industry) {
            after.unemployed.push((Working, industry.skill()));
        }
    }
    after.unemployed.sort_unstable();
    Some(after)
}

fn legal_outcomes(board: &Board, class: Role) -> BTreeSet<Workforce> {
    let groups = (1..=3).flat_map(|size| movers(board, class).into_iter().combinations(size));
    let plans = groups.unique().flat_map(|group| {
        let options = |it| places(board, class, it).into_iter().map(move |post| (it, post));
        group.into_iter().map(options).multi_cartesian_product()
    });
    plans.filter_map(|moves| judge(board, class, &moves)).collect()
}

/// Follows every answer that the engine offers, and fails on a path that leads nowhere.
fn reachable_outcomes(game: Game) -> BTreeSet<Workforce> {
    let (mut outcomes, mut seen) = (BTreeSet::new(), BTreeSet::new());
    let assign = Answer::Action(Action::AssignWorkers);
    let offered = game.decisions()[0].answers.contains(&assign);
    let mut pending = Vec::from_iter(offered.then_some((game, assign)));
    while let Some((mut game, answer)) = pending.pop() {
        let facts = game.choose(game.decisions()[0].id, answer).unwrap().facts;
        let Decision { question, answers, .. } = &game.decisions()[0];
        let (stage, plan) = match question {
            Question::Assign { plan, .. } => (None, plan),
            Question::WorkerToMove { plan } => (Some(None), plan),
            Question::Destination { worker, plan } => (Some(Some(*worker)), plan),
            _ => {
                assert!(facts.iter().any(|it| matches!(it, Fact::Assigned { .. })), "a dead end");
                outcomes.insert(Workforce::of(game.board()));
                continue;
            }
        };
        if seen.insert((stage, plan.iter().map(|it| (it.worker, it.to)).sorted().collect_vec())) {
            pending.extend(answers.iter().map(|&answer| (game.clone(), answer)));
        }
    }
    outcomes
}

/// A few Companies, mostly of one industry so that unions come into it, staffed at random.
fn small_position(class: Role, chance: &mut Chance) -> Position {
    let skills = [Unskilled, Unskilled, Skill::Agriculture, Skill::Agriculture, Skill::Luxury];
    let any_skill = |chance: &mut Chance| skills[chance.below(5) as usize];
    let mut names = [
        "supermarket",
        "fast-food-chain",
        "fish-farm",
        "fashion-company",
        "cooperative-farm",
        "convenience-store",
        "organic-farm",
        "fast-food-restaurant",
    ];
    chance.shuffle(&mut names);
    let mut position = Role::ALL.into_iter().fold(Position::new(3), Position::no_companies);
    for name in &names[..4] {
        let id = company(name);
        let crews = match (id.deck, chance.below(8)) {
            (_, 0..3) => vec![],
            (Middle, 3..6) => vec![Middle, Working],
            (Middle, _) | (Capitalist, 3) => vec![Middle],
            (Working, _) => vec![Working],
            _ => vec![class],
        };
        position = position.vacant(name);
        for staff in crews.into_iter().filter(|&it| !id.slots_for(it).is_empty()) {
            let slots = id.slots_for(staff).iter();
            let crew = slots.map(|&it| if it == Unskilled { any_skill(chance) } else { it });
            position = position.crew(name, staff, &crew.collect_vec()).company(name, |it| {
                it.place_of(staff).as_mut().unwrap().committed = chance.below(5) == 0;
                it.strike = staff == Working && id.wages.is_some() && chance.below(4) == 0;
            });
        }
    }
    let idle = (0..chance.below(4)).map(|_| any_skill(chance)).collect_vec();
    position.unemployed(class, &idle).edit(|board| {
        let quorate = board.workers_in_industry(Industry::Agriculture) >= 4;
        board.unions[Industry::Agriculture] = quorate && chance.below(2) == 0;
    })
}

#[test]
fn assign_workers_reaches_every_legal_outcome_and_no_other() {
    let (mut crew_swaps, mut unions_with_new_jobs) = (0, 0);
    for seed in 0..90 {
        let class = if seed % 3 == 0 { Middle } else { Working };
        let position = small_position(class, &mut Chance::new(seed));
        let board = position.clone().into_game().board;
        let workers = Role::WITH_WORKERS.map(|it| board.workers(it)[Skill::Agriculture]);
        if workers.into_iter().any(|green| green > 5) {
            continue;
        }

        let legal = legal_outcomes(&board, class);
        let reachable = reachable_outcomes(position.turn(class).game);

        let differences = legal.symmetric_difference(&reachable).collect_vec();
        assert!(differences.is_empty(), "seed {seed}: {differences:?}\nfrom {:?}", board.companies);
        let start = Workforce::of(&board);
        for outcome in legal {
            let same_jobs = outcome.crews.keys().eq(start.crews.keys());
            crew_swaps += usize::from(same_jobs && outcome.crews != start.crews);
            let needed_jobs = start.workers_in(Industry::Agriculture) < 4;
            unions_with_new_jobs += usize::from(needed_jobs && !outcome.unions.is_empty());
        }
    }
    println!("{crew_swaps} crew swaps, {unions_with_new_jobs} unions with new jobs");
    assert!(crew_swaps > 0 && unions_with_new_jobs > 0, "the positions miss the hard cases");
}
