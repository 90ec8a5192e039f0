// Drawing a scene's boards, its close-up, and the key to their marks.
/* exported drawStage */

/** What each look means. A pane explains those that it shows. @type {Record<string, string>} */
const MEANINGS = {
  live: "live",
  trick: "",
  current: "this cell",
  example: "“this neighbor”",
  read: "being read",
  written: "being written",
  outside: "past the edge",
  cropped: "cropped",
  cause: "overwritten in no-trick",
  wrong: "wrong",
};

/**
 * @param {HTMLElement} pane
 * @param {Scene} scene
 * @param {Walk} walk
 * @param {Place[]} causes The neighbors that mislead no-trick in this step.
 * @returns {void}
 */
function drawStage(pane, scene, walk, causes) {
  const looks = new Set();
  const { current, center } = scene.focus ?? { current: walk.current, center: walk.current };
  const marked = (/** @type {Place} */ place, /** @type {Shown} */ { text, look }) => {
    const isAt = (/** @type {Place | undefined} */ other) => other?.[0] === place[0] && other[1] === place[1];
    const marks = [...look.split(" "), walk.contains(place) ? "" : "outside", isAt(current) ? "current" : "", causes.some(isAt) ? "cause" : ""];
    marks.forEach((mark) => looks.add(mark));
    return { text, classes: `cell ${marks.filter(Boolean).join(" ")}`, data: String(place) };
  };

  for (const [index, figure] of [...pane.querySelectorAll(".board")].entries()) {
    const grid = scene.grids[index];
    figure.toggleAttribute("hidden", !grid);
    if (grid) drawGrid(figure, grid, walk, center, (place) => marked(place, grid.cell(place)));
  }
  const { closeUp } = scene;
  const around = closeUp && walk.current ? block(walk.current).map((place) => marked(place, closeUp(place))) : [];
  fill(find(".close-up .cells", HTMLElement, pane), around);
  find(".close-up figcaption", HTMLElement, pane).textContent = around.length ? (scene.closeUpTitle ?? "value, +count") : "";

  find(".close-up", HTMLElement, pane).hidden = scene.variables !== undefined;
  const list = find(".variables", HTMLElement, pane);
  list.hidden = scene.variables === undefined;
  list.replaceChildren(...(scene.variables ?? []).map(({ name, value, isChanged }) => element("li", "", element(isChanged ? "mark" : "span", "", `${name} = ${value}`))));
  const changed = list.querySelector("mark");
  if (changed) list.scrollTop = changed.offsetTop - list.clientHeight / 2;

  const entry = (/** @type {string} */ look) => element("span", "", element("i", `cell ${look}`), MEANINGS[look] || (scene.trick ?? ""));
  const running = scene.line || scene.tracedLine ? [element("span", "", element("i", "cell runs"), "running line")] : [];
  find(".key", HTMLElement, pane).replaceChildren(...Object.keys(MEANINGS).filter((look) => looks.has(look)).map(entry), ...running);
}

/**
 * A large board shows the part around the `current` cell. With no such cell, it shows whole, with no
 * room for digits, unless the step is about those.
 * @param {Element} figure
 * @param {Grid} grid
 * @param {Walk} walk
 * @param {Place | undefined} current
 * @param {(place: Place) => { classes: string, text: string, data: string }} draw
 * @returns {void}
 */
function drawGrid(figure, { title, margin = 0, countsMargin, digitsAt }, walk, current, draw) {
  const isLow = document.body.classList.contains("overview") && matchMedia("(max-height: 720px), (max-width: 1250px)").matches;
  const most = matchMedia("(max-width: 900px)").matches ? [6, 5] : [isLow ? 5 : 7, matchMedia("(max-width: 1250px)").matches ? 5 : 7];
  const whole = [walk.height + 2 * margin, walk.width + 2 * margin];
  const isLarge = whole[0] > most[0] || whole[1] > most[1];
  const isTooLargeForDigits = whole[0] > most[0] + 2 || whole[1] > most[1] + 2;
  const center = current ?? (isTooLargeForDigits ? digitsAt : undefined);
  const isTiny = !center && isTooLargeForDigits;
  const [rows, columns] = [0, 1].map((axis) => {
    const length = center ? Math.min(whole[axis], most[axis]) : whole[axis];
    const centered = (center?.[axis] ?? 0) - Math.floor(length / 2);
    const first = Math.max(-margin, Math.min(centered, whole[axis] - margin - length));
    return Array.from({ length }, (_, index) => first + index);
  });
  const number = (/** @type {number} */ index) => ({ classes: "number", text: isTiny ? "" : String(countsMargin ? index + margin : index) });
  const cell = (/** @type {Place} */ place) => (isTiny ? { ...draw(place), text: "" } : draw(place));
  const cells = find(".cells", HTMLElement, figure);
  fill(cells, [{ classes: "number", text: "" }, ...columns.map(number), ...rows.flatMap((row) => [number(row), ...columns.map((column) => cell([row, column]))])]);
  cells.style.setProperty("--rows", String(rows.length));
  cells.style.setProperty("--columns", String(columns.length));
  cells.classList.toggle("tiny", isTiny);
  cells.dataset.title = title;
  find("figcaption", HTMLElement, figure).textContent = isLarge && center ? `${title} (a part)` : title;
}
