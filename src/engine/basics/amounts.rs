//! Money and Victory Points.

use std::ops::Mul;

use derive_more::{Add, AddAssign, Display, Neg, Sub, SubAssign, Sum};
use serde::{Deserialize, Serialize};

macro_rules! amount {
    ($(#[$meta:meta])* $name:ident, $format:literal) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Add, AddAssign, Sub, SubAssign, Neg, Sum, Display, Serialize, Deserialize)]
        $(#[$meta])*
        #[display($format, self.0)]
        pub struct $name(pub i32);

        impl $name {
            pub const ZERO: Self = Self(0);
        }

        impl Mul<u32> for $name {
            type Output = Self;

            fn mul(self, times: u32) -> Self {
                Self(self.0.saturating_mul(i32::try_from(times).unwrap_or(i32::MAX)))
            }
        }
    };
}

amount!(
    /// A sum in Vardis.
    Money,
    "{}V"
);

amount!(
    /// Victory Points, which can be negative.
    Vp,
    "{} VP"
);

impl Money {
    /// How many whole times `price` goes into this sum.
    pub fn covers(self, price: Money) -> u32 {
        self.0.checked_div(price.0).map_or(u32::MAX, |times| times.max(0).unsigned_abs())
    }

    pub fn half_rounded_up(self) -> Money {
        Money((self.0 + 1) / 2)
    }

    /// What is left after taking `other` away, stopping at nothing.
    pub fn less(self, other: Money) -> Money {
        (self - other).max(Money::ZERO)
    }
}
