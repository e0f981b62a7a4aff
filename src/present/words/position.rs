//! What a player has, in the few lines that bear on a decision.

use itertools::Itertools;

use super::{counted, holdings, names, or};
use crate::engine::{
    Board, Company, Decision, Money, Question, Resource, Role, Seller, Store, View, WageLevel,
};

/// More Companies than this are counted, and only those that stand still are named.
const NAMED_COMPANIES: usize = 4;

pub fn for_decision(view: &View, decision: &Decision) -> Vec<String> {
    use Question as Q;
    let (board, you) = (view.board(), decision.role);
    let more = match decision.question {
        Q::Turn if board.turn.is_some_and(|turn| !turn.main_taken) => return for_a_turn(view, you),
        Q::Assign { .. }
        | Q::WorkerToMove { .. }
        | Q::Destination { .. }
        | Q::NewWorker(_)
        | Q::WorkerToTrain
        | Q::TrainAs(_)
        | Q::Swap => {
            vec![jobless(board, you)]
        }
        Q::Build { .. } | Q::Market => board
            .playing(Role::WITH_WORKERS)
            .map(|it| jobless(board, it).map(|line| format!("{}: {line}", names::short_role(it))))
            .collect(),
        Q::ResourceToBuy => vec![people(board, you)],
        Q::Export { .. }
        | Q::Deal
        | Q::DealToStorage { .. }
        | Q::StorageTile
        | Q::Trade { .. }
        | Q::Event => vec![stock(board, you)],
        Q::Meet | Q::Rescue | Q::LoseLegitimacy { .. } | Q::PickRole { .. } | Q::Share { .. } => {
            vec![legitimacy(board, you)]
        }
        Q::Bill { .. }
        | Q::CancelBill
        | Q::ProtectPolicy
        | Q::ShiftPolicy
        | Q::MovePolicies { .. } => {
            vec![Some(politics(board)), agenda(board, you)]
        }
        _ => Vec::new(),
    };
    [purse(view, you)].into_iter().chain(more.into_iter().flatten()).collect()
}

fn for_a_turn(view: &View, you: Role) -> Vec<String> {
    let board = view.board();
    let table = [Some(politics(board)), agenda(board, you), historical_event(board, you)];
    own(view, you).into_iter().chain(table.into_iter().flatten()).collect()
}

pub fn own(view: &View, you: Role) -> Vec<String> {
    let board = view.board();
    let benefits = (!board[you].benefits.is_empty())
        .then(|| format!("Benefits to claim: {}", holdings::benefits(board, you)));
    let lines = [
        Some(purse(view, you)),
        people(board, you),
        jobless(board, you),
        stock(board, you),
        if you == Role::Working { Some(jobs(board)) } else { companies(board, you) },
        legitimacy(board, you),
        benefits,
    ];
    lines.into_iter().flatten().collect()
}

fn purse(view: &View, you: Role) -> String {
    let board = view.board();
    let points = board.scores.total(you);
    let ahead = board.roles().iter().filter(|&&other| board.scores.total(other) > points).count();
    let rank = ["1st", "2nd", "3rd", "4th"].get(ahead).filter(|_| points.0 != 0);
    let parts = [
        Some(format!("**{}**", board[you].money)),
        (you == Role::Capitalist && board.capital > Money::ZERO)
            .then(|| format!("{} Capital", board.capital)),
        (board[you].loans > 0).then(|| format!("**{}**", counted(board[you].loans, "Loan"))),
        Some(names::units(board.influence(you), Resource::Influence)),
        Some(rank.map_or(points.to_string(), |rank| format!("{points} ({rank})"))),
    ];
    parts.iter().flatten().join(" · ")
}

fn people(board: &Board, class: Role) -> Option<String> {
    Role::WITH_WORKERS.contains(&class).then(|| {
        let goods = Resource::STORED.into_iter().filter(|&it| board[class].goods[it] > 0);
        let goods = goods.map(|it| format!(" · {}", names::units(board[class].goods[it], it)));
        format!(
            "Population {} · Prosperity {}{}",
            board.population(class),
            board.prosperity(class),
            goods.format("")
        )
    })
}

fn jobless(board: &Board, class: Role) -> Option<String> {
    let nobody = || or(names::pool(board[class].unemployed), "nobody");
    Role::WITH_WORKERS.contains(&class).then(|| format!("Jobless: {}", nobody()))
}

fn jobs(board: &Board) -> String {
    let wages =
        board.companies.iter().filter_map(Company::wage_due).filter(|it| it.0 == Role::Working);
    let strikes = board.companies.iter().filter(|it| it.strike).count() as u32;
    let parts = [
        Some(format!("Wages {} a round", wages.map(|it| it.1).sum::<Money>())),
        Some(board.trade_unions().count() as u32)
            .filter(|&it| it > 0)
            .map(|it| counted(it, "Union")),
        (strikes > 0).then(|| counted(strikes, "Strike")),
        board.demonstration.then(|| "Demonstration".to_owned()),
    ];
    parts.iter().flatten().join(" · ")
}

fn stock(board: &Board, owner: Role) -> Option<String> {
    let seller = Seller::ALL.into_iter().find(|it| it.role() == Some(owner))?;
    let store = Store::Storage(owner);
    let shelves = Resource::ALL.into_iter().filter(|&it| board.units(store, it) > 0).map(|it| {
        let price = board.price(seller, it).filter(|_| owner != Role::State);
        let price = price.map(|price| format!(" at {price}")).unwrap_or_default();
        format!("{} {}{price}", board.units(store, it), names::resource_in(store, it))
    });
    let zone = Some(names::stock(board.free_trade_zone))
        .filter(|it| owner == Role::Capitalist && !it.is_empty());
    let zone = zone.map(|it| format!(" · Zone: {it}")).unwrap_or_default();
    Some(format!("Stock: {}{zone}", or(shelves.format(", ").to_string(), "none")))
}

fn companies(board: &Board, owner: Role) -> Option<String> {
    let all = board.companies_of(owner).collect_vec();
    let name = |it: &&Company| match it {
        _ if it.strike && it.wage == WageLevel::L3 => {
            format!("{} (Strike answered)", names::company(it.id))
        }
        _ if it.strike => format!("**{} on Strike**", names::company(it.id)),
        _ if !it.is_operational() => format!("{} (empty)", names::company(it.id)),
        _ => names::company(it.id),
    };
    if all.len() <= NAMED_COMPANIES && owner != Role::State {
        return Some(all.iter().map(name).join(", ")).filter(|it| !it.is_empty());
    }
    let empty = all.iter().filter(|it| !it.is_operational()).count();
    let empty = (empty > 0).then(|| format!("{empty} empty"));
    let struck = all.iter().filter(|it| it.strike).map(name);
    Some([counted(all.len() as u32, "Company")].into_iter().chain(empty).chain(struck).join(", "))
}

fn legitimacy(board: &Board, you: Role) -> Option<String> {
    let track = |class| format!("{} {}", names::short_role(class), board[class].legitimacy);
    (you == Role::State).then(|| format!("Legitimacy: {}", Role::CLASSES.map(track).join(", ")))
}

fn politics(board: &Board) -> String {
    let bills = board.politics.bills.iter().map(|bill| bill.stance).join(" ");
    let bills = if bills.is_empty() { bills } else { format!(" · Bills **{bills}**") };
    format!("{}{bills}", board.policies.stances().join(" "))
}

fn historical_event(board: &Board, you: Role) -> Option<String> {
    let card = board.history.card?;
    Some(format!("**{}**: {}", card.name, super::historical_state(board, card, Some(you))))
}

fn agenda(board: &Board, you: Role) -> Option<String> {
    let card = board.political_agenda.filter(|_| you == Role::State)?;
    Some(format!("Your Agenda: {}", card.sections.iter().join(" ")))
}
