// The entries of the page, and hiding what a profile lacks.

/**
 * @typedef {{element: HTMLElement, gates: number[], needsAll?: boolean}} Gated
 * @typedef {Gated & {name: string}} Name
 * @typedef {object} Entry
 * @property {HTMLElement} article
 * @property {HTMLElement} chapter
 * @property {HTMLElement} indexLink
 * @property {Name[]} names - those that it lists, or else its title
 * @property {boolean} isList - whether `names` are rows of a list
 * @property {Gated[]} prototypes
 * @property {Gated[]} values - of its variables, where they have gates
 */

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
const all = (root, selector) => [...root.querySelectorAll(selector)];

/** @type {(element: HTMLElement) => Gated} */
const gated = (element) => ({
  element,
  gates: (element.dataset.any ?? element.dataset.all ?? "0").split(" ").map(Number),
  needsAll: "all" in element.dataset,
});

/** @type {(article: HTMLElement, chapter: HTMLElement, indexLink: HTMLElement) => Entry} */
function readEntry(article, chapter, indexLink) {
  const prototypes = all(article, ".block li").map(gated);
  const rows = all(article, ".names li").map((row) => ({...gated(row), name: row.firstChild.textContent}));
  const title = {element: article, name: indexLink.textContent, gates: prototypes.flatMap((line) => line.gates)};
  const isList = rows.length > 0;
  const values = all(article, ".legend [data-all]").map(gated);

  // Among search results, an entry says which chapter it comes from.
  const topic = document.createElement("small");
  topic.textContent = chapter.firstChild.textContent;
  article.firstChild.append(" ", topic);
  return {article, chapter, indexLink, names: isList ? rows : [title], isList, prototypes, values};
}

const chapters = all(document, "main section");
const entries = chapters.flatMap((chapter) => {
  const indexLinks = all(chapter, ".index a");
  return all(chapter, "article").map((article, index) => readEntry(article, chapter, indexLinks[index]));
});

/**
 * With no profile, `open` is null and everything exists.
 * @type {(item: Gated, open: boolean[] | null) => boolean}
 */
const exists = (item, open) => !open || item.gates[item.needsAll ? "every" : "some"]((gate) => open[gate]);

/** @type {(entry: Entry, open: boolean[] | null) => boolean} */
const entryExists = (entry, open) => entry.names.some((name) => exists(name, open));

/** @type {(root: ParentNode, containers: string, items: string) => void} */
function hideEmpty(root, containers, items) {
  for (const container of all(root, containers)) {
    container.hidden = !container.querySelector(`${items}:not([hidden])`);
  }
}

/**
 * Leaves in an entry what the profile has. An entry that it lacks altogether is left whole, and
 * marked, so that a reader who comes to it can see what it requires.
 * @param {Entry} entry
 * @param {boolean[] | null} open
 */
function trimEntry(entry, open) {
  const isMissing = !entryExists(entry, open);
  const shown = isMissing ? null : open;
  entry.article.classList.toggle("missing", isMissing);
  entry.indexLink.hidden = isMissing;
  for (const item of [...entry.prototypes, ...entry.values]) item.element.hidden = !exists(item, shown);
  hideEmpty(entry.article, ".block, .meaning", "li");
  hideEmpty(entry.article, ".legend p", "code");
  for (const name of entry.isList ? entry.names : []) {
    name.element.classList.toggle("missing", !isMissing && !exists(name, open));
  }
}

/**
 * Shows only some of the names that an entry lists.
 * @param {Entry} entry
 * @param {Name[]} names
 */
function showNames(entry, names) {
  if (!entry.isList) return;
  const shown = new Set(names);
  for (const name of entry.names) name.element.hidden = !shown.has(name);
  const summary = entry.article.querySelector("summary");
  if (summary) summary.textContent = `Names (${names.length})`;
}

/**
 * Counts the profile's functions as builtin-query does.
 * @param {boolean[] | null} open
 * @returns {{names: number, overloads: number}}
 */
function countFunctions(open) {
  const functions = entries.filter((entry) => entry.prototypes.length > 0).flatMap((entry) => entry.names);
  return {
    names: new Set(functions.filter((name) => exists(name, open)).map(({name}) => name)).size,
    overloads: gates.reduce((sum, gate, index) => sum + (!open || open[index] ? gate.overloads : 0), 0),
  };
}

