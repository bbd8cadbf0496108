//! XY-, XYZ- and W-wings: two cells of two candidates, one of which must take their common digit.

use super::prelude::*;

/// The wings around a cell with `N` candidates.
pub struct Pivoted<const N: usize>;

impl<const N: usize> Technique for Pivoted<N> {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let bivalue = position.candidates().cells_with::<2>();
        let changed = sink.changes().cells;
        let new_tips = (changed & bivalue).iter();
        let near = new_tips.fold(changed, |near, tip| near | position.shape().peers(tip));
        for pivot in position.candidates().cells_with::<N>() & near {
            let held = position.digits(pivot);
            let mut tips = bivalue & position.shape().peers(pivot) & Self::sharing(held, position);
            while let Some(first) = tips.first().filter(|_| tips.has_at_least(2)) {
                tips = tips.without_first();
                // The second has the first's digit that the pivot lacks, and not its other one.
                let own = position.digits(first);
                let Some([a, b]) = own.pair() else { continue };
                let lacked = (own - held).first().filter(|_| N == 2);
                let holders = lacked.map_or(tips, |digit| tips & position.cells(digit));
                for second in holders - (position.cells(a) & position.cells(b)) {
                    if let Some(wing) = Wing::around(pivot, [first, second], position) {
                        sink.offer(wing.effect(position.puzzle()), || wing)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

impl<const N: usize> Pivoted<N> {
    /// The cells that hold `N` − 1 of the pivot's digits, as a tip must.
    fn sharing(held: DigitSet, position: &Position) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for digit in held {
            twice |= once & position.cells(digit);
            once |= position.cells(digit);
        }
        if N == 2 { once - twice } else { twice }
    }
}

/// The wings whose tips are joined by a digit with two places in a component.
pub struct Bridged;

impl Technique for Bridged {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let (shape, changes) = (position.shape(), sink.changes());
        let mut bivalue = position.candidates().cells_with::<2>();
        while let Some(first) = bivalue.first() {
            bivalue = bivalue.without_first();
            let Some([x, y]) = position.digits(first).pair() else {
                continue;
            };
            let twins = bivalue & position.cells(x) & position.cells(y);
            for second in twins - shape.peers(first) {
                let seen = shape.peers(first) & shape.peers(second);
                let has_new_tip = changes.cells.intersects(CellSet::from(first) | second);
                for (digit, other) in [(x, y), (y, x)] {
                    if (has_new_tip || changes.digits.contains(other))
                        && seen.intersects(position.cells(digit))
                        && let Some(body) = bridge([first, second], other, position)
                    {
                        let tips = [first, second].map(|tip| Candidate::new(tip, other));
                        let wing = Wing { digit, tips, body };
                        sink.offer(wing.effect(position.puzzle()), || wing)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// A component with two places for the digit, of which one sees each tip.
fn bridge(tips: [Cell; 2], digit: Digit, position: &Position) -> Option<Body> {
    let (shape, places) = (position.shape(), position.cells(digit));
    let [near, far] = tips.map(|tip| places & shape.peers(tip));
    let is_start = |&start: &Cell| shape.conjugates(start, places).intersects(far);
    let start = near.iter().find(is_start)?;
    shape.components_of(start).find_map(|home| {
        let end = ((places & home.cells()) - start).single()?;
        far.contains(end)
            .then_some(Body::Bridge(home, [start, end]))
    })
}

/// Each tip holds `digit` and one other candidate. The body rules out one of those others, or
/// holds `digit` itself, so a cell that sees `digit` all over the wing cannot hold it.
#[derive(Debug)]
struct Wing {
    digit: Digit,
    /// The other candidate of each tip.
    tips: [Candidate; 2],
    body: Body,
}

#[derive(Clone, Copy, Debug)]
enum Body {
    Pivot(Cell),
    /// The only two places in a component for the tips' other digit, in the order of the tips.
    Bridge(Component, [Cell; 2]),
}

impl Wing {
    /// The wing that these cells form, if it removes anything. Each tip has two candidates.
    fn around(pivot: Cell, [first, second]: [Cell; 2], position: &Position) -> Option<Self> {
        let [held, one, other] = [pivot, first, second].map(|cell| position.digits(cell));
        let digit = (one & other).single()?;
        if held - digit != (one | other) - digit {
            return None;
        }
        let wing = Self {
            digit,
            tips: [
                Candidate::new(first, (one - digit).first()?),
                Candidate::new(second, (other - digit).first()?),
            ],
            body: Body::Pivot(pivot),
        };
        (!wing.targets(position.puzzle()).is_empty()).then_some(wing)
    }

    fn effect(&self, puzzle: &Puzzle) -> Effect {
        Effect::removing(Candidates::of(self.targets(puzzle), self.digit), puzzle)
    }

    fn targets(&self, puzzle: &Puzzle) -> CellSet {
        puzzle.candidates().cells(self.digit) & puzzle.shape().common_peers(self.holders(puzzle))
    }

    /// The cells of which one must hold the digit.
    fn holders(&self, puzzle: &Puzzle) -> CellSet {
        let tips: CellSet = self.tips.iter().map(|tip| tip.cell).collect();
        match self.body {
            Body::Pivot(pivot) => tips | (puzzle.candidates().cells(self.digit) & pivot),
            Body::Bridge(..) => tips,
        }
    }

    /// The body's rival of each tip.
    fn joints(&self) -> [Candidate; 2] {
        let cells = match self.body {
            Body::Pivot(pivot) => [pivot; 2],
            Body::Bridge(_, ends) => ends,
        };
        [0, 1].map(|side| Candidate::new(cells[side], self.tips[side].digit))
    }

    /// An XYZ-wing has a third case, and so is no chain.
    fn is_chain(&self, scene: Scene) -> bool {
        self.holders(scene.before).len() == 2
    }
}

impl Pattern for Wing {
    fn sentence(&self, scene: Scene) -> String {
        let (digit, [first, second]) = (self.digit, self.tips.map(|tip| tip.cell));
        let [x, y] = self.tips.map(|tip| tip.digit);
        match self.body {
            Body::Pivot(pivot) => {
                let [pivot, one, other] =
                    [pivot, first, second].map(|cell| words::with_digits(cell, scene.before));
                let (otherwise, seen) = match self.is_chain(scene) {
                    true => (String::new(), "both pincers"),
                    false => (
                        format!("; or else it is {digit} itself"),
                        "the pivot and both pincers",
                    ),
                };
                format!(
                    "The pivot {pivot} sees the pincers {one} and {other}. If the pivot is {x}, \
                     {first} is {digit}; if it is {y}, {second} is {digit}{otherwise}. {}",
                    scene.effect.seeing(seen)
                )
            }
            Body::Bridge(home, [start, end]) => format!(
                "{first} and {second} hold the same pair, {}. In {home}, {x} fits only in {start}, \
                 which sees {first}, or in {end}, which sees {second}. So one cell of the pair \
                 loses its {x}, and is {digit}. {}",
                words::braces(DigitSet::from(x) | digit),
                scene.effect.seeing("both cells of the pair")
            ),
        }
    }

    fn eureka(&self, scene: Scene) -> Option<String> {
        let (digit, [first, second]) = (self.digit, self.tips.map(|tip| tip.cell));
        let [x, y] = self.tips.map(|tip| tip.digit);
        let body = match self.body {
            Body::Pivot(pivot) => format!("({x}={y}){pivot}"),
            Body::Bridge(_, [start, end]) => format!("({x}){start} = ({y}){end}"),
        };
        self.is_chain(scene).then(|| {
            let effect = scene.effect.notation();
            format!("({digit}={x}){first} - {body} - ({y}={digit}){second} => {effect}")
        })
    }

    fn proof(&self, scene: Scene) -> Option<Proof> {
        let body = match self.body {
            Body::Pivot(pivot) => Constraint::Cell(pivot),
            Body::Bridge(home, _) => Constraint::Place(home, self.tips[0].digit),
        };
        let [first, second] = self.tips.map(|tip| Constraint::Cell(tip.cell));
        let weak_links = self
            .tips
            .into_iter()
            .zip(self.joints())
            .filter_map(|(tip, joint)| {
                Constraint::holding(Candidates::from(tip) | joint, scene.before.shape())
            });
        Some(Proof::Cover(Cover::new([first, body, second], weak_links)))
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let (digit, tips, joints) = (self.digit, self.tips, self.joints());
        let cells = tips.map(|tip| CellSet::from(tip.cell));
        let (sketch, starts, tip) = match self.body {
            Body::Pivot(pivot) => {
                let sketch = Sketch::default()
                    .area(pivot, Role::new(Area::Base, "pivot", "the pivot"))
                    .areas(
                        cells,
                        Role::new(Area::Cover, "pincer", "the pincers, which it sees"),
                    );
                let starts = format!("the pivot's {}", words::and(tips.map(|tip| tip.digit)));
                (sketch, starts, "pincer")
            }
            Body::Bridge(home, _) => {
                let bridge = format!("has just two places for {}", tips[0].digit);
                let sketch = Sketch::default()
                    .areas(
                        cells,
                        Role::new(Area::Cover, "pair", "two cells with the same pair"),
                    )
                    .area(home.cells(), Role::new(Area::Base, "house", bridge));
                (sketch, "those two places".to_owned(), "cell of the pair")
            }
        };
        let holders = Candidates::of(self.holders(scene.before), digit);
        let case =
            Role::new(Mark::Supposed, "case", starts + ", supposed in turn").claiming(Claim::Case);
        let lost = Role::new(Mark::Off, "lost", format!("what a {tip} then loses"))
            .claiming(Claim::Follows(false));
        let ends = match self.is_chain(scene) {
            true => format!("that {tip} is then {digit}, so at least one of these is true"),
            false => format!(
                "that {tip} is then {digit}, or else the pivot is, so at least one of these is true"
            ),
        };
        let ends = Role::new(Mark::Key, "end", ends);
        let branch = |sketch: Sketch, (joint, tip): (Candidate, Candidate)| {
            sketch
                .mark(joint, case.clone())
                .mark(tip, lost.clone())
                .weak(joint, tip)
                .strong(tip, Candidate::new(tip.cell, digit))
        };
        joints
            .into_iter()
            .zip(tips)
            .fold(sketch, branch)
            .mark(holders, ends.claiming(Claim::AtLeastOne))
            .ties(holders.iter(), scene)
            .because(format!(
                "sees {} of those {digits}",
                words::all(holders.len()),
                digits = digit.plural()
            ))
    }
}
