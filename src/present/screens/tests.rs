//! Every panel of whole games must fit one message and reach every answer.

use std::collections::HashSet;

use itertools::Itertools;

use super::NumberedTable;
use super::choices::{Choices, Focus};
use super::panel::{Extras, panel};
use crate::engine::{Answer, Decision, Modules, Role, Setup};
use crate::present::controls::{Control, Key, TurnControl};
use crate::present::parts::Row;
use crate::table::GameId;
use crate::table::tests::{people_at, play_out};

/// The keys of all moves that can be reached from a panel, through its groups and pages.
fn reachable(table: NumberedTable, role: Role) -> HashSet<String> {
    let answers = &table.decision_of(role).unwrap().answers;
    let answers: HashSet<String> = answers.iter().map(|it| Key::of(it).to_string()).collect();
    let (mut found, mut seen, mut open) = (HashSet::new(), HashSet::new(), vec![Focus::default()]);
    while let Some(focus) = open.pop() {
        if !seen.insert((focus.group.map(|key| key.to_string()), focus.page)) {
            continue;
        }
        let pages = panel(table, Some(role), Extras { focus, ..Extras::default() }).pages();
        let [page] = &pages[..] else { panic!("a panel overflows: {pages:?}") };
        for row in &page.rows {
            match row {
                Row::Select(menu) if menu.id.starts_with("move:") => {
                    let values = menu.choices.iter().map(|choice| choice.value.clone());
                    let (moves, groups): (Vec<_>, Vec<_>) =
                        values.partition(|it| answers.contains(it));
                    found.extend(moves);
                    open.extend(
                        groups.iter().map(|key| Focus { group: key.parse().ok(), page: 0 }),
                    );
                }
                Row::Select(_) => {}
                Row::Buttons(buttons) => {
                    for (_, press) in buttons.iter().filter_map(|button| Control::parse(&button.id))
                    {
                        match press {
                            Control::Turn(TurnControl::Move(_, key)) => {
                                found.extend(key.map(|key| key.to_string()))
                            }
                            Control::Turn(TurnControl::Page(_, group, page)) => {
                                open.push(Focus { group, page })
                            }
                            _ => {}
                        }
                    }
                }
            }
        }
    }
    found
}

#[test]
fn a_panel_is_one_message_from_which_every_answer_can_be_reached() {
    let modules = Modules {
        crisis_response: true,
        alternative_events: true,
        hidden_agendas: true,
        new_action_cards: true,
        ..Modules::default()
    };
    let mut table = people_at(Setup { modules, ..Setup::for_players(4) }, 5);
    play_out(&mut table, 5, |table, role| {
        let decision = table.decision_of(role).unwrap();
        let reached = reachable(NumberedTable { id: GameId(1), table }, role);
        assert_eq!(reached.len(), decision.answers.len(), "{:?}", decision.question);
    });
}

#[test]
fn a_list_too_long_for_one_panel_is_paged_and_not_cut() {
    const ROOM: usize = 4;
    let table = people_at(Setup::for_players(2), 1);
    let view = table.game().unwrap().view(Some(Role::Working));
    let answers = (0..200).map(Answer::Amount).collect();
    let decision = Decision { answers, ..view.decision().unwrap().clone() };
    let choices = Choices::new(NumberedTable { id: GameId(1), table: &table }, &view, &decision);

    // Three menus of 25 fit beside the pager, so 200 answers make three pages.
    let pages = [0, 1, 2].map(|page| choices.rows(Focus { group: None, page }, ROOM));

    let mut offered = HashSet::new();
    let mut pagers = Vec::new();
    for row in pages.iter().flatten() {
        match row {
            Row::Select(menu) => offered.extend(menu.choices.iter().map(|it| &it.label)),
            Row::Buttons(buttons) => pagers.push(buttons.iter().map(|it| &it.label).join(", ")),
        }
    }
    assert_eq!(offered.len(), 200);
    assert_eq!(pagers, ["More choices", "Previous choices, More choices", "Previous choices"]);
    assert!(pages.iter().all(|rows| rows.len() <= ROOM));
}
