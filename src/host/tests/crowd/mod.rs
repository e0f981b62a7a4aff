//! Players, a moderator and a stranger use every command and control at random, while the clock
//! jumps and the host restarts. After each step: no fault, no secret shown to the wrong person,
//! someone awaited and called, and nothing changed without consent.

mod acts;
mod calls;
mod consent;
mod secrets;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::catch_unwind;

use itertools::Itertools;
use jiff::SignedDuration;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::people::*;
use super::*;
use crate::host::saving::SavedGame;

use crate::table::UserId;
use acts::{Act, Acts};

const STEPS: usize = 500;

/// What one step did to one game.
struct Transition<'a> {
    before: Option<&'a SavedGame>,
    after: &'a SavedGame,
    /// `None` for work that fell due.
    act: Option<&'a Act>,
}

struct Crowd {
    room: Room,
    chance: ChaCha8Rng,
    now: Timestamp,
    games: BTreeMap<GameId, SavedGame>,
    acts: Acts,
    calls: calls::Calls,
    consent: BTreeMap<GameId, consent::Ledger>,
    secrets: secrets::Secrets,
    steps: Steps,
}

/// What has been done so far, which a failure prints.
struct Steps(Vec<String>);

impl Drop for Steps {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("{}", self.0.join("\n"));
        }
    }
}

impl Crowd {
    /// Two to four people at a game that has just begun.
    fn gather(seed: u64) -> Self {
        let room = Room::empty(seed);
        let mut crowd = Self {
            acts: Acts::new(),
            room,
            chance: ChaCha8Rng::seed_from_u64(seed),
            // Quiet hours depend on the time of day, so every run begins at the same one.
            now: "2030-01-07T12:00:30Z".parse().unwrap(),
            games: BTreeMap::new(),
            calls: Default::default(),
            consent: BTreeMap::new(),
            secrets: Default::default(),
            steps: Steps(vec![format!("seed {seed}")]),
        };
        acts::opening(2 + seed as usize % 3).into_iter().for_each(|act| crowd.perform(act));
        crowd
    }

    fn step(mut self) -> Self {
        match self.chance.random_range(0..100) {
            0 => self.room = self.room.restarted(self.chance.random()),
            1..=4 => {
                let hours = [1, 5, 13, 26, 50, 75, 75, 340].choose(&mut self.chance).unwrap();
                self.now += SignedDuration::from_hours(*hours);
            }
            _ => {
                let act = self.acts.pick(&mut self.chance, &self.room.host, &self.games);
                self.perform(act);
            }
        }
        self.set_clock();
        if let Some(game) = self.due_game() {
            self.room.host.tend(game).unwrap();
            self.look(None, None);
        }
        self
    }

    /// Due work comes a piece at a time, so that people act between the computer's turns too. Those
    /// are slow, and so come seldom.
    fn due_game(&mut self) -> Option<GameId> {
        let host = &self.room.host;
        let game =
            *host.store().due_for_each_party(host.now()).unwrap().choose(&mut self.chance)?;
        let table = &self.games[&game].table;
        let share = match (table.computer_to_move(), table.people().count()) {
            (None, _) => 1.0,
            (Some(_), 1) => 0.01,
            (Some(_), _) => 0.1,
        };
        self.chance.random_bool(share).then_some(game)
    }

    fn set_clock(&self) {
        let ahead = self.now.duration_since(Timestamp::now()).as_secs();
        std::fs::write(self.room.folder.path().join("clock"), ahead.to_string()).unwrap();
    }

    fn perform(&mut self, act: Act) {
        self.now += SignedDuration::from_mins(1);
        self.set_clock();
        self.steps.0.push(format!("{} {act}", self.now));
        let response = self.room.host.handle(&act.request, &act.input);
        self.acts.note(&act, &response);
        self.look(Some(&act), Some(response));
    }

    /// Checks all that a step has changed and shown.
    fn look(&mut self, act: Option<&Act>, response: Option<Response>) {
        let changed = self.changed_games();
        for after in &changed {
            after.table.check(after.table.lengths().entries as usize).unwrap();
            let transition = Transition { before: self.games.get(&after.id), after, act };
            let ledger = self.consent.entry(after.id).or_default();
            ledger.check(&transition, &self.room.host.games, self.now);
            self.secrets.follow(&transition, &self.room.host.games);
            self.calls.follow(&transition);
        }
        self.games.extend(changed.into_iter().map(|saved| (saved.id, saved)));
        if let (Some(act), Some(response)) = (act, response) {
            let is_public = matches!(response, Response::Public(_));
            let reader = (!is_public).then_some(act.request.user);
            if let Some(screen) = shown(response) {
                self.read(&screen, reader, act.request.place, !act.looks_up());
            }
        }
        for place in acts::places() {
            let channel = LocalChannel { host: &self.room.host, place };
            let owner = acts::PEOPLE.into_iter().find(|&user| dm(user) == place);
            for Arrival { screen, .. } in channel.collect_mail(owner.as_slice()).unwrap() {
                self.calls.hear(&screen, owner);
                self.consent.iter_mut().for_each(|(&game, ledger)| ledger.hear(game, &screen));
                self.read(&screen, owner, place, true);
            }
        }
        self.games.values().for_each(|saved| self.calls.check(saved, &self.room.host));
    }

    fn changed_games(&mut self) -> Vec<SavedGame> {
        let host = &self.room.host;
        let listed = acts::PEOPLE.into_iter().flat_map(|user| host.store().games_of(user).unwrap());
        let ids: BTreeSet<_> = listed.map(|it| it.id).chain(self.games.keys().copied()).collect();
        let revision = |id| host.store().snapshot(id).unwrap().map(|it| it.revision);
        self.games.retain(|&id, _| revision(id).is_some());
        let is_changed = |id: &GameId| revision(*id) != self.games.get(id).map(|it| it.revision);
        ids.into_iter().filter(is_changed).map(|id| host.games.read(id).unwrap()).collect()
    }

    /// `reader` is `None` for a screen that everyone sees.
    fn read(&mut self, screen: &Screen, reader: Option<UserId>, place: Place, of_a_game: bool) {
        assert!(!text_of(screen).contains("this is error `"), "{}", text_of(screen));
        if of_a_game {
            self.secrets.check(screen, reader);
        }
        self.acts.see(screen, reader, place);
    }
}

/// The commands and controls that were used.
fn run(seed: u64) -> BTreeSet<String> {
    let crowd = (0..STEPS).fold(Crowd::gather(seed), |crowd, _| crowd.step());
    assert!(crowd.secrets.were_shown_to_their_owners());
    crowd.acts.into_used()
}

/// `HEGEMONY_CROWDS` asks for more seeds.
#[test]
fn whatever_a_crowd_does_the_games_stay_sound() {
    let seeds = std::env::var("HEGEMONY_CROWDS").map_or(4, |count| count.parse().unwrap());
    let runs = (0..seeds).map(|seed| catch_unwind(|| run(seed)).map_err(|_| seed));
    let (used, failed): (Vec<_>, Vec<_>) = runs.partition_result();
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");

    let used: BTreeSet<_> = used.into_iter().flatten().collect();
    let commands = topics::commands().into_iter().map(|command| format!("/{}", command.name));
    let all = commands.chain(acts::control_names());
    assert_eq!(all.filter(|name| !used.contains(name)).collect::<Vec<_>>(), [""; 0]);
}
