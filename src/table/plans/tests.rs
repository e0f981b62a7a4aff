//! Plans at a table for two. The Working Class has the first turn, and mostly the Capitalist plans.

use jiff::Timestamp;

use super::*;
use crate::engine::tests::harness::*;
use crate::table::tests::{people_at, people_in};
use crate::table::{OfferEdit, Pledge, Proposal, SeatOffer, VoteContext, local_user};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;
const PRESSURE: Answer = Answer::Action(Action::PoliticalPressure);
const BUY: Answer = Answer::Action(Action::Buy);

/// The position, at the start of `first`'s turn.
fn at(position: Position, first: Role) -> Table {
    people_in(position.turn(first).game)
}

fn opening() -> Table {
    people_at(Setup::for_players(2), 1)
}

/// These answers, and then the plainest way to the end of the turn. Plans discard from one end of
/// the hand, and turns in person from the other.
fn turn(game: &Game, role: Role, answers: &[Answer], is_plan: bool) -> Script {
    let mut run = Run::start(game, role);
    run.answer(answers.iter().copied()).unwrap();
    while let Some(decision) = run.decision().filter(|_| !run.publish) {
        let closers = [Answer::EndTurn, Answer::Done, Answer::Skip];
        let closer = closers.into_iter().find(|it| decision.answers.contains(it));
        let other = if is_plan { decision.answers.first() } else { decision.answers.last() };
        run.answer(closer.or(other.copied())).unwrap();
    }
    run.script
}

#[track_caller]
fn write(table: &mut Table, role: Role, number: u32, slot: PlanSlot, answers: &[Answer]) {
    table.begin_plan(local_user(role), number, slot).unwrap();
    let script = turn(&table.plan_draft(role).unwrap().run.game, role, answers, true);
    table.extend_plan(local_user(role), &script).unwrap();
}

/// Plans `role`'s next turn, to be played for them.
#[track_caller]
fn plan(table: &mut Table, role: Role, answers: &[Answer]) {
    let number = table.turn_to_plan(role).unwrap();
    write(table, role, number, PlanSlot::First, answers);
    table.set_plan_mode(local_user(role), number, PlanMode::PlayIt).unwrap();
}

#[track_caller]
fn take(table: &mut Table, role: Role, answers: &[Answer]) {
    let script = turn(table.game_of(role).unwrap(), role, answers, false);
    table.follow(local_user(role), table.decision_of(role).unwrap().id, &script, NOW).unwrap();
}

fn whose_turn(table: &Table) -> (Role, u32) {
    table.game().unwrap().board().turn.map(|turn| (turn.role, turn.number)).unwrap()
}

fn hold(table: &Table, role: Role) -> Option<Hold> {
    table.plan_at_hand(role)?.hold
}

fn offer(table: &mut Table, from: Role, to: Role, by: Role, pledge: Pledge) -> DealId {
    table.begin_offer(local_user(from), to).unwrap();
    table.edit_offer(local_user(from), OfferEdit::Add(by, pledge)).unwrap();
    table.send_offer(local_user(from)).unwrap()
}

#[test]
fn planned_turns_in_a_row_are_played_in_one_post_and_can_be_taken_back() {
    let mut table = opening();
    plan(&mut table, Capitalist, &[PRESSURE]);
    plan(&mut table, Capitalist, &[PRESSURE]);
    plan(&mut table, Working, &[PRESSURE]);
    table.take_news();
    take(&mut table, Working, &[PRESSURE]);

    assert_eq!(whose_turn(&table), (Working, 3));
    let news = table.take_news();
    let played = news.played_plans.iter().map(|it| (it.role, it.turn)).collect_vec();
    assert_eq!(played, [(Capitalist, 1), (Working, 2), (Capitalist, 2)]);
    let Some(crate::table::ChannelNews::New { entries, called, .. }) = news.post else { panic!() };
    assert_eq!((entries.len(), called), (news.entries.len(), vec![Working]));
    assert!(table.rewinds()[0].is_free_for(Capitalist));
}

#[test]
fn a_later_plan_is_made_on_what_the_earlier_ones_leave() {
    let mut table = at(Position::new(2).policies("4B").money(Working, 40), Capitalist);
    plan(&mut table, Working, &[BUY, Answer::Resource(Health), buy(3, Seller::State)]);
    table.begin_plan(local_user(Working), 3, PlanSlot::First).unwrap();
    // At 4B the State sells Health at 5V.
    assert_eq!(table.plan_draft(Working).unwrap().run.game.board()[Working].money, Money(25));
}

#[test]
fn a_plan_asks_first_unless_told_otherwise_and_is_then_one_script() {
    let mut table = opening();
    write(&mut table, Capitalist, 1, PlanSlot::First, &[PRESSURE]);
    take(&mut table, Working, &[PRESSURE]);
    assert_eq!(hold(&table, Capitalist), Some(Hold::AskFirst));

    let (id, left) = (table.decision_of(Capitalist).unwrap().id, table.plan_left(Capitalist));
    table.follow(local_user(Capitalist), id, &left[0].run.script, NOW).unwrap();
    assert_eq!(whose_turn(&table), (Working, 2));
    assert!(table.plans(Capitalist).unwrap().all().is_empty());
}

/// The Working Class means to buy 3 Luxury at 8V, in a game where the Capitalist moves first.
fn buying_luxury() -> Table {
    let position = Position::new(2).money(Working, 40).storage(Capitalist, Luxury, 3);
    let mut table = at(position.price(Capitalist, Luxury, 8), Capitalist);
    plan(&mut table, Working, &[BUY, Answer::Resource(Luxury), buy(3, Seller::Capitalist)]);
    table
}

fn reprice(table: &mut Table, price: i32) {
    let price = Answer::Price { resource: Luxury, price: Money(price) };
    take(table, Capitalist, &[Answer::Action(Action::AdjustPrices), price, Answer::Done, PRESSURE]);
}

#[test]
fn a_plan_is_played_on_better_terms_and_waits_on_worse() {
    let (mut cheaper, mut dearer) = (buying_luxury(), buying_luxury());
    reprice(&mut cheaper, 5);
    assert_eq!(cheaper.game().unwrap().board()[Working].money, Money(25));

    reprice(&mut dearer, 10);
    assert_eq!(hold(&dearer, Working), Some(Hold::WorseTerms));
    assert_eq!(dearer.plan_left(Working)[0].run.game.board()[Working].money, Money(10));
}

#[test]
fn the_fallback_is_played_where_the_plan_will_not_do() {
    let mut table = buying_luxury();
    write(&mut table, Working, 2, PlanSlot::Fallback, &[PRESSURE]);
    reprice(&mut table, 10);
    assert_eq!(table.take_news().played_plans[0].passed_over, Some(Hold::WorseTerms));
    assert_eq!(table.game().unwrap().board()[Working].money, Money(40));
}

#[test]
fn a_plan_that_is_no_longer_legal_leaves_the_steps_that_are() {
    let mut table = opening();
    let propose = Answer::Action(Action::ProposeBill);
    plan(&mut table, Capitalist, &[propose, bill("2C")]);
    take(&mut table, Working, &[propose, bill("2A")]);

    assert_eq!(hold(&table, Capitalist), Some(Hold::Illegal));
    assert_eq!(table.plan_left(Capitalist)[0].run.script.choices().collect_vec(), [propose]);
}

#[test]
fn a_job_at_a_lower_wage_is_worse_terms() {
    let position = Position::new(2).policies("2C").vacant("supermarket").wage("supermarket", L3);
    let mut table =
        at(position.unemployed(Working, &[Skill::Agriculture, Skill::Unskilled]), Capitalist);
    plan(
        &mut table,
        Working,
        &[Answer::Action(Action::AssignWorkers), staff("supermarket", Working)],
    );
    take(
        &mut table,
        Capitalist,
        &[Answer::Action(Action::AdjustWages), wage("supermarket", L1), Answer::Done, PRESSURE],
    );
    assert_eq!(hold(&table, Working), Some(Hold::WorseTerms));
}

#[test]
fn a_plan_that_runs_out_before_its_turn_does_is_not_begun() {
    let mut table = opening();
    plan(&mut table, Capitalist, &[PRESSURE]);
    let script = &mut table.seat_mut(Capitalist).unwrap().plans.queue[0].first.script;
    *script = script.steps()[..1].iter().cloned().collect();
    take(&mut table, Working, &[PRESSURE]);
    assert_eq!((hold(&table, Capitalist), table.has_draft()), (Some(Hold::Unfinished), false));
}

#[test]
fn a_strike_holds_the_owners_plan_unless_they_have_said_otherwise() {
    let strike = [Answer::Action(Action::Strike), pick("supermarket")];
    let mut table = opening();
    plan(&mut table, Capitalist, &[PRESSURE]);
    let mut loosened = table.clone();
    take(&mut table, Working, &strike);
    assert_eq!(hold(&table, Capitalist), Some(Hold::Alarm(Alarm::Unrest)));

    loosened.heed_alarms(local_user(Capitalist), &[Alarm::Policy]).unwrap();
    take(&mut loosened, Working, &strike);
    assert_eq!(whose_turn(&loosened), (Working, 2));
}

#[test]
fn an_alarm_holds_one_turn_and_not_those_after_it() {
    let mut table = opening();
    plan(&mut table, Capitalist, &[PRESSURE]);
    plan(&mut table, Capitalist, &[PRESSURE]);
    take(&mut table, Working, &[Answer::Action(Action::Strike), pick("supermarket")]);
    take(&mut table, Capitalist, &[PRESSURE]);
    assert_eq!(table.hold_in_store(Capitalist), None);
}

#[test]
fn a_demonstration_a_policy_and_a_card_that_takes_are_alarms_but_a_customer_is_none() {
    let (board, played) = (
        Position::new(2).into_game().board().clone(),
        Fact::CardPlayed(card(Working, "healthcare-benefits")),
    );
    let paid = |from, to| Fact::Paid {
        from: Purse::Of(from),
        to: Purse::Of(to),
        amount: Money(5),
        cause: Cause::Card,
    };
    let moved = Fact::PolicyMoved { from: Section::B, to: stance("2A") };
    let cases = [
        (vec![Fact::DemonstrationCalled], Some(Alarm::Unrest)),
        (vec![moved], Some(Alarm::Policy)),
        (vec![played.clone(), paid(Capitalist, Working)], Some(Alarm::Card)),
        (vec![played.clone(), paid(Working, Capitalist)], None),
        (vec![played, Fact::TurnEnded(Working), paid(Capitalist, Working)], None),
    ];
    for (facts, alarm) in cases {
        let mut table = opening();
        plan(&mut table, Capitalist, &[PRESSURE]);
        table.raise_alarms(Capitalist, &facts, &board);
        take(&mut table, Working, &[PRESSURE]);
        assert_eq!(hold(&table, Capitalist), alarm.map(Hold::Alarm), "{facts:?}");
    }
}

#[test]
fn an_offer_holds_a_plan_until_its_owner_has_seen_it() {
    let mut table = opening();
    plan(&mut table, Capitalist, &[PRESSURE]);
    offer(&mut table, Working, Capitalist, Working, Pledge::NoStrike { owner: Capitalist });
    let mut seen = table.clone();
    take(&mut table, Working, &[PRESSURE]);
    assert_eq!(hold(&table, Capitalist), Some(Hold::Alarm(Alarm::Offer)));

    seen.confirm_plans(local_user(Capitalist)).unwrap();
    take(&mut seen, Working, &[PRESSURE]);
    assert_eq!(whose_turn(&seen), (Working, 2));
}

#[test]
fn a_plan_breaks_no_promise() {
    let mut table = opening();
    plan(&mut table, Capitalist, &[Answer::Action(Action::ProposeBill), bill("2C")]);
    let id = offer(&mut table, Working, Capitalist, Capitalist, Pledge::NotPropose(stance("2C")));
    table.answer_offer(local_user(Capitalist), id, true).unwrap();
    take(&mut table, Working, &[PRESSURE]);
    assert_eq!(hold(&table, Capitalist), Some(Hold::BreaksPromise));
}

#[test]
fn an_undo_or_a_fix_leaves_plans_to_be_confirmed() {
    let mut table = opening();
    take(&mut table, Working, &[PRESSURE]);
    plan(&mut table, Working, &[PRESSURE]);
    let mut fixed = table.clone();
    fixed.fix(Fix::Money { purse: Purse::Of(Working), by: 1 }, NOW).unwrap();
    take(&mut fixed, Capitalist, &[PRESSURE]);
    assert_eq!(hold(&fixed, Working), Some(Hold::Unconfirmed));

    let checkpoint = table.take_news().checkpoints.pop();
    let context = VoteContext { now: NOW, seed: 1, checkpoint: checkpoint.as_ref() };
    table.propose(local_user(Working), Proposal::Undo(table.rewinds().remove(0)), context).unwrap();
    take(&mut table, Working, &[PRESSURE]);
    let mut confirmed = table.clone();
    take(&mut table, Capitalist, &[PRESSURE]);
    assert_eq!(hold(&table, Working), Some(Hold::Unconfirmed));

    confirmed.confirm_plans(local_user(Working)).unwrap();
    take(&mut confirmed, Capitalist, &[PRESSURE]);
    assert_eq!(whose_turn(&confirmed), (Capitalist, 2));
}

#[test]
fn plans_do_not_pass_to_a_substitute() {
    let mut table = opening();
    plan(&mut table, Capitalist, &[PRESSURE]);
    table.offer_seat(local_user(Capitalist), SeatOffer::Anyone).unwrap();
    table.take_over(UserId(77), Capitalist, NOW).unwrap();
    assert!(table.plans(Capitalist).unwrap().all().is_empty());
}

#[test]
fn a_plan_ends_at_a_draw_and_nothing_can_be_planned_after_it() {
    let mut table = opening();
    plan(
        &mut table,
        Capitalist,
        &[Answer::Action(Action::ProposeBill), bill("2C"), Answer::Vote { end_turn: false }],
    );
    assert_eq!(table.turn_to_plan(Capitalist), None);
    take(&mut table, Working, &[PRESSURE]);
    assert!(matches!(table.decision_of(Working).unwrap().question, Question::Side(_)));
}
