// Finding the entries that a query means, best first.

// Names come before keywords, and keywords before text. But a scrap of a name says less than a whole
// keyword does, and so does a part of the name of a constant, an extension or a vendor's function:
// "dot product" must find `dot` before cl_khr_integer_dot_product.
const Rank = Object.fromEntries([
  "exact", "exactButForCase", "startOfName", "wordOfName", "keyword", "scrapOfName", "startOfOtherName",
  "inKeyword", "inOtherName", "inSummary", "wordsOfSummary", "startsOfSummary", "inText", "startsOfText", "none",
].map((name, rank) => [name, rank]));

// More of a family's names than this are shown as the family.
const MAX_MEMBERS = 6;

const FILLERS = /^(a|an|the|of|to|in|on|for|by|from|with|and|or|is|how|do|i|function)$/;

/** @type {Map<string, string>} */
const knownStems = new Map();

/** @type {(word: string) => string} Makes "zeros" and "zero", or "colour" and "color", the same. */
function stemOf(word) {
  if (!knownStems.has(word)) {
    const respelled = word.replace(/(?<=...)is(?=e|at|ing)/, "iz").replace(/(?<=...)our/, "or");
    knownStems.set(word, respelled.replace(/(?<=...)(ing|ed|es|(?<!s)s|e)$/, ""));
  }
  return knownStems.get(word);
}

/** @type {(text: string) => string[]} */
const wordsOf = (text) =>
  (text.toLowerCase().replace(/(sub|work)(?=group|item)/g, "$1 ").match(/[\p{L}\d]+/gu) ?? [])
    .filter((word) => !FILLERS.test(word));

/** @type {(text: string) => string} Each word between spaces, so that `includes` finds whole words. */
const phraseOf = (text) => ` ${wordsOf(text).map(stemOf).join(" ")} `;

/** @type {(element: HTMLElement) => string} */
function textOf(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let text = "";
  while (walker.nextNode()) text += ` ${walker.currentNode.data}`;
  return text;
}

/**
 * The phrases of an entry. `about` has its name, keywords and summaries, and `text` has everything.
 * @typedef {{keywords: string[], summary: string, about: string, text: string, isDeprecated: boolean}} Index
 * @type {(entry: Entry) => Index}
 */
function indexOf(entry) {
  if (!entry.index) {
    const article = wholeOf(entry);
    const terms = (/** @type {string} */ label) => all(article, "dt").filter(({textContent}) => textContent === label);
    const keywords = terms("keywords").flatMap(detailsOf)
      .flatMap(({textContent}) => textContent.split(", ")).map(phraseOf);
    const summary = all(article, "p").map(({textContent}) => phraseOf(textContent)).join("");
    const about = phraseOf(entry.name) + keywords.join("") + summary;
    const isDeprecated = terms("deprecated").length > 0;
    entry.index = {keywords, summary, about, isDeprecated, text: phraseOf(`${textOf(article)} ${entry.chapter.title}`)};
  }
  return entry.index;
}

/** Indexes the entries a few at a time while the reader looks at the page, so that no key waits for it. */
function prepareSearch(from = 0) {
  entries.slice(from, from + 50).forEach(indexOf);
  if (from < entries.length) setTimeout(prepareSearch, 0, from + 50);
}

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

/**
 * @typedef {object} Query
 * @property {string} name - what is compared with names, and `lower` is the same as a name in lower case
 * @property {string} lower
 * @property {string[]} [pattern] - the pieces between its stars
 * @property {string[]} words
 * @property {string[]} stems
 * @property {string} phrase
 */

/** A call such as `sin(x)`, or a name with an underscore and then more words, asks for that name. */
function readQuery(/** @type {string} */ text) {
  const name = text.match(/^\w+(?=\s*\()|^\w*_\w*(?=\s)/)?.[0] ?? text;
  const words = wordsOf(text);
  const lower = name.toLowerCase().replace(/\s+/g, "_");
  const pattern = /^[\w*]+$/.test(text) && text.includes("*") ? lower.split("*") : undefined;
  return {name, lower, words, phrase: phraseOf(text), stems: words.map(stemOf), pattern};
}

/** @type {(entry: Entry, query: Query) => number} */
function rankName({name, chapter}, query) {
  const lower = name.toLowerCase();
  if (name === query.name) return Rank.exact;
  if (lower === query.lower) return Rank.exactButForCase;
  if (query.pattern) return matchesPattern(lower, query.pattern) ? Rank.startOfName : Rank.none;
  if (lower.startsWith(query.lower)) {
    return chapter.isCore || query.name.includes("_") ? Rank.startOfName : Rank.startOfOtherName;
  }
  if (!chapter.isCore) return lower.includes(query.lower) ? Rank.inOtherName : Rank.none;
  if (!query.name.includes(" ") && `${lower}_`.includes(`_${query.lower}_`)) return Rank.wordOfName;
  const hasWords = query.words.length > 1 && query.words.every((word) => `_${lower}`.includes(`_${word}`));
  return hasWords || lower.includes(query.lower) ? Rank.scrapOfName : Rank.none;
}

/** @type {(entry: Entry, query: Query) => number} */
function rankWords(entry, {words, phrase, stems}) {
  if (stems.length === 0) return Rank.none;
  const {keywords, summary, about, text} = indexOf(entry);
  const hasStarts = (/** @type {string} */ where) =>
    words.every((word, index) => where.includes(` ${word}`) || where.includes(` ${stems[index]} `));
  if (!hasStarts(text)) return Rank.none;
  if (keywords.includes(phrase)) return Rank.keyword;
  if (keywords.some((keyword) => keyword.includes(phrase))) return Rank.inKeyword;
  if (summary.includes(phrase)) return Rank.inSummary;
  if (stems.every((stem) => about.includes(` ${stem} `))) return Rank.wordsOfSummary;
  if (hasStarts(about)) return Rank.startsOfSummary;
  return text.includes(phrase) ? Rank.inText : Rank.startsOfText;
}

/**
 * Hits are compared number by number. Of equal rank, the sooner a summary comes to the words, and
 * the shorter the name, the likelier it is the one that is meant.
 * @type {(entry: Entry, query: Query, open: boolean[] | null) => number[]}
 */
function scoreOf(entry, query, open) {
  const byName = rankName(entry, query);
  const rank = byName < Rank.keyword || query.pattern ? byName : Math.min(byName, rankWords(entry, query));
  if (rank === Rank.none) return [rank];
  const place = rank === Rank.inSummary ? indexOf(entry).summary.indexOf(query.phrase) : 0;
  const isDeprecated = rank >= Rank.keyword && indexOf(entry).isDeprecated;
  return [rank, !exists(entry, open), !entry.chapter.isCore, isDeprecated, place, entry.name.length];
}

/** @type {(hits: {entry: Entry, score: number[]}[]) => Entry[]} */
function bestFirst(hits) {
  hits.sort((a, b) => a.score.map((each, index) => each - b.score[index]).find(Boolean) ?? 0);
  const members = new Map();
  for (const {entry} of hits) members.set(entry.head, (members.get(entry.head) ?? 0) + 1);
  const standsAlone = ({entry, score: [rank]}) =>
    !entry.head || rank <= Rank.exactButForCase || members.get(entry.head) <= MAX_MEMBERS;
  return [...new Set(hits.map((hit) => (standsAlone(hit) ? hit.entry : hit.entry.head)))];
}

/** @type {(a: string, b: string) => boolean} Whether a letter is added, dropped, changed or swapped. */
function isOneSlipApart(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [first, second] = [a.slice(at), b.slice(at)];
  return first === second.slice(1) || first.slice(1) === second || first.slice(1) === second.slice(1) ||
    first === second[1] + second[0] + second.slice(2);
}

/**
 * If no entry has all of the words, names that are spelled alike are given, or else the entries that
 * have half of the words. `how` says which.
 * @type {(text: string, open: boolean[] | null) => {found: Entry[], how: string}}
 */
function search(text, open) {
  const query = readQuery(text.trim());
  const hits = entries.map((entry) => ({entry, score: scoreOf(entry, query, open)}))
    .filter(({score}) => score[0] !== Rank.none);
  if (hits.length > 0 || query.pattern) return {found: bestFirst(hits), how: "found"};
  const alike = entries.filter(({name}) => query.lower.length > 3 && isOneSlipApart(name.toLowerCase(), query.lower));
  if (alike.length > 0) return {found: alike, how: "spelled alike"};
  const having = query.stems
    .map((stem) => new Set(entries.filter((entry) => indexOf(entry).about.includes(` ${stem} `))));
  const least = Math.max(1, having.length / 2);
  const near = entries.filter((entry) => having.filter((set) => set.has(entry)).length >= least);

  // A word counts for more the fewer entries have it.
  const weight = (/** @type {Entry} */ entry) =>
    having.reduce((sum, set) => sum + (set.has(entry) ? Math.log(entries.length / set.size) : 0), 0);
  const scored = near
    .map((entry) => ({entry, score: [Rank.none, -weight(entry), !entry.chapter.isCore, entry.name.length]}));
  return {found: bestFirst(scored), how: "with some of the words"};
}

