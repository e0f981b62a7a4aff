//! Who did what: a sentence for the mover, and one for each other role that it touched.

use itertools::Itertools;

use super::clause::{Clause, clause};
use super::voice::points;
use super::{Entry, Voice, Weight};
use crate::engine::{Fact, Role, Vp};
use crate::present::words::{capitalized, list};

pub fn entry(facts: &[&Fact], voice: &Voice) -> Option<Entry> {
    let told = facts.iter().filter_map(|fact| Some((*fact, clause(fact, facts, voice)?)));
    let told = told.unique_by(|(_, clause)| clause.clone()).collect_vec();
    let mover = facts.iter().find_map(|fact| match **fact {
        Fact::TurnBegan { role, .. } => Some(role),
        _ => None,
    });
    let mover = mover.or(told.first().and_then(|(_, clause)| clause.subject));

    // What somebody else did to the reader is never cut.
    let shortened = |(fact, clause): &(&Fact, Clause)| {
        let matters = voice.is_touched_by(fact) && voice.reader != mover;
        if matters { Some(clause.clone()) } else { clause.brief() }
    };
    let brief = told.iter().filter_map(shortened).collect_vec();
    let all = told.into_iter().map(|(_, clause)| clause).collect_vec();
    let full = sentences(&all, mover, &Role::ALL, facts, voice);
    if brief.is_empty() {
        let entry = Entry { brief: full.clone(), full, weight: Weight::Minor };
        return Some(entry).filter(|entry| !entry.full.is_empty());
    }
    let brief = sentences(&brief, mover, voice.reader.as_slice(), facts, voice);
    Some(Entry { full, brief, weight: voice.weight_of(facts) })
}

/// Those of `scorers` who have no sentence get their points at the end.
fn sentences(
    clauses: &[Clause],
    mover: Option<Role>,
    scorers: &[Role],
    facts: &[&Fact],
    voice: &Voice,
) -> String {
    let subjects = clauses.iter().map(|clause| clause.subject).unique();
    let subjects = subjects.sorted_by_key(|&subject| subject != mover).collect_vec();
    let sentence = |&subject: &Option<Role>| {
        let phrases = phrases(clauses.iter().filter(|clause| clause.subject == subject), voice);
        let Some(role) = subject else {
            return phrases.iter().map(|it| format!("{it}.")).join(" ");
        };
        let who =
            if subject == mover { voice.player(role) } else { capitalized(voice.object(role)) };
        let said = match (voice.advises, voice.is_reader(role)) {
            (true, true) => capitalized(&list(phrases)),
            (true, false) => format!("{who} would {}", list(phrases)),
            (false, _) => format!("{who} {}", list(phrases)),
        };
        match points(facts, role) {
            Vp::ZERO => format!("{said}."),
            Vp(vp) => format!("{said}: {vp:+} VP."),
        }
    };
    let others = scorers.iter().copied().filter(|&role| !subjects.contains(&Some(role)));
    let scores = Some(voice.scores(facts, others)).filter(|scores| !scores.is_empty());
    let scores = scores.map(|scores| format!("{}.", capitalized(&scores)));
    subjects.iter().map(sentence).chain(scores).join(" ")
}

/// Clauses with one verb share it: "opened the Hospital and the University".
fn phrases<'a>(clauses: impl Iterator<Item = &'a Clause> + Clone, voice: &Voice) -> Vec<String> {
    let phrase = |verb @ (plain, past)| {
        let alike = clauses.clone().filter(|clause| clause.verb == verb);
        let objects = list(alike.map(|clause| format!("{}{}", clause.object, clause.detail)));
        format!("{} {objects}", if voice.advises { plain } else { past }).trim().to_owned()
    };
    clauses.clone().map(|clause| clause.verb).unique().map(phrase).collect()
}
