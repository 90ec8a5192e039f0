// The keys, the pointer and the dialogs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { study } from "./open.js";
import { held, page, visit } from "./session.js";

const EXAMPLE = "3x4:010.001.111.000";

test("the controls step, play, pause and go on to the next generation", async () => {
  for (const [id, step] of [["#last", "26"], ["#back", "25"], ["#first", "0"], ["#forward", "1"]]) {
    await page.locator(id).click();
    assert.equal(await held("step"), step);
  }
  await page.locator("#play").click();
  await page.getByText("row 0, column 0: step 2 of 2").waitFor();
  await page.getByRole("button", { name: "Pause" }).click();
  await page.locator("#next").click();
  assert.deepEqual([await held("board"), await held("generation")], ["3x4:000.101.011.010", "1"]);
});

// WebKit drops a click if the text that was pressed is replaced before the release.
test("what can be clicked keeps its text node while its text stays the same", async () => {
  /** @type {(selector: string, change: () => Promise<unknown>) => Promise<boolean>} */
  const outlasts = async (selector, change) => {
    const text = await page.locator(selector).first().evaluateHandle((it) => it.firstChild);
    await change();
    return text.evaluate((it) => it?.isConnected ?? false);
  };
  await page.locator("#named").selectOption("pulsar");
  await page.locator("#play").click();
  const tick = async () => page.locator("#status", { hasNotText: await page.locator("#status").innerText() }).waitFor();
  for (const selector of ["#play", "#no-trick .jump", "#no-trick .board .cell"]) assert.ok(await outlasts(selector, tick), selector);
  await page.locator("#draw").click();
  assert.ok(await outlasts("#drawing button", () => page.locator("#drawing button").last().click()));
});

test("the right arrow steps from a menu, from the slider, and after drawing", async () => {
  for (const [index, selector] of ["#named", "#no-trick select", "#slider"].entries()) {
    await page.locator(selector).press("ArrowRight");
    assert.deepEqual([await held("board"), await held("pair"), await held("step")], [EXAMPLE, "no-trick,copy-buffer", String(index + 1)]);
  }
  await page.locator("#draw").click();
  await page.locator("#drawing button").first().click();
  await page.getByRole("button", { name: "Done" }).click();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await held("board"), await held("step")], ["3x4:110.001.111.000", "1"]);
});

test("a right click and a swipe leave the step alone, and another pair keeps the cell", async () => {
  const cell = page.locator("#no-trick .board [data-at='2,1']");
  await cell.click({ button: "right" });
  await cell.dispatchEvent("pointerdown", { pointerType: "touch" });
  assert.equal(await held("step"), "0");
  await cell.tap();
  await page.locator("#copy-buffer select").selectOption("bitmask");
  assert.match(await page.locator("#status").innerText(), /row 2, column 1: step 1 of 2/);
});

test("the fourth chapter says that it has a board of its own, and the others get theirs back", async () => {
  await page.getByRole("button", { name: "Infinite" }).click();
  await page.locator("#last").click();
  assert.equal(await page.locator("#hash-set .board .cropped").count(), 2);
  assert.match(await page.locator("#watch").innerText(), /^The board is now one with births past the edge\. Watch/);
  await page.getByRole("button", { name: "Two bits" }).click();
  assert.equal(await held("board"), EXAMPLE);
  await page.getByRole("button", { name: "Infinite" }).click();
  await page.locator("#named").selectOption("LeetCode's example 2");
  await page.getByRole("button", { name: "Two bits" }).click();
  assert.equal(await held("board"), "2x2:11.10");
});

test("the first chapter opens on a board that shows the catch, unless the reader has chosen one", async () => {
  const click = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
  const jump = page.locator("#no-trick .jump");
  for (const name of ["4. Infinite", "Next generation"]) await click(name);
  const derived = await held("board");
  await click("1. The catch");
  assert.deepEqual([await held("board"), await held("generation"), await jump.innerText()], [EXAMPLE, "0", "Go to its first mistake"]);
  await click("Undo");
  assert.equal(await held("board"), derived);

  const choices = [() => page.locator("#named").selectOption("block"), () => visit("#board=2x2:11.11"), () => visit("", study(["block"]))];
  for (const choose of choices) {
    await choose();
    for (const name of ["4. Infinite", "Next generation", "1. The catch"]) await click(name);
    assert.deepEqual([await held("generation"), await jump.innerText()], ["1", "No mistake here"]);
  }
});

test("an open lesson scrolls with PageDown", async () => {
  await page.setViewportSize({ width: 1366, height: 400 });
  await page.getByRole("button", { name: "Lesson" }).click();
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => Number(document.querySelector("#sheet article")?.scrollTop) > 0, undefined, { timeout: 5000 });
});

test("a lesson pauses the walk, and closes in three ways", async () => {
  const close = page.getByRole("button", { name: "Close" });
  for (const leave of [() => page.keyboard.press("Escape"), () => page.mouse.click(5, 5), () => close.click()]) {
    await page.locator("#play").click();
    await page.getByRole("button", { name: "Lesson" }).click();
    assert.equal(await page.locator("#play").innerText(), "Play");
    await page.getByText("The common mistake").scrollIntoViewIfNeeded();
    await leave();
    assert.ok(await close.isHidden());
  }
});
