//! The figures of a running game that bear on an article.

use enum_map::EnumMap;
use itertools::Itertools;

use crate::engine::{
    Board, Industry, Policy, ROUNDS, Resource, Role, Seller, Store, UNION_QUORUM, Vp, wealth_level,
};
use crate::present::words::{self, counted, list};
use crate::reference::{TaxCase, TaxFigures, Topic};

/// `None` where the board has nothing to add.
pub fn figures(topic: Topic, board: &Board) -> Option<String> {
    let policy = Policy::ALL.into_iter().find(|&policy| Topic::from(policy) == topic);
    let text = match policy {
        Some(policy) => standing(policy, board),
        None => politics(topic, board)
            .or_else(|| workers(topic, board))
            .or_else(|| money(topic, board))
            .or_else(|| expansion(topic, board))
            .or_else(|| state(topic, board))?,
    };
    Some(text).filter(|text| !text.is_empty())
}

fn standing(policy: Policy, board: &Board) -> String {
    let now = policy.at(board.policies[policy]);
    let now = format!("It stands at {now}: {}.", words::meaning(&board.policies, now));
    match board.politics.bill_on(policy) {
        Some(bill) => format!("{now} The {} proposes {}.", words::role(bill.proposer), bill.stance),
        None if board.politics.closure(policy).is_some() => {
            format!("{now} It takes no Bills for now.")
        }
        None => now,
    }
}

fn politics(topic: Topic, board: &Board) -> Option<String> {
    let politics = &board.politics;
    Some(match topic {
        Topic::Round => format!("This is round {} of {ROUNDS}.", board.round),
        Topic::Policies | Topic::GoodPolicies => {
            format!("They stand at {} now.", list(board.policies.stances()))
        }
        Topic::ProposeBill => each(board, Role::ALL, |it| {
            format!("{} free", counted(politics.markers_free(it), "marker"))
        }),
        Topic::Elections if politics.bills.is_empty() => "No Bill is waiting.".into(),
        Topic::Elections => {
            format!("Bills waiting: {}.", list(politics.bills.iter().map(|bill| bill.stance)))
        }
        Topic::Bag | Topic::PoliticalPressure => lines(Role::CLASSES, |class| {
            let cubes = counted(politics.bag[class], "cube");
            format!("{cubes} in the bag, and {} to come at a refill", board.refill_size(class))
        }),
        Topic::Influence | Topic::Bidding | Topic::ImmediateVote | Topic::Lobby => {
            each(board, Role::ALL, |role| format!("{} Influence", board.influence(role)))
        }
        Topic::Locks if !politics.locks.is_empty() => {
            format!("Locked: {}.", list(politics.locks.iter().map(|&it| words::policy(it))))
        }
        Topic::VictoryPoints | Topic::Winning | Topic::GoodScore => {
            each(board, Role::ALL, |role| board.scores.total(role))
        }
        Topic::PolicyBonus => each(board, Role::CLASSES, |class| {
            let [(_, bonus), ..] = board.final_bonuses(class);
            format!("{} in its section, worth {bonus}", board.favourable_policies(class))
        }),
        Topic::FinalScoring => each(board, Role::ALL, |role| {
            let bonus: Vp = board.final_bonuses(role).into_iter().map(|(_, vp)| vp).sum();
            format!("{bonus} for Policies, stock and money as they stand")
        }),
        _ => return None,
    })
}

fn workers(topic: Topic, board: &Board) -> Option<String> {
    let classes = Role::WITH_WORKERS;
    let to_use = |resource| {
        each(board, classes, |class| {
            let (needed, held) = (board.population(class), board[class].goods[resource]);
            format!("needs {needed} {}, and holds {held}", words::resource(resource))
        })
    };
    Some(match topic {
        Topic::Population => each(board, classes, |class| {
            format!(
                "Population {}, with {} Workers",
                board.population(class),
                board.worker_count(class)
            )
        }),
        Topic::Prosperity => each(board, classes, |class| {
            let (now, next) = (board.prosperity(class), board.next_prosperity(class));
            format!("Prosperity {now}, and the next gain scores {next} VP")
        }),
        Topic::UseHealthcare => to_use(Resource::Health),
        Topic::UseEducation => to_use(Resource::Education),
        Topic::UseLuxury => to_use(Resource::Luxury),
        Topic::CoverNeeds => each(board, classes, |class| {
            let held = board[class].goods[Resource::Food] + board[class].storage[Resource::Food];
            format!("needs {} Food, and holds {held}", board.population(class))
        }),
        Topic::Hiring | Topic::AssignWorkers | Topic::Unemployment => {
            each(board, classes, |class| format!("{} unemployed", board.unemployed_count(class)))
        }
        Topic::TradeUnions => list(Industry::ALL.map(|industry| {
            let (name, workers) = (words::industry(industry), board.workers_in_industry(industry));
            if board.unions[industry] {
                format!("{name} founded")
            } else {
                format!("{name} {workers} of {UNION_QUORUM}")
            }
        })),
        Topic::Demonstration if board.demonstration => "A Demonstration is under way.".into(),
        Topic::Demonstration => format!(
            "It takes {} unemployed now, and the Working Class has {}.",
            board.demonstration_threshold(),
            board.unemployed_count(Role::Working),
        ),
        Topic::Wages | Topic::AdjustWages | Topic::HigherWages => {
            format!("The minimum Wage is {} now.", board.policies.minimum_wage())
        }
        Topic::Companies | Topic::BuildCompany => each(board, Role::IN_BUSINESS, |owner| {
            let owned = counted(board.company_count(owner), "Company");
            format!("{owned}, {} operational", board.operational_companies(owner))
        }),
        _ => return None,
    })
}

fn money(topic: Topic, board: &Board) -> Option<String> {
    let (rates, revenue) = (board.rates(), board[Role::Capitalist].money);
    Some(match topic {
        Topic::TaxMultiplier | Topic::EmploymentTax => {
            format!("The Tax Multiplier is {} now.", rates.tax_multiplier())
        }
        Topic::IncomeTax => format!("The rate is {} now.", rates.income_tax()),
        Topic::Taxes => each(board, Role::CLASSES, |class| {
            let case = TaxCase::new(class, TaxFigures::default(), Some(board));
            case.map(|case| format!("{} as the board stands", case.total())).unwrap_or_default()
        }),
        Topic::CorporateTax | Topic::RevenueAndCapital => {
            format!("Revenue is {revenue} and Capital {} now.", board.capital)
        }
        Topic::Wealth => format!(
            "The marker is at {}. Revenue and Capital together reach level {}.",
            board.wealth,
            wealth_level(board.funds(Role::Capitalist)),
        ),
        Topic::Loans => each(board, Role::ALL, |role| counted(board[role].loans, "Loan")),
        Topic::BuyGoods | Topic::Prices | Topic::WhatToBuy | Topic::Selling => offers(board),
        Topic::Storage => {
            each(board, Role::IN_BUSINESS, |owner| shelves(board, Store::Storage(owner)))
        }
        Topic::Export => format!("- {}", words::export(board.export).join("\n- ")),
        Topic::BusinessDeals if board.deals.is_empty() => "No Deal is on offer.".into(),
        Topic::BusinessDeals => list(board.deals.iter().copied().map(words::deal)),
        Topic::CompanyMarket => {
            each(board, Role::IN_BUSINESS, |it| list(board[it].market.iter().map(|id| &id.name)))
        }
        Topic::FreeTradeZone => format!("It holds {}.", shelves(board, Store::FreeTradeZone)),
        _ => return None,
    })
}

fn expansion(topic: Topic, board: &Board) -> Option<String> {
    let automa = |class| words::automa::standing(board, class).join("\n");
    Some(match topic {
        Topic::CrisisResponse | Topic::ImfIntervention => {
            let card = board.expansion.crisis?;
            format!(
                "The face-up Crisis card is {}. {}",
                card.name,
                words::crisis_text(card).join(" ")
            )
        }
        Topic::HistoricalEvents | Topic::HistoricalEffects => words::round_card(board)?,
        Topic::WorkingAutoma => automa(Role::Working),
        Topic::MiddleAutoma => automa(Role::Middle),
        Topic::CapitalistAutoma => automa(Role::Capitalist),
        _ => return None,
    })
}

fn state(topic: Topic, board: &Board) -> Option<String> {
    let state = &board[Role::State];
    Some(match topic {
        Topic::ImfCheck | Topic::Treasury => format!(
            "The State has {} and {}. The IMF's limit is {} now.",
            state.money,
            counted(state.loans, "Loan"),
            board.policies.imf_threshold(),
        ),
        Topic::PublicServices => format!("They hold {}.", shelves(board, Store::PUBLIC_SERVICES)),
        _ if !board.plays(Role::State) => return None,
        Topic::Legitimacy | Topic::LegitimacyTokens | Topic::ExtraTax => {
            lines(Role::CLASSES, |class| {
                let tokens = counted(board[class].legitimacy_tokens, "token");
                format!("Legitimacy {}, with {tokens}", board[class].legitimacy)
            })
        }
        Topic::Events | Topic::AlternativeEvents if !board.events.is_empty() => {
            format!("Unanswered: {}.", list(board.events.iter().map(|event| &event.name)))
        }
        Topic::StateInfluence => format!(
            "The State has {} Personal and {} Media Influence.",
            board.influence(Role::State),
            state.storage[Resource::Influence],
        ),
        Topic::PoliticalAgenda => format!(
            "It names {}, worth {} VP as they stand.",
            list(board.political_agenda?.sections),
            board.agenda_matches(),
        ),
        Topic::ReceiveBenefits | Topic::Provide => {
            let waiting = Role::CLASSES.into_iter().filter(|&it| !board[it].benefits.is_empty());
            lines(waiting, |class| format!("{} waiting", words::benefits(board, class)))
        }
        _ => return None,
    })
}

/// What each resource costs from each seller that has any.
fn offers(board: &Board) -> String {
    let offer = |resource| {
        let stocked = Seller::ALL.into_iter().filter(|&seller| board.on_sale(seller, resource) > 0);
        let priced = stocked.filter_map(|seller| {
            Some(format!("{} {}", words::seller(seller), board.price(seller, resource)?))
        });
        let sellers = Some(list(priced)).filter(|sellers| !sellers.is_empty());
        format!("- {}: {}", words::resource(resource), sellers.as_deref().unwrap_or("sold out"))
    };
    Resource::ALL.map(offer).join("\n")
}

/// Like "3 of 8 Food, 0 of 12 Luxury".
fn shelves(board: &Board, store: Store) -> String {
    let limits =
        EnumMap::from_fn(|resource: Resource| board.capacity(store, resource).unwrap_or(0));
    list(limits.into_iter().filter(|&(_, limit)| limit > 0).map(|(resource, limit)| {
        format!("{} of {limit} {}", board.units(store, resource), words::resource(resource))
    }))
}

/// A line for each of these roles that has a seat.
fn each<const N: usize, T: ToString>(
    board: &Board,
    roles: [Role; N],
    say: impl Fn(Role) -> T,
) -> String {
    lines(board.playing(roles), say)
}

fn lines<T: ToString>(roles: impl IntoIterator<Item = Role>, say: impl Fn(Role) -> T) -> String {
    let line = |role| format!("- {}: {}", words::role(role), say(role).to_string());
    roles.into_iter().map(line).join("\n")
}
