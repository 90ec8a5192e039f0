// What each panel shows at a step: its memory, the current cell close up, and a sentence or two.
/* exported PANELS, noTrickPanel */

/**
 * @typedef {{ text: string, look: string }} Shown
 * @typedef {{ title: string, margin?: number, cell: (place: Place) => Shown }} Memory
 * @typedef {{ memories: Memory[], read?: (place: Place, isCurrent: boolean) => Shown, says: string,
 *   fault?: string, lit: string[] }} Panel
 * In `says`, text between backticks is code. `lit` names the functions at work.
 */

/** The words for the table's fates. @type {Record<string, string>} */
const FATES = {
  B: "a dead cell with exactly three is born",
  S: "a live cell with two or three lives on",
  L: "a live cell with fewer than two dies",
  C: "a live cell with more than three dies",
  ".": "a dead cell without exactly three stays dead",
};

/** @type {Shown} */
const BEYOND = { text: "edge", look: "outside" };

/**
 * @param {number} value
 * @param {string} [text]
 * @returns {Shown}
 */
function shown(value, text = String(value)) {
  return { text, look: value === 1 ? "live" : value === 0 ? "" : "trick" };
}

/**
 * @param {Center} center
 * @returns {string}
 */
function reasoning({ count, fate }) {
  return `${count} live neighbor${count === 1 ? "" : "s"}: ${FATES[fate]}.`;
}

/**
 * @param {Walk} walk
 * @returns {Panel}
 */
function copyBufferPanel(walk) {
  const now = (/** @type {Place} */ place) =>
    walk.passes(place) > 0 ? walk.center(place).copyBuffer : walk.was(place);
  /** @type {Memory[]} */
  const memories = [
    { title: "copy", cell: (place) => shown(walk.was(place)) },
    { title: "board", cell: (place) => shown(now(place)) },
  ];
  if (walk.phase === "start") {
    return { memories, lit: ["game_of_life"], says: "It starts by copying the board. The copy is only read, so it keeps the past." };
  }
  if (walk.phase !== "first" || !walk.current) {
    return { memories, lit: [], says: "Done in one pass, for the price of a second board." };
  }
  const center = walk.center(walk.current);
  return {
    memories,
    lit: ["game_of_life", "live_neighbors", "lives"],
    says: `In the copy, ${reasoning(center)} It writes \`${center.copyBuffer}\` to the board.`,
    read: (place, isCurrent) => {
      if (!walk.contains(place)) return BEYOND;
      const was = walk.was(place);
      return isCurrent ? { text: `${was} → ${now(place)}`, look: "" } : shown(was, `copy: ${was}`);
    },
  };
}

/**
 * @param {"marker" | "bitmask"} name
 * @param {{ write: (value: number) => string, read: (text: string, was: number) => string,
 *   settle: (text: string) => string, start: string, meaning: (center: Center) => string }} style
 * @returns {(walk: Walk) => Panel}
 */
function twoPassPanel(name, { write, read, settle, start, meaning }) {
  return (walk) => {
    const after = (/** @type {Place} */ place, /** @type {number} */ passes) =>
      [walk.was(place), ...walk.center(place)[name]][passes];
    const holds = (/** @type {Place} */ place) => after(place, walk.passes(place));
    /** @type {Memory[]} */
    const memories = [{ title: "board", cell: (place) => shown(holds(place), write(holds(place))) }];
    const current = walk.current;
    if (!current) {
      const says = walk.phase === "start" ? start : "Done in two passes, with no second board.";
      return { memories, lit: walk.phase === "start" ? ["game_of_life"] : [], says };
    }
    const center = walk.center(current);
    const [from, to] = [-1, 0].map((back) => write(after(current, walk.passes(current) + back)));
    const isFirst = walk.phase === "first";
    return {
      memories,
      lit: isFirst ? ["encode", "live_neighbors", "lives"] : ["decode"],
      says: isFirst
        ? `${reasoning(center)} It writes \`${to}\`: ${meaning(center)}.`
        : `No neighbor needs the past any more, so \`${settle(from)}\` leaves \`${to}\`.`,
      read: (place, isCurrent) => {
        if (!walk.contains(place)) return BEYOND;
        if (isCurrent) return { text: `${from} → ${to}`, look: "" };
        const text = write(holds(place));
        return shown(holds(place), isFirst ? read(text, walk.was(place)) : text);
      },
    };
  };
}

/**
 * @param {Walk} walk
 * @returns {Panel}
 */
function hashSetPanel(walk) {
  const member = (/** @type {boolean} */ isIn) => (isIn ? shown(1, "●") : shown(0, ""));
  const tally = (/** @type {Place} */ place) => walk.tally(place, walk.step);
  const isInNext = (/** @type {Place} */ place) => walk.passes(place) === 2 && walk.center(place).inNextSet;
  /** @type {Memory} */
  const live = { title: "live", cell: (place) => member(walk.was(place) === 1) };
  /** @type {Memory} */
  const tallies = { title: "tallies", margin: 1, cell: (place) => shown(0, String(tally(place) || "")) };
  /** @type {Memory} */
  const next = { title: "next", margin: 1, cell: (place) => member(isInNext(place)) };
  const current = walk.current;

  if (walk.phase === "start") {
    return { memories: [live, tallies], lit: ["game_of_life"], says: "It starts by putting the live cells in a set, which has no edges." };
  }
  if (current && walk.phase === "first") {
    const isLive = walk.was(current) === 1;
    return {
      memories: [live, tallies],
      lit: ["neighbor_counts"],
      says: isLive
        ? "This cell is in the set, so it adds 1 to the tally of each neighbor, past the edge too."
        : "This cell is not in the set, so it costs nothing.",
      read: (place, isCurrent) => {
        if (isCurrent) return { text: isLive ? "live" : "dead", look: "" };
        const text = isLive ? `${walk.tally(place, walk.step - 1)} + 1 = ${tally(place)}` : String(tally(place));
        return { text, look: walk.contains(place) ? "" : "outside" };
      },
    };
  }
  if (current) {
    const center = walk.center(current);
    const outcome = center.inNextSet ? "It goes into `next`." : "It stays out of `next`.";
    return {
      memories: [tallies, next],
      lit: ["step"],
      says: center.count === 0 ? "This cell has no tally, so it is never looked at." : `Its tally says ${reasoning(center)} ${outcome}`,
      read: (place, isCurrent) => (isCurrent ? { text: `tally ${center.count}`, look: "" } : member(walk.was(place) === 1)),
    };
  }
  const strays = places(walk, 1).filter((place) => !walk.contains(place) && isInNext(place)).length;
  const born = ["No cell is", "One cell is"][strays] ?? `${strays} cells are`;
  if (walk.phase === "edge") {
    return { memories: [tallies, next], lit: ["step"], says: `The tallies past the edge follow the same rule. ${born} born out there.` };
  }
  /** @type {Memory} */
  const cropped = {
    ...next,
    cell: (place) => (!walk.contains(place) && isInNext(place) ? { text: "✕", look: "cropped" } : next.cell(place)),
  };
  return {
    memories: [cropped, { title: "board", cell: (place) => shown(walk.center(place).hashSet) }],
    lit: ["game_of_life"],
    says: `It writes \`next\` to the board. ${born} cropped${strays > 0 ? " (✕)" : ""}.`,
  };
}

/**
 * @param {Walk} walk
 * @returns {Panel}
 */
function noTrickPanel(walk) {
  const hasErred = walk.firstWrong >= 0 && walk.step > walk.firstWrong;
  const causes = new Set(hasErred ? walk.causes().map((place) => walk.indexOf(place)) : []);
  const cell = (/** @type {Place} */ place) => {
    const { text, look } = shown(walk.overwritten(place, walk.step));
    const index = walk.indexOf(place);
    return { text, look: `${look} ${hasErred && index === walk.firstWrong ? "wrong" : causes.has(index) ? "cause" : ""}` };
  };
  /** @type {Panel} */
  const panel = { memories: [{ title: "board", cell }], lit: [], says: "" };
  if (hasErred) {
    const [right, wrong] = [walk.center(walk.placeOf(walk.firstWrong)), walk.hasty[walk.firstWrong]];
    const blame = causes.size === 1 ? "a neighbor (!) was" : `${causes.size} neighbors (!) were`;
    panel.fault = `First mistake (✕): ${blame} already overwritten, so it counted ${wrong.count}, not ${right.count}.`;
  }
  if (walk.phase === "first" && walk.current) {
    const center = walk.hasty[walk.step - 1];
    panel.says = `It sees ${reasoning(center)} It writes \`${center.copyBuffer}\`.`;
    panel.read = (place, isCurrent) => {
      if (!walk.contains(place)) return BEYOND;
      const [was, now] = [walk.was(place), walk.overwritten(place, walk.step)];
      if (isCurrent) return { text: `${was} → ${now}`, look: "" };
      return was === now ? shown(now) : { text: `${now}, was ${was}`, look: "cause" };
    };
  } else if (walk.phase === "start") {
    panel.says = "Why not write each cell straight over the board? Step through it, and watch what later cells read.";
  } else {
    panel.says = hasErred ? "It has no second pass, and its board is wrong." : "On this board, it happens to be right.";
  }
  return panel;
}

/**
 * @param {Walk} walk
 * @param {number} margin
 * @returns {Place[]} The board's cells and this many around it, in reading order.
 */
function places(walk, margin) {
  const width = walk.width + 2 * margin;
  return Array.from({ length: width * (walk.height + 2 * margin) }, (_, index) => [
    Math.floor(index / width) - margin,
    (index % width) - margin,
  ]);
}

/** By the solution's name. @type {Record<string, (walk: Walk) => Panel>} */
const PANELS = {
  "copy-buffer": copyBufferPanel,
  marker: twoPassPanel("marker", {
    write: String,
    read: (text, was) => `|${text}| ${was ? "=" : "≠"} 1`,
    settle: (text) => `${text} > 0`,
    start: "A cell that changes will get a marker: `-1` was live and dies, `2` was dead and is born.",
    meaning: ({ marker }) => (marker[0] === marker[1] ? "no change" : "a marker that still tells what it was"),
  }),
  bitmask: twoPassPanel("bitmask", {
    write: (value) => value.toString(2).padStart(2, "0"),
    read: (text, was) => `${text} & 1 = ${was}`,
    settle: (text) => `${text} >> 1`,
    start: "Each cell is shown as two bits. The right one is now, and the left one is free for the future.",
    meaning: () => "its future goes in the left bit, and the right bit keeps its past",
  }),
  "hash-set": hashSetPanel,
};
