//! Companies in play and in the Markets.

use itertools::Itertools;

use super::summary::is_as_before;

use crate::engine::{Board, Company, CompanyId, Rates, Role, Skill, Staff};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::scene::{Scene, ringed};
use crate::present::picture::theme::*;
use crate::present::words;

const HEIGHT: f32 = 56.0;
const BLOCK: f32 = 46.0;
const DETAILS: f32 = INSIDE - BLOCK - 8.0;
const LINE: f32 = 28.0;

/// A Company, or a card in a Market, in pieces for either way of laying it out.
struct Card {
    id: CompanyId,
    output: u32,
    producing: bool,
    tags: Drawing,
    slots: Drawing,
    wage: Drawing,
}

pub fn owned(scene: &Scene, owner: Role) -> Drawing {
    estate(scene, owner, COLUMN, Card::on_two_lines)
}

pub fn listed(scene: &Scene, owner: Role) -> Drawing {
    estate(scene, owner, PHONE, Card::on_one_line)
}

/// In the order built, so that a new Company moves no other.
fn estate(scene: &Scene, owner: Role, width: f32, lay_out: fn(Card) -> Drawing) -> Drawing {
    let board = scene.board;
    let title = match owner {
        Role::Working => "Cooperative Farms",
        Role::State => "Public Companies",
        Role::Middle | Role::Capitalist => "Companies",
    };
    let count = board.company_count(owner);
    if count == 0 && !(board.plays(owner) && Role::IN_BUSINESS.contains(&owner)) {
        return Drawing::default();
    }
    let companies = board.companies_of(owner).map(|now| {
        let (card, then) =
            (lay_out(Card::in_play(now, board.rates())), scene.before().company(now.id));
        if then.is_some_and(|then| is_as_before(now, then)) { card } else { ringed(card) }
    });
    let spaces = NOTE.write(format!("{count} of {}", owner.company_spaces()));
    titled(width, heading_of(owner, title), spaces, column(4.0, companies))
}

pub fn market(board: &Board, class: Role, width: f32) -> Drawing {
    let cards = board[class].market.iter().map(|&id| Card::for_sale(id));
    let title = heading_of(class, &format!("{} Market", words::short_role(class)));
    let lay_out = if width > COLUMN { Card::on_one_line } else { Card::on_two_lines };
    panel(width, title, NOTE.write("cost, Wages"), cards.map(lay_out))
}

impl Card {
    fn in_play(company: &Company, rates: Rates) -> Self {
        let id = company.id;
        let strike = company.strike.then(|| alarm("STRIKE"));
        let machinery = company.machinery.then(|| machinery(id.machinery_bonus));
        let wage = company.wage_at(company.wage).map(|wage| {
            let pen = if company.wage_due().is_some() { STRONG } else { BODY.coloured(MUTED) };
            row(5.0, [NOTE.write(company.wage), pen.write(wage)])
        });
        Self {
            id,
            output: if company.is_operational() {
                rates.output(company)
            } else {
                rates.output_at_work(company)
            },
            producing: company.output() > 0,
            tags: row(5.0, machinery.into_iter().chain(strike)),
            slots: slots(id, company.staff, company.employee),
            wage: wage.unwrap_or_default(),
        }
    }

    fn for_sale(id: CompanyId) -> Self {
        let wages = id.wages.map(|wages| format!("{}V", wages.values().map(|it| it.0).join("/")));
        let bonus = (id.machinery_bonus > 0).then(|| {
            row(1.0, [Icon::Gear.draw(15.0, MUTED), NOTE.write(format!("+{}", id.machinery_bonus))])
        });
        Self {
            id,
            output: id.production,
            producing: false,
            tags: STRONG.write(id.cost),
            slots: row(8.0, [slots(id, None, None)].into_iter().chain(bonus)),
            wage: NOTE.write(wages.unwrap_or_default()),
        }
    }

    fn on_two_lines(self) -> Drawing {
        let (ink, paint) = solid_if(self.producing, self.id.resource());
        let makes = [
            resource_look(self.id.resource()).0.draw(21.0, ink).centred(BLOCK, 22.0),
            FIGURE.coloured(ink).write(self.output).centred(BLOCK, 26.0),
        ];
        let line = |left, right, height| apart(DETAILS, left, right).centred(DETAILS, height);
        let lines = [
            line(BODY.write(words::company(self.id)), self.tags, 23.0),
            line(self.slots, self.wage, HEIGHT - 24.0),
        ];
        row(8.0, [column(0.0, makes).centred(BLOCK, HEIGHT).on(paint, 6.0), column(1.0, lines)])
    }

    fn on_one_line(self) -> Drawing {
        const NAME: f32 = 206.0;
        let (ink, paint) = solid_if(self.producing, self.id.resource());
        let icon = resource_look(self.id.resource()).0.draw(17.0, ink);
        let makes = row(2.0, [STRONG.coloured(ink).write(self.output), icon]);
        let name =
            Pen::plain(17.0, PAPER).name(&words::company(self.id), NAME - 8.0 - self.tags.width);
        let rest = apart(PHONE - 2.0 * GAP - BLOCK - NAME - 12.0, self.slots, self.wage);
        row(6.0, [makes.centred(BLOCK, LINE).on(paint, 5.0), apart(NAME, name, self.tags), rest])
    }
}

fn slots(id: CompanyId, staff: Option<Staff>, employee: Option<Staff>) -> Drawing {
    if id.is_automated() {
        return row(5.0, [Icon::Gear.draw(19.0, PAPER), NOTE.write("automated")]);
    }
    let places = |staff: Option<Staff>, needed: &[Skill]| match staff {
        Some(staff) => crew(staff.crew.class, staff.crew.skills().map(worker), staff.committed),
        None => row(2.0, needed.iter().copied().map(vacancy)),
    };
    let extra = id.employee.as_ref().map(|slot| {
        let place = match employee {
            Some(_) => places(employee, &[]),
            None => row(2.0, [NOTE.write(initial(Role::Working)), vacancy(slot.skill)]),
        };
        row(3.0, [place, NOTE.write(format!("+{}", slot.bonus))])
    });
    row(8.0, [places(staff, &id.slots)].into_iter().chain(extra))
}

fn machinery(bonus: u32) -> Drawing {
    row(1.0, [Icon::Gear.draw(19.0, PAPER), STRONG.write(format!("+{bonus}"))])
}
