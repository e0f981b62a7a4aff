//! The tasks and rewards of the 25 Alternative Events, and what becomes of an answered card.

use super::*;
use crate::engine::phases::{Moment, Task};
use Reward::{Legitimacy, Points, Token};

pub fn table() -> Position {
    Position::with_modules(4, Modules { alternative_events: true, ..Modules::default() })
}

#[derive(Clone, Copy)]
enum Reward {
    Legitimacy(u32),
    Token,
    Points(u32),
}

fn both(classes: [Role; 2], reward: Reward) -> [(Role, Reward); 2] {
    classes.map(|class| (class, reward))
}

fn any(reward: Reward) -> [(Role, Reward); 3] {
    Role::CLASSES.map(|class| (class, reward))
}

/// The State has only a Class left to pick: these are on offer, and each keeps the card or scores.
#[track_caller]
fn assert_task(play: &Play, cost: &str, rewards: &[(Role, Reward)]) {
    play.assert_offers(rewards.iter().map(|&(class, _)| Answer::Role(class)));
    for &(class, reward) in rewards {
        assert_outcome(play.clone().name(class), cost, class, reward);
    }
}

#[track_caller]
fn assert_outcome(play: &Play, cost: &str, class: Role, reward: Reward) {
    let (gainer, gain) = match reward {
        Legitimacy(steps) => (class, format!("+{steps} Legitimacy")),
        Token => (class, "+1 Legitimacy, +1 token".to_owned()),
        Points(vp) => (State, format!("+{vp} VP")),
    };
    let card = play.before.events[0];
    for (answer, score, holder) in
        [(Answer::Accept, "", Some(class)), (Answer::Skip, "+1 VP", None)]
    {
        let mut play = play.clone();

        play.answer_as(class, answer).assert_changes(&[
            (State, cost),
            (gainer, &gain),
            (class, score),
        ]);

        assert_eq!(play.board().expansion.holder_of(card), holder);
        assert_eq!(play.game.secrets.events.discards.contains(&card), holder.is_none());
        assert_eq!(play.board().events, []);
    }
}

#[test]
fn low_vaccination_rates_and_high_illiteracy_rate_cost_four_services_or_30() {
    for (id, resource) in [("low-vaccination-rates", Health), ("high-illiteracy-rate", Education)] {
        let (rewards, service) = (both(Role::WITH_WORKERS, Legitimacy(2)), format!("{resource:?}"));

        assert_task(table().answering(id).opt_for("30V"), "-30V", &rewards);
        assert_task(
            table().answering(id).opt_for(&service),
            &format!("-4 stored {service}"),
            &rewards,
        );
        assert!(!table().money(State, 29).storage(State, resource, 3).can_answer(id));
    }
}

#[test]
fn rising_traffic_accidents_costs_four_services_of_both_kinds() {
    let id = "rising-traffic-accidents";
    for health in 1..=3 {
        let mut play = table().answering(id);
        play.opt_for(&format!("{health} Health"));

        let cost = format!("-{health} stored Health, -{} stored Education", 4 - health);
        assert_task(&play, &cost, &both(Role::WITH_WORKERS, Points(3)));
    }
    assert!(!table().storage(State, Education, 0).can_answer(id));
}

#[test]
fn low_global_innovation_index_ranking_costs_four_education_with_8_for_each_one_lacking() {
    let id = "low-global-innovation-index-ranking";
    for (held, cost) in [(6, "-4 stored Education"), (3, "-3 stored Education, -8V"), (0, "-32V")] {
        let play = table().storage(State, Education, held).answering(id);

        assert_task(&play, cost, &both([Working, Capitalist], Legitimacy(2)));
    }
    assert!(!table().storage(State, Education, 0).money(State, 31).can_answer(id));
}

#[test]
fn healthcare_scandal() {
    let rewards = [(Working, Token), (Middle, Points(3)), (Capitalist, Legitimacy(2))];
    let play = table().answering("healthcare-scandal");
    assert_task(&play, "-2 stored Health, -1 Influence", &rewards);
    assert!(!table().influence(State, 0).can_answer("healthcare-scandal"));
}

#[test]
fn student_protest() {
    let rewards = [(Working, Points(3)), (Middle, Legitimacy(2)), (Capitalist, Token)];
    let play = table().answering("student-protest");
    assert_task(&play, "-2 stored Education, -1 Influence", &rewards);
}

#[test]
fn demand_for_startup_support() {
    let play = table().answering("demand-for-startup-support");
    assert_task(&play, "", &both(Role::IN_BUSINESS, Legitimacy(1)));
}

#[test]
fn rising_economic_inequality() {
    let play = table().answering("rising-economic-inequality");
    assert_task(&play, "-30V", &[(Working, Legitimacy(2)), (Middle, Token)]);
}

#[test]
fn demand_for_subsidies_by_dairy_farmers() {
    let play = table().answering("demand-for-subsidies-by-dairy-farmers");
    assert_task(&play, "-30V", &[(Working, Legitimacy(2)), (Capitalist, Token)]);
}

#[test]
fn fear_of_recession() {
    let rewards = [(Working, Legitimacy(2)), (Middle, Token), (Capitalist, Points(3))];
    assert_task(&table().answering("fear-of-recession"), "-15V, -1 Influence", &rewards);
}

#[test]
fn demand_for_energy_subsidy() {
    assert_task(&table().answering("demand-for-energy-subsidy"), "-1 Media Influence", &any(Token));
}

#[test]
fn four_events_can_favour_only_a_class_that_runs_a_company_in_their_industry() {
    let cases = [
        ("rising-flu-infections", "pharmacy", "hospital", "", 1),
        ("demand-for-better-public-education", "private-school", "academy", "", 1),
        ("demand-for-administrative-upgrade", "game-store", "hotel", "", 1),
        ("demand-for-digital-transformation", "game-store", "hotel", "-30V", 2),
    ];
    for (id, small, large, cost, steps) in cases {
        let empty =
            table().no_companies(Middle).no_companies(Capitalist).vacant(small).vacant(large);
        let empty = empty.staffed("supermarket", Working);
        assert!(!empty.can_answer(id), "{id}");

        let one = empty.staffed(small, Middle);
        assert_outcome(&one.answering(id), cost, Middle, Legitimacy(steps));

        let play = one.staffed(large, Working).answering(id);
        assert_task(&play, cost, &both(Role::IN_BUSINESS, Legitimacy(steps)));
    }
}

#[test]
fn demand_for_economic_stimulus() {
    let play = table().answering("demand-for-economic-stimulus");
    assert_task(&play, "-30V", &[(Middle, Legitimacy(2)), (Capitalist, Points(3))]);
}

#[test]
fn demand_for_state_intervention() {
    let play = table().answering("demand-for-state-intervention");
    assert_task(&play, "-20V", &both([Working, Capitalist], Points(2)));
}

#[test]
fn public_sector_union_negotiations_favours_a_class_that_works_in_the_public_sector() {
    let id = "public-sector-union-negotiations";

    assert_task(&table().answering(id), "", &[(Working, Token), (Middle, Points(2))]);
    assert_outcome(&table().vacant("university-hospital").answering(id), "", Middle, Points(2));
}

#[test]
fn hurricane_buys_one_to_five_food_without_a_tariff_for_the_states_own_stock() {
    let mut play = table().answering("hurricane");
    assert!(!play.offers(buy(6, Seller::ForeignMarket)) && !play.offers(Answer::Done));

    let mut mixed = play.clone();
    mixed.answers([buy(1, Seller::Capitalist), buy(1, Seller::Middle)]).done();
    assert_eq!((mixed.gains(), mixed.storage(State, Food)), ([0, 12, 12, -24], 2));

    play.answer(buy(5, Seller::ForeignMarket));
    assert_task(&play, "-50V, +5 stored Food", &both(Role::WITH_WORKERS, Token));
    assert!(!table().storage(State, Food, 6).can_answer("hurricane"));
}

#[test]
fn tax_returns() {
    assert_task(&table().answering("tax-returns"), "", &any(Token));
}

#[test]
fn gerrymandering() {
    let play = table().influence(State, 2).answering("gerrymandering");
    assert_task(&play, "-2 Influence", &any(Legitimacy(2)));
    assert!(!table().can_answer("gerrymandering"));
}

#[test]
fn political_pressure_costs_an_influence_of_either_kind_per_policy_off_the_agenda() {
    let (id, rewards) = ("political-pressure", [(Working, Legitimacy(2)), (Capitalist, Token)]);
    assert_task(&table().with_political_agenda("agenda-02").answering(id), "", &rewards);

    let two_off = table().with_political_agenda("agenda-04");
    let mut play = two_off.answering(id);
    play.assert_offers([1, 2].map(Answer::Amount));
    assert_task(play.amount(1), "-1 Media Influence, -1 Influence", &rewards);
    assert!(!two_off.storage(State, Influence, 0).can_answer(id));
}

#[test]
fn low_political_engagement_costs_an_influence_per_unused_marker_of_the_class() {
    let id = "low-political-engagement";
    let position = table()
        .bill(Capitalist, "1B")
        .edit(|board| board.politics.protected.push((Policy::Immigration, Capitalist)));
    let mut play = position.answering(id);
    play.assert_offers([Working, Capitalist].map(Answer::Role));

    assert_outcome(play.clone().name(Working).amount(3), "-3 Media Influence", Working, Points(3));
    assert_outcome(play.name(Capitalist).amount(0), "-1 Influence", Capitalist, Legitimacy(2));

    let none_unused = position.bill(Capitalist, "2A").answering(id);
    assert_eq!(none_unused.asked(), [(State, Question::MediaShare { total: 3 })]);
}

#[test]
fn smear_campaign() {
    assert_task(&table().answering("smear-campaign"), "-15V, -1 Influence", &any(Legitimacy(2)));
}

#[test]
fn public_pressure() {
    let play = table().answering("public-pressure");
    assert_task(&play, "", &both([Working, Capitalist], Legitimacy(2)));
}

const INEQUALITY: &str = "rising-economic-inequality";

fn twice() -> Play {
    table().events(&[INEQUALITY]).playing(State, "immediate-response")
}

#[test]
fn under_immediate_response_the_second_class_scores_1_if_the_first_keeps_the_card() {
    let mut play = twice();

    play.name(Working).answer_as(Working, Answer::Accept).name(Middle).assert_changes(&[
        (State, "-60V"),
        (Working, "+2 Legitimacy"),
        (Middle, "+1 Legitimacy, +1 token, +1 VP"),
    ]);

    assert_eq!(play.board().expansion.kept, [(Working, event(INEQUALITY))]);
}

#[test]
fn under_immediate_response_the_second_class_has_the_choice_if_the_first_scores() {
    for second in Role::WITH_WORKERS {
        let mut play = twice();

        play.name(Working).skip().name(second).answer_as(second, Answer::Accept);

        assert_eq!((play.gains(), play.scores()), ([0, 0, 0, -60], [1, 0, 0, 0]));
        assert_eq!(play.board().expansion.kept, [(second, event(INEQUALITY))]);
    }
}

#[test]
fn immediate_response_can_answer_every_alternative_event_twice_and_hands_over_one_card() {
    let rich = table().with_political_agenda("agenda-04").influence(State, 6);
    let rich = rich.storage(State, Health, 8).storage(State, Education, 8);
    for event in Event::all().filter(|event| event.set == EventSet::Alternative) {
        let mut play = rich.clone().events(&[&event.id]).playing(State, "immediate-response");

        while play.decision().question != Question::Turn {
            play.answer(play.decision().answers[0]);
        }

        let answered = play.facts.iter().filter(|&fact| *fact == Fact::EventAnswered(event));
        assert_eq!((answered.count(), play.board().expansion.kept.len()), (2, 1), "{event:?}");
        assert_eq!(Role::CLASSES.map(|class| play.vp(class)).iter().sum::<i32>(), 1, "{event:?}");
    }
}

#[test]
fn book_example_a_third_card_is_kept_for_no_points_and_sells_education_before_production() {
    let kept = ["demand-for-administrative-upgrade", "low-vaccination-rates"]
        .map(|id| (Capitalist, event(id)));
    let position = table()
        .storage(Capitalist, Education, 1)
        .edit(|board| board.expansion.kept = kept.to_vec());
    let card = event("demand-for-better-public-education");

    let mut answered = position.answering(&card.id);
    answered.answer_as(Capitalist, Answer::Accept);
    assert_eq!((answered.board().expansion.kept.len(), answered.vp(Capitalist)), (3, 0));

    let position = position.edit(|board| board.expansion.kept = vec![(Capitalist, card)]);
    let mut play = position.run(Phase::Production, [Task::Reach(Moment::ProductionOpens)]);
    play.answer_as(Capitalist, Answer::Event(card));
    assert_eq!((play.storage(Capitalist, Education), play.storage(State, Education)), (0, 7));
    assert_eq!((play.gains(), play.vp(State)), ([0, 0, 10, -10], 1));
}
