//! Small symbols, each one path on a square of 24.

use super::{Colour, Drawing, Shape};

const SQUARE: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Apple,
    Gem,
    Cross,
    Cap,
    Speech,
    Person,
    Padlock,
    Gear,
    Tick,
    Star,
    Pointer,
}

impl Icon {
    pub fn draw(self, size: f32, colour: Colour) -> Drawing {
        Drawing::of(Shape::Icon(self, colour), SQUARE, SQUARE).scaled(size / SQUARE)
    }

    pub(super) fn path(self) -> &'static str {
        match self {
            Self::Apple => {
                "M12 8C8 5 2.5 7 2.5 13C2.5 18 6 23 9 23Q10.5 23 12 22Q13.5 23 15 23\
                 C18 23 21.5 18 21.5 13C21.5 7 16 5 12 8ZM11.5 6Q11.5 1 17 .5Q17 5.5 11.5 6Z"
            }
            Self::Gem => "M6 3H18L23 9H1ZM1.3 10.6H22.7L12 23Z",
            Self::Cross => "M8.5 2H15.5V8.5H22V15.5H15.5V22H8.5V15.5H2V8.5H8.5Z",
            Self::Cap => {
                "M12 3L24 9L12 15L0 9ZM5 13.3L12 16.8L19 13.3V18Q12 24 5 18ZM21 12.2L23 11.2V19H21Z"
            }
            Self::Speech => {
                "M5 3H19Q23 3 23 7V14Q23 18 19 18H12L5 23.5V18Q1 18 1 14V7Q1 3 5 3Z\
                 M6 7.5V9.5H18V7.5ZM6 11.5V13.5H14V11.5Z"
            }
            Self::Person => {
                "M12 2A5 5 0 0 0 12 12A5 5 0 0 0 12 2ZM3 22Q3 13.5 12 13.5Q21 13.5 21 22Z"
            }
            Self::Padlock => {
                "M6 10V7.5A6 6 0 0 1 18 7.5V10H21V22.5H3V10ZM9 10H15V7.5A3 3 0 0 0 9 7.5Z"
            }
            Self::Gear => {
                "M10 1H14L14.6 4.3L17.4 5.9L20.5 4.8L22.5 8.2L20 10.4V13.6L22.5 15.8\
                 L20.5 19.2L17.4 18.1L14.6 19.7L14 23H10L9.4 19.7L6.6 18.1L3.5 19.2\
                 L1.5 15.8L4 13.6V10.4L1.5 8.2L3.5 4.8L6.6 5.9L9.4 4.3Z\
                 M12 8A4 4 0 0 0 12 16A4 4 0 0 0 12 8Z"
            }
            Self::Tick => "M1 13L4.5 9.5L9 14L19.5 3.5L23 7L9 21Z",
            Self::Star => {
                "M12 1L15.2 8.6L23.4 9.3L17.2 14.7L19 22.7L12 18.4L5 22.7L6.8 14.7L.6 9.3L8.8 8.6Z"
            }
            Self::Pointer => "M4 2L22 12L4 22Z",
        }
    }
}
