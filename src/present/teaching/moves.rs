//! A suggested move, as a thing to do.

use itertools::Itertools;

use crate::engine::{Answer, Decision, Question};
use crate::present::words::{self, choice, summary};
use crate::teaching::Advice;

/// As in "Assign 2 Workers to the Clinic. Discard **Strike**."
pub fn sentence(advice: &Advice) -> String {
    let (you, board) = (advice.start.role(), advice.whole.game.board());
    let answers = || advice.answers.iter();
    let is_told_by_facts = !answers().any(|(decision, _)| {
        matches!(
            decision.question,
            Question::Side(_) | Question::Bid(_) | Question::Market | Question::KeepAgenda
        )
    }) && !matches!(advice.answers[..], [(_, Answer::Skill(_))]);
    let deed =
        summary::to_do(advice.whole.certain_facts(), you, board).filter(|_| is_told_by_facts);
    let (closing, others): (Vec<_>, Vec<_>) = answers().partition(|(decision, answer)| {
        decision.question == Question::Discard || *answer == Answer::EndTurn
    });
    let deed = deed.or_else(|| {
        let is_alone = others.len() == 1;
        let told = others.iter().filter(|(_, answer)| is_alone || *answer != Answer::Done);
        let told = told.map(|(decision, answer)| by_name(advice, decision, *answer)).join(" ");
        (!told.is_empty()).then_some(told)
    });
    let closing = match closing.first() {
        Some((_, Answer::Card(card))) => Some(format!("Discard **{}**.", card.name)),
        Some(_) if deed.is_none() => Some("End your turn.".into()),
        _ => None,
    };
    deed.iter().chain(&closing).join(" ")
}

/// An answer that leaves no fact to tell it by.
fn by_name(advice: &Advice, decision: &Decision, answer: Answer) -> String {
    let label = choice(advice.start.game.board(), decision, answer).label;
    match (&decision.question, answer) {
        (Question::Side(bill), _) => format!("Vote **{label}** {}.", words::stance(bill.stance)),
        (Question::Bid(_), Answer::Amount(1..)) => format!("**{label}** Influence."),
        (Question::Market, Answer::Company(_)) => format!("Discard the **{label}**."),
        (Question::KeepAgenda, _) => format!("Keep **{label}**."),
        (_, Answer::Skip | Answer::Amount(0)) => format!("**{label}**."),
        _ => format!("Pick **{label}**."),
    }
}
