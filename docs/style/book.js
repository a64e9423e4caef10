// What the book adds to mdBook's pages. It runs after mdBook's own script has coloured the code.
"use strict";

/**
 * Puts each line of a listing in an element that knows its indentation, so that a line that is
 * too long can continue below, further in than it began.
 * @param {Element} code
 */
function splitLines(code) {
  const lines = [document.createElement("span")];
  const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, textContent } = texts.currentNode;
    const className = parentElement === code ? "" : parentElement?.className;
    for (const piece of (textContent ?? "").split(/(?<=\n)/)) {
      const coloured = Object.assign(document.createElement("span"), { className });
      coloured.textContent = piece;
      lines[lines.length - 1].append(coloured);
      if (piece.endsWith("\n")) lines.push(document.createElement("span"));
    }
  }
  for (const line of lines) {
    line.className = "line";
    line.style.setProperty("--indent", String(line.textContent?.match(/^ */)?.[0].length));
  }
  code.replaceChildren(...lines);
}

/**
 * What the copy button copies: a whole listing, but only the commands of a terminal session.
 * @param {Element} block
 * @returns {string}
 */
function textToCopy(block) {
  const text = block.querySelector("code")?.textContent ?? "";
  if (!block.querySelector(".language-console")) return text;
  const commands = text.split("\n").filter((line) => line.startsWith("$ "));
  return commands.map((line) => line.slice("$ ".length)).join("\n");
}

/** Each of mdBook's themes sets a colour scheme. */
const bookTheme = () => (getComputedStyle(document.documentElement).colorScheme === "dark" ? "dark" : "light");

/** @param {HTMLIFrameElement} frame */
function shareTheme(frame) {
  const send = () => frame.contentWindow?.postMessage({ hanoiTheme: bookTheme() }, "*");
  frame.addEventListener("load", send);
  new MutationObserver(send).observe(document.documentElement, { attributeFilter: ["class"] });
}

/**
 * A frame that has the focus takes Space, Home and End, so it loses the focus when it leaves the screen.
 * @param {HTMLIFrameElement} frame
 */
function releaseKeys(frame) {
  const observer = new IntersectionObserver(
    (changes) => {
      if (changes.at(-1)?.isIntersecting || document.activeElement !== frame) return;
      frame.blur();
      window.focus();
    },
    // A strip at the edge, or under the menu bar, does not count as being on the screen.
    { rootMargin: "-60px 0px" },
  );
  observer.observe(frame);
}

/**
 * If the heading that a link led to is on the screen, it stays there while a frame above it finds its height.
 * @param {HTMLIFrameElement} frame
 * @param {number} height
 */
function resize(frame, height) {
  const target = document.querySelector(":target");
  const before = target?.getBoundingClientRect().top ?? NaN;
  frame.style.height = `${height}px`;
  const isRead = before > -1 && before < innerHeight && document.activeElement !== frame;
  if (target && isRead) scrollBy(0, target.getBoundingClientRect().top - before);
}

/**
 * Shows the interactive page in a frame above a link to it that stands alone in its paragraph.
 * @param {HTMLAnchorElement} link
 */
function embed(link) {
  const paragraph = link.parentElement;
  if (paragraph?.textContent !== link.textContent) return;
  const frame = document.createElement("iframe");
  Object.assign(frame, { title: link.textContent, loading: "lazy", allow: "fullscreen" });
  // The page keeps a frame's games under its name.
  frame.name = location.pathname;
  frame.src = `${link.href}&theme=${bookTheme()}&embed=1`;
  shareTheme(frame);
  releaseKeys(frame);
  window.addEventListener("message", ({ source, data }) => {
    if (source === frame.contentWindow) resize(frame, Number(data?.hanoiHeight));
  });
  paragraph.classList.add("embedded");
  paragraph.prepend(frame);
}

/** Opens the folds round the heading that the address names. Older browsers would leave it hidden. */
function revealTarget() {
  const target = document.querySelector("details:not([open]) :target");
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(target);
  target?.scrollIntoView();
}

document.querySelectorAll("main pre > code").forEach(splitLines);
for (const link of document.links) {
  if (link instanceof HTMLAnchorElement && link.href.includes("/hanoi.html#")) embed(link);
}
// mdBook's copy button asks this function of its script for the text.
Object.assign(window, { playground_text: textToCopy });

window.addEventListener("load", revealTarget);
window.addEventListener("hashchange", revealTarget);
