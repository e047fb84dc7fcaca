// The controls. The address keeps the profile, as ?std=CL1.2&target=spir&ext=-all, so that a link
// carries it.

// A search that finds no more names than this in an entry unfolds their list.
const MAX_UNFOLDED = 12;

const defaultLanguage = languages.find(({version}) => version === platform.defaultVersion);
const defaultTarget = targets[platform.defaultTarget];
const chapterLinks = all(document, "nav li");

/** @type {{flag: Flag, box: HTMLInputElement, note: HTMLElement}[]} */
const switchRows = [];

/** @type {boolean[] | null} The gates that hold, or null while no language is chosen. */
let open = null;

/** @type {string[]} What the address asked for that the library does not have. */
let unknownOptions = [];

/** @type {() => Profile} */
const chosenProfile = () => ({
  language: languages.find(({name}) => name === part("language").value) ?? defaultLanguage,
  target: targets.find(({name}) => name === part("target").value),
  switches: readSwitches(part("switches").value),
});

/** @type {() => HTMLElement | null} */
const linkedElement = () => document.getElementById(location.hash.slice(1));

/** @type {(count: number, noun: string, plural?: string) => string} */
const counted = (count, noun, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

/** @type {(profile: Profile) => void} */
function showSwitches(profile) {
  const asked = askedFlags(profile);
  const inEffect = openGates(profile);
  for (const {flag, box, note} of switchRows) {
    box.checked = asked[flag.index];
    const reason = box.checked ? "no effect in this profile" : "on anyway";
    note.textContent = open && box.checked !== inEffect[flag.gate] ? reason : "";
  }
}

/** @type {(profile: Profile) => Record<string, string>} The options that differ from the defaults. */
const optionsOf = ({language, target, switches}) => ({
  std: language.name,
  ...(target !== defaultTarget && {target: target.name}),
  ...(switches.length > 0 && {ext: switches.join(",")}),
});

/** @type {(text: string) => void} */
function showStatus(text) {
  const spellings = {std: "-cl-std", target: "--target", ext: "-cl-ext"};
  const command = document.createElement("code");
  const options = Object.entries(optionsOf(chosenProfile())).map(([key, value]) => `${spellings[key]}=${value}`);
  command.textContent = open ? ` ${options.join(" ")}` : "";
  part("status").replaceChildren(text, command);
}

/** Shows the chapters, with what the profile has and whatever the address links to. */
function showChapters() {
  const linked = linkedElement();
  const isShown = (/** @type {Name} */ name) => exists(name, open) || name.element === linked;
  // A search takes entries out of their chapters. Appending them all again restores their order.
  const isSorted = part("results").childElementCount === 0;
  for (const entry of entries) {
    if (!isSorted) entry.chapter.append(entry.article);
    const names = entry.article === linked && !entryExists(entry, open) ? entry.names : entry.names.filter(isShown);
    entry.article.hidden = names.length === 0;
    showNames(entry, names);
  }
  hideEmpty(document, "main section", "article");
  const {names, overloads} = countFunctions(open);
  showStatus(`${counted(names, "function")}, ${counted(overloads, "overload")}`);
}

/** @type {(hits: Hit[]) => void} */
function showHits(hits) {
  for (const article of part("results").children) article.hidden = true;
  for (const {entry, names, isByName} of hits) {
    entry.article.hidden = false;
    part("results").append(entry.article);
    showNames(entry, names);
    const list = entry.article.querySelector("details");
    if (list) list.open = isByName && names.length <= MAX_UNFOLDED;
  }
  showStatus(hits.length > 0 ? `${counted(hits.length, "entry", "entries")} found` : "Nothing found");
}

function show() {
  const query = part("search").value.trim();
  part("chapters").hidden = query !== "";
  if (query) showHits(search(query, open));
  else showChapters();
}

function applyProfile() {
  const profile = chosenProfile();
  open = part("language").value ? openGates(profile) : null;
  for (const entry of entries) trimEntry(entry, open);
  const present = new Set(entries.filter((entry) => entryExists(entry, open)).map(({chapter}) => chapter));
  chapters.forEach((chapter, index) => { chapterLinks[index].hidden = !present.has(chapter); });
  hideEmpty(document, "nav div", "li");
  showSwitches(profile);
  const unknown = [...unknownOptions, ...profile.switches.filter((item) => !isKnownSwitch(item))];
  part("warning").textContent = unknown.length > 0 ? `Not in this library, and so ignored: ${unknown.join(", ")}` : "";
  show();
}

/** A target or an extension means something only in a language, so changing one chooses that too. */
function changeProfile(/** @type {boolean} */ needsLanguage) {
  if (needsLanguage) part("language").value ||= defaultLanguage.name;
  unknownOptions = [];
  applyProfile();
  const address = new URL(location.href);
  address.search = open ? new URLSearchParams(optionsOf(chosenProfile())).toString() : "";
  history.replaceState(null, "", address);
}

/** @type {(switches: string[]) => void} */
function setSwitches(switches) {
  part("switches").value = switches.join(",");
  changeProfile(true);
}

/** Brings into view what the address links to, even if a search or the profile had hidden it. */
function followLink() {
  const linked = linkedElement();
  if (!linked || !(part("chapters").contains(linked) || part("results").contains(linked))) return;
  part("search").value = "";
  show();
  linked.closest("details")?.setAttribute("open", "");
  linked.scrollIntoView();
  linked.querySelector("a")?.focus({preventScroll: true});
}

function buildControls() {
  part("language").append(...languages.map(({name}) => new Option(name)));
  part("target").append(...targets.map(({name}) => new Option(name)));
  part("target").value = defaultTarget.name;
  const offered = flags.filter(({preset}) => preset !== Preset.language);
  // Khronos's extensions come first, and the features, whose names start with underscores, last.
  const order = (/** @type {Flag} */ {name}) => name.replace(/^cl_khr/, " ").replace(/^_/, "~");
  for (const flag of offered.sort((a, b) => (order(a) < order(b) ? -1 : 1))) {
    const [label, box, note] = ["label", "input", "small"].map((tag) => document.createElement(tag));
    Object.assign(box, {type: "checkbox", value: flag.name});
    box.addEventListener("change", () => setSwitches(withFlag(chosenProfile(), flag, box.checked)));
    label.append(box, flag.name, note);
    part("flags").append(label);
    switchRows.push({flag, box, note});
  }
  part("controls").hidden = false;
  part("contents").open = getComputedStyle(part("contents").parentElement).position === "sticky";
}

function readAddress() {
  const options = new URLSearchParams(location.search);
  part("switches").value = readSwitches(options.get("ext") ?? "").join(",");
  if (options.has("target") || options.has("ext")) part("language").value = defaultLanguage.name;
  for (const [key, control, known] of [["std", "language", languages], ["target", "target", targets]]) {
    const wanted = options.get(key);
    const found = known.find(({name}) => name.toLowerCase() === wanted?.replaceAll(" ", "+").toLowerCase());
    if (found) part(control).value = found.name;
    else if (wanted) unknownOptions.push(wanted);
  }
}

/** @type {(event: KeyboardEvent) => void} */
function handleKey(event) {
  const isTyping = event.target.matches("input:not([type=checkbox])");
  if (event.key === "/" && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    part("search").focus();
    part("search").select();
  } else if (event.key === "Escape" && part("extensions").open) {
    part("extensions").open = false;
    part("extensions").firstElementChild.focus();
  } else if (event.key === "Enter" && event.target === part("search") && part("chapters").hidden) {
    event.preventDefault();
    part("results").querySelector("article:not([hidden]) a")?.focus();
  }
}

/** @type {(event: MouseEvent) => void} */
function handleClick(event) {
  if (!part("extensions").contains(event.target)) part("extensions").open = false;
  // A link to where the address already points changes nothing, so no other event tells of it.
  if (location.hash && event.target.closest("a")?.getAttribute("href") === location.hash) followLink();
}

buildControls();
readAddress();
applyProfile();
followLink();
part("search").addEventListener("input", () => {
  show();
  scrollTo(0, 0);
});
part("language").addEventListener("change", () => changeProfile(false));
part("target").addEventListener("change", () => changeProfile(true));
part("switches").addEventListener("change", () => changeProfile(true));
part("all").addEventListener("click", () => setSwitches([]));
part("none").addEventListener("click", () => setSwitches(["-all"]));
addEventListener("keydown", handleKey);
addEventListener("click", handleClick);
addEventListener("hashchange", followLink);
