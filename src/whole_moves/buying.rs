//! Buying a number of units from the cheapest mix of sellers.

use itertools::Itertools;

use super::Aim;
use crate::engine::{Action, Answer, Money, Question, Resource, Seller};
use crate::script::{Run, Terms};

const USES: [(Resource, Action); 3] = [
    (Resource::Health, Action::UseHealthcare),
    (Resource::Education, Action::UseEducation),
    (Resource::Luxury, Action::UseLuxury),
];

/// What is missing of each resource, used at once where that is possible, the cheapest first. Then
/// the most to be had of each, if that can be used.
pub fn of_each_resource(from: &Run) -> Vec<(Aim, Run)> {
    let chosen = Resource::STORED
        .into_iter()
        .filter_map(|it| Some((it, from.then(Answer::Resource(it))?)))
        .collect_vec();
    let top_up = |(resource, chosen): &(Resource, Run)| {
        let bought = purchase(chosen, *resource, missing(from, *resource))?;
        Some(used(&bought, *resource).unwrap_or((Aim::Buy(*resource), bought)))
    };
    let moves = chosen
        .iter()
        .filter_map(top_up)
        .sorted_by_key(|(aim, run)| (matches!(aim, Aim::Buy(_)), spent(run)));
    let doubled =
        chosen.iter().filter_map(|(resource, chosen)| used(&most(chosen, *resource)?, *resource));
    moves.chain(doubled.sorted_by_key(|(_, run)| spent(run))).collect()
}

/// What is missing and the most to be had, and then each seller's largest lot.
pub fn usual_amounts(from: &Run, resource: Resource) -> Vec<(Aim, Run)> {
    let has_begun = from.decision().is_some_and(|it| it.answers.contains(&Answer::Done));
    if resource == Resource::Influence {
        return Vec::new();
    }
    if has_begun {
        return second_lots(from, resource);
    }
    let (missing, population) =
        (missing(from, resource), from.game.board().population(from.role()));

    let using = purchase(from, resource, missing)
        .into_iter()
        .chain(most(from, resource))
        .filter_map(|run| used(&run, resource));
    // These leave the action open for a second seller.
    let lots = largest_lots(from, resource, population * 2)
        .into_iter()
        .filter_map(|(lot, _)| from.then(lot));
    let plain = cheapest(from, resource, missing).into_iter().chain(lots);
    using.chain(plain.map(|run| (Aim::Buy(resource), run))).collect()
}

/// From the cheapest seller left: what rounds the goods up to whole Populations, and the most.
fn second_lots(from: &Run, resource: Resource) -> Vec<(Aim, Run)> {
    let (board, class) = (from.game.board(), from.role());
    let population = board.population(class);
    let short = population - board[class].goods[resource] % population;
    let rounding = largest_lots(from, resource, short).into_iter().find(|lot| lot.1 == short);
    let lots =
        rounding.into_iter().chain(largest_lots(from, resource, population).into_iter().next());
    let bought =
        lots.filter_map(|(lot, _)| from.then(lot)).map(|run| run.then(Answer::Done).unwrap_or(run));
    bought.map(|run| used(&run, resource).unwrap_or((Aim::Buy(resource), run))).collect()
}

/// Units that must be bought: the cheapest mix, and then all from each seller that has as many.
pub fn needed(from: &Run, resource: Resource, units: u32) -> Vec<(Aim, Run)> {
    let alone =
        Seller::ALL.into_iter().filter_map(|seller| from.then(Answer::Buy { seller, units }));
    let runs = cheapest(from, resource, units).into_iter().chain(alone);
    runs.map(|run| (Aim::Buy(resource), run)).collect()
}

/// The cheapest way to exactly this many units. The number of sellers may be limited, so each is
/// tried as the first.
pub fn cheapest(from: &Run, resource: Resource, units: u32) -> Option<Run> {
    let starting_with = |(first, _)| {
        let mut run = from.then(first)?;
        while let left @ 1.. = units.saturating_sub(bought(from, &run)) {
            let lots = largest_lots(&run, resource, left);
            run = run.then(lots.iter().find_or_first(|lot| lot.1 == left)?.0)?;
        }
        Some(run)
    };
    largest_lots(from, resource, units).into_iter().filter_map(starting_with).min_by_key(spent)
}

/// Up to two Populations' worth, which is what one action can buy.
fn most(from: &Run, resource: Resource) -> Option<Run> {
    let population = from.game.board().population(from.role());
    (1..=2 * population).rev().find_map(|units| purchase(from, resource, units))
}

fn purchase(from: &Run, resource: Resource, units: u32) -> Option<Run> {
    let is_asked =
        |run: &Run| run.decision().is_some_and(|it| it.question == Question::Seller(resource));
    // With one lot on offer, the game has bought it without asking.
    let run = match units.checked_sub(bought_unasked(from))? {
        0 if units > 0 => from.clone(),
        left => cheapest(from, resource, left)?,
    };
    if is_asked(&run) { run.then(Answer::Done) } else { Some(run) }
}

fn used(bought: &Run, resource: Resource) -> Option<(Aim, Run)> {
    let (_, action) = USES.into_iter().find(|it| it.0 == resource)?;
    Some((Aim::Prosper(resource), bought.then(Answer::Action(action))?))
}

fn missing(from: &Run, resource: Resource) -> u32 {
    let (board, class) = (from.game.board(), from.role());
    board.population(class).saturating_sub(board[class].goods[resource])
}

/// Each seller's largest lot of at most `most` units, the lowest price first.
fn largest_lots(run: &Run, resource: Resource, most: u32) -> Vec<(Answer, u32)> {
    let price = |seller: Seller| {
        run.game.board().price(seller, resource).filter(|_| seller.role() != Some(run.role()))
    };
    let answers = run.decision().into_iter().flat_map(|decision| &decision.answers);
    let lots = answers.filter_map(|&answer| match answer {
        Answer::Buy { seller, units } if units <= most => Some((seller, units, answer)),
        _ => None,
    });
    let lots = lots.sorted_by_key(|&(seller, units, _)| (price(seller), !units));
    lots.unique_by(|lot| lot.0).map(|(_, units, answer)| (answer, units)).collect()
}

fn units_in(answer: Answer) -> u32 {
    if let Answer::Buy { units, .. } = answer { units } else { 0 }
}

/// The units of the lots that were bought one after another since `from`.
fn bought(from: &Run, run: &Run) -> u32 {
    let steps = run.script.steps().iter().skip(from.script.steps().len());
    steps.map(|step| units_in(step.answer)).take_while(|&units| units > 0).sum()
}

fn bought_unasked(run: &Run) -> u32 {
    let steps = run.script.steps().iter().rev().take_while(|step| step.forced);
    steps.map(|step| units_in(step.answer)).sum()
}

fn spent(run: &Run) -> Money {
    -Terms::of(run.certain_facts(), run.role()).money
}
