// Drawing, resizing and undoing. These also run in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";
import { held, page, visit } from "./session.js";

/**
 * Clicks an arrow of a size field. Unlike typing, that does not give it the focus in Firefox.
 * @param {string} selector
 * @param {"up" | "down"} arrow
 * @returns {Promise<void>}
 */
async function clickArrow(selector, arrow) {
  const box = await page.locator(selector).boundingBox();
  assert.ok(box);
  await page.mouse.click(box.x + box.width - 16, box.y + box.height * (arrow === "up" ? 0.33 : 0.67));
}

/** @returns {Promise<string[]>} What the two size fields show. */
function sizes() {
  return Promise.all(["#rows", "#columns"].map((selector) => page.locator(selector).inputValue()));
}

/**
 * Opens the editor on the pulsar, with the caret after the 17 in Rows.
 * @returns {Promise<string | null>} That board.
 */
async function editPulsar() {
  await page.locator("#named").selectOption("pulsar");
  await page.locator("#draw").click();
  await page.locator("#rows").press("End");
  return held("board");
}

/**
 * @param {...string} keys
 * @returns {Promise<void>}
 */
async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @returns {Promise<[string, number]>} The board's size, and the number of its live cells. */
async function census() {
  const [size, cells] = ((await held("board")) ?? "").split(":");
  return [size, cells.replace(/[^1]/g, "").length];
}

/** @type {[string, string[], number][]} */
const RUNS = [
  ["a size that is too large, and the down arrow", ["Control+a", "3", "0", "ArrowDown"], 25],
  ["a field that is emptied and left", ["Backspace", "Backspace", "Tab"], 17],
  ["the down arrow nine times, and up again", [...Array(9).fill("ArrowDown"), ...Array(9).fill("ArrowUp")], 17],
  ["a size that is confirmed, and another", ["Control+a", "2", "Enter", "0"], 20],
  ["a change of the other field in between", ["Control+a", "2", "Tab", "ArrowDown", "ArrowUp", "Shift+Tab", "1", "8"], 18],
];
for (const [name, keys, rows] of RUNS) {
  test(`all 48 cells of the pulsar outlast ${name}, and one Undo takes it back`, async () => {
    const pulsar = await editPulsar();
    await press(...keys);
    assert.deepEqual([await census(), await sizes()], [[`17x${rows}`, 48], [String(rows), "17"]]);
    await page.locator("#editor .undo").click();
    assert.equal(await held("board"), pulsar);
  });
}

test("a click on a cell after a size that is too large flips it", async () => {
  await editPulsar();
  await press("Control+a", "9", "9");
  await page.locator("#drawing button").first().click({ delay: 100 });
  assert.deepEqual([await census(), await sizes()], [["17x25", 49], ["25", "17"]]);
});

test("any other change ends a run of sizes", async () => {
  // The pulsar has a margin of two, so its first row is dead, and Clear changes no cell of it.
  for (const [selector, live] of /** @type {const} */ ([["#drawing button", 1], ["#clear", 0]])) {
    await visit("");
    await editPulsar();
    await press("Backspace");
    await page.locator(selector).first().click();
    await page.locator("#rows").selectText();
    await press("1", "7");
    assert.deepEqual(await census(), ["17x17", live]);
    await press("Control+z");
    assert.deepEqual([await census(), await sizes()], [["17x1", live], ["1", "17"]]);
  }
});

test("a number that leaves the size as it is starts no run", async () => {
  const pulsar = await editPulsar();
  await press("Home", "0", "ArrowDown", "Control+z");
  assert.equal(await held("board"), pulsar);
});

test("the arrows of a size resize the board that is shown, and the fields follow the board", async () => {
  await page.locator("#draw").click();
  await clickArrow("#rows", "up");
  await page.locator("#clear").click();
  for (const index of [0, 4, 14]) await page.locator("#drawing button").nth(index).click();
  await clickArrow("#columns", "up");
  assert.deepEqual([await held("board"), await sizes()], ["4x5:1000.0100.0000.0000.0010", ["5", "4"]]);
  await clickArrow("#rows", "down");
  assert.equal(await held("board"), "4x4:1000.0100.0000.0000");
  await page.locator("#editor .undo").click();
  assert.deepEqual([await held("board"), await sizes()], ["3x5:100.010.000.000.001", ["5", "3"]]);
  await clickArrow("#rows", "up");
  await page.getByRole("button", { name: "Done" }).click();
  await page.locator("#named").selectOption("LeetCode's example 2");
  assert.deepEqual(await sizes(), ["2", "2"]);
});

test("a number out of range is the nearest size at once, and its text stays until it is confirmed or left", async () => {
  const largest = `3x25:010.001.111${".000".repeat(22)}`;
  await page.locator("#draw").click();
  for (const key of ["Enter", "Tab"]) {
    await page.locator("#rows").selectText();
    await page.keyboard.type("300");
    assert.deepEqual([await held("board"), await sizes()], [largest, ["300", "3"]]);
    await press(key);
    assert.deepEqual([await held("board"), await sizes()], [largest, ["25", "3"]]);
  }
  await page.locator("#columns").selectText();
  await press("Delete", "Tab");
  assert.deepEqual([await held("board"), await sizes()], [largest, ["25", "3"]]);
});

test("a size that is being typed is not rewritten", async () => {
  await page.locator("#draw").click();
  await page.locator("#rows").selectText();
  await page.keyboard.type("05");
  assert.deepEqual([await held("board"), await sizes()], ["3x5:010.001.111.000.000", ["05", "3"]]);
  await page.keyboard.press("Enter");
  assert.deepEqual(await sizes(), ["5", "3"]);

  await page.locator("#rows").selectText();
  await page.keyboard.type("10");
  await press("Home", "Delete");
  assert.deepEqual([await held("board"), await sizes()], ["3x1:010", ["0", "3"]]);
  await page.keyboard.press("2");
  assert.deepEqual([await held("board"), await sizes()], [`3x20:010.001.111${".000".repeat(17)}`, ["20", "3"]]);
});

test("the arrows and Space draw as soon as the editor is open", async () => {
  await page.locator("#draw").click();
  await press("Space", "ArrowDown", "Space");
  assert.deepEqual([await held("board"), await page.locator("#editor").isVisible()], ["3x4:110.101.111.000", true]);
});

test("typing a size loses no cell and no click, and moves no field", async () => {
  await page.locator("#draw").click();
  const before = await page.locator("#rows").boundingBox();
  await page.locator("#rows").selectText();
  await page.keyboard.type("12");
  assert.deepEqual(await page.locator("#rows").boundingBox(), before);
  await page.locator("#drawing button").first().click();
  assert.equal(await held("board"), `3x12:110.001.111${".000".repeat(9)}`);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  assert.match((await held("board")) ?? "", /:110\.101\./);
});

test("undo brings a drawing back", async () => {
  await visit("#board=3x2:101.011");
  await page.locator("#next").click();
  await page.locator("#named").selectOption("glider");
  await page.locator("#draw").click();
  await page.locator("#columns").fill("4");
  await page.locator("#clear").click();
  for (let times = 0; times < 4; times++) await page.locator("#editor .undo").click();
  assert.deepEqual([await held("board"), await held("generation")], ["3x2:101.011", "0"]);
});

test("Ctrl+Z takes back one edit, and a typed size is one edit", async () => {
  await page.locator("#draw").click();
  await page.locator("#rows").selectText();
  await page.keyboard.type("25");
  await page.locator("#drawing button").last().click();
  for (let times = 0; times < 2; times++) await page.locator("#clear").click();
  for (const board of [/^3x25:010.*001$/, /^3x25:010.*000$/, /^3x4:/]) {
    await page.keyboard.press("Control+z");
    assert.match((await held("board")) ?? "", board);
  }
});

test("with Caps Lock on, Ctrl+Z still takes back a cell, and not the size", async () => {
  await page.locator("#draw").click();
  await page.locator("#rows").selectText();
  await page.keyboard.type("5");
  await page.locator("#drawing button").last().click();
  await page.keyboard.press("Control+Z");
  assert.equal(await held("board"), "3x5:010.001.111.000.000");
});
