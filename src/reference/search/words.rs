//! Turns text into keys, so that "labour", "Labor" and "labro" all meet.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;
use rust_stemmers::{Algorithm, Stemmer};
use serde::Deserialize;

/// A word's stem, after synonyms.
pub type Key = String;

#[derive(Deserialize)]
struct Lists {
    ignored: String,
    negations: Vec<String>,
    phrases: BTreeMap<String, String>,
    synonyms: BTreeMap<String, Vec<String>>,
}

/// The words the rulebook knows.
pub struct Vocabulary {
    stemmer: Stemmer,
    ignored: HashSet<String>,
    negations: Vec<String>,
    /// Runs of words that stand for one word.
    phrases: Vec<(Vec<String>, String)>,
    synonyms: HashMap<Key, Key>,
    /// Every known word with how often it occurs, to mend typos toward the likelier one.
    counts: BTreeMap<String, usize>,
    keys: HashSet<Key>,
}

impl Vocabulary {
    pub fn new<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let lists: Lists = toml::from_str(include_str!("vocabulary.toml"))
            .expect("the embedded vocabulary is well formed");
        let stemmer = Stemmer::create(Algorithm::English);
        let mut counts = BTreeMap::new();
        let mut synonyms = HashMap::new();
        for (word, others) in &lists.synonyms {
            for other in others {
                synonyms.insert(stemmer.stem(other).into_owned(), stemmer.stem(word).into_owned());
                counts.insert(other.clone(), 1);
            }
        }
        for word in texts.flat_map(words).chain(words(&lists.ignored)) {
            *counts.entry(word).or_default() += 1;
        }
        let ignored = words(&lists.ignored).into_iter().collect();
        let phrases = lists.phrases.into_iter().map(|(run, word)| (words(&run), word)).collect();
        let mut vocabulary = Self {
            stemmer,
            ignored,
            negations: lists.negations,
            phrases,
            synonyms,
            counts,
            keys: HashSet::new(),
        };
        vocabulary.keys = vocabulary.counts.keys().map(|word| vocabulary.key(word)).collect();
        vocabulary
    }

    /// The keys of the words that matter, with typos mended.
    pub fn keys(&self, text: &str) -> Vec<Key> {
        self.read(text, |word| !self.ignored.contains(word))
    }

    /// Those of the small words too.
    pub fn all_keys(&self, text: &str) -> Vec<Key> {
        self.read(text, |_| true)
    }

    pub fn negates(&self, all_keys: &[Key]) -> bool {
        self.negations.iter().any(|word| all_keys.contains(&self.key(word)))
    }

    fn read(&self, text: &str, wanted: impl Fn(&str) -> bool) -> Vec<Key> {
        let typed = words(text);
        let mended = typed.iter().map(|word| self.mend(word)).collect_vec();
        let mut rest = mended.as_slice();
        let mut keys = Vec::new();
        while let Some(&first) = rest.first() {
            let (word, length) = self.phrase_opening(rest).unwrap_or((first, 1));
            if wanted(word) {
                keys.push(self.key(word));
            }
            rest = &rest[length..];
        }
        keys
    }

    /// The word for the phrase that `words` begin with, and that phrase's length.
    fn phrase_opening(&self, words: &[&str]) -> Option<(&str, usize)> {
        let opens = |run: &[String]| words.get(..run.len()).is_some_and(|start| start == run);
        self.phrases
            .iter()
            .find(|(run, _)| opens(run))
            .map(|(run, word)| (word.as_str(), run.len()))
    }

    fn key(&self, word: &str) -> Key {
        let stem = self.stemmer.stem(word);
        self.synonyms.get(stem.as_ref()).cloned().unwrap_or_else(|| stem.into_owned())
    }

    fn mend<'a>(&'a self, word: &'a str) -> &'a str {
        if self.counts.contains_key(word) || self.keys.contains(&self.key(word)) {
            return word;
        }
        self.counts
            .iter()
            // The first letter is seldom the wrong one, and "pizza" should stay unknown.
            .filter(|(known, _)| word.len() > 6 || known.chars().next() == word.chars().next())
            .filter_map(|(known, count)| {
                Some((typos(word, known)?, std::cmp::Reverse(count), known))
            })
            .min()
            .map_or(word, |(_, _, known)| known)
    }
}

/// How many slips of the finger turn `meant` into `typed`, if few enough to be believed.
pub fn typos(typed: &str, meant: &str) -> Option<usize> {
    let length = typed.chars().count();
    let believable = match length {
        0..=3 => 0,
        4..=7 => 1,
        _ => 2,
    };
    if length.abs_diff(meant.chars().count()) > believable {
        return None;
    }
    let slips = strsim::osa_distance(typed, meant);
    // Doubling the wrong letter, as in "tarrifs", is one mistake.
    let misdoubled = typed.chars().dedup().eq(meant.chars().dedup());
    Some(if misdoubled { slips.min(1) } else { slips }).filter(|slips| *slips <= believable)
}

/// Lower-case words without punctuation, and a sign such as 🔒 by its name. A Policy section stays
/// one word, even typed as "2 b".
pub fn words(text: &str) -> Vec<String> {
    let named = |c: char| match c.is_ascii() || c.is_alphanumeric() {
        true => c.to_string(),
        false => deunicode::deunicode_char(c).unwrap_or(" ").to_owned(),
    };
    let text = text.chars().map(named).collect::<String>().to_lowercase().replace('\'', "");
    let mut words: Vec<String> = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        match (words.last_mut(), word) {
            (Some(last), "a" | "b" | "c") if matches!(last.as_bytes(), [b'1'..=b'7']) => {
                last.push_str(word);
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}
