//! The few links of a coloring that its conclusion needs.

use super::Joints;
use super::pattern::{Colored, Rule};
use super::width::grid::{Candidate, Candidates, CellSet, Shape};
use super::width::step::Scene;

pub struct Evidence<'a> {
    pub colored: &'a Colored,
    shape: &'a Shape,
    bivalue: CellSet,
    /// Runs of candidates, each joined to the next. No joint is in two of them.
    pub paths: Vec<Vec<Candidate>>,
    /// Colored candidates, each with a rival that makes its color false or costs another its turn.
    pub clashes: Vec<[Candidate; 2]>,
    /// Removed candidates, with the two colored ones that trap them.
    pub traps: Vec<(Candidates, [Candidate; 2])>,
}

impl<'a> Evidence<'a> {
    pub fn of(colored: &'a Colored, scene: Scene<'a>) -> Self {
        Self::new(colored, scene.before.shape(), scene.effect.eliminations)
    }

    fn new(colored: &'a Colored, shape: &'a Shape, targets: Candidates) -> Self {
        let mut evidence = Self {
            colored,
            shape,
            bivalue: colored.marks.cells_with::<2>(),
            paths: Vec::new(),
            clashes: Vec::new(),
            traps: Vec::new(),
        };
        let is_complete = evidence.gather(targets).is_some();
        debug_assert!(is_complete, "a cluster is connected");
        evidence
    }

    /// Those of the targets that one short path accounts for, with one of `wanted` if it can be.
    /// Where a color is false, singles take care of the rest of it.
    pub fn at_a_glance(
        colored: &'a Colored,
        shape: &'a Shape,
        targets: Candidates,
        wanted: Candidates,
    ) -> Candidates {
        match colored.rule {
            Rule::Bridge(..) => targets,
            Rule::Trap if targets.len() == 1 => targets,
            Rule::Trap => {
                let preferred = Some(targets & wanted).filter(|it| !it.is_empty());
                let first = preferred.unwrap_or(targets).iter().take(1).collect();
                let on_path = Self::new(colored, shape, first).members();
                let sees = |target, color| shape.rivals(target).intersects(&(on_path & color));
                targets
                    .iter()
                    .filter(|&it| colored.colors.iter().all(|&color| sees(it, color)))
                    .collect()
            }
            _ => targets & Self::new(colored, shape, targets).members(),
        }
    }

    fn members(&self) -> Candidates {
        self.paths.iter().flatten().copied().collect()
    }

    fn gather(&mut self, mut targets: Candidates) -> Option<()> {
        let ([first, second], [facing, behind]) =
            (self.colored.colors, self.colored.other_colors());
        let shape = self.shape;
        let rivals = |of: Candidate, color: Candidates| color & shape.rivals(of);
        match self.colored.rule {
            Rule::Trap => {
                while let Some(target) = targets.iter().next() {
                    let ends =
                        self.add(self.path(rivals(target, first), rivals(target, second))?)?;
                    self.trap(ends, &mut targets);
                }
            }
            Rule::Wrap(_) => {
                let is_clashing = |it: &Candidate| {
                    first.cells(it.digit).intersects(shape.peers(it.cell))
                        || first.digits(it.cell).len() > 1
                };
                // A path reads the same from its other end, and the earlier one wins a tie.
                let mut later = first;
                let wraps = first.iter().filter(is_clashing).filter_map(|it| {
                    later.remove(it);
                    self.path(it.into(), rivals(it, later))
                });
                let ends = self.add(wraps.min_by_key(Vec::len)?)?;
                self.clashes.push(ends);
            }
            Rule::EmptiedCell(cell) => {
                let mut reached = None;
                for digit in self.colored.marks.digits(cell) {
                    let victim = Candidate::new(cell, digit);
                    let witnesses = rivals(victim, first);
                    let path = self.path(reached.unwrap_or(witnesses), witnesses)?;
                    *reached.get_or_insert_default() |= Candidates::from_iter(path.iter().copied());
                    let [_, witness] = self.add(path)?;
                    self.clashes.push([witness, victim]);
                }
            }
            Rule::Bridge(victim, _) => {
                let mut witnesses = rivals(victim, first);
                while let Some(target) = targets.iter().next() {
                    let [witness, one] = self.add(self.path(witnesses, rivals(target, second))?)?;
                    let [_, other] = self.add(self.path(victim.into(), rivals(target, behind))?)?;
                    (witnesses, self.clashes) = (witness.into(), vec![[witness, victim]]);
                    self.trap([one, other], &mut targets);
                }
            }
            Rule::SeesBoth(_) => {
                let seen: Candidates = first.iter().map(|it| shape.rivals(it)).collect();
                let across = self.path(seen & facing, seen & behind)?;
                let (one, other) = (*across.first()?, *across.last()?);
                let [left, right] =
                    self.add(self.path(rivals(one, first), rivals(other, first))?)?;
                self.add(across)?;
                self.clashes = vec![[left, one], [right, other]];
            }
        }
        Some(())
    }

    /// Notes the targets that both ends rule out, and takes them off the list.
    fn trap(&mut self, ends: [Candidate; 2], targets: &mut Candidates) {
        let trapped = *targets & self.shape.rivals(ends[0]) & self.shape.rivals(ends[1]);
        *targets -= trapped;
        self.traps.push((trapped, ends));
    }

    /// Keeps the parts of a path that are new, and returns its ends.
    fn add(&mut self, path: Vec<Candidate>) -> Option<[Candidate; 2]> {
        let is_new = |&one: &Candidate, &other: &Candidate| {
            let mut joints = self.paths.iter().flat_map(|path| path.windows(2));
            !joints.any(|joint| joint == [one, other] || joint == [other, one])
        };
        let is_known = |it: &Candidate| self.paths.iter().any(|path| path.contains(it));
        let runs = path.chunk_by(is_new);
        let runs = runs.filter(|run| run.len() > 1 || !is_known(&run[0]));
        let runs = Vec::from_iter(runs.map(<[_]>::to_vec));
        // A lone candidate that a path goes on from is named there.
        self.paths
            .retain(|old| old.len() > 1 || !runs.iter().any(|run| run.contains(&old[0])));
        self.paths.extend(runs);
        Some([*path.first()?, *path.last()?])
    }

    /// A shortest way over the joints from one of `starts` to one of `goals`.
    fn path(&self, starts: Candidates, goals: Candidates) -> Option<Vec<Candidate>> {
        let (mut rings, mut ring, mut met) = (Vec::with_capacity(6), starts, starts);
        while !ring.intersects(&goals) {
            if ring.is_empty() || goals.is_empty() {
                return None;
            }
            rings.push(ring);
            ring = self.partners(&ring) - met;
            met |= ring;
        }
        let mut path = vec![(ring & goals).iter().next()?];
        for ring in rings.into_iter().rev() {
            path.insert(0, (ring & self.partners(&path[0].into())).iter().next()?);
        }
        Some(path)
    }

    /// The candidates one joint away from any of these, but perhaps not these themselves.
    fn partners(&self, members: &Candidates) -> Candidates {
        let Colored { joints, marks, .. } = self.colored;
        let mut all = Candidates::EMPTY;
        if *joints == Joints::PlacesAndCells {
            let cells = members.occupied() & self.bivalue;
            // Where both digits of a cell are members, neither is a new one.
            all = marks.within(cells) - *members;
        }
        for digit in members.digits_used() {
            for cell in members.cells(digit) {
                *all.cells_mut(digit) |= self.shape.conjugates(cell, marks.cells(digit));
            }
        }
        all
    }

    /// Its color, counted from 0 through both clusters.
    pub fn color(&self, candidate: Candidate) -> u8 {
        let colors = self
            .colored
            .colors
            .into_iter()
            .chain(self.colored.other_colors());
        let mut numbered = (0..).zip(colors);
        numbered
            .find(|(_, color)| color.contains(candidate))
            .map_or(0, |(number, _)| number)
    }
}
