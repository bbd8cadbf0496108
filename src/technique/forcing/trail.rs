//! The implication engine: what follows from one assumption, and why.
//!
//! The search is breadth first and keeps each literal's first derivation, so that arguments come
//! out short. Sudoku Explainer measures its chains in this very order (cell, box, row, column;
//! a true candidate before the next false one), and the ratings depend on it.

use std::cell::Cell;

use super::board::{Board, Neighbours};
use super::literal::{Literal, LiteralSet, Unit};

/// Which implications a trail follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Where a true candidate rules out the others.
    pub excludes: Neighbours,
    /// Where the last candidate is true.
    pub forces: Neighbours,
    /// Whether false candidates leave the board, so that several together can force a true one.
    pub is_dynamic: bool,
    pub stops_at_clash: bool,
}

impl Rules {
    /// Singles of both kinds.
    pub const DYNAMIC: Self = Self {
        excludes: Neighbours::ALL,
        forces: Neighbours::ALL,
        is_dynamic: true,
        stops_at_clash: true,
    };
    /// Hidden singles of one digit.
    pub const NISHIO: Self = Self {
        excludes: Neighbours::IN_COMPONENTS,
        forces: Neighbours::IN_COMPONENTS,
        ..Self::DYNAMIC
    };
    /// Plain chains, in which each link holds by itself.
    pub const CHAINS: Self = Self {
        is_dynamic: false,
        stops_at_clash: false,
        ..Self::DYNAMIC
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Assumed,
    /// False, because this rival is true.
    Rival(Literal),
    /// True, because the unit's other candidates are false.
    Last(Unit),
    /// False, by the trail's lemma of this number.
    Lemma(u16),
}

pub struct Node {
    pub literal: Literal,
    pub cause: Cause,
    /// The nodes on one path from the assumption to here, both ends included.
    pub depth: u16,
    /// `Trail::size`, once it has been asked for.
    size: Cell<u16>,
}

/// An argument of its own within a trail, which holds once its premises do.
pub struct Lemma<T> {
    pub premises: Vec<Literal>,
    pub detail: T,
}

pub struct Trail<T> {
    rules: Rules,
    start: Board,
    board: Board,
    nodes: Vec<Node>,
    /// How many nodes have been followed up.
    done: usize,
    known: LiteralSet,
    /// Where in `nodes` each known literal is, and the clash.
    place: [u16; Literal::COUNT],
    clash: Option<Literal>,
    lemmas: Vec<Lemma<T>>,
}

impl<T> Trail<T> {
    pub fn new(board: &Board) -> Self {
        Self {
            rules: Rules::DYNAMIC,
            start: *board,
            board: *board,
            nodes: Vec::new(),
            done: 0,
            known: LiteralSet::default(),
            place: [0; _],
            clash: None,
            lemmas: Vec::new(),
        }
    }

    /// Starts afresh from an assumption, and follows it as far as it goes.
    #[inline]
    pub fn follow(&mut self, board: &Board, rules: Rules, assumption: Literal) {
        self.set_out(board, rules);
        self.assume(assumption);
        self.spread();
    }

    /// Prepares for one assumption or, if the rules are static, for any number in turn.
    pub fn set_out(&mut self, board: &Board, rules: Rules) {
        self.rules = rules;
        self.start = *board;
        self.board = *board;
    }

    /// Under static rules, the candidates that are worth ruling out: at first, all of them.
    pub fn targets(&mut self) -> &mut Board {
        &mut self.board
    }

    pub fn assume(&mut self, assumption: Literal) {
        (self.done, self.known, self.clash) = (0, LiteralSet::default(), None);
        self.nodes.clear();
        self.lemmas.clear();
        self.add(assumption, Cause::Assumed, 1);
        self.exclude_rivals_from(0);
    }

    pub fn spread(&mut self) {
        self.spread_while(|_, _| true);
    }

    /// Follows up false candidates, oldest first, for as long as `is_wanted` says so.
    #[inline]
    pub fn spread_while(&mut self, is_wanted: impl Fn(&Self, &Node) -> bool) {
        while let (Some(node), None) = (self.nodes.get(self.done), self.clash) {
            if !is_wanted(self, node) {
                return;
            }
            self.done += 1;
            if !node.literal.is_on() {
                self.force_partners(node.literal, node.depth + 1);
            }
        }
    }

    /// Takes the singles that were on the board before the assumption, too.
    pub fn take_singles(&mut self) {
        let fresh = self.nodes.len();
        for unit in self.start.all_units() {
            if self.start.left(unit).single().is_some() {
                for single in self.start.members(unit) {
                    self.add(single, Cause::Last(unit), 1);
                }
            }
        }
        self.exclude_rivals_from(fresh);
        self.spread();
    }

    /// Rules out the targets that are not yet known to be false. `spread` follows them up.
    pub fn apply(&mut self, lemma: Lemma<T>, targets: impl IntoIterator<Item = Literal>) {
        let depths = lemma
            .premises
            .iter()
            .map(|&premise| self.node(premise).depth);
        let (depth, fresh) = (depths.max().unwrap_or(0) + 1, self.nodes.len());
        for target in targets {
            self.add(!target, Cause::Lemma(self.lemmas.len() as u16), depth);
        }
        if self.nodes.len() > fresh {
            self.lemmas.push(lemma);
        }
    }

    #[inline(always)]
    fn force_partners(&mut self, off: Literal, depth: u16) {
        let board = if self.rules.is_dynamic {
            &self.board
        } else {
            &self.start
        };
        let partners = board.neighbours(off).alone() & self.rules.forces;
        if self.rules.is_dynamic {
            self.board.remove(off);
        }
        if partners.is_empty() {
            return;
        }
        let fresh = self.nodes.len();
        for (unit, partner) in self.board.among(off, partners) {
            self.add(partner, Cause::Last(unit), depth);
        }
        self.exclude_rivals_from(fresh);
    }

    fn exclude_rivals_from(&mut self, first: usize) {
        for index in first..self.nodes.len() {
            let Node { literal, depth, .. } = self.nodes[index];
            if !literal.is_on() || self.clash.is_some() {
                return;
            }
            let rivals = self.board.rivals(literal) & self.rules.excludes;
            for (_, rival) in self.board.among(literal, rivals) {
                if self.record(!rival, Cause::Rival(literal), depth + 1) {
                    return;
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, literal: Literal, cause: Cause, depth: u16) {
        if self.clash.is_none() {
            self.record(literal, cause, depth);
        }
    }

    /// Says whether the literal clashes. Whether it is new cannot be predicted, so its node is
    /// written in any case and then taken back, which is cheaper than a branch.
    #[inline(always)]
    fn record(&mut self, literal: Literal, cause: Cause, depth: u16) -> bool {
        let (count, is_known) = (self.nodes.len(), self.known.contains(literal));
        let place = &mut self.place[literal.index()];
        *place = std::hint::select_unpredictable(is_known, *place, count as u16);
        self.nodes.push(Node {
            literal,
            cause,
            depth,
            size: Cell::new(0),
        });
        self.nodes.truncate(count + usize::from(!is_known));
        let clashes = self.rules.stops_at_clash & self.known.contains(!literal);
        if clashes {
            self.clash = Some(literal);
        } else {
            self.known.insert(literal);
        }
        clashes
    }

    /// The board before the assumption.
    #[inline]
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board without the false candidates that have been followed up, if the rules are dynamic.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The assumption, then all that follows from it in the order of discovery.
    #[inline]
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    #[inline]
    pub fn node(&self, literal: Literal) -> &Node {
        &self.nodes[self.place(literal)]
    }

    /// Where in `nodes` a known literal is.
    #[inline]
    pub fn place(&self, literal: Literal) -> usize {
        self.place[literal.index()].into()
    }

    #[inline]
    pub fn known(&self) -> &LiteralSet {
        &self.known
    }

    /// The literal that ended the trail, because its opposite was known already.
    #[inline]
    pub fn clash(&self) -> Option<Literal> {
        self.clash
    }

    #[inline]
    pub fn lemma(&self, number: u16) -> &Lemma<T> {
        &self.lemmas[usize::from(number)]
    }

    /// Visits the nodes that the goals rest on, themselves included, each after its parents.
    #[inline]
    pub fn trace(&self, goals: &[Literal], mut visit: impl FnMut(&Node)) {
        let mut seen = LiteralSet::default();
        for &goal in goals {
            self.trace_unseen(goal, &mut seen, &mut visit);
        }
    }

    fn trace_unseen(&self, goal: Literal, seen: &mut LiteralSet, visit: &mut impl FnMut(&Node)) {
        if !seen.insert(goal) {
            return;
        }
        let node = self.node(goal);
        let mut trace = |parent| self.trace_unseen(parent, seen, visit);
        match node.cause {
            Cause::Assumed => {}
            Cause::Rival(rival) => trace(rival),
            Cause::Last(unit) => {
                let others = self.start.members(unit).filter(|&other| other != goal);
                others.for_each(|other| trace(!other));
            }
            Cause::Lemma(number) => self.lemma(number).premises.iter().copied().for_each(trace),
        }
        visit(node);
    }

    /// How many nodes the literal rests on, itself included.
    pub fn size(&self, literal: Literal) -> usize {
        let node = self.node(literal);
        match node.cause {
            _ if !self.rules.is_dynamic => node.depth.into(),
            Cause::Rival(rival) => self.size(rival) + 1,
            _ => {
                if node.size.get() == 0 {
                    self.trace(&[literal], |_| node.size.update(|size| size + 1));
                }
                node.size.get().into()
            }
        }
    }
}

/// The literals that all the trails have reached: those of the first that are true, in its
/// order, then the false ones.
#[inline]
pub fn agreed<'a, T>(trails: &[&'a Trail<T>]) -> impl Iterator<Item = Literal> + use<'a, T> {
    let mut common = trails[0].known.clone();
    for trail in &trails[1..] {
        common &= &trail.known;
    }
    let nodes = if common.is_empty() {
        &[]
    } else {
        trails[0].nodes()
    };
    let of_kind = |is_on| {
        let literals = nodes.iter().map(|node| node.literal);
        literals.filter(move |literal| literal.is_on() == is_on)
    };
    of_kind(true)
        .chain(of_kind(false))
        .filter(move |&literal| common.contains(literal))
}
