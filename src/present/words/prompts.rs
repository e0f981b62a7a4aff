//! Questions as they are put to whoever must answer.

use itertools::Itertools;

use super::history;
use super::names::{self, company, resource, role, units};
use super::{cards, counted, holdings, meaning, sentences};
use crate::engine::{
    Action, Answer, BILL_PASSED, BONUS, Bill, Board, Cause, CompanyId, Decision, Event,
    MEETING_COST, Money, Move, Question, Resource, Role, Sale, Side, Stance, Trade, View,
};

/// The question in bold, under its background and the card that asks it.
pub fn prompt(view: &View, decision: &Decision) -> String {
    let (board, you) = (view.board(), decision.role);
    let text = question(board, decision);
    let question = match text.rsplit_once('\n') {
        Some((background, question)) => format!("{background}\n**{question}**"),
        None => format!("**{text}**"),
    };
    match source(board, you).filter(|_| board.politics.election.is_none()) {
        Some(source) => format!("*{source}*\n{question}"),
        None => question,
    }
}

/// The card that is being carried out, with what it says to this role.
fn source(board: &Board, you: Role) -> Option<String> {
    if board.resolving.cause == Cause::HistoricalEvent {
        return board.history.latest().map(|card| history::own_lines(card, you));
    }
    let card = board.resolving.card.filter(|card| card.role == you)?;
    Some(format!("{}: {}", card.name, card.effect))
}

/// The question where a discard pays for an action whose Immediate Vote follows.
pub const DISCARD_FOR_VOTE: &str = "**Discard a card, and the vote begins.**";

/// How to leave the `open` question as it is, where `next` is what follows it.
pub fn leaving(open: &Question, next: &Decision) -> String {
    let how = match (open, &next.question) {
        (Question::ImmediateVote { .. }, Question::Discard) => "To wait, discard a card (green).",
        (Question::ImmediateVote { .. }, _) => "To wait, end your turn.",
        (_, Question::Discard) => "Or discard (green) to end your turn.",
        _ => "Or end your turn.",
    };
    format!("**{how}**")
}

/// What lies behind the answers that whole moves begin with.
pub fn step_by_step(question: &Question) -> &'static str {
    match question {
        Question::Build { .. } => "Pick the Workers or Wage myself",
        _ => "Step by step",
    }
}

/// The last line is the question itself, and any before it are background.
fn question(board: &Board, decision: &Decision) -> String {
    use Question as Q;
    let you = decision.role;
    match decision.question {
        // A turn.
        Q::Turn => turn(board, decision),
        Q::PlayCard => "Which card do you play for its text?".into(),
        Q::Discard if board.politics.election.is_some() || board.resolving.cause == Cause::HistoricalEvent => "Discard a card to pay for the action.".into(),
        Q::Discard => "Discard a card to end your turn.".into(),

        // Politics.
        Q::Bill { proposer } if proposer == you => {
            format!("Which Bill? {BILL_PASSED} if it passes.")
        }
        Q::Bill { proposer } => format!("Name a Bill for the {} to propose.", role(proposer)),
        Q::ImmediateVote { bill, fee } => immediate_vote(board, bill, fee),
        Q::Side(bill) => side(board, bill),
        Q::Bid(bill) => bid(board, bill),

        // Workers.
        Q::Assign { ref plan, left } => assign(plan, left),
        Q::WorkerToMove { ref plan } => format!("{}Which Worker moves?", so_far(plan)),
        Q::Destination { worker, ref plan } => {
            let (so_far, worker) = (so_far(plan), names::worker(worker));
            format!("{so_far}Where does the {worker} go? A Company must end up full.")
        }
        Q::NewWorker(class) if class == you => {
            "You get a new skilled Worker. In which industry?".into()
        }
        Q::NewWorker(class) => {
            format!("The {} gets a new skilled Worker. In which industry?", role(class))
        }
        Q::WorkerToTrain => "Education trains one Worker. Which?".into(),
        Q::TrainAs(worker) => format!("What does the {} learn?", names::worker(worker)),
        Q::Swap => "Which skilled Worker trades places with an unemployed one?".into(),
        Q::Strike { left } => format!("Where do you strike? Up to {}.", counted(left, "Company")),
        Q::DemonstrationLoss { target, left } => format!(
            "Your Demonstration has {left} VP left to take.\nHow many from the {}?",
            role(target)
        ),

        // Companies.
        Q::Build { owner } if owner == you => "Which Company do you build?".into(),
        Q::Build { owner } => format!("Which Company do you buy for the {}?", role(owner)),
        Q::Founder { company, slot } => founder(company, slot),
        Q::OpeningWage(id) => format!("What Wage does the {} pay?", company(id)),
        Q::Hire => "Who is hired? They stay committed until Production.".into(),
        Q::SellCompany => "Which Company do you sell? Its Workers become unemployed.".into(),
        Q::ExtraShift => "Which Company produces now?".into(),
        Q::Bonus => format!("Which Company's Workers get {BONUS} and become committed?"),
        Q::Wages { commits: true } => {
            "After a raise, Workers cannot leave or strike this round. L3 ends a Strike.\nWhich Wages do you change?".into()
        }
        Q::Wages { commits: false } => {
            "Change any Wages? It commits nobody.".into()
        }
        Q::OpenPublic { left } => {
            format!("Fiscal Policy opens {}. Which?", counted(left, "Public Company"))
        }
        Q::ClosePublic { left } => {
            format!("Fiscal Policy closes {}. Which?", counted(left, "Public Company"))
        }
        Q::StaffingClass => "Either Class could staff a new Public Company. Which one does?".into(),

        // Trade.
        Q::ResourceToBuy => "What do you buy?".into(),
        Q::Seller(what) => seller(board, you, what),
        Q::Export { ref sales } => export(sales),
        Q::ExportFromZone { resource, units: count } => {
            format!("How many of the {} come out of the Free Trade Zone?", units(count, resource))
        }
        Q::Deal => "Goods in the Free Trade Zone pay no tariff, but can only be exported.\nWhich Deal do you make?".into(),
        Q::DealToStorage { resource, units: count } => format!(
            "How many of the {} go into Storage, where players can buy them?",
            units(count, resource)
        ),
        Q::Prices { after_policy } => prices(board, you, after_policy),
        Q::StorageTile => "Which resource gets the Storage tile?".into(),
        Q::Market => "Which do you replace in your Market?".into(),
        Q::OwnFood { needed } => {
            format!("Your Population eats {needed} of your own Food. How much is from Storage?")
        }
        Q::Food { needed } => {
            format!("You must buy {needed} Food to eat. From whom?")
        }

        // The State.
        Q::Event => "Which Event do you answer?".into(),
        Q::Provide { class, resource, needed } => format!(
            "You Provide {} to the {}. Where does it come from?",
            units(needed, resource),
            role(class)
        ),
        Q::Mix { class, total, .. } => {
            format!("You Provide {total} items to the {}. In which mix?", role(class))
        }
        Q::Share { class, item, left } => format!(
            "You have up to {left} {} to share out. How many for the {}?",
            names::item(item),
            role(class)
        ),
        Q::Procure { resource, left } => {
            format!("Buy up to {} for your own stock.", units(left, resource))
        }
        Q::MediaShare { total } => format!("This costs {total} Influence. Of which kind?"),
        Q::Meet => format!("Which Class gets {MEETING_COST} of your Personal Influence?"),
        Q::Campaign => "How much Media Influence becomes Personal Influence?".into(),
        Q::LoseLegitimacy { left } => {
            format!("You must lower {} by 1. Which?", counted(left, "Legitimacy track"))
        }

        // Cards.
        Q::Alternative { .. } => format!("{}Which do you choose?", event_task(board)),
        Q::PickRole { left: 1 } => format!("{}Whom do you pick?", event_task(board)),
        Q::PickRole { left } => format!("{}Which {left} do you pick?", event_task(board)),
        Q::Trade { resource, way, .. } => trade(resource, way),
        Q::CubesToRemove { left } => format!(
            "Drawn: {} cubes.\nWhich do you remove? Up to {left}; the rest go back.",
            names::cubes(board.politics.drawn)
        ),
        Q::KeepExport => "Which Export card is in force from now on?".into(),
        Q::WorkersToRemove { left } => format!("Which Worker leaves? ({left} at most.)"),
        Q::AccidentIndustry(owner) => format!("In which of the {}'s industries?", role(owner)),
        Q::Machinery => "Which Company gets Machinery?".into(),
        Q::Poach { into: None } => "Which of your empty Companies do you staff?".into(),
        Q::Poach { into: Some(id) } => format!("Whose crew moves to the {}?", company(id)),
        Q::Nationalize { taking: None } => "Which Company do you take over?".into(),
        Q::Nationalize { taking: Some(id) } | Q::HandOver { giving: Some(id) } => {
            format!("Which Public Company makes way for the {}?", company(id))
        }
        Q::Privatize => "Which Public Company must the Capitalist Class buy?".into(),
        Q::ShiftPolicy => "Which Policy moves?".into(),
        Q::ProtectPolicy => "Which Policy do you close to new Bills?".into(),
        Q::CancelBill => "Which Bill do you throw out?".into(),
        Q::PlaceEvent => "Only you can see these Events. Which goes on the board?".into(),

        // Crisis & Control.
        Q::KeepAgenda => "Keep one Hidden Agenda, in secret.".into(),
        Q::KeepEvent(event) => keep_event(event),
        Q::UseBenefit => "Do you use your Event Benefit?".into(),
        Q::CompanyToStaff => "You may staff one of your Companies before it produces.".into(),
        Q::TemporaryWage => "Move one Wage a level, for this Production only.".into(),
        Q::Lend { short } => lend(short),
        Q::RepayBond => "Whose Bond do you repay?".into(),

        // Historical Events.
        Q::MovePolicies { ref picked, .. } => move_policies(picked),
        Q::HandOver { giving: None } => "Which Company passes to the State?".into(),
        Q::BuyPublic => "Which Public Company do you buy?".into(),
        Q::GiveUpCompany => "Which Company do you give up? You get nothing for it.".into(),
        Q::Rescue => "Which Company do you rescue? The rest close.".into(),
    }
}

fn turn(board: &Board, decision: &Decision) -> String {
    let Some(turn) = board.turn else { return String::new() };
    let next = match (turn.main_taken, turn.free_taken) {
        (false, _) => "Take a Main Action.",
        (true, false) if decision.answers.len() > 1 => "Take a Free Action, or end your turn.",
        (true, true) if decision.answers.contains(&Answer::Action(Action::RepayBond)) => {
            "Repay a Bond, or end your turn."
        }
        (true, _) => "That is all for this turn.",
    };
    next.into()
}

fn immediate_vote(board: &Board, bill: Bill, fee: u32) -> String {
    let cost = if fee > 0 { format!("for {fee} Influence") } else { "at no cost".into() };
    let cubes = polled(board)
        .unwrap_or_else(|| format!("In the bag: {}.\n", names::cubes(board.politics.bag)));
    let bill = bill.stance;
    format!("{cubes}Vote on {bill} now {cost}, or wait for the Elections?")
}

/// A line on the cubes that a card has drawn ahead of the vote.
fn polled(board: &Board) -> Option<String> {
    let drawn = board.politics.drawn;
    let any = drawn.values().any(|&cubes| cubes > 0);
    any.then(|| format!("Already drawn for this vote: {} cubes.\n", names::cubes(drawn)))
}

/// The Bill, what it would change, and who has declared.
pub fn ballot(board: &Board, bill: Bill) -> String {
    let then = board.politics.at_stake(&bill.stance);
    let now = then.iter().map(|it| it.policy.at(board.policies[it.policy])).collect_vec();
    let meanings =
        |sections: &[Stance]| sections.iter().map(|&it| meaning(&board.policies, it)).join("; ");
    let declared = board.politics.election.filter(|it| it.bill == bill).map(|it| it.sides);
    let sided = declared.into_iter().flatten().filter_map(|(who, side)| Some((side?, who)));
    let sided = sided.sorted_by_key(|&(side, _)| side != Side::For).enumerate();
    // The first figure is named, which explains the rest.
    let member = |(place, (_, who))| {
        let unit = if place == 0 { " Influence" } else { "" };
        format!("{} ({}{unit})", names::short_role(who), board.influence(who))
    };
    let camps = sided
        .chunk_by(|&(_, (side, _))| side)
        .into_iter()
        .map(|(side, members)| {
            format!("{}: {}.", names::side(side), members.map(member).join(", "))
        })
        .join(" ");
    let sides = if camps.is_empty() { camps } else { format!("\n{camps}") };
    format!(
        "**{}**, from {}\nNow: {}\nThen: {}{sides}",
        super::list(then.iter().copied().map(names::stance)),
        names::short_role(bill.proposer),
        meanings(&now),
        meanings(then),
    )
}

fn side(board: &Board, bill: Bill) -> String {
    let cubes = polled(board).unwrap_or_default();
    format!("{}\n{cubes}Are you for it or against it?", ballot(board, bill))
}

fn bid(board: &Board, bill: Bill) -> String {
    let votes =
        |side| board.politics.election.map_or(0, |it| it.votes(side, &board.politics.drawn));
    format!(
        "{}\nCubes: **{} For, {} Against**; a tie passes. Each Influence adds a vote. Bids are \
         sealed, and spent even in defeat.\n\
         How much Influence do you bid?",
        ballot(board, bill),
        votes(Side::For),
        votes(Side::Against),
    )
}

fn assign(plan: &[Move], left: Option<u32>) -> String {
    let noun = if plan.is_empty() { "Worker" } else { "more Worker" };
    let limit = left.map_or("any number".into(), |left| format!("up to {}", counted(left, noun)));
    format!("{}Assign {limit}. Where?", so_far(plan))
}

fn so_far(plan: &[Move]) -> String {
    if plan.is_empty() { String::new() } else { format!("So far: {}.\n", sentences::moves(plan)) }
}

fn founder(id: CompanyId, slot: usize) -> String {
    let needs = id.slots.get(slot).map_or("next", |&needs| names::skill(needs));
    format!("Who takes the {needs} slot in the {}?", company(id))
}

fn seller(board: &Board, class: Role, what: Resource) -> String {
    let (held, population) = (units(board[class].goods[what], what), board.population(class));
    format!(
        "You hold {held}. Population: {population}.\nHow much {}, and from whom?",
        resource(what)
    )
}

fn export(sales: &[Sale]) -> String {
    match sales {
        [] => "What do you export?".into(),
        _ => format!("So far: {}.\nDo you export anything more?", sentences::sales(sales)),
    }
}

fn prices(board: &Board, class: Role, after_policy: bool) -> String {
    let question = if after_policy {
        "Change a price for the new Policies?"
    } else {
        "Which price do you change?"
    };
    format!("You charge {}.\n{question}", holdings::prices(board, class))
}

/// A line on the Event being answered, if there is one.
fn event_task(board: &Board) -> String {
    let task =
        |event: Event| format!("*{}: {} Reward: {}*\n", event.name, event.task, event.reward);
    board.resolving.event.map(task).unwrap_or_default()
}

fn trade(what: Resource, way: Trade) -> String {
    let verb = match way {
        Trade::SellToState => "sell to the State",
        Trade::SellAbroad => "export",
        Trade::Import => "import",
        Trade::TakeFromState => "take from the State",
        Trade::Donate => "give up",
    };
    format!("How much {} do you {verb}?", resource(what))
}

fn keep_event(event: Event) -> String {
    let benefit = cards::benefit_text(event).unwrap_or_default();
    format!(
        "The State hands you **{}**. Its Benefit {benefit}\nKeep it, or score 1 VP now?",
        event.name
    )
}

fn move_policies(picked: &[Stance]) -> String {
    match picked {
        [] => "Which Policy moves?".into(),
        _ => format!("So far: {}.\nWhich other Policy moves?", picked.iter().join(" ")),
    }
}

fn lend(short: Money) -> String {
    format!(
        "The State is {short} short of clearing its Loans. If too little is raised you keep your \
         money, and the next Crisis card is used.\nDo you lend?"
    )
}
