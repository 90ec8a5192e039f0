// Puts the panels on the page, and lets the controls move the walk.

/** @type {Data} */
const data = JSON.parse(find("#data", HTMLScriptElement).text);
const slider = find("#slider", HTMLInputElement);
const columns = buildColumns(data.solutions);
const editor = new Editor(data, (board) => start(board, 0));
let walk = new Walk(data.start, data.centers);
let generation = 0;
/** The interval that plays the walk, if it is playing. @type {number | undefined} */
let timer;

/**
 * @param {Board} board
 * @param {number} number Its generation.
 * @returns {void}
 */
function start(board, number) {
  [walk, generation] = [new Walk(board, data.centers), number];
  find("#message", HTMLElement).hidden = true;
  history.replaceState(null, "", toAddress(board));
  editor.show(board);
  slider.max = String(walk.last);
  const jump = find("#jump", HTMLButtonElement);
  jump.disabled = walk.firstWrong < 0;
  jump.textContent = jump.disabled ? "No mistake on this board" : "Jump to its first mistake";
  goTo(0);
}

/** @returns {void} */
function startFromAddress() {
  const board = location.hash ? fromAddress(location.hash, data.largest) : data.start;
  start(typeof board === "string" ? data.start : board, 0);
  if (typeof board !== "string") return;
  const message = find("#message", HTMLElement);
  message.textContent = `The board in this link is damaged: ${board}. This is the page's own board instead.`;
  message.hidden = false;
}

/**
 * Stops playing, and shows a step.
 * @param {number} step
 * @returns {void}
 */
function goTo(step) {
  clearInterval(timer);
  timer = undefined;
  show(step);
}

/** @returns {void} */
function playOrPause() {
  if (timer !== undefined) return goTo(walk.step);
  // A small board goes slowly enough to read, and a large one in under two minutes.
  const pause = Math.max(80, Math.min(1100, 40000 / walk.cells));
  timer = setInterval(() => (walk.step + 1 < walk.last ? show : goTo)(walk.step + 1), pause);
  show(walk.step === walk.last ? 0 : walk.step + 1);
}

/**
 * @param {number} step
 * @returns {void}
 */
function show(step) {
  walk.step = Math.min(Math.max(step, 0), walk.last);
  const at = walk.current ? `row ${walk.current[0]}, column ${walk.current[1]}` : "";
  const status = {
    start: "press Step, or the right arrow",
    first: `first pass, ${at}`,
    second: `second pass, ${at}`,
    edge: "past the edge",
    done: "done",
  }[walk.phase];
  find("#status", HTMLElement).textContent = `Generation ${generation} → ${generation + 1}: ${status}`;
  find("#play", HTMLElement).textContent = timer === undefined ? "Play" : "Pause";
  slider.value = String(walk.step);
  slider.ariaValueText = status;
  for (const column of columns) {
    const panel = PANELS[column.id](walk);
    drawPanel(column.id, panel);
    light(column, panel.lit);
  }
  drawPanel("no-trick", noTrickPanel(walk));
}

/**
 * @param {string} id
 * @param {Panel} panel
 * @returns {void}
 */
function drawPanel(id, { memories, read, says, fault }) {
  const around = read && walk.current ? block(walk.current) : [];
  const reads = around.map((place, index) => {
    const { text, look } = read?.(place, index === 4) ?? BEYOND;
    return element("div", `read ${look} ${index === 4 ? "current" : ""}`, text);
  });
  const words = says.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
  find(`#${id} .walk`, HTMLElement).replaceChildren(
    element("div", "memory", ...memories.map((memory) => drawMemory(memory, around))),
    element("div", "reads", ...reads),
    element("p", "says", ...words, fault ? element("span", "fault", fault) : ""),
  );
}

/**
 * @param {Memory} memory
 * @param {Place[]} around The 3×3 block to mark, or nothing.
 * @returns {HTMLElement}
 */
function drawMemory({ title, margin = 0, cell }, around) {
  const cells = places(walk, margin).map((place) => {
    const { text, look } = cell(place);
    const near = around.findIndex(([row, column]) => row === place[0] && column === place[1]);
    const mark = near === 4 ? "current" : near >= 0 ? "neighbor" : "";
    const drawn = element("div", `cell ${walk.contains(place) ? "" : "outside"} ${look} ${mark}`, text);
    if (walk.contains(place)) drawn.dataset.index = String(walk.indexOf(place));
    return drawn;
  });
  const grid = element("div", "grid", ...cells);
  grid.style.setProperty("--columns", String(walk.width + 2 * margin));
  grid.dataset.title = title;
  return element("figure", "", element("figcaption", "", title), grid);
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  first: () => goTo(0),
  back: () => goTo(walk.step - 1),
  play: playOrPause,
  forward: () => goTo(walk.step + 1),
  last: () => goTo(walk.last),
  next: () => start(walk.result(), generation + 1),
  jump: () => goTo(walk.firstWrong + 1),
};
for (const [id, action] of Object.entries(BUTTONS)) find(`#${id}`, HTMLElement).addEventListener("click", action);
slider.addEventListener("input", () => goTo(slider.valueAsNumber));

// On the press, since the cell is drawn anew before a release if the walk is playing.
document.addEventListener("pointerdown", ({ target }) => {
  const index = target instanceof HTMLElement ? target.dataset.index : undefined;
  if (index !== undefined) goTo(1 + Number(index) + (walk.phase === "second" ? walk.cells : 0));
});
document.addEventListener("keydown", (event) => {
  const action = { ArrowLeft: BUTTONS.back, ArrowRight: BUTTONS.forward }[event.key];
  const hasOwnArrows = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (!action || hasOwnArrows || event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  action();
});
window.addEventListener("hashchange", startFromAddress);

find("#solutions", HTMLElement).append(...columns);
startFromAddress();
