// The history of an exercise. Every text that was run, opened or replaced is a version.

/** Beyond this many, those that were used longest ago are dropped, but never the last that passed. */
export const MOST_VERSIONS = 50;

/** @type {(versions: Version[]) => Version | undefined} */
export const lastPassed = (versions) =>
  versions
    .filter(({ pass }) => pass)
    .sort((a, b) => (a.pass?.time ?? 0) - (b.pass?.time ?? 0))
    .at(-1);

/**
 * Both lists as one, with each text once. Of two with one text, the one that was used later counts.
 * @type {(some: Version[], more: Version[]) => Version[]}
 */
export function merged(some, more) {
  const byUse = [...some, ...more].sort((a, b) => a.used - b.used);
  const all = byUse.filter(({ code }, index) => !byUse.slice(index + 1).some((later) => later.code === code));
  const passed = lastPassed(all);
  return all.filter((version, index) => version === passed || index >= all.length - MOST_VERSIONS);
}

/**
 * The list with a text in it. A text that is there already keeps its time and its reason, unless `change` has them.
 * @type {(versions: Version[], code: string, reason: Version["reason"], change?: Partial<Version>) => Version[]}
 */
export function withVersion(versions, code, reason, change = {}) {
  const now = Math.max(Date.now(), ...versions.map(({ used }) => used + 1));
  const known = versions.find((version) => version.code === code);
  return merged(versions, [{ code, reason, time: now, ...known, used: now, ...change }]);
}

/** Makes versions of whatever is stored. @type {(stored: unknown) => Version[] | undefined} */
export const asVersions = (stored) =>
  Array.isArray(stored)
    ? stored.filter((each) => typeof each?.code === "string" && Number.isFinite(each.time + each.used))
    : undefined;

/**
 * Release 0.2.0 kept one earlier text and the last that passed, with no times. Its Python was 3.14.
 * @type {(kept: any) => Version[]}
 */
export function fromKeptCode(kept) {
  const pass = { time: 2, cases: String(kept?.version), python: "3.14" };
  const both = [
    { code: kept?.earlier, reason: "replaced", time: 1, used: 1 },
    { code: kept?.passed, reason: "run", time: 2, used: 2, pass },
  ];
  return merged([], asVersions(both) ?? []);
}
