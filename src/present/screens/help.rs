//! The answer to `/help`: one screen, and a page for each button.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::present::controls::{LearningControl, NO_GAME, button};
use crate::present::lookup;
use crate::present::parts::{Screen, Style};
use crate::reference::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum HelpPage {
    Overview,
    Starting,
    Playing,
    WaitingLess,
    LookingUp,
    Absence,
    Trouble,
}

impl HelpPage {
    fn title(self) -> &'static str {
        match self {
            Self::Overview => "Overview",
            Self::Starting => "Start",
            Self::Playing => "Turns",
            Self::WaitingLess => "Wait less",
            Self::LookingUp => "Look up",
            Self::Absence => "Away",
            Self::Trouble => "Trouble",
        }
    }

    fn lines(self) -> &'static [&'static str] {
        match self {
            Self::Overview => &[
                "I referee **Hegemony** for 1 to 4 people, at a turn a day or in one evening.",
                "- `/learn` teaches it as you play.",
                "- `/game new` opens a lobby, and `/game solo` starts at once.",
                "- **Play** opens your private panel. Off turn, plan your next one there.",
                "- `/deal` makes another seat an offer.",
                "- `/rules` answers questions.",
                "- `/stats` shows your record.",
            ],
            Self::Starting => &[
                "- `/learn` is a game with a coach, for any role. Where you are playing already, it offers tips.",
                "- `/game new` opens a lobby here or in a new thread.",
                "- `/game solo` starts against the computer or Automas, also in a DM.",
                "- `/game rematch` plays again with the roles rotated.",
                "- `/games` lists your games, and `/stats` how they went.",
            ],
            Self::Playing => &[
                "I mention you when the game waits for you. Nobody sees your turn until it ends (🏁) or you press a button marked ⚠, so try things and use **Back**.",
                "- `/play` opens your panel, and `/hand` shows your cards.",
                "- **Hint** suggests a move, if the table allows it.",
                "- `/deal` trades promises on votes, prices and more. They bind nobody.",
                "- `/notes` keeps private notes.",
            ],
            Self::WaitingLess => &[
                "- **Plan my turn**, on your panel, sets your next turns up while others play.",
                "- `/ahead` answers the rest of this round, and `/orders` routine questions for good.",
                "- `/game pace` sets reminders, and offers a deadline and Hints.",
                "- `/settings` holds your time zone, your quiet hours and how I call you.",
            ],
            Self::LookingUp => &[
                "- `/status`, `/board` and `/log` show where the game stands and how it got there.",
                "- `/forecast` shows what the end of the round would bring, or who gains from a Bill.",
                "- `/rules` takes a question or a word, and `/card` a card's name.",
                "- `/calc taxes` and `/calc vote` do the sums, with or without a game.",
            ],
            Self::Absence => &[
                "- `/away` lends your seat to the computer for a while.",
                "- `/game handover` gives it away.",
                "- `/game replace` fills the seat of someone who is missing.",
                "- `/game pause` and `/game resume` stop and restart everything.",
                "- `/game move` brings a game to another channel.",
            ],
            Self::Trouble => &[
                "- `/undo` takes a move back.",
                "- `/game fix` corrects the board, if all agree.",
                "- `/game end` ends a game early.",
                "- `/game report` gives an id for a bug report, and `/game download` a finished game.",
                "- `/forget` removes all that I have stored about you.",
            ],
        }
    }
}

pub fn help(page: HelpPage) -> Screen {
    let screen = Screen::new(page.lines().join("\n"));
    let screen = match page {
        HelpPage::Overview => screen.buttons([
            button(NO_GAME, LearningControl::Learn, "Learn to play").style(Style::Success),
            lookup::rule_button(Topic::Overview),
        ]),
        _ => Screen { text: format!("**{}**\n{}", page.title(), screen.text), ..screen },
    };
    let others = HelpPage::VARIANTS.iter().filter(|&&other| other != page);
    let others = others.map(|&other| button(NO_GAME, LearningControl::Help(other), other.title()));
    let others: Vec<_> = others.collect();
    others.chunks(3).fold(screen, |screen, row| screen.buttons(row.to_vec()))
}
