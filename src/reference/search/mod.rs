//! Finds articles from a term or a plain question.
//!
//! Ranking is BM25 over weighted fields, with word pairs as extra features, plus a bonus for
//! resembling one of an article's names or sample questions. So few articles need nothing heavier.

#[cfg(test)]
mod tests;
mod words;

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use itertools::Itertools;

use self::words::{Key, Vocabulary};
pub(super) use self::words::{typos, words};
use super::{Article, Topic};
use crate::engine::{Action, Setup, View};

/// Nobody's question is longer, and mending each unknown word scans the vocabulary.
const LONGEST_QUERY: usize = 300;
/// BM25's `k1`: how soon repeating a word stops helping.
const SATURATION: f64 = 2.0;
const TYPICAL_WORDS: f64 = 50.0;
const TYPICAL_ASKS: f64 = 6.0;
const PAIR_WEIGHT: f64 = 0.4;
const NAME_WEIGHT: f64 = 0.2;
const LIKENESS_WEIGHT: f64 = 0.5;
/// What a word like "why", or two words in a row, count for in a likeness. A rare word counts 4.
const SMALL_WORD: f64 = 1.2;
/// Puts an article first when the query is nothing but its name.
const EXACT_NAME: f64 = 100.0;
/// What is left of the score of an article on a module not in play, or on another role's action.
const NOT_IN_PLAY: f64 = 0.75;
const NOT_YOURS: f64 = 0.9;
/// The same for an article that is chiefly for the asker's role.
const YOURS: f64 = 1.15;
/// The best article is a guess if it is less like the query than this. It must be more like it
/// still if the next one's score is close.
const LIKE_ENOUGH: f64 = 0.35;
const LIKE_ENOUGH_IF_CLOSE: f64 = 0.5;
const CLOSE: f64 = 0.85;
/// A query of small words alone must be all but one of the sample questions.
const ALL_BUT: f64 = 0.85;

static INDEX: LazyLock<Index> = LazyLock::new(Index::new);

#[derive(Default)]
pub struct Found {
    /// Best first; none if nothing fits.
    pub topics: Vec<Topic>,
    /// The first is no better than a guess.
    pub unsure: bool,
    /// The query says that something cannot be done.
    pub negated: bool,
}

/// The articles that answer `query`, for someone who may be looking at a game.
pub fn search(query: &str, view: Option<&View>) -> Found {
    let query = Query::new(&query.chars().take(LONGEST_QUERY).collect::<String>());
    if !INDEX.is_about_the_game(&query.keys) {
        return Found::default();
    }
    let ranked = (INDEX.entries.iter())
        .map(|entry| (INDEX.score(entry, &query) * entry.bearing(&query, view), entry))
        .filter(|(score, _)| *score > 0.0)
        .sorted_by(|(a, _), (b, _)| b.total_cmp(a))
        .collect_vec();
    let unsure = match ranked[..] {
        [(best, entry), (next, _), ..] => {
            entry.likeness(&query)[0]
                < if next > CLOSE * best { LIKE_ENOUGH_IF_CLOSE } else { LIKE_ENOUGH }
        }
        _ => false,
    };
    Found {
        topics: ranked.iter().map(|(_, entry)| entry.topic).collect(),
        unsure,
        negated: INDEX.vocabulary.negates(&query.words),
    }
}

/// Articles to offer while `typed` is still being typed: names it begins, then the search.
pub fn suggest(typed: &str) -> Vec<Topic> {
    let start = words(typed).join(" ");
    let begun = |name: &str| words(name).join(" ").starts_with(&start);
    let found = search(typed, None).topics;
    let named = found.first().filter(|topic| topic.article().names().any(begun)).copied();
    let titles = Article::all().filter(|article| begun(&article.title));
    let terms = Article::all().filter(|article| article.names().any(begun));
    let completions = titles.chain(terms).map(|article| article.topic);
    named.into_iter().chain(completions).chain(found).unique().collect()
}

/// Whether `text` is nothing but the name of an article, give or take spelling.
pub fn names_a_rule(text: &str) -> bool {
    let keys = INDEX.vocabulary.keys(text);
    INDEX.entries.iter().any(|entry| entry.names.contains(&keys))
}

struct Index {
    vocabulary: Vocabulary,
    entries: Vec<Entry>,
    /// In how many articles each key or pair occurs.
    spread: HashMap<Key, usize>,
}

struct Entry {
    topic: Topic,
    names: Vec<Vec<Key>>,
    /// Its names with their small words too.
    spelled_out: Vec<Vec<Key>>,
    /// Of its names and sample questions.
    wordings: Vec<Wording>,
    /// How much each key or pair of keys occurs, weighted by where.
    weights: HashMap<Key, f64>,
}

/// Every word of a short text with its weight, scaled so that the squares add up to 1.
type Wording = BTreeMap<Key, f64>;

struct Query {
    keys: Vec<Key>,
    /// With the small words too.
    words: Vec<Key>,
    wording: Wording,
}

impl Query {
    fn new(text: &str) -> Self {
        Self {
            keys: INDEX.vocabulary.keys(text),
            words: INDEX.vocabulary.all_keys(text),
            wording: INDEX.wording(text),
        }
    }
}

impl Index {
    fn new() -> Self {
        let vocabulary = Vocabulary::new(Article::all().flat_map(fields).map(|(text, _)| text));
        let mut entries =
            Article::all().map(|article| Entry::new(article, &vocabulary)).collect_vec();
        let spread = entries.iter().flat_map(|entry| entry.weights.keys().cloned()).counts();
        let index = Self { vocabulary, entries: Vec::new(), spread };
        for (entry, article) in entries.iter_mut().zip(Article::all()) {
            let texts = article.names().chain(article.asks.iter().map(String::as_str));
            entry.wordings = texts.map(|text| index.wording(text)).collect();
        }
        Self { entries, ..index }
    }

    /// BM25's inverse document frequency.
    fn rarity(&self, key: &Key) -> f64 {
        let spread = self.spread.get(key).copied().unwrap_or(0) as f64;
        (1.0 + (Article::all().count() as f64 - spread + 0.5) / (spread + 0.5)).ln()
    }

    fn wording(&self, text: &str) -> Wording {
        let weight = |key: &Key| {
            if self.spread.contains_key(key) {
                self.rarity(key).max(2.0 * SMALL_WORD)
            } else {
                SMALL_WORD
            }
        };
        let keys = self.vocabulary.all_keys(text);
        let singles = keys.iter().map(|key| (key.clone(), weight(key)));
        let weights: Wording = singles.chain(pairs(&keys).map(|pair| (pair, SMALL_WORD))).collect();
        let length = weights.values().map(|weight| weight * weight).sum::<f64>().sqrt();
        weights.into_iter().map(|(key, weight)| (key, weight / length)).collect()
    }

    /// One familiar word among strange ones is chance, unless it names an article.
    fn is_about_the_game(&self, query: &[Key]) -> bool {
        let known = query.iter().filter(|key| self.spread.contains_key(*key)).count();
        known * 2 >= query.len()
            || self.entries.iter().any(|entry| entry.names_in(query).next().is_some())
    }

    fn score(&self, entry: &Entry, query: &Query) -> f64 {
        let (keys, [nearest, second]) = (&query.keys, entry.likeness(query));
        if keys.is_empty() {
            return if nearest >= ALL_BUT { nearest } else { 0.0 };
        }
        let named = entry.names_in(keys).map(|name| name.iter().map(|key| self.rarity(key)).sum());
        let named = named.fold(0.0, f64::max);
        let relevance = |key: &Key| {
            let weight = entry.weights.get(key).unwrap_or(&0.0);
            self.rarity(key) * weight / (weight + SATURATION)
        };
        let singles: f64 = keys.iter().unique().map(relevance).sum();
        if singles == 0.0 {
            return 0.0;
        }
        let pairs: f64 = pairs(keys).unique().map(|pair| relevance(&pair)).sum();
        let at_stake: f64 = keys.iter().unique().map(|key| self.rarity(key)).sum();
        let exact = if entry.spelled_out.contains(&query.words) { EXACT_NAME } else { 0.0 };
        // The fourth power lets a sample question that is all but the same outweigh the rest.
        let likeness = (nearest + second + nearest.powi(4)) * at_stake;
        singles + PAIR_WEIGHT * pairs + NAME_WEIGHT * named + LIKENESS_WEIGHT * likeness + exact
    }
}

impl Entry {
    fn new(article: &Article, vocabulary: &Vocabulary) -> Self {
        let mut weights = HashMap::new();
        for (text, weight) in fields(article) {
            let keys = vocabulary.keys(text);
            // A word counts for less in a long text.
            let length = (keys.len() as f64 / TYPICAL_WORDS).max(1.0).sqrt();
            for key in pairs(&keys).chain(keys.iter().cloned()) {
                *weights.entry(key).or_default() += weight / length;
            }
        }
        let names = article.names().map(|name| vocabulary.keys(name));
        Self {
            topic: article.topic,
            names: names.filter(|name| !name.is_empty()).collect(),
            spelled_out: article.names().map(|name| vocabulary.all_keys(name)).collect(),
            wordings: Vec::new(),
            weights,
        }
    }

    /// How much the article concerns the asker: at least 1 if they use its title's first word. Away
    /// from any game, they are taken to mean the base game for four.
    fn bearing(&self, query: &Query, view: Option<&View>) -> f64 {
        let setup = view.map_or(Setup::for_players(4), |view| view.board().setup);
        let first_word = self.names.first().and_then(|title| title.first());
        match (view.and_then(View::viewer), self.topic.action()) {
            (Some(role), _) if self.topic.article().chiefly_for.contains(&role) => YOURS,
            _ if first_word.is_some_and(|word| query.keys.contains(word)) => 1.0,
            _ if !self.topic.article().applies_to(&setup) => NOT_IN_PLAY,
            (Some(role), Some(action)) if !Action::of(role).contains(&action) => NOT_YOURS,
            _ => 1.0,
        }
    }

    /// Those of its names whose every word is in the query.
    fn names_in(&self, query: &[Key]) -> impl Iterator<Item = &Vec<Key>> {
        self.names.iter().filter(|name| name.iter().all(|key| query.contains(key)))
    }

    /// The cosines between the query and its two nearest wordings, from 0 to 1.
    fn likeness(&self, query: &Query) -> [f64; 2] {
        let cosine = |other: &Wording| {
            query.wording.iter().filter_map(|(key, weight)| Some(weight * other.get(key)?)).sum()
        };
        let keep =
            |[first, second]: [f64; 2], next: f64| [first.max(next), second.max(first.min(next))];
        self.wordings.iter().map(cosine).fold([0.0; 2], keep)
    }
}

/// An article's texts, each with how much a word in it counts. Many sample questions
/// each count for less, or they would draw every query to their article.
fn fields(article: &Article) -> impl Iterator<Item = (&str, f64)> {
    [
        (std::slice::from_ref(&article.title), 5.0),
        (&article.terms, 2.5),
        (&article.asks, 2.0 / (article.asks.len() as f64 / TYPICAL_ASKS).max(1.0).sqrt()),
        (std::slice::from_ref(&article.text), 0.5),
        (&article.readings, 0.4),
    ]
    .into_iter()
    .flat_map(|(texts, weight)| texts.iter().map(move |text| (text.as_str(), weight)))
    .chain(article.by_role.values().map(|text| (text.as_str(), 0.3)))
}

fn pairs(keys: &[Key]) -> impl Iterator<Item = Key> {
    keys.windows(2).map(|pair| pair.join(" "))
}
