// Prints the built site's course as a PDF.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { getDocumentProxy } from "unpdf";
import { launch } from "./browser/launch.js";

/**
 * The page on which each target of a link lies, by its id.
 * @param {Uint8Array} pdf
 * @param {string[]} ids
 */
async function pagesIn(pdf, ids) {
  const document = await getDocumentProxy(new Uint8Array(pdf));
  /** @type {Record<string, number>} */
  const pages = {};
  for (const id of ids) {
    const [page] = (await document.getDestination(id)) ?? [];
    if (!page) throw new Error(`the PDF has no place named ${id}`);
    pages[id] = (await document.getPageIndex(page)) + 1;
  }
  return pages;
}

/**
 * @param {string} site
 * @param {string | undefined} address Where the site will be, for the links in the PDF.
 */
export async function writePdf(site, address) {
  const browser = await launch("chromium");
  try {
    const tab = await browser.newPage();
    const siteAddress = address?.replace(/\/?(index\.html)?$/, "/");
    // The page would open the browser's own dialog for printing.
    await tab.evaluateOnNewDocument(
      (siteAddress) => Object.assign(globalThis, { siteAddress, print() {} }),
      siteAddress,
    );
    await tab.goto(pathToFileURL(join(site, "print.html")).href, { timeout: 0 });
    const print = () => tab.pdf({ format: "A4", outline: true, printBackground: true, timeout: 0 });

    /**
     * A browser cannot tell a link the page of its target. So print once, look, and print again.
     * style/paper.css gives every number the same room, so that nothing moves.
     * @param {Record<string, number>} pages
     */
    const showPages = (pages) =>
      tab.$$eval(
        "a.with-page",
        (links, pages) => links.forEach((link) => (link.dataset.page = `page ${pages[link.hash.slice(1)]}`)),
        pages,
      );
    const ids = await tab.$$eval("a.with-page", (links) => links.map((link) => link.hash.slice(1)));
    await showPages(Object.fromEntries(ids.map((id) => [id, 0])));
    await showPages(await pagesIn(await print(), ids));
    writeFileSync(join(site, "course.pdf"), await print());
  } finally {
    await browser.close();
  }
}
