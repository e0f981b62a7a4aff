//! What each button, menu and form means, by the topic in `host/topics/` that handles it.
//!
//! Old messages keep their controls for ever, so a variant's name and arguments must never change,
//! and no two topics may use one name.

mod id;
mod key;

use serde::{Deserialize, Serialize};

pub use id::NO_GAME;
pub use key::Key;

use super::lookup::Link;
use super::parts::Button;
use super::screens::help::HelpPage;
use super::screens::orders::OrderMenu;
use crate::engine::{DecisionId, Role, Stance};
use crate::present::picture::Subject;
use crate::table::{DealId, GameId, Lasts, PlanMode, PlanSlot};

macro_rules! controls {
    ($($topic:ident: $name:ident { $($variants:tt)* })*) => {
        #[derive(Clone, Debug, PartialEq, derive_more::From, Serialize, Deserialize)]
        #[serde(untagged)]
        pub enum Control { $($topic($name),)* }

        $(
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
            #[serde(rename_all = "kebab-case")]
            pub enum $name { $($variants)* }
        )*

        #[cfg(test)]
        pub const NAMES: &[&[&str]] = &[$(<$name as strum::VariantNames>::VARIANTS),*];
    };
}

controls! {
    Lobby: LobbyControl {
        Seat(Role),
        RandomSeat,
        Leave,
        Rules,
        Fill,
        Confirm,
        Start,
        Rematch,
    }

    Turn: TurnControl {
        /// Opens a new panel.
        Act,
        /// Turns the private message that it sits on into the panel.
        Panel,
        /// A button holds its answer or group; a menu's are in its values.
        Move(DecisionId, Option<Key>),
        /// Shows a page of one group of answers, or of all.
        Page(DecisionId, Option<Key>, usize),
        Back(DecisionId),
        StartOver(DecisionId),
        Barred(DecisionId),
        Hint(DecisionId),
        Always(DecisionId),
        /// Changes a sealed bid in the election with this key.
        Bid(Key),
        /// Whether to end the turn under way when it comes back from another seat.
        EndTurnAhead(bool),
    }

    Learning: LearningControl {
        Help(HelpPage),
        Learn,
        /// Ends a game of one person, and starts a coached one in its place.
        LearnInstead(Role),
        Tips(bool),
        /// Each names its move by a key, and finds it again by asking anew.
        FollowCoach(DecisionId, Key),
        TryHint(DecisionId, Key),
    }

    Look: LookControl {
        Hand,
        Board,
        BoardText,
        /// Shows the history up to this entry, or to its end.
        Log(Option<u32>),
        LogFrom(u32),
        /// What has happened since the presser last moved.
        News,
        /// The full story of the history from one entry up to another.
        Details(u32, u32),
        /// The part of the board with this key.
        BoardPart(Key),
    }

    Orders: OrdersControl {
        Ahead,
        /// The ballot in a new message, from a post.
        Ballot,
        Orders(Lasts),
        Order(OrderMenu, Lasts),
        /// A menu of orders for this round alone, which are not for any other.
        RoundOrder(OrderMenu, u32),
        ClearOrders,
    }

    Early: EarlyControl {
        VoteOn(Stance),
        /// A side or a bid. A button holds its key; a menu's is in its values.
        Cast(Option<Key>),
        /// Leaves the ballot unanswered.
        Later,
        /// Like a move, at the step of an early answer with the first key.
        EarlyStep(Key, Option<Key>),
        EarlyPage(Key, Option<Key>, usize),
        EarlyAfresh,
        EarlyWait,
    }
    Plans: PlanControl {
        Plans,
        /// Starts to plan this turn of the round.
        Plan(u32, PlanSlot),
        /// Like a move, at the step of a plan with the first key.
        PlanStep(Key, Option<Key>),
        PlanPage(Key, Option<Key>, usize),
        PlanBack(Key),
        CancelPlan,
        OpenPlan(u32),
        PlanMode(u32, PlanMode),
        DropPlan(u32, PlanSlot),
        DropPlans,
        ConfirmPlans,
        PlanAlarms,
        /// Plays a plan that has waited for its owner.
        UsePlan(DecisionId, PlanSlot),
    }
    Deals: DealsControl {
        /// Opens the deals in a new message.
        Deals,
        DealList,
        PickDeal,
        OpenDeal(DealId),
        OfferTo(Role),
        Counter(DealId),
        /// Adds a promise by this role to an offer, or opens a group of them.
        AddPromise(Role),
        EndPromise,
        Remark,
        SaveRemark,
        KeepPrivate(bool),
        DiscardOffer,
        /// Sends the offer with this key.
        SendOffer(Key),
        AcceptOffer(DealId),
        DeclineOffer(DealId),
        TakeOfferBack(DealId),
        KeepAhead(DealId),
        /// Whether to make a move after the warning that it breaks a promise.
        Warned(DecisionId, bool),
        Pitch(Stance),
        SavePitch(Stance),
        /// Shows who gains from the Bill that is picked.
        WhoGains,
    }
    Replay: ReplayControl {
        /// Opens the earlier turns in a new message.
        LookBack,
        /// The same for the game that is picked.
        LookBackAt,
        /// Shows a part of the board as the turn with this number began.
        Replay(u32, Subject),
        /// The same for the turn that is picked, and for the part that is.
        ReplayAt(Subject),
        ReplayPart(u32),
        Review,
        ReviewTurn,
    }
    Stats: StatsControl {
        OwnStats,
        ServerStats,
        ShareStats,
        CountMe(bool),
    }
    Consent: ConsentControl {
        Undo,
        Vote(u32, bool),
        ProposeEnd,
        EndNow,
        ProposeFinish,
        ProposeHints,
        ProposeDeadline,
        TableRules,
    }

    Seats: SeatsControl {
        OpenSeat(Role),
        LendSeat(Role),
        TakeSeat(Role),
        KeepSeat(Role),
        ComeBack,
        ComeBackEverywhere,
        /// A button that asks whom, and the menu that answers.
        Invite,
    }

    Reminders: RemindersControl {
        Resume,
        Snooze,
        Nudge,
    }

    Personal: PersonalControl {
        Notes,
        SaveNotes,
    }

    Forget: ForgetControl {
        Forget,
    }

    Recovery: RecoveryControl {
        Rollback,
        EndUnreadable,
    }

    Lookup: LookupControl {
        /// Opens the page in a new private message, leaving a game's panel as it is.
        Open(Link),
        /// Turns the private page that the button is on.
        TurnTo(Link),
        /// Shows the page to the channel.
        Share(Link),
    }
}

pub fn button(game: GameId, control: impl Into<Control>, label: impl Into<String>) -> Button {
    Button::new(control.into().id(game), label)
}
