// All that a step is about has to be in view, and readable.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PAIRS, page, visit } from "./session.js";

const LARGEST = `25x25:${Array(25).fill("01101".repeat(5)).join(".")}`;

/** @returns {Promise<string[]>} What is out of view or too small, at some steps of every phase. */
function faults() {
  return page.evaluate(() => {
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("#slider"));
    const last = Number(slider.max);
    const found = new Set();
    for (let step = 0; step <= last; step += step < 30 || step > last - 12 ? 1 : Math.ceil((last - step) / 6)) {
      slider.value = String(step);
      slider.dispatchEvent(new Event("input"));
      const check = (/** @type {unknown} */ holds, /** @type {string} */ what) => holds || found.add(what);
      const { scrollWidth, scrollHeight } = document.documentElement;
      check(scrollWidth <= innerWidth && (scrollHeight <= innerHeight || innerWidth <= 900), "the page scrolls");
      check([...document.querySelectorAll("header > *")].every((it) => it.clientHeight > 0 && it.scrollHeight <= it.clientHeight + 1), "the header");
      for (const pane of document.querySelectorAll(".pane")) {
        const all = (/** @type {string} */ selector) => [...pane.querySelectorAll(selector)];
        const isInside = (/** @type {Element} */ inner, /** @type {Element} */ outer) => {
          const [a, b] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
          return a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && a.left >= b.left - 1 && a.right <= b.right + 1;
        };
        const running = all("[aria-current=step]");
        check(running.length === 1 && isInside(running[0], all(".code")[0]) && isInside(running[0], document.body), `${pane.id}: its running line`);
        check(all("figure:not([hidden]) .cell").every((cell) => isInside(cell, all(".stage")[0])), `${pane.id}: its boards`);
        check(all(".says, .key").every((text) => text.scrollHeight <= text.clientHeight + 1), `${pane.id}: its words`);
        check(all(".board:not([hidden]) .current").every((cell) => parseFloat(getComputedStyle(cell).fontSize) >= 10), `${pane.id}: its digits`);
      }
    }
    return [...found];
  });
}

for (const [width, height] of [[1366, 768], [1366, 625], [910, 800], [390, 844]]) {
  test(`each board and its running line are in view in a window of ${width}×${height}`, async () => {
    await page.setViewportSize({ width, height });
    for (const pair of width > 390 ? [...PAIRS, "all"] : PAIRS) {
      await visit(`#board=${LARGEST}&pair=${pair}`);
      assert.deepEqual(await faults(), [], pair);
      for (const name of await page.locator("#named option:enabled").allTextContents()) {
        await page.locator("#named").selectOption(name);
        assert.deepEqual(await faults(), [], `${pair} on ${name}`);
      }
    }
  });
}

test("a phone has large buttons, eight lines of code, and a lesson's headings", async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  const height = async (/** @type {string} */ selector) => (await page.locator(selector).first().boundingBox())?.height ?? 0;
  assert.ok((await height("#forward")) >= 44 && (await height(".code")) >= 8 * (await height("[aria-current]")));
  await page.getByRole("button", { name: "Lesson" }).click();
  assert.ok(await page.getByRole("heading", { name: "The idea" }).isVisible());
});

test("at 375 px, the pane to watch starts in view, and no button of a dialog is cut", async () => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.getByRole("button", { name: "Two bits" }).click();
  assert.ok(await page.locator("#bitmask .stage").evaluate((it) => it.getBoundingClientRect().bottom <= innerHeight));
  await page.locator("#draw").click();
  assert.ok(await page.getByRole("button", { name: "Done" }).evaluate((it) => it.scrollWidth <= it.clientWidth));
});

test("code has 13 px and a contrast of 4.5 to 1 in both themes, and breaks only between words", async () => {
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    await visit("#board=3x1:111&pair=marker,hash-set&step=3");
    await page.locator("#differences").click();
    const { contrast, size, wraps } = await page.evaluate(() => {
      const light = (/** @type {string} */ color) => {
        const channels = (color.match(/\d+/g) ?? []).slice(0, 3).map((part) => ((Number(part) / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05;
      };
      const styles = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)].map((it) => getComputedStyle(it));
      const text = styles(".line, .line span");
      const inks = [...new Set(text.map(({ color }) => color))].map(light);
      const papers = [...new Set(styles(".code, [aria-current], .added, .removed").map((it) => it.backgroundColor))].map(light);
      return {
        contrast: Math.min(...inks.flatMap((ink) => papers.map((paper) => Math.max(ink / paper, paper / ink)))),
        size: Math.min(...text.map(({ fontSize }) => parseFloat(fontSize))),
        wraps: [...new Set(text.map((it) => `${it.overflowWrap} ${it.wordBreak}`))],
      };
    });
    assert.ok(contrast >= 4.5 && size >= 13, `${contrast} to 1 at ${size} px in ${colorScheme}`);
    assert.deepEqual(wraps, ["normal normal"]);
  }
});
