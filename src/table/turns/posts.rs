//! When the channel gets a new post, what it tells, and whom it calls.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::{Board, Decision, DecisionId, Fact, Game, Phase, Policy, Question, Role};
use crate::table::{Happening, Table};

#[derive(Clone, Debug, PartialEq)]
pub enum ChannelNews {
    /// Tells these entries of the history, and calls those for whom a wait begins.
    New {
        entries: Range<u32>,
        called: Vec<Role>,
        /// The board as the post before showed it.
        before: Option<Arc<Board>>,
    },
    /// The latest post should now name someone else, or another question.
    Amended,
}

/// What the latest post says.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::table) struct LatestPost {
    calls: Vec<(Role, DecisionId)>,
    /// Those called before their place in the line, who need no second call when it comes.
    #[serde(default)]
    early: Vec<(Role, Question)>,
    scene: Scene,
    /// How much of the history has been told.
    told: u32,
    #[serde(default)]
    board: Option<Arc<Board>>,
}

/// The channel hears of each change of scene, even if the same person is still to decide.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Scene {
    round: u32,
    phase: Phase,
    election: Option<Policy>,
    cubes_drawn: bool,
}

impl Scene {
    fn of(game: &Game) -> Self {
        let board = game.board();
        let election = board.politics.election.map(|election| election.bill.stance.policy);
        let cubes_drawn = board.politics.drawn.values().any(|&cubes| cubes > 0);
        Self { round: board.round, phase: board.phase, election, cubes_drawn }
    }
}

impl LatestPost {
    pub fn before(game: &Game) -> Self {
        Self { calls: Vec::new(), early: Vec::new(), scene: Scene::of(game), told: 0, board: None }
    }

    /// Makes the next post call everyone who is awaited.
    pub fn forget_calls(&mut self) {
        self.calls.clear();
        self.early.clear();
    }

    /// Keeps to a history of this length, and forgets a board that nothing has checked.
    pub fn limit_to(&mut self, entries: u32) {
        self.told = self.told.min(entries);
        self.board = None;
    }
}

impl Table {
    pub(in crate::table) fn tell_channel(&mut self, actor: Option<Role>) {
        let calls = self.calls();
        let Ok(play) = self.running() else { return };
        let (wait, scene) = (&play.wait, Scene::of(play.published()));
        let untold = wait.told < self.entries;
        if self.computer_to_move().is_some() {
            // Turns without a person share a post, but a whole game of them would not fit one.
            if scene.round != wait.scene.round && self.present().next().is_none() {
                self.announce(Vec::new());
            }
            return;
        }
        let early = self.called_early();
        let was_called = |role, question: &Question| {
            scene == wait.scene && wait.early.iter().any(|it| it.0 == role && it.1 == *question)
        };
        let is_fresh = |open: &&Decision| {
            let call = (open.role, open.id);
            calls.contains(&call) && !wait.calls.contains(&call)
        };
        let (reached, fresh): (Vec<_>, Vec<_>) =
            self.awaited().filter(is_fresh).partition(|open| was_called(open.role, &open.question));
        let in_line = early.iter().filter(|(role, question)| !was_called(*role, question));
        // Everyone can answer the whole of an Elections Phase as it opens.
        let elections_open = scene.phase == Phase::Elections && wait.scene.phase != scene.phase;
        let voters = self.present().filter(|&it| elections_open && self.question_for(it).is_some());
        let called = fresh.iter().map(|open| open.role).chain(in_line.map(|it| it.0)).chain(voters);
        let called: Vec<Role> = called.filter(|&role| Some(role) != actor).collect();
        // Automas move within the change that hands them the turn, so no wait ends to mark it.
        let facts = || self.news.entries.iter().flat_map(Happening::public_facts);
        let others_moved = actor.is_none() || facts().any(|fact| matches!(fact, Fact::Automa(_)));
        // A line that goes on keeps its post.
        let others_moved = others_moved && reached.is_empty();
        if !called.is_empty() || (untold && (others_moved || scene != wait.scene)) {
            self.announce(if self.paused { Vec::new() } else { called });
        } else if (calls != wait.calls || early != wait.early)
            && let Some(play) = &mut self.play
        {
            (play.wait.calls, play.wait.early) = (calls, early);
            self.news.post.get_or_insert(ChannelNews::Amended);
        }
    }

    /// Posts all that is untold.
    pub(in crate::table) fn announce(&mut self, mut called: Vec<Role>) {
        let (calls, early) = (self.calls(), self.called_early());
        let asked: Vec<Role> =
            self.present().filter(|&it| self.question_for(it).is_some()).collect();
        let Some(play) = &mut self.play else { return };
        let (mut from, mut before) = (play.wait.told, play.wait.board.take());
        if let Some(ChannelNews::New { entries, called: earlier, before: first }) =
            self.news.post.take()
        {
            (from, before) = (entries.start, first);
            called.extend(earlier);
        }
        let called = asked.into_iter().filter(|role| called.contains(role)).collect();
        let (scene, board) = (Scene::of(play.published()), play.published().board().clone());
        play.wait =
            LatestPost { calls, early, scene, told: self.entries, board: Some(Arc::new(board)) };
        self.news.post = Some(ChannelNews::New { entries: from..self.entries, called, before });
    }

    pub(in crate::table) fn calls(&self) -> Vec<(Role, DecisionId)> {
        let by_person = |role| self.present().any(|present| present == role);
        self.awaited()
            .filter(|open| by_person(open.role))
            .map(|open| (open.role, open.id))
            .collect()
    }
}
