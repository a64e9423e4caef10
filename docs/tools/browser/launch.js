// Starts a browser for the tests. CHROMIUM and FIREFOX name the programs if they are not on the path.
import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";

/** @param {string} program */
const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

/** @param {"chromium" | "firefox"} name */
export function launch(name = "chromium") {
  if (name === "firefox") {
    return puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") });
  }
  // Chromium's sandbox does not start for root.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  return puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args: ["--disable-component-update", "--disable-gpu", "--disable-quic", ...asRoot],
  });
}
