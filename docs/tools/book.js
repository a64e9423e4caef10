// Builds the site's version of the book.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const DOCS = fileURLToPath(new URL("..", import.meta.url));
const SLIDES = join(DOCS, "slides");
const DECKS = readdirSync(SLIDES).filter((file) => file.endsWith(".md"));

/** @param {string} deck */
function linkToDeck(deck) {
  const title = readFileSync(join(SLIDES, deck), "utf8").match(/^title: (.*)/m)?.[1] ?? deck;
  return `- [${title}](../slides/${encodeURIComponent(deck.replace(/md$/, "html"))})`;
}

/**
 * @param {string} folder
 * @param {{ title: string, leaveOut: string[] }} settings
 * @param {{ crate: string, folder: string }[]} crates Those that the API shows.
 * @param {{ repository?: string, downloads?: string }} addresses
 */
export function buildBook(folder, { title, leaveOut }, crates, { repository, downloads }) {
  // typesetter/site.rs explains these.
  const site = {
    texts: {
      api: "The site has [the API](api/hanoi_solvers/index.html) of every crate outside the classroom, with its source.",
      downloads: downloads ? `**[Go to the downloads](<${downloads}>)**` : "",
      licences: "This site and its downloads hold the work of others too. See [the licences](licences.html).",
      pdf: "To read on paper, take [the course as a PDF](course.pdf). Its answers are at the end.",
      repository: repository ? `Here is [this site's repository](<${repository}>).` : "",
      slides: DECKS.map(linkToDeck).join("\n"),
    },
    left_out: leaveOut.map((name) => join(DOCS, "course", `${name}.md`)),
    api: Object.fromEntries(crates.map(({ crate, folder }) => [crate, folder])),
  };
  const env = {
    ...process.env,
    HANOI_SITE: JSON.stringify(site),
    ...(title && { MDBOOK_BOOK__TITLE: JSON.stringify(title) }),
    ...(repository && { MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL: JSON.stringify(repository) }),
  };
  execFileSync("mdbook", ["build", DOCS, "--dest-dir", folder], { stdio: ["ignore", "inherit", "inherit"], env });
}
