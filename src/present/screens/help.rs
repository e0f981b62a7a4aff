//! The answer to `/help`.

use crate::present::lookup;
use crate::present::parts::{Block, Screen};
use crate::reference::Topic;

const INTRODUCTION: &str = "I referee **Hegemony: Lead Your Class to Victory** for one to four \
people, at a turn or two a day or all in one evening.
When the game waits for you I mention you. Press **Play** for a private panel with your choices. \
Nobody sees your turn until you end it or pick an answer marked \"no going back\", so try things \
out and use **Back**.";

const TOPICS: [(&str, &str); 5] = [
    (
        "Start",
        "`/game new` opens a lobby in this channel or a new thread.
`/game solo` starts at once against the computer or Automas, also in a DM with me.
`/game rematch` plays again with the roles rotated.",
    ),
    (
        "Play",
        "`/play` opens your panel, and `/hand` shows your cards.
`/status`, `/board` and `/log` show where the game stands and how it got there.
`/forecast` shows what the end of the round would bring.
`/deal` makes an offer to another seat, and `/notes` keeps private notes.
`/games` lists your games, and `/stats` adds them up.",
    ),
    (
        "Wait less",
        "`/orders` answers routine questions for you, and `/ahead` those of this round.
`/settings` holds your time zone and quiet hours, and `/game pace` how often I remind.
`/away` lends your seat to the computer.",
    ),
    ("Look up", "`/rules`, `/card` and `/calc` work anywhere, with or without a game."),
    (
        "When something goes wrong",
        "`/undo` takes a move back, and `/game fix` mends the board if all agree.
`/game handover` gives your seat away, and `/game replace` fills a missing player's.
`/game pause`, `/game resume`, `/game move` and `/game end` do what they say.
`/game report` gives an id for a bug report, and `/game download` a finished game.
`/forget` removes what I know about you.",
    ),
];

pub fn help() -> Screen {
    let blocks = TOPICS.map(|(title, body)| Block::new(title, body)).to_vec();
    Screen { blocks, ..Screen::new(INTRODUCTION) }.buttons([lookup::rule_button(Topic::Overview)])
}
