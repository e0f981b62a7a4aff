//! `hegemony rules`, `card` and `calc`.

use anyhow::{Result, bail};
use itertools::Itertools;
use serde_json::{Value, json};

use super::print;
use crate::engine::{Role, TaxKind};
use crate::present::lookup::{self, Link, Page};
use crate::reference::{Card, Cubes, TaxCase, TaxFigures, Vote};

const MOST_MATCHES: usize = 10;

#[derive(clap::Subcommand)]
pub enum Args {
    /// Look a rule up by a term, a question or a Policy section like 2B
    Rules {
        #[arg(required = true)]
        query: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Show a card or a Company, with its rulings
    Card {
        #[arg(required = true)]
        name: Vec<String>,
        #[command(flatten)]
        output: Output,
    },
    /// Work out taxes or the odds of a vote
    #[command(subcommand)]
    Calc(Calc),
}

#[derive(clap::Subcommand)]
pub enum Calc {
    /// A Class's taxes
    Taxes(TaxArgs),
    /// The exact odds that a Bill passes
    Vote(VoteArgs),
}

#[derive(clap::Args)]
pub struct Output {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct TaxArgs {
    /// Who pays: working, middle or capitalist
    #[arg(long, value_parser = role)]
    role: Role,
    /// The sections in force, like 2B,3A,4B,5C; any left out are as at setup
    #[arg(long, default_value = "", hide_default_value = true)]
    policies: String,
    /// The Working Class's Population [default: 3]
    #[arg(long)]
    population: Option<u32>,
    /// Its own operational Companies [default: 0]
    #[arg(long)]
    companies: Option<u32>,
    /// Others' Companies with Middle Class Workers [default: 0]
    #[arg(long)]
    employers: Option<u32>,
    /// The Capitalist Class's Revenue before any tax [default: 0]
    #[arg(long)]
    revenue: Option<u32>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
pub struct VoteArgs {
    /// Cubes in the bag that are For
    #[arg(long = "for", value_name = "FOR")]
    in_favor: u8,
    /// Cubes in the bag that are Against
    #[arg(long)]
    against: u8,
    /// Cubes on neither side, as with 2 players
    #[arg(long, default_value_t = 0)]
    neutral: u8,
    /// Influence For, less Influence Against
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    lead: i8,
    #[command(flatten)]
    output: Output,
}

fn role(id: &str) -> Result<Role, &'static str> {
    Role::from_id(id).ok_or("use working, middle or capitalist")
}

pub fn run(args: Args) -> Result<()> {
    let text = match args {
        Args::Rules { query, output } => {
            let advice = "no rule matches that; try a word from the game, such as Strike, Loans, \
                          Elections or 2B";
            let found = lookup::rules_about(&query.join(" "), None);
            if found.unsure && !output.json {
                let choices = lookup::which_rule(&found.links);
                return Ok(print(plain(&choices))?);
            }
            matches(&found.links, &output, advice)?
        }
        Args::Card { name, output } => {
            let advice = "no card matches that; try part of its name, or words from its text";
            let found = Card::find(&name.join(" "), None).into_iter().map(Link::Card);
            matches(&found.collect_vec(), &output, advice)?
        }
        Args::Calc(Calc::Taxes(args)) => taxes(&args)?,
        Args::Calc(Calc::Vote(args)) => vote(&args),
    };
    Ok(print(text)?)
}

/// As JSON, every match. As text, the best in full and the names of the next few.
fn matches(found: &[Link], output: &Output, advice: &str) -> Result<String> {
    let mut pages = found.iter().take(MOST_MATCHES).filter_map(|link| match *link {
        Link::Rule(topic) => Some(lookup::rule_page(topic, None)),
        Link::Card(card) => Some(lookup::card_page(card)),
        _ => None,
    });
    if output.json {
        let entry = |page: Page| json!({ "title": page.title, "text": page.plain_text() });
        return Ok(Value::from_iter(pages.map(entry)).to_string());
    }
    let Some(best) = pages.next() else { bail!("{advice}") };
    let others = found.iter().skip(1).take(4).map(Link::label).join("; ");
    Ok(if others.is_empty() {
        plain(&best)
    } else {
        format!("{}\n\nSee also: {others}", plain(&best))
    })
}

fn taxes(args: &TaxArgs) -> Result<String> {
    let &TaxArgs { role, population, companies, employers, revenue, .. } = args;
    let figures =
        TaxFigures { policies: &args.policies, population, companies, employers, revenue };
    let case = TaxCase::new(role, figures, None)?;
    if !args.output.json {
        return Ok(plain(&lookup::taxes_page(&case)));
    }
    let mut sums = json!({ "total": case.total().0, "multiplier": case.rates().tax_multiplier() });
    for tax in case.taxes() {
        let name = match tax.kind {
            TaxKind::Income { .. } => "income",
            TaxKind::Employment { .. } => "employment",
            TaxKind::Corporate { .. } => "corporate",
            TaxKind::Rebate => "rebate",
        };
        sums[name] = tax.amount.0.into();
    }
    Ok(sums.to_string())
}

fn vote(args: &VoteArgs) -> String {
    let [in_favor, against, neutral] = [args.in_favor, args.against, args.neutral].map(u32::from);
    let vote = Vote { bag: Cubes { in_favor, against, neutral }, lead: args.lead.into() };
    if args.output.json {
        json!({ "passes": vote.odds().probability() }).to_string()
    } else {
        plain(&lookup::vote_page(vote))
    }
}

fn plain(page: &Page) -> String {
    format!("{}\n\n{}", page.title, page.plain_text())
}
