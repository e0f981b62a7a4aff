//! The id that carries a control's meaning through Discord: `name:game:argument:…`.

use itertools::Itertools;
use serde_json::{Value, json};

use super::Control;
use crate::table::GameId;

/// Stands in the id of a control that is about no game.
pub const NO_GAME: GameId = GameId(0);

impl Control {
    pub fn id(&self, game: GameId) -> String {
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let value = json!(self);
        match value.as_object().and_then(|tagged| tagged.iter().next()) {
            Some((name, Value::Array(arguments))) => {
                format!("{name}:{game}:{}", arguments.iter().map(word).join(":"))
            }
            Some((name, argument)) => format!("{name}:{game}:{}", word(argument)),
            None => format!("{}:{game}", word(&value)),
        }
    }

    pub fn parse(id: &str) -> Option<(GameId, Self)> {
        let id = in_present_form(id);
        let mut words = id.split(':');
        let (name, game) = (words.next()?, words.next()?.parse().ok()?);
        let arguments = words.map(|word| word.parse().unwrap_or_else(|_| json!(word)));
        let value = match &arguments.collect_vec()[..] {
            [] => json!(name),
            [argument] => json!({ name: argument }),
            arguments => json!({ name: arguments }),
        };
        Some((game, serde_json::from_value(value).ok()?))
    }
}

/// Format 2 had two more forms of id, which old messages still carry.
fn in_present_form(id: &str) -> String {
    match id.split(':').collect_vec()[..] {
        ["care", "forget"] => format!("forget:{NO_GAME}"),
        ["care", "rollback", game] => format!("rollback:{game}"),
        ["lookup", verb @ ("open" | "turn" | "share"), ref link @ ..] => {
            let name = if verb == "turn" { "turn-to" } else { verb };
            format!("{name}:{NO_GAME}:{}", link.join(","))
        }
        _ => id.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{DecisionId, Role};
    use crate::present::controls::*;
    use crate::reference::Topic;

    #[test]
    fn ids_keep_their_spelling() {
        let ids: [(&str, Control); _] = [
            ("act:7", TurnControl::Act.into()),
            ("seat:7:working", LobbyControl::Seat(Role::Working).into()),
            ("move:7:12:null", TurnControl::Move(DecisionId(12), None).into()),
            (
                "move:7:12:18446744073709551615",
                TurnControl::Move(DecisionId(12), Some(Key(u64::MAX))).into(),
            ),
            ("vote:7:3:true", ConsentControl::Vote(3, true).into()),
            ("log:7:null", LookControl::Log(None).into()),
            ("order:7:routine:game", OrdersControl::Order(OrderMenu::Routine, Lasts::Game).into()),
            ("open:7:rule,strike", LookupControl::Open(Link::Rule(Topic::Strike)).into()),
        ];
        for (id, control) in ids {
            assert_eq!(control.id(GameId(7)), id);
            assert_eq!(Control::parse(id), Some((GameId(7), control)));
        }
    }

    #[test]
    fn the_ids_of_format_2_are_still_read() {
        let ids: [(&str, GameId, Control); _] = [
            ("care:forget", NO_GAME, ForgetControl::Forget.into()),
            ("care:rollback:7", GameId(7), RecoveryControl::Rollback.into()),
            (
                "lookup:turn:rule:strike",
                NO_GAME,
                LookupControl::TurnTo(Link::Rule(Topic::Strike)).into(),
            ),
            (
                "lookup:open:report:7:1:3",
                NO_GAME,
                LookupControl::Open(Link::Report(GameId(7), 1..3)).into(),
            ),
        ];
        for (id, game, control) in ids {
            assert_eq!(Control::parse(id), Some((game, control)));
        }
    }

    #[test]
    fn no_two_topics_share_a_name() {
        assert!(NAMES.concat().iter().all_unique());
    }

    #[test]
    fn a_malformed_id_means_nothing() {
        let of_games = ["", "act", "act:x", "act:7:1", "seat:7:king", "move:7:12", "nothing:7"];
        let of_pages =
            ["lookup:", "lookup:open:rule:", "lookup:eat:rule:strike", "open:0:vote,1,2"];
        for id in of_games.into_iter().chain(of_pages) {
            assert_eq!(Control::parse(id), None, "{id}");
        }
    }

    #[test]
    fn a_key_is_the_fnv_hash_of_the_json() {
        assert_eq!(Key::of(&1), Key(0xaf63_ac4c_8601_9afc));
    }
}
