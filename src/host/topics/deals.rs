//! `/deal`: making and answering offers. Also a Bill's pitch, and the warning before a breach.

use super::command::{Command, ParameterKind};
use super::context::{Context, GameContext};
use super::{lookup, turns};
use crate::engine::{Bill, Passing, Role, Stance};
use crate::host::failure::Result;
use crate::host::request::{Arguments, Press, Response};
use crate::present::controls::{DealsControl, Key, LookupControl};
use crate::present::lookup::Link;
use crate::present::refusals::Denial;
use crate::present::screens::deals::composer::{Composer, Group, REMARK_INPUT, remark_form};
use crate::present::screens::{NumberedTable, deals, orders};
use crate::reference::sections;
use crate::table::{DealId, Objection, OfferEdit, Table, UserId};

pub fn commands() -> Vec<Command> {
    let deal = Command::new("deal", "Make an offer to another seat, or see the deals", deal);
    vec![deal.optional("with", "Whom to make an offer to", ParameterKind::roles())]
}

pub fn press(context: GameContext, control: DealsControl, press: &Press) -> Result<Response> {
    use DealsControl::*;
    let values = &press.values[..];
    let typed = press.inputs.get(REMARK_INPUT).map_or("", String::as_str);
    match control {
        Deals => open(context).map(Response::apart),
        DealList => list(context),
        PickDeal => pick(context, values),
        OpenDeal(id) => show(context, &context.read()?.table, id).map(Response::apart),

        OfferTo(to) => compose(context, |table, user| table.begin_offer(user, to)),
        Counter(id) => compose(context, |table, user| table.begin_counter(user, id)),
        AddPromise(by) => add(context, by, values),
        EndPromise => end(context, values),
        Remark => ask_for_remark(context),
        SaveRemark => edit(context, OfferEdit::Remark(typed.into())),
        KeepPrivate(private) => edit(context, OfferEdit::Private(private)),
        DiscardOffer => {
            context.change(|change| Ok(change.table.discard_offer(context.user())?))?;
            list(context)
        }
        SendOffer(shown) => send(context, shown),

        AcceptOffer(id) => act(context, id, |table, user| table.answer_offer(user, id, true)),
        DeclineOffer(id) => act(context, id, |table, user| table.answer_offer(user, id, false)),
        TakeOfferBack(id) => act(context, id, |table, user| table.take_offer_back(user, id)),
        KeepAhead(id) => keep_ahead(context, id),

        Warned(id, go_on) => turns::answer_warning(context, id, go_on),
        WhoGains => who_gains(context, values),
        Pitch(stance) => ask_for_pitch(context, stance),
        SavePitch(stance) => {
            context
                .change(|change| Ok(change.table.set_pitch(context.user(), stance, typed)?))?;
            turns::open(context)
        }
    }
}

fn deal(context: Context, arguments: &Arguments) -> Result<Response> {
    let context = context.only_game()?;
    match arguments.role("with") {
        Some(to) => compose(context, |table, user| table.begin_offer(user, to)),
        None => open(context),
    }
}

/// The one offer that awaits an answer, or else the list.
fn open(context: GameContext) -> Result<Response> {
    let table = context.read()?.table;
    let offers: Vec<_> = table.offers_made_to(table.player(context.user())?).collect();
    if let [offer] = offers[..] { show(context, &table, offer.id) } else { list(context) }
}

fn list(context: GameContext) -> Result<Response> {
    let table = context.read()?.table;
    Ok(Response::Panel(deals::list(context.numbered(&table), table.player(context.user())?)))
}

fn pick(context: GameContext, values: &[String]) -> Result<Response> {
    let table = context.read()?.table;
    let known = table.deals(table.role_of(context.user())).map(|deal| deal.id);
    show(context, &table, Key::picked(known, values).pop().ok_or(Objection::OfferClosed)?)
}

fn show(context: GameContext, table: &Table, id: DealId) -> Result<Response> {
    let viewer = table.role_of(context.user());
    let deal = table.deal(viewer, id).ok_or(Objection::OfferClosed)?;
    Ok(Response::Panel(deals::deal(context.numbered(table), deal, viewer)))
}

fn act(
    context: GameContext,
    id: DealId,
    action: impl FnOnce(&mut Table, UserId) -> Result<(), Objection>,
) -> Result<Response> {
    context.change(|change| {
        action(&mut change.table, context.user())?;
        show(context, &change.table, id)
    })
}

fn composer<'a>(context: GameContext, table: &'a Table) -> Result<Composer<'a>> {
    let numbered = NumberedTable { id: context.game, table };
    Ok(Composer::new(numbered, table.player(context.user())?).ok_or(Objection::NoOfferDraft)?)
}

/// Changes the person's unsent offer, and shows it.
fn compose(
    context: GameContext,
    action: impl FnOnce(&mut Table, UserId) -> Result<(), Objection>,
) -> Result<Response> {
    context.change(|change| {
        action(&mut change.table, context.user())?;
        Ok(Response::Panel(composer(context, &change.table)?.screen()))
    })
}

fn edit(context: GameContext, edit: OfferEdit) -> Result<Response> {
    compose(context, |table, user| table.edit_offer(user, edit))
}

fn add(context: GameContext, by: Role, values: &[String]) -> Result<Response> {
    let table = context.read()?.table;
    let composer = composer(context, &table)?;
    if let Some(group) = Key::picked(Group::ALL, values).pop() {
        return Ok(Response::Panel(composer.group(by, group)));
    }
    let pledge = Key::picked(composer.pledges(by), values).pop();
    edit(context, OfferEdit::Add(by, pledge.ok_or(Objection::CannotBeMet)?))
}

fn end(context: GameContext, values: &[String]) -> Result<Response> {
    let picked = Key::picked(composer(context, &context.read()?.table)?.ends(), values).pop();
    let (by, pledge, through) = picked.ok_or(Objection::CannotBeMet)?;
    edit(context, OfferEdit::End(by, pledge, through))
}

fn ask_for_remark(context: GameContext) -> Result<Response> {
    let table = context.read()?.table;
    let remark = &composer(context, &table)?.draft.remark;
    Ok(Response::Form(remark_form(context.game, DealsControl::SaveRemark, "Your offer", remark)))
}

/// Sends the offer if it is the one that the button was shown with, and else shows it as it is.
fn send(context: GameContext, shown: Key) -> Result<Response> {
    context.change(|change| {
        let composer = composer(context, &change.table)?;
        if Key::of(composer.draft) != shown {
            return Ok(Response::Panel(composer.screen()));
        }
        let id = change.table.send_offer(context.user())?;
        show(context, &change.table, id)
    })
}

fn keep_ahead(context: GameContext, id: DealId) -> Result<Response> {
    context.change(|change| {
        change.table.keep_ahead(context.user(), id, change.now)?;
        let (table, role) = (change.numbered(), context.role(&change.table)?);
        Ok(Response::Panel(orders::ahead(table, role)))
    })
}

fn who_gains(context: GameContext, values: &[String]) -> Result<Response> {
    let bills = sections(&values.concat()).ok().ok_or(Denial::UnknownControl)?;
    lookup::press(*context, LookupControl::Open(Link::Gains(bills, Passing::InElections)))
}

fn ask_for_pitch(context: GameContext, stance: Stance) -> Result<Response> {
    let table = context.read()?.table;
    let pitch = table.pitch(Bill { stance, proposer: table.player(context.user())? });
    let (control, title) = (DealsControl::SavePitch(stance), format!("Why vote For {stance}?"));
    Ok(Response::Form(remark_form(context.game, control, &title, pitch.unwrap_or_default())))
}
