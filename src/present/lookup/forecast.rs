//! A role's forecast as a page.

use super::calculators::tax_sum;
use super::{Link, Page, who_leads};
use crate::engine::{Board, Cause, Money, Phase, Role, View, Vp};
use crate::present::words::{self, counted, stock};
use crate::reference::{Flow, Forecast, Meal};

pub fn forecast_page(view: &View, role: Role) -> Page {
    let board = view.board();
    let page = Page::new(format!("Forecast for the {}", words::role(role)))
        .links(board.opponents(role).map(Link::Forecast));
    let forecast = Forecast::new(view, role);
    let page = match board.phase {
        Phase::Scoring | Phase::GameEnd => {
            let page = page.paragraph("This round is already being scored.");
            return page.paragraph(who_leads(view).unwrap_or_default());
        }
        Phase::Elections => page.paragraph("Production is over, so this shows Scoring alone."),
        Phase::Setup | Phase::Preparation | Phase::Action | Phase::Production => {
            let lead = match board.phase {
                Phase::Production => "In what is left of Production".to_owned(),
                _ => format!("If round {} ended now", board.round),
            };
            let before = board.funds(role);
            let money = format!("Money: {before} now, {} afterwards", before + forecast.balance());
            page.paragraph(format!("{lead}:\n{}", headline(&forecast)))
                .list(&money, forecast.money.iter().map(|&(flow, sum)| payment(flow, sum)))
                .list("Goods", goods(&forecast))
                .list("Taxes", forecast.taxes.iter().map(|&tax| tax_sum(role, tax)))
        }
    };
    scoring(page, &forecast)
        .paragraph(who_leads(view).unwrap_or_default())
        .paragraph(assumptions(board))
}

fn scoring(page: Page, forecast: &Forecast) -> Page {
    let total: Vp = forecast.points.iter().map(|&(_, vp)| vp).sum();
    let line = |&(cause, vp): &(Cause, Vp)| format!("{}: {:+} VP", words::cause(cause), vp.0);
    if !forecast.reaches_scoring {
        page.paragraph(
            "**The forecast stops before taxes**, because the face-up Crisis card would give way \
             to one that nobody has seen.",
        )
    } else if forecast.points.is_empty() {
        page.paragraph("**Scoring: no VP**")
    } else {
        page.list(&format!("Scoring: {total}"), forecast.points.iter().map(line))
    }
}

/// The choices and the chance that a forecast has to guess at.
fn assumptions(board: &Board) -> String {
    let mut text = "This assumes that no Bill passes, that Food comes from the cheapest seller, \
                    and that nobody changes a price or a Wage."
        .to_owned();
    if board.demonstration {
        text += " The Working Class may share out its Demonstration's loss differently.";
    }
    let owner = Role::Capitalist;
    if board.setup.automa(owner).is_some() && board.companies_of(owner).any(|it| it.strike) {
        text += " How the Automa answers a Strike depends on a card it has yet to draw.";
    }
    text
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

/// Like "1 Loan for Food and 2 Loans for Taxes".
pub(super) fn forced_loans(forecast: &Forecast) -> Option<String> {
    let each = forecast
        .loans
        .iter()
        .map(|&(cause, loans)| format!("{} for {}", counted(loans, "Loan"), words::cause(cause)));
    each.reduce(|all, next| format!("{all} and {next}"))
}

fn payment(flow: Flow, sum: Money) -> String {
    let label = match flow {
        Flow::In(Cause::Wage) => "Wages earned",
        Flow::Out(Cause::Wage) => "Wages paid",
        Flow::In(Cause::Needs) => "Food sold",
        Flow::Out(Cause::Needs) => "Food bought",
        Flow::In(Cause::Loan) => "Borrowed",
        Flow::Out(Cause::Repayment) => "Loans repaid",
        Flow::In(cause) | Flow::Out(cause) => words::cause(cause),
    };
    format!("{label}: {:+}V", sum.0)
}

fn goods(forecast: &Forecast) -> Vec<String> {
    let (gained, lost) = (stock(forecast.gained), stock(forecast.lost));
    let meal = forecast.meal.map(|Meal { needed, own }| {
        format!("Eats {needed} Food: {own} of its own, {} bought", needed - own)
    });
    let gained = (!gained.is_empty()).then(|| format!("Makes {gained}"));
    let lost = (!lost.is_empty()).then(|| format!("**Loses {lost}**: no room, or none left"));
    [gained, lost, meal].into_iter().flatten().collect()
}
