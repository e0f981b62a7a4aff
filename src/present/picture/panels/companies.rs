//! Companies in play and in the Markets.

use itertools::Itertools;

use crate::engine::{Board, Company, CompanyId, Role, Skill, Staff};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::theme::*;
use crate::present::words;

const HEIGHT: f32 = 56.0;
const BLOCK: f32 = 46.0;
const DETAILS: f32 = INSIDE - BLOCK - 8.0;

pub fn owned(board: &Board, owner: Role) -> Drawing {
    let title = match owner {
        Role::Working => "Cooperative Farms",
        Role::State => "Public Companies",
        Role::Middle | Role::Capitalist => "Companies",
    };
    let count = board.company_count(owner);
    let in_business = board.plays(owner) && Role::IN_BUSINESS.contains(&owner);
    let none = (count == 0 && in_business).then(|| NOTE.write("None"));
    let companies = board.companies_of(owner).sorted_by_key(|it| (it.id.industry, it.id));
    let spaces = NOTE.write(format!("{count} of {}", owner.company_spaces()));
    panel(COLUMN, heading_of(owner, title), spaces, companies.map(company).chain(none))
}

pub fn market(board: &Board, class: Role) -> Drawing {
    let cards = board[class].market.iter().map(|&id| for_sale(id));
    let title = heading_of(class, &format!("{} Market", words::short_role(class)));
    panel(COLUMN, title, NOTE.write("cost, Wages"), cards)
}

fn company(company: &Company) -> Drawing {
    let id = company.id;
    let output = if company.is_operational() { company.output() } else { id.production };
    let strike = company.strike.then(|| alarm("STRIKE"));
    let machinery = company.machinery.then(|| machinery(id.machinery_bonus));
    let tags = row(5.0, machinery.into_iter().chain(strike));
    let wage = company.wage_at(company.wage).map(|wage| {
        let pen = if company.wage_due().is_some() { STRONG } else { BODY.coloured(MUTED) };
        row(5.0, [NOTE.write(company.wage), pen.write(wage)])
    });
    let slots = slots(id, company.staff, company.employee);
    let block = block(id, output, company.output() > 0);
    card(block, [BODY.write(words::company(id)), tags], [slots, wage.unwrap_or_default()])
}

fn for_sale(id: CompanyId) -> Drawing {
    let wages =
        id.wages.map(|wages| NOTE.write(format!("{}V", wages.values().map(|it| it.0).join("/"))));
    let bonus = (id.machinery_bonus > 0).then(|| {
        row(1.0, [Icon::Gear.draw(15.0, MUTED), NOTE.write(format!("+{}", id.machinery_bonus))])
    });
    let slots = row(8.0, [slots(id, None, None)].into_iter().chain(bonus));
    let title = [BODY.write(words::company(id)), STRONG.write(id.cost)];
    card(block(id, id.production, false), title, [slots, wages.unwrap_or_default()])
}

/// Two lines, each with a left and a right end, beside the industry's block.
fn card(block: Drawing, title: [Drawing; 2], details: [Drawing; 2]) -> Drawing {
    let line =
        |[left, right]: [Drawing; 2], height| apart(DETAILS, left, right).centred(DETAILS, height);
    row(8.0, [block, column(1.0, [line(title, 23.0), line(details, HEIGHT - 24.0)])])
}

/// What a Company makes: solid while it produces, and hollow otherwise.
fn block(id: CompanyId, output: u32, producing: bool) -> Drawing {
    let (icon, colour) = resource_look(id.resource());
    let (ink, paint) =
        if producing { (NIGHT, Paint::Fill(colour)) } else { (colour, Paint::Outline(FAINT, 1.5)) };
    let lines = [
        icon.draw(21.0, ink).centred(BLOCK, 22.0),
        FIGURE.coloured(ink).write(output).centred(BLOCK, 26.0),
    ];
    column(0.0, lines).centred(BLOCK, HEIGHT).on(paint, 6.0)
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
