//! What the engine asks of a seat, and what comes of an answer.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::{Answer, Fact, Game, Question, QuestionKind, Reason, Role};

/// Names one asking of one question. It is never used twice in a game, whatever is undone.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    Serialize,
    Deserialize,
)]
pub struct DecisionId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub id: DecisionId,
    pub role: Role,
    pub question: Question,
    /// Each can be carried through. [`Answer::Skip`] is among them if the question is optional.
    pub answers: Vec<Answer>,
    /// Answers a player might look for, with why they are not on offer.
    pub barred: Vec<(Answer, Reason)>,
    /// Up to this many answers may be ticked at once, to be given one by one and then Done.
    pub several: Option<u8>,
}

/// What an accepted answer led to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub facts: Vec<Fact>,
    /// How many of the facts came before anything was revealed.
    pub certain: usize,
    /// The draft is over: a turn ended, something was revealed, or another seat must decide.
    pub publish: bool,
    /// Something was drawn, peeked at or unsealed, so taking it back would be unfair.
    pub revealed: bool,
    /// The questions that needed no person, in order.
    pub unasked: Vec<Unasked>,
    /// The game as each Automa's turn began, for the record: nothing else stops there.
    pub automa_turns: Vec<Game>,
}

/// A question that had one answer, or that an Automa answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unasked {
    pub role: Role,
    pub question: QuestionKind,
    pub answer: Answer,
    /// Where among the outcome's facts those of this answer begin.
    pub first_fact: usize,
}

/// Why an answer was not taken. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that decision is not open")]
    NotOpen,
    #[error("that answer is not on offer")]
    NotOffered,

    #[error("that answer is barred: {0:?}")]
    Barred(Reason),
    /// A fault in the engine. This alone leaves the game half changed, so drop it.
    #[error("a prompt was given an answer that it did not expect")]
    Unexpected,
}

/// A question with its answers, as a prompt puts it together. It is large, so the busiest
/// builders are inlined to spare it a copy.
pub(super) struct Offer {
    pub question: Question,
    pub answers: Vec<Answer>,
    pub barred: Vec<(Answer, Reason)>,
    pub several: Option<u8>,
    pub asking: Asking,
    pub if_none: Option<Reason>,
}

/// When a question is worth putting to a seat.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Asking {
    /// When there is more than one answer.
    IfChoice,
    /// Even with one answer, because skipping it would tell on a secret or end a draft unasked.
    Always,
    /// When there are more answers than the number that must be given.
    IfMoreThan(usize),
}

impl Offer {
    pub fn new(question: Question) -> Offer {
        Offer {
            question,
            answers: Vec::new(),
            barred: Vec::new(),
            several: None,
            asking: Asking::IfChoice,
            if_none: None,
        }
    }

    pub fn add(&mut self, answer: Answer) {
        push(&mut self.answers, answer);
    }

    #[inline(always)]
    pub fn with(mut self, answers: impl IntoIterator<Item = Answer>) -> Offer {
        answers.into_iter().for_each(|answer| self.add(answer));
        self
    }

    /// Offers each answer whose test passed, and keeps the reasons for the others.
    #[inline(always)]
    pub fn judged(
        mut self,
        tests: impl IntoIterator<Item = (Answer, Result<(), Reason>)>,
    ) -> Offer {
        tests.into_iter().for_each(|(answer, verdict)| self.judge(answer, verdict));
        self
    }

    #[inline(always)]
    pub fn judge(&mut self, answer: Answer, verdict: Result<(), Reason>) {
        match verdict {
            Ok(()) => self.add(answer),
            Err(reason) => push(&mut self.barred, (answer, reason)),
        }
    }

    /// Each number in a range, highest first.
    pub fn amounts(self, range: std::ops::RangeInclusive<u32>) -> Offer {
        self.with(range.rev().map(Answer::Amount))
    }

    pub fn done_if(self, may_stop: bool) -> Offer {
        self.with(may_stop.then_some(Answer::Done))
    }

    /// Lets up to `most` of the answers so far be given at once.
    pub fn several(mut self, most: u32) -> Offer {
        let most = (most as usize).min(self.answers.len());
        self.several = u8::try_from(most).ok().filter(|&most| most > 1);
        self
    }

    /// Like [`Offer::several`], where that many must be given if there are as many.
    pub fn exactly(mut self, needed: u32) -> Offer {
        self.asking = Asking::IfMoreThan(needed as usize);
        self.several(needed)
    }

    pub fn always_asked(mut self) -> Offer {
        self.asking = Asking::Always;
        self
    }

    /// The reason to give when nothing is on offer.
    pub fn or_else(mut self, reason: Reason) -> Offer {
        self.if_none = Some(reason);
        self
    }

    /// Whether there is any answer at all.
    pub fn verdict(&self) -> Result<(), Reason> {
        let mut reasons = self.barred.iter().map(|&(_, reason)| reason);
        let cost = |reason: &Reason| {
            if let Reason::NeedsMoney { cost, .. } = *reason { Some(cost) } else { None }
        };
        // Where only money stands in the way, that is the most useful thing to say.
        let cheapest = reasons.clone().filter(|it| cost(it).is_some()).min_by_key(cost);
        let reason = cheapest.or(self.if_none).or(reasons.next()).unwrap_or(Reason::NoEffect);
        reason.when(self.answers.is_empty())
    }

    /// The answer to take without asking.
    pub fn foregone(&self) -> Option<Answer> {
        let limit = match self.asking {
            Asking::Always => 0,
            Asking::IfChoice => 1,
            Asking::IfMoreThan(needed) => needed,
        };
        self.answers.first().copied().filter(|_| self.answers.len() <= limit)
    }
}

/// Makes room for a usual list at once, since growing step by step is much of the engine's time.
pub(super) fn push<T>(list: &mut Vec<T>, item: T) {
    if list.capacity() == 0 {
        *list = Vec::with_capacity((1024 / size_of::<T>()).max(4));
    }
    list.push(item);
}
