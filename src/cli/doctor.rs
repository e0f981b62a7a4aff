//! `hegemony doctor`: checks what the bot needs, and says how to mend what it lacks.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use itertools::Itertools;

use super::config::{self, Config};
use crate::discord::{Application, Rest};
use crate::store::{self, Claim, OpenError};

pub fn run(args: &config::Args) -> anyhow::Result<()> {
    let mut problems = 0;
    let mut tell = |subject: &str, finding: anyhow::Result<String>| match finding {
        Ok(finding) => println!("ok    {subject}: {finding}"),
        Err(problem) => {
            println!("FAIL  {subject}: {problem:#}");
            problems += 1;
        }
    };
    match args.load() {
        Ok(config) => {
            tell("settings", settings(&config));
            let database = database(&config.database);
            tell("database", database.with_context(|| config.database.display().to_string()));
            if let Err(problem) = super::run::runtime()?.block_on(discord(&config, &mut tell)) {
                tell("token", Err(problem));
            }
        }
        Err(problem) => tell("settings", Err(problem)),
    }
    ensure!(problems == 0, "{problems} of the checks failed");
    Ok(())
}

fn settings(config: &Config) -> anyhow::Result<String> {
    ensure!(config.host.fixed_seed.is_none(), "HEGEMONY_SEED makes every deal the same; unset it");
    Ok(format!("log level {}", config.log))
}

fn database(path: &Path) -> anyhow::Result<String> {
    let state = match Claim::new(path) {
        Err(OpenError::InUse) => "a bot is running on it",
        claim => claim.map(|_| "no bot is running on it")?,
    };
    let finding = match store::inspect(path) {
        Err(OpenError::Missing) => return Ok(format!("{} will be created", path.display())),
        Ok(true) => "will be backed up and upgraded at the next start",
        sound => sound.map(|_| "is sound")?,
    };
    Ok(format!("{} {finding}; {state}", path.display()))
}

async fn discord(
    config: &Config,
    tell: &mut impl FnMut(&str, anyhow::Result<String>),
) -> anyhow::Result<()> {
    let rest = Rest::new(&config.discord_api, config.token()?)?;
    let application = Application::fetch(&rest).await?;
    ensure!(
        application.interactions_endpoint_url.as_ref().is_none_or(String::is_empty),
        "presses would never reach the bot; clear Interactions Endpoint URL on the \
         application's General Information page"
    );
    tell("token", Ok(format!("belongs to {}", application.name.escape_debug())));
    tell("permissions", permissions(&rest, &application.invite_link()).await);
    Ok(())
}

async fn permissions(rest: &Rest, invite: &str) -> anyhow::Result<String> {
    let servers = Application::servers(rest).await?;
    ensure!(!servers.is_empty(), "the bot is in no server; invite it with {invite}");
    let lacking = servers.iter().filter(|server| !server.missing().is_empty());
    let mut lacking = lacking.map(|server| {
        format!("in {} it lacks {}", server.name.escape_debug(), server.missing().iter().join(", "))
    });
    match lacking.join("; ") {
        all_well if all_well.is_empty() => {
            Ok(format!("complete in every server ({})", servers.len()))
        }
        lacking => bail!("{lacking}. Give them to its role, or invite it again with {invite}"),
    }
}
