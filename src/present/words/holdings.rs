//! What one role has, apart from its Companies.

use itertools::Itertools;

use super::{cards, counted, list, names, or};
use crate::engine::{Board, Money, Resource, Role, Store, View, wealth_level};

pub fn holdings(view: &View, who: Role) -> Vec<String> {
    let board = view.board();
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
    if !board[who].benefits.is_empty() {
        lines.push(format!("Waiting in State Benefits: {}", benefits(board, who)));
    }
    let kept = board.expansion.kept.iter().filter(|&&(class, _)| class == who);
    lines.extend(
        kept.filter_map(|&(_, event)| {
            Some(format!("{} {}", event.name, cards::benefit_text(event)?))
        }),
    );
    lines
}

/// "Food 12V, Luxury 8V, ...".
pub fn prices(board: &Board, class: Role) -> String {
    Resource::STORED
        .map(|it| format!("{} {}", names::resource(it), board[class].prices[it]))
        .join(", ")
}

/// "20V, 3 Health and 2 cubes": all that waits in a Class's State Benefits.
pub fn benefits(board: &Board, class: Role) -> String {
    let waiting = board[class].benefits;
    let money = (waiting.money > Money::ZERO).then(|| waiting.money.to_string());
    let goods = waiting.goods.into_iter().filter(|&(_, count)| count > 0);
    let cubes = (waiting.cubes > 0).then(|| counted(waiting.cubes, "cube"));
    list(money.into_iter().chain(goods.map(|(what, count)| names::units(count, what))).chain(cubes))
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
                (units > 0 || !Resource::GOODS.contains(&what), board.rates().state_price(what))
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
