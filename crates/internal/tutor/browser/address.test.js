// The address, as it is read and as it is written. These also run in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";
import { held, page, visit } from "./session.js";

test("the end of a sentence after a link is no damage, and Undo ends the message about one", async () => {
  for (const end of [".", ")", ").", "&step=0,"]) {
    await visit(`#board=3x1:111&pair=marker,bitmask${end}`);
    assert.deepEqual([await held("board"), await held("pair")], ["3x1:111", "marker,bitmask"]);
  }
  await page.evaluate(() => (location.hash = "#board=9"));
  await page.getByRole("alert").waitFor();
  await page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual([await held("board"), await held("pair"), await page.getByRole("alert").isHidden()], ["3x1:111", "marker,bitmask", true]);
});

test("an address is followed, and a damaged one gets a message and stays until the next step", async () => {
  await visit("#board=3x2%3A010.111&pair=bitmask,marker&generation=7&step=4");
  assert.equal(await page.locator("#status").innerText(), "Generation 7 → 8, row 0, column 1: step 2 of 2");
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
  assert.equal(await held("generation"), "1");
});

test("after a long run of steps, the address is the page's", async () => {
  await page.locator("#named").selectOption("pulsar");
  await page.evaluate(() => {
    for (let times = 0; times < 300; times++) document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  });
  assert.equal(await held("step"), "300");
  await page.locator("#named").selectOption("LeetCode's example 2");
  await page.getByRole("button", { name: "Two bits" }).click();
  assert.deepEqual([await held("board"), await held("pair")], ["2x2:11.10", "marker,bitmask"]);
});

test("a change of the address that the browser drops is made again", async () => {
  await page.evaluate(() => (history.replaceState = () => {}));
  await page.locator("#forward").click();
  await page.evaluate(() => (history.replaceState = History.prototype.replaceState));
  assert.equal(await held("step"), "1");
});
