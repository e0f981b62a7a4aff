//! Who is reading, and so what each role is called.

use enum_map::EnumMap;
use itertools::Itertools;

use super::Weight;
use crate::engine::{Board, Fact, Role, Seller, Vp};
use crate::present::words::{capitalized, short_role};

pub struct Voice<'a> {
    /// The board that the facts led to.
    pub(super) board: &'a Board,
    pub(super) reader: Option<Role>,
    names: EnumMap<Role, Option<String>>,
    /// The facts have yet to happen, and are put to the reader as what to do.
    pub(super) advises: bool,
}

impl<'a> Voice<'a> {
    /// For one player, who is "you".
    pub fn to(reader: Role, board: &'a Board) -> Self {
        Self { board, reader: Some(reader), names: EnumMap::default(), advises: false }
    }

    pub(super) fn advising(reader: Role, board: &'a Board) -> Self {
        Self { advises: true, ..Self::to(reader, board) }
    }

    /// For the whole table. The names are Markdown.
    pub fn public(board: &'a Board, names: EnumMap<Role, Option<String>>) -> Self {
        Self { board, reader: None, names, advises: false }
    }

    /// Opens an entry: "You", "Ann (Working)", "Working" or "The State".
    pub(super) fn player(&self, role: Role) -> String {
        match &self.names[role] {
            Some(name) => format!("{name} ({})", short_role(role)),
            None => capitalized(self.object(role)),
        }
    }

    /// Within a sentence: "you", "Working" or "the State".
    pub(super) fn object(&self, role: Role) -> &'static str {
        if role == Role::State && !self.is_reader(role) { "the State" } else { self.label(role) }
    }

    /// In a list: "you", "Working" or "State".
    pub(super) fn label(&self, role: Role) -> &'static str {
        if self.is_reader(role) { "you" } else { short_role(role) }
    }

    pub(super) fn seller(&self, seller: Seller) -> &'static str {
        seller.role().map_or("abroad", |role| self.object(role))
    }

    pub(super) fn is_reader(&self, role: Role) -> bool {
        self.reader == Some(role)
    }

    pub(super) fn is_touched_by(&self, fact: &Fact) -> bool {
        self.reader.is_some_and(|reader| fact.concerns(reader, self.board))
    }

    pub(super) fn weight_of(&self, facts: &[&Fact]) -> Weight {
        let touched = facts.iter().any(|fact| self.is_touched_by(fact));
        if touched { Weight::TouchesReader } else { Weight::Ordinary }
    }

    /// "Capitalist +3 VP, you +1", for those of `roles` who scored.
    pub(super) fn scores(&self, facts: &[&Fact], roles: impl IntoIterator<Item = Role>) -> String {
        let scored = roles.into_iter().map(|role| (role, points(facts, role)));
        let scored = scored.filter(|&(_, vp)| vp != Vp::ZERO).sorted_by_key(|&(_, vp)| -vp);
        let score = |(place, (role, Vp(vp)))| {
            format!("{} {vp:+}{}", self.label(role), if place == 0 { " VP" } else { "" })
        };
        scored.enumerate().map(score).join(", ")
    }
}

pub(super) fn points(facts: &[&Fact], who: Role) -> Vp {
    let scored = |fact: &&Fact| match **fact {
        Fact::Scored { role, vp, .. } if role == who => vp,
        _ => Vp::ZERO,
    };
    facts.iter().map(scored).sum()
}
