//! Singles, locked candidates and subsets.

use super::{Entry, Needs};

pub const ONLY_ONE: &[Entry] = &[
    Entry {
        id: "naked-single",
        name: "Naked Single",
        other_names: &["full-house", "sole-candidate", "last-digit"],
        needs: Needs::NOTHING,
        summary: "Only one digit fits a cell.",
        look_for: "Pick an empty cell, and count off the digits in its row, column and box. Look \
            for a cell where they leave just one. The easiest case is a full house: the \
            last empty cell of a row, column or box.",
        why: "Every cell holds a digit, and none may repeat in a row, column or box. When \
            all the others are ruled out, the cell takes the one that is left.",
        examples: &[
            ":0000:x:...56.9..3....87...7...1..64+5.2.9.68.6.....37......5...17.9....63......4...6.....::::",
        ],
    },
    Entry {
        id: "hidden-single",
        name: "Hidden Single",
        other_names: &["cross-hatching", "unique-candidate"],
        needs: Needs::NOTHING,
        summary: "A digit has only one place in a row, column or box.",
        look_for: "Pick a digit and a box that lacks it. Cross out the rows and columns in which \
            the digit already stands, and see whether just one empty cell of the box is \
            left. Then try the same with rows and columns.",
        why: "Every row, column and box holds each digit once. When only one of its cells \
            can take the digit, the digit goes there, whatever else might have fitted that \
            cell.",
        examples: &[
            ":0000:x:.65..1.2.+2.957....3..2........3.5.41.9..8......3..4....2.....8...781.6.2..1....74::::",
        ],
    },
];

pub const INTERSECTIONS: &[Entry] = &[
    Entry {
        id: "pointing",
        name: "Pointing",
        other_names: &[
            "pointing-pair",
            "pointing-triple",
            "locked-candidates-type-1",
        ],
        needs: Needs::NOTHING,
        summary: "A digit's places in a box lie in one line, so it leaves the rest of the line.",
        look_for: "Pick a digit and a box. Look for the digit's two or three places in the box \
            all lying in one row or one column.",
        why: "The box must hold the digit, and wherever it goes it is in that line. A line \
            holds a digit only once, so it leaves the line's cells outside the box.",
        examples: &[
            "6835.2...95173468227486.35.7.5.28136328..65..1.63.5.28437.8.265812653947569247813",
        ],
    },
    Entry {
        id: "claiming",
        name: "Claiming",
        other_names: &["box-line-reduction", "locked-candidates-type-2"],
        needs: Needs::NOTHING,
        summary: "A digit's places in a line lie in one box, so it leaves the rest of the box.",
        look_for: "Pick a digit and a row or column. Look for the digit's two or three places in \
            that line all lying in one box.",
        why: "The line must hold the digit, and wherever it goes it is in that box. A box \
            holds a digit only once, so it leaves the box's cells off the line.",
        examples: &[
            "9.3..2.47248..9635.75.34.293.9.45278854327961.279.8453481..6392592483716736291584",
        ],
    },
];

pub const SUBSETS: &[Entry] = &[
    Entry {
        id: "naked-pair",
        name: "Naked Pair",
        other_names: &["locked-pair"],
        needs: Needs::NOTHING,
        summary: "Two cells of a row, column or box hold only two digits between them.",
        look_for: "Two cells of one row, column or box that have the same two candidates and no \
            others.",
        why: "One cell takes one of the digits and the other takes the other. Either way \
            around both digits are used up, so they leave the rest of that row, column or \
            box. Cells that share a line and a box clear both: a locked pair.",
        examples: &[
            "284165379157839624936724581741...2538294531675632174984.5.728.6.72...9.5..85..7.2",
            "65.9.1..3.2.8.6.918193.74...85763..4.62514....4.289...23167..4959643.1..47819.63.",
        ],
    },
    Entry {
        id: "hidden-pair",
        name: "Hidden Pair",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "Two digits fit only in two cells of a row, column or box.",
        look_for: "In one row, column or box, two digits that fit only in the same two cells. \
            Other candidates in those cells hide the pair.",
        why: "Both digits must go somewhere, and they have only these two cells, so they \
            fill them. No other digit can go in either cell.",
        examples: &[
            ".7.5..13.1..9...75..57.1.8.621873594498265317357194862513629748...417953749358621",
        ],
    },
    Entry {
        id: "naked-triple",
        name: "Naked Triple",
        other_names: &["locked-triple"],
        needs: Needs::NOTHING,
        summary: "Three cells of a row, column or box hold only three digits between them.",
        look_for: "Three cells of one row, column or box that have only three candidates between \
            them. No cell needs all three: {1,2}, {2,3} and {1,3} make a triple.",
        why: "Three cells need three different digits, and have only these to choose from. \
            They use all three up, so those digits leave the rest of that row, column or \
            box. Cells that share a line and a box clear both: a locked triple.",
        examples: &[
            ":0000:x:+3+25+9+14678.+8.+7+56+4+3+247+6+3+82.1....+2.3+1.+6...1.9.23+2+1+35+6+87+948...3.....3..+9.....94+8+27+36.::::",
        ],
    },
    Entry {
        id: "hidden-triple",
        name: "Hidden Triple",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "Three digits fit only in three cells of a row, column or box.",
        look_for: "In one row, column or box, three digits that fit only in the same three cells. \
            A digit need not fit in all three.",
        why: "The three digits must all go somewhere, and they have only these three cells, \
            so they fill them. No other digit can go in those cells.",
        examples: &[
            ":0000:x:8+4.9.7.+3..23......6.+923.4.+8.+9+217.+3+86....+2+3...+3....+912.+95+6+71+2+8+43+2+87+3+46+5+191+345+98...::::",
        ],
    },
    Entry {
        id: "naked-quad",
        name: "Naked Quad",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "Four cells of a row, column or box hold only four digits between them.",
        look_for: "Four cells of one row, column or box that have only four candidates between \
            them. Most of the cells will have just two or three of the four.",
        why: "Four cells need four different digits, and have only these to choose from. \
            They use all four up, so those digits leave the rest of that row, column or \
            box.",
        examples: &[
            ":0000:x:.2..3.1.+91.9.+6..4.7...+9....3....6.2....5....7...+3.9..656.....9.4.3.+52.....7.83..5::::",
        ],
    },
    Entry {
        id: "hidden-quad",
        name: "Hidden Quad",
        other_names: &[],
        needs: Needs::NOTHING,
        summary: "Four digits fit only in four cells of a row, column or box.",
        look_for: "In a row, column or box that is nearly empty, four digits that fit only in the \
            same four cells.",
        why: "The four digits must all go somewhere, and they have only these four cells, so \
            they fill them. No other digit can go in those cells.",
        examples: &[
            ":0000:x:3218765944852.97..697.548..832....7.914...3.8576...1..258.9..3.749...2..1635..9.7:445 464:::",
        ],
    },
    Entry {
        id: "large-naked-subset",
        name: "Large Naked Subset",
        other_names: &[
            "naked-quintuple",
            "naked-sextuple",
            "naked-septuple",
            "naked-octuple",
        ],
        needs: Needs::LARGE_GRID,
        summary: "Five or more cells of a house hold only as many digits between them.",
        look_for: "In a grid larger than 9×9, five or more cells of one house whose candidates \
            come to only as many digits. Start from the cells with the fewest candidates.",
        why: "As in a naked pair, the cells take a different digit each, and so use all \
            those digits up. They leave the rest of the house. On a 9×9 the house's other \
            cells would make a hidden subset of four at most, which is easier to see.",
        examples: &[
            r#"{"puzzle":"A83652....97.1.3...64.A...1673367.1A......6.A..23.2.....9.6A...A.6.927.......A14.A.73..4...2...7.3..","rules":{}}"#,
        ],
    },
    Entry {
        id: "large-hidden-subset",
        name: "Large Hidden Subset",
        other_names: &[
            "hidden-quintuple",
            "hidden-sextuple",
            "hidden-septuple",
            "hidden-octuple",
        ],
        needs: Needs::LARGE_GRID,
        summary: "Five or more digits fit only in as many cells of a house.",
        look_for: "In a grid larger than 9×9, five or more digits whose places in one house come \
            to only as many cells. Start from the digits with the fewest places.",
        why: "As in a hidden pair, each digit needs a cell of its own, so together they fill \
            those cells. Every other digit leaves them.",
        examples: &[
            r#"{"puzzle":".95....A322....591.7...329....6.9.512.A3..7.....2.5..2.87...82354A1679...A...2..A52..7.3..37.812A59.","rules":{}}"#,
        ],
    },
    Entry {
        id: "law-of-leftovers",
        name: "Law of Leftovers",
        other_names: &["leftovers"],
        needs: Needs::REGIONS,
        summary: "Where lines overlap as many regions, the cells left over on either side hold the same digits.",
        look_for: "In a jigsaw, draw a straight line across the grid, between two rows or two \
            columns. Take the regions that lie mostly on one side of it. Look for a line at \
            which only a few of their cells stick out, and as many of other regions stick in.",
        why: "Two rows hold every digit twice, and so do two regions; the same goes for any \
            number. Take away the cells that the rows and the regions share, and both lose \
            the same digits. So the cells that are left over on the two sides hold the same \
            digits: one that a side lacks leaves the other, and one that a side has must go \
            in the other too.",
        examples: &[
            r#"{"puzzle":".8.........1.34.....2......5.....9..........3...1.....7....9..........896..8....7","rules":{"regions":"111122233114422533114222553164442553664445533666667538699777588999777788999978888"}}"#,
        ],
    },
];
