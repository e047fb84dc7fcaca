// The address holds all that the page shows: ?std=CL1.2&target=spir&ext=-all&q=words#entry.

/**
 * @typedef {object} State
 * @property {Profile | null} profile - null for any version
 * @property {string} query
 * @property {string} anchor - of an entry or a chapter, which comes before the query
 */

const defaultProfile = {
  language: languages.find(({version}) => version === platform.defaultVersion),
  target: targets[platform.defaultTarget],
  switches: [],
};

/** @type {() => State & {unknown: string[]}} `unknown` has what the library lacks of the options. */
function readAddress() {
  const options = new URLSearchParams(location.search);
  const switches = readSwitches(options.get("ext") ?? "");
  const unknown = switches.filter((item) => !isKnownSwitch(item));
  const choose = (/** @type {string} */ key, /** @type {{name: string}[]} */ known) => {
    // A plus in an address stands for a space, and "1.2" is plainly CL1.2.
    const wanted = options.get(key)?.replaceAll(" ", "+").toLowerCase();
    const found = known.find(({name}) => [wanted, `cl${wanted}`].includes(name.toLowerCase()));
    if (wanted && !found) unknown.unshift(options.get(key));
    return found;
  };
  const [target, language] = [choose("target", targets), choose("std", languages)];
  const profile = {language: language ?? defaultProfile.language, target: target ?? defaultProfile.target, switches};
  return {
    profile: language || target || switches.length > 0 ? profile : null,
    query: options.get("q") ?? "",
    anchor: new URLSearchParams(`a=${location.hash.slice(1)}`).get("a"),
    unknown,
  };
}

/** @type {(profile: Profile) => Record<string, string>} The options that differ from the defaults. */
const optionsOf = ({language, target, switches}) => ({
  std: language.name,
  ...(target !== defaultProfile.target && {target: target.name}),
  ...(switches.length > 0 && {ext: switches.join(",")}),
});

/** @type {(options: Record<string, string>) => string} As builtin-query takes them. */
function commandLine(options) {
  const spellings = {std: "-cl-std", target: "--target", ext: "-cl-ext"};
  return Object.entries(options).map(([key, value]) => `${spellings[key]}=${value}`).join(" ");
}

/** @type {(state: State) => string} */
function addressOf({profile, query, anchor}) {
  const address = new URL(location.href);
  address.search = new URLSearchParams({...(profile && optionsOf(profile)), ...(query && {q: query})}).toString();
  address.hash = anchor;
  return address.href;
}

