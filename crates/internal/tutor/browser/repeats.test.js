// Double clicks, double taps and a held Enter.

import assert from "node:assert/strict";
import { test } from "node:test";
import { held, page, visit } from "./session.js";

const EXAMPLE = "3x4:010.001.111.000";

/**
 * Taps each of these in turn, at the places that they have before the first tap.
 * @param {...import("playwright-core").Locator} targets
 * @returns {Promise<void>}
 */
async function tapQuickly(...targets) {
  for (const box of await Promise.all(targets.map((target) => target.boundingBox()))) {
    assert.ok(box);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }
}

/**
 * Holds Enter there until it has repeated once.
 * @param {string} selector
 * @returns {Promise<void>}
 */
async function holdEnter(selector) {
  await page.locator(selector).focus();
  for (let times = 0; times < 2; times++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
}

test("a double click opens a dialog, and leaves it open", async () => {
  for (const name of ["Draw", "Differences", "Lesson"]) {
    await page.getByRole("button", { name }).dblclick();
    assert.equal(await page.locator("dialog[open]").count(), 1, name);
    await page.keyboard.press("Escape");
  }
});

test("the second press of a double click leaves the focus on the editor's first cell", async () => {
  await page.locator("#draw").dblclick();
  await page.keyboard.press("Space");
  assert.equal(await held("board"), "3x4:110.001.111.000");
});

test("every quick click on Play or Pause counts, and so does every quick tap", async () => {
  const play = page.locator("#play");
  await play.hover();
  const labels = [];
  for (const clickCount of [1, 2, 3, 4]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    labels.push(await play.innerText());
  }
  await tapQuickly(play, play);
  assert.deepEqual([...labels, await play.innerText(), await held("step")], ["Pause", "Play", "Pause", "Play", "Play", "3"]);
});

test("only the second click of a double click is ignored, and not a third", async () => {
  await page.locator("#named").selectOption("pulsar");
  await page.locator("#no-trick .board [data-at='7,7']").click();
  await page.locator("#no-trick .board [data-at='8,8']").click({ clickCount: 3 });
  assert.match(await page.locator("#status").innerText(), /row 9, column 9:/);
});

// The first tap moves the board by one column, so column 10 comes to lie where column 9 was.
test("a quick tap on a neighboring cell of a large board chooses the cell that is there", async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.locator("#named").selectOption("pulsar");
  const cell = (/** @type {string} */ place) => page.locator(`#no-trick .board [data-at='${place}']`);
  await cell("7,7").click();
  await tapQuickly(cell("7,8"), cell("7,9"));
  assert.match(await page.locator("#status").innerText(), /row 7, column 10:/);
});

test("a double tap on Draw flips no cell", async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.locator("#named").selectOption("pulsar");
  const pulsar = await held("board");
  await tapQuickly(page.locator("#draw"), page.locator("#draw"));
  assert.deepEqual([await held("board"), await page.locator("#editor").isVisible()], [pulsar, true]);
});

test("a double click on a board that is shown in part chooses that cell", async () => {
  await page.locator("#named").selectOption("pulsar");
  await page.locator("#no-trick .board [data-at='7,7']").click();
  await page.locator("#no-trick .board [data-at='9,9']").dblclick();
  assert.match(await page.locator("#status").innerText(), /row 9, column 9:/);
});

test("two quick clicks on Step are two steps, and quick taps on neighboring cells draw", async () => {
  await page.locator("#forward").dblclick();
  await tapQuickly(page.locator("#forward"), page.locator("#forward"));
  assert.equal(await held("step"), "4");
  await visit("#board=3x1:000");
  await page.locator("#draw").click();
  await tapQuickly(...(await page.locator("#drawing button").all()));
  assert.equal(await held("board"), "3x1:111");
});

test("a held Enter on Play goes on playing", async () => {
  await holdEnter("#play");
  assert.equal(await page.locator("#play").innerText(), "Pause");
});

test("a held Enter goes on stepping, but flips no cell after Draw", async () => {
  for (const id of ["#forward", "#draw"]) await holdEnter(id);
  assert.deepEqual([await held("board"), await held("step")], [EXAMPLE, "2"]);
  await page.keyboard.press("Enter");
  assert.equal(await held("board"), "3x4:110.001.111.000");
});
