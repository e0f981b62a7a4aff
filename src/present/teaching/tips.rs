//! Each idea of the game in a few lines. They state rules, and give no advice.

use crate::engine::{
    BILL_PASSED, Board, CUBES_PER_ELECTION, INTEREST, LOAN, Money, ROUNDS, Role, Section,
    TRADE_UNION, UNION_QUORUM, prosperity_decline, wealth_level,
};
use crate::teaching::Idea;

/// What a role does, for someone who knows none of the game's words.
pub fn goal(role: Role) -> &'static str {
    match role {
        Role::Working => "Find your Workers jobs, and spend their pay on a better life.",
        Role::Middle => "Work for others, run small Companies, and spend on a better life.",
        Role::Capitalist => "Build Companies, sell what they make, and keep the profit.",
        Role::State => "Keep all three Classes content without going bankrupt.",
    }
}

pub fn tip(idea: Idea, board: &Board, you: Role) -> String {
    match idea {
        Idea::OnYourOwn => format!("**Round 1 is over.** The other {} go the same way, and the moves are now yours. **Hint** is there when you want one.", ROUNDS - 1),
        Idea::Production => format!("**Production** follows this last turn: {}", production(you)),
        Idea::Loans => format!("**A Loan** of {LOAN} was forced on you when you could not pay. It costs {INTEREST} a round until you pay it off, as a Free Action."),
        Idea::Building if you == Role::Middle => "**Companies** make goods for you each round, to use or to sell. You **Build** one and run it with your own Workers.".into(),
        Idea::Building => "**Companies** make goods for you each round, if Workers fill them. You pay those a Wage, from L1 (low) to L3 (high). **Build** adds one.".into(),
        Idea::Legitimacy => "**Legitimacy** is how much each Class approves of you. Each round you score your two lowest. Answering an **Event** raises it.".into(),
        Idea::Events => "**Events** are your tasks, two a round. What you provide for a Class waits until it is claimed. An Event left unanswered costs Legitimacy.".into(),
        Idea::Jobs => "**Jobs** pay you Wages at the end of each round. **Assign** puts jobless Workers in a Company, if there are enough to fill it.".into(),
        Idea::Prosperity => format!("**Prosperity** is how you score. Buy and use {} Health, Education or Luxury (your Population): it rises by 1, and you score its new value.", board.population(you)),
        Idea::Capital => {
            let example = Money(100);
            format!("**Capital** is how you score: the money you have left as a round ends. {example} scores {} VP, a new high scores extra, and you keep the money.", wealth_level(example))
        }
        Idea::Selling => {
            let points = if you == Role::Middle { ", for money and 1 VP a lot" } else { "" };
            format!("**Your Stock** is on sale to the others, at the prices above. With enough for a lot, **Export** sells it abroad{points}.")
        }
        Idea::Bills => format!("**Policies** are the seven laws, listed above as 1 to 7. Each is set to A, B or C. A **Bill** proposes to move one a step, and scores {BILL_PASSED} if it passes."),
        Idea::Campaign => "**Influence** is your only voice in a vote. **Campaign** turns the Media Influence in your Stock into Influence that you can spend.".into(),
        Idea::Cards => "**Cards** can be played for their text, from the menu, in place of a button's action. You draw new ones only as a round begins.".into(),
        Idea::NewRound => format!("**A new round** brings new cards and more jobless Workers. Your Prosperity slips by {}, but you keep the VP that it scored.", prosperity_decline(you)),
        Idea::Benefits => "**Benefits** from the State wait for you. Claiming them is a Free Action, and gives the State 1 VP. New ones push out the old.".into(),
        Idea::TradeUnions => format!("**A Trade Union** scores {TRADE_UNION} a round. With {UNION_QUORUM} Workers in one industry's Companies, **Assign** can seat one more, of that skill, to found it."),
        Idea::Discard => "**Every turn costs a card.** For a button's action any card will do, and its text is ignored. Until your turn ends, **Back** is free.".into(),
        Idea::Votes => format!("**Cubes** are votes. As the round ends, {CUBES_PER_ELECTION} are drawn for each Bill from a bag that holds some of each Class. Each **Influence** spent is one more vote."),
        Idea::FreeActions => "**Free Actions** cost no card. You may take one a turn, before or after your Main Action. A gray button shows when one is possible.".into(),
        Idea::Committed => "**Committed** Workers, with a padlock on the board, were just hired or given a raise. They cannot move or strike for the rest of the round's turns.".into(),
        Idea::PoliticalAgenda => "**Your Agenda** names a setting for five of the laws, such as 2B. Each that is in force as the round ends scores you 1 VP.".into(),
        Idea::Skills => "**Skills.** Most Companies need one Worker who is skilled in their industry. Any Worker can fill their other places.".into(),
        Idea::Sections => match Section::favoured_by(you) {
            Some(own) => format!("**Policies** set Wages, prices and taxes for everyone. As the game ends, you also score for those of 1 to 5 that stand at **{own}**."),
            None => "**Policies** set Wages, prices and taxes for everyone, and so what your Treasury takes in and pays out.".into(),
        },
        Idea::ImmediateVote => "**Your Bill** waits for the Elections at the end of the round, unless you pay Influence for a vote now. That Influence is not a vote.".into(),
        Idea::Sides => format!("**A vote.** Everyone takes a side. Then {CUBES_PER_ELECTION} cubes are drawn from a bag that holds some of each Class, and each is a vote for its Class's side."),
        Idea::Food => "**Food.** Your people eat 1 per Population each round, and you buy what you lack. It costs no turn, and gives no Prosperity.".into(),
        Idea::Wages => "**Wages** go from L1 (low) to L3 (high), and are paid each round for the whole crew. Policy 2 sets the lowest that is allowed.".into(),
        Idea::Strike => "**A Strike** stops a Company for the round: it makes and pays nothing, and you gain 1 Influence. Its owner can end it with the top Wage, L3.".into(),
        Idea::Prices => "**Prices** are what the others pay when they buy from your Stock. You cannot refuse a sale, and they can go to any seller.".into(),
        Idea::Market => "**Your Market** is the few Companies that you can build. As a round begins you may discard any of them, and it is refilled.".into(),
        Idea::Provide => "**To Provide** is to set something aside for a Class. It claims that with a Free Action, which scores you 1 VP.".into(),
    }
}

fn production(you: Role) -> &'static str {
    match you {
        Role::Working => {
            "you get your Wages, and pay for Food and tax. Whoever cannot pay must take a Loan."
        }
        Role::Middle => {
            "Companies make goods, Wages are paid, and you pay for Food and tax. Whoever cannot pay takes a Loan."
        }
        Role::Capitalist => {
            "your Companies make goods, and you pay Wages and taxes. Whoever cannot pay must take a Loan."
        }
        Role::State => {
            "you pay Wages before taxes come in. If you run up Loans, the IMF steps in and resets the laws."
        }
    }
}
