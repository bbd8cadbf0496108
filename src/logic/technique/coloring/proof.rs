//! A coloring as two cases: that its first color is true, and that it is false.

use super::Rule;
use super::evidence::Evidence;
use super::prelude::*;

impl Evidence<'_> {
    /// Traps may lie on paths that do not meet, and then each takes two cases of its own.
    pub fn proof(&self) -> Option<Proof> {
        let (links, mut nets) = (self.links()?, Vec::new());
        let mut unreached = self.members() & self.colored.colors[0];
        while let Some(root) = unreached.iter().next() {
            let [mut if_so, if_not] =
                [Fact::on(root), Fact::off(root)].map(|it| follow(it, &links));
            if let Rule::EmptiedCell(cell) = self.colored.rule {
                // Any digit would do: it is the last that the cell has, and is false.
                let digit = self.colored.marks.digits(cell).first()?;
                if_so.inferences.push(Inference {
                    fact: Fact::on(Candidate::new(cell, digit)),
                    reason: Reason::Last(Constraint::Cell(cell)),
                });
            }
            let reached = if_not.inferences.iter().map(|it| it.fact.candidate);
            unreached -= reached.collect::<Candidates>() | root;
            nets.push(Proof::Net(vec![if_so, if_not]));
        }
        Some(Proof::several(nets))
    }

    /// All that the evidence allows to be inferred, each with the fact that it follows from.
    fn links(&self) -> Option<Vec<(Fact, Inference)>> {
        let link = |from, fact, reason| (from, Inference { fact, reason });
        let weak =
            |[on, off]: [Candidate; 2]| link(Fact::on(on), Fact::off(off), Reason::Rival(on));
        let mut links = Vec::from_iter(self.clashes.iter().copied().map(weak));
        for joint @ [one, other] in self.joints() {
            let home = self.home_of(joint)?;
            for [from, to] in [[one, other], [other, one]] {
                links.push(weak([from, to]));
                links.push(link(Fact::off(from), Fact::on(to), Reason::Last(home)));
            }
        }
        for (targets, ends) in &self.traps {
            links.extend(
                targets
                    .iter()
                    .flat_map(|target| ends.map(|end| weak([end, target]))),
            );
        }
        Some(links)
    }
}

/// All that follows from the assumption, or as much as leads to a contradiction.
fn follow(assumption: Fact, links: &[(Fact, Inference)]) -> Case {
    let (mut known, mut inferences) = (vec![assumption], Vec::new());
    while let Some((_, next)) = links
        .iter()
        .find(|(from, next)| known.contains(from) && !known.contains(&next.fact))
    {
        known.push(next.fact);
        inferences.push(next.clone());
        if known.contains(&!next.fact) {
            break;
        }
    }
    Case {
        assumption,
        inferences,
    }
}
