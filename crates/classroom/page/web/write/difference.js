/**
 * The smallest change from one text to another.
 * @type {(old: string, text: string) => {from: number, to: number, insert: string}}
 */
export function difference(old, text) {
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (end < shorter - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}
