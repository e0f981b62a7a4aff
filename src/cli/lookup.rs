//! `hegemony rules`, `card` and `calc`.

#[derive(clap::Subcommand)]
pub enum Args {
    /// Look a rule up
    Rules,
    /// Show a card or a Company
    Card,
    /// Work out taxes or the odds of a vote
    Calc,
}

pub fn run(_args: Args) -> anyhow::Result<()> {
    anyhow::bail!("not built yet")
}
