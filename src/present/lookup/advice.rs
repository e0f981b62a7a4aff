//! Lines that a panel adds to a question: the odds of a vote, and what ending the turn would cost.

use enum_map::EnumMap;
use itertools::Itertools;

use super::calculators::percent;
use super::forecast::forced_loans;
use crate::engine::{Board, ROUNDS, Role, Side, TURNS_PER_ROUND, View, WageLevel};
use crate::present::words;
use crate::reference::{Forecast, Odds};

type Sides = EnumMap<Role, Option<Side>>;

/// The odds of a Bill by `proposer`, alone and with each possible ally.
pub fn bill_odds(view: &View, proposer: Role) -> String {
    let board = view.board();
    let backed_by = |ally: Role| {
        let side = |role| if role == proposer || role == ally { Side::For } else { Side::Against };
        percent(Odds::on(board, &EnumMap::from_fn(|role| board.plays(role).then(|| side(role)))))
    };
    let others = board.playing(Role::CLASSES).filter(|&class| class != proposer).collect_vec();
    // The State has no cubes to stand alone with, and a lone opponent is no ally.
    let alone = (proposer != Role::State).then(|| format!("{} alone", backed_by(proposer)));
    let allies = others.iter().filter(|_| others.len() > 1);
    let allied =
        allies.map(|&ally| format!("{} with {}", backed_by(ally), words::short_role(ally)));
    let odds = alone.into_iter().chain(allied).join(", ");
    format!("Odds before Influence: {odds}.")
}

/// The odds of the Bill being voted on, for each side that `me` could take.
pub fn declaring_odds(view: &View, me: Role) -> Option<String> {
    let board = view.board();
    let mut sides = board.politics.election?.sides;
    let mut if_i_am = |side| {
        sides[me] = Some(side);
        spread(board, sides)
    };
    let (backing, opposing) = (if_i_am(Side::For), if_i_am(Side::Against));
    let odds =
        if backing == opposing { backing } else { format!("{backing} if For, {opposing} if not") };
    Some(format!("Odds of passing, before Influence: {odds}."))
}

/// From every undeclared Class opposing the Bill to every one backing it.
fn spread(board: &Board, sides: Sides) -> String {
    let [worst, best] = [Side::Against, Side::For].map(|guess| {
        let sides = sides.map(|role, side| side.or(board.plays(role).then_some(guess)));
        percent(Odds::on(board, &sides))
    });
    if worst == best { best } else { format!("{worst} to {best}") }
}

/// What a player might regret about ending the turn now.
pub fn end_turn_warnings(view: &View, role: Role) -> Vec<String> {
    let board = view.board();
    let Some(turn) = board.turn.filter(|turn| turn.role == role) else { return Vec::new() };
    let mut warnings = Vec::new();
    if turn.number == TURNS_PER_ROUND {
        let struck = board.companies_of(role).filter(|it| it.strike && it.wage < WageLevel::L3);
        let struck = words::list(struck.map(|it| words::company(it.id)));
        if !struck.is_empty() {
            warnings.push(format!("This is your last turn to answer the Strike at {struck}: only a Wage of L3 ends it."));
        }
        let forecast = Forecast::new(view, role);
        if board.round == ROUNDS && !turn.free_taken && !board[role].benefits.is_empty() {
            warnings.push("This is your last turn to claim your State Benefits.".into());
        }
        if let Some(loans) = forced_loans(&forecast) {
            warnings.push(format!("As things stand, Production will force you to take {loans}."));
        }
        if forecast.imf_intervenes {
            warnings.push("As things stand, the IMF will intervene this round.".into());
        }
    }
    warnings
}
