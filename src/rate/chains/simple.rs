//! Chains and cycles without branches, from 6.5.

use std::iter::successors;

use itertools::Itertools;

use super::finds::{BestChains, ChainKind, Nest, Premises, Rank};
use super::scan::Scan;
use crate::logic::narrow::grid::{Candidates, CellSet, Slots};
use crate::logic::narrow::implication::{Board, Cause, Literal, Logic, Neighbors, Trail, Unit};

/// The Explainer searches three times, and the search that finds a chain sets its base value.
struct Pass {
    kind: ChainKind,
    logic: Logic,
    cycle_base: f64,
    chain_base: Option<f64>,
}

const ONE_DIGIT: Pass = Pass {
    kind: ChainKind::OneDigit,
    logic: Logic {
        excludes: Neighbors::IN_COMPONENTS,
        forces: Neighbors::IN_COMPONENTS,
        ..Logic::CHAINS
    },
    cycle_base: 6.5,
    chain_base: Some(6.6),
};
const BIVALUE: Pass = Pass {
    kind: ChainKind::Bivalue,
    logic: Logic {
        forces: Neighbors::IN_CELL,
        ..Logic::CHAINS
    },
    cycle_base: 6.5,
    chain_base: None,
};
const MIXED: Pass = Pass {
    kind: ChainKind::Mixed,
    logic: Logic::CHAINS,
    cycle_base: 7.0,
    chain_base: Some(7.0),
};
/// The fewest nodes in a chain or a cycle.
const SHORTEST: u16 = 4;
const UNLIMITED: u16 = Literal::COUNT as u16;

/// Each bivalue cell's digits, and none for the others. The bivalue pass looks at nothing else but
/// victims, and those only get fewer along a path.
#[derive(Default, PartialEq, Eq)]
pub struct BivalueCells(Vec<Slots>);

impl BivalueCells {
    fn of(board: &Board<'static>) -> Self {
        let cells = board.cell_units().map(|cell| board.left(cell));
        Self(
            cells
                .map(|left| if left.len() == 2 { left } else { Slots::EMPTY })
                .collect(),
        )
    }
}

/// Returns the nodes that it took, and the scan of all links if that was run to its end.
///
/// `without_cycle` is of the latest position on the path in which the bivalue pass found nothing.
pub fn search(
    board: &Board<'static>,
    suspects: &[Literal],
    one_digit_may_do: bool,
    without_cycle: &mut BivalueCells,
    trail: &mut Trail<'static, Nest>,
    finds: &mut BestChains,
) -> (usize, Option<Scan>) {
    let (mut suspects, mut complete) = (suspects, None);
    let refuted;
    if !finds.is_overall() {
        // Most inner positions have no chain or few, and the mixed pass has all the others' links.
        let scan = complete.insert(Scan::complete(board, suspects));
        refuted = scan.refuted.iter().map(Literal::on).collect_vec();
        suspects = &refuted;
    }
    let mut nodes = complete.as_ref().map_or(0, |scan| scan.nodes);
    for pass in &[ONE_DIGIT, BIVALUE, MIXED][usize::from(!one_digit_may_do)..] {
        let mut longest = finds
            .bar()
            .map_or(UNLIMITED, |bar| pass.longest_useful(|rank| rank < bar));
        if longest < SHORTEST || suspects.is_empty() {
            continue;
        }
        let is_on_path = pass.kind == ChainKind::Bivalue && finds.is_overall();
        let bivalue = is_on_path.then(|| BivalueCells::of(board));
        if bivalue.as_ref() == Some(without_cycle) {
            continue;
        }
        let mut own;
        let scan = match &complete {
            Some(scan) if pass.kind == ChainKind::Mixed => scan,
            _ => {
                own = Scan::new(board, pass.logic);
                own.lengthen(suspects, |size, has_chain| {
                    if let Some(base) = pass.chain_base.filter(|_| has_chain && finds.is_overall())
                    {
                        let chain = Rank::new(base, size.into(), pass.kind);
                        longest = longest.min(pass.longest_useful(|rank| rank <= chain));
                    }
                    // A cycle's victim is refuted by a chain that is at most two nodes longer.
                    size < longest + 2
                });
                nodes += own.nodes;
                &own
            }
        };
        if !scan.refuted.is_empty() {
            let cyclic = scan.on_cycles(longest);
            nodes += ChainWalk {
                board,
                pass,
                scan,
                cyclic,
                longest,
                trail,
                finds,
            }
            .run();
        }
        if let Some(bivalue) = bivalue.filter(|_| finds.bar().is_none()) {
            *without_cycle = bivalue;
        }
    }
    (nodes, complete)
}

impl Pass {
    /// The most nodes with which a chain or cycle could still be of use.
    fn longest_useful(&self, is_useful: impl Fn(Rank) -> bool) -> u16 {
        let at_best = |size: u16| Rank::new(self.cycle_base, size.into(), self.kind);
        let sizes = (SHORTEST..UNLIMITED).step_by(2);
        sizes
            .take_while(|&size| is_useful(at_best(size)))
            .last()
            .unwrap_or(0)
    }
}

/// Follows the chains that a scan has left, in the Explainer's order.
struct ChainWalk<'a> {
    board: &'a Board<'static>,
    pass: &'a Pass,
    scan: &'a Scan,
    /// As `Scan::on_cycles` gives them.
    cyclic: Vec<(Literal, u16)>,
    longest: u16,
    trail: &'a mut Trail<'static, Nest>,
    finds: &'a mut BestChains,
}

impl ChainWalk<'_> {
    fn run(mut self) -> usize {
        self.trail.set_out(self.board, self.pass.logic);
        *self.trail.targets() = *self.scan.linked_board();
        let (mut bar, mut nodes) = (self.finds.bar(), 0);
        let mut starts: Candidates = self
            .cyclic
            .iter()
            .map(|(each, _)| each.candidate())
            .collect();
        if self.pass.chain_base.is_some() {
            let refuted = self.scan.refuted.iter().map(Literal::on);
            for refuted in refuted.filter(|&each| self.scan.refutes_within(each, self.longest)) {
                starts.insert(refuted.candidate());
                self.partners(refuted)
                    .for_each(|(_, partner)| starts.insert(partner.candidate()));
            }
        }
        for source in starts.in_reading_order().map(Literal::on) {
            nodes += self.start_from(source);
            if let Some(best) = self.finds.bar().filter(|&best| Some(best) != bar) {
                bar = Some(best);
                self.longest = self.pass.longest_useful(|rank| rank < best);
            }
        }
        nodes
    }

    /// The candidates whose loss makes this one true, each with the unit of that link.
    fn partners(&self, source: Literal) -> impl Iterator<Item = (Unit, Literal)> + use<> {
        let partners = self.board.neighbors(source).alone() & self.pass.logic.forces;
        self.board.among(source, partners)
    }

    fn start_from(&mut self, source: Literal) -> usize {
        let fails = |candidate: Literal| {
            self.pass.chain_base.is_some() && self.scan.refutes_within(candidate, self.longest)
        };
        let must_hold = self.partners(source).any(|(_, partner)| fails(partner));
        let seeks_cycles = self
            .cyclic
            .iter()
            .any(|&(each, size)| each == source && size <= self.longest);
        let mut nodes = 0;
        if seeks_cycles || fails(source) {
            // A cycle's last node is not looked for, but supplied when it is closed.
            let horizon = self.longest.saturating_sub((!fails(source)).into());
            nodes += self.follow(source, horizon, seeks_cycles);
            if seeks_cycles {
                self.close_cycles(source);
            }
            self.offer_chain(!source);
        }
        if must_hold {
            nodes += self.follow(!source, self.longest, false);
            self.offer_chain(source);
        }
        nodes
    }

    fn follow(&mut self, assumption: Literal, horizon: u16, seeks_cycles: bool) -> usize {
        let is_target = self.trail.targets().has(assumption);
        self.trail.targets().insert(assumption);
        self.trail.assume(assumption, horizon);
        self.trail
            .spread_while(|trail| seeks_cycles || !trail.known().contains(!assumption));
        if !is_target {
            self.trail.targets().remove(assumption);
        }
        self.trail.nodes().len()
    }

    fn offer_chain(&mut self, conclusion: Literal) {
        if let Some(base) = self
            .pass
            .chain_base
            .filter(|_| self.trail.known().contains(conclusion))
        {
            let rank = Rank::new(base, self.trail.size(conclusion), self.pass.kind);
            self.finds.offer(rank, &[conclusion], || {
                let mut premises = Premises::default();
                premises.add(self.trail, conclusion);
                premises
            });
        }
    }

    /// A cycle closes where a true candidate rules out a partner of the source.
    fn close_cycles(&mut self, source: Literal) {
        let mut closings = Vec::new();
        for (link, partner) in self.partners(source) {
            let rivals = self.trail.board().rivals(partner) & self.pass.logic.excludes;
            for (unit, last) in self.board.among(partner, rivals) {
                if last != source && self.trail.known().contains(last) {
                    closings.push((
                        self.trail.place(last),
                        closings.len(),
                        last,
                        !partner,
                        [unit, link],
                    ));
                }
            }
        }
        closings.sort();
        for (_, _, last, closer, links) in closings {
            self.offer_cycle(last, closer, links);
        }
    }

    /// The nodes from this one back to the source.
    fn path(&self, last: Literal) -> impl Iterator<Item = Literal> + Clone {
        successors(Some(last), |&literal| {
            match self.trail.node(literal).cause {
                Cause::Rival(rival) => Some(rival),
                Cause::Last(unit) => self
                    .board
                    .members(unit)
                    .find(|&other| other != literal)
                    .map(|other| !other),
                _ => None,
            }
        })
    }

    fn offer_cycle(&mut self, last: Literal, closer: Literal, links: [Unit; 2]) {
        let rank = Rank::new(
            self.pass.cycle_base,
            self.trail.size(last) + 1,
            self.pass.kind,
        );
        if self.finds.bar().is_some_and(|bar| rank >= bar) || self.path(last).contains(&closer) {
            return;
        }
        let targets = self.cycle_targets(self.path(last).chain([closer]));
        if targets.is_empty() {
            return;
        }
        let conclusions = targets
            .in_reading_order()
            .map(|target| !Literal::on(target))
            .collect_vec();
        // Read backwards, the cycle's weak links are strong ones, and the Explainer counts them so.
        let weak_links = self
            .path(last)
            .tuple_windows()
            .filter(|(off, _)| !off.is_on());
        let weak_links = weak_links.filter_map(|(off, on)| {
            let units = self.board.units(off).into_iter().zip(self.board.units(on));
            { units }.find(|(a, b)| a == b).map(|(unit, _)| unit)
        });
        let units = weak_links.chain(links).collect_vec();
        self.finds.offer(rank, &conclusions, || {
            let mut premises = Premises {
                units,
                fingerprint: 0,
            };
            premises.add(self.trail, last);
            premises.mention(closer);
            premises
        });
    }

    /// Either every true node of a cycle holds or every false one does, so a digit leaves the
    /// cells that see it in one of each. The Explainer spares the cycle's own cells.
    fn cycle_targets(&self, cycle: impl Iterator<Item = Literal>) -> Candidates {
        let (mut own, mut seen) = (CellSet::EMPTY, [[CellSet::EMPTY; 2]; 9]);
        for literal in cycle {
            let candidate = literal.candidate();
            own |= candidate.cell;
            seen[candidate.digit.index()][usize::from(literal.is_on())] |=
                self.board.shape().peers(candidate.cell);
        }
        Candidates::by_digit(|digit| {
            let [by_false, by_true] = seen[digit.index()];
            (self.scan.refuted.cells(digit) & by_false & by_true) - own
        })
    }
}
