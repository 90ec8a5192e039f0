// Puts the panes on the page, and lets the controls move the walk.

/** @type {Data} */
const data = JSON.parse(find("#data", HTMLScriptElement).text);

const CHAPTERS = [
  { title: "The catch", names: ["no-trick", "copy-buffer"], watch: "All cells must change at once, but a loop writes one at a time. Watch no-trick count a neighbor that it has already overwritten." },
  { title: "In place", names: ["copy-buffer", "marker"], watch: "Can we do without the copy? Watch marker keep a neighbor's old state in the cell itself, where copy-buffer needs a second board." },
  { title: "Two bits", names: ["marker", "bitmask"], watch: "Both make two passes over one board. Watch bitmask set the next bit and leave the now bit alone, so that `& 1` always reads the old state." },
  { title: "Infinite", names: ["bitmask", "hash-set"], watch: "What if the board had no edges? Watch hash-set skip the dead cells, and count neighbors past the edge too." },
  { title: "All four", names: THE_FOUR, watch: "The four solutions at the same step, each with only its running line." },
];

const slider = find("#slider", HTMLInputElement);
const message = find("#message", HTMLElement);
const editor = new Editor(data, (board) => changeBoard(board, 0));
const chapterButtons = CHAPTERS.map(({ title, names }, index) => {
  const button = element("button", "", names.length > 2 ? title : `${index + 1}. ${title}`);
  button.addEventListener("click", () => load({ ...here(), names, step: 0 }));
  return button;
});
/** @type {Pane[]} */
let panes = [];
let walk = new Walk(data.start, [], data);
let generation = 0;
/** Where the page was before each change of the board. @type {(Address & { place: Step })[]} */
const earlier = [];
/** The interval that plays the walk, if it is playing. @type {number | undefined} */
let timer;

/** @returns {Address} */
function here() {
  return { board: walk.board, names: panes.map(({ solution }) => solution.name), generation, step: walk.at };
}

/**
 * @param {Address} address
 * @param {Step} [place] Where to go instead of its step, whose number depends on the pair.
 * @returns {void}
 */
function load({ board, names, generation: number, step }, place) {
  const solutions = names.flatMap((name) => data.solutions.filter((solution) => solution.name === name));
  if (String(names) !== String(here().names)) setPanes(solutions);
  [walk, generation] = [new Walk(board, solutions, data), number];
  editor.show(board);
  slider.max = String(walk.steps.length - 1);
  for (const undo of document.querySelectorAll(".undo")) undo.ariaDisabled = String(earlier.length === 0);
  goTo(place ? walk.find(place) : step);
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
    pane.jump.addEventListener("click", () => goTo(walk.find({ phase: "write", index: walk.firstWrong })));
  }
  find("main", HTMLElement).replaceChildren(...panes.map(({ root }) => root));
  document.body.classList.toggle("overview", names.length > 2);
  find("#differences", HTMLButtonElement).disabled = names.length > 2;
  const chapter = CHAPTERS.findIndex((other) => String(other.names) === String(names));
  chapterButtons.forEach((button, index) => (button.ariaPressed = String(index === chapter)));
  const watch = CHAPTERS[chapter]?.watch ?? "Step through the board, and watch where the two differ.";
  find("#watch", HTMLElement).replaceChildren(...prose(watch));
}

/**
 * @param {Board} board
 * @param {number} number Its generation.
 * @returns {void}
 */
function changeBoard(board, number) {
  earlier.push({ ...here(), place: walk.step });
  message.hidden = true;
  load({ ...here(), board, generation: number, step: 0 });
}

/** @returns {void} */
function undo() {
  const last = earlier.pop();
  editor.beforeTyping = undefined;
  if (last) load({ ...last, names: here().names }, last.place);
}

/** @returns {void} */
function loadAddress() {
  const own = { board: data.start, names: data.pair, generation: 0, step: 0 };
  const address = location.hash ? fromAddress(location.hash, data) : own;
  const isDamaged = typeof address === "string";
  message.hidden = !isDamaged;
  find("span", HTMLElement, message).textContent = isDamaged ? `This link is damaged: ${address}. The page shows its own board instead.` : "";
  if (panes.length > 0) earlier.push({ ...here(), place: walk.step });
  load(isDamaged ? own : address);
}

/** @returns {void} */
function pause() {
  goTo(walk.at);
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
  const last = walk.steps.length - 1;
  // A small board goes slowly enough to read, and a large one in under three minutes.
  timer = setInterval(() => (walk.at + 1 < last ? show : goTo)(walk.at + 1), Math.max(80, Math.min(1400, 80000 / last)));
  show(walk.at === last ? 0 : walk.at + 1);
}

/**
 * @param {number} step
 * @returns {void}
 */
function show(step) {
  walk.at = Math.min(Math.max(step, 0), walk.steps.length - 1);
  const at = `row ${walk.current?.[0]}, column ${walk.current?.[1]}`;
  const status = {
    start: "press Step, or the right arrow",
    prepare: "getting ready",
    read: `${at}: reading`,
    write: `${at}: writing`,
    second: `${at}: second pass`,
    edge: "past the edge",
    crop: "the crop",
    end: "done",
  }[walk.step.phase];
  find("#status", HTMLElement).textContent = `Generation ${generation} → ${generation + 1}, ${status}`;
  find("#play", HTMLElement).textContent = timer === undefined ? "Play" : "Pause";
  slider.value = String(walk.at);
  slider.ariaValueText = status;
  const causes = here().names.includes("no-trick") ? walk.causes() : [];
  for (const pane of panes) pane.draw(walk, causes);
  // A damaged address stays as it is for as long as its message does, so that it can be fixed.
  if (message.hidden) setAddress(here());
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  "#first": () => goTo(0),
  "#back": () => goTo(walk.at - 1),
  "#play": playOrPause,
  "#forward": () => goTo(walk.at + 1),
  "#last": () => goTo(Infinity),
  "#next": () => changeBoard(walk.result(), generation + 1),
  ".undo": undo,
  "#differences": () => showDifferences(panes[0].solution, panes[1].solution),
  "#draw": () => {
    pause();
    find("#editor", HTMLDialogElement).showModal();
  },
  "#message button": () => {
    message.hidden = true;
    pause();
  },
};
for (const [selector, action] of Object.entries(BUTTONS)) {
  for (const button of document.querySelectorAll(selector)) button.addEventListener("click", action);
}
slider.addEventListener("input", () => goTo(slider.valueAsNumber));

find("main", HTMLElement).addEventListener("click", ({ target }) => {
  const at = target instanceof HTMLElement ? target.dataset.at : undefined;
  const index = walk.places.findIndex((place) => String(place) === at);
  if (index >= 0) goTo(walk.find({ phase: walk.step.phase === "second" ? "second" : "read", index }));
});
document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !(event.target instanceof HTMLInputElement && event.target.type === "number")) return undo();
  const action = { ArrowLeft: BUTTONS["#back"], ArrowRight: BUTTONS["#forward"] }[event.key];
  if (!action || document.querySelector("dialog[open]") || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  // Some browsers change a menu's choice on these keys, even when the default is prevented.
  if (event.target instanceof HTMLSelectElement) find("#forward", HTMLElement).focus();
  action();
});
window.addEventListener("hashchange", loadAddress);
window.addEventListener("resize", () => show(walk.at));

find("#chapters", HTMLElement).append(...chapterButtons);
loadAddress();
