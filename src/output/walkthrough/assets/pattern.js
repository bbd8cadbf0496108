// A step's areas, marks and links, drawn on a board.

const SET_COLORS = 5;
/** A mark around a filled cell's digit is enlarged by the cell's side over this. */
const MARK_ROOM = 30;
/** With more links than this, the arrows are drawn finer. */
const CROWD = 20;
/** Each look has its own shape, so that no reader depends on the colors. */
const SHAPES = {
  body: "M-7-10H7q3 0 3 3V7q0 3-3 3H-7q-3 0-3-3V-7q0-3 3-3z",
  key: "M0-13 13 0 0 13-13 0z",
  on: "M-10.2 0a10.2 10.2 0 0 1 20.4 0 10.2 10.2 0 0 1-20.4 0z",
  off: "M-10 0a10 10 0 0 1 20 0 10 10 0 0 1-20 0z",
  supposed: "M-11.5-11.5H0A11.5 11.5 0 1 1-11.5 0z",
  contradiction:
    "M0-14.5 4-9.7 10.3-10.3 9.7-4 14.5 0 9.7 4 10.3 10.3 4 9.7 0 14.5-4 9.7-10.3 10.3-9.7 4-14.5 0-9.7-4-10.3-10.3-4-9.7z",
  placed: "M0-13 11.3-6.5v13L0 13-11.3 6.5v-13z",
  removed: "M-7.3 7.3a10.3 10.3 0 0 1 14.6-14.6 10.3 10.3 0 0 1-14.6 14.6M-10 10 10-10",
};
let masksMade = 0;

/** The links that make up a chain, as opposed to those that tie it to what it removes. */
const chainOf = (links) => links.filter(([look]) => look !== "sight");

class Pattern {
  constructor(board, { marks, areas, links }) {
    this.board = board;
    this.layer = board.layer("pattern");
    this.layer.replaceChildren();
    board.layer("areas").replaceChildren();
    /** The spots of the sets' letters, as the codes of candidates that would stand there. */
    this.lettered = new Set();
    this.looks = marks.flatMap(([look, codes]) => codes.map((code) => [look, code]));
    this.chain = chainOf(links);
    this.links = [...this.chain, ...links.filter((link) => !this.chain.includes(link))];

    areas.forEach((area) => this.shade(...area));
    this.arrows = links.length > 0 ? this.drawLinks() : [];
    this.marks = add(this.layer, "g");
    this.unfold(Infinity);
  }

  shade(look, cells, letter) {
    const classes = areaClasses(look, letter);
    const side = this.board.cell;
    const squares = cells.map((cell) => `M${this.board.corner(cell)}h${side}v${side}h-${side}z`);
    add(this.board.layer("areas"), "path", { class: `${classes} tint`, d: squares.join("") });
    const group = add(this.layer, "g", { class: classes });
    add(group, "path", { class: "outline", d: this.outline(cells, look === "cover" ? 3.5 : 2) });
    if (letter) cells.forEach((cell) => this.letter(group, letter, cell));
  }

  /** The path data of the cells' border, moved inwards so that neighboring areas both show. */
  outline(cells, inset) {
    const half = this.board.cell / 2;
    const edge = (cell, nx, ny) => {
      const has = (dx, dy) => cells.includes(cell + BASE * dy + dx);
      if (has(nx, ny)) return "";
      const [x, y] = this.board.middle(cell);
      const end = (tx, ty) => {
        const turn = !has(tx, ty) ? -inset : has(tx + nx, ty + ny) ? inset : 0;
        return [
          x + nx * (half - inset) + tx * (half + turn),
          y + ny * (half - inset) + ty * (half + turn),
        ];
      };
      return `M${end(ny, -nx)}L${end(-ny, nx)}`;
    };
    return cells
      .map((it) => edge(it, 0, -1) + edge(it, 1, 0) + edge(it, 0, 1) + edge(it, -1, 0))
      .join("");
  }

  /** Writes a set's letter where the cell has no candidate, in a corner if one is free. */
  letter(group, letter, cell) {
    const codes = this.board.numbers.map((digit) => candidateOf(cell, digit));
    const aside = (code) => distance(this.board.spot(code), this.board.middle(cell));
    const isFree = (code) => !this.board.candidates.has(code) && !this.lettered.has(code);
    const [code] = codes.filter(isFree).sort((a, b) => aside(b) - aside(a));
    if (code === undefined) return;
    const [x, y] = this.board.spot(code);
    this.lettered.add(code);
    add(group, "text", { x, y, dy: "0.35em" }, letter);
  }

  drawLinks() {
    this.router = new Router(this.board.size, this.board.cell);
    const layer = add(this.layer, "g", { mask: this.spareDigits() });
    layer.classList.toggle("crowded", this.links.length > CROWD);
    for (const node of groupsOf(this.links)) this.drawGroup(layer, node);
    return this.links.map((link) => this.drawLink(layer, ...link));
  }

  drawGroup(parent, node) {
    const spots = node.map((code) => this.board.spot(code));
    addGroup(parent, spots);
    spots.slice(1).forEach((spot, index) => this.router.avoidLine(spots[index], spot, COSTS.shaft));
  }

  /** An arrow between the nearest members of two nodes. */
  drawLink(parent, look, from, to) {
    const link = add(parent, "g", { class: `link ${look}` });
    const disc = (code) => [...this.board.spot(code), CLEARANCE * this.scale(code)];
    const [tails, heads] = [from, to].map((node) => node.map(disc));
    const pairs = tails.flatMap((tail) => heads.map((head) => [tail, head]));
    const [ends] = pairs
      .filter((it) => distance(...it) > 0)
      .sort((a, b) => distance(...a) - distance(...b));
    if (ends) addLink(link, look, this.router.route(...ends), this.links.length > CROWD ? 8 : 10);
    return link;
  }

  /** Steers the arrows round the digits, and returns a mask for where they cannot. */
  spareDigits() {
    const id = `digits-${++masksMade}`;
    const whole = { x: "-5%", y: "-5%", width: "110%", height: "110%" };
    const mask = add(this.layer, "mask", { id, maskUnits: "userSpaceOnUse", ...whole });
    add(mask, "rect", { fill: "white", ...whole });
    const spare = (code, rx, ry, cost) => {
      const [cx, cy] = this.board.spot(code);
      add(mask, "ellipse", { cx, cy, rx, ry });
      this.router.avoid([cx, cy], rx, cost);
    };
    const side = this.board.cell;
    for (const code of this.board.digits.keys()) spare(code, side / 5, side / 3.6, COSTS.digit);
    for (const code of [...this.board.candidates.keys(), ...this.lettered])
      spare(code, 7.5, 9.5, COSTS.candidate);
    for (const [, code] of this.looks) this.router.avoid(this.board.spot(code), 9, COSTS.mark);
    return `url(#${id})`;
  }

  /** Shows the first `count` links, and holds back what they have not yet shown true or false. */
  unfold(count) {
    const isWhole = count >= this.chain.length;
    const reached = new Set(this.chain.slice(0, count).flatMap(([, from, to]) => [...from, ...to]));
    this.arrows.forEach((arrow, index) => {
      arrow.classList.toggle("folded", index >= count && !isWhole);
      arrow.classList.toggle("latest", index === count - 1);
    });
    this.marks.replaceChildren();
    for (const text of this.board.svg.querySelectorAll("[data-look]")) delete text.dataset.look;
    for (const [look, code] of this.looks) {
      const isAhead = (look === "on" || look === "off") && !isWhole && !reached.has(code);
      if (!isAhead) this.mark(look, code);
    }
  }

  mark(look, code) {
    const { digits, candidates } = this.board;
    const transform = `translate(${this.board.spot(code)}) scale(${this.scale(code)})`;
    const mark = addMark(this.marks, look);
    mark.setAttribute("transform", transform);
    mark.classList.toggle("enlarged", digits.has(code));
    (candidates.get(code) ?? digits.get(code)).dataset.look = look;
  }

  scale(code) {
    return this.board.digits.has(code) ? this.board.cell / MARK_ROOM : 1;
  }
}

function areaClasses(look, letter) {
  const number = letter && letter.charCodeAt(0) - "A".charCodeAt(0);
  return letter ? `area set shade-${number % SET_COLORS}` : `area ${look}`;
}

/** Each node of the chain that has several candidates, once. */
function groupsOf(links) {
  const nodes = chainOf(links).flatMap(([, from, to]) => [from, to]);
  return [...new Map(nodes.filter((it) => it.length > 1).map((it) => [String(it), it])).values()];
}

/** Each mark is a path of its own, since Firefox does not print a `use` that a script has made. */
function addMark(parent, look) {
  return add(parent, "path", { d: SHAPES[look], class: `mark ${look}` });
}

/** Rings joined by a narrow neck, so that no candidate between them seems to be a member. */
function addGroup(parent, spots) {
  const group = add(parent, "g", { class: "group" });
  for (const [part, r] of Object.entries({ edge: 14.5, inside: 13.2 })) {
    add(group, "path", { class: part, d: `M${spots.join("L")}` });
    for (const [cx, cy] of spots) add(group, "circle", { class: part, cx, cy, r });
  }
  return group;
}

/** Only a link that is read in one direction has a head. */
function addLink(parent, look, points, headLength) {
  const hasHead = look === "strong" || look === "weak";
  const paths = hasHead ? arrowPaths(points, headLength) : { shaft: linePath(points) };
  for (const [part, d] of Object.entries(paths)) add(parent, "path", { class: part, d });
}
