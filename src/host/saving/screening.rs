//! One quick pass over a file to import, before any memory is spent on it.

use anyhow::ensure;

/// Several times what a long game has, and few enough to be held in a few hundred megabytes.
const MOST_VALUES: usize = 1_000_000;
/// Too large for any figure of a game, and too small for an id.
const UNREACHABLE: std::ops::RangeInclusive<u64> = 1_000_000..=u32::MAX as u64;

/// Refuses JSON that holds more values, or a larger figure, than any game.
pub fn screen(json: &str) -> anyhow::Result<()> {
    let (mut rest, mut values, mut key) = (json, 0, "");
    while let Some(at) = rest.find(|c: char| matches!(c, '"' | '{' | '[' | ',' | '0'..='9')) {
        rest = &rest[at..];
        let length = match rest.as_bytes()[0] {
            b'"' => {
                let length = string_length(rest);
                key = if rest[length..].trim_start().starts_with(':') {
                    &rest[..length]
                } else {
                    key
                };
                length
            }
            b'0'..=b'9' => {
                let length = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
                let unreachable = rest[..length].parse().ok().filter(|it| UNREACHABLE.contains(it));
                if let Some(figure) = unreachable.filter(|_| !key.ends_with("seed\"")) {
                    anyhow::bail!("no game can reach the figure {figure}, under {key:.40}");
                }
                length
            }
            _ => {
                values += 1;
                ensure!(values <= MOST_VALUES, "it holds more than {MOST_VALUES} values");
                1
            }
        };
        rest = &rest[length..];
    }
    Ok(())
}

/// The length of the string that `json` opens, with both its quotes.
fn string_length(json: &str) -> usize {
    let mut escaped = true;
    let closes = |byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    json.bytes().position(closes).map_or(json.len(), |at| at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_told_from_ids_seeds_and_text() {
        let fine = r#"{"name": "a \" 2000000", "user": 1400000000000000002, "seed": 2000000}"#;
        assert!(screen(fine).is_ok());
        let error = screen(r#"{"vp": ["x", -2147483647]}"#).unwrap_err();
        assert_eq!(error.to_string(), r#"no game can reach the figure 2147483647, under "vp""#);
    }
}
