//! Following an assumption, with patterns and inner chains where the singles run out.

use super::finds::{BestChains, Nest, RatedChain};
use super::{Chainer, Method, Suspects};
use crate::logic::narrow::implication::{Board, Lemma, Literal, LockKind, Trail, apply_locks};

const LOCKS: &[LockKind] = &[
    LockKind::Intersection,
    LockKind::Hidden(2),
    LockKind::Naked(2),
    LockKind::XWing,
];

impl Chainer {
    /// Returns what `Assumed::is_closed` means.
    #[inline]
    pub(super) fn follow(
        &mut self,
        method: Method,
        board: &Board<'static>,
        assumption: Literal,
        trail: &mut Trail<'static, Nest>,
    ) -> bool {
        trail.follow(board, method.logic(), assumption);
        self.deepen(method, trail)
    }

    /// The same for a trail that the level below has left, where only this level's own means can help.
    pub(super) fn resume(&mut self, method: Method, trail: &mut Trail<'static, Nest>) -> bool {
        if let Some(&last) = method.inner().last().filter(|_| trail.clash().is_none()) {
            // The inner scan is of whatever board came last.
            self.inner.iter_mut().for_each(|inner| inner.scan = None);
            if !self.apply_chains(last, trail) {
                return self.has_left_nothing_out();
            }
            trail.spread();
        }
        self.deepen(method, trail)
    }

    #[inline]
    fn deepen(&mut self, method: Method, trail: &mut Trail<'static, Nest>) -> bool {
        while matches!(method, Method::Dynamic(1..))
            && trail.clash().is_none()
            && (apply_locks(trail, LOCKS, |_| Nest::default())
                || method
                    .inner()
                    .iter()
                    .any(|&inner| self.apply_chains(inner, trail)))
        {
            trail.spread();
        }
        self.nodes += trail.nodes().len() as u64;
        method.inner().is_empty() || self.has_left_nothing_out()
    }

    fn has_left_nothing_out(&self) -> bool {
        !self
            .inner
            .as_ref()
            .is_some_and(|inner| inner.has_passed_over)
    }

    /// Applies every chain that the trail's board has, and says whether there was any.
    fn apply_chains(&mut self, method: Method, trail: &mut Trail<'static, Nest>) -> bool {
        let (board, before) = (*trail.board(), trail.nodes().len());
        let mut finds = BestChains::for_each_conclusion();
        if !self.is_spent() {
            self.inner
                .get_or_insert_default()
                .run(method, &board, Suspects::ALL, &mut finds);
        }
        for chain in finds.ranked() {
            apply_chain(chain, &board, trail);
        }
        trail.nodes().len() > before
    }
}

/// An inner chain rests on whatever the outer one has removed from its units.
fn apply_chain(chain: RatedChain, board: &Board<'static>, trail: &mut Trail<'static, Nest>) {
    let start = *trail.start();
    let units = chain.premises.units.iter();
    let gone = units.flat_map(|&unit| board.in_slots(unit, start.left(unit) - board.left(unit)));
    let lemma = Lemma {
        premises: gone.map(|gone| !gone).collect(),
        detail: Nest {
            fingerprint: chain.premises.fingerprint,
            size: chain.rank.size,
        },
    };
    match chain.conclusions[..] {
        _ if lemma.premises.is_empty() => {}
        [placed] if placed.is_on() => {
            let [cell, ..] = board.units(placed);
            trail.apply(lemma, board.members(cell).filter(|&other| other != placed));
        }
        ref removed => trail.apply(lemma, removed.iter().map(|&off| !off)),
    }
}
