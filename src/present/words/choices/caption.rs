//! One choice in words, for a button and for a menu.

use itertools::Itertools;

use crate::present::parts::{fits_button, shorten};
use crate::present::words::consequences;
use crate::script::Run;

/// These explain the marks on buttons.
pub const FINAL_LEGEND: &str = "-# Back cannot undo a choice marked ⚠.";
pub const ENDING_LEGEND: &str = "-# 🏁 ends your turn.";

/// What is left on its button of a label that is too long for one.
const CUT_LABEL: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    /// The title of its menu. Empty where one menu will do.
    pub group: String,
    pub label: String,
    /// Its second line in a menu: any warning, the price and result, and what it is.
    pub detail: String,
    /// It ends the draft without saying so.
    pub is_final: bool,
    /// The turn ends with it, as nothing would be left to do.
    pub ends_turn: bool,
    /// Its button, where that is not the label with the price.
    button: Option<String>,
    /// The price and result in a few signs.
    gist: String,
    /// What must be read before pressing its button.
    asides: Vec<String>,
}

impl Caption {
    pub(super) fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub(super) fn group(self, group: impl Into<String>) -> Self {
        Self { group: group.into(), ..self }
    }

    pub(super) fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// A detail without which nobody could choose.
    pub(super) fn about(self, detail: impl Into<String>) -> Self {
        let detail = detail.into();
        Self {
            asides: Vec::from_iter((!detail.is_empty()).then(|| detail.clone())),
            detail,
            ..self
        }
    }

    pub(super) fn button(self, button: impl Into<String>) -> Self {
        Self { button: Some(button.into()), ..self }
    }

    /// A label that no button holds is cut short there, and given whole in the note.
    pub(super) fn cut_to_fit(self) -> Self {
        if fits_button(&self.label) {
            return self;
        }
        let cut = shorten(&self.label, CUT_LABEL);
        Self { asides: vec![self.label.clone()], label: cut, ..self }
    }

    /// Adds what the answers between two runs cost and bring.
    pub fn leading(mut self, from: &Run, to: &Run) -> Self {
        self.is_final = consequences::is_final(from, to);
        self.gist = consequences::gist(from, to);
        let surprises = consequences::surprises(from, to);
        let changes = surprises.iter().cloned().chain(consequences::changes(from, to)).join(", ");
        let warning = if self.is_final { "⚠ no going back" } else { "" };
        self.detail =
            [warning, &changes, &self.detail].iter().filter(|it| !it.is_empty()).join(" · ");
        self.asides.extend(surprises);
        self
    }

    pub fn mark(&mut self, sign: char) {
        for text in self.button.iter_mut().chain([&mut self.label]) {
            *text = format!("{sign} {text}");
        }
    }

    pub fn ending_turn(self) -> Self {
        let detail =
            ["🏁 ends your turn", &self.detail].iter().filter(|it| !it.is_empty()).join(" · ");
        Self { ends_turn: true, detail, ..self }
    }

    pub fn on_button(&self) -> String {
        let plain = || self.signed(self.button.as_ref().unwrap_or(&self.label));
        self.priced().unwrap_or_else(plain)
    }

    fn signed(&self, text: &str) -> String {
        let sign = if self.is_final {
            "⚠ "
        } else if self.ends_turn {
            "🏁 "
        } else {
            ""
        };
        format!("{sign}{text}")
    }

    /// A line for what its button has no room for.
    pub fn note(&self) -> Option<String> {
        let left_out = self.button.is_none() && !self.gist.is_empty() && self.priced().is_none();
        let text = left_out.then_some(&self.gist).into_iter().chain(&self.asides).join("; ");
        (!text.is_empty()).then(|| format!("**{}**: {text}", self.label))
    }

    fn priced(&self) -> Option<String> {
        let priced = self.signed(&format!("{}: {}", self.label, self.gist));
        (self.button.is_none() && !self.gist.is_empty() && fits_button(&priced)).then_some(priced)
    }
}
