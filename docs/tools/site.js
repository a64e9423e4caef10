// Builds the whole site in target/site: the book, the page with the lab, the API, the slides, the PDF
// and the licences. docs/classroom/site.md describes the flags.
import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { buildBook } from "./book.js";
import { writeLicences } from "./licences.js";

const USAGE =
  "node docs/tools/site.js [--address URL] [--repository URL] [--downloads URL] [--exercises LIST] [--add FOLDER]...";

const TOOLS = dirname(fileURLToPath(import.meta.url));
const DOCS = dirname(TOOLS);
const SLIDES = join(DOCS, "slides");
const SITE = join(DOCS, "../target/site");

/**
 * @param {string} flag
 * @param {string | undefined} text
 */
function webAddress(flag, text) {
  if (text === undefined) return undefined;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new Error(`${flag} needs an address that starts with https:// or http://, and not '${text}'`);
  }
  return new URL(text).href;
}

/**
 * Runs Cargo in the workspace, and returns what it prints.
 * @param {string[]} flags
 */
const cargo = (...flags) =>
  execFileSync("cargo", flags, { cwd: DOCS, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** Compiles the command, and returns its file. */
function buildCommand() {
  const messages = cargo("build", "--locked", "--package", "hanoi-cli", "--message-format", "json-render-diagnostics");
  const built = messages.trim().split("\n");
  return built.map((line) => JSON.parse(line).executable).findLast(Boolean);
}

/** The crates outside the classroom, and the folder in which Cargo builds. */
function readWorkspace() {
  /** @type {{ target_directory: string, packages: any[] }} */
  const { target_directory, packages } = JSON.parse(cargo("metadata", "--no-deps", "--format-version", "1"));
  const crates = packages
    .filter(({ publish, manifest_path }) => publish === null && basename(join(manifest_path, "../..")) !== "classroom")
    .map(({ name, targets: [{ name: crate, src_path }] }) => ({ name, crate, folder: dirname(src_path) }));
  return { target: target_directory, crates };
}

/** @param {ReturnType<typeof readWorkspace>} workspace */
function addApi({ target, crates }) {
  const packages = crates.flatMap(({ name }) => ["--package", name]);
  // rustdoc keeps the pages of every crate that it has ever been given.
  cargo("clean", "--doc", "--quiet");
  // It links to another crate only if that crate's folder is there, and Cargo removes a folder while it fills it.
  for (const { crate } of crates) mkdirSync(join(target, "doc", crate), { recursive: true });
  cargo(
    "doc",
    "--locked",
    "--no-deps",
    "--jobs=1",
    "--no-default-features",
    "--features=hanoi-core/serde",
    ...packages,
  );
  cpSync(join(target, "doc"), join(SITE, "api"), { recursive: true, filter: (file) => basename(file) !== ".lock" });
}

/** @param {{ exercises: string, add: string[] }} choice */
async function addLab({ exercises, add }) {
  const flags = [...(exercises ? ["--exercises", exercises] : []), ...add.flatMap((folder) => ["--add", folder])];
  process.env.HANOI ??= buildCommand();
  const { writeLab } = await import("./lab.js");
  return writeLab(SITE, flags);
}

function addSlides() {
  const marp = join(TOOLS, "node_modules/@marp-team/marp-cli/marp-cli.js");
  const settings = ["--config-file", join(TOOLS, "marp.json"), "--theme-set", join(SLIDES, "theme.css")];
  const flags = ["--no-stdin", "--input-dir", SLIDES, "--output", join(SITE, "slides"), ...settings];
  execFileSync(process.execPath, [marp, ...flags], { stdio: ["ignore", "inherit", "inherit"] });
}

async function buildSite() {
  const { values } = parseArgs({
    options: {
      address: { type: "string" },
      repository: { type: "string" },
      downloads: { type: "string" },
      exercises: { type: "string" },
      add: { type: "string", multiple: true },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  const address = webAddress("--address", values.address);
  const repository = webAddress("--repository", values.repository);
  const downloads = webAddress("--downloads", values.downloads);

  // This is why the steps import their packages only when they run.
  if (!existsSync(join(TOOLS, "node_modules"))) execSync("npm ci", { cwd: TOOLS, stdio: "inherit" });
  const settings = (await import("./settings.js")).readSettings(join(DOCS, "site.toml"));
  const workspace = readWorkspace();
  buildBook(SITE, settings, workspace.crates, { repository, downloads });
  const labNotices = await addLab({ ...settings, ...values });
  addApi(workspace);
  addSlides();
  writeLicences(SITE, labNotices);
  await (await import("./pdf.js")).writePdf(SITE, address);
  console.log(`The site is in ${SITE}`);
}

buildSite().catch((error) => {
  const isMissing = error.code === "ENOENT" && error.syscall.startsWith("spawn");
  if (isMissing) console.error(`error: ${error.path} is not installed: see docs/classroom/site.md`);
  // A program that has failed has already said why.
  else if (!error.status) console.error(`error: ${error.message}`);
  console.error("The site was not built.");
  process.exitCode = 1;
});
