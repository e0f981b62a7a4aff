//! Shorthand for the tests of cards.

use super::*;

pub fn export(units: u32, resource: Resource, gain: i32, kind: SaleKind) -> Answer {
    Answer::Sell(Sale { resource, units, gain: Money(gain), kind })
}

/// A transaction on the Export card.
pub fn printed(units: u32, resource: Resource, gain: i32) -> Answer {
    export(units, resource, gain, SaleKind::Printed)
}

pub fn take(id: &str) -> Answer {
    Answer::Event(event(id))
}

impl Position {
    /// Starts a role's turn and plays a card for its text.
    #[track_caller]
    pub fn playing(&self, role: Role, name: &str) -> Play {
        let mut play = self.clone().hand(role, &[name]).turn(role);
        play.play_card(name);
        play
    }

    /// Why a card's text cannot be played, as its holder is told.
    #[track_caller]
    pub fn obstacle(&self, role: Role, name: &str) -> Option<Reason> {
        let play = self.clone().hand(role, &[name]).turn(role);
        let obstacle = play.game.view(Some(role)).playable(card(role, name)).err();
        assert_eq!(play.offers(Answer::Action(Action::PlayCard)), obstacle.is_none());
        obstacle
    }

    /// Puts these cards on the Export deck, top first.
    pub fn next_exports(self, ids: &[&str]) -> Position {
        let cards = ids.iter().map(|id| Export::find(id).unwrap());
        self.secretly(|secrets| stack(&mut secrets.exports.pile, cards))
    }

    /// Puts these cards on the Event deck, top first.
    pub fn next_events(self, ids: &[&str]) -> Position {
        self.secretly(|secrets| {
            let deck = &mut *secrets.events;
            deck.pile.append(&mut deck.discards);
            stack(&mut deck.pile, ids.iter().map(|id| event(id)));
        })
    }

    /// A Class has kept this Alternative Event.
    pub fn kept_by(self, class: Role, id: &str) -> Position {
        self.events(&[id]).edit(|board| board.expansion.kept.push((class, board.events.remove(0))))
    }

    pub fn with_political_agenda(self, id: &str) -> Position {
        self.edit(|board| board.political_agenda = PoliticalAgenda::find(id))
    }
}

/// Moves cards to the top of a pile, the first of them uppermost.
pub fn stack<T: PartialEq>(pile: &mut Vec<T>, cards: impl DoubleEndedIterator<Item = T>) {
    for card in cards.rev() {
        pile.retain(|other| *other != card);
        pile.push(card);
    }
}

impl Play {
    #[track_caller]
    pub fn name(&mut self, role: Role) -> &mut Play {
        self.answer(Answer::Role(role))
    }

    /// Takes the alternative whose label has these words.
    #[track_caller]
    pub fn opt_for(&mut self, words: &str) -> &mut Play {
        let Question::Alternative { labels, ids } = &self.decision().question else {
            panic!("no alternatives are on offer: {:?}", self.asked());
        };
        let (&id, _) = ids.iter().zip(labels).find(|(_, label)| label.contains(words)).unwrap();
        self.answer(Answer::Alternative(id))
    }

    /// Says Done, unless there was nothing more to pick and the question has closed itself.
    #[track_caller]
    pub fn stop(&mut self) -> &mut Play {
        if self.offers(Answer::Done) { self.done() } else { self }
    }

    /// Adds one move to an Assign Workers plan. A step with one answer has taken itself.
    #[track_caller]
    pub fn send(&mut self, worker: Worker, to: Post) -> &mut Play {
        for answer in [Answer::OneByOne, Answer::Worker(worker), Answer::Post(to)] {
            if self.offers(answer) {
                self.answer(answer);
            }
        }
        self
    }

    /// Calls the Immediate Vote on offer, in which all the others take one side and nobody bids.
    #[track_caller]
    pub fn vote_now(&mut self, others: Side) -> &mut Play {
        self.answer(Answer::Vote { end_turn: false }).vote_through(others)
    }

    /// Sees the open election through, with all the others on one side and no bids.
    #[track_caller]
    pub fn vote_through(&mut self, others: Side) -> &mut Play {
        let bill = |play: &Play| play.board().politics.election.map(|it| it.bill);
        let open = bill(self);
        assert!(open.is_some(), "no election is open: {:?}", self.asked());
        while bill(self) == open {
            let (role, question) = self.asked().remove(0);
            let declaring = matches!(question, Question::Side(_));
            self.answer_as(role, if declaring { Answer::Side(others) } else { Answer::Amount(0) });
        }
        self
    }

    /// Declines every optional question, as far as the next one that is not.
    #[track_caller]
    pub fn decline_all(&mut self) -> &mut Play {
        while self.game.decisions().first().is_some_and(|it| it.answers.contains(&Answer::Skip)) {
            self.skip();
        }
        self
    }

    /// Plays on to the next turn: declines what is optional, votes For, bids 0, and otherwise takes
    /// the first answer.
    #[track_caller]
    pub fn play_on(&mut self) -> &mut Play {
        while let Some(decision) = self.decline_all().game.decisions().first().cloned() {
            let answer = match decision.question {
                Question::Turn => break,
                Question::Side(_) => Answer::Side(For),
                Question::Bid(_) => Answer::Amount(0),
                _ => decision.answers[0],
            };
            self.answer_as(decision.role, answer);
        }
        self
    }

    /// The Bills on the table, like `"3B 7A"`.
    pub fn bills_waiting(&self) -> String {
        itertools::join(self.board().politics.bills.iter().map(|bill| bill.stance), " ")
    }
}
