//! Card effects on the bag, Bills and Policies.

use serde::{Deserialize, Serialize};

use crate::engine::actions::bill::{self, ProposeBill};
use crate::engine::board::count;
use crate::engine::decision::Offer;
use crate::engine::phases::bag;
use crate::engine::step::{Ask, Request, Resolved, Unexpected, expect};
use crate::engine::{
    Answer, CubePlace, Fact, Game, Policy, Question, Reason, Role, Stance, policies,
};

/// Draws until `wanted` rival cubes are out, and swaps as many as the supply allows.
pub fn exchange_cubes(game: &mut Game, class: Role, wanted: u32) {
    let cause = game.board.resolving.cause;
    let draws = std::iter::from_fn(|| bag::draw_cube(game));
    let rivals: Vec<Role> = draws.filter(|&cube| cube != class).take(wanted as usize).collect();
    game.record(Fact::CubesDrawn(game.board.politics.drawn));
    let swapped = &rivals[..rivals.len().min(game.board.cubes_in_supply(class) as usize)];
    for rival in Role::CLASSES {
        let cubes = count(swapped.iter().filter(|&&cube| cube == rival));
        game.move_cubes(rival, cubes, CubePlace::Drawn, CubePlace::Supply, cause);
    }
    game.add_cubes(class, count(swapped), cause);
    bag::return_drawn_cubes(game, cause);
}

/// Sends some of the drawn cubes to the supply, and the rest back to the bag.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RemoveCubes {
    up_to: u32,
    #[serde(default)]
    done_with: Vec<Role>,
}

impl Ask for RemoveCubes {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let drawn =
            game.board.politics.drawn.into_iter().filter(|(it, _)| !self.done_with.contains(it));
        let lots = drawn.flat_map(|(class, lying)| {
            (1..=lying.min(self.up_to)).rev().map(move |count| Answer::Cubes { class, count })
        });
        let stop = if self.done_with.is_empty() { Answer::Skip } else { Answer::Done };
        Offer::new(Question::CubesToRemove { left: self.up_to })
            .with(lots)
            .several(count(Role::CLASSES))
            .with([stop])
    }

    fn resolve(mut self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let cause = game.board.resolving.cause;
        let Answer::Cubes { class, count } = answer else {
            bag::return_drawn_cubes(game, cause);
            return expect(answer, Answer::Skip).or(expect(answer, Answer::Done));
        };
        game.move_cubes(class, count, CubePlace::Drawn, CubePlace::Supply, cause);
        self.up_to -= count;
        self.done_with.push(class);
        game.ask(role, self);
        Ok(())
    }
}

/// Moves a Policy that has no Bill one section, without a vote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShiftPolicy {}

impl Ask for ShiftPolicy {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let free = game
            .board
            .policies
            .stances()
            .filter(|it| game.board.politics.bill_on(it.policy).is_none());
        let shifts = free.flat_map(Stance::neighbors);
        Offer::new(Question::ShiftPolicy)
            .with(shifts.map(Answer::Stance))
            .or_else(Reason::NoOpenPolicy)
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        let Answer::Stance(stance) = answer else { return Err(Unexpected) };
        policies::change(game, stance);
        Ok(())
    }
}

/// Closes a Policy to new Bills for the round, tying up a Bill marker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProtectPolicy {}

impl Ask for ProtectPolicy {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let policies =
            Policy::ALL.into_iter().filter(|_| game.board.politics.markers_free(role) > 0);
        Offer::new(Question::ProtectPolicy)
            .with(policies.map(Answer::Policy))
            .or_else(Reason::NoBillMarker)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Policy(policy) = answer else { return Err(Unexpected) };
        game.board.politics.protected.push((policy, role));
        game.record(Fact::PolicyProtected { role, policy });
        Ok(())
    }
}

/// Throws out an opponent's Bill; then each of the two may propose another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CancelBill {}

impl Ask for CancelBill {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let theirs = game.board.politics.bills.iter().filter(|bill| bill.proposer != role);
        Offer::new(Question::CancelBill)
            .with(theirs.map(|it| Answer::Stance(it.stance)))
            .or_else(Reason::NoBillToCancel)
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Stance(stance) = answer else { return Err(Unexpected) };
        let Some(cancelled) = bill::discard(game, stance.policy) else { return Err(Unexpected) };
        for proposer in [role, cancelled.proposer] {
            game.then(Request::may(
                proposer,
                ProposeBill { except: Some(stance), ..ProposeBill::default() },
            ));
        }
        Ok(())
    }
}
