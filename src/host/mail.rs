//! From a letter in the outbox to the messages that people see.

use serde::{Deserialize, Serialize};

use super::change::pack;
use super::costly::Urgency;
use super::failure::{Trouble, contain};
use super::{Host, Outcome, flows, unpack};
use crate::present::screen::{File, Picture, Screen};
use crate::store::{Lane, Letter, Outgoing, Placement};

/// What a letter says, frozen when it was saved.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Content {
    Notice(flows::Notice),
    Text(String),
    Trouble(Trouble),
}

impl Host {
    /// The letter as a screen, or `None` if it is not to be sent after all.
    pub fn render(&self, outgoing: &Outgoing) -> Outcome<Option<Screen>> {
        if let Lane::Person(user) = outgoing.letter.lane
            && !self.store.is_member(outgoing.game, user)?
        {
            return Ok(None);
        }
        contain(|| match unpack(&outgoing.letter.content)? {
            Content::Notice(notice) => flows::render(self, outgoing.game, notice),
            Content::Text(text) => Ok(Some(Screen::new(text))),
            Content::Trouble(trouble) => Ok(Some(trouble.screen())),
        })
    }

    /// Gives up on a letter that Discord refused for good, and sends word another way if it can.
    pub fn bounce(&self, outgoing: &Outgoing) -> Outcome<()> {
        let Letter { lane, placement, content } = &outgoing.letter;
        let letter = |lane, content| Letter { lane, placement: Placement::New, content };
        let mut instead = Vec::new();
        match (lane, placement) {
            (_, Placement::OrIn(channel)) => {
                instead.push(letter(Lane::Channel(*channel), content.clone()));
            }
            (Lane::Channel(channel), _) if self.store.letters(*lane, 2)?.len() == 1 => {
                let warning = pack(&Content::Text(format!(
                    "A game of Hegemony waits for you, but I cannot post in <#{channel}>. The game \
                     is safe. Use `/play` there once I may post again, or `/game move` in another \
                     channel to bring it there."
                )))?;
                let awaited = self.store.awaited(outgoing.game)?.into_iter();
                instead.extend(awaited.map(|user| letter(Lane::Person(user), warning.clone())));
            }
            _ => {}
        }
        let lanes: Vec<_> = instead.iter().map(|letter| letter.lane).collect();
        self.store.replace(outgoing, self.now(), instead)?;
        lanes.into_iter().for_each(|lane| self.chat.letters_await(lane));
        Ok(())
    }

    /// Draws a post's picture, unless pictures are off or have fallen behind.
    pub fn draw_if_idle(&self, picture: Picture) -> Option<File> {
        self.settings.pictures.then(|| self.draw(picture, Urgency::Ornament).ok())?
    }

    pub(super) fn draw(&self, picture: Picture, urgency: Urgency) -> Outcome<File> {
        let drawn = self.costly.run(urgency, move || picture.draw())?;
        Ok(drawn.inspect_err(|error| tracing::error!(%error, "cannot draw a picture"))?)
    }
}
