//! The board as text: every fact that the picture shows.

use itertools::Itertools;

use super::names::{self, company, role};
use super::{Passage, cards, holdings, meaning, or};
use crate::engine::{
    Ban, Board, Closure, Company, CompanyId, Phase, ROUNDS, Resource, Role, Seller, Stance,
    Standing, TURNS_PER_ROUND, View,
};

/// Where the game stands, in a few lines.
fn status(view: &View) -> Passage {
    let board = view.board();
    let mut title = format!("Round {} of {ROUNDS}: {}", board.round, names::phase(board.phase));
    if let Some(turn) = board.turn {
        title += &format!(", turn {} of {TURNS_PER_ROUND}", turn.number);
    }
    let scores =
        view.standings().into_iter().map(|it| format!("{} {}", names::short_role(it.role), it.vp));
    let scores = format!("Scores: {}.", scores.format(", "));
    Passage::new(title, [scores].into_iter().chain(headlines(board)))
}

/// The Policies in force, and the Bills that wait.
pub fn headlines(board: &Board) -> Vec<String> {
    let policies = format!("Policies: {}.", board.policies.stances().join(" "));
    let bills = board.politics.bills.iter().map(|&bill| format!("Bill: {}.", names::bill(bill)));
    [policies].into_iter().chain(bills).collect()
}

/// Each role's score, leader first, with where its points came from.
pub fn standings(view: &View) -> Vec<String> {
    let board = view.board();
    let line = |Standing { role: who, vp, winner }| {
        let crown = if winner && board.phase == Phase::GameEnd { " 🏆" } else { "" };
        let sources = board
            .scores
            .by_cause(who)
            .into_iter()
            .map(|(it, vp)| format!("{} {}", names::cause(it), vp.0));
        format!(
            "**{}: {vp}**{crown} ({})",
            role(who),
            or(sources.format(", ").to_string(), "nothing yet")
        )
    };
    view.standings().into_iter().map(line).collect()
}

pub fn board_sections(view: &View) -> Vec<Passage> {
    let board = view.board();
    let mut reports = vec![status(view), Passage::new("Politics", politics(board))];
    for who in Role::ALL.into_iter().filter(|&it| it == Role::State || board.plays(it)) {
        let companies = board
            .companies_of(who)
            .map(|it| format!("**{}**: {}", company(it.id), workplace(board, it)));
        reports.push(Passage::new(role(who), holdings(view, who).into_iter().chain(companies)));
    }
    let closed = board
        .closed
        .iter()
        .map(|&id| format!("**{}**: {}", company(id), cards::company_facts(id.kind).join(", ")));
    reports.push(Passage::new("Closed Public Companies", closed));
    reports.push(Passage::new("Markets and trade", trade(board)));
    reports.push(Passage::new("Events and Crises", events(board)));
    reports.retain(|report| !report.lines.is_empty());
    reports
}

fn politics(board: &Board) -> Vec<String> {
    let policy = |stance: Stance| {
        let mark =
            match (board.politics.bill_on(stance.policy), board.politics.closure(stance.policy)) {
                (Some(bill), _) => {
                    format!(" **Bill for {} by the {}.**", bill.stance, role(bill.proposer))
                }
                (_, Some(Closure::Lock)) => " **Locked.**".into(),
                (_, Some(_)) => " **Protected this round.**".into(),
                (_, None) => String::new(),
            };
        format!("**{}**: {}.{mark}", names::stance(stance), meaning(&board.policies, stance))
    };
    let mut lines = board.policies.stances().map(policy).collect_vec();
    lines.push(format!("The bag: {} cubes.", names::cubes(board.politics.bag)));
    if board.politics.drawn.values().any(|&count| count > 0) {
        lines.push(format!("Drawn: {} cubes.", names::cubes(board.politics.drawn)));
    }
    lines
}

/// A Company in play, in a few clauses.
pub fn workplace(board: &Board, it: &Company) -> String {
    let output = board.rates().output_at_work(it);
    let mut clauses = vec![format!("makes {}", names::units(output, it.id.resource()))];
    clauses.push(match it.staff {
        _ if it.id.is_automated() => "automated".into(),
        None => format!("empty, needs {}", names::workers(it.id.slots.iter().copied())),
        Some(staff) => format!(
            "{} ({})",
            names::short_role(staff.crew.class),
            names::skills(staff.crew.skills())
        ),
    });
    clauses.extend(it.id.employee.as_ref().map(|slot| match it.employee {
        Some(employee) => format!("employee ({})", names::skills(employee.crew.skills())),
        None => format!("room for 1 {} employee", names::skill(slot.skill)),
    }));
    clauses.extend(it.wage_at(it.wage).map(|wage| format!("Wage {wage} ({})", it.wage)));
    let committed =
        match (it.staff.is_some_and(|it| it.committed), it.employee.map(|it| it.committed)) {
            (true, Some(false)) => Some("owner committed"),
            (false, Some(true)) => Some("employee committed"),
            (all, _) => all.then_some("committed"),
        };
    let marks = [committed, it.strike.then_some("on Strike"), it.machinery.then_some("Machinery")];
    clauses.extend(marks.into_iter().flatten().map(String::from));
    clauses.join(", ")
}

fn trade(board: &Board) -> Vec<String> {
    let mut lines = Vec::new();
    for class in board.playing(Role::IN_BUSINESS) {
        let card = |&id: &CompanyId| {
            format!(
                "{} Market, **{}**: {}",
                names::short_role(class),
                company(id),
                cards::company_facts(id.kind).join(", ")
            )
        };
        lines.extend(board[class].market.iter().map(card));
    }
    if board.rates().bans(Ban::ForeignMarket) {
        lines.push("**The Foreign Market is closed this round**, except to Cover Needs.".into());
    }
    lines.push(format!("Export card: {}", names::export(board.export).join("; ")));
    let deal = |&deal| {
        format!("Business Deal: {}, tariff {}", names::deal(deal), board.rates().deal_tariff(deal))
    };
    lines.extend(board.deals.iter().map(deal));
    let import = |what| {
        Some(format!("{} {}", names::resource(what), board.price(Seller::ForeignMarket, what)?))
    };
    lines.push(format!(
        "Imports, with tariffs: {}",
        Resource::GOODS.into_iter().filter_map(import).join(", ")
    ));
    lines
}

fn events(board: &Board) -> Vec<String> {
    let expansion = &board.expansion;
    let events = board
        .events
        .iter()
        .map(|&it| format!("**{}**: {}", it.name, cards::event_text(it).join(" ")));
    let crisis = expansion.crisis.map(|it| {
        format!("If the IMF comes, **{}**: {}", it.name, cards::crisis_text(it).join(" "))
    });
    let bonds = expansion
        .bonds
        .iter()
        .map(|it| format!("Bond: the State owes the {} {}.", role(it.lender), it.owed));
    let agendas = expansion
        .revealed_agendas
        .iter()
        .map(|it| format!("The {} has scored {}.", role(it.role), it.name));
    super::round_card(board)
        .into_iter()
        .chain(events)
        .chain(crisis)
        .chain(bonds)
        .chain(agendas)
        .collect()
}
