//! The printed cards, read from data embedded in the binary.

mod company;
mod small_decks;

pub use company::{CompanyId, CompanyKind};
pub use small_decks::{Deal, Export, Immigration, PoliticalAgenda};

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Reads the `[[card]]` entries of an embedded file. A test loads every such file.
pub(super) fn read_cards<T: DeserializeOwned>(text: &str) -> Vec<T> {
    #[derive(Deserialize)]
    struct File<T> {
        card: Vec<T>,
    }
    match toml::from_str::<File<T>>(text) {
        Ok(file) => file.card,
        Err(error) => panic!("the embedded card data is malformed: {error}"),
    }
}

/// Declares a one-byte handle that dereferences to a card's face and is saved as the card's id.
macro_rules! catalog {
    ($(#[$meta:meta])* $handle:ident => $face:ty = $load:expr) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $handle(u8);

        impl $handle {
            fn faces() -> &'static [$face] {
                static FACES: std::sync::LazyLock<Vec<$face>> = std::sync::LazyLock::new(|| $load);
                &FACES
            }

            /// Every distinct card, once.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..u8::try_from(Self::faces().len()).unwrap_or(u8::MAX)).map(Self)
            }

            pub fn find(id: &str) -> Option<Self> {
                Self::all().find(|card| card.id == id)
            }

            pub fn face(self) -> &'static $face {
                &Self::faces()[usize::from(self.0)]
            }
        }

        impl std::ops::Deref for $handle {
            type Target = $face;

            fn deref(&self) -> &$face {
                self.face()
            }
        }

        impl std::fmt::Debug for $handle {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.id)
            }
        }

        impl serde::Serialize for $handle {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.id)
            }
        }

        impl<'de> serde::Deserialize<'de> for $handle {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let id = <String as serde::Deserialize>::deserialize(from)?;
                Self::find(&id).ok_or_else(|| serde::de::Error::custom("unknown card"))
            }
        }
    };
}

pub(super) use catalog;
