//! Cages, and the sums that follow from them.

use super::{Entry, Needs};

pub const CAGES: &[Entry] = &[
    Entry {
        id: "cage-remainder",
        name: "Cage Remainder",
        other_names: &[],
        needs: Needs::CAGES,
        summary: "The last empty cell of a cage takes what is left of its sum.",
        look_for: "Look for a cage with just one empty cell. A cage is a dashed group of cells \
            with a sum in its corner.",
        why: "A cage's digits add up to its sum. Take the placed digits from the sum, and what \
            is left is the digit of the last cell.",
        examples: &[
            r#"{"puzzle":"92..4.78.....1.23....7...9.2..69451864.183.72.892576435.346982776483215989.57..64","rules":{"cages":[{"sum":15,"cells":["r1c1","r1c2","r2c1"]}]}}"#,
        ],
    },
    Entry {
        id: "single-innie-outie",
        name: "Single Innie or Outie",
        other_names: &[],
        needs: Needs::CAGES,
        summary: "Cages fill some rows, columns or boxes but for one cell, inside or outside, which takes the difference.",
        look_for: "Follow the border of a row, column or box, or of several together, and look \
            for one that cuts through just one cage. A lone cell of that cage inside the border \
            is an innie, and a lone cell outside is an outie. Filled cells do not count.",
        why: "A row, column or box holds 1 to 9, which add up to 45: this is the rule of 45. Take \
            the cages that lie wholly inside from that total, and the innie is what is left. Or \
            add up the cages that cover the area, and the outie is what they have too much. A \
            6×6 has 21 in place of 45, and a 16×16 has 136.",
        examples: &[
            r#"{"puzzle":"....38..7...4.9..6....26...742.53691.8..9.243.912647852.7385964...647152.56912378","rules":{"cages":[{"sum":20,"cells":["r1c1","r1c2","r1c3"]},{"sum":9,"cells":["r2c1","r3c1"]},{"sum":12,"cells":["r2c2","r2c3","r3c2"]},{"sum":17,"cells":["r3c3","r3c4","r4c4"]}]}}"#,
        ],
    },
    Entry {
        id: "cage-combinations",
        name: "Cage Combinations",
        other_names: &["combinations"],
        needs: Needs::CAGES,
        summary: "A digit leaves a cell if no way to make the cage's sum puts it there.",
        look_for: "Start with the cages whose sums are very low or very high for their size: 3, \
            4, 16 and 17 in two cells, or 6, 7, 23 and 24 in three. List the combinations, which \
            are the sets of different digits that make the sum, and strike out those that the \
            cells have no room for.",
        why: "A cage holds no digit twice, so its cells hold one of its combinations. A digit \
            leaves a cell if no combination has it, or if the other cells could not take the rest.",
        examples: &[
            r#"{"puzzle":"....74568...2.1.3....568.....14.7856.45183297.8.956.132..749.85.968.5172.5.612349","rules":{"cages":[{"sum":8,"cells":["r1c1","r1c2","r2c1"]}]}}"#,
        ],
    },
];

pub const SUMS: &[Entry] = &[
    Entry {
        id: "cage-digit",
        name: "Cage Digit",
        other_names: &["cage-unit-overlap"],
        needs: Needs::CAGES,
        summary: "A cage must hold a digit, because all its combinations do or because a house has no other place for it.",
        look_for: "Look for a digit that is in all of a cage's combinations, as 1 is in both ways \
            to make 8 in three cells. Or look for a row, column or box whose only places for a \
            digit lie in one cage.",
        why: "In the first case the digit is somewhere in the cage, so it leaves every cell that \
            sees all its places there. In the second the cage must hold the digit, so the \
            combinations without it go.",
        examples: &[
            r#"{"puzzle":"...6........4...6....3...9226.753984...18625785.924.367.25698434.6831725...247.19","rules":{"cages":[{"sum":8,"cells":["r1c1","r1c2","r1c3"]}]}}"#,
        ],
    },
    Entry {
        id: "cage-subset",
        name: "Cage Subset",
        other_names: &[],
        needs: Needs::CAGES,
        summary: "Some cells of a cage without a sum hold only as many digits between them.",
        look_for: "In a cage without a sum, look for two cells with only two candidates between \
            them, or three with three, even if they share no row, column or box.",
        why: "A cage holds no digit twice, with or without a sum. Those cells use their digits \
            up, so the digits leave the rest of the cage.",
        examples: &[".AllDifferent~R3C3~R3C4~R4C4~R4C5.~R3C3_1_2~R4C4_1_2"],
    },
    Entry {
        id: "multiple-innies-outies",
        name: "Multiple Innies or Outies",
        other_names: &["hidden-cage"],
        needs: Needs::CAGES,
        summary: "Two to four innies, or as many outies, have a known sum and act as a cage.",
        look_for: "Add up the cages that lie wholly inside some rows, columns or boxes. Look for \
            two to four cells left over inside, the innies, or as many that the covering cages \
            have outside, the outies. They help most when their sum is very low or very high.",
        why: "Each row, column and box adds up to 45, so the cells that are left have a known \
            sum. If they all see each other they act as a cage, with combinations of their own. \
            If not, a digit may repeat among them, but each cell must still leave the others a \
            sum that they can make.",
        examples: &[
            r#"{"puzzle":".....15.8.......4....47..2..7.9.3615.9.15728415.624973...3924514.5716892..2845736","rules":{"cages":[{"sum":20,"cells":["r1c1","r1c2","r1c3"]},{"sum":21,"cells":["r2c1","r2c2","r3c1","r3c2"]}]}}"#,
        ],
    },
    Entry {
        id: "split-cage",
        name: "Split Cage",
        other_names: &["cage-splitting"],
        needs: Needs::CAGES,
        summary: "Innies or outies lie within a cage or a longer sum, so the rest of that has a known sum too.",
        look_for: "When the rule of 45 has given the sum of a few cells, look for a cage that \
            holds them all. A longer set of innies or outies will do as well.",
        why: "The whole has a known sum and so has the part, which leaves a known sum for the \
            rest. Two short sums have far fewer combinations than one long one.",
        examples: &[
            r#"{"puzzle":"..................................9.....2.4.6....4.872..43.............1.........","rules":{"cages":[{"sum":20,"cells":["r1c1","r1c2","r1c3"]},{"sum":21,"cells":["r2c1","r2c2","r3c1","r3c2"]},{"sum":39,"cells":["r2c3","r2c4","r2c5","r2c6","r3c3","r3c4","r3c5"]}]}}"#,
        ],
    },
];

pub const ADVANCED_SUMS: &[Entry] = &[
    Entry {
        id: "cage-conflict",
        name: "Cage Conflict",
        other_names: &["conflicting-combinations"],
        needs: Needs::CAGES,
        summary: "A combination would leave nothing for a neighboring cell, cage or house.",
        look_for: "Try each of a cage's few combinations against its neighbors. Look for one \
            that takes all the candidates of a cell, a digit from every combination of another \
            cage, or all the places that a row, column or box has for a digit.",
        why: "The neighbor has to be filled too, so a combination that leaves it nothing is not \
            the right one. The digits that only such combinations have leave the cage, and those \
            that all the others have leave the cells that see their places.",
        examples: &[
            r#"{"puzzle":"...............4..........3......58985...27166..8..324.....124...526.971....48635","rules":{"cages":[{"sum":5,"cells":["r1c1","r1c2"]},{"sum":6,"cells":["r1c4","r1c5"]}]}}"#,
        ],
    },
    Entry {
        id: "innie-outie-difference",
        name: "Innie-Outie Difference",
        other_names: &[],
        needs: Needs::CAGES,
        summary: "The innies less the outies have a known value, so each side limits the other.",
        look_for: "Where a border cuts several cages, count some of them in whole and leave the \
            others out. Look for a choice that leaves only a cell or two inside, the innies, and \
            a cell or two outside, the outies.",
        why: "Each row, column and box adds up to 45, so the innies less the outies have a known \
            value. A digit goes if the cells on the other side could not keep that difference.",
        examples: &[
            r#"{"puzzle":"......6.....37..5....1..2.....73..46.6.942815...651372.125.37.96.589712498..14563","rules":{"cages":[{"sum":20,"cells":["r1c1","r1c2","r1c3"]},{"sum":3,"cells":["r2c1","r2c2"]},{"sum":15,"cells":["r3c1","r3c2","r3c3","r4c1"]}]}}"#,
        ],
    },
    Entry {
        id: "large-innies-outies",
        name: "Large Innies or Outies",
        other_names: &[],
        needs: Needs::CAGES,
        summary: "Five or six innies, or as many outies, have a known sum.",
        look_for: "Look for five or six innies, or as many outies: the cells that are left when \
            cages are set against some rows, columns or boxes. So many are only worth adding up \
            when their sum is near the least or the most that they can make.",
        why: "Each row, column and box adds up to 45, so the cells that are left have a known \
            sum. A digit goes if the other cells could not make up the rest.",
        examples: &[".Cage~17~R1C1~R1C2.Cage~12~R1C3~R1C4"],
    },
];
