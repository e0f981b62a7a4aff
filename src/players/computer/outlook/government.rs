//! The State in a projected round: Legitimacy, the Treasury, the IMF and changes of Policy.

use super::curves::{self, points, vardis};
use super::projection::Projection;
use super::weights;
use crate::engine::{
    BILL_PASSED, Bill, LATE_REPAYMENT, LOAN, Policies, Resource, Role, Section, Stance,
};
use Role::State;

/// The printed cost of each Public Company that a Fiscal Policy opens or closes.
const PUBLIC_COMPANY_COST: f32 = 20.0;
/// A risk this close to none or to certainty is not worth a second projection.
const NEGLIGIBLE: f32 = 0.04;

impl Projection<'_> {
    /// The State's turns, spent on whichever tracks are lowest.
    pub fn govern(&mut self) {
        let board = self.position.board;
        if !board.plays(State) {
            return;
        }
        let turns = self.accounts[State].turns;
        self.accounts[State].money -= weights::STATE_SPENDING * turns;
        if self.rounds_ahead() == 0.0 {
            let spare = (turns + 1.0 - board.events.len() as f32).clamp(0.0, 2.0) / 2.0;
            let threat = curves::blend(2.0, weights::EVENT_THREAT, spare);
            for classes in board.events.iter().map(|event| &event.penalty.0) {
                for &class in classes {
                    self.accounts[class].legitimacy -= threat / classes.len().max(2) as f32;
                }
            }
        }
        // Lower tracks get more, but never so much that a point gained today is worth nothing.
        let need =
            Role::CLASSES.map(|class| 1.0 / (self.accounts[class].legitimacy.max(0.0) + 2.0));
        let gain = weights::LEGITIMACY_PER_TURN * turns / need.iter().sum::<f32>();
        for (class, need) in Role::CLASSES.into_iter().zip(need) {
            self.accounts[class].legitimacy += gain * need;
        }
    }

    pub fn reward_welfare(&mut self, buyer: Role, resource: Resource, units: f32) {
        match self.policies.welfare(resource) {
            Some(Section::A) => self.accounts[buyer].legitimacy += units / 4.0,
            Some(Section::B) => self.scores[State] += units / self.population(buyer),
            Some(Section::C) | None => {}
        }
    }

    pub fn score_state(&mut self) {
        let board = self.position.board;
        if !board.plays(State) {
            return;
        }
        let tracks = Role::CLASSES.map(|class| self.accounts[class].legitimacy.clamp(1.0, 10.0));
        let (total, highest) = (tracks.iter().sum::<f32>(), tracks.into_iter().fold(0.0, f32::max));
        let reshuffle = weights::HIGHEST_TRACK * self.doubt(State);
        self.scores[State] += curves::blend(total - highest, total * 2.0 / 3.0, reshuffle);
        for (class, track) in Role::CLASSES.into_iter().zip(tracks) {
            self.accounts[class].legitimacy = halved(track) + board[class].legitimacy_tokens as f32;
        }
        if let Some(agenda) = board.political_agenda.filter(|_| self.rounds_ahead() == 0.0) {
            self.scores[State] += self.policies.count_held(&agenda.sections) as f32;
        }
    }

    /// The chance that the IMF intervenes, now that Wages are paid and taxes are not.
    pub fn imf_risk(&self) -> f32 {
        if self.rescued {
            return 0.0;
        }
        let treasury = &self.accounts[State];
        let credit = (self.policies.imf_threshold() - 1) as f32 - treasury.loans;
        let headroom =
            treasury.money + credit * vardis(if credit < 0.0 { LATE_REPAYMENT } else { LOAN });
        let rounds = self.rounds_ahead() + 0.1 + self.position.turns[Role::Working] / 8.0;
        match curves::chance_above_zero(-headroom - 0.5, weights::TREASURY_DOUBT * rounds) {
            risk if risk < NEGLIGIBLE => 0.0,
            risk => ((risk - NEGLIGIBLE) / (1.0 - 2.0 * NEGLIGIBLE)).min(1.0),
        }
    }

    /// A Crisis Response card is taken to do the same as the base game's intervention, but for the
    /// Policies that it names.
    pub fn after_imf(mut self) -> Self {
        (self.rescued, self.passing) = (true, None);
        match self.position.board.expansion.crisis {
            Some(crisis) => crisis.set_policies.iter().for_each(|&stance| self.adopt(stance)),
            None => Policies::AFTER_IMF.stances().for_each(|stance| self.adopt(stance)),
        }
        let treasury = &mut self.accounts[State];
        treasury.money = (treasury.money - treasury.loans * vardis(LATE_REPAYMENT)).max(0.0);
        treasury.loans = 0.0;
        for class in Role::CLASSES {
            self.accounts[class].legitimacy = halved(self.accounts[class].legitimacy);
        }
        self
    }

    pub fn enact(&mut self, bill: Bill) {
        self.scores[bill.proposer] += points(BILL_PASSED);
        self.adopt(bill.stance);
    }

    fn adopt(&mut self, stance: Stance) {
        let open = self.policies.public_companies() as f32;
        self.policies[stance.policy] = stance.section;
        let opened = self.policies.public_companies() as f32 - open;
        self.accounts[State].money -= PUBLIC_COMPANY_COST * opened;
    }
}

/// Half, rounded up half of the time.
fn halved(track: f32) -> f32 {
    track / 2.0 + 0.25
}
