//! The State in a projected round: Legitimacy, the Treasury, the IMF and changes of Policy.

use std::sync::LazyLock;

use super::curves::{self, halved, points, vardis};
use super::projection::Projection;
use super::weights;
use crate::engine::{
    BILL_PASSED, Bill, CompanyId, LATE_REPAYMENT, LOAN, PENALIZED_TRACKS, Policies, Resource, Role,
    Section, Stance,
};
use Role::State;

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
            self.fear_events(turns);
        }
        // Lower tracks get more, but never so much that a point gained today is worth nothing.
        let need =
            Role::CLASSES.map(|class| 1.0 / (self.accounts[class].legitimacy.max(0.0) + 2.0));
        let gain = weights::LEGITIMACY_PER_TURN * turns / need.iter().sum::<f32>();
        for (class, need) in Role::CLASSES.into_iter().zip(need) {
            self.accounts[class].legitimacy += gain * need;
        }
    }

    /// The Events on the board cost their whole penalty if no turn is left to answer them.
    fn fear_events(&mut self, turns: f32) {
        let (events, penalty) = (&self.position.board.events, PENALIZED_TRACKS as f32);
        let spare = (turns + 1.0 - events.len() as f32).clamp(0.0, 2.0) / 2.0;
        let threat = curves::blend(penalty, weights::EVENT_THREAT, spare);
        for classes in events.iter().map(|event| &event.penalty.0) {
            for &class in classes {
                self.accounts[class].legitimacy -= threat / penalty.max(classes.len() as f32);
            }
        }
    }

    pub fn reward_welfare(&mut self, buyer: Role, resource: Resource, units: f32) {
        match self.policies.welfare(resource) {
            Some(Section::A) => {
                self.accounts[buyer].legitimacy += units / weights::FREE_UNITS_PER_LEGITIMACY
            }
            Some(Section::B) => self.scores[State] += units / self.population(buyer),
            Some(Section::C) | None => {}
        }
    }

    pub fn score_state(&mut self) {
        let board = self.position.board;
        if !board.plays(State) {
            return;
        }
        let tracks = Role::CLASSES.map(|class| curves::legitimacy(self.accounts[class].legitimacy));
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
        // The Treasury can stray for the rounds ahead, and for what is left of this one.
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

    /// A later intervention counts only for what it does to the State, by its chance.
    pub fn allow_for_imf(&mut self, risk: f32) {
        let treasury = &mut self.accounts[State];
        let left = (treasury.money - treasury.loans * vardis(LATE_REPAYMENT)).max(0.0);
        treasury.money = curves::blend(treasury.money, left, risk);
        treasury.loans *= 1.0 - risk;
        for class in Role::CLASSES {
            let track = &mut self.accounts[class].legitimacy;
            *track = curves::blend(*track, halved(*track), risk);
        }
    }

    pub fn enact(&mut self, bill: Bill) {
        let election = self.position.board.politics.election.filter(|it| it.bill == bill);
        if let Some(sections) = election.and_then(|it| it.treaty) {
            return sections.into_iter().for_each(|stance| self.adopt(stance));
        }
        self.scores[bill.proposer] += points(BILL_PASSED);
        self.adopt(bill.stance);
    }

    fn adopt(&mut self, stance: Stance) {
        let open = self.policies.public_companies() as f32;
        self.policies[stance.policy] = stance.section;
        let opened = self.policies.public_companies() as f32 - open;
        self.accounts[State].money -= public_company_cost() * opened;
    }
}

/// What each Public Company that a Fiscal Policy opens or closes is taken to cost: the least
/// printed, since the dearer ones are open from the start.
fn public_company_cost() -> f32 {
    static COST: LazyLock<f32> = LazyLock::new(|| {
        CompanyId::deck_of(State).map(|company| company.cost).min().map_or(0.0, vardis)
    });
    *COST
}
