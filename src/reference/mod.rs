//! Rules lookup and calculators.
