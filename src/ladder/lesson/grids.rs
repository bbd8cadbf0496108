//! The techniques of jigsaws and of large grids.

use super::Lesson;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "law-of-leftovers",
        look_for: "In a jigsaw, draw a straight line across the grid, between two rows or two \
            columns. Take the regions that lie mostly on one side of it. Look for a line at \
            which only a few of their cells stick out, and as many of other regions stick in.",
        why: "Two rows hold every digit twice, and so do two regions; the same goes for any \
            number. Take away the cells that the rows and the regions share, and both lose \
            the same digits. So the cells that are left over on the two sides hold the same \
            digits: one that a side lacks leaves the other, and one that a side has must go \
            in the other too.",
        example: r#"{"puzzle":".8.........1.34.....2......5.....9..........3...1.....7....9..........896..8....7","rules":{"regions":"111122233114422533114222553164442553664445533666667538699777588999777788999978888"}}"#,
    },
    Lesson {
        id: "large-naked-subset",
        look_for: "In a grid larger than 9×9, five or more cells of one house whose candidates \
            come to only as many digits. Start from the cells with the fewest candidates.",
        why: "As in a naked pair, the cells take a different digit each, and so use all \
            those digits up. They leave the rest of the house. On a 9×9 the house's other \
            cells would make a hidden subset of four at most, which is easier to see.",
        example: r#"{"puzzle":".......2...27....3.62.....7.8.68.3.4..599.6...18....1...67..7192...5.....A3....1...7.23...4.......9.","rules":{}}"#,
    },
    Lesson {
        id: "large-hidden-subset",
        look_for: "In a grid larger than 9×9, five or more digits whose places in one house come \
            to only as many cells. Start from the digits with the fewest places.",
        why: "As in a hidden pair, each digit needs a cell of its own, so together they fill \
            those cells. Every other digit leaves them.",
        example: r#"{"puzzle":".6..9....442.....9.12....3..6...7...84........2.5..8A.6...9..481....27......5...6...79..........6..8","rules":{}}"#,
    },
    Lesson {
        id: "large-fish",
        look_for: "In a grid larger than 9×9, pick a digit. Look for five or more rows whose \
            places for it lie in only as many columns. Five make a squirmbag, six a whale and \
            seven a leviathan. Rows and columns may swap roles.",
        why: "As in an X-wing, each of the rows (the bases) needs the digit in a column of its \
            own, so together they give it to all those columns (the covers). It leaves the \
            columns' other cells.",
        example: r#"{"puzzle":"8..76.23...1........2..5.3..79.31..4......5..1.2.3....7.4.9...91..6...4.....8...5......6....8.2..7.A","rules":{}}"#,
    },
];
