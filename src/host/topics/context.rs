//! What a handler is given, and how it finds the game that is meant.

use crate::engine::Role;
use crate::host::failure::{Result, refuse};
use crate::host::request::Request;
use crate::host::saving::{Change, Games, SavedGame};
use crate::host::slow_work::SlowWork;
use crate::present::refusals::Denial;
use crate::present::screens::NumberedTable;
use crate::store::{ListedStage, Place};
use crate::table::{GameId, Objection, Stage, Table, UserId};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub games: &'a Games,
    pub slow_work: &'a SlowWork,
    pub request: &'a Request,
    /// The game that a pressed control names. It need not be this channel's.
    pub named: Option<GameId>,
}

/// The context of a request about one game.
#[derive(Clone, Copy, derive_more::Deref)]
pub struct GameContext<'a> {
    #[deref]
    context: Context<'a>,
    pub game: GameId,
}

impl<'a> Context<'a> {
    pub fn user(self) -> UserId {
        self.request.user
    }

    /// Keeps the asker's name with their seat, if they have one.
    pub fn note_name(self, table: &mut Table) {
        if let Some(name) = &self.request.name {
            table.note_name(self.user(), name);
        }
    }

    pub fn about(self, game: GameId) -> GameContext<'a> {
        GameContext { context: self, game }
    }

    /// The game that a command is about, when it only looks at it or opens a panel.
    pub fn likely_game(self) -> Result<GameContext<'a>> {
        match self.games_here()?.first() {
            Some(&game) => Ok(self.about(game)),
            None => refuse(Denial::NoGameHere),
        }
    }

    /// The same for a command that changes the game, which must not be a guess.
    pub fn only_game(self) -> Result<GameContext<'a>> {
        if self.games_here()?.len() > 1 {
            return refuse(Denial::SeveralGames);
        }
        self.likely_game()
    }

    /// The running game that is named or else is here, if there is one that can be read.
    pub fn running_table(self) -> Option<Table> {
        let game = self.named.map(|game| self.about(game)).or_else(|| self.likely_game().ok())?;
        let table = game.read().ok()?.table;
        (table.stage() == Stage::Playing).then_some(table)
    }

    /// Whether the person moderates the server that a game is on.
    pub fn moderates(self, game: Place) -> bool {
        self.request.moderator && game.guild.is_some() && game.guild == self.request.place.guild
    }

    /// Whether the person may act on a game over its players' heads. Once it has been moved, that
    /// takes managing the server it began on, or anyone could bring it to a channel of their own.
    pub fn may_overrule(self, place: Place, table: &Table) -> bool {
        let manages = |home| self.request.manages_server && place.guild == Some(home);
        self.moderates(place) && table.home().is_none_or(manages)
    }

    /// The channel's game. In a DM without one of its own, the person's games, most pressing first.
    fn games_here(self) -> Result<Vec<GameId>> {
        let here = self.games.store.game_in(self.request.place.channel)?;
        if self.request.place.guild.is_some() {
            return Ok(here.into_iter().collect());
        }
        let games = self.games.store.games_of(self.user())?.into_iter();
        let unfinished: Vec<_> =
            games.filter(|it| it.stage != ListedStage::Over).map(|it| it.id).collect();
        let settled = unfinished.is_empty() || here.is_some_and(|game| unfinished.contains(&game));
        Ok(if settled { here.into_iter().collect() } else { unfinished })
    }
}

impl GameContext<'_> {
    pub fn read(self) -> Result<SavedGame> {
        self.games.read(self.game)
    }

    pub fn change<T>(self, edit: impl FnOnce(&mut Change) -> Result<T>) -> Result<T> {
        self.games.change(self.game, |change| {
            change.asker = Some(self.user());
            // Before, for the screens that `edit` makes; and after, for a seat that it gives.
            self.note_name(&mut change.table);
            edit(change).inspect(|_| self.note_name(&mut change.table))
        })
    }

    /// Refuses a control that was pressed anywhere but where its game is. After a restore or a move,
    /// it would seat its presser among people who never saw them.
    pub fn check_here(self, game: Place) -> Result<()> {
        if game.channel == self.request.place.channel {
            Ok(())
        } else {
            refuse(Denial::StrayControl)
        }
    }

    pub fn numbered(self, table: &Table) -> NumberedTable<'_> {
        NumberedTable { id: self.game, table }
    }

    pub fn role(self, table: &Table) -> Result<Role> {
        Ok(table.role_of(self.user()).ok_or(Objection::NotSeated)?)
    }
}
