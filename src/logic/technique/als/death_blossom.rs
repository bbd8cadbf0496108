//! Death Blossom: whichever digit a stem cell takes, some almost locked set loses it and so holds
//! all its others. One digit is among those in every case.

use super::prelude::*;
use super::width::technique::chains::{Als, Bond, Link, Node, Web};

pub struct DeathBlossom;

impl Technique for DeathBlossom {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let web = position.almost_locked_sets().web(position);
        let (excluders, mut blossoms) = (web.excluders(1, position), Vec::new());
        for stem in position.candidates().occupied() - position.candidates().cells_with::<1>() {
            // A target would rule out all the stem's digits, through a set each.
            let digits = position.digits(stem).iter();
            for target in excluders.of_all(digits.map(|digit| Candidate::new(stem, digit))) {
                let blossom = Blossom::grow(stem, target, web, position);
                blossoms.extend(blossom.map(|blossom| (target, blossom)));
            }
        }
        blossoms.sort_by_key(|(_, blossom)| blossom.size());
        let mut removed = Candidates::EMPTY;
        for (target, blossom) in blossoms {
            if !removed.contains(target) {
                let effect = Effect::removing(blossom.targets(position.shape()), position.puzzle());
                removed |= effect.eliminations;
                sink.offer(effect, || blossom)?;
            }
        }
        ControlFlow::Continue(())
    }
}

#[derive(Debug)]
struct Blossom {
    stem: Cell,
    /// For each digit of the stem, a link through a set from that digit to the common one.
    petals: Vec<Link>,
}

impl Blossom {
    /// Takes the smallest petal for each digit.
    fn grow(stem: Cell, target: Candidate, web: &Web, position: &Position) -> Option<Self> {
        let (graph, shape) = (&web.graph, position.shape());
        let [strong, _] = graph.exits();
        let sees = |node: Node, candidate: Candidate| {
            node.digit == candidate.digit && node.cells.is_subset(shape.peers(candidate.cell))
        };
        let links = (0..)
            .zip(graph.nodes.iter())
            .filter(|&(_, node)| sees(node, target))
            .flat_map(|(id, _)| strong.of(id).map(move |exit| (id, exit)))
            .filter(|&(_, exit)| graph.node(exit.to).cells.is_subset(shape.peers(stem)))
            .map(|(id, exit)| graph.link(id, exit, position))
            .collect_vec();
        let petal = |digit| {
            let fitting = links.iter().filter(|link| link.to.digit == digit);
            let &Link { from, to, bond } = fitting.min_by_key(|link| link.bond.size())?;
            Some(Link {
                from: to,
                to: from,
                bond,
            })
        };
        let petals = position
            .digits(stem)
            .iter()
            .map(petal)
            .collect::<Option<_>>()?;
        Some(Self { stem, petals })
    }

    fn size(&self) -> (usize, usize) {
        let bonds = self.petals.iter().map(|petal| &petal.bond);
        (self.petals.len(), bonds.map(Bond::size).sum())
    }

    fn targets(&self, shape: &Shape) -> Candidates {
        let tips: CellSet = self.petals.iter().map(|petal| petal.to.cells).collect();
        Candidates::of(shape.common_peers(tips), self.petals[0].to.digit)
    }

    /// One set may serve for several digits.
    fn sets(&self) -> Vec<Als> {
        self.petals.iter().filter_map(Link::set).unique().collect()
    }

    fn root(&self, petal: &Link) -> Candidate {
        Candidate::new(self.stem, petal.from.digit)
    }
}

impl Pattern for Blossom {
    fn sentence(&self, scene: Scene) -> String {
        let (sets, digit) = (self.sets(), self.petals[0].to.digit);
        let cases = self.petals.iter().filter_map(|petal| {
            let name = words::set_letter(sets.iter().position(|&set| petal.set() == Some(set))?);
            Some(format!("every {} of {name}", petal.from.digit))
        });
        format!(
            "{}The stem {} sees {}. Whichever digit it takes, a set lacks that one, and so has {digit}. {}",
            Als::introduce(&sets),
            words::with_digits(self.stem, scene.before),
            words::and(cases),
            scene
                .effect
                .seeing(format_args!("every {digit} of the sets"))
        )
    }

    fn proof(&self, scene: Scene) -> Option<Proof> {
        let shape = scene.before.shape();
        let mut whole = Cover::new([Constraint::Cell(self.stem)], []);
        for petal in &self.petals {
            let part = petal.cover(scene.before.candidates(), shape);
            let weak_link = Constraint::holding(petal.from.members() | self.root(petal), shape);
            whole.bases.extend(part.bases);
            whole
                .covers
                .extend(weak_link.into_iter().chain(part.covers));
        }
        Some(Proof::Cover(whole))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let digit = self.petals[0].to.digit;
        let shown = |node: Node| node.members() & *scene.before.candidates();
        let stem = Sketch::default().area(self.stem, Role::new(Area::Base, "stem", "the stem"));
        let case =
            Role::new(Mark::Supposed, "case", "its digits, supposed in turn").claiming(Claim::Case);
        let lost =
            Role::new(Mark::Off, "lost", "what a set then loses").claiming(Claim::Follows(false));
        let branch = |sketch: Sketch, petal: &Link| {
            let (root, from, to) = (self.root(petal), shown(petal.from), shown(petal.to));
            let marked = sketch.mark(root, case.clone()).mark(from, lost.clone());
            marked.weak(root, from).strong(from, to)
        };
        let tips = self.petals.iter().map(|petal| shown(petal.to)).unique();
        let held = format!("that set then has {digit}, so at least one of these is true");
        let held = Role::new(Mark::Key, "end", held).claiming(Claim::AtLeastOne);
        self.petals
            .iter()
            .fold(Als::outline(&self.sets(), stem), branch)
            .mark(tips.clone().collect::<Candidates>(), held)
            .ties(tips, scene)
            .because(format!(
                "sees all of those {digits}",
                digits = digit.plural()
            ))
    }
}
