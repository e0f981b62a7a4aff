//! Why a move is worth making: what the rules, run with and without it, make of the round.

use enum_map::EnumMap;
use itertools::Itertools;

use crate::engine::{
    Action, Answer, BILL_PASSED, Board, Cause, CubePlace, Decision, Fact, Money, Passing, Phase,
    Question, Resource, Role, Side, View, Vp,
};
use crate::present::lookup::gain_line;
use crate::present::words::{self, choice, counted};
use crate::reference::{Flow, Forecast};
use crate::script::Terms;
use crate::teaching::Advice;

/// More than this many would not be read.
const MOST: usize = 3;

/// As in "+20V a round in Wages". Empty where nothing can be said that the move does not show.
pub fn reasons(advice: &Advice) -> Vec<String> {
    let you = advice.start.role();
    let (before, after) = (advice.start.game.view(Some(you)), advice.draft.game.view(Some(you)));
    let facts = advice.whole.certain_facts();
    let mut reasons = facts.iter().filter_map(|fact| at_once(fact, &before, you)).collect_vec();
    if before.board().phase == Phase::Action {
        reasons
            .extend(by_the_rounds_end(&Forecast::new(&before, you), &Forecast::new(&after, you)));
        reasons.extend(made_possible(&before, &after));
    }
    reasons.extend(
        advice
            .answers
            .iter()
            .filter_map(|(decision, answer)| for_answer(&before, decision, *answer)),
    );
    if reasons.is_empty() {
        reasons.extend(means(advice));
    }
    reasons.into_iter().unique().take(MOST).collect()
}

fn at_once(fact: &Fact, before: &View, you: Role) -> Option<String> {
    Some(match *fact {
        Fact::Scored { role, vp, cause } if role == you && vp > Vp::ZERO => {
            format!("{:+} VP for {}", vp.0, words::cause(cause))
        }
        Fact::BillProposed(bill) if bill.proposer == you => {
            let gain = gain_line(before, you, bill.stance, Passing::InElections);
            format!("{BILL_PASSED} if {} passes (the law, for you: {gain})", bill.stance)
        }
        Fact::Cubes { class, count, to: CubePlace::Bag, .. } if class == you => {
            let bag = before.board().politics.bag;
            format!(
                "more votes, as {} of {} cubes are yours",
                bag[you] + count,
                bag.values().sum::<u32>() + count
            )
        }
        Fact::LoansCleared { role, .. } if role == you => "less interest to pay".into(),
        _ => return None,
    })
}

/// What the move betters in Production and Scoring.
fn by_the_rounds_end(before: &Forecast, after: &Forecast) -> Vec<String> {
    let more = |flow| {
        let sum = |forecast: &Forecast| -> Money {
            forecast.money.iter().filter(|it| it.0 == flow).map(|it| it.1).sum()
        };
        Some(sum(after) - sum(before)).filter(|&by| by > Money::ZERO)
    };
    let loans = |forecast: &Forecast| forecast.loans.iter().map(|it| it.1).sum::<u32>();
    let made = EnumMap::from_fn(|what| after.gained[what].saturating_sub(before.gained[what]));
    let made = Some(words::stock(made)).filter(|it| !it.is_empty());
    let points = after.points.iter().filter_map(|&(cause, vp)| {
        let was: Vp = before.points.iter().filter(|it| it.0 == cause).map(|it| it.1).sum();
        let is_new = vp > was && vp > Vp::ZERO;
        is_new
            .then(|| format!("{:+} VP for {} as the round ends", vp.0 - was.0, words::cause(cause)))
    });
    let lines = [
        (before.imf_intervenes && !after.imf_intervenes).then(|| "keeps the IMF away".into()),
        (loans(after) < loans(before))
            .then(|| format!("spares you {}", counted(loans(before) - loans(after), "Loan"))),
        more(Flow::In(Cause::Wage)).map(|by| format!("+{by} a round in Wages")),
        made.map(|made| format!("brings {made} in Production")),
        more(Flow::Out(Cause::Wage)).map(|by| format!("{by} less to pay in Wages")),
        more(Flow::Out(Cause::Needs)).map(|by| format!("{by} less to pay for Food")),
        more(Flow::In(Cause::Needs)).map(|by| format!("+{by} from selling Food")),
    ];
    lines.into_iter().flatten().chain(points).collect()
}

fn made_possible(before: &View, after: &View) -> Option<String> {
    let you = after.viewer()?;
    let uses = [Action::UseHealthcare, Action::UseEducation, Action::UseLuxury];
    let mut uses = uses.into_iter().filter(|it| Action::of(you).contains(it));
    let ready = uses.find(|&it| before.why_not(it).is_some() && after.why_not(it).is_none())?;
    Some(format!("you can then {} for Prosperity", words::action(ready)))
}

fn for_answer(view: &View, decision: &Decision, answer: Answer) -> Option<String> {
    let (board, you) = (view.board(), decision.role);
    match (&decision.question, answer) {
        (Question::Side(bill), _) => {
            let passing = Passing::likely(board, &[bill.stance]);
            let backing =
                if answer == Answer::Side(Side::For) { "a backer can score 1 VP; " } else { "" };
            Some(format!(
                "{backing}the law, for you: {}",
                gain_line(view, you, bill.stance, passing)
            ))
        }
        (Question::Bid(_), Answer::Amount(0)) => {
            Some("your Influence keeps for a later vote".into())
        }
        (Question::Bid(_), Answer::Amount(amount)) => votes_with(board, you, amount),
        (Question::NewWorker(_), _) => {
            Some(choice(board, decision, answer).detail).filter(|it| !it.is_empty())
        }
        _ => None,
    }
}

fn votes_with(board: &Board, you: Role, bid: u32) -> Option<String> {
    let (election, mut votes) = (board.politics.election?, board.politics.drawn);
    votes[you] += bid;
    let [ayes, noes] = [Side::For, Side::Against].map(|side| election.votes(side, &votes));
    Some(format!("makes it {ayes} For and {noes} Against, before the others' bids"))
}

/// What the move leaves the player to work with.
fn means(advice: &Advice) -> Option<String> {
    let (you, board) = (advice.start.role(), advice.start.game.board());
    let terms = Terms::of(advice.whole.certain_facts(), you);
    let influence = advice.draft.game.board().influence(you);
    if terms.money > Money::ZERO {
        Some(format!("you then have {} to spend", board.funds(you) + terms.money))
    } else if influence > board.influence(you) {
        Some(format!("you then have {} to vote with", words::units(influence, Resource::Influence)))
    } else {
        None
    }
}
