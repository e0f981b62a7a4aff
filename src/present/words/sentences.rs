//! One sentence for each fact, or for each run of like facts.

use std::cmp::Ordering;

use enum_map::EnumMap;
use itertools::Itertools;

use super::names::{self, company, role, units};
use super::{automa, capitalized, cards, counted, ledger, list, or, reasons};
use crate::engine::{
    Action, Cause, Election, Fact, Money, Move, Post, Resource, Role, Sale, Side, Stock, Tax,
    TaxKind,
};

/// Whether a fact needs words, so that those that do can share a line across those that do not.
pub fn is_told(fact: &Fact) -> bool {
    ledger::is_told(fact) && line(&[fact]).is_some()
}

pub fn share_a_line(first: &Fact, second: &Fact) -> bool {
    use Fact::*;
    match (first, second) {
        (WorkerArrived { class: a, .. }, WorkerArrived { class: b, .. })
        | (WorkerLeft { class: a, .. }, WorkerLeft { class: b, .. })
        | (Produced { owner: a, .. }, Produced { owner: b, .. })
        | (WageSet { owner: a, .. }, WageSet { owner: b, .. })
        | (PriceSet { role: a, .. }, PriceSet { role: b, .. })
        | (Taxed { role: a, .. }, Taxed { role: b, .. })
        | (MarketDiscarded { role: a, .. }, MarketDiscarded { role: b, .. }) => a == b,
        (Lost { role: a, no_room, .. }, Lost { role: b, no_room: also, .. }) => {
            (a, no_room) == (b, also)
        }
        (HandFilled { .. }, HandFilled { .. }) | (PolicyMoved { .. }, PolicyMoved { .. }) => true,
        _ => ledger::share_a_line(first, second),
    }
}

/// The parts of each fact in a run that match a pattern.
macro_rules! each {
    ($run:expr, $pattern:pat => $part:expr) => {
        $run.iter().filter_map(|fact| if let $pattern = **fact { Some($part) } else { None })
    };
}
pub(super) use each;

pub fn line(run: &[&Fact]) -> Option<String> {
    let tellers = [ledger::line, turns, politics, workers, companies, trade, state, expansion];
    tellers.iter().find_map(|tell| tell(run))
}

fn turns(run: &[&Fact]) -> Option<String> {
    Some(match *run[0] {
        Fact::Acted { role: who, action } => {
            let deed = match action {
                Action::PoliticalPressure => "applies political pressure",
                Action::Lobby => "lobbies",
                Action::MeetMps => "meets a party's MPs",
                Action::ExtraTax => "levies an Extra Tax",
                Action::Campaign => "campaigns",
                Action::ExtraShift => "works an Extra Shift",
                Action::ReceiveBenefits => "claims its State Benefits",
                _ => return None,
            };
            format!("The {} {deed}.", role(who))
        }
        Fact::CardPlayed(card) => {
            format!("The {} plays **{}**: *{}*", role(card.role), card.name, card.effect)
        }
        Fact::CardDiscarded(card) => {
            format!("The {} discards {} for the action.", role(card.role), card.name)
        }
        Fact::HandFilled { .. } => "Everyone draws up to 7 cards.".into(),
        Fact::Borrowed { role: who, loans, cause } => {
            let need = if matches!(cause, Cause::Wage | Cause::Needs | Cause::Tax | Cause::Interest)
            {
                format!(" for {}", names::cause(cause))
            } else {
                String::new()
            };
            format!(
                "The {} is short{need}, and takes **{}** of 50V.",
                role(who),
                counted(loans, "Loan")
            )
        }
        Fact::LoansCleared { role: who, loans, paid, .. } => {
            format!("The {} pays {paid} and is rid of {}.", role(who), counted(loans, "Loan"))
        }
        Fact::Lost { role: who, no_room, .. } => {
            let mut lost = Stock::default();
            each!(run, Fact::Lost { resource, units, .. } => (resource, units))
                .for_each(|(it, units)| lost[it] += units);
            let why = if no_room { "it has no room" } else { "the supply has run out" };
            format!("The {} loses {}: {why}.", role(who), names::stock(lost))
        }
        Fact::GameEnded(ref standings) => {
            let winners = standings
                .iter()
                .filter(|it| it.winner)
                .map(|it| format!("the {}", role(it.role)))
                .collect_vec();
            let level = standings
                .iter()
                .filter(|it| Some(it.vp) == standings.first().map(|first| first.vp))
                .count();
            let how = match winners.len() {
                1 if level > 1 => "wins on the tie-break",
                1 => "wins",
                _ => "win jointly",
            };
            format!("**{} {how}.**", capitalized(&list(winners)))
        }
        Fact::Fixed(ref fix) => format!("By the table's agreement: {}.", reasons::fix(fix)),
        Fact::Automa(ref report) => return automa::sentence(report),
        _ => return None,
    })
}

fn politics(run: &[&Fact]) -> Option<String> {
    Some(match *run[0] {
        Fact::BillProposed(bill) => {
            format!("The {} proposes **{}**.", role(bill.proposer), names::stance(bill.stance))
        }
        Fact::BillDiscarded(bill) => format!(
            "The {}'s Bill for {} is thrown out.",
            role(bill.proposer),
            names::stance(bill.stance)
        ),
        Fact::ElectionOpened { bill, .. } => {
            format!("The {} proposed it, and so is For.", role(bill.proposer))
        }
        Fact::Declared { role: who, side } => {
            format!("The {} is **{}**.", role(who), names::side(side))
        }
        Fact::CubesDrawn(cubes) => format!("Cubes drawn: {}.", names::cubes(cubes)),
        Fact::ElectionHeld { election, cubes, bids, passed } => {
            result(&election, &cubes, &bids, passed)
        }
        Fact::PolicyMoved { .. } => {
            let moves = each!(run, Fact::PolicyMoved { from, to } => {
                format!("{} moves from {} to **{to}**", names::policy(to.policy), to.policy.at(from))
            });
            format!("{}.", list(moves))
        }
        Fact::PolicyProtected { role: who, policy } => {
            format!(
                "The {} closes {} to new Bills for this round.",
                role(who),
                names::policy(policy)
            )
        }
        _ => return None,
    })
}

fn result(
    election: &Election,
    cubes: &EnumMap<Role, u32>,
    bids: &EnumMap<Role, u32>,
    passed: bool,
) -> String {
    let total = |side| election.votes(side, cubes) + election.votes(side, bids);
    let tally = |side| {
        let voters = Role::ALL.into_iter().filter(|&who| election.sides[who] == Some(side));
        let shares = voters.map(|who| {
            let cubes = (cubes[who] > 0).then(|| counted(cubes[who], "cube"));
            let bid = (bids[who] > 0).then(|| units(bids[who], Resource::Influence));
            let votes = or(cubes.into_iter().chain(bid).join(" + "), "no votes");
            format!("{} ({votes})", names::short_role(who))
        });
        format!("{}: {}.", names::side(side), or(shares.format(", ").to_string(), "nobody"))
    };
    let (ayes, noes) = (total(Side::For), total(Side::Against));
    let verdict = if passed { "passes" } else { "fails" };
    let tie = if ayes == noes { ", as a tie does" } else { "" };
    format!(
        "**{} {verdict}, {ayes} to {noes}**{tie}. {} {}",
        names::stance(election.bill.stance),
        tally(Side::For),
        tally(Side::Against)
    )
}

/// "1 Media, 1 unskilled to TV Station; 1 Luxury from Hotel to Stadium".
pub fn moves(moves: &[Move]) -> String {
    let route = |it: &&Move| (it.worker.company(), names::post(it.to));
    let groups = moves.iter().chunk_by(route);
    let mut groups = groups.into_iter().map(|((from, to), group)| {
        let from = from.map(|id| format!(" from the {}", company(id))).unwrap_or_default();
        format!("{}{from} to the {to}", names::skills(group.map(|it| it.worker.skill)))
    });
    groups.join("; ")
}

fn workers(run: &[&Fact]) -> Option<String> {
    Some(match *run[0] {
        Fact::WorkerArrived { class, .. } => {
            format!(
                "New {} Workers: {}.",
                role(class),
                names::skills(each!(run, Fact::WorkerArrived { skill, .. } => skill))
            )
        }
        Fact::WorkerLeft { class, .. } => {
            format!(
                "{} Workers leave: {}.",
                role(class),
                names::skills(each!(run, Fact::WorkerLeft { skill, .. } => skill))
            )
        }
        Fact::Assigned { class, moves: ref made } => {
            format!("The {} assigns {}.", role(class), moves(made))
        }
        Fact::Staffed { company: id, crew } => {
            format!("The {} is staffed by the {}.", company(id), names::crew(crew))
        }
        Fact::LaidOff { company: id, class, workers } => {
            format!(
                "The {} lays off {}.",
                company(id),
                counted(workers, &format!("{} Worker", role(class)))
            )
        }
        Fact::Trained { class, worker, skill } => {
            format!(
                "The {} trains its {} in {}.",
                role(class),
                names::worker(worker),
                names::skill(skill)
            )
        }
        Fact::Swapped { class, worker, with } => {
            format!(
                "The {} swaps its {} for an unemployed {} one.",
                role(class),
                names::worker(worker),
                names::skill(with)
            )
        }
        Fact::UnionDissolved(industry) => {
            format!(
                "The {} is dissolved: fewer than 4 Workers are left in the industry.",
                names::post(Post::Union(industry))
            )
        }
        Fact::Prosperity { class, from, to, cause } => {
            let change = match to.cmp(&from) {
                Ordering::Equal => format!("stays at {to}"),
                Ordering::Greater => format!("rises from {from} to {to}"),
                Ordering::Less => format!("falls from {from} to {to}"),
            };
            let why = if cause == Cause::ThrivingCompanies {
                ", as its fully staffed Companies outnumber it"
            } else {
                ""
            };
            format!("The {}'s Prosperity {change}{why}.", role(class))
        }
        Fact::StrikeCalled(id) => format!("The Working Class **strikes** at the {}.", company(id)),
        Fact::StrikeResolved { company: id, held: true } => {
            format!("The Strike at the {} holds: no work and no Wage.", company(id))
        }
        Fact::StrikeResolved { company: id, .. } => {
            format!("The Strike at the {} is off, because it pays L3.", company(id))
        }
        Fact::DemonstrationCalled => "The Working Class starts a **Demonstration**.".into(),
        Fact::DemonstrationHeld { unemployed, unions } => format!(
            "The Demonstration costs the others up to {} VP ({unemployed} unemployed + {}), and each at most 1 per empty Company space.",
            unemployed + unions,
            counted(unions, "Trade Union"),
        ),
        Fact::DemonstrationEnded => "The new jobs end the Demonstration.".into(),
        _ => return None,
    })
}

fn companies(run: &[&Fact]) -> Option<String> {
    Some(match *run[0] {
        Fact::Built { owner, company: id, paid } => {
            let verb = if owner == Role::State { "opens" } else { "builds" };
            format!("The {} {verb} the **{}**{}.", role(owner), company(id), for_sum(paid))
        }
        Fact::Closed { owner, company: id, refund } => {
            let verb = if owner == Role::State { "closes" } else { "sells" };
            format!("The {} {verb} the {}{}.", role(owner), company(id), for_sum(refund))
        }
        Fact::ChangedHands { company: id, from, to } => {
            format!("The {} passes from the {} to the {}.", company(id), role(from), role(to))
        }
        Fact::WageSet { owner, .. } => {
            let wages = each!(run, Fact::WageSet { company: id, level, committed, .. } => {
                format!("{} {level}{}", company(id), if committed { " (Workers committed)" } else { "" })
            });
            format!("The {}'s new Wages: {}.", role(owner), wages.format(", "))
        }
        Fact::Produced { owner, .. } => production(owner, run),
        Fact::BonusGiven { company: id, class, amount } => {
            format!(
                "A {amount} bonus to the {} commits the {}'s Workers.",
                role(class),
                company(id)
            )
        }
        Fact::MachineryAdded(id) => {
            format!("The {} gets Machinery, and makes {} more.", company(id), id.machinery_bonus)
        }
        Fact::MarketDiscarded { role: who, .. } => {
            let cards = each!(run, Fact::MarketDiscarded { company: id, .. } => company(id));
            format!("The {} discards from its Market: {}.", role(who), list(cards))
        }
        Fact::MarketDealt { role: who, ref companies } => {
            format!(
                "New in the {}'s Market: {}.",
                role(who),
                list(companies.iter().copied().map(company))
            )
        }
        _ => return None,
    })
}

fn for_sum(sum: Money) -> String {
    if sum > Money::ZERO { format!(" for {sum}") } else { String::new() }
}

fn production(owner: Role, run: &[&Fact]) -> String {
    let (mut output, mut wages) = (Stock::default(), EnumMap::<Role, Money>::default());
    for (id, made, wage) in
        each!(run, Fact::Produced { company, units, wage, .. } => (company, units, wage))
    {
        output[id.resource()] += made;
        wage.into_iter().for_each(|(class, sum)| wages[class] += sum);
    }
    let makers = match run {
        [Fact::Produced { company: id, .. }] => format!("{} makes", company(*id)),
        _ => format!("{} Companies make", run.len()),
    };
    let wages = wages.into_iter().filter(|&(_, sum)| sum > Money::ZERO);
    let wages = list(wages.map(|(class, sum)| format!("{sum} to the {}", role(class))));
    let wages = if wages.is_empty() { wages } else { format!(" Wages: {wages}.") };
    format!("The {}'s {makers} {}.{wages}", role(owner), names::stock(output))
}

/// "3 Food for 30V and 4 Luxury for 25V".
pub fn sales(sales: &[Sale]) -> String {
    list(sales.iter().map(|sale| format!("{} for {}", units(sale.units, sale.resource), sale.gain)))
}

fn trade(run: &[&Fact]) -> Option<String> {
    Some(match *run[0] {
        Fact::Bought { buyer, seller, resource, units: count, .. }
            if seller.role() == Some(buyer) =>
        {
            format!("The {} takes {} from its own Storage.", role(buyer), units(count, resource))
        }
        Fact::Bought { buyer, seller, resource, units: count, cost } => {
            format!(
                "The {} buys {} from the {} for {cost}.",
                role(buyer),
                units(count, resource),
                names::seller(seller)
            )
        }
        Fact::Exported { role: who, sales: ref made } => {
            format!("The {} exports {}.", role(who), sales(made))
        }
        Fact::DealMade { deal, tariff } => {
            let duty =
                tariff.map_or("duty-free".into(), |tariff| format!("plus {tariff} in tariffs"));
            format!("The Capitalist Class makes a Deal: {}, {duty}.", names::deal(deal))
        }
        Fact::PriceSet { role: who, .. } => {
            let prices = each!(run, Fact::PriceSet { resource, price, .. } => format!("{} at {price}", names::resource(resource)));
            format!("The {} now sells {}.", role(who), list(prices))
        }
        Fact::StorageTileAdded { role: who, resource } => {
            format!("The {} adds Storage for {}.", role(who), names::resource(resource))
        }
        Fact::Fed { class, needed, own } => {
            let source = match own {
                0 => "and has none".into(),
                _ if own == needed => "and has it".into(),
                _ => format!("and has {own}"),
            };
            format!("The {} needs {}, {source}.", role(class), units(needed, Resource::Food))
        }
        Fact::Taxed { role: who, .. } => {
            let total: Money = each!(run, Fact::Taxed { tax, .. } => tax.amount).sum();
            format!(
                "The {} pays {total} in taxes: {}.",
                role(who),
                each!(run, Fact::Taxed { tax: it, .. } => tax(who, it)).join("; ")
            )
        }
        Fact::DealsRevealed(ref deals) if !deals.is_empty() => {
            format!("Business Deals: {}.", deals.iter().copied().map(names::deal).join("; "))
        }
        Fact::ExportsRevealed(ref cards) => cards
            .iter()
            .map(|&card| format!("Export card turned up: {}.", names::export(card).join("; ")))
            .join(" "),
        Fact::ExportInForce(card) => format!("Export card: {}.", names::export(card).join("; ")),
        _ => return None,
    })
}

/// "Income Tax 4V × Population 6 = 24V".
fn tax(payer: Role, Tax { kind, amount }: Tax) -> String {
    match kind {
        TaxKind::Income { rate, count } if payer == Role::Working => {
            format!("Income Tax {rate} × Population {count} = {amount}")
        }
        TaxKind::Income { rate, count } => {
            format!("Income Tax {rate} × {} = {amount}", counted(count, "employer"))
        }
        TaxKind::Employment { multiplier, companies } => {
            format!("Employment Tax {multiplier} × {} = {amount}", counted(companies, "Company"))
        }
        TaxKind::Corporate { revenue } => {
            format!("Corporate Tax on {revenue} of Revenue = {amount}")
        }
        TaxKind::Rebate => format!("less a rebate of {}", -amount),
    }
}

fn state(run: &[&Fact]) -> Option<String> {
    Some(match *run[0] {
        Fact::ImfIntervened { loans, treasury } => {
            format!(
                "The State has {} and only {treasury}, too little to repay at 55V each.",
                counted(loans, "Loan")
            )
        }
        Fact::WagesCut => "Every Wage is cut to L1.".into(),
        Fact::EventRevealed(event) => format!("New Event: **{}**. {}", event.name, event.task),
        Fact::EventAnswered(event) => format!("The State answers **{}**.", event.name),
        Fact::EventDiscarded(event) => format!("{} is discarded, with no penalty.", event.name),
        Fact::EventNeglected(event) => format!("{} went unanswered.", event.name),
        Fact::EventsPeekedAt => "The State looks at the next 2 Events.".into(),
        Fact::PoliticalAgendaRevealed(card) => {
            format!("The State's Political Agenda: {}.", card.sections.iter().join(" "))
        }
        Fact::LegitimacyToken(class) => {
            format!("The State gains a {} Legitimacy token.", role(class))
        }
        Fact::LegitimacyCounted(tracks) => {
            let tracks =
                tracks.map(|(value, class)| format!("{} {value}", names::short_role(class)));
            format!("The State's two lowest Legitimacy tracks are {}.", list(tracks))
        }
        Fact::WealthCounted { capital, level, climbed } => {
            let bonus = if climbed > 0 {
                format!(", and {} at 3 VP each", counted(climbed, "new level"))
            } else {
                String::new()
            };
            format!("Revenue joins Capital, making {capital}: Wealth level {level}{bonus}.")
        }
        _ => return None,
    })
}

fn expansion(run: &[&Fact]) -> Option<String> {
    Some(match *run[0] {
        Fact::CrisisRevealed(card) => {
            format!("The next IMF intervention would follow **{}**.", card.name)
        }
        Fact::CrisisFollowed(card) => {
            format!("It follows **{}**: *{}*", card.name, cards::crisis_text(card).join(" "))
        }
        Fact::CrisisPassedOver(card) => {
            format!("{} cannot be used, so the next card takes its place.", card.name)
        }
        Fact::Locked(policy) => {
            format!("{} is locked until next round's Check IMF.", names::policy(policy))
        }
        Fact::LocksLifted => "The Locks come off.".into(),
        Fact::BondOffered { class, amount: Money::ZERO } => {
            format!("The {} will not lend.", role(class))
        }
        Fact::BondOffered { class, amount } => {
            format!("The {} offers to lend {amount}.", role(class))
        }
        Fact::BondIssued(bond) => {
            format!(
                "The State owes the {} {} by the end of the next Action Phase.",
                role(bond.lender),
                bond.owed
            )
        }
        Fact::EventKept { class, event } => {
            format!(
                "The {} keeps {} for its Benefit {}",
                role(class),
                event.name,
                cards::benefit_text(event)?
            )
        }
        Fact::BenefitUsed { class, event } => format!("The {} uses {}.", role(class), event.name),
        Fact::WageBonus { class, amount } => {
            format!("The State pays the {} {amount} on top of its Wages.", role(class))
        }
        Fact::AgendaRevealed(agenda) => {
            format!(
                "The {} reveals its Hidden Agenda, **{}**: *{}*",
                role(agenda.role),
                agenda.name,
                agenda.task
            )
        }
        _ => return None,
    })
}
