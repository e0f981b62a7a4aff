//! Faults that cannot be brought about from outside the process.

use std::sync::{Barrier, Mutex, mpsc};

use crate::host::failure::contain;
use crate::host::saving::Change;
use crate::host::slow_work::Urgency;
use crate::host::*;
use crate::store::Lane;
use crate::table::{ChannelId, GameId, GuildId, UserId};

fn host_with_games(count: u64) -> (tempfile::TempDir, Host) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("games.sqlite")).unwrap();
    let host = Host::new(store, Offline, Settings::default()).unwrap();
    for number in 1..=count {
        let place = Place { guild: Some(GuildId(1)), channel: ChannelId(number) };
        let (user, missing) = (UserId(7), Vec::new());
        let request = Request { missing, ..Request::new(user, place) };
        let arguments = Arguments([("players".into(), Argument::Integer(2))].into());
        host.handle(&request, &Input::Command { name: "game new".into(), arguments });
    }
    (folder, host)
}

/// Moves a game and sends a letter with it, so that half a change would show.
fn relocate(change: &mut Change, ballast: &[u32]) -> Result<()> {
    change.mail.place.channel.0 += 100;
    change.mail.say(&format!("{ballast:?}"))
}

#[track_caller]
fn assert_untouched(host: &Host, game: GameId) {
    let saved = host.games.read(game).unwrap();
    assert_eq!((saved.revision, saved.place.channel), (1, ChannelId(game.0)));
    let lanes =
        [game.0 + 100, 3].map(|channel| host.store().letters(Lane::Channel(ChannelId(channel)), 9));
    assert!(lanes.into_iter().flat_map(Result::unwrap).all(|letter| letter.game != game));
}

#[test]
fn a_panic_leaves_its_game_as_it_was_and_gives_an_error_id() {
    let (_folder, host) = host_with_games(2);

    let outcome: Result<()> = contain(|| {
        host.games.change(GameId(1), |change| {
            relocate(change, &[])?;
            panic!("a rule broke")
        })
    });

    assert!(outcome.unwrap_err().explain().text.contains("this is error `"));
    assert_untouched(&host, GameId(1));
    for game in [GameId(2), GameId(1)] {
        host.games.change(game, |change| relocate(change, &[])).unwrap();
        assert_eq!(host.games.read(game).unwrap().revision, 2);
    }
}

#[test]
fn a_full_disk_refuses_the_move_and_writes_none_of_it() {
    let (_folder, host) = host_with_games(1);
    let ballast: Vec<u32> = rand::random_iter().take(10_000).collect();
    host.store().limit_pages(1);

    let failure = host.games.change(GameId(1), |change| relocate(change, &ballast)).unwrap_err();

    assert!(failure.explain().text.starts_with("My disk is full, so I could not save that."));
    assert_untouched(&host, GameId(1));
    host.store().limit_pages(1_000_000);
    host.games.change(GameId(1), |change| relocate(change, &ballast)).unwrap();
}

#[test]
fn presses_at_the_same_instant_are_all_applied_and_a_refused_one_takes_no_other_with_it() {
    let (_folder, host) = host_with_games(3);
    let start = Barrier::new(16);

    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                start.wait();
                host.games.change(GameId(1), |change| relocate(change, &[])).unwrap();
            });
            scope.spawn(|| {
                start.wait();
                let into_a_taken_channel = host.games.change(GameId(2), |change| {
                    change.mail.place.channel = ChannelId(3);
                    change.mail.say("Moved.")
                });
                assert!(matches!(into_a_taken_channel, Err(Failure::Refused(_))));
            });
        }
    });

    assert_eq!(host.games.read(GameId(1)).unwrap().place.channel, ChannelId(801));
    assert_untouched(&host, GameId(2));
}

#[test]
fn slow_work_beyond_the_queue_is_refused_at_once() {
    let (_folder, host) = host_with_games(0);
    let (room, gate) = (8 * slow_work::threads(), Arc::new(Mutex::new(())));
    let (done, outcomes) = mpsc::channel();

    std::thread::scope(|scope| {
        let closed = gate.lock().unwrap();
        for person in 0..=room {
            let (gate, done, host) = (gate.clone(), &done, &host);
            let urgency = Urgency::AskedFor(UserId(person as u64));
            scope.spawn(move || done.send(host.slow_work.run(urgency, move || drop(gate.lock()))));
        }
        assert!(matches!(outcomes.recv().unwrap(), Err(Failure::Refused(_))));
        drop(closed);
    });

    assert_eq!(outcomes.try_iter().filter(Result::is_ok).count(), room);
    assert!(matches!(
        host.slow_work.run(Urgency::Ornament, || panic!("a bad picture")),
        Err::<(), _>(Failure::Bug(_))
    ));
    assert_eq!(host.slow_work.run(Urgency::Ornament, || 1).unwrap(), 1);
}
