//! Answers about jobs, skills and Wages.

use itertools::Itertools;

use super::Caption;
use crate::engine::{
    Answer, Board, CompanyId, Crew, Decision, Post, Question, Role, Skill, WageLevel,
};
use crate::present::words::board::workplace;
use crate::present::words::names::{self, company, resource, role};

/// What a Company offers those who would work there.
pub fn job(board: &Board, id: CompanyId) -> String {
    let makes = format!("makes {}", resource(id.resource()));
    match board.company(id).and_then(|it| Some((it, it.wage_at(it.wage)?))) {
        Some((it, wage)) => {
            format!("the {} pays {wage} a round ({}); {makes}", role(it.owner), it.wage)
        }
        None => makes,
    }
}

/// The Company and its Wage, and the crew only where there is more than one to tell apart.
pub fn crew_in_brief(board: &Board, decision: &Decision, id: CompanyId, crew: Crew) -> String {
    let crews = decision.answers.iter().filter_map(|answer| match *answer {
        Answer::Staff { company, crew } if company == id => Some(crew),
        _ => None,
    });
    let of_its_class = crews.filter(|other| other.class == crew.class).count();
    let skills = (of_its_class > 1).then(|| names::skills(crew.skills()));
    let class = (crew.class != decision.role).then(|| names::short_role(crew.class).to_owned());
    let wage =
        board.company(id).filter(|it| it.owner != decision.role).and_then(|it| it.wage_at(it.wage));
    let wage = wage.filter(|_| skills.is_none()).map(|wage| format!("+{wage}"));
    format!("{} {}", company(id), [class, skills, wage].iter().flatten().join(", "))
}

pub fn destination(board: &Board, class: Role, post: Post) -> Caption {
    let Post::Slot(id, slot) = post else {
        return Caption::new(names::post(post)).group("Trade Unions");
    };
    let needs = id.slots_for(class).get(usize::from(slot)).map_or("", |&needs| names::skill(needs));
    let occupant =
        board.company(id).and_then(|it| it.workers_of(class).find(|worker| worker.post == post));
    let choice = |label, group| Caption::new(label).group(group).detail(job(board, id));
    let wage = board.company(id).filter(|it| it.owner != class).and_then(|it| it.wage_at(it.wage));
    let (name, wage) = (company(id), wage.map(|it| format!(": {it}")).unwrap_or_default());
    match occupant.map(|it| names::skill(it.skill)) {
        None => choice(format!("{name}, {needs} slot"), "Empty Companies")
            .button(format!("{name}, {needs}{wage}")),
        Some(skill) => {
            choice(format!("{name}, in place of its {skill} Worker"), "Companies you staff")
                .button(format!("{name} ↔ {skill}"))
        }
    }
}

/// Where a Worker with this skill could go now.
pub fn demand(board: &Board, question: &Question, you: Role, skill: Skill) -> String {
    let class = if let Question::NewWorker(class) = *question { class } else { you };
    let vacant = board
        .companies
        .iter()
        .filter(|it| it.vacancies(class).contains(&skill))
        .map(|it| company(it.id));
    let market = board[class]
        .market
        .iter()
        .filter(|it| it.slots.contains(&skill))
        .map(|&it| format!("{} (Market)", company(it)));
    let places = vacant.chain(market).join(", ");
    if places.is_empty() { places } else { format!("needed at {places}") }
}

pub fn wage(board: &Board, question: &Question, id: CompanyId, level: WageLevel) -> Caption {
    let pay =
        |level| format!("{level} ({})", id.wages.map(|wages| wages[level]).unwrap_or_default());
    match board.company(id).filter(|_| !matches!(question, Question::OpeningWage(_))) {
        Some(it) => Caption::new(format!("{}: {} → {}", company(id), it.wage, pay(level)))
            .detail(workplace(board, it))
            .button(format!("{} {}", company(id), pay(level)))
            .group(format!("To {level}")),
        None => Caption::new(pay(level)),
    }
}
