// The page as a whole: which puzzle the reader is at, and so has the address and the keys.

const KEYS = { ArrowLeft: "back", ArrowRight: "next" };
const KEYS_WITH_SHIFT = { ArrowLeft: "up", ArrowRight: "down" };
/** Elsewhere these keys scroll the page, or move the slider. */
const KEYS_IN_LIST = { ...KEYS, ArrowUp: "up", ArrowDown: "down", Home: "first", End: "last" };
const ADDRESS = /^#puzzle-(\d+)(?:-step-(\d+)(?:-(?:line|link)-(\d+))?)?$/;
/** Scrolling has ended after this many milliseconds without any. */
const SCROLL_PAUSE = 150;
const PAGE_TITLE = document.title;

const articles = [...document.querySelectorAll("article")];
const walks = new Map();
/** The element that the reader last turned to, unless that is the index. */
let bookmark;
const isUpright = () => innerHeight >= innerWidth;
let wasUpright = isUpright();

/**
 * An article's walk, if it has a grid. Its markup waits in `noscript`, which a browser that runs
 * scripts holds as mere text, so that a puzzle costs nothing until it comes near the window.
 */
function walkOf(article) {
  for (const packed of article.querySelectorAll("noscript")) packed.outerHTML = packed.textContent;
  if (!walks.has(article) && article.querySelector(".steps")) {
    walks.set(article, new Walk(article, () => turnTo(article.querySelector(".walk"))));
  }
  return walks.get(article);
}

function isInWindow(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 1 && top < innerHeight;
}

/** The bookmark while all of it shows. Otherwise the middle counts, where a search puts its find. */
function placeInView() {
  const { top, bottom } = bookmark?.getBoundingClientRect() ?? {};
  if (top >= -2 && bottom <= innerHeight + 2) return bookmark;
  const reachesMiddle = (it) => it.getBoundingClientRect().bottom > innerHeight / 2;
  const parts = [...(articles.find(reachesMiddle) ?? articles.at(-1)).children];
  return parts.find(reachesMiddle) ?? parts.at(-1);
}

/** Sets the bookmark, and puts its puzzle's position into the address and the tab's title. */
function turnTo(element) {
  bookmark = element;
  const article = element?.closest("article");
  const walk = walks.get(article);
  document.title = [article && nameOf(article), walk?.heading(), PAGE_TITLE]
    .filter(Boolean)
    .join(" · ");
  try {
    history.replaceState(null, "", article ? `#${article.id}${walk?.address() ?? ""}` : "#index");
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
    turnTo(article.firstElementChild);
  } else {
    scrollTo(0, 0);
    const only = articles.length === 1 && nameOf(articles[0]);
    document.title = only ? `${only} · ${PAGE_TITLE}` : PAGE_TITLE;
  }
}

/** A search selects what it finds, which may be in view already. */
function followSelection() {
  const { isCollapsed, anchorNode } = getSelection();
  const found = anchorNode instanceof Text ? anchorNode.parentElement : anchorNode;
  if (!isCollapsed && found.closest("article")) turnTo(found);
}

function followScrolling() {
  let pause;
  const isAtIndex = () => document.getElementById("index")?.getBoundingClientRect().top >= 0;
  const settle = () => {
    if (isUpright() === wasUpright) turnTo(isAtIndex() ? undefined : placeInView());
  };
  addEventListener("scroll", () => {
    clearTimeout(pause);
    pause = setTimeout(settle, SCROLL_PAUSE);
  });
}

/** Turning a phone changes the height of every puzzle above the bookmark. */
function followTurning() {
  if (isUpright() !== wasUpright) (bookmark?.closest(".walk") ?? bookmark)?.scrollIntoView();
  wasUpright = isUpright();
}

function routeKey(event) {
  const { target, key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || !(key in KEYS_IN_LIST)) return;
  const article = placeInView().closest("article");
  const isAtHome = article.contains(target);
  // The focus may have stayed behind in a puzzle that has scrolled away.
  if (!isAtHome && target.closest?.("article")) target.blur();
  const isInList = isAtHome && target.matches(".title");
  const direction = (event.shiftKey ? KEYS_WITH_SHIFT : isInList ? KEYS_IN_LIST : KEYS)[key];
  const walk = direction && walkOf(article);
  if (!walk) return;
  event.preventDefault();
  walk.bringIntoView();
  walk.move(direction);
}

function addHeaderLinks(article, number) {
  const links = fromTemplate("header-links");
  links.querySelector("button").addEventListener("click", () => {
    let part = article;
    do part.classList.add("printed-alone");
    while ((part = part.nextElementSibling)?.matches(".sequel"));
    print();
  });
  article.querySelector("h2").prepend(`${number}. `);
  article.querySelector("header").append(links);
}

function preparePrint() {
  const alone = document.querySelectorAll(".printed-alone");
  for (const article of alone.length > 0 ? alone : articles) walkOf(article)?.illustrate();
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
  // A lesson's later examples belong to its first.
  const listed = articles.filter((it) => !it.matches(".sequel"));
  if (listed.length > 1) {
    writeIndex(listed);
    listed.forEach((article, place) => addHeaderLinks(article, place + 1));
  }
  followScrolling();
  document.addEventListener("selectionchange", followSelection);
}
document.documentElement.classList.remove("loading");
history.scrollRestoration = "manual";
followAddress();
articles.filter(isInWindow).forEach(walkOf);
addEventListener("hashchange", followAddress);
addEventListener("keydown", routeKey);
addEventListener("beforeprint", preparePrint);
addEventListener("afterprint", () => {
  for (const article of articles) article.classList.remove("printed-alone");
});
addEventListener("resize", followTurning);
