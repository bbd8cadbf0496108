//! Singles, locked candidates and subsets.

use super::Lesson;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "naked-single",
        look_for: "Pick an empty cell, and count off the digits in its row, column and box. Look \
            for a cell where they leave just one. The easiest case is a full house: the \
            last empty cell of a row, column or box.",
        why: "Every cell holds a digit, and none may repeat in a row, column or box. When \
            all the others are ruled out, the cell takes the one that is left.",
        example: ":0000:x:...56.9..3....87...7...1..64+5.2.9.68.6.....37......5...17.9....63......4...6.....::::",
    },
    Lesson {
        id: "hidden-single",
        look_for: "Pick a digit and a box that lacks it. Cross out the rows and columns in which \
            the digit already stands, and see whether just one empty cell of the box is \
            left. Then try the same with rows and columns.",
        why: "Every row, column and box holds each digit once. When only one of its cells \
            can take the digit, the digit goes there, whatever else might have fitted that \
            cell.",
        example: ":0000:x:.65..1.2.+2.957....3..2........3.5.41.9..8......3..4....2.....8...781.6.2..1....74::::",
    },
    Lesson {
        id: "pointing",
        look_for: "Pick a digit and a box. Look for the digit's two or three places in the box \
            all lying in one row or one column.",
        why: "The box must hold the digit, and wherever it goes it is in that line. A line \
            holds a digit only once, so it leaves the line's cells outside the box.",
        example: "78951643243.892.71.12743.9.27896531439.1.47...413.7..9863259147127438965954671283",
    },
    Lesson {
        id: "claiming",
        look_for: "Pick a digit and a row or column. Look for the digit's two or three places in \
            that line all lying in one box.",
        why: "The line must hold the digit, and wherever it goes it is in that box. A box \
            holds a digit only once, so it leaves the box's cells off the line.",
        example: "78951643243.892.71.12743.9.27896531439.1.47...413.7..9863259147127438965954671283",
    },
    Lesson {
        id: "naked-pair",
        look_for: "Two cells of one row, column or box that have the same two candidates and no \
            others.",
        why: "One cell takes one of the digits and the other takes the other. Either way \
            round both digits are used up, so they leave the rest of that row, column or \
            box. Cells that share a line and a box clear both: a locked pair.",
        example: "78951643243.892.71.12743.9.27896531439.1.47...413.7..9863259147127438965954671283",
    },
    Lesson {
        id: "hidden-pair",
        look_for: "In one row, column or box, two digits that fit only in the same two cells. \
            Other candidates in those cells hide the pair.",
        why: "Both digits must go somewhere, and they have only these two cells, so they \
            fill them. No other digit can go in either cell.",
        example: "78951643243.892.71.12743.9.27896531439.1.47...413.7..9863259147127438965954671283",
    },
    Lesson {
        id: "naked-triple",
        look_for: "Three cells of one row, column or box that have only three candidates between \
            them. No cell needs all three: {1,2}, {2,3} and {1,3} make a triple.",
        why: "Three cells need three different digits, and have only these to choose from. \
            They use all three up, so those digits leave the rest of that row, column or \
            box. Cells that share a line and a box clear both: a locked triple.",
        example: ":0000:x:+3+25+9+14678.+8.+7+56+4+3+247+6+3+82.1....+2.3+1.+6...1.9.23+2+1+35+6+87+948...3.....3..+9.....94+8+27+36.::::",
    },
    Lesson {
        id: "hidden-triple",
        look_for: "In one row, column or box, three digits that fit only in the same three cells. \
            A digit need not fit in all three.",
        why: "The three digits must all go somewhere, and they have only these three cells, \
            so they fill them. No other digit can go in those cells.",
        example: ":0000:x:8+4.9.7.+3..23......6.+923.4.+8.+9+217.+3+86....+2+3...+3....+912.+95+6+71+2+8+43+2+87+3+46+5+191+345+98...::::",
    },
    Lesson {
        id: "naked-quad",
        look_for: "Four cells of one row, column or box that have only four candidates between \
            them. Most of the cells will have just two or three of the four.",
        why: "Four cells need four different digits, and have only these to choose from. \
            They use all four up, so those digits leave the rest of that row, column or \
            box.",
        example: ":0000:x:.2..3.1.+91.9.+6..4.7...+9....3....6.2....5....7...+3.9..656.....9.4.3.+52.....7.83..5::::",
    },
    Lesson {
        id: "hidden-quad",
        look_for: "In a row, column or box that is nearly empty, four digits that fit only in the \
            same four cells.",
        why: "The four digits must all go somewhere, and they have only these four cells, so \
            they fill them. No other digit can go in those cells.",
        example: ":0000:x:...492....26+1.87.+4...+67...+28..+7+4621.....+21.+7+8...98..4..75.1+48..4...+6+9..7.6...7+42.::::",
    },
];
