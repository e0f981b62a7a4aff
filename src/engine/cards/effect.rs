//! The vocabulary that cards, Events and Crises are written in.

use serde::{Deserialize, Serialize};

use super::items::{self, Item};
use super::{Amount, Condition, Party, Scope, lookahead, politics, trade};
use crate::engine::actions::bill::ProposeBill;
use crate::engine::actions::simple;
use crate::engine::events::{self, Mix, SpendInfluence, Sponsor};
use crate::engine::phases::{elections, preparation};
use crate::engine::step::{Ask, Prompt, Request, Step};
use crate::engine::{Board, Event, Game, Money, Purse, Reason, Resource, Role, Vp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "snake_case", deny_unknown_fields)]
pub enum Effect {
    /// An action or question without which the card cannot be played.
    Must(Prompt),
    May(Prompt),
    /// Compulsory if possible, and otherwise skipped.
    IfAble(Prompt),

    /// A cost. Where no choice is involved, as in a Crisis, money is borrowed if need be.
    Spend {
        what: Item,
        amount: Amount,
        #[serde(default)]
        to: Party,
    },
    /// Takes as much as there is, unless it must be `exactly` that. Money is borrowed if need be.
    Take {
        what: Item,
        amount: Amount,
        #[serde(default)]
        from: Party,
        #[serde(default)]
        exactly: bool,
    },
    /// Puts items in the State Benefits area of the picked Class.
    Provide {
        what: Item,
        amount: Amount,
    },
    /// Provides two resources, at least one of each.
    ProvideMix {
        of: [Resource; 2],
        amount: Amount,
    },
    /// A cost in Media or Personal Influence, in any mix.
    SpendAnyInfluence(Amount),

    Score(Amount),
    GainProsperity,
    RaiseLegitimacy {
        with: Party,
        by: Amount,
    },
    /// Lowers the picked Class's track by 1, which it must be able to fall.
    LoseLegitimacy,
    LegitimacyToken(Party),

    /// Half of Revenue becomes Capital.
    ShelterRevenue,
    DrawCubes(u32),
    /// Draws until so many rival cubes are out, and exchanges them for your own.
    ExchangeCubes(u32),
    /// Turns up Export cards, to keep one of them or the one in force.
    RevealExports(u32),
    DealCompanies(usize),
    PeekAtEvents,
    /// The picked Class names a Bill, and you propose it.
    ProposeTheirBill,
    /// You pay for a Company, costing at least this, in the picked Class's Market.
    Sponsor(Money),
    AnswerEvent(Event),

    Needs(Condition),
    When {
        is: Condition,
        then: Vec<Effect>,
        #[serde(default)]
        otherwise: Vec<Effect>,
    },
    /// The same effects with each of these roles in turn as "you".
    Each {
        of: Vec<Role>,
        does: Vec<Effect>,
    },
    /// The same effects with each of these roles in turn as the picked one.
    ForEach {
        of: Vec<Role>,
        does: Vec<Effect>,
    },
    /// `first` may be done only in ways that leave `then` possible.
    Chain {
        first: Vec<Effect>,
        then: Box<Effect>,
    },
}

/// What would come of an effect now. A list of effects has the weightiest of their prospects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    /// A cost or a test, which can be met but is no reason to play a card.
    Neutral,
    /// Nothing would happen, which is no obstacle.
    Idle(Reason),
    Acts,
    Barred(Reason),
}

impl Prospect {
    pub fn is_possible(self) -> bool {
        !matches!(self, Prospect::Barred(_))
    }

    pub fn acts(self) -> Result<(), Reason> {
        match self {
            Prospect::Acts => Ok(()),
            Prospect::Neutral => Err(Reason::NoEffect),
            Prospect::Idle(reason) | Prospect::Barred(reason) => Err(reason),
        }
    }

    pub fn required(check: Result<(), Reason>) -> Prospect {
        check.map_or_else(Prospect::Barred, |()| Prospect::Acts)
    }

    pub fn optional(check: Result<(), Reason>) -> Prospect {
        check.map_or_else(Prospect::Idle, |()| Prospect::Acts)
    }

    pub fn cost(check: Result<(), Reason>) -> Prospect {
        check.map_or_else(Prospect::Barred, |()| Prospect::Neutral)
    }

    fn and(self, other: Prospect) -> Prospect {
        let weight = |prospect| match prospect {
            Prospect::Neutral => 0,
            Prospect::Idle(_) => 1,
            Prospect::Acts => 2,
            Prospect::Barred(_) => 3,
        };
        if weight(other) > weight(self) { other } else { self }
    }
}

pub fn prospect_of(effects: &[Effect], game: &Game, scope: Scope) -> Prospect {
    let mut prospect =
        Prospect::cost(game.board.afford(scope.you, cost_of(effects, &game.board, scope)));
    for effect in effects {
        if prospect.is_possible() {
            prospect = prospect.and(effect.prospect(game, scope));
        }
    }
    prospect
}

/// The money that these effects take for certain, all of which must be in hand at the start.
pub fn cost_of(effects: &[Effect], board: &Board, scope: Scope) -> Money {
    let cost = |effect: &Effect| match effect {
        Effect::Spend { what: Item::Money | Item::Capital, amount, .. }
        | Effect::Provide { what: Item::Money, amount } => Money(1) * amount.of(board, scope),
        Effect::ForEach { of, does } => {
            of.iter().map(|&it| cost_of(does, board, scope.picking(it))).sum()
        }
        _ => Money::ZERO,
    };
    effects.iter().map(cost).sum()
}

pub fn queue(game: &mut Game, scope: Scope, effects: &[Effect]) {
    for effect in effects {
        game.then(Step::Effect(scope, effect.clone()));
    }
}

impl Scope {
    pub fn picking(self, role: Role) -> Scope {
        Scope { picked: Some(role), ..self }
    }

    /// The Class that an effect is for: the picked one, or else yourself.
    fn target(self) -> Role {
        self.picked.unwrap_or(self.you)
    }
}

impl Effect {
    /// The question that this effect comes down to, if it is one that depends on the scope.
    fn request(&self, board: &Board, scope: Scope) -> Option<Request> {
        let (you, class) = (scope.you, scope.target());
        Some(match *self {
            Effect::ProvideMix { of, amount } => {
                Request::must(you, Mix::new(class, of, amount.of(board, scope)))
            }
            Effect::SpendAnyInfluence(amount) => {
                Request::must(you, SpendInfluence(amount.of(board, scope)))
            }
            Effect::Sponsor(min_cost) => Request::must(you, Sponsor { owner: class, min_cost }),
            Effect::ProposeTheirBill => {
                Request::must(class, ProposeBill { proposer: Some(you), ..ProposeBill::default() })
            }
            _ => return None,
        })
    }

    pub fn prospect(&self, game: &Game, scope: Scope) -> Prospect {
        let (board, you) = (&game.board, scope.you);
        let any = |prospects: &mut dyn Iterator<Item = Prospect>| {
            prospects.fold(Prospect::Neutral, Prospect::and)
        };
        match self {
            Effect::Must(prompt) => Prospect::required(prompt.possible(game, you)),
            Effect::May(prompt) | Effect::IfAble(prompt) => {
                Prospect::optional(prompt.possible(game, you))
            }
            Effect::ProvideMix { .. }
            | Effect::SpendAnyInfluence(_)
            | Effect::Sponsor(_)
            | Effect::ProposeTheirBill => {
                let request = self.request(board, scope);
                Prospect::required(request.map_or(Ok(()), |it| it.prompt.possible(game, it.role)))
            }

            Effect::Spend { what, amount, to } => {
                items::can_spend(board, you, *what, amount.of(board, scope), to.role(scope))
            }
            Effect::Take { what, amount, from, exactly } => items::can_take(
                board,
                you,
                *what,
                amount.of(board, scope),
                from.role(scope),
                *exactly,
            ),
            Effect::Provide { what, amount } => Prospect::required(events::can_provide(
                board,
                scope.target(),
                *what,
                amount.of(board, scope),
            )),

            Effect::Score(amount) if amount.of(board, scope) == 0 => Prospect::Neutral,
            Effect::RaiseLegitimacy { .. } | Effect::DealCompanies(_) => Prospect::Neutral,
            Effect::LoseLegitimacy => Prospect::required(
                Reason::NoLegitimacyToLose.unless(board[scope.target()].legitimacy > 1),
            ),
            Effect::ShelterRevenue => {
                Prospect::optional(Reason::NoEffect.unless(board[you].money > Money(1)))
            }
            Effect::Score(_)
            | Effect::GainProsperity
            | Effect::LegitimacyToken(_)
            | Effect::DrawCubes(_)
            | Effect::ExchangeCubes(_)
            | Effect::RevealExports(_)
            | Effect::PeekAtEvents => Prospect::Acts,
            Effect::AnswerEvent(event) => prospect_of(&event.does, game, scope),

            Effect::Needs(condition) => {
                Prospect::cost(Reason::Needs(*condition).unless(condition.holds(board, scope)))
            }
            Effect::When { is, then, otherwise } => {
                prospect_of(if is.holds(board, scope) { then } else { otherwise }, game, scope)
            }
            Effect::Each { of, does } => {
                any(&mut of.iter().map(|&role| prospect_of(does, game, role.into())))
            }
            Effect::ForEach { of, does } => {
                any(&mut of.iter().map(|&it| prospect_of(does, game, scope.picking(it))))
            }
            Effect::Chain { first, then } => match prospect_of(first, game, scope) {
                barred @ Prospect::Barred(_) => barred,
                _ => Prospect::required(lookahead::chain_is_possible(game, scope, first, then)),
            },
        }
    }

    pub fn apply(self, game: &mut Game, scope: Scope) {
        let (you, cause) = (scope.you, game.board.resolving.cause);
        if let Some(request) = self.request(&game.board, scope) {
            return game.then(request);
        }
        match self {
            Effect::Must(prompt) | Effect::IfAble(prompt) => game.then(Request::must(you, prompt)),
            Effect::May(prompt) => game.then(Request::may(you, prompt)),
            Effect::ProvideMix { .. }
            | Effect::SpendAnyInfluence(_)
            | Effect::Sponsor(_)
            | Effect::ProposeTheirBill => {}

            Effect::Spend { what, amount, to } => {
                items::spend(game, you, what, amount.of(&game.board, scope), to.role(scope))
            }
            Effect::Take { what, amount, from, .. } => {
                items::take(game, you, what, amount.of(&game.board, scope), from.role(scope));
            }
            Effect::Provide { what, amount } => {
                events::provide(game, scope.target(), what, amount.of(&game.board, scope))
            }

            Effect::Score(amount) => game.score(you, Vp(1) * amount.of(&game.board, scope), cause),
            Effect::GainProsperity => simple::gain_prosperity(game, you, cause),
            Effect::RaiseLegitimacy { with, by } => {
                game.raise_legitimacy(
                    with.role(scope).unwrap_or(you),
                    by.of(&game.board, scope),
                    cause,
                );
            }
            Effect::LoseLegitimacy => game.lower_legitimacy(scope.target(), 1, cause),
            Effect::LegitimacyToken(class) => {
                game.gain_legitimacy_token(class.role(scope).unwrap_or(you))
            }

            Effect::ShelterRevenue => game.transfer(
                Purse::Of(you),
                Purse::Capital,
                Money(game.board[you].money.0 / 2),
                cause,
            ),
            Effect::DrawCubes(cubes) => elections::draw_cubes(game, cubes),
            Effect::ExchangeCubes(cubes) => politics::exchange_cubes(game, you, cubes),
            Effect::RevealExports(cards) => trade::reveal_exports(game, you, cards),
            Effect::DealCompanies(cards) => preparation::deal_into_market(game, you, cards),
            Effect::PeekAtEvents => events::peek(game),
            Effect::AnswerEvent(event) => events::answer(game, event),

            Effect::Needs(_) => {}
            Effect::When { is, then, otherwise } => {
                queue(game, scope, if is.holds(&game.board, scope) { &then } else { &otherwise });
            }
            Effect::Each { of, does } => {
                for role in of {
                    if role == Role::State || game.board.plays(role) {
                        queue(game, role.into(), &does);
                    }
                }
            }
            Effect::ForEach { of, does } => {
                of.into_iter().for_each(|it| queue(game, scope.picking(it), &does))
            }
            Effect::Chain { first, then } => {
                queue(game, scope, &first);
                game.then(Step::Owed(scope, *then));
            }
        }
    }
}
