//! What the symbols mean.

use crate::engine::{Resource, Role, Skill};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::theme::*;
use crate::present::words;

pub fn legend(width: f32) -> Drawing {
    let resources = Resource::ALL.map(|it| (symbol(it, 19.0), words::resource(it)));
    let block = |paint| Drawing::blank(18.0, 22.0).on(paint, 4.0);
    let others = [
        (block(Paint::Fill(MUTED)), "producing"),
        (block(Paint::Outline(FAINT, 1.5)), "idle"),
        (worker(Skill::Agriculture), "skilled"),
        (worker(Skill::Unskilled), "unskilled"),
        (vacancy(Skill::Unskilled), "empty slot"),
        (crew(Role::Working, [worker(Skill::Unskilled)], false), "Class"),
        (Icon::Padlock.draw(17.0, PAPER), "committed"),
        (Icon::Gear.draw(19.0, PAPER), "Machinery"),
    ];
    let entry = |(sign, meaning)| row(5.0, [sign, NOTE.write(meaning)]);
    flow(width - 2.0 * GAP, 14.0, resources.into_iter().chain(others).map(entry)).padded(GAP, 0.0)
}
