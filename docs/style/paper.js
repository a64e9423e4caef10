// The book on paper, where nothing unfolds and nothing can be clicked. `print.html` becomes the whole
// course, and `site.js` makes the PDF from it. Any other page is printed from a copy of itself.
"use strict";

/**
 * A page of the book: its address from the top, and what is on it.
 * @typedef {{ address: string, isInCourse: boolean, content: HTMLElement }} Chapter
 */

const PRINTER_ICON = /** @type {HTMLAnchorElement} */ (document.querySelector("a[href$='print.html']"));
const TOP = new URL(".", PRINTER_ICON.href).href;
/**
 * Where a reader finds the site. A folder on one computer is no use to them, so it may be unknown.
 * @type {string}
 */
const SITE = Reflect.get(window, "siteAddress") ?? (TOP.startsWith("http") ? TOP : "");

/**
 * @param {string} tag
 * @param {Record<string, string>} properties
 * @param {(Node | string)[]} children
 */
function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Moves what a page holds into one element for each chapter. The typesetter has marked their ends.
 * @param {Element} main
 * @returns {Chapter[]}
 */
function splitIntoChapters(main) {
  const chapters = [];
  let content = create("section", {});
  for (const child of [...main.children]) {
    if (child instanceof HTMLElement && child.matches(".end-of-chapter")) {
      chapters.push({ address: child.dataset.address ?? "", isInCourse: child.dataset.course === "true", content });
      content = create("section", {});
    } else if (!child.matches("[style*=break-before]")) {
      content.append(child);
    }
  }
  return chapters;
}

/** @param {Element} content */
function titleOf(content) {
  return content.querySelector("h1, h2")?.textContent ?? "";
}

/**
 * Puts the address of the interactive page where its frame would be.
 * @param {HTMLAnchorElement} link
 */
function replaceFrame(link) {
  const paragraph = link.closest("p");
  if (paragraph?.textContent !== link.textContent) return;
  paragraph.replaceWith(create("p", { className: "online" }, "On the course's site: ", link));
}

/**
 * Makes a link that leaves the printed pages lead to the site, and spells out its address.
 * @param {HTMLAnchorElement} link
 */
function spellOut(link) {
  const address = link.href.replace(TOP, SITE);
  // A listing's link is already the name of its file.
  if (!/^(source|api)\//.test(link.href.replace(TOP, "")) && link.textContent !== address) {
    link.after(create("span", { className: "address" }, address));
  }
  if (SITE || !link.href.startsWith(TOP)) link.href = address;
  else link.removeAttribute("href");
}

/**
 * The number of the exercise that a fold belongs to, if any. An exercise starts like "**3.**".
 * @param {Element} fold
 */
function exerciseOf(fold) {
  for (let above = fold.previousElementSibling; above?.matches(":not(h2, h3)"); above = above.previousElementSibling) {
    const number = above.innerHTML.match(/^<strong>(\d+)\./);
    if (number) return number[1];
  }
}

/**
 * A link that `pdf.js` can give the number of a page.
 * @param {string} id
 * @param {string} words
 */
function linkWithPage(id, words) {
  return create("a", { href: `#${id}`, className: "with-page" }, words);
}

/**
 * The folds of each question: its hints, and then its answer.
 * @param {Element} content
 */
function foldsByQuestion(content) {
  /** @type {Element[][]} */
  const questions = [];
  for (const fold of content.querySelectorAll("details.answer")) {
    const isOfTheLast = fold.previousElementSibling === questions.at(-1)?.at(-1);
    if (isOfTheLast) questions.at(-1)?.push(fold);
    else questions.push([fold]);
  }
  return questions;
}

/**
 * Takes a chapter's answers and hints out of it. Each question gets a name, and both ends link.
 * @param {HTMLElement} content
 */
function takeAnswers(content) {
  const title = titleOf(content);
  const chapter = title.match(/^\d+/) ? `chapter ${parseInt(title)}` : `“${title}”`;
  const headings = [...content.querySelectorAll("h2, h3")];
  let questions = 0;
  return foldsByQuestion(content).map((folds, index) => {
    const exercise = exerciseOf(folds[0]);
    const name = exercise ? `Exercise ${exercise}` : `Question ${++questions}`;
    const id = `${content.querySelector("h1")?.id}-${index + 1}`;
    const section = headings.findLast((it) => it.compareDocumentPosition(folds[0]) & Node.DOCUMENT_POSITION_FOLLOWING);
    const where = section && !exercise ? `, in “${section.textContent}”` : "";
    const forth = linkWithPage(`answer-${id}`, `${name}: see the answers at the end`);
    folds[0].before(create("p", { className: "to-answer", id: `question-${id}` }, forth));
    const back = linkWithPage(`question-${id}`, `${name} of ${chapter}${where}`);
    return create("div", { className: "answer" }, create("h3", { id: `answer-${id}` }, back), ...folds);
  });
}

/**
 * Removes the signs for the search, the copies of wide tables, and the links that only lead on.
 * @param {Element} content
 */
function removeWhatIsForScreens(content) {
  for (const part of content.querySelectorAll(
    ":is(div, span)[hidden], .fitted, .front ul, p:has(> a[href$='course.pdf'])",
  ))
    part.remove();
  if (content.lastElementChild?.textContent?.startsWith("Next:")) content.lastElementChild.remove();
}

/** @param {Element} fold */
function unfold(fold) {
  const summary = fold.querySelector("summary");
  summary?.replaceWith(create("p", { className: "summary" }, ...summary.childNodes));
  fold.replaceWith(create("div", { className: "unfolded" }, ...fold.children));
}

/**
 * Fills an element with chapters as they are to be printed, and then their answers.
 * @param {Element} paper
 * @param {HTMLElement[]} contents
 */
function layOut(paper, contents) {
  const answers = create("section", {}, create("h1", { id: "all-answers" }, "Answers"));
  for (const content of contents) {
    removeWhatIsForScreens(content);
    for (const link of content.querySelectorAll("a")) {
      if (link.href.includes("/hanoi.html#")) replaceFrame(link);
      if (link.getAttribute("href")?.match(/^[^#]/)) spellOut(link);
    }
    const taken = takeAnswers(content);
    if (taken.length > 0) answers.append(create("h2", {}, titleOf(content)), ...taken);
  }
  paper.replaceChildren(...contents);
  if (answers.querySelector(".answer")) paper.append(answers);
  paper.querySelectorAll("details").forEach(unfold);
  paper.querySelectorAll(".too-wide").forEach((table) => table.classList.remove("too-wide"));
  paper.classList.add("paper");
}

/**
 * Puts the title of each chapter at the foot of its pages.
 * @param {Element} paper
 */
function addFooters(paper) {
  const rules = [...paper.querySelectorAll("section")].map((section, index) => {
    section.style.page = `chapter-${index}`;
    return `@page chapter-${index} { @bottom-left { content: ${JSON.stringify(titleOf(section))} } }`;
  });
  paper.append(create("style", {}, ...rules));
}

/** @param {Element} paper */
function titlePage(paper) {
  const headings = [...paper.querySelectorAll("h1")];
  const entries = headings.map(({ id, textContent }) => create("li", {}, linkWithPage(id, textContent)));
  const where = SITE
    ? create("a", { href: SITE }, SITE)
    : "Ask your lecturer for its address, and add an address from these pages, such as hanoi.html, to its end.";
  return create(
    "header",
    {},
    create("h1", {}, document.title),
    create("ul", {}, ...entries),
    create("p", {}, "The course's site has the interactive puzzle and the lab. ", where),
  );
}

/**
 * mdBook has joined the whole book in one page. This keeps the course.
 * @param {Element} main
 */
function showCourse(main) {
  const chapters = splitIntoChapters(main);
  const course = chapters.filter(({ isInCourse }) => isInCourse).map(({ content }) => content);
  const others = chapters.filter(({ isInCourse }) => !isInCourse);
  for (const link of course.flatMap((content) => [...content.querySelectorAll("a")])) {
    const heading = link.getAttribute("href")?.match(/^#(.+)/)?.[1];
    const target = heading && others.find(({ content }) => content.querySelector(`#${CSS.escape(heading)}`));
    if (target) link.href = target.address;
  }
  layOut(main, course);
  addFooters(main);
  main.prepend(titlePage(main));
}

/**
 * A copy is printed, so that the page itself keeps its folds and its frames as the reader left them.
 * @param {Element} main
 */
function printFromCopy(main) {
  const paper = create("main", { className: "copy" });
  window.addEventListener("beforeprint", () => {
    const [{ content }] = splitIntoChapters(/** @type {Element} */ (main.cloneNode(true)));
    layOut(paper, [content]);
    main.after(paper);
  });
  window.addEventListener("afterprint", () => paper.remove());
}

function prepareForPrinting() {
  const main = document.querySelector("main");
  if (!main) return;
  if (main.querySelectorAll(".end-of-chapter").length > 1) return showCourse(main);
  printFromCopy(main);
  const isInCourse = main.querySelector(".end-of-chapter[data-course=true]") !== null;
  PRINTER_ICON.title = PRINTER_ICON.ariaLabel = isInCourse ? "Print the course" : "Print this page";
  PRINTER_ICON.addEventListener("click", (event) => {
    if (isInCourse) return;
    event.preventDefault();
    window.print();
  });
}

prepareForPrinting();
