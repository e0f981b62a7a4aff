//! Companies and what they make.

use enum_map::EnumMap;

use super::each;
use crate::engine::{Fact, Money, Role, Stock};
use crate::present::words::list;
use crate::present::words::names::{self, company, role};

pub fn for_sum(sum: Money) -> String {
    if sum > Money::ZERO { format!(" for {sum}") } else { String::new() }
}

pub fn production(owner: Role, run: &[&Fact]) -> String {
    let (mut output, mut wages) = (Stock::default(), EnumMap::<Role, Money>::default());
    for (id, made, wage) in
        each!(run, Fact::Produced { company, units, wage, .. } => (company, units, wage))
    {
        output[id.resource()] += made;
        wage.into_iter().for_each(|(class, sum)| wages[class] += sum);
    }
    let makers = match run {
        [Fact::Produced { company: id, .. }] => format!("{} makes", company(*id)),
        _ => format!("{} Companies make", run.len()),
    };
    let wages = wages.into_iter().filter(|&(_, sum)| sum > Money::ZERO);
    let wages = list(wages.map(|(class, sum)| format!("{sum} to the {}", role(class))));
    let wages = if wages.is_empty() { wages } else { format!(" Wages: {wages}.") };
    format!("The {}'s {makers} {}.{wages}", role(owner), names::stock(output))
}
