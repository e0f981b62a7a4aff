//! The Politics table, the bag and the election being held.

use crate::engine::{Board, Election, Policy, Role, Section, Side, Stance};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::theme::*;
use crate::present::words;

/// The seven Policies side by side, each with what its section means.
pub fn strip(board: &Board, width: f32) -> Drawing {
    let width = share(width, Policy::ALL.len(), 6.0);
    let inside = width - 2.0 * GAP;
    let tiles = Policy::ALL.map(|policy| {
        let meaning =
            words::capitalized(&words::meaning(&board.policies, policy.at(board.policies[policy])));
        let name = STRONG.fit(words::policy(policy), inside).centred(inside, 22.0);
        column(
            6.0,
            [
                name,
                sections(board, policy, inside),
                closure(board, policy),
                NOTE.wrap(&meaning, inside),
            ],
        )
    });
    let height = tallest(&tiles);
    row(6.0, tiles.map(|tile| framed(tile.high(height), width)))
}

/// The section in force is wide and bright, and a Bill's wears its proposer's colour.
fn sections(board: &Board, policy: Policy, width: f32) -> Drawing {
    const HEIGHT: f32 = 52.0;
    let narrow = (width - 6.0) * 0.235;
    let cell = |section| {
        let stance = policy.at(section);
        if board.policies.holds(stance) {
            let name = Pen::bold(40.0, NIGHT).write(stance);
            return name.centred(width - 6.0 - 2.0 * narrow, HEIGHT).on(Paint::Fill(PAPER), 5.0);
        }
        let (pen, colour) = match proposer(board, stance) {
            Some(role) => (Pen::bold(32.0, NIGHT), role_colour(role)),
            None => (Pen::bold(22.0, FAINT), NIGHT),
        };
        pen.write(section).centred(narrow, HEIGHT).on(Paint::Fill(colour), 5.0)
    };
    row(3.0, Section::ALL.map(cell))
}

fn proposer(board: &Board, stance: Stance) -> Option<Role> {
    let bill = board.politics.bill_on(stance.policy);
    bill.filter(|bill| bill.stance == stance).map(|bill| bill.proposer)
}

/// Whatever lies on a Policy and keeps new Bills off it.
fn closure(board: &Board, policy: Policy) -> Drawing {
    let politics = &board.politics;
    let bill = politics.bill_on(policy).map(|bill| {
        let pen = STRONG.coloured(role_colour(bill.proposer));
        row(6.0, [badge(bill.proposer, 22.0), pen.write(format!("Bill: {}", bill.stance))])
    });
    let lock = politics.locks.contains(&policy);
    let lock = lock.then(|| row(6.0, [Icon::Padlock.draw(22.0, PAPER), STRONG.write("Locked")]));
    let guards = politics.protected.iter().filter(|&&(it, _)| it == policy);
    let guards = guards.map(|&(_, role)| row(6.0, [badge(role, 22.0), STRONG.write("Protected")]));
    column(4.0, bill.into_iter().chain(lock).chain(guards))
}

/// One Policy with what each of its three sections would mean.
pub fn in_full(board: &Board, policy: Policy, width: f32) -> Drawing {
    let width_of_each = share(width - 2.0 * GAP, Section::ALL.len(), 6.0);
    let texts = Section::ALL.map(|section| {
        let stance = policy.at(section);
        let (name, text) = match proposer(board, stance) {
            _ if board.policies.holds(stance) => (NIGHT, NIGHT),
            Some(role) => (role_colour(role), PAPER),
            None => (MUTED, MUTED),
        };
        let name = Pen::bold(28.0, name).write(stance).wide(40.0);
        let meaning = words::capitalized(&words::meaning(&board.policies, stance));
        (stance, row(6.0, [name, BODY.coloured(text).wrap(&meaning, width_of_each - 60.0)]))
    });
    let height = tallest(texts.iter().map(|(_, text)| text)) + 14.0;
    let cells = texts.map(|(stance, text)| {
        let paint = match proposer(board, stance) {
            _ if board.policies.holds(stance) => Paint::Fill(PAPER),
            Some(role) => Paint::Outline(role_colour(role), 3.0),
            None => Paint::Fill(NIGHT),
        };
        text.wide(width_of_each - 14.0).centred(width_of_each, height).on(paint, 5.0)
    });
    let title = Pen::bold(22.0, PAPER).write(words::policy(policy));
    panel(width, title, closure(board, policy), [row(6.0, cells)])
}

/// The cubes in the bag as one bar, and under it the election being held.
pub fn bag(board: &Board, width: f32) -> Drawing {
    const LEAST: f32 = 64.0;
    let title = heading("Cubes in the bag");
    let bag = &board.politics.bag;
    let spare = width - 3.0 * GAP - title.width - 3.0 * (LEAST + 3.0) + 3.0;
    let total: u32 = bag.values().sum();
    let parts = Role::CLASSES.map(|class| {
        let fraction = if total == 0 { 1.0 / 3.0 } else { bag[class] as f32 / total as f32 };
        let count = FIGURE.coloured(NIGHT).write(format!("{} {}", initial(class), bag[class]));
        count.centred(LEAST + spare * fraction, 32.0).on(Paint::Fill(role_colour(class)), 5.0)
    });
    let bar = row(GAP, [title, row(3.0, parts)]);
    let election = board.politics.election.map(|it| election(board, it, width - 2.0 * GAP));
    framed(column(GAP, [bar].into_iter().chain(election)), width)
}

fn election(board: &Board, election: Election, width: f32) -> Drawing {
    let kind = if election.immediate { "Immediate Vote" } else { "Election" };
    let title = FIGURE.write(format!("{kind} on {}", election.bill.stance));
    let drawn = &board.politics.drawn;
    let side = |side| {
        let roles = Role::ALL.into_iter().filter(|&role| election.sides[role] == Some(side));
        let roles = row(4.0, roles.map(|role| badge(role, 28.0)));
        let roles = if roles.is_empty() { BODY.write("nobody") } else { roles };
        let cubes = drawn.values().any(|&cubes| cubes > 0);
        let cubes =
            cubes.then(|| STRONG.write(words::counted(election.votes(side, drawn), "cube")));
        row(8.0, [BODY.coloured(MUTED).write(words::side(side)), roles].into_iter().chain(cubes))
    };
    let sides = [Side::For, Side::Against].map(side);
    flow(width, 28.0, [title].into_iter().chain(sides))
}
