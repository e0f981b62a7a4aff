//! Historical Events.

use super::*;
use crate::engine::Skill::{Healthcare, Media};
use crate::engine::phases::{Moment, Task};

fn happened(play: &Play) -> bool {
    play.board().history.status == CardStatus::Happened
}

#[test]
fn it_uses_a_free_action_trigger_as_its_turn_ends() {
    let position = Position::new(2).in_the_time_of("india-gains-independence");
    let play = position.goods(Working, Luxury, 3).simple_automa(Working, &[]).turn(Working);
    let actions = play.facts.iter().filter_map(|fact| match *fact {
        Fact::Acted { action, .. } => Some(action),
        _ => None,
    });
    let actions: Vec<Action> = actions.collect();
    assert!(actions.contains(&Action::UseLuxury) && actions.ends_with(&[Action::TriggerFree]));
    assert!(happened(&play));
}

#[test]
fn a_basic_action_trigger_replaces_a_special_action_that_the_ai_card_did_not_call_for() {
    let position = Position::new(2).unemployed(Working, &[Unskilled; 4]).money(Capitalist, 400);
    let position = position.in_the_time_of("era-of-keynesianism");
    let card = |called_for| {
        let game = position.clone().into_game();
        let fits = |&card: &AiCard| {
            super::super::special::is_possible(&game, card)
                && (super::super::occasions::verdict(&game, card).rows > 0) == called_for
        };
        deck(Capitalist).find(fits).unwrap()
    };
    let [plain, favoured] =
        [false, true].map(|it| position.clone().automa_tries(card(it), AiAction::Special));
    assert_eq!((plain.reasoning().action, happened(&plain)), (Some(AiAction::Trigger), true));
    assert_eq!(
        (favoured.reasoning().action, happened(&favoured)),
        (Some(AiAction::Special), false)
    );
}

#[test]
fn it_proposes_nothing_in_a_round_without_elections() {
    let ban = InForce { modifier: Modifier::Ban(Ban::Elections), of: None };
    assert!(Position::new(2).automa_can(Working, AiAction::ProposeBill));
    assert!(
        !Position::new(2)
            .edit(|it| it.modifiers.push(ban))
            .automa_can(Working, AiAction::ProposeBill)
    );
}

#[test]
fn it_exports_nothing_under_an_embargo() {
    let ban = InForce { modifier: Modifier::Ban(Ban::ForeignMarket), of: None };
    let position = Position::new(2).export("export-01").storage(Capitalist, Food, 8);
    assert!(position.clone().automa_can(Capitalist, AiAction::Export));
    assert!(!position.edit(|it| it.modifiers.push(ban)).automa_can(Capitalist, AiAction::Export));
}

#[test]
fn its_price_rule_yields_to_a_freeze() {
    let position = Position::new(2).simple_automa(Capitalist, &[]);
    let play = position.revealing("oil-crisis", Capitalist);
    assert_eq!(Resource::STORED.map(|it| play.board()[Capitalist].prices[it].0), [15, 10, 8, 10]);
}

#[test]
fn it_gives_up_its_cheapest_company_and_its_unskilled_workers() {
    let position = Position::new(2).money(State, 0).staffed("radio-station", Working);
    let play = position.simple_automa(Capitalist, &[]).revealing("great-depression", Working);
    assert!(play.board().company(company("radio-station")).is_none());

    let position =
        Position::new(2).unemployed(Working, &[Media, Unskilled]).in_the_time_of("spanish-flu");
    let play = position
        .simple_automa(Working, &[])
        .run(Phase::Action, [Task::Reach(Moment::ActionPhaseEnds)]);
    assert_eq!(play.unemployed(Working), [Media]);
}

#[test]
fn it_moves_the_policies_that_are_furthest_from_its_own() {
    let position = Position::new(4).staffed("clinic", Working).union(Industry::Healthcare);
    let position = position.staffed("vegetable-farm", Working).union(Industry::Agriculture);
    let position = position.policies("1B 2C").simple_automa(Working, &[]);
    assert_eq!(
        position.triggering(State, "chinese-communist-revolution").policies(),
        "1B 2B 3A 4B 5B 6B 7B"
    );
}

#[test]
fn it_takes_granted_actions_by_its_own_lists() {
    let jobless = [Healthcare, Media, Unskilled, Unskilled, Unskilled];
    let position = Position::new(3).unemployed(Working, &jobless).simple_automa(Working, &[]);
    assert_eq!(position.revealing("post-war-economic-miracle", Middle).unemployed(Working), []);

    let position = Position::new(4).market(Capitalist, &["car-manufacturer", "hotel", "fish-farm"]);
    let play = position.simple_automa(Capitalist, &[]).triggering(State, "marshall-plan");
    assert_eq!((play.companies_built(), play.gains()), (vec!["fish-farm"], [0, 0, 0, 30]));

    let position = Position::new(2).export("export-01").storage(Capitalist, Food, 8);
    let position = position
        .storage(Capitalist, Luxury, 4)
        .staffed("college", Working)
        .staffed("academy", Working);
    let mut play = position
        .simple_automa(Capitalist, &[])
        .triggering(Working, "invention-of-the-world-wide-web");
    assert_eq!(play.play_on().gains(), [0, 0, 55 + 30, 0]);
}

#[test]
fn it_weighs_both_sections_of_a_treaty() {
    let side = |sections| {
        let position = Position::new(2).policies(sections).simple_automa(Capitalist, &[]);
        position.triggering(Working, "maastricht-treaty").board().politics.election.unwrap().sides
            [Capitalist]
    };
    // It wants 6A and 7C.
    assert_eq!([side("6B 7A"), side("6A 7B")], [Some(For), Some(Against)]);
}
