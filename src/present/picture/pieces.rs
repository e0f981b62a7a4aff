//! The small things that many panels share: badges, Workers, tags and frames.

use super::canvas::{Colour, Drawing, Icon, Paint, Pen, apart, column, row};
use super::theme::*;
use crate::engine::{Industry, Resource, Role, Skill};
use crate::present::words;

const WORKER: f32 = 24.0;

pub fn initial(role: Role) -> String {
    words::short_role(role).chars().take(1).collect()
}

/// A role's initial on its colour.
pub fn badge(role: Role, size: f32) -> Drawing {
    let letter = Pen::bold(size * 0.74, NIGHT).write(initial(role));
    letter.centred(size, size).on(Paint::Fill(role_colour(role)), size / 5.0)
}

pub fn symbol(resource: Resource, size: f32) -> Drawing {
    let (icon, colour) = resource_look(resource);
    icon.draw(size, colour)
}

/// Faint if there are none.
pub fn units(resource: Resource, count: u32) -> Drawing {
    let (icon, colour) = resource_look(resource);
    let (ink, colour) = if count == 0 { (FAINT, FAINT) } else { (PAPER, colour) };
    row(3.0, [STRONG.coloured(ink).write(count), icon.draw(19.0, colour)])
}

/// The ink and ground of what is solid while it produces, and hollow otherwise.
pub fn solid_if(solid: bool, resource: Resource) -> (Colour, Paint) {
    let (_, colour) = resource_look(resource);
    if solid { (NIGHT, Paint::Fill(colour)) } else { (colour, Paint::Outline(FAINT, 1.5)) }
}

fn skill_look(skill: Skill) -> (Icon, Colour) {
    let industry = Industry::ALL.into_iter().find(|industry| industry.skill() == skill);
    industry.map_or((Icon::Person, MUTED), |industry| resource_look(industry.resource()))
}

pub fn worker(skill: Skill) -> Drawing {
    let (icon, colour) = skill_look(skill);
    icon.draw(17.0, NIGHT).centred(WORKER, WORKER).on(Paint::Fill(colour), WORKER / 2.0)
}

/// An empty slot, with the skill it asks for.
pub fn vacancy(skill: Skill) -> Drawing {
    let (icon, colour) = skill_look(skill);
    icon.draw(14.0, colour).centred(WORKER, WORKER).on(Paint::Dashed(FAINT), WORKER / 2.0)
}

/// Workers ringed by their Class, with a padlock if they are committed.
pub fn crew(class: Role, workers: impl IntoIterator<Item = Drawing>, committed: bool) -> Drawing {
    let colour = role_colour(class);
    let letter = STRONG.coloured(colour).write(initial(class)).centred(24.0, WORKER);
    let padlock = committed.then(|| Icon::Padlock.draw(17.0, PAPER).centred(20.0, WORKER));
    let contents = row(2.0, [letter].into_iter().chain(workers).chain(padlock)).padded(2.0, 2.0);
    contents.on(Paint::Outline(colour, 1.5), WORKER)
}

/// Something that a player must not miss.
pub fn alarm(text: impl ToString) -> Drawing {
    Pen::bold(16.0, PAPER).write(text).padded(6.0, 2.0).on(Paint::Fill(ALARM), 4.0)
}

pub fn labelled(label: &str, value: Drawing) -> Drawing {
    row(6.0, [NOTE.write(label), value])
}

pub fn framed(contents: Drawing, width: f32) -> Drawing {
    contents.wide(width - 2.0 * GAP).padded(GAP, GAP).on(Paint::Fill(PANEL), RADIUS)
}

/// A titled panel, or nothing if it has no lines.
pub fn panel(
    width: f32,
    title: Drawing,
    aside: Drawing,
    lines: impl IntoIterator<Item = Drawing>,
) -> Drawing {
    let body = column(8.0, lines);
    if body.is_empty() {
        return body;
    }
    titled(width, title, aside, body)
}

pub fn titled(width: f32, title: Drawing, aside: Drawing, body: Drawing) -> Drawing {
    framed(column(8.0, [apart(width - 2.0 * GAP, title, aside), body]), width)
}

pub fn heading(text: &str) -> Drawing {
    Pen::bold(17.0, MUTED).write(text.to_uppercase())
}

pub fn heading_of(role: Role, text: &str) -> Drawing {
    row(7.0, [badge(role, 22.0), heading(text)])
}
