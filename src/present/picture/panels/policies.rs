//! The Policies at a phone's width: in a strip, and as a table of what each section means.

use super::politics::proposer;
use crate::engine::{Board, Policy, Resource, Section, Stance};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::scene::Scene;
use crate::present::picture::theme::*;
use crate::present::words;

fn short_name(policy: Policy) -> &'static str {
    match policy {
        Policy::Fiscal => "Fiscal",
        Policy::LaborMarket => "Labor",
        Policy::Taxation => "Taxation",
        Policy::Health => "Health",
        Policy::Education => "Education",
        Policy::ForeignTrade => "Trade",
        Policy::Immigration => "Migration",
    }
}

/// Each section in force, and under it the Bill that would change it.
pub fn strip(scene: &Scene) -> Drawing {
    let (board, width) = (scene.board, share(PHONE, Policy::ALL.len(), 3.0));
    let inside = width - 6.0;
    let tile = |policy: Policy| {
        let in_force = Pen::bold(28.0, PAPER).write(policy.at(board.policies[policy]));
        let bill = match board.politics.bill_on(policy) {
            Some(bill) => {
                let text = format!("{} →{}", initial(bill.proposer), bill.stance.section);
                let text = STRONG.coloured(NIGHT).write(text).centred(inside, 22.0);
                let text = text.on(Paint::Fill(role_colour(bill.proposer)), 4.0);
                scene.marked(|it| it.politics.bill_on(policy), text)
            }
            None => padlock(board, policy, MUTED).centred(inside, 22.0),
        };
        let lines = [
            NOTE.write(short_name(policy)).centred(inside, 18.0),
            scene.marked(|it| it.policies[policy], in_force.centred(inside, 28.0)),
            bill,
        ];
        column(3.0, lines).padded(3.0, 4.0).on(Paint::Fill(PANEL), 6.0)
    };
    row(3.0, Policy::ALL.map(tile))
}

/// Nothing unless a Lock or a card keeps Bills off the Policy.
fn padlock(board: &Board, policy: Policy, colour: Colour) -> Drawing {
    let politics = &board.politics;
    let protected = politics.protected.iter().any(|&(it, _)| it == policy);
    let closed = protected || politics.locks.contains(&policy);
    if closed { Icon::Padlock.draw(18.0, colour) } else { Drawing::default() }
}

/// The section in force is bright, and a Bill's is ringed in its proposer's colour.
pub fn table(board: &Board) -> Drawing {
    const NAME: f32 = 78.0;
    let width = share(PHONE - 2.0 * GAP - NAME - 4.0, Section::ALL.len(), 4.0);
    let cell = |stance: Stance| {
        let (ink, paint, sign) = match proposer(board, stance) {
            _ if board.policies.holds(stance) => {
                (NIGHT, Paint::Fill(PAPER), padlock(board, stance.policy, NIGHT))
            }
            Some(role) => (PAPER, Paint::Outline(role_colour(role), 3.0), badge(role, 21.0)),
            None => (MUTED, Paint::Fill(NIGHT), Drawing::default()),
        };
        let name = column(0.0, [STRONG.coloured(ink).write(stance), sign]).wide(26.0);
        let line = |text| NOTE.coloured(ink).write(text).within(width - 38.0);
        let meaning = column(1.0, meaning(board, stance).map(line));
        row(2.0, [name, meaning]).wide(width - 10.0).centred(width, 52.0).on(paint, 5.0)
    };
    let line = |policy: Policy| {
        let name = Pen::bold(16.0, PAPER).write(short_name(policy)).wide(NAME);
        row(4.0, [name].into_iter().chain(Section::ALL.map(|it| cell(policy.at(it)))))
    };
    framed(column(4.0, Policy::ALL.map(line)), PHONE)
}

/// In two short lines, with the other Policies as they are.
fn meaning(board: &Board, stance: Stance) -> [String; 2] {
    let rates = board.rates().with(stance);
    let then = rates.policies;
    let income_tax = format!("Income Tax {}", rates.income_tax().0);
    let multiplier = format!("Multiplier {}", rates.tax_multiplier());
    let price = |service| format!("Costs {}", rates.state_price(service));
    match stance.policy {
        Policy::Fiscal => [
            format!("{} Companies", then.public_companies()),
            format!("IMF: {}", words::counted(then.imf_threshold(), "Loan")),
        ],
        Policy::LaborMarket => [format!("Min. Wage {}", then.minimum_wage()), income_tax],
        Policy::Taxation => [multiplier, income_tax],
        Policy::Health => [price(Resource::Health), multiplier],
        Policy::Education => [price(Resource::Education), multiplier],
        Policy::ForeignTrade => {
            let [food, luxury] = Resource::GOODS.map(|it| rates.tariff(it));
            [format!("Tariffs {}/{luxury}", food.0), words::counted(then.deals_per_round(), "Deal")]
        }
        Policy::Immigration => {
            [words::counted(then.immigrants_per_round(), "immigrant"), "per Class".into()]
        }
    }
}
