//! Earlier turns, the review, and statistics.

use serde_json::json;

use super::*;

use crate::players::review::Opinion;
use crate::present::controls::{ReplayControl, StatsControl};
use crate::present::parts::{Button, Row, mention};
use crate::present::picture::Subject;
use crate::present::screens::review::{self, ReviewedTurn};
use crate::present::screens::stats;
use crate::table::{Away, Habits, OfferEdit, Pledge, PromiseRecord, Stats, UserId};

const PHONE: usize = 25;
const OTHER_SERVER: Place = Place { guild: Some(GuildId(2)), channel: ChannelId(20) };
const DM: Place = Place { guild: None, channel: ChannelId(30) };

impl Room {
    /// What a control shows, with its picture left undrawn.
    fn look(&self, role: Role, id: &str, values: &[&str]) -> Screen {
        let missing = vec![Permission::AttachFiles];
        let request = Request { missing, ..Request::new(local_user(role), PLACE) };
        let values = values.iter().map(|&value| value.into()).collect();
        let press = Press { id: id.into(), values, ..Press::default() };
        shown(self.host.handle(&request, &Input::Press(press))).unwrap()
    }

    fn replay(&self, role: Role, control: ReplayControl, values: &[&str]) -> Screen {
        self.look(role, &Control::from(control).id(GAME), values)
    }

    fn stats(&self, asker: Role, place: Place, about: Role) -> String {
        let person = Argument::Person(Account { id: local_user(about), is_bot: false });
        let arguments = Arguments([("person".into(), person)].into());
        let channel = LocalChannel { host: &self.host, place };
        text_of(&shown(channel.command(local_user(asker), "stats", arguments)).unwrap())
    }

    fn server_stats(&self) -> String {
        text_of(&self.press(Capitalist, StatsControl::ServerStats, Vec::new()).unwrap())
    }

    fn undo_last_move(&self, role: Role) {
        let undo_point = Key::of(&self.table().rewinds()[0].checkpoint).to_string();
        self.press(role, ConsentControl::Undo, vec![undo_point]);
    }

    fn edit(&self, edit: impl FnOnce(&mut Table)) {
        let edit = |change: &mut saving::Change| {
            edit(&mut change.table);
            Ok(())
        };
        self.host.games.change(GAME, edit).unwrap();
    }
}

fn button<'a>(screen: &'a Screen, label: &str) -> Option<&'a Button> {
    let rows = screen.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => &buttons[..],
        Row::Select(_) => &[],
    });
    rows.into_iter().find(|button| button.label.contains(label) && !button.disabled)
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "expected {words:?} in {text}");
}

#[test]
fn a_finished_game_can_be_stepped_through_to_its_end_and_back() {
    let (room, recording) = played_out("two-modules-automa");
    let mut screen = room.replay(Working, ReplayControl::LookBack, &[]);
    assert!(button(&screen, "Earlier").is_none());

    for (round, turn, role) in itertools::iproduct!(1..=5, 1..=5, ["Working", "Capitalist"]) {
        assert_says(&screen.text, &format!("Round {round}, turn {turn}: {role} to play"));
        screen = room.look(Working, &button(&screen, "Later").unwrap().id, &[]);
    }

    assert_says(&screen.text, "The end");
    assert_says(&screen.text, &format!("Working {}", recording.scores["working"]));
    let earlier = room.look(Working, &button(&screen, "Earlier").unwrap().id, &[]);
    assert_says(&earlier.text, "Round 5, turn 5: Capitalist to play");
    let picked = room.replay(Working, ReplayControl::ReplayAt(Subject::Politics), &["10"]);
    assert_says(&picked.text, "Round 2, turn 1: Working to play");
}

#[test]
fn a_running_game_is_replayed_without_its_draft_or_what_was_undone() {
    let room = two_players();
    apply_pressure(&room, Working);
    room.give(Capitalist, &json!(Answer::Action(Action::Lobby)));
    let latest = |number| room.replay(Working, ReplayControl::Replay(number, Subject::Scores), &[]);
    assert_says(&text_of(&latest(1)), "Working applied pressure");
    assert!(!text_of(&latest(2)).to_lowercase().contains("lobb"));

    room.press(
        Capitalist,
        TurnControl::StartOver(room.table().decision_of(Capitalist).unwrap().id),
        vec![],
    );
    room.undo_last_move(Working);

    let stale = text_of(&latest(1));
    assert!(stale.contains("The present") && !stale.contains("pressure"), "{stale}");
}

#[test]
fn a_review_waits_until_nobody_else_is_playing_and_skips_what_was_undone() {
    let room = two_players();
    apply_pressure(&room, Working);
    room.undo_last_move(Working);
    apply_pressure(&room, Working);
    room.edit(|table| {
        table.go_away(local_user(Capitalist), Away::UntilBack, room.host.now()).unwrap()
    });
    for control in [ReplayControl::Review, ReplayControl::ReviewTurn] {
        assert_says(&room.replay(Working, control, &["0"]).text, "once the game is over");
    }
    assert!(button(&room.replay(Working, ReplayControl::LookBack, &[]), "review").is_none());
    room.edit(|table| table.play_computer(room.host.now()).unwrap());
    room.edit(Table::abandon);

    let review = room.replay(Working, ReplayControl::Review, &[]);

    assert_says(&review.text, "of 1 turn");
    assert_says(&review.blocks[1].body, "Round 1, turn 1: -");
    assert_says(&review.blocks[1].body, "Better: ");
    assert!(review.height() <= PHONE);
    assert_says(&room.replay(Working, ReplayControl::ReviewTurn, &["0"]).text, "It cost about");
    for other in [Capitalist, Role::State] {
        assert_says(
            &room.replay(other, ReplayControl::ReviewTurn, &["0"]).text,
            "no turn of yours",
        );
    }
}

#[test]
fn a_record_stays_on_its_server_and_goes_with_an_opt_out_or_with_forget() {
    let (room, recording) = played_out("two");
    let [working, capitalist] =
        ["working", "capitalist"].map(|role| recording.scores[role].as_i64());
    let (working, capitalist) = (working.unwrap(), capitalist.unwrap());
    let (wins, rating) = if working > capitalist { ("1 win", 1105) } else { ("0 wins", 895) };
    let record = format!("Working: {wins} in 1 game, best {working} VP");
    let ada = mention(local_user(Working));
    assert_says(&room.stats(Capitalist, PLACE, Working), &record);
    assert_says(&room.server_stats(), &format!("{ada} **{rating}**"));
    assert_says(&room.stats(Working, DM, Working), &record);
    assert_says(&room.stats(Working, OTHER_SERVER, Working), "Nothing yet");
    assert_says(&room.stats(Capitalist, DM, Working), "in a server");
    let games = text_of(&room.command(Working, "games", Arguments::default()));
    assert_says(&games, &format!("{working} VP as Working"));

    room.press(Working, StatsControl::CountMe(false), Vec::new());
    assert_says(&room.stats(Capitalist, PLACE, Working), "Nothing yet");
    assert_says(&room.stats(Working, PLACE, Working), "left out");
    assert!(!room.server_stats().contains(&ada) && room.server_stats().contains("unrated"));
    room.press(Working, StatsControl::CountMe(true), Vec::new());
    assert_says(&room.server_stats(), &ada);

    room.press(Working, ForgetControl::Forget, Vec::new());
    assert_says(&room.stats(Working, DM, Working), "Nothing yet");
    assert!(!room.server_stats().contains(&ada));
}

#[test]
fn statistics_skip_undone_moves_and_the_promises_that_those_broke() {
    let room = two_players();
    let [ada, bo]: [UserId; 2] = [Working, Capitalist].map(local_user);
    let bill = crate::reference::sections("2A").unwrap()[0];
    room.edit(|table| {
        table.begin_offer(ada, Capitalist).unwrap();
        table.edit_offer(ada, OfferEdit::Add(Working, Pledge::NotPropose(bill))).unwrap();
        let id = table.send_offer(ada).unwrap();
        table.answer_offer(bo, id, true).unwrap();
    });
    let habits = || {
        let (table, mut habits) = (room.table(), Habits::default());
        let moves = room.host.games.moves(GAME, table.lengths().moves).unwrap();
        habits.note(&table, &moves, ada, Working);
        (habits.typical_wait().map(|wait| wait.as_hours()), habits.promises)
    };
    room.set_clock(50);
    room.edit(|table| {
        let now = room.host.now();
        let mut answers = [Answer::Action(Action::ProposeBill), Answer::Stance(bill)].into_iter();
        while let Some(decision) = table.decision_of(Working).cloned() {
            let last = [Answer::Skip, Answer::EndTurn].into_iter();
            let offered =
                last.chain(decision.answers.clone()).filter(|it| decision.answers.contains(it));
            let answer = answers.next().unwrap_or(offered.collect_vec()[0]);
            table.answer(ada, decision.id, &[answer], now).unwrap();
            if !table.warnings(Working).is_empty() {
                table.answer_warning(ada, decision.id, true, now).unwrap();
            }
        }
    });
    assert!(matches!(habits(), (Some(50..), PromiseRecord { kept: 0, broken: 1 })));

    room.undo_last_move(Working);
    assert_eq!(habits(), (None, PromiseRecord::default()));
    room.set_clock(53);
    apply_pressure(&room, Working);

    assert_eq!(habits().0, Some(3));
}

#[test]
fn the_fullest_review_and_statistics_fit_a_phone() {
    let (room, _) = played_out("four");
    let saved = room.host.games.read(GAME).unwrap();
    let history = room.host.games.history(saved.numbered(), 0..saved.table.lengths().entries);
    let turns = saved.table.past_turns(&history.unwrap());
    for role in Role::ALL {
        let own = turns.iter().filter(|turn| turn.role == role).map(|turn| {
            // The turns with most to tell are the ones that get listed.
            let (best, length) = (turn.own_facts().to_vec(), turn.own_facts().len() as f32);
            let opinion = Opinion { cost: length * (turn.round % 2) as f32, edge: length, best };
            let view = room.host.games.turn(GAME, turn.number).unwrap().unwrap().view(Some(role));
            ReviewedTurn { turn: turn.clone(), view, opinion }
        });
        let screen = review::review(saved.numbered(), &own.collect_vec());
        assert!(screen.height() <= PHONE, "{screen:?}");
    }

    let (results, mut habits) = (results(&room), Habits::default());
    habits.note(
        &saved.table,
        &room.host.games.moves(GAME, 9).unwrap(),
        local_user(Working),
        Working,
    );
    habits.promises = PromiseRecord { kept: 100, broken: 10 };
    let crowd = itertools::iproduct!(0..120, results).map(|(game, result)| {
        (GameId(game), PersonalResult { user: UserId(result.user.0 + game % 3 * 4), ..result })
    });
    let screen = stats::server_in_private(&Stats::new(crowd), &habits);
    assert!(screen.height() <= PHONE, "{screen:?}");
}
