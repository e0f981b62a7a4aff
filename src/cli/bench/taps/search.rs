//! The cheapest way through the real panels to a position.
//!
//! Trying every control would never end, so a way uses the goal's own answers, in any order, and at
//! most one whole move or crew that is not among them.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use jiff::Timestamp;

use crate::engine::{Answer, Role};
use crate::present::controls::{Control, TurnControl};
use crate::present::parts::Row;
use crate::present::screens::NumberedTable;
use crate::present::screens::panel::{Extras, Focus, Picked, Picker, panel};
use crate::script::Script;
use crate::table::{GameId, Table, local_user};

pub struct Goal<'a> {
    pub role: Role,
    pub table: &'a Table,
    /// One way to get there.
    pub answers: &'a [Answer],
}

/// A panel that some taps lead to.
struct Reached {
    table: Table,
    focus: Focus,
    strayed: bool,
}

impl Goal<'_> {
    pub fn fewest_taps(&self, start: &Table) -> Option<u32> {
        let first = Reached { table: start.clone(), focus: Focus::default(), strayed: false };
        let (mut open, mut seen) = (BTreeMap::from([(0, vec![first])]), HashSet::new());
        while let Some((taps, panels)) = open.pop_first() {
            let (published, drafts): (Vec<_>, Vec<_>) =
                panels.into_iter().partition(|it| it.table.lengths().moves > start.lengths().moves);
            if published.iter().any(|it| self.is_met_by(&it.table)) {
                return Some(taps);
            }
            for reached in drafts.into_iter().filter(|it| seen.insert(self.fingerprint(it))) {
                for (cost, next) in self.onward(&reached)? {
                    open.entry(taps + cost).or_default().push(next);
                }
            }
        }
        None
    }

    fn is_met_by(&self, table: &Table) -> bool {
        let position = |table: &Table| {
            let view = table.view_of(local_user(self.role))?;
            let awaited = view.awaited().map(|(role, question)| (role, question.clone()));
            Some((view.board().clone(), view.hand().to_vec(), view.bid(), awaited.collect_vec()))
        };
        position(table) == position(self.table)
    }

    fn fingerprint(&self, Reached { table, focus, strayed }: &Reached) -> String {
        // A first pick of two may have done nothing yet but change what is left to pick.
        let question = table.decision_of(self.role).map(|it| (&it.question, &it.answers));
        format!("{:?}", (table.drafted(self.role), question, focus, strayed))
    }

    /// Where each useful control of a panel leads. A button is 1, and a menu 1 plus its picks.
    fn onward(&self, from: &Reached) -> Option<Vec<(u32, Reached)>> {
        let table = NumberedTable { id: GameId(1), table: &from.table };
        let screen =
            panel(table, Some(self.role), Extras { focus: from.focus, ..Extras::default() });
        let view = table.view_of(local_user(self.role))?;
        let picker = Picker::new(&view)?;
        let mut presses = Vec::new();
        for row in screen.pages().pop()?.rows {
            match row {
                Row::Buttons(buttons) => {
                    let press = |control| match control {
                        Control::Turn(TurnControl::Move(_, Some(key))) => {
                            Some(picker.picked(&[key]))
                        }
                        Control::Turn(TurnControl::Page(_, part, page)) => {
                            Some(Picked::Focus(Focus { part, page }))
                        }
                        _ => None,
                    };
                    let controls = buttons.iter().filter_map(|it| Control::parse(&it.id));
                    presses.extend(controls.filter_map(|it| Some((1, press(it.1)?))));
                }
                Row::Select(menu) if menu.id.starts_with("move:") => {
                    let mut wanted = Vec::new();
                    for value in menu.choices.iter().filter_map(|choice| choice.value.parse().ok())
                    {
                        let picked = picker.picked(&[value]);
                        if matches!(&picked, Picked::Script(it) if self.uses_all_of(it)) {
                            wanted.push(value);
                        }
                        presses.push((2, picked));
                    }
                    if (2..=menu.max_picks).contains(&wanted.len()) {
                        presses.push((1 + wanted.len() as u32, picker.picked(&wanted)));
                    }
                }
                Row::Select(_) => {}
            }
        }
        Some(
            presses
                .into_iter()
                .filter_map(|(taps, it)| Some((taps, self.press(from, it)?)))
                .collect(),
        )
    }

    fn press(&self, from: &Reached, picked: Picked) -> Option<Reached> {
        let script = match picked {
            Picked::Focus(focus) => {
                return Some(Reached { table: from.table.clone(), focus, ..*from });
            }
            Picked::Script(script) => script,
        };
        let strays = !self.uses_all_of(&script);
        if strays && (from.strayed || !self.may_stray_to(&script)) {
            return None;
        }
        let (mut table, id) = (from.table.clone(), from.table.decision_of(self.role)?.id);
        table.follow(local_user(self.role), id, &script, Timestamp::UNIX_EPOCH).ok()?;
        Some(Reached { table, focus: Focus::default(), strayed: from.strayed || strays })
    }

    fn uses_all_of(&self, script: &Script) -> bool {
        script.choices().all(|it| {
            matches!(it, Answer::Done | Answer::Skip | Answer::EndTurn)
                || self.answers.contains(&it)
        })
    }

    fn may_stray_to(&self, script: &Script) -> bool {
        let is_foreign = |it: Answer| {
            matches!(it, Answer::Action(_) | Answer::Card(_)) && !self.answers.contains(&it)
        };
        let is_crew = |it: Answer| matches!(it, Answer::Staff { .. } | Answer::Industry(_));
        (script.choices().count() > 1 || script.choices().any(is_crew))
            && !script.choices().any(is_foreign)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::harness::*;
    use crate::script::Run;
    use crate::table::tests::people_in;

    #[test]
    fn two_classes_can_be_picked_although_the_first_pick_does_nothing_yet() {
        let position = Position::new(4).events(&["need-for-sustainability-initiative"]);
        let game = position.hand(State, &["immediate-response"]).turn(State).game;
        let mut answers =
            vec![Answer::Action(Action::PlayCard), Answer::Card(card(State, "immediate-response"))];
        answers.extend([Capitalist, Middle, Working, Middle].map(Answer::Role));
        answers.push(Answer::EndTurn);
        let mut run = Run::start(&game, State);
        run.answer(answers.iter().copied()).unwrap();
        let start = people_in(game.clone());
        let mut end = start.clone();
        end.follow(local_user(State), game.decisions()[0].id, &run.script, Timestamp::UNIX_EPOCH)
            .unwrap();

        let taps = Goal { role: State, table: &end, answers: &answers }.fewest_taps(&start);

        // The card, two Classes each time, and End turn.
        assert_eq!(taps, Some(1 + 2 + 2 + 1));
    }
}
