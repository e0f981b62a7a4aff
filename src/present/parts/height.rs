//! About how tall a message is on a phone, which shows some 25 lines of 40 characters.

use itertools::Itertools;

use super::{Row, Screen};

pub(super) const WIDTH: usize = 40;
pub const PHONE_LINES: usize = 25;
/// About what a mention shows as.
const MENTION_WIDTH: usize = 10;

/// How many lines some Markdown wraps to.
pub fn lines_on_a_phone(text: &str) -> usize {
    text.lines().map(wrapped).sum()
}

fn wrapped(line: &str) -> usize {
    let shown = line.trim_start_matches("-# ").replace("**", "");
    let width = |word: &str| match word.split_once('>') {
        Some((_, rest)) if word.starts_with('<') => MENTION_WIDTH + rest.chars().count(),
        _ => word.chars().count(),
    };
    let (mut lines, mut used) = (1, 0);
    for width in shown.split_whitespace().map(width) {
        if used > 0 && used + width > WIDTH {
            (lines, used) = (lines + 1, 0);
        }
        used += width + 1;
    }
    lines
}

impl Screen {
    /// Its lines on a phone, pictures aside.
    pub fn height(&self) -> usize {
        let blocks = self.blocks.iter().flat_map(|block| [&block.title, &block.body]);
        let words: usize = blocks.chain([&self.text]).map(|text| lines_on_a_phone(text)).sum();
        let row = |row: &Row| match row {
            Row::Buttons(buttons) => {
                lines_on_a_phone(&buttons.iter().map(|it| format!("[_{}_]", it.label)).join(" "))
            }
            Row::Select(menu) => usize::from(!menu.choices.is_empty()),
        };
        words + self.rows.iter().map(row).sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_breaks_between_words_after_forty_characters_that_show() {
        let forty = format!("-# **{}** <@123456789012345678>.", "a".repeat(28));
        assert_eq!(lines_on_a_phone(&forty), 1);
        assert_eq!(lines_on_a_phone(&format!("{forty} b\nc")), 3);
    }
}
