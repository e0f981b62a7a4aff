//! The actions of a turn, each with a few words on what it is for.

use super::Caption;
use crate::engine::{
    ASSIGN_LIMIT, Action, ActionKind, BONUS, Board, CAMPAIGN_LIMIT, MEETING_COST,
    STORAGE_TILE_COST, STRIKE_LIMIT,
};
use crate::present::words::historical_effect;
use crate::present::words::names;

pub fn choice(action: Action) -> Caption {
    let group = match action.kind() {
        ActionKind::Card | ActionKind::Basic => "Main Action",
        ActionKind::Free => "Free Action",
        ActionKind::Extra => "At no cost in actions",
    };
    let caption = Caption::new(names::action(action)).group(group).detail(purpose(action));
    match short_name(action) {
        Some(name) => caption.button(name),
        None => caption,
    }
}

/// The round's Historical Event, by its own name and with what it does.
pub fn trigger(board: &Board, action: Action) -> Caption {
    let caption = choice(action);
    let Some(card) = board.history.card else { return caption };
    let effect = format!("{}. {}", caption.group, historical_effect(board, card).join(" "));
    Caption::new(&card.name).group(caption.group).button(caption.label).about(effect)
}

/// `None` for those whose button has the full name, with the result.
fn short_name(action: Action) -> Option<&'static str> {
    use Action::*;
    Some(match action {
        PlayCard => "Card",
        ProposeBill => "Bill",
        AssignWorkers => "Assign",
        Buy => "Buy",
        PoliticalPressure => "Pressure",
        Export => "Export",
        BuildCompany => "Build",
        SellCompany => "Sell Company",
        BusinessDeal => "Import Deal",
        EventAction => "Event",
        MeetMps => "Meet MPs",
        SwapWorkers => "Swap",
        AdjustPrices => "Prices",
        AdjustWages => "Wages",
        GiveBonus => "Bonus",
        BuyStorage => "Storage",
        Strike | Demonstration | ExtraShift | Lobby | ExtraTax | Campaign => names::action(action),
        _ => return None,
    })
}

/// Empty where the action's name, or the price and result shown beside it, say it all.
fn purpose(action: Action) -> String {
    use Action::*;
    match action {
        PlayCard => "do what one of your cards says".into(),
        ProposeBill => "move a Policy one section, if the vote passes".into(),
        AssignWorkers => format!("move up to {ASSIGN_LIMIT} Workers into jobs"),
        Buy => "one resource, from one or two sellers".into(),
        Export => "sell stock at the Export card's prices".into(),
        BuildCompany => "from your Market".into(),
        SellCompany => "for its printed cost".into(),
        Strike => format!("halt up to {STRIKE_LIMIT} Companies unless they pay the top Wage"),
        Demonstration => "the others lose VP in Production, unless new jobs end it".into(),
        ExtraShift => "one Company produces now".into(),
        BusinessDeal => "import Food or Luxury in bulk".into(),
        EventAction => "answer an Event for its reward".into(),
        MeetMps => format!("give a Class {MEETING_COST} Personal Influence for +1 Legitimacy"),
        ExtraTax => "your two lowest Legitimacy tracks fall".into(),
        Campaign => format!("up to {CAMPAIGN_LIMIT} Media Influence becomes Personal"),
        UseHealthcare => "+1 Prosperity and a new Worker".into(),
        UseEducation => "+1 Prosperity, and train a Worker".into(),
        UseLuxury => "+1 Prosperity".into(),
        SwapWorkers => "free skilled Workers from unskilled slots".into(),
        AdjustWages => "a raise commits the Workers".into(),
        GiveBonus => format!("{BONUS} commits a crew, so it cannot leave or strike"),
        BuyStorage => format!("{STORAGE_TILE_COST} for more room for one resource"),
        ReceiveBenefits => "the State scores 1 VP".into(),
        PoliticalPressure | Lobby | AdjustPrices | PayOffLoan | RepayBond | TriggerFree
        | TriggerBasic => String::new(),
    }
}
