//! The rules as short articles, embedded from `articles/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use enum_map::EnumMap;
use serde::Deserialize;

use super::Topic;
use crate::engine::{Role, Setup};

/// One rule, short enough for a phone's screen.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Article {
    pub topic: Topic,
    pub title: String,
    /// What a game must have for the article to apply.
    pub needs: Option<Needs>,
    /// The roles that are likelier to mean it than the others.
    #[serde(default)]
    pub(super) chiefly_for: Vec<Role>,
    /// Other names that lead straight here.
    pub(super) terms: Vec<String>,
    /// Questions it answers, in a player's words. They only feed the search.
    pub(super) asks: Vec<String>,
    pub related: Vec<Topic>,
    /// Markdown: bold, code and lists. Its first sentence answers.
    pub text: String,
    /// The answer for each role, where that differs.
    #[serde(default)]
    pub by_role: BTreeMap<Role, String>,
    /// What we decided where the printed rules are silent or at odds.
    #[serde(default)]
    pub readings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Needs {
    State,
    Automa,
    CrisisResponse,
    AlternativeEvents,
    HiddenAgendas,
    NewActionCards,
    HistoricalEvents,
}

impl Needs {
    fn is_met(self, setup: &Setup) -> bool {
        match self {
            Needs::State => setup.seats[Role::State].is_some(),
            Needs::Automa => Role::CLASSES.iter().any(|&class| setup.automa(class).is_some()),
            Needs::CrisisResponse => setup.modules.crisis_response,
            Needs::AlternativeEvents => setup.modules.alternative_events,
            Needs::HiddenAgendas => setup.modules.hidden_agendas,
            Needs::NewActionCards => setup.modules.new_action_cards,
            Needs::HistoricalEvents => setup.modules.historical_events,
        }
    }
}

/// The articles of one file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    #[serde(rename = "article")]
    articles: Vec<Article>,
}

/// The whole rulebook, in reading order.
static CHAPTERS: LazyLock<[Chapter; 13]> = LazyLock::new(|| {
    [
        include_str!("articles/basics.toml"),
        include_str!("articles/guides.toml"),
        include_str!("articles/glossary.toml"),
        include_str!("articles/roles.toml"),
        include_str!("articles/workers.toml"),
        include_str!("articles/companies.toml"),
        include_str!("articles/trade.toml"),
        include_str!("articles/production.toml"),
        include_str!("articles/politics.toml"),
        include_str!("articles/state.toml"),
        include_str!("articles/expansion.toml"),
        include_str!("articles/history.toml"),
        include_str!("articles/automas.toml"),
    ]
    .map(|file| toml::from_str(file).expect("the embedded articles are well formed"))
});

static BY_TOPIC: LazyLock<EnumMap<Topic, &Article>> = LazyLock::new(|| {
    EnumMap::from_fn(|topic| {
        Article::all().find(|article| article.topic == topic).expect("every topic has an article")
    })
});

impl Article {
    pub fn all() -> impl Iterator<Item = &'static Article> {
        CHAPTERS.iter().flat_map(|chapter| &chapter.articles)
    }

    pub fn applies_to(&self, setup: &Setup) -> bool {
        self.needs.is_none_or(|needs| needs.is_met(setup))
    }

    /// The title, then the other terms.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.title).chain(&self.terms).map(String::as_str)
    }
}

impl Topic {
    pub fn article(self) -> &'static Article {
        BY_TOPIC[self]
    }

    /// The topic that displays as `id`.
    pub fn from_id(id: &str) -> Option<Topic> {
        Article::all().map(|article| article.topic).find(|topic| topic.to_string() == id)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::engine::{
        Money, Policies, Policy, Rates, Role, Section, WEALTH_LEVELS, policy_bonus,
        prosperity_value,
    };

    #[test]
    fn each_topic_has_exactly_one_article_and_a_round_trip_id() {
        assert_eq!(Article::all().count(), BY_TOPIC.len());
        assert_eq!(Topic::MeetWithMps.to_string(), "meet-with-mps");
        for (topic, _) in BY_TOPIC.iter() {
            assert_eq!(Topic::from_id(&topic.to_string()), Some(topic));
        }
    }

    #[test]
    fn the_page_of_rulings_lists_every_reading_and_no_other() {
        let page = include_str!("../../docs/rulings.md");
        let listed = page.lines().filter(|line| line.matches('|').count() == 3);
        let listed = listed.filter(|row| !row.starts_with("| Rule |") && !row.contains("---"));
        let rows = Article::all().flat_map(|article| {
            article.readings.iter().map(|reading| format!("| {} | {reading} |", article.title))
        });
        itertools::assert_equal(listed, rows);
    }

    #[test]
    fn the_tables_in_the_articles_are_the_ones_the_engine_plays_by() {
        let says = |topic: Topic, words: String| {
            assert!(topic.article().text.contains(&words), "{topic} should say {words}");
        };
        let by_taxation = |labor: Section, figure: &dyn Fn(Rates) -> Money| {
            let [a, b, c] = Section::ALL.map(|taxation| {
                let mut policies = Policies::AT_SETUP;
                (policies[Policy::LaborMarket], policies[Policy::Taxation]) = (labor, taxation);
                figure(Rates::of(policies)).0
            });
            format!("{a}, {b} or {c}")
        };
        for labor in Section::ALL {
            says(
                Topic::IncomeTax,
                format!("2{labor}:** {}", by_taxation(labor, &|rates| rates.income_tax())),
            );
        }
        for from in [5, 10, 25, 50, 100, 200, 300] {
            let row = by_taxation(Section::B, &|rates| rates.corporate_tax(Money(from)));
            says(Topic::CorporateTax, format!("**{from}:** {row}"));
        }
        for levels in WEALTH_LEVELS.chunks(5) {
            says(Topic::Wealth, levels.iter().join(", "));
        }
        says(Topic::Prosperity, (0..=10).map(|at| prosperity_value(Role::Middle, at)).join(", "));
        for class in Role::CLASSES {
            let first_four = (1..5).map(|count| policy_bonus(class, count).0).join(", ");
            says(Topic::PolicyBonus, format!("{first_four} or {}", policy_bonus(class, 5)));
        }
        says(Topic::Setup, Policies::AT_SETUP.stances().join(" "));
        says(Topic::ImfIntervention, Policies::AFTER_IMF.stances().join(" "));
    }

    #[test]
    fn related_articles_fill_one_row_of_buttons() {
        for Article { topic, related, .. } in Article::all() {
            assert!((1..=5).contains(&related.len()), "{topic}");
            assert!(related.iter().all_unique() && !related.contains(topic), "{topic}");
        }
    }
}
