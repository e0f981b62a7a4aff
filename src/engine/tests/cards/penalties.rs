//! What an unanswered Event costs, in both decks.

use super::*;
use crate::engine::phases::Task;

/// The Events of both decks whose penalty names its two tracks. The others leave it to the State.
const FIXED_PENALTIES: [([Role; 2], &str); 3] = [
    (
        [Working, Middle],
        "declining-birth-rate low-education-index demand-for-higher-welfare-standards earthquake
         global-supply-chain-crisis demand-for-pension-reform demand-for-thirteen-month-pay
         low-vaccination-rates high-illiteracy-rate rising-traffic-accidents
         rising-economic-inequality public-sector-union-negotiations hurricane",
    ),
    (
        [Working, Capitalist],
        "drought technological-illiteracy strike-at-the-port political-polarization civil-unrest
         low-global-innovation-index-ranking demand-for-subsidies-by-dairy-farmers
         demand-for-state-intervention political-pressure low-political-engagement public-pressure",
    ),
    (
        [Middle, Capitalist],
        "companies-demand-better-internet local-industries-in-turmoil pandemic
         low-university-ratings outdated-public-sector-infrastructure infant-industry-requires-help
         demand-for-startup-support rising-flu-infections demand-for-better-public-education
         demand-for-administrative-upgrade demand-for-digital-transformation
         demand-for-economic-stimulus",
    ),
];

#[test]
fn every_unanswered_event_costs_1_legitimacy_on_two_tracks_and_is_discarded() {
    let positions = [false, true].map(|alternative_events| {
        Position::with_modules(4, Modules { alternative_events, ..Modules::default() }).round(2)
    });
    for event in Event::all() {
        let position = positions[usize::from(event.benefit.is_some())].clone();
        let mut play = position.events(&[&event.id]).run(Phase::Scoring, [Task::PenalizeEvents]);

        let named = |ids: &str| ids.split_whitespace().any(|id| id == event.id);
        let fixed = FIXED_PENALTIES.into_iter().find(|(_, ids)| named(ids));
        let classes = fixed.map_or([Middle, Working], |(classes, _)| classes);
        if fixed.is_none() {
            play.assert_offers(Role::CLASSES.map(Answer::Role));
            play.answers(classes.map(Answer::Role));
        }

        play.assert_changes(&classes.map(|class| (class, "-1 Legitimacy")));
        assert_eq!((play.board().events.len(), play.board().expansion.kept.len()), (0, 0));
    }
}

#[test]
fn penalties_come_before_legitimacy_is_scored_and_may_name_a_track_already_at_1() {
    let position =
        Position::new(4).legitimacy([1, 5, 7]).events(&["fear-of-deflation", "earthquake"]);
    let mut play = position.phase(Phase::Scoring);

    play.name(Working).assert_offers([Middle, Capitalist].map(Answer::Role));
    play.name(Middle);

    assert_eq!((play.vp(State), play.legitimacy()), (1 + 3, [1, 2, 4]));
}
