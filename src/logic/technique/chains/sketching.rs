//! A chain as a picture.

use super::chain::Ending;
use super::prelude::*;
use super::{Als, Chain, Node};

impl Chain {
    pub(super) fn drawn(&self, scene: Scene) -> Sketch {
        let shown = |node: Node| node.members() & *scene.before.candidates();
        let nodes = self.links.iter().flat_map(|link| [link.from, link.to]);
        let (nodes, ends) = (nodes.map(shown).collect_vec(), self.ends().map(shown));
        let sets = Als::outline(&self.named_sets().collect_vec(), Sketch::default());
        match self.ending {
            Ending::Open => {
                let chain = sets.chain(&nodes).ties(ends, scene);
                chain.because("both the start and the end would rule it out")
            }
            Ending::Pinched if scene.effect.placement.is_some() => sets
                .chain(&nodes)
                .because("the start: supposing it false makes it true"),
            Ending::Pinched => {
                let chain = sets.chain(&nodes).ties([ends[0]], scene);
                chain.because("sees all of the start, since supposing that false makes it true")
            }
            Ending::Loop => {
                let kept = Role::new(Mark::Body, "kept", "digits that their set has either way");
                let working = self.working_links(scene).flatten().map(shown).unique();
                sides(sets, &nodes)
                    .marks(
                        self.spare_nodes().map(shown),
                        kept.claiming(Claim::AtLeastOne),
                    )
                    .alternating(&nodes)
                    .weak(ends[1], ends[0])
                    .ties(working, scene)
                    .because("ruled out whichever side is true")
            }
        }
    }
}

/// Every link of a loop has exactly one true end, so its nodes are true and false in turn.
fn sides(sketch: Sketch, nodes: &[Candidates]) -> Sketch {
    let groups = match nodes.iter().any(|node| node.len() > 1) {
        true => " (a group is true if any of it is)",
        false => "",
    };
    let other = format!("the other side: one side is all true, and one all false{groups}");
    let [first, second] = [0, 1].map(|side| nodes.iter().copied().skip(side).step_by(2));
    sketch
        .marks(
            first,
            Role::new(Mark::On, "side-a", "one side of the loop").claiming(Claim::Color(0)),
        )
        .marks(
            second,
            Role::new(Mark::Off, "side-b", other).claiming(Claim::Color(1)),
        )
}

impl Als {
    /// Adds the sets to a sketch, under the letters that `introduce` gives them.
    pub fn outline(sets: &[Self], sketch: Sketch) -> Sketch {
        let legend = "an almost locked set, which lacks just one of its digits";
        (0..).zip(sets).fold(sketch, |sketch, (number, set)| {
            sketch.area(set.cells, Role::new(Area::Set(number), "set", legend))
        })
    }
}
