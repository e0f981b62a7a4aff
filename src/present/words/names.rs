//! What things are called.

use enum_map::EnumMap;
use itertools::Itertools;

use super::{list, or};
use crate::engine::{
    Action, Bill, Cause, CompanyId, Crew, Deal, Election, Export, Industry, Item, Phase, Policy,
    Pool, Post, Resource, Role, Seller, Side, Skill, Stance, Stock, Store, Worker,
};
use crate::table::BidAhead;

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Working => "Working Class",
        Role::Middle => "Middle Class",
        Role::Capitalist => "Capitalist Class",
        Role::State => "State",
    }
}

/// The name without "Class", for lists and tight places.
pub fn short_role(who: Role) -> &'static str {
    role(who).trim_end_matches(" Class")
}

pub fn phase(phase: Phase) -> &'static str {
    match phase {
        Phase::Setup => "Setup",
        Phase::Preparation => "Preparation",
        Phase::Action => "Action Phase",
        Phase::Production => "Production",
        Phase::Elections => "Elections",
        Phase::Scoring => "Scoring",
        Phase::GameEnd => "End of the game",
    }
}

pub fn policy(policy: Policy) -> &'static str {
    match policy {
        Policy::Fiscal => "Fiscal Policy",
        Policy::LaborMarket => "Labor Market",
        Policy::Taxation => "Taxation",
        Policy::Health => "Health & Benefits",
        Policy::Education => "Education",
        Policy::ForeignTrade => "Foreign Trade",
        Policy::Immigration => "Immigration",
    }
}

/// "Labor Market 2B".
pub fn stance(stance: Stance) -> String {
    format!("{} {stance}", policy(stance.policy))
}

pub fn bill(bill: Bill) -> String {
    format!("{}, proposed by the {}", stance(bill.stance), role(bill.proposer))
}

/// What a vote is on: "Foreign Trade 6C", or for a treaty "Foreign Trade 6C and Immigration 7C".
pub fn motion(election: &Election) -> String {
    list(election.sections().iter().copied().map(stance))
}

/// Finishes "Bid …".
pub fn bid_ahead(bid: BidAhead) -> String {
    match bid {
        BidAhead::Fixed(0) => "nothing".into(),
        BidAhead::Fixed(amount) => format!("{amount} Influence"),
        BidAhead::ToBeSure(Some(limit)) => format!("what it takes to be sure, up to {limit}"),
        BidAhead::ToBeSure(None) => "what it takes to be sure".into(),
    }
}

pub fn side(side: Side) -> &'static str {
    match side {
        Side::For => "For",
        Side::Against => "Against",
    }
}

pub fn resource(resource: Resource) -> &'static str {
    match resource {
        Resource::Food => "Food",
        Resource::Luxury => "Luxury",
        Resource::Health => "Health",
        Resource::Education => "Education",
        Resource::Influence => "Influence",
    }
}

/// "3 Food".
pub fn units(count: u32, what: Resource) -> String {
    format!("{count} {}", resource(what))
}

/// "3 Food and 2 Health"; empty for nothing.
pub fn stock(stock: Stock) -> String {
    list(stock.into_iter().filter(|&(_, count)| count > 0).map(|(what, count)| units(count, what)))
}

/// A resource as it is called in one place: the State has two kinds of Influence.
pub fn resource_in(store: Store, what: Resource) -> &'static str {
    match (store, what) {
        (Store::Storage(Role::State), Resource::Influence) => "Media Influence",
        (Store::Goods(Role::State), Resource::Influence) => "Personal Influence",
        _ => resource(what),
    }
}

pub fn store(store: Store) -> String {
    match store {
        Store::Supply => "the supply".into(),
        Store::Goods(who) => format!("the {}'s own goods", role(who)),
        Store::Storage(Role::State) => "Public Services".into(),
        Store::Storage(who) => format!("the {}'s Storage", role(who)),
        Store::FreeTradeZone => "the Free Trade Zone".into(),
        Store::Benefits(class) => format!("the {}'s State Benefits", role(class)),
    }
}

pub fn item(item: Item) -> &'static str {
    match item.kept_by(Some(Role::State)) {
        Some((what, store)) => resource_in(store, what),
        None if item == Item::Cubes => "Voting cubes",
        None => "Vardis",
    }
}

pub fn industry(industry: Industry) -> &'static str {
    skill(industry.skill())
}

pub fn skill(skill: Skill) -> &'static str {
    match skill {
        Skill::Unskilled => "unskilled",
        Skill::Agriculture => "Agriculture",
        Skill::Luxury => "Luxury",
        Skill::Healthcare => "Healthcare",
        Skill::Education => "Education",
        Skill::Media => "Media",
    }
}

/// How many Workers there are of each skill that has any, the skilled first.
fn kinds(pool: Pool) -> impl Iterator<Item = (u32, &'static str)> {
    let skills = Skill::SKILLED.into_iter().chain([Skill::Unskilled]);
    skills.map(move |it| (pool[it], skill(it))).filter(|&(count, _)| count > 0)
}

fn tally(skills: impl IntoIterator<Item = Skill>) -> Pool {
    let mut pool = Pool::default();
    for skill in skills {
        pool[skill] += 1;
    }
    pool
}

/// "1 Media, 2 unskilled"; empty for nobody.
pub fn pool(pool: Pool) -> String {
    kinds(pool).map(|(count, name)| format!("{count} {name}")).join(", ")
}

pub fn skills(skills: impl IntoIterator<Item = Skill>) -> String {
    pool(tally(skills))
}

/// "1 Media and 2 unskilled Workers", for where "1 Education" alone could mean the resource.
pub fn workers(skills: impl IntoIterator<Item = Skill>) -> String {
    let kinds = kinds(tally(skills)).collect_vec();
    let noun =
        if kinds.last().is_some_and(|&(count, _)| count == 1) { "Worker" } else { "Workers" };
    format!("{} {noun}", list(kinds.iter().map(|(count, name)| format!("{count} {name}"))))
}

/// "Working Class: 1 Media, 2 unskilled".
pub fn crew(crew: Crew) -> String {
    format!("{}: {}", role(crew.class), skills(crew.skills()))
}

pub fn post(post: Post) -> String {
    match post {
        Post::Unemployed => "unemployed".into(),
        Post::Slot(id, _) => company(id),
        Post::Union(it) => format!("{} Trade Union", industry(it)),
        Post::Supply => "new".into(),
    }
}

/// "Media Worker (TV Station)".
pub fn worker(worker: Worker) -> String {
    format!("{} Worker ({})", skill(worker.skill), post(worker.post))
}

pub fn seller(seller: Seller) -> &'static str {
    seller.role().map_or("Foreign Market", role)
}

/// Later copies of a card are numbered: "Supermarket", "Supermarket 2".
pub fn company(id: CompanyId) -> String {
    if id.copy > 1 { format!("{} {}", id.name, id.copy) } else { id.name.clone() }
}

/// "2 Working and 3 Capitalist".
pub fn cubes(cubes: EnumMap<Role, u32>) -> String {
    let present = cubes.into_iter().filter(|&(_, count)| count > 0);
    or(list(present.map(|(class, count)| format!("{count} {}", short_role(class)))), "no")
}

/// "4 Food and 8 Luxury for 60V".
pub fn deal(deal: Deal) -> String {
    format!("{} for {}", stock(EnumMap::from_fn(|what| deal.units(what))), deal.cost)
}

/// One entry per resource: "Food 2 for 20V, 6 for 55V".
pub fn export(card: Export) -> [String; 4] {
    let entry = |what| {
        let mut offers =
            card.transactions(what).iter().map(|it| format!("{} for {}", it.sell, it.gain));
        format!("{} {}", resource(what), offers.join(", "))
    };
    Resource::STORED.map(entry)
}

pub fn action(action: Action) -> &'static str {
    match action {
        Action::PlayCard => "Play a card",
        Action::ProposeBill => "Propose Bill",
        Action::AssignWorkers => "Assign Workers",
        Action::Buy => "Buy Goods & Services",
        Action::PoliticalPressure => "Apply Political Pressure",
        Action::Export => "Sell to the Foreign Market",
        Action::BuildCompany => "Build Company",
        Action::SellCompany => "Sell Company",
        Action::Strike => "Strike",
        Action::Demonstration => "Demonstration",
        Action::ExtraShift => "Extra Shift",
        Action::BusinessDeal => "Make Business Deal",
        Action::Lobby => "Lobby",
        Action::EventAction => "Event Action",
        Action::MeetMps => "Meet with a Party's MPs",
        Action::ExtraTax => "Extra Tax",
        Action::Campaign => "Campaign",
        Action::UseHealthcare => "Use Healthcare",
        Action::UseEducation => "Use Education",
        Action::UseLuxury => "Use Luxury",
        Action::SwapWorkers => "Swap Workers",
        Action::AdjustPrices => "Adjust Prices",
        Action::AdjustWages => "Adjust Wages",
        Action::GiveBonus => "Give Bonus",
        Action::BuyStorage => "Buy Storage",
        Action::ReceiveBenefits => "Receive Benefits",
        Action::PayOffLoan => "Pay Off Loan",
        Action::RepayBond => "Repay a Bond",
        Action::TriggerFree | Action::TriggerBasic => "Historical Event",
    }
}

/// A cause as a heading, such as a source of points.
pub fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Setup => "Setup",
        Cause::Preparation => "Preparation",
        Cause::Purchase => "Purchases",
        Cause::Tariff => "Tariffs",
        Cause::Export => "Exports",
        Cause::Deal => "Business Deal",
        Cause::Build => "Building",
        Cause::Subsidy => "Subsidy",
        Cause::Sale => "Sale",
        Cause::Wage => "Wages",
        Cause::Output => "Production",
        Cause::Overflow => "Full storage",
        Cause::Bonus => "Bonus",
        Cause::StorageTile => "Storage tile",
        Cause::Needs => "Food",
        Cause::Tax => "Taxes",
        Cause::Loan => "Loan",
        Cause::Interest => "Interest",
        Cause::Repayment => "Repayment",
        Cause::Imf => "IMF",
        Cause::Prosperity => "Prosperity",
        Cause::Healthcare => "Healthcare",
        Cause::ThrivingCompanies => "Fully staffed Companies",
        Cause::TradeUnion => "Trade Unions",
        Cause::Strike => "Strike",
        Cause::Demonstration => "Demonstration",
        Cause::Wealth => "Wealth",
        Cause::Pressure => "Political Pressure",
        Cause::Lobby => "Lobby",
        Cause::Refill => "Refill Bag",
        Cause::ImmediateVote => "Immediate Vote",
        Cause::Election => "Election",
        Cause::BillPassed => "Bills passed",
        Cause::BillSupported => "Bills supported",
        Cause::Welfare => "Welfare",
        Cause::Benefits => "State Benefits",
        Cause::Replaced => "Unclaimed benefits",
        Cause::Meeting => "Meeting MPs",
        Cause::ExtraTax => "Extra Tax",
        Cause::Campaign => "Campaign",
        Cause::Legitimacy => "Legitimacy",
        Cause::LegitimacyToken => "Legitimacy tokens",
        Cause::PoliticalAgenda => "Political Agenda",
        Cause::Card => "Action cards",
        Cause::Event => "Events",
        Cause::Penalty => "Unanswered Events",
        Cause::Crisis => "Crisis Response",
        Cause::Bond => "Bonds",
        Cause::EventBenefit => "Event Benefits",
        Cause::HiddenAgenda => "Hidden Agenda",
        Cause::HistoricalEvent => "Historical Event",
        Cause::Automa => "Automa cards",
        Cause::Fix => "Agreed fixes",
        Cause::FinalLoans => "Unpaid Loans",
        Cause::FinalPolicies => "Final Policies",
        Cause::FinalStock => "Leftover stock",
        Cause::FinalMoney => "Leftover money",
    }
}
