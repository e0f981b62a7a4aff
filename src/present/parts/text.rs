//! Discord's Markdown: writing it, keeping users' text out of it, and measuring it.

use jiff::Timestamp;

use crate::table::{DisplayName, UserId};

const FENCE: &str = "```";

/// Makes a user's text show as typed, on one line: it formats, links and mentions nothing.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            // A backslash does not disarm a mention, but a zero-width space does.
            '@' => escaped.push_str("@\u{200b}"),
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '#' | '-' | '[' | ']' | ':' => {
                escaped.extend(['\\', c]);
            }
            // These would turn the direction of the text that follows.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            c if c.is_control() => escaped.push(' '),
            c => escaped.push(c),
        }
    }
    escaped
}

/// A person's name as plain words, which every reader sees and which notifies nobody.
pub fn display_name(name: &DisplayName) -> String {
    escape(name.as_str())
}

/// Shows a person's name. It notifies them only if the screen also pings them.
pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// Shows the weekday, date and time by the reader's own clock.
pub fn date_and_time(time: Timestamp) -> String {
    format!("<t:{}:F>", time.as_second())
}

/// Shows as "3 hours ago" or "in 2 days".
pub fn relative_time(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

/// Ends a text with an ellipsis if it is longer than `limit`.
pub fn shorten(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    format!("{}…", prefix(text, limit - 1))
}

/// Counts UTF-16 units, the stricter of the two ways Discord counts.
pub(super) fn length(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().map(char::len_utf16).sum() }
}

fn prefix(text: &str, limit: usize) -> &str {
    let mut used = 0;
    let too_long = |c: char| {
        used += c.len_utf16();
        used > limit
    };
    text.find(too_long).map_or(text, |end| &text[..end])
}

/// Splits between lines if it can, else between words. A code block is closed and reopened.
pub(super) fn split(text: &str, limit: usize) -> Vec<String> {
    let mut parts = Vec::new();
    let mut rest = text.trim().to_owned();
    while length(&rest) > limit {
        let room = prefix(&rest, limit - FENCE.len() - 1);
        let break_at = |gap: &str| room.rfind(gap).filter(|&at| at > room.len() / 2);
        let end = ["\n\n", "\n", " "].into_iter().find_map(break_at).unwrap_or(room.len());
        let (head, tail) = rest.split_at(end);
        rest = if head.matches(FENCE).count() % 2 == 1 {
            parts.push(format!("{head}\n{FENCE}"));
            format!("{FENCE}\n{}", tail.trim_start_matches('\n'))
        } else {
            parts.push(head.trim_end().to_owned());
            tail.trim_start().to_owned()
        };
    }
    parts.push(rest);
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_text_neither_formats_nor_mentions() {
        assert_eq!(escape("@everyone **x**"), "@\u{200b}everyone \\*\\*x\\*\\*");
        assert_eq!(escape("<@&1>\n# `a`"), "\\<@\u{200b}&1\\> \\# \\`a\\`");
        assert_eq!(escape("[a](https://b)\u{202e}"), "\\[a\\](https\\://b)");
    }

    #[test]
    fn shortening_never_cuts_a_character_in_two() {
        assert_eq!(shorten("abcd", 4), "abcd");
        assert_eq!(shorten("ab🎲d", 4), "ab…");
    }

    #[test]
    fn a_code_block_is_closed_and_reopened_around_a_split() {
        let parts = split("```\nline one\nline two\nline three\n```", 28);
        assert_eq!(parts, ["```\nline one\nline two\n```", "```\nline three\n```"]);
    }
}
