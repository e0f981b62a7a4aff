//! A role at a glance: a few lines in which every figure has a place of its own.

use super::roles;
use crate::engine::{Board, Company, Industry, Resource, Role, Seller, Staff};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::scene::{Scene, ringed};
use crate::present::picture::theme::*;
use crate::present::words;

const BANNER: f32 = 118.0;
const MARGIN: f32 = 6.0;
const WIDTH: f32 = PHONE - BANNER - 2.0 * MARGIN;
/// Leaves room for the rings of two neighbors that have both changed.
const SPACE: f32 = 6.0;
const LINE: f32 = 24.0;
const LABEL: f32 = 42.0;
const MONEY: f32 = 92.0;
const COUNT: f32 = 70.0;

pub fn summary(scene: &Scene, role: Role) -> Drawing {
    let lines = [
        row(SPACE, figures(scene, role)),
        goods(scene, role),
        for_sale(scene, role),
        apart(WIDTH, estate(scene, role), loans(scene, role)).centred(WIDTH, LINE),
    ];
    let body = column(SPACE, lines).wide(WIDTH).padded(MARGIN, MARGIN);
    row(0.0, [banner(scene, role, body.height), body]).on(Paint::Fill(PANEL), RADIUS)
}

fn banner(scene: &Scene, role: Role, height: f32) -> Drawing {
    let inside = BANNER - 2.0 * MARGIN;
    let (ink, ground) = roles::colours(scene.board, role);
    let title = Pen::bold(22.0, ink).write(words::short_role(role));
    let title = row(2.0, [roles::sign(scene, role, 16.0), title]).within(inside).high(27.0);
    let player = BODY.coloured(ink).name(scene.player(role), inside).high(24.0);
    let score = scene.board.plays(role).then(|| {
        let (now, then) = (scene.board.scores.total(role).0, scene.before().scores.total(role).0);
        let gain = match difference(now, then) {
            gain if gain.is_empty() => STRONG.coloured(ink).write("VP"),
            gain => gain.padded(4.0, 2.0).on(Paint::Fill(NIGHT), 5.0),
        };
        row(3.0, [Pen::bold(36.0, ink).write(now), gain]).within(inside)
    });
    let contents = column(0.0, [title, player].into_iter().chain(score));
    contents.wide(inside).centred(BANNER, height).on(Paint::Fill(ground), RADIUS)
}

/// Nothing if there is none.
fn difference(now: i32, then: i32) -> Drawing {
    let sign = if now < then { '−' } else { '+' };
    let text = (now != then).then(|| format!("{sign}{}", now.abs_diff(then)));
    Pen::bold(16.0, CHANGED).write(text.unwrap_or_default())
}

fn figures(scene: &Scene, role: Role) -> Vec<Drawing> {
    let figure = |label: &str, width, unit, read: &dyn Fn(&Board) -> i32| {
        let (now, then) = (read(scene.board), read(scene.before()));
        let change = difference(now, then);
        let value = row(2.0, [FIGURE.write(format!("{now}{unit}")), change]);
        let lines = [NOTE.write(label).centred(width, 18.0), value.centred(width, 26.0)];
        scene.marked(read, column(0.0, lines))
    };
    let money = |label, read: &dyn Fn(&Board) -> i32| figure(label, MONEY, "V", read);
    let count = |label, read: &dyn Fn(&Board) -> u32| {
        figure(label, COUNT, "", &|it| read(it).cast_signed())
    };
    let influence = count("Influence", &|it| it.influence(role));
    match role {
        Role::Working | Role::Middle => vec![
            money("Money", &|it| it[role].money.0),
            influence,
            count("Prosperity", &|it| it.prosperity(role)),
            count("Population", &|it| it.population(role)),
            count("Jobless", &|it| it.unemployed_count(role)),
        ],
        Role::Capitalist => vec![
            money("Revenue", &|it| it[role].money.0),
            influence,
            money("Capital", &|it| it.capital.0),
            count("Wealth", &|it| it.wealth),
        ],
        Role::State => {
            let rest = scene.board.plays(role).then(|| [influence, legitimacy(scene)]);
            let treasury = money("Treasury", &|it| it[role].money.0);
            [treasury].into_iter().chain(rest.into_iter().flatten()).collect()
        }
    }
}

fn legitimacy(scene: &Scene) -> Drawing {
    let standing = |class| {
        let value = row(4.0, [badge(class, 22.0), FIGURE.write(scene.board[class].legitimacy)]);
        scene.marked(|it| it[class].legitimacy, value.centred(COUNT - SPACE, 22.0))
    };
    let values = row(SPACE, Role::CLASSES.map(standing));
    column(4.0, [NOTE.write("Legitimacy").centred(values.width, 18.0), values])
}

/// A label, and a cell for each of the resources.
fn shelf(label: &str, resources: &[Resource], cell: impl Fn(Resource, f32) -> Drawing) -> Drawing {
    let width = share(WIDTH - LABEL - SPACE, resources.len(), SPACE);
    let cells = resources.iter().map(|&resource| cell(resource, width));
    row(SPACE, [NOTE.write(label).wide(LABEL)].into_iter().chain(cells))
}

fn goods(scene: &Scene, class: Role) -> Drawing {
    if !Role::WITH_WORKERS.contains(&class) {
        return Drawing::default();
    }
    shelf("Has", &Resource::STORED, |resource, width| {
        let count = |board: &Board| board[class].goods[resource];
        let change =
            difference(count(scene.board).cast_signed(), count(scene.before()).cast_signed());
        let cell = row(3.0, [units(resource, count(scene.board)), change]);
        scene.marked(count, cell.padded(3.0, 0.0).wide(width).centred(width, LINE))
    })
}

fn for_sale(scene: &Scene, role: Role) -> Drawing {
    let Some(seller) = Seller::ALL.into_iter().find(|it| it.role() == Some(role)) else {
        return Drawing::default();
    };
    shelf("Sells", &roles::stocked(scene.board, role), |resource, width| {
        let offer = |it: &Board| (it[role].storage[resource], it.list_price(seller, resource));
        let (count, price) = offer(scene.board);
        let price = price.map(|price| NOTE.coloured(PAPER).write(price));
        let cell = row(3.0, [units(resource, count)].into_iter().chain(price));
        scene.marked(offer, cell.padded(3.0, 0.0).wide(width).centred(width, LINE))
    })
}

/// A tile for each of a role's Company spaces, and for the Working Class its Trade Unions.
fn estate(scene: &Scene, owner: Role) -> Drawing {
    let space = |index| {
        let company = |board: &Board| board.companies_of(owner).nth(index).copied();
        let (now, then) = (company(scene.board), scene.before());
        let unchanged = match now {
            Some(now) => then.company(now.id).is_some_and(|then| is_as_before(&now, then)),
            None => company(then).is_none(),
        };
        let tile = now.map_or_else(empty_tile, |it| company_tile(&it));
        if unchanged { tile } else { ringed(tile) }
    };
    let companies = row(3.0, (0..owner.company_spaces() as usize).map(space));
    if owner != Role::Working {
        return companies;
    }
    let union = |industry: Industry| {
        let founded = scene.board.unions[industry].then(|| tile(industry.resource(), true));
        scene.marked(|it| it.unions[industry], founded.unwrap_or_else(empty_tile))
    };
    let protest = scene.board.demonstration.then(|| alarm("Demonstration"));
    let farms = protest.unwrap_or_else(|| labelled("Farms", companies));
    row(GAP, [labelled("Unions", row(3.0, Industry::ALL.map(union))), farms])
}

/// Commitment is left aside: every Production lifts it everywhere.
pub fn is_as_before(now: &Company, then: &Company) -> bool {
    let crew = |staff: Option<Staff>| staff.map(|staff| staff.crew);
    let state = |it: &Company| {
        (it.owner, it.wage, crew(it.staff), crew(it.employee), it.strike, it.machinery)
    };
    state(now) == state(then)
}

fn company_tile(company: &Company) -> Drawing {
    if company.strike {
        return STRONG.write("!").centred(LINE, LINE).on(Paint::Fill(ALARM), 4.0);
    }
    tile(company.id.resource(), company.is_operational())
}

fn tile(resource: Resource, solid: bool) -> Drawing {
    let (ink, paint) = solid_if(solid, resource);
    resource_look(resource).0.draw(17.0, ink).centred(LINE, LINE).on(paint, 4.0)
}

fn empty_tile() -> Drawing {
    Drawing::blank(LINE, LINE).on(Paint::Fill(NIGHT), 4.0)
}

fn loans(scene: &Scene, role: Role) -> Drawing {
    let label = match (scene.board[role].loans, scene.before()[role].loans) {
        (0, 0) => Drawing::default(),
        (0, _) => NOTE.write("No Loan"),
        (loans, _) => alarm(words::counted(loans, "Loan")),
    };
    scene.marked(|it| it[role].loans, label)
}
