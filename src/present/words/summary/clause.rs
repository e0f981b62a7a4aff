//! The few words for each kind of fact. The match is exhaustive, so no new fact is overlooked.

use std::fmt::Display;

use itertools::Itertools;

use super::Voice;
use crate::engine::automa::{AiAction, Report};
use crate::engine::{
    Action, Cause, CompanyId, CubePlace, Fact, HistoricalEvent, Money, Move, Phase, Purse,
    Resource, Role, Seller, Stock, Store,
};
use crate::present::words::historical_effect;
use crate::present::words::names::{self, company, units};
use crate::present::words::sentences::{self, each};
use crate::present::words::{counted, list, reasons};

/// Its plain form and its past.
type Verb = (&'static str, &'static str);

/// "Working · bought · 3 Health · from the State for 15V".
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Clause {
    /// Without one, the clause is a sentence of its own.
    pub subject: Option<Role>,
    pub verb: Verb,
    pub object: String,
    /// What the brief form leaves out.
    pub detail: String,
    is_minor: bool,
}

impl Clause {
    pub fn brief(&self) -> Option<Self> {
        (!self.is_minor).then(|| Self { detail: String::new(), ..self.clone() })
    }

    fn detail(self, detail: impl Display) -> Self {
        Self { detail: format!(" {detail}"), ..self }
    }

    fn price(self, sum: Money) -> Self {
        if sum > Money::ZERO { self.detail(format!("for {sum}")) } else { self }
    }

    fn minor(self) -> Self {
        Self { is_minor: true, ..self }
    }
}

fn did(subject: Role, verb: Verb, object: impl Display) -> Clause {
    Clause { subject: Some(subject), verb, ..news("", object) }
}

fn news(opening: &'static str, object: impl Display) -> Clause {
    let (verb, object) = ((opening, opening), object.to_string());
    Clause { subject: None, verb, object, detail: String::new(), is_minor: false }
}

fn bold(text: impl Display) -> String {
    format!("**{text}**")
}

fn the(id: CompanyId) -> String {
    format!("the {}", company(id))
}

/// Facts that are told together, such as two purchases of Luxury, each give the same clause, which
/// sums up their like among `all`.
pub fn clause(fact: &Fact, all: &[&Fact], voice: &Voice) -> Option<Clause> {
    use Role::{Capitalist, State, Working};
    Some(match *fact {
        Fact::Paid { .. } | Fact::Moved { .. } | Fact::Cubes { .. } => {
            return transfer(fact, voice);
        }
        Fact::Legitimacy { .. } => news("Legitimacy:", legitimacy(all, voice)?).minor(),
        Fact::Borrowed { role, .. } => {
            let loans = each!(all, Fact::Borrowed { role: by, loans, .. } => (by, loans));
            did(role, ("take", "took"), counted(total(loans, role), "Loan"))
        }
        Fact::LoansCleared { role, loans, .. } => {
            did(role, ("clear", "cleared"), counted(loans, "Loan"))
        }
        Fact::Lost { role, resource, units: count, .. } => {
            did(role, ("lose", "lost"), units(count, resource)).minor()
        }

        Fact::PhaseBegan { phase: Phase::Setup, .. } => news("The game began", ""),
        Fact::PhaseBegan { phase: Phase::Preparation, round } => {
            news("", bold(format!("Round {round} began")))
        }
        Fact::Acted { role, action } => did(role, verb_for(action)?, ""),
        Fact::CardPlayed(card) => did(card.role, ("play", "played"), bold(&card.name)),
        Fact::Automa(Report::Turn(ref it)) if it.action == Some(AiAction::Special) => {
            did(it.card.class, ("play", "played"), bold(&it.card.special.name))
        }
        Fact::Fixed(ref fix) => news("By agreement:", reasons::fix(fix)),

        Fact::BillProposed(bill) => {
            did(bill.proposer, ("propose", "proposed"), bold(names::stance(bill.stance)))
        }
        Fact::BillDiscarded(bill) => news("Bills thrown out:", bill.stance),
        Fact::ElectionOpened { bill, immediate: true } => {
            did(bill.proposer, ("call", "called"), "a vote")
        }
        Fact::CubesDrawn(cubes) if voice.board.politics.election.is_none() => {
            let on_the_table = voice.board.politics.drawn == cubes;
            on_the_table.then(|| news("Cubes drawn:", names::cubes(cubes)))?
        }
        Fact::PolicyMoved { to, .. } => news("Now in force:", bold(to)),
        Fact::PolicyProtected { role, policy } => {
            did(role, ("protect", "protected"), names::policy(policy))
        }

        Fact::WorkerArrived { class, .. } => {
            let arrivals = each!(all, Fact::WorkerArrived { class, .. } => (class, 1));
            did(class, ("gain", "gained"), counted(total(arrivals, class), "Worker")).minor()
        }
        Fact::WorkerLeft { class, .. } => {
            let leavers = each!(all, Fact::WorkerLeft { class, .. } => (class, 1));
            did(class, ("lose", "lost"), counted(total(leavers, class), "Worker")).minor()
        }
        Fact::Assigned { class, ref moves } => assignment(class, moves, all)?,
        Fact::Staffed { company: id, crew } => {
            did(crew.class, ("staff", "staffed"), the(id)).minor()
        }
        Fact::LaidOff { class, .. } => {
            let jobs = each!(all, Fact::LaidOff { class, workers, .. } => (class, workers));
            did(class, ("lose", "lost"), counted(total(jobs, class), "job")).minor()
        }
        Fact::Trained { class, skill, .. } => {
            did(class, ("train", "trained"), format!("a Worker in {}", names::skill(skill))).minor()
        }
        Fact::Swapped { class, .. } => did(class, ("swap", "swapped"), "Workers").minor(),
        Fact::UnionDissolved(industry) | Fact::UnionDeserted(industry) => {
            did(Working, ("lose", "lost"), format!("the {} Trade Union", names::industry(industry)))
        }
        Fact::Prosperity { from, to, .. } if from == to => return None,
        Fact::Prosperity { class, from, to, .. } => did(
            class,
            if to > from { ("reach", "reached") } else { ("fall to", "fell to") },
            format!("Prosperity {to}"),
        )
        .minor(),
        Fact::StrikeCalled(id) => did(Working, ("call a Strike at", "called a Strike at"), the(id)),
        Fact::StrikeResolved { company: id, held: true } => news("Strikes stopped", the(id)),
        Fact::StrikeResolved { company: id, held: false } => {
            news("Top Wages ended the Strike at", the(id)).minor()
        }
        Fact::DemonstrationCalled => did(Working, ("start", "started"), "a **Demonstration**"),
        Fact::DemonstrationHeld { .. } => did(Working, ("hold", "held"), "the Demonstration"),
        Fact::DemonstrationEnded => news("The Demonstration ended", ""),

        Fact::Built { owner: State, company: id, .. } => did(State, ("open", "opened"), the(id)),
        Fact::Built { owner, company: id, paid } => {
            did(owner, ("build", "built"), format!("the {}", bold(company(id)))).price(paid)
        }
        Fact::Closed { owner: State, company: id, .. } => did(State, ("close", "closed"), the(id)),
        Fact::Closed { owner, company: id, refund: Money::ZERO } => {
            did(owner, ("lose", "lost"), the(id))
        }
        Fact::Closed { owner, company: id, refund } => {
            did(owner, ("sell", "sold"), the(id)).price(refund)
        }
        Fact::ChangedHands { company: id, from, to } => {
            did(to, ("take over", "took over"), the(id))
                .detail(format!("from {}", voice.object(from)))
        }
        Fact::WageSet { owner, level, .. } => {
            let set =
                each!(all, Fact::WageSet { owner, level, company, .. } => (owner, level, company));
            let alike = set.filter(|it| (it.0, it.1) == (owner, level)).collect_vec();
            let places = match alike[..] {
                [(.., id)] => the(id),
                _ => counted(alike.len() as u32, "Company"),
            };
            did(owner, ("set", "set"), format!("Wage {level} at {places}")).minor()
        }
        Fact::Produced { owner, company: id, units: count, .. } => {
            did(owner, ("make", "made"), units(count, id.resource())).minor()
        }
        Fact::BonusGiven { company: id, class, amount } => {
            did(class, ("get", "got"), format!("a {amount} bonus at {}", the(id))).minor()
        }
        Fact::MachineryAdded(id) => news("Machinery went to", the(id)).minor(),
        Fact::MarketDiscarded { role, company } => {
            did(role, ("discard", "discarded"), the(company)).minor()
        }

        Fact::Bought { buyer, resource, .. } => purchase(buyer, resource, all, voice),
        Fact::Exported { role, ref sales } => {
            let mut sold = Stock::default();
            sales.iter().for_each(|sale| sold[sale.resource] += sale.units);
            did(role, ("export", "exported"), names::stock(sold))
                .price(sales.iter().map(|it| it.gain).sum())
        }
        Fact::DealMade { deal, tariff } => {
            let goods = names::stock(Stock::from_fn(|resource| deal.units(resource)));
            did(Capitalist, ("import", "imported"), goods)
                .price(deal.cost + tariff.unwrap_or_default())
        }
        Fact::PriceSet { role, resource, price } => {
            did(role, ("price", "priced"), format!("{} at {price}", names::resource(resource)))
                .minor()
        }
        Fact::StorageTileAdded { role, resource } => {
            did(role, ("add", "added"), format!("Storage for {}", names::resource(resource)))
                .minor()
        }

        Fact::ImfIntervened { .. } => news("**The IMF intervened**", ""),
        Fact::WagesCut => news("Every Wage fell to L1", ""),
        Fact::EventRevealed(event) => news("New Events:", &event.name).minor(),
        Fact::EventAnswered(event) => did(State, ("answer", "answered"), bold(&event.name)),
        Fact::EventDiscarded(event) => did(State, ("discard", "discarded"), &event.name),
        Fact::EventNeglected(event) => {
            did(State, ("not answer", "did not answer"), &event.name).minor()
        }
        Fact::CrisisFollowed(card) => news("It followed", &card.name).minor(),
        Fact::Locked(policy) => news("Locked:", names::policy(policy)).minor(),
        Fact::BondOffered { class, amount: Money::ZERO } => {
            did(class, ("decline to lend", "declined to lend"), "").minor()
        }
        Fact::BondOffered { class, amount } => {
            did(class, ("offer to lend", "offered to lend"), amount).minor()
        }
        Fact::BondIssued(bond) => did(
            State,
            ("issue", "issued"),
            format!("a Bond of {} to {}", bond.owed, voice.object(bond.lender)),
        ),
        Fact::EventKept { class, event } => did(class, ("keep", "kept"), &event.name),
        Fact::BenefitUsed { class, event } => did(class, ("use", "used"), &event.name),
        Fact::WageBonus { class, amount } => {
            did(class, ("get", "got"), format!("{amount} on top of Wages")).minor()
        }
        Fact::HistoricalEventRevealed(card) => historical(card, voice),
        Fact::HistoricalEventHappened { card, by: Some(role) } => {
            did(role, ("trigger", "triggered"), bold(&card.name))
        }
        Fact::HistoricalEventHappened { card, .. } => historical(card, voice),
        Fact::HistoricalEventMissed(card) => news("Its requirement was not met:", &card.name),
        Fact::Unlocked(policy) => news("Unlocked:", names::policy(policy)).minor(),
        Fact::DealDiscarded(deal) => news("Deals discarded:", names::deal(deal)).minor(),
        Fact::AtRisk(id) => news("At risk:", the(id)).minor(),
        Fact::Rescued(id) => did(State, ("rescue", "rescued"), the(id)),
        Fact::AgendaRevealed(agenda) => {
            did(agenda.role, ("meet", "met"), format!("the Hidden Agenda {}", bold(&agenda.name)))
        }

        // Points close a sentence, and votes, Production and Scoring have entries of their own.
        Fact::Scored { .. }
        | Fact::ElectionOpened { .. }
        | Fact::Declared { .. }
        | Fact::CubesDrawn(_)
        | Fact::ElectionHeld { .. }
        | Fact::Fed { .. }
        | Fact::Taxed { .. }
        | Fact::LegitimacyCounted(_)
        | Fact::WealthCounted { .. }
        | Fact::GameEnded(_) => return None,
        // These are left to the board and to the full story.
        Fact::PhaseBegan { .. }
        | Fact::TurnBegan { .. }
        | Fact::TurnEnded(_)
        | Fact::CardDiscarded(_)
        | Fact::HandFilled { .. }
        | Fact::Automa(_)
        | Fact::MarketDealt { .. }
        | Fact::DealsRevealed(_)
        | Fact::ExportsRevealed(_)
        | Fact::ExportInForce(_)
        | Fact::EventsPeekedAt
        | Fact::PoliticalAgendaRevealed(_)
        | Fact::LegitimacyToken(_)
        | Fact::CrisisRevealed(_)
        | Fact::CrisisPassedOver(_)
        | Fact::LocksLifted => return None,
    })
}

/// A card that happens as it is revealed gives this clause twice, and so is told once.
fn historical(card: HistoricalEvent, voice: &Voice) -> Clause {
    let effect = historical_effect(voice.board, card).join(" ");
    let offer = if card.action().is_some() { "if triggered: " } else { "" };
    news("Historical Event:", bold(&card.name))
        .detail(format!("(*{offer}{}*)", effect.trim_end_matches('.')))
}

fn total(counts: impl Iterator<Item = (Role, u32)>, who: Role) -> u32 {
    counts.filter(|&(role, _)| role == who).map(|(_, count)| count).sum()
}

/// The actions that no fact of their own describes.
fn verb_for(action: Action) -> Option<Verb> {
    Some(match action {
        Action::PoliticalPressure => ("apply pressure", "applied pressure"),
        Action::Lobby => ("lobby", "lobbied"),
        Action::MeetMps => ("meet a party's MPs", "met a party's MPs"),
        Action::ExtraTax => ("levy an Extra Tax", "levied an Extra Tax"),
        Action::Campaign => ("campaign", "campaigned"),
        Action::ExtraShift => ("work an Extra Shift", "worked an Extra Shift"),
        Action::ReceiveBenefits => ("claim State Benefits", "claimed State Benefits"),
        Action::UseHealthcare => ("use Healthcare", "used Healthcare"),
        Action::UseEducation => ("use Education", "used Education"),
        Action::UseLuxury => ("use Luxury", "used Luxury"),
        _ => return None,
    })
}

/// Money, goods or cubes that changed hands, where no richer fact tells of it.
fn transfer(fact: &Fact, voice: &Voice) -> Option<Clause> {
    let (from, to, waits_for, what, cause) = match *fact {
        _ if !sentences::is_told(fact) => return None,
        Fact::Paid { from, to, amount, cause } => {
            let waits_for = if let Purse::Benefits(class) = to { Some(class) } else { None };
            (from.holder(), to.holder(), waits_for, amount.to_string(), cause)
        }
        Fact::Moved { resource, units: count, from, to, cause } => {
            let waits_for = if let Store::Benefits(class) = to { Some(class) } else { None };
            (from.holder(), to.holder(), waits_for, units(count, resource), cause)
        }
        Fact::Cubes { class, count, to, cause, .. } => {
            let (from, to, waits_for) = match to {
                CubePlace::Bag => (None, Some(class), None),
                CubePlace::Benefits => (None, None, Some(class)),
                CubePlace::Supply | CubePlace::Drawn => (Some(class), None, None),
            };
            (from, to, waits_for, counted(count, "cube"), cause)
        }
        _ => return None,
    };
    if matches!(cause, Cause::Refill | Cause::Prosperity | Cause::Deal | Cause::Replaced) {
        return None;
    }
    Some(match (from, to, waits_for) {
        (.., Some(class)) => {
            did(Role::State, ("provide", "provided"), format!("{what} for {}", voice.object(class)))
        }
        (Some(giver), Some(taker), _) if giver != taker => {
            did(taker, ("get", "got"), format!("{what} from {}", voice.object(giver))).minor()
        }
        (None, Some(taker), _) => did(taker, ("gain", "gained"), what).minor(),
        (Some(loser), None, _) if matches!(fact, Fact::Cubes { .. }) => {
            did(loser, ("lose", "lost"), what).minor()
        }
        (Some(payer), None, _) => did(payer, ("spend", "spent"), what).minor(),
        _ => return None,
    })
}

/// "Working +1, Middle -2"; `None` if all came to nothing.
fn legitimacy(all: &[&Fact], voice: &Voice) -> Option<String> {
    let change = |who| {
        let steps = each!(all, Fact::Legitimacy { class, from, to, .. } => (class, from, to));
        let own = steps.filter(|&(class, ..)| class == who);
        let net: i64 = own.map(|(_, from, to)| i64::from(to) - i64::from(from)).sum();
        (net != 0).then(|| format!("{} {net:+}", voice.label(who)))
    };
    Some(Role::CLASSES.into_iter().filter_map(change).join(", ")).filter(|it| !it.is_empty())
}

/// `None` for the founders of a Company just built, who go without saying.
fn assignment(class: Role, moves: &[Move], all: &[&Fact]) -> Option<Clause> {
    let built = each!(all, Fact::Built { company, .. } => Some(company)).collect_vec();
    let places = list(moves.iter().map(|it| format!("the {}", names::post(it.to))).unique());
    let workers = counted(moves.len() as u32, "Worker");
    (!moves.iter().all(|it| built.contains(&it.company())))
        .then(|| did(class, ("assign", "assigned"), workers).detail(format!("to {places}")))
}

fn purchase(who: Role, what: Resource, all: &[&Fact], voice: &Voice) -> Clause {
    let lots = each!(all, Fact::Bought { buyer, resource, seller, units, cost } => {
        ((buyer, resource), seller, units, cost)
    });
    let lots = lots.filter(|lot| lot.0 == (who, what)).collect_vec();
    let source = |seller: Seller| {
        if seller.role() == Some(who) { "Storage" } else { voice.seller(seller) }
    };
    let sources = list(lots.iter().map(|lot| source(lot.1)).unique());
    let bought = did(who, ("buy", "bought"), units(lots.iter().map(|lot| lot.2).sum(), what));
    let bought = bought.price(lots.iter().map(|lot| lot.3).sum());
    Clause { detail: format!(" from {sources}{}", bought.detail), ..bought }
}
