use super::*;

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
        ["", " ", "zzqx", "what is the", "best pizza in town", "%_'\"\\*`[(", "税 🏭", &long]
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
