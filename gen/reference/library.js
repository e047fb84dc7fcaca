// The chapters and entries, as the generator wrote them. They are taken off the page, which shows
// copies of a few at a time.

/**
 * @typedef {{title: string, anchor: string, link: HTMLElement, entries: Entry[], isCore: boolean}} Chapter
 * @typedef {object} Entry
 * @property {HTMLElement} article
 * @property {string} name
 * @property {string} anchor
 * @property {Chapter} chapter
 * @property {Entry} [head] - the entry that stands for it in an index
 */

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
const all = (root, selector) => [...root.querySelectorAll(selector)];

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const guide = part("guide");
const chapterLinks = all(document, "nav a");

/** @type {Chapter[]} */
const chapters = all(part("library"), "section").map((section, index) => {
  const link = chapterLinks[index];
  const isCore = !link.closest("div").previousElementSibling.matches("div");
  const chapter = {title: link.textContent, anchor: section.id, link, entries: [], isCore};
  let head;
  for (const article of all(section, "article")) {
    const entry = {article, name: article.firstChild.textContent, anchor: article.id, chapter};
    if (article.className === "member") entry.head = head;
    else head = entry;
    chapter.entries.push(entry);
  }
  return chapter;
});
part("library").remove();

const entries = chapters.flatMap((chapter) => chapter.entries);
const entriesByAnchor = new Map(entries.map((entry) => [entry.anchor, entry]));

/** @type {Map<string, Entry[]>} */
const entriesByName = new Map();
for (const entry of entries) entriesByName.set(entry.name, [...(entriesByName.get(entry.name) ?? []), entry]);

/** @type {(entry: Entry) => HTMLElement} A copy, with what it shares with an earlier entry filled in. */
function copyOf(entry) {
  const article = entry.article.cloneNode(true);
  article.removeAttribute("class");
  for (const link of all(article, ".same")) {
    const {article: first} = entriesByAnchor.get(link.getAttribute("href").slice(1));
    link.replaceWith(...all(first, "h3 + div > dl").map((list) => list.cloneNode(true)));
  }
  return article;
}

/** @type {(entry: Entry) => HTMLElement} The entry in full, which must not be changed. */
const wholeOf = (entry) => (entry.whole ??= entry.article.querySelector(".same") ? copyOf(entry) : entry.article);

/** @type {(element: HTMLElement) => number[]} */
const ownNeeds = (element) => element.dataset.needs?.split(",").map(Number) ?? [];

/** @type {(term: HTMLElement) => HTMLElement[]} The <dd> elements under a <dt>. */
function detailsOf(term) {
  const details = [];
  for (let next = term.nextElementSibling; next?.tagName === "DD"; next = next.nextElementSibling) details.push(next);
  return details;
}

/**
 * The gates under which a prototype exists for some values of its variables. Values that the profile
 * has are preferred.
 * @type {(line: HTMLElement, open: boolean[]) => number[]}
 */
function needsOfLine(line, open) {
  const meaning = line.closest("div");
  const used = all(line, "i").map(({textContent}) => textContent.match(/\w+/)[0]);
  const values = all(meaning, ".legend dt")
    .filter(({textContent}) => textContent.match(/\w+/g).some((name) => used.includes(name)))
    .map(detailsOf)
    .map((runs) => runs.find((run) => holds(ownNeeds(run), open)) ?? runs[0]);
  return [meaning, line.parentElement, line, ...values].flatMap(ownNeeds);
}

/** @type {(meaning: HTMLElement, open: boolean[]) => boolean} */
function meaningExists(meaning, open) {
  if (!holds(ownNeeds(meaning), open)) return false;
  const lines = all(meaning, "li");
  return lines.length === 0 || lines.some((line) => holds(needsOfLine(line, open), open));
}

/**
 * With no profile, `open` is null and everything exists.
 * @type {(entry: Entry, open: boolean[] | null) => boolean}
 */
function exists(entry, open) {
  if (open && entry.judgedUnder !== open) {
    entry.judgedUnder = open;
    entry.isThere = all(wholeOf(entry), "div").some((meaning) => meaningExists(meaning, open));
  }
  return !open || entry.isThere;
}

/**
 * Counts the profile's functions as builtin-query does.
 * @type {(open: boolean[] | null) => {names: number, overloads: number}}
 */
function countFunctions(open) {
  const isFunction = (/** @type {Entry} */ {article, name}) => article.querySelector("li") && !name.includes("<");
  return {
    names: new Set(entries.filter((entry) => isFunction(entry) && exists(entry, open)).map(({name}) => name)).size,
    overloads: gates.reduce((sum, gate, index) => sum + (!open || open[index] ? gate.overloads : 0), 0),
  };
}

