//! The words that lessons and steps take for granted.

pub struct Term {
    /// The words that call for it, in lower case.
    cues: &'static [&'static str],
    pub meaning: &'static str,
}

#[rustfmt::skip]
const TERMS: &[Term] = &[
    Term { cues: &["candidate", "candidates"],
        meaning: "A candidate is a digit that a cell might still hold. It is true if the solution has it there." },
    Term { cues: &["house", "houses"],
        meaning: "A house is a set of cells that holds each digit once: a row, a column or a box." },
    Term { cues: &["see", "sees"],
        meaning: "Two cells see each other if they cannot hold the same digit, as in one row, column or box." },
    Term { cues: &["strong"],
        meaning: "A strong link joins two candidates that cannot both be false, such as a cell's only two digits." },
    Term { cues: &["weak"],
        meaning: "A weak link joins two candidates that cannot both be true, such as one digit twice in a row." },
    Term { cues: &["almost"],
        meaning: "An almost locked set is some cells of one house with one more digit than cells. \
                  The smallest is a cell with two candidates." },
    Term { cues: &["cage", "cages"],
        meaning: "A cage is a group of cells in which no digit repeats. In a killer its digits add up to its sum." },
];

impl Term {
    /// Those that the text uses.
    pub fn used_in(text: &str) -> Vec<&'static Self> {
        let text = text.to_lowercase();
        let words = Vec::from_iter(text.split(|symbol: char| !symbol.is_alphabetic()));
        let is_used = |term: &&Self| term.cues.iter().any(|cue| words.contains(cue));
        TERMS.iter().filter(is_used).collect()
    }
}
