//! Drawing that knows nothing of the game: measured boxes that stack, as SVG and then as PNG.
//!
//! Every [`Drawing`] knows its size and is placed by it, so nothing overlaps by accident.

mod icon;
mod raster;
mod svg;
mod text;

pub use icon::Icon;
#[cfg(test)]
pub use raster::parse;
pub use raster::png;
pub use text::Pen;

/// Red, green and blue, as in `0xff8800`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Fill(Colour),
    /// A line of this thickness just inside the edge.
    Outline(Colour, f32),
    Dashed(Colour),
}

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    marks: Vec<Mark>,
}

#[derive(Clone, Debug)]
struct Mark {
    x: f32,
    y: f32,
    scale: f32,
    shape: Shape,
}

#[derive(Clone, Debug)]
enum Shape {
    Box { width: f32, height: f32, radius: f32, paint: Paint },
    Text(String, Pen),
    Icon(Icon, Colour),
    Line { points: Vec<(f32, f32)>, colour: Colour, thickness: f32 },
}

impl Drawing {
    pub fn blank(width: f32, height: f32) -> Self {
        Self { width, height, marks: Vec::new() }
    }

    fn of(shape: Shape, width: f32, height: f32) -> Self {
        Self { width, height, marks: vec![Mark { x: 0.0, y: 0.0, scale: 1.0, shape }] }
    }

    pub fn line(points: Vec<(f32, f32)>, colour: Colour, thickness: f32) -> Self {
        Self::of(Shape::Line { points, colour, thickness }, 0.0, 0.0)
    }

    /// Lays `other` over this drawing, which keeps its size.
    pub fn with(mut self, x: f32, y: f32, other: Self) -> Self {
        let moved = |mark: Mark| Mark { x: mark.x + x, y: mark.y + y, ..mark };
        self.marks.extend(other.marks.into_iter().map(moved));
        self
    }

    pub fn padded(self, x: f32, y: f32) -> Self {
        Self::blank(self.width + 2.0 * x, self.height + 2.0 * y).with(x, y, self)
    }

    /// Puts a box of the same size behind it.
    pub fn on(self, paint: Paint, radius: f32) -> Self {
        let Self { width, height, .. } = self;
        Self::of(Shape::Box { width, height, radius, paint }, width, height).with(0.0, 0.0, self)
    }

    /// In the middle of a space of this size, made smaller if it must be.
    pub fn centred(self, width: f32, height: f32) -> Self {
        let it = self.within(width);
        Self::blank(width, height).with((width - it.width) / 2.0, (height - it.height) / 2.0, it)
    }

    /// At the left of a space this wide, made smaller if it must be.
    pub fn wide(self, width: f32) -> Self {
        Self { width, ..self.within(width) }
    }

    /// At the top of a space at least this high.
    pub fn high(self, height: f32) -> Self {
        Self { height: height.max(self.height), ..self }
    }

    /// Made smaller if it is wider than `width`.
    pub fn within(self, width: f32) -> Self {
        let factor = width / self.width;
        if factor < 1.0 { self.scaled(factor) } else { self }
    }

    pub fn scaled(mut self, factor: f32) -> Self {
        for mark in &mut self.marks {
            (mark.x, mark.y, mark.scale) = (mark.x * factor, mark.y * factor, mark.scale * factor);
        }
        Self { width: self.width * factor, height: self.height * factor, ..self }
    }

    /// An empty drawing takes no place in a row or a column, not even a gap.
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty() && self.width * self.height == 0.0
    }
}

/// Side by side, centred on one line.
pub fn row(gap: f32, items: impl IntoIterator<Item = Drawing>) -> Drawing {
    let items: Vec<_> = items.into_iter().filter(|item| !item.is_empty()).collect();
    let start = Drawing::blank(0.0, tallest(&items));
    items.into_iter().fold(start, |row, item| {
        let x = if row.width > 0.0 { row.width + gap } else { 0.0 };
        let y = (row.height - item.height) / 2.0;
        Drawing { width: x + item.width, ..row }.with(x, y, item)
    })
}

/// Side by side, with their tops level.
pub fn abreast(gap: f32, items: impl IntoIterator<Item = Drawing>) -> Drawing {
    let items: Vec<_> = items.into_iter().filter(|item| !item.is_empty()).collect();
    let height = tallest(&items);
    row(gap, items.into_iter().map(|item| item.high(height)))
}

/// One under another, with their left edges level.
pub fn column(gap: f32, items: impl IntoIterator<Item = Drawing>) -> Drawing {
    items.into_iter().filter(|item| !item.is_empty()).fold(Drawing::default(), |column, item| {
        let y = if column.is_empty() { 0.0 } else { column.height + gap };
        let (width, height) = (column.width.max(item.width), y + item.height);
        Drawing { width, height, ..column }.with(0.0, y, item)
    })
}

/// At the two ends of a line. The left one gives way if there is too little room.
pub fn apart(width: f32, left: Drawing, right: Drawing) -> Drawing {
    const GAP: f32 = 8.0;
    if right.is_empty() {
        return left.wide(width);
    }
    let (left, right) = (left.high(1.0), right.within(width * 0.75));
    row(GAP, [left.wide(width - GAP - right.width), right])
}

/// In rows, starting another whenever one is full.
pub fn flow(width: f32, gap: f32, items: impl IntoIterator<Item = Drawing>) -> Drawing {
    let mut rows: Vec<Drawing> = Vec::new();
    for item in items {
        let open = rows.pop_if(|last| last.width + gap + item.width <= width);
        rows.push(row(gap, open.into_iter().chain([item.within(width)])));
    }
    column(gap.min(6.0), rows)
}

pub fn tallest<'a>(items: impl IntoIterator<Item = &'a Drawing>) -> f32 {
    items.into_iter().map(|item| item.height).fold(0.0, f32::max)
}

/// The width of each of `count` equal parts of `width`, with gaps between them.
pub fn share(width: f32, count: usize, gap: f32) -> f32 {
    (width + gap) / count.max(1) as f32 - gap
}
