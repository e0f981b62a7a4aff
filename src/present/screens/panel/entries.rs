//! All that can be tapped at a decision, each as a script with its words.

use itertools::Itertools;

use super::Focus;
use crate::engine::{Action, ActionKind, Answer, Decision, Question, View};
use crate::present::controls::Key;
use crate::present::lookup;
use crate::present::words::{self, Caption};
use crate::script::{Run, Script};
use crate::table::format_2;
use crate::whole_moves::{Aim, WholeMove, left_as_it_is, whole_moves};

/// Entries never look past a draw, so any guess at the secrets gives the same ones.
const ANY_GUESS: u64 = 0;

pub struct Entry {
    pub kind: EntryKind,
    pub script: Script,
    pub caption: Caption,
    /// The answer that it stands for, if it is one answer to the question that is open.
    pub answer: Option<Answer>,
    /// It belongs to the turn that the action under way leads back to.
    pub is_after: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryKind {
    Whole,
    Single,
    /// An answer that another entry begins with, and that so shows only step by step.
    Covered,
    /// Stops or declines.
    Closer,
    FreeAction,
    /// A card that is played for its text, straight from the turn's first screen.
    Card,
    Discard,
}

pub struct Entries {
    pub all: Vec<Entry>,
    pub start: Run,
    /// Where leaving the action under way as it is leads, if that needs no tap of its own.
    pub settled: Option<Run>,
}

/// What a control of a panel stands for.
pub enum Picked {
    Script(Script),
    Focus(Focus),
}

/// Reads the controls of a panel back.
pub struct Picker(Entries);

impl Entry {
    pub fn key(&self) -> Key {
        Key::of(&self.script.choices().collect_vec())
    }
}

impl Entries {
    pub fn of(view: &View) -> Option<Self> {
        let start = Run::start(&view.imagine(ANY_GUESS), view.viewer()?);
        let mut all = entries(&start)?;
        let main_taken = |run: &Run| run.game.board().turn.is_some_and(|turn| turn.main_taken);
        let settled = left_as_it_is(&start).filter(main_taken);
        if let Some(next) = &settled {
            for entry in &mut all {
                entry.kind = match entry.kind {
                    // Done stays where it leads to a choice that has been taken for granted.
                    EntryKind::Closer if entry.script.steps().len() < next.script.steps().len() => {
                        entry.caption = words::sourcing_exports();
                        EntryKind::Single
                    }
                    EntryKind::Closer => EntryKind::Covered,
                    // Above the end of a turn there may be no link that would lead to it.
                    EntryKind::Covered => EntryKind::Single,
                    kind => kind,
                };
            }
            let after = entries(next)?.into_iter();
            all.extend(after.map(|it| Entry { is_after: true, answer: None, ..it }));
        }
        Some(Self { all, start, settled })
    }

    pub fn of_kind(&self, kind: EntryKind) -> Vec<&Entry> {
        self.all.iter().filter(|it| it.kind == kind).collect()
    }
}

fn entries(from: &Run) -> Option<Vec<Entry>> {
    let decision = from.decision()?;
    let wholes = whole_moves(from);
    let is_covered = |answer| {
        wholes.iter().any(|whole| match (whole.aim, answer) {
            // A Wage alone leads to the choice of a crew.
            (Aim::Finish(Answer::Wage { .. }), _) => false,
            (Aim::Finish(first), _) => first == answer,
            (Aim::Build(built), Answer::Company(company)) => built == company,
            (Aim::Buy(_), Answer::Buy { .. }) => is_all_of(whole, from, answer),

            _ => false,
        })
    };
    let answers = decision.answers.iter().copied().chain(from.game.before_discarding(decision));
    let singles = answers.filter_map(|answer| {
        let kind = if is_covered(answer) { EntryKind::Covered } else { kind(decision, answer) };
        single(from, answer, kind)
    });
    let choosing = from.then(Answer::Action(Action::PlayCard));
    let cards = choosing.iter().flat_map(|run| {
        let answers = run.decision().into_iter().flat_map(|it| it.answers.clone());
        answers
            .filter_map(|card| Some(Entry { answer: None, ..single(run, card, EntryKind::Card)? }))
    });
    let whole = wholes.iter().map(|whole| {
        let (script, caption) = to_the_end(&whole.run, words::whole_move(from, whole));
        Entry { kind: EntryKind::Whole, script, caption, answer: None, is_after: false }
    });
    Some(whole.chain(singles).chain(cards).collect())
}

/// Whether a whole move is this one answer, and at most a Done.
fn is_all_of(whole: &WholeMove, from: &Run, answer: Answer) -> bool {
    let own = whole.run.script.choices().skip(from.script.choices().count());
    own.filter(|&it| it != Answer::Done).eq([answer])
}

fn kind(decision: &Decision, answer: Answer) -> EntryKind {
    match answer {
        Answer::Skip | Answer::Done | Answer::EndTurn => EntryKind::Closer,
        Answer::Action(Action::PlayCard) => EntryKind::Covered,
        Answer::Action(action) if matches!(action.kind(), ActionKind::Free | ActionKind::Extra) => {
            EntryKind::FreeAction
        }
        Answer::Card(_) if decision.question == Question::Discard => EntryKind::Discard,
        _ => EntryKind::Single,
    }
}

fn single(from: &Run, answer: Answer, kind: EntryKind) -> Option<Entry> {
    let decision = from.decision()?;
    let caption = words::choice(from.game.board(), decision, answer);
    // What follows the end of a turn is no consequence of it, and may be a whole Production.
    let (script, caption) = if answer == Answer::EndTurn {
        (ending_turn(from)?, caption)
    } else {
        let to = from.then(answer)?;
        match kind {
            EntryKind::Discard => (ending_turn(&to).unwrap_or(to.script), caption),
            // A card may be pressed by its name alone, so its result is seen before the turn ends.
            EntryKind::Card => (to.script.clone(), caption.leading(from, &to)),
            _ => to_the_end(&to, caption.leading(from, &to)),
        }
    };
    Some(Entry { kind, script, caption, answer: Some(answer), is_after: false })
}

/// A run's script and then End turn, if that is on offer.
fn ending_turn(run: &Run) -> Option<Script> {
    let decision = run.decision().filter(|it| it.answers.contains(&Answer::EndTurn))?;
    let last = Script::answering(decision, Answer::EndTurn);
    Some(run.script.steps().iter().chain(last.steps()).cloned().collect())
}

/// Takes End turn with it where that is all that is left, and there is nothing to warn of first.
fn to_the_end(run: &Run, caption: Caption) -> (Script, Caption) {
    let is_all = run.decision().is_some_and(|it| it.answers == [Answer::EndTurn])
        && lookup::end_turn_warnings(&run.game.view(Some(run.role())), run.role()).is_empty();
    match ending_turn(run).filter(|_| is_all) {
        Some(script) => (script, caption.ending_turn()),
        None => (run.script.clone(), caption),
    }
}

impl Picker {
    pub fn new(view: &View) -> Option<Self> {
        Entries::of(view).map(Self)
    }

    /// What these keys stand for. One that is unknown, as an earlier release's group is, opens the
    /// whole list.
    pub fn picked(&self, keys: &[Key]) -> Picked {
        let entry = |key: &Key| self.0.all.iter().find(|it| it.key() == *key);
        let entries: Option<Vec<&Entry>> = keys.iter().map(entry).collect();
        let script = match entries.as_deref() {
            Some([entry]) => Some(entry.script.clone()),
            Some(several) => self.each_of(several),
            None => self.ticked(keys),
        };
        script.map_or(Picked::Focus(Focus::step_by_step()), Picked::Script)
    }

    /// Ticks in one of several menus, after which the question is still open.
    fn each_of(&self, entries: &[&Entry]) -> Option<Script> {
        let decision = self.0.start.decision().filter(|it| it.several.is_some())?;
        let answers: Vec<Answer> = entries.iter().map(|it| it.answer).collect::<Option<_>>()?;
        let scripts = answers.into_iter().map(|answer| Script::answering(decision, answer));
        Some(scripts.flat_map(|script| script.steps().to_vec()).collect())
    }

    /// Keys of the answers themselves: all the ticks at once, or any control of format 2.
    fn ticked(&self, keys: &[Key]) -> Option<Script> {
        let decision = self.0.start.decision()?;
        let is_ticked = |&answer: &Answer| {
            [answer, format_2::written(decision, answer)]
                .iter()
                .any(|it| keys.contains(&Key::of(it)))
        };
        let answers = decision.answers.iter().copied().filter(is_ticked).collect_vec();
        let fits =
            answers.len() == keys.len() && keys.len() <= decision.several.map_or(1, usize::from);
        fits.then(|| Script::picking(decision, &answers))
    }
}
