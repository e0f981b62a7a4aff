//! Finding out whether a set of moves can still be completed.

use super::{Flaw, Layout, Plan, Slot, Slots, Source, Target, bit, members};
use crate::engine::{Industry, Skill};

/// Enough to finish any plan of four moves. Longer plans are built from pieces no longer than that.
const LOOKAHEAD: u32 = 3;

impl Layout {
    /// Whether at most `moves` more moves make the plan legal.
    pub fn completes(&self, plan: &Plan, moves: u32) -> bool {
        let Some(flaw) = self.flaw(plan) else { return true };
        let moves = moves.min(LOOKAHEAD);
        if moves == 0 || !self.could_mend(plan, flaw, moves) {
            return false;
        }
        let works = |source, target| self.works(plan, source, target, moves);
        let anyone_into =
            |slot| self.sources_for(plan, slot).any(|source| works(source, Target::Slot(slot)));
        match flaw {
            Flaw::Displaced(slot) => self.can_move(plan, Source::Slot(slot), moves),
            Flaw::Gap(slot) => anyone_into(slot),
            Flaw::WeakUnion(industry) => (0..self.slots.len())
                .any(|slot| self.slots[slot].company.industry == industry && anyone_into(slot)),
        }
    }

    /// Whether this can be one of at most `moves` moves that finish the plan.
    pub fn works(&self, plan: &Plan, source: Source, target: Target, moves: u32) -> bool {
        let mut plan = *plan;
        moves > 0
            && self.add(&mut plan, source, target).is_some()
            && self.completes(&plan, moves - 1)
    }

    /// Whether moving this Worker can be one of at most `moves` moves that finish the plan.
    pub fn can_move(&self, plan: &Plan, source: Source, moves: u32) -> bool {
        let Some(later) = moves.checked_sub(1) else { return false };
        let own = if let Source::Slot(slot) = source { bit(slot) } else { 0 };
        // Each Worker who is displaced needs a later move and, while no place is left, an opening.
        let displaced = self.displaced(plan) & !own;
        if has_more_than(displaced, later) {
            return false;
        }
        let stays_full = own & !plan.filled == 0 && self.manned(plan) == self.occupied;
        let may_displace = later > 0
            && !has_more_than(displaced, later - 1)
            && (!stays_full || self.smallest_opening <= later);
        let mut places = if may_displace { Slots::MAX } else { !self.occupied | plan.left };
        // An empty Company takes a move for each of its slots.
        places &= self.empty_above.get(moves as usize).map_or(Slots::MAX, |it| !it | plan.joined);
        // While there are as many gaps as there are moves, each move must fill one.
        let gaps = self.gaps(plan);
        if has_more_than(gaps, later) {
            places &= gaps;
        }
        self.targets_among(plan, source, places)
            .any(|target| self.works(plan, source, target, moves))
    }

    /// The Workers not yet moved, one of each interchangeable kind.
    pub fn sources(&self, plan: &Plan) -> impl Iterator<Item = Source> {
        let idle = plan.unemployed.into_iter().filter(|&(_, count)| count > 0);
        let at_work = self.distinct(plan, self.occupied & !plan.left);
        idle.map(|(skill, _)| Source::Unemployed(skill)).chain(at_work.map(Source::Slot))
    }

    /// Those of the sources who have what a slot asks for.
    fn sources_for(&self, plan: &Plan, slot: usize) -> impl Iterator<Item = Source> {
        let Slot { needs, siblings, .. } = self.slots[slot];
        let able = if needs == Skill::Unskilled { self.occupied } else { self.holding[needs] };
        let idle =
            plan.unemployed.into_iter().filter(move |&(it, count)| count > 0 && it.fits(needs));
        let at_work = self.distinct(plan, able & !plan.left & !siblings);
        idle.map(|(skill, _)| Source::Unemployed(skill)).chain(at_work.map(Source::Slot))
    }

    /// The places not yet filled that a Worker fits, one of each interchangeable kind, vacant ones first.
    pub fn targets(&self, plan: &Plan, source: Source) -> impl Iterator<Item = Target> {
        self.targets_among(plan, source, Slots::MAX)
    }

    fn targets_among(
        &self,
        plan: &Plan,
        source: Source,
        places: Slots,
    ) -> impl Iterator<Item = Target> {
        let (skill, home) = match source {
            Source::Unemployed(skill) => (skill, 0),
            Source::Slot(slot) => {
                (self.slots[slot].occupant.unwrap_or(Skill::Unskilled), self.slots[slot].siblings)
            }
        };
        let open =
            (self.asking[Skill::Unskilled] | self.asking[skill]) & places & !plan.filled & !home;
        let taken = self.occupied & !plan.left;
        let slots = self.distinct(plan, open & !taken).chain(self.distinct(plan, open & taken));
        let union =
            Industry::ALL.into_iter().find(|&it| it.skill() == skill && self.free_unions[it]);
        slots.map(Target::Slot).chain(union.map(Target::Union))
    }

    /// Leaves out each slot that is just like an earlier one in its Company.
    fn distinct(&self, plan: &Plan, among: Slots) -> impl Iterator<Item = usize> {
        let state = move |index: usize| {
            let Slot { needs, occupant, .. } = self.slots[index];
            (needs, occupant.filter(|_| plan.left & bit(index) == 0), plan.filled & bit(index) == 0)
        };
        let has_twin = move |slot: usize| {
            let earlier = self.slots[slot].siblings & among & (bit(slot) - 1);
            members(earlier).any(|twin| state(twin) == state(slot))
        };
        members(among).filter(move |&slot| !(self.slots[slot].repeats && has_twin(slot)))
    }

    /// `false` where it is plain without a search that so few moves cannot make a plan legal.
    fn could_mend(&self, plan: &Plan, flaw: Flaw, moves: u32) -> bool {
        let gaps = self.gaps(plan);
        if has_more_than(gaps, moves) || has_more_than(self.displaced(plan), moves) {
            return false;
        }
        match flaw {
            // A gap that nobody is left to fill can never be mended.
            Flaw::Gap(_) => members(gaps).map(|slot| self.slots[slot].needs).all(|skill| {
                skill == Skill::Unskilled
                    || plan.unemployed[skill] > 0
                    || self.holding[skill] & !plan.left != 0
            }),
            // If no place has been left or newly filled, the displaced need an opening of their own.
            Flaw::Displaced(_) => {
                self.manned(plan) != self.occupied || self.smallest_opening <= moves
            }
            Flaw::WeakUnion(_) => true,
        }
    }
}

fn has_more_than(slots: Slots, most: u32) -> bool {
    members(slots).nth(most as usize).is_some()
}
