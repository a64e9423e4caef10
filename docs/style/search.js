// What the book's search leaves out: whatever would spoil a question, and the lecturer's pages,
// unless the reader is on one of them. And what it puts first: the section that defines the term.
"use strict";

/** @typedef {{ id: string, title: string, body: string, breadcrumbs: string }} Section */

/**
 * Cuts out what lies between the typesetter's two signs. One such part may hold others.
 * @param {string} text
 * @returns {string}
 */
function withoutSpoilers(text) {
  const rest = text.replaceAll(/⟦[^⟦⟧]*⟧/g, "");
  return rest === text ? text : withoutSpoilers(rest);
}

/**
 * The table of contents folds the lecturer's pages under "Teaching".
 * @param {Section} section
 */
function isForLecturers(section) {
  return section.breadcrumbs.startsWith("Teaching »");
}

/** @param {Section} section */
function isOnThisPage(section) {
  const [address] = Reflect.get(window, "search").doc_urls[section.id].split("#");
  return address === document.querySelector(".end-of-chapter")?.getAttribute("data-address");
}

/** The typesetter's mark for a term that is defined in this place. */
const TERM = /⟪(.*?)⟫/g;

/**
 * The same for "Rungs" and "a rung", by the index's own rules for words.
 * @param {any} index
 * @param {string} words
 * @returns {string}
 */
function stemsOf(index, words) {
  return index.pipeline.run(Reflect.get(window, "elasticlunr").tokenizer(words.replaceAll("–", " "))).join(" ");
}

/**
 * Makes the index put first the section that defines a term, or else the chapter that is named after it.
 * @param {any} index
 * @param {Section[]} sections
 */
function putDefinitionsFirst(index, sections) {
  /** @type {(section: Section) => string[]} */
  const termsIn = ({ body }) => Array.from(body.matchAll(TERM), ([, term]) => term);
  const definitions = [
    ...sections.flatMap((section) => termsIn(section).map((term) => ({ term, section }))),
    ...sections.map((section) => ({ term: section.title.replace(/^\d+\. /, ""), section })),
  ];
  const search = index.search.bind(index);
  index.search = (/** @type {string} */ words, /** @type {object} */ options) => {
    /** @type {{ ref: string }[]} */
    const results = search(words, options);
    const stems = stemsOf(index, words);
    const ref = stems && definitions.find(({ term }) => stemsOf(index, term) === stems)?.section.id;
    if (!ref) return results;
    return [{ ref, doc: index.documentStore.getDoc(ref) }, ...results.filter((result) => result.ref !== ref)];
  };
}

/**
 * Makes a new index of the sections that mdBook has saved.
 * @param {{ fields: string[], documentStore: { docs: Record<string, Section> } }} saved
 */
function indexOf(saved) {
  const index = Reflect.get(window, "elasticlunr")();
  for (const field of saved.fields) index.addField(field);
  const all = Object.values(saved.documentStore.docs);
  const isLecturer = all.filter(isForLecturers).some(isOnThisPage);
  const sections = all.filter((section) => isLecturer || !isForLecturers(section));
  for (const section of sections) index.addDoc({ ...section, body: withoutSpoilers(section.body).replace(TERM, "") });
  putDefinitionsFirst(index, sections);
  return index;
}

// mdBook calls this function of its search library when the search is first opened.
Reflect.get(window, "elasticlunr").Index.load = indexOf;
