//! Alternative Events: keeping the card, and choosing each time whether to use its Benefit.

use serde::{Deserialize, Serialize};

use super::ExpansionTask;
use super::boons::Boon;
use crate::engine::actions::build::Project;
use crate::engine::decision::Offer;
use crate::engine::phases::Moment;
use crate::engine::step::{Ask, Request, Resolved, Unexpected, expect};
use crate::engine::{Answer, Board, Cause, Event, Fact, Game, Money, Phase, Question, Role, Vp};

/// What the Class that keeps an Alternative Event may do.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Benefit {
    pub text: String,
    /// The phase printed on the card.
    pub phase: Phase,
    pub(super) when: Moment,
    pub(in crate::engine) gives: Boon,
}

/// Hands an answered card to the Class picked. If the card is gone, that Class simply scores.
pub fn event_answered(game: &mut Game, event: Event, class: Role) {
    if event.benefit.is_some() {
        game.then(Request::must(class, KeepEvent(event)));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeepEvent(Event);

impl Ask for KeepEvent {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let available = game.board.expansion.holder_of(self.0).is_none();
        Offer::new(Question::KeepEvent(self.0))
            .with(available.then_some(Answer::Accept))
            .with([Answer::Skip])
    }

    fn resolve(self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        if answer == Answer::Accept {
            game.board.expansion.kept.push((class, self.0));
            game.record(Fact::EventKept { class, event: self.0 });
        } else {
            expect(answer, Answer::Skip)?;
            game.score(class, Vp(1), Cause::Event);
        }
        Ok(())
    }
}

/// The cards that a Class holds for this moment, each with its Benefit.
fn held(
    board: &Board,
    class: Role,
    moment: Moment,
) -> impl Iterator<Item = (Event, &'static Boon)> {
    board.expansion.kept.iter().filter_map(move |&(holder, event)| {
        let benefit =
            event.face().benefit.as_ref().filter(|it| holder == class && it.when == moment)?;
        Some((event, &benefit.gives))
    })
}

pub fn offer(game: &mut Game, moment: Moment) {
    let mut holders = Role::CLASSES;
    if game.board.phase == Phase::Production {
        holders.reverse();
    }
    for class in holders {
        let left: Vec<Event> = held(&game.board, class, moment).map(|(event, _)| event).collect();
        if !left.is_empty() {
            game.then(Request::may(class, UseBenefits { left }));
        }
    }
}

/// Uses the Benefits due now, all at once or one by one in any order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UseBenefits {
    left: Vec<Event>,
}

fn boon_if_useful(game: &Game, event: Event) -> Option<(Role, &'static Boon)> {
    let (class, boon) =
        (game.board.expansion.holder_of(event)?, &event.face().benefit.as_ref()?.gives);
    boon.is_useful(game, class).then_some((class, boon))
}

impl Ask for UseBenefits {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let useful =
            self.left.iter().copied().filter(|&event| boon_if_useful(game, event).is_some());
        let all = useful.clone().nth(1).map(|_| Answer::Accept);
        Offer::new(Question::UseBenefit).with(all).with(useful.map(Answer::Event))
    }

    fn resolve(self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        let chosen = |&event: &Event| answer == Answer::Accept || answer == Answer::Event(event);
        let (now, left): (Vec<Event>, _) = self.left.into_iter().partition(chosen);
        if now.is_empty() {
            return Err(Unexpected);
        }
        now.into_iter().for_each(|event| game.then(ExpansionTask::UseBenefit(event)));
        game.then(Request::may(class, UseBenefits { left }));
        Ok(())
    }
}

pub fn use_benefit(game: &mut Game, event: Event) {
    if let Some((class, boon)) = boon_if_useful(game, event) {
        game.start_resolving(Cause::EventBenefit);
        game.record(Fact::BenefitUsed { class, event });
        boon.apply(game, class, event);
    }
}

/// Builds a Company, first offering its owner any subsidy that it holds.
pub fn before_building(game: &mut Game, owner: Role, project: Project) {
    let subsidy = held(&game.board, owner, Moment::Building).next();
    match subsidy.filter(|_| project.own_share > Money::ZERO) {
        Some((event, _)) => game.ask(owner, UseSubsidy { event, project }),
        None => project.build(game, owner),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UseSubsidy {
    event: Event,
    project: Project,
}

impl Ask for UseSubsidy {
    fn offer(&self, game: &Game, owner: Role) -> Offer {
        let unaided = game.board.afford(owner, self.project.own_share);
        Offer::new(Question::UseBenefit)
            .with([Answer::Event(self.event)])
            .judged([(Answer::Skip, unaided)])
    }

    fn resolve(self, game: &mut Game, class: Role, answer: Answer) -> Resolved {
        let mut project = self.project;
        if let Answer::Event(event) = answer {
            let subsidy = game.board.rates().build_subsidy(class).min(project.own_share);
            project.own_share -= subsidy;
            project.state_share += subsidy;
            game.record(Fact::BenefitUsed { class, event });
            game.score(Role::State, Vp(1), Cause::EventBenefit);
        } else {
            expect(answer, Answer::Skip)?;
        }
        project.build(game, class);
        Ok(())
    }
}
