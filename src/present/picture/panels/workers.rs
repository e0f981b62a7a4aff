//! The Workers outside Companies: the unemployed and the Trade Unions.

use crate::engine::{Board, Industry, Role, UNION_QUORUM};
use crate::present::picture::canvas::*;
use crate::present::picture::pieces::*;
use crate::present::picture::theme::*;
use crate::present::words;

pub fn unemployed(board: &Board, width: f32) -> Drawing {
    let of_class = |class| {
        let kinds = board[class].unemployed.into_iter().filter(|&(_, count)| count > 0);
        let kinds = kinds.map(|(skill, count)| row(2.0, [STRONG.write(count), worker(skill)]));
        let total = row(5.0, [badge(class, 26.0), FIGURE.write(board.unemployed_count(class))]);
        abreast(GAP, [total.wide(66.0), flow(width - 66.0 - 3.0 * GAP, 12.0, kinds)])
    };
    let demonstration = match board.demonstration {
        true => alarm("DEMONSTRATION"),
        false => NOTE
            .write(format!("A Demonstration needs {} unemployed", board.demonstration_threshold())),
    };
    let vacant = NOTE.write(words::counted(board.vacant_slots(), "vacant slot"));
    let lines = board.playing(Role::WITH_WORKERS).map(of_class).chain([demonstration]);
    panel(width, heading("Unemployed"), vacant, lines)
}

/// Each industry's seat, and under it the Workers that count toward a union.
pub fn trade_unions(board: &Board) -> Drawing {
    let width = share(INSIDE, Industry::ALL.len(), 4.0);
    let seat = |industry: Industry| {
        let (icon, colour) = resource_look(industry.resource());
        let (ink, ground, state) = if board.unions[industry] {
            (NIGHT, colour, STRONG.coloured(NIGHT).write("Union"))
        } else {
            let workers = board.workers_in_industry(industry);
            let short = format!("{workers} of {UNION_QUORUM}");
            (
                colour,
                NIGHT,
                if workers < UNION_QUORUM { NOTE.write(short) } else { BODY.write("open") },
            )
        };
        let lines =
            [icon.draw(21.0, ink).centred(width - 6.0, 28.0), state.centred(width - 6.0, 22.0)];
        column(0.0, lines).padded(3.0, 4.0).on(Paint::Fill(ground), 5.0)
    };
    column(
        4.0,
        [NOTE.write("Trade Unions, and Workers toward one"), row(4.0, Industry::ALL.map(seat))],
    )
}
