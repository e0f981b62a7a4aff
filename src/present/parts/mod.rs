//! A message as people see it, with nothing of any chat library in it.
//!
//! A [`Screen`] may be of any size: [`Screen::pages`] spreads it over as many messages as Discord's
//! limits ask for.

mod button_rows;
mod height;
mod pages;
mod text;
mod widgets;

use std::fmt;
use std::sync::Arc;

pub use button_rows::{button_rows, fits_button, lines_of_buttons};
pub use height::{PHONE_LINES, lines_on_a_phone};
pub use pages::{BUTTONS_IN_ROW, CHOICES, ROWS, menu_rows, page_of_rows};
pub use text::{date_and_time, display_name, escape, mention, relative_time, shorten};
pub use widgets::{Button, Choice, Input, Modal, Row, Select, Style, original_id};

use crate::table::UserId;

/// Shown in this order: text, picture and files, blocks, controls.
#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// Markdown. Pass anything a user wrote through [`escape`].
    pub text: String,
    pub blocks: Vec<Block>,
    pub rows: Vec<Row>,
    pub picture: Option<Picture>,
    pub files: Vec<File>,
    /// The only people notified. Those the text does not mention are mentioned after it.
    pub pings: Vec<UserId>,
    /// Arrives without a sound or a push notification.
    pub silent: bool,
}

impl Screen {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn block(mut self, block: Block) -> Self {
        self.blocks.push(block);
        self
    }

    /// Adds buttons, starting on a row of their own.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.rows.push(Row::Buttons(buttons.into_iter().collect()));
        self
    }

    pub fn select(mut self, select: Select) -> Self {
        self.rows.push(Row::Select(select));
        self
    }

    pub fn picture(mut self, picture: Picture) -> Self {
        self.picture = Some(picture);
        self
    }

    pub fn file(mut self, file: File) -> Self {
        self.files.push(file);
        self
    }

    pub fn ping(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        self.pings.extend(users);
        self
    }

    pub fn silent(mut self, silent: bool) -> Self {
        self.silent = silent;
        self
    }
}

/// A titled box of Markdown. Mentions inside it notify nobody.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Block {
    pub title: String,
    pub body: String,
    /// The stripe beside it, as `0xRRGGBB`.
    pub colour: Option<u32>,
}

impl Block {
    pub fn new(title: impl Into<String>, body: impl Into<String>) -> Self {
        Self { title: title.into(), body: body.into(), colour: None }
    }

    pub fn colour(mut self, colour: u32) -> Self {
        self.colour = Some(colour);
        self
    }
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    /// What a screen reader says.
    pub description: String,
    pub bytes: Vec<u8>,
}

/// A PNG that is drawn only when it is sent, and left out if that would keep people waiting.
#[derive(Clone)]
pub struct Picture {
    pub name: String,
    /// What a screen reader says.
    pub description: String,
    /// Shown when the picture is left out.
    pub instead: Vec<Block>,
    /// Nobody asked for it, so it is drawn only if there is time, and nothing is said if not.
    pub is_aside: bool,
    draw: Arc<dyn Fn() -> anyhow::Result<Vec<u8>> + Send + Sync>,
}

impl Picture {
    pub fn new(
        name: impl Into<String>,
        description: impl Into<String>,
        draw: impl Fn() -> anyhow::Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        let (name, description) = (name.into(), description.into());
        Self { name, description, instead: Vec::new(), is_aside: false, draw: Arc::new(draw) }
    }

    pub fn instead(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.instead.extend(blocks);
        self
    }

    pub fn aside(self) -> Self {
        Self { is_aside: true, ..self }
    }

    pub fn draw(&self) -> anyhow::Result<File> {
        let (name, description) = (self.name.clone(), self.description.clone());
        Ok(File { name, description, bytes: (self.draw)()? })
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Picture").field(&self.name).finish()
    }
}
