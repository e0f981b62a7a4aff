//! A position as a row of numbers, each scaled to vary by about 1.
//!
//! They come from the open board, its rates, the outlook and the hands that are known. A change
//! here needs a network trained anew.

use derive_more::Deref;

use super::Temper;
use super::hands::{self, Hands};
use crate::engine::Role::{Capitalist, Middle, State, Working};
use crate::engine::{
    Board, Company, CompanyId, Industry, Money, Phase, Policy, ROUNDS, Resource, Role, Section,
    Seller, Skill, Store, UNION_QUORUM, WORKERS_PER_POPULATION, WageLevel, exportable,
    population_of, wealth_level,
};
use crate::players::computer::outlook::{Outlook, can_staff, export_price};

#[derive(Deref)]
pub struct Features(Vec<f32>);

impl Features {
    pub fn of(outlook: &Outlook, hands: &Hands, temper: Temper) -> Features {
        let (mut row, board) = (Features(Vec::with_capacity(512)), outlook.position.board);
        row.table(outlook);
        row.policies(outlook);
        for role in Role::ALL {
            row.role(outlook, role);
        }
        for class in Role::WITH_WORKERS {
            row.household(outlook, class);
        }
        for owner in [Middle, Capitalist, State] {
            row.business(outlook, owner);
        }
        for class in Role::IN_BUSINESS {
            row.prospects(outlook, class);
        }
        row.labor(board);
        row.capital(board);
        row.state(outlook);
        row.count(u32::from(temper == Temper::Rivals), 0.5);
        hands::add_inputs(&mut row.0, &outlook.position, hands);
        row
    }

    fn add(&mut self, value: f32) {
        self.0.push(value);
    }

    /// For one of several alike, which matters less than their total.
    fn detail(&mut self, value: f32) {
        self.add(value / 3.0);
    }

    fn flag(&mut self, set: bool) {
        self.add(f32::from(set));
    }

    fn count(&mut self, count: u32, unit: f32) {
        self.add(count as f32 / unit);
    }

    fn money(&mut self, sum: Money, unit: f32) {
        self.add(sum.0 as f32 / unit);
    }

    /// For an amount whose first units matter most: from -2 to 2, and 1 at `half`.
    fn tapered(&mut self, amount: f32, half: f32) {
        self.add(2.0 * amount / (amount.abs() + half));
    }

    fn table(&mut self, outlook: &Outlook) {
        let board = outlook.position.board;
        (1..=ROUNDS).for_each(|round| self.flag(board.round == round));
        for phase in [Phase::Action, Phase::Production, Phase::Elections] {
            self.flag(board.phase == phase);
        }
        self.add(4.0 * outlook.time_left());
        self.flag(board.plays(Middle));
        self.flag(board.plays(State));
        for class in Role::CLASSES {
            self.flag(board.setup.automa(class).is_some());
        }
        self.flag(board.setup.modules.hidden_agendas);
        self.flag(board.setup.modules.crisis_response);
    }

    /// A Bill counts as a share of its Policy, so what is learned of one holds for the other.
    fn policies(&mut self, outlook: &Outlook) {
        let board = outlook.position.board;
        let at_once = board.politics.election.map(|election| election.bill.stance.policy);
        for policy in Policy::ALL {
            let bill = board.politics.bill_on(policy).map(|bill| bill.stance.section);
            for section in [Section::A, Section::C] {
                let now = f32::from(board.policies[policy] == section);
                let change = bill.map_or(0.0, |to| f32::from(to == section) - now);
                let later = now + outlook.passing[policy] * change;
                self.add(if at_once == Some(policy) { later } else { now } / 2.0);
                self.add(later);
            }
        }
    }

    fn role(&mut self, outlook: &Outlook, role: Role) {
        let (position, board) = (&outlook.position, outlook.position.board);
        let seated = f32::from(board.plays(role));
        self.add(seated * (outlook.scores[role] - board.scores.total(role).0 as f32) / 30.0);
        self.add(position.turns[role] / 3.0);
        self.money(board.funds(role), 100.0);
        self.tapered(board.funds(role).0 as f32, 30.0);
        self.add(outlook.after_production[role] / 100.0);
        self.tapered(outlook.after_production[role], 30.0);
        self.count(board[role].loans, 1.5);
        self.count(board.influence(role), 8.0);
        self.tapered(board.influence(role) as f32, 3.0);
        let waiting = |bill: &&_| board.politics.election.is_none_or(|it| it.bill != **bill);
        let bills = board.politics.bills.iter().filter(waiting).filter(|it| it.proposer == role);
        let chances = bills.map(|bill| outlook.passing[bill.stance.policy]);
        let (likely, doubtful) = chances.fold((0.0, 0.0), |(likely, doubtful), chance| {
            (likely + chance, doubtful + chance * (1.0 - chance))
        });
        self.add(likely);
        self.add(4.0 * doubtful);
        let rivals: u32 = board.opponents(role).map(|rival| board.influence(rival)).sum();
        self.add(
            doubtful * 2.0 * (board.influence(role) as f32 - rivals as f32).clamp(-6.0, 6.0) / 3.0,
        );
        if role != State {
            let bag: u32 = Role::CLASSES.map(|class| board.cubes_in_play(class)).iter().sum();
            self.count(board.cubes_in_play(role), 8.0);
            self.count(4 * board.cubes_in_play(role), bag.max(1) as f32);
        }
    }

    fn household(&mut self, outlook: &Outlook, class: Role) {
        let board = outlook.position.board;
        let (held, workers) = (&board[class], outlook.position.workers[class]);
        let population = population_of(workers);
        self.count(workers, 5.0);
        self.count(population, 2.0);
        self.detail((workers % WORKERS_PER_POPULATION) as f32);
        self.count(held.prosperity, 2.5);
        self.count(board.unemployed_count(class), 4.0);
        self.tapered(held.unemployed[Skill::Unskilled] as f32, 2.0);
        let skills = Skill::SKILLED.map(|skill| f32::from(held.unemployed[skill] > 0));
        skills.into_iter().for_each(|at_hand| self.detail(at_hand));
        self.add(skills.iter().sum::<f32>() / 2.0);
        let mut lots = 0.0;
        for resource in Resource::STORED {
            let share = (held.goods[resource] as f32 / population as f32).min(2.0);
            self.detail(share);
            self.detail(f32::from(share >= 1.0));
            lots += share;
        }
        self.add(lots);
        let on_offer = [Resource::Health, Resource::Education, Resource::Luxury]
            .map(|resource| lot_price(board, class, resource, population));
        let affordable = on_offer.iter().flatten().filter(|&&price| price <= held.money).count();
        self.add(affordable as f32 / 2.0);
        self.add(
            on_offer.iter().flatten().map(|price| (1.0 - price.0 as f32 / 50.0).max(0.0)).sum(),
        );
        let businesses = outlook.position.businesses.now.values();
        let pay =
            businesses.map(|it| it.wages[board.policies.minimum_wage()][class] + it.premium[class]);
        self.add(pay.sum::<f32>() / 50.0);
        let crews = board.companies.iter().filter_map(|company| company.staff_of(class));
        let (mut employed, mut skilled) = (0, 0);
        for skill in crews.flat_map(|staff| staff.crew.skills()) {
            employed += 1;
            skilled += u32::from(skill != Skill::Unskilled);
        }
        self.count(employed, 5.0);
        self.count(skilled, 3.0);
        let (mut vacant, mut within_reach) = (0, 0);
        for slots in
            board.companies.iter().map(|it| it.vacancies(class)).filter(|it| !it.is_empty())
        {
            vacant += 1;
            within_reach += u32::from(can_staff(held.unemployed, slots));
        }
        self.count(vacant, 3.0);
        self.tapered(within_reach as f32, 2.0);
    }

    fn business(&mut self, outlook: &Outlook, owner: Role) {
        let (board, now) = (outlook.position.board, &outlook.position.businesses.now[owner]);
        let mut tally = CompanyTally::default();
        board.companies_of(owner).for_each(|company| tally.count(company));
        self.count(tally.companies, 2.5);
        self.count(tally.operational, 2.5);
        self.add(now.fully_operational / 2.5);
        self.count(tally.with_machinery, 2.0);
        self.count(tally.on_strike, 2.0);
        self.count(tally.open_to_strikes, 6.0);
        self.money(tally.cost, 60.0);
        self.add(now.wages[board.policies.minimum_wage()].values().sum::<f32>() / 50.0);
        self.add(now.premium.values().sum::<f32>() / 30.0);
        let (mut sales, mut stock) = (0.0, 0.0);
        for resource in Resource::ALL {
            let (made, held) = (now.output[resource], exportable(board, owner, resource) as f32);
            self.detail(made / 4.0);
            self.detail(held / 5.0);
            sales += made * export_price(resource);
            stock += held * export_price(resource);
        }
        self.add(sales / 60.0);
        self.add(stock / 80.0);
    }

    /// What a Class could build and sell next.
    fn prospects(&mut self, outlook: &Outlook, class: Role) {
        let board = outlook.position.board;
        let (held, wage) = (&board[class], board.policies.minimum_wage());
        let margin = |company: &CompanyId| {
            let wages = company.wages.filter(|_| class == Capitalist).map_or(0, |it| it[wage].0);
            company.production as f32 * export_price(company.resource()) - wages as f32
        };
        let has_crew = |company: &&CompanyId| {
            let mut classes =
                Role::WITH_WORKERS.into_iter().filter(|&it| class == Capitalist || it == class);
            classes.any(|it| can_staff(board[it].unemployed, &company.slots))
        };
        let ready = held.market.iter().filter(has_crew).map(margin);
        let (count, best) = ready.fold((0, 0.0), |(count, best), it| (count + 1, it.max(best)));
        self.count(count, 3.0);
        self.add(best / 30.0);
        self.add(held.market.iter().map(margin).sum::<f32>() / 80.0);
        self.count(held.storage_tiles.values().map(|&it| u32::from(it)).sum(), 2.0);

        let (mut proceeds, mut sales, mut overflow) = (Money::ZERO, 0, 0);
        for resource in Resource::STORED {
            let mut left = exportable(board, class, resource);
            let makers = board.companies_of(class).filter(|it| it.id.resource() == resource);
            let made: u32 = makers.map(|company| board.rates().output(company)).sum();
            let room = board.room(Store::Storage(class), resource);
            overflow += made.saturating_sub(room);
            for offer in board.export.transactions(resource).iter().rev() {
                if let Some(rest) = left.checked_sub(offer.sell) {
                    (left, proceeds, sales) = (rest, proceeds + offer.gain, sales + 1);
                }
            }
        }
        let in_time = u32::from(outlook.position.turns[class] > 0.0);
        self.money(proceeds * in_time, 80.0);
        self.count(sales * in_time, 3.0);
        self.count(overflow, 8.0);
    }

    fn labor(&mut self, board: &Board) {
        let mut on_the_brink = 0;
        for industry in Industry::ALL {
            let workers = board.workers_in_industry(industry);
            self.detail(workers.min(UNION_QUORUM) as f32 / 3.0);
            self.detail(f32::from(board.unions[industry]));
            on_the_brink += u32::from(!board.unions[industry] && workers >= UNION_QUORUM);
        }
        self.count(board.union_count(), 1.5);
        self.count(on_the_brink, 1.5);
        self.count(board.operational_companies(Working), 1.0);
        self.flag(board.demonstration);
        self.flag(board.unemployed_count(Working) >= board.demonstration_threshold());
        let lead =
            board.fully_operational_companies(Middle) as f32 - board.prosperity(Middle) as f32;
        self.tapered(lead, 2.0);
    }

    fn capital(&mut self, board: &Board) {
        self.money(board[Capitalist].money, 100.0);
        self.count(board.wealth, 4.0);
        self.count(wealth_level(board.funds(Capitalist)), 4.0);
        self.count(board.free_trade_zone.values().sum(), 8.0);
        self.count(board.deals.len() as u32, 2.0);
    }

    fn state(&mut self, outlook: &Outlook) {
        let board = outlook.position.board;
        self.add(2.0 * outlook.imf_risk);
        self.count(board.rates().tax_multiplier(), 4.0);
        self.money(board.rates().income_tax(), 3.0);
        self.count(board.events.len() as u32, 1.0);
        for (track, _) in board.legitimacy_ranking() {
            self.count(track, 2.5);
        }
        for class in Role::CLASSES {
            self.count(board[class].legitimacy, 4.0);
            self.count(board[class].legitimacy_tokens, 1.0);
        }
    }
}

/// What it would cost a Class to have a Population's worth of a resource, if there is enough.
fn lot_price(board: &Board, class: Role, resource: Resource, population: u32) -> Option<Money> {
    let mut offers = Seller::ALL.map(|seller| match board.price(seller, resource) {
        None => (Money::ZERO, 0),
        Some(price) if seller == Seller::ForeignMarket => (price, population),
        Some(price) => (
            if seller.role() == Some(class) { Money::ZERO } else { price },
            board.units(seller.store(), resource),
        ),
    });
    offers.sort_unstable();
    let (mut cost, mut lacking) =
        (Money::ZERO, population.saturating_sub(board[class].goods[resource]));
    for (price, units) in offers {
        cost += price * units.min(lacking);
        lacking -= units.min(lacking);
    }
    (lacking == 0).then_some(cost)
}

#[derive(Default)]
struct CompanyTally {
    companies: u32,
    operational: u32,
    with_machinery: u32,
    on_strike: u32,
    open_to_strikes: u32,
    cost: Money,
}

impl CompanyTally {
    fn count(&mut self, company: &Company) {
        let restless = company.staff_of(Working).is_some_and(|staff| !staff.committed);
        self.companies += 1;
        self.operational += u32::from(company.is_operational());
        self.with_machinery += u32::from(company.has_machinery());
        self.on_strike += u32::from(company.strike && company.wage < WageLevel::L3);
        self.open_to_strikes += u32::from(restless && company.wage < WageLevel::L3);
        self.cost += company.id.cost;
    }
}
