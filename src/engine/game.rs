//! A game in progress: it asks, a seat answers, and it runs on to the next question.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::decision::{Offer, push};
use super::phases::{Task, elections};
use super::secrets::{Chance, Deck, Secrets};
use super::step::{Ask, Prompt, Request, Step};
use super::{
    Answer, Board, Decision, DecisionId, Fact, Outcome, Phase, Refusal, Role, Unasked, actions,
    automa, cards, expansion,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Game {
    pub(super) board: Board,
    pub(super) secrets: Secrets,
    /// What is left to do, the next step last.
    pub(super) steps: Vec<Step>,
    pub(super) open: Vec<Open>,
    pub(super) next_id: DecisionId,
    /// Worked out from `open`, and so never saved: a rule fix reaches running games.
    #[serde(skip)]
    pub(super) decisions: Vec<Decision>,
    #[serde(skip)]
    pub(super) journal: Journal,
}

/// A question that waits for its answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Open {
    pub id: DecisionId,
    pub request: Request,
}

/// What has come of the answer being worked through. Empty between answers.
#[derive(Clone, Default)]
pub(super) struct Journal {
    pub facts: Vec<Fact>,
    /// How many facts came before the first reveal.
    pub revealed_at: Option<usize>,
    pub publish: bool,
    /// Steps queued by the current step, in the order they will run.
    pub queued: Vec<Step>,
    pub unasked: Vec<Unasked>,
    pub automa_turns: Vec<Game>,
    /// A prompt could not carry out an answer that it had offered.
    pub unexpected: bool,
}

impl Game {
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who must decide what. Empty only once the game is over.
    pub fn decisions(&self) -> &[Decision] {
        &self.decisions
    }

    /// What `role` must decide, if anything. A role never has two decisions.
    pub fn decision_of(&self, role: Role) -> Option<&Decision> {
        self.decisions.iter().find(|decision| decision.role == role)
    }

    /// Whether an answer to an open decision would be taken.
    pub fn accepts(&self, decision: &Decision, answer: Answer) -> bool {
        decision.answers.contains(&answer) || self.before_discarding(decision).contains(&answer)
    }

    pub fn is_over(&self) -> bool {
        self.board.phase == Phase::GameEnd
    }

    /// Gives an answer and plays on to the next question.
    pub fn choose(&mut self, id: DecisionId, answer: Answer) -> Result<Outcome, Refusal> {
        let role = self.answer(id, answer)?;
        self.conclude(Some(role))
    }

    /// Like [`Game::choose`], for looking ahead on an imagined game: it halts for good, with no
    /// decision open, where a turn or phase would end or an election would move on.
    pub fn explore(&mut self, id: DecisionId, answer: Answer) -> Result<Outcome, Refusal> {
        use Task::{AskForSides, Begin, DrawAndBid, EndTurn, NextElection, NextRound};
        let role = self.answer(id, answer)?;
        self.advance_while(|steps| {
            !matches!(
                steps.last(),
                Some(Step::Task(
                    EndTurn | Begin(_) | NextRound | NextElection | AskForSides | DrawAndBid
                ))
            )
        });
        self.sum_up(Some(role))
    }

    /// Goes back to an earlier state without ever reusing a decision's id.
    ///
    /// Give a seed when going back past a reveal: what is unseen is reshuffled and bids are cleared.
    pub fn rewind_to(&mut self, checkpoint: Game, reseed: Option<u64>) {
        let next_id = self.next_id.max(checkpoint.next_id);
        *self = Game { next_id, ..checkpoint };
        if let Some(seed) = reseed {
            self.secrets.reshuffle(seed, |_| true);
            elections::reopen_bids(self);
        }
        for open in std::mem::take(&mut self.open) {
            self.open_request(open.request);
        }
        self.refresh();
    }

    fn decision(&self, id: DecisionId) -> Result<&Decision, Refusal> {
        self.decisions.iter().find(|decision| decision.id == id).ok_or(Refusal::NotOpen)
    }

    pub(super) fn answer(&mut self, id: DecisionId, answer: Answer) -> Result<Role, Refusal> {
        let decision = self.decision(id)?;
        if !self.accepts(decision, answer) {
            let barred = decision.barred.iter().find(|(barred, _)| *barred == answer);
            return Err(barred.map_or(Refusal::NotOffered, |&(_, why)| Refusal::Barred(why)));
        }
        let role = decision.role;
        let index = self.open.iter().position(|open| open.id == id).ok_or(Refusal::NotOpen)?;
        self.journal.publish = self.open.len() > 1;
        self.resolve(index, answer);
        Ok(role)
    }

    pub(super) fn resolve(&mut self, index: usize, answer: Answer) {
        self.journal.unexpected |= self.open.remove(index).request.resolve(self, answer).is_err();
        self.tidy();
    }

    /// Gives a prompt its answer without asking, as an Automa does.
    pub(super) fn carry_out(&mut self, prompt: impl Ask, role: Role, answer: Answer) {
        self.journal.unexpected |= prompt.resolve(self, role, answer).is_err();
    }

    /// Runs steps until somebody has a real choice.
    pub(super) fn advance(&mut self) {
        self.advance_while(|_| true);
    }

    /// Like `advance`, but only for as long as the steps that are left pass a test.
    pub(super) fn advance_while(&mut self, go_on: impl Fn(&[Step]) -> bool) {
        self.decisions.clear();
        while (self.open.is_empty() || !self.put_questions()) && go_on(&self.steps) {
            let Some(step) = self.steps.pop() else { break };
            // Opening a question changes nothing that a rule could follow from.
            let only_asks = matches!(step, Step::Ask(_));
            step.run(self);
            if only_asks { self.take_up_queued() } else { self.tidy() }
        }
    }

    /// Plays on, and sums up what came of `actor`'s answer.
    pub(super) fn conclude(&mut self, actor: Option<Role>) -> Result<Outcome, Refusal> {
        self.advance();
        self.sum_up(actor)
    }

    pub(super) fn sum_up(&mut self, actor: Option<Role>) -> Result<Outcome, Refusal> {
        let handed_over = self.decisions.iter().any(|decision| Some(decision.role) != actor);
        if let Some(turn) = &mut self.board.turn {
            turn.interrupted |= self.decisions.iter().any(|decision| decision.role != turn.role);
        }
        self.journal.publish |= handed_over || self.is_over();
        expansion::after_step(self);
        let Journal { facts, revealed_at, publish, unasked, automa_turns, unexpected, mut queued } =
            std::mem::take(&mut self.journal);
        // The list is kept for its room.
        queued.clear();
        self.journal.queued = queued;
        if unexpected {
            return Err(Refusal::Unexpected);
        }
        let (certain, revealed) = (revealed_at.unwrap_or(facts.len()), revealed_at.is_some());
        Ok(Outcome { facts, certain, publish, revealed, unasked, automa_turns })
    }

    /// Settles each open question that needs no person, and says whether any is left.
    fn put_questions(&mut self) -> bool {
        while let Some(open) = self.open.get(self.decisions.len()) {
            let (offer, index) = (self.offer(&open.request), self.decisions.len());
            if offer.answers.is_empty() {
                self.open.remove(index);
                continue;
            }
            let foregone = offer.foregone();
            let decision = open.decision(offer);
            if let Some(answer) = foregone.or_else(|| automa::answer(self, &decision)) {
                let (role, question) = (decision.role, decision.question.kind());
                let first_fact = self.journal.facts.len();
                self.journal.unasked.push(Unasked { role, question, answer, first_fact });
                self.resolve(index, answer);
                self.decisions.clear();
            } else {
                self.decisions.push(decision);
            }
        }
        !self.decisions.is_empty()
    }

    pub(super) fn refresh(&mut self) {
        let decide = |open: &Open| open.decision(self.offer(&open.request));
        self.decisions = self.open.iter().map(decide).collect();
    }

    fn offer(&self, request: &Request) -> Offer {
        let mut offer = request.offer(self);
        cards::keep_viable(self, request, &mut offer);
        offer
    }

    /// Applies the rules that hold between any two steps.
    pub(super) fn tidy(&mut self) {
        self.take_up_queued();
        actions::workers::dissolve_weak_unions(self);
        expansion::after_step(self);
        automa::after_step(self);
    }

    fn take_up_queued(&mut self) {
        while let Some(step) = self.journal.queued.pop() {
            self.steps.push(step);
        }
    }

    /// Queues a step to run after the current one and before anything queued earlier.
    pub(super) fn then(&mut self, step: impl Into<Step>) {
        self.journal.queued.push(step.into());
    }

    /// Queues steps in order or, at a quick table, all at once.
    pub(super) fn then_each(&mut self, steps: impl IntoIterator<Item = Step>) {
        if self.board.setup.quick_table {
            self.then(Step::Together(steps.into_iter().collect()));
        } else {
            self.journal.queued.extend(steps);
        }
    }

    /// Opens a question now, ahead of every queued step.
    pub(super) fn ask(&mut self, role: Role, prompt: impl Into<Prompt>) {
        self.open_request(Request::must(role, prompt));
    }

    pub(super) fn open_request(&mut self, request: Request) {
        self.open.push(Open { id: self.next_id, request });
        self.next_id.0 += 1;
    }

    pub(super) fn record(&mut self, fact: Fact) {
        self.board.resolving.acted = true;
        self.board.expansion.notice(self.board.phase, &fact);
        automa::notice(self, &fact);
        push(&mut self.journal.facts, fact);
    }

    /// Marks the moment after which nothing can be taken back.
    pub(super) fn reveal(&mut self) {
        self.journal.revealed_at.get_or_insert(self.journal.facts.len());
        self.journal.publish = true;
    }

    /// Chance, for a result that somebody will see.
    pub(super) fn roll(&mut self) -> &mut Chance {
        self.reveal();
        &mut self.secrets.chance
    }

    pub(super) fn draw<T: Ord + Clone>(
        &mut self,
        deck: impl Fn(&mut Secrets) -> &mut Deck<T>,
    ) -> Option<T> {
        self.reveal();
        deck(&mut self.secrets).pile.pop().or_else(|| {
            let mut chance = self.secrets.chance.clone();
            let card = deck(&mut self.secrets).draw(&mut chance);
            self.secrets.chance = chance;
            card
        })
    }

    /// A copy with nothing to do, on which to try something out.
    pub(super) fn scratch(&self) -> Game {
        Game::idle(self.board.clone(), self.secrets.clone())
    }

    pub(super) fn idle(board: Board, secrets: Secrets) -> Game {
        Game {
            board,
            secrets,
            steps: Vec::new(),
            open: Vec::new(),
            next_id: DecisionId(1),
            decisions: Vec::new(),
            journal: Journal::default(),
        }
    }
}

impl Open {
    fn decision(&self, offer: Offer) -> Decision {
        let Offer { question, answers, barred, several, .. } = offer;
        Decision { id: self.id, role: self.request.role, question, answers, barred, several }
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let mut game = Game::deserialize(deserializer)?;
        game.refresh();
        Ok(game)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (&self.board, &self.secrets, &self.steps, &self.open, self.next_id)
            == (&other.board, &other.secrets, &other.steps, &other.open, other.next_id)
    }
}

/// Shows the public part alone.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("board", &self.board).field("open", &self.open).finish_non_exhaustive()
    }
}
