//! The sheets for standing orders and for answering a round ahead.

use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use super::{NumberedTable, ballot, bullets};
use crate::engine::{
    Answer, Board, Decision, Phase, Policy, Question, ROUNDS, Resource, Role, Section, Seller,
    Side, Skill, View,
};
use crate::present::controls::{Key, OrdersControl, TurnControl};
use crate::present::parts::{Block, Row, Screen, Select, Style};
use crate::present::words;
use crate::table::{BidAhead, FollowedOrder, Lasts, Order, Orders, Table, round_of_orders};

/// One menu of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OrderMenu {
    For,
    Against,
    Routine,
    Bids,
    Ballot,
    Food,
    Market,
    Colour,
}

impl OrderMenu {
    const STANDING: [OrderMenu; 4] = [Self::For, Self::Against, Self::Bids, Self::Routine];
    const AHEAD: [OrderMenu; 4] = [Self::Food, Self::Ballot, Self::Market, Self::Colour];

    pub fn is_standing(self) -> bool {
        Self::STANDING.contains(&self)
    }

    /// The orders that this menu offers a role now.
    pub fn orders(self, table: &Table, role: Role) -> Vec<Order> {
        let Some(board) = table.game().map(|game| game.board()) else { return Vec::new() };
        let sides = |side| {
            let ways = iproduct!(Policy::ALL, [Section::A, Section::C]);
            ways.map(|(policy, toward)| Order::Side { policy, toward, side }).collect()
        };
        let in_business = Role::IN_BUSINESS.contains(&role);
        let prepares = board.round < ROUNDS || board.phase == Phase::Preparation;
        match self {
            Self::For => sides(Side::For),
            Self::Against => sides(Side::Against),
            Self::Routine => {
                let benefits = board.setup.modules.alternative_events && role != Role::State;
                let small = [
                    Some(Order::EndTurn),
                    (role != Role::Working).then_some(Order::KeepPrices),
                    in_business.then_some(Order::KeepMarket),
                    benefits.then_some(Order::UseBenefits),
                ];
                small.into_iter().flatten().chain(food(board, role)).chain(colours(role)).collect()
            }
            Self::Bids => bids().chain([Order::AskEveryBid]).collect(),
            Self::Ballot => {
                let bills = table.open_votes(role).into_iter().filter(|vote| vote.may_declare);
                let sides = [Some(Side::For), Some(Side::Against), None];
                iproduct!(bills, sides)
                    .map(|(it, side)| Order::Ballot { bill: it.bill.stance, side })
                    .collect()
            }
            Self::Food if board.phase <= Phase::Production && board.phase != Phase::Preparation => {
                food(board, role)
            }
            Self::Market if in_business && prepares => {
                let discards = board[role].market.iter().copied().map(Order::Discard);
                [Order::KeepMarket].into_iter().chain(discards).collect()
            }
            Self::Colour if prepares => colours(role),
            Self::Food | Self::Market | Self::Colour => Vec::new(),
        }
    }

    fn placeholder(self) -> &'static str {
        match self {
            Self::For => "Always vote For…",
            Self::Against => "Always vote Against…",
            Self::Routine => "Food, prices and the like…",
            Self::Bids => "My bids…",
            Self::Ballot => "My side on each Bill…",
            Self::Food => "Where I buy the Food I lack…",
            Self::Market => "My Market next round…",
            Self::Colour => "My next skilled Worker…",
        }
    }

    fn select(
        self,
        table: NumberedTable,
        role: Role,
        given: &[Order],
        control: OrdersControl,
    ) -> Select {
        let orders = self.orders(&table, role);

        let most =
            if matches!(self, Self::Bids | Self::Food | Self::Colour) { 1 } else { orders.len() };
        let choice =
            |order: &Order| Key::choice(order, label(*order)).selected(given.contains(order));
        table.select(control, self.placeholder(), orders.iter().map(choice)).picks(0, most)
    }
}

fn food(board: &Board, role: Role) -> Vec<Order> {
    let sells = |seller: &Seller| {
        seller.role() != Some(role)
            && board.price(*seller, Resource::Food).is_some()
            && (*seller != Seller::State || board.plays(Role::State))
    };
    let sellers = [None].into_iter().chain(Seller::ALL.into_iter().filter(sells).map(Some));
    sellers.map(Order::Food).filter(|_| Role::WITH_WORKERS.contains(&role)).collect()
}

fn bids() -> impl Iterator<Item = Order> {
    let sure = (1..=5).map(Some).chain([None]).map(BidAhead::ToBeSure);
    [Order::BidNothing].into_iter().chain(sure.chain([BidAhead::Fixed(0)]).map(Order::Bids))
}

fn colours(role: Role) -> Vec<Order> {
    Skill::SKILLED.into_iter().map(Order::Colour).filter(|_| role == Role::Middle).collect()
}

pub fn label(order: Order) -> String {
    match order {
        Order::Side { policy, toward, side: it } => {
            format!("{} moving {} toward {toward}", words::side(it), words::policy(policy))
        }
        Order::Ballot { bill, side: Some(it) } => {
            format!("{} {}", words::side(it), words::stance(bill))
        }
        Order::Ballot { bill, side: None } => format!("Ask me about {}", words::stance(bill)),
        Order::Food(None) => "Buy Food from the cheapest seller".into(),
        Order::Food(Some(seller)) => format!("Buy Food from the {} first", words::seller(seller)),
        Order::KeepPrices => "Keep my prices and Wages after a Policy change".into(),
        Order::KeepMarket => "Keep my Market".into(),
        Order::Discard(company) => format!("Discard {}", words::company(company)),
        Order::Colour(skill) => format!("New skilled Workers: {}", words::skill(skill)),
        Order::EndTurn => "End my turn if it only comes back for a Free Action".into(),
        Order::UseBenefits => "Use my Event Benefits".into(),
        Order::BidNothing => "Ask me only if my bid could matter (as usual)".into(),
        Order::AskEveryBid => "Ask me for every bid".into(),
        Order::Bids(bid) => format!("Bid {}", words::bid_ahead(bid)),
        Order::Bid { bill, bid: Some(bid) } => format!("On {bill}, bid {}", words::bid_ahead(bid)),
        Order::Bid { bill, bid: None } => format!("On {bill}, ask me for my bid"),
    }
}

/// What an order did, for its owner's recap.
pub fn followed_order(FollowedOrder { question, answers }: &FollowedOrder) -> String {
    match (question, &answers[..]) {
        (Question::Side(bill), [Answer::Side(it)]) => {
            format!("Declared {} {}.", words::side(*it), words::stance(bill.stance))
        }
        (Question::Bid(bill), &[Answer::Amount(amount)]) => {
            format!(
                "Bid {} on {}.",
                words::bid_ahead(BidAhead::Fixed(amount)),
                words::stance(bill.stance)
            )
        }
        (Question::Food { .. }, _) => {
            let lots = answers.iter().filter_map(|answer| match *answer {
                Answer::Buy { seller, units } => {
                    Some(format!("{units} Food from the {}", words::seller(seller)))
                }
                _ => None,
            });
            format!("Bought {}.", words::list(lots))
        }
        (Question::Turn, _) => "Ended your turn.".into(),
        (Question::OwnFood { .. }, _) => "Ate the Food in your Storage last.".into(),
        (Question::Prices { .. }, [Answer::Skip | Answer::Done]) => "Kept your prices.".into(),
        (Question::Prices { .. }, _) => "Set your new prices.".into(),
        (Question::Wages { .. }, [Answer::Skip | Answer::Done]) => "Kept your Wages.".into(),
        (Question::Wages { .. }, _) => "Set your new Wages.".into(),
        (Question::Market, [Answer::Skip | Answer::Done]) => "Kept your Market.".into(),
        (Question::Market, _) => {
            let discards = answers.iter().filter(|answer| matches!(answer, Answer::Company(_)));
            format!("Discarded {} from your Market.", discards.count())
        }
        (_, [Answer::Skill(skill)]) => format!("Chose a new Worker: {}.", words::skill(*skill)),
        _ => "Used an Event Benefit.".into(),
    }
}

fn in_force(orders: &Orders) -> Vec<Block> {
    let kinds = [
        (Lasts::Round, "In force until the next Action Phase begins"),
        (Lasts::Game, "In force for the rest of the game"),
    ];
    let given = kinds.into_iter().filter(|&(lasts, _)| !orders.given(lasts).is_empty());
    let list = |lasts| bullets(orders.given(lasts).iter().copied().map(label));
    given.map(|(lasts, title)| Block::new(title, list(lasts))).collect()
}

fn sheet(
    table: NumberedTable,
    role: Role,
    text: String,
    menus: &[OrderMenu],
    lasts: Lasts,
) -> Screen {
    let (Some(seat), Some(game)) = (table.seat(role), table.game()) else {
        return Screen::new(text);
    };
    let screen = Screen { blocks: in_force(&seat.orders), ..Screen::new(text) };
    let select = |&menu: &OrderMenu| {
        let control = match lasts {
            Lasts::Round => OrdersControl::RoundOrder(menu, round_of_orders(game.board())),
            Lasts::Game => OrdersControl::Order(menu, lasts),
        };
        menu.select(table, role, seat.orders.given(lasts), control)
    };
    menus.iter().map(select).fold(screen, Screen::select)
}

/// The sheet of standing orders, on which new ones are given for as long as `lasts`.
pub fn standing(table: NumberedTable, role: Role, lasts: Lasts) -> Screen {
    let (span, other, switch) = match lasts {
        Lasts::Game => ("the rest of the game", Lasts::Round, "For this round only"),
        Lasts::Round => ("this round only", Lasts::Game, "For the whole game"),
    };
    let text = format!(
        "**Standing orders** for {span}, in {}\nTick what I should answer for you, so that nobody \
         waits. Only you see this. If an order cannot be followed or would force a Loan, I ask you.",
        table.title()
    );
    sheet(table, role, text, &OrderMenu::STANDING, lasts).buttons([
        table.button(TurnControl::Panel, "Play").style(Style::Primary),
        table.button(OrdersControl::Orders(other), switch),
        table.button(OrdersControl::Ahead, "Answer ahead"),
        table.button(OrdersControl::ClearOrders, "Cancel all").style(Style::Danger),
    ])
}

/// The one sheet for the rest of the round.
pub fn ahead(table: NumberedTable, role: Role) -> Screen {
    let advice = if can_answer_ahead(table, role) {
        "This is optional and private. Each answer is given when its turn comes, and you can change \
         it until then. Leave out whatever you want to haggle over."
    } else {
        "There is nothing for you to answer ahead just now."
    };
    let round = table.game().map_or(0, |game| game.board().round);
    let text = format!("**The rest of round {round}**, in {}\n{advice}", table.title());

    sheet(table, role, text, &OrderMenu::AHEAD, Lasts::Round).buttons(
        [
            table.button(TurnControl::Panel, "Play").style(Style::Primary),
            table.button(OrdersControl::Orders(Lasts::Game), "Standing orders"),
        ]
        .into_iter()
        .chain(ballot::button(table, role)),
    )
}

/// Today's sheet, for someone who has used that of another round.
pub fn in_place_of(sheet: Screen, round: u32) -> Screen {
    let warning = format!("⚠️ **That sheet was for round {round}, so nothing changed.**");
    Screen { text: format!("{warning}\n{}", sheet.text), ..sheet }
}

pub fn can_answer_ahead(table: NumberedTable, role: Role) -> bool {
    OrderMenu::AHEAD.iter().any(|menu| !menu.orders(&table, role).is_empty())
}

/// The standing orders that would answer this decision from now on.
pub fn for_decision(board: &Board, decision: &Decision) -> Vec<Order> {
    match decision.question {
        Question::Side(bill) => {
            [Side::For, Side::Against].map(|side| Order::for_bills_like(board, bill, side)).into()
        }
        Question::Bid(_) => bids().collect(),
        Question::Food { .. } => food(board, decision.role),
        Question::Prices { after_policy: true } | Question::Wages { commits: false } => {
            vec![Order::KeepPrices]
        }
        Question::Market => vec![Order::KeepMarket],
        Question::NewWorker(class) if class == decision.role => colours(class),
        Question::UseBenefit => vec![Order::UseBenefits],
        _ => Vec::new(),
    }
}

/// "Always do this", where a question comes up that an order could answer.
pub(super) fn always(table: NumberedTable, view: &View, decision: &Decision) -> Option<Row> {
    let given = table.seat(decision.role)?.orders.given(Lasts::Game);
    let orders = for_decision(view.board(), decision).into_iter().filter(|it| !given.contains(it));
    let lasts = "For the rest of the game, or until you change it with /orders";
    let choices = orders.map(|it| Key::choice(&it, label(it)).description(lasts)).collect_vec();
    let control = TurnControl::Always(decision.id);
    match &choices[..] {
        [] => None,
        [only] => {
            Some(Row::Buttons(vec![table.button(control, format!("Always: {}", only.label))]))
        }
        _ => Some(Row::Select(table.select(control, "Always do this…", choices))),
    }
}
