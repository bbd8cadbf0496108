//! The patterns of the hardest puzzles.

use super::{Entry, Needs};

pub const EXOTIC: &[Entry] = &[
    Entry {
        id: "firework",
        name: "Firework",
        other_names: &["triple-firework"],
        needs: Needs::BOXES,
        summary: "A row and a column confine three digits to their crossing and one cell of each outside its box.",
        look_for: "A cell where a row and a column cross. Outside that cell's box, three of its \
            digits fit in the row in just one cell, and in the column in just one cell. \
            Those two cells are the wings.",
        why: "Take one of the digits. If it is in neither wing, the row and the column both \
            need it inside the box, and the box can serve both only at the crossing. So \
            each of the three digits is at the crossing or in a wing. That fills the three \
            cells, which lose their other candidates. Each digit is then in just one of \
            them, so the box has it in the row or the column, and it leaves the rest of \
            the box.",
        examples: &[
            ":0000:x:.+3.17+8+2.+4..8..2..3.24.3..7....+3..781..3...46+2....1.+539...5+9+1+3+4.3.5..49+179+4+1+7.3.2+5:621 622 924 631 636 545 645 851 852 664 864:::",
        ],
    },
    Entry {
        id: "sk-loop",
        name: "SK Loop",
        other_names: &["domino-loop"],
        needs: Needs::CLASSIC_NINE,
        summary: "The sixteen cells beside four pivots use up sixteen digits of two rows, two columns and four boxes.",
        look_for: "Four filled cells, the pivots, at the corners of a rectangle in four boxes. In \
            its box, each pivot has two cells beside it in its row and two in its column. \
            These eight pairs of cells form a loop. Each pair should hold four digits or \
            so: two that it shares with the next pair along its line, and two with the \
            other pair in its box.",
        why: "Count what the sixteen cells can draw on: two digits in each of two rows, two \
            columns and four boxes. A house gives each digit only once, so there are just \
            sixteen digits to be had for sixteen cells. The loop needs them all. Each \
            therefore leaves the other cells of its row, column or box. The shares may be \
            uneven, so long as there are as many digits as empty cells.",
        examples: &[
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
        ],
    },
    Entry {
        id: "msls",
        name: "Multi-Sector Locked Set",
        other_names: &[],
        needs: Needs::CLASSIC_NINE,
        summary: "The cells where some rows cross some columns use up all the digits that they can draw on.",
        look_for: "Three to five rows that cross three to five columns in cells that are nearly \
            all empty. It helps if the rows' givens come from one group of digits and the \
            columns' givens from the rest. For each digit, find the fewest houses (the \
            sectors) that hold all its candidates in the crossings, and add those numbers \
            up.",
        why: "Each sector can give its digit to only one of the crossings. If the total is \
            the number of empty crossings, they need every sector to give its digit, as \
            the cells of a naked subset need all theirs. So each digit leaves the other \
            cells of its sectors. A candidate in two sectors goes too, since it would use \
            up both for one cell.",
        examples: &[
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
        ],
    },
    Entry {
        id: "exocet",
        name: "Exocet",
        other_names: &["junior-exocet", "jexocet", "double-exocet"],
        needs: Needs::CLASSIC_NINE,
        summary: "Whichever digits two base cells hold must turn up again in two target cells of their band.",
        look_for: "Two empty cells in one box and row, with three or four digits between them: \
            the base. In each of the other two boxes of that band of rows, a target cell off the \
            base's row. A target's companion is the other cell of its column and box that is off \
            that row, and it must have no base digit.\n\
            The cross-lines are the targets' columns and the third column of the base's box. \
            Outside the band, each base digit's places in the cross-lines, filled ones too, must \
            lie within two houses. Rows and columns may swap roles.",
        why: "Take a digit that is true in the base. Each of the three cross-lines needs it, \
            and outside the band there is room for it only twice. Inside the band only the targets \
            are left, so a target has it. The targets thus hold the base's two digits, and lose \
            all others.\n\
            More may follow. A target's digit is also needed in the other target's box, where just \
            two cells are left for it: its mirror. A digit that the mirror lacks leaves the \
            target, and if only one mirror cell can match the target, the two are equal. A digit \
            known to be in the base uses up its two houses, and leaves the cells that see both \
            base cells or both targets. Two Exocets that share out the same four digits, a double \
            Exocet, make each of them known to be in one base or the other.",
        examples: &[
            "........3..1..56...9..4..7......9.5.7...5...8.5.4.2....8..2..9...35..1..6........",
            ":0000:x:61.5398.43984..651.45681.394...1..989..3481..8.195..4..63894.12.891.346.1.4.65983:781 242 742 247 747 767:::",
        ],
    },
    Entry {
        id: "tridagon",
        name: "Tridagon",
        other_names: &["trivalue-oddagon", "thors-hammer"],
        needs: Needs::CLASSIC_NINE,
        summary: "Three digits cannot fill twelve cells in four boxes, so one of their other candidates is true.",
        look_for: "Four boxes at the corners of a rectangle, each with three cells of which no \
            two share a row or a column, nearly all with the same three candidates. Read \
            each box's cells from the top down: they step to the right or to the left, \
            wrapping around at the edge. One box must step one way and three the other. The \
            other candidates of the twelve cells are the guardians.",
        why: "Without guardians, each box's three cells would hold all three digits. Read as \
            a cycle, their order is either 1-2-3 or 1-3-2. Two boxes side by side must \
            have the same order down their rows, and two above each other the same across \
            their columns. In a box that steps left, the two readings are opposite. With \
            one or three such boxes, the order comes back reversed after going around the \
            rectangle, which cannot be. So a guardian is true. If they are all in one \
            cell, it loses the three digits. They can also be used as in a unique \
            rectangle's types 2 to 4, though nothing here rests on uniqueness.",
        examples: &[
            "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..",
        ],
    },
    Entry {
        id: "oddagon",
        name: "Oddagon",
        other_names: &["broken-wing", "bivalue-oddagon"],
        needs: Needs::NOTHING,
        summary: "Digits cannot alternate around an odd ring of cells, so a candidate that breaks the ring is true.",
        look_for: "A ring of five, seven or nine cells, each of which sees the next. In a bivalue \
            oddagon they all have the same two candidates, and a few have others. In a \
            broken wing they all have one digit, which has few other places in the houses \
            that join them. Those other candidates or places are the guardians.",
        why: "Without guardians, the two digits would alternate around the ring, or the one \
            digit would be in every other cell. An odd ring cannot alternate. So a \
            guardian is true, and any candidate that would rule them all out goes. A \
            bivalue oddagon's guardians can be used as in a unique rectangle's types 1 to \
            4, though nothing here rests on uniqueness.",
        examples: &[
            ":0000:x:...52.1645.1.4.279..6791835..4..2591..9...427.5.4.93867..164958..52876136189..742:355 356:::",
            ":0000:x:9+2.+7+8.3+41.+41+2.+3+897+78+3+4+9+1+5+62+8..6.+2+4....+4+9.82..+3725+1+468+9+2.7.4...+81+3.8..+7+2+44.+8.27..+6:348 548 358 558 178 198:::",
        ],
    },
];
