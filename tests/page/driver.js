// Loads a page into a frame, runs a scenario on it, and leaves the answer as the only content.

var errors = [];
let page;

const all = (selector, within = page) => [...within.querySelectorAll(selector)];
const one = (selector, within = page) => within.querySelector(selector);
const texts = (selector, within) => all(selector, within).map((it) => it.textContent);
const visible = (selector) => all(selector).filter((it) => it.getClientRects().length > 0);
const overflow = () => page.documentElement.scrollWidth - page.documentElement.clientWidth;

/** The number of the step on show; 0 is the start. */
const current = (within) => all(".title", within).indexOf(one("[aria-current=step]", within));

/** Picks each item of the list in turn, and returns what `look` sees there. */
const atEachStep = (look) => all(".title").map((title) => (title.click(), look()));

/** The drawn digits that match, named by where they stand on the screen: `r1c2=5`. */
function drawn(selector) {
  const paper = one(".view .paper").getBoundingClientRect();
  const size = all(".view .names text").length / 2;
  const line = (offset) => Math.ceil((offset / paper.width) * size);
  const name = (text) => {
    const { x, y, width, height } = text.getBoundingClientRect();
    const [row, column] = [y + height / 2 - paper.y, x + width / 2 - paper.x].map(line);
    return `r${row}c${column}=${text.textContent}`;
  };
  return visible(`.view .board ${selector}`).map(name).sort();
}

function press(key, modifiers = {}) {
  const event = new KeyboardEvent("keydown", { key, bubbles: true, ...modifiers });
  page.activeElement.dispatchEvent(event);
  return current();
}

function click(selector) {
  one(selector).click();
  return current();
}

function drive(html, width, scenario) {
  const watch = "<script>onerror = (message) => parent.errors.push(message)<\/script>";
  const frame = Object.assign(document.createElement("iframe"), { width, height: 740 });
  frame.srcdoc = html.replace("<head>", `<head>${watch}`);
  frame.onload = () => {
    const answer = { errors };
    page = frame.contentDocument;
    try {
      answer.result = scenario();
    } catch (error) {
      errors.push(error.stack);
    }
    const output = document.createElement("xmp");
    output.textContent = JSON.stringify(answer);
    document.body.replaceChildren(output);
  };
  document.body.append(frame);
}
