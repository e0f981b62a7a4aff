//! An Automa's turn: Free Actions, an AI card, one Main Action, and Free Actions again.

use std::borrow::Cow;

use super::cards::Perk;
use super::{
    AiAction, AiCard, AutomaTask, Reasoning, Report, assign, bills, build, buy, checks, companies,
    history, occasions, pile, skills, special, trade,
};
use crate::engine::actions::{prosperity, wages};
use crate::engine::cards::Resolving;
use crate::engine::{
    Action, AutomaMode, Board, Cause, CompanyId, Fact, Game, Money, Resource, Role, WageLevel,
};

/// The Capital that the Capitalist Automa wants before it repays a Loan.
const CAPITAL_TO_REPAY: Money = Money(100);

pub fn take_turn(game: &mut Game, class: Role, mode: AutomaMode) {
    game.start_resolving(Cause::Automa);
    opening_free_actions(game, class);
    let Some(card) = pile::draw(game, class) else { return };
    let mut reasoning = match mode {
        AutomaMode::Simple => follow_icons(game, card),
        AutomaMode::Advanced => follow_priorities(game, card),
    };
    let action = reasoning.action;
    if action == Some(AiAction::Special) && history::replaces_special(game, card, mode) {
        reasoning.action = Some(AiAction::Trigger);
    }
    let performed = reasoning.action;
    game.record(Fact::Automa(Report::Turn(Box::new(reasoning))));
    match action.zip(performed) {
        Some((action, performed)) => {
            perform(game, card, performed);
            game.then(AutomaTask::Demote(class, action));
        }
        None => act(game, class, Action::PoliticalPressure),
    }
    game.then(AutomaTask::Consume(class));
    game.then(AutomaTask::Trigger(class));
    game.then(AutomaTask::Discard(card));
}

pub fn trigger(game: &mut Game, class: Role) {
    if history::can_trigger(game, class, Action::TriggerFree) {
        act(game, class, Action::TriggerFree);
    }
}

pub fn end(game: &mut Game, card: AiCard) {
    pile::discard(game, card);
    game.board.resolving = Resolving::default();
}

fn act(game: &mut Game, role: Role, action: Action) {
    game.record(Fact::Acted { role, action });
    action.take(game, role);
}

fn opening_free_actions(game: &mut Game, class: Role) {
    if Role::IN_BUSINESS.contains(&class) {
        trade::set_prices(game, class);
    }
    if Action::ReceiveBenefits.check(game, class).is_ok() {
        act(game, class, Action::ReceiveBenefits);
    }
    let willing = class != Role::Capitalist || game.board.capital >= CAPITAL_TO_REPAY;
    if willing && Action::PayOffLoan.check(game, class).is_ok() {
        act(game, class, Action::PayOffLoan);
    }
    if class == Role::Middle {
        let struck = game.board.companies_of(class).filter(|company| company.strike);
        for company in struck.map(|company| company.id).collect::<Vec<CompanyId>>() {
            wages::set_wage(game, company, WageLevel::L3, true);
        }
    }
}

/// Uses one Population's worth of a resource, and comes back for more.
pub fn consume(game: &mut Game, class: Role) {
    let uses = [Action::UseLuxury, Action::UseEducation, Action::UseHealthcare];
    match uses.into_iter().find(|action| action.check(game, class).is_ok()) {
        None => return,
        // A person may retrain a skilled Worker, and must if there is no other. An Automa never does.
        Some(action @ Action::UseEducation) => {
            game.record(Fact::Acted { role: class, action });
            prosperity::consume(game, class, Resource::Education);
            skills::train(game, class);
        }
        Some(action) => act(game, class, action),
    }
    game.then(AutomaTask::Consume(class));
}

/// Simple Mode: the icons from the left, and then the Special Action.
fn follow_icons(game: &mut Game, card: AiCard) -> Reasoning {
    let mut order = Vec::new();
    for icon in card.icons {
        let substitute = match (card.class, icon) {
            (Role::Working, AiAction::AssignWorkers) => Some(AiAction::Demonstration),
            (Role::Capitalist, AiAction::BuildCompany) => Some(AiAction::SellCompany),
            _ => None,
        };
        if icon != AiAction::Special || occasions::verdict(game, card).selects {
            order.push(icon);
        }
        order.extend(substitute);
    }
    if !order.contains(&AiAction::Special) {
        order.push(AiAction::Special);
    }
    let reasoning = first_possible(card, order, |action| {
        if action != AiAction::AssignWorkers {
            return is_possible(game, card, action);
        }
        // It is judged as if the Swap were made, which happens only if it then assigns.
        let mut swapped = game.scratch();
        assign::swap(&mut swapped, card.class);
        is_possible(&swapped, card, action)
    });
    if reasoning.action == Some(AiAction::AssignWorkers) {
        assign::swap(game, card.class);
    }
    reasoning
}

/// Advanced Mode: the four checks, and then the two best-ranked actions.
fn follow_priorities(game: &mut Game, card: AiCard) -> Reasoning {
    let raises = checks::run(game, card);
    let ladder = game.board.automas.priorities[card.class].as_ref().map(|it| it.actions.clone());
    let order = ladder.iter().flat_map(|ladder| ladder.ranking().take(2)).collect();
    Reasoning {
        raises,
        ladder,
        ..first_possible(card, order, |action| is_possible(game, card, action))
    }
}

fn first_possible(
    card: AiCard,
    mut order: Vec<AiAction>,
    possible: impl Fn(AiAction) -> bool,
) -> Reasoning {
    let found = order.iter().copied().position(possible);
    let action = found.map(|place| order[place]);
    order.truncate(found.unwrap_or(order.len()));
    Reasoning { card, raises: Vec::new(), ladder: None, passed_over: order, action }
}

/// The action's condition, with the card's bonus counted.
fn is_possible(game: &Game, card: AiCard, action: AiAction) -> bool {
    let (board, class) = (&*with_bonus(game, card, action), card.class);
    match action {
        AiAction::AssignWorkers => assign::is_possible(board, card),
        AiAction::Buy => buy::is_possible(board, card),
        AiAction::ProposeBill => bills::next_bill(board, card, None).is_some(),
        AiAction::Strike => companies::would_strike(board),
        AiAction::Demonstration => Action::Demonstration.check(game, class).is_ok(),
        AiAction::BuildCompany => build::is_possible(board, card),
        AiAction::SellCompany => build::for_sale(board, card).next().is_some(),
        AiAction::Export => trade::export_plan(board, card).len() >= trade::WORTH_EXPORTING,
        AiAction::Lobby => Action::Lobby.check(game, class).is_ok() && would_lobby(board, class),
        AiAction::Special => special::is_possible(game, card),
        AiAction::Trigger => history::can_trigger(game, class, Action::TriggerBasic),
    }
}

fn would_lobby(board: &Board, class: Role) -> bool {
    let rivals = board.opponents(class).map(|role| board.influence(role)).sum();
    board.setup.automa(class) == Some(AutomaMode::Advanced) || board.influence(class) < rivals
}

fn perform(game: &mut Game, card: AiCard, action: AiAction) {
    let class = card.class;
    if let Some(action) = action.basic() {
        game.record(Fact::Acted { role: class, action });
    }
    if let Some(prelude) = prelude(&game.board, card, action) {
        prelude(game, card);
    }
    match action {
        AiAction::AssignWorkers => assign::assign(game, card),
        AiAction::Buy => buy::buy(game, card),
        AiAction::ProposeBill => bills::propose(game, card),
        AiAction::Strike => companies::strike(game),
        AiAction::Demonstration => Action::Demonstration.take(game, class),
        AiAction::BuildCompany => build::build(game, card),
        AiAction::SellCompany => build::sell(game, card),
        AiAction::Export => trade::export(game, card),
        AiAction::Lobby => Action::Lobby.take(game, class),
        AiAction::Special => special::perform(game, card),
        AiAction::Trigger => Action::TriggerBasic.take(game, class),
    }
}

/// The part of a bonus that comes before its action.
fn prelude(board: &Board, card: AiCard, action: AiAction) -> Option<fn(&mut Game, AiCard)> {
    Some(match card.perk(board, action)? {
        Perk::SkilledFirst => skills::gain_before_assigning,
        Perk::PublicShift(_) | Perk::Support(_) | Perk::SupportForPublicServices(_) => buy::prepare,
        Perk::DealFirst => trade::deal_before_exporting,
        Perk::CubesFirst(_) => bills::add_cubes,
        _ => return None,
    })
}

/// The board as an action would find it, with whatever its bonus brings already there.
///
/// The copy has the same chance as the game, so a random pick falls the same way in both.
pub fn with_bonus(game: &Game, card: AiCard, action: AiAction) -> Cow<'_, Board> {
    prelude(&game.board, card, action).map_or(Cow::Borrowed(&game.board), |prelude| {
        let mut trial = game.scratch();
        prelude(&mut trial, card);
        Cow::Owned(trial.board)
    })
}
