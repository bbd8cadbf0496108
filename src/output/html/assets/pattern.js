// A step's areas, marks and links, drawn on a board, and their legend.

const AREA_MEANINGS = { base: "where it lies", cover: "where it acts" };
const SET_COLOURS = 5;
/** With more links than this, the arrows are drawn finer. */
const CROWD = 20;
let masksMade = 0;

class Pattern {
  constructor(board, { marks, areas, links }) {
    this.board = board;
    this.layer = board.layer("pattern");
    this.layer.replaceChildren();
    board.layer("areas").replaceChildren();
    /** The spots of the sets' letters, as the codes of candidates that would stand there. */
    this.lettered = new Set();
    this.roles = marks.flatMap(([role, , codes]) => codes.map((code) => [role, code]));
    this.links = links;

    areas.forEach((area) => this.shade(...area));
    this.arrows = links.length > 0 ? this.drawLinks() : [];
    this.marks = add(this.layer, "g");
    this.unfold(links.length);
  }

  shade(kind, letter, cells) {
    const number = letter ? letter.charCodeAt(0) - "A".charCodeAt(0) : 0;
    const classes = letter ? `area set shade-${number % SET_COLOURS}` : `area ${kind}`;
    const side = this.board.cell;
    const squares = cells.map((cell) => `M${this.board.corner(cell)}h${side}v${side}h-${side}z`);
    add(this.board.layer("areas"), "path", { class: `${classes} tint`, d: squares.join("") });
    const group = add(this.layer, "g", { class: classes });
    add(group, "path", { class: "outline", d: this.outline(cells, kind === "cover" ? 3.5 : 2) });
    if (letter) cells.forEach((cell) => this.letter(group, letter, cell));
  }

  /** The path data of the cells' border, moved inwards so that neighbouring areas both show. */
  outline(cells, inset) {
    const half = this.board.cell / 2;
    const edge = (cell, nx, ny) => {
      const has = (dx, dy) => cells.includes(cell + 10 * dy + dx);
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
    const slots = [1, 3, 7, 9, 2, 4, 6, 8, 5].filter((digit) => digit <= this.board.size);
    const isFree = (code) => !this.board.candidates.has(code) && !this.lettered.has(code);
    const code = slots.map((digit) => cell * 10 + digit).find(isFree);
    if (code === undefined) return;
    const [x, y] = this.board.spot(code);
    this.lettered.add(code);
    add(group, "text", { x, y }, letter);
  }

  drawLinks() {
    this.router = new Router(this.board.size, this.board.cell);
    const layer = add(this.layer, "g", { mask: this.spareDigits() });
    layer.classList.toggle("crowded", this.links.length > CROWD);
    const nodes = this.links.flatMap(([, from, to]) => [from, to]);
    for (const node of nodes.filter((it) => it.length > 1)) this.drawGroup(layer, node);
    return this.links.map((link) => this.drawLink(layer, ...link));
  }

  drawGroup(parent, node) {
    const spots = node.map((code) => this.board.spot(code));
    addGroup(parent, spots);
    spots.slice(1).forEach((spot, index) => this.router.avoidLine(spots[index], spot, COSTS.shaft));
  }

  /** An arrow between the nearest members of two nodes. */
  drawLink(parent, kind, from, to) {
    const link = add(parent, "g", { class: `link ${kind}` });
    const [tails, heads] = [from, to].map((node) => node.map((code) => this.board.spot(code)));
    const pairs = tails.flatMap((tail) => heads.map((head) => [tail, head]));
    const [ends] = pairs
      .filter((it) => distance(...it) > 0)
      .sort((a, b) => distance(...a) - distance(...b));
    if (ends) addArrow(link, this.router.route(...ends), this.links.length > CROWD ? 8 : 10);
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
    for (const code of this.board.digits.keys()) spare(code, 15, 20, COSTS.digit);
    for (const code of [...this.board.candidates.keys(), ...this.lettered])
      spare(code, 7.5, 9.5, COSTS.candidate);
    for (const [, code] of this.roles) this.router.avoid(this.board.spot(code), 9, COSTS.mark);
    return `url(#${id})`;
  }

  /** Shows the first `count` links, and holds back what they have not yet shown true or false. */
  unfold(count) {
    const isWhole = count === this.links.length;
    const reached = new Set(this.links.slice(0, count).flatMap(([, from, to]) => [...from, ...to]));
    this.arrows.forEach((arrow, index) => {
      arrow.classList.toggle("folded", index >= count);
      arrow.classList.toggle("latest", index === count - 1 && !isWhole);
    });
    this.marks.replaceChildren();
    for (const text of this.board.svg.querySelectorAll("[data-role]")) delete text.dataset.role;
    for (const [role, code] of this.roles) {
      const isAhead = (role === "on" || role === "off") && !isWhole && !reached.has(code);
      if (!isAhead) this.mark(role, code);
    }
  }

  mark(role, code) {
    const { digits, candidates } = this.board;
    const text = candidates.get(code) ?? digits.get(code);
    const transform = `translate(${this.board.spot(code)}) scale(${digits.has(code) ? 2.4 : 1})`;
    addMark(this.marks, role).setAttribute("transform", transform);
    text.dataset.role = role;
  }
}

function addMark(parent, role) {
  return add(parent, "use", { href: `#${role}`, class: `mark ${role}` });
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

function addArrow(parent, points, headLength) {
  for (const [part, d] of Object.entries(arrowPaths(points, headLength))) {
    add(parent, "path", { class: part, d });
  }
}

/** Fills a list with a sample of each thing that the pattern shows. */
function writeLegend(list, { marks, areas, links }) {
  list.replaceChildren();
  const sample = (meaning) => {
    const item = list.appendChild(document.createElement("li"));
    const svg = add(item, "svg", { viewBox: "-18 -14 36 28" });
    item.append(meaning);
    return svg;
  };
  for (const [role, meaning] of marks) addMark(sample(meaning), role);
  for (const kind of ["strong", "weak"].filter((it) => links.some(([kind]) => kind === it))) {
    const link = add(sample(`${kind} link`), "g", { class: `link ${kind}` });
    addArrow(
      link,
      [-17, 7, 17].map((x) => [x, 0]),
      10,
    );
  }
  if (links.some(([, from, to]) => from.length > 1 || to.length > 1)) {
    const group = addGroup(
      sample("group"),
      [-24, 24].map((x) => [x, 0]),
    );
    group.setAttribute("transform", "scale(.45)");
  }
  for (const kind of new Set(areas.map(([kind]) => kind))) {
    const area = add(sample(AREA_MEANINGS[kind] ?? "set"), "g", { class: `area ${kind} shade-0` });
    for (const part of ["tint", "outline"])
      add(area, "path", { class: part, d: "M-15-11h30v22h-30z" });
    if (kind === "set") add(area, "text", {}, "A");
  }
}
