//! What follows from a puzzle having just one solution.

use super::{Entry, Needs};

pub const UNIQUENESS: &[Entry] = &[
    Entry {
        id: "unique-rectangle",
        name: "Unique Rectangle",
        other_names: &["ur", "uniqueness-test"],
        needs: Needs::SWAPPABLE_DIGITS,
        summary: "Four cells in two rows, columns and boxes cannot all hold the same two digits, which could be swapped.",
        look_for: "Four cells at the corners of a rectangle, in two rows, two columns and just \
            two boxes, that share the same two candidates. Look at the extra candidates in \
            them. In the simplest case, type 1, only one corner has any.",
        why: "If the four cells held only the pair, its two digits could be swapped without \
            breaking a rule, and the puzzle would have two solutions. It has one, so some extra \
            candidate is true.\n\
            Type 1: the extra candidates are all in one corner, which loses the pair.\n\
            Type 2: they are one digit, in two corners of a side. It leaves the cells that see \
            both.\n\
            Type 3: they are in two corners of a side, and act as one cell of a naked subset \
            there.\n\
            Type 4: they are in two corners of a side, the only places in a house for one digit of \
            the pair. That digit and an extra candidate fill both, so the other digit leaves them.\n\
            Type 5: they are one digit, in opposite corners or in three. It leaves the cells that \
            see them all.\n\
            Type 6: they are in opposite corners, and one digit of the pair keeps to the rectangle \
            in both rows or both columns. In one of those corners it would be in both, and the \
            rectangle would hold only the pair. So it leaves them.",
        examples: &[
            "5.143.78232..87145748215963983564271412.7.6586751284391.7.528942..84..178.4791.26",
            "2.97.4.6878.2.6.4.4568913279..613.85...47..1....92.73.398147652...382.9.142569873",
            ":0000:x:47325.6..86.31..5751.67....19..23.6.24.9861..386.41..2654132789721895346938467...:547 549:::",
            ":0000:x:3.76489.2.9631.8744..97..36173486..96291534878..297361...731.987..529.4393.8647.5:133 182:::",
            ":0000:x:5...7...3.7..9..5...65..719183947562.6715..9....8.61.7...78.4267..26...1628314975:412 413 216 817 221 421 423 226 827 231 462 263 963 572 382 982:::",
            ":0000:x:2178643599..5137825387296141..3589....96714.56..4921.8...146.9....9..2414912.....:772 573 782 882 398:::",
        ],
    },
    Entry {
        id: "hidden-rectangle",
        name: "Hidden Rectangle",
        other_names: &["hidden-unique-rectangle"],
        needs: Needs::SWAPPABLE_DIGITS,
        summary: "A unique rectangle in which one digit has no other place in a corner's row and column.",
        look_for: "Four cells in two rows, two columns and two boxes that share the candidates \
            {x,y}, where one corner has nothing else. Look at the opposite corner: in both \
            its row and its column, x must fit only in the rectangle.",
        why: "If that opposite corner were y, its row and column would put x in both \
            neighboring corners, and the first corner would be y. The four digits could \
            then be swapped for a second solution. The puzzle has one, so y leaves the \
            opposite corner.",
        examples: &[
            "419.5726.58324619727691.5.4625...319831529746794631852942..56.1157.6.92.368192475",
        ],
    },
    Entry {
        id: "avoidable-rectangle",
        name: "Avoidable Rectangle",
        other_names: &[],
        needs: Needs::SWAPPABLE_DIGITS,
        summary: "A unique rectangle with some corners already solved, though none was given.",
        look_for: "Four cells in two rows, two columns and two boxes, none of them a given, of \
            which you have already solved two or three with the digits x and y. The input \
            must tell givens from solved cells, as a library line does with `+`.",
        why: "If the rectangle were completed with x and y, the two digits could be swapped \
            without breaking a rule or changing a given, and the puzzle would have two \
            solutions. It has one, so one of the empty corners takes some other digit.",
        examples: &[
            ":0000:x:4..+2+5+87.+3.7.936.....3.1...+978......5..5+8.+134+7+13+4+57+269+8..+26+8.9....+7+125.3..1..4+9...:827 437 698:::",
        ],
    },
    Entry {
        id: "unique-loop",
        name: "Unique Loop",
        other_names: &[],
        needs: Needs::SWAPPABLE_DIGITS,
        summary: "A ring of six or more cells cannot all hold the same two digits, which could be swapped.",
        look_for: "A ring of six or more cells that share the same two candidates, with exactly \
            two of the cells in every row, column and box that the ring touches. Only a \
            few of them have extra candidates.",
        why: "If the ring held only the pair, its two digits could be swapped all the way \
            around, and the puzzle would have two solutions. It has one, so some extra \
            candidate is true. What follows is as for a unique rectangle: if they are all \
            in one cell, that cell loses the pair.",
        examples: &[
            "..4581.69196274358..5..314...2759431713846.9.459132.8...841792..47.25813.213.8.74",
        ],
    },
    Entry {
        id: "extended-rectangle",
        name: "Extended Rectangle",
        other_names: &["extended-unique-rectangle"],
        needs: Needs::SWAPPABLE_DIGITS,
        summary: "Two lines cannot hold the same digits in three or more crossing lines, if they could exchange them.",
        look_for: "Two parallel lines, and three to five lines that cross them. Either the two \
            lie in the same boxes, or the crossing ones do. Apart from a few extra \
            candidates, the cells at the crossings hold only as many digits as there are \
            crossing lines.",
        why: "Without the extra candidates, each of the two lines would have all those \
            digits in these cells. Every cell could then exchange its digit with the one \
            opposite. Each row, column and box would keep its digits, and the puzzle would \
            have two solutions. It has one, so some extra candidate is true, as in a \
            unique rectangle's types 1 to 4.",
        examples: &[
            "583261497.9657.3.2..793.6.56....7.43374..2.6....346.7.841723956962415738735689124",
        ],
    },
    Entry {
        id: "bug",
        name: "Bivalue Universal Grave",
        other_names: &["bug+1"],
        needs: Needs::SWAPPABLE_DIGITS,
        summary: "The grid cannot come down to two candidates in every cell and two places for every digit.",
        look_for: "Late in a puzzle, every empty cell has two candidates except for one with \
            three: BUG+1. In that cell, find the digit that appears three times in its \
            row, column and box. The other types have extra candidates in a few cells.",
        why: "Without the extra candidates, every cell would have two digits and every digit \
            two places in each row, column and box. Any solution of such a grid gives a second \
            one, by taking the other candidate in every cell. The puzzle has one solution, so an \
            extra candidate is true. If there are several, they are used as in a unique \
            rectangle's types 2 to 4.",
        examples: &[
            "...128.56516947823..2635.14...791648.6.352197971864235..95863716374195821..273469",
            ":0000:x:.47.985625.24..3.86.8.524.1253619847789245136.6.837925.26.8.7.987.92.6.39.....284:171 374 176 194 394:::",
        ],
    },
    Entry {
        id: "symmetry",
        name: "Symmetrical Placement",
        other_names: &["gurth", "gsp"],
        needs: Needs::SWAPPABLE_DIGITS,
        summary: "If a turn or flip with swapped digits maps the givens onto themselves, it does so to the solution.",
        look_for: "Givens that map onto each other under a half turn or a flip in a diagonal, \
            where each digit always meets the same partner. Some digits are their own \
            partners.",
        why: "This is Gurth's symmetrical placement. Turn the solution in the same way and \
            swap the partners: the result solves the same puzzle. There is only one \
            solution, so it is its own image. A cell that stays put, the center or one on \
            the diagonal, must then hold a digit that is its own partner. And such a digit \
            cannot be in a cell that sees its image.",
        examples: &[
            ":0000:x:8....29.4.956.....1.2.......8...6...4.......3...5...7.......1.2.....569.3.91....7::::",
        ],
    },
];
