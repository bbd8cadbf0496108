//! Steps as JSON. They are most of a trace's bytes, so they are written directly.

use super::Steps;
use super::report::cell_digits;
use super::width::grid::{Cursor, Puzzle};
use super::width::step::{Drawing, Line, Proof, Step};
use crate::output::json::{Array, Piece, Serialized, Shown, Verbatim, pieces};

/// About what the steps take for each cell that they fill.
const STEP_BYTES: usize = 512;

pub struct StepsJson {
    pub array: Verbatim,
    /// The oldest format that can hold the steps, so that other people's checkers take all they can.
    pub version: u32,
    has_drawings: bool,
}

impl StepsJson {
    pub fn new(steps: &Steps, has_drawings: bool) -> Self {
        let rules = steps.start().shape().rules();
        let is_of_first_format = rules.is_classic() && [3, 4, 6, 9].contains(&rules.size.get());
        let mut json = Self {
            array: Verbatim(Vec::with_capacity(STEP_BYTES * steps.start().open().len())),
            version: if is_of_first_format { 1 } else { 2 },
            has_drawings,
        };
        json.array.0.push(b'[');
        match steps {
            Steps::Trace(path) | Steps::Hint(path) => {
                let mut cursor = Cursor::at(path.start.clone());
                for step in &path.steps {
                    json.add(step, &cursor);
                    cursor.take(&step.effect);
                }
            }
            Steps::Available(before, steps) => steps.iter().for_each(|step| json.add(step, before)),
        }
        json.array.0.pop_if(|last| *last == b',');
        json.array.0.push(b']');
        json
    }

    fn add(&mut self, step: &Step, before: &Puzzle) {
        let (out, scene, pattern) = (&mut self.array.0, step.scene(before), &step.pattern);
        let is_single = step.technique.is_single();
        pieces!(
            out,
            br#"{"technique":"#,
            step.technique,
            br#","variant":"#,
            pattern.variant()
        );
        if !is_single {
            pieces!(out, br#","name":"#, step.title(before));
        }
        pieces!(out, br#","placements":"#, Array(step.effect.placement));
        pieces!(
            out,
            br#","eliminations":"#,
            Array(step.effect.eliminations.in_reading_order())
        );
        pieces!(out, br#","text":"#, step.sentence(before));
        if let Some(eureka) = pattern.eureka(scene) {
            pieces!(out, br#","eureka":"#, eureka);
        }
        let lines = pattern.argument(scene);
        if !lines.is_empty() {
            pieces!(out, br#","argument":"#, Array(Line::numbered(lines)));
        }
        let proof = pattern.proof(scene);
        self.version = self.version.max(proof.as_ref().map_or(1, Proof::version));
        pieces!(out, br#","proof":"#, proof);
        if self.has_drawings && !is_single {
            let cells = cell_digits(before).map(|digits| Serialized(Shown(digits)));
            pieces!(out, br#","before":"#, Array(cells));
            pieces!(
                out,
                br#","drawing":"#,
                Serialized(Drawing::of(step, before))
            );
            let of_lines = Drawing::of_lines(step, before);
            if !of_lines.is_empty() {
                pieces!(out, br#","argument_drawings":"#, Serialized(of_lines));
            }
        }
        pieces!(out, b"},");
    }
}
