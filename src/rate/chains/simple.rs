//! Chains and cycles without branches, from 6.5.

use std::iter::successors;

use itertools::Itertools;

use super::Suspects;
use super::finds::{Finds, Footing, Kind, Nest, Rank};
use crate::grid::{Candidates, CellSet};
use crate::technique::forcing::board::Board;
use crate::technique::forcing::literal::{Literal, Unit};
use crate::technique::forcing::trail::{Cause, Rules, Trail};

/// The Explainer searches three times, and the search that finds a chain sets its base value.
struct Pass {
    kind: Kind,
    rules: Rules,
    cycle_base: f64,
    chain_base: Option<f64>,
}

const IN_COMPONENTS: [bool; 4] = [false, true, true, true];
const PASSES: [Pass; 3] = [
    Pass {
        kind: Kind::OneDigit,
        rules: Rules {
            excludes: IN_COMPONENTS,
            forces: IN_COMPONENTS,
            ..Rules::CHAINS
        },
        cycle_base: 6.5,
        chain_base: Some(6.6),
    },
    Pass {
        kind: Kind::Bivalue,
        rules: Rules {
            forces: [true, false, false, false],
            ..Rules::CHAINS
        },
        cycle_base: 6.5,
        chain_base: None,
    },
    Pass {
        kind: Kind::Mixed,
        rules: Rules::CHAINS,
        cycle_base: 7.0,
        chain_base: Some(7.0),
    },
];

/// Returns the nodes that it took.
pub fn search(board: &Board, suspects: Suspects, finds: &mut Finds) -> usize {
    let mut search = Search {
        board,
        candidates: board.candidates().fold(Candidates::EMPTY, |mut all, each| {
            all.insert(each.candidate());
            all
        }),
        trail: Trail::new(board),
        finds,
        nodes: 0,
    };
    let sources = board
        .candidates()
        .filter(|&source| board.choices(source) > 1)
        .collect_vec();
    for pass in &PASSES {
        let mut longest = (None, u16::MAX);
        for &source in &sources {
            if longest.0 != search.finds.bar() {
                longest = (search.finds.bar(), pass.longest_useful(search.finds.bar()));
            }
            if longest.1 >= 4 {
                search.start_from(source, pass, suspects, longest.1);
            }
        }
    }
    search.nodes
}

impl Pass {
    /// The most nodes with which a chain or cycle could still win.
    fn longest_useful(&self, bar: Option<Rank>) -> u16 {
        let wins = |&size: &u16| {
            bar.is_none_or(|bar| Rank::new(self.cycle_base, size.into(), self.kind) < bar)
        };
        (1..Literal::COUNT as u16)
            .take_while(wins)
            .last()
            .unwrap_or(0)
    }
}

struct Search<'a> {
    board: &'a Board,
    candidates: Candidates,
    trail: Trail<Nest>,
    finds: &'a mut Finds,
    nodes: usize,
}

impl Search<'_> {
    fn start_from(&mut self, source: Literal, pass: &Pass, suspects: Suspects, longest: u16) {
        let may_fail = |assumption| pass.chain_base.is_some() && suspects.may_fail(assumption);
        let is_linked = self.partners(source, pass).next().is_some();
        if is_linked || may_fail(source) {
            self.follow(source, pass, longest, is_linked);
            if is_linked {
                self.close_cycles(source, pass);
            }
            self.offer_chain(!source, pass);
        }
        if is_linked && may_fail(!source) {
            self.follow(!source, pass, longest, false);
            self.offer_chain(source, pass);
        }
    }

    fn follow(&mut self, assumption: Literal, pass: &Pass, longest: u16, seeks_cycles: bool) {
        self.trail.assume(self.board, pass.rules, assumption);
        self.trail.spread_while(|trail, node| {
            node.depth < longest && (seeks_cycles || !trail.known().contains(!assumption))
        });
        self.nodes += self.trail.nodes().len();
    }

    /// The candidates whose loss makes this one true, each with the unit of that link.
    fn partners(
        &self,
        source: Literal,
        pass: &Pass,
    ) -> impl Iterator<Item = (Literal, Unit)> + use<> {
        let mut partners = [None; 4];
        for (index, seat) in self.board.seats(source).iter().enumerate() {
            let others = self.board.left(seat.unit) - seat.slot;
            if pass.rules.forces[index] && others.single().is_some() {
                partners[index] = self
                    .board
                    .seated(seat.unit, others)
                    .next()
                    .zip(Some(seat.unit));
            }
        }
        partners.into_iter().flatten()
    }

    fn offer_chain(&mut self, conclusion: Literal, pass: &Pass) {
        if let Some(base) = pass
            .chain_base
            .filter(|_| self.trail.known().contains(conclusion))
        {
            let rank = Rank::new(base, self.trail.size(conclusion), pass.kind);
            self.finds.offer(rank, &[conclusion], || {
                let mut footing = Footing::default();
                footing.add(&self.trail, conclusion);
                footing
            });
        }
    }

    /// A cycle closes where a true candidate rules out a partner of the source.
    fn close_cycles(&mut self, source: Literal, pass: &Pass) {
        let partners = self.partners(source, pass).collect_vec();
        for index in 1..self.trail.nodes().len() {
            let last = self.trail.nodes()[index].literal;
            if !last.is_on() {
                continue;
            }
            for (rank, seat) in self.board.seats(last).iter().enumerate() {
                for &(partner, link) in &partners {
                    let is_rival =
                        self.board.seats(partner)[rank].unit == seat.unit && partner != last;
                    if is_rival && pass.rules.excludes[rank] {
                        self.offer_cycle(last, !partner, [seat.unit, link], pass);
                    }
                }
            }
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

    fn offer_cycle(&mut self, last: Literal, closer: Literal, links: [Unit; 2], pass: &Pass) {
        let rank = Rank::new(pass.cycle_base, self.trail.size(last) + 1, pass.kind);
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
            let mut footing = Footing {
                units,
                fingerprint: 0,
            };
            footing.add(&self.trail, last);
            footing.mention(closer);
            footing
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
            (self.candidates.cells(digit) & by_false & by_true) - own
        })
    }
}
