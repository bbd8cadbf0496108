// A step as an SVG file that stands alone: the grid, and beside it the sentence and the legend.

/** The file carries these as attributes, since few programs that read SVG know all of CSS. */
const INHERITED = `fill fill-opacity stroke stroke-width stroke-dasharray stroke-linecap
  stroke-linejoin font-family font-size font-style font-weight text-anchor`.split(/\s+/);
/** The grid's side and the text's width, the margin around them, and the height of a line. */
const POSTER = { grid: 680, text: 440, margin: 24, leading: 27 };
/** Fonts differ, so lines are broken by counting: this is a generous width for a character. */
const CHARACTER = 10.4;

function poster(grid, heading, sentence, legend) {
  const { margin, leading } = POSTER;
  const [page, ink] = ["backgroundColor", "color"].map((it) => getComputedStyle(document.body)[it]);
  const svg = add(document.body, "svg");
  add(svg, "title", {}, `${heading}: ${sentence}`);
  const ground = add(svg, "rect", { rx: 12, fill: page });
  const nest = (parent, source, x, y, scale) => {
    const { x: left, y: top } = source.viewBox.baseVal;
    const transform = `translate(${x} ${y}) scale(${scale.toFixed(3)}) translate(${-left} ${-top})`;
    const group = add(parent, "g", { transform });
    group.append(...source.cloneNode(true).children);
    return group;
  };
  const body = add(svg, "g", { "font-family": grid.getAttribute("font-family"), "font-size": 19 });
  const board = nest(body, grid, margin / 2, margin / 2, POSTER.grid / grid.viewBox.baseVal.width);
  board.setAttribute("text-anchor", "middle");

  const left = POSTER.grid + 2 * margin;
  let y = 2 * margin + leading / 2;
  const write = (words, indent, attributes = {}, scale = 1) => {
    for (const line of linesOf(words, (POSTER.text - indent) / CHARACTER / scale)) {
      add(body, "text", { x: left + indent, y, fill: ink, ...attributes }, line);
      y += leading;
    }
    y += leading / 3;
  };
  write(heading, 0, { "font-size": 22, "font-weight": 700 }, 1.35);
  write(sentence, 0);
  y += leading / 3;
  for (const item of legend.children) {
    const samples = [...item.children];
    samples.forEach((sample, index) => nest(body, sample, left + 36 * index, y - 21, 1));
    write(item.lastChild.textContent, 36 * samples.length + 8);
  }

  const [width, height] = [
    left + POSTER.text + margin / 2,
    Math.max(y, POSTER.grid + 1.5 * margin),
  ];
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  Object.entries({ width, height }).forEach((it) => ground.setAttribute(...it));
  inlineStyles(svg);
  svg.remove();
  return `${new XMLSerializer().serializeToString(svg).replaceAll("><", ">\n<")}\n`;
}

function linesOf(words, length) {
  const lines = [];
  for (const word of words.split(" ")) {
    if (lines.at(-1)?.length + word.length < length) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

/** Frees an SVG element that is in the page from the page's styles. */
function inlineStyles(svg) {
  svg.querySelectorAll(".folded, .names rect, path[d='']").forEach((it) => it.remove());
  const changes = [...svg.querySelectorAll("*")].map((element) => {
    const [own, outer] = [element, element.parentNode].map((it) => getComputedStyle(it));
    const names = INHERITED.filter((name) => own[name] !== outer[name]);
    if (own.opacity !== "1") names.push("opacity");
    return [element, names.map((name) => [name, own[name].replaceAll("px", "")])];
  });
  for (const [element, styles] of changes) {
    const isSpent = (name) =>
      /^(class|data-)/.test(name) || (name === "id" && !element.matches("mask"));
    element
      .getAttributeNames()
      .filter((it) => isSpent(it) || INHERITED.includes(it))
      .forEach((it) => element.removeAttribute(it));
    styles.forEach((style) => element.setAttribute(...style));
  }
}
