//! Every card that the engine plays by, found by its name or its text.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::LazyLock;

use itertools::Itertools;

use super::search::{typos, words};
use crate::engine::automa::{AiCard, Report};
use crate::engine::{
    ActionCard, CompanyKind, Crisis, Event, EventSet, Fact, HiddenAgenda, HistoricalEvent, Role,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Card {
    Action(ActionCard),
    Company(CompanyKind),
    Event(Event),
    Crisis(Crisis),
    Agenda(HiddenAgenda),
    Historical(HistoricalEvent),
    Automa(AiCard),
    Deck(Deck),
}

/// A deck whose cards bear no names, and so are shown together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deck {
    BusinessDeals,
    Exports,
    Immigration,
    PoliticalAgendas,
}

/// How a query fits a card, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Name {
        typos: usize,
    },
    /// The name, and then words such as whose card it is.
    NameAndMore,
    StartOfName,
    WordsOfName,
    WordsOfText,
}

static INDEX: LazyLock<Vec<Entry>> = LazyLock::new(|| Card::all().map(Entry::new).collect());

/// A card with its name and text as bare lower-case words.
struct Entry {
    card: Card,
    id: String,
    name: String,
    text: Vec<String>,
}

impl Entry {
    fn new(card: Card) -> Entry {
        let text = words(&format!("{} {}", card.name(), card.text()));
        Entry { card, id: card.id(), name: words(&card.name()).join(" "), text }
    }

    fn fit(&self, query: &[String]) -> Option<Fit> {
        let typed = query.join(" ");
        let in_name = |asked: &String| {
            self.name.split(' ').any(|word| word.starts_with(asked) || typos(asked, word).is_some())
        };
        let in_text = |asked: &String| self.text.iter().any(|word| word.starts_with(asked));
        Some(match typos(&typed, &self.name) {
            Some(typos) => Fit::Name { typos },
            None if query.is_empty() => return None,
            None if typed.starts_with(&format!("{} ", self.name)) => Fit::NameAndMore,
            None if self.name.starts_with(&typed) => Fit::StartOfName,
            None if query.iter().all(in_name) => Fit::WordsOfName,
            None if query.iter().all(in_text) => Fit::WordsOfText,
            None => return None,
        })
    }
}

impl Card {
    pub fn all() -> impl Iterator<Item = Card> {
        let decks = [Deck::BusinessDeals, Deck::Exports, Deck::Immigration, Deck::PoliticalAgendas];
        (ActionCard::all().map(Card::Action))
            .chain(CompanyKind::all().map(Card::Company))
            .chain(Event::all().map(Card::Event))
            .chain(Crisis::all().map(Card::Crisis))
            .chain(HiddenAgenda::all().map(Card::Agenda))
            .chain(HistoricalEvent::all().map(Card::Historical))
            .chain(decks.map(Card::Deck))
            .chain(AiCard::all().map(Card::Automa))
    }

    /// The cards that `query` could mean, best first. Among equals, `seat`'s own come first.
    pub fn find(query: &str, seat: Option<Role>) -> Vec<Card> {
        if let Some(card) = Card::from_id(query) {
            return vec![card];
        }
        let query = words(query);
        let named = query.iter().find_map(|word| Role::from_id(word));
        let foreign = |card: Card| named.or(seat).is_some_and(|owner| card.role() != Some(owner));
        let fits = INDEX.iter().filter_map(|entry| Some((entry.fit(&query)?, entry.card)));
        let ranked = fits.sorted_by_key(|&(fit, card)| (fit, foreign(card)));
        ranked.map(|(_, card)| card).collect()
    }

    /// The card whose whole name `query` is, give or take a typo.
    pub fn named(query: &str) -> Option<Card> {
        let typed = words(query).join(" ");
        let near = INDEX.iter().filter_map(|entry| Some((typos(&typed, &entry.name)?, entry.card)));
        near.min_by_key(|&(typos, _)| typos).map(|(_, card)| card)
    }

    /// The card with the longest name that occurs in `question`.
    pub fn mentioned_in(question: &str) -> Option<Card> {
        let question = format!(" {} ", words(question).join(" "));
        let mentioned =
            INDEX.iter().filter(|entry| question.contains(&format!(" {} ", entry.name)));
        mentioned.min_by_key(|entry| Reverse(entry.name.len())).map(|entry| entry.card)
    }

    /// Unique among all cards. Buttons carry it, so it never changes.
    pub fn id(self) -> String {
        match self {
            Card::Action(card) => card.id.clone(),
            Card::Company(card) => format!("company/{}", card.id),
            Card::Event(card) if card.set == EventSet::Alternative => {
                format!("alternative-event/{}", card.id)
            }
            Card::Event(card) => format!("event/{}", card.id),
            Card::Crisis(card) => format!("crisis/{}", card.id),
            Card::Agenda(card) => format!("agenda/{}", card.id),
            Card::Historical(card) => format!("historical-event/{}", card.id),
            Card::Automa(card) => format!("automa/{}", card.id),
            Card::Deck(_) => format!("deck/{}", words(&self.name()).join("-")),
        }
    }

    pub fn from_id(id: &str) -> Option<Card> {
        INDEX.iter().find(|entry| entry.id == id).map(|entry| entry.card)
    }

    pub fn name(self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Card::Automa(card) => return format!("AI card {}", card.number).into(),
            Card::Action(card) => &card.face().name,
            Card::Company(card) => &card.face().name,
            Card::Event(card) => &card.face().name,
            Card::Crisis(card) => &card.face().name,
            Card::Agenda(card) => &card.face().name,
            Card::Historical(card) => &card.face().name,
            Card::Deck(Deck::BusinessDeals) => "Business Deal cards",
            Card::Deck(Deck::Exports) => "Export cards",
            Card::Deck(Deck::Immigration) => "Immigration cards",
            Card::Deck(Deck::PoliticalAgendas) => "Political Agenda cards",
        })
    }

    /// Whose deck it comes from.
    fn role(self) -> Option<Role> {
        match self {
            Card::Action(card) => Some(card.role),
            Card::Company(card) => Some(card.deck),
            Card::Agenda(card) => Some(card.role),
            Card::Automa(card) => Some(card.class),
            Card::Event(_) | Card::Crisis(_) | Card::Historical(_) | Card::Deck(_) => None,
        }
    }

    /// What the search reads besides the name.
    fn text(self) -> String {
        match self {
            Card::Action(card) => card.effect.clone(),
            Card::Company(card) => format!("{:?} {:?} Company", card.industry, card.resource()),
            Card::Event(card) => card.task.clone(),
            Card::Crisis(card) => card.text.join(" "),
            Card::Agenda(card) => card.task.clone(),
            Card::Automa(card) => format!("{} Class Automa {}", card.class.id(), card.special.name),
            Card::Historical(card) => {
                format!("Historical Event {}", card.lines.iter().map(|it| &it.text).join(" "))
            }
            Card::Deck(_) => String::new(),
        }
    }

    /// What the rules or the FAQ say of it, and then what we read into it.
    fn notes(self) -> [&'static [String]; 2] {
        match self {
            Card::Action(card) => [&card.face().rulings, &card.face().readings],
            Card::Event(card) => [&card.face().rulings, &card.face().readings],
            Card::Crisis(card) => [&card.face().rulings, &card.face().readings],
            Card::Agenda(card) => [&card.face().rulings, &card.face().readings],
            Card::Historical(card) => [&[], &card.face().readings],
            Card::Company(_) | Card::Automa(_) | Card::Deck(_) => [&[], &[]],
        }
    }

    /// The rulings that come from the FAQ or follow from the rules.
    pub fn rulings(self) -> impl Iterator<Item = &'static str> {
        self.notes()[0].iter().map(String::as_str)
    }

    /// The rulings that are our own.
    pub fn readings(self) -> impl Iterator<Item = &'static str> {
        self.notes()[1].iter().map(String::as_str)
    }

    /// The card that a fact shows taking effect.
    pub fn behind(fact: &Fact) -> Option<Card> {
        match *fact {
            Fact::CardPlayed(card) => Some(Card::Action(card)),
            Fact::EventAnswered(event)
            | Fact::EventNeglected(event)
            | Fact::BenefitUsed { event, .. } => Some(Card::Event(event)),
            Fact::CrisisFollowed(card) | Fact::CrisisPassedOver(card) => Some(Card::Crisis(card)),
            Fact::Automa(Report::Turn(ref reasoning)) => Some(Card::Automa(reasoning.card)),
            Fact::HistoricalEventRevealed(card)
            | Fact::HistoricalEventHappened { card, .. }
            | Fact::HistoricalEventMissed(card) => Some(Card::Historical(card)),
            Fact::AgendaRevealed(card) => Some(Card::Agenda(card)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(query: &str, seat: Option<Role>) -> Option<String> {
        Card::find(query, seat).first().map(|card| card.id())
    }

    #[test]
    fn every_card_is_found_with_one_letter_wrong() {
        // The two World Wars are themselves one letter apart.
        for name in Card::all().map(Card::name).unique().filter(|it| !it.starts_with("World War")) {
            let letters = name.chars().collect_vec();
            let last = letters.iter().rposition(|it| it.is_alphabetic()).unwrap();
            let replaced = |at: usize| [&letters[..at], &['q'], &letters[at + 1..]].concat();
            let dropped = [&letters[..last / 2], &letters[last / 2 + 1..]].concat();
            for typed in [replaced(0), replaced(last), dropped].map(String::from_iter) {
                assert_eq!(Card::find(&typed, None)[0].name(), name, "{typed}");
            }
        }
    }

    #[test]
    fn a_shared_name_means_the_askers_card_unless_another_deck_is_named() {
        let state = Some(Role::State);
        assert_eq!(best("business grants", state).unwrap(), "state/business-grants");
        assert_eq!(
            best("Business Grants (Capitalist)", state).unwrap(),
            "capitalist/business-grants"
        );
    }

    #[test]
    fn part_of_a_name_or_of_the_text_is_enough() {
        assert_eq!(best("bid rig", None).unwrap(), "capitalist/bid-rigging");
        assert_eq!(best("tourism", None).unwrap(), "working/boost-domestic-tourism");
        assert_eq!(
            best("shift one policy without any vote", None).unwrap(),
            "state/emergency-state"
        );
        assert_eq!(best("middle automa card 12", None).unwrap(), "automa/middle/12");
        assert_eq!(best("zzqx", None), None);
        assert_eq!(best("world war ii", None).unwrap(), "historical-event/world-war-ii");
        assert_eq!(best("world war i", None).unwrap(), "historical-event/world-war-i");
        assert_eq!(best(" * ", None), None);
    }

    #[test]
    fn our_readings_are_set_apart_from_the_other_rulings() {
        let card = Card::from_id("working/affordable-housing").unwrap();
        assert_eq!(card.rulings().count(), 2);
        assert!(card.readings().exactly_one().ok().unwrap().starts_with("With 2 players"));
    }
}
