//! Refutes a candidate with patterns and further chains inside the chain.

use std::cmp::Reverse;

use itertools::Itertools;

use super::argument::{self, Track};
use super::clauses::Clauses;
use super::merit::{Merit, most_telling_first, progress};
use super::width::implication::{
    Board, Cause, Lemma, Literal, LiteralSet, Lock, LockKind, Logic, Node, Restrictions,
    apply_locks,
};
use super::width::step::{Case, Cover, Fact, Inference, Proof, Reason};

const LOCKS: &[LockKind] = &[
    LockKind::Intersection,
    LockKind::Naked(2),
    LockKind::Hidden(2),
    LockKind::XWing,
    LockKind::Naked(3),
    LockKind::Hidden(3),
];
/// What a search for locks costs, counted in nodes.
const LOCK_NODES: usize = 500;
/// The gain of an inner chain that ends the argument, which is more than any progress.
const DECISIVE: usize = 100_000;

pub struct Refuter<'a> {
    probe: Track<'a>,
    clauses: Clauses,
    restrictions: Option<&'a Restrictions>,
    /// Whether it only looks for the inner chains that succeed, and leaves out why they do.
    is_rehearsal: bool,
    nodes: usize,
    node_limit: usize,
    /// Candidates of solutions that the search has run into. Nothing refutes those.
    in_a_solution: LiteralSet,
}

impl<'a> Refuter<'a> {
    pub fn new(board: &Board<'a>, clauses: Clauses, node_limit: usize) -> Self {
        Self {
            probe: Track::new(board),
            clauses,
            restrictions: board.restrictions(),
            is_rehearsal: false,
            nodes: 0,
            node_limit,
            in_a_solution: LiteralSet::default(),
        }
    }

    /// The progress that it makes to be rid of the suspect.
    pub fn gain(&mut self, board: &Board<'a>, suspect: Literal) -> usize {
        self.clauses.follow(
            &mut self.probe,
            board,
            Logic::DYNAMIC,
            !suspect,
            &LiteralSet::default(),
        );
        progress(&self.probe)
    }

    pub fn nodes(&self) -> usize {
        self.nodes + self.restrictions.map_or(0, Restrictions::nodes)
    }

    pub fn is_spent(&self) -> bool {
        self.nodes() > self.node_limit
    }

    /// A refutation with chains nested at most `depth` deep, rid of those that it can do without.
    pub fn refute_briefly(
        &mut self,
        board: &Board<'a>,
        suspect: Literal,
        depth: usize,
    ) -> Option<Case> {
        if self.in_a_solution.contains(suspect) {
            return None;
        }
        if self.restrictions.is_some() && !self.is_rehearsal {
            return self.refute_through_clues(board, suspect, depth);
        }
        let found = self.refute(board, suspect, depth, None)?;
        Some(match self.is_rehearsal {
            true => found,
            false => self.pruned(board, found, depth),
        })
    }

    /// To work out what a clue's removals rest on costs more than to find them. So rehearsals find
    /// the inner chains that succeed, and those that cannot be spared.
    fn refute_through_clues(
        &mut self,
        board: &Board<'a>,
        suspect: Literal,
        depth: usize,
    ) -> Option<Case> {
        let chains = |case: &Case| argument::inner_cases(case).map(assumed).collect_vec();
        let outline = self.rehearse(|it| it.refute(board, suspect, depth, None))?;
        let found = self.refute(board, suspect, depth, Some(&chains(&outline)))?;
        if depth != 1 {
            return Some(found);
        }
        let needed = self.rehearse(|it| it.essential(board, suspect, &chains(&found)));
        self.refute(board, suspect, 1, Some(&needed))
            .or(Some(found))
    }

    fn rehearse<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        self.is_rehearsal = true;
        let outcome = search(self);
        self.is_rehearsal = false;
        outcome
    }

    /// Those of the inner chains, in their order, without which the later ones come to no clash.
    fn essential(
        &mut self,
        board: &Board<'a>,
        suspect: Literal,
        chains: &[Literal],
    ) -> Vec<Literal> {
        let (mut trail, mut needed) = (self.start(board, suspect), Vec::new());
        self.saturate_with_locks(&mut trail);
        for (index, &chain) in chains.iter().enumerate() {
            let mut without = trail.clone();
            self.sweep(&mut without, 1, Some(&chains[index + 1..]));
            if without.clash().is_none() {
                self.sweep(&mut trail, 1, Some(&[chain]));
                needed.push(chain);
            }
        }
        needed
    }

    /// Sets the limit to so many nodes from now.
    pub fn allow(&mut self, nodes: usize) {
        self.node_limit = self.nodes() + nodes;
    }

    /// A refutation that at each turn adds the inner chain that gains most for its length. It costs
    /// a sweep for each of them.
    pub fn refute_greedily(&mut self, board: &Board<'a>, suspect: Literal) -> Option<Case> {
        let mut trail = self.start(board, suspect);
        self.saturate_with_locks(&mut trail);
        while trail.clash().is_none() {
            if self.is_spent() {
                return None;
            }
            let (mut survivors, inner) = (LiteralSet::default(), *trail.board());
            let mut options = Vec::new();
            for suspect in inner.candidates().filter(|&it| inner.choices(it) > 1) {
                if !survivors.contains(suspect)
                    && let Some(case) = self.probe(&trail, suspect, &mut survivors)
                {
                    let ending = self.probe(&trail, !suspect, &mut LiteralSet::default());
                    let gain = if ending.is_some() {
                        DECISIVE
                    } else {
                        progress(&self.probe)
                    };
                    let size = argument::size(&case) + ending.as_ref().map_or(0, argument::size);
                    options.push((Merit { gain, size }, case));
                }
            }
            let (_, case) = options.into_iter().min_by(|a, b| a.0.rank(&b.0))?;
            self.extend(&mut trail, |trail| add_chain(trail, case));
            self.saturate_with_locks(&mut trail);
        }
        Some(self.pruned(board, self.refutation(&trail)?, 1))
    }

    /// Without the inner chains that it can do without.
    fn pruned(&mut self, board: &Board<'a>, mut best: Case, depth: usize) -> Case {
        let suspect = best.assumption.literal();
        let by_size =
            argument::inner_cases(&best).sorted_by_key(|case| Reverse(argument::size(case)));
        for spare in by_size.map(assumed).collect_vec() {
            let mut rest = argument::inner_cases(&best).map(assumed).collect_vec();
            if let Some(index) = rest.iter().position(|&inner| inner == spare) {
                rest.remove(index);
                let shorter = self.refute(board, suspect, depth, Some(&rest));
                let is_shorter = |case: &Case| argument::size(case) < argument::size(&best);
                best = shorter.filter(is_shorter).unwrap_or(best);
            }
        }
        best
    }

    /// Inner chains start from the candidates in `only`, if that is given.
    fn refute(
        &mut self,
        board: &Board<'a>,
        suspect: Literal,
        depth: usize,
        only: Option<&[Literal]>,
    ) -> Option<Case> {
        let mut trail = self.start(board, suspect);
        self.saturate(&mut trail, depth, only);
        self.nodes += trail.nodes().len();
        if trail.clash().is_none() && is_settled(trail.board()) {
            for candidate in trail.board().candidates() {
                self.in_a_solution.insert(candidate);
            }
        }
        self.refutation(&trail)
    }

    /// In a rehearsal it has just the lemmas.
    fn refutation(&self, trail: &Track) -> Option<Case> {
        let clash = trail.clash()?;
        if !self.is_rehearsal {
            return Some(argument::case(trail, &[!clash, clash]));
        }
        let inference = |node: &Node| match node.cause {
            Cause::Lemma(number) => Some(Inference {
                fact: node.literal.fact(),
                reason: trail.lemma(number).detail.clone(),
            }),
            _ => None,
        };
        Some(Case {
            assumption: trail.nodes()[0].literal.fact(),
            inferences: trail.nodes().iter().filter_map(inference).collect(),
        })
    }

    /// The singles that follow from the suspect.
    fn start(&self, board: &Board<'a>, suspect: Literal) -> Track<'a> {
        let mut trail = Track::new(board);
        self.clauses.follow(
            &mut trail,
            board,
            Logic::DYNAMIC,
            suspect,
            &LiteralSet::default(),
        );
        self.extend(&mut trail, Track::take_singles);
        trail
    }

    /// Adds to the trail, and follows that up.
    fn extend<T>(&self, trail: &mut Track<'a>, add: impl FnOnce(&mut Track<'a>) -> T) -> T {
        let first = trail.nodes().len();
        let outcome = add(trail);
        self.clauses.spread(trail, first, &LiteralSet::default());
        outcome
    }

    /// Adds lemmas, the shallower first, until the trail clashes or none is left.
    fn saturate(&mut self, trail: &mut Track<'a>, depth: usize, only: Option<&[Literal]>) {
        if depth == 0 {
            return self.saturate_with_locks(trail);
        }
        self.saturate(trail, depth - 1, only);
        while trail.clash().is_none() && self.sweep(trail, depth, only) {}
    }

    fn saturate_with_locks(&mut self, trail: &mut Track<'a>) {
        let board = *trail.start();
        let proof = |lock: &Lock| {
            let [bases, covers] = [&lock.bases, &lock.covers]
                .map(|units| units.iter().map(|&unit| board.constraint(unit)));
            Reason::Nested(Proof::Cover(Cover::new(bases, covers)).into())
        };
        self.nodes += LOCK_NODES;
        while trail.clash().is_none()
            && self.extend(trail, |trail| apply_locks(trail, LOCKS, proof))
        {}
    }

    /// Tries an inner chain on each candidate once, and says whether any succeeded.
    fn sweep(&mut self, trail: &mut Track<'a>, depth: usize, only: Option<&[Literal]>) -> bool {
        let suspects = only.map_or_else(|| most_telling_first(trail.board()), <[_]>::to_vec);
        // What follows from a candidate that survives cannot fail either.
        let mut survivors = LiteralSet::default();
        let mut has_succeeded = false;
        for suspect in suspects {
            let board = trail.board();
            if trail.clash().is_some() || self.is_spent() {
                return false;
            }
            if !board.has(suspect) || board.choices(suspect) == 1 || survivors.contains(suspect) {
                continue;
            }
            let inner = match depth {
                1 => self.probe(trail, suspect, &mut survivors),
                _ => self.refute_inner(board, suspect, depth - 1),
            };
            if let Some(case) = inner {
                self.extend(trail, |trail| add_chain(trail, case));
                self.saturate(trail, depth - 1, only);
                has_succeeded = true;
            }
        }
        has_succeeded
    }

    /// A candidate of some solution may still fail under the outer assumption.
    fn refute_inner(&mut self, board: &Board<'a>, suspect: Literal, depth: usize) -> Option<Case> {
        let outer = std::mem::take(&mut self.in_a_solution);
        let case = self.refute_briefly(board, suspect, depth);
        self.in_a_solution = outer;
        case
    }

    /// A refutation by singles alone.
    fn probe(
        &mut self,
        outer: &Track<'a>,
        suspect: Literal,
        survivors: &mut LiteralSet,
    ) -> Option<Case> {
        self.clauses.follow(
            &mut self.probe,
            outer.board(),
            Logic::DYNAMIC,
            suspect,
            outer.known(),
        );
        self.nodes += self.probe.nodes().len();
        if self.probe.clash().is_none() {
            *survivors |= self.probe.known();
        }
        self.refutation(&self.probe)
    }
}

fn assumed(case: &Case) -> Literal {
    Literal::on(case.assumption.candidate)
}

fn is_settled(board: &Board) -> bool {
    board.cell_units().all(|cell| board.left(cell).len() <= 1)
}

/// Rules out the candidate that an inner chain refutes.
fn add_chain(trail: &mut Track, case: Case) {
    let suspect = Literal::on(case.assumption.candidate);
    let needed = argument::relies_on(&case, trail.start().shape())
        .iter()
        .map(Literal::on);
    let gone = needed
        .filter(|&gone| trail.start().has(gone) && trail.known().contains(!gone))
        .map(|gone| !gone);
    // Only a clause can rest on a true candidate of the chain around it.
    let denials = case
        .inferences
        .iter()
        .filter_map(|inference| match &inference.reason {
            Reason::Clause(clause) => Some(clause.denials(inference.fact)),
            _ => None,
        });
    let held = denials
        .flatten()
        .map(Fact::literal)
        .filter(|&held| held.is_on() && trail.known().contains(held));
    let lemma = Lemma {
        premises: gone.chain(held).collect(),
        detail: Reason::Nested(Proof::Net(vec![case]).into()),
    };
    trail.apply(lemma, [suspect]);
}
