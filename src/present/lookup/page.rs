//! A page of reference, for Discord or the terminal.

use itertools::Itertools;

use super::Link;
use crate::present::controls::LookupControl;
use crate::present::parts::{BUTTONS_IN_ROW, Block, Screen};

#[derive(Clone, Debug)]
pub struct Page {
    pub title: String,
    /// Markdown.
    text: String,
    /// Where to read on, best first.
    links: Vec<Link>,
}

impl Page {
    pub(super) fn new(title: impl Into<String>) -> Page {
        Page { title: title.into(), text: String::new(), links: Vec::new() }
    }

    /// Adds a paragraph, unless it is empty.
    pub(super) fn paragraph(mut self, text: impl AsRef<str>) -> Page {
        if !self.text.is_empty() && !text.as_ref().is_empty() {
            self.text += "\n\n";
        }
        self.text += text.as_ref();
        self
    }

    /// Adds a list under a heading, unless it is empty.
    pub(super) fn list(
        self,
        heading: &str,
        items: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Page {
        let items = items.into_iter().map(|item| format!("\n- {}", item.as_ref())).join("");
        if items.is_empty() { self } else { self.paragraph(format!("**{heading}**{items}")) }
    }

    /// Adds what we decided ourselves, marked so that nobody takes it for the printed rule.
    pub(super) fn readings(self, readings: impl IntoIterator<Item = impl AsRef<str>>) -> Page {
        self.list("Our own reading, where the rules do not settle it", readings)
    }

    pub(super) fn links(mut self, links: impl IntoIterator<Item = Link>) -> Page {
        self.links.extend(links);
        self
    }

    /// Puts other links ahead of the page's own.
    pub fn offering(mut self, links: impl IntoIterator<Item = Link>) -> Page {
        self.links.splice(..0, links);
        self
    }

    /// `press` says what the page's links do.
    pub fn screen(&self, press: fn(Link) -> LookupControl) -> Screen {
        let links = self.links.iter().map(|link| press(link.clone()).button(&link.label()));
        Screen::default()
            .block(Block::new(&self.title, &self.text))
            .buttons(links.unique_by(|button| button.id.clone()).take(BUTTONS_IN_ROW))
    }

    pub fn plain_text(&self) -> String {
        self.text.replace("**", "").replace('`', "")
    }
}
