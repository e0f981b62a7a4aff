//! Settings, from `config.toml` and the environment, as people really write them.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use reqwest::Url;
use toml::de::{DeTable, DeValue};
use tracing::level_filters::LevelFilter;

use super::text_file;
use crate::discord::Token;
use crate::host::{Clock, Settings};

const DEFAULT_FILE: &str = "config.toml";

#[derive(Clone, Copy)]
enum Setting {
    Token,
    Database,
    Pictures,
    Log,
    DiscordApi,
}

impl Setting {
    const ALL: [Self; 5] =
        [Self::Token, Self::Database, Self::Pictures, Self::Log, Self::DiscordApi];

    /// Its name in the file.
    fn key(self) -> &'static str {
        match self {
            Self::Token => "token",
            Self::Database => "database",
            Self::Pictures => "pictures",
            Self::Log => "log",
            Self::DiscordApi => "discord_api",
        }
    }

    /// The variable that overrides the file.
    fn variable(self) -> &'static str {
        match self {
            Self::Token => "DISCORD_TOKEN",
            Self::Database => "HEGEMONY_DATABASE",
            Self::Pictures => "HEGEMONY_PICTURES",
            Self::Log => "HEGEMONY_LOG",
            Self::DiscordApi => "HEGEMONY_DISCORD_API",
        }
    }

    /// An unknown key is quoted only if it resembles a known one, since it may be the token.
    fn with_key(given: &str) -> anyhow::Result<Self> {
        if let Some(setting) = Self::ALL.into_iter().find(|setting| setting.key() == given) {
            return Ok(setting);
        }
        let (keys, lower) = (Self::ALL.map(Self::key), given.to_lowercase());
        let resembles = |key: &&str| {
            lower.contains(key) || strsim::damerau_levenshtein(&lower, key) <= key.len() / 3
        };
        match keys.into_iter().find(resembles) {
            Some(key) => bail!("unknown key `{given}`; did you mean `{key}`?"),
            None => bail!("unknown key; the keys are {}", keys.join(", ")),
        }
    }
}

const NO_TOKEN: &str = "\
the bot has no token. To get one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Set DISCORD_TOKEN to it, or write  token = \"...\"  in config.toml.
To try the game without Discord, run `hegemony play`.";
const ONE_SETTING_A_LINE: &str = "write a setting as  key = \"value\"  and start a comment with #";
const TRUE_OR_FALSE: &str = "`pictures` is true or false";
const BACKSLASHES: &str = "put a path with backslashes in 'single quotes'";

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Config {
    /// The settings file that was read, if any.
    pub file: Option<PathBuf>,
    token: Option<Token>,
    pub database: PathBuf,
    pub log: LevelFilter,
    pub discord_api: String,
    pub host: Settings,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            file: None,
            token: None,
            database: "hegemony.sqlite".into(),
            log: LevelFilter::INFO,
            discord_api: "https://discord.com".into(),
            host: Settings::default(),
        }
    }
}

impl Args {
    pub fn load(&self) -> anyhow::Result<Config> {
        let mut config = Config::default();
        let path = self.config.as_deref().unwrap_or(Path::new(DEFAULT_FILE));
        if self.config.is_some() || path.exists() {
            let read = text_file::read(path, 1).and_then(|text| config.read_file(&text));
            read.with_context(|| path.display().to_string())?;
            // So that the same games are found from whichever folder the bot is started.
            config.database = path.with_file_name("").join(&config.database);
            config.file = Some(path.to_owned());
        }
        config.read_environment(|name| std::env::var(name).ok())?;
        Ok(config)
    }
}

impl Config {
    pub fn token(&self) -> anyhow::Result<Token> {
        self.token.clone().context(NO_TOKEN)
    }

    /// How an error about the database begins.
    pub fn unusable_database(&self) -> String {
        format!("cannot use the database {}", self.database.display())
    }

    /// Errors give a line's number but never quote it, since it may hold the token.
    fn read_file(&mut self, text: &str) -> anyhow::Result<()> {
        // Odd spaces come with text that is copied from a web page or a chat.
        let text = text.replace(['\u{a0}', '\u{202f}'], " ").replace(['\u{200b}', '\u{feff}'], "");
        let line_at = |offset: usize| text.bytes().take(offset).filter(|&b| b == b'\n').count() + 1;
        let table = DeTable::parse(&text).map_err(|error| {
            let number = line_at(error.span().map_or(0, |span| span.start));
            let line = text.lines().nth(number - 1).unwrap_or_default();
            anyhow!("line {number}: {}", syntax_advice(line, error.message()))
        })?;
        for (key, value) in table.get_ref() {
            let line = || format!("line {}", line_at(key.span().start));
            let setting = Setting::with_key(key.get_ref()).with_context(line)?;
            let value = match (setting, value.get_ref()) {
                (_, DeValue::String(text)) => text.to_string(),
                (Setting::Pictures, DeValue::Boolean(on)) => on.to_string(),
                (Setting::Pictures, _) => bail!("{}: {TRUE_OR_FALSE}", line()),
                _ => {
                    bail!("{}: `{}` takes text; put the value in \"quotes\"", line(), setting.key())
                }
            };
            self.set(setting, &value).with_context(line)?;
        }
        Ok(())
    }

    fn read_environment(&mut self, get: impl Fn(&str) -> Option<String>) -> anyhow::Result<()> {
        let get = |name| get(name).filter(|value| !value.trim().is_empty());
        for setting in Setting::ALL {
            if let Some(value) = get(setting.variable()) {
                self.set(setting, &value).context(setting.variable())?;
            }
        }
        if let Some(seed) = get("HEGEMONY_SEED") {
            let seed = seed.trim().parse().or_else(|_| seed.trim().parse().map(i64::cast_unsigned));
            self.host.fixed_seed = Some(seed.ok().context("HEGEMONY_SEED must be a whole number")?);
        }
        self.host.clock =
            get("HEGEMONY_CLOCK").map_or(Clock::System, |file| Clock::Shifted(file.into()));
        Ok(())
    }

    /// An empty value leaves the default.
    fn set(&mut self, setting: Setting, value: &str) -> anyhow::Result<()> {
        let value = value.trim();
        match setting {
            _ if value.is_empty() => {}
            Setting::Token => self.token = Some(token(value)?),
            Setting::Database => self.database = database(value)?,
            Setting::Pictures => {
                self.host.pictures = value.to_lowercase().parse().ok().context(TRUE_OR_FALSE)?;
            }
            Setting::Log => {
                self.log = value.parse().ok().context("`log` is error, warn, info or debug")?;
            }
            Setting::DiscordApi => {
                let is_web = Url::parse(value).is_ok_and(|url| url.scheme().starts_with("http"));
                ensure!(is_web, "`discord_api` is an address like https://discord.com");
                self.discord_api = value.to_owned();
            }
        }
        Ok(())
    }
}

/// The likely fix for a line that is not TOML, given what the parser said of it.
fn syntax_advice(line: &str, complaint: &str) -> &'static str {
    let Some((key, value)) = line.split_once('=') else { return ONE_SETTING_A_LINE };
    if complaint.contains("duplicate") {
        "this key is set further up already; keep one of the two"
    } else if key.trim() == Setting::Pictures.key() {
        TRUE_OR_FALSE
    } else if value.contains(['“', '”', '‘', '’', '„']) {
        "use straight \"quotes\", not curly ones"
    } else if !value.trim_start().starts_with(['"', '\'']) {
        "put the value in \"quotes\""
    } else if value.contains('\\') {
        BACKSLASHES
    } else {
        ONE_SETTING_A_LINE
    }
}

fn token(value: &str) -> anyhow::Result<Token> {
    let value = value.trim_matches(['"', '\'']).trim();
    let bare = match value.split_once(char::is_whitespace) {
        Some((prefix, bare)) if prefix.eq_ignore_ascii_case("bot") => bare.trim(),
        _ => value,
    };
    ensure!(
        bare.bytes().all(|byte| byte.is_ascii_graphic()),
        "the token has a space or an odd character in it; copy it again from the Bot page"
    );
    Ok(Token(bare.to_owned()))
}

fn database(value: &str) -> anyhow::Result<PathBuf> {
    // "C:\temp\new" is valid TOML, with a tab and a line break in it.
    ensure!(!value.contains(char::is_control), BACKSLASHES);
    Ok(match (value.strip_prefix("~/"), std::env::home_dir()) {
        (Some(below), Some(home)) => home.join(below),
        _ => value.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> anyhow::Result<Config> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, bytes)?;
        let mut config = Config::default();
        config.read_file(&text_file::read(file.path(), 1)?)?;
        Ok(config)
    }

    #[test]
    fn a_file_means_the_same_however_it_was_saved() {
        let clean = "token = \"abc.def\"\ndatabase = \"games.db\"\n";
        let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let token = Some(Token("abc.def".into()));
        let expected = Config { token, database: "games.db".into(), ..Config::default() };

        for saved in [
            clean.into(),
            format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
            "  token\u{a0}=\t\" Bot abc.def \"  \n\n database=' games.db'".into(),
            utf16,
            clean.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            assert_eq!(read(&saved).unwrap(), expected);
        }
    }

    #[test]
    fn any_alphabet_survives_utf_16_without_a_byte_order_mark() {
        let units = || "database = \"中/игры/é.db\"".encode_utf16();
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let saved: Vec<u8> = units().flat_map(bytes).collect();
            assert_eq!(read(&saved).unwrap().database, Path::new("中/игры/é.db"));
        }
    }

    #[test]
    fn a_mistake_gets_its_line_and_its_fix_but_never_the_token() {
        for (line, advice) in [
            ("tokn = \"s3cret\"", "unknown key `tokn`; did you mean `token`?"),
            ("DISCORD_TOKEN = \"s3cret\"", "unknown key `DISCORD_TOKEN`; did you mean `token`?"),
            ("token = s3cret", "put the value in \"quotes\""),
            ("token = “s3cret”", "use straight \"quotes\", not curly ones"),
            ("token: s3cret", ONE_SETTING_A_LINE),
            ("token = \"\"s3cret", ONE_SETTING_A_LINE),
            ("token = \"s3cret\" // mine", ONE_SETTING_A_LINE),
            ("export DISCORD_TOKEN=\"s3cret\"", ONE_SETTING_A_LINE),
            ("pictures = no", TRUE_OR_FALSE),
            ("pictures = 0", TRUE_OR_FALSE),
            ("token = 12", "`token` takes text; put the value in \"quotes\""),
            ("database = \"C:\\games\"", BACKSLASHES),
            ("database = \"C:\\temp\"", BACKSLASHES),
            ("log = \"loud\"", "`log` is error, warn, info or debug"),
        ] {
            let error = read(format!("# Settings\n{line}\n").as_bytes()).unwrap_err();
            assert_eq!(format!("{error:#}"), format!("line 2: {advice}"));
        }
    }

    #[test]
    fn a_key_that_is_set_twice_is_named_as_such() {
        let error = read(b"pictures = true\n\npictures = false").unwrap_err();

        assert!(error.to_string().starts_with("line 3: this key is set further up"), "{error}");
    }

    #[test]
    fn the_environment_overrides_the_file_unless_it_is_blank() {
        let mut config = read(b"token = 'file'\nlog = 'debug'").unwrap();

        let get = |name: &str| Some(if name == "DISCORD_TOKEN" { "Bot env\r" } else { " " }.into());
        config.read_environment(get).unwrap();

        assert_eq!((config.token, config.log), (Some(Token("env".into())), LevelFilter::DEBUG));
    }

    #[test]
    fn the_example_file_holds_the_defaults() {
        assert_eq!(read(include_bytes!("../../config.example.toml")).unwrap(), Config::default());
    }
}
