// The page as a whole: its index, its addresses, and which puzzle the keys belong to.

const KEYS = { ArrowLeft: "back", ArrowRight: "next" };
const KEYS_WITH_SHIFT = { ArrowLeft: "up", ArrowRight: "down" };
/** Elsewhere these keys scroll the page. */
const KEYS_IN_LIST = { ...KEYS, ArrowUp: "up", ArrowDown: "down", Home: "first", End: "last" };
const ADDRESS = /^#puzzle-(\d+)(?:-step-(\d+)(?:-(?:line|link)-(\d+))?)?$/;
/** Scrolling has ended after this many milliseconds without any. */
const SCROLL_PAUSE = 150;
const PAGE_TITLE = document.title;

const articles = [...document.querySelectorAll("article")];
const walks = new Map();

/**
 * An article's walk, if it has a grid. Its markup waits in `noscript`, which a browser that runs
 * scripts holds as mere text, so that a puzzle costs nothing until it comes near the window.
 */
function walkOf(article) {
  for (const packed of article.querySelectorAll("noscript")) packed.outerHTML = packed.textContent;
  if (!walks.has(article) && article.querySelector(".steps")) {
    walks.set(article, new Walk(article, () => writeAddress(article)));
  }
  return walks.get(article);
}

function isInWindow(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 1 && top < innerHeight;
}

/** The walk with the most of its grid in view. Among equals, the one with the focus, or the first. */
function walkInView() {
  const near = articles.filter(isInWindow).flatMap((article) => walkOf(article) ?? []);
  const share = (walk) => Math.round(20 * walk.exposure());
  const hasFocus = (walk) => walk.article.contains(document.activeElement);
  near.sort((a, b) => share(b) - share(a) || hasFocus(b) - hasFocus(a));
  return near.find((walk) => share(walk) > 0);
}

function nameOf(article) {
  const place = articles.length > 1 ? article.querySelector(".place") : null;
  return (article.querySelector("h2 bdi") ?? place)?.textContent;
}

/** Puts an article's position into the address and the tab's title. No article is the index. */
function writeAddress(article) {
  const walk = walks.get(article);
  const step = walk?.step ? `-step-${walk.step}` : "";
  const tick = walk?.tick ? `-${walk.tickName()}-${walk.tick}` : "";
  const heading = walk?.step && walk.title().querySelector("b").textContent;
  const numbered =
    heading && walk.step < walk.items.length - 1 ? `${walk.step}. ${heading}` : heading;
  document.title = [article && nameOf(article), numbered, PAGE_TITLE].filter(Boolean).join(" · ");
  try {
    history.replaceState(null, "", article ? `#${article.id}${step}${tick}` : "#index");
  } catch {
    // Browsers refuse this while a key is held down, and in some frames. The walk goes on.
  }
}

function followAddress() {
  const [, number, step, tick = 0] = ADDRESS.exec(location.hash) ?? [];
  const article = articles[number - 1];
  if (article) {
    const walk = walkOf(article);
    walk?.show(Number(step ?? walk.firstStep), Number(tick));
    article.scrollIntoView();
    writeAddress(article);
  } else {
    scrollTo(0, 0);
    const only = articles.length === 1 && nameOf(articles[0]);
    document.title = only ? `${only} · ${PAGE_TITLE}` : PAGE_TITLE;
  }
}

function writeIndex() {
  const index = fromTemplate("contents");
  const noun = document.querySelector(".lesson") ? "techniques" : "puzzles";
  index.querySelector("summary").textContent = `${articles.length} ${noun}`;
  for (const [place, article] of articles.entries()) {
    const entry = fromTemplate("entry");
    const [number, name, outcome] = entry.querySelector("a").children;
    const wrong = article.querySelector(".status:not(.solved)");
    entry.querySelector("a").href = `#${article.id}`;
    number.textContent = place + 1;
    name.textContent = name.title = nameOf(article);
    outcome.textContent = (wrong ?? article.querySelector(".hardest"))?.textContent;
    outcome.classList.toggle("wrong", wrong !== null);
    index.querySelector("ol").append(entry);
    article.querySelector("h2").prepend(`${place + 1}. `);
    article.querySelector("header").append(fromTemplate("to-index"));
  }
  articles[0].before(index);
}

function routeKey(event) {
  const { target, key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || !(key in KEYS_IN_LIST)) return;
  const walk = walkInView();
  const isAtHome = walk?.article.contains(target);
  if (isAtHome && target === walk.slider) return;
  // The focus may have stayed behind in a puzzle that has scrolled away.
  if (!isAtHome && target.closest?.("article")) target.blur();
  const isInList = isAtHome && target.matches(".title");
  const direction = (event.shiftKey ? KEYS_WITH_SHIFT : isInList ? KEYS_IN_LIST : KEYS)[key];
  if (direction) event.preventDefault();
  if (direction) walk?.move(direction);
}

function followScrolling() {
  const index = document.getElementById("index");
  const isAtIndex = index.getBoundingClientRect().top >= 0;
  const middle = (it) => it.getBoundingClientRect().bottom > innerHeight / 2;
  const addressed = articles[ADDRESS.exec(location.hash)?.[1] - 1];
  const { top, bottom } = addressed?.firstElementChild.getBoundingClientRect() ?? {};
  if (top >= -1 && bottom <= innerHeight + 1) return;
  writeAddress(isAtIndex ? undefined : (walkInView()?.article ?? articles.find(middle)));
}

const approach = new IntersectionObserver(
  (changes) => changes.filter((it) => it.isIntersecting).forEach((it) => walkOf(it.target)),
  { root: document, rootMargin: "100% 0px" },
);
for (const [place, article] of articles.entries()) {
  article.id = `puzzle-${place + 1}`;
  approach.observe(article);
}
if (articles.length > 1) {
  let pause;
  writeIndex();
  addEventListener("scroll", () => {
    clearTimeout(pause);
    pause = setTimeout(followScrolling, SCROLL_PAUSE);
  });
}
document.documentElement.classList.remove("loading");
history.scrollRestoration = "manual";
followAddress();
articles.filter(isInWindow).forEach(walkOf);
addEventListener("hashchange", followAddress);
addEventListener("keydown", routeKey);
addEventListener("beforeprint", () => articles.forEach((it) => walkOf(it)?.illustrate()));
