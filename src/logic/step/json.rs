//! Steps as JSON. They are most of a trace's bytes, so they are written directly.

use super::width::grid::{Cursor, Puzzle};
use super::{Line, Proof, Step, Steps};
use crate::logic::interface::json::{Array, Piece, pieces};

/// About what the steps take for each cell that they fill.
const STEP_BYTES: usize = 512;

impl Steps {
    /// The array, and the oldest version of the format that can hold it.
    pub fn json(&self, has_drawings: bool) -> (Vec<u8>, u32) {
        let rules = self.start().shape().rules();
        let is_of_first_format = rules.is_classic() && [3, 4, 6, 9].contains(&rules.size.get());
        let mut version = match rules.other_clues() {
            [] if is_of_first_format => 1,
            [] => 2,
            _ => 3,
        };
        let mut out = Vec::with_capacity(STEP_BYTES * self.start().open().len());
        out.push(b'[');
        let mut before = Cursor::at(self.start().clone());
        for step in self.list() {
            let proof = step.pattern.proof(step.scene(&before));
            version = version.max(proof.as_ref().map_or(1, Proof::version));
            write_step(&mut out, step, &before, proof);
            if has_drawings && !step.technique.is_single() {
                write_drawings(&mut out, step, &before);
            }
            pieces!(&mut out, b"},");
            if !matches!(self, Self::Available(..)) {
                before.apply(&step.effect);
            }
        }
        out.pop_if(|last| *last == b',');
        out.push(b']');
        (out, version)
    }
}

/// Leaves the object open.
fn write_step(out: &mut Vec<u8>, step: &Step, before: &Puzzle, proof: Option<Proof>) {
    let (scene, pattern, effect) = (step.scene(before), &step.pattern, &step.effect);
    pieces!(out, br#"{"technique":"#, step.technique);
    pieces!(out, br#","variant":"#, pattern.variant());
    if !step.technique.is_single() {
        pieces!(out, br#","name":"#, step.title(before));
    }
    pieces!(out, br#","placements":"#, Array(effect.placement));
    let eliminations = effect.eliminations.in_reading_order();
    pieces!(out, br#","eliminations":"#, Array(eliminations));
    pieces!(out, br#","text":"#, step.sentence(before));
    if let Some(eureka) = pattern.eureka(scene) {
        pieces!(out, br#","eureka":"#, eureka);
    }
    let lines = pattern.argument(scene);
    if !lines.is_empty() {
        pieces!(out, br#","argument":"#, Array(Line::numbered(lines)));
    }
    pieces!(out, br#","proof":"#, proof);
}

fn write_drawings(out: &mut Vec<u8>, step: &Step, before: &Puzzle) {
    let (possible, cells) = (before.possible(), before.shape().cells());
    let digits = cells.iter().map(|cell| possible.digits(cell).to_string());
    pieces!(out, br#","before":"#, Array(digits));
    pieces!(out, br#","drawing":"#, step.drawing(before));
    let of_lines = step.line_drawings(before);
    if !of_lines.is_empty() {
        pieces!(out, br#","argument_drawings":"#, Array(of_lines));
    }
}
