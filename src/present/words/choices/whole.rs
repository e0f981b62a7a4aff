//! Whole moves, each named by what it is for.

use itertools::Itertools;

use super::{Caption, choice};
use crate::engine::{
    Answer, Board, CompanyId, Fact, Money, Question, Resource, Role, Seller, TRADE_UNION,
};
use crate::present::words::names::{self, company, resource, units};
use crate::present::words::{cards, sentences};
use crate::script::Run;
use crate::whole_moves::{Aim, WholeMove};

pub fn whole_move(from: &Run, whole: &WholeMove) -> Caption {
    let (board, you, facts) = (from.game.board(), from.role(), whole.facts());
    let question = from.decision().map(|it| &it.question);
    let is_first_screen = question == Some(&Question::Turn);
    let caption = match whole.aim {
        Aim::Prosper(what) => Caption::new(format!(
            "Buy {}, use",
            units(lots(facts, what).map(|it| it.1).sum(), what)
        )),
        Aim::Buy(what) => purchase(facts, what, you),
        Aim::Staff(id) => Caption::new(staffing(board, you, id)),
        Aim::FoundUnion(industry) => {
            Caption::new(format!("{} Union: +{TRADE_UNION} a round", names::industry(industry)))
        }
        Aim::Build(id) if is_first_screen => Caption::new(format!("Build {}", company(id))),
        Aim::Build(id) => {
            Caption::new(company(id)).about(cards::company_facts(id.kind)[1..].join(", "))
        }
        Aim::ExportAll => export("Export all that pays", facts, is_first_screen),
        Aim::ExportBest => export("Only what beats my prices", facts, is_first_screen),
        Aim::Export(what) => {
            let sales = whole.run.script.steps().iter().skip(from.script.steps().len());
            let sales = sales.filter_map(|step| match step.answer {
                Answer::Sell(sale) if sale.resource == what => Some(sale),
                _ => None,
            });
            let (count, gain) =
                sales.fold((0, Money::ZERO), |sum, it| (sum.0 + it.units, sum.1 + it.gain));
            let label = format!("{} for {gain}", units(count, what));
            Caption::new(&label).button(label)
        }
        Aim::AnswerStrikes => Caption::new("L3 at every Strike"),

        Aim::StorageFirst => Caption::new("Ship from Storage first").button("Ship, Storage first"),
        Aim::AnswerEvent(event) => Caption::new(format!("Event: {}", event.name)),
        Aim::Train(skill) => Caption::new(format!("Unskilled → {}", names::skill(skill))),
        Aim::SwapAll => {
            let swaps = facts.iter().filter(|it| matches!(it, Fact::Swapped { .. })).count();
            Caption::new(format!("Free {swaps} skilled Workers"))
        }
        Aim::Finish(answer) => finishing(from, answer, facts),
    };
    caption.leading(from, &whole.run).group("Usual choices")
}

fn lots(facts: &[Fact], what: Resource) -> impl Iterator<Item = (Seller, u32)> {
    facts.iter().filter_map(move |fact| match *fact {
        Fact::Bought { seller, resource, units, .. } if resource == what => Some((seller, units)),
        _ => None,
    })
}

fn purchase(facts: &[Fact], what: Resource, you: Role) -> Caption {
    let source = |seller: Seller| match seller.role() {
        Some(role) if role == you => "own stock",
        role => role.map_or("abroad", names::short_role),
    };
    Caption::new(match lots(facts, what).collect_vec()[..] {
        [] => format!("{} from your own stock", resource(what)),
        [(seller, count)] => format!("{}, {}", units(count, what), source(seller)),
        ref lots => {
            let lots = lots.iter().map(|&(seller, count)| format!("{count} {}", source(seller)));
            format!("{}, {}", resource(what), lots.format(" + "))
        }
    })
}

fn staffing(board: &Board, you: Role, id: CompanyId) -> String {
    let wage = board.company(id).filter(|it| it.owner != you).and_then(|it| it.wage_at(it.wage));
    let output = board.company(id).map_or(id.production, |it| board.rates().output_at_work(it));
    let gain = wage.map_or_else(|| units(output, id.resource()), |wage| wage.to_string());
    format!("Staff {}: +{gain}", company(id))
}

fn export(label: &str, facts: &[Fact], is_brief: bool) -> Caption {
    let sold = facts.iter().find_map(|fact| match fact {
        Fact::Exported { sales, .. } if !is_brief => Some(sentences::sales(sales)),
        _ => None,
    });
    Caption::new(label).about(sold.unwrap_or_default())
}

fn finishing(from: &Run, answer: Answer, facts: &[Fact]) -> Caption {
    let Some(decision) = from.decision() else { return Caption::default() };
    let caption = choice(from.game.board(), decision, answer);
    let hired = facts.iter().find_map(|fact| match fact {
        Fact::Staffed { crew, .. } => Some(names::short_role(crew.class)),
        _ => None,
    });
    match (answer, hired) {
        (Answer::Wage { .. }, Some(class)) => {
            Caption::new(format!("{}, hire {class}", caption.label))
        }
        _ if facts.iter().any(|it| matches!(it, Fact::Exported { .. })) => {
            export(&format!("{}, then export", caption.label), facts, false)
        }
        _ => caption,
    }
}
