//! Conclusions drawn from several trails: contradictions, and what all the cases agree on.

use super::finds::{BestChains, ChainKind, Nest, Premises, Rank};
use crate::logic::narrow::implication::{Cause, Literal, Trail, Unit, agreed};

type Implied<'a> = (&'a Trail<'static, Nest>, Literal);

pub struct Judge<'a> {
    pub base: f64,
    pub has_inner_chains: bool,
    pub finds: &'a mut BestChains,
}

impl Judge<'_> {
    /// The two sides of a clash are branches of their own, so what they share counts twice.
    pub fn contradiction(&mut self, trail: &Trail<'static, Nest>) {
        if let Some(clash) = trail.clash() {
            let on = if clash.is_on() { clash } else { !clash };
            let branches = [(trail, on), (trail, !on)].into_iter();
            self.weigh(
                !trail.nodes()[0].literal,
                ChainKind::Contradiction,
                None,
                branches,
            );
        }
    }

    pub fn agreement(
        &mut self,
        cases: &[&Trail<'static, Nest>],
        kind: ChainKind,
        split: Option<Unit>,
    ) {
        for conclusion in agreed(cases) {
            self.weigh(
                conclusion,
                kind,
                split,
                cases.iter().map(|&case| (case, conclusion)),
            );
        }
    }

    #[inline]
    fn weigh<'t>(
        &mut self,
        conclusion: Literal,
        kind: ChainKind,
        split: Option<Unit>,
        branches: impl Iterator<Item = Implied<'t>> + Clone,
    ) {
        let bar = self.finds.bar_for(conclusion);
        let loses = |size| bar.is_some_and(|bar| (size, kind) >= (bar.size, bar.kind));
        let depths = branches
            .clone()
            .map(|(trail, goal)| usize::from(trail.node(goal).depth));
        if loses(depths.sum()) {
            return;
        }
        let mut size = branches.clone().map(|(trail, goal)| trail.size(goal)).sum();
        if self.has_inner_chains && !loses(size) {
            size += inner_size(branches.clone());
        }
        if !loses(size) {
            self.finds
                .offer(Rank::new(self.base, size, kind), &[conclusion], || {
                    let mut premises = Premises::default();
                    premises.units.extend(split);
                    branches.for_each(|(trail, goal)| premises.add(trail, goal));
                    premises
                });
        }
    }
}

fn inner_size<'t>(branches: impl Iterator<Item = Implied<'t>>) -> usize {
    let mut nests = Vec::new();
    for (trail, goal) in branches {
        trail.trace(&[goal], |node| {
            if let Cause::Lemma(number) = node.cause {
                nests.push(trail.lemma(number).detail);
            }
        });
    }
    nests.sort();
    nests.dedup();
    nests.iter().map(|nest| nest.size).sum()
}
