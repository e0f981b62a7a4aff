//! Answers as a player reads them on a button or in a menu.

mod actions;
mod caption;
mod trade;
mod whole;
mod work;

pub use caption::{Caption, ENDING_LEGEND, FINAL_LEGEND};
pub use whole::whole_move;

use super::board::workplace;
use super::names::{self, company, resource, role, units};
use super::{capitalized, cards, counted, policies};
use crate::engine::{
    Action, Answer, Board, Decision, Policy, Post, Question, Resource, Stance, TRADE_UNION,
};
use crate::present::parts::shorten;

/// Two cards to discard then share a line.
const CARD_BUTTON: usize = 15;

/// What an answer is. [`Caption::leading`] adds what it would do.
pub fn choice(board: &Board, decision: &Decision, answer: Answer) -> Caption {
    let (you, question) = (decision.role, &decision.question);
    match answer {
        Answer::Accept if *question == Question::UseBenefit => Caption::new("Use them all"),
        Answer::Accept => Caption::new("Keep the card"),
        Answer::Skip => Caption::new(skip(question)),
        Answer::Done => Caption::new("Done"),
        Answer::EndTurn => Caption::new("End turn"),
        Answer::Action(action @ (Action::TriggerFree | Action::TriggerBasic)) => {
            actions::trigger(board, action)
        }
        Answer::Action(action) => actions::choice(action),
        Answer::Card(card) if *question == Question::Discard => {
            Caption::new(&card.name).detail(&card.effect).button(shorten(&card.name, CARD_BUTTON))
        }
        Answer::Card(card) => Caption::new(&card.name).about(&card.effect),
        Answer::Alternative(id) => {
            Caption::new(question.label_of(id).unwrap_or_default()).cut_to_fit()
        }
        Answer::Amount(amount) if *question == Question::Campaign => {
            Caption::new(self::amount(question, amount)).button(amount.to_string())
        }
        Answer::Amount(amount) => Caption::new(self::amount(question, amount)),
        Answer::Role(who) => Caption::new(role(who)),
        Answer::Resource(what) if *question == Question::ResourceToBuy => {
            Caption::new(resource(what)).button(resource(what))
        }
        Answer::Resource(what) => Caption::new(resource(what)),
        Answer::Industry(industry) if matches!(question, Question::Assign { .. }) => {
            Caption::new(names::post(Post::Union(industry)))
                .detail(format!("{TRADE_UNION} and 1 Influence a round"))
        }
        Answer::Industry(industry) => Caption::new(names::industry(industry)),
        Answer::Policy(policy) => Caption::new(names::stance(policy.at(board.policies[policy]))),
        Answer::Stance(stance) => {
            let now = stance.policy.at(board.policies[stance.policy]);
            Caption::new(format!("{} {now} → {stance}", names::policy(stance.policy)))
                .detail(policies::meaning(&board.policies, stance))
                .button(format!("{stance} {}", drift(now, stance)))
        }
        Answer::Vote { end_turn: true } if board.turn.is_some_and(|turn| turn.owes_card) => {
            Caption::new("Discard, vote now, and end my turn").button("Discard, vote, end")
        }
        Answer::Vote { end_turn: true } => {
            Caption::new("Vote now, and end my turn").button("Vote, end turn")
        }
        Answer::Vote { end_turn: false } => {
            Caption::new("Vote now, then carry on").button("Vote, carry on")
        }
        Answer::Side(side) => Caption::new(names::side(side)),
        Answer::Cubes { class, count } => {
            Caption::new(counted(count, &format!("{} cube", names::short_role(class))))
        }

        Answer::Company(id) => match board.company(id) {
            Some(built) if matches!(question, Question::Strike { .. } | Question::Bonus) => {
                let wage = built.wage_at(built.wage).unwrap_or_default();
                let button = format!("{} {} ({wage})", company(id), built.wage);
                Caption::new(company(id)).detail(workplace(board, built)).button(button)
            }
            Some(built) => Caption::new(company(id)).detail(workplace(board, built)),
            None => Caption::new(company(id)).about(cards::company_facts(id.kind).join(", ")),
        },
        Answer::Staff { company: id, crew } => {
            let who =
                if crew.class == you { names::skills(crew.skills()) } else { names::crew(crew) };
            let caption =
                Caption::new(format!("{} ({who})", company(id))).detail(work::job(board, id));
            caption.button(work::crew_in_brief(board, decision, id, crew))
        }
        Answer::OneByOne => Caption::new("Move Workers one by one")
            .detail("including those who have a job")
            .button("One by one"),
        Answer::Worker(worker) => {
            let brief = format!(
                "{}, {}",
                capitalized(names::skill(worker.skill)),
                names::post(worker.post)
            );
            Caption::new(capitalized(&names::worker(worker))).button(brief).group(
                match worker.post {
                    Post::Slot(..) | Post::Union(_) => "Workers with a job",
                    _ => "Workers without a job",
                },
            )
        }
        Answer::Post(post) => work::destination(board, you, post),
        Answer::Skill(skill) => Caption::new(capitalized(names::skill(skill)))
            .detail(work::demand(board, question, you, skill)),
        Answer::Swap { worker, with } => {
            let [from, to] = [worker.skill, with].map(names::skill);
            let is_alike = |it: &&Answer| matches!(it, Answer::Swap { worker: other, with: taken } if (other.skill, *taken) == (worker.skill, with));
            let place = match decision.answers.iter().filter(is_alike).count() {
                1 => String::new(),
                _ => format!("{}: ", names::post(worker.post)),
            };
            Caption::new(format!("{} ↔ unemployed {to}", capitalized(&names::worker(worker))))
                .button(format!("{place}{from} ↔ {to}"))
        }
        Answer::Wage { company: id, level } => work::wage(board, question, id, level),
        Answer::CutWages(level) => Caption::new(format!("Cut all that can be cut to {level}")),

        Answer::Buy { seller, units: count } => trade::lot(board, decision, seller, count),
        Answer::Sell(sale) => trade::sale(sale),
        Answer::Price { resource: what, price } => {
            Caption::new(format!("{} {} → {price}", resource(what), board[you].prices[what]))
                .button(format!("{} {price}", resource(what)))
        }
        Answer::Deal { deal, duty_free } => trade::deal(board, deal, duty_free),
        Answer::Export(card) => trade::export_card(board, card),
        Answer::Event(event) if *question == Question::UseBenefit => Caption::new(&event.name)
            .about(event.benefit.as_ref().map_or("", |benefit| &benefit.text)),
        Answer::Event(event) => {
            Caption::new(&event.name).about(format!("{} Reward: {}", event.task, event.reward))
        }
        Answer::SwapEvent { incoming, outgoing } => {
            Caption::new(format!("{}, in place of {}", incoming.name, outgoing.name))
                .about(format!("{} Reward: {}", incoming.task, incoming.reward))
        }
        Answer::Agenda(agenda) => {
            Caption::new(&agenda.name).detail(cards::agenda_text(agenda).join(" "))
        }
        Answer::Lend(bond) => Caption::new(format!("Lend {}", bond.lent))
            .about(format!("{} comes back next round", bond.owed)),
    }
}

/// Done at an export that would otherwise come from the Free Trade Zone first.
pub fn sourcing_exports() -> Caption {
    Caption::new("Choose Zone or Storage")
}

/// A card among the actions. The sign tells it from one of the same name, such as Extra Shift.
pub fn card_button(name: &str, is_short: bool) -> String {
    let label = format!("🃏{name}");
    if is_short { shorten(&label, CARD_BUTTON + 1) } else { label }
}

/// Which way a Bill would take its Policy.
fn drift(now: Stance, then: Stance) -> &'static str {
    let [toward_a, toward_c] = match then.policy {
        Policy::Fiscal => ["more Public", "less Public"],
        Policy::LaborMarket => ["Wages up", "Wages down"],
        Policy::Taxation => ["taxes up", "taxes down"],
        Policy::Health => ["cheap Health", "dear Health"],
        Policy::Education => ["cheap Education", "dear Education"],
        Policy::ForeignTrade => ["tariffs up", "tariffs down"],
        Policy::Immigration => ["less migration", "more migration"],
    };
    if then.section < now.section { toward_a } else { toward_c }
}

fn skip(question: &Question) -> &'static str {
    match question {
        Question::ImmediateVote { .. } => "Leave it for the Elections",
        Question::Prices { .. } => "Keep my prices",
        Question::Wages { .. } => "Keep my Wages",
        Question::Market => "Keep my Market",
        Question::Hire | Question::CompanyToStaff => "Hire nobody",
        Question::Assign { .. } => "Assign nobody",
        Question::ResourceToBuy | Question::Seller(_) => "Buy nothing",
        Question::Export { .. } => "Sell nothing",
        Question::Build { .. } => "Build nothing",
        Question::Bill { .. } => "Propose nothing",
        Question::CubesToRemove { .. } => "Remove none",
        Question::PlaceEvent => "Keep the Events as they are",
        Question::KeepEvent(_) => "Take 1 VP",
        Question::UseBenefit => "Not this time",
        Question::MovePolicies { .. } => "Move none",
        Question::BuyPublic => "Buy none",
        Question::Rescue => "Rescue no more",
        Question::Lend { .. } => "Lend nothing",
        _ => "Skip this",
    }
}

fn amount(question: &Question, amount: u32) -> String {
    match *question {
        Question::Bid(_) if amount == 0 => "Bid nothing".into(),
        Question::Bid(_) => format!("Bid {amount}"),
        Question::DemonstrationLoss { .. } => format!("{amount} VP"),
        Question::ExportFromZone { units, .. } => {
            format!("{amount} from the Zone, {} from Storage", units - amount)
        }
        Question::DealToStorage { units, .. } => {
            format!("{amount} to Storage, {} to the Zone", units - amount)
        }
        Question::OwnFood { needed } => {
            format!("{amount} from Storage, {} from goods", needed - amount)
        }
        Question::Mix { resources: [first, second], total, .. } => {
            format!("{} and {}", units(amount, first), units(total - amount, second))
        }
        Question::MediaShare { total } => format!("{amount} Media, {} Personal", total - amount),
        Question::Campaign => units(amount, Resource::Influence),
        Question::Trade { resource, .. } => units(amount, resource),
        _ => amount.to_string(),
    }
}
