//! A sound way for a role to open, on the board as it stands.

use crate::engine::{
    Action, Ban, Board, CompanyId, Money, Policy, Question, Resource, Role, Section, Seller, Skill,
    Stance, View, crews_from,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    /// The skill of the Middle Class's free Worker, while that is still to pick.
    Learn(Skill),
    Build(CompanyId),
    Staff {
        company: CompanyId,
        wage: Money,
    },
    /// A Population's worth, to be used in the same turn.
    Consume {
        resource: Resource,
        units: u32,
        seller: Seller,
        cost: Money,
    },
    AnswerEvent,
    Campaign,
    Propose(Stance),
}

/// Each is possible by itself. Empty after round 1, and for a spectator.
pub fn opening(view: &View) -> Vec<Suggestion> {
    let board = view.board();
    let Some(role) = view.viewer().filter(|_| board.round == 1) else { return Vec::new() };
    let mut suggestions = Vec::new();
    if role == Role::State {
        suggestions
            .extend(view.why_not(Action::EventAction).is_none().then_some(Suggestion::AnswerEvent));
        suggestions
            .extend((board[role].storage[Resource::Influence] > 0).then_some(Suggestion::Campaign));
        return suggestions;
    }
    let picking = view.decision().is_some_and(|it| it.question == Question::NewWorker(role));
    if let Some(company) = best_to_build(board, role, picking) {
        suggestions.extend(picking.then_some(Suggestion::Learn(company.industry.skill())));
        suggestions.push(Suggestion::Build(company));
    } else {
        suggestions.extend(best_job(board, role));
    }
    suggestions.extend(cheapest_prosperity(board, role));
    suggestions.extend(first_bill(board, role).map(Suggestion::Propose));
    suggestions
}

/// Of those that could run at once, the one whose output at its own prices most exceeds its Wage.
fn best_to_build(board: &Board, owner: Role, picking: bool) -> Option<CompanyId> {
    let can_staff = |company: CompanyId, class: Role| {
        let mut pool = board[class].unemployed;
        pool[company.industry.skill()] += u32::from(picking && class == owner);
        (owner != Role::Middle || class == owner)
            && !crews_from(pool, class, &company.slots).is_empty()
    };
    let ready = |&company: &CompanyId| {
        company.is_automated()
            || Role::WITH_WORKERS.into_iter().any(|class| can_staff(company, class))
    };
    let margin = |company: &CompanyId| {
        let wage = company
            .wages
            .filter(|_| owner != Role::Middle)
            .map(|wages| wages[board.policies.minimum_wage()]);
        board[owner].prices[company.resource()] * company.production - wage.unwrap_or_default()
    };
    let market =
        board[owner].market.iter().copied().filter(|it| board.afford(owner, it.cost).is_ok());
    market.filter(ready).filter(|it| margin(it) > Money::ZERO).max_by_key(margin)
}

fn best_job(board: &Board, class: Role) -> Option<Suggestion> {
    let open = board
        .companies
        .iter()
        .filter(|it| it.owner != class && !board.crews_for_hire(it, class).is_empty());
    let (wage, company) = open.filter_map(|it| Some((it.wage_at(it.wage)?, it.id))).max()?;
    Some(Suggestion::Staff { company, wage })
}

fn cheapest_prosperity(board: &Board, class: Role) -> Option<Suggestion> {
    let units = Role::WITH_WORKERS.contains(&class).then(|| board.population(class))?;
    let lots = itertools::iproduct!(
        [Resource::Health, Resource::Education, Resource::Luxury],
        Seller::ALL
    );
    let lots = lots.filter(|&(resource, seller)| {
        seller.role() != Some(class) && board.on_sale(seller, resource) >= units
    });
    let priced = lots.filter_map(|(resource, seller)| {
        Some((board.price(seller, resource)? * units, resource, seller))
    });
    let (cost, resource, seller) =
        priced.min_by_key(|&(cost, ..)| cost).filter(|&(cost, ..)| cost <= board.funds(class))?;
    Some(Suggestion::Consume { resource, units, seller, cost })
}

/// A step toward the Class's own section, on the open Policy that matters to it most.
fn first_bill(board: &Board, class: Role) -> Option<Stance> {
    use Policy::{Education, Health, LaborMarket, Taxation};
    let policies = match class {
        Role::Working => [LaborMarket, Education, Health],
        Role::Middle => [Education, Taxation, Health],
        _ => [Taxation, LaborMarket, Health],
    };
    let may_propose = board.rates().allows(class, Ban::Elections).is_ok()
        && board.politics.markers_free(class) > 0;
    let own = Section::favoured_by(class).filter(|_| may_propose)?;
    let open = policies.into_iter().filter(|&it| board.politics.closure(it).is_none());
    open.map(|policy| policy.at(board.policies[policy])).find_map(|now| {
        now.neighbors().find(|next| next.section.distance(own) < now.section.distance(own))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::harness::*;

    #[test]
    fn the_opening_names_what_the_deal_allows() {
        let position = Position::new(2).market(Capitalist, &["hotel", "academy", "radio-station"]);
        let game =
            position.unemployed(Working, &[Skill::Healthcare, Unskilled, Unskilled]).into_game();

        assert_eq!(
            opening(&game.view(Some(Working))),
            [
                Suggestion::Staff { company: company("clinic"), wage: Money(20) },
                Suggestion::Consume {
                    resource: Health,
                    units: 3,
                    seller: Seller::State,
                    cost: Money(15)
                },
                Suggestion::Propose(stance("2A")),
            ]
        );
        assert_eq!(
            opening(&game.view(Some(Capitalist))),
            [Suggestion::Build(company("hotel")), Suggestion::Propose(stance("3B"))]
        );
    }

    #[test]
    fn the_skill_suggested_to_the_middle_class_lets_it_build_what_is_suggested() {
        let mut builds = 0;
        for seed in 0..20 {
            let (mut game, _) = Game::new(Setup::for_players(3), seed).unwrap();
            let [Suggestion::Learn(skill), Suggestion::Build(company), ..] =
                opening(&game.view(Some(Middle)))[..]
            else {
                continue;
            };

            game.choose(game.decisions()[0].id, Answer::Skill(skill)).unwrap();

            assert!(
                !crews_from(game.board()[Middle].unemployed, Middle, &company.slots).is_empty()
            );
            builds += 1;
        }
        assert!(builds >= 10, "{builds}");
    }
}
