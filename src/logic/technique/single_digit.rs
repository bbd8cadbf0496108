//! The shortest chains on one digit: two strong links, joined by a weak one.

use super::prelude::*;
use crate::game::set::vectors::sift;

/// A component with just two places for a digit.
#[derive(Clone, Copy)]
struct Conjugates {
    home: Component,
    ends: [Cell; 2],
}

impl Conjugates {
    /// Those with an end in `near`.
    fn among(places: CellSet, near: CellSet, homes: &[Component]) -> Vec<Self> {
        let mut found = Vec::with_capacity(16);
        let is_wanted = |home: &Component| {
            let own = places & home.cells();
            own.intersects(near) & !own.has_at_least(3)
        };
        sift(homes, is_wanted, |&home| {
            found.extend(
                (places & home.cells())
                    .pair()
                    .map(|ends| Self { home, ends }),
            );
        });
        found
    }

    /// The inner end and the outer end, each way round.
    fn both_ways(self) -> [[Cell; 2]; 2] {
        [self.ends, [self.ends[1], self.ends[0]]]
    }
}

/// The cells in sight of a place that an argument about this digit might remove.
fn seeing_a_target(digit: Digit, position: &Position) -> CellSet {
    let targets = position.unused_by_templates().cells(digit).iter();
    targets
        .map(|target| position.shape().peers(target))
        .collect()
}

/// The ways to join two conjugate pairs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turbot {
    Skyscraper,
    Kite,
    Any,
}

impl Technique for Turbot {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let shape = position.shape();
        let homes = match self {
            Self::Skyscraper | Self::Kite => shape.lines(),
            Self::Any => shape.all_components(),
        };
        for digit in position.digits_with_targets(sink.changes()) {
            let in_sight = seeing_a_target(digit, position);
            let pairs = Conjugates::among(position.cells(digit), in_sight, homes);
            for (count, &second) in pairs.iter().enumerate() {
                for &first in &pairs[..count] {
                    self.join([first, second], digit, position, sink)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl Turbot {
    fn join(
        self,
        [first, second]: [Conjugates; 2],
        digit: Digit,
        position: &Position,
        sink: &mut Sink,
    ) -> ControlFlow<()> {
        let shape = position.shape();
        for [near, start] in first.both_ways() {
            for [far, end] in second.both_ways() {
                let targets = position.cells(digit) & shape.peers(start) & shape.peers(end);
                if targets.is_empty() || !shape.peers(near).contains(far) {
                    continue;
                }
                let (homes, cells) = ([first.home, second.home], [start, near, far, end]);
                if let Some(joint) = self.joint(homes, cells, shape) {
                    let effect =
                        Effect::removing(Candidates::of(targets, digit), position.puzzle());
                    sink.offer(effect, || TwoLinks {
                        digit,
                        homes,
                        joint,
                        nodes: cells.map(CellSet::from),
                    })?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The component that links the inner two cells, if the four have this technique's form.
    fn joint(self, homes: [Component; 2], cells: [Cell; 4], shape: &Shape) -> Option<Component> {
        let [start, near, far, end] = cells;
        if cells.into_iter().collect::<CellSet>().len() < 4 {
            return None;
        }
        let are_parallel = homes[0].kind() == homes[1].kind();
        // With the outer ends in line too, it is an X-wing.
        let is_level = start.row() == end.row() || start.column() == end.column();
        let mut joints = shape.components_holding(CellSet::from(near) | far);
        joints.find(|joint| match self {
            Self::Skyscraper => are_parallel && !is_level && joint.kind() <= Kind::Column,
            Self::Kite => !are_parallel && !joint.kind().is_line(),
            Self::Any => true,
        })
    }
}

pub struct EmptyRectangle;

impl Technique for EmptyRectangle {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let shape = position.shape();
        for digit in position.digits_with_targets(sink.changes()) {
            let places = position.cells(digit);
            let lines = shape.lines();
            for line in Conjugates::among(places, seeing_a_target(digit, position), lines) {
                for [near, start] in line.both_ways() {
                    let joint = crossing(line.home, near, shape);
                    let reached = places & crossing(line.home, start, shape).cells();
                    for target in reached - start {
                        let Some((home, [arm, rest])) = cross(places, joint, target, shape) else {
                            continue;
                        };
                        if !home.cells().contains(near) {
                            let targets = Candidates::of(target, digit);
                            sink.remove(targets, || {
                                Cross(TwoLinks {
                                    digit,
                                    homes: [line.home, home],
                                    joint,
                                    nodes: [start.into(), near.into(), arm, rest],
                                })
                            })?;
                        }
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// The line through `cell` at right angles to `line`.
fn crossing(line: Component, cell: Cell, shape: &Shape) -> Component {
    match line.kind() {
        Kind::Row => Component::column(shape, cell),
        _ => Component::row(shape, cell),
    }
}

/// The box where `joint` meets the target's crossing line, with its places on `joint` and off it,
/// if they all lie on those two lines and neither line holds them all.
fn cross(
    places: CellSet,
    joint: Component,
    target: Cell,
    shape: &Shape,
) -> Option<(Component, [CellSet; 2])> {
    let beam = crossing(joint, target, shape).cells();
    let home = Component::sub_grid(shape, (joint.cells() & beam).first()?)?;
    let held = places & home.cells();
    let [arm, rest] = [held & joint.cells(), held - joint.cells()];
    let is_cross = rest.is_subset(beam) && !rest.is_empty() && !arm.is_subset(beam);
    (is_cross && !held.contains(target)).then_some((home, [arm, rest]))
}

/// The first home has the digit in one of the first two nodes, and the second in one of the last
/// two. The inner nodes share the joint and cannot both have it, so an outer node does.
#[derive(Debug)]
struct TwoLinks {
    digit: Digit,
    homes: [Component; 2],
    joint: Component,
    nodes: [CellSet; 4],
}

impl Pattern for TwoLinks {
    fn sentence(&self, scene: Scene) -> String {
        let (digit, joint, [first, second]) = (self.digit, self.joint, self.homes);
        let [start, near, far, end] = self.nodes;
        format!(
            "In {first}, {digit} fits only in {}; in {second}, only in {}. \
             {} share {joint} and cannot both be {digit}, so a far end, {}, is {digit}. {}",
            words::or(start | near),
            words::or(far | end),
            words::and(near | far),
            words::or(start | end),
            scene.effect.seeing("both far ends")
        )
    }

    fn eureka(&self, scene: Scene) -> Option<String> {
        let node = |cells| format!("({}){}", self.digit, words::compact(cells));
        let [start, near, far, end] = self.nodes.map(node);
        let effect = scene.effect.notation();
        Some(format!("{start} = {near} - {far} = {end} => {effect}"))
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        let place = |component| Constraint::Place(component, self.digit);
        let cover = Cover::new(self.homes.map(place), [place(self.joint)]);
        Some(Proof::Cover(cover))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let legend = format!("each with just two places for {}", self.digit);
        let homes = self.homes.map(Component::cells);
        self.drawn_over(
            Sketch::default().areas(homes, Role::new(Area::Base, "house", legend)),
            scene,
        )
    }
}

impl TwoLinks {
    fn drawn_over(&self, areas: Sketch, scene: Scene) -> Sketch {
        let nodes @ [start, .., end] = self.nodes.map(|cells| Candidates::of(cells, self.digit));
        let chain = areas.chain(&nodes).ties([start, end], scene);
        chain.because("sees both the start and the end")
    }
}

/// An empty rectangle: the chain's second home is the box, and its last two nodes are the arms.
#[derive(Debug)]
struct Cross(TwoLinks);

impl Cross {
    /// The lines of the two arms.
    fn lines(&self, shape: &Shape) -> [Component; 2] {
        let TwoLinks {
            joint,
            nodes: [.., rest],
            ..
        } = self.0;
        [
            joint,
            rest.first()
                .map_or(joint, |cell| crossing(joint, cell, shape)),
        ]
    }
}

impl Pattern for Cross {
    fn sentence(&self, scene: Scene) -> String {
        let TwoLinks {
            digit,
            homes: [line, home],
            nodes,
            ..
        } = self.0;
        let ([start, near, ..], [joint, beam]) =
            (nodes.map(words::or), self.lines(scene.before.shape()));
        format!(
            "The {digits} of {home} all lie on a cross: {joint} and {beam}, which meet at {}. \
             In {line}, {digit} fits only in {start} or {near}. If {near} is {digit}, the arm in \
             {joint} is ruled out. So {digit} is in {start}, or on the arm in {beam}. {}",
            words::and(joint.cells() & beam.cells()),
            scene
                .effect
                .seeing(format_args!("both {start} and that arm")),
            digits = digit.plural()
        )
    }

    fn eureka(&self, scene: Scene) -> Option<String> {
        self.0.eureka(scene)
    }

    fn proof(&self, scene: Scene) -> Option<Proof> {
        self.0.proof(scene)
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let TwoLinks {
            digit,
            homes: [line, home],
            ..
        } = self.0;
        let [joint, beam] = self.lines(scene.before.shape());
        let pair = Role::new(
            Area::Base,
            "house",
            format!("has just two places for {digit}"),
        );
        let cross = Role::new(
            Area::Cover,
            "cross",
            format!("the cross that holds every {digit} of {home}"),
        );
        let arms = (joint.cells() | beam.cells()) & home.cells();
        self.0.drawn_over(
            Sketch::default().area(line.cells(), pair).area(arms, cross),
            scene,
        )
    }
}
