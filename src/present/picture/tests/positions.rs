//! Positions laid out piece by piece, so that no shuffle decides what a snapshot holds.

use std::sync::LazyLock;

use enum_map::{EnumMap, enum_map};
use serde_json::json;

use crate::engine::*;
use crate::present::picture::{Marks, Scene};
use Role::{Capitalist, Middle, State, Working};

pub static NAMES: LazyLock<Marks> = LazyLock::new(|| Marks {
    players: EnumMap::from_array(
        ["Ann", "Bo", "Cleopatra of the Long Name", "Computer"].map(String::from),
    ),
    before: None,
});

pub fn scene<'a>(board: &'a Board, awaited: &[Role]) -> Scene<'a> {
    let standing = |&role| Standing { role, vp: board.scores.total(role), winner: false };
    let mut standings: Vec<_> = board.roles().iter().map(standing).collect();
    standings.sort_by_key(|standing| -standing.vp);
    standings[0].winner = true;
    let projected = if board.phase == Phase::GameEnd { Vec::new() } else { standings.clone() };
    Scene { board, marks: &NAMES, awaited: awaited.to_vec(), standings, projected }
}

fn company(id: &str) -> CompanyId {
    CompanyId { kind: CompanyKind::find(id).unwrap(), copy: 1 }
}

fn stance(text: &str) -> Stance {
    text.parse().unwrap()
}

pub fn opening(players: usize) -> Board {
    let mut board = Game::new(Setup::for_players(players), 0).unwrap().0.board().clone();
    (board.phase, board.turn) = (Phase::Action, Some(Turn::new(Working, 1)));
    board.export = Export::all().next().unwrap();
    board.deals = vec![Deal::find("deal-food-6").unwrap()];
    board[Capitalist].market =
        ["fish-farm", "automated-grain-farm", "hotel", "lobbying-firm"].map(company).into();
    if board.plays(Middle) {
        board[Middle].market = ["pharmacy", "organic-farm", "private-school"].map(company).into();
    }
    for class in board.playing(Role::WITH_WORKERS) {
        board[class].unemployed = enum_map! { Skill::Unskilled | Skill::Media => 1, _ => 0 };
    }
    if board.plays(State) {
        board.events = Event::all().take(2).collect();
        board.political_agenda = PoliticalAgenda::all().next();
    }
    board
}

/// At least as full as any legal position: every space, marker and module is in use.
pub fn crowded() -> Board {
    let mut board = opening(4);
    (board.round, board.phase, board.turn) = (ROUNDS, Phase::Elections, None);
    fill_companies(&mut board);
    fill_holdings(&mut board);
    fill_politics(&mut board);
    fill_cards(&mut board);
    board.scores = scores();
    board
}

fn fill_companies(board: &mut Board) {
    board.companies.clear();
    for owner in Role::ALL {
        let mut deck: Vec<_> = CompanyId::deck_of(owner).collect();
        deck.sort_by_key(|id| std::cmp::Reverse(id.name.len()));
        for (index, id) in (0..owner.company_spaces()).zip(deck) {
            let staff = |class| {
                let crew = Crew::new(class, id.slots_for(class).iter().copied());
                (crew.size() > 0 && index != 4).then_some(Staff { crew, committed: index % 2 == 0 })
            };
            let class = if owner == Middle || index % 3 == 2 { Middle } else { Working };
            let mut company = Company::new(id, owner, WageLevel::L2);
            company.staff = staff(class);
            company.employee = staff(Working).filter(|_| owner == Middle);
            company.strike = index < 2 && company.wage_due().is_some();
            company.machinery = id.machinery_bonus > 0;
            board.companies.push(company);
        }
    }
    board.unions = EnumMap::from_fn(|industry| industry != Industry::Luxury);
    board.demonstration = true;
}

fn fill_holdings(board: &mut Board) {
    for (loans, role) in (1..).zip(Role::ALL) {
        let holdings = &mut board[role];
        (holdings.money, holdings.loans) = (Money(288), loans);
        holdings.goods = EnumMap::from_fn(|_| 10 + loans);
        holdings.storage = EnumMap::from_fn(|it| {
            if it == Resource::Influence && role != State { 0 } else { 6 + 4 * loans }
        });
        holdings.storage_tiles = EnumMap::from_fn(|_| true);
        holdings.unemployed =
            EnumMap::from_fn(|skill| if skill == Skill::Unskilled { 12 } else { 2 });
        (holdings.prosperity, holdings.legitimacy, holdings.legitimacy_tokens) =
            (11 - loans, 11 - loans, loans - 1);
        if role != State {
            (holdings.benefits.money, holdings.benefits.cubes) = (Money(25), 2);
            holdings.benefits.goods[Resource::Health] = 3;
        }
    }
    (board.capital, board.wealth) = (Money(1024), 15);
    board.free_trade_zone = enum_map! { Resource::Food => 8, Resource::Luxury => 12, _ => 0 };
}

fn fill_politics(board: &mut Board) {
    board.policies[Policy::Fiscal] = Section::A;
    let bills = [("2A", Working), ("4C", Capitalist), ("5B", Middle), ("6A", State)];
    let politics = &mut board.politics;
    politics.bills = bills.map(|(text, proposer)| Bill { stance: stance(text), proposer }).into();
    politics.locks = vec![Policy::Fiscal, Policy::Taxation];
    politics.protected = vec![(Policy::Taxation, Middle)];
    politics.bag = enum_map! { Working => 22, Middle => 0, Capitalist => 11, State => 0 };
    politics.drawn = enum_map! { Working => 2, Middle => 1, Capitalist => 2, State => 0 };
    let sides =
        EnumMap::from_fn(|role| Some(if role == Working { Side::For } else { Side::Against }));
    politics.election = Some(Election {
        bill: politics.bills[0],
        immediate: false,
        sides,
        pledged_by_state: None,
        treaty: None,
    });
}

fn fill_cards(board: &mut Board) {
    let mut events: Vec<_> = Event::all().filter(|event| event.benefit.is_some()).collect();
    events.sort_by_key(|event| std::cmp::Reverse(event.name.len()));
    board.events = events[..2].to_vec();
    board.deals = Deal::all().filter(|deal| deal.food > 0 && deal.luxury > 0).take(2).collect();
    let expansion = &mut board.expansion;
    expansion.kept = Role::CLASSES.into_iter().zip(events.split_off(2)).collect();
    expansion.crisis = Crisis::find("imf-intervention-with-resistance");
    expansion.bonds = vec![Bond { lender: Capitalist, lent: Money(50), owed: Money(70) }];
    let agenda = |role| HiddenAgenda::all().find(|agenda| agenda.role == role).unwrap();
    expansion.revealed_agendas = Role::ALL.map(agenda).into();
}

/// The Working and Capitalist Classes end level, and the State starts below nothing.
fn scores() -> Scorecard {
    use Cause::*;
    let entries = |earned: [(Cause, i32); 6]| {
        let entry =
            |(round, (cause, vp))| json!({ "round": ROUNDS.min(round), "cause": cause, "vp": vp });
        (1..).zip(earned).map(entry).collect::<Vec<_>>()
    };
    let scores = enum_map! {
        Working => entries([(BillPassed, 9), (TradeUnion, 20), (Prosperity, 35), (Healthcare, 18), (Prosperity, 44), (FinalPolicies, 12)]),
        Middle => entries([(Export, 14), (ThrivingCompanies, 22), (Prosperity, 30), (Card, 21), (Prosperity, 28), (FinalStock, 9)]),
        Capitalist => entries([(Wealth, 16), (Wealth, 18), (BillSupported, 11), (Wealth, 48), (Wealth, 55), (FinalLoans, -10)]),
        State => entries([(Demonstration, -6), (Legitimacy, 24), (Event, 17), (Legitimacy, 31), (PoliticalAgenda, 15), (FinalMoney, 4)]),
    };
    serde_json::from_value(serde_json::to_value(scores).unwrap()).unwrap()
}
