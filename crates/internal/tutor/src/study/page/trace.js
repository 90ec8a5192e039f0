// An attempt's run, line by line. `study/steps.rs` has decided what each step shows.
/* exported Trace */

/**
 * @typedef {{ grid: number, start: number, end: number }} Cells Indices into a grid's `cells`.
 * @typedef {{ kind: "read" | "write", place: string, variable: string, value: string, cells: Cells | null, before: number | null }} Access
 *   `variable` is the name that `place` begins with. `before` is what the cell was at the start, if a read finds something else there.
 * @typedef {Access | { kind: "lookup", call: string, value: string } | { kind: "return", value: string } | { kind: "jump", keyword: "break" | "continue" | "return" }} Deed
 *
 * @typedef {object} TraceStep
 * @property {number} line
 * @property {Place} [cell] The cell whose turn it is,
 * @property {"prepare" | "read" | "write" | "second"} [phase] and what the lesson does for that meanwhile.
 * @property {number[]} [variables] Those in view, as indices into the run's `variables`.
 * @property {string[]} [set] The names of those that get a value in this step.
 * @property {Deed[]} [deeds] At most one of them is an access.
 * @property {number} [times] How often it has read this place in a row, if more than once.
 * @property {{ grid: number, index: number, value: number }[]} [changes]
 * @property {number} [otherGrid] The grid to show beside the board.
 *
 * @typedef {object} TracedRun
 * @property {TraceStep[]} steps The last is its end.
 * @property {{ name: string, value: string }[]} variables
 * @property {{ name: string, border: number, cells: number[] }[]} grids As they were first seen. The board is the first.
 * @property {number | null} wrongStep The step in which the value of its first wrong cell is decided, or in which it fails.
 * @property {keyof typeof OMISSIONS | null} omission The write that this cell needs, if it gets none.
 * @property {{ step: number, line: number, message: string } | null} overflow Where a number first wraps around, on a board that it fails.
 *
 * @typedef {{ name: string, value: string, isChanged: boolean }} Variable
 */

const BOARD = 0;

const JUMPS = {
  break: "`break` leaves the loop.",
  continue: "`continue` goes on to the loop's next pass.",
  return: "`return` leaves the function.",
};

const OMISSIONS = {
  board: "the board never gets a new value for it",
  turn: "its turn ends here, and has written nothing",
};

class Trace {
  /**
   * @param {Result} outcome
   * @param {TracedRun} run
   * @param {Walk} walk
   */
  constructor(outcome, run, walk) {
    this.outcome = outcome;
    this.run = run;
    this.walk = walk;
    /** The current one's index in the steps. */
    this.at = 0;
    this.last = run.steps.length - 1;
    /** The index of the cell whose turn it is at each step, or -1. */
    this.cells = run.steps.map(({ cell }) => (cell ? walk.indexOf(cell) : -1));

    let step = /** @type {Step} */ ({ phase: "start", index: -1 });
    /** Where the lesson is at each step. Between two cells, it waits. */
    this.lessonSteps = run.steps.map(({ phase }, at) => {
      if (at === this.last && outcome.result) step = { phase: "end", index: -1 };
      else if (phase && phase !== "prepare") step = { phase, index: this.cells[at] };
      return step;
    });
    /** @type {Place | undefined} */
    let center;
    /** The cell to keep in view at each step. One that is about no cell leaves the view where it is. */
    this.centers = run.steps.map((it) => (center = this.centerOf(it, center) ?? center));
    const { result } = outcome;
    /** The cells that it gets wrong. */
    this.wrong = result ? walk.places.filter((place) => result[place[0]][place[1]] !== walk.next(place)) : [];
  }

  /**
   * @param {number} index
   * @returns {number} The first step of that cell's turn in the pass that is running. If it has none there, that
   *   of the turn that decides it, or else the last step.
   */
  firstOf(index) {
    const firstIn = (/** @type {(string | undefined)[]} */ ...phases) =>
      this.run.steps.findIndex(({ phase }, at) => this.cells[at] === index && phases.includes(phase));
    const isSecondPass = this.lessonSteps[this.at].phase === "second";
    return [isSecondPass ? firstIn("second") : -1, firstIn("read", "write", "second")].find((at) => at >= 0) ?? this.last;
  }

  /** @returns {number} The first step of the next cell, or else the last step. */
  nextCell() {
    const next = this.cells.findIndex((cell, at) => at > this.at && cell >= 0 && cell !== this.cells[at - 1]);
    return next < 0 ? this.last : next;
  }

  /** @returns {Step | string} The step of a walk that is like the current one or, if none is, what happens in it. */
  status() {
    const { phase, cell } = this.run.steps[this.at];
    if (this.at === this.last) return this.outcome.result ? { phase: "end", index: -1 } : "it has failed";
    if (this.at === 0) return { phase: "start", index: -1 };
    // An attempt takes any number of steps for a cell, and reads and writes in any order.
    if (cell && (phase === "read" || phase === "write")) return `row ${cell[0]}, column ${cell[1]}`;
    if (phase) return { phase, index: this.cells[this.at] };
    return this.lessonSteps[this.at].phase === "start" ? { phase: "prepare", index: -1 } : "between cells";
  }

  /**
   * @param {number} number
   * @param {number} last
   * @returns {number[]} The cells of that grid after that step.
   */
  cellsAfter(number, last) {
    const cells = [...this.run.grids[number].cells];
    for (let at = 0; at <= last; at++) {
      for (const { grid, index, value } of this.run.steps[at].changes ?? []) if (grid === number) cells[index] = value;
    }
    return cells;
  }

  /**
   * @param {number} number
   * @param {Place} place
   * @returns {number} Its index into the cells of that grid.
   */
  indexIn(number, [row, column]) {
    const { border } = this.run.grids[number];
    return (row + border) * (this.walk.width + 2 * border) + column + border;
  }

  /**
   * @param {number} number
   * @param {Access | undefined} access
   * @returns {Grid} That grid after the current step.
   */
  grid(number, access) {
    const { border } = this.run.grids[number];
    const cells = this.cellsAfter(number, this.at);
    const touched = access?.cells?.grid === number ? access.cells : { start: 0, end: 0 };
    const isWrongStep = this.at === this.run.wrongStep && number === this.gridToBlame(access);
    const marked = this.at === this.last && number === BOARD ? this.wrong : isWrongStep ? this.wrong.slice(0, 1) : [];
    const wrong = new Set(marked.map(String));
    return {
      title: this.title(number),
      margin: border,
      countsMargin: true,
      cell: (place) => {
        const index = this.indexIn(number, place);
        const { text, look } = shown(cells[index]);
        const touch = index < touched.start || index >= touched.end ? "" : access?.kind === "read" ? "read" : "written";
        return { text, look: `${look} ${touch} ${wrong.has(String(place)) ? "wrong" : ""}` };
      },
    };
  }

  /**
   * @param {Access | undefined} access That of the wrong step.
   * @returns {number} The grid in which the wrong cell is marked: the board, unless another gets a wrong value for it.
   */
  gridToBlame(access) {
    const [place] = this.wrong;
    if (!place || this.run.omission === "board" || access?.kind !== "write") return BOARD;
    return access.value === String(this.walk.next(place)) ? BOARD : (access.cells?.grid ?? BOARD);
  }

  /**
   * @param {number} number
   * @returns {string} What stands above that grid.
   */
  title(number) {
    const { name } = this.run.grids[number];
    return number !== BOARD && name === "board" ? "another board" : name;
  }

  /**
   * @param {TraceStep} step
   * @param {Place | undefined} last The cell that was in view before it.
   * @returns {Place | undefined} The cell whose turn it is, unless the step touches one that is far from that.
   */
  centerOf({ cell, deeds = [] }, last) {
    const cells = deeds.find((deed) => "place" in deed)?.cells;
    if (!cells) return cell;
    const { border } = this.run.grids[cells.grid];
    const width = this.walk.width + 2 * border;
    const [first, final] = [cells.start, cells.end - 1].map((index) => [Math.floor(index / width) - border, (index % width) - border]);
    // Of a whole row, the cell that moves the view least.
    const touched = /** @type {Place} */ ((cell ?? last ?? first).map((at, axis) => Math.max(first[axis], Math.min(at, final[axis]))));
    return cell && touched.every((at, axis) => Math.abs(at - cell[axis]) <= 2) ? cell : touched;
  }

  /**
   * @param {Verdict | undefined} verdict
   * @returns {Scene}
   */
  scene(verdict) {
    const { line, cell, variables = [], set = [], deeds = [], otherGrid } = this.run.steps[this.at];
    const access = deeds.find((deed) => "place" in deed);
    const wrong = this.at === this.run.wrongStep ? this.wrong[0] : undefined;
    return {
      grids: (otherGrid === undefined ? [BOARD] : [BOARD, otherGrid]).map((number) => this.grid(number, access)),
      tracedLine: line,
      focus: { current: cell, center: wrong ?? (this.at === this.last && this.outcome.result ? undefined : this.centers[this.at]) },
      variables: variables.map((index) => this.run.variables[index]).map((it) => ({ ...it, isChanged: set.includes(it.name) })),
      trick: "neither 0 nor 1",
      says: () => this.words(verdict),
      fault: this.fault(),
    };
  }

  /**
   * @param {Verdict | undefined} verdict
   * @returns {string} What happens in the current step.
   */
  words(verdict) {
    const { cell, deeds = [], variables = [], set = [], times } = this.run.steps[this.at];
    if (this.at === 0) return `${verdict?.summary} Step through that function line by line.`;
    if (this.at === this.last && !this.outcome.result) return "The trace ends here.";
    if (this.at === this.last) return `\`game_of_life\` has finished${this.wrong.length ? "" : ", and it is right on this board"}.`;
    if (deeds.length) return deeds.map((deed) => deedInWords(deed, times, this.replacedBy(deed)) + this.whichGrid(deed)).join(" ");
    const changed = variables.map((index) => this.run.variables[index]).filter(({ name }) => set.includes(name));
    if (changed.length) return `Now ${changed.map(({ name, value }) => `\`${name}\` is ${value}`).join(", and ")}.`;
    return cell ? `This line runs for row ${cell[0]}, column ${cell[1]}.` : "This line runs.";
  }

  /**
   * @param {Deed} deed
   * @returns {string | undefined} What was there before, if it writes a cell of a grid, or cells of one row.
   */
  replacedBy(deed) {
    if (deed.kind !== "write" || !deed.cells || deed.value.startsWith("[[")) return undefined;
    const { grid, start, end } = deed.cells;
    const cells = this.cellsAfter(grid, this.at - 1);
    // A step also has the changes that were found since the last one. Those come before its own.
    const changes = (this.run.steps[this.at].changes ?? []).filter((it) => it.grid === grid);
    for (const change of changes) if (change !== changes.findLast(({ index }) => index === change.index)) cells[change.index] = change.value;
    const old = cells.slice(start, end).join(", ");
    return deed.value.startsWith("[") ? `[${old}]` : old;
  }

  /**
   * @param {Deed} deed
   * @returns {string} A sentence that names its grid, if its variable has the name of another.
   */
  whichGrid(deed) {
    if (!("place" in deed) || !deed.cells || deed.variable === this.title(deed.cells.grid)) return "";
    const isMisleading = this.run.grids.some((_, number) => this.title(number) === deed.variable);
    return isMisleading ? ` Here, \`${deed.variable}\` is the grid with the title “${this.title(deed.cells.grid)}”.` : "";
  }

  /** @returns {string} What goes wrong in the current step. */
  fault() {
    const { result, failure } = this.outcome;
    const { wrongStep, overflow } = this.run;
    if (!result) return this.at === this.last ? (failure ?? "") : "";
    const wraps = this.at === overflow?.step ? `With overflow checks on, line ${overflow.line} panics here: ${overflow.message}.` : "";
    if (this.at === wrongStep) return `${wraps} ${this.mistake(result)}`.trim();
    if (this.at === this.last) return this.wrong.length ? `It gets ${counted(this.wrong.length, "cell")} wrong.` : "";
    return wraps;
  }

  /**
   * The trace shows where a value is decided, but not which line has the slip.
   * @param {Board} result
   * @returns {string} What is said at that step.
   */
  mistake(result) {
    const [[place], { omission, overflow }] = [this.wrong, this.run];
    const wrong = result[place[0]][place[1]];
    const values = `had ${counted(this.walk.count(place), "live neighbor")}, so it should end as ${this.walk.next(place)}, not ${wrong}`;
    const what = omission ? `${OMISSIONS[omission]}. It ${values}` : `it ${values}`;
    const crossed = this.gridToBlame(this.run.steps[this.at].deeds?.find((deed) => "place" in deed));
    const isYetToCome = [BOARD, crossed].every((grid) => this.cellsAfter(grid, this.at)[this.indexIn(grid, place)] !== wrong);
    const later = isYetToCome ? ` A later step makes it ${wrong}.` : "";
    const hasWrapped = overflow && overflow.step < this.at;
    const cause = hasWrapped ? `The cause may be on line ${overflow.line}, where a number has wrapped around.` : "The cause may be on another line.";
    return `Row ${place[0]}, column ${place[1]} ends up wrong: ${what}.${later} ${cause}`;
  }
}

/**
 * @param {Deed} deed
 * @param {number} [times] How often it has happened in a row.
 * @param {string} [replaced] What a write has replaced.
 * @returns {string}
 */
function deedInWords(deed, times, replaced) {
  if (deed.kind === "jump") return JUMPS[deed.keyword];
  if (deed.kind === "return") return `It returns ${deed.value}.`;
  if (deed.kind === "lookup") return `\`${deed.call}\` is ${deed.value}.`;
  if (deed.kind === "write") return `It writes ${deed.value} into \`${deed.place}\`${replaced === undefined ? "" : `, which was ${replaced}`}.`;
  const again = times ? ` That makes ${times} times in a row.` : "";
  return `It reads \`${deed.place}\`, which is ${deed.value}.${again}${deed.before === null ? "" : ` At the start, that cell was ${deed.before}.`}`;
}
