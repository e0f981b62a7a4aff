//! Buy Goods & Services.

use super::harness::*;

#[test]
fn health_from_the_state_costs_five_each_at_4b_and_scores_the_state_a_point() {
    let mut play = Position::new(4).turn(Working);

    play.act(Action::Buy).answers([Answer::Resource(Health), buy(3, Seller::State)]).done();

    assert_eq!(play.gains(), [-15, 0, 0, 15]);
    assert_eq!(play.goods(Working, Health), 3);
    assert_eq!(play.scores(), [0, 0, 0, 1]);
    assert_eq!(play.asked(), [(Working, Question::Turn)]);
}
