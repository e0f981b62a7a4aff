//! Every panel of whole games must fit one message and reach every answer.

use std::collections::HashSet;

use super::choices::Focus;
use super::panel::{Context, panel};
use super::{At, Key, Press};
use crate::engine::{Modules, Role, Setup};
use crate::present::screen::Row;
use crate::table::GameId;
use crate::table::tests::{people_at, play_out};

/// The keys of all moves that can be reached from a panel, through its groups and pages.
fn reachable(at: At, role: Role) -> HashSet<String> {
    let answers = &at.table.decision_of(role).unwrap().answers;
    let answers: HashSet<String> = answers.iter().map(|it| Key::of(it).to_string()).collect();
    let (mut found, mut seen, mut open) = (HashSet::new(), HashSet::new(), vec![Focus::default()]);
    while let Some(focus) = open.pop() {
        if !seen.insert((focus.group.map(|key| key.to_string()), focus.page)) {
            continue;
        }
        let pages = panel(at, Some(role), Context { focus, ..Context::default() }).pages();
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
                    for (_, press) in buttons.iter().filter_map(|button| Press::parse(&button.id)) {
                        match press {
                            Press::Move(_, key) => found.extend(key.map(|key| key.to_string())),
                            Press::Page(_, group, page) => open.push(Focus { group, page }),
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
    };
    let mut table = people_at(Setup { modules, ..Setup::for_players(4) }, 5);
    play_out(&mut table, 5, |table, role| {
        let decision = table.decision_of(role).unwrap();
        let reached = reachable(At { game: GameId(1), table }, role);
        assert_eq!(reached.len(), decision.answers.len(), "{:?}", decision.question);
    });
}
