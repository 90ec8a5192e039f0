// What a pane shows at a step: its boards, the current cell close up, its running line, and a sentence.
/* exported sceneOf, shown */

/**
 * @typedef {{ text: string, look: string }} Shown
 * @typedef {{ title: string, margin?: number, countsMargin?: boolean, digitsAt?: Place, cell: (place: Place) => Shown }} Grid
 *   With `countsMargin`, its indices start at 0 in the margin. The step is about the digits around `digitsAt`.
 *
 * @typedef {object} Scene
 * @property {Grid[]} grids
 * @property {string} [line] A key of the solution's `running`.
 * @property {(quote: string) => string} says Given that line's quotation. Backticks mark code.
 * @property {(place: Place) => Shown} [closeUp] Its text may have a second line.
 * @property {string} [closeUpTitle] Its caption, unless it shows each value over what that adds to the count.
 * @property {string} [fault] What goes wrong in this very step.
 * @property {string} [command] One for the reader to run.
 * @property {string} [trick] What the look `trick` means here.
 * @property {number} [tracedLine] For a traced attempt: the number of its running line,
 * @property {Variable[]} [variables] its variables,
 * @property {{ current?: Place, center?: Place }} [focus] and its own current cell, with the cell to keep in view.
 *
 * @typedef {(walk: Walk, codes: number[]) => Scene} Director
 */

/**
 * @param {number} value
 * @param {string} [text]
 * @returns {Shown}
 */
function shown(value, text = String(value)) {
  return { text, look: value === 1 ? "live" : value === 0 ? "" : "trick" };
}

/**
 * @param {Walk} walk
 * @param {Place} place
 * @param {number} [count]
 * @param {number} [next]
 * @returns {string} The rule, as it applies there.
 */
function reasoning(walk, place, count = walk.count(place), next = walk.next(place)) {
  const fate = ["stays dead", "is born", "dies", "lives on"][2 * walk.was(place) + next];
  return `A ${walk.was(place) ? "live" : "dead"} cell with ${counted(count, "live neighbor")} ${fate}`;
}

/**
 * @param {Walk} walk
 * @param {(place: Place) => Shown} cell
 * @param {(place: Place) => number} adds
 * @returns {(place: Place) => Shown} A close-up of each neighbor, over what it adds to the count.
 */
function reading(walk, cell, adds) {
  return (place) => {
    const { text, look } = cell(place);
    if (!walk.contains(place)) return { text: "", look: "" };
    return { look, text: walk.indexOf(place) === walk.step.index ? text : `${text}\n+${adds(place)}` };
  };
}

/** @type {Director} */
function noTrickScene(walk) {
  const isWrong = (/** @type {Place} */ place) => walk.passes(place) > 0 && walk.noTrick[walk.indexOf(place)] !== walk.next(place);
  const cell = (/** @type {Place} */ place) => {
    const { text, look } = shown(walk.passes(place) > 0 ? walk.noTrick[walk.indexOf(place)] : walk.was(place));
    return { text, look: isWrong(place) ? `${look} wrong` : look };
  };
  const [grids, { phase, index }, current] = [[{ title: "board", cell }], walk.step, walk.current];
  if (phase === "start" || phase === "prepare") {
    return { grids, line: "start", says: () => "It writes each new value straight into the board. Watch what the later cells read." };
  }
  if (!current || phase === "second") {
    const wrong = walk.places.filter(isWrong).length;
    return { grids, line: "end", says: () => (wrong ? `It has finished, with ${counted(wrong, "wrong cell")}.` : "It has finished. On this board, it happens to be right.") };
  }
  const sees = (/** @type {Place} */ place) => walk.seenByNoTrick(place, current);
  const [count, right, next] = [walk.count(current, sees), walk.count(current), walk.noTrick[index]];
  const [closeUp, causes] = [reading(walk, cell, sees), walk.causes().length];
  if (phase === "read") {
    const fault = causes ? `It should be ${right}: ${counted(causes, "neighbor")} ${causes > 1 ? "were" : "was"} already overwritten.` : "";
    const luck = count !== right && !causes ? ` It should be ${right}, but that makes no difference here.` : "";
    return { grids, closeUp, fault, line: "read", says: (quote) => `\`${quote}\` is ${count}.${luck}` };
  }
  const fault = causes ? `That value is wrong: the cell had ${counted(right, "live neighbor")}, so it should be ${1 - next}.` : "";
  return { grids, closeUp, fault, line: "write", says: (quote) => `${reasoning(walk, current, count, next)}, so \`${quote}\` is ${next}.` };
}

/** @type {Director} */
function copyBufferScene(walk) {
  const [{ phase }, current] = [walk.step, walk.current];
  const copy = (/** @type {Place} */ place) => (phase === "start" ? shown(0, "") : shown(walk.was(place)));
  const board = (/** @type {Place} */ place) => shown(walk.passes(place) > 0 ? walk.next(place) : walk.was(place));
  const grids = [{ title: "board", cell: board }, { title: "copy", cell: copy }];
  if (phase === "start") return { grids, line: "start", says: () => "It will keep the old values in a copy of the board." };
  if (phase === "prepare") return { grids, line: "prepare", says: (quote) => `\`${quote}\` copies the board. From now on, it only reads the copy, and only writes the board.` };
  if (!current || phase === "second") return { grids, line: "end", says: () => "It has finished in one pass, but it needed a second board." };
  const closeUp = reading(walk, copy, (place) => walk.was(place));
  if (phase === "write") return { grids, closeUp, line: "write", says: (quote) => `${reasoning(walk, current)}, so \`${quote}\` is ${walk.next(current)}.` };
  const changed = block(current).filter((place) => walk.passes(place) > 0 && walk.next(place) !== walk.was(place)).length;
  const remark = changed ? ` The board has already changed ${counted(changed, "neighbor")}, but the copy has not.` : "";
  return { grids, closeUp, line: "read", says: (quote) => `\`${quote}\` is ${walk.count(current)}.${remark}` };
}

/**
 * What differs between the two solutions that work in place.
 * @typedef {object} Trick
 * @property {string} start
 * @property {string} key The meaning of its special values.
 * @property {(value: number) => string} digits
 * @property {(text: string, quote: string, was: number) => string} read
 * @property {string[]} lines The line that writes, for each fate.
 * @property {(line: string, quote: string, from: string, to: string) => string} write
 * @property {(quote: string, from: string, to: string, next: number) => string} second
 */

/**
 * @param {Trick} trick
 * @returns {Director}
 */
function inPlaceScene({ start, key, digits, read, lines, write, second }) {
  return (walk, codes) => {
    const [{ phase }, current] = [walk.step, walk.current];
    const fate = (/** @type {Place} */ place) => 2 * walk.was(place) + walk.next(place);
    const value = (/** @type {Place} */ place, passes = walk.passes(place)) => [walk.was(place), codes[fate(place)], walk.next(place)][passes];
    const cell = (/** @type {Place} */ place) => shown(value(place), digits(value(place)));
    const scene = { grids: [{ title: "board", cell }], trick: key };
    if (phase === "start" || phase === "prepare") return { ...scene, line: "start", says: () => start };
    if (!current) return { ...scene, line: "end", says: () => "It has finished in two passes, with no second board." };
    const [before, marked, after] = [0, 1, 2].map((passes) => digits(value(current, passes)));
    if (phase === "second") return { ...scene, line: "second", says: (quote) => second(quote, marked, after, walk.next(current)) };
    const closeUp = reading(walk, cell, (place) => walk.was(place));
    const line = lines[fate(current)];
    if (phase === "write") return { ...scene, closeUp, line, says: (quote) => `${reasoning(walk, current)}, so ${write(line, quote, before, marked)}.` };

    // The neighbor that shows the trick best: one that is already decided, and that changes.
    const kind = (/** @type {Place} */ place) => (walk.passes(place) > 0 && fate(place) > 0 ? [0, 3, 4, 2][fate(place)] : walk.was(place));
    const neighbors = block(current).filter((place, index) => index !== 4 && walk.contains(place));
    const example = neighbors.sort((a, b) => kind(b) - kind(a))[0];
    if (!example) return { ...scene, closeUp, line: "read", says: () => "This cell has no neighbors, so this line has nothing to add." };
    const meaning = ["is dead", "is live", "will live on, and counts once", "will be born, but it does not count yet", "will die, but it still counts"][kind(example)];
    return {
      ...scene,
      line: "read",
      closeUp: (place) => ({ ...closeUp(place), look: closeUp(place).look + (String(place) === String(example) ? " example" : "") }),
      says: (quote) => `${read(cell(example).text, quote, walk.was(example))}: this neighbor ${meaning}. In all, the count is ${walk.count(current)}.`,
    };
  };
}

/** @type {Director} */
function hashSetScene(walk) {
  const [{ phase }, current] = [walk.step, walk.current];
  const member = (/** @type {boolean} */ isIn) => (isIn ? shown(1, "●") : shown(0, ""));
  const count = (/** @type {Place} */ place) => walk.count(place, (other) => (walk.passes(other) > 0 ? walk.was(other) : 0));
  const isInNext = (/** @type {Place} */ place) => walk.passes(place) === 2 && walk.next(place) === 1;
  /** @type {Grid[]} */
  const [live, counts, next] = [
    { title: "live", cell: (place) => member(phase !== "start" && walk.was(place) === 1) },
    { title: "counts", margin: 1, cell: (place) => shown(0, String(count(place) || "")) },
    { title: "next", margin: 1, cell: (place) => member(isInNext(place)) },
  ];
  if (phase === "start" || phase === "prepare") {
    const grids = [{ title: "board", cell: (/** @type {Place} */ place) => shown(phase === "start" ? walk.was(place) : 0) }, live];
    if (phase === "start") return { grids, line: "start", says: () => "It will keep only the live cells, in a set. A set has no edges." };
    return { grids, line: "prepare", says: (quote) => `\`${quote}\` puts each live cell into the set, and the board is cleared.` };
  }
  if (current && phase !== "second") {
    const grids = [live, counts];
    if (!walk.was(current)) return { grids, line: "read", says: (quote) => `This cell is not in the set, so \`${quote}\` never comes to it, and it costs nothing.` };
    const closeUp = (/** @type {Place} */ place) => (String(place) === String(current) ? member(true) : shown(0, phase === "read" ? String(count(place)) : `${count(place) - 1}→${count(place)}`));
    const scene = { grids, closeUp, closeUpTitle: "counts, close up" };
    if (phase === "read") return { ...scene, line: "read", says: (quote) => `\`${quote}\` comes to this cell, where x is ${current[1]} and y is ${current[0]}.` };
    return { ...scene, line: "write", says: (quote) => `\`${quote}\` raises the count of each of its eight neighbors, past the edge too.` };
  }
  if (current) {
    const grids = [counts, next];
    if (count(current) === 0) return { grids, line: "skip", says: (quote) => `\`${quote}\` has no count for this cell, so the loop never comes to it.` };
    if (walk.next(current)) return { grids, line: "insert", says: (quote) => `${reasoning(walk, current)}, so \`${quote}\` runs.` };
    return { grids, line: "keep", says: () => `${reasoning(walk, current)}. This condition is false, so the cell stays out of the next set.` };
  }
  const pastTheEdge = walk.places.flatMap(block).filter((place) => !walk.contains(place));
  const outside = new Set(pastTheEdge.filter(isInNext).map(String));
  const born = counted(outside.size, "cell");
  if (phase === "edge") {
    // A large board shows the part with the highest count. Past the edge, that is at most the 3 of a birth.
    const digitsAt = pastTheEdge.reduce((best, place) => (count(place) > count(best) ? place : best));
    const grids = [{ ...counts, digitsAt }, { ...next, digitsAt }];
    return { grids, line: outside.size ? "insert" : "keep", says: () => `The counts past the edge follow the same rule, which gives ${born} out there.` };
  }
  /** @type {Grid[]} */
  const grids = [
    { title: "board", cell: (place) => shown(walk.next(place)) },
    { ...next, cell: (place) => (outside.has(String(place)) ? { text: "✂", look: "cropped" } : next.cell(place)) },
  ];
  if (phase === "crop") return { grids, line: "crop", says: () => `It writes the next set to the board. This condition is the crop: it leaves out ${born} past the edge.` };
  return { grids, line: "end", says: () => "It has finished. Its set never visited a cell that was far from every live one." };
}

/**
 * For an attempt that has no trace, or a lesson that was edited: its real result, which only the boards that were
 * there when the page was made can have.
 * @param {Walk} walk
 * @param {Solution} solution
 * @returns {Scene}
 */
function resultScene(walk, solution) {
  const { name, verdict, argument } = solution;
  const { result, failure = verdict?.failure, untraced } = walk.resultOf(solution) ?? {};
  const input = { title: "input", cell: (/** @type {Place} */ place) => shown(walk.was(place)) };
  const intro = name === "attempt" ? "" : "This lesson has been edited, so the page shows only its result. ";
  const summary = intro + verdict?.summary + (untraced ? ` There is no trace, because ${untraced}.` : "");
  if (failure) return { grids: [input], says: () => summary, fault: failure };
  if (!result) {
    const command = `cargo study "${JSON.stringify(walk.board)}"${argument ? ` --attempt ${argument}` : ""}`;
    if (!verdict?.results.length) return { grids: [input], says: () => summary };
    return { grids: [input], command, says: () => "The page cannot run code. For this board, run this command:" };
  }
  const isWrong = (/** @type {Place} */ place) => result[place[0]][place[1]] !== walk.next(place);
  const cell = (/** @type {Place} */ place) => {
    const { text, look } = shown(result[place[0]][place[1]]);
    return { text, look: isWrong(place) ? `${look} wrong` : look };
  };
  const wrong = walk.places.filter(isWrong).length;
  return {
    grids: [input, { title: "its result", cell }],
    trick: "neither 0 nor 1",
    says: () => summary + (wrong ? "" : " Its result here is right."),
    fault: wrong ? `Here it gets ${counted(wrong, "cell")} wrong.` : "",
  };
}

/** @type {Record<string, Director>} */
const DIRECTORS = {
  "no-trick": noTrickScene,
  "copy-buffer": copyBufferScene,
  marker: inPlaceScene({
    start: "A cell that changes will get a marker, which tells both what it was and what it will be.",
    key: "a marker",
    digits: String,
    read: (text, quote, was) => `\`(${text})${quote}\` is ${was === 1}`,
    lines: ["keep", "born", "dies", "keep"],
    write: (line, quote, from, to) => (line === "keep" ? `neither condition is true, and it keeps its ${from}` : `it gets the marker \`${quote}\`, which is ${to}`),
    second: (quote, from, to, next) => `No neighbor needs the old value any more. \`${from} ${quote}\` is ${next === 1}, so the cell becomes ${to}.`,
  }),
  bitmask: inPlaceScene({
    start: "Each cell is shown in binary, where 2 is `10`. On the right is its now bit, and on the left its next bit.",
    key: "next bit is set",
    digits: (value) => value.toString(2).padStart(2, "0"),
    read: (text, quote, was) => `\`${text} ${quote}\` is ${was}`,
    lines: ["keep", "set", "keep", "set"],
    write: (line, quote, from, to) => (line === "keep" ? `\`${quote}\` does nothing, and its next bit stays 0` : `\`${quote}\` sets its next bit: \`${from}\` becomes \`${to}\`. Its now bit stays as it was`),
    second: (quote, from, to) => `No neighbor needs the now bit any more. \`${quote}\` replaces it with the next bit: \`${from}\` becomes \`${to}\`.`,
  }),
  "hash-set": hashSetScene,
};

/**
 * @param {Walk} walk
 * @param {Solution} solution
 * @returns {Scene}
 */
function sceneOf(walk, solution) {
  return solution.codes ? DIRECTORS[solution.name](walk, solution.codes) : resultScene(walk, solution);
}
