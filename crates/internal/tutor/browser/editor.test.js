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
  assert.deepEqual([await held("board"), await sizes()], ["4x5:1000.0100.0000.0000.0010", ["5", "4"]]);
  await clickArrow("#rows", "up");
  await page.getByRole("button", { name: "Done" }).click();
  await page.locator("#named").selectOption("LeetCode's example 2");
  assert.deepEqual(await sizes(), ["2", "2"]);
});

test("a text that is no size changes nothing until it is confirmed or left", async () => {
  await page.locator("#draw").click();
  for (const key of ["Enter", "Tab"]) {
    await page.locator("#rows").selectText();
    await page.keyboard.type("300");
    assert.deepEqual([await held("board"), await sizes()], ["3x3:010.001.111", ["300", "3"]]);
    await page.keyboard.press(key);
    assert.deepEqual(await sizes(), ["25", "3"]);
    assert.match((await held("board")) ?? "", /^3x25:010\.001\.111\./);
  }
  await page.locator("#columns").selectText();
  for (const key of ["Delete", "Tab"]) await page.keyboard.press(key);
  assert.deepEqual(await sizes(), ["25", "3"]);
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
  for (const key of ["Home", "Delete"]) await page.keyboard.press(key);
  assert.deepEqual([(await held("board"))?.split(":")[0], await sizes()], ["3x10", ["0", "3"]]);
  await page.keyboard.press("2");
  assert.deepEqual([await held("board"), await sizes()], [`3x20:010.001.111${".000".repeat(17)}`, ["20", "3"]]);
});

test("the arrows and Space draw as soon as the editor is open", async () => {
  await page.locator("#draw").click();
  for (const key of ["Space", "ArrowDown", "Space"]) await page.keyboard.press(key);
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
