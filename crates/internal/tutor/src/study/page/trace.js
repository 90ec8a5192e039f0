// An attempt's run, line by line. `recorder.rs` describes the events, and `trace/mod.rs` the steps.
/* exported Trace */

/**
 * @typedef {[kind: string, line: number, name: string, text: string, numbers: number[]]} TraceEvent
 * @typedef {[line: number, turn: number | null, events: TraceEvent[]]} TraceStep `turn` is a cell's index.
 * @typedef {{ name: string, value: string, isChanged: boolean }} Variable
 */

class Trace {
  /**
   * @param {Result & { steps: TraceStep[] }} run
   * @param {Walk} walk
   */
  constructor(run, walk) {
    this.run = run;
    this.walk = walk;
    /** The current one's index in the steps. */
    this.at = 0;
    this.last = run.steps.length - 1;
    /** The cell that each step is about: the one whose turn it is, or else one that it writes. */
    this.cells = run.steps.map(([, turn, events]) => turn ?? events.find(([kind]) => kind === "w")?.[4][1] ?? -1);

    // The lesson reads a cell until the attempt writes or leaves it, and meets it again in its second pass.
    const visited = new Set();
    let step = /** @type {Step} */ ({ phase: "start", index: -1 });
    /** Where the lesson is at each step. */
    this.lessonSteps = run.steps.map(([, , events], at) => {
      const index = this.cells[at];
      if (at === this.last && run.result) return (step = { phase: "end", index: -1 });
      if (index < 0) return step;
      if (index !== this.cells[at - 1]) step = { phase: visited.has(index) ? "second" : "read", index };
      visited.add(index);
      const isDone = events.some(([kind]) => kind === "w") || (index !== this.cells[at + 1] && at < this.last);
      return step.phase === "read" && isDone ? (step = { phase: "write", index }) : step;
    });
    const wrong = walk.places.findIndex((place) => run.result?.[place[0]][place[1]] !== walk.next(place));
    /** The step at which its first wrong cell begins, or where it fails, or -1. */
    this.mistake = run.result ? (wrong < 0 ? -1 : this.firstOf(wrong)) : this.last;
  }

  /**
   * @param {number} index
   * @returns {number} The first step about that cell or, if it has none, the last step.
   */
  firstOf(index) {
    return this.cells.includes(index) ? this.cells.indexOf(index) : this.last;
  }

  /** @returns {number} The first step of the next cell, or else the last step. */
  nextCell() {
    const next = this.cells.findIndex((cell, at) => at > this.at && cell >= 0 && cell !== this.cells[at - 1]);
    return next < 0 ? this.last : next;
  }

  /** @returns {{ variables: Variable[], grids: { title: string, cells: number[] }[], grid: number }} After the current step. */
  state() {
    /** @type {Variable[]} */
    const all = [];
    /** For each open block: how many of them are from outside it, and whether it is a function. @type {[number, boolean][]} */
    const blocks = [];
    /** @type {Map<number, { title: string, cells: number[] }>} */
    const grids = new Map();
    let latest = 0;
    for (let at = 0; at <= this.at; at++) {
      for (const event of this.run.steps[at][2]) {
        const { 0: kind, 2: name, 3: text, 4: numbers } = event;
        if (kind === "{") blocks.push([all.length, text === "fn"]);
        else if (kind === "}") all.length = blocks.pop()?.[0] ?? 0;
        else if (kind === "g") grids.set(numbers[0], { title: name, cells: numbers.slice(1) });
        else if (numbers.length > 0) {
          latest = numbers[0];
          if (kind === "w") /** @type {{ cells: number[] }} */ (grids.get(latest)).cells[numbers[1]] = numbers[2];
        } else {
          const old = kind === "=" || kind === "+" ? all.findLastIndex((it) => it.name === name) : -1;
          all[old < 0 ? all.length : old] = { name, value: text, isChanged: at === this.at && (old < 0 || all[old].value !== text) };
        }
      }
    }
    const inView = all.slice(blocks.findLast((block) => block[1])?.[0]);
    const variables = [...new Map(inView.map((it) => [it.name, it])).values()].filter(({ value }) => !value.startsWith("[["));
    const board = [...grids].filter(([, { title }]) => title === "board").pop()?.[0] ?? 0;
    const other = latest === board ? [...grids.keys()].filter((id) => grids.get(id)?.title !== "board").pop() : latest;
    const ids = other === undefined ? [board] : [board, other];
    return { variables, grids: ids.flatMap((id) => grids.get(id) ?? []), grid: ids.indexOf(latest) };
  }

  /**
   * @param {string} summary The judge's verdict.
   * @returns {Scene}
   */
  scene(summary) {
    const { walk, run, at } = this;
    const [line, , events] = run.steps[at];
    const { variables, grids, grid } = this.state();
    const [kind, , name, , numbers] = events.find(([kind]) => kind === "r" || kind === "w") ?? [];
    const isEnd = at === this.last;
    const isWrong = (/** @type {Place} */ place) => isEnd && run.result !== undefined && run.result[place[0]][place[1]] !== walk.next(place);
    const draw = (/** @type {number[]} */ cells, /** @type {number} */ which) => (/** @type {Place} */ place) => {
      const { text, look } = shown(cells[walk.indexOf(place)]);
      const isTouched = which === grid && numbers?.[1] === walk.indexOf(place);
      return { text, look: `${look} ${isTouched ? (kind === "r" ? "read" : "written") : ""} ${which === Math.max(grid, 0) && isWrong(place) ? "wrong" : ""}` };
    };
    const [turn, touched] = [walk.places[this.cells[at]], walk.places[numbers?.[1] ?? -1]];
    const isFar = touched && (!turn || [0, 1].some((axis) => Math.abs(touched[axis] - turn[axis]) > 2));
    const wrong = walk.places.filter(isWrong).length;
    let words = turn ? `This line runs for row ${turn[0]}, column ${turn[1]}.` : "";
    if (numbers && kind === "w") words = `It writes ${numbers[2]} into \`${name}\`.`;
    else if (numbers) words = `It reads \`${name}\`, which is ${numbers[2]}${numbers[2] === walk.was(touched) ? "" : `. At the start, the board had ${walk.was(touched)} there`}.`;
    if (at === 0) words = `${summary} Step through it line by line.`;
    if (isEnd) words = !run.result ? "The trace ends here." : wrong ? "It has finished." : "It has finished, and its result on this board is right.";
    return {
      grids: grids.map(({ title, cells }, which) => ({ title, cell: draw(cells, which) })),
      tracedLine: line,
      focus: { current: turn, center: isFar ? touched : (turn ?? walk.current) },
      variables,
      trick: "neither 0 nor 1",
      says: () => words,
      fault: isEnd ? (run.failure ?? (wrong ? `It gets ${counted(wrong, "cell")} wrong.` : "")) : "",
    };
  }
}
