//! Gurth's symmetrical placement.
//!
//! If a turn or flip with a relabeling maps the givens onto themselves, it maps a solution to a
//! solution, and so the only one to itself. A candidate is then true only together with its image.

use super::prelude::*;

pub struct SymmetricalPlacement;

impl Technique for SymmetricalPlacement {
    fn find(&self, position: &Position, sink: &mut Sink) -> ControlFlow<()> {
        let (shape, puzzle) = (position.shape(), position.puzzle());
        let symmetries = Flip::ALL
            .into_iter()
            .filter_map(|flip| Symmetric::by(flip, puzzle));
        for symmetric in symmetries.filter(|_| has_unique_givens(position)) {
            let is_own_rival = |&candidate: &Candidate| {
                let cell = symmetric.flip.image(candidate.cell, shape.size());
                let image = Candidate::new(cell, symmetric.images[candidate.digit.index()]);
                shape.are_rivals(candidate, image)
            };
            let targets: Candidates = position.candidates().iter().filter(is_own_rival).collect();
            sink.remove(targets, || symmetric)?;
        }
        ControlFlow::Continue(())
    }
}

/// A player's digits or marks may be all that makes the solution the only one, and they need not be symmetric.
fn has_unique_givens(position: &Position) -> bool {
    let puzzle = position.puzzle();
    puzzle
        .givens()
        .zip(position.unique_within())
        .is_some_and(|(givens, within)| {
            *within
                == *Puzzle::new(&puzzle.shape().clues(puzzle.grid().keeping(givens.into())))
                    .candidates()
        })
}

#[derive(Debug)]
struct Symmetric {
    flip: Flip,
    /// What each digit becomes, by its index.
    images: Vec<Digit>,
}

impl Symmetric {
    fn by(flip: Flip, puzzle: &Puzzle) -> Option<Self> {
        let (shape, givens) = (puzzle.shape(), puzzle.givens()?);
        let image = |cell| flip.image(cell, shape.size());
        if !givens.iter().all(|cell| givens.contains(image(cell))) {
            return None;
        }
        let flipped = |cells: CellSet| cells.iter().map(image).collect::<CellSet>();
        let keeps_the_rules = || {
            shape.components().all(|home| {
                let cells = flipped(home.cells());
                shape.components_holding(cells).next().is_some()
            })
        };
        let relabel = |digit| {
            let images = puzzle
                .placed()
                .digits(flipped(puzzle.placed().cells(digit) & givens));
            if images.is_empty() {
                Some(digit)
            } else {
                images.single()
            }
        };
        let images = shape.digits().iter().map(relabel).collect::<Option<_>>()?;
        keeps_the_rules().then_some(Self { flip, images })
    }

    fn kept_digits(&self) -> DigitSet {
        let images = self.images.iter().enumerate();
        images
            .filter(|(index, image)| image.index() == *index)
            .map(|(_, &digit)| digit)
            .collect()
    }

    fn kept_cells(&self, scene: Scene) -> CellSet {
        let shape = scene.before.shape();
        shape
            .cells()
            .iter()
            .filter(|&cell| self.flip.image(cell, shape.size()) == cell)
            .collect()
    }
}

impl Pattern for Symmetric {
    fn variant(&self) -> Option<&'static str> {
        Some(match self.flip {
            Flip::HalfTurn => "half turn",
            Flip::FallingDiagonal | Flip::RisingDiagonal => "diagonal",
        })
    }

    fn sentence(&self, scene: Scene) -> String {
        let flip = match self.flip {
            Flip::HalfTurn => "A half turn",
            Flip::FallingDiagonal => "A flip in the falling diagonal",
            Flip::RisingDiagonal => "A flip in the rising diagonal",
        };
        let swaps = scene
            .before
            .shape()
            .digits()
            .iter()
            .zip(&self.images)
            .filter(|(digit, image)| digit < image);
        let (removed, kept) = (scene.effect.eliminations.occupied(), self.kept_cells(scene));
        let digits = words::or(self.kept_digits());
        let morals = [
            removed.intersects(kept).then(|| {
                format!("a cell that is its own image holds an unswapped digit ({digits})")
            }),
            (!removed.is_subset(kept))
                .then(|| format!("a cell that sees its image cannot hold {digits}")),
        ];
        format!(
            "{flip}, with {} swapped, maps the givens onto themselves, and so the only solution too. \
             Then {}. So {}.",
            words::and(swaps.map(|(digit, image)| format!("{digit}/{image}"))),
            morals.into_iter().flatten().format(", and "),
            scene.effect.conclusion()
        )
    }

    fn proof(&self, _: Scene) -> Option<Proof> {
        Some(Proof::Symmetry {
            flip: self.flip,
            images: self.images.clone(),
        })
    }

    fn sketch(&self, scene: Scene) -> Sketch {
        let (shape, givens) = (
            scene.before.shape(),
            scene.before.givens().unwrap_or_default(),
        );
        let kept = self.kept_digits();
        let given = |digits| *scene.before.placed() & Candidates::of(givens, digits);
        Sketch::default()
            .area(
                self.kept_cells(scene),
                Role::new(Area::Base, "axis", "is its own image"),
            )
            .mark(
                given(shape.digits() - kept),
                Role::new(Mark::Body, "swapped", "its image is its partner digit"),
            )
            .mark(
                given(kept),
                Role::new(Mark::Key, "kept", "its image is the same digit"),
            )
            .because("it would clash with its own image")
    }
}
