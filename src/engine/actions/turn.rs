//! A turn: one Main Action, at most one Free Action, and the card that pays.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::decision::Offer;
use crate::engine::phases::Task;
use crate::engine::secrets::remove_one;
use crate::engine::step::{Ask, Request, Resolved, Unexpected, expect};
use crate::engine::{
    Action, ActionCard, ActionKind, Answer, Board, Decision, Fact, Game, Question, Role,
    TURNS_PER_ROUND, Turn, automa,
};

pub fn begin(game: &mut Game, role: Role, number: u32) {
    game.board.turn = Some(Turn::new(role, number));
    game.record(Fact::TurnBegan { role, number });
    match game.board.setup.automa(role) {
        Some(mode) => {
            game.journal.automa_turns.push(game.scratch());
            automa::take_turn(game, role, mode);
        }
        None => game.ask(role, Menu),
    }
    game.then(Task::EndTurn);
}

pub fn end(game: &mut Game) {
    let Some(Turn { role, number, .. }) = game.board.turn.take() else { return };
    game.record(Fact::TurnEnded(role));
    game.journal.publish = true;
    match game.board.roles().iter().find(|&&next| next > role) {
        Some(&role) => game.then(Task::BeginTurn { role, number }),
        None if number < TURNS_PER_ROUND => {
            game.then(Task::BeginTurn { role: Role::Working, number: number + 1 });
        }
        None => {}
    }
}

/// The actions that a turn has not used up, whether or not they are possible now.
fn actions_left(board: &Board, turn: Turn) -> impl Iterator<Item = Action> {
    let unspent = move |action: &Action| match action.kind() {
        ActionKind::Card | ActionKind::Basic => !turn.main_taken,
        ActionKind::Free => !turn.free_taken,
        ActionKind::Extra => true,
    };
    let actions = Action::of(turn.role).iter().copied().chain(board.history.action_of(turn.role));
    actions.filter(unspent).filter(|action| action.exists(board))
}

impl Board {
    /// Whether the turn has a Free Action, or a Bond to repay, left for after its Main Action.
    pub fn turn_could_go_on(&self) -> bool {
        let after_main = |turn| actions_left(self, Turn { main_taken: true, ..turn });
        self.turn.is_some_and(|turn| !turn.ending && after_main(turn).next().is_some())
    }
}

/// The next action of a turn, or End turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Menu;

impl Ask for Menu {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let offer = Offer::new(Question::Turn);
        let Some(turn) = game.board.turn.filter(|turn| !turn.ending) else { return offer };
        let actions = actions_left(&game.board, turn);
        let offer = offer
            .judged(actions.map(|action| (Answer::Action(action), action.check(game, role))))
            .with(turn.main_taken.then_some(Answer::EndTurn));
        // End turn is the last chance to go back, unless that chance has already passed.
        if turn.interrupted { offer } else { offer.always_asked() }
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Answer::Action(action) = answer else { return expect(answer, Answer::EndTurn) };
        take_action(game, role, action);
        game.then(Request::must(role, Menu));
        Ok(())
    }
}

fn take_action(game: &mut Game, role: Role, action: Action) {
    let (Some(turn), kind) = (&mut game.board.turn, action.kind()) else { return };
    turn.main_taken |= matches!(kind, ActionKind::Card | ActionKind::Basic);
    turn.free_taken |= kind == ActionKind::Free;
    turn.owes_card |= kind == ActionKind::Basic;
    turn.interrupted = false;
    let owes_card = turn.owes_card;
    game.record(Fact::Acted { role, action });
    action.take(game, role);
    if owes_card {
        game.then(Request::must(role, Discard));
    }
}

impl Game {
    /// The Free Actions that may be taken ahead of this discard. They lead nowhere new, so they
    /// are not among its answers, and no program has to try them twice.
    pub fn before_discarding(&self, decision: &Decision) -> Vec<Answer> {
        let role = decision.role;
        let is_due = decision.question == Question::Discard
            && self.steps.last() == Some(&Request::must(role, Menu).into());
        let mut answers = if is_due { Menu.offer(self, role).answers } else { Vec::new() };
        answers.retain(|&answer| answer != Answer::EndTurn);
        answers
    }
}

/// Pays for a Basic Action, if one is still unpaid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Discard;

impl Ask for Discard {
    fn offer(&self, game: &Game, role: Role) -> Offer {
        let offer = Offer::new(Question::Discard).always_asked();
        if !game.board.turn.is_some_and(|turn| turn.owes_card) {
            return offer;
        }
        offer.with(distinct_cards(game, role).map(Answer::Card))
    }

    fn resolve(self, game: &mut Game, role: Role, answer: Answer) -> Resolved {
        let Some(turn) = &mut game.board.turn else { return Err(Unexpected) };
        let card = match answer {
            Answer::Card(card) => card,
            Answer::Action(action) => {
                take_action(game, role, action);
                return Ok(());
            }
            _ => return Err(Unexpected),
        };
        turn.owes_card = false;
        use_card(game, card);
        game.record(Fact::CardDiscarded(card));
        Ok(())
    }
}

/// Hands are kept sorted, so twins are neighbors.
pub fn distinct_cards(game: &Game, role: Role) -> impl Iterator<Item = ActionCard> {
    game.secrets.actions[role].seen.iter().copied().dedup()
}

pub fn use_card(game: &mut Game, card: ActionCard) {
    let deck = &mut game.secrets.actions[card.role];
    remove_one(&mut deck.seen, &card);
    deck.discards.push(card);
}
