//! KSudoku's saved game: a `<graph>` of houses and cages, `<values>` with `_` for a blank and `b`
//! for 1, and a `<history>` of entries. Cells are numbered down the columns.

use itertools::Itertools;

use crate::game::{Cell, Cells, Clue, Digit, Grid, Kind, Marks, Rules, Size, Variant};
use crate::input::fault::{self, Defect};
use crate::input::record::{Decoded, Game};

const FORM: &str = "KSudoku game";
/// A cage's `operator`: none, for a single cell, and addition.
const SUMS: [&str; 2] = ["0", "4"];

/// Of XML.
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
}

impl Element {
    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find_map(|(key, value)| (key == name).then_some(&**value))
    }
}

fn cell(index: &str, size: Size) -> Result<Cell, Defect> {
    let cell = index
        .parse()
        .ok()
        .and_then(|index: usize| size.cell(index % size.get(), index / size.get()));
    cell.ok_or_else(|| Defect::broken(FORM, format!("`{index:.20}` is no cell of a {size} grid")))
}

fn digit(value: Option<u8>, cell: Cell, size: Size) -> Result<Option<Digit>, Defect> {
    let digit = value
        .filter(|&value| usize::from(value) <= size.get())
        .map(Digit::new);
    digit.ok_or_else(|| Defect::broken(FORM, format!("{cell} is neither a digit nor a blank")))
}

/// From all the elements of its document.
pub fn read(elements: &[Element]) -> Decoded {
    let named = |name| elements.iter().filter(move |element| element.name == name);
    let graph = named("graph")
        .next()
        .ok_or_else(|| Defect::broken(FORM, "it lacks its graph"))?;
    let values = named("values")
        .next()
        .ok_or_else(|| Defect::no_puzzle(FORM))?
        .text
        .trim();
    let kind = graph
        .attribute("specific-type")
        .or(graph.attribute("type"))
        .unwrap_or_default();
    if ["doku", "Samurai"].iter().any(|it| kind.ends_with(it))
        && !kind.to_lowercase().ends_with("sudoku")
    {
        return Err(Defect::unknown_rule(kind));
    }
    let order = graph
        .attribute("order")
        .and_then(|order| order.parse().ok());
    let size = fault::size_of_rows(order.unwrap_or(values.len().isqrt()))?;
    if values.len() != size.cell_count() {
        return Err(Defect::cells(values.len(), size));
    }
    let (mut givens, mut entries, mut marks) = (Grid::empty(size), Grid::empty(size), Marks::NONE);
    for (transposed, letter) in size
        .cells()
        .zip(values.bytes().map(|it| if it == b'_' { b'a' } else { it }))
    {
        let cell = Cell::at(transposed.column(), transposed.row());
        givens.set(cell, digit(letter.checked_sub(b'a'), cell, size)?);
    }
    for event in named("simple-event") {
        let cell = cell(event.attribute("index").unwrap_or_default(), size)?;
        let markers = size
            .digits()
            .iter()
            .zip(event.attribute("markers").unwrap_or_default().chars());
        marks[cell] = markers
            .filter(|&(_, sign)| sign != '0')
            .map(|(digit, _)| digit)
            .collect();
        let grid = if event.attribute("given") == Some("true") {
            &mut givens
        } else {
            &mut entries
        };
        grid.set(
            cell,
            digit(
                event.attribute("value").unwrap_or("0").parse().ok(),
                cell,
                size,
            )?,
        );
    }
    let cells = |element: &Element| {
        element
            .text
            .split_whitespace()
            .map(|it| cell(it, size))
            .try_collect()
    };
    let mut rules = Rules::new(size);
    for cage in named("cage") {
        let sum = cage.attribute("value").and_then(|sum| sum.parse().ok());
        let sum = sum.filter(|_| {
            cage.attribute("operator")
                .is_none_or(|it| SUMS.contains(&it))
        });
        rules.clues.push(Clue::cage(
            Some(sum.ok_or_else(|| Defect::unknown_rule("Mathdoku"))?),
            cells(cage)?,
        ));
    }
    let cliques: Vec<Vec<Cell>> = named("clique").map(cells).try_collect()?;
    let has_boxes = graph.attribute("type") != Some("custom")
        || named("sudokugroups").any(|it| it.attribute("withblocks") != Some("0"));
    add_cliques(
        &mut rules,
        cliques.into_iter().map(Cells::from_iter).unique().collect(),
        has_boxes,
    );
    rules
        .variants
        .extend((kind == "XSudoku").then_some(Variant::Diagonal));
    Game::played(givens, &entries, marks).with_rules(rules)
}

/// A clique is any house. Those that have a name of their own get it.
fn add_cliques(rules: &mut Rules, mut cliques: Vec<Cells>, has_boxes: bool) {
    let size = rules.size;
    let houses = Rules {
        variants: vec![Variant::Diagonal],
        ..Rules::new(size)
    }
    .houses();
    let mut take = |kind| {
        let known = houses
            .iter()
            .filter(|house| house.name.kind == kind)
            .map(|house| house.cells)
            .collect_vec();
        let has_all = known.iter().all(|cells| cliques.contains(cells));
        cliques.retain(|cells| !has_all || !known.contains(cells));
        has_all
    };
    let [_, _, lists_boxes, has_diagonals] =
        [Kind::Row, Kind::Column, Kind::SubGrid, Kind::Diagonal].map(&mut take);
    rules
        .variants
        .extend(has_diagonals.then_some(Variant::Diagonal));
    if !has_boxes && !lists_boxes {
        let region = |cell| Some(cliques.iter().position(|clique| clique.contains(cell))? as u8);
        rules.regions = size
            .cells()
            .map(region)
            .collect::<Option<_>>()
            .filter(|_| cliques.len() == size.get());
        match rules.regions {
            Some(_) => cliques.clear(),
            None => rules.boxes = None,
        }
    }
    rules.extra_houses = cliques.iter().map(|cells| cells.iter().collect()).collect();
}
