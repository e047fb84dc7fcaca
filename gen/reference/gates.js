// Gates under a profile: in the fewest words, and what would make them hold.

/** @typedef {boolean | {text: string, op?: number}} Remainder - a gate, or its value if that is settled */

const versionName = (/** @type {number} */ version) => `CL${(version / 100).toFixed(1)}`;

/** @type {(part: Remainder, op: number) => string} */
const operand = (part, op) => (part.op && part.op !== op ? `(${part.text})` : part.text);

/** @type {(parts: Remainder[], op: number) => Remainder} */
function joined(parts, op) {
  const decisive = op === Op.or;
  const left = parts.filter((part) => part !== !decisive);
  if (left.includes(decisive)) return decisive;
  if (left.length <= 1) return left[0] ?? !decisive;
  return {text: [...new Set(left.map((part) => operand(part, op)))].join(decisive ? " or " : " and "), op};
}

/**
 * What is left of a gate once the version and the target have had their say. A flag that is off by
 * default goes unmentioned until it is on. With no `open`, nothing is settled.
 * @type {(gate: number, open: boolean[] | null) => Remainder}
 */
function remainder(gate, open) {
  const {op, left, right} = gates[gate];
  if (op === Op.and || op === Op.or) return joined([remainder(left, open), remainder(right, open)], op);
  if (op === Op.version) return open?.[gate] ?? {text: versionName(left)};
  if (op === Op.pointer64) return open?.[gate] ?? {text: "POINTER64"};
  if (op === Op.asked) return open && !open[gate] && !isOnByDefault(flags[right]) ? false : {text: flags[right].name};
  if (op !== Op.flag && op !== Op.not) return true;
  const inner = remainder(left, open);
  if (typeof inner === "boolean") return open?.[gate] ?? {text: flags[right].name};
  return {text: op === Op.flag ? flags[right].name : `not ${operand(inner, op)}`};
}

/**
 * Gates that must all hold, in words, or "" if the profile's version is enough. One that the version
 * rules out is given whole.
 * @type {(needs: number[], open: boolean[]) => string}
 */
const needsInWords = (needs, open) =>
  joined(needs.map((gate) => remainder(gate, open) || remainder(gate, null)), Op.and).text ?? "";

/**
 * How each flag that some gates depend on should be switched for them to hold.
 * @type {(needs: number[]) => Map<Flag, boolean>}
 */
function wishesOf(needs) {
  const wishes = new Map();
  const visit = (/** @type {number} */ gate, /** @type {boolean} */ on) => {
    const {op, left, right} = gates[gate];
    if (op === Op.asked && flags[right].preset !== Preset.language) {
      const isUnusual = !isOnByDefault(flags[right]);
      if (!wishes.has(flags[right]) || on !== isUnusual) wishes.set(flags[right], on);
    }
    if (op >= Op.flag) visit(left, on !== (op === Op.not));
    if (op >= Op.and) visit(right, on);
  };
  for (const gate of needs) visit(gate, true);
  return wishes;
}

/**
 * A profile near the given one that meets some gates, or undefined if none is found. It changes the
 * language or the target only if switches are not enough, and keeps no switch that it can do without,
 * least of all a vendor's.
 * @type {(profile: Profile, needs: number[]) => Profile | undefined}
 */
function profileMeeting(profile, needs) {
  const meets = (/** @type {Profile} */ tried) => holds(needs, openGates(tried));
  const switched = (/** @type {Profile} */ base, /** @type {[Flag, boolean][]} */ wishes) =>
    wishes.reduce((tried, [flag, on]) => ({...tried, switches: withFlag(tried, flag, on)}), base);
  const from = languages.indexOf(profile.language);
  const nearest = [...languages.slice(from), ...languages.slice(0, from).reverse()];
  const otherWidth = targets.find(({bits}) => bits !== profile.target.bits) ?? profile.target;
  let wishes = [...wishesOf(needs)].sort(([a], [b]) => compareFlags(a, b));
  const base = [profile.target, otherWidth]
    .flatMap((target) => nearest.map((language) => ({...profile, language, target})))
    .find((tried) => meets(switched(tried, wishes)));
  if (!base) return undefined;
  for (const wish of [...wishes].reverse()) {
    const fewer = wishes.filter((other) => other !== wish);
    if (meets(switched(base, fewer))) wishes = fewer;
  }
  return switched(base, wishes);
}

