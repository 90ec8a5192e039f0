// Stepping through an attempt.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, study } from "./open.js";
import { held, page, visit } from "./session.js";

const file = join(folder, "unmasked.rs");
writeFileSync(
  file,
  `pub fn game_of_life(b: &mut Vec<Vec<i32>>) { // </script><b>
    for r in 0..b.len() {
        for c in 0..b[0].len() {
            let mut sum = -b[r][c];
            for y in r.max(1) - 1..b.len().min(r + 2) {
                for x in c.max(1) - 1..b[0].len().min(c + 2) {
                    sum += b[y][x];
                }
            }
            if sum == 3 || sum + b[r][c] == 3 { b[r][c] |= 2; }
        }
    }
    b.iter_mut().flatten().for_each(|cell| *cell >>= 1);
}`,
);
const url = study(["--attempt", file]);
const text = (/** @type {string} */ selector) => page.locator(selector).innerText();

// By hand: on 1 1 1, the middle cell becomes 3, and the last one adds that 3 to its sum.
test("an attempt runs line by line to its first mistake, and its lesson follows", async () => {
  await visit("", url);
  assert.deepEqual([await held("board"), await held("pair")], ["3x1:111", "attempt,bitmask"]);
  assert.match(await text("#attempt [aria-current=step]"), /<\/script><b>/);
  await page.getByRole("button", { name: "Go to its first mistake" }).click();
  assert.equal(await text("#attempt .variables mark"), "c = 2");
  assert.match(await text("#status"), /row 0, column 2: reading/);
  const lines = [];
  for (let times = 0; times < 4; times++) {
    await page.keyboard.press("ArrowRight");
    lines.push(await page.locator("#attempt [aria-current=step]").getAttribute("data-label"));
  }
  assert.deepEqual(lines, ["4", "5", "6", "7"]);
  for (let visits = 0; visits < 2; visits++) {
    assert.equal(await text("#attempt .variables mark"), "sum = 2");
    assert.equal(await text("#attempt .board .read"), "3");
    await visit(await page.evaluate(() => location.hash), url);
  }
  await page.getByRole("button", { name: "Next cell" }).click();
  assert.match(await text("#status"), /row 0, column 0: second pass/);
  assert.equal(await page.locator("#attempt .board .written").getAttribute("data-at"), "0,0");
  await page.locator("#attempt .board [data-at='0,1']").click();
  assert.equal(await text("#attempt .variables mark"), "c = 1");
  await page.locator("#last").click();
  assert.equal(await page.locator("#attempt .board .wrong").getAttribute("data-at"), "0,2");
});

test("an address without the attempt's step still puts the lesson at its own", async () => {
  await visit("#board=3x1:111&pair=attempt,marker&generation=0&step=4", url);
  assert.match(await text("#status"), /row 0, column 1: writing/);
  assert.ok(await page.getByRole("alert").isHidden());
});

test("the report is about the board that is shown, and a new board gets its command", async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit("", url);
  await page.locator("#named").selectOption("LeetCode's example 2");
  await page.getByRole("button", { name: "What is wrong?" }).click();
  assert.match(await text("#sheet"), /Trace: what your code did for row 0, column 1/);
  assert.ok(await page.locator("#sheet pre").evaluate((it) => it.scrollWidth <= it.clientWidth));
  await page.keyboard.press("Escape");
  await page.locator("#next").click();
  assert.equal(await text("#attempt .says code"), `cargo study "[[1,1],[1,1]]" --attempt ${file}`);
});
