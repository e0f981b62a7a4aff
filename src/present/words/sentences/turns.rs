//! Turns, Loans and the end of the game.

use itertools::Itertools;

use crate::engine::{Cause, LATE_REPAYMENT, LOAN, Money, Role, Standing};
use crate::present::words::names::role;
use crate::present::words::{capitalized, counted, list};

pub fn borrowed(who: Role, loans: u32, cause: Cause) -> String {
    let need = match cause {
        Cause::Tariff => " for tariffs",
        Cause::Wage => " for Wages",
        Cause::Needs => " for Food",
        Cause::Tax => " for taxes",
        Cause::Interest => " for interest",
        _ => "",
    };
    let loans = counted(loans, "Loan");
    format!("The {} is short of money{need}, and takes **{loans}** of {LOAN}.", role(who))
}

pub fn repaid(who: Role, loans: u32, paid: Money, cause: Cause) -> String {
    let (who, owed, loans) = (role(who), LATE_REPAYMENT * loans, counted(loans, "Loan"));
    match cause {
        Cause::Imf if paid < owed => {
            format!("The {who} pays {paid} of the {owed} due on {loans}. The rest is written off.")
        }
        Cause::FinalLoans if paid < owed => {
            format!("The {who} can pay only {paid} of the {owed} due on {loans}.")
        }
        _ => format!("The {who} pays off {loans} for {paid}."),
    }
}

pub fn result(standings: &[Standing]) -> String {
    let winners = standings.iter().filter(|it| it.winner);
    let winners = winners.map(|it| format!("the {}", role(it.role))).collect_vec();
    let tied = matches!(standings, [first, second, ..] if first.vp == second.vp);
    let how = match winners.len() {
        1 if tied => "wins on the tie-break",
        1 => "wins",
        _ => "win jointly",
    };
    format!("**{} {how}.**", capitalized(&list(winners)))
}
