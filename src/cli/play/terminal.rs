//! Turns typed lines into the host's requests, and prints what it answers and posts.

use std::io::{BufRead, Write};

use anyhow::{Context, Result};
use itertools::Itertools;

use super::page::{self, Numbered};
use crate::engine::Role;
use crate::host::{Argument, Arguments, Input, LocalChannel, Permission, Press, Request, Response};
use crate::present::controls::{ConsentControl, Control, LookControl, TurnControl};
use crate::present::parts::Screen;
use crate::store::{Lane, Placement};
use crate::table::{GameId, Table, local_user};

const HELP: &str = "Type the number of a choice; where several may be picked, their numbers with \
    spaces between.\nAlso: back, restart (this turn), undo, hand, board, news, log, forecast, why, \
    hint, rules QUESTION, card NAME, help, quit.";

pub struct Terminal<'a, W> {
    channel: LocalChannel<'a>,
    game: GameId,
    out: W,
    /// Whose panel is open.
    role: Option<Role>,
    /// The panel's controls, and then those of the last page opened beside it.
    controls: Vec<Numbered>,
    on_panel: usize,
}

impl<'a, W: Write> Terminal<'a, W> {
    pub fn new(channel: LocalChannel<'a>, game: GameId, out: W) -> Self {
        Self { channel, game, out, role: None, controls: Vec::new(), on_panel: 0 }
    }

    pub fn play(mut self, input: impl BufRead) -> Result<()> {
        writeln!(self.out, "{HELP}")?;
        let mut lines = input.split(b'\n');
        let mut role = self.move_on(None)?;
        while let Some(asked) = role {
            write!(self.out, "> ")?;
            self.out.flush()?;
            let line = lines.next().transpose()?.unwrap_or_else(|| b"quit".to_vec());
            let line = String::from_utf8_lossy(&line).trim().to_lowercase();
            match (line.as_str(), self.meaning(&line, asked)?) {
                ("quit" | "q" | "exit", _) => {
                    return Ok(writeln!(self.out, "\nGame left unfinished.")?);
                }
                ("help" | "?", _) => writeln!(self.out, "{HELP}")?,
                (_, Some(input)) => role = self.obey(asked, &input)?,
                _ => {
                    writeln!(self.out, "Type a number from 1 to {}, or help.", self.controls.len())?
                }
            }
        }
        Ok(())
    }

    fn meaning(&self, line: &str, role: Role) -> Result<Option<Input>> {
        let id = self.table()?.decision_of(role).context("nobody is asked")?.id;
        let command = |name: &str, argument: Option<(&str, &str)>| {
            let argument = argument.map(|(name, text)| (name.into(), Argument::Text(text.into())));
            Input::Command {
                name: name.into(),
                arguments: Arguments(argument.into_iter().collect()),
            }
        };
        Ok(Some(
            match line
                .trim_start_matches('/')
                .split_once(' ')
                .unwrap_or((line.trim_start_matches('/'), ""))
            {
                ("back" | "b", "") => self.pressing(TurnControl::Back(id)),
                ("restart", "") => self.pressing(TurnControl::StartOver(id)),
                ("why", "") => self.pressing(TurnControl::Barred(id)),
                ("hint", "") => self.pressing(TurnControl::Hint(id)),
                ("board", "") => self.pressing(LookControl::BoardText),
                ("news", "") => self.pressing(LookControl::News),
                (name @ ("hand" | "forecast" | "log" | "undo"), "") => command(name, None),
                ("rules", "") => command("rules", Some(("query", "overview"))),
                ("rules", query) => command("rules", Some(("query", query))),
                ("card", name) => command("card", Some(("name", name))),
                _ => return Ok(page::press(line, &self.controls).map(Input::Press)),
            },
        ))
    }

    /// Returns whom to ask next.
    fn obey(&mut self, role: Role, input: &Input) -> Result<Option<Role>> {
        let before = self.channel.host.games.read(self.game)?.revision;
        let screen = self.ask(role, input);
        let controls = page::controls(&screen);
        let is_panel = controls.iter().any(Numbered::is_move);
        if self.channel.host.games.read(self.game)?.revision != before {
            return self.move_on(is_panel.then_some(screen));
        }
        self.show(&screen, if is_panel { 0 } else { self.on_panel })?;
        Ok(Some(role))
    }

    /// Lets the computer play, prints the posts, and shows the panel of the next person to decide.
    /// That is `panel`, if nobody else has moved.
    fn move_on(&mut self, mut panel: Option<Screen>) -> Result<Option<Role>> {
        self.print_posts()?;
        while self.table()?.computer_to_move().is_some() {
            self.channel
                .host
                .games
                .change(self.game, |it| Ok(it.table.play_computer(it.now)?))?;
            self.print_posts()?;
            panel = None;
        }
        let awaited = self.table()?.awaited().map(|decision| decision.role).collect_vec();
        self.role = self.role.filter(|last| awaited.contains(last)).or(awaited.first().copied());
        if let Some(role) = self.role {
            let panel = panel.unwrap_or_else(|| self.ask(role, &self.pressing(TurnControl::Act)));
            self.show(&panel, 0)?;
        }
        Ok(self.role)
    }

    fn print_posts(&mut self) -> Result<()> {
        let people = Role::ALL.map(local_user);
        for post in self.channel.collect_mail(&people)? {
            let mut controls =
                page::controls(&post.screen).into_iter().filter_map(|it| it.control());
            let aye =
                controls.find(|it| matches!(it, Control::Consent(ConsentControl::Vote(_, true))));
            if let Some(aye) = aye {
                // Those who share a keyboard have agreed before anyone types.
                for &user in &post.screen.pings {
                    self.channel.press(user, &aye.id(self.game), Vec::new());
                }
                self.print_posts()?;
            } else if let (Lane::Channel(_), Placement::Remembered(_)) = (post.lane, post.placement)
            {
                writeln!(self.out, "\n{}", page::words(&post.screen))?;
            }
        }
        Ok(())
    }

    /// Prints a screen, whose controls take the numbers after the first `kept`.
    fn show(&mut self, screen: &Screen, kept: usize) -> Result<()> {
        let controls = page::controls(screen);
        write!(self.out, "\n{}\n{}", page::words(screen), page::list(&controls, kept)?)?;
        self.controls.splice(kept.., controls);
        if kept == 0 {
            self.on_panel = self.controls.len();
        }
        Ok(())
    }

    fn ask(&self, role: Role, input: &Input) -> Screen {
        // Without leave to attach files, the host gives every picture in words.
        let missing = vec![Permission::AttachFiles];
        let request = Request { missing, ..Request::new(local_user(role), self.channel.place) };
        match self.channel.host.handle(&request, input) {
            Response::Private(screen) | Response::Public(screen) | Response::Panel(screen) => {
                screen
            }
            _ => Screen::new("That works only on Discord."),
        }
    }

    fn pressing(&self, control: impl Into<Control>) -> Input {
        Input::Press(Press { id: control.into().id(self.game), ..Press::default() })
    }

    fn table(&self) -> Result<Table> {
        Ok(self.channel.host.games.read(self.game)?.table)
    }
}
