//! When a Hidden Agenda is judged and shown, and that nothing gives it away before.

use super::agendas::{agenda_vp, holding};
use super::*;
use crate::engine::phases::Task;
use crate::engine::secrets::Chance;

fn new_game(seed: u64) -> Game {
    let modules = Modules { hidden_agendas: true, ..Modules::default() };
    Game::new(Setup { modules, ..Setup::for_players(4) }, seed).unwrap().0
}

#[test]
fn every_player_is_dealt_two_of_their_own_and_all_keep_one_at_the_same_time() {
    let mut play = Play::start(new_game(1));
    assert_eq!(play.asked(), Role::ALL.map(|role| (role, Question::KeepAgenda)));

    for role in [Capitalist, Working, State, Middle] {
        let dealt = play.game.view(Some(role)).hidden_agendas().to_vec();
        assert!(dealt.len() == 2 && dealt.iter().all(|agenda| agenda.role == role));

        play.answer_as(role, Answer::Agenda(dealt[1]));
        assert_eq!(play.game.view(Some(role)).hidden_agendas(), [dealt[1]]);
    }
    assert_eq!(play.game.view(None).hidden_agendas(), []);
}

#[test]
fn a_position_that_exists_only_between_two_votes_earns_nothing() {
    // The first Bill completes the Golden Compromise, and the second would spoil it.
    let position =
        holding("golden-compromise").policies("1B 5B").bill(State, "3B").bill(State, "5A");
    let mut play =
        position.run(Phase::Elections, [Phase::Elections, Phase::Scoring].map(Task::Begin));

    play.vote_through(For);
    assert_eq!((play.policies().as_str(), agenda_vp(&play)), ("1B 2B 3B 4B 5B 6B 7B", 0));

    assert_eq!(agenda_vp(play.clone().vote_through(For).play_on()), 0);
    assert_eq!(agenda_vp(play.vote_through(Against)), 4);
}

#[test]
fn an_immediate_vote_and_an_intervention_delay_no_claim() {
    let mut play = holding("golden-compromise").policies("1B 5B").turn(Working);
    play.act(Action::ProposeBill).answer(bill("3B")).vote_now(For);
    assert_eq!(agenda_vp(&play), 4);

    let in_debt = holding("toward-a-neoliberal-state").round(2).loans(State, 1).money(State, 0);
    assert_eq!(agenda_vp(&in_debt.run(Phase::Production, [Task::CheckImf])), 4);
}

#[test]
fn a_game_end_agenda_counts_toward_the_win() {
    // Policies, stock and money leave the State on 9, and the Working Class on 1 + 7 without it.
    let position = holding("small-labor-force").money(Working, 70).round(5);

    let play = position.phase(Phase::GameEnd);

    let Some(Fact::GameEnded(standings)) = play.facts.last() else { panic!("{:?}", play.facts) };
    assert_eq!(standings[0], Standing { role: Working, vp: Vp(1 + 7 + 5), winner: true });
}

/// The Working Class's turn, with its sixth Influence just collected.
fn rally_met_in_a_draft() -> (Game, Play) {
    let position = holding("rally-the-masses").influence(Working, 5);
    let mut play =
        position.edit(|board| board[Working].benefits.goods[Influence] = 1).turn(Working);
    let checkpoint = play.game.clone();

    let outcome = play.choose(Working, Answer::Action(Action::ReceiveBenefits));

    assert!(!outcome.publish && !outcome.revealed);
    (checkpoint, play)
}

#[test]
fn an_agenda_met_in_a_draft_is_scored_once_when_the_draft_is_published() {
    let (_, mut play) = rally_met_in_a_draft();

    assert_eq!(agenda_vp(play.act(Action::PoliticalPressure)), 0);
    assert_eq!(agenda_vp(play.answer(Answer::EndTurn)), 4);

    assert_eq!(agenda_vp(play.act(Action::PoliticalPressure).answer(Answer::EndTurn)), 4);
    assert_eq!(play.game.view(Some(Working)).hidden_agendas(), []);
}

#[test]
fn an_agenda_met_for_a_moment_in_a_draft_still_scores() {
    let (_, mut play) = rally_met_in_a_draft();

    play.act(Action::ProposeBill).answers([bill("3B"), Answer::Vote { end_turn: true }]);

    assert_eq!((play.influence(Working), agenda_vp(&play)), (5, 4));
}

#[test]
fn an_agenda_met_in_a_draft_that_is_taken_back_does_not_score() {
    let (checkpoint, mut play) = rally_met_in_a_draft();

    play.game.rewind_to(checkpoint, None);

    assert_eq!(agenda_vp(play.act(Action::PoliticalPressure).answer(Answer::EndTurn)), 0);
}

#[test]
fn a_player_cannot_probe_for_a_rivals_agenda_in_a_draft() {
    let [met, other] = ["successful-startup", "entrepreneur"].map(|id| {
        let four = ["jewelry-store", "pharmacy", "training-center", "pr-agency"];
        let position = four.into_iter().fold(holding(id), |it, name| it.staffed(name, Middle));
        let mut play = position.unemployed(Working, &[Unskilled]).turn(Working);
        play.act(Action::AssignWorkers).answer(staff("doctors-office", Working)).stop();
        play
    });
    let seen = |play: &Play| (play.game.view(Some(Working)), play.facts.clone());
    assert_eq!(seen(&met), seen(&other));

    assert_eq!([met, other].map(|mut play| agenda_vp(play.answer(Answer::EndTurn))), [8, 0]);
}

/// Plays one random game twice over, once with a secret Agenda, until that is revealed.
fn assert_gives_nothing_away(agenda: HiddenAgenda, seed: u64) {
    let mut plain = holding(&agenda.id).seed(seed).run(Phase::Action, [Task::PlayRound]).game;
    let mut secret = plain.clone();
    plain.secrets.agendas[agenda.role].cards.clear();
    let mut chance = Chance::new(seed);
    while let Some(decision) = plain.decisions().first().cloned() {
        let answer = decision.answers[chance.below(decision.answers.len() as u32) as usize];
        let [expected, outcome] =
            [&mut plain, &mut secret].map(|it| it.choose(decision.id, answer));
        if !secret.board().expansion.revealed_agendas.is_empty() {
            return assert!(expected.unwrap().publish, "{agenda:?} was shown in a draft");
        }
        assert_eq!(outcome, expected, "{agenda:?}");
        assert_eq!(secret.decisions(), plain.decisions(), "{agenda:?}");
        assert_eq!(secret.board(), plain.board(), "{agenda:?}");
    }
    assert_eq!(secret.view(None), plain.view(None), "{agenda:?}");
}

#[test]
fn nothing_public_depends_on_which_agenda_is_held() {
    HiddenAgenda::all().zip(0..).for_each(|(agenda, seed)| assert_gives_nothing_away(agenda, seed));
}
