// Puts the panes on the page, and lets the controls move the walk.

/** @typedef {Address & { place: Step, isChosen: boolean, hasItsPair: boolean }} Earlier */

/** @type {Data} */
const data = JSON.parse(find("#data", HTMLScriptElement).text);

const CHAPTERS = [
  { title: "The catch", names: ["no-trick", "copy-buffer"], watched: "no-trick", watch: "All cells must change at once, but a loop writes one at a time. Watch no-trick count a neighbor that it has already overwritten." },
  { title: "In place", names: ["copy-buffer", "marker"], watched: "marker", watch: "Can we do without the copy? Watch marker keep a neighbor's old state in the cell itself, where copy-buffer needs a second board." },
  { title: "Two bits", names: ["marker", "bitmask"], watched: "bitmask", watch: "Both make two passes over one board. Watch bitmask set the next bit and leave the now bit alone, so that `& 1` always reads the old state." },
  { title: "Infinite", names: ["bitmask", "hash-set"], watched: "hash-set", watch: "What if the board had no edges? Watch hash-set skip the dead cells, and count neighbors past the edge too." },
  { title: "All four", names: THE_FOUR, watch: "The four solutions at the same step, each with only its running line." },
];

const BIRTHS = data.named.find(({ name }) => name === "births past the edge");
const SWAPPED = "The board is now one with births past the edge.";

const slider = find("#slider", HTMLInputElement);
const message = find("#message", HTMLElement);
const editor = new Editor(data, (board, isSameEdit) => {
  changeBoard(board, 0, isSameEdit);
  isChosen = true;
});
const chapterButtons = CHAPTERS.map(({ title, names }, index) => {
  const button = element("button", "", names.length > 2 ? title : `${index + 1}. ${title}`);
  button.addEventListener("click", () => openChapter(title, names));
  return button;
});
/** @type {Pane[]} */
let panes = [];
let walk = new Walk(data.start, [], data);
/** The attempt's run, if it is shown and was traced on this board. The controls then move it, and the walk follows. @type {Trace | undefined} */
let trace;
let generation = 0;
/** Whether the reader has chosen the board, or an earlier generation of it. No chapter then takes it for the catch. */
let isChosen = false;
/**
 * Where the page was before each change of the board. The pair stays as it is, unless the change was a
 * new address, or removed the attempt.
 * @type {Earlier[]}
 */
const earlier = [];
/** If the fourth chapter has put its own board in: where the page was before. @type {Earlier | undefined} */
let beforeSwap;
/** The interval that plays the walk, if it is playing. @type {number | undefined} */
let timer;

/** @returns {Address} */
function here() {
  return { board: walk.board, names: panes.map(({ solution }) => solution.name), generation, step: walk.at, trace: trace?.at };
}

/**
 * @param {boolean} hasItsPair Whether an undo brings the pair back too.
 * @returns {Earlier}
 */
function remembered(hasItsPair) {
  return { ...here(), place: walk.step, isChosen, hasItsPair };
}

/** @returns {{ at: number, last: number }} The step that the controls are at, and their last. */
function position() {
  return trace ?? { at: walk.at, last: walk.steps.length - 1 };
}

/**
 * The first example has no birth past the edge, which is the subject of the fourth chapter. So that
 * chapter has a board of its own, until another chapter is opened or the reader changes the board.
 * The first chapter needs a board on which no-trick goes wrong.
 * @param {string} title
 * @param {string[]} names
 * @returns {void}
 */
function openChapter(title, names) {
  const before = remembered(here().names.includes("attempt"));
  let { board, generation: number } = before;
  if (before.hasItsPair) earlier.push(before);
  if (title !== "Infinite" && beforeSwap) {
    if (earlier.at(-1) === beforeSwap && !beforeSwap.hasItsPair) earlier.pop();
    [board, number, isChosen, beforeSwap] = [beforeSwap.board, beforeSwap.generation, beforeSwap.isChosen, undefined];
  } else if (title === "Infinite" && BIRTHS && boardText(board) === boardText(data.named[0].board)) {
    if (!before.hasItsPair) earlier.push(before);
    [board, number, isChosen, beforeSwap] = [BIRTHS.board, 0, false, before];
  }
  if (title === "The catch" && !isChosen && new Walk(board, [], data).firstWrong < 0) {
    if (!before.hasItsPair) earlier.push(before);
    [board, number] = [data.named[0].board, 0];
  }
  load({ board, names, generation: number, step: 0, trace: 0 });
}

/**
 * @param {Address} address
 * @param {Step} [place] Where to go instead of its step, whose number depends on the pair.
 * @returns {void}
 */
function load({ board, names, generation: number, step, trace: tracedStep }, place) {
  const solutions = names.flatMap((name) => data.solutions.filter((solution) => solution.name === name));
  if (String(names) !== String(here().names)) setPanes(solutions);
  [walk, generation] = [new Walk(board, solutions, data), number];
  editor.show(board);
  showChapter(names);
  const outcome = solutions.map((solution) => walk.resultOf(solution)).find((result) => result?.traced);
  trace = outcome?.traced && new Trace(outcome, outcome.traced, walk);
  slider.max = String(position().last);
  for (const undo of document.querySelectorAll(".undo")) undo.ariaDisabled = String(earlier.length === 0);
  walk.at = Math.min(place ? walk.find(place) : step, walk.steps.length - 1);
  if (trace) {
    const nearest = trace.lessonSteps.findIndex((it) => walk.find(it) >= walk.at);
    trace.at = Math.min(tracedStep ?? (nearest < 0 ? Infinity : nearest), trace.last);
    if (tracedStep !== undefined) walk.at = walk.find(trace.lessonSteps[trace.at]);
  }
  pause();
}

/**
 * @param {Solution[]} solutions
 * @returns {void}
 */
function setPanes(solutions) {
  const names = solutions.map(({ name }) => name);
  panes = solutions.map((solution) => new Pane(solution, data.solutions));
  for (const [side, pane] of panes.entries()) {
    pane.menu.disabled = names.length > 2;
    pane.menu.addEventListener("change", () => {
      const chosen = pane.menu.value;
      const pair = names.map((name, other) => (other === side ? chosen : name === chosen ? names[side] : name));
      load({ ...here(), names: pair }, walk.step);
      panes[side].menu.focus();
    });
    pane.jump.addEventListener("click", () => {
      if (pane.otherBoard) changeBoard(pane.otherBoard, 0);
      else if (pane.solution.name === "no-trick") goTo(stepOf({ phase: "write", index: walk.firstWrong }));
      else goTo(trace?.run.wrongStep ?? 0);
    });
    pane.nextCell.addEventListener("click", () => trace && goTo(trace.nextCell()));
  }
  find("main", HTMLElement).replaceChildren(...panes.map(({ root }) => root));
  document.body.classList.toggle("overview", names.length > 2);
  find("#differences", HTMLButtonElement).disabled = names.length > 2;
}

/**
 * @param {string[]} names
 * @returns {void}
 */
function showChapter(names) {
  const chapter = CHAPTERS.find((other) => String(other.names) === String(names));
  chapterButtons.forEach((button, index) => (button.ariaPressed = String(CHAPTERS[index] === chapter)));
  for (const { root, solution } of panes) root.classList.toggle("watched", solution.name === chapter?.watched);
  const watch = chapter?.watch ?? "Step through the board, and watch where the two differ.";
  // The news takes the place of the chapter's question, since there is no room for both.
  const words = beforeSwap && chapter?.title === "Infinite" ? watch.replace(/^.*\?/, SWAPPED) : watch;
  find("#watch", HTMLElement).replaceChildren(...prose(words));
}

/**
 * @param {Step} step
 * @returns {number} Where the controls have to go for that step of the walk.
 */
function stepOf(step) {
  return trace ? trace.firstOf(step.index) : walk.find(step);
}

/**
 * @param {Board} board
 * @param {number} number Its generation.
 * @param {boolean} [isSameEdit] Whether one undo takes back this change and the one before it.
 * @returns {void}
 */
function changeBoard(board, number, isSameEdit = false) {
  if (boardText(board) === boardText(walk.board) && number === generation) return;
  if (!isSameEdit) earlier.push(remembered(false));
  beforeSwap = undefined;
  load({ ...here(), board, generation: number, step: 0, trace: 0 });
}

/** @returns {void} */
function undo() {
  const last = earlier.pop();
  beforeSwap = undefined;
  if (!last) return;
  isChosen = last.isChosen;
  load({ ...last, names: last.hasItsPair ? last.names : here().names }, last.place);
}

/** @returns {void} */
function loadAddress() {
  const typed = location.hash;
  const own = { board: data.start, names: data.pair, generation: 0, step: 0 };
  const address = /** @type {Address | string} */ (typed ? fromAddress(typed, data) : own);
  const isDamaged = typeof address === "string";
  let words = isDamaged ? `This link is damaged: ${address}. The page shows its own board instead.` : "";
  if (panes.length > 0) earlier.push(remembered(true));
  beforeSwap = undefined;
  load(isDamaged ? own : address);
  // The page puts its own boards into the address too, so those are no sign of a choice.
  const ownBoards = [data.start, data.named[0].board, BIRTHS?.board].map((board) => board && boardText(board));
  isChosen = data.isGiven || !ownBoards.includes(boardText(walk.board));
  if (!isDamaged && address.step >= walk.steps.length) {
    words = "This link is damaged: its step is past the end. The page shows the last step instead.";
  }
  message.hidden = !words;
  find("span", HTMLElement, message).textContent = words;
  // A damaged address and its message stay until the next step, so that it can be fixed.
  if (words) setHash(typed);
}

/** @returns {void} */
function pause() {
  goTo(position().at);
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
  if (timer !== undefined) return pause();
  const { at, last } = position();
  // A small board goes slowly enough to read, and a large one faster.
  timer = setInterval(() => (position().at + 1 < last ? show : goTo)(position().at + 1), Math.max(80, Math.min(1400, 80000 / last)));
  show(at === last ? 0 : at + 1);
}

/**
 * @param {number} step
 * @returns {void}
 */
function show(step) {
  const target = Math.min(Math.max(step, 0), position().last);
  if (!trace) walk.at = target;
  else if (target !== trace.at) [trace.at, walk.at] = [target, walk.find(trace.lessonSteps[target])];
  message.hidden = true;
  draw();
  setAddress(here());
}

/** @returns {void} */
function draw() {
  const status = statusOf(trace?.status() ?? walk.step);
  find("#status", HTMLElement).textContent = `Generation ${generation} → ${generation + 1}, ${status}`;
  setText(find("#play", HTMLElement), timer === undefined ? "Play" : "Pause");
  slider.value = String(position().at);
  slider.ariaValueText = status;
  const causes = here().names.includes("no-trick") ? walk.causes() : [];
  for (const pane of panes) pane.draw(walk, causes, pane.solution.name === "attempt" ? trace : undefined);
}

/**
 * @param {Step | string} step
 * @returns {string}
 */
function statusOf(step) {
  if (typeof step === "string") return step;
  const words = {
    start: "press Step, or the right arrow",
    prepare: "getting ready",
    // Not every solution reads in the first step, or writes in the second.
    read: "step 1 of 2",
    write: "step 2 of 2",
    second: "second pass",
    edge: "past the edge",
    crop: "the crop",
    end: "done",
  }[step.phase];
  const place = walk.places[step.index];
  return place ? `row ${place[0]}, column ${place[1]}: ${words}` : words;
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  "#first": () => goTo(0),
  "#back": () => goTo(position().at - 1),
  "#play": playOrPause,
  "#forward": () => goTo(position().at + 1),
  "#last": () => goTo(Infinity),
  "#next": () => changeBoard(walk.result(), generation + 1),
  ".undo": undo,
  "#differences": () => showDifferences(panes[0].solution, panes[1].solution),
  "#draw": () => {
    pause();
    editor.open();
  },
  "#message button": pause,
};
for (const [selector, action] of Object.entries(BUTTONS)) {
  for (const button of document.querySelectorAll(selector)) button.addEventListener("click", action);
}
slider.addEventListener("input", () => goTo(slider.valueAsNumber));

find("main", HTMLElement).addEventListener("click", ({ target }) => {
  const at = target instanceof HTMLElement ? target.dataset.at : undefined;
  const index = walk.places.findIndex((place) => String(place) === at);
  if (index >= 0) goTo(stepOf({ phase: walk.step.phase === "second" ? "second" : "read", index }));
});
document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !event.shiftKey) {
    event.preventDefault();
    // The editor shows the board, so its changes can be seen. Any other dialog hides it.
    return document.querySelector("#sheet[open]") ? undefined : undo();
  }
  const action = { ArrowLeft: BUTTONS["#back"], ArrowRight: BUTTONS["#forward"] }[event.key];
  if (!action || document.querySelector("dialog[open]") || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  // Some browsers change a menu's choice on these keys, even when the default is prevented.
  if (event.target instanceof HTMLSelectElement) find("#forward", HTMLElement).focus();
  action();
});
// The browser's own undo and redo would change the size that was typed last.
document.addEventListener("beforeinput", (event) => event.inputType.startsWith("history") && event.preventDefault());
window.addEventListener("hashchange", loadAddress);
window.addEventListener("resize", draw);

const attempt = data.solutions.find(({ name }) => name === "attempt");
if (attempt) document.title = `${attempt.idea} · ${document.title}`;
find("#chapters", HTMLElement).append(...chapterButtons);
loadAddress();
