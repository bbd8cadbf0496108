// A drawing's legend: a sample of each look, and what it means in this step.

const AREA_LOOKS = ["base", "cover", "set", "emptied"];
const LINK_LOOKS = ["strong", "weak", "pair", "sight"];

function writeLegend(list, { legend, links }) {
  const group = ["group", "a group: true if any one of its members is"];
  list.replaceChildren();
  for (const [look, words, letters] of groupsOf(links).length > 0 ? [...legend, group] : legend) {
    const item = list.appendChild(document.createElement("li"));
    for (const letter of letters ? [...letters].slice(0, SET_COLORS) : [undefined]) {
      addSample(add(item, "svg", { viewBox: "-18 -15 36 30" }), look, letter);
    }
    item.append(words);
  }
}

function addSample(parent, look, letter) {
  const across = (...offsets) => offsets.map((x) => [x, 0]);
  if (AREA_LOOKS.includes(look)) {
    const area = add(parent, "g", { class: areaClasses(look, letter) });
    for (const part of ["tint", "outline"]) {
      add(area, "path", { class: part, d: "M-15-11h30v22h-30z" });
    }
    if (letter) add(area, "text", { dy: "0.35em" }, letter);
  } else if (LINK_LOOKS.includes(look)) {
    addLink(add(parent, "g", { class: `link ${look}` }), look, across(-17, 7, 17), 10);
  } else if (look === "group") {
    addGroup(parent, across(-24, 24)).setAttribute("transform", "scale(.45)");
  } else {
    addMark(parent, look);
  }
}
