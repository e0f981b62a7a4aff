//! A game under test. After every answer it must keep its limits and survive a save and a load.

use super::*;

#[derive(Clone)]
pub struct Play {
    pub game: Game,
    /// The board as the test laid it out.
    pub before: Board,
    /// Everything that has happened since.
    pub facts: Vec<Fact>,
}

impl Play {
    #[track_caller]
    pub fn start(mut game: Game) -> Play {
        let before = game.board.clone();
        game.tidy();
        let facts = game.conclude(None).unwrap().facts;
        let play = Play { game, before, facts };
        play.assert_sound();
        play
    }

    /// Answers the one open question. A Basic Action is paid for with any card.
    #[track_caller]
    pub fn answer(&mut self, answer: Answer) -> &mut Play {
        self.answer_as(self.decision().role, answer)
    }

    #[track_caller]
    pub fn answers(&mut self, answers: impl IntoIterator<Item = Answer>) -> &mut Play {
        for answer in answers {
            self.answer(answer);
        }
        self
    }

    /// Like [`Play::answer`], and the question must be this role's.
    #[track_caller]
    pub fn answer_as(&mut self, role: Role, answer: Answer) -> &mut Play {
        self.choose(role, answer);
        if let [Decision { question: Question::Discard, role, answers, .. }] = self.game.decisions()
        {
            self.choose(*role, answers[0]);
        }
        self
    }

    /// Gives exactly one answer.
    #[track_caller]
    pub fn choose(&mut self, role: Role, answer: Answer) -> Outcome {
        let decision = self.decision_of(role).clone();
        let outcome = match self.game.choose(decision.id, answer) {
            Ok(outcome) => outcome,
            Err(refusal) => panic!("{answer:?}: {refusal}, in {decision:?}"),
        };
        self.facts.extend(outcome.facts.iter().cloned());
        self.assert_sound();
        outcome
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> &mut Play {
        self.answer(Answer::Action(action))
    }

    /// Plays a card from the hand of whoever's turn it is, for its text.
    #[track_caller]
    pub fn play_card(&mut self, name: &str) -> &mut Play {
        let card = card(self.decision().role, name);
        self.act(Action::PlayCard).answer(Answer::Card(card))
    }

    #[track_caller]
    pub fn skip(&mut self) -> &mut Play {
        self.answer(Answer::Skip)
    }

    #[track_caller]
    pub fn done(&mut self) -> &mut Play {
        self.answer(Answer::Done)
    }

    #[track_caller]
    pub fn amount(&mut self, amount: u32) -> &mut Play {
        self.answer(Answer::Amount(amount))
    }

    #[track_caller]
    pub fn declare(&mut self, sides: &[(Role, Side)]) -> &mut Play {
        for &(role, side) in sides {
            self.answer_as(role, Answer::Side(side));
        }
        self
    }

    #[track_caller]
    pub fn bid(&mut self, bids: &[(Role, u32)]) -> &mut Play {
        for &(role, bid) in bids {
            self.answer_as(role, Answer::Amount(bid));
        }
        self
    }

    /// Who is asked what. Empty once the steps that the test started have run out.
    pub fn asked(&self) -> Vec<(Role, Question)> {
        self.game.decisions().iter().map(|it| (it.role, it.question.clone())).collect()
    }

    #[track_caller]
    pub fn decision(&self) -> &Decision {
        match self.game.decisions() {
            [decision] => decision,
            _ => panic!("expected one open question, not {:?}", self.asked()),
        }
    }

    #[track_caller]
    pub fn decision_of(&self, role: Role) -> &Decision {
        match self.game.decisions().iter().find(|decision| decision.role == role) {
            Some(decision) => decision,
            None => panic!("{role:?} is not asked; open: {:?}", self.asked()),
        }
    }

    #[track_caller]
    pub fn offers(&self, answer: Answer) -> bool {
        self.decision().answers.contains(&answer)
    }

    /// The open question has these answers and no others, in any order.
    #[track_caller]
    pub fn assert_offers(&self, expected: impl IntoIterator<Item = Answer>) {
        let (offered, expected) = (&self.decision().answers, Vec::from_iter(expected));
        let same =
            offered.len() == expected.len() && expected.iter().all(|it| offered.contains(it));
        assert!(same, "offered {offered:?}\nexpected {expected:?}");
    }

    /// Why an answer is not on offer.
    #[track_caller]
    pub fn barred(&self, answer: Answer) -> Option<Reason> {
        self.decision().barred.iter().find(|(it, _)| *it == answer).map(|&(_, reason)| reason)
    }

    #[track_caller]
    pub fn why_not(&self, action: Action) -> Option<Reason> {
        self.barred(Answer::Action(action))
    }

    pub fn board(&self) -> &Board {
        &self.game.board
    }

    /// Revenue for the Capitalist Class, and the Treasury for the State.
    pub fn money(&self, role: Role) -> i32 {
        self.board()[role].money.0
    }

    pub fn capital(&self) -> i32 {
        self.board().capital.0
    }

    /// The change in each role's money, Capital included, in turn order.
    pub fn gains(&self) -> [i32; 4] {
        Role::ALL.map(|role| (self.board().funds(role) - self.before.funds(role)).0)
    }

    pub fn vp(&self, role: Role) -> i32 {
        self.board().scores.total(role).0
    }

    /// Every role's points, in turn order.
    pub fn scores(&self) -> [i32; 4] {
        Role::ALL.map(|role| self.vp(role))
    }

    pub fn loans(&self, role: Role) -> u32 {
        self.board()[role].loans
    }

    pub fn goods(&self, role: Role, resource: Resource) -> u32 {
        self.board()[role].goods[resource]
    }

    pub fn influence(&self, role: Role) -> u32 {
        self.board().influence(role)
    }

    pub fn storage(&self, role: Role, resource: Resource) -> u32 {
        self.board()[role].storage[resource]
    }

    pub fn zone(&self, resource: Resource) -> u32 {
        self.board().free_trade_zone[resource]
    }

    pub fn legitimacy(&self) -> [u32; 3] {
        Role::CLASSES.map(|class| self.board()[class].legitimacy)
    }

    pub fn bag(&self) -> [u32; 3] {
        Role::CLASSES.map(|class| self.board().politics.bag[class])
    }

    /// The sections in force, like `"1C 2B 3A 4B 5C 6B 7B"`.
    pub fn policies(&self) -> String {
        itertools::join(self.board().policies.stances(), " ")
    }

    /// A Class's unemployed, unskilled first.
    pub fn unemployed(&self, class: Role) -> Vec<Skill> {
        let pool = self.board()[class].unemployed.into_iter();
        pool.flat_map(|(skill, count)| (0..count).map(move |_| skill)).collect()
    }

    #[track_caller]
    pub fn company(&self, name: &str) -> Company {
        *self.board().company(company(name)).expect("the Company is in play")
    }

    /// A Class's Workers in a Company, slot by slot.
    #[track_caller]
    pub fn crew(&self, name: &str, class: Role) -> Vec<Skill> {
        self.company(name).workers_of(class).map(|worker| worker.skill).collect()
    }

    #[track_caller]
    pub fn is_committed(&self, name: &str) -> bool {
        self.company(name).has_committed_workers()
    }

    #[track_caller]
    fn assert_sound(&self) {
        // A test may start only part of a round, and so run out of questions.
        let mut game = self.game.clone();
        if game.decisions().is_empty() {
            game.board.phase = Phase::GameEnd;
        }
        assert_eq!(game.check(), Ok(()));
        let loaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        assert_eq!(loaded, game);
        assert_eq!(loaded.decisions(), game.decisions());
    }
}
