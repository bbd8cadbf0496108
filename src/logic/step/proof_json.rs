//! Proofs as JSON. docs/proofs.md describes the format, and `check` reads it with code of its own.

use itertools::Itertools;

use super::width::grid::{Candidate, Cell, Constraint, DigitSet};
use super::{Case, Cover, Fact, Flip, Inference, Proof, Reason, SumProof};
use crate::game::arithmetic::Sum;
use crate::logic::interface::json::{Array, Piece, pieces};

impl Piece for Proof {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Cover(cover) => pieces!(out, br#"{"cover":{"#, cover, b"}}"),
            Self::Net(cases) => pieces!(out, br#"{"net":"#, Array(cases), b"}"),
            Self::Deadly { cells, cover } => {
                let cells = cells.iter().map(|&(cell, digits)| Pair(cell, digits));
                pieces!(
                    out,
                    br#"{"deadly":{"pairs":"#,
                    Array(cells),
                    b",",
                    cover,
                    b"}}"
                )
            }
            Self::Exhaustion(digit) => pieces!(out, br#"{"exhaustion":{"digit":"#, digit, b"}}"),
            Self::Sum(SumProof {
                sums, sets, cells, ..
            }) => {
                pieces!(out, br#"{"sum":{"sums":"#, Array(sums.iter().map(Terms)));
                if !cells.is_empty() {
                    pieces!(out, br#","cells":"#, Array(cells.iter().map(Cell::name)));
                }
                if !sets.is_empty() {
                    pieces!(out, br#","sets":"#, Array(sets));
                }
                pieces!(out, b"}}")
            }
            Self::Fillings(sets) => pieces!(out, br#"{"fillings":{"sets":"#, Array(sets), b"}}"),
            Self::Symmetry { flip, images } => {
                let flip = match flip {
                    Flip::HalfTurn => "half-turn",
                    Flip::FallingDiagonal => "falling-diagonal",
                    Flip::RisingDiagonal => "rising-diagonal",
                };
                pieces!(
                    out,
                    br#"{"symmetry":{"flip":"#,
                    flip,
                    br#","digits":"#,
                    Array(images),
                    b"}}"
                )
            }
            Self::Several(parts) => pieces!(out, br#"{"several":"#, Array(parts), b"}"),
        }
    }
}

struct Terms<'a>(&'a Sum);

impl Piece for Terms<'_> {
    fn write(&self, out: &mut Vec<u8>) {
        for (key, terms) in [r#"{"plus""#, r#","minus""#]
            .into_iter()
            .zip(self.0.addends())
        {
            let names = terms
                .iter()
                .format_with(",", |term, f| f(&format_args!("\"{term}\"")));
            put!(out, "{key}:[{names}]");
        }
        put!(out, r#","total":{}}}"#, self.0.total());
    }
}

struct Pair(Cell, DigitSet);

impl Piece for Pair {
    fn write(&self, out: &mut Vec<u8>) {
        pieces!(
            out,
            br#"{"cell":""#,
            self.0,
            br#"","digits":"#,
            Array(self.1),
            b"}"
        );
    }
}

/// Two fields, without braces.
impl Piece for Cover {
    fn write(&self, out: &mut Vec<u8>) {
        pieces!(
            out,
            br#""bases":"#,
            Array(&self.bases),
            br#","covers":"#,
            Array(&self.covers)
        );
    }
}

impl Piece for Case {
    fn write(&self, out: &mut Vec<u8>) {
        pieces!(
            out,
            br#"{"assume":"#,
            self.assumption,
            br#","then":"#,
            Array(&self.inferences),
            b"}"
        );
    }
}

impl Piece for Inference {
    fn write(&self, out: &mut Vec<u8>) {
        pieces!(out, br#"{"fact":"#, self.fact);
        match &self.reason {
            Reason::Rival(rival) => pieces!(out, br#","rival":"#, Fact::on(*rival), b"}"),
            Reason::Last(constraint) => pieces!(out, br#","last":"#, constraint, b"}"),
            Reason::Clause(clause) => pieces!(out, br#","proof":"#, &clause.proof, b"}"),
            Reason::Nested(proof) => pieces!(out, br#","proof":"#, proof, b"}"),
        }
    }
}

/// `"r1c2=5"` or `"r1c2<>5"`.
impl Piece for Fact {
    fn write(&self, out: &mut Vec<u8>) {
        let Candidate { cell, digit } = self.candidate;
        match self.holds {
            true => pieces!(out, b"\"", cell, b"=", digit, b"\""),
            false => pieces!(out, b"\"", cell, b"<>", digit, b"\""),
        }
    }
}

impl Piece for Constraint {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Cell(cell) => pieces!(out, b"\"", cell, b"\""),
            Self::Place(home, digit) => {
                let letter = [home.kind().letter() as u8];
                pieces!(out, b"\"", digit, letter, (home.number() + 1), b"\"")
            }
            _ => put!(out, "\"{self}\""),
        }
    }
}
