//! Who gains from a Bill: a line for one role, and a page for all.

use itertools::Itertools;

use super::{Link, Page};
use crate::engine::{Cause, Passing, Phase, Policy, ROUNDS, Role, Stance, View, Vp};
use crate::present::words::{self, counted};
use crate::reference::{Gain, Gains, Imf};

/// What a Bill would do for one role, as in "+4V in round 2, +3 VP at the end".
pub fn gain_line(view: &View, role: Role, stance: Stance, passing: Passing) -> String {
    let gains = Gains::new(view, view.board().politics.at_stake(&stance), passing);
    let gain = &gains.roles[role];
    let mut parts = match (gain.final_score, gains.round) {
        (Some(vp), _) if vp != Vp::ZERO => vec![format!("{:+} VP on the final score", vp.0)],
        (None, Some(round)) => {
            let money = (!gain.money.is_empty())
                .then(|| format!("{:+}V in round {round}", gain.balance().0));
            money.into_iter().chain(besides_money(gain)).collect()
        }
        _ => Vec::new(),
    };
    parts.extend(gains.imf.map(|imf| format!("{} the IMF", imf_verb(imf))));
    match parts.is_empty() {
        true if Gains::imf_comes_first(view) => "no change, with the IMF due this round".into(),
        true => "no change".into(),
        false => parts.join(", "),
    }
}

pub fn gains_page(view: &View, sections: &[Stance], passing: Passing) -> Page {
    let board = view.board();
    let page = Page::new(match sections {
        [stance] => format!("Who gains from {}", words::stance(*stance)),
        _ => format!("Who gains from {}", words::list(sections)),
    });
    let (held, changes): (Vec<Stance>, Vec<Stance>) =
        sections.iter().partition(|&&it| board.policies.holds(it));
    if changes.is_empty() {
        return page.paragraph("That is in force already, so nothing would change.");
    }
    if board.phase >= Phase::Scoring {
        return page.paragraph("This round is being scored. Ask again when the next has begun.");
    }
    let may_choose = board.phase <= Phase::Action;
    let passing = if may_choose { passing } else { Passing::InElections };
    let gains = Gains::new(view, &changes, passing);
    let imf_first = passing == Passing::InElections && Gains::imf_comes_first(view);
    let lines = [
        Some(timing(passing, gains.round)),
        (!held.is_empty()).then(|| format!("In force already: {}.", words::list(&held))),
        imf_first.then(|| "**The IMF is due before the vote.**".into()),
        gains.imf.map(|imf| format!("**It {} the IMF.**", imf_verb(imf))),
    ];
    let roles = board.roles().iter().map(|&role| role_lines(role, &gains.roles[role]));
    let other = match passing {
        Passing::AtOnce => Passing::InElections,
        Passing::InElections => Passing::AtOnce,
    };
    page.paragraph(
        lines.into_iter().flatten().chain(roles).chain([assumptions(&gains, &changes)]).join("\n"),
    )
    .links(may_choose.then(|| Link::Gains(sections.to_vec(), other)))
}

fn timing(passing: Passing, round: Option<u32>) -> String {
    let vote = match passing {
        Passing::AtOnce => "Passed at once",
        Passing::InElections => "Passed in the Elections",
    };
    match round {
        Some(round) => format!("{vote}, it first bites in round {round}'s Production."),
        None => format!("{vote}, it bears on no Production: round {ROUNDS} is the last."),
    }
}

/// A role's total, over its causes in small print.
fn role_lines(role: Role, gain: &Gain) -> String {
    let money = (!gain.money.is_empty()).then(|| format!("{:+}V", gain.balance().0));
    let figures = money.into_iter().chain(besides_money(gain));
    let causes =
        gain.money.iter().map(|&(cause, sum)| format!("{} {:+}", cause_name(cause), sum.0));
    let (headline, detail) = match gain.final_score {
        Some(vp) => (format!("{:+} VP in all", vp.0), causes.chain(points(gain)).join(", ")),
        None => (figures.collect_vec().join(", "), causes.collect_vec().join(", ")),
    };
    let headline = if headline.is_empty() { "no change" } else { &headline };
    let detail = if detail.is_empty() { detail } else { format!("\n-# {detail}") };
    format!("**{}**: {headline}{detail}", words::short_role(role))
}

fn besides_money(gain: &Gain) -> impl Iterator<Item = String> {
    let purchases = gain.purchases.iter();
    let purchases =
        purchases.map(|&(what, sum)| format!("{:+}V on {}", sum.0, words::resource(what)));
    let more = |count: i32, noun| {
        let sign = if count > 0 { '+' } else { '-' };
        (count != 0).then(|| format!("{sign}{}", counted(count.unsigned_abs(), noun)))
    };
    purchases
        .chain(more(gain.workers, "Worker"))
        .chain(more(gain.loans, "Loan"))
        .chain(points(gain))
}

fn points(gain: &Gain) -> impl Iterator<Item = String> {
    let kinds = [(gain.policy_bonus, "at the end"), (gain.agenda, "for the Agenda")];
    kinds
        .into_iter()
        .filter(|&(vp, _)| vp != Vp::ZERO)
        .map(|(vp, why)| format!("{:+} VP {why}", vp.0))
}

fn cause_name(cause: Cause) -> &'static str {
    if cause == Cause::Sale { "Closing" } else { words::cause(cause) }
}

fn imf_verb(imf: Imf) -> &'static str {
    match imf {
        Imf::Brought => "brings",
        Imf::Averted => "averts",
    }
}

fn assumptions(gains: &Gains, changes: &[Stance]) -> String {
    let moves = |policy| changes.iter().any(|it| it.policy == policy);
    let buys = gains.roles.values().any(|it| !it.purchases.is_empty() && it.final_score.is_none());
    let assumed = [
        Some("today's money, jobs and prices"),
        Some("the cheapest Food"),
        moves(Policy::LaborMarket).then_some("Wages at the minimum follow it"),
        moves(Policy::Fiscal).then_some("the unemployed fill new jobs, the newest Companies close"),
        buys.then_some("a Class buys once for its Population from the State or abroad"),
        (!gains.is_sure).then_some("a guess at a card that nobody has seen"),
    ];
    format!("-# Assumes {}.", assumed.into_iter().flatten().join("; "))
}
