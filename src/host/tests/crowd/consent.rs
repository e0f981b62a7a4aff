//! A second record of who agreed to what, kept from what people did and not from the table's votes.

use super::*;
use crate::engine::Fact;
use crate::present::controls::{ConsentControl, SeatsControl};
use crate::table::{Ending, Happening, Proposal, Seat, Source, Stage};

const THREE_DAYS: SignedDuration = SignedDuration::from_hours(3 * 24);
const TWO_WEEKS: SignedDuration = SignedDuration::from_hours(14 * 24);

#[derive(Default)]
pub struct Ledger {
    /// Those who did something in the lobby.
    joined: BTreeSet<UserId>,
    /// The server whose moderators have a say.
    home: Option<GuildId>,
    /// When each person sat down or last moved.
    last_heard: BTreeMap<UserId, Timestamp>,
    /// Those whose seat they themselves, or a moderator, put on offer.
    offered: BTreeSet<UserId>,
    /// Those who were told that their seat is at stake.
    warned: BTreeSet<Role>,
    /// Who is in favor of each vote, by its number.
    ayes: BTreeMap<u32, BTreeSet<UserId>>,
    fixes_agreed: u32,
    may_finish: bool,
}

impl Transition<'_> {
    fn actor(&self) -> Option<UserId> {
        self.act.map(|act| act.request.user)
    }

    fn was(&self, name: &str) -> bool {
        self.act.is_some_and(|act| act.name() == name)
    }
}

fn people(table: &Table) -> BTreeSet<UserId> {
    table.people().map(|(_, user)| user).collect()
}

impl Ledger {
    pub fn hear(&mut self, game: GameId, screen: &Screen) {
        for (id, control) in calls::buttons(screen).filter(|_| !screen.pings.is_empty()) {
            if let Control::Seats(SeatsControl::KeepSeat(role)) = control
                && id == game
            {
                self.warned.insert(role);
            }
        }
    }

    pub fn check(&mut self, step: &Transition, games: &Games, now: Timestamp) {
        match step.before.filter(|before| before.table.stage() != Stage::Lobby) {
            None => self.check_lobby(step, now),
            Some(before) if before.table.stage() == Stage::Playing => {
                self.count_vote(step);
                self.check_seats(step, &before.table, now);
                self.check_agreements(step, before, now);
                self.check_board(step, &before.table, games);
            }
            Some(before) => assert_eq!(before.table.game(), step.after.table.game()),
        }
    }

    fn check_lobby(&mut self, step: &Transition, now: Timestamp) {
        self.joined.extend(step.actor());
        if step.after.table.stage() == Stage::Playing {
            let people = people(&step.after.table);
            assert!(people.is_subset(&self.joined), "a game began without all having agreed");
            self.last_heard.extend(people.into_iter().map(|user| (user, now)));
            self.home = step.after.place.guild;
        }
    }

    fn count_vote(&mut self, step: &Transition) {
        let Some(act) = step.act else { return };
        if let Some(Control::Consent(ConsentControl::Vote(id, aye))) = act.control() {
            let ayes = self.ayes.entry(id).or_default();
            ayes.retain(|&user| user != act.request.user);
            ayes.extend(aye.then_some(act.request.user));
        }
        for motion in step.after.table.motions() {
            self.ayes.entry(motion.id).or_insert([act.request.user].into());
        }
    }

    /// The most of `voters` who are in favor of any such proposal, or else the one who just acted.
    fn backing(
        &self,
        step: &Transition,
        voters: &BTreeSet<UserId>,
        is_such: fn(&Proposal) -> bool,
    ) -> usize {
        let motions = step.before.into_iter().flat_map(|before| before.table.motions());
        let votes = motions
            .filter(|it| is_such(&it.proposal))
            .map(|it| self.ayes[&it.id].intersection(voters).count());
        votes.chain(step.actor().filter(|user| voters.contains(user)).map(|_| 1)).max().unwrap_or(0)
    }

    fn all_agree(&self, step: &Transition, table: &Table, is_such: fn(&Proposal) -> bool) -> bool {
        self.backing(step, &people(table), is_such) == table.people().count()
    }

    fn is_moderated(&self, step: &Transition) -> bool {
        let at_home = |place: Place| self.home.is_some() && place.guild == self.home;
        step.act.is_some_and(|act| act.request.moderator && at_home(act.request.place))
            && step.before.is_some_and(|before| at_home(before.place))
    }

    fn is_silent_for(&self, user: UserId, time: SignedDuration, now: Timestamp) -> bool {
        now.duration_since(self.last_heard[&user]) >= time
    }

    fn check_seats(&mut self, step: &Transition, before: &Table, now: Timestamp) {
        for (role, user) in before.people() {
            let (was, is) = (before.seat(role).unwrap(), step.after.table.seat(role).unwrap());
            let (is_own, is_moderated) = (step.actor() == Some(user), self.is_moderated(step));
            let is_missing = self.is_silent_for(user, THREE_DAYS, now);
            if is.offer.is_some()
                && (is_own && step.was("/game handover") || is_moderated && step.was("open-seat"))
            {
                self.offered.insert(user);
            }
            if is.person() != Some(user) {
                let may_be_taken =
                    self.offered.contains(&user) || is_missing && self.warned.contains(&role);
                assert!(
                    is_own && step.was("forget") || may_be_taken && step.was("take-seat"),
                    "{user} lost a seat"
                );
            }
            if is.offer.is_none() {
                self.offered.remove(&user);
            }
            if is.away.is_some() && was.away.is_none() {
                assert!(is_own || is_moderated || is_missing, "{user}'s seat was lent");
            }
            if is_own && step.was("move") {
                self.last_heard.insert(user, now);
            }
        }
        for user in people(&step.after.table).difference(&people(before)) {
            assert_eq!(step.actor(), Some(*user));
            self.last_heard.insert(*user, now);
        }
    }

    fn check_agreements(&mut self, step: &Transition, before: &SavedGame, now: Timestamp) {
        let (was, is) = (&before.table, &step.after.table);
        // A vote that runs its time need not wait for someone who has been silent for two weeks.
        let mut voters = people(was);
        voters.retain(|&user| step.act.is_some() || !self.is_silent_for(user, TWO_WEEKS, now));
        if is.stage() == Stage::Over(Ending::Abandoned) {
            let majority =
                self.backing(step, &voters, |it| *it == Proposal::End) * 2 > voters.len();
            assert!(majority || voters.is_empty() || self.is_moderated(step), "the game was ended");
        }
        if step.after.place.guild != before.place.guild {
            assert_eq!(
                self.backing(step, &voters, |it| matches!(it, Proposal::Move(_))),
                voters.len()
            );
        }
        if step.after.place != before.place
            && people(was).iter().all(|&user| step.actor() == Some(user))
        {
            self.home = step.after.place.guild;
        }
        if is.options() != was.options() {
            assert!(self.all_agree(step, was, |it| *it == Proposal::Hints));
        }
        if is.deadline() != was.deadline() {
            assert!(self.all_agree(step, was, |it| matches!(it, Proposal::Deadline(_))));
        }
        let is_asked = |name| step.was(name) || step.was("vote");
        self.fixes_agreed += u32::from(
            is_asked("/game fix") && self.all_agree(step, was, |it| matches!(it, Proposal::Fix(_))),
        );
        self.may_finish |=
            is_asked("propose-finish") && self.all_agree(step, was, |it| *it == Proposal::Finish);
        self.may_finish &= is.present().next().is_none();
    }

    fn check_board(&mut self, step: &Transition, before: &Table, games: &Games) {
        let (after, then) = (step.after, before.lengths());
        let moves = games
            .moves(after.id, after.table.lengths().moves)
            .unwrap()
            .split_off(then.moves as usize);
        for made in &moves {
            let seat = after.table.seat(made.role).and_then(Seat::person);
            match made.source {
                Source::Person => assert!(seat.is_some() && seat == step.actor(), "{made:?}"),
                Source::Computer => {
                    let is_present = after.table.present().any(|role| role == made.role);
                    assert!(!is_present || before.deadline().is_some(), "{made:?}");
                    assert!(after.table.present().next().is_some() || self.may_finish, "{made:?}");
                }
                // What was ordered or planned is played whoever acts.
                _ => {}
            }
        }
        let mut is_explained = !moves.is_empty();
        for happening in
            games.history(after.numbered(), then.entries..after.table.lengths().entries).unwrap()
        {
            for _ in happening.public_facts().filter(|fact| matches!(fact, Fact::Fixed(_))) {
                self.fixes_agreed =
                    self.fixes_agreed.checked_sub(1).expect("all agreed to the fix");
                is_explained = true;
            }
            if let Happening::Undone { mover, .. } = happening {
                let is_own = before.rewinds().first().is_some_and(|last| last.mover == mover)
                    && before.seat(mover).unwrap().person() == step.actor();
                assert!(
                    is_own || self.all_agree(step, before, |it| matches!(it, Proposal::Undo(_)))
                );
                is_explained = true;
            }
        }
        let board = |table: &Table| table.game().unwrap().board().clone();
        assert!(is_explained || board(before) == board(&after.table), "the board changed");
    }
}
