// The list of an exercise's versions, and what has not been downloaded.
import { html } from "../../parts/html.js";
import { counted } from "../../parts/words.js";
import { draftOf, undownloaded, versionsOf } from "../current.js";
import { lastPassed } from "../versions.js";

const CLOCK = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "numeric",
});

/** The versions of release 0.2.0 have only an order, and no real time. @param {number} time */
const when = (time) => (time > 1000 ? CLOCK.format(time) : "earlier");

/** The options of a menu, with the newest first. @param {State} state */
export function versionOptions(state) {
  const versions = [...versionsOf(state)].sort((a, b) => b.time - a.time);
  const [draft, passed] = [draftOf(state), lastPassed(versions)];
  const option = (/** @type {Version} */ version) => {
    const { code, time, reason, pass } = version;
    const words = version === passed ? "✓ last that passed" : pass ? "✓ passed" : reason;
    return html`<option value="${time}" ${code === draft && "selected"}
      >${words}, ${counted(code.trimEnd().split("\n").length, "line")}, ${when(time)}</option>`;
  };
  const isUnlisted = versions.every(({ code }) => code !== draft);
  return html`${isUnlisted && html`<option value="">${versions.length} to go back to</option>`}${versions.map(option)}`;
}

/** @param {State} state */
export function keeping(state) {
  const labels = undownloaded(state).flatMap(({ language, label }) => (language === "python" ? label : []));
  if (labels.length === 0) return html`A browser may delete what it stores, so download your work before you leave.`;
  return html`<b>Not downloaded: ${labels.join(", ")}.</b> A browser may delete what it stores.`;
}
