//! Screens for rules, cards, calculators and the forecast.
