//! Buttons, menus and forms.
//!
//! An id has at most 90 characters and a choice's value at most 100. Both come back unchanged when
//! the control is used.

/// Sets apart controls of one message that share an id, which Discord forbids.
pub(super) const COPY_MARK: char = '¦';

/// The id a control was given, without the mark that told it from its twins.
pub fn original_id(id: &str) -> &str {
    id.split_once(COPY_MARK).map_or(id, |(original, _)| original)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Buttons(Vec<Button>),
    Select(Select),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
    /// Opens the web address in the button's id.
    Link,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: String,
    /// Plain text, of which 80 characters show.
    pub label: String,
    pub style: Style,
    pub disabled: bool,
}

impl Button {
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { id: id.into(), label: label.into(), style: Style::Secondary, disabled: false }
    }

    pub fn style(mut self, style: Style) -> Self {
        self.style = style;
        self
    }

    pub fn disabled(mut self, disabled: bool) -> Self {
        self.disabled = disabled;
        self
    }
}

/// A menu. One with more than 25 choices becomes several, each used on its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Select {
    pub id: String,
    pub placeholder: String,
    pub choices: Vec<Choice>,
    pub min_picks: usize,
    pub max_picks: usize,
    /// It offers the people of the channel in place of `choices`, and gives their ids.
    pub of_people: bool,
}

impl Select {
    pub fn new(
        id: impl Into<String>,
        placeholder: impl Into<String>,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        let (id, placeholder) = (id.into(), placeholder.into());
        Self {
            id,
            placeholder,
            choices: choices.into_iter().collect(),
            min_picks: 1,
            max_picks: 1,
            of_people: false,
        }
    }

    pub fn of_people(id: impl Into<String>, placeholder: impl Into<String>) -> Self {
        Self { of_people: true, ..Self::new(id, placeholder, []) }
    }

    /// Lets several choices be picked at once.
    pub fn picks(mut self, min: usize, max: usize) -> Self {
        (self.min_picks, self.max_picks) = (min, max);
        self
    }
}

/// An entry of a menu, or of a command's suggestions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub value: String,
    /// Plain text, of which 100 characters show.
    pub label: String,
    /// A second line, of which 100 characters show.
    pub description: String,
    pub selected: bool,
}

impl Choice {
    pub fn new(value: impl Into<String>, label: impl Into<String>) -> Self {
        let (value, label) = (value.into(), label.into());
        Self { value, label, description: String::new(), selected: false }
    }

    pub fn description(mut self, description: impl Into<String>) -> Self {
        self.description = description.into();
        self
    }

    pub fn selected(mut self, selected: bool) -> Self {
        self.selected = selected;
        self
    }
}

/// A form of one to five text inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Modal {
    pub id: String,
    /// Plain text, of which 45 characters show.
    pub title: String,
    pub inputs: Vec<Input>,
}

impl Modal {
    pub fn new(
        id: impl Into<String>,
        title: impl Into<String>,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Self {
        Self { id: id.into(), title: title.into(), inputs: inputs.into_iter().collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub id: String,
    /// Plain text, of which 45 characters show.
    pub label: String,
    pub value: String,
    pub required: bool,
    /// Inputs that take more than 100 characters get several lines.
    pub max_length: usize,
}

impl Input {
    /// A required input of one line, filled in with `value`.
    pub fn new(id: impl Into<String>, label: impl Into<String>, value: impl Into<String>) -> Self {
        let (id, label, value) = (id.into(), label.into(), value.into());
        Self { id, label, value, required: true, max_length: 100 }
    }

    pub fn optional(mut self) -> Self {
        self.required = false;
        self
    }

    pub fn max_length(mut self, max_length: usize) -> Self {
        self.max_length = max_length;
        self
    }
}
