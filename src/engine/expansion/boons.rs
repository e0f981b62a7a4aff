//! What the Benefits of Alternative Events do.

use serde::{Deserialize, Serialize};

use super::Expansion;
use crate::engine::actions::build::Founders;
use crate::engine::actions::hire::Hire;
use crate::engine::actions::wages;

use crate::engine::cards::{self, Effect};
use crate::engine::decision::Offer;
use crate::engine::phases::{Moment, elections};
use crate::engine::step::{Ask, Request, Resolved, Unexpected};
use crate::engine::{
    Answer, Cause, Company, CompanyId, Event, Game, InForce, Modifier, Question, Resource, Role,
    Side, Store, Vp, WageLevel,
};
use Role::State;

/// What a Benefit gives its holder. None of it passes through State Benefits.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Boon {
    Effects(Vec<Effect>),
    /// Changes a rate until the Production Phase ends or, if it is for building, all the time.
    Modifier(Modifier),
    /// The State hands over 1 Food, or loses 1 VP.
    FoodFromState,

    /// Once only, the State must vote for the Bill with this much Influence, or all it has.
    StateSupport(u32),
}

impl Boon {
    /// Whether using it now would change anything.
    pub fn is_useful(&self, game: &Game, class: Role) -> bool {
        let board = &game.board;
        match *self {
            Boon::Effects(ref effects) => {
                cards::prospect_of(effects, game, class.into()).acts().is_ok()
            }
            Boon::Modifier(Modifier::Output { industry: Some(industry), .. }) => {
                board.companies_in(class, industry).any(|it| it.output() > 0)
            }
            Boon::Modifier(Modifier::PublicWageBonus(_)) => {
                board.companies_of(State).any(|it| pays(it, class))
            }
            Boon::StateSupport(_) => board.influence(State) > 0,
            Boon::Modifier(_) | Boon::FoodFromState => true,
        }
    }

    pub fn apply(&self, game: &mut Game, class: Role, event: Event) {
        match *self {
            Boon::Effects(ref effects) => cards::queue(game, class.into(), effects),
            Boon::FoodFromState if game.board[State].storage[Resource::Food] == 0 => {
                game.score(State, Vp(-1), Cause::EventBenefit);
            }
            Boon::FoodFromState => {
                game.receive(class, Resource::Food, 1, Store::PUBLIC_SERVICES, Cause::EventBenefit)
            }
            Boon::StateSupport(influence) => press_state(game, event, influence),
            Boon::Modifier(_) => game.board.expansion.in_use.push(event),
        }
    }
}

fn pays(company: &Company, class: Role) -> bool {
    company.wage_due().is_some_and(|(earner, _)| earner == class)
}

fn press_state(game: &mut Game, event: Event, influence: u32) {
    game.board.expansion.kept.retain(|&(_, kept)| kept != event);
    game.secrets.events.discards.push(event);
    let pledged = influence.min(game.board.influence(State));
    if let Some(election) = &mut game.board.politics.election {
        election.pledged_by_state = Some(pledged);
    }
    elections::declare(game, State, Side::For);
}

impl Expansion {
    /// What the kept Events do to the rates now.
    pub(in crate::engine) fn modifiers(&self) -> impl Iterator<Item = InForce> {
        self.kept.iter().filter_map(|&(class, event)| {
            let benefit = event.face().benefit.as_ref()?;
            let Boon::Modifier(modifier) = benefit.gives else { return None };
            let in_use = benefit.when == Moment::Building || self.in_use.contains(&event);
            in_use.then_some(InForce { modifier, of: Some(class) })
        })
    }
}

/// Ends whatever lasts for one Production Phase.
pub fn expire(game: &mut Game) {
    game.board.expansion.in_use.clear();
    if let Some(TemporaryWage { company, former }) = game.board.expansion.temporary_wage.take() {
        wages::set_wage(game, company, former.max(game.board.policies.minimum_wage()), false);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TemporaryWage {
    pub company: CompanyId,
    pub former: WageLevel,
}

/// Moves a private Company's Wage one level for this phase, whatever the minimum is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveWage {}

impl Ask for MoveWage {
    fn offer(&self, game: &Game, class: Role) -> Offer {
        let private = game.board.companies.iter().filter(|it| it.owner != State);
        let concerned = private.filter(|it| it.owner == class || it.staff_of(class).is_some());
        let moves = concerned.flat_map(|company| {
            let levels = company.wage.neighbors().iter().copied();
            levels
                .filter(|&level| company.may_pay(level))
                .map(|level| Answer::Wage { company: company.id, level })
        });
        Offer::new(Question::TemporaryWage).with(moves)
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Wage { company, level } = answer else { return Err(Unexpected) };
        let Some(former) = game.board.company(company).map(|company| company.wage) else {
            return Err(Unexpected);
        };
        wages::set_wage(game, company, level, false);
        game.board.expansion.temporary_wage = Some(TemporaryWage { company, former });
        Ok(())
    }
}

/// Staffs one of a Class's Companies as if it had just been built.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StaffCompany {}

fn hiring(company: CompanyId) -> Hire {
    Hire { company: Some(company), ..Hire::default() }
}

fn needs_founders(company: &Company) -> bool {
    company.owner == Role::Middle && !company.is_operational()
}

impl Ask for StaffCompany {
    fn offer(&self, game: &Game, owner: Role) -> Offer {
        let can_staff = |company: &&Company| {
            if needs_founders(company) {
                Founders::of(company.id, false).can_finish(&game.board)
            } else {
                hiring(company.id).possible(game, owner).is_ok()
            }
        };
        let companies = game.board.companies_of(owner).filter(can_staff);
        Offer::new(Question::CompanyToStaff).with(companies.map(|it| Answer::Company(it.id)))
    }

    fn resolve(self, game: &mut Game, owner: Role, answer: Answer) -> Resolved {
        let Answer::Company(company) = answer else { return Err(Unexpected) };
        if game.board.company(company).is_some_and(needs_founders) {
            game.then(Request::must(owner, Founders::of(company, false)));
            game.then(Request::may(owner, hiring(company)));
        } else {
            game.then(Request::must(owner, hiring(company)));
        }
        Ok(())
    }
}
