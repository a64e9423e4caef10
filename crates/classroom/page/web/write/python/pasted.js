// Characters that come along when code is pasted from a PDF or a chat, and that look like others.

/** @type {[pattern: RegExp, name: string][]} */
const KINDS = [
  [/\t/, "a tab"],
  [/[\u00a0\u2000-\u200a\u202f\u3000]/, "a no-break or other special space"],
  [/[\u00ad\u200b\u2060\ufeff]/, "an invisible character"],
  [/[‘’“”]/, "a curly quote"],
  [/[‐–—−]/, "a dash"],
];

export const PASTED = new RegExp(KINDS.map(([pattern]) => pattern.source).join("|"), "g");

/** @param {string} character */
export const nameOfPasted = (character) => KINDS.find(([pattern]) => pattern.test(character))?.[1] ?? "";

/** Names each kind that some code has, with the first line that has it. @param {string} code */
export function pastedIn(code) {
  // In a comment they do no harm.
  const lines = code.split("\n").map((line) => line.split("#")[0]);
  const found = KINDS.flatMap(([pattern, name]) => {
    const line = lines.findIndex((text) => pattern.test(text)) + 1;
    return line > 0 ? `${name} on line ${line}` : [];
  });
  return found.length > 0 && `The editor marks ${found.join(", ")}. Pasting brings these along: type them again.`;
}
