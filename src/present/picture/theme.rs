//! Colours, type and spacing. A colour never stands alone: a letter or a symbol goes with it.

use super::canvas::{Colour, Icon, Pen};
use crate::engine::{Resource, Role};

pub const NIGHT: Colour = Colour(0x10141c);
pub const PANEL: Colour = Colour(0x1f2633);
pub const RAISED: Colour = Colour(0x323c4e);
pub const FAINT: Colour = Colour(0x66738a);
pub const MUTED: Colour = Colour(0xa9b4c6);
pub const PAPER: Colour = Colour(0xf6f3ea);
pub const ALARM: Colour = Colour(0xc9242f);
/// Rings what has changed since the last post.
pub const CHANGED: Colour = Colour(0xc8ff3d);

/// The whole board shrinks to under a third on a phone, where only this and larger can be read.
pub const HEADLINE: Pen = Pen::bold(36.0, PAPER);
pub const FIGURE: Pen = Pen::bold(24.0, PAPER);
pub const STRONG: Pen = Pen::bold(18.0, PAPER);
pub const BODY: Pen = Pen::plain(18.0, PAPER);
pub const NOTE: Pen = Pen::plain(16.0, MUTED);

pub const GAP: f32 = 10.0;
pub const RADIUS: f32 = 8.0;
/// The width of one role's column, and of what fits inside its panels.
pub const COLUMN: f32 = 344.0;
pub const INSIDE: f32 = COLUMN - 2.0 * GAP;
/// The width at which even a note comes out 11 pixels high on a screen of 380.
pub const PHONE: f32 = 528.0;

pub fn role_colour(role: Role) -> Colour {
    Colour(match role {
        Role::Working => 0xff7566,
        Role::Middle => 0xf7cd46,
        Role::Capitalist => 0x5cb3ff,
        Role::State => 0xc5ccd6,
    })
}

/// An industry and its skilled Workers look like what they make.
pub fn resource_look(resource: Resource) -> (Icon, Colour) {
    match resource {
        Resource::Food => (Icon::Apple, Colour(0x7ed47f)),
        Resource::Luxury => (Icon::Gem, Colour(0x62d5e6)),
        Resource::Health => (Icon::Cross, Colour(0xffc2cd)),
        Resource::Education => (Icon::Cap, Colour(0xffa352)),
        Resource::Influence => (Icon::Speech, Colour(0xc4a0ff)),
    }
}
