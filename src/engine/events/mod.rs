//! Events: the State's tasks, with their rewards and penalties.

mod provide;
mod tasks;

pub use provide::{Mix, Provide, Share, can_provide, provide};
pub use tasks::{Procure, SpendInfluence, Sponsor};

use serde::{Deserialize, Serialize};

use super::actions::state::LoseLegitimacy;
use super::cards::{self, Effect, Scope};
use super::components::{catalog, read_cards};
use super::decision::Offer;
use super::expansion::{self, Benefit};
use super::phases::Task;
use super::secrets::remove_one;
use super::step::{Ask, Prompt, Request, Resolved, Step, Unexpected};
use super::{Answer, Cause, Fact, Game, Modules, Question, Reason, Role, Vp};
use Role::State;

const EVENT_SPACES: usize = 2;
const EVENTS_PEEKED: usize = 2;

catalog! {
    Event => EventCard = [include_str!("data/events.toml"), include_str!("data/alternative-events.toml")]
        .into_iter()
        .flat_map(read_cards)
        .collect()
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventCard {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub set: EventSet,
    #[serde(default)]
    pub not_in_round_1: bool,
    pub task: String,
    pub(super) does: Vec<Effect>,
    #[serde(default)]
    rewards: Vec<Reward>,
    /// What the State gains, in words.
    pub reward: String,
    pub penalty: Penalty,
    /// Only Alternative Events have one.
    pub benefit: Option<Benefit>,
    #[serde(default)]
    pub rulings: Vec<String>,
    /// What we decided where the rules are silent.
    #[serde(default)]
    pub readings: Vec<String>,
}

/// A game uses one set or the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EventSet {
    #[default]
    Base,
    /// From Crisis & Control.
    Alternative,
}

/// What the State gains for picking a Class or, with `per`, for each so many given to it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Reward {
    class: Role,
    gain: Gain,
    amount: u32,
    per: Option<u32>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Gain {
    Legitimacy,
    LegitimacyToken,
    Vp,
}

/// An unanswered Event costs 1 Legitimacy with two of these Classes, the State's pick.
#[derive(Debug, Deserialize)]
pub struct Penalty(pub Vec<Role>);

/// The most tracks that one penalty lowers.
pub const PENALIZED_TRACKS: u32 = 2;

impl Event {
    /// Whether its task has the State pick a Class, and this is one of those named.
    pub fn may_pick(self, class: Role) -> bool {
        self.does
            .iter()
            .any(|it| matches!(it, Effect::Must(Prompt::Pick(pick)) if pick.lists(class)))
    }

    pub fn deck(modules: Modules) -> impl Iterator<Item = Event> {
        let set = if modules.alternative_events { EventSet::Alternative } else { EventSet::Base };
        Event::all().filter(move |event| event.set == set)
    }
}

/// Turns up a round's Events and its Political Agenda.
pub fn reveal_for_round(game: &mut Game) {
    if !game.board.plays(State) {
        return;
    }
    look_at_top(game, EVENT_SPACES);
    for event in game.secrets.events.seen.clone() {
        place(game, event);
    }
    if let Some(agenda) = game.draw(|secrets| &mut secrets.political_agendas) {
        game.secrets.political_agendas.discards.extend(game.board.political_agenda.replace(agenda));
        game.record(Fact::PoliticalAgendaRevealed(agenda));
    }
}

pub fn peek(game: &mut Game) {
    game.record(Fact::EventsPeekedAt);
    look_at_top(game, EVENTS_PEEKED);
}

/// In round 1, a card for later rounds is shuffled back and replaced.
fn look_at_top(game: &mut Game, cards: usize) {
    game.reveal();
    while game.secrets.events.seen.len() < cards {
        let Some(event) = game.draw(|secrets| &mut secrets.events) else { break };
        let deck = &mut game.secrets.events;
        if event.not_in_round_1 && game.board.round == 1 {
            deck.pile.push(event);
            game.secrets.chance.shuffle(&mut deck.pile);
        } else {
            deck.seen.push(event);
        }
    }
}

fn place(game: &mut Game, event: Event) {
    remove_one(&mut game.secrets.events.seen, &event);
    game.board.events.push(event);
    game.record(Fact::EventRevealed(event));
}

fn discard(game: &mut Game, event: Event) {
    remove_one(&mut game.board.events, &event);
    game.secrets.events.discards.push(event);
}

/// Puts a peeked Event on the board: into a free space, or in place of another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlaceEvent {
    swap: bool,
}

impl Ask for PlaceEvent {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        let (showing, peeked) = (&game.board.events, game.secrets.events.seen.iter().copied());
        let offer = Offer::new(Question::PlaceEvent);
        if self.swap {
            offer.with(peeked.flat_map(|incoming| {
                showing.iter().map(move |&outgoing| Answer::SwapEvent { incoming, outgoing })
            }))
        } else {
            offer.with(peeked.filter(|_| showing.len() < EVENT_SPACES).map(Answer::Event))
        }
    }

    fn resolve(self, game: &mut Game, _: Role, answer: Answer) -> Resolved {
        match answer {
            Answer::Event(event) => place(game, event),
            Answer::SwapEvent { incoming, outgoing } => {
                discard(game, outgoing);
                game.record(Fact::EventDiscarded(outgoing));
                place(game, incoming);
            }
            _ => return Err(Unexpected),
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EventAction {
    /// The same Event is answered two times.
    twice: bool,
}

impl EventAction {
    fn effect(&self, event: Event) -> Effect {
        let once = Effect::AnswerEvent(event);
        if self.twice {
            Effect::Chain { first: vec![once.clone()], then: Box::new(once) }
        } else {
            once
        }
    }

    fn check(&self, game: &Game, event: Event) -> Result<(), Reason> {
        self.effect(event).prospect(game, State.into()).acts()
    }
}

impl Ask for EventAction {
    fn offer(&self, game: &Game, _: Role) -> Offer {
        Offer::new(Question::Event)
            .judged(game.board.events.iter().map(|&it| (Answer::Event(it), self.check(game, it))))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Event(event) = answer else { return Err(Unexpected) };
        game.then(Step::Effect(Scope::from(role), self.effect(event)));
        game.then(Task::CloseEvent(event));
        Ok(())
    }

    fn possible(&self, game: &Game, _: Role) -> Result<(), Reason> {
        Reason::NoEvent
            .unless(game.board.events.iter().any(|&event| self.check(game, event).is_ok()))
    }
}

pub fn answer(game: &mut Game, event: Event) {
    game.start_resolving(Cause::Event);
    game.board.resolving.event = Some(event);
    game.record(Fact::EventAnswered(event));
    cards::queue(game, State.into(), &event.does);
    game.then(Task::RewardEvent(event));
}

pub fn reward(game: &mut Game, event: Event) {
    let (picked, given) = (game.board.resolving.picked, game.board.resolving.given);
    for &Reward { class, gain, amount, per } in &event.rewards {
        let earned = amount * per.map_or(picked[class].into(), |per| given[class] / per);
        match gain {
            Gain::Legitimacy => game.raise_legitimacy(class, earned, Cause::Event),
            Gain::LegitimacyToken => (0..earned).for_each(|_| game.gain_legitimacy_token(class)),
            Gain::Vp => game.score(State, Vp(1) * earned, Cause::Event),
        }
    }
    for class in Role::CLASSES.into_iter().filter(|&class| picked[class]) {
        expansion::event_answered(game, event, class);
    }
}

pub fn close(game: &mut Game, event: Event) {
    game.board.resolving.event = None;
    game.board.expansion.records.events_answered += 1;
    if game.board.expansion.holder_of(event).is_some() {
        remove_one(&mut game.board.events, &event);
    } else {
        discard(game, event);
    }
}

/// Suffers the penalty of each Event still showing, one after the other.
pub fn penalize_next(game: &mut Game) {
    let Some(&event) = game.board.events.first() else { return };
    discard(game, event);
    game.record(Fact::EventNeglected(event));
    game.then(Request::must(
        State,
        LoseLegitimacy {
            among: event.penalty.0.clone(),
            left: PENALIZED_TRACKS,
            cause: Cause::Penalty,
        },
    ));
    game.then(Task::PenalizeEvents);
}
