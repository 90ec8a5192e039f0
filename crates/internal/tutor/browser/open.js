// Makes the study page, and opens it in headless Chromium or, with `STUDY_BROWSER=firefox`, in Firefox.
// `CHROMIUM` and `FIREFOX` can name the programs, if they are not on the PATH.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

/**
 * @param {...string} words
 * @returns {string} What `cargo` prints with these arguments.
 */
export function cargo(...words) {
  return execFileSync("cargo", ["--quiet", ...words], { encoding: "utf8", maxBuffer: 1 << 26 });
}

/** A folder that lasts as long as this process. */
export const folder = mkdtempSync(join(tmpdir(), "study-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/**
 * @param {string[]} words More arguments for `cargo study`.
 * @returns {string} The URL of the page that it makes.
 */
export function study(words) {
  const file = join(mkdtempSync(join(folder, "page-")), "study.html");
  cargo("study", ...words, "-o", file);
  return pathToFileURL(file).href;
}

/**
 * @param {string} variable The one that may hold the program's path.
 * @param {...string} names What the program may be called.
 * @returns {string} Its path.
 */
function program(variable, ...names) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((place) => names.map((name) => join(place, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`this needs ${names[0]}: install it, or set ${variable} to its path`);
  return path;
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  if (process.env.STUDY_BROWSER === "firefox") {
    // This channel drives the Firefox that users have. Playwright 1.65 and 1.66 send it a command that
    // Firefox 153 lacks, so `package.json` stays at 1.64.
    return firefox.launch({ channel: "moz-firefox", executablePath: program("FIREFOX", "firefox", "firefox-esr") });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  // A user's Chromium limits how often the address changes, so this one has to as well.
  const ignoreDefaultArgs = ["--disable-ipc-flooding-protection"];
  return chromium.launch({ executablePath: program("CHROMIUM", "chromium"), args, ignoreDefaultArgs });
}
