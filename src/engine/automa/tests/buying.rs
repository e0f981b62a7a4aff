//! What an Automa buys, and from whom.

use super::*;
use Seller::ForeignMarket;

fn bought(position: Position, class: Role) -> Vec<(Seller, u32, Resource, i32)> {
    position.automa_does(class, AiAction::Buy).lots_bought()
}

#[test]
fn it_buys_only_what_it_lacks_of_a_population() {
    let position = Position::new(2).goods(Working, Luxury, 2).money(Working, 8);
    assert_eq!(bought(position, Working), [(Seller::Capitalist, 1, Luxury, 8)]);
    assert!(!Position::new(2).money(Working, 14).automa_can(Working, AiAction::Buy));
}

#[test]
fn it_combines_two_sources_when_that_is_cheapest() {
    let position = Position::new(2).storage(State, Health, 0);
    assert_eq!(
        bought(position, Working),
        [(Seller::Capitalist, 2, Luxury, 16), (ForeignMarket, 1, Luxury, 9)]
    );
}

#[test]
fn what_is_free_comes_first_and_then_education_for_three_unskilled() {
    let position = || Position::new(2).unemployed(Working, &[Unskilled; 3]);
    assert_eq!(bought(position().policies("4A"), Working), [(Seller::State, 3, Health, 0)]);
    assert_eq!(
        bought(position(), Working),
        [(Seller::Capitalist, 2, Education, 16), (Seller::State, 1, Education, 10)]
    );
}

#[test]
fn it_shuns_health_that_would_raise_its_population() {
    let position =
        || Position::new(2).unemployed(Working, &[Media; 3]).storage(Capitalist, Health, 3);
    assert_eq!(bought(position(), Working)[0].2, Luxury);
    let nothing_else = position().policies("4A").money(Working, 24);
    assert_eq!(bought(nothing_else, Working), [(Seller::State, 3, Health, 0)]);
}

#[test]
fn the_two_classes_break_a_tie_between_services_differently() {
    let position = || Position::new(3).policies("5B").storage(Middle, Health, 0);
    assert_eq!(bought(position(), Working), [(Seller::State, 3, Health, 15)]);
    assert_eq!(bought(position(), Middle), [(Seller::State, 3, Education, 15)]);
}

#[test]
fn it_adds_a_full_population_from_a_second_source_if_it_can_afford_one() {
    let position = |money| {
        let position = Position::new(3).storage(Capitalist, Health, 3).storage(Middle, Health, 3);
        position.price(Capitalist, Health, 5).price(Middle, Health, 5).money(Working, money)
    };
    let first = (Seller::State, 3, Health, 15);
    assert_eq!(bought(position(30), Working), [first, (Seller::Capitalist, 3, Health, 15)]);
    assert_eq!(bought(position(29), Working), [first]);
}

#[test]
fn the_middle_class_empties_its_own_storage_first() {
    let position = |public| {
        let position = Position::new(3).policies("4A").money(Middle, 20);
        position
            .storage(State, Health, public)
            .storage(Capitalist, Health, 1)
            .storage(Middle, Health, 1)
    };
    assert_eq!(
        bought(position(6), Middle),
        [(Seller::Middle, 1, Health, 0), (Seller::State, 2, Health, 0)]
    );
    assert!(!position(1).automa_can(Middle, AiAction::Buy));
}
