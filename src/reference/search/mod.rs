//! Finds articles from a term or a plain question.
//!
//! Ranking is BM25 over weighted fields, with word pairs as extra features and a bonus for
//! naming an article. A hundred short articles need nothing heavier.

#[cfg(test)]
mod tests;
mod words;

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;

use self::words::{Key, Vocabulary};
pub(super) use self::words::{typos, words};
use super::{Article, Topic};

/// Nobody's question is longer, and mending each unknown word scans the vocabulary.
const LONGEST_QUERY: usize = 300;
/// BM25's `k1`: how soon repeating a word stops helping.
const SATURATION: f64 = 2.0;
const TYPICAL_WORDS: f64 = 50.0;
const PAIR_WEIGHT: f64 = 0.4;
const NAME_WEIGHT: f64 = 0.35;
/// Puts an article first when the query is nothing but its name.
const EXACT_NAME: f64 = 100.0;

static INDEX: LazyLock<Index> = LazyLock::new(Index::new);

/// The articles that answer `query`, best first; none if nothing fits.
pub fn search(query: &str) -> Vec<Topic> {
    let query: String = query.chars().take(LONGEST_QUERY).collect();
    let keys = INDEX.vocabulary.keys(&query);
    if !INDEX.is_about_the_game(&keys) {
        return Vec::new();
    }
    (INDEX.entries.iter())
        .map(|entry| (INDEX.score(entry, &keys), entry.topic))
        .filter(|(score, _)| *score > 0.0)
        .sorted_by(|(a, _), (b, _)| b.total_cmp(a))
        .map(|(_, topic)| topic)
        .collect()
}

/// Articles to offer while `typed` is still being typed: names it begins, then the search.
pub fn suggest(typed: &str) -> Vec<Topic> {
    let start = words(typed).join(" ");
    let begun = |name: &str| words(name).join(" ").starts_with(&start);
    let found = search(typed);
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
    /// How much each key or pair of keys occurs, weighted by where.
    weights: HashMap<Key, f64>,
}

impl Index {
    fn new() -> Self {
        let vocabulary = Vocabulary::new(Article::all().flat_map(fields).map(|(text, _)| text));
        let entries = Article::all().map(|article| Entry::new(article, &vocabulary)).collect_vec();
        let spread = entries.iter().flat_map(|entry| entry.weights.keys().cloned()).counts();
        Self { vocabulary, entries, spread }
    }

    /// BM25's inverse document frequency.
    fn rarity(&self, key: &Key) -> f64 {
        let spread = self.spread.get(key).copied().unwrap_or(0) as f64;
        (1.0 + (self.entries.len() as f64 - spread + 0.5) / (spread + 0.5)).ln()
    }

    /// One familiar word among strange ones is chance, unless it names an article.
    fn is_about_the_game(&self, query: &[Key]) -> bool {
        let known = query.iter().filter(|key| self.spread.contains_key(*key)).count();
        known * 2 >= query.len()
            || self.entries.iter().any(|entry| entry.names_in(query).next().is_some())
    }

    fn score(&self, entry: &Entry, query: &[Key]) -> f64 {
        let named = entry.names_in(query).map(|name| name.iter().map(|key| self.rarity(key)).sum());
        let named = named.fold(0.0, f64::max);
        let relevance = |key: &Key| {
            let weight = entry.weights.get(key).unwrap_or(&0.0);
            self.rarity(key) * weight / (weight + SATURATION)
        };
        let singles: f64 = query.iter().unique().map(relevance).sum();
        let pairs: f64 = pairs(query).unique().map(|pair| relevance(&pair)).sum();
        let exact = if entry.names.iter().any(|name| name == query) { EXACT_NAME } else { 0.0 };
        singles + PAIR_WEIGHT * pairs + NAME_WEIGHT * named + exact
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
        Self { topic: article.topic, names: names.filter(|n| !n.is_empty()).collect(), weights }
    }

    /// Those of its names whose every word is in the query.
    fn names_in(&self, query: &[Key]) -> impl Iterator<Item = &Vec<Key>> {
        self.names.iter().filter(|name| name.iter().all(|key| query.contains(key)))
    }
}

/// An article's texts, each with how much a word in it counts.
fn fields(article: &Article) -> impl Iterator<Item = (&str, f64)> {
    [
        (std::slice::from_ref(&article.title), 5.0),
        (&article.terms, 2.5),
        (&article.asks, 2.0),
        (std::slice::from_ref(&article.text), 1.0),
        (&article.readings, 0.8),
    ]
    .into_iter()
    .flat_map(|(texts, weight)| texts.iter().map(move |text| (text.as_str(), weight)))
}

fn pairs(keys: &[Key]) -> impl Iterator<Item = Key> {
    keys.windows(2).map(|pair| pair.join(" "))
}
