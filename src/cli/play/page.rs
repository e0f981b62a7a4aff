//! A screen as plain text, with a number for each thing that can be pressed or picked.

use std::fmt::Write;

use itertools::Itertools;

use crate::engine::Role;
use crate::host::Press;
use crate::present::controls::{Control, TurnControl};
use crate::present::parts::{Row, Screen, Style, mention, original_id};
use crate::table::local_user;

/// A button, or an entry of a menu.
#[derive(Clone)]
pub struct Numbered {
    id: String,
    value: Option<String>,
    /// The menu that it is in.
    heading: String,
    label: String,
}

impl Numbered {
    pub fn control(&self) -> Option<Control> {
        Control::parse(&self.id).map(|(_, control)| control)
    }

    pub fn is_move(&self) -> bool {
        matches!(self.control(), Some(Control::Turn(TurnControl::Move(..))))
    }

    /// Its menu and its value there. A move's button is the same as an entry of the moves' menu.
    fn as_pick(&self) -> Option<(String, String)> {
        match Control::parse(&self.id)? {
            (game, Control::Turn(TurnControl::Move(decision, Some(key)))) => {
                Some((Control::from(TurnControl::Move(decision, None)).id(game), key.to_string()))
            }
            _ => Some((self.id.clone(), self.value.clone()?)),
        }
    }
}

/// The moves come first, so that 1 always plays on.
pub fn controls(screen: &Screen) -> Vec<Numbered> {
    let of_row = |row: &Row| match row {
        Row::Buttons(buttons) => (buttons.iter())
            .filter(|button| !button.disabled && button.style != Style::Link)
            .map(|button| Numbered {
                id: original_id(&button.id).into(),
                value: None,
                heading: String::new(),
                label: button.label.clone(),
            })
            .collect_vec(),
        Row::Select(menu) => {
            let most = menu.max_picks.min(menu.choices.len());
            let several = if most > 1 { format!(" (up to {most})") } else { String::new() };
            let entries = menu.choices.iter().map(|choice| Numbered {
                id: original_id(&menu.id).into(),
                value: Some(choice.value.clone()),
                heading: format!("{}{several}", menu.placeholder),
                label: [&choice.label, &choice.description]
                    .iter()
                    .filter(|it| !it.is_empty())
                    .join(" — "),
            });
            entries.collect()
        }
    };
    screen.rows.iter().flat_map(of_row).sorted_by_key(|control| !control.is_move()).collect()
}

pub fn words(screen: &Screen) -> String {
    let blocks = screen.blocks.iter().map(|block| match block.title.as_str() {
        "" => block.body.clone(),
        title => format!("== {title} ==\n{}", block.body),
    });
    plain(&[screen.text.clone()].into_iter().chain(blocks).filter(|it| !it.is_empty()).join("\n"))
}

/// Lists controls under the numbers that follow `taken`.
pub fn list(controls: &[Numbered], taken: usize) -> Result<String, std::fmt::Error> {
    let (mut text, mut heading) = (String::new(), "");
    for (control, number) in controls.iter().zip(taken + 1..) {
        if control.heading != heading {
            heading = &control.heading;
            writeln!(text, " {heading}")?;
        }
        writeln!(text, "{number:>4}. {}", plain(&control.label))?;
    }
    Ok(text)
}

/// The press that a line of numbers stands for. Several must be from one list.
pub fn press(line: &str, controls: &[Numbered]) -> Option<Press> {
    let control = |word: &str| controls.get(word.parse::<usize>().ok()?.checked_sub(1)?);
    let words = line.split([' ', ',']).filter(|word| !word.is_empty()).unique();
    let (id, values) = match &words.map(control).collect::<Option<Vec<_>>>()?[..] {
        [only] => (only.id.clone(), Vec::from_iter(only.value.clone())),
        several => {
            let picks = several.iter().map(|control| control.as_pick());
            let (menus, values): (Vec<_>, _) =
                picks.collect::<Option<Vec<_>>>()?.into_iter().unzip();
            (menus.into_iter().all_equal_value().ok()?, values)
        }
    };
    Some(Press { id, values, ..Press::default() })
}

fn plain(markdown: &str) -> String {
    let unmarked = markdown.replace("-# ", "").replace("## ", "").replace(['*', '`', '\\'], "");
    let people = Role::ALL.map(local_user).into_iter();
    people.fold(unmarked, |text, user| text.replace(&mention(user), &format!("Player {user}")))
}
