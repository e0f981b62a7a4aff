//! A running game always waits for something, and whoever it waits for knows.

use super::*;
use crate::present::parts::Row;
use crate::table::Stage;

/// Those who have been called to a game, or were at it, and have been awaited ever since.
#[derive(Default)]
pub struct Calls(BTreeSet<(GameId, UserId)>);

impl Calls {
    pub fn follow(&mut self, Transition { after, act, .. }: &Transition) {
        self.0.extend(act.map(|act| (after.id, act.request.user)));
    }

    /// `owner` is the person in whose DM the screen arrived.
    pub fn hear(&mut self, screen: &Screen, owner: Option<UserId>) {
        for (game, _) in buttons(screen).filter(|it| it.1 == TurnControl::Act.into()) {
            self.0.extend(screen.pings.iter().chain(&owner).map(|&user| (game, user)));
        }
    }

    pub fn check(&mut self, SavedGame { id, table, .. }: &SavedGame, host: &Host) {
        let is_asked =
            |user| table.role_of(user).is_some_and(|role| table.question_for(role).is_some());
        self.0.retain(|&(game, user)| game != *id || is_asked(user));
        if table.stage() != Stage::Playing || table.is_paused() || table.is_deserted() {
            return;
        }
        if table.computer_to_move().is_some() {
            return assert!(
                host.store().is_due(*id, Timestamp::MAX).unwrap(),
                "game {id} is stuck"
            );
        }
        assert!(table.awaited().next().is_some(), "game {id} waits for nobody");
        for decision in table.awaited() {
            let user = table.seat(decision.role).unwrap().present().expect("a person is awaited");
            assert!(self.0.contains(&(*id, user)), "game {id} has not called {user}");
            assert!(host.store().awaited(*id).unwrap().contains(&user));
        }
    }
}

pub fn buttons(screen: &Screen) -> impl Iterator<Item = (GameId, Control)> {
    let buttons = screen.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => &buttons[..],
        Row::Select(_) => &[],
    });
    buttons.filter_map(|button| Control::parse(&button.id))
}
