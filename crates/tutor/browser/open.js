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

/** @returns {Promise<{ browser: import("playwright-core").Browser, url: string }>} */
export async function open() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("this needs Chromium: install it, or set CHROMIUM to its path");
  const folder = mkdtempSync(join(tmpdir(), "study-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const file = join(folder, "study.html");
  cargo("study", "-o", file);
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return { browser: await chromium.launch({ executablePath, args }), url: pathToFileURL(file).href };
}
