//! A role's forecast as a page.

use super::calculators::tax_sum;
use super::{Link, Page};
use crate::engine::{Cause, Money, Phase, Role, View, Vp};
use crate::present::words::{self, counted, stock};
use crate::reference::{Flow, Forecast, Meal};

const ASSUMPTIONS: &str = "This assumes that no Bill passes, that Food comes from the cheapest \
    seller, and that nobody changes a price or a Wage.";

pub fn forecast_page(view: &View, role: Role) -> Page {
    let board = view.board();
    let page = Page::new(format!("Forecast for the {}", words::role(role)))
        .links(board.opponents(role).map(Link::Forecast));
    let forecast = Forecast::new(view, role);
    let page = match board.phase {
        Phase::Scoring | Phase::GameEnd => {
            return page.paragraph("This round is already being scored.");
        }
        Phase::Production | Phase::Elections => {
            page.paragraph("Production has already begun, so this shows Scoring alone.")
        }
        Phase::Setup | Phase::Preparation | Phase::Action => {
            let before = board.funds(role);
            let money = format!("Money: {before} now, {} afterwards", before + forecast.balance());
            page.paragraph(format!("If round {} ended now:\n{}", board.round, headline(&forecast)))
                .list(&money, forecast.money.iter().map(|&(flow, sum)| payment(flow, sum)))
                .list("Goods", goods(&forecast))
                .list("Taxes", forecast.taxes.iter().map(|&tax| tax_sum(role, tax)))
        }
    };
    let total: Vp = forecast.points.iter().map(|&(_, vp)| vp).sum();
    let points =
        forecast.points.iter().map(|&(cause, vp)| format!("{:+} VP {}", vp.0, words::cause(cause)));
    let page = if forecast.points.is_empty() {
        page.paragraph("**Scoring: no VP**")
    } else {
        page.list(&format!("Scoring: {total}"), points)
    };
    page.paragraph(ASSUMPTIONS)
}

fn headline(forecast: &Forecast) -> String {
    let loans = match forced_loans(forecast) {
        Some(loans) => format!("**It would have to take {loans}.**"),
        None => "It would need no Loan.".into(),
    };
    let imf = if forecast.imf_intervenes {
        "**The IMF would intervene.**"
    } else {
        "The IMF would not come."
    };
    format!("{loans} {imf}")
}

/// Like "1 Loan for Food and 2 Loans for taxes".
pub(super) fn forced_loans(forecast: &Forecast) -> Option<String> {
    let each = forecast.loans.iter().map(|&(cause, loans)| {
        format!("{} for {}", counted(loans, "Loan"), label(Flow::Out(cause)))
    });
    each.reduce(|all, next| format!("{all} and {next}"))
}

fn payment(flow: Flow, sum: Money) -> String {
    format!("{:+}V {}", sum.0, label(flow))
}

fn label(flow: Flow) -> String {
    match flow {
        Flow::In(Cause::Wage) | Flow::Out(Cause::Wage) => "Wages".into(),
        Flow::In(Cause::Needs) => "Food sold".into(),
        Flow::Out(Cause::Needs) => "Food".into(),
        Flow::In(Cause::Loan) => "borrowed".into(),
        Flow::Out(Cause::Repayment) => "Loans repaid".into(),
        Flow::In(cause) | Flow::Out(cause) => words::cause(cause).into(),
    }
}

fn goods(forecast: &Forecast) -> Vec<String> {
    let (gained, lost) = (stock(forecast.gained), stock(forecast.lost));
    let meal = forecast.meal.map(|Meal { needed, own }| {
        format!("Eats {needed} Food: {own} of its own, {} bought", needed - own)
    });
    let gained = (!gained.is_empty()).then(|| format!("Makes {gained}"));
    let lost = (!lost.is_empty()).then(|| format!("**Loses {lost}**, for which there is no room"));
    [gained, lost, meal].into_iter().flatten().collect()
}
