// Steps through the page in a real browser, and holds what it shows against the crates' own results.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cargo } from "./open.js";
import { PAIRS, page, visit } from "./session.js";

/**
 * @typedef {{ board: number[][], encoded: Record<string, number[]>, counts: number[][],
 *   nextSet: boolean[], result: Record<string, number[]> }} States
 * @typedef {{ status: string, grids: Record<string, Record<string, string>>, wrong: string[] }} Seen
 */

/** @type {States[]} */
const states = JSON.parse(cargo("run", "-p", "life-tutor", "--example", "states"));

/** @returns {Promise<Seen[]>} What the page shows at each step, up to the last. */
function everyStep() {
  return page.evaluate(() => {
    const all = (/** @type {string} */ selector, /** @type {ParentNode} */ inside = document) => [...inside.querySelectorAll(selector)];
    const cells = (/** @type {Element} */ grid) => all(".cell", grid).map((cell) => [cell.getAttribute("data-at"), cell.textContent]);
    const grid = (/** @type {Element} */ it) => [`${it.closest("section")?.id} ${it.getAttribute("data-title")}`, Object.fromEntries(cells(it))];
    const seen = [];
    do {
      const grids = Object.fromEntries(all(".board:not([hidden]) .cells:not(.tiny)").map(grid));
      const wrong = all("#no-trick .board .wrong").map((cell) => cell.getAttribute("data-at") ?? "");
      seen.push({ status: all("#status")[0].textContent ?? "", grids, wrong });
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    } while (!seen[seen.length - 1].status.endsWith("done"));
    return seen;
  });
}

/**
 * @param {States} expected
 * @param {Seen} seen
 * @returns {number} How many cells were checked.
 */
function checkStep({ board, encoded, counts, nextSet, result }, { status, grids, wrong }) {
  const [start, width] = [board.flat(), board[0].length];
  const [, row, column, verb] = /row (\d+), column (\d+): (step \d|\w+)/.exec(status) ?? [];
  const turn = Number(row) * width + Number(column);
  const isOver = /edge|crop|done/.test(status);
  const first = { "step 1": turn, "step 2": turn + 1, second: start.length }[verb] ?? (isOver ? start.length : 0);
  const second = verb === "second" ? turn + 1 : isOver ? start.length : 0;
  const after = (/** @type {number[]} */ one, two = one) => start.map((cell, index) => (index < second ? two[index] : index < first ? one[index] : cell));
  /** @type {Record<string, string[] | undefined>} */
  const wanted = {
    "no-trick board": after(result["no-trick"]).map(String),
    "copy-buffer board": after(result["copy-buffer"]).map(String),
    "copy-buffer copy": status.includes("press") ? undefined : start.map(String),
    "marker board": after(encoded.marker, result.marker).map(String),
    "bitmask board": after(encoded.bitmask, result.bitmask).map((value) => value.toString(2).padStart(2, "0")),
    "hash-set counts": counts[first].map((count) => String(count || "")),
    "hash-set next": status.includes("edge") ? nextSet.map((isIn) => (isIn ? "●" : "")) : undefined,
    "hash-set board": isOver ? result["hash-set"].map(String) : undefined,
  };
  let checked = 0;
  for (const [name, cells] of Object.entries(grids).filter(([name]) => wanted[name])) {
    const margin = /counts|next/.test(name) ? 1 : 0;
    for (const [at, text] of Object.entries(cells)) {
      const [y, x] = at.split(",").map((part) => Number(part) + margin);
      assert.equal(text, wanted[name]?.[y * (width + 2 * margin) + x], `${name} at ${at}; ${status}; ${JSON.stringify(board)}`);
      checked++;
    }
  }
  if (status.endsWith("done") && grids["no-trick board"]) {
    const places = start.flatMap((_, index) => (result["no-trick"][index] === result.marker[index] ? [] : [`${Math.floor(index / width)},${index % width}`]));
    assert.deepEqual(wrong, places);
  }
  return checked;
}

test("every step of the table's boards is what the crates do", async () => {
  assert.ok(states.length > 30);
  for (const expected of states) {
    const { board } = expected;
    for (const pair of [PAIRS[0], "all"]) {
      await visit(`#board=${board[0].length}x${board.length}:${board.map((row) => row.join("")).join(".")}&pair=${pair}`);
      const checked = (await everyStep()).map((seen) => checkStep(expected, seen));
      assert.ok(checked.length > 2 * board.flat().length && checked.slice(2, -3).every((cells) => cells > 0));
    }
  }
});

test("both lines of a trick get their turn, with this cell's values", async () => {
  await visit("#board=3x4:010.001.111.000&pair=marker,bitmask");
  const shows = async (/** @type {string} */ id) => `${await page.locator(`#${id} [aria-current=step]`).innerText()} | ${await page.locator(`#${id} .says`).innerText()}`;
  await page.locator("#marker .board [data-at='1,0']").click();
  assert.match(await shows("bitmask"), /count \+= board\[r\]\[c\] & 1; \| 01 & 1 is 1: this neighbor will die, but it still counts\. In all, the count is 3\./);
  assert.match(await shows("marker"), /\.abs\(\) == 1\); \| \(-1\)\.abs\(\) == 1 is true/);
  await page.keyboard.press("ArrowRight");
  assert.match(await shows("bitmask"), /\|= 2; \| A dead cell with 3 live neighbors is born.* 00 becomes 10/);
  assert.match(await shows("marker"), /= BORN; \|.* BORN, which is 2/);
});

// By hand: (0, 1) dies, so (1, 0) sees two live neighbors instead of three, and is not born.
test("the page opens on the catch, whose first mistake is marked in both panes", async () => {
  await page.getByRole("button", { name: "Go to its first mistake" }).click();
  assert.equal(await page.locator("#no-trick .board .wrong").getAttribute("data-at"), "1,0");
  for (const id of ["no-trick", "copy-buffer"]) {
    assert.equal(await page.locator(`#${id} .board .cause`).first().getAttribute("data-at"), "0,1");
  }
  assert.match(await page.locator("#no-trick .fault").innerText(), /had 3 live neighbors/);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator("#no-trick .fault").innerText(), "");
  await page.locator("#named").selectOption("block");
  assert.ok(await page.locator("#no-trick .jump").isDisabled());
});

test("the differences are a diff, with no running line in it", async () => {
  await page.getByRole("button", { name: "Two bits" }).click();
  await page.locator("#differences").click();
  const lines = async (/** @type {string} */ kind) => (await page.locator(`#sheet .line${kind}`).allTextContents()).join("\n");
  assert.match(await lines(".removed"), /= DIES;/);
  assert.match(await lines(".added"), />>= 1;/);
  assert.match(await lines(":not(.added, .removed)"), /fn lives/);
  // Each lesson's first line of code comes after some forty lines of text.
  assert.match((await page.locator("#sheet .line:not(.added, .removed)").first().getAttribute("data-label")) ?? "", /^ \d\d {2}\d\d/);
  assert.equal(await page.locator("[aria-current]").count(), 2);
});

// By hand: three cells in a row at the bottom edge give the counts 1, 2, 3, 2 and 1 below it.
test("a large board has its counts past the edge in view, at the step that is about them", async () => {
  await visit(`#board=8x8:${"00000000.".repeat(7)}00011100&pair=bitmask,hash-set`);
  for (const id of ["#last", "#back", "#back"]) await page.locator(id).click();
  assert.match(await page.locator("#status").innerText(), /past the edge/);
  assert.equal((await page.locator("#hash-set [data-title=counts] [data-at^='8,']").allTextContents()).join(""), "12321");
});

test("only the close-up of hash-set is of counts, also where a cell has no neighbors", async () => {
  await visit("#board=1x1:1&pair=bitmask,hash-set&step=2");
  assert.deepEqual(await page.locator(".close-up figcaption").allTextContents(), ["value, +count", "counts, close up"]);
});
