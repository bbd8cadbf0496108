//! Lines, dots and outside clues.

use super::{Entry, Needs};

pub const CLUES: &[Entry] = &[Entry {
    id: "single-clue",
    name: "Single Clue",
    other_names: &[],
    needs: Needs::CLUES,
    summary: "A line, dot or other clue has no use for some candidates of its cells.",
    look_for: "Start with the clues that say much by themselves, such as a long thermometer or a \
        black dot. After that, look again at a clue whenever one of its cells loses a candidate.",
    why: "A digit can stay in a cell only if the clue's other cells have digits to go with it. \
        Along a line, what one cell loses may cost the next one too.",
    examples: &[
        ".Shape~6x6.Thermo~R2C1~R2C2~R3C3~R4C3~R5C4",
        ".Shape~6x6.WhiteDot~R3C3~R3C4.~R3C3_3_5",
    ],
}];

pub const CLUE_DIGIT: &[Entry] = &[Entry {
    id: "clue-digit",
    name: "Clue Digit",
    other_names: &[],
    needs: Needs::CLUES,
    summary: "A clue must hold a digit, so a cell that sees all its places there cannot.",
    look_for: "List the ways to fill a dot, a renban line or a quadruple, and look for a digit \
        that is in them all.",
    why: "Whichever way is right, the digit is in one of the clue's cells. A cell that sees each \
        of them would repeat it. If only one of them can take the digit, it goes there.",
    examples: &[".Shape~6x6.Renban~R1C1~R1C2~R1C3~R1C4"],
}];

pub const CLUE_CONFLICT: &[Entry] = &[Entry {
    id: "clue-conflict",
    name: "Clue Conflict",
    other_names: &[],
    needs: Needs::CLUES,
    summary: "A candidate would leave a clue nearby unmet, or make it empty a cell or a house.",
    look_for: "Take a clue with few ways left, and try the candidates in it and in the cells \
        that see much of it.",
    why: "Suppose the candidate, take it from the cells that it sees, and look at what the clue \
        then needs. If the clue cannot be met, or a cell is left no digit, or a digit no place, \
        then the candidate is false.",
    examples: &[".Shape~6x6.Whisper~3~R1C1~R1C2~R1C3"],
}];

pub const CLUE_CHAIN: &[Entry] = &[Entry {
    id: "clue-chain",
    name: "Clue Chain",
    other_names: &[],
    needs: Needs::CLUES,
    summary: "A candidate leads, through a few dots, lines and singles, to a dead end.",
    look_for: "Start where clues meet, or see each other, and in cells with two candidates. Each \
        clue passes on what its cells lose.",
    why: "Suppose the candidate and follow it, one clue or one single at a time. If that leaves a \
        clue unmet, a cell without a digit or a digit without a place, the candidate is false.",
    examples: &[
        ".Shape~6x6.BlackDot~R1C1~R1C2.BlackDot~R1C2~R1C3.~R1C1_1_2_3_4_6~R1C2_1_2_3_4_6~R1C3_1_2_3_4_6",
    ],
}];
