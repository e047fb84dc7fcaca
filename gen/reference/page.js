// The controls. Each only changes the address, and the page is then drawn from that.

const pageTitle = document.title;

/** @type {{flag: Flag, box: HTMLInputElement, note: HTMLElement}[]} */
const switchRows = [];

/** @type {Scene} What is shown. */
let scene = {profile: null, open: null};

function showControls() {
  const profile = scene.profile ?? defaultProfile;
  if (part("search").value !== scene.query) part("search").value = scene.query;
  part("language").value = scene.profile?.language.name ?? "";
  part("target").value = profile.target.name;
  part("switches").value = profile.switches.join(",");
  const asked = askedFlags(profile);
  for (const {flag, box, note} of switchRows) {
    box.checked = asked[flag.index];
    const reason = box.checked ? "no effect in this profile" : "on anyway";
    note.textContent = scene.open && box.checked !== scene.open[flag.gate] ? reason : "";
  }
}

/** @type {(current?: Chapter) => void} */
function showContents(current) {
  for (const chapter of chapters) {
    chapter.link.ariaCurrent = chapter === current ? "page" : null;
    chapter.link.classList.toggle("lacked", !chapter.entries.some((entry) => isListed(entry, scene.open)));
  }
  // On a narrow screen the list stands above the entries, and would push them out of sight.
  const sidebar = part("contents").parentElement;
  part("contents").open = getComputedStyle(sidebar).position === "sticky";
  const below = current ? current.link.offsetTop - sidebar.scrollTop : 0;
  if (below < 0 || below > sidebar.clientHeight - 40) sidebar.scrollTop += below - sidebar.clientHeight / 2;
}

function draw() {
  const {unknown, ...state} = readAddress();
  const isSameProfile = JSON.stringify(state.profile) === JSON.stringify(scene.profile);
  const open = isSameProfile ? scene.open : state.profile && openGates(state.profile);
  scene = {...state, query: state.anchor ? "" : state.query, open, remedies: new Map()};
  const view = viewOf(scene);
  const ignored = unknown.length > 0 && `Not in this library, and so ignored: ${unknown.join(", ")}.`;
  part("view").replaceChildren(...view.content);
  part("warning").textContent = [view.warning, ignored].filter(Boolean).join(" ");
  const options = open ? make("code", {}, ` ${commandLine(optionsOf(scene.profile))}`) : "";
  part("status").replaceChildren(view.status, options);
  document.title = view.title ? `${view.title} - ${pageTitle}` : pageTitle;
  showControls();
  showContents(view.chapter);
}

/** Each change is a step for Back, except that all the keys of one search are one. */
function go(/** @type {Partial<State>} */ change) {
  const isSameSearch = "query" in change && scene.query !== "";
  history[isSameSearch ? "replaceState" : "pushState"]("seen", "", addressOf({...scene, ...change}));
  draw();
}

/** Back and Forward leave the scrolling to the browser. A link that is new starts at the top. */
function arrive() {
  draw();
  if (history.state === "seen") return;
  history.replaceState("seen", "", scene.anchor ? addressOf(scene) : location.href);
  part("main").focus({preventScroll: true});
  scrollTo(0, 0);
}

/** @type {(change: Partial<Profile>) => void} A target or an extension chooses a language too. */
const changeProfile = (change) => go({profile: {...(scene.profile ?? defaultProfile), ...change}});

function buildControls() {
  part("language").append(...languages.map(({name}) => new Option(name)));
  part("target").append(...targets.map(({name}) => new Option(name)));
  const offered = flags.filter(({preset}) => preset !== Preset.language);
  for (const flag of offered.sort(compareFlags)) {
    const onchange = () => changeProfile({switches: withFlag(scene.profile ?? defaultProfile, flag, box.checked)});
    const box = make("input", {type: "checkbox", value: flag.name, onchange});
    const note = make("small", {});
    part("flags").append(make("label", {}, box, flag.name, note));
    switchRows.push({flag, box, note});
  }
  part("controls").hidden = false;
}

function filterSwitches() {
  const words = part("filter").value.toLowerCase().split(" ");
  for (const {flag, box} of switchRows) {
    box.parentElement.hidden = !words.every((word) => flag.name.toLowerCase().includes(word));
  }
}

/** @type {(event: KeyboardEvent) => void} */
function handleKey(event) {
  const isTyping = event.target.matches("input:not([type=checkbox])");
  if (event.key === "/" && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    part("search").focus({preventScroll: true});
    part("search").select();
  } else if (event.key === "Escape" && part("extensions").open) {
    part("extensions").open = false;
    part("extensions").firstElementChild.focus();
  } else if (event.key === "Enter" && event.target === part("search") && scene.query) {
    event.preventDefault();
    part("view").querySelector("h3 a")?.click();
  }
}

/** @type {(event: Event) => void} */
function closePanelIfLeft({target}) {
  if (!part("extensions").contains(target)) part("extensions").open = false;
}

/** @type {(event: MouseEvent) => void} */
function handleClick(event) {
  if (!part("extensions").contains(event.target)) part("extensions").open = false;
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link === part("skip")) {
    event.preventDefault();
    part("main").focus();
  } else if (link.matches(".remedy")) {
    event.preventDefault();
    history.pushState("seen", "", link.href);
    draw();
  } else if (link.getAttribute("href").startsWith("#")) {
    event.preventDefault();
    const address = addressOf({...scene, query: "", anchor: link.hash.slice(1)});
    history[address === location.href ? "replaceState" : "pushState"](null, "", address);
    arrive();
  }
}

buildControls();
draw();
history.replaceState("seen", "");
prepareSearch();
part("search").addEventListener("input", () => {
  go({query: part("search").value, anchor: ""});
  scrollTo(0, 0);
});
part("language").addEventListener("change", ({target: {value}}) =>
  (value ? changeProfile({language: languages.find(({name}) => name === value)}) : go({profile: null})));
part("target").addEventListener("change", ({target: {value}}) =>
  changeProfile({target: targets.find(({name}) => name === value)}));
part("switches").addEventListener("change", () => changeProfile({switches: readSwitches(part("switches").value)}));
part("all").addEventListener("click", () => changeProfile({switches: []}));
part("none").addEventListener("click", () => changeProfile({switches: ["-all"]}));
part("filter").addEventListener("input", filterSwitches);
addEventListener("keydown", handleKey);
addEventListener("click", handleClick);
addEventListener("focusin", closePanelIfLeft);
addEventListener("popstate", arrive);
