//! `hegemony play`: a game in the terminal, one line in for each answer.

use std::io::{self, BufRead, Write};

use anyhow::{Context, bail};
use itertools::Itertools;
use jiff::Timestamp;

use crate::engine::{Answer, AutomaMode, Decision, Modules, Role, Setup, View};
use crate::present::lookup;
use crate::present::screens::{log, panel, post};
use crate::present::words::{self, Passage};
use crate::table::{ComputerTask, Happening, Holder, Objection, Stage, Table, local_user};

const HELP: &str = "Type the number of an answer; where several may be picked, their numbers with \
spaces between.\nAlso: back, restart (this turn), hand, board, forecast, why, hint, help, quit.";

#[derive(clap::Args)]
pub struct Args {
    /// How many roles are played
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// Your role: working, middle, capitalist or state. Give several to share the keyboard
    #[arg(long = "as", value_name = "ROLE", value_delimiter = ',', value_parser = role)]
    #[arg(default_value = "working")]
    roles: Vec<Role>,
    /// Who plays the other roles; the computer always plays the State
    #[arg(long, value_enum, default_value_t = Opponents::Computer)]
    opponents: Opponents,
    /// Play with every module of Crisis & Control that the table allows
    #[arg(long)]
    modules: bool,
    /// Deal the same game again
    #[arg(long, env = "HEGEMONY_SEED")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Opponents {
    ComputerEasy,
    Computer,
    ComputerHard,
    /// The Automas in Advanced Mode
    Automa,
    AutomaSimple,
    /// People at the same keyboard
    HotSeat,
}

fn role(text: &str) -> Result<Role, String> {
    Role::from_id(text)
        .ok_or_else(|| format!("the roles are {}", Role::ALL.map(Role::id).join(", ")))
}

impl Args {
    fn table(&self) -> anyhow::Result<Table> {
        let (on, players) = (self.modules, usize::from(self.players));
        if let Some(absent) = self.roles.iter().find(|it| !Role::at_table(players).contains(it)) {
            bail!("a game of {players} has no {}; raise --players", words::role(*absent));
        }
        let modules = Modules {
            crisis_response: on,
            alternative_events: on && players == 4,
            hidden_agendas: on,
            new_action_cards: on,
            ..Modules::default()
        };
        let holder = |role| match self.opponents {
            _ if self.roles.contains(&role) => Holder::Person(local_user(role)),
            Opponents::HotSeat => Holder::Person(local_user(role)),
            Opponents::ComputerEasy => Holder::EasyComputer,
            Opponents::Computer => Holder::Computer,
            Opponents::ComputerHard => Holder::HardComputer,
            Opponents::Automa => Holder::Automa(AutomaMode::Advanced),
            Opponents::AutomaSimple => Holder::Automa(AutomaMode::Simple),
        };
        let setup = Setup { modules, ..Setup::for_players(players) };
        Ok(Table::seated(setup, self.seed.unwrap_or_else(rand::random), holder)?)
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut terminal = Terminal { table: args.table()?, out: io::stdout().lock(), last: None };
    match terminal.play(io::stdin().lock()) {
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Ok(()),
        outcome => outcome,
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

struct Terminal<W> {
    table: Table,
    out: W,
    /// Who was asked last, and so has already been shown their hand.
    last: Option<Role>,
}

/// What a typed line leads to.
enum Next {
    /// The game has changed.
    Question,
    SameQuestion,
    Quit,
}

impl<W: Write> Terminal<W> {
    fn play(&mut self, input: impl BufRead) -> anyhow::Result<()> {
        writeln!(self.out, "{HELP}")?;
        let mut lines = input.split(b'\n');
        while let Some(task) = self.next_person()?.and_then(|role| self.table.computer_task(role)) {
            self.ask(&task.view, task.view.decision().context("nobody is asked")?)?;
            loop {
                write!(self.out, "> ")?;
                self.out.flush()?;
                let line = lines.next().transpose()?.unwrap_or_else(|| b"quit".to_vec());
                match self.obey(&String::from_utf8_lossy(&line).trim().to_lowercase(), &task)? {
                    Next::Question => break,
                    Next::SameQuestion => {}
                    Next::Quit => return Ok(writeln!(self.out, "\nGame left unfinished.")?),
                }
            }
        }
        let view = self.table.public_view().context("the game never started")?;
        Ok(self.report("Final scores", &words::standings(&view))?)
    }

    /// Lets the computer play, tells what happened, and finds the person to ask.
    fn next_person(&mut self) -> anyhow::Result<Option<Role>> {
        loop {
            let entries = self.table.take_news().entries;
            self.reports(log::reports(&entries))?;
            if self.table.computer_to_move().is_none() {
                break;
            }
            self.last = None;
            self.table.play_computer(Timestamp::now())?;
        }
        let awaited = self.table.awaited().map(|decision| decision.role).collect_vec();
        let next = self.last.filter(|last| awaited.contains(last)).or(awaited.first().copied());
        Ok(next.filter(|_| self.table.stage() == Stage::Playing))
    }

    fn ask(&mut self, view: &View, decision: &Decision) -> io::Result<()> {
        let role = decision.role;
        let drafted = self.table.drafted(role).map(|facts| Happening::Played(facts.to_vec()));
        self.last = Some(role);
        if let Some(drafted) = drafted {
            let lines = log::reports(&[drafted]).into_iter().flat_map(|report| report.lines);
            self.report("So far", &lines.collect_vec())?;
        } else {
            let title = format!("You are the {} · {}", words::role(role), post::when(view.board()));
            self.report(&title, &words::holdings(view, role))?;
            if panel::is_about_cards(view, decision) {
                self.reports(words::hand(view))?;
            }
        }
        writeln!(self.out, "\n{}", plain(&words::prompt(view, decision)))?;
        for advice in panel::advice(view, decision) {
            writeln!(self.out, "{}", plain(&advice))?;
        }
        let mut group = String::new();
        for (index, &answer) in decision.answers.iter().enumerate() {
            let choice = words::choice(view.board(), decision, answer);
            if choice.group != group {
                writeln!(self.out, " {}", choice.group)?;
                group.clone_from(&choice.group);
            }
            writeln!(self.out, "{:>4}. {}", index + 1, describe(&choice))?;
        }
        decision.several.map_or(Ok(()), |most| writeln!(self.out, "You may pick up to {most}."))
    }

    fn obey(&mut self, line: &str, task: &ComputerTask) -> io::Result<Next> {
        let Some((view, decision)) = task.view.decision().map(|it| (&task.view, it)) else {
            return Ok(Next::Quit);
        };
        let (user, id) = (local_user(decision.role), decision.id);
        let changed = match line {
            "quit" | "q" | "exit" => return Ok(Next::Quit),
            "back" | "b" => self.table.back(user, id),
            "restart" => self.table.start_over(user, id),
            _ => match picks(line, decision) {
                Some(answers) => self.table.answer(user, id, &answers, Timestamp::now()),
                None => return self.look(line, task, decision).map(|()| Next::SameQuestion),
            },
        };
        match changed {
            Ok(()) => return Ok(Next::Question),
            Err(Objection::Refused(why)) => writeln!(self.out, "{}", words::refusal(view, why))?,
            Err(objection) => writeln!(self.out, "{objection}")?,
        }
        Ok(Next::SameQuestion)
    }

    fn look(&mut self, line: &str, task: &ComputerTask, decision: &Decision) -> io::Result<()> {
        let view = &task.view;
        let choice = |answer| words::choice(view.board(), decision, answer);
        match line {
            "hand" => self.reports(words::hand(view)),
            "board" => self.reports(words::board_sections(view)),
            "forecast" => {
                writeln!(self.out, "{}", lookup::forecast_page(view, decision.role).plain_text())
            }
            "why" if decision.barred.is_empty() => writeln!(self.out, "Everything is on offer."),
            "why" => {
                let line =
                    |&(it, why)| format!("{}: {}", choice(it).label, words::reason(view, why));
                self.report("Not on offer now", &decision.barred.iter().map(line).collect_vec())
            }
            "hint" => self.report("The computer would choose", &panel::hint_lines(&task.hint())),
            "help" | "?" => writeln!(self.out, "{HELP}"),
            _ => writeln!(self.out, "Type a number from 1 to {}, or help.", decision.answers.len()),
        }
    }

    fn reports(&mut self, reports: Vec<Passage>) -> io::Result<()> {
        reports.iter().try_for_each(|report| self.report(&report.title, &report.lines))
    }

    fn report(&mut self, title: &str, lines: &[String]) -> io::Result<()> {
        match (lines, title) {
            ([], _) => {}
            (_, "") => writeln!(self.out)?,
            _ => writeln!(self.out, "\n== {title} ==")?,
        }
        lines.iter().try_for_each(|line| writeln!(self.out, "{}", plain(line)))
    }
}

/// The answers that a line of numbers names, if it is one.
fn picks(line: &str, decision: &Decision) -> Option<Vec<Answer>> {
    let pick =
        |word: &str| decision.answers.get(word.parse::<usize>().ok()?.checked_sub(1)?).copied();
    let words = line.split([' ', ',']).filter(|word| !word.is_empty()).unique();
    words.map(pick).collect::<Option<Vec<_>>>().filter(|answers| !answers.is_empty())
}

fn describe(choice: &words::Caption) -> String {
    let words::Caption { label, detail, .. } = choice;
    if detail.is_empty() { label.clone() } else { format!("{label} — {}", plain(detail)) }
}

fn plain(markdown: &str) -> String {
    markdown.replace("-# ", "").replace(['*', '`'], "")
}
