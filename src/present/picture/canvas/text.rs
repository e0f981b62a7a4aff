//! Text, measured with the very font that will draw it.

use std::sync::LazyLock;

use icu_normalizer::ComposingNormalizerBorrowed;
use itertools::Itertools;
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, MetadataProvider};

use super::{Colour, Drawing, Shape, column};

const LINE_HEIGHT: f32 = 1.16;
/// From the top of a line, in ems. It puts capitals and figures in the middle.
pub(super) const BASELINE: f32 = 0.945;
/// How far text shrinks to spare a second line.
const SQUEEZE: f32 = 0.86;

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub(super) size: f32,
    pub(super) bold: bool,
    pub(super) colour: Colour,
}

impl Pen {
    pub const fn plain(size: f32, colour: Colour) -> Pen {
        Pen { size, bold: false, colour }
    }

    pub const fn bold(size: f32, colour: Colour) -> Pen {
        Pen { size, bold: true, colour }
    }

    pub const fn coloured(self, colour: Colour) -> Pen {
        Pen { colour, ..self }
    }

    /// One line.
    pub fn write(self, text: impl ToString) -> Drawing {
        let text = text.to_string();
        if text.is_empty() {
            return Drawing::default();
        }
        let width = self.measure(&text);
        Drawing::of(Shape::Text(text, self), width, self.size * LINE_HEIGHT)
    }

    /// A name as someone typed it, cut short to fit. Ornate letters become plain ones, and what
    /// the font lacks is left out; if that is most of its letters, so is the name.
    pub fn name(self, name: &str, width: f32) -> Drawing {
        let plain = ComposingNormalizerBorrowed::new_nfkc().normalize(name);
        let known: String = plain.chars().filter(|&letter| self.advance(letter) > 0.0).collect();
        let letters = |text: &str| text.chars().filter(|letter| letter.is_alphanumeric()).count();
        if 2 * letters(&known) < letters(&plain) && letters(&known) < 3 {
            return Drawing::default();
        }
        let mut name = known.split_whitespace().join(" ");
        if self.measure(&name) * SQUEEZE > width {
            while self.measure(&name) + self.advance('…') > width && name.pop().is_some() {}
            name = format!("{}…", name.trim_end());
        }
        self.write(name).within(width)
    }

    /// As many lines as it takes, or one smaller line where that just fits.
    pub fn wrap(self, text: &str, width: f32) -> Drawing {
        if self.measure(text) * SQUEEZE <= width {
            return self.write(text).within(width).high(self.size * LINE_HEIGHT);
        }
        let lines = text.split_whitespace().map(str::to_owned).coalesce(|line, word| {
            let longer = format!("{line} {word}");
            if self.measure(&longer) <= width { Ok(longer) } else { Err((line, word)) }
        });
        column(1.0, lines.map(|line| self.write(line).within(width)))
    }

    fn measure(self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    fn advance(self, letter: char) -> f32 {
        type Face = (Charmap<'static>, GlyphMetrics<'static>);
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [false, true].map(|bold| {
                let font = FontRef::new(font_file(bold)).expect("the embedded font is well formed");
                (font.charmap(), font.glyph_metrics(Size::new(1000.0), LocationRef::default()))
            })
        });
        let (glyphs, metrics) = &FACES[usize::from(self.bold)];
        let advance = glyphs.map(letter).and_then(|glyph| metrics.advance_width(glyph));
        advance.map_or(0.0, |thousandths| thousandths * self.size / 1000.0)
    }
}

pub(super) fn font_file(bold: bool) -> &'static [u8] {
    if bold { dejavu::sans_condensed::bold() } else { dejavu::sans_condensed::regular() }
}
