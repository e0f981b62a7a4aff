//! From a letter in the outbox to the messages that people see.

use serde::{Deserialize, Serialize};

use super::costly::Urgency;
use super::failure::contain;
use super::{Host, Outcome, flows, unpack};
use crate::present::screen::{File, Picture, Screen};
use crate::store::{Lane, Outgoing};

/// What a letter says, frozen when it was saved.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Content {
    Notice(flows::Notice),
    Text(String),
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
        })
    }

    /// Draws a post's picture, unless pictures have fallen behind.
    pub fn draw_if_idle(&self, picture: Picture) -> Option<File> {
        self.draw(picture, Urgency::Ornament).ok()
    }

    pub(super) fn draw(&self, picture: Picture, urgency: Urgency) -> Outcome<File> {
        let drawn = self.costly.run(urgency, move || picture.draw())?;
        Ok(drawn.inspect_err(|error| tracing::error!(%error, "cannot draw a picture"))?)
    }
}
