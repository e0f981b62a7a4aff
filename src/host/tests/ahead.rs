//! Plans, ballots and early answers, through the controls that a player sees.

use super::people::{assert_says, labels};
use super::*;
use crate::engine::{Question, Role::*};
use crate::present::controls::OrdersControl;
use crate::present::parts::Row;
use crate::present::screens::orders::OrderMenu;
use crate::store::Lane;
use crate::table::{Lasts, Order};

impl Room {
    /// Presses the first button, or picks the first entry of a menu, whose label holds these words.
    #[track_caller]
    fn choose(&self, role: Role, screen: &Screen, words: &str) -> Screen {
        let control = |row: &Row| match row {
            Row::Buttons(buttons) => {
                buttons.iter().find(|it| it.label.contains(words)).map(|it| (it.id.clone(), vec![]))
            }
            Row::Select(menu) => menu
                .choices
                .iter()
                .find(|it| it.label.contains(words))
                .map(|it| (menu.id.clone(), vec![it.value.clone()])),
        };
        let Some((id, values)) = screen.rows.iter().find_map(control) else {
            panic!("no {words:?} in {screen:#?}")
        };
        shown(self.channel().press(local_user(role), &id, values)).unwrap()
    }

    /// Opens the panel, and chooses each of these in turn.
    #[track_caller]
    fn follow(&self, role: Role, path: &[&str]) -> Screen {
        path.iter().fold(self.tap(role, TurnControl::Act), |screen, words| {
            self.choose(role, &screen, words)
        })
    }

    /// Plans Political Pressure, and returns the plan's own screen.
    fn plan_pressure(&self, role: Role) -> Screen {
        let card = self.table().view_of(local_user(role)).unwrap().hand()[0].name.clone();
        self.follow(role, &["Plan my turn", "Pressure", &card])
    }

    fn channel_mail(&self) -> Vec<String> {
        let posts = self.mail().into_iter().filter(|it| matches!(it.lane, Lane::Channel(_)));
        posts.map(|it| format!("{:?} {:?}", it.placement, it.screen)).collect()
    }

    fn question_of(&self, role: Role) -> Option<Question> {
        self.table().decision_of(role).map(|it| it.question.clone())
    }
}

#[test]
fn a_plan_outlives_a_restart_and_its_owner_gets_a_silent_word() {
    let room = Room::started(2);
    room.choose(Capitalist, &room.plan_pressure(Capitalist), "Play it for me");
    let room = room.restarted(1);
    room.take_turn(Working);

    assert_eq!(room.question_of(Working), Some(Question::Turn));
    let mail = room.mail();
    let word = mail.iter().find(|it| it.lane == Lane::Person(local_user(Capitalist))).unwrap();
    assert_says(&word.screen, "I played your plan for turn 1");
    assert!(word.screen.silent && labels(&word.screen).contains(&"Undo"));
    assert_eq!(mail.iter().filter(|it| matches!(it.lane, Lane::Channel(_))).count(), 1);
}

#[test]
fn a_plan_that_asks_first_is_one_tap() {
    let room = Room::started(2);
    room.plan_pressure(Capitalist);
    room.take_turn(Working);

    assert_says(&room.tap(Capitalist, TurnControl::Act), "you wanted to be asked first");
    room.follow(Capitalist, &["Play my plan"]);
    assert_eq!(room.question_of(Working), Some(Question::Turn));
}

#[test]
fn nothing_that_others_see_depends_on_a_plan_until_it_is_played() {
    let seen = |plans: bool| {
        let room = Room::started(2);
        if plans {
            room.plan_pressure(Capitalist);
        }
        let (mut seen, panel) = (room.channel_mail(), room.take_turn(Working));
        seen.extend(room.channel_mail());
        seen.extend(
            [panel, room.command(Working, "log", Arguments::default())].map(|it| format!("{it:?}")),
        );
        seen
    };
    assert_eq!(seen(true), seen(false));
}

#[test]
fn a_stale_step_of_a_plan_changes_nothing() {
    let room = Room::started(2);
    let first = room.follow(Capitalist, &["Plan my turn"]);
    room.choose(Capitalist, &first, "Pressure");
    assert_says(&room.choose(Capitalist, &first, "Pressure"), "nothing changed");
    assert_eq!(room.table().plan_draft(Capitalist).unwrap().presses, 1);
}

/// Four players, with an Immediate Vote on 2A under way.
fn voting() -> Room {
    let room = Room::started(4);
    room.follow(Working, &["Bill", "2A", "Discard, vote, end"]);
    while let Some(discard) = room.table().decision_of(Working) {
        room.give(Working, &serde_json::json!(discard.answers[0]));
    }
    assert!(matches!(room.question_of(Middle), Some(Question::Side(_))));
    room.mail();
    room
}

#[test]
fn ballots_given_out_of_turn_hold_a_whole_vote_in_one_wait() {
    let room = voting();
    room.follow(State, &["For", "Bid 0"]);
    room.follow(Capitalist, &["Against", "Bid 1"]);
    assert!(
        room.table().game().unwrap().board().politics.election.unwrap().sides[Capitalist].is_none()
    );
    room.follow(Middle, &["For"]);

    assert_eq!([Capitalist, State].map(|role| room.question_of(role)), [None, None]);
}

#[test]
fn whoever_waits_to_hear_the_others_is_called_when_their_place_comes() {
    let room = voting();
    room.follow(Capitalist, &["Hear the others first"]);
    room.follow(Middle, &["For"]);
    assert!(room.mail().iter().any(|it| it.screen.pings.contains(&local_user(Capitalist))));
}

#[test]
fn a_ballot_binds_no_other_vote() {
    let room = voting();
    let ballot = room.tap(State, TurnControl::Act);
    for role in [Middle, Capitalist, State] {
        room.follow(role, &["For"]);
    }
    assert_says(&room.choose(State, &ballot, "Against"), "nothing changed");
}

#[test]
fn markets_are_asked_of_both_owners_at_once_and_renewed_in_order() {
    let room = Room::started(3);
    while room.question_of(Middle) != Some(Question::Market) {
        let decision = room.table().awaited().next().unwrap().clone();
        match decision.question {
            Question::Turn => _ = room.take_turn(decision.role),
            _ => _ = room.give(decision.role, &serde_json::json!(decision.answers[0])),
        }
    }
    let market = || room.table().game().unwrap().board()[Capitalist].market.clone();
    let dealt = market();
    assert!(room.mail().last().unwrap().screen.pings.contains(&local_user(Capitalist)));

    let mut panel = room.follow(Capitalist, &[&dealt[0].name]);
    if !labels(&panel).contains(&"Change my answer") {
        panel = room.choose(Capitalist, &panel, "Done");
    }
    assert!(labels(&panel).contains(&"Change my answer"));
    assert_eq!(market(), dealt);

    room.follow(Middle, &["Keep"]);
    assert_eq!(room.question_of(Capitalist), None);
    assert!(!market().contains(&dealt[0]));
}

#[test]
fn the_sheet_of_another_round_binds_nothing() {
    let room = Room::started(2);
    let tick = |round| {
        let cheapest = vec![Key::of(&Order::Food(None)).to_string()];
        room.press(Working, OrdersControl::RoundOrder(OrderMenu::Food, round), cheapest).unwrap()
    };
    let given = || room.table().seat(Working).unwrap().orders.given(Lasts::Round).to_vec();
    assert_says(&tick(2), "That sheet was for round 2");
    assert_eq!(given(), []);
    tick(1);
    assert_eq!(given(), [Order::Food(None)]);
}
