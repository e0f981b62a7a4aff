//! No card in a hand, no Hidden Agenda and no note is shown to anyone but its owner.

use super::*;
use crate::engine::Fact;
use crate::present::parts::Row;
use crate::table::Stage;

/// Cards whose name is also that of an action, a Company or an Event.
const AMBIGUOUS: [&str; 7] = [
    "Bid Rigging",
    "Cooperative Farm",
    "Extra Shift",
    "Immediate Response",
    "Need for Change",
    "Protect the Status Quo",
    "Technological Progress",
];

#[derive(Default)]
pub struct Secrets {
    /// The names of the cards that are held in each running game.
    hidden: BTreeMap<GameId, Vec<String>>,
    /// The names of the cards that each person has held.
    known: BTreeSet<(UserId, String)>,
    /// The names of cards that have left a hand, and so may have been told of.
    public: BTreeSet<String>,
    shown_to_owners: usize,
}

pub fn note_of(user: UserId) -> String {
    format!("a note that only {user} may read")
}

/// The name of each secret card, with the seat that holds it.
fn held(table: &Table) -> BTreeSet<(Role, String)> {
    let Some(game) = table.game().filter(|_| table.stage() == Stage::Playing) else {
        return BTreeSet::new();
    };
    let of_seat = |(role, _)| {
        let view = game.view(Some(role));
        let agendas = view.hidden_agendas().iter().map(|agenda| agenda.name.clone());
        let names = view.hand().iter().map(|card| card.name.clone()).chain(agendas);
        // A single word may be a term of the game as well.
        names
            .filter(|name| name.contains(' ') && !AMBIGUOUS.contains(&name.as_str()))
            .map(|name| (role, name))
            .collect::<Vec<_>>()
    };
    table.seats().flat_map(of_seat).collect()
}

impl Secrets {
    pub fn follow(&mut self, Transition { before, after, .. }: &Transition, games: &Games) {
        let now = held(&after.table);
        let gone = before
            .map(|it| held(&it.table))
            .unwrap_or_default()
            .into_iter()
            .filter(|it| !now.contains(it));
        self.public.extend(gone.map(|(_, name)| name));
        let entries =
            before.map_or(0, |it| it.table.lengths().entries)..after.table.lengths().entries;
        for happening in games.history(after.numbered(), entries).unwrap() {
            self.public.extend(happening.public_facts().filter_map(|fact| match fact {
                Fact::CardPlayed(card) | Fact::CardDiscarded(card) => Some(card.name.clone()),
                _ => None,
            }));
        }
        // An Automa's Hidden Agendas lie face up.
        let is_automa =
            |role| after.table.game().is_some_and(|it| it.board().setup.automa(role).is_some());
        self.public.extend(now.iter().filter(|it| is_automa(it.0)).map(|it| it.1.clone()));
        let owner = |role| after.table.seat(role)?.person();
        self.known
            .extend(now.iter().filter_map(|(role, name)| Some((owner(*role)?, name.clone()))));
        self.hidden.insert(after.id, now.into_iter().map(|(_, name)| name).collect());
    }

    pub fn check(&mut self, screen: &Screen, reader: Option<UserId>) {
        let text = all_words(screen);
        for name in self.hidden.values().flatten().filter(|name| text.contains(*name)) {
            let is_own = reader.is_some_and(|user| self.known.contains(&(user, name.clone())));
            assert!(is_own || self.public.contains(name), "{reader:?} is shown {name}: {text}");
            self.shown_to_owners += usize::from(is_own);
        }
        for user in acts::PEOPLE.into_iter().filter(|&user| reader != Some(user)) {
            assert!(!text.contains(&note_of(user)), "{reader:?} is shown a note: {text}");
        }
    }

    /// Whether the check could have noticed a card.
    pub fn were_shown_to_their_owners(&self) -> bool {
        self.shown_to_owners > 0
    }
}

fn all_words(screen: &Screen) -> String {
    let menus = screen.rows.iter().flat_map(|row| match row {
        Row::Select(menu) => &menu.choices[..],
        Row::Buttons(_) => &[],
    });
    let choices = menus.flat_map(|choice| [&*choice.label, &*choice.description]);
    itertools::join(labels(screen).into_iter().chain(choices).chain([&*text_of(screen)]), "\n")
}
