//! The board as text: every fact that the picture shows.

use itertools::Itertools;

use super::names::{self, company, role};
use super::{Report, cards, counted, list, or};
use crate::engine::{
    Board, Closure, Company, CompanyId, Money, Phase, ROUNDS, Resource, Role, Seller, Stance,
    Standing, Store, TURNS_PER_ROUND, View, wealth_level,
};

/// Where the game stands, in a few lines.
pub fn status(view: &View) -> Report {
    let board = view.board();
    let mut title = format!("Round {} of {ROUNDS}: {}", board.round, names::phase(board.phase));
    if let Some(turn) = board.turn {
        title += &format!(", turn {} of {TURNS_PER_ROUND}", turn.number);
    }
    let scores =
        view.standings().into_iter().map(|it| format!("{} {}", names::short_role(it.role), it.vp));
    let mut lines = vec![
        format!("Scores: {}.", scores.format(", ")),
        format!("Policies: {}.", board.policies.stances().join(" ")),
    ];
    lines.extend(board.politics.bills.iter().map(|&bill| format!("Bill: {}.", names::bill(bill))));
    Report { title, lines }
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

pub fn board_sections(view: &View) -> Vec<Report> {
    let board = view.board();
    let mut reports = vec![status(view), Report::new("Politics", politics(board))];
    for who in Role::ALL.into_iter().filter(|&it| it == Role::State || board.plays(it)) {
        let companies =
            board.companies_of(who).map(|it| format!("**{}**: {}", company(it.id), workplace(it)));
        reports.push(Report::new(role(who), holdings(view, who).into_iter().chain(companies)));
    }
    let closed = board
        .closed
        .iter()
        .map(|&id| format!("**{}**: {}", company(id), cards::company_facts(id.kind).join(", ")));
    reports.push(Report::new("Closed Public Companies", closed));
    reports.push(Report::new("Markets and trade", trade(board)));
    reports.push(Report::new("Events and Crises", events(board)));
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
        format!("**{}**: {}.{mark}", names::stance(stance), names::meaning(&board.policies, stance))
    };
    let mut lines = board.policies.stances().map(policy).collect_vec();
    lines.push(format!("The bag: {} cubes.", names::cubes(board.politics.bag)));
    if board.politics.drawn.values().any(|&count| count > 0) {
        lines.push(format!("Drawn: {} cubes.", names::cubes(board.politics.drawn)));
    }
    lines
}

/// A Company in play, in a few clauses.
pub fn workplace(it: &Company) -> String {
    let idle = Company { strike: false, ..*it };
    let mut clauses = vec![names::units(idle.output().max(it.id.production), it.id.resource())];
    clauses.push(match it.staff {
        _ if it.id.is_automated() => "automated".into(),
        None => format!("empty, needs {}", names::skills(it.id.slots.iter().copied())),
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

/// "Food 12V, Luxury 8V, ...".
pub fn prices(board: &Board, class: Role) -> String {
    Resource::STORED
        .map(|it| format!("{} {}", names::resource(it), board[class].prices[it]))
        .join(", ")
}

/// What one role has, apart from its Companies.
pub fn holdings(view: &View, who: Role) -> Vec<String> {
    let (board, held) = (view.board(), &view.board()[who]);
    let mut lines = vec![purse(board, who)];
    if Role::WITH_WORKERS.contains(&who) {
        lines.extend(people(board, who));
    }
    if who != Role::Working {
        lines.push(on_sale(board, who));
    }
    let zone = names::stock(board.free_trade_zone);
    if who == Role::Capitalist && !zone.is_empty() {
        lines.push(format!("Free Trade Zone: {zone}"));
    }
    if who == Role::State && board.plays(who) {
        lines.push(legitimacy(board));
        let wanted = board.political_agenda.map(|card| card.sections.iter().join(" "));
        lines.extend(
            wanted
                .map(|it| format!("Political Agenda: {it} ({} in force)", board.agenda_matches())),
        );
    }
    if !held.benefits.is_empty() {
        let money = (held.benefits.money > Money::ZERO).then(|| held.benefits.money.to_string());
        let cubes = (held.benefits.cubes > 0).then(|| counted(held.benefits.cubes, "cube"));
        let goods = Some(names::stock(held.benefits.goods)).filter(|it| !it.is_empty());
        lines.push(format!(
            "Waiting in State Benefits: {}",
            [money, goods, cubes].into_iter().flatten().join(", ")
        ));
    }
    let kept = board.expansion.kept.iter().filter(|&&(class, _)| class == who);
    lines.extend(
        kept.filter_map(|&(_, event)| {
            Some(format!("{} {}", event.name, cards::benefit_text(event)?))
        }),
    );
    lines
}

fn purse(board: &Board, who: Role) -> String {
    let held = &board[who];
    let mut parts = vec![match who {
        Role::Capitalist => format!(
            "**{}** Revenue · **{}** Capital (Wealth level {}, marker at {})",
            held.money,
            board.capital,
            wealth_level(board.capital),
            board.wealth
        ),
        Role::State => format!("**{}** in the Treasury", held.money),
        _ => format!("**{}**", held.money),
    }];
    if board.plays(who) {
        parts.push(format!(
            "{} {}",
            board.influence(who),
            names::resource_in(Store::Goods(who), Resource::Influence)
        ));
        parts.push(board.scores.total(who).to_string());
    }
    parts.extend((held.loans > 0).then(|| format!("**{}**", counted(held.loans, "Loan"))));
    parts.join(" · ")
}

fn people(board: &Board, class: Role) -> Vec<String> {
    let mut goods = board[class].goods;
    goods[Resource::Influence] = 0;
    let mut lines = vec![
        format!(
            "Population {} ({} Workers) · Prosperity {}",
            board.population(class),
            board.worker_count(class),
            board.prosperity(class)
        ),
        format!("Goods to use: {}", or(names::stock(goods), "none")),
        format!("Unemployed: {}", or(names::pool(board[class].unemployed), "nobody")),
    ];
    if class == Role::Working {
        let unions = list(board.trade_unions().map(names::industry));
        lines.extend((!unions.is_empty()).then(|| format!("Trade Unions: {unions}")));
        lines.extend(board.demonstration.then(|| "**A Demonstration is under way.**".into()));
    }
    lines
}

fn on_sale(board: &Board, who: Role) -> String {
    let store = Store::Storage(who);
    let shelf = |what| {
        let units = board.units(store, what);
        let (shown, price) = match who {
            Role::State => {
                (units > 0 || !Resource::GOODS.contains(&what), board.policies.state_price(what))
            }
            _ => (what != Resource::Influence, board[who].prices[what]),
        };
        let room = board.capacity(store, what).filter(|_| shown)?;
        Some(format!("{} {units}/{room} at {price}", names::resource_in(store, what)))
    };
    let title = if who == Role::State { "Public Services" } else { "Storage" };
    format!("{title}: {}", Resource::ALL.into_iter().filter_map(shelf).join(", "))
}

fn legitimacy(board: &Board) -> String {
    let track = |class| {
        let tokens = board[class].legitimacy_tokens;
        let tokens =
            if tokens > 0 { format!(" ({})", counted(tokens, "token")) } else { String::new() };
        format!("{} {}{tokens}", names::short_role(class), board[class].legitimacy)
    };
    format!("Legitimacy: {}", Role::CLASSES.map(track).join(", "))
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
    lines.push(format!("Export card: {}", names::export(board.export).join("; ")));
    let deal =
        |&deal| format!("Business Deal: {}, tariff {}", names::deal(deal), board.deal_tariff(deal));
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
    events.chain(crisis).chain(bonds).chain(agendas).collect()
}
