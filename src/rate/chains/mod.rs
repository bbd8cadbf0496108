//! The Explainer's chains, from cycles at 6.5 to the nested ones beyond 11.

mod branching;
mod cases;
mod cycles;
mod finds;
mod nesting;
mod scan;
mod simple;

use super::Move;
use crate::logic::narrow::grid::{Candidates, Grid};
use crate::logic::narrow::implication::{Board, Literal, Logic, Trail, Unit};
use branching::Judge;
use cases::Assumptions;
use finds::{BestChains, ChainKind, Nest};
use scan::Scan;
use simple::BivalueCells;

/// The nodes to spend on a puzzle before giving up.
const NODE_LIMIT: u64 = 10_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Simple,
    Nishio,
    /// Cell and region chains.
    Multiple,
    /// From level 1 with patterns inside, and from level 2 with chains.
    Dynamic(u8),
}

impl Method {
    /// Those that branch, in the Explainer's order.
    pub const FORCING: [Self; 8] = [
        Self::Nishio,
        Self::Multiple,
        Self::Dynamic(0),
        Self::Dynamic(1),
        Self::Dynamic(2),
        Self::Dynamic(3),
        Self::Dynamic(4),
        Self::Dynamic(5),
    ];

    fn base(self) -> f64 {
        match self {
            Self::Simple => 6.5,
            Self::Nishio => 7.5,
            Self::Multiple => 8.0,
            Self::Dynamic(level) => 8.5 + 0.5 * f64::from(level),
        }
    }

    fn logic(self) -> Logic {
        match self {
            Self::Nishio => Logic::NISHIO,
            Self::Dynamic(_) => Logic::DYNAMIC,
            Self::Simple | Self::Multiple => Logic {
                stops_at_clash: true,
                ..Logic::CHAINS
            },
        }
    }

    /// What a stalled chain turns to when no pattern helps, in order.
    fn inner(self) -> &'static [Self] {
        match self {
            Self::Dynamic(2) => &[Self::Simple],
            Self::Dynamic(3) => &[Self::Simple, Self::Multiple],
            Self::Dynamic(4) => &[Self::Dynamic(0)],
            Self::Dynamic(5) => &[Self::Dynamic(0), Self::Dynamic(2)],
            _ => &[],
        }
    }

    /// Whether a trail of this method begins with the whole trail of the other.
    fn extends(self, other: Self) -> bool {
        matches!((other, self), (Self::Dynamic(lower), Self::Dynamic(level @ (1 | 2 | 3 | 5))) if lower + 1 == level)
    }
}

/// Which assumptions can end in a contradiction. Inside another chain, any can.
#[derive(Clone, Copy)]
pub struct Suspects<'a> {
    /// Only those against it can.
    pub solution: Option<&'a Grid>,
    /// Whether any can by reasoning about one digit alone.
    pub by_one_digit: bool,
}

impl Suspects<'_> {
    const ALL: Self = Self {
        solution: None,
        by_one_digit: true,
    };

    #[inline]
    fn may_fail(self, assumption: Literal) -> bool {
        self.solution
            .is_none_or(|solution| solution.holds(assumption.candidate()) != assumption.is_on())
    }
}

/// Searches for chains, and keeps its trails from one search to the next.
pub struct Chainer {
    cases: Assumptions,
    /// For an assumption that a candidate is false, and for simple chains.
    spare: Trail<'static, Nest>,
    /// The latest method, if it found nothing, and so is about to be followed by the next.
    failed: Option<Method>,
    /// The complete scan of the latest board, from simple chains to cell and region chains.
    scan: Option<Scan>,
    /// For `simple::search` to keep.
    without_cycle: BivalueCells,
    /// Whether the latest search has left out a chain, as the Explainer does with some.
    has_passed_over: bool,
    /// The searcher for inner chains.
    inner: Option<Box<Self>>,
    nodes: u64,
}

impl Default for Chainer {
    fn default() -> Self {
        Self {
            cases: Assumptions::default(),
            spare: Trail::new(&Board::empty(super::classic())),
            failed: None,
            scan: None,
            without_cycle: BivalueCells::default(),
            has_passed_over: false,
            inner: None,
            nodes: 0,
        }
    }
}

impl Chainer {
    /// The chain that the Explainer would take. `None` also once the node limit is spent.
    ///
    /// After `None`, the next call must be for the same board, or else for simple chains.
    pub fn best(
        &mut self,
        method: Method,
        board: &Board<'static>,
        suspects: Suspects,
    ) -> Option<Move> {
        let mut finds = BestChains::overall();
        self.run(method, board, suspects, &mut finds);
        let best = finds.ranked().into_iter().next();
        self.failed = best.is_none().then_some(method);
        let best = best.filter(|_| !self.is_spent())?;
        let candidates: Candidates = best
            .conclusions
            .iter()
            .map(|each| each.candidate())
            .collect();
        match best.conclusions[0].is_on() {
            true => Move::placing(best.rank.value.tenths(), candidates),
            false => Move::removing(best.rank.value.tenths(), candidates),
        }
    }

    fn nodes(&self) -> u64 {
        self.nodes + self.inner.as_ref().map_or(0, |inner| inner.nodes())
    }

    fn is_spent(&self) -> bool {
        self.nodes() > NODE_LIMIT
    }

    fn run(
        &mut self,
        method: Method,
        board: &Board<'static>,
        suspects: Suspects,
        finds: &mut BestChains,
    ) {
        self.has_passed_over = false;
        let sources = sources(board);
        let suspected = || {
            Vec::from_iter(
                sources
                    .iter()
                    .copied()
                    .filter(|&source| suspects.may_fail(source)),
            )
        };
        if method == Method::Simple {
            let nodes;
            (nodes, self.scan) = simple::search(
                board,
                &suspected(),
                suspects.by_one_digit,
                &mut self.without_cycle,
                &mut self.spare,
                finds,
            );
            return self.nodes += nodes as u64;
        }
        let mut judge = Judge {
            base: method.base(),
            has_inner_chains: !method.inner().is_empty(),
            finds,
        };
        let mut cases = std::mem::take(&mut self.cases);
        let resumes = self.failed.is_some_and(|failed| method.extends(failed));
        if !resumes {
            cases.clear();
        }
        if method == Method::Multiple {
            let scan = self
                .scan
                .take()
                .unwrap_or_else(|| Scan::complete(board, &suspected()));
            self.split_fruitful_units(board, &sources, &scan, &mut cases, &mut judge);
        } else if method != Method::Nishio || suspects.by_one_digit {
            for &source in &sources {
                if method != Method::Nishio || suspects.may_fail(source) {
                    let case = cases.open(board, source);
                    case.is_closed = match resumes {
                        true => self.resume(method, &mut case.trail),
                        false => self.follow(method, board, source, &mut case.trail),
                    };
                }
            }
            self.try_both_ways(method, board, &sources, suspects, &cases, &mut judge);
            if method != Method::Nishio {
                for (unit, kind) in units_in_order(board, &sources) {
                    cases.compare(board, unit, kind, &mut judge);
                }
            }
        }
        self.cases = cases;
    }

    /// Cell and region chains, whose trails are worth having only where the scan finds agreement.
    fn split_fruitful_units(
        &mut self,
        board: &Board<'static>,
        sources: &[Literal],
        scan: &Scan,
        cases: &mut Assumptions,
        judge: &mut Judge,
    ) {
        let fruitful = scan.fruitful_units(board, sources);
        for (unit, kind) in
            units_in_order(board, sources).filter(|(unit, _)| fruitful[unit.index()])
        {
            // The Explainer starts only in cells with three candidates or more.
            if board
                .members(unit)
                .next()
                .is_some_and(|first| board.choices(first) <= 2)
            {
                self.has_passed_over = true;
                continue;
            }
            for member in board.members(unit) {
                if cases.of(member).is_none() {
                    self.follow(
                        Method::Multiple,
                        board,
                        member,
                        &mut cases.open(board, member).trail,
                    );
                }
            }
            cases.compare(board, unit, kind, judge);
        }
    }

    /// Looks for a contradiction from each candidate, true or false, and for what both agree on.
    fn try_both_ways(
        &mut self,
        method: Method,
        board: &Board<'static>,
        sources: &[Literal],
        suspects: Suspects,
        cases: &Assumptions,
        judge: &mut Judge,
    ) {
        let mut if_false = None;
        for &source in sources {
            let if_true = cases.of(source).map(|case| &case.trail);
            if_true
                .into_iter()
                .for_each(|trail| judge.contradiction(trail));
            // With two candidates in the cell, the cell's own cases say the same.
            let to_agree =
                if_true.filter(|_| method != Method::Nishio && board.choices(source) > 2);
            let rivals = board.among(source, board.rivals(source) & method.logic().excludes);
            if cases.is_worth_denying(
                rivals.map(|(_, rival)| rival),
                suspects.may_fail(!source),
                to_agree,
            ) {
                let if_false = if_false.get_or_insert_with(|| Trail::new(board));
                self.follow(method, board, !source, if_false);
                judge.contradiction(if_false);
                if let Some(if_true) = to_agree {
                    judge.agreement(&[if_true, if_false], ChainKind::Double, None);
                }
            }
        }
    }
}

/// Chains start in cells that have a choice.
fn sources(board: &Board<'static>) -> Vec<Literal> {
    let mut sources = Vec::with_capacity(256);
    for cell in board
        .cell_units()
        .filter(|&cell| board.left(cell).len() > 1)
    {
        board.members(cell).for_each(|source| sources.push(source));
    }
    sources
}

/// Each cell, and each digit in each component, by their first candidates.
fn units_in_order(
    board: &Board<'static>,
    sources: &[Literal],
) -> impl Iterator<Item = (Unit, ChainKind)> + use<> {
    let mut is_met = [false; Unit::USUAL];
    let mut units = vec![(Unit::NONE, ChainKind::Cell); Unit::USUAL];
    let mut count = 0;
    for &source in sources {
        for (unit, kind) in board.units(source).into_iter().zip([
            ChainKind::Cell,
            ChainKind::Region,
            ChainKind::Region,
            ChainKind::Region,
        ]) {
            units[count] = (unit, kind);
            count += usize::from(!std::mem::replace(&mut is_met[unit.index()], true));
        }
    }
    units.into_iter().take(count)
}
