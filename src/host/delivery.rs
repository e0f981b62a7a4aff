//! From a letter in the outbox to the messages that people see.

use super::Host;
use super::failure::{Result, contain};
use super::outbox::{Content, Notice, people, preferences};
use super::saving::SavedGame;
use super::slow_work::Urgency;
use crate::present::parts::{File, Picture, Screen};
use crate::present::screens::{
    self, alerts, deals, ending, lobby, motions, notices, plans, post, seats,
};
use crate::store::{Lane, Letter, Outgoing, Packed, Placement};
use crate::table::{ChannelId, GameId, Stage, UserId};

impl Host {
    /// The letter as a screen, or `None` if it is not to be sent after all.
    pub fn render(&self, outgoing: &Outgoing) -> Result<Option<Screen>> {
        if let Lane::Person(user) = outgoing.letter.lane
            && !self.store().is_member(outgoing.game, user)?
        {
            return Ok(None);
        }
        let screen = contain(|| match outgoing.letter.content.open()? {
            Content::Notice(notice) => self.notice(&self.games.read(outgoing.game)?, notice),
            Content::Text(text) => Ok(Some(Screen::new(text))),
            Content::Failure(failure) => Ok(Some(failure.screen())),
        })?;
        screen.map(|screen| self.keep_quiet_hours(outgoing, screen)).transpose()
    }

    /// Sees to it that a letter makes no sound for anyone who is in their quiet hours.
    fn keep_quiet_hours(&self, outgoing: &Outgoing, mut screen: Screen) -> Result<Screen> {
        let (store, now) = (self.store(), self.now());
        let is_asleep = |user: &UserId| preferences(store, *user).quiet_until(now).is_some();
        let in_dm =
            store.whereabouts(outgoing.game)?.is_some_and(|(place, _)| place.guild.is_none());
        let notified = match outgoing.letter.lane {
            Lane::Person(user) => vec![user],
            Lane::Channel(_) if in_dm => store.members(outgoing.game)?,
            Lane::Channel(_) => screen.pings.clone(),
        };
        screen.silent |= !notified.is_empty() && notified.iter().all(is_asleep);
        if !screen.silent {
            screen.pings.retain(|user| !is_asleep(user));
        }
        Ok(screen)
    }

    fn notice(&self, saved: &SavedGame, notice: Notice) -> Result<Option<Screen>> {
        let (table, link) = (saved.numbered(), &saved.place.link());
        Ok(match notice {
            Notice::Turn(frozen) => {
                let history = self.games.history(table, frozen.entries.clone())?;
                Some(if frozen.ending.is_some() {
                    let moves = self.games.moves(table.id, table.lengths().moves)?;
                    ending::post(table, *frozen, &history, &table.results(&moves))
                } else {
                    post::turn(table, *frozen, &history)
                })
            }
            Notice::Lobby => Some(lobby::lobby(table, self.games.settings.fixed_seed.is_some())),
            Notice::Hand(user) => {
                table.role_of(user).and_then(|role| notices::hand(table, role, link))
            }
            Notice::Call { role, silent } => {
                notices::call(table, role, link, false).map(|call| call.silent(silent))
            }
            Notice::Reminder(role) => notices::call(table, role, link, true),
            Notice::Motion(post) => Some(motions::ballot(table, &post)),
            Notice::Seat(role) => Some(seats::offer(table, role)),
            Notice::Deal(notice) => deals::notice(table, notice, link),
            Notice::Ask(motion, role) => motions::question(table, motion, role),
            Notice::Rematch(role) => lobby::rematch_call(table, role, link),
            Notice::Alert(alert) => alerts::alert(table, alert, link),
            Notice::Pinging(roles, notice) => {
                let pinged = people(&table, &roles).into_iter().map(|(_, user)| user);
                self.notice(saved, *notice)?.map(|screen| screen.ping(pinged))
            }
            Notice::PlanPlayed(played) => plans::played(table, &played, link),
            Notice::Dormant => Some(notices::dormant(table)),
            Notice::Moved => Some(notices::moved(table, link)),
        })
    }

    /// Gives up on a letter that Discord refused for good, and sends word another way if it can.
    pub fn bounce(&self, outgoing: &Outgoing) -> Result<()> {
        let Letter { lane, placement, content } = &outgoing.letter;
        let letter = |lane, content| Letter { lane, placement: Placement::New, content };
        let mut instead = Vec::new();
        match (lane, placement) {
            (_, Placement::OrIn(channel)) => {
                instead.push(letter(Lane::Channel(*channel), content.clone()));
            }
            (Lane::Channel(channel), _) => {
                if let Ok(Content::Notice(Notice::Pinging(roles, notice))) = content.open()
                    && let (Notice::Motion(post), Ok(saved)) =
                        (*notice, self.games.read(outgoing.game))
                {
                    for (role, user) in people(&saved.table, &roles) {
                        let ask = Content::Notice(Notice::Ask(post.motion.id, role));
                        instead.push(letter(Lane::Person(user), Packed::new(&ask)?));
                    }
                }
                if self.store().letters(*lane, 2)?.len() == 1 {
                    instead.extend(self.warnings(outgoing.game, *channel)?);
                }
            }
            (Lane::Person(_), _) => {}
        }
        let lanes: Vec<_> = instead.iter().map(|letter| letter.lane).collect();
        self.store().replace(outgoing, self.now(), instead)?;
        lanes.into_iter().for_each(|lane| self.games.chat.letters_await(lane));
        Ok(())
    }

    /// Tells those whom a game waits for, or all in a lobby, that its channel takes no post.
    fn warnings(&self, game: GameId, channel: ChannelId) -> Result<Vec<Letter>> {
        let store = self.store();
        let Some((_, name)) = store.whereabouts(game)? else { return Ok(Vec::new()) };
        let warning =
            Content::Text(notices::cannot_post(&screens::title(game, name.as_deref()), channel));
        let is_lobby = self.games.read(game).is_ok_and(|saved| saved.table.stage() == Stage::Lobby);
        let told = if is_lobby { store.members(game)? } else { store.awaited(game)? };
        told.into_iter().map(|user| warning.letter(Lane::Person(user), Placement::New)).collect()
    }

    /// Draws a picture that nobody asked for, unless pictures are off or have fallen behind.
    pub fn draw_if_idle(&self, picture: Picture) -> Option<File> {
        self.games.settings.pictures.then(|| self.draw(picture, Urgency::Ornament).ok())?
    }

    pub(super) fn draw(&self, picture: Picture, urgency: Urgency) -> Result<File> {
        let drawn = self.slow_work.run(urgency, move || picture.draw())?;
        Ok(drawn.inspect_err(|error| tracing::error!(%error, "cannot draw a picture"))?)
    }
}
