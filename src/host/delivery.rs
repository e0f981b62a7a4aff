//! From a letter in the outbox to the messages that people see.

use super::Host;
use super::failure::{Result, contain};
use super::outbox::{Content, Notice};
use super::saving::SavedGame;
use super::slow_work::Urgency;
use crate::present::parts::{File, Picture, Screen};
use crate::present::screens::{deals, ending, lobby, motions, notices, post, seats};
use crate::store::{Lane, Letter, Outgoing, Packed, Placement};

impl Host {
    /// The letter as a screen, or `None` if it is not to be sent after all.
    pub fn render(&self, outgoing: &Outgoing) -> Result<Option<Screen>> {
        if let Lane::Person(user) = outgoing.letter.lane
            && !self.store().is_member(outgoing.game, user)?
        {
            return Ok(None);
        }
        contain(|| match outgoing.letter.content.open()? {
            Content::Notice(notice) => self.notice(&self.games.read(outgoing.game)?, notice),
            Content::Text(text) => Ok(Some(Screen::new(text))),
            Content::Failure(failure) => Ok(Some(failure.screen())),
        })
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
            (Lane::Channel(channel), _) if self.store().letters(*lane, 2)?.len() == 1 => {
                let warning = Packed::new(&Content::Text(format!(
                    "A game of Hegemony waits for you, but I cannot post in <#{channel}>. The game \
                     is safe. Use `/play` there once I may post again, or `/game move` in another \
                     channel to bring it there."
                )))?;
                let awaited = self.store().awaited(outgoing.game)?.into_iter();
                instead.extend(awaited.map(|user| letter(Lane::Person(user), warning.clone())));
            }
            _ => {}
        }
        let lanes: Vec<_> = instead.iter().map(|letter| letter.lane).collect();
        self.store().replace(outgoing, self.now(), instead)?;
        lanes.into_iter().for_each(|lane| self.games.chat.letters_await(lane));
        Ok(())
    }

    /// Draws a post's picture, unless pictures are off or have fallen behind.
    pub fn draw_if_idle(&self, picture: Picture) -> Option<File> {
        self.games.settings.pictures.then(|| self.draw(picture, Urgency::Ornament).ok())?
    }

    pub(super) fn draw(&self, picture: Picture, urgency: Urgency) -> Result<File> {
        let drawn = self.slow_work.run(urgency, move || picture.draw())?;
        Ok(drawn.inspect_err(|error| tracing::error!(%error, "cannot draw a picture"))?)
    }
}
