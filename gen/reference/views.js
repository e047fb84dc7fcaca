// What the page shows for an address: the index, a chapter, an entry, or what a search finds.

/** @typedef {{content: Node[], status: string, title?: string, chapter?: Chapter, warning?: string}} View */

// A search shows this many entries in full, and then links. Only a pattern gets more links than this.
const MAX_CARDS = 6;
const MAX_LINKS = 60;

/** @type {(listed: Entry[], open: boolean[] | null) => HTMLElement} */
const makeIndex = (listed, open) =>
  make("p", {className: "index"}, ...listed.map((entry) =>
    Object.assign(linkTo(entry), {className: exists(entry, open) ? "" : "lacked"})));

/** @type {(entry: Entry, open: boolean[] | null) => boolean} An extension is listed even if it is off. */
const isListed = (entry, open) => !entry.head && (flagsByName.has(entry.name) || exists(entry, open));

/** @type {(chapter: Chapter, open: boolean[] | null) => Entry[]} */
const listedIn = (chapter, open) => chapter.entries.filter((entry) => isListed(entry, open));

/** @type {(chapter: Chapter, open: boolean[] | null) => HTMLElement} */
const makeSection = (chapter, open) =>
  make("section", {}, make("h2", {}, linkTo(chapter)), makeIndex(listedIn(chapter, open), open));

/** @type {(scene: Scene) => View} */
function indexView({open}) {
  const {names, overloads} = countFunctions(open);
  const sections = chapters.filter((chapter) => listedIn(chapter, open).length > 0)
    .map((chapter) => makeSection(chapter, open));
  return {content: [guide, ...sections], status: `${counted(names, "function")}, ${counted(overloads, "overload")}`};
}

/** @type {(chapter: Chapter, scene: Scene) => View} */
function chapterView(chapter, scene) {
  const listed = listedIn(chapter, scene.open);
  const heads = chapter.entries.filter(({head}) => !head);
  const cards = (listed.length > 0 ? listed : heads).map((entry) => makeCard(entry, scene));
  const lacked = heads.filter((entry) => listed.length > 0 && !listed.includes(entry));
  const rest = lacked.length > 0 ? [make("h2", {}, "Not in this profile"), makeIndex(lacked, scene.open)] : [];
  const section = Object.assign(makeSection(chapter, scene.open), {id: chapter.anchor});
  const status = counted(listed.length, "entry", "entries");
  return {content: [section, ...cards, ...rest], status, title: chapter.title, chapter};
}

/** @type {(entry: Entry, scene: Scene) => View} A name may have an entry in several chapters. */
function entryView(entry, scene) {
  const namesakes = [entry, ...entriesByName.get(entry.name).filter((other) => other !== entry)];
  const content = [...namesakes.map((each) => makeCard(each, scene)), makeSection(entry.chapter, scene.open)];
  return {content, status: "", title: entry.name, chapter: entry.chapter};
}

/** @type {(scene: Scene) => View} */
function searchView(scene) {
  const {found, how} = search(scene.query, scene.open);
  const index = makeIndex(found.slice(0, 2 * MAX_CARDS), scene.open);
  const others = found.slice(MAX_CARDS, scene.query.includes("*") ? Infinity : MAX_CARDS + MAX_LINKS);
  const heading = MAX_CARDS + others.length < found.length ? `The next ${others.length}` : "Also found";
  const rest = others.length > 0 ? [make("h2", {}, heading), makeIndex(others, scene.open)] : [];
  const cards = found.slice(0, MAX_CARDS).map((entry) => makeCard(entry, scene));
  const count = `${counted(found.length, "entry", "entries")} ${how}`;
  return {
    content: [...(found.length > 1 ? [index] : []), ...cards, ...rest],
    status: found.length > 0 ? count : "Nothing found",
    title: `${scene.query} (search)`,
  };
}

/** @type {(scene: Scene) => View} */
function viewOf(scene) {
  const {anchor, query} = scene;
  if (!anchor) return query.trim() ? searchView(scene) : indexView(scene);
  const chapter = chapters.find((each) => each.anchor === anchor);
  if (chapter) return chapterView(chapter, scene);
  const entry = entriesByAnchor.get(anchor) ?? entries.find(({name}) => name.toLowerCase() === anchor.toLowerCase());
  if (entry) return entryView(entry, scene);
  return {...searchView({...scene, query: anchor}), warning: `There is no entry named ${anchor}.`};
}

