// Finding the entries that a query means, best first.

/** @typedef {{entry: Entry, rank: number, names: Name[], isByName: boolean}} Hit */

const Rank = {exact: 0, start: 1, word: 2, inside: 3, description: 4, none: 5};

/**
 * Whether the text is the pieces in order, with anything between each two of them.
 * @type {(text: string, pieces: string[]) => boolean}
 */
function matchesPattern(text, pieces) {
  const last = pieces[pieces.length - 1];
  if (!text.startsWith(pieces[0])) return false;
  let at = pieces[0].length;
  for (const piece of pieces.slice(1, -1)) {
    at = text.indexOf(piece, at);
    if (at < 0) return false;
    at += piece.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}

/** @type {(name: string, query: string, words: string[]) => number} */
function rankName(name, query, words) {
  if (query.includes("*")) return matchesPattern(name, query.split("*")) ? Rank.start : Rank.none;
  if (name === query) return Rank.exact;
  if (name.startsWith(query)) return Rank.start;
  if (name.includes(`_${query}`)) return Rank.word;
  return words.every((word) => name.includes(word)) ? Rank.inside : Rank.none;
}

/** @type {Map<HTMLElement, string>} */
const searchTexts = new Map();

/**
 * The words of an element in lower case, each after a space, so that a query matches only where a
 * word starts.
 * @type {(element: HTMLElement) => string}
 */
function searchText(element) {
  if (!searchTexts.has(element)) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    let text = "";
    while (walker.nextNode()) text += ` ${walker.currentNode.data}`;
    searchTexts.set(element, text.toLowerCase().replace(/[\s(),;]+/g, " "));
  }
  return searchTexts.get(element);
}

/** @type {(entry: Entry, query: string, words: string[]) => Hit} */
function rankEntry(entry, query, words) {
  const ranks = entry.names.map(({name}) => rankName(name.toLowerCase(), query, words));
  const rank = ranks.reduce((best, each) => Math.min(best, each), Rank.none);
  if (rank !== Rank.none) {
    return {entry, rank, names: entry.names.filter((_, index) => ranks[index] !== Rank.none), isByName: true};
  }
  const describes = (/** @type {HTMLElement} */ element) =>
    words.every((word) => searchText(element).includes(` ${word}`));
  if (!describes(entry.article)) return {entry, rank, names: [], isByName: false};
  const names = entry.names.filter(({element}) => describes(element));
  return {entry, rank: Rank.description, names: names.length > 0 ? names : entry.names, isByName: false};
}

/**
 * A name that the profile lacks is found only by spelling it out, and then says that it is missing.
 * @param {string} text
 * @param {boolean[] | null} open
 * @returns {Hit[]}
 */
function search(text, open) {
  const query = text.trim().toLowerCase();
  const words = query.match(/[^\s(),;]+/g) ?? [query];
  const offered = (/** @type {Name[]} */ names) => {
    const isSpelledOut = (/** @type {Name} */ {name}) => name.toLowerCase() === query;
    const present = names.filter((name) => exists(name, open));
    return present.some(isSpelledOut) ? present : [...present, ...names.filter(isSpelledOut)];
  };
  return entries
    .map((entry) => rankEntry(entry, query, words))
    .map((hit) => ({...hit, names: offered(hit.names)}))
    .filter((hit) => hit.names.length > 0)
    .sort((a, b) => a.rank - b.rank);
}

