// One page for a file of tests. It is loaded anew for each, and must never log an error or fetch.

import assert from "node:assert/strict";
import { after, afterEach, beforeEach } from "node:test";
import { launch, study } from "./open.js";

export const PAIRS = ["no-trick,copy-buffer", "copy-buffer,marker", "marker,bitmask", "bitmask,hash-set"];

const url = study([]);
const browser = await launch();
export const page = await browser.newPage({ hasTouch: true });
/** @type {string[]} */
const complaints = [];
page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
page.on("pageerror", (error) => complaints.push(error.message));
page.on("request", (request) => request.url().startsWith("file:") || complaints.push(`fetched ${request.url()}`));

beforeEach(async () => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await visit("");
});
afterEach(() => assert.deepEqual(complaints.splice(0), []));
after(() => browser.close());

/**
 * @param {string} address
 * @param {string} [file] The URL of another page than the usual one.
 * @returns {Promise<void>}
 */
export async function visit(address, file = url) {
  await page.goto("about:blank");
  await page.goto(file + address);
}

/**
 * @param {string} name
 * @returns {Promise<string | null>} That part of the address, once the page has no change of it left to make.
 */
export async function held(name) {
  for (let tries = 0; await page.evaluate("addressTimer !== undefined"); tries++) {
    assert.ok(tries < 40, "the address is still behind after 2 s");
    await page.waitForTimeout(50);
  }
  return new URLSearchParams((await page.evaluate(() => location.hash)).slice(1)).get(name);
}
