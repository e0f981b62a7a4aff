//! The sentence for each kind of fact. The match is exhaustive, so no new fact goes unreported.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{companies, each, ledger, politics, trade, turns, workers};
use crate::engine::{
    Action, Cause, Fact, LATE_REPAYMENT, Money, Post, Role, Stock, UNION_QUORUM, Vp, WEALTH_CLIMBED,
};
use crate::present::words::historical_text;
use crate::present::words::names::{self, company, role, units};
use crate::present::words::{automa, cards, counted, list, reasons};

/// One line for a run of facts that share it.
pub fn line(run: &[&Fact]) -> Option<String> {
    Some(match *run[0] {
        // These are headings.
        Fact::PhaseBegan { .. } | Fact::TurnBegan { .. } | Fact::TurnEnded(_) => return None,

        // The ledger.
        Fact::Paid { from, to, cause, .. } => {
            ledger::paid(from, to, each!(run, Fact::Paid { amount, .. } => amount).sum(), cause)
        }
        Fact::Moved { from, to, cause, .. } => {
            let lots = each!(run, Fact::Moved { resource, units, .. } => {
                format!("{units} {}", ledger::kind_of(resource, from, to))
            });
            ledger::moved(from, to, &list(lots), cause)
        }
        Fact::Cubes { from, to, .. } => {
            ledger::cubes(from, to, each!(run, Fact::Cubes { class, count, .. } => (class, count)))
        }
        Fact::Legitimacy { cause, .. } => {
            let mut tracks = each!(run, Fact::Legitimacy { class, from, to, .. } => {
                format!("{} {from} → {to}", names::short_role(class))
            });
            format!("{}: {}.", ledger::legitimacy(cause), tracks.join(", "))
        }
        Fact::Scored { role: who, vp, cause } => {
            let (verb, vp) = if vp < Vp::ZERO { ("loses", -vp) } else { ("scores", vp) };
            format!("The {} {verb} **{vp}**{}.", role(who), ledger::scored_for(cause))
        }

        // Turns, Loans and the end of the game.
        Fact::Acted { role: who, action } => {
            let verb = match action {
                Action::PoliticalPressure => "applies political pressure",
                Action::Lobby => "lobbies",
                Action::MeetMps => "meets a party's MPs",
                Action::ExtraTax => "levies an Extra Tax",
                Action::Campaign => "campaigns",
                Action::ExtraShift => "works an Extra Shift",
                Action::ReceiveBenefits => "claims its State Benefits",
                _ => return None,
            };
            format!("The {} {verb}.", role(who))
        }
        Fact::CardPlayed(card) => {
            format!("The {} plays **{}**: *{}*", role(card.role), card.name, card.effect)
        }
        Fact::CardDiscarded(card) => {
            format!("The {} discards {} for the action.", role(card.role), card.name)
        }
        Fact::HandFilled { .. } => "Everyone draws a full hand.".into(),
        Fact::Borrowed { role: who, cause, .. } => {
            turns::borrowed(who, each!(run, Fact::Borrowed { loans, .. } => loans).sum(), cause)
        }
        Fact::LoansCleared { role: who, loans, paid, cause } => {
            turns::repaid(who, loans, paid, cause)
        }
        Fact::Lost { role: who, no_room, .. } => {
            let mut lost = Stock::default();
            for (what, units) in each!(run, Fact::Lost { resource, units, .. } => (resource, units))
            {
                lost[what] += units;
            }
            let (who, lost) = (role(who), names::stock(lost));
            if no_room {
                format!("The {who} loses {lost}: it has no room.")
            } else {
                format!("The {who} misses out on {lost}: the supply has run out.")
            }
        }
        Fact::GameEnded(ref standings) => turns::result(standings),
        Fact::Fixed(ref fix) => format!("By the table's agreement: {}.", reasons::fix(fix)),
        Fact::Automa(ref report) => return automa::sentence(report),

        // Politics.
        Fact::BillProposed(bill) => {
            format!("The {} proposes **{}**.", role(bill.proposer), names::stance(bill.stance))
        }
        Fact::BillDiscarded(bill) => format!(
            "The {}'s Bill for {} is thrown out.",
            role(bill.proposer),
            names::stance(bill.stance)
        ),
        Fact::ElectionOpened { bill, .. } => {
            let (proposer, bill) = (role(bill.proposer), names::stance(bill.stance));
            format!("The {proposer} proposed {bill}, and so is For.")
        }
        Fact::Declared { role: who, side } => {
            format!("The {} is **{}**.", role(who), names::side(side))
        }
        Fact::CubesDrawn(cubes) => format!("Cubes drawn: {}.", names::cubes(cubes)),
        Fact::ElectionHeld { election, cubes, bids, passed } => {
            politics::result(&election, &cubes, &bids, passed)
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

        // Workers.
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
            format!("The {} assigns {}.", role(class), workers::moves(made))
        }
        Fact::Staffed { company: id, crew } => {
            let (class, workers) = (role(crew.class), names::workers(crew.skills()));
            format!("The {class} staffs the {} with {workers}.", company(id))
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
        Fact::UnionDeserted(industry) => {
            format!(
                "The {} loses its Worker, and is dissolved.",
                names::post(Post::Union(industry))
            )
        }
        Fact::UnionDissolved(industry) => {
            format!(
                "The {} is dissolved: the industry has fewer than {UNION_QUORUM} Workers.",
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
            format!("The Strike at the {} is off, because it pays the top Wage.", company(id))
        }
        Fact::DemonstrationCalled => "The Working Class starts a **Demonstration**.".into(),
        Fact::DemonstrationHeld { unemployed, unions } => format!(
            "The Demonstration costs the others up to {} VP ({unemployed} unemployed + {}). \
             None loses more than 1 per empty Company space.",
            unemployed + unions,
            counted(unions, "Trade Union"),
        ),
        Fact::DemonstrationEnded => "The new jobs end the Demonstration.".into(),

        // Companies.
        Fact::Built { owner, company: id, paid } => {
            let verb = if owner == Role::State { "opens" } else { "builds" };
            format!(
                "The {} {verb} the **{}**{}.",
                role(owner),
                company(id),
                companies::for_sum(paid)
            )
        }
        Fact::Closed { owner: Role::State, company: id, refund: Money::ZERO } => {
            format!("The State closes the {}.", company(id))
        }
        Fact::Closed { owner: Role::State, company: id, refund } => {
            format!("The State closes the {}, and gets {refund} back.", company(id))
        }
        Fact::Closed { owner, company: id, refund: Money::ZERO } => {
            format!("The {} loses the {}.", role(owner), company(id))
        }
        Fact::Closed { owner, company: id, refund } => {
            format!("The {} sells the {}{}.", role(owner), company(id), companies::for_sum(refund))
        }
        Fact::ChangedHands { company: id, from, to } => {
            format!("The {} passes from the {} to the {}.", company(id), role(from), role(to))
        }
        Fact::WageSet { owner, .. } => {
            let wages = each!(run, Fact::WageSet { company: id, level, committed, .. } => {
                let note = if committed { " (Workers committed)" } else { "" };
                format!("{} at {level}{note}", company(id))
            });
            format!("The {}'s new Wages: {}.", role(owner), wages.format(", "))
        }
        Fact::Produced { owner, .. } => companies::production(owner, run),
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

        // Trade.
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
            format!("The {} exports {}.", role(who), trade::sales(made))
        }
        Fact::DealMade { deal, tariff } => {
            let duty =
                tariff.map_or("duty-free".into(), |tariff| format!("plus {tariff} in tariffs"));
            format!("The Capitalist Class makes a Deal: {}, {duty}.", names::deal(deal))
        }
        Fact::PriceSet { role: who, .. } => {
            let prices = each!(run, Fact::PriceSet { resource, price, .. } => {
                format!("{} at {price}", names::resource(resource))
            });
            format!("The {} now sells {}.", role(who), list(prices))
        }
        Fact::StorageTileAdded { role: who, resource } => {
            format!("The {} adds Storage for {}.", role(who), names::resource(resource))
        }
        Fact::Fed { class, needed, own } if own == needed => {
            format!("The {} eats {needed} of its own Food.", role(class))
        }
        Fact::Fed { class, needed, own } => {
            format!("The {} needs {needed} Food, and must buy {}.", role(class), needed - own)
        }
        Fact::Taxed { role: who, .. } => {
            let total: Money = each!(run, Fact::Taxed { tax, .. } => tax.amount).sum();
            format!(
                "The {} pays {total} in taxes: {}.",
                role(who),
                each!(run, Fact::Taxed { tax: it, .. } => trade::tax(who, it)).join("; ")
            )
        }
        Fact::DealsRevealed(ref deals) if deals.is_empty() => return None,
        Fact::DealsRevealed(ref deals) => {
            format!("Business Deals: {}.", deals.iter().copied().map(names::deal).join("; "))
        }
        Fact::ExportsRevealed(ref cards) => cards
            .iter()
            .map(|&card| format!("Export card turned up: {}.", names::export(card).join("; ")))
            .join(" "),
        Fact::ExportInForce(card) => format!("Export card: {}.", names::export(card).join("; ")),

        // The State, and what Scoring counts.
        Fact::ImfIntervened { loans, treasury } => {
            format!(
                "The State has {} and only {treasury}, too little to repay at {LATE_REPAYMENT} a Loan.",
                counted(loans, "Loan")
            )
        }
        Fact::WagesCut => "Every Wage is cut to L1.".into(),
        Fact::EventRevealed(event) => format!("New Event: **{}**. {}", event.name, event.task),
        Fact::EventAnswered(event) => format!("The State answers **{}**.", event.name),
        Fact::EventDiscarded(event) => format!("{} is discarded, with no penalty.", event.name),
        Fact::EventNeglected(event) => format!("{} went unanswered.", event.name),
        Fact::EventsPeekedAt => "The State looks at the Events that come next.".into(),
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
            let mut line =
                format!("Revenue joins Capital, making {capital}: Wealth level {level}.");
            if climbed > 0 {
                let steps = counted(climbed, "step");
                line += &format!(" The marker climbs {steps}, at {WEALTH_CLIMBED} a step.");
            }
            line
        }

        // Crisis & Control.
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
        Fact::HistoricalEventRevealed(card) => {
            format!("Historical Event, **{}**: *{}*", card.name, historical_text(card).join(" "))
        }
        Fact::HistoricalEventHappened { card, by: Some(who) } => {
            format!("The {} triggers **{}**.", role(who), card.name)
        }
        Fact::HistoricalEventHappened { card, .. } => format!("**{}** takes effect.", card.name),
        Fact::HistoricalEventMissed(card) => {
            format!("{} does not happen: its requirement is not met.", card.name)
        }
        Fact::Unlocked(policy) => format!("The Lock comes off {}.", names::policy(policy)),
        Fact::DealDiscarded(deal) => {
            format!("A Business Deal is discarded: {}.", names::deal(deal))
        }
        Fact::AtRisk(id) => format!("The {} will close, unless the State rescues it.", company(id)),
        Fact::Rescued(id) => format!("The State rescues the {}.", company(id)),
        Fact::AgendaRevealed(agenda) => {
            format!(
                "The {} reveals its Hidden Agenda, **{}**: *{}*",
                role(agenda.role),
                agenda.name,
                agenda.task
            )
        }
    })
}
