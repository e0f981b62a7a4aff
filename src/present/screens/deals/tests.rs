//! The screens of deals and of who gains must fit one message and a phone.

use super::composer::{Composer, Group};
use super::*;
use crate::engine::Setup;
use crate::present::lookup::gains_page;
use crate::reference::sections;
use crate::table::tests::{people_at, play_out};
use crate::table::{GameId, OfferEdit, REMARK_LENGTH, local_user};

const PHONE: usize = 25;

fn numbered(table: &Table) -> NumberedTable<'_> {
    NumberedTable { id: GameId(1), table }
}

#[track_caller]
fn assert_fits(screen: Screen) {
    assert!(screen.height() <= PHONE, "{} lines: {screen:?}", screen.height());
    assert_eq!(screen.pages().len(), 1);
}

#[test]
fn the_fullest_deals_and_who_gains_fit_a_phone_all_through_a_game() {
    let mut steps = 0;
    play_out(&mut people_at(Setup::for_players(4), 3), 3, |table, role| {
        steps += 1;
        if steps % 30 != 0 {
            return;
        }
        let (mut table, user) = (table.clone(), local_user(role));

        for to in table.deal_partners(role).collect_vec() {
            table.begin_offer(user, to).unwrap();
            for by in [role, to] {
                let pledges = Composer::new(numbered(&table), role).unwrap().pledges(by);
                for pledge in pledges.into_iter().rev() {
                    table.edit_offer(user, OfferEdit::Add(by, pledge)).ok();
                }
            }
            let remark = "word ".repeat(REMARK_LENGTH / 5);
            table.edit_offer(user, OfferEdit::Remark(remark)).unwrap();
            let composer = Composer::new(numbered(&table), role).unwrap();
            assert_fits(composer.screen());
            Group::ALL.into_iter().for_each(|group| assert_fits(composer.group(to, group)));
            if let Ok(id) = table.send_offer(user) {
                table.answer_offer(local_user(to), id, true).unwrap();
            }
        }
        for it in table.deals(None) {
            assert_fits(deal(numbered(&table), it, Some(role)));
        }
        assert_fits(list(numbered(&table), role));
        let view = table.public_view().unwrap();
        for section in ["1A", "2A", "2C", "4A", "6C", "7C"] {
            let page = gains_page(&view, &sections(section).unwrap(), Passing::InElections);
            assert_fits(page.screen(LookupControl::TurnTo));
        }
    });
}
