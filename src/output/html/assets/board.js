// The digits and candidates of a grid. A cell is the number 12 for r1c2, and a candidate 125 for
// its digit 5.

const cellOf = (candidate) => Math.floor(candidate / 10);
const digitOf = (candidate) => candidate % 10;

/** Appends an SVG element to `parent` and returns it. */
function add(parent, name, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

class Board {
  /** `svg` shows the first position, which holds every candidate of the later ones. */
  constructor(svg) {
    const byCode = (layer) =>
      new Map([...layer.children].map((it) => [Number(it.dataset.code), it]));
    this.svg = svg;
    this.cell = Number(svg.dataset.cell);
    this.slots = JSON.parse(svg.dataset.slots);
    this.size = this.slots.length;
    this.firstDigits = byCode(this.layer("digits"));
    this.firstCandidates = byCode(this.layer("candidates"));
  }

  layer(name) {
    return this.svg.querySelector(`.${name}`);
  }

  corner(cell) {
    return [((cell % 10) - 1) * this.cell, (Math.floor(cell / 10) - 1) * this.cell];
  }

  middle(cell) {
    return this.corner(cell).map((value) => value + this.cell / 2);
  }

  /** Where a candidate stands, or the large digit that it has become. */
  spot(candidate) {
    if (this.digits.has(candidate)) return this.middle(cellOf(candidate));
    const slot = this.slots[digitOf(candidate) - 1];
    return this.corner(cellOf(candidate)).map((value, axis) => value + slot[axis]);
  }

  /** Shows the position that these steps leave. */
  showAfter(drawings) {
    this.digits = new Map(this.firstDigits);
    this.candidates = new Map(this.firstCandidates);
    this.layer("digits").replaceChildren(...this.digits.values());
    for (const [role, , candidates] of drawings.flatMap((drawing) => drawing.marks)) {
      if (role === "placed") this.place(candidates[0]);
      if (role === "removed") candidates.forEach((candidate) => this.candidates.delete(candidate));
    }
    this.layer("candidates").replaceChildren(...this.candidates.values());
  }

  place(candidate) {
    const [x, y] = this.middle(cellOf(candidate));
    const attributes = { x, y, "data-code": candidate };
    this.digits.set(candidate, add(this.layer("digits"), "text", attributes, digitOf(candidate)));
    this.candidates.delete(candidate);
  }

  /** Writes the position into the body of a table, for a screen reader. */
  tabulate(body) {
    const numbers = this.slots.map((_, index) => index + 1);
    body.replaceChildren();
    for (const row of numbers) {
      const line = body.insertRow();
      for (const column of numbers) {
        const among = (codes) => numbers.filter((it) => codes.has(row * 100 + column * 10 + it));
        const [filled] = among(this.digits);
        line.insertCell().textContent = filled ?? `candidates ${among(this.candidates).join(" ")}`;
      }
    }
  }
}
