//! What everything costs, yields and is taxed at now: the Policies, and the modifiers on top.

mod modifier;
mod taxes;

pub use modifier::{Ban, InForce, Modifier};
pub use taxes::{Tax, TaxBase, TaxKind};

use super::{Board, Company, Deal, Money, Policies, Policy, Reason, Resource, Role, Stance};

/// Every rate, under some Policies. Ask [`Board::rates`] for those in force.
#[derive(Clone, Copy)]
pub struct Rates<'a> {
    pub policies: Policies,
    /// Whose modifiers apply, if there can be any.
    board: Option<&'a Board>,
}

/// What one unit costs: the seller's price, and the State's tariff on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quote {
    pub price: Money,
    pub tariff: Money,
}

impl Quote {
    pub fn total(self) -> Money {
        self.price + self.tariff
    }
}

impl Board {
    pub fn rates(&self) -> Rates<'_> {
        let is_modified = !(self.modifiers.is_empty() && self.expansion.kept.is_empty());
        Rates { policies: self.policies, board: is_modified.then_some(self) }
    }
}

impl<'a> Rates<'a> {
    /// What these Policies set by themselves, as in a round whose modifiers nobody knows yet.
    pub fn of(policies: Policies) -> Rates<'static> {
        Rates { policies, board: None }
    }

    /// The same modifiers under other Policies.
    pub fn under(self, policies: Policies) -> Rates<'a> {
        Rates { policies, ..self }
    }

    /// The rates if one Policy moved.
    pub fn with(mut self, stance: Stance) -> Rates<'a> {
        self.policies[stance.policy] = stance.section;
        self
    }

    /// The modifiers that concern everyone or, given a role, that role too.
    pub(super) fn modifiers(self, role: Option<Role>) -> impl Iterator<Item = Modifier> + use<'a> {
        let in_force = self.board.into_iter().flat_map(Board::modifiers_in_force);
        in_force.filter(move |it| it.of.is_none() || it.of == role).map(|it| it.modifier)
    }

    pub fn state_price(self, resource: Resource) -> Money {
        Money(match resource {
            Resource::Food => 12,
            Resource::Luxury => 8,
            Resource::Health => self.policies[Policy::Health].pick([0, 5, 10]),
            Resource::Education => self.policies[Policy::Education].pick([0, 5, 10]),
            Resource::Influence => 10,
        })
    }

    /// A unit from the Foreign Market; `None` for what it never sells.
    pub fn import(self, resource: Resource) -> Option<Quote> {
        let (printed, tariffs) = match resource {
            Resource::Food => (10, [10, 5, 0]),
            Resource::Luxury => (6, [6, 3, 0]),
            _ => return None,
        };
        let changed = self.modifiers(None).find_map(|modifier| match modifier {
            Modifier::ImportPrice(goods, price) if goods == resource => Some(price),
            _ => None,
        });
        let tariff = Money(self.policies[Policy::ForeignTrade].pick(tariffs));
        Some(Quote { price: changed.unwrap_or(Money(printed)), tariff })
    }

    /// The tariff on one imported unit.
    pub fn tariff(self, resource: Resource) -> Money {
        self.import(resource).unwrap_or_default().tariff
    }

    /// What a Deal owes the State unless all its goods go to the Free Trade Zone.
    pub fn deal_tariff(self, deal: Deal) -> Money {
        deal.tariff[self.policies[Policy::ForeignTrade]]
    }

    /// What one production of a Company yields.
    pub fn output(self, company: &Company) -> u32 {
        match company.output() {
            0 => 0,
            printed => self.modified(company, printed),
        }
    }

    /// What it yields at work, even if it is empty or on Strike now.
    pub fn output_at_work(self, company: &Company) -> u32 {
        let printed = Company { strike: false, ..*company }.output();
        self.modified(company, printed.max(company.id.production))
    }

    fn modified(self, company: &Company, printed: u32) -> u32 {
        let change = self.modifiers(Some(company.owner)).map(|modifier| match modifier {
            Modifier::Output { by, industry, machinery }
                if industry.is_none_or(|it| it == company.id.industry)
                    && (!machinery || company.has_machinery()) =>
            {
                by
            }
            _ => 0,
        });
        printed.saturating_add_signed(change.sum())
    }

    /// What the State pays to open Public Companies that print this cost in all.
    pub fn opening_cost(self, printed: Money) -> Money {
        self.modifiers(Some(Role::State)).fold(printed, |cost, modifier| match modifier {
            Modifier::OpeningCost(share) => share.of(cost),
            _ => cost,
        })
    }

    /// The most that the State would pay toward a Company that this role builds.
    pub fn build_subsidy(self, owner: Role) -> Money {
        let subsidy = |it| if let Modifier::BuildSubsidy(sum) = it { sum } else { Money::ZERO };
        self.modifiers(Some(owner)).map(subsidy).sum()
    }

    /// What each Public Company pays a Class on top of its Wage.
    pub fn public_wage_bonus(self, class: Role) -> Money {
        let bonus = |it| if let Modifier::PublicWageBonus(sum) = it { sum } else { Money::ZERO };
        self.modifiers(Some(class)).map(bonus).sum()
    }

    /// The Influence that calling an Immediate Vote costs.
    pub fn vote_fee(self) -> u32 {
        u32::from(self.modifiers(None).all(|it| it != Modifier::FreeVotes))
    }

    /// Fails while a role is under this ban.
    pub fn allows(self, role: Role, ban: Ban) -> Result<(), Reason> {
        Reason::Banned(ban).when(self.modifiers(Some(role)).any(|it| it == Modifier::Ban(ban)))
    }

    /// Whether everyone is under this ban.
    pub fn bans(self, ban: Ban) -> bool {
        self.modifiers(None).any(|it| it == Modifier::Ban(ban))
    }
}
