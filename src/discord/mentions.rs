//! Makes the commands that a message names tappable.
//!
//! The bot's own text names a command as code: `` `/game new` ``. A user's text has had its
//! backticks escaped, and so never does.

use std::collections::HashMap;

use itertools::Itertools;

use crate::present::parts::Screen;

/// Each command's full name, with the id that Discord gave its family.
pub struct Mentions(pub HashMap<&'static str, u64>);

impl Mentions {
    /// A mention is longer than the name, so this comes before the screen is cut into pages.
    pub fn add_to(&self, screen: &mut Screen) {
        let instead = screen.picture.iter_mut().flat_map(|picture| &mut picture.instead);
        let bodies = screen.blocks.iter_mut().chain(instead).map(|block| &mut block.body);
        for text in bodies.chain([&mut screen.text]).filter(|text| text.contains("`/")) {
            *text = self.rewrite(text);
        }
    }

    fn rewrite(&self, mut rest: &str) -> String {
        let mut done = String::new();
        while let Some(first) = rest.chars().next() {
            let length = match first {
                '\\' => rest.chars().take(2).map(char::len_utf8).sum(),
                '`' => code_length(rest),
                other => other.len_utf8(),
            };
            let (piece, after) = rest.split_at(length);
            done += self.mention(piece).as_deref().unwrap_or(piece);
            rest = after;
        }
        done
    }

    /// A mention cannot fill options in, so they follow it as code.
    fn mention(&self, code: &str) -> Option<String> {
        let words = code.strip_prefix("`/")?.strip_suffix('`')?.split(' ').collect_vec();
        (1..=words.len()).rev().find_map(|count| {
            let (name, options) = (words[..count].join(" "), words[count..].join(" "));
            let mention = format!("</{name}:{}>", self.0.get(&*name)?);
            Some(if options.is_empty() { mention } else { format!("{mention} `{options}`") })
        })
    }
}

/// The length of the span or block of code that `text` opens, or else of its first backticks.
fn code_length(text: &str) -> usize {
    let (fence, inside) = text.split_at(text.len() - text.trim_start_matches('`').len());
    fence.len() + inside.find(fence).map_or(0, |end| end + fence.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::present::parts::{Block, escape};

    fn mentions() -> Mentions {
        Mentions([("play", 1), ("game new", 2), ("away", 3)].into())
    }

    #[test]
    fn commands_are_mentioned_in_text_and_blocks() {
        let block = Block::new("`/play`", "Use `/away for:back`, not `/game` or `/dance`.");
        let mut screen = Screen::new("`/play` or `/game new`").block(block);
        mentions().add_to(&mut screen);
        assert_eq!(screen.text, "</play:1> or </game new:2>");
        let body = "Use </away:3> `for:back`, not `/game` or `/dance`.";
        assert_eq!(screen.blocks, [Block::new("`/play`", body)]);
    }

    #[test]
    fn a_users_text_and_blocks_of_code_stay_as_they_are() {
        for typed in ["`/play`", "/play", "</play:1>", "\\`/play`", "`", "\\"] {
            let own = escape(typed);
            let text = mentions().rewrite(&format!("{own} `/play` {own}"));
            assert_eq!(text, format!("{own} </play:1> {own}"));
        }
        let block = "```\n`/play`\n```";
        assert_eq!(mentions().rewrite(block), block);
    }
}
