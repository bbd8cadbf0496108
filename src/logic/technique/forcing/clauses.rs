//! Lets a chain draw on what the position's tridagons and Exocets imply.

use std::rc::Rc;

use super::argument::Track;
use super::width::implication::{Board, Lemma, Literal, LiteralSet, Logic};
use super::width::step::{Clause, Reason};

#[derive(Default)]
pub struct Clauses {
    /// Each with its facts, packed.
    listed: Vec<(Vec<Literal>, Rc<Clause>)>,
    /// Each literal that denies a fact, with the index of that clause, sorted.
    denials: Vec<(Literal, usize)>,
    deniers: LiteralSet,
}

impl FromIterator<Clause> for Clauses {
    fn from_iter<I: IntoIterator<Item = Clause>>(clauses: I) -> Self {
        let mut all = Self::default();
        for (index, clause) in clauses.into_iter().enumerate() {
            let facts = Vec::from_iter(clause.facts.iter().map(|fact| fact.literal()));
            for &fact in &facts {
                all.denials.push((!fact, index));
                all.deniers.insert(!fact);
            }
            all.listed.push((facts, Rc::new(clause)));
        }
        all.denials.sort();
        all
    }
}

impl Clauses {
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Rc<Clause>> {
        self.listed.iter().map(|(_, clause)| clause)
    }

    /// `Trail::follow`, with the clauses. `outer` is what the chain around this one knows.
    #[inline]
    pub fn follow<'a>(
        &self,
        trail: &mut Track<'a>,
        board: &Board<'a>,
        logic: Logic,
        assumption: Literal,
        outer: &LiteralSet,
    ) {
        trail.set_out(board, logic);
        trail.assume(assumption, u16::MAX);
        self.spread(trail, 0, outer);
    }

    /// `Trail::spread`, which also adds the last fact of each clause as soon as the nodes from
    /// `first` on have denied its others.
    #[inline]
    pub fn spread(&self, trail: &mut Track, mut first: usize, outer: &LiteralSet) {
        if self.listed.is_empty() {
            return trail.spread();
        }
        loop {
            while let (Some(node), None) = (trail.nodes().get(first), trail.clash()) {
                if self.deniers.contains(node.literal) {
                    self.wake(node.literal, trail, outer);
                }
                first += 1;
            }
            trail.spread_while(|trail| trail.nodes().len() == first);
            if trail.clash().is_some() || trail.nodes().len() == first {
                return;
            }
        }
    }

    fn wake(&self, denier: Literal, trail: &mut Track, outer: &LiteralSet) {
        let from = self
            .denials
            .partition_point(|&(literal, _)| literal < denier);
        for &(_, index) in self.denials[from..]
            .iter()
            .take_while(|&&(literal, _)| literal == denier)
        {
            let (facts, clause) = &self.listed[index];
            let is_known = |fact: Literal| {
                let was_gone = !fact.is_on() && !trail.start().has(fact);
                was_gone || trail.known().contains(fact) || outer.contains(fact)
            };
            let mut left = facts.iter().copied().filter(|&fact| !is_known(!fact));
            let last = match (left.next(), left.next()) {
                (Some(last), None) if !is_known(last) => last,
                // With none left, the one just denied makes the clash.
                (None, _) => !denier,
                _ => continue,
            };
            let denials = facts
                .iter()
                .filter(|&&fact| fact != last)
                .map(|&fact| !fact);
            let lemma = Lemma {
                premises: denials
                    .filter(|&denial| trail.known().contains(denial))
                    .collect(),
                detail: Reason::Clause(Rc::clone(clause)),
            };
            trail.conclude(lemma, last);
        }
    }
}
