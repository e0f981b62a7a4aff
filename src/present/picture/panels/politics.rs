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
        let name = Pen::bold(20.0, PAPER).write(words::policy(policy)).centred(inside, 22.0);
        let meaning = meaning(board, policy.at(board.policies[policy]), NOTE, inside);
        let closures = column(4.0, closures(board, policy)).within(inside);
        column(
            6.0,
            [name, sections(board, policy, inside), closures.high(28.0), meaning.high(60.0)],
        )
    });
    let height = tallest(&tiles);
    row(6.0, tiles.map(|tile| framed(tile.high(height), width)))
}

/// A line for each clause, so that no figure is parted from its name.
fn meaning(board: &Board, stance: Stance, pen: Pen, width: f32) -> Drawing {
    let meaning = words::meaning(&board.policies, stance);
    column(1.0, meaning.split(", ").map(|clause| pen.wrap(&words::capitalized(clause), width)))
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

pub fn proposer(board: &Board, stance: Stance) -> Option<Role> {
    let bill = board.politics.bill_on(stance.policy);
    bill.filter(|bill| bill.stance == stance).map(|bill| bill.proposer)
}

/// Whatever lies on a Policy and keeps new Bills off it.
fn closures(board: &Board, policy: Policy) -> impl Iterator<Item = Drawing> {
    let politics = &board.politics;
    let marker = |role, text: &str| {
        row(6.0, [badge(role, 26.0), FIGURE.coloured(role_colour(role)).write(text)])
    };
    let bill =
        politics.bill_on(policy).map(|it| marker(it.proposer, &format!("Bill {}", it.stance)));
    let lock = politics.locks.contains(&policy);
    let lock = lock.then(|| row(6.0, [Icon::Padlock.draw(26.0, PAPER), FIGURE.write("Locked")]));
    let guards = politics.protected.iter().filter(move |&&(it, _)| it == policy);
    bill.into_iter().chain(lock).chain(guards.map(move |&(_, role)| marker(role, "Protected")))
}

/// The cubes in the bag, and the election being held.
pub fn bag(board: &Board, width: f32) -> Drawing {
    let inside = width - 2.0 * GAP;
    let heap = |class| {
        let count = board.politics.bag[class];
        row(8.0, [badge(class, 32.0), Pen::bold(32.0, PAPER).write(count), cubes(class, count)])
    };
    let heaps = row(30.0, Role::CLASSES.map(heap));
    let contents = row(24.0, [heading("Cubes in the bag"), heaps]).within(inside);
    let election = board.politics.election.map(|it| election(board, it, inside));
    framed(flow(inside, 50.0, [contents].into_iter().chain(election)), width)
}

/// What each role can bring to a vote, and the election being held.
pub fn votes(board: &Board, width: f32) -> Drawing {
    let line = |label, roles: &[Role], count: &dyn Fn(Role) -> u32| {
        let each = |&role| row(5.0, [badge(role, 24.0), FIGURE.write(count(role))]).wide(76.0);
        row(8.0, [NOTE.write(label).wide(130.0)].into_iter().chain(roles.iter().map(each)))
    };
    let lines = [
        line("Cubes in the bag", &Role::CLASSES, &|class| board.politics.bag[class]),
        line("Influence", board.roles(), &|role| board.influence(role)),
    ];
    let election = board.politics.election.map(|it| election(board, it, width - 2.0 * GAP));
    framed(column(6.0, lines.into_iter().chain(election)), width)
}

/// Two deep, to be compared at a glance.
fn cubes(class: Role, count: u32) -> Drawing {
    let cube = || Drawing::blank(14.0, 14.0).on(Paint::Fill(role_colour(class)), 3.0);
    let line = |count| row(4.0, (0..count).map(|_| cube()));
    column(4.0, [line(count.div_ceil(2)), line(count / 2)])
}

fn election(board: &Board, election: Election, width: f32) -> Drawing {
    let kind = if election.immediate { "Immediate Vote" } else { "Election" };
    let title = FIGURE.write(format!("{kind} on {}", words::list(election.sections())));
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
