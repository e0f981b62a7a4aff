//! The private screen on which an offer is put together.

use itertools::Itertools;
use serde::Serialize;

use super::{promise_line, quoted};
use crate::engine::{Passing, Role, Stance, View};
use crate::present::controls::{Control, DealsControl, Key};
use crate::present::lookup::gain_line;
use crate::present::parts::{Choice, Input, Modal, Screen, Select, Style};
use crate::present::screens::NumberedTable;
use crate::present::words::{self, capitalized, short_role};
use crate::table::{GameId, OfferDraft, Pledge, REMARK_LENGTH};

pub const REMARK_INPUT: &str = "remark";
/// How many promises a menu offers outright, above its groups.
const OUTRIGHT: usize = 19;
/// Four menus of 25, above a row of buttons.
const IN_GROUP: usize = 100;

/// A kind of promise that has too many forms for the first menu.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Group {
    Votes,
    Bids,
    Proposing,
    NotProposing,
    Prices,
    Wages,
}

impl Group {
    pub const ALL: [Group; 6] =
        [Self::Votes, Self::Bids, Self::Proposing, Self::NotProposing, Self::Prices, Self::Wages];

    fn of(pledge: Pledge) -> Option<Group> {
        match pledge {
            Pledge::Side { .. } => Some(Self::Votes),
            Pledge::Bid { .. } => Some(Self::Bids),
            Pledge::Propose(_) => Some(Self::Proposing),
            Pledge::NotPropose(_) => Some(Self::NotProposing),
            Pledge::Price { .. } => Some(Self::Prices),
            Pledge::Wage { .. } => Some(Self::Wages),
            Pledge::NoStrike { .. } | Pledge::Pick { .. } => None,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Votes => "Take a side on a Bill…",
            Self::Bids => "Bid Influence…",
            Self::Proposing => "Propose a Bill…",
            Self::NotProposing => "Not propose a Bill…",
            Self::Prices => "Keep a price down…",
            Self::Wages => "Pay a Wage…",
        }
    }
}

pub struct Composer<'a> {
    table: NumberedTable<'a>,
    role: Role,
    pub draft: &'a OfferDraft,
    view: View,
}

impl<'a> Composer<'a> {
    pub fn new(table: NumberedTable<'a>, role: Role) -> Option<Self> {
        Some(Self {
            table,
            role,
            draft: table.table.offer_draft(role)?,
            view: table.public_view()?,
        })
    }

    /// All that one of the two sides could promise the other.
    pub fn pledges(&self, by: Role) -> Vec<Pledge> {
        Pledge::all(self.view.board(), by, if by == self.role { self.draft.to } else { self.role })
    }

    /// Every other end that a promise could have. `None` takes it out.
    pub fn ends(&self) -> Vec<(Role, Pledge, Option<u32>)> {
        let ends = self.draft.promises.iter().flat_map(|it| {
            let rounds = it.ends(self.view.board()).filter(|&round| round != it.through);
            rounds.map(Some).chain([None]).map(|end| (it.by, it.pledge, end))
        });
        ends.collect()
    }

    pub fn screen(&self) -> Screen {
        let (table, draft) = (self.table, self.draft);
        let seen = if draft.private { "Only they will see it." } else { "The table will see it." };
        let heading =
            format!("**Your offer to {}**\n-# Not sent yet. {seen}", table.player(draft.to));
        let lines = [heading].into_iter().chain(draft.promises.iter().map(promise_line));
        let end = |choice @ &(by, pledge, end): &(Role, Pledge, Option<u32>)| {
            let label = end.map_or("Take out".into(), |it| capitalized(&words::deals::end(it)));
            Key::choice(choice, format!("{label}: {}", words::deals::pledge(pledge)))
                .description(short_role(by))
        };
        let send = table.button(DealsControl::SendOffer(Key::of(draft)), "Send");
        let privacy = if draft.private { "Make public" } else { "Make private" };
        let buttons = [
            Some(send.style(Style::Success).disabled(draft.promises.is_empty())),
            Some(table.button(DealsControl::Remark, "Add a line")),
            (table.options().private_deals)
                .then(|| table.button(DealsControl::KeepPrivate(!draft.private), privacy)),
            Some(table.button(DealsControl::DiscardOffer, "Cancel")),
        ];
        Screen::new(lines.chain(quoted(&draft.remark)).join("\n"))
            .select(self.first_menu(draft.to))
            .select(self.first_menu(self.role))
            .select(table.select(
                DealsControl::EndPromise,
                "Change an end, or take one out…",
                self.ends().iter().map(end),
            ))
            .buttons(buttons.into_iter().flatten())
    }

    pub fn group(&self, by: Role, group: Group) -> Screen {
        let pledges = self.pledges(by).into_iter().filter(|&it| self.is_in(group, it));
        let choices = pledges.take(IN_GROUP).map(|it| self.choice(it));
        Screen::new(format!("**{}**", self.asking(by)))
            .select(self.table.select(DealsControl::AddPromise(by), group.label(), choices))
            .buttons([self.table.button(DealsControl::OfferTo(self.draft.to), "Back")])
    }

    fn asking(&self, by: Role) -> String {
        if by == self.role {
            "I promise to…".into()
        } else {
            format!("I ask {} to…", short_role(by))
        }
    }

    fn first_menu(&self, by: Role) -> Select {
        let all = self.pledges(by);
        let is_likely = |pledge: &Pledge| match *pledge {
            Pledge::Side { bill, .. } => self.is_at_issue(bill),
            Pledge::Price { .. } | Pledge::NoStrike { .. } | Pledge::Pick { .. } => true,
            _ => false,
        };
        let outright = all.iter().copied().filter(is_likely);
        let outright =
            outright.sorted_by_key(|&it| Group::of(it).is_some()).take(OUTRIGHT).collect_vec();
        let has_more =
            |&group: &Group| all.iter().any(|it| self.is_in(group, *it) && !outright.contains(it));
        let groups = Group::ALL.into_iter().filter(has_more).map(|it| Key::choice(&it, it.label()));
        let choices = outright.iter().map(|&it| self.choice(it)).chain(groups);
        self.table.select(DealsControl::AddPromise(by), &self.asking(by), choices)
    }

    fn is_in(&self, group: Group, pledge: Pledge) -> bool {
        let is_idle_bid =
            group == Group::Bids && !pledge.bill().is_some_and(|it| self.is_at_issue(it));
        Group::of(pledge) == Some(group) && !is_idle_bid
    }

    /// Whether a Bill is on the table, or named in this offer.
    fn is_at_issue(&self, bill: Stance) -> bool {
        self.view.board().politics.bills.iter().any(|it| it.stance == bill)
            || self.draft.promises.iter().any(|it| it.pledge.bill() == Some(bill))
    }

    fn choice(&self, pledge: Pledge) -> Choice {
        let board = self.view.board();
        let about = |bill| match pledge {
            Pledge::Bid { .. } => words::stance(bill),
            _ => {
                let gain = gain_line(&self.view, self.role, bill, Passing::likely(board, &[bill]));
                format!("For you, if {} passes: {gain}", words::stance(bill))
            }
        };
        Key::choice(&pledge, capitalized(&words::deals::pledge(pledge)))
            .description(pledge.bill().map(about).unwrap_or_default())
    }
}

/// The form for a deal's line of free text, or for a pitch.
pub fn remark_form(game: GameId, control: DealsControl, title: &str, text: &str) -> Modal {
    let input = Input::new(REMARK_INPUT, "One sentence", text).optional().max_length(REMARK_LENGTH);
    Modal::new(Control::from(control).id(game), title, [input])
}
