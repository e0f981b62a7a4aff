//! SVG to PNG, with the embedded font and nothing from the host.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use itertools::Itertools;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use super::Drawing;
use super::text::font_file;

pub fn png(drawing: &Drawing) -> Result<Vec<u8>> {
    let tree = parse(drawing)?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).context("the picture has no size")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    let (palette, pixels) = index(pixmap.data().as_chunks().0);

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.width(), size.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}

pub fn parse(drawing: &Drawing) -> Result<Tree> {
    let resolvers = Resolvers { font: &EmbeddedFont, ..Resolvers::default() };
    Ok(Tree::from_str(&drawing.to_string(), &Options::default(), &resolvers)?)
}

struct EmbeddedFont;

impl FontResolver for EmbeddedFont {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(font.weight().into()))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(weight): FontKey) -> Option<FontData> {
        Some(FontData::new(font_file(weight > 400), 0))
    }
}

/// Pixels of nearly one colour.
#[derive(Clone, Copy, Default)]
struct Shade {
    pixels: usize,
    /// The colour of the longest run of them, which keeps flat areas exact.
    colour: [u8; 3],
    longest: usize,
}

/// Reduces opaque pixels to their 256 commonest shades, for a far smaller file.
///
/// Flat colours and their soft edges are all there is, so no dithering is needed.
fn index(pixels: &[[u8; 4]]) -> (Vec<[u8; 3]>, Vec<u8>) {
    let mut shades = vec![Shade::default(); 1 << 15];
    let mut runs = Vec::new();
    for run in pixels.chunk_by(|a, b| u32::from_ne_bytes(*a) == u32::from_ne_bytes(*b)) {
        let [red, green, blue, _] = run[0];
        let key =
            usize::from(red >> 3) << 10 | usize::from(green >> 3) << 5 | usize::from(blue >> 3);
        let shade = &mut shades[key];
        shade.pixels += run.len();
        if run.len() > shade.longest {
            (shade.colour, shade.longest) = ([red, green, blue], run.len());
        }
        runs.push((key, run.len()));
    }
    let used = shades.iter().filter(|shade| shade.pixels > 0);
    let commonest = used.sorted_by_key(|shade| Reverse(shade.pixels)).take(256);
    let palette = commonest.map(|shade| shade.colour).collect_vec();

    let mut entries = vec![None; shades.len()];
    let mut indexed = Vec::with_capacity(pixels.len());
    for (key, length) in runs {
        let entry = *entries[key].get_or_insert_with(|| nearest(&palette, shades[key].colour));
        indexed.resize(indexed.len() + length, entry);
    }
    (palette, indexed)
}

fn nearest(palette: &[[u8; 3]], colour: [u8; 3]) -> u8 {
    let distance = |other: &[u8; 3]| -> u32 {
        colour.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
    };
    (0..=u8::MAX).zip(palette).min_by_key(|(_, other)| distance(other)).map_or(0, |(at, _)| at)
}
