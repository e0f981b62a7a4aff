//! What an Automa wants of each Policy, which Bills it proposes, and which it backs.

use enum_map::EnumMap;

use super::cards::Perk;
use super::{AiAction, AiCard, AutomaTask, pile};
use crate::engine::actions::bill::{ProposeBill, Vote};
use crate::engine::{
    Answer, Ban, Bill, Board, Cause, Game, Money, Policy, Purse, ROUNDS, Role, Section, Stance,
};

/// An Automa pursues its own row, and assumes that everyone else pursues theirs.
fn desired(role: Role, policy: Policy) -> Section {
    use Section::{A, B, C};
    let row = match role {
        Role::Working => [A, A, A, A, A, C, B],
        Role::Middle => [B, B, B, B, B, B, A],
        Role::Capitalist => [C, C, C, C, C, A, C],
        Role::State => [B, C, A, B, B, B, C],
    };
    row[policy.number() - 1]
}

pub fn distance(board: &Board, role: Role, policy: Policy) -> u32 {
    distance_from(role, policy.at(board.policies[policy]))
}

pub fn distance_from(role: Role, stance: Stance) -> u32 {
    stance.section.distance(desired(role, stance.policy)) as u32
}

/// Whether a role is For a Bill: an Automa is, and expects the others to be, exactly when this holds.
pub fn backs(board: &Board, role: Role, bill: Bill) -> bool {
    let sections = board.politics.at_stake(&bill.stance);
    let before: u32 = sections.iter().map(|it| distance(board, role, it.policy)).sum();
    let after: u32 = sections.iter().map(|&it| distance_from(role, it)).sum();
    role == bill.proposer || after < before
}

/// Whether no Automa may propose on a Policy, whatever it wants of it.
pub fn is_barred(board: &Board, policy: Policy) -> bool {
    board.politics.closure(policy).is_some()
        || (policy == Policy::Immigration && board.round == ROUNDS)
}

/// Whether the proposer would call an Immediate Vote, at what that costs now.
pub fn pays_for_vote(board: &Board, bill: Bill) -> bool {
    let class = bill.proposer;
    let Some(left) = board.influence(class).checked_sub(board.rates().vote_fee()) else {
        return false;
    };
    let voters = board.opponents(class).filter(|&it| it != Role::State || board.influence(it) > 0);
    let (allies, rivals): (Vec<Role>, _) = voters.partition(|&role| backs(board, role, bill));
    let influence = |roles: &[Role]| roles.iter().map(|&role| board.influence(role)).sum::<u32>();
    if board.plays(Role::Middle) {
        let has_ally = allies.iter().any(|&ally| ally != Role::State);
        return has_ally && left + influence(&allies) > influence(&rivals);
    }
    // With two seats there is no ally to count on.
    let bag = &board.politics.bag;
    board.opponents(class).all(|rival| left > board.influence(rival) && bag[class] >= bag[rival])
}

/// A Bill that an Automa would propose, and the terms of its Immediate Vote.
#[derive(Clone, Copy)]
pub struct Proposal {
    stance: Stance,
    vote: Vote,
    /// It skips a section.
    radical: bool,
}

/// The Bill that a Class wants on a Policy, if that Policy is open to it.
///
/// With `jump` it may name a section two away.
fn wanted(board: &Board, class: Role, policy: Policy, vote: Vote, jump: bool) -> Option<Proposal> {
    let distance = distance(board, class, policy);
    if distance == 0 || is_barred(board, policy) || board.rates().bans(Ban::Elections) {
        return None;
    }
    let radical = jump && distance == 2;
    let stance =
        policy.at(if distance == 1 || radical { desired(class, policy) } else { Section::B });
    let vote = if radical { Vote::Never } else { vote };
    // Foreign Trade matters in the last round only if it changes at once.
    let too_late = policy == Policy::ForeignTrade
        && board.round == ROUNDS
        && vote != Vote::Free
        && !(vote == Vote::Paid && pays_for_vote(board, Bill { stance, proposer: class }));
    (!too_late).then_some(Proposal { stance, vote, radical })
}

/// The Bill that it would propose on a Policy in the turn of this card.
pub fn bill_on(board: &Board, card: AiCard, policy: Policy) -> Option<Proposal> {
    let perk = card.perk(board, AiAction::ProposeBill);
    let vote = if perk == Some(Perk::FreeVote) { Vote::Free } else { Vote::Paid };
    wanted(board, card.class, policy, vote, perk == Some(Perk::JumpToDesired))
        .filter(|_| board.politics.markers_free(card.class) > 0)
}

/// The first open Policy in its ladder or, in Simple Mode, on the card.
pub fn next_bill(board: &Board, card: AiCard, not_on: Option<Policy>) -> Option<Proposal> {
    let open = |policy| bill_on(board, card, policy).filter(|_| not_on != Some(policy));
    match &board.automas.priorities[card.class] {
        Some(priorities) => priorities.policies.ranking().find_map(open),
        None => card.policies.iter().copied().find_map(open),
    }
}

pub fn add_cubes(game: &mut Game, card: AiCard) {
    if let Some(Perk::CubesFirst(cubes)) = card.perk(&game.board, AiAction::ProposeBill) {
        card.use_bonus_if(game, game.board.cubes_in_supply(card.class) > 0);
        game.add_cubes(card.class, cubes, Cause::Automa);
    }
}

pub fn propose(game: &mut Game, card: AiCard) {
    let Some(proposal) = next_bill(&game.board, card, None) else { return };
    card.use_bonus_if(game, proposal.radical || proposal.vote == Vote::Free);
    put_forward(game, card.class, proposal);
    if price_of_second(&game.board, card).is_some() {
        game.then(AutomaTask::SecondBill { card, not_on: proposal.stance.policy });
    }
}

fn price_of_second(board: &Board, card: AiCard) -> Option<Money> {
    match card.perk(board, AiAction::ProposeBill) {
        Some(Perk::SecondBill(price)) => Some(price),
        _ => None,
    }
}

pub fn propose_second(game: &mut Game, card: AiCard, not_on: Policy) {
    let board = &game.board;
    if let Some(price) = price_of_second(board, card)
        && board.afford(card.class, price).is_ok()
        && let Some(proposal) = next_bill(board, card, Some(not_on))
    {
        card.use_bonus_if(game, true);
        game.pay(card.class, Purse::Supply, price, Cause::Automa);
        put_forward(game, card.class, proposal);
    }
}

fn put_forward(game: &mut Game, class: Role, Proposal { stance, vote, radical }: Proposal) {
    let terms = ProposeBill { vote, radical, ..ProposeBill::default() };
    game.carry_out(terms, class, Answer::Stance(stance));
}

/// The Bill that it names when another player's card or Event asks for one.
pub fn name_bill(
    game: &mut Game,
    class: Role,
    proposer: Role,
    offered: &[Answer],
) -> Option<Answer> {
    let board = &game.board;
    let vote = if proposer == class { Vote::Paid } else { Vote::Never };
    let answers = EnumMap::from_fn(|policy| {
        let answer = Answer::Stance(wanted(board, class, policy, vote, false)?.stance);
        offered.contains(&answer).then_some(answer)
    });
    if let Some(priorities) = &board.automas.priorities[class] {
        return priorities.policies.ranking().find_map(|policy| answers[policy]);
    }
    if answers.values().all(Option::is_none) {
        return None;
    }
    // Simple Mode turns up cards until one shows an open Policy.
    let shown = |cards: &[AiCard]| cards.last()?.policies.iter().find_map(|&it| answers[it]);
    shown(&pile::look(game, class, |cards| shown(cards).is_some()))
}
