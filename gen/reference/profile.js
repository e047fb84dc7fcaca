// Which gates a profile meets. This follows src/clb/profile/profile.c, on the data of html_platform.c.
// The page's scripts are joined into one module, in the order that mk/reference.mk gives.

/**
 * @typedef {{name: string, index: number, gate: number, twin: number, preset: number}} Flag
 * @typedef {{name: string, version: number, flag: number | undefined}} Language
 * @typedef {{name: string, bits: number}} Target
 * @typedef {{language: Language, target: Target, switches: string[]}} Profile
 */

/** @type {(name: string) => HTMLElement} */
const part = (name) => document.getElementById(`page-${name}`);

// The values of clb_gate_op and of clb_preset.
const Op = {version: 1, pointer64: 2, asked: 3, flag: 4, not: 5, and: 6, or: 7};
const Preset = {none: 0, off: 1, on: 2, named: 3, language: 4};

const platform = JSON.parse(part("controls").dataset.platform);
const gates = platform.gates.map(([op, left, right, overloads]) => ({op, left, right, overloads}));
/** @type {Flag[]} */
const flags = platform.flags.map(([name, gate, twin, preset], index) => ({name, index, gate, twin, preset}));
/** @type {Language[]} */
const languages = platform.languages.map(([name, version, flag]) => ({name, version, flag}));
/** @type {Target[]} */
const targets = platform.targets.map(([name, bits]) => ({name, bits}));
const flagsByName = new Map(flags.map((flag) => [flag.name, flag]));

/** @type {(flag: Flag) => boolean} */
const isOnByDefault = ({preset}) => preset === Preset.none || preset === Preset.on;

/** @type {(a: Flag, b: Flag) => number} Khronos's extensions come first, then features, then the rest. */
function compareFlags(a, b) {
  const [first, second] = [a, b].map(({name}) => name.replace(/^cl_khr/, " "));
  return first < second ? -1 : 1;
}

/** @type {(needs: number[], open: boolean[]) => boolean} */
const holds = (needs, open) => needs.every((gate) => open[gate]);

/**
 * Splits a list such as "-all,+cl_khr_fp16" into items that each have a sign.
 * @type {(list: string) => string[]}
 */
const readSwitches = (list) =>
  list.split(/[\s,]+/).filter(Boolean).map((item) => (/^[+-]/.test(item) ? item : `+${item}`));

/** @type {(item: string) => boolean} */
const isKnownSwitch = (item) => item.slice(1) === "all" || flagsByName.has(item.slice(1));

/**
 * Tells for each flag whether it was switched on, which does not yet put it in effect.
 * @param {Profile} profile
 * @returns {boolean[]}
 */
function askedFlags({language, switches}) {
  const asked = flags.map(isOnByDefault);
  const ask = (/** @type {Flag} */ flag, /** @type {boolean} */ on) => {
    asked[flag.index] = asked[flag.twin] = on;
  };
  if (language.flag !== undefined) ask(flags[language.flag], true);
  for (const item of switches.filter(isKnownSwitch)) {
    const on = item[0] === "+";
    if (item.slice(1) !== "all") {
      ask(flagsByName.get(item.slice(1)), on);
      continue;
    }
    for (const {index, preset} of flags) {
      if (preset === Preset.none || (preset === Preset.named && !on)) asked[index] = on;
    }
  }
  return asked;
}

/**
 * Tells for each gate whether it holds. A gate's parts come before it.
 * @param {Profile} profile
 * @returns {boolean[]}
 */
function openGates(profile) {
  const asked = askedFlags(profile);
  const open = [];
  const valueOf = ({op, left, right}) => {
    switch (op) {
      case Op.version: return profile.language.version >= left;
      case Op.pointer64: return profile.target.bits === 64;
      case Op.asked: return asked[right];
      case Op.flag: return open[left];
      case Op.not: return !open[left];
      case Op.and: return open[left] && open[right];
      case Op.or: return open[left] || open[right];
      default: return true;
    }
  };
  for (const gate of gates) open.push(valueOf(gate));
  return open;
}

/**
 * The shortest change to the profile's switches that switches a flag.
 * @param {Profile} profile
 * @param {Flag} flag
 * @param {boolean} on
 * @returns {string[]}
 */
function withFlag(profile, flag, on) {
  const names = [flag.name, flags[flag.twin].name];
  const switches = profile.switches.filter((item) => !names.includes(item.slice(1)));
  const isDone = askedFlags({...profile, switches})[flag.index] === on;
  return isDone ? switches : [...switches, (on ? "+" : "-") + flag.name];
}

