// The keys, the pointer, drawing, the dialogs and the address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { held, page, visit } from "./session.js";

const EXAMPLE = "3x4:010.001.111.000";

test("the controls step, play, pause and go on to the next generation", async () => {
  for (const [id, step] of [["#last", "26"], ["#back", "25"], ["#first", "0"], ["#forward", "1"]]) {
    await page.locator(id).click();
    assert.equal(await held("step"), step);
  }
  await page.locator("#play").click();
  await page.getByText("row 0, column 0: writing").waitFor();
  await page.getByRole("button", { name: "Pause" }).click();
  await page.locator("#next").click();
  assert.deepEqual([await held("board"), await held("generation")], ["3x4:000.101.011.010", "1"]);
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
  assert.match(await page.locator("#status").innerText(), /row 2, column 1: reading/);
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

test("an open lesson scrolls with PageDown", async () => {
  await page.setViewportSize({ width: 1366, height: 400 });
  await page.getByRole("button", { name: "Lesson" }).click();
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => Number(document.querySelector("#sheet article")?.scrollTop) > 0, undefined, { timeout: 5000 });
});

test("the end of a sentence after a link is no damage, and Undo ends the message about one", async () => {
  for (const end of [".", ")", ").", "&step=0,"]) {
    await visit(`#board=3x1:111&pair=marker,bitmask${end}`);
    assert.deepEqual([await held("board"), await held("pair")], ["3x1:111", "marker,bitmask"]);
  }
  await page.evaluate(() => (location.hash = "#board=9"));
  await page.getByRole("alert").waitFor();
  await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual([await held("board"), await page.getByRole("alert").isHidden()], ["3x1:111", true]);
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

test("an address is followed, and a damaged one gets a message and stays until the next step", async () => {
  await visit("#board=3x2%3A010.111&pair=bitmask,marker&generation=7&step=4");
  assert.equal(await page.locator("#status").innerText(), "Generation 7 → 8, row 0, column 1: writing");
  assert.equal(await page.locator(".pane").first().getAttribute("id"), "bitmask");
  for (const [address, words] of [
    ["#board=3x2:010", "1 row, not 2"],
    ["#board=3x2:010.01", "row 1 (counting from 0) has 2 cells"],
    ["#board=3x1:0x0", "“x”"],
    ["#board=26x1:0", "from 1 to 25"],
    ["#board=1x1:0&pair=mark", "“mark”"],
    ["#board=1x1:0&step=-1", "whole numbers"],
    ["#board=1x1:0&pai", "“pai”"],
    ["#board=1x1:0&amp;step=1", "“amp;step”"],
    ["#board=1x1:0&step=9999", "past the end"],
    ["#%zz%3Cimg%3E", "should look like"],
  ]) {
    await visit(address);
    assert.equal(await page.evaluate(() => location.hash), address);
    assert.ok((await page.getByRole("alert").innerText()).includes(words), address);
    await page.locator("#first").click();
    await page.locator("#forward").click();
    assert.ok(await page.getByRole("alert").isHidden());
    assert.equal(await held("step"), "1");
  }
});

test("a browser that refuses to change the address stops nothing", async () => {
  await page.evaluate(() => (history.replaceState = () => { throw new DOMException("too often", "SecurityError"); }));
  await page.locator("#next").click();
  assert.equal(await page.locator("#no-trick .board [data-at='1,0']").innerText(), "1");
  await page.evaluate(() => (history.replaceState = History.prototype.replaceState));
  await page.waitForFunction(() => location.hash.includes("generation=1"));
});
