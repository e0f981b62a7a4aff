//! Answers as a player reads them on a button or in a menu.

use itertools::Itertools;

use super::board::workplace;
use super::names::{self, company, resource, role, units};
use super::{capitalized, cards, consequences, counted};
use crate::engine::{
    Action, ActionKind, Answer, Board, CompanyId, Decision, Post, Question, Resource, Role,
    SaleKind, Seller, Skill, View, WageLevel,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    /// Answers with the same group belong in one menu. Empty where there is no need.
    pub group: String,
    pub label: String,
    /// Its price and result, after any warning.
    pub detail: String,
}

impl Choice {
    fn new(label: impl Into<String>) -> Choice {
        Choice { label: label.into(), ..Choice::default() }
    }

    fn group(self, group: impl Into<String>) -> Choice {
        Choice { group: group.into(), ..self }
    }

    fn detail(self, detail: impl Into<String>) -> Choice {
        Choice { detail: detail.into(), ..self }
    }
}

pub fn choice(view: &View, decision: &Decision, answer: Answer) -> Choice {
    let choice = describe(view.board(), decision, answer);
    let consequences = consequences::of(view, decision, answer);
    let warning = consequences.is_final.then(|| "⚠ no going back".to_owned());
    let changes = Some(consequences.changes.join(", "));
    let parts = [warning, changes, Some(choice.detail.clone())].into_iter().flatten();
    choice.detail(parts.filter(|part| !part.is_empty()).join(" · "))
}

fn describe(board: &Board, decision: &Decision, answer: Answer) -> Choice {
    let (you, question) = (decision.role, &decision.question);
    match answer {
        Answer::Accept if *question == Question::UseBenefit => Choice::new("Use them all"),
        Answer::Accept => Choice::new("Keep the card"),
        Answer::Skip => Choice::new(skip(question)),
        Answer::Done => Choice::new("Done"),
        Answer::EndTurn => Choice::new("End turn"),
        Answer::Action(action) => action_choice(action),
        Answer::Card(card) => Choice::new(&card.name).detail(&card.effect),
        Answer::Alternative(number) => match question {
            Question::Alternative { labels } => {
                Choice::new(labels.get(usize::from(number)).cloned().unwrap_or_default())
            }
            _ => Choice::default(),
        },
        Answer::Amount(amount) => Choice::new(self::amount(question, amount)),
        Answer::Role(who) => Choice::new(role(who)),
        Answer::Resource(what) if *question == Question::ResourceToBuy => {
            Choice::new(resource(what)).detail(offers(board, you, what))
        }
        Answer::Resource(what) => Choice::new(resource(what)),
        Answer::Industry(industry) if matches!(question, Question::Assign { .. }) => {
            Choice::new(names::post(Post::Union(industry))).detail("2 VP and 1 Influence a round")
        }
        Answer::Industry(industry) => Choice::new(names::industry(industry)),
        Answer::Policy(policy) => Choice::new(names::stance(policy.at(board.policies[policy]))),
        Answer::Stance(stance) => {
            let now = stance.policy.at(board.policies[stance.policy]);
            Choice::new(format!("{} {now} → {stance}", names::policy(stance.policy)))
                .detail(names::meaning(&board.policies, stance))
        }
        Answer::Vote { end_turn: true } => Choice::new("Vote now, and end my turn"),
        Answer::Vote { end_turn: false } => Choice::new("Vote now, then carry on"),
        Answer::Side(side) => Choice::new(names::side(side)),
        Answer::Cubes { class, count } => {
            Choice::new(counted(count, &format!("{} cube", names::short_role(class))))
        }

        Answer::Company(id) => Choice::new(company(id)).detail(match board.company(id) {
            Some(built) => workplace(built),
            None => cards::company_facts(id.kind).join(", "),
        }),
        Answer::Staff { company: id, crew } => {
            let who =
                if crew.class == you { names::skills(crew.skills()) } else { names::crew(crew) };
            Choice::new(format!("{} ({who})", company(id))).detail(job(board, id))
        }
        Answer::OneByOne => {
            Choice::new("Move Workers one by one").detail("also those who have a job")
        }
        Answer::Worker(worker) => {
            Choice::new(capitalized(&names::worker(worker))).group(match worker.post {
                Post::Slot(..) => "Workers with a job",
                _ => "Workers without a job",
            })
        }
        Answer::Post(post) => destination(board, you, post),
        Answer::Skill(skill) => Choice::new(capitalized(names::skill(skill)))
            .detail(demand(board, question, you, skill)),
        Answer::Swap { worker, with } => Choice::new(format!(
            "{} ↔ unemployed {}",
            capitalized(&names::worker(worker)),
            names::skill(with)
        )),
        Answer::Wage { company: id, level } => wage(board, question, id, level),
        Answer::CutWages(level) => Choice::new(format!("Cut all that can be cut to {level}")),

        Answer::Buy { seller, units: count } => lot(board, decision, seller, count),
        Answer::Sell(sale) => Choice::new(
            format!("{} for {}", units(sale.units, sale.resource), sale.gain)
                + match sale.kind {
                    SaleKind::Printed => "",
                    SaleKind::Repeated => ", a second time",
                    SaleKind::Extra => ", by the card",
                },
        ),
        Answer::Price { resource: what, price } => {
            Choice::new(format!("{} {} → {price}", resource(what), board[you].prices[what]))
        }
        Answer::Deal { deal, duty_free: true } => {
            Choice::new(format!("{}, duty-free", names::deal(deal)))
                .detail("all into the Free Trade Zone")
        }
        Answer::Deal { deal, duty_free: false } => {
            Choice::new(format!("{} + {} tariff", names::deal(deal), board.deal_tariff(deal)))
                .detail("into Storage, or split with the Zone")
        }
        Answer::Export(card) => {
            let [food, luxury, health, education] =
                <[String; 4]>::try_from(names::export(card)).unwrap_or_default();
            let current = if card == board.export { "In force: " } else { "" };
            Choice::new(format!("{current}{food}; {luxury}"))
                .detail(format!("{health}; {education}"))
        }
        Answer::Event(event) if *question == Question::UseBenefit => Choice::new(&event.name)
            .detail(event.benefit.as_ref().map_or("", |benefit| &benefit.text)),
        Answer::Event(event) => {
            Choice::new(&event.name).detail(format!("{} Reward: {}", event.task, event.reward))
        }
        Answer::SwapEvent { incoming, outgoing } => {
            Choice::new(format!("{} for {}", incoming.name, outgoing.name))
                .detail(format!("{} Reward: {}", incoming.task, incoming.reward))
        }
        Answer::Agenda(agenda) => {
            Choice::new(&agenda.name).detail(cards::agenda_text(agenda).join(" "))
        }
        Answer::Lend(bond) => Choice::new(format!("Lend {}", bond.lent))
            .detail(format!("{} comes back next round", bond.owed)),
    }
}

fn skip(question: &Question) -> &'static str {
    match question {
        Question::ImmediateVote { .. } => "Leave it for the Elections",
        Question::Prices { .. } => "Keep my prices",
        Question::Wages { .. } => "Keep my Wages",
        Question::Market => "Keep my Market",
        Question::Hire | Question::CompanyToStaff => "Hire nobody",
        Question::Assign { .. } => "Assign nobody",
        Question::ResourceToBuy | Question::Seller(_) => "Buy nothing",
        Question::Export { .. } => "Sell nothing",
        Question::Build { .. } => "Build nothing",
        Question::Bill { .. } => "Propose nothing",
        Question::CubesToRemove { .. } => "Remove none",
        Question::PlaceEvent => "Keep the Events as they are",
        Question::KeepEvent(_) => "Take 1 VP",
        Question::UseBenefit => "Not this time",
        Question::Lend { .. } => "Lend nothing",
        _ => "Skip this",
    }
}

fn action_choice(action: Action) -> Choice {
    let blurb = match action {
        Action::PlayCard => "use a card's own text",
        Action::ProposeBill => "move a Policy one section, if the vote passes",
        Action::AssignWorkers => "move up to 3 Workers into jobs",
        Action::Buy => "one resource, from one or two sellers",
        Action::Export => "sell stock at the Export card's prices",
        Action::BuildCompany => "from your Market",
        Action::SellCompany => "for its printed cost",
        Action::Strike => "halt up to 2 Companies unless they raise Wages to L3",
        Action::Demonstration => "the others lose VP in Production, unless new jobs end it",
        Action::ExtraShift => "one Company produces now",
        Action::BusinessDeal => "import Food or Luxury in bulk",
        Action::EventAction => "answer an Event for its reward",
        Action::MeetMps => "2 Personal Influence for +1 Legitimacy",
        Action::ExtraTax => "your two lowest tracks fall",
        Action::Campaign => "up to 3 Media Influence becomes Personal",
        Action::UseHealthcare => "+1 Prosperity and a new Worker",
        Action::UseEducation => "+1 Prosperity, and train a Worker",
        Action::UseLuxury => "+1 Prosperity",
        Action::SwapWorkers => "free skilled Workers from unskilled slots",
        Action::AdjustWages => "a raise commits the Workers",
        Action::GiveBonus => "5V commits a crew, so it cannot leave or strike",
        Action::BuyStorage => "20V for more room for one resource",
        Action::ReceiveBenefits => "the State scores 1 VP",
        Action::PoliticalPressure
        | Action::Lobby
        | Action::AdjustPrices
        | Action::PayOffLoan
        | Action::RepayBond => "",
    };
    let group = match action.kind() {
        ActionKind::Card | ActionKind::Basic => "Main Action",
        ActionKind::Free => "Free Action",
        ActionKind::Extra => "At no cost in actions",
    };
    Choice::new(names::action(action)).group(group).detail(blurb)
}

fn amount(question: &Question, amount: u32) -> String {
    match *question {
        Question::Bid(_) if amount == 0 => "Bid nothing".into(),
        Question::Bid(_) => format!("Bid {amount}"),
        Question::DemonstrationLoss { .. } => format!("{amount} VP"),
        Question::ExportFromZone { units, .. } => {
            format!("{amount} from the Zone, {} from Storage", units - amount)
        }
        Question::DealToStorage { units, .. } => {
            format!("{amount} to Storage, {} to the Zone", units - amount)
        }
        Question::OwnFood { needed } => {
            format!("{amount} from Storage, {} from goods", needed - amount)
        }
        Question::Mix { resources: [first, second], total, .. } => {
            format!("{} and {}", units(amount, first), units(total - amount, second))
        }
        Question::MediaShare { total } => format!("{amount} Media, {} Personal", total - amount),
        Question::Campaign => units(amount, Resource::Influence),
        Question::Trade { resource, .. } => units(amount, resource),
        _ => amount.to_string(),
    }
}

/// Who has a resource on sale, and at what price.
fn offers(board: &Board, buyer: Role, what: Resource) -> String {
    let offer = |seller: Seller| match (
        board.price(seller, what)?,
        board.on_sale(seller, what),
        seller.role(),
    ) {
        (_, 0, _) => None,
        (price, _, None) => Some(format!("abroad at {price}")),
        (_, stock, Some(role)) if role == buyer => Some(format!("{stock} of your own")),
        (price, stock, Some(role)) => {
            Some(format!("{} has {stock} at {price}", names::short_role(role)))
        }
    };
    Seller::ALL.into_iter().filter_map(offer).join(", ")
}

fn lot(board: &Board, decision: &Decision, seller: Seller, count: u32) -> Choice {
    let what = match decision.question {
        Question::Seller(resource)
        | Question::Provide { resource, .. }
        | Question::Procure { resource, .. } => resource,
        _ => Resource::Food,
    };
    if seller.role() == Some(decision.role) {
        return Choice::new(format!("{} from your own stock", units(count, what)))
            .group("From your own stock");
    }
    // The State pays no tariff.
    let price = if decision.role == Role::State {
        board.list_price(seller, what)
    } else {
        board.price(seller, what)
    };
    let from = names::seller(seller);
    Choice::new(format!("{} from the {from}", units(count, what)))
        .group(format!("From the {from}, listed at {}", price.unwrap_or_default()))
}

/// What a Company offers those who would work there.
fn job(board: &Board, id: CompanyId) -> String {
    let makes = format!("makes {}", resource(id.resource()));
    match board.company(id).and_then(|it| Some((it, it.wage_at(it.wage)?))) {
        Some((it, wage)) => {
            format!("the {} pays {wage} a round ({}); {makes}", role(it.owner), it.wage)
        }
        None => makes,
    }
}

fn destination(board: &Board, class: Role, post: Post) -> Choice {
    let Post::Slot(id, slot) = post else {
        return Choice::new(names::post(post)).group("Trade Unions");
    };
    let needs = id.slots_for(class).get(usize::from(slot)).map_or("", |&needs| names::skill(needs));
    let occupant =
        board.company(id).and_then(|it| it.workers_of(class).find(|worker| worker.post == post));
    let choice = |label, group| Choice::new(label).group(group).detail(job(board, id));
    match occupant {
        None => choice(format!("{}, {needs} slot", company(id)), "Empty Companies"),
        Some(it) => choice(
            format!("{}, in place of its {} Worker", company(id), names::skill(it.skill)),
            "Companies you staff",
        ),
    }
}

/// Where a Worker with this skill could go now.
fn demand(board: &Board, question: &Question, you: Role, skill: Skill) -> String {
    let class = if let Question::NewWorker(class) = *question { class } else { you };
    let vacant = board
        .companies
        .iter()
        .filter(|it| it.vacancies(class).contains(&skill))
        .map(|it| company(it.id));
    let market = board[class]
        .market
        .iter()
        .filter(|it| it.slots.contains(&skill))
        .map(|&it| format!("{} (Market)", company(it)));
    let places = vacant.chain(market).join(", ");
    if places.is_empty() { places } else { format!("needed at {places}") }
}

fn wage(board: &Board, question: &Question, id: CompanyId, level: WageLevel) -> Choice {
    let pay =
        |level| format!("{level} ({})", id.wages.map(|wages| wages[level]).unwrap_or_default());
    match board.company(id).filter(|_| !matches!(question, Question::OpeningWage(_))) {
        Some(it) => Choice::new(format!("{}: {} → {}", company(id), it.wage, pay(level)))
            .detail(workplace(it)),
        None => Choice::new(pay(level)),
    }
}
