// Makes the study page, and opens it in headless Chromium: `CHROMIUM`, or `chromium` on the PATH.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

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

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((place) => join(place, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("this needs Chromium: install it, or set CHROMIUM to its path");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath, args });
}
