//! The rest of the game, round by round, in averages.

use enum_map::EnumMap;

use super::account::Account;
use super::business::Business;
use super::curves::{self, points, vardis};
use super::position::{Position, usable};
use super::{PerRole, weights};
use crate::engine::{
    Bill, Holdings, INTEREST, LOAN, Phase, Policies, ROUNDS, Rates, Resource, Role,
    SCORED_POLICIES, Section, TRADE_UNION, TURNS_PER_ROUND, WEALTH_CLIMBED, new_workers,
    population_of, prosperity_decline, units_per_vp,
};
use Role::{Capitalist, Middle, State, Working};

/// One future, part of the way through.
#[derive(Clone, Copy)]
pub struct Projection<'a> {
    pub position: &'a Position<'a>,
    pub round: u32,
    pub policies: Policies,
    /// A Bill that is taken to pass in this round's Elections Phase.
    pub passing: Option<Bill>,
    /// The IMF has come, and is not expected again.
    pub rescued: bool,
    pub accounts: EnumMap<Role, Account>,
    pub capital: f32,
    pub wealth: f32,
    pub scores: PerRole,
}

impl<'a> Projection<'a> {
    pub fn new(position: &'a Position<'a>) -> Projection<'a> {
        let board = position.board;
        let mut projection = Projection {
            position,
            round: board.round,
            policies: board.policies,
            passing: None,
            rescued: false,
            accounts: EnumMap::from_fn(|role| Account::of(position, role)),
            capital: vardis(board.capital),
            wealth: board.wealth as f32,
            scores: position.scores,
        };
        for bond in &board.expansion.bonds {
            projection.pay(State, bond.lender, vardis(bond.owed));
        }
        projection.receive_benefits();
        projection
    }

    /// Every role's score at the end of the game.
    pub fn final_scores(mut self) -> PerRole {
        match self.position.board.phase {
            Phase::Setup | Phase::Preparation | Phase::Action => self.play_round(),
            Phase::Production | Phase::Elections => {
                let businesses = self.position.businesses.later;
                self.score_round(&businesses);
                self.next_round()
            }
            Phase::Scoring => self.next_round(),
            Phase::GameEnd => self.scores,
        }
    }

    /// Each role's money when the IMF is next checked in this round, and the chance that it comes.
    pub fn production_ahead(mut self) -> (PerRole, f32) {
        let mut risk = 0.0;
        if self.position.board.phase <= Phase::Action {
            self.play_until_imf(&self.businesses());
            risk = self.imf_risk();
        }
        (EnumMap::from_fn(|role| self.accounts[role].money), risk)
    }

    fn play_until_imf(&mut self, businesses: &EnumMap<Role, Business>) {
        self.trade();
        self.govern();
        self.produce(businesses);
        self.cover_needs();
    }

    /// Where the IMF may come in this round, both futures are played out and blended by its chance.
    fn play_round(mut self) -> PerRole {
        let businesses = self.businesses();
        self.play_until_imf(&businesses);
        let risk = self.imf_risk();
        if self.rounds_ahead() > 0.0 {
            self.allow_for_imf(risk);
            return self.close_round(&businesses);
        }
        let rescued = (risk > 0.0).then(|| self.after_imf().close_round(&businesses));
        let spared = (risk < 1.0).then(|| self.close_round(&businesses));
        let [spared, rescued] = [spared, rescued].map(Option::unwrap_or_default);
        spared.map(|role, score| curves::blend(score, rescued[role], risk))
    }

    fn close_round(mut self, businesses: &EnumMap<Role, Business>) -> PerRole {
        self.pay_taxes(businesses);
        self.score_round(businesses);
        self.next_round()
    }

    fn next_round(mut self) -> PerRole {
        if self.round == ROUNDS {
            return self.score_game();
        }
        self.round += 1;
        let immigrants = self.policies.immigrants_per_round() as f32;
        for (role, account) in &mut self.accounts {
            account.money -= account.loans * vardis(INTEREST);
            if self.position.board.plays(role) {
                account.turns = TURNS_PER_ROUND as f32;
                account.workers += new_workers(role).len() as f32 + immigrants;
                let decline = prosperity_decline(role) as f32;
                account.prosperity = (account.prosperity - decline).max(0.0);
            }
        }
        self.play_round()
    }

    /// Modifiers end with the round being played.
    pub fn rates(&self) -> Rates<'a> {
        self.now_or_later(
            self.position.board.rates().under(self.policies),
            Rates::of(self.policies),
        )
    }

    pub fn rounds_ahead(&self) -> f32 {
        (self.round - self.position.board.round) as f32
    }

    /// `now` in the round being played, and `later` in those to come.
    pub fn now_or_later<T>(&self, now: T, later: T) -> T {
        if self.round == self.position.board.round { now } else { later }
    }

    /// How far off a role's figures for this round may be: 0 for not at all, up to 1.
    pub fn doubt(&self, role: Role) -> f32 {
        usable(self.accounts[role].turns + weights::DOUBT_TURNS)
    }

    /// Exact in this round, and later a slope through its steps.
    pub fn population(&self, class: Role) -> f32 {
        if self.rounds_ahead() == 0.0 {
            population_of(self.position.workers[class]) as f32
        } else {
            curves::population(self.accounts[class].workers)
        }
    }

    pub fn pay(&mut self, from: Role, to: Role, amount: f32) {
        self.accounts[from].money -= amount;
        self.accounts[to].money += amount;
    }

    fn receive_benefits(&mut self) {
        for class in Role::CLASSES {
            let waiting = self.position.board[class].benefits;
            if waiting.is_empty() || self.position.rounds_left(class) == 0.0 {
                continue;
            }
            let account = &mut self.accounts[class];
            account.money += weights::UNCLAIMED * vardis(waiting.money);
            let store = if class == Capitalist { &mut account.stock } else { &mut account.goods };
            for (resource, units) in waiting.goods {
                store[resource] += weights::UNCLAIMED * units as f32;
            }
            self.scores[State] += weights::UNCLAIMED;
        }
    }

    /// The Companies at work this round: those on the board, and those expected to join them.
    fn businesses(&self) -> EnumMap<Role, Business> {
        let (board, known) = (self.position.board, &self.position.businesses);
        let mut businesses = *self.now_or_later(&known.now, &known.later);
        for class in board.playing(Role::IN_BUSINESS) {
            let room = self.position.free_spaces[class];
            let built = (weights::GROWTH * self.rounds_ahead()).min(room);
            businesses[class].add(Business::typical(class), built);
        }
        let open = board.policies.public_companies() as f32;
        let (change, public) = (self.policies.public_companies() as f32 - open, businesses[State]);
        if change > 0.0 {
            businesses[State].add(Business::typical(State), change * weights::PUBLIC_FILLED);
        } else if change < 0.0 {
            businesses[State].add(&public, change / open);
        }
        businesses
    }

    fn produce(&mut self, businesses: &EnumMap<Role, Business>) {
        let minimum = self.policies.minimum_wage();
        let premium = self.now_or_later(1.0, weights::PREMIUM_LASTS);
        for (owner, business) in businesses {
            for class in Role::WITH_WORKERS {
                let wages = business.wages[minimum][class] + premium * business.premium[class];
                self.pay(owner, class, wages);
            }
            let account = &mut self.accounts[owner];
            for (resource, units) in business.output {
                if owner == Working || (resource == Resource::Influence && owner != State) {
                    account.goods[resource] += units;
                } else {
                    let room = self.position.capacity[owner][resource];
                    account.stock[resource] = (account.stock[resource] + units).min(room);
                }
            }
        }
    }

    fn unions(&self) -> f32 {
        let time = self.now_or_later(weights::UNION_PER_TURN * self.position.turns[Working], 1.0);
        self.position.board.union_count() as f32 + time * self.position.unions_to_come
    }

    fn pay_taxes(&mut self, businesses: &EnumMap<Role, Business>) {
        let rate = vardis(self.rates().income_tax());
        let multiplier = self.rates().tax_multiplier() as f32;
        let employers =
            businesses[Capitalist].middle_class_crews + businesses[State].middle_class_crews;
        self.pay(Working, State, rate * self.population(Working));
        self.pay(Middle, State, rate * employers + multiplier * businesses[Middle].operational);
        self.pay(Capitalist, State, multiplier * businesses[Capitalist].operational);
        let revenue = self.accounts[Capitalist].money;
        self.pay(Capitalist, State, curves::tax_on(revenue, self.rates(), self.doubt(Capitalist)));
    }

    fn score_round(&mut self, businesses: &EnumMap<Role, Business>) {
        if let Some(bill) = self.passing.take() {
            self.enact(bill);
        }
        self.scores[Working] += points(TRADE_UNION) * self.unions();
        self.reward_thriving(businesses[Middle].fully_operational);
        self.borrow_for_overdrafts();
        self.score_wealth();
        self.score_state();
    }

    /// The Middle Class's Prosperity for its Companies, by the chance that it has enough of them.
    fn reward_thriving(&mut self, companies: f32) {
        let value = curves::prosperity(Middle, self.accounts[Middle].prosperity);
        let thriving = (companies - value) / (1.0 + self.doubt(Middle));
        self.prosper(Middle, (thriving + self.doubt(Middle) / 4.0).clamp(0.0, 1.0));
    }

    /// The Capitalist Class covers its overdraft from Capital first.
    fn borrow_for_overdrafts(&mut self) {
        self.accounts[Capitalist].money += std::mem::take(&mut self.capital);
        for account in self.accounts.values_mut().filter(|account| account.money < 0.0) {
            account.loans -= std::mem::take(&mut account.money) / vardis(LOAN);
        }
    }

    fn score_wealth(&mut self) {
        self.capital = std::mem::take(&mut self.accounts[Capitalist].money);
        let level = curves::wealth(self.capital, self.doubt(Capitalist));
        self.scores[Capitalist] += level + points(WEALTH_CLIMBED) * (level - self.wealth).max(0.0);
        self.wealth = self.wealth.max(level);
    }

    /// Gains up to 1 Prosperity.
    pub fn prosper(&mut self, class: Role, steps: f32) {
        let space = &mut self.accounts[class].prosperity;
        self.scores[class] += steps * curves::prosperity(class, *space + (1.0 + steps) / 2.0);
        *space = (*space + steps).min(Holdings::LAST_PROSPERITY_SPACE as f32);
    }

    fn score_game(mut self) -> PerRole {
        for &role in self.position.board.roles() {
            let account = &self.accounts[role];
            let stock = account.stock.iter().map(|(it, units)| units / units_per_vp(it) as f32);
            self.scores[role] +=
                account.savings(role) + stock.sum::<f32>() + self.policy_bonus(role);
        }
        self.scores
    }

    /// The further off the end is, the less today's Policies say about it.
    fn policy_bonus(&self, role: Role) -> f32 {
        let Some(favoured) = Section::favoured_by(role) else { return 0.0 };
        let rounds = self.rounds_ahead();
        let held = |distance| {
            let stances = self.policies.stances().take(SCORED_POLICIES);
            stances.filter(|stance| stance.section.distance(favoured) == distance).count() as f32
        };
        let lasts = 1.0 - (1.0 - weights::POLICY_LASTS) * rounds;
        curves::policies(role, lasts * held(0) + weights::POLICY_NEAR * rounds * held(1))
    }
}
