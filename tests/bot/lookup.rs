//! Looking rules and cards up, and the calculators.
