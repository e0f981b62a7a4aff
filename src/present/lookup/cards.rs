//! Cards and Companies as pages.

use super::{Link, Page};
use crate::engine::{Deal, EventSet, Export, Immigration, PoliticalAgenda, Role, Section};
use crate::present::words::{self, counted, list};
use crate::reference::{Card, Deck, Topic};

/// The name, with what tells the card from its namesakes.
pub fn card_label(card: Card) -> String {
    let kind = match card {
        Card::Action(card) => words::short_role(card.role),
        Card::Automa(card) => words::short_role(card.class),
        Card::Company(_) => "Company",
        Card::Event(event) if event.set == EventSet::Alternative => "Alternative Event",
        Card::Event(_) => "Event",
        Card::Crisis(_) => "Crisis",
        Card::Historical(_) => "Historical Event",
        Card::Agenda(_) => "Hidden Agenda",
        Card::Deck(_) => return card.name().into(),
    };
    format!("{} ({kind})", card.name())
}

pub fn card_page(card: Card) -> Page {
    let copies = |copies: usize| counted(u32::try_from(copies).unwrap_or(u32::MAX), "copy");
    let (kind, face, topic) = match card {
        Card::Action(card) => {
            let kind = format!("{} Action card, {}", words::role(card.role), copies(card.copies));
            if card.expansion {
                (
                    format!("{kind}, from Crisis & Control"),
                    words::card_text(card),
                    Topic::NewActionCards,
                )
            } else {
                (kind, words::card_text(card), Topic::ActionCards)
            }
        }
        Card::Company(company) => {
            let topic = match company.deck {
                _ if company.is_automated() => Topic::AutomatedCompanies,
                Role::Working => Topic::CooperativeFarms,
                Role::Middle => Topic::MiddleCompanies,
                Role::Capitalist => Topic::Companies,
                Role::State => Topic::PublicCompanies,
            };
            let kind = format!("Company, {}", copies(company.copies.into()));
            (kind, words::company_text(company), topic)
        }
        Card::Event(event) if event.set == EventSet::Alternative => {
            ("Alternative Event".into(), words::event_text(event), Topic::AlternativeEvents)
        }
        Card::Event(event) => ("Event".into(), words::event_text(event), Topic::Events),
        Card::Crisis(card) => {
            ("Crisis card".into(), words::crisis_text(card), Topic::CrisisResponse)
        }
        Card::Agenda(card) => {
            let kind = format!("Hidden Agenda of the {}", words::role(card.role));
            (kind, words::agenda_text(card), Topic::HiddenAgendas)
        }
        Card::Historical(card) => {
            let kind = match card.period {
                0 => format!("Historical Event for setup, {}", card.years),
                round => format!("Historical Event for round {round}, {}", card.years),
            };
            (kind, words::historical_text(card), Topic::HistoricalEvents)
        }
        Card::Automa(card) => {
            let kind = format!("{} Automa", words::role(card.class));
            (kind, words::automa::card_text(card), Topic::AutomaTurn)
        }
        Card::Deck(deck) => return deck_page(Page::new(card.name()), deck),
    };
    Page::new(card.name())
        .paragraph(format!("**{kind}**\n{}", face.join("\n")))
        .list("Rulings", card.rulings())
        .readings(card.readings())
        .links(Card::all().filter(|&it| it != card && it.name() == card.name()).map(Link::Card))
        .links([Link::Rule(topic)])
}

fn deck_page(page: Page, deck: Deck) -> Page {
    let (heading, cards, topic): (_, Vec<String>, _) = match deck {
        Deck::BusinessDeals => ("The Deals", Deal::all().map(deal).collect(), Topic::BusinessDeals),
        Deck::Exports => {
            let cards = Export::all().map(|card| words::export(card).join("; "));
            ("One card a line", cards.collect(), Topic::Export)
        }
        Deck::Immigration => {
            ("Who arrives", Immigration::all().map(immigrants).collect(), Topic::Immigration)
        }
        Deck::PoliticalAgendas => {
            let agendas = PoliticalAgenda::all().map(|agenda| list(agenda.sections));
            ("What the State wants", agendas.collect(), Topic::PoliticalAgenda)
        }
    };
    page.list(heading, cards).links([Link::Rule(topic)])
}

fn deal(deal: Deal) -> String {
    let (a, b) = (deal.tariff[Section::A], deal.tariff[Section::B]);
    format!("{}; tariff {a} at 6A, {b} at 6B (×{})", words::deal(deal), deal.copies)
}

fn immigrants(card: Immigration) -> String {
    let [working, middle] = Role::WITH_WORKERS.map(|class| card.worker_for(class));
    let (working, middle) = (words::skill(working), words::skill(middle));
    format!("Working Class {working}, Middle Class {middle} (×{})", card.copies)
}

pub fn no_such_card() -> Page {
    let decks = [Deck::BusinessDeals, Deck::Exports, Deck::PoliticalAgendas];
    Page::new("No card matches that")
        .paragraph(
            "Try part of its name, such as **Fake News** or **Clinic**, or words from its text. \
             For a rule, use `/rules`.",
        )
        .links([Link::Rule(Topic::ActionCards)])
        .links(decks.map(Card::Deck).map(Link::Card))
}
