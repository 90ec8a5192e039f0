// Steps through the page in a real browser, and holds what it shows against the crates' own results.

import assert from "node:assert/strict";
import { after, afterEach, beforeEach, test } from "node:test";
import { cargo, open } from "./open.js";

/**
 * @typedef {{ board: number[][], encoded: Record<string, number[]>, tallies: number[][],
 *   nextSet: boolean[], result: Record<string, number[]> }} States
 */

const DRAWN = [
  [1, 1, 1, 0, 0],
  [0, 0, 0, 0, 1],
  [0, 1, 0, 1, 1],
];
/** @type {States[]} */
const states = JSON.parse(cargo("run", "-p", "life-tutor", "--example", "states", "--", JSON.stringify(DRAWN)));
const { browser, url } = await open();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
/** @type {string[]} */
const complaints = [];
page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
page.on("pageerror", (error) => complaints.push(error.message));
page.on("request", (request) => request.url().startsWith(url) || complaints.push(`fetched ${request.url()}`));

beforeEach(() => visit(""));
afterEach(() => assert.deepEqual(complaints.splice(0), []));
after(() => browser.close());

/**
 * @param {string} address
 * @returns {Promise<void>}
 */
async function visit(address) {
  await page.goto("about:blank");
  await page.goto(url + address);
}

/** @returns {Promise<Record<string, string[]>>} The text of every cell, by panel and memory. */
function memories() {
  return page.evaluate(() => {
    const grids = [...document.querySelectorAll("[data-title]")];
    const name = (/** @type {Element} */ grid) => `${grid.closest("section")?.id} ${grid.getAttribute("data-title")}`;
    return Object.fromEntries(grids.map((grid) => [name(grid), [...grid.children].map((cell) => cell.textContent ?? "")]));
  });
}

/** @returns {Promise<number>} */
async function step() {
  return Number(await page.locator("#slider").inputValue());
}

/**
 * Walks the board on the page from start to end with the right arrow.
 * @param {States} expected
 * @returns {Promise<void>}
 */
async function walkThrough({ board, encoded, tallies, nextSet, result }) {
  const start = board.flat();
  const count = start.length;
  for (let at = 0; at <= 2 * count + 2; at++) {
    const shown = await memories();
    const numbers = (/** @type {string} */ name, base = 10) => shown[name].map((text) => parseInt(text || "0", base));
    const after = (/** @type {number[]} */ first, /** @type {number[]} */ second) =>
      start.map((cell, index) => (at > count + index ? second[index] : at > index ? first[index] : cell));
    const where = `step ${at} of ${JSON.stringify(board)}`;
    assert.deepEqual(numbers("copy-buffer copy"), start, where);
    assert.deepEqual(numbers("copy-buffer board"), after(result["copy-buffer"], result["copy-buffer"]), where);
    assert.deepEqual(numbers("marker board"), after(encoded.marker, result.marker), where);
    assert.deepEqual(numbers("bitmask board", 2), after(encoded.bitmask, result.bitmask), where);
    if (at <= 2 * count + 1) assert.deepEqual(numbers("hash-set tallies"), tallies[Math.min(at, count)], where);
    if (at > 2 * count) assert.deepEqual(shown["hash-set next"].map(Boolean), nextSet, where);
    if (at === 2 * count + 2) assert.deepEqual(numbers("hash-set board"), result["hash-set"], where);
    await page.keyboard.press("ArrowRight");
  }
}

test("every step of the table's boards is what the crates do", async () => {
  assert.ok(states.length > 30);
  for (const expected of states.slice(0, -1)) {
    const { board } = expected;
    await visit(`#board=${board[0].length}x${board.length}:${board.map((row) => row.join("")).join(".")}`);
    await walkThrough(expected);
  }
});

test("a drawn board is walked too, and its link reproduces it", async () => {
  await page.locator("#clear").click();
  for (const [id, side] of [["#rows", "3"], ["#columns", "5"]]) {
    await page.locator(id).fill(side);
    await page.locator(id).press("Enter");
  }
  await page.locator("#drawing button").first().focus();
  for (const cell of DRAWN.flat()) {
    if (cell) await page.keyboard.press("Space");
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(await step(), 0);
  await visit(new URL(page.url()).hash);
  await walkThrough(states[states.length - 1]);
  assert.equal(await page.locator("#hash-set .cropped").count(), 1);
});

test("a half-written neighbor is shown with its reading, and its function is lit", async () => {
  await page.locator("#marker [data-index='7']").click();
  assert.equal(await step(), 8);
  const reads = (/** @type {string} */ id) => page.locator(`#${id} .read`).allTextContents();
  assert.deepEqual((await reads("bitmask")).slice(0, 5), ["10 & 1 = 0", "00 & 1 = 0", "11 & 1 = 1", "01 & 1 = 1", "01 → 11"]);
  assert.equal((await reads("marker"))[3], "|-1| = 1");
  assert.match(await page.locator("#bitmask .says").innerText(), /^3 live neighbors: a live cell with two or three lives on/);
  assert.match(await page.locator("#bitmask .lit").first().innerText(), /fn encode/);
  assert.ok((await page.locator("#bitmask .own").allTextContents()).some((line) => line.includes(">>= 1")));
});

// By hand: (0, 1) dies, so (1, 0) sees two live neighbors instead of three, and is not born.
test("one control jumps to the first mistake of the update with no trick", async () => {
  await page.locator("#jump").click();
  assert.equal(await step(), 4);
  assert.equal(await page.locator("#no-trick .cell.wrong").getAttribute("data-index"), "3");
  assert.equal(await page.locator("#no-trick .cell.cause").getAttribute("data-index"), "1");
  await page.locator("#named").selectOption("block");
  assert.ok(await page.locator("#jump").isDisabled());
});

test("the controls step, play, pause and go on to the next generation", async () => {
  for (const [id, expected] of [["#last", 26], ["#back", 25], ["#first", 0], ["#forward", 1]]) {
    await page.locator(String(id)).click();
    assert.equal(await step(), expected);
  }
  await page.keyboard.press("ArrowLeft");
  assert.equal(await step(), 0);
  await page.locator("#slider").press("ArrowRight");
  assert.equal(await step(), 1);
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByText("row 1, column 0").waitFor();
  await page.getByRole("button", { name: "Pause" }).click();
  assert.equal(await page.locator("#play").innerText(), "Play");
  await page.locator("#next").click();
  assert.equal(new URL(page.url()).hash, "#board=3x4:000.101.011.010");
  await page.getByRole("button", { name: "The lesson of marker" }).press("Enter");
  assert.match(await page.locator("#lesson").innerText(), /The common mistake/);
});

test("a damaged link gets a message", async () => {
  for (const [address, words] of [
    ["#board=3x2:010", "1 rows, not 2"],
    ["#board=3x2:010.01", "row 2 has 2 cells"],
    ["#board=3x1:0x0", "“x”"],
    ["#board=26x1:0", "from 1 to 25"],
    ["#%zz<img src=x>", "should look like"],
  ]) {
    await visit(address);
    assert.ok((await page.getByRole("alert").innerText()).includes(words), address);
  }
});

test("nothing is wider than the window, even with the largest board", async () => {
  await visit(`#board=25x25:${Array(25).fill("01101".repeat(5)).join(".")}`);
  await page.locator("#slider").fill("300");
  for (const width of [360, 800, 1920, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `at ${width}`);
  }
});
