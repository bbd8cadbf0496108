//! The few links of a coloring that its conclusion needs. Sentence, picture and proof all use these.

use std::cmp::Reverse;

use super::prelude::*;
use super::{Colored, Joints, Rule};

pub struct Evidence<'a> {
    pub colored: &'a Colored,
    pub shape: &'a Shape,
    /// Runs of candidates, each joined to the next. No joint is in two of them.
    pub paths: Vec<Vec<Candidate>>,
    /// Colored candidates, each with a rival that makes its color false or costs another its turn.
    pub clashes: Vec<[Candidate; 2]>,
    /// Removed candidates, with the two colored ones that trap them.
    pub traps: Vec<(Candidates, [Candidate; 2])>,
}

impl Colored {
    /// What shows that these of its targets are false. Each target always gets the same links, so
    /// a hint that keeps only some of them relies on nothing new.
    pub fn evidence<'a>(&'a self, told: Candidates, shape: &'a Shape) -> Evidence<'a> {
        let mut evidence = Evidence {
            colored: self,
            shape,
            paths: Vec::new(),
            clashes: Vec::new(),
            traps: Vec::new(),
        };
        let is_complete = evidence.gather(told).is_some();
        debug_assert!(is_complete, "a cluster is connected");
        evidence
    }

    /// The targets that one short path accounts for, with one of `preferred` if it can be. Where a
    /// color is false, singles take care of the rest of it.
    pub fn at_a_glance(&self, preferred: Candidates, shape: &Shape) -> Candidates {
        let Rule::Trap = self.rule else {
            return self.targets & self.evidence(Candidates::EMPTY, shape).members();
        };
        let mut by_preference = (self.targets & preferred).iter().chain(self.targets.iter());
        let path = by_preference.next().and_then(|it| self.trapping(it, shape));
        let path = Candidates::from_iter(path.unwrap_or_default());
        let sees = |target, color| shape.rivals(target).intersects(&(path & color));
        let is_trapped = |&target: &Candidate| self.colors.iter().all(|&color| sees(target, color));
        self.targets.iter().filter(is_trapped).collect()
    }

    /// A path from the target's rival in one color to its rival in the other.
    fn trapping(&self, target: Candidate, shape: &Shape) -> Option<Vec<Candidate>> {
        let [starts, goals] = self.colors.map(|color| color & shape.rivals(target));
        self.path(starts, goals, shape)
    }

    /// A shortest way over the joints from one of `starts` to one of `goals`.
    fn path(&self, starts: Candidates, goals: Candidates, shape: &Shape) -> Option<Vec<Candidate>> {
        let (mut rings, mut ring, mut met) = (Vec::new(), starts, starts);
        while !ring.intersects(&goals) {
            if ring.is_empty() {
                return None;
            }
            rings.push(ring);
            ring = self.partners(ring, shape) - met;
            met |= ring;
        }
        let mut path = vec![(ring & goals).iter().next()?];
        for ring in rings.into_iter().rev() {
            let before = ring & self.partners(path[0].into(), shape);
            path.insert(0, before.iter().next()?);
        }
        Some(path)
    }

    /// The candidates one joint away from any of these, but perhaps not these themselves.
    fn partners(&self, members: Candidates, shape: &Shape) -> Candidates {
        let (marks, mut all) = (&self.marks, Candidates::EMPTY);
        if self.joints == Joints::PlacesAndCells {
            all = marks.within(members.occupied() & marks.cells_with::<2>()) - members;
        }
        for digit in members.digits_used() {
            for cell in members.cells(digit) {
                *all.cells_mut(digit) |= shape.conjugates(cell, marks.cells(digit));
            }
        }
        all
    }
}

impl Evidence<'_> {
    fn gather(&mut self, told: Candidates) -> Option<()> {
        let (colored, shape) = (self.colored, self.shape);
        let [first, second, facing, behind] = colored.all_colors();
        let rivals = |of: Candidate, color: Candidates| color & shape.rivals(of);
        let path = |starts, goals| colored.path(starts, goals, shape);
        let mut untrapped = colored.targets;
        match colored.rule {
            Rule::Trap => {
                while let Some(target) = untrapped.iter().next() {
                    let path = colored.trapping(target, shape)?;
                    untrapped -= self.trap(ends(&path), [path], untrapped & told);
                }
                return Some(());
            }
            Rule::Bridge(victim, _) => {
                let near = rivals(untrapped.iter().next()?, second);
                let witness = path(rivals(victim, first), near)?[0];
                self.clashes.push([witness, victim]);
                while let Some(target) = untrapped.iter().next() {
                    let one = path(witness.into(), rivals(target, second))?;
                    let other = path(victim.into(), rivals(target, behind))?;
                    let far_ends = [ends(&one)[1], ends(&other)[1]];
                    untrapped -= self.trap(far_ends, [one, other], untrapped & told);
                }
                return Some(());
            }
            Rule::Wrap => {
                // A path reads the same from its other end, and the earlier one wins a tie.
                let mut later = first;
                let wraps = first.iter().filter_map(|it| {
                    later.remove(it);
                    let clashing = Some(rivals(it, later)).filter(|it| !it.is_empty())?;
                    path(it.into(), clashing)
                });
                let shortest = wraps.min_by_key(Vec::len)?;
                self.clashes.push(ends(&shortest));
                self.add(shortest);
            }
            Rule::EmptiedCell(cell) => {
                for digit in colored.marks.digits(cell) {
                    let victim = Candidate::new(cell, digit);
                    let witnesses = rivals(victim, first);
                    let reached = Some(self.members()).filter(|it| !it.is_empty());
                    let path = path(reached.unwrap_or(witnesses), witnesses)?;
                    self.clashes.push([ends(&path)[1], victim]);
                    self.add(path);
                }
            }
            Rule::SeesBoth(_) => {
                let seen: Candidates = first.iter().map(|it| shape.rivals(it)).collect();
                let across = path(seen & facing, seen & behind)?;
                let [one, other] = ends(&across);
                let own = path(rivals(one, first), rivals(other, first))?;
                self.clashes = vec![[ends(&own)[0], one], [ends(&own)[1], other]];
                self.add(own);
                self.add(across);
            }
        }
        // The first color is false. What is removed for having that color must be seen to have it.
        let shown = self.members() & (first | second);
        let branches = (told - shown)
            .iter()
            .filter_map(|it| path(shown, it.into()));
        for branch in branches.sorted_by_key(|branch| Reverse(branch.len())) {
            self.add(branch);
        }
        Some(())
    }

    /// Notes the paths if their ends trap one of `told`, and returns all that they rule out.
    fn trap<const N: usize>(
        &mut self,
        ends: [Candidate; 2],
        paths: [Vec<Candidate>; N],
        told: Candidates,
    ) -> Candidates {
        let trapped = self.shape.rivals(ends[0]) & self.shape.rivals(ends[1]);
        if trapped.intersects(&told) {
            self.traps.push((trapped & told, ends));
            paths.into_iter().for_each(|path| self.add(path));
        }
        trapped
    }

    /// Keeps the parts of a path that are new.
    fn add(&mut self, path: Vec<Candidate>) {
        let is_new = |&one: &Candidate, &other: &Candidate| {
            !self
                .joints()
                .any(|it| it == [one, other] || it == [other, one])
        };
        let runs = path.chunk_by(is_new);
        let runs = runs.filter(|run| run.len() > 1 || !self.members().contains(run[0]));
        let runs = Vec::from_iter(runs.map(<[_]>::to_vec));
        // A lone candidate that a path goes on from is named there.
        self.paths
            .retain(|old| old.len() > 1 || !runs.iter().any(|run| run.contains(&old[0])));
        self.paths.extend(runs);
    }

    pub fn members(&self) -> Candidates {
        self.paths.iter().flatten().copied().collect()
    }

    pub fn joints(&self) -> impl Iterator<Item = [Candidate; 2]> {
        self.paths
            .iter()
            .flat_map(|path| path.array_windows().copied())
    }

    /// The cell or the house that has just these two candidates.
    pub fn home_of(&self, [one, other]: [Candidate; 2]) -> Option<Constraint> {
        let both = Candidates::from(one) | other;
        let mut homes = Constraint::around(one, self.shape);
        homes.find(|home| home.members(self.shape) & self.colored.marks == both)
    }

    /// Its color, counted from 0 through both clusters.
    pub fn color(&self, candidate: Candidate) -> u8 {
        let colors = self.colored.all_colors();
        colors
            .iter()
            .position(|it| it.contains(candidate))
            .unwrap_or(0) as u8
    }
}

fn ends(path: &[Candidate]) -> [Candidate; 2] {
    [path[0], path[path.len() - 1]]
}
