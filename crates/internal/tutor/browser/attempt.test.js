// Stepping through an attempt.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, study } from "./open.js";
import { held, page, visit } from "./session.js";

/**
 * @param {string} name
 * @param {string} code
 * @returns {{ file: string, url: string }} An attempt, and its page.
 */
function attempt(name, code) {
  const file = join(folder, `${name}.rs`);
  writeFileSync(file, code);
  return { file, url: study(["--attempt", file]) };
}

const UNMASKED = `pub fn game_of_life(b: &mut Vec<Vec<i32>>) { // </script><b>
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
}`;
const RIGHT = UNMASKED.replace("+= b[y][x]", "+= b[y][x] & 1");
const HIDDEN = RIGHT.replace("for r in", "let b = &mut b.clone(); for r in");
const { file, url } = attempt("unmasked", UNMASKED);
const text = (/** @type {string} */ selector) => page.locator(selector).innerText();

const button = (/** @type {string} */ name) => page.getByRole("button", { name });
const boxOf = (/** @type {string} */ selector) => page.locator(selector).evaluate((it) => /** @type {DOMRect} */ (it.getBoundingClientRect().toJSON()));
const runningLine = () => page.locator("#attempt [aria-current=step]").getAttribute("data-label");

/** @returns {Promise<{ line: string, variables: string[], says: string, status: string, grids: string[] }[]>} Every step. */
function allSteps() {
  return page.evaluate(() => {
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("#slider"));
    const texts = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent ?? "");
    return Array.from({ length: Number(slider.max) + 1 }, (_, step) => {
      slider.value = String(step);
      slider.dispatchEvent(new Event("input"));
      const line = document.querySelector("#attempt [aria-current]")?.getAttribute("data-label") ?? "";
      const [says, status] = [...texts("#attempt .says"), ...texts("#status")];
      return { line, variables: texts("#attempt .variables li"), says, status, grids: texts("#attempt .board:not([hidden])") };
    });
  });
}

// By hand: on 1 1 1, the middle cell becomes 3, and the last one adds that 3 to its sum.
test("an attempt runs line by line, and its lesson follows", async () => {
  await visit("", url);
  assert.deepEqual([await held("board"), await held("pair")], ["3x1:111", "attempt,bitmask"]);
  assert.match(await text("#attempt [aria-current=step]"), /<\/script><b>/);
  await page.locator("#attempt .board [data-at='0,2']").click();
  assert.equal(await text("#attempt .variables mark"), "c = 2");
  assert.match(await text("#status"), /row 0, column 2$/);
  const lines = [];
  for (let times = 0; times < 4; times++) {
    await page.keyboard.press("ArrowRight");
    lines.push(await runningLine());
  }
  assert.deepEqual(lines, ["4", "5", "6", "7"]);
  for (let visits = 0; visits < 2; visits++) {
    assert.equal(await text("#attempt .variables mark"), "sum = 2");
    assert.equal(await text("#attempt .board .read"), "3");
    await visit(await page.evaluate(() => location.hash), url);
  }
  await button("Next cell").click();
  assert.match(await text("#status"), /row 0, column 0: second pass/);
  assert.equal(await page.locator("#attempt .board .written").getAttribute("data-at"), "0,0");
  await page.locator("#last").click();
  assert.equal(await page.locator("#attempt .board .wrong").getAttribute("data-at"), "0,2");
});

test("one click leads to the write that is wrong", async () => {
  await visit("", url);
  await button("Go to its first mistake").click();
  assert.equal(await runningLine(), "10");
  assert.equal(await page.locator("#attempt .board .written.wrong").getAttribute("data-at"), "0,2");
  assert.match(await text("#attempt .says"), /It writes 3 into b\[0\]\[2\], which was 1\. Row 0, column 2 ends up wrong: it had 1 live neighbor, so it should end as 0, not 1\./);
});

// By hand: the block's first cell becomes 3, so the second counts 5, gets no next bit, and dies.
test("where a cell is wrong because its turn writes nothing, that turn is the first mistake", async () => {
  await visit("", url);
  await page.locator("#named").selectOption("block");
  await button("Go to its first mistake").click();
  assert.equal(await runningLine(), "10");
  assert.match(await text("#attempt .variables"), /sum = 5/);
  assert.match(await text("#attempt .fault"), /^Row 2, column 3 ends up wrong: its turn ends here, and has written nothing\. .* end as 1, not 0\. A later step makes it 0\. The cause may be on another line\.$/);
});

// By hand: in LeetCode's second example, three cells live on and become 3, and the fourth is born and becomes 2.
test("a write says what it replaced, in a cell and in a row", async () => {
  await visit("#board=2x2:11.10", attempt("replaces", RIGHT.replace("*cell >>= 1);", "*cell >>= 1);\nb[0] = b[0].iter().map(|cell| 1 - cell).collect();")).url);
  const writes = (await allSteps()).flatMap(({ says }) => says.match(/^It writes [^.]*/) ?? []);
  assert.deepEqual(writes, [
    "It writes 3 into b[0][0], which was 1",
    "It writes 3 into b[0][1], which was 1",
    "It writes 3 into b[1][0], which was 1",
    "It writes 2 into b[1][1], which was 0",
    ...Array(3).fill("It writes 1 into *cell, which was 3"),
    "It writes 1 into *cell, which was 2",
    "It writes [0, 0] into b[0], which was [1, 1]",
  ]);
  await button("Go to its first mistake").click();
  assert.doesNotMatch(await text("#attempt .fault"), /later step/);
});

test("the first mistake names the line that has wrapped around, also on a phone", async () => {
  await page.setViewportSize({ width: 375, height: 667 });
  await visit("", attempt("underflows", RIGHT.replace("r.max(1) - 1..", "r - 1..")).url);
  await button("Go to its first mistake").click();
  assert.match(await text("#attempt .fault"), /The cause may be on line 5, where a number has wrapped around\.$/);
  assert.ok(await page.locator("#attempt .says").evaluate((it) => it.scrollHeight <= it.clientHeight + 1));
});

test("a sentence about a mistake is whole on a phone", async () => {
  await page.setViewportSize({ width: 375, height: 667 });
  await visit("", url);
  await page.locator("#named").selectOption("block");
  await button("Go to its first mistake").click();
  assert.ok(await page.locator("#attempt .says").evaluate((it) => it.scrollHeight <= it.clientHeight + 1));
});

test("in a low window, a long sentence leaves lines of code around the running one", async () => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await visit("", attempt("hidden", HIDDEN).url);
  await page.locator("#named").selectOption("glider");
  await button("Go to its first mistake").click();
  const [pane, code, line] = await Promise.all(["#attempt", "#attempt .code", "#attempt [aria-current]"].map(boxOf));
  assert.ok(line.top - code.top >= 18 && code.bottom - line.bottom >= 18 && code.bottom <= pane.bottom, JSON.stringify([pane, code, line]));
});

test("no chapter covers the menu that names the smallest failing board", async () => {
  await visit("", url);
  for (const width of [901, 925, 950, 1251]) {
    await page.setViewportSize({ width, height: 700 });
    const [chapters, menu] = await Promise.all(["#chapters", "#named"].map(boxOf));
    assert.ok(chapters.right <= menu.left, `at ${width} px`);
  }
});

test("the status claims no read and no write", async () => {
  await visit("", url);
  await page.locator("#named").selectOption("block");
  const steps = await allSteps();
  assert.ok(steps.some(({ says }) => says.includes("has written nothing")));
  assert.deepEqual(steps.filter(({ status }) => /read|writ/.test(status.replace("ready", ""))), []);
});

test("the long path of a panic wraps on a phone", async () => {
  await page.setViewportSize({ width: 375, height: 667 });
  await visit("", attempt("a_long_name_".repeat(6), RIGHT.replace("b.len().min(r + 2)", "r + 2")).url);
  await page.locator("#last").click();
  assert.match(await text("#attempt .fault"), /a_long_name_\.rs:7:/);
  assert.ok(await page.locator("#attempt .says").evaluate((it) => it.scrollWidth <= it.clientWidth));
});

test("a double click on the way to a board that it fails presses nothing else", async () => {
  await visit("#board=1x1:1", url);
  await button("Go to a board that it fails").dblclick();
  assert.deepEqual([await held("board"), await held("trace"), await page.locator("#sheet").isVisible()], ["3x1:111", "0", false]);
});

test("a click on a cell stays in the pass that is running", async () => {
  await visit("", url);
  for (let times = 0; times < 4; times++) await button("Next cell").click();
  await page.locator("#attempt .board [data-at='0,2']").click();
  assert.match(await text("#status"), /row 0, column 2: second pass/);
});

test("where only a copy gets the right value, the cross is on the board", async () => {
  await visit("", attempt("hidden", HIDDEN).url);
  await page.locator("#named").selectOption("blinker");
  await button("Go to its first mistake").click();
  assert.deepEqual([await page.locator("#attempt .board .wrong").count(), await page.locator("#attempt .board").first().locator(".wrong").count()], [1, 1]);
  assert.match(await text("#attempt .fault"), /the board never gets a new value for it/);
});

// By hand: `r.max(1) - 1` never wraps, and the first `1 - c` that does is that of column 2.
test("a subtraction that wraps is named at that very step, and so is a second read of one place", async () => {
  const wraps = RIGHT.replace("r.max(1) - 1..", "r.max(1) - 1 + (1 - c) / 2..");
  await visit("#board=3x4:010.001.111.000", attempt("wraps", wraps.replace("-b[r][c]", "b[r][c] - b[r][c] - b[r][c]")).url);
  const steps = await allSteps();
  const marked = steps.filter(({ says }) => says.includes("line 5 panics here: attempt to subtract with overflow"));
  assert.deepEqual(marked.map(({ line, variables }) => [line, variables.includes("c = 2")]), [["5", true]]);
  assert.ok(steps.some(({ says }) => says.includes("That makes 3 times in a row")));
});

test("there is a way back to a board that it fails, and to the attempt", async () => {
  await visit("", url);
  await page.locator("#named").selectOption("LeetCode's example 1");
  await page.locator("#next").click();
  await button("Go to a board that it fails").click();
  await page.locator("#forward").click();
  await button("Infinite").click();
  await button("Undo").click();
  assert.deepEqual([await held("board"), await held("pair"), await held("trace")], ["3x1:111", "attempt,bitmask", "1"]);
});

// By hand, from the diagram in the lesson: row 1 of the example has the column sums 1, 2 and 2.
test("the variables of row-buffer are those worked out by hand", async () => {
  await visit("", study(["--attempt", "row-buffer"]));
  const steps = await allSteps();
  const counts = steps.filter(({ says, variables }) => says.includes("reads row[") && variables.some((it) => it.startsWith("neighbors")));
  const firstOf = (/** @type {string} */ cell) => counts.find(({ status }) => status.includes(cell))?.variables.filter((it) => !it.startsWith("width"));
  assert.deepEqual(firstOf("row 1, column 1"), ["row = [1, 0, 1]", "below = Some([1, 1, 1])", "above = [0, 0, 0]", "sums = [0, 1, 2, 2, 0]", "col = 1", "neighbors = 5"]);
  const neighbors = new Map(counts.map(({ status, variables }) => [status.replace(/:.*/, ""), variables.at(-1)?.slice(-1)]));
  assert.equal([...neighbors.values()].join(""), "112353132232");
  const looks = steps.map((step) => JSON.stringify([step.line, step.variables, step.says, step.grids]));
  assert.ok(looks.every((look, index) => look !== looks[index - 1]), "two steps in a row look the same");
  assert.ok(steps.every(({ says }) => says.trim()), "a step has no sentence");

  await page.locator("#named").selectOption("pulsar");
  const leftEdges = await page.evaluate(() => {
    const slider = /** @type {HTMLInputElement} */ (document.querySelector("#slider"));
    return Array.from({ length: 900 }, (_, step) => {
      slider.value = String(step + 20);
      slider.dispatchEvent(new Event("input"));
      return Number(document.querySelector("#attempt .board .cell")?.getAttribute("data-at")?.split(",")[1]);
    });
  });
  assert.ok(leftEdges.every((edge, step) => step === 0 || edge <= leftEdges[step - 1] + 1), "the view jumps to the right");
});

test("a copy that a helper calls board is drawn beside the board, with its border", async () => {
  const code = `fn count(board: &[Vec<i32>], r: usize, c: usize) -> i32 {
    (0..9).filter(|&i| i != 4).map(|i| board[r + i / 3][c + i % 3]).sum()
}
pub fn game_of_life(b: &mut Vec<Vec<i32>>) {
    let mut pad = vec![vec![0; b[0].len() + 2]; b.len() + 2];
    (0..b.len()).for_each(|r| pad[r + 1][1..=b[0].len()].copy_from_slice(&b[r]));
    for r in 0..b.len() { for c in 0..b[0].len() { b[r][c] = i32::from(count(&pad, r, c) | b[r][c] == 3); } }
}`;
  await visit("#board=2x2:11.10", attempt("padded", code).url);
  const step = (await allSteps()).findLast(({ says }) => says.includes("reads board[3][3]"));
  assert.match(step?.says ?? "", /Here, board is the grid with the title “pad”\./);
  // Each grid is its title, its columns' numbers, and then each row after its number.
  assert.deepEqual(step?.grids, [["board", "01", "011", "110"].join(""), ["pad", "0123", "00000", "10110", "20100", "30000"].join("")]);
});

test("the status follows the attempt where the lesson has no second pass", async () => {
  await visit("#board=3x1:111&pair=attempt,copy-buffer", url);
  assert.deepEqual((await allSteps()).filter(({ status }) => status.endsWith("done")).map(({ says }) => says.split(" ")[0]), ["game_of_life"]);
});

test("a wrong step is in view all along", async () => {
  const step = "\npub fn step(live: &std::collections::HashSet<(i64, i64)>) -> std::collections::HashSet<(i64, i64)> { live.clone() }";
  await visit("", attempt("step", RIGHT + step).url);
  await page.locator("#last").click();
  assert.equal(await text("#attempt .on-plane"), "Its step is wrong. Only game_of_life is traced here.");
  await button("What is wrong?").click();
  assert.match(await text("#sheet"), /Infinite board: no/);
});

test("an attempt that panics ends on the line that does", async () => {
  await visit("", attempt("panics", RIGHT.replace("b[0].len().min(c + 2)", "c + 2")).url);
  await button("Go to its first mistake").click();
  assert.equal(await runningLine(), "7");
  assert.match(await text("#attempt .variables"), /x = 1/);
  assert.match(await text("#attempt .fault"), /the len is 1 but the index is 1/);
});

test("an attempt that indexes past the last row has no cell marked there", async () => {
  await visit("", attempt("outside", RIGHT.replace("b.len().min(r + 2)", "r + 2")).url);
  await page.locator("#named").selectOption("LeetCode's example 2");
  await button("Go to its first mistake").click();
  assert.deepEqual([await runningLine(), await page.locator("#attempt .board .read").count()], ["7", 0]);
  assert.match(await text("#attempt .variables"), /y = 2/);
  assert.match(await text("#attempt .fault"), /index out of bounds: the len is 2 but the index is 2/);
});

test("an endless loop that writes a cell is no second pass", async () => {
  await visit("", attempt("stuck", RIGHT.replace("let mut sum", "while b[r][c] == 0 { b[r][c] = 0; }\nlet mut sum")).url);
  assert.deepEqual((await allSteps()).filter(({ status }) => status.includes("second pass")), []);
});

test("an attempt that never ends is followed until it is stopped", async () => {
  await visit("", attempt("endless", RIGHT.replace("let mut sum", "while c == 0 {}\nlet mut sum")).url);
  await page.locator("#last").click();
  assert.equal(await runningLine(), "4");
  assert.match(await text("#attempt .fault"), /ran out of time/);
  await button("What is wrong?").click();
  assert.match(await text("#sheet"), /Line 4 repeats\./);
});

test("an attempt that does not compile shows its errors, and the lesson still steps", async () => {
  await visit("", attempt("broken", RIGHT.replace("let mut sum", "let sum")).url);
  assert.equal(await text("#attempt .says .fault"), "It does not compile.");
  await page.locator("#forward").click();
  assert.equal(await held("step"), "1");
  await button("What is wrong?").click();
  assert.match(await text("#sheet"), /cannot assign twice/);
});

test("an address without the attempt's step still puts the lesson at its own", async () => {
  await visit("#board=3x1:111&pair=attempt,marker&generation=0&step=4", url);
  assert.match(await text("#status"), /row 0, column 1$/);
  assert.match(await text("#marker .says"), /^A live cell with 2 live neighbors lives on/);
  assert.ok(await page.getByRole("alert").isHidden());
});

test("the report is about the board that is shown, and a new board gets its command", async () => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit("", url);
  await page.locator("#named").selectOption("LeetCode's example 2");
  await page.getByRole("button", { name: "What is wrong?" }).click();
  assert.match(await text("#sheet"), /Trace: what your code did for row 0, column 1/);
  assert.ok(await page.locator("#sheet pre").evaluate((it) => it.scrollWidth <= it.clientWidth));
  await page.keyboard.press("Control+z");
  assert.equal(await held("board"), "2x2:11.10");
  await page.keyboard.press("Escape");
  await page.locator("#next").click();
  assert.equal(await text("#attempt .command code"), `cargo study "[[1,1],[1,1]]" --attempt ${file}`);
  assert.ok((await page.title()).includes("unmasked") && (await page.locator("#attempt .idea").isVisible()));
});

test("the command that the page offers traces that board", async () => {
  await visit("#board=2x3:11.01.10", url);
  await button("Copy").click();
  await page.getByRole("button", { name: /^(Copied|Selected)$/ }).waitFor();
  const output = join(folder, "offered.html");
  execSync(`${await text("#attempt .command code")} -o "${output}"`, { stdio: "pipe" });
  await visit("", pathToFileURL(output).href);
  assert.deepEqual([await held("board"), await held("trace")], ["2x3:11.01.10", "0"]);
});

for (const [width, height] of [[1366, 768], [910, 800], [390, 844]]) {
  test(`the longest command and the longest name of a board are whole in ${width}×${height}`, async () => {
    await page.setViewportSize({ width, height });
    await visit(`#board=25x25:${Array(25).fill("01101".repeat(5)).join(".")}`, url);
    const command = page.locator("#attempt .command code");
    assert.ok(await command.evaluate((it) => it.scrollHeight <= it.clientHeight + 1 && it.scrollWidth <= it.clientWidth + 1));
    await button("Copy").click();
    assert.equal(await page.evaluate(() => String(getSelection())), await command.textContent());
    const fits = await page.locator("#named").evaluate((menu) => {
      const copy = /** @type {HTMLElement} */ (document.body.appendChild(menu.cloneNode(true)));
      copy.style.cssText = "position: absolute; width: auto";
      return menu.clientWidth >= copy.clientWidth && document.documentElement.scrollWidth <= innerWidth;
    });
    assert.ok(fits);
  });
}
