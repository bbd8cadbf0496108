// Moving through a puzzle's steps. The list has an item for the start, one for each step, and one
// for the end, so a step's number is its index.

const NOTHING = { marks: [], areas: [], links: [] };
const KEYS = { ArrowLeft: "back", ArrowRight: "next" };
/** Elsewhere these keys scroll the page. */
const KEYS_IN_LIST = { ...KEYS, ArrowUp: "back", ArrowDown: "next", Home: "first", End: "last" };
/** A chain with this many links gets a slider that draws it link by link. */
const LONG_CHAIN = 4;

class Walk {
  constructor(article) {
    this.article = article;
    this.board = new Board(this.find(".view .board"));
    this.board.svg.setAttribute("aria-label", "The grid, which also follows as a table");
    this.list = this.find(".steps");
    this.items = [...this.list.children];
    this.drawings = this.items.map(({ dataset }) =>
      dataset.drawing ? JSON.parse(dataset.drawing) : NOTHING,
    );
    for (const item of this.items) item.firstElementChild.tabIndex = -1;
    article.addEventListener("click", (event) => this.click(event.target.closest("button")));
    this.find(".skip").addEventListener("change", ({ target }) => {
      this.list.classList.toggle("skipping", target.checked);
      this.scrollList();
    });
    this.show(0);
  }

  find(selector) {
    return this.article.querySelector(selector);
  }

  click(button) {
    if (button?.dataset.move) {
      this.move(button.dataset.move);
    } else if (button?.dataset.step) {
      this.go(Number(button.dataset.step));
      this.title().focus({ preventScroll: true });
      this.find(".walk").scrollIntoView({ block: "nearest" });
    } else if (button) {
      this.go(this.items.indexOf(button.parentElement));
    }
  }

  move(direction) {
    const stops = [...this.items.keys()].filter(
      (it) => !this.items[it].matches(".skipping .single"),
    );
    const targets = {
      first: stops[0],
      back: stops.findLast((index) => index < this.index),
      next: stops.find((index) => index > this.index),
      last: stops.at(-1),
    };
    this.go(targets[direction] ?? this.index);
  }

  /** Shows a step, and brings the list, the focus and a screen reader along. */
  go(index) {
    const hadFocus = this.list.contains(document.activeElement);
    this.setCurrent(false);
    this.show(index);
    if (hadFocus) this.title().focus({ preventScroll: true });
    this.scrollList();
    const said = this.items[index].querySelectorAll(
      ".number, b, .detail > p:first-child, .removals",
    );
    this.find("[role=status]").textContent = [...said].map((it) => it.textContent).join(" ");
  }

  show(index) {
    const drawing = this.drawings[index];
    this.index = index;
    this.setCurrent(true);
    this.board.showAfter(this.drawings.slice(0, index));
    this.board.tabulate(this.find(".position tbody"));
    const pattern = new Pattern(this.board, drawing);
    writeLegend(this.find(".legend"), drawing);
    this.offerUnfolding(pattern, drawing.links.length);
    for (const button of this.article.querySelectorAll("[data-move]")) {
      const limit = ["first", "back"].includes(button.dataset.move) ? 0 : this.items.length - 1;
      button.setAttribute("aria-disabled", index === limit);
    }
  }

  title() {
    return this.items[this.index].firstElementChild;
  }

  setCurrent(isCurrent) {
    this.items[this.index].classList.toggle("current", isCurrent);
    this.title().setAttribute("aria-current", isCurrent && "step");
    this.title().tabIndex = isCurrent ? 0 : -1;
  }

  /** Keeps the step at one height in the list, where the eye can stay, unless it is too long. */
  scrollList() {
    const { offsetTop, offsetHeight } = this.items[this.index];
    const lead = parseFloat(getComputedStyle(this.list).scrollPaddingTop);
    const spare = Math.max(0, this.list.clientHeight - offsetHeight);
    this.list.scrollTop = offsetTop - Math.min(lead, spare);
  }

  offerUnfolding(pattern, count) {
    this.find(".unfold")?.remove();
    if (count < LONG_CHAIN) return;
    const control = document.getElementById("unfold").content.firstElementChild.cloneNode(true);
    const [slider, output] = control.children;
    const tell = () => (output.value = `${slider.value} of ${count}`);
    Object.assign(slider, { max: count, value: count });
    slider.addEventListener("input", () => {
      pattern.unfold(slider.valueAsNumber);
      tell();
    });
    tell();
    this.find(".controls").append(control);
  }

  /** How many pixels of its height are in the window. */
  exposure() {
    const { top, bottom } = this.article.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  }
}

const walks = [...document.querySelectorAll(".walk")].map((it) => new Walk(it.closest("article")));

// Keys go to the puzzle that has the focus while it is in view, else to the one most in view.
document.addEventListener("keydown", (event) => {
  const { target } = event;
  const direction = (target.matches?.(".title") ? KEYS_IN_LIST : KEYS)[event.key];
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!direction || isModified || target.type === "range" || walks.length === 0) return;
  const walk =
    walks.find((it) => it.article.contains(target) && it.exposure() > 0) ??
    walks.reduce((best, it) => (it.exposure() > best.exposure() ? it : best));
  event.preventDefault();
  walk.move(direction);
});
