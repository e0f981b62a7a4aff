//! Screens as the JSON that Discord takes. Large parts are assigned, since `json!` would copy them.

use itertools::Itertools;
use serde_json::{Value, json};
use serenity::model::application::{ButtonStyle, ComponentType, InputTextStyle};
use serenity::model::channel::MessageFlags;

use crate::present::parts::{
    Block, Button, Choice, Input, Modal, Row, Screen, Select, Style, shorten,
};

/// A page's text alone. Mentions are always listed, so that no text can ping anyone else.
pub fn text(page: &Screen) -> Value {
    let users = page.pings.iter().unique().map(ToString::to_string).collect_vec();
    json!({ "content": page.text, "allowed_mentions": { "parse": [], "users": users } })
}

/// A page in place of a message that keeps its files.
pub fn rewrite(page: &Screen) -> Value {
    let mut body = text(page);
    body["embeds"] = page.blocks.iter().map(embed).collect();
    body["components"] = page.rows.iter().map(row).collect();
    body
}

/// A page in place of a message and its files.
pub fn replacement(page: &Screen) -> Value {
    let mut body = rewrite(page);
    let files = page.files.iter().enumerate().map(|(index, file)| {
        json!({ "id": index, "filename": file.name, "description": shorten(&file.description, 1024) })
    });
    body["attachments"] = files.collect();
    body
}

/// A page as a new message that everyone in its channel sees.
pub fn public(page: &Screen) -> Value {
    let mut flags = MessageFlags::empty();
    flags.set(MessageFlags::SUPPRESS_NOTIFICATIONS, page.silent);
    message(page, flags)
}

/// A page as an answer that only the asker sees.
pub fn private(page: &Screen) -> Value {
    message(page, MessageFlags::EPHEMERAL)
}

fn message(page: &Screen, flags: MessageFlags) -> Value {
    let mut body = replacement(page);
    body["flags"] = flags.bits().into();
    body
}

fn embed(block: &Block) -> Value {
    let filled = |text: &str| Some(text.to_owned()).filter(|text| !text.is_empty());
    without_nulls(json!({
        "title": filled(&block.title),
        "description": filled(&block.body),
        "color": block.colour,
    }))
}

fn row(row: &Row) -> Value {
    let mut body = json!({ "type": ComponentType::ActionRow });
    body["components"] = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Select(select) => vec![menu(select)].into(),
    };
    body
}

fn menu(select: &Select) -> Value {
    let mut body = json!({
        "type": if select.of_people { ComponentType::UserSelect } else { ComponentType::StringSelect },
        "custom_id": select.id,
        "placeholder": select.placeholder,
        "min_values": select.min_picks,
        "max_values": select.max_picks,
    });
    if !select.of_people {
        body["options"] = select.choices.iter().map(option).collect();
    }
    body
}

fn button(button: &Button) -> Value {
    const LINK: u8 = 5;
    let (style, target) = match button.style {
        Style::Primary => (ButtonStyle::Primary.into(), "custom_id"),
        Style::Secondary => (ButtonStyle::Secondary.into(), "custom_id"),
        Style::Success => (ButtonStyle::Success.into(), "custom_id"),
        Style::Danger => (ButtonStyle::Danger.into(), "custom_id"),
        Style::Link => (LINK, "url"),
    };
    without_nulls(json!({
        "type": ComponentType::Button,
        "style": style,
        target: button.id,
        "label": button.label,
        "disabled": button.disabled.then_some(true),
    }))
}

fn option(choice: &Choice) -> Value {
    without_nulls(json!({
        "value": choice.value,
        "label": choice.label,
        "description": Some(&choice.description).filter(|text| !text.is_empty()),
        "default": choice.selected.then_some(true),
    }))
}

/// A command's choices or suggestions.
pub fn choices(choices: &[Choice]) -> Value {
    let fits = |choice: &&Choice| (1..=100).contains(&choice.value.encode_utf16().count());
    let entry =
        |choice: &Choice| json!({ "name": shorten(&choice.label, 100), "value": choice.value });
    choices.iter().filter(fits).take(25).map(entry).collect()
}

pub fn modal(modal: &Modal) -> Value {
    let row = |one| json!({ "type": ComponentType::ActionRow, "components": [input(one)] });
    json!({
        "custom_id": modal.id,
        "title": shorten(&modal.title, 45),
        "components": modal.inputs.iter().map(row).collect_vec(),
    })
}

fn input(input: &Input) -> Value {
    let long = input.max_length > 100;
    without_nulls(json!({
        "type": ComponentType::InputText,
        "style": if long { InputTextStyle::Paragraph } else { InputTextStyle::Short },
        "custom_id": input.id,
        "label": shorten(&input.label, 45),
        "value": Some(&input.value).filter(|text| !text.is_empty()),
        "required": input.required,
        "max_length": input.max_length.clamp(1, 4000),
    }))
}

fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
