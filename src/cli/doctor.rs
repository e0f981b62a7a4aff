//! `hegemony doctor`: checks what the bot needs, and says how to mend what it lacks.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use itertools::Itertools;

use super::config::{self, Config};
use super::print;
use super::run::{check_games, check_writable, runtime};
use crate::discord::{self, Application, Rest};
use crate::store::{self, Claim, OpenError};

/// What a check found: how things stand, or what is wrong and how to mend it.
type Finding = anyhow::Result<String>;

#[derive(Default)]
struct Checkup {
    failures: u32,
}

pub fn run(args: &config::Args) -> anyhow::Result<()> {
    let mut checkup = Checkup::default();
    match args.load() {
        Ok(config) => runtime()?.block_on(checkup.examine(&config))?,
        Err(problem) => checkup.tell("settings", Err(problem))?,
    }
    ensure!(checkup.failures == 0, "{} of the checks failed", checkup.failures);
    Ok(())
}

impl Checkup {
    async fn examine(&mut self, config: &Config) -> io::Result<()> {
        self.tell("settings", settings(config))?;
        let path = &config.database;
        self.tell("database", database(path).with_context(|| path.display().to_string()))?;
        match sign_in(config).await {
            Ok((rest, application)) => {
                self.tell("token", token(&application))?;
                self.tell("permissions", permissions(&rest, &application.invite_link()).await)
            }
            Err(problem) => self.tell("token", Err(problem)),
        }
    }

    fn tell(&mut self, subject: &str, finding: Finding) -> io::Result<()> {
        self.failures += u32::from(finding.is_err());
        match finding {
            Ok(finding) => print(format!("ok    {subject}: {finding}")),
            Err(problem) => print(format!("FAIL  {subject}: {problem:#}")),
        }
    }
}

fn settings(config: &Config) -> Finding {
    ensure!(config.host.fixed_seed.is_none(), "HEGEMONY_SEED makes every deal the same; unset it");
    let source = match &config.file {
        Some(file) => format!("read from {}", file.display()),
        None => "no config.toml in this folder".into(),
    };
    Ok(format!("{source}; log level {}", config.log))
}

fn database(path: &Path) -> Finding {
    check_writable(path)?;
    let user = match Claim::new(path) {
        Ok(_) => "no bot is running on it",
        Err(OpenError::InUse) => "a bot is running on it",
        Err(problem) => return Err(problem.into()),
    };
    check_room(path)?;
    let needs_upgrade = match store::inspect(path) {
        Err(OpenError::Missing) => return Ok(format!("{} will be created", path.display())),
        inspected => inspected?,
    };
    check_games(path)?;
    let state =
        if needs_upgrade { "will be backed up and upgraded at the next start" } else { "is sound" };
    Ok(format!("{} {state}; {user}", path.display()))
}

/// Writes a file beside the database, since a quota can refuse what the disk would hold.
fn check_room(database: &Path) -> anyhow::Result<()> {
    const MIB: usize = 1 << 20;
    let probe = database.with_added_extension(format!("{}.probe", std::process::id()));
    let mut file = File::create_new(&probe).context("cannot create a file in its folder")?;
    let written = file.write_all(&vec![1; MIB]).and_then(|()| file.sync_all());
    std::fs::remove_file(&probe)?;
    written.context("its disk has less than 1 MiB to spare, so moves will be refused; make room")
}

async fn sign_in(config: &Config) -> anyhow::Result<(Rest, Application)> {
    let rest = Rest::new(&config.discord_api, config.token()?)?;
    match Application::fetch(&rest).await {
        Ok(application) => Ok((rest, application)),
        Err(plain @ (discord::Error::TokenRejected | discord::Error::Throttled(_))) => {
            Err(plain.into())
        }
        Err(error) => Err(anyhow!(
            "not checked ({error}); see that this machine can reach Discord at {}",
            config.discord_api
        )),
    }
}

fn token(application: &Application) -> Finding {
    ensure!(
        application.interactions_endpoint_url.as_ref().is_none_or(String::is_empty),
        "presses would never reach the bot; clear Interactions Endpoint URL on the \
         application's General Information page"
    );
    Ok(format!("belongs to {}", application.name.escape_debug()))
}

async fn permissions(rest: &Rest, invite: &str) -> Finding {
    let servers = Application::servers(rest).await?;
    ensure!(!servers.is_empty(), "the bot is in no server; invite it with {invite}");
    let gaps = servers.iter().filter(|server| !server.missing().is_empty()).map(|server| {
        format!("in {} it lacks {}", server.name.escape_debug(), server.missing().iter().join(", "))
    });
    let gaps = gaps.collect_vec().join("; ");
    ensure!(gaps.is_empty(), "{gaps}. Give them to its role, or invite it again with {invite}");
    Ok(format!("complete in every server ({})", servers.len()))
}
