// Loads the page into a frame, runs a scenario on it, and posts the answer.

var errors = [];
let frame;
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

/** Whether all of the element's height shows in the window, and in the list if it is in one. */
function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const whole = { top: 0, bottom: frame.contentWindow.innerHeight };
  const bounds = [whole, element.closest(".steps")?.getBoundingClientRect() ?? whole];
  return bottom > top && bounds.every((it) => top >= it.top - 1 && bottom <= it.bottom + 1);
}

/** The cell in which the middle of an element stands on the screen: `r1c2`. */
function cellAt(element) {
  const board = element.closest(".board");
  const paper = one(".paper", board).getBoundingClientRect();
  const line = (offset) =>
    Math.ceil((offset / paper.width) * (all(".names text", board).length / 2));
  const { x, y, width, height } = element.getBoundingClientRect();
  return `r${line(y + height / 2 - paper.y)}c${line(x + width / 2 - paper.x)}`;
}

/** The drawn digits that match, named by where they stand: `r1c2=5`. */
function drawn(selector) {
  const name = (text) => `${cellAt(text)}=${text.textContent}`;
  return visible(`.walk .board ${selector}`).map(name).sort();
}

function press(key, modifiers = {}) {
  const options = { key, bubbles: true, cancelable: true, ...modifiers };
  page.activeElement.dispatchEvent(new KeyboardEvent("keydown", options));
  return current();
}

function click(selector) {
  one(selector).click();
  return current();
}

/** Picks the first step of this name, and returns its number. */
function pick(name) {
  all(".title")
    .find((it) => one("b", it).textContent.includes(name))
    .click();
  return current();
}

function slide(value) {
  Object.assign(one(".ticks input"), { value }).dispatchEvent(new Event("input"));
}

/** Waits for what the page does in its own time. The test's own limit ends a wait in vain. */
async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** Waits until the page has answered a change of its layout. */
async function redrawn() {
  for (const _ of [1, 2, 3]) await new Promise(frame.contentWindow.requestAnimationFrame);
}

/** Does something that loads the frame anew, and waits for it. */
async function loading(action) {
  await new Promise((resolve) => ((frame.onload = resolve), action()));
  page = frame.contentDocument;
}

/** Pages count from 1. */
const visit = (number) => loading(() => (frame.src = `/${number}`));
const resize = (width, height) => Object.assign(frame, { width, height }).offsetWidth;
const reload = () => loading(() => frame.contentWindow.location.reload());
const withoutScripts = () =>
  loading(() => Object.assign(frame, { sandbox: "allow-same-origin", src: frame.src }));

async function drive(width, height, scenario) {
  const answer = { errors };
  frame = Object.assign(document.createElement("iframe"), { width, height, src: "/1" });
  try {
    await loading(() => document.body.append(frame));
    answer.result = await scenario();
  } catch (error) {
    errors.push(`${error}\n${error.stack}`);
  }
  await fetch("/answer", { method: "POST", body: JSON.stringify(answer) });
}
