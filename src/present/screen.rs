//! A message with its controls, apart from how Discord or a terminal shows it.
