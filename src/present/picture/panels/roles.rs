//! Each role's own board: score, money, tracks and stock.

use super::{cards, workers};
use crate::engine::{Board, Holdings, Money, Resource, Role, Seller, Stock, Store, WEALTH_LEVELS};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::scene::Scene;
use crate::present::picture::theme::*;
use crate::present::words;

/// The width of the word that begins a line.
const LABEL: f32 = 86.0;

/// Each role's holdings under its name and score, all of one height.
pub fn cards(scene: &Scene, roles: &[Role]) -> Vec<Drawing> {
    /// Has room for a line that comes and goes, such as State Benefits.
    const USUAL: f32 = 272.0;
    let bodies: Vec<_> = roles.iter().map(|&role| holdings(scene.board, role)).collect();
    let height = tallest(&bodies).max(USUAL);
    roles.iter().zip(bodies).map(|(&role, it)| card(scene, role, it.high(height), COLUMN)).collect()
}

pub fn card(scene: &Scene, role: Role, body: Drawing, width: f32) -> Drawing {
    let body = body.wide(width - 2.0 * GAP).padded(GAP, GAP);
    column(0.0, [banner(scene, role).within(width), body]).on(Paint::Fill(PANEL), RADIUS)
}

/// The ink and the ground of a role's banner.
pub fn colours(board: &Board, role: Role) -> (Colour, Colour) {
    if board.plays(role) { (NIGHT, role_colour(role)) } else { (MUTED, RAISED) }
}

/// A star for a winner, and a pointer for whoever is awaited.
pub fn sign(scene: &Scene, role: Role, size: f32) -> Drawing {
    let won = scene.winners().contains(&role).then_some(Icon::Star);
    let awaited = scene.awaited.contains(&role).then_some(Icon::Pointer);
    won.or(awaited).map(|icon| icon.draw(size, NIGHT)).unwrap_or_default()
}

fn banner(scene: &Scene, role: Role) -> Drawing {
    let board = scene.board;
    let (ink, ground) = colours(board, role);
    let score = board.plays(role).then(|| {
        let points = Pen::bold(62.0, ink).write(board.scores.total(role).0).within(104.0);
        row(2.0, [points, Pen::bold(21.0, ink).write("VP")])
    });
    let player = Pen::plain(24.0, ink).name(scene.player(role), 180.0);
    let title = HEADLINE.coloured(ink).write(words::short_role(role));
    let title = row(4.0, [sign(scene, role, 28.0), title]).within(180.0);
    let contents = apart(INSIDE, column(0.0, [title, player]), score.unwrap_or_default());
    contents.centred(COLUMN, 86.0).on(Paint::Fill(ground), RADIUS)
}

fn holdings(board: &Board, role: Role) -> Drawing {
    let particular = match role {
        Role::Working => {
            vec![prosperity(board, role), goods(board, role), workers::trade_unions(board)]
        }
        Role::Middle => vec![prosperity(board, role), goods(board, role), storage(board, role)],
        Role::Capitalist => vec![wealth(board), free_trade_zone(board), storage(board, role)],
        Role::State => vec![legitimacy(board), storage(board, role)],
    };
    let rest = [tallies(board, role), benefits(board, role), cards::held(board, role)];
    column(GAP, [purse(board, role)].into_iter().chain(particular).chain(rest))
}

fn purse(board: &Board, role: Role) -> Drawing {
    let figure = |label, value| column(0.0, [NOTE.write(label), value]);
    let sum = |label, money: Money| figure(label, HEADLINE.write(money));
    let money = board[role].money;
    let figures = match role {
        Role::Capitalist => [sum("Revenue", money), sum("Capital", board.capital)],
        Role::State => [sum("Treasury", money), Drawing::default()],
        _ => [sum("Money", money), figure("Population", HEADLINE.write(board.population(role)))],
    };
    let influence = board.plays(role).then(|| {
        let count = [HEADLINE.write(board.influence(role)), symbol(Resource::Influence, 24.0)];
        figure("Influence", row(4.0, count))
    });
    let figures = figures.into_iter().chain(influence).zip([122.0, 128.0, 74.0]);
    row(0.0, figures.map(|(figure, width)| figure.within(width - 4.0).wide(width).high(1.0)))
}

/// A row of spaces, filled up to a marker that shows its value.
fn track(width: f32, spaces: u32, reached: u32, value: u32, colour: Colour) -> Drawing {
    const MARKER: f32 = 30.0;
    let each = (width - MARKER) / (spaces - 1) as f32 - 2.0;
    let space = |space| match space {
        _ if space == reached => {
            Pen::bold(20.0, NIGHT).write(value).centred(MARKER, 24.0).on(Paint::Fill(colour), 5.0)
        }
        _ => Drawing::blank(each, 8.0)
            .on(Paint::Fill(if space < reached { colour } else { RAISED }), 2.0),
    };
    row(2.0, (0..spaces).map(space))
}

fn line(label: &str, value: Drawing) -> Drawing {
    row(4.0, [NOTE.write(label).wide(LABEL - 4.0), value.within(INSIDE - LABEL)])
}

fn prosperity(board: &Board, class: Role) -> Drawing {
    let (spaces, space) = (Holdings::LAST_PROSPERITY_SPACE + 1, board[class].prosperity);
    let track = track(INSIDE - LABEL, spaces, space, board.prosperity(class), role_colour(class));
    line("Prosperity", track)
}

fn wealth(board: &Board) -> Drawing {
    let (spaces, colour) = (WEALTH_LEVELS.len() as u32 + 1, role_colour(Role::Capitalist));
    line("Wealth", track(INSIDE - LABEL, spaces, board.wealth, board.wealth, colour))
}

/// Each Class's track, with its Legitimacy tokens under it.
fn legitimacy(board: &Board) -> Drawing {
    if !board.plays(Role::State) {
        return Drawing::default();
    }
    let standing = |class| {
        let value =
            row(5.0, [badge(class, 26.0), Pen::bold(30.0, PAPER).write(board[class].legitimacy)]);
        let tokens = board[class].legitimacy_tokens;
        let tokens = (tokens > 0).then(|| NOTE.write(words::counted(tokens, "token")));
        column(0.0, [value].into_iter().chain(tokens)).wide(share(INSIDE - LABEL, 3, 4.0))
    };
    line("Legitimacy", abreast(4.0, Role::CLASSES.map(standing))).centred(INSIDE, 58.0)
}

fn stock(stock: &Stock, resources: &[Resource]) -> Drawing {
    let each = |&resource| units(resource, stock[resource]);
    row(0.0, resources.iter().map(|it| each(it).centred((INSIDE - LABEL) / 4.0, 24.0)))
}

fn goods(board: &Board, class: Role) -> Drawing {
    line("Goods", stock(&board[class].goods, &Resource::STORED))
}

fn free_trade_zone(board: &Board) -> Drawing {
    labelled("Free Trade Zone", stock(&board.free_trade_zone, &Resource::GOODS))
}

/// The resources that a role usually has for sale, and any other that it has now.
pub fn stocked(board: &Board, role: Role) -> Vec<Resource> {
    let is_shown = |&resource: &Resource| {
        let usual = match role {
            Role::State => !Resource::GOODS.contains(&resource),
            _ => Resource::STORED.contains(&resource),
        };
        usual || board[role].storage[resource] > 0
    };
    Resource::ALL.into_iter().filter(is_shown).collect()
}

/// What a role has for sale: how much, how much it has room for, and the price.
fn storage(board: &Board, role: Role) -> Drawing {
    let (store, resources) = (Store::Storage(role), stocked(board, role));
    let seller = Seller::ALL.into_iter().find(|seller| seller.role() == Some(role));
    let width = share(INSIDE, resources.len(), 4.0);
    let shelf = |resource| {
        let room = board.capacity(store, resource).map(|most| NOTE.write(format!("/{most}")));
        let count = row(0.0, [FIGURE.write(board.units(store, resource))].into_iter().chain(room));
        let price = seller.and_then(|seller| board.list_price(seller, resource));
        let price =
            row(4.0, [symbol(resource, 19.0)].into_iter().chain(price.map(|it| BODY.write(it))));
        let lines = [count.centred(width - 6.0, 28.0), price.centred(width - 6.0, 22.0)];
        column(0.0, lines).padded(3.0, 4.0).on(Paint::Fill(NIGHT), 5.0)
    };
    let title = if role == Role::State { "Public Services, for sale" } else { "Storage, for sale" };
    column(4.0, [NOTE.write(title), row(4.0, resources.into_iter().map(shelf))])
}

/// Bill markers, Workers and debts.
fn tallies(board: &Board, role: Role) -> Drawing {
    let markers = labelled("Free Bill markers", STRONG.write(board.politics.markers_free(role)));
    let workers = labelled("Workers", STRONG.write(board.worker_count(role)));
    let loans = board[role].loans;
    let tallies = [
        (loans > 0).then(|| alarm(words::counted(loans, "Loan"))),
        board.plays(role).then_some(markers),
        Role::WITH_WORKERS.contains(&role).then_some(workers),
    ];
    row(12.0, tallies.into_iter().flatten()).within(INSIDE)
}

fn benefits(board: &Board, class: Role) -> Drawing {
    let benefits = board[class].benefits;
    if benefits.is_empty() {
        return Drawing::default();
    }
    let money = (benefits.money > Money::ZERO).then(|| STRONG.write(benefits.money));
    let goods = benefits.goods.into_iter().filter(|&(_, count)| count > 0);
    let cubes = (benefits.cubes > 0).then(|| STRONG.write(words::counted(benefits.cubes, "cube")));
    let items = money.into_iter().chain(goods.map(|(it, count)| units(it, count))).chain(cubes);
    flow(INSIDE, GAP, [NOTE.write("State Benefits")].into_iter().chain(items))
}

/// An Automa's priorities and Hidden Agendas, which lie open. Nothing for any other seat.
pub fn automa(board: &Board, role: Role, width: f32) -> Drawing {
    let lines = words::automa::standing(board, role);
    let lines = lines.iter().map(|line| BODY.wrap(&line.replace("**", ""), width - 2.0 * GAP));
    panel(width, heading_of(role, "Automa"), Drawing::default(), lines)
}
