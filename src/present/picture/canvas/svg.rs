//! A drawing as SVG, one element a line.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::text::BASELINE;
use super::{Colour, Drawing, Mark, Paint, Shape};

impl Display for Drawing {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (width, height) = (self.width.round(), self.height.round());
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="DejaVu Sans Condensed" fill-rule="evenodd">"#
        )?;
        let icons = self.marks.iter().filter_map(|mark| match mark.shape {
            Shape::Icon(icon, _) => Some(icon),
            _ => None,
        });
        for icon in icons.unique() {
            writeln!(f, r#"<defs><path id="{icon:?}" d="{}"/></defs>"#, icon.path())?;
        }
        self.marks.iter().try_for_each(|mark| writeln!(f, "{mark}"))?;
        f.write_str("</svg>")
    }
}

impl Display for Mark {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let &Mark { x, y, scale, .. } = self;
        match &self.shape {
            &Shape::Box { width, height, radius, paint } => {
                // Edges on whole pixels stay sharp.
                let inset = paint.thickness() / 2.0;
                let (left, top) = (x.round() + inset, y.round() + inset);
                let width = ((x + width * scale).round() - inset - left).max(1.0);
                let height = ((y + height * scale).round() - inset - top).max(1.0);
                let radius = (radius * scale - inset).max(0.0).round();
                write!(
                    f,
                    r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
                )
            }
            Shape::Text(text, pen) => {
                let (size, colour) = (pen.size * scale, pen.colour);
                let weight = if pen.bold { r#" font-weight="bold""# } else { "" };
                let (y, text) = (y + size * BASELINE, escape(text));
                write!(
                    f,
                    r#"<text x="{x:.1}" y="{y:.0}" font-size="{size:.1}"{weight} fill="{colour}">{text}</text>"#
                )
            }
            Shape::Icon(icon, colour) => write!(
                f,
                r##"<use href="#{icon:?}" transform="translate({x:.1} {y:.1}) scale({scale:.2})" fill="{colour}"/>"##
            ),
            Shape::Line { points, colour, thickness } => {
                let place =
                    |(dx, dy): &(f32, f32)| format!("{:.1},{:.1}", x + dx * scale, y + dy * scale);
                let points = points.iter().map(place).join(" ");
                let paint = Paint::Outline(*colour, thickness * scale);
                write!(f, r#"<polyline points="{points}" stroke-linejoin="round" {paint}/>"#)
            }
        }
    }
}

impl Paint {
    fn thickness(self) -> f32 {
        match self {
            Paint::Fill(_) => 0.0,
            Paint::Outline(_, thickness) => thickness,
            Paint::Dashed(_) => 1.5,
        }
    }
}

impl Display for Paint {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (colour, dashes) = match self {
            Paint::Fill(colour) => return write!(f, r#"fill="{colour}""#),
            Paint::Outline(colour, _) => (colour, ""),
            Paint::Dashed(colour) => (colour, r#" stroke-dasharray="4 3""#),
        };
        write!(f, r#"fill="none" stroke="{colour}" stroke-width="{}"{dashes}"#, self.thickness())
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// Text only ever stands between tags, where quotes mean nothing.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
