// The index of a page of several articles: every technique that is used, and every puzzle.

function nameOf(article) {
  const place = article.matches(":only-of-type") ? null : article.querySelector(".place");
  return (article.querySelector("h2 bdi") ?? place)?.textContent;
}

function writeIndex(articles) {
  const index = fromTemplate("contents").firstElementChild;
  const noun = document.querySelector(".lesson") ? "techniques" : "puzzles";
  const entries = new Map(articles.map((it, place) => [it, writeEntry(it, place + 1)]));
  index.querySelector("summary").textContent = `${articles.length} ${noun}`;
  index.querySelector("ol").append(...entries.values());

  const buttons = usesByTechnique().map((rows) => {
    const button = fromTemplate("technique").firstElementChild;
    button.prepend(rows[0].cells[0].textContent);
    button.lastElementChild.textContent = rows.length;
    button.addEventListener("click", () => {
      const isChosen = button.getAttribute("aria-pressed") === "false";
      for (const it of buttons) it.setAttribute("aria-pressed", isChosen && it === button);
      narrow(entries, isChosen ? rows : undefined);
    });
    return button;
  });
  index.querySelector(".techniques").append(...buttons);
  articles[0].before(index);
}

function writeEntry(article, number) {
  const entry = fromTemplate("entry").firstElementChild;
  const [count, name, outcome] = entry.firstElementChild.children;
  const wrong = article.querySelector(".status:not(.solved)");
  entry.firstElementChild.href = `#${article.id}`;
  count.textContent = number;
  name.textContent = name.title = nameOf(article);
  outcome.textContent = (wrong ?? article.querySelector(".hardest"))?.textContent;
  outcome.classList.toggle("wrong", wrong !== null);
  return entry;
}

/** For each technique, easiest first, its rows in the puzzles' tables. */
function usesByTechnique() {
  const byRung = [];
  for (const row of document.querySelectorAll(".score [data-rung]")) {
    (byRung[row.dataset.rung] ??= []).push(row);
  }
  return Object.values(byRung);
}

/** Lists the puzzles that have these rows, each leading to the row's first step, or else all. */
function narrow(entries, rows) {
  const steps = new Map(rows?.map((row) => [row.closest("article"), row.dataset.first]));
  for (const [article, entry] of entries) {
    const step = steps.get(article);
    entry.hidden = Boolean(rows) && !step;
    entry.firstElementChild.href = step ? `#${article.id}-step-${step}` : `#${article.id}`;
  }
}
