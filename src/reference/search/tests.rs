use super::*;
use crate::engine::tests::harness::{Position, Role};

fn search(query: &str) -> Vec<Topic> {
    super::search(query, None).topics
}

/// The questions whose article is not among the first three, and how many were asked.
fn misses(questions: &str) -> (Vec<String>, usize) {
    let cases = questions.lines().filter_map(|line| line.rsplit_once(" = ")).collect_vec();
    let missed = cases.iter().filter_map(|(question, id)| {
        let found = search(question).into_iter().take(3).collect_vec();
        let expected = Topic::from_id(id).expect("the question names an article");
        (!found.contains(&expected)).then(|| format!("{question}: {found:?}, not {expected:?}"))
    });
    (missed.collect(), cases.len())
}

fn assert_finds(percent: usize, questions: &str) {
    let (missed, asked) = misses(questions);
    let found = asked - missed.len();
    println!("{found} of {asked} in the first three; missed: {missed:#?}");
    assert!(found * 100 >= asked * percent);
}

#[test]
fn players_questions_find_their_article() {
    assert_finds(95, include_str!("tuning-questions.txt"));
}

#[test]
fn unseen_questions_do_nearly_as_well() {
    assert_finds(85, include_str!("unseen-questions.txt"));
}

#[test]
fn every_name_leads_to_its_own_article() {
    let astray = Article::all()
        .flat_map(|article| article.names().map(|name| (name, article.topic)))
        .filter(|(name, topic)| search(name).first() != Some(topic))
        .collect_vec();
    assert_eq!(astray, []);
}

#[test]
fn spelling_case_and_typos_do_not_matter() {
    for query in ["Labour Market", "LABOR MARKET", "labro market", "2B", "2 b", "minimun wage"] {
        assert_eq!(search(query).first(), Some(&Topic::LaborMarket), "{query}");
    }
}

#[test]
fn what_is_not_about_the_game_finds_nothing() {
    let long = "é".repeat(6000);
    for query in
        ["", " ", "zzqx", "what is the", "best pizza in town", "%_'\"\\*`[(", "税 🍕", &long]
    {
        assert_eq!(search(query), [], "{query}");
    }
}

#[test]
fn suggestions_complete_a_half_typed_name() {
    assert_eq!(suggest("demon").first(), Some(&Topic::Demonstration));
    assert_eq!(suggest("tax").first(), Some(&Topic::Taxes));
    assert_eq!(suggest("minimum w").first(), Some(&Topic::LaborMarket));
    assert_eq!(suggest("").first(), Some(&Topic::Overview));
    assert!(suggest("can i abstain").contains(&Topic::Declaring));
}

/// Each line is `question = article, or another`, after `role: ` if it is asked from a seat.
fn assert_answers_first(percent: usize, questions: &str) {
    let game = Position::new(4).into_game();
    let cases = questions.lines().filter_map(|line| line.rsplit_once(" = ")).collect_vec();
    let missed = cases.iter().filter_map(|&(asked, right)| {
        let seated =
            asked.split_once(": ").and_then(|(role, rest)| Some((Role::from_id(role)?, rest)));
        let view = seated.map(|(role, _)| game.view(Some(role)));
        let found = super::search(seated.map_or(asked, |(_, rest)| rest), view.as_ref());
        let first = found.topics.first().map(Topic::to_string).unwrap_or_default();
        let guess = if found.unsure { "choices, from " } else { "" };
        (found.unsure || !right.split(", ").contains(&first.as_str()))
            .then(|| format!("{asked}: {guess}{first}"))
    });
    let missed = missed.collect_vec();
    let answered = cases.len() - missed.len();
    println!("{answered} of {} answered first; missed: {missed:#?}", cases.len());
    assert!(answered * 100 >= cases.len() * percent);
}

#[test]
fn beginners_questions_get_the_right_answer_first() {
    assert_answers_first(90, include_str!("tuning-beginners.txt"));
}

#[test]
fn unseen_beginners_questions_mostly_do_too() {
    assert_answers_first(85, include_str!("unseen-beginners.txt"));
}

#[test]
fn a_module_in_play_counts_for_more() {
    let first = |hidden_agendas| {
        let game = Position::new(4)
            .edit(|board| board.setup.modules.hidden_agendas = hidden_agendas)
            .into_game();
        super::search("when does my agenda score", Some(&game.view(None))).topics[0]
    };

    assert_eq!([first(true), first(false)], [Topic::HiddenAgendas, Topic::PoliticalAgenda]);
}
