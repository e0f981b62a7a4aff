//! Pay Taxes.

use super::*;

fn taxed(position: Position, role: Role) -> Play {
    let wages_under = position.clone().turn(Working).before.policies[Policy::LaborMarket];
    position.run(Phase::Production, [Task::PayTaxes { role, wages_under }])
}

fn paid(position: Position, role: Role) -> i32 {
    taxed(position, role).gains()[3]
}

#[test]
fn the_working_class_pays_the_income_tax_rate_for_each_point_of_population() {
    let rates = [("2A", [7, 6, 5]), ("2B", [4, 4, 4]), ("2C", [1, 2, 3])];
    for (labor, row) in rates {
        for (taxation, rate) in ["3A", "3B", "3C"].into_iter().zip(row) {
            let position = Position::new(2).policies(labor).policies(taxation).workers(Working, 12);

            assert_eq!(taxed(position, Working).gains(), [-4 * rate, 0, 0, 4 * rate]);
        }
    }
}

#[test]
fn the_middle_class_pays_for_each_employer_and_each_operational_company_of_its_own() {
    let position = Position::new(3).staffed("clinic", Middle).workers(Middle, 20);
    let position = position.vacant("pharmacy").staffed("doctors-office", Working);

    assert_eq!(paid(position, Middle), 4 * 3 + 5 * 2);
}

#[test]
fn corporate_tax_is_on_the_revenue_left_after_employment_tax_and_never_on_capital() {
    let with = |revenue| {
        let position = Position::new(2).vacant("car-manufacturer").capital(500);
        let play = taxed(position.money(Capitalist, revenue), Capitalist);
        (play.money(Capitalist), play.capital())
    };

    assert_eq!([115, 114, 10].map(with), [(100 - 40, 500), (99 - 24, 500), (0, 495)]);
}

#[test]
fn corporate_tax_is_one_sum_for_each_bracket() {
    let brackets =
        [(0, 4), (5, 9), (10, 24), (25, 49), (50, 99), (100, 199), (200, 299), (300, 900)];
    let table = [
        ("3A", [0, 1, 5, 12, 24, 40, 100, 160]),
        ("3B", [0, 2, 5, 10, 15, 30, 70, 120]),
        ("3C", [0, 2, 4, 7, 10, 20, 40, 60]),
    ];
    for (section, row) in table {
        let position = Position::new(2).no_companies(Capitalist).policies(section);
        let tax = |revenue| paid(position.clone().money(Capitalist, revenue), Capitalist);

        assert_eq!(brackets.map(|(lowest, _)| tax(lowest)), row);
        assert_eq!(brackets.map(|(_, highest)| tax(highest)), row);
    }
}

#[test]
fn the_tax_multiplier_follows_taxation_and_both_welfare_policies() {
    let welfare = ["4A 5A", "4A 5B", "4C 5A", "4B 5B", "4C 5B", "4C 5C"];
    let table = [("3A", [11, 9, 7, 7, 5, 3]), ("3B", [6, 5, 4, 4, 3, 2]), ("3C", [1; 6])];
    for (taxation, row) in table {
        let position = Position::new(2).policies(taxation).money(Capitalist, 0).capital(50);

        let tax = welfare.map(|it| paid(position.clone().policies(it), Capitalist));

        assert_eq!(tax, row.map(|multiplier| multiplier * 2));
    }
}

#[test]
fn taxes_are_paid_with_a_loan_if_need_be() {
    let play = taxed(Position::new(2).money(Working, 11), Working);

    assert_eq!((play.loans(Working), play.money(Working)), (1, 49));
}
