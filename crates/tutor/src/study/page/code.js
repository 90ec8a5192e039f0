// The four columns: each solution's heading, a place for its walk, and its code, function by function.
/* exported buildColumns, light */

/** Functions that do the same job as one of another name, and so stand beside it. */
const LIKE = new Map([
  ["step", "encode"],
  ["neighbor_counts", "live_neighbors"],
]);
/** The row of all that is no function. */
const REST = "";

/**
 * @param {Item} item
 * @returns {string}
 */
function rowOf(item) {
  return LIKE.get(item.function ?? REST) ?? item.function ?? REST;
}

/**
 * @param {[string, string][]} line
 * @returns {string}
 */
function bare(line) {
  return line.map(([, text]) => text).join("").trim();
}

/**
 * @param {Solution[]} solutions
 * @returns {HTMLElement[]}
 */
function buildColumns(solutions) {
  // The solution with the most functions sets their order.
  const byLength = [...solutions].sort((a, b) => b.items.length - a.items.length);
  const functions = byLength.flatMap(({ items }) => items.filter((item) => item.function).map(rowOf));
  const rows = [...new Set(functions), REST];
  return solutions.map((solution) => {
    const others = solutions.filter((other) => other !== solution);
    const shared = new Set(others.flatMap(({ items }) => items.flatMap(({ lines }) => lines.map(bare))));
    const inRow = (/** @type {string} */ row) =>
      solution.items.filter((item) => rowOf(item) === row).map((item) => buildItem(item, shared));
    const code = rows.map((row) => element("div", "items", ...inRow(row)));
    const column = element("section", "solution", buildHeading(solution), element("div", "walk"), ...code);
    column.id = solution.name;
    column.style.setProperty("--rows", String(4 + rows.length));
    return column;
  });
}

/**
 * @param {Solution} solution
 * @returns {HTMLElement}
 */
function buildHeading({ name, idea, time, space, file, lesson }) {
  const button = element("button", "", "Lesson");
  button.ariaLabel = `The lesson of ${name}`;
  button.addEventListener("click", () => {
    find("#lesson code", HTMLElement).textContent = file;
    // `lesson.rs` made this markup, and left the lesson no way to add any.
    find("#lesson article", HTMLElement).innerHTML = lesson;
    find("#lesson", HTMLDialogElement).showModal();
  });
  const cost = element("p", "cost", `${time} time, ${space} extra space`);
  return element("div", "", element("h2", "", name, button), element("div", "", idea), cost);
}

/**
 * @param {Item} item
 * @param {Set<string>} shared The lines that some other solution has.
 * @returns {HTMLElement}
 */
function buildItem(item, shared) {
  const lines = item.lines.map((tokens) => {
    const indent = /^\s+$/.test(tokens[0]?.[1] ?? "") ? tokens[0][1] : "";
    const words = tokens.slice(indent ? 1 : 0);
    const isProse = words.every(([kind]) => kind === "comment");
    const kind = isProse ? "prose" : shared.has(bare(tokens)) ? "shared" : "own";
    const spans = words.map(([kind, text]) => (kind ? element("span", kind, text) : text));
    const line = element("div", `line ${kind}`, element("span", "indent", indent), ...spans);
    line.style.setProperty("--indent", String(indent.length));
    return line;
  });
  // A doc comment shows its first paragraph, and the rest on request.
  const [gap, code] = [item.lines.findIndex((line) => bare(line) === "///"), lines.findIndex((line) => !line.matches(".prose"))];
  if (gap >= 0 && gap < code) {
    lines.splice(gap, code - gap, element("details", "", element("summary", "", "/// … more"), ...lines.slice(gap, code)));
  }
  const built = element("div", "item", ...lines);
  built.dataset.function = item.function ?? "";
  return built;
}

/**
 * @param {HTMLElement} column
 * @param {string[]} functions
 * @returns {void}
 */
function light(column, functions) {
  for (const item of column.querySelectorAll(".item")) {
    item.classList.toggle("lit", functions.includes(item.getAttribute("data-function") ?? ""));
  }
}
