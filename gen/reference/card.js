// One entry as it is shown: with its links, with what the profile lacks set aside, and with the words
// of a search marked.

/**
 * `open` has the gates that hold, and `remedies` the profiles found so far for those that do not.
 * @typedef {State & {open: boolean[] | null, remedies: Map<string, Profile>}} Scene
 */

/** @type {(count: number, noun: string, plural?: string) => string} */
const counted = (count, noun, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

/** @type {(place: Entry | Chapter) => HTMLElement} */
const linkTo = ({anchor, name, title}) => make("a", {href: `#${anchor}`}, name ?? title);

/** @type {(needs: number[], scene: Scene) => HTMLElement} A link to a profile that meets the gates. */
function remedy(needs, scene) {
  const {profile} = scene;
  const key = needs.join();
  if (!scene.remedies.has(key)) scene.remedies.set(key, profileMeeting(profile, needs));
  const better = scene.remedies.get(key);
  if (!better) return make("span", {className: "remedy"}, "not in this profile");
  const added = better.switches.filter((item) => !profile.switches.includes(item));
  const dropped = profile.switches.filter((item) => !better.switches.includes(item))
    .map((item) => (item[0] === "+" ? "-" : "+") + item.slice(1));
  const switches = [...new Set([...added, ...dropped])];
  const changes = commandLine({
    ...(better.language !== profile.language && {std: better.language.name}),
    ...(better.target !== profile.target && {target: better.target.name}),
    ...(switches.length > 0 && {ext: switches.join(",")}),
  });
  const href = addressOf({...scene, profile: better});
  return make("a", {className: "remedy", href}, "shown by ", make("code", {}, changes));
}

/** @type {(lead: string, words: string) => HTMLElement[]} */
const gateHeading = (lead, words) => (words ? [make("h4", {}, lead, make("q", {}, words))] : []);

/**
 * Regroups a meaning's prototypes by what they need in the profile. Those that it lacks come last,
 * as `off`, with what would show them.
 * @type {(meaning: HTMLElement, scene: Scene, isSought: (line: HTMLElement) => boolean) => HTMLElement[]}
 */
function regroupLines(meaning, scene, isSought) {
  const {open} = scene;
  const blocks = new Map();
  for (const line of all(meaning, "li")) {
    const needs = needsOfLine(line, open);
    const words = needsInWords([line.parentElement, line].flatMap(ownNeeds), open);
    const note = holds(needs, open) ? [] : [make("p", {className: "note"}, remedy(needs, scene))];
    const kind = note.length === 0 ? "" : isSought(line) ? "off sought" : "off";
    const key = [kind, words, note[0]?.textContent].join();
    if (!blocks.has(key)) blocks.set(key, {kind, words, note, lines: []});
    blocks.get(key).lines.push(line);
  }
  const order = ({kind, words}) => (kind ? 2 : Number(words !== ""));
  return [...blocks.values()].sort((a, b) => order(a) - order(b)).flatMap(({kind, words, note, lines}) =>
    [...gateHeading("With ", words), make("ul", {}, ...lines), ...note].map((element) => {
      element.className = `${element.className} ${kind}`.trim();
      return element;
    }));
}

/** Values that need nothing more in the profile join the first such, and those that it lacks are marked. */
function trimLegend(/** @type {HTMLElement} */ meaning, /** @type {Scene} */ scene, /** @type {boolean} */ isThere) {
  for (const term of all(meaning, ".legend dt")) {
    const plain = [];
    for (const run of detailsOf(term)) {
      const words = needsInWords(ownNeeds(run), scene.open);
      const isLacked = !holds(ownNeeds(run), scene.open);
      run.classList.toggle("lacked", isLacked);
      if (!words) plain.push(run);
      else if (isLacked && isThere) run.lastChild.replaceWith(remedy([meaning, run].flatMap(ownNeeds), scene));
      else run.lastChild.textContent = words;
    }
    const values = plain.flatMap((run) => run.firstChild.data.trim().split(", "));
    if (/^\d/.test(values[0])) values.sort((a, b) => (parseInt(a) || Infinity) - (parseInt(b) || Infinity));
    for (const run of plain) run.remove();
    if (values.length > 0) term.after(make("dd", {}, values.join(", ")));
  }
}

/** @type {(meaning: HTMLElement, scene: Scene, isSought: (line: HTMLElement) => boolean) => void} */
function trimMeaning(meaning, scene, isSought) {
  const isThere = meaningExists(meaning, scene.open);
  const stated = all(meaning, "h4, ul");
  const heading = stated.length > 0 ? gateHeading("Requires ", needsInWords(ownNeeds(meaning), scene.open)) : [];
  const blocks = regroupLines(meaning, scene, isSought);
  if (!isThere && blocks.length === 0) blocks.push(make("p", {className: "note"}, remedy(ownNeeds(meaning), scene)));
  for (const element of stated) element.remove();
  meaning.querySelector("dl").before(...heading, ...blocks);
  meaning.classList.toggle("off", !isThere && !meaning.querySelector(".sought"));
  trimLegend(meaning, scene, isThere);
}

/** What the profile lacks is folded away, unless it is all that there is, or what was searched for. */
function trimCard(/** @type {HTMLElement} */ card, /** @type {Entry} */ entry, /** @type {Scene} */ scene) {
  const {stems} = readQuery(scene.query);
  const hasWords = (/** @type {HTMLElement} */ line) =>
    stems.every((stem) => phraseOf(line.textContent).includes(` ${stem} `));
  const singlesOut = !all(card, "li").every(hasWords);
  for (const meaning of all(card, "div")) trimMeaning(meaning, scene, (line) => singlesOut && hasWords(line));
  const hidden = all(card, "ul.off:not(.sought) li").length;
  if (!exists(entry, scene.open)) {
    card.classList.add("missing");
    const badge = flagsByName.has(entry.name) ? "off in this profile" : "not in this profile";
    card.querySelector("a").after(make("em", {}, badge));
  } else if (hidden > 0) {
    const title = `${counted(hidden, "more prototype is", "more prototypes are")} not in this profile`;
    card.firstChild.after(make("details", {}, make("summary", {}, title)));
  }
}

/** @type {(root: HTMLElement, pattern: RegExp, wrap: (word: string, parent: HTMLElement) => Node | false) => void} */
function wrapWords(root, pattern, wrap) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const parts = text.data.split(pattern)
      .map((word, index) => (index % 2 === 1 && wrap(word, text.parentElement)) || word);
    if (parts.some((each) => each instanceof Node)) text.replaceWith(...parts);
  }
}

/** A name links to its entry. Outside a list of names, only one that is no English word does. */
function linkNames(/** @type {HTMLElement} */ card, /** @type {Entry} */ entry, /** @type {boolean[] | null} */ open) {
  wrapWords(card, /((?:\w|<\w+>)+)/, (word, parent) => {
    const other = entriesByName.get(word)?.[0];
    const isInList = parent.matches(".names");
    if (!other || word === entry.name || parent.closest("a, b") || !(isInList || word.includes("_"))) return false;
    const className = isInList && !exists(other, open) ? "lacked" : "";
    return Object.assign(linkTo(other), {className}, parent.closest("li, pre") && {tabIndex: -1});
  });
}

/** A word of the query that has an underscore is marked only whole. */
function markWords(/** @type {HTMLElement} */ card, /** @type {string} */ query) {
  const names = query.toLowerCase().match(/\w*_\w*/g) ?? [];
  const words = wordsOf(query.replace(/\w*_\w*/g, ""));
  const mark = (/** @type {RegExp} */ pattern, /** @type {(lower: string) => boolean} */ isSought) =>
    wrapWords(card, pattern, (word, parent) =>
      !parent.closest("b, dt, small, summary, mark, .remedy") && isSought(word.toLowerCase()) &&
        make("mark", {}, word));
  mark(/(\w+)/, (lower) => names.some((name) => lower.startsWith(name)));
  mark(/([\p{L}\d]+)/u, (lower) => words.some((word) => lower.startsWith(word) || stemOf(lower) === stemOf(word)));
}

/** @type {(entry: Entry, scene: Scene) => HTMLElement} */
function makeCard(entry, scene) {
  const card = copyOf(entry);
  const places = [entry.head, entry.chapter].filter(Boolean).map(linkTo);
  card.firstChild.replaceChildren(linkTo(entry), make("small", {}, ...places));
  if (scene.open) trimCard(card, entry, scene);
  linkNames(card, entry, scene.open);
  if (scene.query) markWords(card, scene.query);
  return card;
}

